package shapes

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

// The flaws of a join. Each is a mean square, and zero if the join is perfect.
const (
	rigidGap    = iota // between the two curves
	looseGap           // the same, if a wrong scale and an even gap are forgiven
	cornerGap          // between their ends
	kink               // in the cuts that cross the join at its ends
	sidestep           // in the same cuts
	colorShift         // between the sides' mean colours, which uneven light changes too
	colorBreaks        // what is left, point by point
	flaws
)

// A grader gives a join's misfit as a product of powers of its flaws.
type grader struct {
	*table
	sides      []side
	candidates [][]layout.Side // the best first
	measured   [][][flaws]float64
	floor      [flaws]float64 // noise, below which a smaller flaw says little
	weight     [flaws]float64 // the powers
}

// These serve until enough joins are known to learn from.
var (
	firstFloors  = [flaws]float64{rigidGap: 1e-6, looseGap: 1e-6, cornerGap: 1e-5, kink: 1e-3, sidestep: 1e-5, colorShift: 1, colorBreaks: 1}
	firstWeights = [flaws]float64{rigidGap: 0.2, looseGap: 0.6, colorBreaks: 0.2}
)

func newGrader(run search.Run, t *table) *grader {
	g := &grader{table: t, floor: firstFloors, weight: firstWeights}
	g.grade(run)
	return g
}

func (g *grader) misfit(a, b layout.Side) float64 {
	if a.Piece() == b.Piece() || !canMeet(&g.sides[a], &g.sides[b]) {
		return math.Inf(1)
	}
	return math.Exp(g.cost(g.measure(a, b)))
}

// cost returns the logarithm of the misfit.
func (g *grader) cost(measured [flaws]float64) (cost float64) {
	for k, flaw := range measured {
		cost += g.weight[k] * math.Log(flaw+g.floor[k])
	}
	return cost
}

func (g *grader) measure(first, second layout.Side) (m [flaws]float64) {
	a, b := &g.sides[min(first, second)], &g.sides[max(first, second)] // so that the order does not matter
	f := fitSides(a, b)
	m[rigidGap], m[looseGap] = f.rigidError, f.looseError
	m[cornerGap] = vector.SquaredLength(f.apply(a.points[0])-b.points[last]) + vector.SquaredLength(f.apply(a.points[last])-b.points[0])
	for _, cut := range [2][2]ray{{a.before, b.after}, {a.after, b.before}} {
		angle, offset := cut[0].moved(f.motion).against(cut[1])
		m[kink], m[sidestep] = m[kink]+angle, m[sidestep]+offset
	}
	for channel := range 3 {
		var sum, squares float64
		for i, k := range f.partner {
			difference := float64(a.colors[contact(i)][channel] - b.colors[k][channel])
			sum, squares = sum+difference, squares+difference*difference
		}
		shift := sum / contacts
		m[colorShift] += shift * shift
		m[colorBreaks] += max(squares/contacts-shift*shift, 0)
	}
	return m
}

// grade finds and ranks each side's candidates.
func (g *grader) grade(run search.Run) {
	const kept = 16
	g.sides = g.table.sides(run)
	g.candidates, g.measured = shortlists(run, g.sides), make([][][flaws]float64, len(g.sides))
	run.Each(len(g.sides), func(a int) {
		type graded struct {
			side     layout.Side
			measured [flaws]float64
			cost     float64
		}
		var list []graded
		for _, b := range g.candidates[a] {
			if run.Err() != nil {
				break
			}
			m := g.measure(layout.Side(a), b)
			list = append(list, graded{b, m, g.cost(m)})
		}
		slices.SortFunc(list, func(x, y graded) int { return cmp.Compare(x.cost, y.cost) })
		g.candidates[a] = g.candidates[a][:0]
		for _, c := range list[:min(kept, len(list))] {
			g.candidates[a], g.measured[a] = append(g.candidates[a], c.side), append(g.measured[a], c.measured)
		}
	})
}

// standouts returns the joins of sides that fit snugly, and both prefer each other by far.
func (g *grader) standouts() (joins []join) {
	const lead = 0.4 // in cost, over the runner-up
	isClear := func(a layout.Side) bool {
		return len(g.measured[a]) > 1 && g.measured[a][0][looseGap] < snugGap && g.cost(g.measured[a][1])-g.cost(g.measured[a][0]) > lead
	}
	for i, partners := range g.candidates {
		if a := layout.Side(i); isClear(a) {
			if b := partners[0]; a < b && isClear(b) && g.candidates[b][0] == a {
				joins = append(joins, join{a, b})
			}
		}
	}
	return joins
}

// learn fits the cameras and the grading to joins that are taken to be true, and grades again.
func (g *grader) learn(run search.Run, joins []join) {
	if run.Err() != nil {
		return
	}
	joins = slices.DeleteFunc(joins, func(j join) bool { return !canMeet(&g.sides[j.a], &g.sides[j.b]) })
	g.calibrate(g.sides, joins)
	g.sides = g.table.sides(run)
	g.weigh(joins)
	g.grade(run)
}

// weigh sets the floors by the true joins' flaws, and the weights so that those joins stand out
// most from their rivals: Fisher's linear discriminant, with no weight below zero.
func (g *grader) weigh(joins []join) {
	const (
		fewest     = 8    // joins, to learn anything from
		rivals     = 4    // of each side
		floorShare = 0.25 // of a flaw's median
		sweeps     = 200  // of coordinate descent
	)
	if len(joins) < fewest {
		return
	}
	own := make([][flaws]float64, len(joins))
	var values [flaws][]float64
	for i, j := range joins {
		own[i] = g.measure(j.a, j.b)
		for k, flaw := range own[i] {
			values[k] = append(values[k], flaw)
		}
	}
	for k := range g.floor {
		g.floor[k] = floorShare*median(values[k]) + tiny
	}
	var sums [flaws]float64
	var products [flaws][flaws]float64
	for i, j := range joins {
		for _, j := range []join{j, {j.b, j.a}} {
			for _, rival := range g.candidates[j.a][:min(rivals+1, len(g.candidates[j.a]))] {
				if rival == j.b {
					continue
				}
				lead := g.measure(j.a, rival)
				for k := range lead {
					lead[k] = math.Log((lead[k] + g.floor[k]) / (own[i][k] + g.floor[k]))
				}
				for k, value := range lead {
					sums[k] += value
					for l, other := range lead {
						products[k][l] += value * other
					}
				}
			}
		}
	}
	var weight [flaws]float64
	for range sweeps {
		for k := range weight {
			weight[k] = max(0, weight[k]+(sums[k]-inner(products[k][:], weight[:]))/(products[k][k]+1))
		}
	}
	total := 0.0
	for _, w := range weight {
		total += w
	}
	if total == 0 {
		return
	}
	for k, w := range weight {
		g.weight[k] = w / total
	}
}
