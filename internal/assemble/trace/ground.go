package trace

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"
)

// A patch is how the ground looks at one place. Weave, glare and shade change its brightness far more than
// its hue, so each has its own tolerance.
type patch struct {
	mean       color
	axis       color   // the way that its colour moves in more light, of length 1
	shadow     float32 // the share of its brightness that it can lose beside a piece
	light, hue float32 // how far it strays along that axis, and across it
}

const (
	leastTolerance         = 3      // levels; JPEG alone is off by this much
	lightSpread, hueSpread = 2, 1.5 // median differences between close pixels, which take in nearly all of the ground
	unevenLight            = 0.03   // the share by which brightness may differ from the mean near by
	deepestShadow          = 0.55   // darker than that, a colour is taken for print
	shadowTint             = 0.1    // levels of hue that a shadow may gain for each of brightness that it loses
)

func newPatch(mean color, light, hue float32) patch {
	axis := mean.plus(color{y: 10}) // black gets lighter towards grey
	return patch{mean, axis.times(1 / axis.length()), deepestShadow, light, hue}
}

// split returns how much brighter a colour is than the ground, and the square of its difference in hue.
func (p *patch) split(c color) (brighter, hueSquared float32) {
	d := c.minus(p.mean)
	brighter = d.dot(p.axis)
	return brighter, float32(math.Abs(float64(d.dot(d) - brighter*brighter))) // rounding may take it below 0
}

// distances returns the squares of how far a colour is from the ground, in tolerances: as it is lit, and in any shadow.
func (p *patch) distances(c color) (lit, shaded float32) {
	brighter, hueSquared := p.split(c)
	lit = brighter*brighter/(p.light*p.light) + hueSquared/(p.hue*p.hue)
	if brighter >= 0 {
		return lit, lit
	}
	shade := -brighter
	if deepest := p.shadow * p.mean.dot(p.axis); shade > deepest {
		shade = deepest
	}
	rest, hue := (brighter+shade)/p.light, p.hue+shadowTint*shade
	return lit, rest*rest + hueSquared/(hue*hue)
}

// A ground has a patch for each cell of a grid over the reduced picture.
type ground struct {
	small         *reduced
	columns, rows int
	patches       []patch
	weights       []float32 // the share of each cell that was seen to be ground
	contrast      float32   // the levels by which the pieces usually differ from it
}

const cellSize = 16 // reduced pixels: light changes little over so many

// learnGround starts where the commonest colour not yet tried lies thickest, and spreads from cell to cell.
// So it follows light that changes slowly, however far, and does not cross an edge. It marks its cells as tried,
// and returns nil if all were.
func learnGround(small *reduced, tried map[int]bool) *ground {
	g := &ground{small: small, columns: (small.width + cellSize - 1) / cellSize, rows: (small.height + cellSize - 1) / cellSize}
	g.patches, g.weights = make([]patch, g.columns*g.rows), make([]float32, g.columns*g.rows)
	seed, mean, found := g.seed(tried)
	if !found {
		return nil
	}
	const wide = 24 // levels: a first tolerance that takes in a coarse weave
	g.patches[seed], _ = g.fit(seed, newPatch(mean, wide, wide/2))
	g.weights[seed] = 1
	const foothold = 0.15 // a smaller share of a cell may be only the blurred rim of a piece
	// Clear ground goes first, so that it outvotes print of nearly its colour.
	for _, need := range []float32{0.9, 0.5, 0.2} {
		g.spread(func(cell int) (patch, float32) {
			p, share := g.fit(cell, g.around(cell, 2))
			if share < need {
				// At the soft edge of a large shadow, the guess slides from the nearest cells down the slope.
				if p, share = g.fit(cell, g.around(cell, 1)); share > foothold {
					p, share = g.fit(cell, p)
				}
			}
			if share < need {
				share = 0
			}
			return p, share
		})
	}
	for cell, weight := range g.weights {
		tried[cell] = tried[cell] || weight > 0
	}
	const guessed = 1e-3 // the weight of a cell that shows no ground
	g.spread(func(cell int) (patch, float32) { return g.around(cell, 2), guessed })
	smooth := make([]patch, len(g.patches))
	for cell := range smooth {
		smooth[cell] = g.around(cell, 1)
	}
	g.patches = smooth
	return g
}

// seed returns the cell that lies deepest among those of the commonest colour that was not tried.
func (g *ground) seed(tried map[int]bool) (seed int, mean color, found bool) {
	const levels, bins = 16, 17 // grey lies in the middle of a bin
	means, binOf, counts := make([]color, len(g.patches)), make([]int, len(g.patches)), make([]int, bins*bins*bins)
	for cell := range means {
		count := float32(0)
		for at := range g.samples(cell) {
			means[cell], count = means[cell].plus(g.small.at(at)), count+1
		}
		c := means[cell].times(1 / count)
		means[cell], binOf[cell] = c, (int(c.y/levels)*bins+int((c.cb+128)/levels+0.5))*bins+int((c.cr+128)/levels+0.5)
		if !tried[cell] {
			counts[binOf[cell]]++
		}
	}
	commonest, most := slices.Index(counts, slices.Max(counts)), 0
	for cell := range means {
		if tried[cell] || binOf[cell] != commonest {
			continue
		}
		tried[cell] = true
		alike := 0
		g.eachNear(cell, 3, func(other int) {
			if binOf[other] == commonest {
				alike++
			}
		})
		if alike > most {
			seed, most = cell, alike
		}
	}
	return seed, means[seed], most > 0
}

