// Package model says what kinds of puzzle there are. The packages under it say what a puzzle's parts
// mean: its lattice, its pictures and its placements.
package model

import "github.com/inlay/inlay/puzzle"

// A Kind is what a puzzle lays. Each stage has one table, by kind, of what it does.
type Kind int

// The kinds.
const (
	Pieces Kind = iota // shapes on a board
	Jigsaw             // labelled tiles on a board
	Bitmap             // a catalogue's parts on a picture
	Items              // the options of an exact-cover problem, with no board

	// Kinds is the length of a table by kind.
	Kinds
)

// KindOf tells a puzzle's kind from the fields that it fills in. One that fills in those of two
// kinds is taken for the later kind, whose checks in the gate refuse the rest.
func KindOf(p *puzzle.Puzzle) Kind {
	switch {
	case len(p.Items) > 0 || len(p.Options) > 0:
		return Items
	case p.Catalog != nil:
		return Bitmap
	case len(p.Tiles) > 0 || len(p.Polygons) > 0:
		return Jigsaw
	}
	return Pieces
}

// A Checked is a puzzle that has passed the gate, so it is valid and has every default spelt out.
type Checked struct {
	*puzzle.Puzzle
	Kind Kind
}

// HasBoard reports whether a puzzle of the kind has cells, and so can be drawn.
func (k Kind) HasBoard() bool { return k != Items }
