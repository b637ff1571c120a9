package beam

import (
	"math"

	"github.com/inlay/inlay/internal/base/rank"
)

// A sieve says which children of a step stay. It is set from a sample of the parents, so that about the
// beam's width pass. Each child is then made or dropped at once, and nothing is sorted.
type sieve struct {
	outlook
	// cut is the highest key that passes, and worst is its rank.
	cut   float64
	worst int32
	// These are the highest scores of parents whose children with one misfit, and with two, are listed.
	affordsSlip, affordsTwo int32
}

// Rough choices.
const (
	// A sample has so many times the square root of the states. A larger one keeps closer to the width.
	samplePerRoot = 6
	// A probe, which tries every slip, has one state for so many of the sample, and at least leastProbe.
	samplePerProbe, leastProbe = 16, 4
	// maxProbed bounds the options that a probe meets in all, and so its memory.
	maxProbed = 1 << 19
	// probeMargin is in standard deviations, so that a probe's sieve seldom lets too few children through.
	probeMargin = 3
	// slipShare is how many of the slips that would pass are looked for. The rest take far longer to find.
	slipShare = 0.95
)

// sampled is what is known of a sample's children.
type sampled struct {
	// keys are of those that pass the sieve, and slipping are those that are not in the quads.
	keys     []float64
	slipping []slipping
	// slipRise is the least by which a slip has put a child's rank above its parent's score, in this step.
	slipRise int32
}

type slipping struct {
	key         float64
	parentScore int32
}

// setSieve sets the sieve for a step: roughly from a probe, and then from a sample. Some child of
// theirs always passes, so the beam is never empty.
func (b *beam) setSieve(s *step, width int) {
	size := min(b.count, int(samplePerRoot*math.Sqrt(float64(b.count))))
	probe := b.pick(min(size, max(size/samplePerProbe, leastProbe), maxProbed/len(b.options)))
	b.sieve = sieve{cut: math.Inf(1), worst: math.MaxInt32, affordsSlip: math.MaxInt32, affordsTwo: math.MinInt32}
	b.sieve.outlook.set(b.plan, s, probe[0])
	b.sampled.slipRise = math.MaxInt32
	b.sieve.tighten(&b.sampled, b.sample(s, probe, width), probeMargin)
	b.sieve.tighten(&b.sampled, b.sample(s, b.pick(size), width), 0)
	if size < b.count {
		b.sieve.limitSlips(&b.sampled)
	}
}

// pick returns copies of so many states, one from each equal part of the beam.
func (b *beam) pick(size int) (sample []*page) {
	pages, before := b.pages, 0
	for k := range int64(size) {
		from, to := int(k*int64(b.count)/int64(size)), int((k+1)*int64(b.count)/int64(size))
		i := from + b.rng.IntN(to-from)
		for i >= before+pages[0].count {
			pages, before = pages[1:], before+pages[0].count
		}
		sample = b.pool.extend(sample)
		sample[len(sample)-1].add(pages[0].state(i - before))
	}
	return sample
}

// sample expands some states, and returns their share of the width.
func (b *beam) sample(s *step, pages []*page, width int) (share float64) {
	defer b.pool.giveBack(pages...)
	seen := &b.sampled
	seen.keys, seen.slipping = seen.keys[:0], seen.slipping[:0]
	for _, parents := range pages {
		if b.run.Err() != nil {
			break
		}
		share += float64(width) * float64(parents.count) / float64(b.count)
		b.expanders[0].expand(s, parents, &b.sieve, func(children []child) {
			for _, c := range children {
				parent := parents.state(c.parent())
				key := c.key(parent)
				if key <= b.sieve.cut {
					seen.keys = append(seen.keys, key)
				}
				if c.tier() > 0 {
					seen.slipRise = min(seen.slipRise, c.rank-parent.score-(c.tier()-1)*slipScore)
					seen.slipping = append(seen.slipping, slipping{key, parent.score})
				}
			}
		})
	}
	return share
}

// tighten lowers the cut until only a share of a sample's children pass, and a margin.
func (s *sieve) tighten(seen *sampled, share, margin float64) {
	// The share is a Poisson count, whose deviation is its square root.
	n := max(int(math.Round(share+margin*math.Sqrt(share))), 1)
	if n >= len(seen.keys) {
		return
	}
	s.cut = rank.Nth(seen.keys, n-1)
	s.worst = int32(math.Floor(s.cut))
	if seen.slipRise != math.MaxInt32 {
		s.affordsSlip = s.worst - seen.slipRise
		s.affordsTwo = s.affordsSlip - slipScore
	}
}

// limitSlips leaves slips to the best of the parents that have made them in a sample.
func (s *sieve) limitSlips(seen *sampled) {
	scores := seen.keys[:0]
	for _, c := range seen.slipping {
		if c.key <= s.cut {
			scores = append(scores, float64(c.parentScore))
		}
	}
	if len(scores) > 0 && s.worst != math.MaxInt32 {
		s.affordsSlip = int32(rank.Nth(scores, int(slipShare*float64(len(scores)))))
	}
}
