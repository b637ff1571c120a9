package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// A candidate is a place where an outline may have a corner.
type candidate struct {
	index   int
	tip     complex128 // where its arms would meet, were it not worn
	in, out complex128 // the directions of the arms
	cost    float64
}

const (
	armStart, armEnd = 0.025, 0.11 // the stretch on each side of a corner that is nearly straight, as shares of the piece's size
	mostCandidates   = 18          // four corners, and up to three bends of each tab or socket
	mostCornerCost   = 50          // real pieces cost up to about 35
)

// How far each measure strays on real pieces. A choice of corners costs the squares of its errors, in these units.
const (
	usualCorner    = 0.4   // radians from a right angle, between a corner's arms
	usualWear      = 0.015 // from the tip to the outline, as a share of the size
	usualBend      = 0.22  // radians, within an arm
	usualSlant     = 0.3   // radians between an arm and the line to the next corner
	usualSkew      = 0.2   // radians from a right angle, between the lines to the next corners
	usualOffset    = 0.1   // from the middle of a side to its tab or socket, as a share of its length
	usualBluntness = 0.35  // the logarithm of a corner's radius over that of the others
	usualShare     = 0.25  // the logarithm of a side's length over a quarter of the outline's
	usualOverlap   = 0.2   // the logarithm of the four corners' area over the piece's
)

func square(v float64) float64 { return v * v }

// surprise is the square of an error in its usual units. A large one counts for less, so that a dent or an odd cut is outvoted.
func surprise(err, usual float64) float64 {
	const tail = 8
	return tail * math.Log1p(square(err/usual)/tail)
}

// findCorners returns the four points of an evenly spaced outline that best serve as its corners, and whether they make it a piece.
func findCorners(outline path) (corners [4]int, isPiece bool) {
	corners, cost := bestCorners(outline)
	return corners, cost < mostCornerCost && hasPieceSides(outline, corners)
}

func bestCorners(outline path) (corners [4]int, best float64) {
	area, _ := outline.measure()
	best = math.Inf(1)
	if area <= 1 {
		return corners, best
	}
	c := candidates(outline, math.Sqrt(area))
	var sides [mostCandidates][mostCandidates]float64
	for i, a := range c {
		for j, b := range c {
			if i != j {
				sides[i][j] = a.cost + sideCost(outline, a, b)
			}
		}
	}
	for i := range c {
		for j := i + 1; j < len(c); j++ {
			for k := j + 1; k < len(c); k++ {
				for l := k + 1; l < len(c); l++ {
					cost := sides[i][j] + sides[j][k] + sides[k][l] + sides[l][i]
					if cost >= best {
						continue
					}
					cost += frameCost(path{c[i].tip, c[j].tip, c[k].tip, c[l].tip}, area)
					if cost < best {
						best, corners = cost, [4]int{c[i].index, c[j].index, c[k].index, c[l].index}
					}
				}
			}
		}
	}
	return corners, best
}

// sideCost says how unlike a side the outline is from one candidate to another. A side sets out towards its
// other end, and is flat or has a tab or socket near its middle.
func sideCost(outline path, from, to candidate) float64 {
	const samples = 24
	const flat = 0.08 // a side that strays less, as a share of its length, has no tab to speak of
	chord, steps := to.tip-from.tip, wrap(to.index-from.index, len(outline))
	offset, total := 0.0, samples/4*square(square(flat))
	for k := 1; k < samples; k++ {
		z := (outline.at(from.index+k*steps/samples) - from.tip) / chord
		weight := square(square(imag(z)))
		offset, total = offset+weight*(real(z)-0.5), total+weight
	}
	share := math.Log(4 * float64(steps) / float64(len(outline)))
	return surprise(share, usualShare) + surprise(turn(from.out, chord), usualSlant) + surprise(turn(chord, to.in), usualSlant) +
		surprise(offset/total, usualOffset)
}

// frameCost says how unlike four points are to a rectangle of the given area.
func frameCost(frame path, area float64) (cost float64) {
	for i, z := range frame {
		cost += surprise(turn(z-frame.at(i-1), frame.at(i+1)-z)-math.Pi/2, usualSkew)
	}
	own, _ := frame.measure()
	return cost + surprise(math.Log(max(own, 1e-9)/area), usualOverlap)
}

