package relations

import (
	"math/bits"
	"slices"
)

const (
	// A restart is due when the glue of the last few dozen clauses is well over that of the last thousands.
	fastSmoothing, slowSmoothing = 1.0 / 32, 1.0 / 4096
	restartMargin                = 1.1
	leastRun                     = 50 // conflicts between restarts
	// Half of the learned clauses are forgotten once there are firstKept, and then keptGrowth more each time.
	firstKept, keptGrowth = 2000, 100
	// sharedGlue is the greatest glue of a clause that other threads are told of.
	sharedGlue = 5
)

// A learner is the part of a solver that learns from conflicts. A clause's glue is the number of
// decisions that its literals hang on: the fewer, the more use it is.
type learner struct {
	lesson             []literal
	marked             []int32
	conflicts          int
	lastRestart        int
	fastGlue, slowGlue float64
	learned, purges    int
	mostLiterals       int // that the store may hold
	sharing            bool
	news               [][]literal
}

// learn resolves the conflict back to its first unique implication point, and jumps back to where the
// clause that comes of it implies something.
func (s *solver) learn() {
	reason := s.conflict
	s.conflict = noClause
	s.conflicts++
	var latest int32
	for _, l := range s.literals(reason) {
		latest = max(latest, s.variables[l.variable()].level)
	}
	if latest == 0 {
		s.refuted = true
		return
	}
	s.lesson, s.marked = append(s.lesson[:0], 0), s.marked[:0]
	for open, at := 0, len(s.trail); ; {
		for _, l := range s.literals(reason) {
			v := &s.variables[l.variable()]
			if v.seen || v.level == 0 {
				continue
			}
			s.mark(l.variable())
			s.order.bump(l.variable())
			if v.level == latest {
				open++
			} else {
				s.lesson = append(s.lesson, l)
			}
		}
		for at--; !s.variables[s.trail[at].variable()].seen; at-- {
		}
		open--
		if open == 0 {
			s.lesson[0] = s.trail[at].not()
			break
		}
		reason = s.variables[s.trail[at].variable()].reason
	}
	s.shorten()
	s.steps += int64(16 * len(s.marked))
	for _, v := range s.marked {
		s.variables[v].seen = false
	}
	s.order.decay()
	s.keepLesson()
}

func (s *solver) mark(v int32) {
	s.variables[v].seen = true
	s.marked = append(s.marked, v)
}

// levelSet returns the levels of some literals, modulo 64.
func (s *solver) levelSet(literals []literal) (levels uint64) {
	for _, l := range literals {
		levels |= 1 << (s.variables[l.variable()].level & 63)
	}
	return levels
}

// shorten drops the lesson's literals that follow from its others.
func (s *solver) shorten() {
	levels, kept := s.levelSet(s.lesson[1:]), 1
	for _, l := range s.lesson[1:] {
		if !s.follows(l.variable(), levels, 0) {
			s.lesson[kept] = l
			kept++
		}
	}
	s.lesson = s.lesson[:kept]
}

// follows reports whether a variable's value is implied by marked ones.
func (s *solver) follows(v int32, levels uint64, depth int) bool {
	const deepest = 8
	reason := s.variables[v].reason
	if reason == noClause || depth > deepest {
		return false
	}
	s.steps += 6
	for _, l := range s.literals(reason) {
		cause := &s.variables[l.variable()]
		if cause.seen || cause.level == 0 || l.variable() == v {
			continue
		}
		if levels>>(cause.level&63)&1 == 0 || !s.follows(l.variable(), levels, depth+1) {
			return false
		}
		s.mark(l.variable())
	}
	return true
}

