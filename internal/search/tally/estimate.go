package tally

import (
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// The parts of the time that is left which go to the trial of merging, the trial of the search, and
	// the first samples.
	mergingPart, searchingPart, thinPart = 0.6, 0.2, 0.3
	// A trial's pace is read so many times.
	paceReadings = 32
	// deepSamples is about how many samples search whole subtrees.
	deepSamples = 12
	// paceDoubt is how far the pace of a short trial may be from that of the whole count.
	paceDoubt = 1.5
	// mergeDoubt is how many times as long a merging count may take as its first part suggests.
	mergeDoubt = 10
	// standardErrors is how far from the mean of many samples is believable. A few get fewSamples/(n-1)
	// times as much again, as in Student's distribution.
	standardErrors, fewSamples = 3, 3
)

// A Range is an estimate with the least and the most that are believable.
type Range struct {
	Low, Likely, High float64
}

func exactly(n float64) Range { return Range{n, n, n} }

// A Forecast is what a count would take and give.
type Forecast struct {
	Seconds, Solutions Range
	// Exact says that the count finished while it was being estimated.
	Exact bool
	// AtLeast says that only the low end of the seconds can be trusted.
	AtLeast bool
}

func (t Task) countsSymmetric(space search.Space) bool {
	return t.Merge != puzzle.NoTurn && space.Moves() > 1 && t.Shard.Number <= 1
}

// Estimate forecasts the count by the run's deadline, which it must have. The forecast is nil if the
// tree is too deep to sample in that time.
//
// The count gets a trial first, by merging and then by search, which may finish it and otherwise gives
// its pace. Samples of the tree then give the number of nodes.
func (t Task) Estimate(run search.Run) (*Forecast, error) {
	e := estimator{task: t, began: time.Now()}
	space, why, err := t.Open(run, t.Puzzle, t.Merge)
	if err != nil {
		return nil, err
	}
	if why != nil {
		return e.finish(run, new(big.Int))
	}
	e.space, e.symmetric = space, t.countsSymmetric(space)
	if t.Judge != nil {
		return e.ofSearch(run)
	}
	total, merging, err := try(run, mergingPart, space.Merged)
	if err != nil {
		return nil, err
	}
	if total != nil {
		return e.finish(run, total)
	}
	byMerging := e.ofMerging(merging)
	f, err := e.ofSearch(run)
	switch {
	case byMerging != nil && f != nil:
		// The count would go on merging, however soon a search might end.
		byMerging.Solutions = f.Solutions
		return byMerging, nil
	case byMerging != nil:
		return byMerging, nil
	case f != nil && merging != nil && !f.Exact: // merging gave no sign of its length, and might end at any moment
		f.Seconds.Low = min(f.Seconds.Low, merging.seconds)
	}
	return f, err
}

type estimator struct {
	task  Task
	began time.Time
	space search.Space
	// symmetric says that the symmetric solutions are counted after the total.
	symmetric bool
}

func (e estimator) elapsed() float64 { return time.Since(e.began).Seconds() }

// finish forecasts a count whose total is known, by trying what is left of it.
func (e estimator) finish(run search.Run, total *big.Int) (*Forecast, error) {
	n, _ := total.Float64()
	f := &Forecast{Solutions: exactly(min(n, math.MaxFloat64)), Exact: true}
	if e.symmetric && total.Sign() > 0 {
		_, err := e.space.Symmetric(run.Aside())
		if err != nil && run.Err() == nil {
			return nil, err
		}
		f.Exact, f.AtLeast = err == nil, err != nil
	}
	seconds := e.elapsed()
	f.Seconds = exactly(seconds)
	if f.AtLeast {
		f.Seconds = Range{seconds, (1 + search.SymmetricCost) * seconds, mergeDoubt * seconds}
	}
	return f, nil
}

