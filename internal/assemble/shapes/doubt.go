package shapes

import (
	"image"

	"github.com/inlay/inlay/internal/assemble/layout"
)

// snugGap is the mean squared gap that few true joins exceed, in photographs and scans of real
// puzzles. The best partner that chance offers a side is nearly always looser.
const snugGap = 0.0045 * 0.0045

// doubt marks the placements that hang on a join which is neither snug nor in a loop. The layout
// knows only which joins fit better than others, and in a small part of a puzzle some do so by chance.
func (g *grader) doubt(laid layout.Layout) {
	const (
		fewest = 8 // joins in loops, to show how snug this puzzle's are
		slack  = 4 // times their median
	)
	sure, looped := sureJoins(laid), loopedJoins(laid)
	gaps, gapsInLoops := make([]float64, len(sure)), []float64(nil)
	for i, j := range sure {
		gaps[i] = g.measure(j.a, j.b)[rigidGap]
		if looped[j] {
			gapsInLoops = append(gapsInLoops, gaps[i])
		}
	}
	limit := snugGap
	if len(gapsInLoops) >= fewest {
		limit = slack * median(gapsInLoops)
	}
	held := make([][]int, len(g.pieces))
	for i, j := range sure {
		if a, b := j.a.Piece(), j.b.Piece(); looped[j] || gaps[i] <= limit {
			held[a], held[b] = append(held[a], b), append(held[b], a)
		}
	}
	part, sizes := connectedParts(held)
	for _, c := range laid.Clusters {
		largest := part[c.Placements[0].Piece]
		for _, p := range c.Placements {
			if sizes[part[p.Piece]] > sizes[largest] {
				largest = part[p.Piece]
			}
		}
		for i, p := range c.Placements {
			c.Placements[i].Doubtful = part[p.Piece] != largest || sizes[largest] == 1
		}
	}
}

// loopedJoins returns the joins within squares of four sure pieces.
func loopedJoins(laid layout.Layout) map[join]bool {
	looped := map[join]bool{}
	for _, c := range laid.Clusters {
		isSure := map[image.Point]bool{}
		for _, p := range c.Placements {
			isSure[p.At] = !p.Doubtful
		}
		eachJoin(c, func(j join, p, q layout.Placement) {
			step := q.At.Sub(p.At)
			aside := image.Pt(step.Y, step.X)
			looped[j] = isSure[p.At.Add(aside)] && isSure[q.At.Add(aside)] || isSure[p.At.Sub(aside)] && isSure[q.At.Sub(aside)]
		})
	}
	return looped
}

// connectedParts numbers the part of a graph that each node is in, and counts each part's nodes.
func connectedParts(neighbours [][]int) (part, sizes []int) {
	part, sizes = make([]int, len(neighbours)), []int{0} // part 0 is for nodes not yet reached
	for start := range neighbours {
		if part[start] != 0 {
			continue
		}
		part[start] = len(sizes)
		reached := []int{start}
		for i := 0; i < len(reached); i++ {
			for _, next := range neighbours[reached[i]] {
				if part[next] == 0 {
					part[next], reached = part[start], append(reached, next)
				}
			}
		}
		sizes = append(sizes, len(reached))
	}
	return part, sizes
}
