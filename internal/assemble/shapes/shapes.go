// Package shapes assembles real jigsaw pieces from their traced outlines and the print along them.
//
// Good joins need true outlines, and it takes joins to find how a camera bent the outlines. So the
// work goes in rounds: grade the sides, lay the pieces, and learn from the joins that are sure.
//
// A point is x+yi, with y downwards. On the table, the unit of length is the mean side of a piece.
package shapes

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/search"
)

// A Result is a puzzle put together, as far as it goes.
type Result struct {
	Pieces []Piece // each once, however many photographs show it
	Layout layout.Layout
}

// A Piece has its best sighting, and any others.
type Piece struct {
	Sighting
	Repeats []Sighting
	Pose    Pose
}

// A Sighting is photos[Photo].Pieces[Index].
type Sighting struct {
	Photo, Index int
	Angle        float64 // the clockwise turn that puts it right, in degrees from 0 up to 360
}

const (
	firstRounds = 2    // learn from joins that stand out by themselves, which needs no layout
	laterRounds = 6    // at most, learn from the layout
	leastGain   = 0.01 // in sure joins, for another round to be worth its time
)

// Assemble lays the pieces of all photographs. The size is in columns and rows, or zero if it is not
// known. If the run ends first, Assemble returns what it has, with the run's error.
func Assemble(run search.Run, photos []trace.Result, size image.Point) (Result, error) {
	t := newTable(run, photos)
	g := newGrader(run, t)
	for range firstRounds {
		g.learn(run, g.standouts())
	}
	laid, err := g.lay(run, size)
	for round, known := 0, 0; round < laterRounds && err == nil && !isWhole(laid); round++ {
		sure := sureJoins(laid)
		if float64(len(sure)) <= (1+leastGain)*float64(known) {
			break
		}
		known = len(sure)
		g.learn(run, sure)
		var next layout.Layout
		if next, err = g.lay(run, size); err == nil {
			laid = next
		}
	}
	return Result{t.pose(g.sides, laid), laid}, err
}

func (g *grader) lay(run search.Run, size image.Point) (layout.Layout, error) {
	flat := make([]bool, len(g.sides))
	for i := range flat {
		flat[i] = g.sides[i].isFlat()
	}
	laid, err := layout.Solve(run, layout.Problem{Candidates: g.candidates, Misfit: g.misfit, Flat: flat, Size: size})
	g.doubt(laid)
	return laid, err
}

// isWhole reports whether every piece has a sure place in one cluster.
func isWhole(laid layout.Layout) bool {
	return len(laid.Clusters) == 1 && len(laid.Loose) == 0 &&
		!slices.ContainsFunc(laid.Clusters[0].Placements, func(p layout.Placement) bool { return p.Doubtful })
}

// A join is two sides that meet.
type join struct{ a, b layout.Side }

// eachJoin visits the neighbours in a cluster. The second lies to the right of the first, or below it.
func eachJoin(c layout.Cluster, visit func(j join, first, second layout.Placement)) {
	cells := make(map[image.Point]layout.Placement, len(c.Placements))
	for _, p := range c.Placements {
		cells[p.At] = p
	}
	for _, p := range c.Placements {
		for i, step := range []image.Point{{1, 0}, {0, 1}} {
			if q, taken := cells[p.At.Add(step)]; taken {
				facing := layout.Right + i
				visit(join{layout.SideOf(p.Piece, facing-p.Turns), layout.SideOf(q.Piece, facing+2-q.Turns)}, p, q)
			}
		}
	}
}

func sureJoins(laid layout.Layout) (joins []join) {
	for _, c := range laid.Clusters {
		eachJoin(c, func(j join, p, q layout.Placement) {
			if !p.Doubtful && !q.Doubtful {
				joins = append(joins, j)
			}
		})
	}
	return joins
}
