package price

import (
	"context"
	"image"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices: more cuts give a higher floor, but slower iterations.
const (
	// violation is the least that the amounts must lack for a cut to be added.
	violation = 0.05
	// faint is the amount up to which a placement counts as unused.
	faint = 1e-3
	// idleRounds is after how many rounds without a price a cut is dropped.
	idleRounds = 2
	// A round has made progress if the floor rose by progress, in units of cost, plus progressShare of
	// itself. Cutting ends after patience rounds with none.
	progress, progressShare, patience = 0.05, 1e-5, 12
	// Rounds are roundPause iterations apart, unless the solver settles. For each such pause, its gap
	// may be gapPerPause of the floor.
	roundPause, gapPerPause = 128, 0.002
	// maxCutTable limits a region's corners times its sizes, of which Prices keeps a table for cuts: 32 MiB.
	maxCutTable = 1 << 22
)

// cutTerms returns how many terms the cuts may have in all: a rough cap on what they add to an iteration.
func cutTerms(placements int64) int64 {
	const fewest, perPlacement, most = 1 << 12, 32, 1 << 22
	return min(fewest+perPlacement*placements, most)
}

// A cutter finds zero-half cuts, a region at a time. Mark an odd number of cells: then in every
// tiling some tile covers an odd number of marks. Fractions of tiles can get round that, as when
// three halves each cover two of three marks, so the cut asks for a whole one of those tiles.
//
//	x x     half of each of three tiles covers every mark once, though
//	x .     each tile has two marks: no tiling can do that
type cutter struct {
	*Relaxation
	box
	in         *region.Region
	used       []usedTile // those used in part
	reach      area       // the largest width and height of a placement
	lead       int        // the most columns that a placement has to the left of its first cell
	room       int        // for how many more terms
	seen       map[uint64]bool
	markedSums []int32
	search     elimination
}

// An area is a rectangle of a region's box.
type area struct {
	x, y, width, height int
}

type usedTile struct {
	area
	amount, rank float64
	form         *region.Form
	first        image.Point
}

// covers reports whether a tile covers a cell of its area.
func (t *usedTile) covers(x, y int) bool {
	return t.form == nil || t.form.Has(image.Pt(x, y).Sub(t.first))
}

// rounds is the record of the rounds of cuts.
type rounds struct {
	count     int
	iteration int     // the solver's, at the last round
	floor     float64 // at the last round that made progress
	stale     int     // rounds since then
}

// due reports whether it is time for more cuts, when the solver's gap is that share of the floor.
// The longer it has had since the last round, the less exact it has to be.
func (s *rounds) due(iteration int, gap float64, settled bool) bool {
	waited := iteration - s.iteration
	nearEnough := waited >= roundPause && gap < gapPerPause*float64(waited)/roundPause
	return s.stale < patience && (settled || nearEnough)
}

// cutRound changes the cuts, and reports whether there are new ones.
func (r *Relaxation) cutRound(run search.Run) bool {
	if run.Off(search.Cuts) || r.outer != nil {
		return false
	}
	defer run.Begin(search.Cuts).End()
	s := &r.rounds
	s.stale++
	if r.best.floor > s.floor+progress+progressShare*s.floor {
		s.floor, s.stale = r.best.floor, 0
	}
	found := r.cut(run)
	s.count, s.iteration = s.count+1, r.solver.Iterations
	r.activate(r.solver.Y)
	return found
}

// cut drops the cuts that have long had no price, and adds some that the amounts violate. It
// reports whether it found any.
func (r *Relaxation) cut(ctx context.Context) bool {
	c := cutter{Relaxation: r, room: int(cutTerms(int64(len(r.placements)))), seen: map[uint64]bool{}}
	kept := r.limits[:len(r.Stocks)]
	for _, l := range r.limits[len(r.Stocks):] {
		l.idle++
		if l.price > 0 {
			l.idle = 0
		}
		if l.idle < idleRounds {
			kept, c.seen[l.hash()] = append(kept, l), true
			c.room -= len(l.terms)
		}
	}
	r.limits = kept
	for i, in := range r.Regions {
		table := (in.Width + 1) * (in.Height + 1) * len(in.Sizes)
		if c.room <= 0 || ctx.Err() != nil || table > maxCutTable {
			continue
		}
		if c.enter(i) {
			c.cutParities(ctx)
		}
	}
	return len(r.limits) > len(kept)
}

// enter turns to a region, and reports whether any of its amounts is a fraction.
func (c *cutter) enter(i int) (fractional bool) {
	c.box, c.in, c.used, c.reach, c.lead = c.boxes[i], c.Regions[i], c.used[:0], area{}, 0
	for j := c.first[c.corner]; j < c.first[c.boxes[i+1].corner]; j++ {
		t := c.tileOf(j)
		c.lead = max(c.lead, t.first.X-t.x)
		c.reach.width, c.reach.height = max(c.reach.width, t.width), max(c.reach.height, t.height)
		if c.use[j] > faint && c.use[j] < 1-faint {
			c.used = append(c.used, t)
			fractional = fractional || c.use[j] > violation && c.use[j] < 1-violation
		}
	}
	return fractional
}

func (c *cutter) tileOf(placement int32) usedTile {
	p := c.placements[placement]
	s, at := &c.shapes[p.shape], p.corner-c.corner
	first, box := image.Pt(int(at%c.stride), int(at/c.stride)), image.Rect(0, 0, int(s.width), int(s.height))
	if s.form != nil {
		box = s.form.Bounds
	}
	return usedTile{area{first.X + box.Min.X, first.Y, box.Dx(), box.Dy()}, c.use[placement], 0, s.form, first}
}

// add adds the cut for an odd number of marks in a window, unless it is there or there is no room.
func (c *cutter) add(a area, marks bitset) {
	if c.room <= 0 {
		return
	}
	l := limit{need: 1, terms: c.oddPlacements(a, marks)}
	if hash := l.hash(); !c.seen[hash] && total(l.terms, c.use) < 1-violation {
		c.limits, c.seen[hash] = append(c.limits, l), true
		c.room -= len(l.terms)
		// No tile covers an odd number, yet one must.
		c.hopeless = c.hopeless || len(l.terms) == 0
	}
}

// oddPlacements returns those that cover an odd number of a window's marks, which it counts by a
// summed-area table.
func (c *cutter) oddPlacements(a area, marks bitset) (odd []int32) {
	stride := a.width + 1
	c.markedSums = filled(c.markedSums, stride*(a.height+1), 0)
	sums := c.markedSums
	for y := range a.height {
		var across int32
		for x := range a.width {
			if marks.has(y*a.width + x) {
				across++
			}
			sums[(y+1)*stride+x+1] = sums[y*stride+x+1] + across
		}
	}
	marked := func(left, top, right, bottom int) int32 {
		left, right = max(left, 0), min(right, a.width)
		top, bottom = max(top, 0)*stride, min(bottom, a.height)*stride
		if right <= left || bottom <= top {
			return 0
		}
		return sums[bottom+right] - sums[bottom+left] - sums[top+right] + sums[top+left]
	}
	for y := max(1-c.reach.height, -a.y); y < a.height; y++ {
		for x := max(1-c.reach.width, -a.x); x < min(a.width+c.lead, c.in.Width-a.x); x++ {
			corner := int(c.corner) + (a.y+y)*int(c.stride) + a.x + x
			for j := c.first[corner]; j < c.first[corner+1]; j++ {
				s := &c.shapes[c.placements[j].shape]
				covered := marked(x, y, x+int(s.width), y+int(s.height))
				if s.form != nil {
					for _, b := range s.form.Blocks[1:] {
						covered += marked(x+b.Min.X, y+b.Min.Y, x+b.Max.X, y+b.Max.Y)
					}
				}
				if covered%2 != 0 {
					odd = append(odd, j)
				}
			}
		}
	}
	return odd
}

// hash tells cuts apart. A collision would only lose a cut.
func (l *limit) hash() uint64 {
	hash := uint64(len(l.terms))
	for _, j := range l.terms {
		hash = (hash ^ uint64(j)) * region.GoldenRatio
	}
	return hash
}
