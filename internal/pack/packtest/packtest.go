// Package packtest makes puzzles of pieces for tests.
package packtest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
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

// walk goes from cell to cell, and now and then jumps one.
func walk(rng *rand.Rand, frame grid.Frame, length int) (cells []puzzle.Cell) {
	at := frame.Home(rng.IntN(len(frame.Cells)))
	for len(cells) < length {
		next := grid.Add(at, Pick(rng, frame.Steps(at)...))
		if frame.Uniform() && max(next.Y*next.Y, next.Z*next.Z) > 1 {
			continue // so that the walk coils up
		}
		at = next
		if rng.IntN(10) > 0 && !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
	}
	return cells
}

func painted(frame grid.Frame, cells []puzzle.Cell, color func() string) *puzzle.Shape {
	shape := must(picture.Crop(frame, cells))
	for c := range shape.Clone().Cells() {
		_ = shape.Set(c, color())
	}
	return shape
}

// mostCells keeps the plain solvers quick.
const mostCells = 10

// symmetricCells are a short walk and its images under the powers of a move.
func symmetricCells(rng *rand.Rand, frame grid.Frame) []puzzle.Cell {
	for {
		cells, move := walk(rng, frame, 1+rng.IntN(4)), Pick(rng, frame.Moves(puzzle.Flip)...)
		for i := 0; i < len(cells); i++ {
			if image := frame.Apply(move, cells[i]); !slices.Contains(cells, image) {
				cells = append(cells, image)
			}
		}
		if len(cells) > 2 && len(cells) <= mostCells {
			return cells
		}
	}
}

// wrapBoard makes the board a small box that wraps. If that has too many cells, it keeps a walk round it.
func wrapBoard(rng *rand.Rand, p *puzzle.Puzzle, color func() string) {
	frame := grid.Plain(p.Lattice)
	size := Pick(rng, puzzle.Cell{X: 3, Y: 3, Z: 1}, puzzle.Cell{X: 4, Y: 2, Z: 1}, puzzle.Cell{X: 5, Y: 1, Z: 1}, puzzle.Cell{X: 2, Y: 3, Z: 1})
	p.Wrap = Pick[puzzle.Axes](rng, "x", "y", "xy")
	if p.Lattice.Solid() && rng.IntN(2) == 0 {
		size, p.Wrap = puzzle.Cell{X: 2, Y: 2, Z: 2}, p.Wrap+"z"
	}
	roundUp := func(n, period int) int { return (n + period - 1) / period * period }
	frame.Round = puzzle.Cell{X: roundUp(size.X, frame.Period.X), Y: roundUp(size.Y, frame.Period.Y), Z: roundUp(size.Z, frame.Period.Z)}
	cells := slices.DeleteFunc(slices.Collect(grid.Positions(frame.Round)), func(c puzzle.Cell) bool { return frame.Class(c) == grid.NoClass })
	if len(cells) > mostCells {
		cells = walk(rng, frame, 7)
	}
	p.Board = must(puzzle.NewShape(frame.Round.X, frame.Round.Y, frame.Round.Z))
	for _, c := range cells {
		_ = p.Board.Set(frame.Wrap(c), color())
	}
}

// Random returns a small puzzle on any lattice, with any of the rules, that has passed the gate.
func Random(rng *rand.Rand) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Lattice: Pick(rng, append(grid.Names(), puzzle.Square)...), Gaps: rng.IntN(8) == 0}
	frame, palette := grid.Plain(p.Lattice), Pick(rng, "#", "#", "#", "###?", "aab*")
	color := func() string { return string(Pick(rng, []byte(palette)...)) }
	regular := map[puzzle.Lattice][]string{
		puzzle.Square: {"3x3", "4x2", "2x2", "?#?/###/?#?", "ab/ba"}, puzzle.Cube: {"2x2x2", "3x2x1"},
		puzzle.Hex: {" # #/# # #/ # #"}, puzzle.Triangle: {"^v^/v^v", "..^/.^v^/^v^v^"},
		puzzle.Sphere: {"pyramid 2", "tetrahedron 2", "tetrahedron 3"}, puzzle.Prism: {"3x1x2", "2x1x3"}, puzzle.TetraOcta: {"3x3x3"},
	}[p.Lattice]
	switch choice := rng.IntN(6); {
	case choice < 2 && regular != nil:
		p.Board = must(picture.Parse(p.Lattice, Pick(rng, regular...)))
	case choice < 3:
		p.Board = painted(frame, symmetricCells(rng, frame), color)
	case choice < 4:
		wrapBoard(rng, p, color)
	default:
		p.Board = painted(frame, walk(rng, frame, 3+rng.IntN(5)), color)
	}
	if rng.IntN(6) == 0 {
		p.Optional = append(p.Optional, Pick(rng, slices.Collect(p.Board.Cells())...))
	}
	if rng.IntN(3) == 0 {
		p.Allow = []puzzle.ColorPair{{Piece: "a", Board: "b"}}
	}
	for range 1 + rng.IntN(3) {
		piece := puzzle.Piece{
			Shape: painted(frame, walk(rng, frame, 1+rng.IntN(4)), func() string { return Pick(rng, "a", "b", "*") }),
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
