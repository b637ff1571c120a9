// Package packtest makes puzzles of pieces for tests.
package packtest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Read returns a puzzle in TOML once it has passed the gate. It panics at a fault.
func Read(text string) *puzzle.Puzzle {
	return must(gate.Pass(must(format.Read(strings.NewReader(text), "test.toml", format.Options{})))).Puzzle
}

// Pick returns one of the choices.
func Pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// randomShape walks from the middle of a box, and now and then jumps a cell.
func randomShape(rng *rand.Rand, lattice puzzle.Lattice, cells int, color func() string) *puzzle.Shape {
	depth := 1
	if lattice == puzzle.Cube {
		depth = 3
	}
	shape := must(puzzle.NewShape(7, 3, depth))
	frame, at := grid.Plain(lattice), puzzle.Cell{X: 3, Y: 1}
	for shape.Len() < cells {
		if next := grid.Add(at, Pick(rng, frame.Steps(at)...)); shape.Set(next, shape.Color(next)) == nil {
			if at = next; rng.IntN(10) > 0 {
				_ = shape.Set(at, color())
			}
		}
	}
	return shape
}

// Random returns a small puzzle on any lattice, with any of the rules, that has passed the gate.
func Random(rng *rand.Rand) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Lattice: Pick(rng, puzzle.Square, puzzle.Square, puzzle.Cube, puzzle.Hex, puzzle.Triangle), Gaps: rng.IntN(8) == 0}
	palette := Pick(rng, "#", "#", "#", "###?", "aab*")
	color := func() string { return string(Pick(rng, []byte(palette)...)) }
	p.Board = randomShape(rng, p.Lattice, 3+rng.IntN(5), color)
	if symmetric := map[puzzle.Lattice][]string{
		puzzle.Square: {"3x3", "4x2", "2x2", "?#?/###/?#?", "ab/ba"}, puzzle.Cube: {"2x2x2", "3x2x1"},
		puzzle.Hex: {" # #/# # #/ # #"}, puzzle.Triangle: {"^v^/v^v", "..^/.^v^/^v^v^"},
	}[p.Lattice]; rng.IntN(2) == 0 {
		p.Board = Read("lattice = '" + string(p.Lattice) + "'\nboard = '" + Pick(rng, symmetric...) + "'\n[[piece]]\nshape = '#'").Board
	}
	if rng.IntN(6) == 0 {
		p.Optional = append(p.Optional, Pick(rng, slices.Collect(p.Board.Cells())...))
	}
	if rng.IntN(3) == 0 {
		p.Allow = []puzzle.ColorPair{{Piece: "a", Board: "b"}}
	}
	for range 1 + rng.IntN(3) {
		piece := puzzle.Piece{
			Shape: randomShape(rng, p.Lattice, 1+rng.IntN(4), func() string { return Pick(rng, "a", "b", "*") }),
			Turn:  Pick(rng, puzzle.Flip, puzzle.Flip, puzzle.Rotate, puzzle.NoTurn),
			Count: Pick(rng, puzzle.Exactly(1), puzzle.Exactly(2), puzzle.Between(0, 1), puzzle.Between(1, 3), puzzle.Between(0, puzzle.Unlimited)),
		}
		switch rng.IntN(8) {
		case 0:
			piece.Pattern = piece.Shape
		case 1:
			piece.On = "a"
		case 2:
			p.Pieces = append(p.Pieces, puzzle.Piece{Shape: piece.Shape, Turn: piece.Turn})
		}
		p.Pieces = append(p.Pieces, piece)
	}
	return must(gate.Pass(p)).Puzzle
}
