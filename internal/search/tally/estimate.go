package tally

import (
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// deepSamples is about how many samples search whole subtrees.
	deepSamples = 12
	// paceDoubt is how far the pace of a short trial may be from that of the whole search.
	paceDoubt = 1.5
	// mergeDoubt is how many times as long a merging count may take as its first part suggests.
	mergeDoubt = 10
	// standardErrors is how far from the samples' mean is believable.
	standardErrors = 3
)

// A Range is an estimate with the least and the most that are believable.
type Range struct {
	Low, Likely, High float64
}

// A Forecast is what a count would take and give.
type Forecast struct {
	Seconds, Solutions Range
	// Exact says that the count finished while it was being estimated.
	Exact bool
}

// Estimate spends about so long on forecasting the count. It is nil if the tree is too deep to sample.
//
// The count gets a trial first, by merging and then by search, which may finish it and otherwise gives
// the time of a node. Samples of the tree then give the number of nodes.
func (t Task) Estimate(run search.Run, effort time.Duration) (*Forecast, error) {
	began := time.Now()
	exactly := func(total *big.Int) *Forecast {
		seconds := time.Since(began).Seconds()
		n, _ := total.Float64()
		return &Forecast{Range{seconds, seconds, seconds}, Range{n, n, n}, true}
	}
	space, why, err := t.Open(run, t.Puzzle, t.Merge)
	if err != nil {
		return nil, err
	}
	if why != nil {
		return exactly(new(big.Int)), nil
	}
	total, merging, err := trial(run, effort, space.Merged)
	if total != nil || err != nil {
		return orNil(total, exactly), err
	}
	roots, newCursor, err := space.Roots(&run)
	if err != nil {
		return nil, err
	}
	run = run.Begin(space.Engine())
	defer run.End()
	setUp := time.Since(began).Seconds()
	total, searching, err := trial(run, effort/4, func(run search.Run) (*big.Int, error) {
		return search.Share(run, roots, func() search.Cursor { return newCursor(nil) })
	})
	if total != nil || err != nil {
		return orNil(total, exactly), err
	}

	pace := searching.seconds / max(searching.nodes, 1)
	nodes, solutions := sampler{roots: roots, newCursor: newCursor}.survey(run, effort, pace)
	if nodes == nil || run.Err() != nil {
		return nil, run.Err()
	}
	size := spread(nodes)
	f := &Forecast{Solutions: spread(solutions)}
	f.Seconds = Range{setUp + size.Low*pace/paceDoubt, setUp + size.Likely*pace, setUp + size.High*pace*paceDoubt}
	if merging.share > 0 && merging.stopped {
		// The count would go on merging states, whose number only the part done so far hints at.
		seconds := merging.seconds / merging.share
		f.Seconds = Range{merging.seconds, seconds, mergeDoubt * seconds}
	}
	if highs := f.Seconds.High + f.Solutions.High; math.IsInf(highs, 0) || math.IsNaN(highs) {
		return nil, nil
	}
	return f, nil
}

// survey returns samples of the tree's nodes and of its solutions, or nil if it cannot take the two that
// a spread needs. Pace is the seconds that a node takes.
func (s sampler) survey(run search.Run, effort time.Duration, pace float64) (nodes, solutions []float64) {
	nodes, solutions = s.sampleFor(run, effort/4)
	if len(nodes) < 2 {
		nodes, solutions = s.sampleFor(run, effort)
	}
	if len(nodes) < 2 {
		return nil, nil
	}
	// Solutions are too rare for thin samples to meet, so the rest search whole subtrees at full speed.
	deepEffort := effort / 2
	s.size = spread(nodes).Likely
	s.leaf = deepEffort.Seconds() / pace / crowd / deepSamples
	run.Seed++
	deepNodes, deepSolutions := s.sampleFor(run, deepEffort)
	if len(deepNodes) < 2 {
		return nodes, solutions
	}
	return append(nodes, deepNodes...), deepSolutions
}

func orNil(total *big.Int, exactly func(*big.Int) *Forecast) *Forecast {
	if total == nil {
		return nil
	}
	return exactly(total)
}

// A progress is how far a trial got.
type progress struct {
	seconds, nodes, share float64
	stopped               bool
}

// trial runs a count for a while, and returns its total or else how far it got.
func trial(run search.Run, limit time.Duration, count func(search.Run) (*big.Int, error)) (*big.Int, progress, error) {
	began := time.Now()
	inner, cancel := run.Aside().WithTimeout(limit)
	defer cancel()
	total, err := count(inner)
	nodes, _, share := inner.Read()
	if err != nil && inner.Err() != nil {
		return nil, progress{time.Since(began).Seconds(), float64(nodes), share, true}, run.Err()
	}
	return total, progress{}, err
}

// spread returns the mean of some samples, with a range that leans upward: samples of a tree usually
// miss its largest parts. It works in units of the largest sample, whose square might overflow.
func spread(samples []float64) Range {
	n, largest := float64(len(samples)), slices.Max(samples)
	if largest == 0 {
		return Range{}
	}
	var mean, variance float64
	for _, s := range samples {
		mean += s / largest / n
	}
	for _, s := range samples {
		variance += (s/largest - mean) * (s/largest - mean) / (n - 1)
	}
	factor := 1 + standardErrors*math.Sqrt(variance/n)/mean
	return Range{mean * largest / factor, mean * largest, mean * largest * factor * factor}
}
