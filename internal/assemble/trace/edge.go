package trace

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// An edge is a blob's outline in the full picture.
type edge struct {
	outline path
	size    float64 // of a piece: the square root of its area
	blur    float64 // the usual width of the step from piece to ground, in pixels
	unseen  float64 // the share of the outline where there is hardly a step
}

const (
	edgeSteps               = 200       // a large piece is searched in steps of its size over this, and a small one pixel by pixel
	edgeReach               = 0.05      // how far a blob's outline may be from the edge, as a share of its size
	leastReach              = 2.5       // and in reduced pixels
	narrowest               = 0.05      // no tab or socket has a narrower neck, as a share of the size
	crumbWidth, crumbLength = 0.08, 0.4 // nor this neck with so short a way round
	snapSpacing             = 1.5       // steps between the points that are snapped
	sharpBlur               = 2.0       // pixels: the width of an edge in a sharp photograph
)

// findEdge moves a rough outline onto the piece's edge.
func (s *scene) findEdge(rough path, size float64) edge {
	step := max(size/edgeSteps, 1)
	reach := int(max(edgeReach*size, leastReach*float64(s.small.factor)) / step)
	outline := rough.every(step).trimmed(narrowest*size, size).every(snapSpacing * step).smoothed(6)
	outline = s.snap(outline, step, max(reach, 3)).smoothed(2).every(step)
	outline = outline.trimmed(crumbWidth*size, crumbLength*size).every(snapSpacing * step).smoothed(2)
	e := edge{outline: outline, size: size, blur: s.blurAlong(outline, step)}
	for range 2 {
		e.outline, e.unseen = s.settle(e.outline.every(step).smoothed(2), max(e.blur, sharpBlur))
	}
	e.outline = e.outline.smoothed(2).every(step)
	return e
}

func (s *scene) groundAt(z complex128) patch {
	return s.ground.at(real(z)/float64(s.small.factor), imag(z)/float64(s.small.factor))
}

// What snap charges, in tolerances of contrast.
const (
	bendCost     = 0.7  // for the square of the steps moved in or out from one point to the next
	strayCost    = 0.03 // for each step from the rough outline
	groundCost   = 0.25 // for each step of ground or shadow taken in; a step of piece earns as much
	groundInside = 0.3  // the weight that an edge keeps with ground or shadow inside it, as a shadow's own edge has
	pieceOutside = 0.2  // and with piece outside it, as an edge in the print has
)

// snap moves each point by up to reach steps along its normal, so that the outline is smooth, lies on a step of
// colour, and has piece inside it and ground or shadow outside.
func (s *scene) snap(outline path, step float64, reach int) path {
	const margin = 3 // steps from an edge at which a colour is free of its blur
	normals, width := outline.normals(), 2*reach+1
	scores := make([]float32, len(outline)*width)
	colors, pieceLike := make([]color, width+2*margin), make([]float32, width+2*margin)
	for i, z := range outline {
		p := s.groundAt(z)
		for k := range colors {
			colors[k] = s.full.at(z + vector.Scale(normals[i], step*float64(k-reach-margin)))
			_, shaded := p.distances(colors[k])
			pieceLike[k] = shaded / (shaded + s.sure(&p))
		}
		var takenIn float32
		for k := range width {
			at := k + margin
			contrast, _ := p.distances(p.mean.plus(colors[at-1].minus(colors[at+1])))
			weight := (groundInside + pieceLike[at-margin]) * (pieceOutside + 1 - pieceLike[at+margin])
			takenIn += 1 - pieceLike[at] - pieceLike[at-1]
			scores[i*width+k] = weight*sqrt(contrast) - groundCost*takenIn - strayCost*float32(max(k-reach, reach-k))
		}
	}
	moved := make(path, len(outline))
	for i, k := range bestRing(scores, width) {
		moved[i] = outline[i] + vector.Scale(normals[i], step*float64(k-reach))
	}
	return moved
}

