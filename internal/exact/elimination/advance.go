package elimination

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// A step of less than sharedEffort is not worth sharing out. Any other has at least leastParts,
	// and up to mostParts of about partStates, which merge within the cache.
	sharedEffort                      = 1 << 16
	leastParts, mostParts, partStates = 32, 1024, 1024
	// A thread takes states for about jobEffort at a time.
	jobEffort = 1 << 14
	// A layer may fill one in layersHeld of the memory: there are two, and each is copied as it grows.
	layersHeld = 6
	// The children that wait to be merged may fill one in mailHeld of the memory, up to mostMail bytes.
	mailHeld, mostMail = 16, 64 << 20
)

// An advancer makes each layer from the one before. Its threads first make the children of many
// states, and post each to the part that its hash names. Then each takes a part at a time, and merges
// its mail. So no two threads write to one place.
type advancer struct {
	run     search.Run
	crew    *search.Crew
	parts   int // of a step that is shared out; it never falls, so that their room is used again
	workers []worker
	jobs    []job
}

type worker struct {
	mail     [][]uint64 // by part: each child's state, and then its parent's count
	child    []uint64
	children int
	_        cpu.CacheLinePad
}

// A job is a range of a part's states.
type job struct {
	*part
	from, to int
}

func newAdvancer(run search.Run, words int) *advancer {
	a := &advancer{run: run, crew: run.NewCrew(), parts: leastParts}
	for range a.crew.Threads() {
		const lineWords = 16 // keep one thread's child out of the cache lines of another's
		a.workers = append(a.workers, worker{child: make([]uint64, words, words+lineWords)})
	}
	return a
}

// advance fills the next layer with all that a step's moves make of a layer's states, and returns how many that is before merging.
func (a *advancer) advance(s *step, from, to *layer) (children int, err error) {
	states, effort := from.len(), int(stepEffort(len(s.moves)))
	// No count grows by more than the number of terms in its sum.
	limbs := (from.countBits()+bits.Len(uint(states*len(s.moves))))/64 + 1
	if states*effort < sharedEffort {
		to.reset(1, limbs)
		children = a.workers[0].advanceAlone(s, from, &to.parts[0])
		return children, a.err(to)
	}
	for a.parts < mostParts && a.parts*partStates < states {
		a.parts *= 2
	}
	to.reset(a.parts, limbs)
	roundStates := 1 + int(min(a.run.Memory/mailHeld, mostMail)/int64(8*(from.words+from.limbs)*len(s.moves)))
	jobStates := min(1+jobEffort/effort, roundStates)
	for jobs := a.cut(from, jobStates); len(jobs) > 0; {
		round := jobs[:min(roundStates/jobStates, len(jobs))]
		jobs = jobs[len(round):]
		a.crew.Each(len(round), func(thread, i int) {
			if a.run.Err() == nil {
				a.workers[thread].post(s, round[i], a.parts)
			}
		})
		a.crew.Each(a.parts, func(_, i int) {
			if a.run.Err() == nil {
				a.deliver(i, &to.parts[i], from.limbs, states/a.parts)
			}
			if len(jobs) == 0 {
				to.parts[i].measure()
			}
		})
		for i := range a.workers {
			children, a.workers[i].children = children+a.workers[i].children, 0
		}
		if err := a.err(to); err != nil {
			return 0, err
		}
	}
	return children, nil
}

func (a *advancer) err(next *layer) error {
	if a.run.Err() == nil && next.bytes() > a.run.Memory/layersHeld {
		return ErrTooWide
	}
	return a.run.Err()
}

// cut returns a layer as jobs of at most so many states.
func (a *advancer) cut(l *layer, states int) []job {
	a.jobs = a.jobs[:0]
	for i := range l.parts {
		for p, from := &l.parts[i], 0; from < p.len; from += states {
			a.jobs = append(a.jobs, job{p, from, min(from+states, p.len)})
		}
	}
	return a.jobs
}

// advanceAlone merges each child as it is made.
func (w *worker) advanceAlone(s *step, from *layer, to *part) (children int) {
	to.expect(from.len())
	for i := range from.parts {
		p := &from.parts[i]
		for parent := range p.len {
			state := p.state(parent)
			for m := s.next(0, state, w.child); m < len(s.moves); m = s.next(m+1, state, w.child) {
				to.expect(to.len + 1)
				to.add(w.child, p.count(parent))
				children++
			}
		}
	}
	to.measure()
	return children
}

// post makes the children of a job's states.
func (w *worker) post(s *step, j job, parts int) {
	for len(w.mail) < parts {
		w.mail = append(w.mail, nil)
	}
	for parent := j.from; parent < j.to; parent++ {
		state, count := j.state(parent), j.count(parent)
		for m := s.next(0, state, w.child); m < len(s.moves); m = s.next(m+1, state, w.child) {
			const partShift = 40 // the hash's low bits choose a slot within the part
			box := &w.mail[int(search.Hash(0, w.child)>>partShift)&(parts-1)]
			*box = appendWords(appendWords(*box, w.child, j.words), count, j.limbs)
			w.children++
		}
	}
}

// deliver merges the mail of the part of some number, whose counts have so many limbs.
func (a *advancer) deliver(number int, p *part, limbs, expected int) {
	p.expect(expected)
	for i := range a.workers {
		if boxes := a.workers[i].mail; number < len(boxes) {
			for mail := boxes[number]; len(mail) > 0; mail = mail[p.words+limbs:] {
				p.expect(p.len + 1)
				p.add(mail[:p.words], mail[p.words:][:limbs])
			}
			boxes[number] = boxes[number][:0]
		}
	}
}
