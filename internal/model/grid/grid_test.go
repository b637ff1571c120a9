package grid_test

import (
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// countPolyforms counts connected shapes of 1 to size cells, where those that turn relates are one.
func countPolyforms(frame grid.Frame, turn puzzle.Turn, size int) (counts []int) {
	var candidates [][]puzzle.Cell
	for class := range frame.Cells {
		candidates = append(candidates, []puzzle.Cell{frame.Home(class)})
	}
	for range size {
		var grown [][]puzzle.Cell
		seen, count := map[string]bool{}, 0
		for _, cells := range candidates {
			if seen[frame.Still(cells).Key()] {
				continue
			}
			count++
			for i, form := range frame.Orientations(turn, cells, nil) {
				seen[form.Key()] = true
				if i == 0 || frame.Twists != nil && len(cells) < size { // after a twist a shape has other neighbours
					grown = append(grown, grownByOne(frame, frame.CellsOf(form))...)
				}
			}
		}
		counts, candidates = append(counts, count), grown
	}
	return counts
}

func grownByOne(frame grid.Frame, cells []puzzle.Cell) (grown [][]puzzle.Cell) {
	for _, c := range cells {
		for _, step := range frame.Steps(c) {
			if next := grid.Add(c, step); !slices.Contains(cells, next) {
				grown = append(grown, append(slices.Clone(cells), next))
			}
		}
	}
	return grown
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
		{"A039742", puzzle.Sphere, puzzle.NoTurn, []int{1, 6, 50, 475, 4881}},
		{"A038174", puzzle.Sphere, puzzle.Rotate, []int{1, 1, 4, 25, 210}},
		{"A038173", puzzle.Sphere, puzzle.Flip, []int{1, 1, 4, 20, 131}},
	} {
		for phase := range grid.Of(c.lattice).Period.X {
			if got := countPolyforms(grid.Frame{Lattice: grid.Of(c.lattice), Phase: phase}, c.turn, len(c.want)); !slices.Equal(got, c.want) {
				t.Errorf("%s, turn %s, phase %d: got %v, and %s has %v", c.lattice, c.turn, phase, got, c.oeis, c.want)
			}
		}
	}
}

// eachCell visits a cell of every class of every lattice, far from its home.
func eachCell(visit func(grid.Frame, puzzle.Cell)) {
	for _, lattice := range grid.Names() {
		frame := grid.Plain(lattice)
		for class := range frame.Cells {
			visit(frame, grid.Add(frame.Home(class), puzzle.Cell{X: -3 * frame.Period.X, Y: 2 * frame.Period.Y}))
		}
	}
}

func TestClassesAndMoves(t *testing.T) {
	want := map[puzzle.Lattice][2]int{
		puzzle.Square: {1, 8}, puzzle.Cube: {1, 48}, puzzle.Hex: {1, 12}, puzzle.Triangle: {2, 12},
		puzzle.Sphere: {1, 48}, puzzle.Prism: {2, 24}, puzzle.Rhombic: {24, 48}, puzzle.TetraOcta: {10, 48},
	}
	for _, lattice := range grid.Names() {
		if l := grid.Of(lattice); [2]int{len(l.Cells), len(l.Moves(puzzle.Flip))} != want[lattice] {
			t.Errorf("%s has %d classes and %d moves, want %v", lattice, len(l.Cells), len(l.Moves(puzzle.Flip)), want[lattice])
		}
	}
}

func TestNeighboursMeetSideToSide(t *testing.T) {
	eachCell(func(frame grid.Frame, c puzzle.Cell) {
		cell, way := frame.Locate(c)
		if len(frame.Steps(c)) != len(cell.Sides) {
			t.Fatalf("%s: %v has %d sides and %d neighbours", frame.Name, c, len(cell.Sides), len(frame.Steps(c)))
		}
		for side := range cell.Sides {
			next, opposite := frame.Neighbor(c, side), frame.Opposite(c, side)
			other, otherWay := frame.Locate(next)
			gap := cell.Sides[side].Middle().Plus(way).Minus(other.Sides[opposite].Middle().Plus(otherWay))
			if frame.Neighbor(next, opposite) != c || gap.Length() > 1e-9 {
				t.Errorf("%s: side %d of %v does not meet side %d of %v", frame.Name, side, c, opposite, next)
			}
		}
	})
}