// bestRing chooses a column in each row of scores, for the highest sum less the cost of changing column. The rows
// form a ring. It is dynamic programming, as in Viterbi's algorithm.
func bestRing(scores []float32, width int) []int {
	const overlap = 20 // rows run twice, by which the ends agree
	rows := len(scores) / width
	from := make([]int16, (rows+2*overlap)*width)
	sums, next := make([]float32, width), make([]float32, width)
	for row := range rows + 2*overlap {
		for k, score := range scores[wrap(row-overlap, rows)*width:][:width] {
			best, source := float32(math.Inf(-1)), k
			for j := max(k-2, 0); j <= min(k+2, width-1); j++ {
				if sum := sums[j] - bendCost*float32((j-k)*(j-k)); sum > best {
					best, source = sum, j
				}
			}
			next[k], from[row*width+k] = best+score, int16(source)
		}
		sums, next = next, sums
	}
	chosen := make([]int, rows+2*overlap)
	k := slices.Index(sums, slices.Max(sums))
	for row := len(chosen) - 1; row >= 0; row-- {
		chosen[row], k = k, int(from[row*width+k])
	}
	return chosen[overlap : overlap+rows]
}

// blurAlong returns the median width of the edge: its whole step of colour over its steepest slope.
func (s *scene) blurAlong(outline path, step float64) float64 {
	const reach, stride = 8, 5 // steps to each side; points between samples
	var widths []float64
	normals := outline.normals()
	for i := 0; i < len(outline); i += stride {
		var colors [2*reach + 1]color
		for k := range colors {
			colors[k] = s.full.at(outline[i] + vector.Scale(normals[i], step*float64(k-reach)))
		}
		rise, steepest := colors[0].minus(colors[2*reach]), float32(1e-3)
		for k := range 2 * reach {
			steepest = max(steepest, colors[k].minus(colors[k+1]).dot(rise))
		}
		widths = append(widths, step*float64(rise.dot(rise)/steepest))
	}
	return median(widths)
}

// settle moves each point to where the colour is half way between those at reach inside and outside. It also returns
// the share of points at which these hardly differ.
func (s *scene) settle(outline path, reach float64) (settled path, unseen float64) {
	const samples = 7
	const plain = 3               // tolerances of contrast at which a point counts half
	const inertia = 0.05          // the weight of staying put
	const brightnessWeight = 0.25 // beside that of hue, which a shadow does not change
	normals := outline.normals()
	shifts, weights := make([]float64, len(outline)), make([]float64, len(outline))
	for i, z := range outline {
		var colors [samples]color
		for k := range colors {
			colors[k] = s.full.at(z + vector.Scale(normals[i], reach*float64(2*k-samples+1)/(samples-1)))
		}
		outside := colors[samples-1]
		rise := colors[0].minus(outside)
		p := s.groundAt(z)
		if lit, _ := p.distances(p.mean.plus(rise)); lit < 1 {
			unseen += 1 / float64(len(outline))
		}
		probe := rise.minus(p.axis.times(rise.dot(p.axis) * (1 - brightnessWeight)))
		covered, full := float32(0.5), rise.dot(probe)+1e-3
		for _, c := range colors[1 : samples-1] {
			covered += min(max(c.minus(outside).dot(probe)/full, 0), 1)
		}
		shifts[i] = reach * (2*float64(covered)/(samples-1) - 1)
		weights[i] = float64(full / (full + plain*plain*p.light*p.light))
	}
	// A point with little contrast follows its neighbours.
	settled = make(path, len(outline))
	for i, z := range outline {
		sum, total := 0.0, inertia
		for k, share := range [...]float64{0.1, 0.5, 1, 0.5, 0.1} {
			j := wrap(i+k-2, len(outline))
			sum, total = sum+share*weights[j]*shifts[j], total+share*weights[j]
		}
		settled[i] = z + vector.Scale(normals[i], sum/total)
	}
	return settled, unseen
}
