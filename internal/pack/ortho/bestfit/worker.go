package bestfit

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A result is the layout that a try came to.
type result struct {
	style style
	moves []move
	value value
}

// A method is a way to make a try.
type method int

const (
	greedyPass method = iota
	wholeBeam
	endBeam    // keeps the start of a good layout: large neighbourhood search
	largeFirst // a beam for the largest pieces, and a greedy pass round them
	methods
)

// shares has the part of the effort that each method gets.
var shares = [methods]float64{greedyPass: 1, wholeBeam: 4, endBeam: 5, largeFirst: 1}

// A worker makes one try after another on one thread, with ever wider beams.
type worker struct {
	job      *job
	rng      *rand.Rand
	greedies [2]*greedy // for each view
	beam     beam
	method   method
	// pending is what the beam goes on from, while it is under way.
	pending *result

	// latest is the last whole beam's layout, or a better one since. Its end may mend better than the best's.
	best, latest result
	leaders      [methods]result // each method's best, with no moves
	tries        [methods]int
	grudges      []float32

	spent        [methods]search.Effort
	total, given search.Effort
}

// usualTries is how many of a method's tries have the usual style: one for each view.
const usualTries = 2

func newWorker(j *job, seed uint64, thread int) *worker {
	w := &worker{job: j, rng: rand.New(rand.NewPCG(seed, uint64(thread)))}
	for m := range methods {
		w.tries[m] = thread * usualTries
	}
	return w
}

// work spends so much more effort, or stops at a layout that is good enough. A greedy pass is never
// cut short for effort: it is paid for from later calls.
func (w *worker) work(run search.Run, effort search.Effort, enough value) {
	w.given += effort
	for w.total < w.given && w.best.value.less(enough) && run.Err() == nil {
		switch {
		case w.pending == nil:
			w.begin(run)
		case w.beam.isDone():
			w.finish(run)
		default:
			w.beam.layer(run)
		}
		w.spend(w.beam.effort)
		w.beam.effort = 0
	}
}

func (w *worker) spend(effort search.Effort) {
	w.spent[w.method] += effort
	w.total += effort
}

const (
	// growth is a beam's budget, as a share of all the effort so far.
	growth = 1.0 / 8
	// leastBudget pays for a narrow beam over a few pieces.
	leastBudget = 50_000
	// With manyLots, the first pass is a hasty one: among so many, the dearest that fits mostly fits well.
	manyLots = 20_000
)

// begin starts a try by the method that is furthest behind its share.
func (w *worker) begin(run search.Run) {
	w.method = greedyPass
	if w.tries[greedyPass] >= usualTries && !run.Off(search.SkylineBeam) {
		for m := range methods {
			if float64(w.spent[m])/shares[m] < float64(w.spent[w.method])/shares[w.method] {
				w.method = m
			}
		}
	}
	s, budget := w.nextStyle(), max(growth*float64(w.total), leastBudget)
	w.tries[w.method]++
	switch w.method {
	case greedyPass:
		s.hasty = w.total == 0 && len(w.job.lots) > manyLots
		w.pass(run, s, nil)
	case wholeBeam:
		w.startBeam(run, s, nil, w.job.left(nil), budget)
	case endBeam:
		w.startEndBeam(run, s, budget)
	case largeFirst:
		w.startBeam(run, s, nil, w.largest(), budget)
	}
}

const (
	// spread is how far a style strays from the usual, and half of it how far from the best.
	spread = 0.3
	// narrowestShare is how many of the beams fill the narrowest gap.
	narrowestShare = 0.7
)

// nextStyle returns the usual style at first, starting with the shorter side as the floor, and then a
// variation of the usual or of the best.
func (w *worker) nextStyle() style {
	tries, leader := w.tries[w.method], w.leaders[w.method]
	s := style{view: tries % 2, narrowest: true, dials: beamDials[w.rng.IntN(len(beamDials))]}
	if w.method == greedyPass {
		s.dials = greedyDials
	}
	if v := w.job.views[0]; v.w > v.h {
		s.view = 1 - s.view
	}
	switch {
	case tries < usualTries:
	case leader.value != value{} && w.rng.IntN(2) == 0:
		s = leader.style.varied(w.rng, spread/2)
	default:
		s = s.varied(w.rng, spread)
		s.view, s.narrowest = w.rng.IntN(2), w.rng.Float64() < narrowestShare
	}
	s.grudges, s.hasty = w.grudges, false
	return s
}

