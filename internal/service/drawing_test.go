package service

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

// The page stores only a puzzle's text, so whatever its Pack editor can draw must come back from that.
func TestADrawnPackingComesBackFromItsText(t *testing.T) {
	c := newClient(t)
	for seed := range uint64(1000) {
		drawn := randomPacking(rand.New(rand.NewPCG(seed, 0)))
		written := c.draft("write", object{"puzzle": drawn})
		if written.Fault != nil {
			t.Fatalf("seed %d: %v, in %s", seed, written.Fault, quoted(drawn))
		}
		read := c.draft("read?name=puzzle.toml", *written.Text)
		if read.Fault != nil {
			t.Fatalf("seed %d: %v, in\n%s", seed, read.Fault, *written.Text)
		}
		if got, want := asSeen(*read.Puzzle), asSeen(drawn); got != want {
			t.Fatalf("seed %d: the text\n%s\ngives\n%s\nand not\n%s", seed, *written.Text, got, want)
		}
	}
}

// asSeen spells out a packing, less what no drawing shows: the order of a picture's colours, and a
// last column that has no room for a hexagon.
func asSeen(m puzzleModel) string {
	respelt := func(p *picture) *picture {
		if p == nil {
			return nil
		}
		seen := picture{Width: p.Width, Height: p.Height, Depth: p.Depth, FirstDown: p.FirstDown}
		for i, mark := range p.Marks {
			if mark > 0 {
				seen.Colors = append(seen.Colors, fmt.Sprint(i%p.Width, i/p.Width, p.Colors[mark-1]))
			}
		}
		first := slices.IndexFunc(p.Marks, func(mark uint16) bool { return mark > 0 })
		if m.Lattice == puzzle.Hex && p.Height == 1 && (p.Width-first)%2 == 0 {
			seen.Width--
		}
		return &seen
	}
	m.Board = respelt(m.Board)
	m.Pieces = each(m.Pieces, func(p piece) piece {
		p.Shape, p.Pattern = respelt(p.Shape), respelt(p.Pattern)
		return p
	})
	return quoted(m)
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// randomPicture returns a picture with a plain cell or more, and every position at which it could have one.
func randomPicture(rng *rand.Rand, lattice puzzle.Lattice, colors ...string) (*picture, map[int]cell) {
	p := &picture{Width: 1 + rng.IntN(5), Height: 1 + rng.IntN(4), Depth: 1, Colors: colors}
	if lattice == puzzle.Cube {
		p.Depth += rng.IntN(3)
	}
	p.FirstDown = lattice == puzzle.Triangle && rng.IntN(2) == 0
	p.Marks = make([]uint16, p.Width*p.Height*p.Depth)
	plain, density, positions := rng.IntN(len(p.Marks)), oneOf(rng, 0.1, 0.6, 1), map[int]cell{}
	for i := range p.Marks {
		at := puzzle.Cell{X: i % p.Width, Y: i / p.Width % p.Height, Z: i / p.Width / p.Height}
		if lattice == puzzle.Hex && (at.X+at.Y+plain%p.Width+plain/p.Width)%2 == 1 {
			continue
		}
		positions[i] = cellsOn(lattice)(at)
		if rng.Float64() < density {
			p.Marks[i] = uint16(1 + rng.IntN(len(colors)))
		}
	}
	p.Marks[plain] = 1
	return p, positions
}

func randomPacking(rng *rand.Rand) puzzleModel {
	turns := []puzzle.Turn{"", puzzle.NoTurn, puzzle.Rotate, puzzle.Flip}
	m := puzzleModel{
		Job: packJob, Title: oneOf(rng, "", `A "title" # 1`), Gaps: rng.IntN(2) == 0, Turn: oneOf(rng, turns...),
		Lattice: oneOf(rng, "", puzzle.Square, puzzle.Cube, puzzle.Hex, puzzle.Triangle),
		Goal:    oneOf(rng, "", puzzle.Fit, puzzle.Fewest, puzzle.Cheapest, puzzle.Fullest),
		Allow:   oneOf(rng, nil, [][2]string{{"R", "#"}}),
	}
	colors := []string{"#", "R", "?", "*", "2", "x", `"`, `\`, "é"}
	board, positions := randomPicture(rng, m.Lattice, colors[:1+rng.IntN(len(colors))]...)
	m.Board = board
	shares := []float64{0, 0.2, 1}
	optional, labelled, covered := oneOf(rng, shares...), oneOf(rng, shares...), oneOf(rng, shares...)
	dot := piece{Name: "dot", Shape: &picture{1, 1, 1, false, colors[:1], []uint16{1}}, Count: &count{}, Turn: puzzle.Flip}
	for i, mark := range board.Marks {
		at, isPosition := positions[i]
		if mark > 0 && rng.Float64() < optional {
			m.Optional = append(m.Optional, at)
		}
		if isPosition && rng.Float64() < labelled {
			m.Labels = append(m.Labels, label{at, oneOf(rng, "Jan", "6", "1/2", "/", "..", `"""`, `\`, "#", "３月")})
		}
		if mark > 0 && rng.Float64() < covered {
			m.Laid = append(m.Laid, laid{dot.Name, []cell{at}})
		}
	}
	m.Pieces = []piece{dot}
	for _, name := range []string{"1", "a  b", `<"é'\>`}[:rng.IntN(4)] {
		p := piece{Name: name, Turn: oneOf(rng, turns...), Color: oneOf(rng, "", "#102030"), On: oneOf(rng, "", "#", "R", "*", "2")}
		p.Shape, _ = randomPicture(rng, m.Lattice, "#")
		p.Count = oneOf(rng, nil, &count{}, &count{Min: 2}, &count{0, new(0)}, &count{1, new(3)})
		p.Cost = oneOf(rng, nil, new(puzzle.Amount(0)), new(puzzle.One/8))
		cells := slices.DeleteFunc(slices.Clone(p.Shape.Marks), func(mark uint16) bool { return mark == 0 })
		if p.On == "" && len(cells) > 1 && rng.IntN(2) == 0 {
			p.Pattern = new(*p.Shape)
			p.Pattern.Colors = []string{"#", "R", "*"}
			p.Pattern.Marks = each(p.Shape.Marks, func(mark uint16) uint16 { return mark * uint16(1+rng.IntN(3)) })
			p.Pattern.Marks[slices.Index(p.Shape.Marks, 1)] = 1
		}
		m.Pieces = append(m.Pieces, p)
	}
	return m
}
