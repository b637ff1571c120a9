package schedule

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// Measure writes a length with its unit.
func (s *Schedule) Measure(steps int) string { return s.withUnit(s.Unit.Length(steps)) }

func (s *Schedule) withUnit(text string) string { return strings.TrimSpace(text + " " + s.Unit.Name) }

// Sides writes a size such as "600 × 400".
func (s *Schedule) Sides(size Triple) string { return strings.Join(s.lengths(size), " × ") }

func (s *Schedule) lengths(t Triple) []string {
	lengths := make([]string, s.Axes())
	for axis := range lengths {
		lengths[axis] = s.Unit.Length(t[axis])
	}
	return lengths
}

func (s *Schedule) count(n int) string {
	switch {
	case !s.Solid:
		return words.Count(n, "part")
	case n == 1:
		return "1 box"
	}
	return fmt.Sprint(n, " boxes")
}

// Summary says in a sentence what lies on the board.
func (s *Schedule) Summary() string {
	board, spacing := s.withUnit(s.Sides(s.Size)), ""
	if s.Spacing > 0 {
		spacing = fmt.Sprintf(", at least %s apart", s.Measure(s.Spacing))
	}
	if s.Answered {
		on := "on"
		if s.Solid {
			on = "in"
		}
		return fmt.Sprintf("%s %s %s%s: %s used.", s.count(len(s.Parts)), on, board, spacing, s.share(func(k Kind) int { return k.Laid }))
	}
	needed := 0
	for _, k := range s.Kinds {
		needed += k.Count.Min
	}
	if needed == 0 {
		return fmt.Sprintf("The board is %s%s.", board, strings.Replace(spacing, ",", ", with parts", 1))
	}
	return fmt.Sprintf("%s for %s%s: they need %s of it.", s.count(needed), board, spacing, s.share(func(k Kind) int { return k.Count.Min }))
}

// share gives so many copies of each kind as a percentage of the board. It is 0 or 100 only if exactly so.
func (s *Schedule) share(copies func(Kind) int) string {
	volume := func(t Triple) *big.Int { return puzzle.Cuboid{Width: t[X], Height: t[Y], Depth: t[Z]}.Volume() }
	sum, whole := new(big.Int), volume(s.Size)
	for _, k := range s.Kinds {
		sum.Add(sum, new(big.Int).Mul(volume(k.Size), big.NewInt(int64(copies(k)))))
	}
	share, _ := new(big.Rat).SetFrac(sum, whole).Float64()
	switch text, order := fmt.Sprintf("%.1f%%", 100*share), sum.Cmp(whole); {
	case order == 0 || sum.Sign() == 0:
		return fmt.Sprintf("%.0f%%", 100*share)
	case text == "0.0%":
		return "under 0.1%"
	case text == "100.0%" && order < 0:
		return "over 99.9%"
	case text == "100.0%":
		return "just over 100%"
	default:
		return text
	}
}

// Omissions names the first few kinds that are left out, or is "" if none is.
func (s *Schedule) Omissions() string {
	const mostNamed = 12
	var named []string
	more := 0
	for _, k := range s.Kinds {
		switch n := s.LeftOut(k); {
		case n == 0:
		case len(named) == mostNamed:
			more += n
		case k.IsNamedBySize():
			named = append(named, fmt.Sprintf("%d of %s", n, s.Sides(k.Size)))
		default:
			named = append(named, fmt.Sprintf("%d of %s (%s)", n, k.Name, s.Sides(k.Size)))
		}
	}
	if more > 0 {
		named = append(named, fmt.Sprint(more, " more"))
	}
	if named == nil {
		return ""
	}
	return "Left out: " + words.List(named, "and") + "."
}

// IsNamedBySize reports whether a kind's name says no more than its size.
func (k Kind) IsNamedBySize() bool {
	flat := fmt.Sprintf("%dx%d", k.Size[X], k.Size[Y])
	return k.Name == flat || k.Name == fmt.Sprintf("%sx%d", flat, k.Size[Z])
}

// A Table has a number and a name in its first two columns. Its rows are spelt when they are asked for.
type Table struct {
	Caption string
	Header  []string
	Len     int
	Row     func(i int) []string
}

// NameColumn is the one column of a Table that is not set to the right.
const NameColumn = 1

var (
	positionTitles = []string{"x", "y", "z"}
	sizeTitles     = []string{"width", "height", "depth"}
)

// Titles returns the names of a position's and a size's columns.
func (s *Schedule) Titles() []string {
	return slices.Concat(positionTitles[:s.Axes()], sizeTitles[:s.Axes()])
}

func (s *Schedule) inUnit() string {
	if s.Unit.Name == "" {
		return ""
	}
	return ", in " + s.Unit.Name
}

// Positions is the table of parts.
func (s *Schedule) Positions() Table {
	caption := "Each part's top left corner, from the board's, and its size as it lies"
	titles := s.Titles()
	if s.Solid {
		caption = "In order: each box's back left bottom corner, with z up, and its size as it lies"
		titles = slices.Concat(positionTitles, []string{"along x", "along y", "up"})
	}
	return Table{caption + s.inUnit(), slices.Concat([]string{"no.", "name"}, titles, []string{"turned"}), len(s.Parts), func(i int) []string {
		part, turned := s.Parts[i], ""
		if s.Turned(part) {
			turned = "yes"
		}
		return slices.Concat([]string{strconv.Itoa(part.Number), s.Kinds[part.Kind].Name}, s.lengths(part.At), s.lengths(part.Size), []string{turned})
	}}
}

// List is the table of kinds.
func (s *Schedule) List() Table {
	return Table{"Parts" + s.inUnit(), slices.Concat([]string{"no.", "name"}, sizeTitles[:s.Axes()], []string{"count", "may turn"}), len(s.Kinds), func(i int) []string {
		k, turns := s.Kinds[i], "yes"
		if k.Turn == puzzle.NoTurn {
			turns = "no"
		}
		return slices.Concat([]string{strconv.Itoa(i + 1), k.Name}, s.lengths(k.Size), []string{countText(*k.Count), turns})
	}}
}

func countText(count puzzle.Count) string {
	switch {
	case count.Min == count.Max:
		return strconv.Itoa(count.Min)
	case count.Max != puzzle.Unlimited:
		return fmt.Sprintf("%d–%d", count.Min, count.Max)
	case count.Min > 0:
		return fmt.Sprintf("%d+", count.Min)
	}
	return "any"
}

// Omitted is the table of what is left out.
func (s *Schedule) Omitted() Table {
	var kinds []int
	for i, k := range s.Kinds {
		if s.LeftOut(k) > 0 {
			kinds = append(kinds, i)
		}
	}
	return Table{"Left out" + s.inUnit(), slices.Concat([]string{"count", "name"}, sizeTitles[:s.Axes()]), len(kinds), func(i int) []string {
		k := s.Kinds[kinds[i]]
		return append([]string{strconv.Itoa(s.LeftOut(k)), k.Name}, s.lengths(k.Size)...)
	}}
}