// ofMerging forecasts the time of a merging count from its trial, or returns nil if that shows no share.
// While the states still multiply, they may yet outgrow the memory and leave the count to a search.
func (e estimator) ofMerging(merging *trial) *Forecast {
	if merging == nil || merging.share == 0 {
		return nil
	}
	left, known := merging.pace.Left()
	if !known {
		left = merging.seconds * (1 - merging.share) / merging.share
	}
	spent := e.elapsed()
	likely := spent + left
	if e.symmetric {
		likely *= 1 + search.SymmetricCost
	}
	// The last steps taper off, so the low end counts on only half of those that are left.
	return &Forecast{Seconds: Range{spent + left/2/paceDoubt, likely, mergeDoubt * likely}, AtLeast: !merging.pace.Steady()}
}

// ofSearch forecasts a depth-first count.
func (e estimator) ofSearch(run search.Run) (*Forecast, error) {
	roots, newCursor, err := e.space.Roots(&run)
	if err != nil {
		return nil, err
	}
	run = run.Begin(e.space.Engine())
	defer run.End()
	setUp := e.elapsed()
	total, searching, err := try(run, searchingPart, func(run search.Run) (*big.Int, error) {
		return e.task.share(run, roots, newCursor)
	})
	if err != nil {
		return nil, err
	}
	if total != nil {
		return e.finish(run, total)
	}
	pace := searching.seconds / max(searching.nodes, 1)
	nodes, solutions := sampler{roots: roots, newCursor: newCursor}.survey(run, pace)
	if nodes == nil {
		return nil, nil
	}
	size := spread(nodes)
	seconds := func(nodes float64) float64 { return setUp + max(nodes*pace, searching.seconds) }
	f := &Forecast{
		Seconds:   Range{seconds(size.Low / paceDoubt), seconds(size.Likely), seconds(size.High * paceDoubt)},
		Solutions: spread(solutions),
		AtLeast:   size.High < searching.nodes, // the samples have missed what the trial met
	}
	if highs := f.Seconds.High + f.Solutions.High; math.IsInf(highs, 0) || math.IsNaN(highs) {
		return nil, nil
	}
	return f, nil
}

// survey returns samples of the tree's nodes and of its solutions, or nil if it cannot take the two that
// a spread needs. Pace is the seconds that a node takes.
func (s sampler) survey(run search.Run, pace float64) (nodes, solutions []float64) {
	nodes, solutions = s.sampleFor(run, partLeft(run, thinPart))
	if len(nodes) < leastSamples {
		return nil, nil
	}
	// Solutions are too rare for thin samples to meet, so the rest search whole subtrees at full speed.
	left := partLeft(run, 1)
	s.size = spread(nodes).Likely
	s.leaf = left.Seconds() / pace / crowd / deepSamples
	run.Seed++
	deepNodes, deepSolutions := s.sampleFor(run, left)
	if len(deepNodes) < leastSamples {
		return nodes, solutions
	}
	return append(nodes, deepNodes...), deepSolutions
}

// partLeft returns a part of the time to the run's deadline.
func partLeft(run search.Run, part float64) time.Duration {
	deadline, _ := run.Deadline()
	return time.Duration(part * float64(max(time.Until(deadline), 0)))
}

// A trial is how far a count got before it was stopped.
type trial struct {
	seconds, nodes, share float64
	pace                  search.Pace
}

// try runs a count for a part of the time that is left. It returns what the count does, or else how far it got.
func try(run search.Run, part float64, count func(search.Run) (*big.Int, error)) (*big.Int, *trial, error) {
	began, limit, t := time.Now(), partLeft(run, part), new(trial)
	inner, cancel := run.Aside().WithTimeout(limit)
	defer cancel()
	read := func() {
		nodes, _, share := inner.Read()
		t.seconds, t.nodes, t.share = time.Since(began).Seconds(), float64(nodes), share
		t.pace.Observe(time.Since(began), share)
	}
	stopReading := search.Every(max(limit/paceReadings, time.Millisecond), read)
	total, err := count(inner)
	stopReading()
	if err == nil || inner.Err() == nil {
		return total, nil, err
	}
	read()
	return nil, t, run.Err()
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
	factor := 1 + standardErrors*(1+fewSamples/(n-1))*math.Sqrt(variance/n)/mean
	return Range{mean * largest / factor, mean * largest, mean * largest * factor * factor}
}
