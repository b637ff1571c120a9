package fullest

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A test's effort starts at firstPatience, and grows fourfold after a walk that it did not settle. It
	// is also at least one part in patienceShare of all so far, in case the walk never ends.
	firstPatience, patienceShare search.Effort = 1_000_000, 500
	// endless is more effort than a test ever gets.
	endless = search.Unlimited / 16
	// The walk under the bound starts after so much effort, which settles a small problem without it.
	descentAfter search.Effort = 50_000_000
	// It gets one part in descentShare of the effort, and its first step down is one in firstStep of the gap.
	descentShare, firstStep = 3, 16
	// mostChoices is the most kinds times copies in a layout for which sets are searched. A walk keeps so many choices.
	mostChoices = 4 << 20
	// The effort of a step, and of one weight that it looks at.
	effortPerStep, effortPerWeight = 40, 1
	// stepsPerLook is how often a walk looks whether the run has ended.
	stepsPerLook = 1024
	// margin keeps the rounding of a sum of worths on the side of too much.
	margin = 1e-12
)

// A frame is one set on a walk's path.
type frame struct {
	// choices are the kinds of which one more copy may be added, less those that have been tried.
	choices []int32
	store   []int32
	// more is the worth of all their copies.
	more float64
}

// A walk goes depth first through the sets that no measure and no earlier failure rules out, adding the
// largest pieces first. It tests only those that are worth enough, and backs out of any part of one that fails.
type walk struct {
	*judge
	frames []frame
	set    set
	counts []int // the set, by kind
	rooms  []int64
	worth  int64

	test *test // of the set, while that is under way
	// undecided is the greatest worth of a set that its test did not settle, or -1.
	undecided int64
}

func newWalk(j *judge, order []int32) *walk {
	w := &walk{judge: j, counts: make([]int, len(j.problem.Kinds)), rooms: slices.Clone(j.rooms), undecided: -1}
	for _, kind := range j.problem.Kinds {
		w.worth += int64(kind.Min) * kind.Worth
	}
	w.open(order)
	return w
}

// open adds a frame, with those of some kinds that still have room.
func (w *walk) open(kinds []int32) {
	w.frames = slices.Grow(w.frames, 1)[:len(w.frames)+1]
	f := &w.frames[len(w.frames)-1]
	f.store, f.more = f.store[:0], 0
	for _, k := range kinds {
		kind := &w.problem.Kinds[k]
		if left := kind.Max - kind.Min - w.counts[k]; left > 0 && w.hasRoom(int(k)) {
			f.store, f.more = append(f.store, k), f.more+float64(left)*float64(kind.Worth)
		}
	}
	f.choices = f.store
	w.credit -= effortPerStep + effortPerWeight*search.Effort(len(kinds)*(4+len(w.rooms)/2))
}

func (w *walk) hasRoom(kind int) bool {
	for m, weight := range w.weights[kind][:len(w.rooms)] {
		if weight > w.rooms[m] {
			return false
		}
	}
	return true
}

func (w *walk) add(kind int) {
	w.counts[kind]++
	if w.counts[kind] == 1 {
		w.set = append(w.set, bound.Copies{Kind: kind})
	}
	w.set[len(w.set)-1].Count++
	w.worth += w.problem.Kinds[kind].Worth
	for m, weight := range w.weights[kind][:len(w.rooms)] {
		w.rooms[m] -= weight
	}
}

// back leaves the last frame.
func (w *walk) back() {
	w.frames = w.frames[:len(w.frames)-1]
	if len(w.frames) == 0 {
		return
	}
	last := &w.set[len(w.set)-1]
	kind := last.Kind
	last.Count--
	if last.Count == 0 {
		w.set = w.set[:len(w.set)-1]
	}
	w.counts[kind]--
	w.worth -= w.problem.Kinds[kind].Worth
	for m, weight := range w.weights[kind][:len(w.rooms)] {
		w.rooms[m] += weight
	}
}

// takeMeasures catches up with the judge's, and backs out of the copies that have no room by them.
func (w *walk) takeMeasures() {
	for m := len(w.rooms); m < len(w.judge.rooms); m++ {
		room, depth := w.judge.rooms[m], 1
		for _, copies := range w.set {
			weight, fitting := w.weights[copies.Kind][m], int64(copies.Count)
			if weight > 0 {
				fitting = min(fitting, room/weight)
			}
			room, depth = room-fitting*weight, depth+int(fitting)
			if fitting < int64(copies.Count) {
				break
			}
		}
		for len(w.frames) > depth {
			w.test = nil
			w.back()
		}
		w.rooms = append(w.rooms, room)
	}
}

// backOutOf leaves the frames whose sets hold one that fails.
func (w *walk) backOutOf(failed set) {
	for len(w.frames) > 0 && !slices.ContainsFunc(failed, func(c bound.Copies) bool { return w.counts[c.Kind] < c.Count }) {
		w.back()
	}
}

