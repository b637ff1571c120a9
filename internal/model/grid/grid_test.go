package grid_test

import (
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

var lattices = []puzzle.Lattice{puzzle.Square, puzzle.Cube, puzzle.Hex, puzzle.Triangle}

// countPolyforms counts connected shapes of 1 to size cells, where those that turn relates are one.
func countPolyforms(frame grid.Frame, turn puzzle.Turn, size int) (counts []int) {
	candidates := [][]puzzle.Cell{{{X: frame.Phase}}}
	if frame.Name == puzzle.Triangle {
		candidates = append(candidates, []puzzle.Cell{{X: frame.Phase + 1}})
	}
	for range size {
		var grown [][]puzzle.Cell
		seen, count := map[string]bool{}, 0
		for _, cells := range candidates {
			if seen[frame.Still(cells).Key()] {
				continue
			}
			count++
			for _, form := range frame.Orientations(turn, cells, nil) {
				seen[form.Key()] = true
			}
			for _, c := range cells {
				for _, step := range frame.Steps(c) {
					if next := grid.Add(c, step); !slices.Contains(cells, next) {
						grown = append(grown, append(slices.Clone(cells), next))
					}
				}
			}
		}
		counts, candidates = append(counts, count), grown
	}
	return counts
}

func TestPublishedNumbersOfPolyforms(t *testing.T) {
	for _, c := range []struct {
		oeis    string
		lattice puzzle.Lattice
		turn    puzzle.Turn
		want    []int
	}{
		{"A000105", puzzle.Square, puzzle.Flip, []int{1, 1, 2, 5, 12, 35, 108, 369}},
		{"A000988", puzzle.Square, puzzle.Rotate, []int{1, 1, 2, 7, 18, 60, 196, 704}},
		{"A001168", puzzle.Square, puzzle.NoTurn, []int{1, 2, 6, 19, 63, 216, 760, 2725}},
		{"A038119", puzzle.Cube, puzzle.Flip, []int{1, 1, 2, 7, 23, 112}},
		{"A000162", puzzle.Cube, puzzle.Rotate, []int{1, 1, 2, 8, 29, 166}},
		{"A001931", puzzle.Cube, puzzle.NoTurn, []int{1, 3, 15, 86, 534, 3481}},
		{"A000228", puzzle.Hex, puzzle.Flip, []int{1, 1, 3, 7, 22, 82}},
		{"A006535", puzzle.Hex, puzzle.Rotate, []int{1, 1, 3, 10, 33, 147}},
		{"A001207", puzzle.Hex, puzzle.NoTurn, []int{1, 3, 11, 44, 186, 814}},
		{"A000577", puzzle.Triangle, puzzle.Flip, []int{1, 1, 1, 3, 4, 12, 24, 66}},
		{"A006534", puzzle.Triangle, puzzle.Rotate, []int{1, 1, 1, 4, 6, 19, 43, 120}},
		{"A001420", puzzle.Triangle, puzzle.NoTurn, []int{2, 3, 6, 14, 36, 94, 250, 675}},
	} {
		for phase := range 2 {
			if got := countPolyforms(grid.Frame{Lattice: grid.Of(c.lattice), Phase: phase}, c.turn, len(c.want)); !slices.Equal(got, c.want) {
				t.Errorf("%s, turn %s, phase %d: got %v, and %s has %v", c.lattice, c.turn, phase, got, c.oeis, c.want)
			}
		}
	}
}

func TestMovesKeepNeighbours(t *testing.T) {
	for _, lattice := range lattices {
		frame := grid.Plain(lattice)
		for _, c := range []puzzle.Cell{{}, {X: 3, Y: -5}, {X: -4, Y: 2}} {
			for _, move := range grid.Of(lattice).Moves(puzzle.Flip) {
				image := frame.Apply(move, c)
				for _, step := range frame.Steps(c) {
					if !slices.Contains(frame.Steps(image), grid.Sub(frame.Apply(move, grid.Add(c, step)), image)) {
						t.Errorf("%s: %v parts %v from its neighbour at step %v", lattice, move, c, step)
					}
				}
			}
		}
	}
}

func TestSymmetries(t *testing.T) {
	for _, c := range []struct {
		lattice        puzzle.Lattice
		picture        string
		rotations, all int
	}{
		{puzzle.Square, "4x4", 4, 8},
		{puzzle.Square, "6x10", 2, 4},
		{puzzle.Square, "..../.##./.#..", 1, 2},
		{puzzle.Square, ".##/##.", 2, 2},
		{puzzle.Square, "bw/wb", 2, 4},
		{puzzle.Cube, "3x3x3", 24, 48},
		{puzzle.Cube, "3x3x2", 8, 16},
		{puzzle.Cube, "3x4x5", 4, 8},
		{puzzle.Hex, " # #/# # #/ # #", 6, 12},
		{puzzle.Hex, "# #/ #", 3, 6},
		{puzzle.Hex, "# # #/ # # #", 2, 2},
		{puzzle.Triangle, "^v^/v^v", 6, 12},
		{puzzle.Triangle, ".^./^v^", 3, 6},
		{puzzle.Triangle, "v^v", 1, 2},
	} {
		shape, err := picture.Parse(c.lattice, c.picture)
		if err != nil {
			t.Fatal(err)
		}
		frame := grid.FrameOf(c.lattice, shape)
		for turn, want := range map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: c.rotations, puzzle.Flip: c.all} {
			symmetries := slices.Collect(frame.Symmetries(turn, shape))
			if len(symmetries) != want {
				t.Fatalf("%s %q, turn %s: got %d symmetries, want %d", c.lattice, c.picture, turn, len(symmetries), want)
			}
			for cell := range shape.Cells() {
				if symmetries[0].Apply(cell) != cell {
					t.Errorf("%s %q: the first symmetry moves %v", c.lattice, c.picture, cell)
				}
			}
		}
	}
}