func TestMovesKeepNeighbours(t *testing.T) {
	eachCell(func(frame grid.Frame, c puzzle.Cell) {
		for _, move := range frame.Moves(puzzle.Flip) {
			for side := range frame.Steps(c) {
				if frame.Neighbor(frame.Apply(move, c), frame.SideAfter(move, c, side)) != frame.Apply(move, frame.Neighbor(c, side)) {
					t.Errorf("%s: %v parts %v from its neighbour on side %d", frame.Name, move, c, side)
				}
			}
		}
	})
}

func TestBurrToolsPositions(t *testing.T) {
	fold := func(n int) int { return min(n%5, 4-n%5) }
	for c := range grid.Positions(puzzle.Cell{X: 12, Y: 12, Z: 12}) {
		folded := slices.Sorted(slices.Values([]int{fold(c.X), fold(c.Y), fold(c.Z)}))
		if isCell := grid.Plain(puzzle.Rhombic).Class(c) != grid.NoClass; isCell != slices.Equal(folded, []int{0, 1, 2}) {
			t.Errorf("rhombic: %v is a cell: %v", c, isCell)
		}
		x, y, z := c.X%3, c.Y%3, c.Z%3
		isCorner := x != 1 && y != 1 && z != 1 && ((x+y+z)/2+c.X/3+c.Y/3+c.Z/3)%2 == 1
		if isCell := grid.Plain(puzzle.TetraOcta).Class(c) != grid.NoClass; isCell != (isCorner || x == 1 && y == 1 && z == 1) {
			t.Errorf("tetra-octa: %v is a cell: %v", c, isCell)
		}
	}
}

func TestAFlatPieceOfBallsTurnsInItsPlane(t *testing.T) {
	for _, c := range []struct {
		plane   puzzle.Lattice
		picture string
		want    int
	}{
		{puzzle.Square, "###/#..", 24},
		{puzzle.Hex, "# # #/ #", 48}, // twelve ways in each of four planes, which is twice the cube's turns
		{puzzle.Hex, "# #/ #", 8},
		{puzzle.Hex, "# #", 6},
	} {
		shape, err := picture.Parse(c.plane, c.picture)
		if err == nil && c.plane == puzzle.Hex {
			shape, err = picture.ClosePacked(shape)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := len(grid.Plain(puzzle.Sphere).Orientations(puzzle.Rotate, slices.Collect(shape.Cells()), nil)); got != c.want {
			t.Errorf("%q has %d orientations, want %d", c.picture, got, c.want)
		}
	}
}

func TestSymmetriesOfBoardsThatWrap(t *testing.T) {
	for _, c := range []struct {
		lattice puzzle.Lattice
		picture string
		wrap    puzzle.Axes
		want    int
	}{
		{puzzle.Square, "5x4", "x", 5 * 4},
		{puzzle.Square, "4x4", "y", 4 * 4},
		{puzzle.Square, "4x4", "xy", 16 * 8},
		{puzzle.Square, "4x6", "xy", 24 * 4},
		{puzzle.Square, "#.#./####", "x", 2 * 2},
		{puzzle.Cube, "3x3x3", "xyz", 27 * 48},
		{puzzle.Cube, "3x3x4", "z", 4 * 16},
		{puzzle.Hex, "3x2", "x", 3 * 4},
		{puzzle.Triangle, "6x1", "x", 3 * 4},
	} {
		board, err := picture.Parse(c.lattice, c.picture)
		if err != nil {
			t.Fatal(err)
		}
		frame := grid.BoardFrame(&puzzle.Puzzle{Lattice: c.lattice, Board: board, Wrap: c.wrap})
		if got := len(slices.Collect(frame.Symmetries(puzzle.Flip, board))); got != c.want {
			t.Errorf("%s %q round %s: got %d symmetries, want %d", c.lattice, c.picture, c.wrap, got, c.want)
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
		{puzzle.Sphere, "pyramid 3", 4, 8},
		{puzzle.Sphere, "tetrahedron 4", 12, 24},
		{puzzle.Prism, "^v^/v^v", 12, 24},
		{puzzle.Rhombic, "10x5x5", 8, 16},
		{puzzle.TetraOcta, "3x3x3", 12, 24},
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
