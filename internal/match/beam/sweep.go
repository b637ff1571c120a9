package beam

import (
	"math"
	"math/rand/v2"
	"slices"
	"unsafe"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A beam follows a plan with the best few states of each step.
type beam struct {
	*plan
	run       search.Run
	rng       *rand.Rand
	crew      *search.Crew
	expanders []expander
	// pages hold count states, in the order of their ancestors.
	pages []*page
	count int
	pool  pool
	trail trail

	sieve   sieve
	sampled sampled
}

// Rough choices.
const (
	// pagesPerJob is how many a thread takes at a time. Each job leaves a page part empty.
	pagesPerJob = 8
	// The first steps add up to maxJitter to each score, so that no two beams go the same way. In all
	// that is less than a slip.
	jitterSteps, maxJitter = 8, unit / 4
)

// widths give the width after a step, which starts with so many states.
type widths func(step, states int) int

func fixed(width int) widths { return func(int, int) int { return width } }

// sweep returns the best layout that a beam finds, with about the width that is asked for at each step.
func (p *plan) sweep(run search.Run, width widths) (jigsaw.Layout, error) {
	root := p.root.state(0)
	b := &beam{plan: p, run: run, rng: rand.New(rand.NewPCG(uint64(root.luck), 0)), crew: run.NewCrew(), count: 1, pool: pool{size: p.root.size}}
	b.expanders = make([]expander, b.crew.Threads())
	b.expanders[0] = newExpander(p)
	b.pages = b.pool.extend(nil)
	b.pages[0].add(root)
	for i := range p.steps {
		s := &p.steps[i]
		if i > 0 && s.turn == 0 {
			b.extendTrail()
		}
		b.setSieve(s, width(i, b.count))
		b.advance(s)
		if err := run.Err(); err != nil {
			return nil, err
		}
		if i < jitterSteps {
			for st := range b.states {
				st.score += b.rng.Int32N(maxJitter)
			}
		}
	}
	options, layout := b.trail.options(b.best().link), slices.Clone(p.given)
	for i, s := range p.steps {
		layout[s.cell] = p.options[options[i]].face
	}
	return layout, nil
}

// advance replaces the states with their children that pass the sieve.
func (b *beam) advance(s *step) {
	jobs := slices.Collect(slices.Chunk(b.pages, pagesPerJob))
	b.crew.Each(len(jobs), func(thread, job int) {
		e := &b.expanders[thread]
		if e.plan == nil {
			*e = newExpander(b.plan)
		}
		var made []*page
		for _, parents := range jobs[job] {
			if b.run.Err() != nil {
				return
			}
			e.expand(s, parents, &b.sieve, func(children []child) {
				for _, c := range children {
					if parent := parents.state(c.parent()); c.rank < b.sieve.worst || c.key(parent) <= b.sieve.cut {
						made = b.pool.extend(made)
						e.lay(s, parent, c, made[len(made)-1])
					}
				}
			})
			b.pool.giveBack(parents)
		}
		jobs[job] = made
	})
	b.run.AddNodes(uint64(b.count))
	b.pages, b.count = slices.Concat(jobs...), 0
	for _, page := range b.pages {
		b.count += page.count
	}
}

// extendTrail moves the states' links to the trail.
func (b *beam) extendTrail() {
	links, starts := b.trail.add(b.count), make([]int, len(b.pages)+1)
	for i, page := range b.pages {
		starts[i+1] = starts[i] + page.count
	}
	b.crew.Each((len(b.pages)+pagesPerJob-1)/pagesPerJob, func(_, job int) {
		for i := job * pagesPerJob; i < min((job+1)*pagesPerJob, len(b.pages)); i++ {
			for k := range b.pages[i].count {
				st, number := b.pages[i].state(k), starts[i]+k
				links[number], st.ancestor = st.link, int32(number)
			}
		}
	})
	b.trail.prune()
}

// best returns the state with the fewest slips.
func (b *beam) best() (best *state) {
	least := int32(math.MaxInt32)
	for st := range b.states {
		if score := b.slipsScore(st); score < least {
			best, least = st, score
		}
	}
	return best
}

func (b *beam) states(yield func(*state) bool) {
	for _, page := range b.pages {
		for i := range page.count {
			if !yield(page.state(i)) {
				return
			}
		}
	}
}

// widest returns the greatest width that fits in memory, with as much again for the garbage collector.
func (p *plan) widest(memory int64) int {
	// A unit of width has a state, a little room in its page, and a link in a few layers of the trail.
	const links = 3
	each := int64(8*p.root.size)*(pagesPerJob+1)/pagesPerJob + links*int64(unsafe.Sizeof(link{}))
	return int(max(1, min(memory/2/each, maxWidth)))
}
