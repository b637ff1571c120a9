package refute

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A Scale is another way to measure lengths along one axis, by which pieces that fit side by side still
// do: a dual feasible function. Measure each axis by any scale, and the pieces of a layout still have
// no more volume than the board (Fekete and Schepers).
type Scale struct {
	rule rule
	by   int64
	// room is the longest row of pieces that the board holds.
	room int64
}

type rule int

const (
	asIs rule = iota
	// inWholes counts how many times `by` goes into a length.
	inWholes
	// withoutShort takes what is shorter than `by` for nothing, and what leaves less than that beside it
	// for the whole side.
	withoutShort
)

// Of measures a piece's side.
func (s Scale) Of(length int64) int64 {
	switch {
	case s.rule == inWholes:
		return length / s.by
	case s.rule == withoutShort && length < s.by:
		return 0
	case s.rule == withoutShort && length > s.room-s.by:
		return s.room
	}
	return length
}

// Side measures the board's side.
func (s Scale) Side() int64 { return s.Of(s.room) }

// mostWholes is the finest division of a side that is tried, besides those by the pieces' own sides.
const mostWholes = 6

// Scales returns so many scales for an axis at most, the plainest first. The first leaves lengths as they are.
func Scales(p ortho.Problem, axis, most int) []Scale {
	room := p.Reach(axis)
	scales := []Scale{{rule: asIs, room: room}}
	lengths := p.DistinctSides(axis)
	add := func(rule rule, by int64) {
		if s := (Scale{rule, by, room}); by > 1 && by <= room && len(scales) < most && !slices.Contains(scales, s) {
			scales = append(scales, s)
		}
	}
	for wholes := range int64(mostWholes) {
		add(inWholes, room/(wholes+2)+1)
	}
	// Lengths are taken at even strides if there are too many.
	stride := 1 + 2*len(lengths)/max(most-len(scales), 1)
	for i := len(lengths) - 1; i >= 0; i -= stride {
		if length := lengths[i]; 2*length <= room {
			add(withoutShort, length)
			add(inWholes, length)
		}
	}
	return scales
}
