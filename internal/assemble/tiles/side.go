package tiles

import (
	"image"
	"math"
	"slices"
)

// A side is graded by how well it predicts the edge of its partner, as a lossless image coder would:
// each pixel from the one before it and from the side's own two outer rows.
//
//	. b x . .    the partner's edge: x is predicted from b,
//	o o o o o    from the outer row,
//	. i i i .    and from the row inside that
//
// The weights are fitted by least squares to the tile's own rows, so they follow its streaks and slopes.
const (
	channels = 3 // luma and two of chroma
	weights  = 8 // the pixel straight across is the base, and needs none
)

const (
	lessonRows = 5   // that a side learns from
	rowFading  = 0.8 // each counts so much of the one outside it, for the weights
	missFading = 0.6 // and for their spread

	// The scale of a miss is made of the spread inside the tile, the last two misses, and noise.
	spreadShare  = 0.4
	lastShare    = 0.3
	earlierShare = 0.2
	noise        = 0.3 // in levels of 255, from rounding

	freedom = 4 // the degrees of Student's distribution: few, for heavy tails
)

// reach is how many rows ahead each channel learns to predict. Cameras and JPEG keep chroma for
// every second pixel only, so the next row would often be a mere copy.
var reach = [channels]int{1, 2, 2}

// A side has a forecast for each channel: what it shows, and what it expects of its partner.
type side struct {
	forecasts [channels]forecast
	alone     float64 // the surprise of its edge where no partner predicts it
}

// A forecast is one channel of a side, pixel by pixel, clockwise.
type forecast struct {
	edge   []float32 // the side's own outer row
	guess  []float32 // the partner's pixel, but for the share of the one before it
	spread []float32 // how far off the guess is apt to be
	carry  float32   // that share
}

// A plane is one channel of the rows along a side, from the outside in, each clockwise.
type plane [][]float32

func planesOf(tile *image.NRGBA, direction int) (planes [channels]plane) {
	first, along, inward := edgeOf(tile.Rect, direction)
	length, depth := tile.Rect.Dx(), tile.Rect.Dy()
	if along.X == 0 {
		length, depth = depth, length
	}
	for row := range min(depth, lessonRows+3) {
		y, cb, cr := make([]float32, length), make([]float32, length), make([]float32, length)
		for i := range length {
			at := first.Add(along.Mul(i)).Add(inward.Mul(row))
			pixel := tile.Pix[tile.PixOffset(at.X, at.Y):]
			red, green, blue := float32(pixel[0]), float32(pixel[1]), float32(pixel[2])
			y[i] = 0.299*red + 0.587*green + 0.114*blue // as in JPEG, but not rounded
			cb[i], cr[i] = 0.564*(blue-y[i]), 0.713*(red-y[i])
		}
		planes[0], planes[1], planes[2] = append(planes[0], y), append(planes[1], cb), append(planes[2], cr)
	}
	return planes
}

// An example is the pixels that a prediction rests on and then the one predicted, each less the base.
type example [weights + 1]float32

// example returns that for pixel i of the row beyond a given one.
func (p plane) example(beyond []float32, row, i int) example {
	outer, inner, last := p[row], p[row+1], len(beyond)-1
	left, right, base := max(i-1, 0), min(i+1, last), outer[i]
	before := base
	if i > 0 {
		before = beyond[i-1]
	}
	return example{
		before - base,
		outer[max(i-2, 0)] - base, outer[left] - base, outer[right] - base, outer[min(i+2, last)] - base,
		inner[left] - base, inner[i] - base, inner[right] - base,
		beyond[i] - base,
	}
}

func (e *example) miss(w *[weights]float32) float32 {
	miss := e[weights]
	for k, weight := range w {
		miss -= weight * e[k]
	}
	return miss
}

// A lesson is the upper triangle of the normal equations of many examples.
type lesson [weights]example

