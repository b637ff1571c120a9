package outline

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

// enclose adds to each cell how often a ring winds around it, and fails if the ring is not simple.
func enclose(t *testing.T, winding map[puzzle.Cell]int, r []image.Point) {
	t.Helper()
	for i, p := range r {
		q, after := r[(i+1)%len(r)], r[(i+2)%len(r)]
		if slices.Index(r, p) != i || (p.X == q.X) == (p.Y == q.Y) || (p.X == q.X) == (q.X == after.X) {
			t.Fatalf("%v repeats a corner, slants or fails to turn at %v", r, p)
		}
		for y := min(p.Y, q.Y); y < max(p.Y, q.Y); y++ {
			for x := range p.X {
				winding[puzzle.Cell{X: x, Y: y}] += (q.Y - p.Y) / max(q.Y-p.Y, p.Y-q.Y)
			}
		}
	}
	maps.DeleteFunc(winding, func(_ puzzle.Cell, times int) bool { return times == 0 })
}

func randomBoard(random *rand.Rand, colors ...string) *puzzle.Shape {
	const side = 9
	board, _ := puzzle.NewShape(side, side, 1)
	for range 1 + random.IntN(250) {
		board.Set(puzzle.Cell{X: random.IntN(side), Y: random.IntN(side)}, colors[random.IntN(len(colors))])
	}
	return board
}

func TestEachRegionIsOneOutlineLessItsHoles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 500 {
		board := randomBoard(random, []string{"a", "a", "a", "b", "c"}[:3+i%3]...)
		var regions []map[puzzle.Cell]int
		var colors []string
		for _, p := range Trace(board, puzzle.Cell{}) {
			if !p.Hole {
				regions, colors = append(regions, map[puzzle.Cell]int{}), append(colors, p.Color)
			}
			if p.Region != len(regions) || p.Color != colors[p.Region-1] {
				t.Fatalf("%v does not follow its outline", p)
			}
			enclose(t, regions[p.Region-1], p.Corners)
		}
		left := board.Clone()
		for i, region := range regions {
			for c, times := range region {
				if times != 1 || left.Color(c) != colors[i] {
					t.Fatalf("region %d of colour %q winds %d times around %v, where %q is left", i+1, colors[i], times, c, left.Color(c))
				}
				for _, next := range []puzzle.Cell{{X: c.X + 1, Y: c.Y}, {X: c.X, Y: c.Y + 1}} {
					if board.Color(next) == colors[i] && region[next] == 0 {
						t.Fatalf("region %d stops short of %v", i+1, next)
					}
				}
				left.Set(c, "")
			}
		}
		if left.Len() > 0 {
			t.Fatalf("%d cells are in no region", left.Len())
		}
	}
}

func TestSolidsCoverTheCellsWithNoHole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		cells := slices.Collect(randomBoard(random, "a").Cells())
		solids, err := Solids(cells)
		got, want := map[puzzle.Cell]int{}, map[puzzle.Cell]int{}
		for _, corners := range solids {
			if ring(corners).isHole() {
				t.Fatalf("%v is a hole", corners)
			}
			enclose(t, got, corners)
		}
		for _, c := range cells {
			want[c] = 1
		}
		if err != nil || !maps.Equal(got, want) {
			t.Fatalf("%v became %v, %v", cells, solids, err)
		}
	}
	corner, _ := Solids([]puzzle.Cell{{X: 5, Y: 3}, {X: 4, Y: 4}, {X: 5, Y: 4}})
	if got := fmt.Sprint(corner); got != "[[(5,3) (6,3) (6,5) (4,5) (4,4) (5,4)]]" {
		t.Errorf("a corner became %s", got)
	}
}