// candidates returns the places that are most like a corner, in order along the outline.
func candidates(outline path, size float64) []candidate {
	step := outline.closed().length() / float64(len(outline))
	near := max(int(armStart*size/step+0.5), 2)
	far := max(int(armEnd*size/step+0.5), near+2)
	middle := (near + far) / 2
	all := make([]candidate, len(outline))
	for i, z := range outline {
		before, after := outline.at(i-near), outline.at(i+near)
		c := candidate{index: i, in: vector.Unit(before - outline.at(i-far)), out: vector.Unit(outline.at(i+far) - after), cost: math.Inf(1)}
		const leastTurn = 0.4 // the sine of the angle between the arms
		if sine := vector.Cross(c.in, c.out); sine > leastTurn {
			c.tip = before + vector.Scale(c.in, vector.Cross(after-before, c.out)/sine)
			c.cost = surprise(turn(c.in, c.out)-math.Pi/2, usualCorner) + surprise(vector.Length(c.tip-z)/size, usualWear) +
				surprise(turn(outline.at(i-middle)-outline.at(i-far), before-outline.at(i-middle)), usualBend) +
				surprise(turn(outline.at(i+middle)-after, outline.at(i+far)-outline.at(i+middle)), usualBend)
		}
		all[i] = c
	}
	var best []candidate
	for i, c := range all {
		isLeast := !math.IsInf(c.cost, 1)
		for k := 1; k <= middle && isLeast; k++ {
			isLeast = c.cost < all[wrap(i-k, len(all))].cost && c.cost <= all[wrap(i+k, len(all))].cost
		}
		if !isLeast {
			continue
		}
		for k := i - near; k <= i+near; k++ {
			if vector.Length(outline.at(k)-c.tip) < vector.Length(outline[c.index]-c.tip) {
				c.index = wrap(k, len(outline))
			}
		}
		best = append(best, c)
	}
	chargeBluntness(outline, best)
	slices.SortFunc(best, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	best = best[:min(len(best), mostCandidates)]
	slices.SortFunc(best, func(a, b candidate) int { return a.index - b.index })
	return slices.CompactFunc(best, func(a, b candidate) bool { return a.index == b.index })
}

// chargeBluntness adds to the cost of candidates that are rounder than the sharpest few. Wear and blur round
// all corners alike, while a tab is rounder still.
func chargeBluntness(outline path, candidates []candidate) {
	if len(candidates) < 4 {
		return
	}
	const noise = 0.2 // pixels, so that no corner is endlessly sharp
	radii := make([]float64, len(candidates))
	for i, c := range candidates {
		radii[i] = (vector.Length(c.tip-outline[c.index]) + noise) / (1/math.Cos(turn(c.in, c.out)/2) - 1)
	}
	usual := slices.Sorted(slices.Values(radii))[2]
	for i := range candidates {
		candidates[i].cost += surprise(max(math.Log(radii[i]/usual), 0), usualBluntness)
	}
}

// hasPieceSides refuses a plain rectangle such as a card, a sliver, and a side that winds more than a tab can explain.
func hasPieceSides(outline path, corners [4]int) bool {
	const straight, winding = 1.05, 4 // a side's length over the distance between its ends
	const sliver = 3.5                // the long sides over the short ones
	var frame [4]complex128
	longest := 0.0
	for i, from := range corners {
		side := outline.arc(from, corners[(i+1)%4])
		frame[i], longest = side[0], max(longest, side.length()/vector.Length(side[len(side)-1]-side[0]))
	}
	return straight < longest && longest < winding && elongation(frame) < sliver
}

// elongation returns the long sides of a quadrilateral over its short ones.
func elongation(c [4]complex128) float64 {
	ratio := (vector.Length(c[1]-c[0]) + vector.Length(c[3]-c[2])) / (vector.Length(c[2]-c[1]) + vector.Length(c[0]-c[3]))
	return max(ratio, 1/ratio)
}