// fewestLifted is the shortest end that is worth laying afresh.
const fewestLifted = 6

// startEndBeam lifts the last pieces of a layout, as likely few as many, and sets the beam on them.
func (w *worker) startEndBeam(run search.Run, s style, budget float64) {
	from := w.best
	if w.latest.moves != nil && w.rng.IntN(2) == 0 {
		from = w.latest
	}
	s.view = from.style.view
	most := min(float64(len(from.moves)), math.Sqrt(budget/float64(shapeEffort)))
	lifted := min(most, fewestLifted*math.Pow(most/fewestLifted, w.rng.Float64()))
	start := slices.Clip(from.moves[:len(from.moves)-int(lifted)])
	// A short end needs less than the whole budget.
	w.startBeam(run, s, start, w.job.left(start), max(budget*min(1, 2*(lifted+1)/(most+1)), leastBudget))
}

// The large pieces are at most mostLarge, and at least a random share of the largest, down to 1 in largeRange.
const mostLarge, largeRange = 200, 64

// largest counts the pieces of the largest lots, and none of the others.
func (w *worker) largest() []int32 {
	lots := w.job.lots
	largest := slices.MaxFunc(lots, func(a, b lot) int { return cmp.Compare(a.area, b.area) })
	least := int64(float64(largest.area) / math.Pow(largeRange, w.rng.Float64()))
	var large []int
	for i, l := range lots {
		if l.area >= least {
			large = append(large, i)
		}
	}
	slices.SortFunc(large, func(a, b int) int { return cmp.Compare(lots[b].area, lots[a].area) })
	left, pieces := make([]int32, len(lots)), 0
	for _, i := range large {
		pieces += int(lots[i].count)
		if pieces > mostLarge {
			break
		}
		left[i] = lots[i].count
	}
	return left
}

func (w *worker) pass(run search.Run, s style, start []move) {
	shapes := w.job.views[s.view].shapes
	if w.greedies[s.view] == nil {
		w.greedies[s.view] = newGreedy(w.job, s.view)
	}
	moves, effort := w.greedies[s.view].pass(run, s, s.prices(w.job, shapes, w.job.left(start), w.rng), start)
	w.spend(effort)
	w.record(s, moves)
}

// longestSkyline is the most segments that a beam starts from: every state has a copy of them.
const longestSkyline = 2048

// startBeam sets the beam going after some moves, as wide as a budget of effort and the memory allow.
// If they allow no beam at all, the method loses its turn.
func (w *worker) startBeam(run search.Run, s style, start []move, left []int32, budget float64) {
	v := w.job.views[s.view]
	w.spend(search.Effort(1+len(start)+len(left)) * pieceEffort / 2)
	sky := floor(0, 0, v.w, v.h)
	for i := 0; i < len(start) && len(sky) <= longestSkyline; i++ {
		sky = sky.cover(start[i], func(hole) {})
	}
	width := widthFor(w.job, sky, left, budget, float64(run.Memory)/float64(2*run.Threads))
	if width == 0 || len(sky) > longestSkyline {
		w.spent[w.method] += search.Effort(budget)
		w.tries[w.method]--
		return
	}
	w.beam.start(w.job, s, s.prices(w.job, v.shapes, left, w.rng), sky, left, width)
	w.pending = &result{style: s, moves: start}
}

func (w *worker) finish(run search.Run) {
	s, moves := w.pending.style, append(w.pending.moves, w.beam.moves()...)
	w.pending = nil
	if w.method == largeFirst {
		w.pass(run, s, moves)
	} else {
		w.record(s, moves)
	}
}

// A grudge grows by so much when its lot is left over, and keeps so much of itself from try to try.
const grudgeGain, grudgeKept = 0.6, 0.85

// record takes in a try. The required pieces that it left over become dearer: squeaky wheel optimisation.
func (w *worker) record(s style, moves []move) {
	r := result{style: s, value: w.job.value(moves)}
	if !r.value.less(w.leaders[w.method].value) {
		w.leaders[w.method] = r
	}
	r.moves = moves
	if !r.value.less(w.best.value) {
		w.best = r
	}
	if w.method == wholeBeam || !r.value.less(w.latest.value) {
		w.latest = r
	}
	if w.grudges == nil {
		w.grudges = make([]float32, len(w.job.lots))
	}
	for i, left := range w.job.left(moves) {
		w.grudges[i] *= grudgeKept
		if left > 0 && w.job.lots[i].required {
			w.grudges[i] += grudgeGain
		}
	}
}
