// Package series reads a board whose size depends on a number, such as "4xN".
package series

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

// A Series has a board for each N.
type Series struct {
	pile  string // such as "pyramid ", or "" for a box
	sides []side
}

// A side is so many times N, plus a number.
type side struct{ times, plus int64 }

var (
	// No pile's name starts with n, and the start of "NxN + 1" is none.
	pileName = lazy.Regexp(`^[a-mo-z][a-z]{2,}\s+`)
	cross    = lazy.Regexp(`[x×]`)
	sideText = lazy.Regexp(`^(?:(\d{1,9})|([1-9]\d{0,8})?\*?n([+-]\d{1,9})?)$`)
)

// Parse reads a size such as "4xN", "2Nx2N", "Nx(N+1)" or "pyramid N". At least one side must have N.
func Parse(text string) (Series, error) {
	plain := strings.ToLower(strings.TrimSpace(text))
	s := Series{pile: pileName().FindString(plain)}
	fault := &puzzle.Error{Message: fmt.Sprintf("the board %.40q is no size with N in it", text), Suggestion: "write one such as 4xN, 2x3xN, 2Nx2N or NxN+1"}
	for _, part := range cross().Split(strings.Join(strings.Fields(plain[len(s.pile):]), ""), -1) {
		match := sideText().FindStringSubmatch(strings.Trim(part, "()"))
		if match == nil {
			return s, fault
		}
		var next side
		next.plus, _ = strconv.ParseInt(cmp.Or(match[1], match[3], "0"), 10, 64)
		if match[1] == "" {
			next.times, _ = strconv.ParseInt(cmp.Or(match[2], "1"), 10, 64)
		}
		s.sides = append(s.sides, next)
	}
	isBox, isPile := s.pile == "" && (len(s.sides) == 2 || len(s.sides) == 3), s.pile != "" && len(s.sides) == 1
	if !isBox && !isPile || !slices.ContainsFunc(s.sides, side.grows) {
		return s, fault
	}
	if slices.Contains(s.sides, side{}) {
		fault.Message = fmt.Sprintf("the board %.40q has a side of 0", text)
		return s, fault
	}
	return s, nil
}

func (s side) grows() bool { return s.times > 0 }

// Sides returns those of the board for n. One that is too long for an int32 is returned as the largest.
func (s Series) Sides(n int) []int {
	sides := make([]int, len(s.sides))
	for i, side := range s.sides {
		sides[i] = int(min(side.times*int64(min(n, math.MaxInt32))+side.plus, math.MaxInt32))
	}
	return sides
}

// Board returns the board for n, as a puzzle file would give it.
func (s Series) Board(n int) string {
	var sides []string
	for _, side := range s.Sides(n) {
		sides = append(sides, strconv.Itoa(side))
	}
	return s.pile + strings.Join(sides, "x")
}

// FirstWithCells returns the least N, from n on, whose board has no side under 1.
func (s Series) FirstWithCells(n int) int {
	for _, side := range s.sides {
		if side.grows() && side.plus <= 0 {
			n = max(n, int(-side.plus/side.times)+1)
		}
	}
	return n
}

// Scaled returns the series with every side so many times as long.
func (s Series) Scaled(factor int) Series {
	s.sides = slices.Clone(s.sides)
	for i, old := range s.sides {
		s.sides[i] = side{min(old.times*int64(factor), math.MaxInt32), old.plus * int64(factor)}
	}
	return s
}

// StripAxis returns the axis along which a box grows, if that is the only one, and it is the longest
// from n on.
func (s Series) StripAxis(n int) (axis int, ok bool) {
	axis = slices.IndexFunc(s.sides, side.grows)
	sides := s.Sides(n)
	others := slices.Concat(sides[:axis], sides[axis+1:])
	return axis, s.pile == "" && !slices.ContainsFunc(s.sides[axis+1:], side.grows) && sides[axis] > slices.Max(others)
}