// learn adds a plane's examples. Each is scaled by its contrast, or one sharp line would outweigh the rest.
func (l *lesson) learn(p plane, reach int, share float32) {
	const faint = 2 * weights
	for row := range min(lessonRows, len(p)-reach-1) {
		for i := range p[row] {
			e := p.example(p[row], row+reach, i)
			contrast := float32(faint)
			for _, v := range &e {
				contrast += v * v
			}
			scale := share / contrast
			for j := range l {
				x := scale * e[j]
				for k := j; k <= weights; k++ {
					l[j][k] += x * e[k]
				}
			}
		}
		share *= rowFading
	}
}

// solve returns the best weights, by Gaussian elimination.
func (l lesson) solve() (w [weights]float32) {
	const ridge = 0.01 // a plain tile teaches nothing
	for i := range l {
		l[i][i] += ridge
		for j := i + 1; j < weights; j++ {
			factor := l[i][j] / l[i][i]
			for k := j; k <= weights; k++ {
				l[j][k] -= factor * l[i][k]
			}
		}
	}
	for i := weights - 1; i >= 0; i-- {
		w[i] = l[i].miss(&w) / l[i][i]
	}
	return w
}

// newSide learns from a side's own rows, on top of what is common to all sides.
func newSide(planes [channels]plane, common [channels]lesson) (s side) {
	for c, p := range planes {
		common[c].learn(p, reach[c], 1)
		w := common[c].solve()
		f := forecast{edge: p[0], guess: make([]float32, len(p[0])), spread: spreadOf(p, reach[c], &w), carry: w[0]}
		black := make([]float32, len(f.edge))
		for i := range f.guess {
			e := p.example(black, 0, i)
			f.guess[i] = -e.miss(&w)
			f.spread[i] = spreadShare*f.spread[i] + noise
		}
		s.forecasts[c] = f
		s.alone += f.surpriseAlone()
	}
	return s
}

// spreadOf returns how far the weights miss inside the tile, near each pixel of the edge.
func spreadOf(p plane, reach int, w *[weights]float32) []float32 {
	n := len(p[0])
	misses, spread := make([]float32, n), make([]float32, n)
	var share, shares, sum float32 = 1, 0, 0
	for row := range min(lessonRows, len(p)-reach-1) {
		for i := range misses {
			e := p.example(p[row], row+reach, i)
			miss := share * abs(e.miss(w))
			misses[i] += miss
			sum += miss
		}
		shares += share
		share *= missFading
	}
	for i := range spread {
		spread[i] = (2*misses[i] + misses[max(i-1, 0)] + misses[min(i+1, n-1)] + sum/float32(n)) / (5 * shares)
	}
	return spread
}

// surprise returns the negative log-likelihood of a partner's edge. Misses follow Student's
// distribution, whose scale adapts to the last two, so a line that ends at the seam costs little.
func (f *forecast) surprise(edge []float32) (nats float64) {
	const stretch = 32 // so many factors cannot overflow
	var before float32
	last, earlier := f.spread[0], f.spread[0]
	for from := 0; from < len(edge); from += stretch {
		scales, misses := 1.0, 1.0
		for i := from; i < min(from+stretch, len(edge)); i++ {
			pixel := edge[len(edge)-1-i]
			miss := abs(pixel - f.guess[i] - f.carry*before)
			scale := f.spread[i] + lastShare*last + earlierShare*earlier
			width := freedom * scale * scale
			scales *= float64(width)
			misses *= float64(width + miss*miss)
			before, last, earlier = pixel, miss, last
		}
		nats += (freedom+1)/2.0*math.Log(misses) - freedom/2.0*math.Log(scales)
	}
	return nats
}

// surpriseAlone returns that of the forecast's own edge, when each pixel is guessed to be like the one before.
func (f *forecast) surpriseAlone() float64 {
	blind := forecast{guess: make([]float32, len(f.edge)), spread: slices.Clone(f.spread), carry: 1}
	blind.guess[0] = f.edge[len(f.edge)-1]
	slices.Reverse(blind.spread)
	return blind.surprise(f.edge)
}

// surprise returns that of two sides at each other, beyond what their edges would cause anywhere.
func (s *side) surprise(other *side) float64 {
	nats := -s.alone - other.alone
	for c := range channels {
		x, y := &s.forecasts[c], &other.forecasts[c]
		nats += x.surprise(y.edge) + y.surprise(x.edge)
	}
	return nats
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
