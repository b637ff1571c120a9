package generate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// labelsPerSide, times the side of a square board of as many cells, is the default number of labels.
	// There are then about as many pairs of labels as turned tiles, so two neighbours leave few choices.
	labelsPerSide = 2
	// mostRelabelled is how many sides of one tile a mutant may change.
	mostRelabelled = 3
)

// A jigsaw is the design of tiles, each lying in its place.
type jigsaw struct {
	rules  puzzle.Puzzle
	random *rand.Rand
	labels int
	cells  []puzzle.Cell
	number *place.Layer[int] // a cell's index plus 1
	sides  [][4]string
}

// Jigsaw makes tiles for the board, turn, fit and border of rules. With 0 labels it chooses enough
// for a unique solution to be likely.
func Jigsaw(run search.Run, rules puzzle.Puzzle, labels int, unique bool) (*puzzle.Puzzle, error) {
	rules.Tiles = []puzzle.Tile{{Top: "1", Right: "1", Bottom: "1", Left: "1"}} // stands in, for the gate
	rules.Board = outline(rules.Board)
	passed, err := gate.Pass(&rules)
	if err != nil {
		return nil, err
	}
	j := &jigsaw{rules: *passed.Puzzle, random: run.Rand(0), cells: slices.Collect(rules.Board.Cells()), number: place.LayerOver[int](rules.Board)}
	j.labels = cmp.Or(labels, labelsPerSide*int(math.Sqrt(float64(len(j.cells)))))
	j.sides = make([][4]string, len(j.cells))
	for i, c := range j.cells {
		j.number.Set(c, i+1)
	}
	for i := range j.cells {
		if err := run.Err(); err != nil {
			return nil, err
		}
		for side := range 4 {
			if j.sides[i][side] == "" {
				j.relabel(i, side)
			}
		}
	}
	return refine(run, j.random, j, unique, match.Open)
}

// relabel gives a side of a tile, and the side that it meets, a random label.
func (j *jigsaw) relabel(tile, side int) {
	here := strconv.Itoa(1 + j.random.IntN(j.labels))
	there := here
	if j.rules.Fit == puzzle.Opposite {
		there = "-" + here
		if j.random.IntN(2) == 0 {
			here, there = there, here
		}
	}
	c := j.cells[tile]
	switch other := j.number.At(grid.Add(c, grid.Plain(puzzle.Square).Steps(c)[side])); {
	case other > 0:
		j.sides[other-1][side^2] = there // the opposite side
	case j.rules.Border == puzzle.FlatBorder:
		here = puzzle.FlatSide
	case j.rules.Border != puzzle.FreeBorder:
		here = j.rules.Border
	}
	j.sides[tile][side] = here
}

func (j *jigsaw) mutant(search.Run) (design, error) {
	mutant := *j
	mutant.sides = slices.Clone(j.sides)
	tile := j.random.IntN(len(j.cells))
	for range 1 + j.random.IntN(mostRelabelled) {
		mutant.relabel(tile, j.random.IntN(4))
	}
	return &mutant, nil
}

func (j *jigsaw) puzzle() (*puzzle.Puzzle, error) {
	p := j.rules
	p.Tiles = make([]puzzle.Tile, len(j.sides))
	for i, from := range j.random.Perm(len(j.sides)) {
		var pose puzzle.Pose
		if p.Turn != puzzle.NoTurn {
			pose = puzzle.Pose{Turns: j.random.IntN(4), Flipped: p.Turn == puzzle.Flip && j.random.IntN(2) == 0}
		}
		s := j.sides[from]
		p.Tiles[i] = puzzle.Tile{Top: s[puzzle.Top], Right: s[puzzle.Right], Bottom: s[puzzle.Bottom], Left: s[puzzle.Left]}.In(pose)
	}
	checked, err := gate.Pass(&p)
	return checked.Puzzle, err
}
