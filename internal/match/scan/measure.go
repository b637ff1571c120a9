package scan

import "math/rand/v2"

// sampleSize is how many states of each depth stand for all in an estimate: a rough choice
// between its error and the time before a search starts.
const sampleSize = 128

// measure estimates the plan's tree by following a random sample of states down it, much as Knuth's
// estimator follows one.
func (p *plan) measure() {
	p.children, p.below = make([]float64, len(p.steps)), make([]float64, len(p.steps)+1)
	rng := rand.New(rand.NewPCG(1, 1)) // fixed, so that every run makes the same plan
	sample := append(make([]uint64, 0, sampleSize*p.words), p.root...)
	var queue []branch
	var states, children []uint64
	for depth := 0; depth < len(p.steps) && len(sample) > 0; depth++ {
		states, sample = sample, states[:0]
		seen := 0
		for queue = p.open(depth, states, queue); len(queue) > 0; {
			queue, children = p.spawn(depth, states, queue, children, sampleSize)
			// Reservoir sampling gives each child the same chance to stay.
			for at := 0; at < len(children); at += p.words {
				child := children[at : at+p.words]
				seen++
				if seen <= sampleSize {
					sample = append(sample, child...)
					continue
				}
				if i := rng.IntN(seen); i < sampleSize {
					copy(sample[i*p.words:], child)
				}
			}
			queue = queue[:copy(queue, queue[len(children)/p.words:])]
		}
		p.children[depth] = float64(seen) / float64(len(states)/p.words)
	}
	for depth := len(p.steps) - 1; depth >= 0; depth-- {
		p.below[depth] = min(p.children[depth]*(1+p.below[depth+1]), maxWays)
	}
}