// advance walks while there is credit, and reports whether it has ended. It wants the sets that are worth
// at least what `least` says, which never falls, and that pass `wanted`.
func (w *walk) advance(run search.Run, patience search.Effort, least func() int64, wanted func(set) bool) (ended bool) {
	for steps := 1; len(w.frames) > 0; steps++ {
		if w.credit <= 0 || steps%stepsPerLook == 0 && run.Err() != nil {
			return false
		}
		w.takeMeasures()
		if w.test != nil && w.worth >= least() {
			switch w.decide(run, w.test, patience) {
			case ortho.Unknown:
				return false
			case ortho.GivenUp:
				w.undecided = max(w.undecided, w.worth)
			case ortho.None:
				w.learn(run, w.test)
				w.backOutOf(w.test.set)
			}
			w.test = nil
			continue
		}
		w.test = nil
		f := &w.frames[len(w.frames)-1]
		if len(f.choices) == 0 || f.more*(1+margin) < float64(least()-w.worth) {
			w.back()
			continue
		}
		choices := f.choices
		k := int(choices[0])
		kind := &w.problem.Kinds[k]
		f.choices, f.more = choices[1:], f.more*(1+margin)-float64(kind.Max-kind.Min-w.counts[k])*float64(kind.Worth)
		if !w.hasRoom(k) {
			continue
		}
		w.add(k)
		w.open(choices)
		var looked search.Effort
		if w.failed[k].within(w.counts, &looked) {
			w.back()
		} else if w.worth >= least() && wanted(w.set) {
			w.test = &test{set: slices.Clone(w.set)}
		}
		w.credit -= 3 * looked
	}
	return true
}

// sets is the method of Fekete and Schepers: choose pieces by a knapsack, and test whether they fit. One
// walk tests every set that would beat the best layout, and if all fail, that is the best. Another lowers the
// bound meanwhile, by testing the sets just under it.
type sets struct {
	*judge
	order []int32
	spent search.Effort

	ascent, descent                 *walk
	ascentPatience, descentPatience search.Effort
	// The descent tests the sets from floor up, which is a step under the bound.
	floor, step int64
}

// newSets returns nil for a problem with too many choices.
func newSets(p ortho.Problem, seed uint64) *sets {
	s := &sets{judge: newJudge(p, seed), ascentPatience: firstPatience, descentPatience: firstPatience}
	for k, kind := range p.Kinds {
		if kind.Max > kind.Min && kind.Worth > 0 {
			s.order = append(s.order, int32(k))
		}
	}
	if int64(len(s.order)+64)*MostPieces(p) > mostChoices {
		return nil
	}
	slices.SortStableFunc(s.order, func(a, b int32) int { return cmp.Compare(s.weights[b][0], s.weights[a][0]) })
	return s
}

// MostPieces bounds the pieces in a layout.
func MostPieces(p ortho.Problem) int64 {
	p.Kinds = slices.Clone(p.Kinds)
	for k := range p.Kinds {
		p.Kinds[k].Worth = 1
	}
	return bound.Volume(p).Ceiling(p)
}

func (s *sets) improve(run search.Run, effort search.Effort, st *standing) (more bool) {
	if st.worth < 0 { // the copies that must be laid come first
		return true
	}
	s.found, s.forMeasures = st.offer, s.forMeasures+effort/measureShare
	s.spent += effort
	if s.spent > descentAfter && len(s.order) > 1 {
		s.credit += effort / descentShare
		s.descend(run, st)
		effort -= effort / descentShare
	}
	s.credit += effort
	s.ascend(run, st)
	s.credit = min(s.credit, 0)
	return s.ascentPatience <= endless
}

func (s *sets) ascend(run search.Run, st *standing) {
	for s.credit > 0 && !st.settled() && s.ascentPatience <= endless {
		if s.ascent == nil {
			s.ascent = newWalk(s.judge, s.order)
		}
		patience := max(s.ascentPatience, s.spent/patienceShare)
		if len(s.order) == 1 { // there is no other set to try
			patience = endless
		}
		if !s.ascent.advance(run, patience, st.needed, func(more set) bool { return st.wants(s.judge, more) }) {
			return
		}
		st.prove(run, max(s.ascent.undecided, st.needed()-1))
		s.ascent, s.ascentPatience = nil, 4*patience
	}
}

func (s *sets) descend(run search.Run, st *standing) {
	for s.credit > 0 && !st.settled() {
		if s.descent == nil {
			s.step = max(s.step, (st.bound-st.worth)/firstStep)
			s.descent, s.floor = newWalk(s.judge, s.order), st.bound-min(s.step, st.bound)
		}
		// A set that is not settled holds the bound, so those under it need no test.
		least := func() int64 { return max(s.floor, s.descent.undecided+1, st.needed()) }
		if !s.descent.advance(run, s.descentPatience, least, func(more set) bool { return st.wants(s.judge, more) }) {
			return
		}
		st.prove(run, least()-1)
		if s.descent.undecided >= 0 {
			s.step, s.descentPatience = 0, min(4*s.descentPatience, endless)
		} else {
			s.step = 2*min(s.step, st.bound/2) + 1
		}
		s.descent = nil
	}
}
