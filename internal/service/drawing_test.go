package service

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	pictures "github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/puzzle"
)

// The page stores only a puzzle's text, so whatever its Pack editor can draw must come back from that.
func TestADrawnPackingComesBackFromItsText(t *testing.T) {
	checkRoundTrips(t, 1000, randomPacking)
}

// checkRoundTrips writes a random drawing for each seed as text, and reads it back.
func checkRoundTrips(t *testing.T, seeds uint64, random func(*rand.Rand) puzzleModel) {
	c := newClient(t)
	for seed := range short.Fewer(seeds) {
		drawn := random(rand.New(rand.NewPCG(seed, 0)))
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

func TestBallsAreWrittenAsTheyAreTyped(t *testing.T) {
	c := newClient(t)
	for _, pile := range []string{"pyramid 4", "tetrahedron 4"} {
		read := c.draft("read?name=puzzle.toml", "board = '"+pile+"'\noptional = './././#'\npiece = [{ plane = 'hex', shape = ' # #/#' }]")
		if read.Fault != nil {
			t.Fatal(read.Fault)
		}
		text := *c.draft("write", object{"puzzle": read.Puzzle}).Text
		if again := c.draft("read?name=puzzle.toml", text); !strings.Contains(text, pile) || !strings.Contains(text, `plane = "hex"`) || quoted(again.Puzzle) != quoted(read.Puzzle) {
			t.Errorf("the %s came back as\n%s", pile, text)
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
// Its edges fit each other on the axes that wrap.
func randomPicture(rng *rand.Rand, lattice puzzle.Lattice, wrap puzzle.Axes, colors ...string) (*picture, map[int]cell) {
	frame := grid.Plain(cmp.Or(lattice, puzzle.Square))
	side := func(axis string, most, period int) int {
		length := 1 + rng.IntN(most)
		if strings.Contains(string(wrap), axis) || frame.Layer == "" {
			return (length + period - 1) / period * period
		}
		return length
	}
	p := &picture{Width: side("x", 5, frame.Period.X), Height: side("y", 4, frame.Period.Y), Depth: 1, Colors: colors}
	if lattice.Solid() {
		p.Depth = side("z", 3, frame.Period.Z)
	}
	if (frame.HasArrows() || frame.Staggered()) && p.Width > 1 {
		frame.Phase = rng.IntN(2)
	}
	p.FirstDown = frame.HasArrows() && frame.Phase == 1
	density, positions := oneOf(rng, 0.1, 0.6, 1), map[int]cell{}
	for at := range grid.Positions(puzzle.Cell{X: p.Width, Y: p.Height, Z: p.Depth}) {
		var mark uint16
		if frame.Class(at) != grid.NoClass {
			positions[len(p.Marks)] = cellsOn(lattice)(at)
			if rng.Float64() < density {
				mark = uint16(1 + rng.IntN(len(colors)))
			}
		}
		p.Marks = append(p.Marks, mark)
	}
	p.Marks[oneOf(rng, slices.Sorted(maps.Keys(positions))...)] = 1
	return p, positions
}

// dotsOn returns a piece of one cell for each class.
func dotsOn(frame grid.Frame) (dots []piece) {
	for class := range frame.Cells {
		shape, _ := pictures.Crop(frame, []puzzle.Cell{frame.Home(class)})
		dots = append(dots, piece{Name: fmt.Sprint("dot", class), Shape: pictureOf(shape), Count: &count{}})
	}
	return dots
}

func randomPacking(rng *rand.Rand) puzzleModel {
	turns := []puzzle.Turn{"", puzzle.NoTurn, puzzle.Rotate, puzzle.Flip}
	m := puzzleModel{
		Job: packJob, Title: oneOf(rng, "", `A "title" # 1`), Gaps: rng.IntN(2) == 0, Turn: oneOf(rng, turns...),
		Lattice: oneOf(rng, append(grid.Names(), "")...),
		Goal:    oneOf(rng, "", puzzle.Fit, puzzle.Fewest, puzzle.Cheapest, puzzle.Fullest),
		Allow:   oneOf(rng, nil, [][2]string{{"R", "#"}}),
	}
	if m.Wrap = oneOf[puzzle.Axes](rng, "", "", "x", "y", "xy"); m.Lattice.Solid() && rng.IntN(4) == 0 {
		m.Wrap += "z"
	}
	colors := []string{"#", "R", "?", "*", "2", "x", `"`, `\`, "é"}
	board, positions := randomPicture(rng, m.Lattice, m.Wrap, colors[:1+rng.IntN(len(colors))]...)
	m.Board = board
	shares := []float64{0, 0.2, 1}
	optional, labelled, covered := oneOf(rng, shares...), oneOf(rng, shares...), oneOf(rng, shares...)
	lattice := cmp.Or(m.Lattice, puzzle.Square)
	frame := grid.FrameOf(lattice, new(builder).shape(board))
	m.Pieces = dotsOn(grid.Plain(lattice))
	for i, mark := range board.Marks {
		at, isPosition := positions[i]
		if mark > 0 && rng.Float64() < optional {
			m.Optional = append(m.Optional, at)
		}
		if isPosition && rng.Float64() < labelled {
			m.Labels = append(m.Labels, label{at, oneOf(rng, "Jan", "6", "1/2", "/", "..", `"""`, `\`, "#", "３月")})
		}
		if mark > 0 && rng.Float64() < covered {
			m.Laid = append(m.Laid, laid{m.Pieces[frame.Class(new(builder).cell(at))].Name, []cell{at}})
		}
	}
	for _, name := range []string{"1", "a  b", `<"é'\>`}[:rng.IntN(4)] {
		p := piece{Name: name, Turn: oneOf(rng, turns...), Color: oneOf(rng, "", "#102030"), On: oneOf(rng, "", "#", "R", "*", "2")}
		p.Shape, _ = randomPicture(rng, m.Lattice, "", "#")
		p.Group, p.Hole = oneOf(rng, "", "cage"), rng.IntN(8) == 0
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
