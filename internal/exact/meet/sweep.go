package meet

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

const (
	// mostWords is the longest window.
	mostWords = 8
	uncut     = -1
)

// These are rough choices.
const (
	// stateEffort is what a state takes besides its share of a batch.
	stateEffort = 50
	// mostLift is the most that a state gains by being of a poor sort. Without a limit, such states crowd out the rest on a wide board.
	mostLift = 6 * pointsPerDoubling
	// leastRoom is the states that a new bucket holds.
	leastRoom = 32
	// A thread takes jobStates at a time.
	jobStates = 2 * batch
	// The trail is tidied whenever it has grown by tidyGrowth, and has tidyLinks.
	tidyGrowth, tidyLinks = 4, 1 << 16
)

// A link is a move, and the index in the trail of the link before it.
type link struct{ before, move int32 }

// A state is a partial layout, but for its window.
type state struct {
	link
	credit int32
}

// A bucket holds the states with the same first empty cell. Their windows say which cells are covered from there on.
type bucket struct {
	states  []state
	windows []uint64
}

// A sweep lays pieces from one end, always on the first empty cell.
type sweep struct {
	*course
	width   int
	at      int      // the cells before are covered in every state
	buckets []bucket // by first empty cell
	spare   []bucket
	aside   [][]bucket // by share of expandBest after the first, the children that it has yet to file
	trail   []link     // entry 0 stands for the empty board
	lastCut int        // the last cell at which states were dropped that had some hope, or uncut
	effort  search.Effort
	fronts  map[int][]link // by seam, the partial layouts that have reached it
	tidied  int            // the trail's length when it was last tidied

	crew     *search.Crew // of the turn
	judges   []*judge     // by thread
	table    search.Table
	verdicts []verdict
	scores   []int32
	sorts    []uint16 // by state, the cells that it covers
	tally    []int32
}

func newSweep(c *course, width int) *sweep {
	s := &sweep{course: c, lastCut: uncut, fronts: map[int][]link{}, width: width, buckets: make([]bucket, c.cells+1), trail: []link{{}}}
	s.buckets[0] = bucket{[]state{{}}, make([]uint64, c.words)}
	return s
}

func (s *sweep) window(b *bucket, i int) []uint64 { return b.windows[i*s.words:][:s.words] }

// step covers one more cell in every way.
func (s *sweep) step(run search.Run) {
	b := &s.buckets[s.at]
	if len(b.states) > 0 {
		s.merge(b)
		s.score(run, b)
		s.expandBest(b)
		s.spare = append(s.spare, bucket{b.states[:0], b.windows[:0]})
		*b = bucket{}
	}
	s.at++
	if len(s.trail) > max(tidyGrowth*s.tidied, tidyLinks) {
		s.tidy()
	}
}

// merge keeps the first of the states with equal windows.
func (s *sweep) merge(b *bucket) {
	s.table.Reset(len(b.states))
	kept := 0
	for i, st := range b.states {
		window := s.window(b, i)
		slot := s.table.Slot(search.Hash(1, window), func(other int32) bool { return slices.Equal(window, s.window(b, int(other))) })
		if *slot == 0 {
			b.states[kept] = st
			for w, word := range window { // too short for a call of copy to pay
				b.windows[kept*s.words+w] = word
			}
			kept++
			*slot = int32(kept)
		}
	}
	b.states, b.windows = b.states[:kept], b.windows[:kept*s.words]
}

func (s *sweep) score(run search.Run, b *bucket) {
	n := len(b.states)
	run.AddNodes(uint64(n))
	s.effort += search.Effort(n)*stateEffort + search.Effort(n/batch+1)*s.batchEffort
	s.scores, s.verdicts = slices.Grow(s.scores[:0], n)[:n], slices.Grow(s.verdicts[:0], n)[:n]
	s.sorts = slices.Grow(s.sorts[:0], n)[:n]
	for len(s.judges) < s.crew.Threads() {
		s.judges = append(s.judges, nil)
	}
	s.crew.Ranges(n, jobStates, func(thread, from, end int) {
		if s.judges[thread] == nil {
			s.judges[thread] = newJudge(s.course)
		}
		for ; from < end; from += batch {
			to := min(from+batch, end)
			s.judges[thread].rate(s.at, b.windows[from*s.words:to*s.words], s.verdicts[from:to])
			s.grade(b, from, to)
		}
	})
	s.rank()
}

