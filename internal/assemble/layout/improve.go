package layout

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

const (
	rounds       = 3         // the frame's size is guessed anew in each
	tries        = 2         // in a round, side by side; as many whatever the threads, so that runs repeat
	workPerPiece = 300       // in a try
	mostWork     = 5_000_000 // after which no round is begun: some seconds

	// A join is cut if its lead is below a limit, which is drawn anew each time from a bell curve.
	firmLead   = 2
	firmSpread = 1.5

	scatterShare = 0.15 // of all pieces: so many at most are taken apart to fill gaps
	triedPerGap  = 64   // lone pieces
	worstFill    = -10  // the gain of a piece's joins, below which a gap is better left
)

// improve finds the frame, and packs the pieces into it by large neighbourhood search. It starts
// from the clear groups, and takes a hint of the size from a bolder table too.
func improve(run search.Run, clear, bold *table) *table {
	firm := clear.copy().mergePast(run, func(_ *table, p *proposal) bool { return p.lead > firmLead })
	best := bestOf(run, distinct(slices.Concat(firm.sizes(), bold.sizes())), func(size image.Point) framing {
		return firm.copy().complete(run, size, firmLead)
	})
	for round := 0; round < rounds && run.Err() == nil; round++ {
		before := best.value
		bold = best.copy()
		bold.merge(run, rule{size: bold.Size, allows: gains})
		best = bestOf(run, distinct(append(bold.sizes(), best.frame.Size())), func(size image.Point) framing {
			if size == best.frame.Size() {
				return best
			}
			return best.framed(size).remerge(run, image.Rectangle{}, firmLead)
		})
		var streams [tries]*rand.Rand
		for i := range streams {
			streams[i] = run.Rand(uint64(round*tries + i))
		}
		best = bestOf(run, streams[:], func(rng *rand.Rand) framing { return best.pack(run, rng) })
		if best.value == before || best.work-clear.work > mostWork {
			break
		}
	}
	if pieces := len(best.poses); pieces == area(best.frame.Size()) && len(best.main.pieces) == pieces-1 {
		best.fill(run, -impossible) // the last piece has only one place, however badly it fits
	}
	return best.table
}

func distinct(sizes []image.Point) []image.Point {
	slices.SortFunc(sizes, func(p, q image.Point) int { return cmp.Or(p.X-q.X, p.Y-q.Y) })
	return slices.Compact(sizes)
}

func bestOf[T any](run search.Run, choices []T, try func(T) framing) framing {
	results := make([]framing, len(choices))
	run.Each(len(choices), func(i int) { results[i] = try(choices[i]) })
	return slices.MaxFunc(results, func(x, y framing) int { return cmp.Compare(x.value, y.value) })
}

// pack cuts the weak joins round a weak spot and merges again, over and over, and keeps what gains.
func (f framing) pack(run search.Run, rng *rand.Rand) framing {
	for work := 0; work < workPerPiece*len(f.poses) && run.Err() == nil; {
		weak := f.weakSpots()
		if len(weak) == 0 {
			break
		}
		reach := 1 + int(math.Pow(float64(len(f.poses))/2, rng.Float64()/2)) // all scales are equally likely
		zone := cellAt(weak[rng.IntN(len(weak))]).Inset(-reach)
		next := f.remerge(run, zone, firmLead+firmSpread*float32(rng.NormFloat64()))
		work += next.work - f.work
		if next.value >= f.value {
			f = next
		}
	}
	return f
}

// weakSpots returns the cells of the pieces that stick out, face a gap, or have a better partner elsewhere.
func (f framing) weakSpots() (weak []image.Point) {
	for _, i := range f.main.pieces {
		for d := range 4 {
			if s := SideOf(i, d); !f.has(s) || f.facesGap(s) || !f.isOpen(s) && f.lead(f.joinAt(s)) < 0 {
				weak = append(weak, f.poses[i].at)
			}
		}
	}
	return weak
}

// remerge cuts the joins that are not firm, in a zone and outside the frame, and completes the rest.
func (f framing) remerge(run search.Run, zone image.Rectangle, firm float32) framing {
	isCalm := func(s Side) bool { return f.has(s) && !f.poses[s.Piece()].at.In(zone) }
	t := f.split(func(j join) bool {
		return isCalm(j.a) && isCalm(j.b) || f.has(j.a) == f.has(j.b) && f.lead(j) > firm
	})
	return t.complete(run, f.frame.Size(), firm)
}

// complete merges within a size: first what is nearly firm, and then only onto the largest group, since
// other groups would grow into shapes that fit nowhere. Last, it tries the few that are left in pieces.
func (t *table) complete(run search.Run, size image.Point, firm float32) framing {
	grow := func(t *table) framing {
		t.merge(run, rule{size: size, only: t.largest(), bonus: framedGain, allows: gains})
		return t.framed(size)
	}
	t.merge(run, rule{size: size, allows: func(p *proposal) bool { return p.lead > firm-1 }})
	whole := grow(t)
	left := 0
	for _, g := range t.groups {
		left += max(len(g.pieces)-1, 0)
	}
	left -= len(whole.main.pieces) - 1
	if len(whole.main.pieces) >= min(len(t.poses), area(size)) || float64(left) > scatterShare*float64(len(t.poses)) {
		return whole
	}
	t = whole.split(func(j join) bool { return whole.has(j.a) && whole.has(j.b) })
	grow(t).fill(run, worstFill)
	t.merge(run, rule{size: size, allows: gains})
	if filled := t.framed(size); filled.value > whole.value {
		return filled
	}
	whole.work = t.work
	return whole
}

// fill tries lone pieces in the gaps, whether they are candidates there or not.
func (f framing) fill(run search.Run, worst float32) {
	var lone []int
	for i := range f.groups {
		if g := &f.groups[i]; len(g.pieces) == 1 && g != f.main {
			lone = append(lone, g.pieces[0])
		}
	}
	for next := 0; next < len(f.main.open) && run.Err() == nil; next++ {
		a := f.main.open[next]
		if !f.facesGap(a) {
			continue
		}
		best, chosen := join{a, none, worst}, 0
		for k, i := range lone[:min(len(lone), triedPerGap)] {
			for d := range 4 {
				if b := SideOf(i, d); f.Turning.Allows(a, b) {
					if gain, fits := f.weigh(join{a: a, b: b}, image.Point{}); fits && gain > best.gain {
						best, chosen = join{a, b, gain}, k
					}
				}
			}
		}
		if best.b != none {
			f.weigh(best, image.Point{})
			f.unite(best)
			lone = slices.Delete(lone, chosen, chosen+1)
		}
	}
}
