package beam

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A beam follows a plan with the best few states of each step.
type beam struct {
	*plan
	run       search.Run
	expanders []expander
	now, next states
	trail     trail
}

// Rough choices.
const (
	// statesPerThread is the least work that is worth a thread.
	statesPerThread = 1024
	// statesPerLook is how many states are handled between looks at the run.
	statesPerLook = 64
	// A sample has leastSample states, and one more in every sampleEvery. A larger one gives a tighter
	// sieve, but is expanded twice.
	leastSample, sampleEvery = 8, 128
	// These bound a sample's states, and the options that they meet in all.
	maxSample, maxSampledOptions = 1 << 11, 1 << 21
	// sieveMargin is in standard deviations, so that a sieve seldom lets too few children through.
	sieveMargin = 3
)

// sweep returns the best layout that a beam finds, with the width that is asked for at each step.
func (p *plan) sweep(run search.Run, width func(step int) int) (jigsaw.Layout, error) {
	b := &beam{plan: p, run: run, expanders: make([]expander, run.Threads), now: statesLike(p.root), next: statesLike(p.root)}
	for i := range b.expanders {
		b.expanders[i].plan = p
	}
	if err := b.now.resize(run, 1); err != nil {
		return nil, err
	}
	b.now.at(0).set(p.root)
	for i := range p.steps {
		if err := b.advance(&p.steps[i], width(i)); err != nil {
			return nil, err
		}
	}
	slips := func(i int) int32 { return b.now.at(i).numbers[p.families+slipsAt] }
	best := 0
	for i := range b.now.count {
		if slips(i) < slips(best) {
			best = i
		}
	}
	layout := slices.Clone(p.given)
	for i, option := range b.trail.options(int32(best)) {
		layout[p.steps[i].cell] = p.options[option].face
	}
	return layout, nil
}

// advance replaces the states with their best children.
func (b *beam) advance(s *step, width int) error {
	team := b.expanders[:min(len(b.expanders), 1+b.now.count/statesPerThread)]
	b.listChildren(team, s, width)
	if err := b.run.Err(); err != nil {
		return err
	}
	b.run.AddNodes(uint64(b.now.count))
	keepBest(team, width)
	return b.makeChildren(team, s)
}

// listChildren shares out the states. Each expander keeps no more than twice the width of children.
func (b *beam) listChildren(team []expander, s *step, width int) {
	sieve := b.sample(s, width)
	search.Together(len(team), func(t int) {
		e := &team[t]
		e.children = e.children[:0]
		own := sieve
		for i := t * b.now.count / len(team); i < (t+1)*b.now.count/len(team); i++ {
			if i%statesPerLook == 0 && b.run.Err() != nil {
				return
			}
			e.expand(s, b.now.at(i), int32(i), own)
			if len(e.children) > 2*width {
				own.cut = keepBest(team[t:t+1], width)
			}
		}
	})
}

// makeChildren makes the states of the children that a team has listed, and moves on to them.
func (b *beam) makeChildren(team []expander, s *step) error {
	starts := make([]int, len(team)+1)
	for t := range team {
		starts[t+1] = starts[t] + len(team[t].children)
	}
	if err := b.next.resize(b.run, starts[len(team)]); err != nil {
		return err
	}
	links := b.trail.add(b.run, b.next.count)
	search.Together(len(team), func(t int) {
		e := &team[t]
		for i, c := range e.children {
			if i%statesPerLook == 0 && b.run.Err() != nil {
				return
			}
			links[starts[t]+i] = c.link
			e.lay(s, b.now.at(int(c.parent)), c, b.next.at(starts[t]+i))
		}
	})
	b.now, b.next = b.next, b.now
	return b.run.Err()
}

// sample expands a few states in full, to find a sieve that a little over width children pass.
func (b *beam) sample(s *step, width int) sieve {
	e := &b.expanders[0]
	e.children, e.leastRise = e.children[:0], math.MaxInt32
	size := min(b.now.count, leastSample+b.now.count/sampleEvery, maxSample, maxSampledOptions/max(len(b.options), 1))
	for k := range size {
		i := k * b.now.count / size
		e.expand(s, b.now.at(i), int32(i), openSieve)
	}
	// The sample's share of the survivors is a Poisson count, whose deviation is its square root.
	share := float64(width) * float64(size) / float64(b.now.count)
	worst := keepBest(b.expanders[:1], int(share+sieveMargin*math.Sqrt(share)))
	rise := e.leastRise
	if rise == math.MaxInt32 {
		rise = 0
	}
	return sieve{cut: worst + 1, slipRise: rise}
}

// keepBest drops all but the best n of the children that a team holds, and keeps their order. It
// returns the highest score kept, or a score above any if there were too few to drop one.
//
// A histogram of the scores takes the place of a sort. In the last bin that is kept, the earliest stay.
func keepBest(team []expander, n int) int32 {
	const bins = 4096 // 16 KiB of counts, which the first-level cache holds
	low, high, total := int32(math.MaxInt32), int32(math.MinInt32), 0
	for t := range team {
		total += len(team[t].children)
		for _, c := range team[t].children {
			low, high = min(low, c.score), max(high, c.score)
		}
	}
	if total <= n {
		return math.MaxInt32 - 2 // a cut of one more must still differ from the open sieve's
	}
	var counts [bins]int32
	shift := 0
	for (high-low)>>shift >= bins {
		shift++
	}
	for t := range team {
		for _, c := range team[t].children {
			counts[(c.score-low)>>shift]++
		}
	}
	last := int32(0)
	for ; n > int(counts[last]); last++ {
		n -= int(counts[last])
	}
	for t := range team {
		children, kept := team[t].children, 0
		for _, c := range children {
			bin := (c.score - low) >> shift
			children[kept] = c
			kept += boolToInt(bin < last)
			if bin == last && n > 0 {
				kept, n = kept+1, n-1
			}
		}
		team[t].children = children[:kept]
	}
	return low + (last+1)<<shift - 1
}

// widest returns the greatest width that fits in memory, with as much again for the garbage collector.
func (p *plan) widest(memory int64) int {
	// A unit of width has two states, a few children, and its part of the trail.
	const childrenAndTrail = 192 // bytes, roughly
	each := 2*p.root.bytes() + childrenAndTrail
	return int(max(1, min(memory/2/each, maxWidth)))
}