// grade sets the scores and the sorts of some states, by their verdicts.
func (s *sweep) grade(b *bucket, from, to int) {
	for i := from; i < to; i++ {
		covered := 0
		for _, word := range s.window(b, i) {
			covered += bits.OnesCount64(word)
		}
		score := b.states[i].credit + pointsPerRung*s.verdicts[i].rungs()
		if s.verdicts[i].dead() {
			score = hopeless
		}
		s.scores[i], s.sorts[i] = score, uint16(covered)
	}
}

// rank scores each state against the best of those that cover as many cells. No one price for a covered cell suits
// all pieces, so this keeps some states of each sort.
func (s *sweep) rank() {
	var best [64 * mostWords]int32
	for i, score := range s.scores {
		best[s.sorts[i]] = max(best[s.sorts[i]], score)
	}
	least := slices.Max(best[:s.span]) - mostLift
	for i, score := range s.scores {
		if score != hopeless {
			s.scores[i] -= max(best[s.sorts[i]], least)
		}
	}
}

// threshold returns the least score that is kept, and how many states may have it.
func (s *sweep) threshold() (least int32, ties int) {
	alive, low, high := 0, int32(1<<31-1), int32(hopeless)
	for _, score := range s.scores {
		if score != hopeless {
			alive, low, high = alive+1, min(low, score), max(high, score)
		}
	}
	if alive <= s.width {
		return hopeless, 0
	}
	s.lastCut = s.at
	s.tally = append(s.tally[:0], make([]int32, high-low+1)...)
	for _, score := range s.scores {
		if score != hopeless {
			s.tally[score-low]++
		}
	}
	for least, ties = high, s.width; int(s.tally[least-low]) < ties; least-- {
		ties -= int(s.tally[least-low])
	}
	return least, ties
}

// waiting returns the buckets that may hold states.
func (s *sweep) waiting() []bucket { return s.buckets[s.at:min(s.at+s.span, s.cells+1)] }

// states counts those that are waiting.
func (s *sweep) states() (n int) {
	for _, b := range s.waiting() {
		n += len(b.states)
	}
	return n
}

// over reports whether no state is left to expand.
func (s *sweep) over() bool {
	return s.at == s.cells || !slices.ContainsFunc(s.waiting(), func(b bucket) bool { return len(b.states) > 0 })
}

// path returns the options of the partial layout that ends in a link.
func (s *sweep) path(last link) (options []int32) {
	for ; last.move != 0; last = s.trail[last.before] {
		options = append(options, s.options[last.move])
	}
	return options
}

// tidy drops the links that no partial layout goes back through any more, which is nearly all.
func (s *sweep) tidy() {
	eachEnd := func(visit func(*link)) {
		for _, b := range s.waiting() {
			for i := range b.states {
				visit(&b.states[i].link)
			}
		}
		for _, front := range s.fronts {
			for i := range front {
				visit(&front[i])
			}
		}
	}
	const needed = 1
	moved := make([]int32, len(s.trail))
	eachEnd(func(end *link) { moved[end.before] = needed })
	for i := len(s.trail) - 1; i > 0; i-- {
		moved[s.trail[i].before] |= moved[i]
	}
	kept := s.trail[:0]
	for i, l := range s.trail {
		if moved[i] == needed {
			moved[i] = int32(len(kept))
			kept = append(kept, link{moved[l.before], l.move})
		}
	}
	eachEnd(func(end *link) { end.before = moved[end.before] })
	s.trail, s.tidied = kept, len(kept)
}

// bytes returns about the memory that the sweep holds, with what it needs on the side at a seam.
func (s *sweep) bytes() int64 {
	const linkBytes, stateBytes, seamBytes = 12, 12, 24
	n := linkBytes * cap(s.trail)
	for _, r := range s.reflections {
		n += 8 * cap(r.bytes)
	}
	for _, front := range s.fronts {
		n += linkBytes * cap(front)
	}
	for _, buckets := range append([][]bucket{s.waiting(), s.spare}, s.aside...) {
		for _, b := range buckets {
			n += stateBytes*cap(b.states) + 8*cap(b.windows) + seamBytes*len(b.states) + 8*len(b.windows)
		}
	}
	return int64(n)
}