// samples yields every fourth pixel of a cell.
func (g *ground) samples(cell int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		left, top := cell%g.columns*cellSize, cell/g.columns*cellSize
		for y := top; y < min(top+cellSize, g.small.height); y += 2 {
			for x := left; x < min(left+cellSize, g.small.width); x += 2 {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (g *ground) eachNear(cell, reach int, visit func(other int)) {
	column, row := cell%g.columns, cell/g.columns
	for y := max(row-reach, 0); y <= min(row+reach, g.rows-1); y++ {
		for x := max(column-reach, 0); x <= min(column+reach, g.columns-1); x++ {
			visit(y*g.columns + x)
		}
	}
}

// spread offers each cell beside the known ones to learn, which accepts it with a weight above 0.
func (g *ground) spread(learn func(cell int) (patch, float32)) {
	var queue []int
	queued := make([]bool, len(g.weights))
	offerNear := func(cell int) {
		g.eachNear(cell, 1, func(other int) {
			if g.weights[other] == 0 && !queued[other] {
				queue, queued[other] = append(queue, other), true
			}
		})
	}
	for cell, weight := range g.weights {
		if weight > 0 {
			offerNear(cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		g.patches[cell], g.weights[cell] = learn(cell)
		queued[cell] = false
		if g.weights[cell] > 0 {
			offerNear(cell)
		}
	}
}

// around returns the mean of the known patches near a cell.
func (g *ground) around(cell, reach int) patch {
	var mean color
	var light, hue, total float32
	g.eachNear(cell, reach, func(other int) {
		p, weight := &g.patches[other], g.weights[other]
		mean, light, hue, total = mean.plus(p.mean.times(weight)), light+weight*p.light, hue+weight*p.hue, total+weight
	})
	return newPatch(mean.times(1/total), light/total, hue/total)
}

// fit returns the patch of those pixels of a cell that are near a guess, and their share of the cell.
// Its tolerances come from the differences between close pixels, which a piece in the cell does not swell.
func (g *ground) fit(cell int, guess patch) (patch, float32) {
	const most = cellSize * cellSize / 4
	lights, hues := make([]float32, 0, most), make([]float32, 0, most)
	var sum color
	var near, seen float32
	for at := range g.samples(cell) {
		seen++
		c := g.small.at(at)
		if lit, _ := guess.distances(c); lit > 1 {
			continue
		}
		near, sum = near+1, sum.plus(c)
		// The lag varies, so that no weave keeps step with it.
		other := g.small.at(image.Pt(min(at.X+2+at.Y/2%2, g.small.width-1), min(at.Y+2+at.X/2%2, g.small.height-1)))
		if lit, _ := guess.distances(other); lit <= 1 {
			brighter, hueSquared := guess.split(guess.mean.plus(c).minus(other))
			lights, hues = append(lights, max(brighter, -brighter)), append(hues, hueSquared)
		}
	}
	if len(lights) == 0 {
		return guess, 0
	}
	mean := sum.times(1 / near)
	return newPatch(mean, leastTolerance+lightSpread*median(lights)+unevenLight*mean.y, leastTolerance+hueSpread*sqrt(median(hues))), near / seen
}

// median sorts its argument.
func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}

// at returns the ground at a point of the reduced picture, blended from the four nearest cells.
func (g *ground) at(x, y float64) patch {
	x, y = min(max(x/cellSize-0.5, 0), float64(g.columns-1)), min(max(y/cellSize-0.5, 0), float64(g.rows-1))
	left, top := int(x), int(y)
	right, bottom := min(left+1, g.columns-1), min(top+1, g.rows-1)
	blend := func(p, q patch, share float32) patch {
		p.mean = p.mean.plus(q.mean.minus(p.mean).times(share))
		p.axis = p.axis.plus(q.axis.minus(p.axis).times(share))
		p.light, p.hue = p.light+share*(q.light-p.light), p.hue+share*(q.hue-p.hue)
		return p
	}
	fx, fy := float32(x)-float32(left), float32(y)-float32(top)
	p := blend(blend(g.patches[top*g.columns+left], g.patches[top*g.columns+right], fx),
		blend(g.patches[bottom*g.columns+left], g.patches[bottom*g.columns+right], fx), fy)
	p.axis = p.axis.times(1 / p.axis.length())
	return p
}

// allowFor learns the pieces' contrast. If none is darker than the ground, a shadow may be of any depth.
func (g *ground) allowFor(blobs []*blob, typical float64) {
	const few = 20 // one in so many samples may be the ground's
	var distances []float32
	dark := 0
	for _, b := range blobs {
		if b.filled < leastArea*typical || b.filled > mostArea*typical {
			continue
		}
		for _, r := range b.runs {
			// The middle of a run half as long as a piece is well inside it.
			if square(2*float64(r.right-r.left)) < typical {
				continue
			}
			x := (r.left + r.right) / 2
			p, c := g.at(float64(x), float64(r.y)), g.small.at(image.Pt(x, r.y))
			_, shaded := p.distances(c)
			distances = append(distances, sqrt(shaded)*p.light)
			if c.y < p.mean.y {
				dark++
			}
		}
	}
	if len(distances) == 0 {
		return
	}
	g.contrast = median(distances)
	if dark < len(distances)/few {
		for i := range g.patches {
			g.patches[i].shadow = 1
		}
	}
}
