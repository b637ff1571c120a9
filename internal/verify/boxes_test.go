package verify

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func boxShape(width, height, depth int) *puzzle.Shape {
	shape, err := puzzle.Box(width, height, depth)
	if err != nil {
		panic(err)
	}
	return shape
}

// cut parts a box at random into about so many.
func cut(rng *rand.Rand, e extent, parts int) []extent {
	axis := rng.IntN(3)
	for try := 0; try < 3 && e.high[axis]-e.low[axis] == 1; try++ {
		axis = (axis + 1) % 3
	}
	if parts <= 1 || e.high[axis]-e.low[axis] == 1 {
		return []extent{e}
	}
	before, after := e, e
	before.high[axis] = e.low[axis] + 1 + rng.IntN(e.high[axis]-e.low[axis]-1)
	after.low[axis] = before.high[axis]
	return append(cut(rng, before, parts/2), cut(rng, after, parts-parts/2)...)
}

// planted returns the same puzzle and answer for a seed at any scale. Most answers have a fault.
func planted(seed uint64, scale int) (*puzzle.Puzzle, *puzzle.Answer) {
	rng := rand.New(rand.NewPCG(seed, 1))
	size, depthScale := [3]int{1 + rng.IntN(6), 1 + rng.IntN(6), 1}, 1
	p := &puzzle.Puzzle{Lattice: puzzle.Square, Goal: puzzle.Fit, Gaps: rng.IntN(2) == 0}
	if rng.IntN(2) == 0 {
		p.Lattice, size[2], depthScale = puzzle.Cube, 1+rng.IntN(4), scale
	}
	p.Board = boxShape(size[0]*scale, size[1]*scale, size[2]*depthScale)
	a := &puzzle.Answer{Status: puzzle.Solved}
	for i, e := range cut(rng, extent{high: size}, 1+rng.IntN(10)) {
		b := &puzzle.Cuboid{X: e.low[0], Y: e.low[1], Z: e.low[2], Width: e.high[0] - e.low[0], Height: e.high[1] - e.low[1], Depth: e.high[2] - e.low[2]}
		shape := boxShape(b.Width*scale, b.Height*scale, b.Depth*depthScale)
		if rng.IntN(8) == 0 {
			shape = boxShape(b.Height*scale, b.Width*scale, b.Depth*depthScale)
		}
		turn := []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate, puzzle.Flip}[rng.IntN(3)]
		p.Pieces = append(p.Pieces, puzzle.Piece{Name: fmt.Sprint(i), Shape: shape, Turn: turn, Count: puzzle.Between(rng.IntN(2), 1+rng.IntN(2)), Cost: new(puzzle.Amount(rng.IntN(9)))})
		a.Placements = append(a.Placements, puzzle.Placement{Piece: fmt.Sprint(i), Box: b})
	}
	switch victim := rng.IntN(len(a.Placements)); rng.IntN(6) {
	case 0, 1:
		b := a.Placements[victim].Box
		*[]*int{&b.X, &b.Y, &b.Z, &b.Width, &b.Height, &b.Depth}[rng.IntN(6)] += 2*rng.IntN(2) - 1
	case 2:
		a.Placements = append(a.Placements[:victim], a.Placements[victim+1:]...)
	case 3:
		a.Placements[victim].Piece = fmt.Sprint(rng.IntN(len(p.Pieces) + 1))
	case 4:
		b := a.Placements[victim].Box
		b.X, b.Y = rng.IntN(size[0]), rng.IntN(size[1])
	}
	for _, placement := range a.Placements {
		b := placement.Box
		*b = puzzle.Cuboid{X: b.X * scale, Y: b.Y * scale, Z: b.Z * depthScale, Width: b.Width * scale, Height: b.Height * scale, Depth: b.Depth * depthScale}
	}
	return p, a
}

func TestCoordinatesAgreeWithCells(t *testing.T) {
	right := 0
	for seed := range uint64(4000) {
		p, a := planted(seed, 1)
		want, got := newLayout(p).check(a), checkBoxes(p, a)
		scaled := checkBoxes(planted(seed, 166_666_666))
		for i, placement := range a.Placements {
			a.Placements[i].Box = nil
			for c := range placement.Covered() {
				a.Placements[i].Cells = append(a.Placements[i].Cells, c)
			}
		}
		asCells := checkBoxes(p, a)
		for _, other := range []error{got, scaled, asCells} {
			if (other == nil) != (want == nil) {
				t.Fatalf("seed %d: by cells %v; by coordinates %v; scaled %v; given as cells %v", seed, want, got, scaled, asCells)
			}
		}
		if want == nil {
			right++
		} else if strings.Contains(want.Error(), "not covered") && got.Error() != want.Error() {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
	if right < 500 || right > 3500 {
		t.Errorf("%d answers were right, so one side is hardly tested", right)
	}
}

func TestValuesAgreeWithCells(t *testing.T) {
	for seed := range uint64(1000) {
		p, a := planted(seed, 1)
		p.Goal = []puzzle.Goal{puzzle.Fewest, puzzle.Cheapest, puzzle.Fullest}[seed%3]
		cells := newLayout(p)
		if cells.check(a) != nil {
			continue
		}
		for _, off := range []puzzle.Amount{0, 1, -puzzle.One} {
			a.Status, a.Value, a.Bound = puzzle.Optimal, new(cells.value()+off), new(cells.value()+off)
			if err := checkBoxes(p, a); (err == nil) != (off == 0) {
				t.Fatalf("seed %d: a value that is off by %v gives %v", seed, off, err)
			}
		}
	}
}

func TestTheSweepFindsWhatEveryPairShows(t *testing.T) {
	found := 0
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 2))
		spacing, layers := rng.IntN(3), 1+29*rng.IntN(2)
		// Boxes that keep their distance, and then one more that may not.
		var boxes []extent
		want := false
		for tries := rng.IntN(80); tries >= 0; tries-- {
			e := extent{low: [3]int{rng.IntN(30), rng.IntN(30), rng.IntN(layers)}}
			e.high = [3]int{e.low[0] + 1 + rng.IntN(8), e.low[1] + 1 + rng.IntN(8), e.low[2] + 1 + rng.IntN(layers)}
			near := false
			for _, other := range boxes {
				apart := false
				for axis := range 3 {
					apart = apart || e.high[axis]+spacing <= other.low[axis] || other.high[axis]+spacing <= e.low[axis]
				}
				near = near || !apart
			}
			if !near || tries == 0 {
				boxes, want = append(boxes, e), near
			}
		}
		rng.Shuffle(len(boxes), func(i, j int) { boxes[i], boxes[j] = boxes[j], boxes[i] })
		first, second, got := closePair(boxes, spacing)
		if got != want || got && (first >= second || distance(boxes[first], boxes[second]) >= spacing) {
			t.Fatalf("seed %d: got %d and %d, %t; want %t", seed, first, second, got, want)
		}
		if got {
			found++
		}
	}
	if found < 300 || found > 1700 {
		t.Errorf("%d layouts had a close pair, so one side is hardly tested", found)
	}
}

func BenchmarkClosePair(b *testing.B) {
	const side = puzzle.MaxSide
	for name, boxes := range map[string][]extent{
		"a million rectangles": cut(rand.New(rand.NewPCG(1, 1)), extent{high: [3]int{side, side, 1}}, 1_000_000),
		"100,000 boxes":        cut(rand.New(rand.NewPCG(1, 1)), extent{high: [3]int{side, side, side}}, 100_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, found := closePair(boxes, 0); found {
					b.Fatal("the parts of a cut overlap")
				}
			}
		})
	}
}
