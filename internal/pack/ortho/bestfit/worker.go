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
	endBeam    // keeps the start of the best layout
	largeFirst // a beam for the largest pieces, and a greedy pass round them
	methods
)

// shares has the part of the effort that each method gets.
var shares = [methods]float64{greedyPass: 1, wholeBeam: 4, endBeam: 3, largeFirst: 1}

// A worker makes one try after another on one thread, with ever wider beams.
type worker struct {
	job      *job
	rng      *rand.Rand
	greedies [2]*greedy
	beam     beam
	// While the beam is under way, pending is what it goes on from, and method is what it is for.
	pending *result
	method  method

	best, latest    result
	leaders [methods]result // each method's best, with no moves
	tries   [methods]int
	spent   [methods]search.Effort
	total   search.Effort
	grudges []float32
}

// work goes on until the total effort reaches a limit, or a layout is good enough.
func (w *worker) work(run search.Run, limit search.Effort, enough value) {
	for w.total < limit && w.best.value.less(enough) && run.Err() == nil {
		if w.pending == nil {
			w.begin(run)
		} else if !w.beam.isDone() {
			w.beam.layer(run)
		} else {
			w.finish(run)
		}
		w.spend(w.beam.effort)
		w.beam.effort = 0
	}
}

func (w *worker) spend(effort search.Effort) {
	w.spent[w.method] += effort
	w.total += effort
}

// begin starts a try by the method that is furthest behind its share.
func (w *worker) begin(run search.Run) {
	w.method = greedyPass
	for m := range methods {
		if w.tries[greedyPass] >= 2 && float64(w.spent[m])/shares[m] < float64(w.spent[w.method])/shares[w.method] {
			w.method = m
		}
	}
	s := w.nextStyle()
	w.tries[w.method]++
	budget := float64(w.total) / T[9]
	switch w.method {
	case greedyPass:
		w.pass(run, s, nil)
	case wholeBeam:
		w.startBeam(run, s, nil, w.job.left(nil), budget)
	case endBeam:
		from := w.best
		if w.rng.Float64() < U[7] {
			from = w.latest
		}
		s.view = from.style.view
		laid := len(from.moves)
		most := min(float64(laid), math.Sqrt(budget/float64(shapeEffort)))
		lifted := int(min(most, fewestLifted) * math.Pow(max(most/fewestLifted, 1), w.rng.Float64()))
		start := from.moves[: laid-lifted : laid-lifted]
		budget = min(budget, max(budget*U[8]*float64(lifted)/most, 3e4))
		w.startBeam(run, s, start, w.job.left(start), budget)
	case largeFirst:
		w.startBeam(run, s, nil, w.largest(), budget)
	}
}

const fewestLifted = 6

// nextStyle returns the usual style at first, and then by turns a variation of it and of the best.
func (w *worker) nextStyle() style {
	s, tries := style{dials: beamDials, narrowest: true}, w.tries[w.method]
	if w.method == greedyPass {
		s.dials = greedyDials
	}
	s.view = tries % 2
	if v := w.job.views[0]; v.w > v.h {
		s.view = 1 - s.view
	}
	if tries >= 2 {
		if leader := w.leaders[w.method]; w.rng.IntN(2) == 0 && leader.value != (value{}) {
			s = leader.style.varied(w.rng, T[6]/2)
		} else {
			s = s.varied(w.rng, T[6])
			s.view, s.narrowest = w.rng.IntN(2), w.rng.Float64() < T[7]
		}
	}
	s.grudges = w.grudges
	return s
}

// largest counts the pieces of a few of the largest lots, and none of the others.
func (w *worker) largest() []int32 {
	lots := w.job.lots
	order := make([]int32, len(lots))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(lots[b].area, lots[a].area) })
	least := float64(lots[order[0]].area) / math.Pow(64, w.rng.Float64())
	left, pieces := make([]int32, len(lots)), 0
	for _, i := range order {
		pieces += int(lots[i].count)
		if float64(lots[i].area) < least || pieces > 200 {
			break
		}
		left[i] = lots[i].count
	}
	return left
}

func (w *worker) pass(run search.Run, s style, start []move) {
	if w.greedies[s.view] == nil {
		w.greedies[s.view] = newGreedy(w.job, s.view)
	}
	prices := s.prices(w.job, w.job.views[s.view].shapes, w.job.left(start), w.rng)
	moves, effort := w.greedies[s.view].pass(run, s, prices, start)
	w.spend(effort)
	w.record(s, moves)
}

// longestSkyline is the most segments that a beam starts from: every state has a copy of them.
const longestSkyline = 2048

// startBeam sets the beam going after some moves, as wide as a budget of effort and the memory allow.
// A beam that the budget does not pay for at any width is left out, and the budget counts as spent.
func (w *worker) startBeam(run search.Run, s style, start []move, left []int32, budget float64) {
	v := w.job.views[s.view]
	w.spend(search.Effort(len(start)+len(left)) * pieceEffort / 4)
	sky := floor(0, 0, v.w, v.h)
	for _, m := range start {
		if sky = sky.cover(m, func(hole) {}); len(sky) > longestSkyline {
			w.spent[w.method] += search.Effort(budget)
			return
		}
	}
	var lots, pieces, area float64
	for i, count := range left {
		lots += float64(min(count, 1))
		pieces += float64(count)
		area += float64(count) * float64(w.job.lots[i].area)
	}
	free := float64(v.w * v.h)
	for _, m := range start {
		free -= float64(m.w * m.h)
	}
	layers := max(1, pieces*min(1, free/area))
	segments := max(float64(len(sky)), min(layers, float64(v.w)/math.Sqrt(area/pieces)))
	effort := layers * (4*float64(stateEffort) + 3*segments*float64(segmentEffort) + 2*lots*float64(shapeEffort))
	bytes := 4*(200+32*segments+5*lots) + 64*layers
	width := min(budget/effort, float64(run.Memory)/float64(2*run.Threads)/bytes, 1<<28/layers, 1<<16)
	if pieces == 0 || !(width >= 1) {
		w.spent[w.method] += search.Effort(budget)
		w.tries[w.method]--
		return
	}
	w.beam.start(w.job, s, s.prices(w.job, v.shapes, left, w.rng), sky, left, int(width))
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

// record takes in a try. The required pieces that it left over become dearer: squeaky wheel optimisation.
func (w *worker) record(s style, moves []move) {
	r := result{style: s, value: w.job.value(moves)}
	if Trace != nil {
		Trace(w, r)
	}
	if !r.value.less(w.leaders[w.method].value) {
		w.leaders[w.method] = r
	}
	if r.moves = moves; !r.value.less(w.best.value) {
		w.best = r
	}
	if w.method == wholeBeam || !r.value.less(w.latest.value) {
		w.latest = r
	}
	if w.grudges == nil {
		w.grudges = make([]float32, len(w.job.lots))
	}
	for i, left := range w.job.left(moves) {
		w.grudges[i] *= float32(1 - U[0])
		if left > 0 && w.job.lots[i].required {
			w.grudges[i] += float32(U[1])
		}
	}
}

var Trace func(*worker, result)
var U = [10]float64{0.15, 0.6, 7: .5, 8: 1.5}
