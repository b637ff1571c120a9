// Package jigsawtest makes jigsaws for tests, and solves small ones in the plainest way.
package jigsawtest

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

var steps = grid.Plain(puzzle.Square).Steps(puzzle.Cell{})

// Box returns a puzzle with a full board, every rule at its default, and no tiles yet.
func Box(width, height int) *puzzle.Puzzle {
	board, err := puzzle.Box(width, height, 1)
	if err != nil {
		panic(err)
	}
	return &puzzle.Puzzle{Lattice: puzzle.Square, Board: board, Turn: puzzle.Rotate, Goal: puzzle.Fit, Fit: puzzle.Equal, Border: puzzle.FlatBorder}
}

// Cut gives a puzzle the tiles of a random perfect layout, shuffled and turned, and returns the
// pose that each had in it.
func Cut(rng *rand.Rand, p *puzzle.Puzzle, labels int) []puzzle.Pose {
	var poses []puzzle.Pose
	sides := map[puzzle.Cell][4]string{}
	for c := range p.Board.Cells() {
		var own [4]string
		for side, step := range steps {
			next := grid.Add(c, step)
			switch own[side] = Label(rng, p, labels); {
			case p.Board.Has(next) && next.Compare(c) < 0:
				own[side] = mate(p, sides[next][side^2])
			case !p.Board.Has(next) && p.Border != puzzle.FreeBorder:
				own[side] = rim(p)
			}
		}
		sides[c], poses = own, append(poses, puzzle.Pose{At: c})
	}
	rng.Shuffle(len(poses), func(a, b int) { poses[a], poses[b] = poses[b], poses[a] })
	p.Tiles = nil
	for i := range poses {
		n := rng.IntN(poseCount(p))
		poses[i].Turns, poses[i].Flipped = n%4, n >= 4
		tile := tileOf(sides[poses[i].At]).In(puzzle.Pose{Turns: 4 - n%4})
		p.Tiles = append(p.Tiles, tile.In(puzzle.Pose{Flipped: n >= 4}))
	}
	return poses
}

// Label returns a random inner label.
func Label(rng *rand.Rand, p *puzzle.Puzzle, labels int) string {
	label := strconv.Itoa(1 + rng.IntN(labels))
	if rng.IntN(2) == 0 {
		return mate(p, label)
	}
	return label
}

// Spoil gives a random side of a tile a new label.
func Spoil(rng *rand.Rand, tile *puzzle.Tile, label string) {
	sides := tile.Sides()
	sides[rng.IntN(4)] = label
	*tile = tileOf(sides)
}

// Small returns a jigsaw of a few cells under random rules, often with something wrong or to spare.
func Small(rng *rand.Rand) *puzzle.Puzzle {
	size := [][2]int{{1, 1}, {3, 1}, {2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 3}}[rng.IntN(7)]
	p := Box(size[0], size[1])
	for holes := rng.IntN(2) * rng.IntN(3); p.Board.Len() > 1 && (holes > 0 || p.Board.Len() > 6); holes-- {
		_ = p.Board.Set(puzzle.Cell{X: rng.IntN(size[0]), Y: rng.IntN(size[1])}, "")
	}
	p.Turn = []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate, puzzle.Rotate, puzzle.Flip}[rng.IntN(4)]
	p.Fit = []puzzle.JoinRule{puzzle.Equal, puzzle.Opposite}[rng.IntN(2)]
	p.Border = []string{puzzle.FlatBorder, puzzle.FlatBorder, puzzle.FreeBorder, "1"}[rng.IntN(4)]
	labels := 1 + rng.IntN(3)
	if p.Border == puzzle.FreeBorder && p.Board.Len() > 3 {
		labels += 2 // or nearly every layout would be perfect
	}
	poses := Cut(rng, p, labels)
	some := func() *puzzle.Tile { return &p.Tiles[rng.IntN(len(p.Tiles))] }
	if rng.IntN(5) == 0 {
		p.Clues = []puzzle.Clue{{Tile: 1, Pose: poses[0]}}
	}
	if rng.IntN(5) == 0 {
		p.Tiles = append(p.Tiles, *some())
	}
	for _, label := range []string{puzzle.UnknownSide, puzzle.UnknownSide, Label(rng, p, labels), puzzle.FlatSide} {
		if rng.IntN(8) == 0 {
			Spoil(rng, some(), label)
		}
	}
	if len(p.Tiles) > 1 && rng.IntN(10) == 0 {
		p.Tiles = slices.Clip(p.Tiles[:len(p.Tiles)-1])
	}
	return p
}

func tileOf(sides [4]string) puzzle.Tile {
	return puzzle.Tile{Top: sides[0], Right: sides[1], Bottom: sides[2], Left: sides[3]}
}
