package fullest

import (
	"encoding/binary"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A test starts with a turn of firstTest, which settles a few pieces, and each turn doubles what it has had.
	firstTest search.Effort = 10_000
	// effortPerTest is for stating one, and for learning from it.
	effortPerTest = 500
	// The search for a few pieces gets up to mostForFew. That is halved after a setback, up to mostSetbacks times.
	mostForFew   search.Effort = 300_000
	mostSetbacks int           = 4
	// The search for measures gets one part in so many of the effort.
	measureShare = 3
	// mostMeasures are checked at every step of a walk, and mostWeights are searched for a new one.
	mostMeasures, mostWeights = 96, 30_000
	// effortPerShare is for weighing one kind in that search.
	effortPerShare = 5
	// bytesPerFact is about what it takes to remember one set.
	bytesPerFact = 256
)

// A set is the copies that are laid beyond those that must be, in the walks' order of kinds.
type set []bound.Copies

func (s set) key() string {
	var key []byte
	for _, copies := range s {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(copies.Kind)), uint64(copies.Count))
	}
	return string(key)
}

// failures is a trie of sets that do not fit, each from its last kind to its first.
type failures struct {
	bound.Copies
	ends   bool
	before []failures
}

func (f *failures) add(s set) {
	for _, copies := range slices.Backward(s) {
		i := slices.IndexFunc(f.before, func(next failures) bool { return next.Copies == copies })
		if i < 0 {
			i, f.before = len(f.before), append(f.before, failures{Copies: copies})
		}
		f = &f.before[i]
	}
	f.ends, f.before = true, nil
}

// within reports whether one of the sets is part of so many copies of each kind. It counts its steps.
func (f *failures) within(counts []int, steps *search.Effort) bool {
	*steps += search.Effort(len(f.before))
	for i := range f.before {
		if next := &f.before[i]; counts[next.Kind] >= next.Count && next.within(counts, steps) {
			return true
		}
	}
	return f.ends
}

// A judge says which sets fit, and remembers all that it learns for both walks.
type judge struct {
	problem ortho.Problem
	seed    uint64
	credit  search.Effort
	found   func(search.Run, ortho.Layout)

	// weights[kind][m] is by the measure m, and rooms[m] is what the copies that must be laid leave of it.
	weights [][]int64
	rooms   []int64
	scales  *bound.Scales // nil until a set has failed
	// forMeasures is the effort that the search for them may still spend.
	forMeasures search.Effort
	few         fewSearch
	// setbacks has, for each number of pieces, how often that search's effort is halved since it has been giving up.
	setbacks [mostFew + 1]int

	failed []failures // by the last kind
	// survived has the most effort that a set has had without failing: search.Unlimited if it fits.
	survived map[string]search.Effort
	facts    int64
}

func newJudge(p ortho.Problem, seed uint64) *judge {
	j := &judge{
		problem: p, seed: seed, few: fewSearch{problem: p},
		weights: make([][]int64, len(p.Kinds)), failed: make([]failures, len(p.Kinds)), survived: map[string]search.Effort{},
	}
	j.addMeasure(bound.Volume(p))
	return j
}

// addMeasure takes one by which the copies that must be laid fit, as they do once there is a layout.
func (j *judge) addMeasure(m bound.Measure) {
	for k, kind := range j.problem.Kinds {
		j.weights[k], m.Room = append(j.weights[k], m.Weights[k]), m.Room-int64(kind.Min)*m.Weights[k]
	}
	j.rooms = append(j.rooms, m.Room)
}

// remembers reports whether there is room for one more fact.
func (j *judge) remembers(run search.Run) bool {
	j.facts++
	return j.facts*bytesPerFact < run.Memory/4
}

// pieces returns a set with the copies that must be laid.
func (j *judge) pieces(s set) (all []bound.Copies) {
	all = slices.Clone(s)
	for k, kind := range j.problem.Kinds {
		if kind.Min == 0 {
			continue
		}
		if i := slices.IndexFunc(s, func(c bound.Copies) bool { return c.Kind == k }); i >= 0 {
			all[i].Count += kind.Min
		} else {
			all = append(all, bound.Copies{Kind: k, Count: kind.Min})
		}
	}
	return all
}

