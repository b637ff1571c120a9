package contact

import (
	"math"
	"slices"
)

// A beam's score is in sides of the free cells' outline. These are rough choices.
const (
	// At first, a piece earns outlineWeight for each side of its own outline, less turningWeight times the
	// log of its orientations.
	outlineWeight, turningWeight = 2, 4
	// After one pass it earns easeWeight times the log of how seldom it fits well,
	easeWeight = 10
	// lastingCredit for each pass that it has outlasted, and a random amount with this standard deviation.
	lastingCredit, beamNoise = 0.5, 0.3
	// It also earns needWeight times the log of its copies still needed. So that many copies are used at
	// an even pace, it earns paceWeight for each that it would have left if all kinds had equally many.
	needWeight, paceWeight = 3, 2
	// For the ease of a piece, a fit counts e times as much if it leaves an outline that is easeScale shorter.
	easeScale = 2
	// leastEase stands in for the ease of a piece that never fitted.
	leastEase = 1e-4
)

// credits say how awkward each kind is.
type credits struct {
	earned       []float64 // by kind, from 0 to highest
	highest      float64
	ease, lasted []float64 // by kind
	paces        []float64 // by kind: for each copy needed
	logs         []float64 // by the number of copies needed
	// whole has every kind, as if the board's copies were all.
	whole *trie
	all   []int
}

func (s *beam) newCredits() credits {
	perKind := func() []float64 { return make([]float64, len(s.Kinds)) }
	c := credits{earned: perKind(), ease: perKind(), lasted: perKind(), all: slices.Clone(s.left)}
	c.whole = &trie{paths: s.trie.paths, sums: s.trie.sums, nodes: make([][]node, len(s.steps))}
	s.plant(c.whole, c.all)
	for i, f := range s.forms {
		c.earned[f.kind] = outlineWeight*float64(s.outlines[i].sides) - turningWeight*math.Log(float64(len(s.Kinds[f.kind].Orientations)))
	}
	c.startAtZero()
	copies, kinds := 0, 0
	for _, kind := range s.Kinds {
		copies, kinds = copies+kind.Min, kinds+min(kind.Min, 1)
	}
	for kind := range int32(len(s.Kinds)) {
		c.paces = append(c.paces, paceWeight*float64(copies-kinds)/float64(max(kinds*s.need(kind), 1)))
		for len(c.logs) <= s.need(kind) {
			c.logs = append(c.logs, needWeight*math.Log(float64(len(c.logs))))
		}
	}
	return c
}

// startAtZero shifts what all kinds earn, so that the least is 0.
func (c *credits) startAtZero() {
	lowest := slices.Min(c.earned)
	for kind := range c.earned {
		c.earned[kind] -= lowest
	}
	c.highest = slices.Max(c.earned)
}

// credit returns what the next copy of a kind earns. One that must be laid earns more than any other.
func (s *beam) credit(kind int32) float64 {
	if need := s.need(kind); need > 0 {
		return s.earned[kind] + s.logs[need] + s.paces[kind]*float64(need)
	}
	return s.earned[kind] - s.highest
}

// gain returns by how many sides a fit shortens the outline.
func (s *beam) gain(f fit) float64 { return float64(2*f.contact - s.pathSides[f.path]) }

// sample shares out some ease among all kinds, by how well they would fit next in the layout shown.
func (s *beam) sample() {
	if s.free == 0 {
		return
	}
	left := s.left
	s.left = s.all
	s.found = s.fits(s.whole, s.tightest(), math.MaxInt, s.found)
	s.left = left
	total := 0.0
	s.scores = s.scores[:0]
	for _, f := range s.found {
		const steepest = 200 // keeps the weights of large pieces finite
		weight := math.Exp(max(min(s.gain(f)/easeScale, steepest), -steepest))
		s.scores, total = append(s.scores, weight), total+weight
	}
	for i, f := range s.found {
		s.ease[f.kind] += s.scores[i] / total
	}
}

// learn takes its lesson from the last level of a pass that has failed.
func (s *beam) learn(level []*layout) {
	for _, l := range level {
		s.goTo(l)
		for kind := range int32(len(s.Kinds)) {
			if s.need(kind) > 0 {
				s.lasted[kind] += 1 / float64(len(level))
			}
		}
	}
	for kind := range s.earned {
		s.earned[kind] = lastingCredit*s.lasted[kind] - easeWeight*math.Log(s.ease[kind]+leastEase) + beamNoise*s.rng.NormFloat64()
	}
	s.startAtZero()
}
