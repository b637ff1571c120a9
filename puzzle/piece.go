package puzzle

import "math"

// A Piece is a shape with a name and the rules for laying it.
type Piece struct {
	Name  string  // by default its number, from 1
	Shape *Shape  // its colours do not matter; see On and Pattern
	Count *Count  // by default 1 for Fit, 0 to 1 for Fullest, else any number
	Turn  Turn    // by default the puzzle's
	Cost  *Amount // by default 1

	// On is the board colour that the piece must lie on. Pattern says the same cell by cell: it
	// has the cells of Shape, each with a colour or AnyColor. With neither, the piece lies on any
	// one colour.
	On      string
	Pattern *Shape

	// Group matters when an assembly is taken apart: pieces that all have the same one may stay together.
	Group string
	// Hole says that the piece only stands for empty space, so that its Count limits that. It is in no move's way.
	Hole bool

	// Color is used for drawing only: "#rrggbb" or a CSS colour name.
	Color string
}

// A Count is how many copies of a piece an answer uses, from Min to Max.
type Count struct {
	Min, Max int
}

// Unlimited is the Max of a Count that has no upper limit.
const Unlimited = math.MaxInt32

// Exactly returns the count of n copies.
func Exactly(n int) *Count { return &Count{Min: n, Max: n} }

// Between returns the count of low to high copies. Between(0, Unlimited) is any number.
func Between(low, high int) *Count { return &Count{Min: low, Max: high} }
