package tile

import (
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// A Sign tells a tab from a blank, and both from a side that meets its like.
type Sign int

// The signs.
const (
	Blank Sign = iota - 1
	Plain
	Tab
)

// Unsigned returns the name that a tab and its blank share, and whether the label is the blank.
func Unsigned(label string) (name string, blank bool) {
	if name, blank = strings.CutPrefix(label, "-"); blank {
		return name, true
	}
	return strings.TrimPrefix(label, "+"), false
}

// Split returns a label's name and its sign under the puzzle's rules. Where signs mean nothing,
// one is a part of the name.
func Split(p *puzzle.Puzzle, label string) (name string, sign Sign) {
	if !HasSigns(p) || label == puzzle.UnknownSide || IsFlat(p, label) {
		return label, Plain
	}
	switch name, blank := Unsigned(label); {
	case blank:
		return name, Blank
	case name != label || p.Fit == puzzle.Opposite:
		return name, Tab
	}
	return label, Plain
}

// HasSigns reports whether "+" and "-" mean something at the start of the puzzle's labels.
func HasSigns(p *puzzle.Puzzle) bool { return p.Fit != puzzle.Equal || p.Directed }

// IsFlat reports whether a label is the one that may only face the outside.
func IsFlat(p *puzzle.Puzzle, label string) bool {
	return label == puzzle.FlatSide && p.Border == puzzle.FlatBorder
}

// Reversed returns a label with the other sign. One that has none stays as it is.
func Reversed(p *puzzle.Puzzle, label string) string {
	switch name, sign := Split(p, label); sign {
	case Tab:
		return "-" + name
	case Blank:
		return "+" + name
	}
	return label
}

// Same reports whether two spellings are one label, as "a" and "+a" are under the rule Opposite.
func Same(p *puzzle.Puzzle, a, b string) bool {
	nameA, signA := Split(p, a)
	nameB, signB := Split(p, b)
	return nameA == nameB && signA == signB
}

// Joins reports whether two labels may meet.
func Joins(p *puzzle.Puzzle, a, b string) bool {
	switch {
	case IsFlat(p, a) || IsFlat(p, b):
		return false
	case a == puzzle.UnknownSide || b == puzzle.UnknownSide:
		return true
	case p.Fit == puzzle.Equal:
		return a == b
	}
	nameA, blankA := Unsigned(a)
	nameB, blankB := Unsigned(b)
	if p.Fit == puzzle.Mixed && (nameA == a || nameB == b) { // one has no sign
		return a == b
	}
	return nameA == nameB && blankA != blankB
}

// FacesOut reports whether a label may face the outside.
func FacesOut(p *puzzle.Puzzle, label string) bool {
	switch {
	case p.Border == puzzle.FreeBorder || label == puzzle.UnknownSide:
		return true
	case p.Border == puzzle.FlatBorder:
		return label == puzzle.FlatSide
	}
	return Same(p, label, p.Border)
}