// A test is the search for a layout of one set.
type test struct {
	set    set
	pieces []bound.Copies
	search ortho.Search // nil before its first turn
	had    search.Effort
}

// decide goes on with a test until it has had so much effort in all. It returns Unknown if the credit
// runs out first. GivenUp says that the effort did not settle it.
func (j *judge) decide(run search.Run, t *test, patience search.Effort) ortho.Outcome {
	if t.search == nil {
		t.pieces = j.pieces(t.set)
		if outcome := j.decideFew(run, t); outcome != ortho.GivenUp {
			return outcome
		}
		if had := j.survived[t.set.key()]; had == search.Unlimited {
			return ortho.Found
		} else if 2*had > patience {
			return ortho.GivenUp
		}
		asked := ortho.Problem{Board: j.problem.Board, Gaps: true}
		for _, copies := range t.pieces {
			kind := j.problem.Kinds[copies.Kind]
			kind.Min, kind.Max = copies.Count, copies.Count
			asked.Kinds = append(asked.Kinds, kind)
		}
		t.search = fit.New(asked, j.seed)
	}
	var layout ortho.Layout
	outcome := ortho.Unknown
	for outcome == ortho.Unknown && t.had < patience {
		if run.Err() != nil || j.credit <= 0 {
			return ortho.Unknown
		}
		turn := min(max(t.had, firstTest), longestTurn)
		layout, outcome = t.search.Advance(run, turn)
		t.had, j.credit = t.had+turn, j.credit-turn
	}
	run.AddNodes(1)
	had := patience
	switch outcome {
	case ortho.None:
		return outcome
	case ortho.Found:
		for i := range layout {
			layout[i].Kind = t.pieces[layout[i].Kind].Kind
		}
		j.found(run, layout)
		had = search.Unlimited
	case ortho.GivenUp:
		had = endless
	default:
		outcome = ortho.GivenUp
	}
	if j.remembers(run) {
		j.survived[t.set.key()] = had
	}
	return outcome
}

// decideFew is decide for a set of few pieces. It returns GivenUp for others. One that fails loses
// the pieces that played no part in that.
func (j *judge) decideFew(run search.Run, t *test) ortho.Outcome {
	s := &j.few
	s.kinds = append(s.kinds[:0], -1)
	for _, copies := range t.pieces {
		if len(s.kinds)+copies.Count > mostFew+1 || run.Off(search.Pairs) {
			return ortho.GivenUp
		}
		for range copies.Count {
			s.kinds = append(s.kinds, copies.Kind)
		}
	}
	setbacks := &j.setbacks[len(s.kinds)-1]
	effort := mostForFew >> *setbacks
	outcome := s.run(effort)
	if outcome == ortho.GivenUp {
		*setbacks = min(*setbacks+1, mostSetbacks)
	} else {
		*setbacks = max(*setbacks-1, 0)
	}
	j.credit -= effort - s.left + effortPerTest
	run.AddNodes(1)
	switch outcome {
	case ortho.Found:
		j.found(run, s.layout)
	case ortho.None:
		needed := s.reached
		for i, copies := range t.pieces[:len(t.set)] {
			needed -= copies.Count
			if needed <= 0 {
				t.set = t.set[:i+1]
				break
			}
		}
	}
	return outcome
}

// learn remembers a test that has failed: by a measure that shows it, which rules out many other sets,
// or else by its set.
func (j *judge) learn(run search.Run, failed *test) {
	if s := failed.set; !j.explain(failed) && len(s) > 0 && j.remembers(run) {
		j.failed[s[len(s)-1].Kind].add(s)
	}
}

// explain looks for a measure by which a set fails, if that has not had its share of the effort.
func (j *judge) explain(failed *test) bool {
	if len(j.rooms) == mostMeasures || j.forMeasures < 0 {
		return false
	}
	if j.scales == nil {
		j.scales = bound.NewScales(j.problem, mostWeights)
	}
	effort := search.Effort(effortPerShare * j.scales.Len() * len(failed.pieces))
	j.credit, j.forMeasures = j.credit-effort, j.forMeasures-effort
	m, found := j.scales.Overfilled(failed.pieces)
	if found {
		j.addMeasure(m)
	}
	return found
}