func (s *solver) keepLesson() {
	lesson, back := s.lesson, int32(0)
	for i := 1; i < len(lesson); i++ {
		if level := s.variables[lesson[i].variable()].level; level > back {
			back = level
			lesson[1], lesson[i] = lesson[i], lesson[1]
		}
	}
	glue := bits.OnesCount64(s.levelSet(lesson))
	s.fastGlue += (float64(glue) - s.fastGlue) * fastSmoothing
	s.slowGlue += (float64(glue) - s.slowGlue) * max(slowSmoothing, 1/float64(s.conflicts))
	if s.sharing && glue <= sharedGlue {
		s.news = append(s.news, slices.Clone(lesson))
	}
	s.backtrack(int(back))
	c := noClause
	if len(lesson) > 1 {
		c = clause(len(s.store))
		s.store = append(append(s.store, literal(len(lesson)), literal(glue)), lesson...)
		s.watch(c)
		s.learned++
	}
	s.assign(lesson[0], c)
}

func (s *solver) isRestartDue() bool {
	return s.conflicts >= s.lastRestart+leastRun && (s.fastGlue > restartMargin*s.slowGlue || s.isPurgeDue())
}

func (s *solver) isPurgeDue() bool {
	return s.learned > firstKept+keptGrowth*s.purges || s.learned > firstKept && len(s.store) > s.mostLiterals
}

func (s *solver) restart() {
	s.lastRestart = s.conflicts
	s.backtrack(0)
	if s.isPurgeDue() {
		s.purge()
	}
}

// purge forgets the half of the learned clauses that have the most glue, and of equal ones the oldest.
// All conclusions must have been drawn, with no decision.
func (s *solver) purge() {
	var ofGlue [65]int
	for c := 1; c < len(s.store); c += header + int(s.store[c]) {
		ofGlue[s.store[c+1]]++
	}
	worst, excess := len(ofGlue)-1, s.learned/2
	for ; worst > 1 && ofGlue[worst] < excess; worst-- {
		excess -= ofGlue[worst]
	}
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	// The clauses are written over the old ones, and never get ahead of them.
	old := s.store
	s.steps += int64(2 * len(old))
	s.store, s.learned = old[:1], 0
	s.purges++
	for c := 1; c < len(old); {
		glue, literals := int(old[c+1]), old[c+header:][:old[c]]
		c += header + len(literals)
		if glue == worst {
			excess--
		}
		if glue < worst || glue == worst && excess < 0 {
			s.require(glue, literals...)
			s.learned += min(glue, 1)
		}
	}
}

// An order is a heap of variables, with the one on top that has been in the most conflicts lately.
type order struct {
	activity []float64
	heap     []int32
	place    []int32 // in the heap, or -1
	step     float64
}

// activityDecay is what is left of a conflict's weight after the next.
const activityDecay = 0.95

func (o *order) init(variables int) {
	*o = order{make([]float64, variables), make([]int32, variables), make([]int32, variables), 1}
	for v := range int32(variables) {
		o.heap[v], o.place[v] = v, v
		o.activity[v] = 1 / float64(v+2)
	}
}

func (o *order) decay() {
	const huge = 1e100
	o.step /= activityDecay
	if o.step > huge {
		o.step /= huge
		for v := range o.activity {
			o.activity[v] /= huge
		}
	}
}

func (o *order) bump(v int32) { o.raise(v, o.step) }

func (o *order) raise(v int32, by float64) {
	o.activity[v] += by
	if o.place[v] >= 0 {
		o.up(v, o.place[v])
	}
}

func (o *order) insert(v int32) {
	if o.place[v] < 0 {
		o.heap = append(o.heap, v)
		o.up(v, int32(len(o.heap)-1))
	}
}

func (o *order) up(v, at int32) {
	for at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v] {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(v, at)
}

func (o *order) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *order) pop() int32 {
	last := int32(len(o.heap) - 1)
	top, v, at := o.heap[0], o.heap[last], int32(0)
	for child := int32(1); child < last; child = 2*at + 1 {
		if child+1 < last && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(v, at)
	o.heap, o.place[top] = o.heap[:last], -1
	return top
}
