package layout

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

const (
	chanceRank     = 4   // a side's partner of this rank, from 0, shows how well it fits by chance
	chanceGain     = 1.5 // of a join that fits so well
	worstGain      = -8  // a true join can look as bad as any, since a line may run along it
	impossibleGain = -12 // and even "impossible" may come from a badly traced piece
	keptPartners   = 64  // of each side

	impossible = math.MaxFloat32 // as a cost
)

// evidence turns misfits into gains. A join's cost is the logarithm of its misfit. Its gain is about
// the logarithm of how much likelier it is than chance, so that the gains of a seam add up.
type evidence struct {
	Problem
	partners [][]partner // of each side, the best first
	chance   []float32   // each side's share of what a join of it costs by chance
	unit     float32     // the cost that is worth a gain of one
	cache    []atomic.Uint64
}

type partner struct {
	side Side
	gain float32
}

// gather grades the candidates, and learns their scale.
func gather(run search.Run, p Problem) *evidence {
	const slotsPerSide, mostSlots = 256, 1 << 22
	sides := len(p.Candidates)
	e := &evidence{
		Problem: p, partners: make([][]partner, sides), chance: make([]float32, sides),
		cache: make([]atomic.Uint64, 1<<bits.Len(uint(min(sides*slotsPerSide, mostSlots)-1))),
	}
	costs := e.gradeCandidates(run)
	e.calibrate(run, costs)
	eachSide(run, sides, func(a Side) {
		list := make([]partner, len(costs[a]))
		for i, b := range costs[a] {
			list[i] = partner{b.side, e.gainAt(a, b.side, b.cost)}
		}
		slices.SortFunc(list, func(x, y partner) int { return cmp.Or(cmp.Compare(y.gain, x.gain), int(x.side-y.side)) })
		e.partners[a] = list[:min(len(list), keptPartners)]
	})
	return e
}

func eachSide(run search.Run, sides int, do func(Side)) {
	run.Each(sides, func(s int) {
		if run.Err() == nil {
			do(Side(s))
		}
	})
}

type graded struct {
	side Side
	cost float32
}

// gradeCandidates returns for each side those that it names and those that name it.
func (e *evidence) gradeCandidates(run search.Run) [][]graded {
	named := make([][]graded, len(e.Candidates))
	eachSide(run, len(named), func(a Side) {
		for _, b := range e.Candidates[a] {
			if cost := e.cost(a, b); cost < impossible {
				named[a] = append(named[a], graded{b, cost})
			}
		}
	})
	both := slices.Clone(named)
	for a := 0; a < len(named) && run.Err() == nil; a++ {
		for _, b := range named[a] {
			both[b.side] = append(both[b.side], graded{Side(a), b.cost})
		}
	}
	eachSide(run, len(both), func(a Side) {
		slices.SortFunc(both[a], func(x, y graded) int { return int(x.side - y.side) })
		both[a] = slices.CompactFunc(both[a], func(x, y graded) bool { return x.side == y.side })
	})
	return both
}

// calibrate learns the scale of the costs from the wrong partners. A plain side fits many others well,
// so each side gets its own level of chance; the levels hang on each other, and settle in a few rounds.
// The unit is the cost over which wrong partners become e times as many, for the median side.
func (e *evidence) calibrate(run search.Run, costs [][]graded) {
	const (
		rounds            = 4
		nearRank, farRank = 2, 11
		usualUnit         = 0.2 // if no side has enough partners that differ
	)
	units := make([]float64, len(costs))
	for range rounds {
		next := slices.Clone(e.chance)
		eachSide(run, len(costs), func(a Side) {
			excess := make([]float64, len(costs[a]))
			for i, b := range costs[a] {
				excess[i] = float64(b.cost - e.chance[a] - e.chance[b.side])
			}
			last := len(excess) - 1
			if last >= 0 {
				next[a] += float32(rank.Nth(excess, min(chanceRank, last))) / 2
			}
			if far := min(farRank, last); far > nearRank {
				units[a] = (rank.Nth(excess, far) - rank.Nth(excess, nearRank)) / math.Log(float64(far)/nearRank)
			}
		})
		e.chance = next
	}
	const rounding = 1e-4
	units = slices.DeleteFunc(units, func(unit float64) bool { return unit < rounding })
	e.unit = usualUnit
	if len(units) > 0 {
		e.unit = float32(rank.Nth(units, len(units)/2))
	}
}

// cost grades a join, through a cache that threads share. A slot holds one cost, under those upper
// bits of the join's key that the slot's number does not imply.
func (e *evidence) cost(a, b Side) float32 {
	if !e.Turning.Allows(a, b) || e.isFlat(a) || e.isFlat(b) {
		return impossible
	}
	const scatter = 0x9e3779b1
	a, b = min(a, b), max(a, b)
	key, slots := uint64(a)*uint64(len(e.chance))+uint64(b), uint64(len(e.cache))
	tag := key>>bits.TrailingZeros64(slots) + 1
	slot := &e.cache[(key+tag*scatter)&(slots-1)]
	if word := slot.Load(); word>>32 == tag {
		return math.Float32frombits(uint32(word))
	}
	// Among equal pieces all joins tie, and none would lead.
	jitter := float64(key*scatter%1021) * 1e-8
	cost := float32(min(math.Log(e.Misfit(a, b))+jitter, impossible))
	slot.Store(tag<<32 | uint64(math.Float32bits(cost)))
	return cost
}

func (e *evidence) isFlat(s Side) bool { return e.Flat != nil && e.Flat[s] }

func (e *evidence) gain(a, b Side) float32 { return e.gainAt(a, b, e.cost(a, b)) }

func (e *evidence) gainAt(a, b Side, cost float32) float32 {
	if cost == impossible {
		return impossibleGain
	}
	gain := chanceGain + (e.chance[a]+e.chance[b]-cost)/e.unit
	if gain < 0 {
		return gain * worstGain / (worstGain + gain) // levels off
	}
	return gain
}

// lead returns by how much a join beats the best other partners of its two sides, on average.
func (e *evidence) lead(j join) float32 { return j.gain - (e.rival(j.a, j.b)+e.rival(j.b, j.a))/2 }

func (e *evidence) rival(a, b Side) float32 {
	for _, p := range e.partners[a] {
		if p.side != b {
			return max(p.gain, 0)
		}
	}
	return 0
}
