// Package valley tiles a rectangle with rectangles, leaving no gap. The pieces laid so far make a
// skyline, and some piece must lie in the left corner of its narrowest valley:
//
//	###        ####
//	###?    #######
//	###############
//
// So it tries each there, depth first. It turns back when a row or column of what is empty is no sum
// of the sides that are left, when too few pieces are narrow enough for the valley, and at a state
// that has failed before. One search goes through the whole tree, while short ones in random orders
// and beams look for a lucky start.
package valley

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// A round is the effort between looks at the run and at idle threads. It doubles from first to last.
	firstRound, lastRound search.Effort = 50_000, 4_000_000
	// restartNodes is how many nodes the shortest restart has, beyond one way down.
	restartNodes = 300
	// A beam starts at firstWidth, and grows by that and a quarter.
	firstWidth, lastWidth = 4, 1 << 16
	// The tables of sums grow as the search does, and take about one part in sumShare of its effort.
	firstSums, lastSums = 1 << 8, 1 << 20
	sumShare            = 4
	sumEffort           = 5
	sumBytes            = 512 // for each sum: up to four tables, and the lists that one is made from
)

// New returns the search, or nil for a problem that it does not take.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if !Takes(p) {
		return nil
	}
	return &tiler{problem: p, seed: seed}
}

// Within is New for a layout whose worth is at most so much. No worth may be negative.
func Within(p ortho.Problem, most int64, seed uint64) ortho.Search {
	if !Takes(p) {
		return nil
	}
	return &tiler{problem: p, seed: seed, priced: true, most: most}
}

// Takes reports whether a problem is one of rectangles with no gaps, each of which lies in one way or two.
func Takes(p ortho.Problem) bool {
	return p.Flat() && !p.Gaps && !slices.ContainsFunc(p.Kinds, func(k ortho.Kind) bool { return len(k.Sizes) > 2 })
}

type tiler struct {
	problem ortho.Problem
	seed    uint64
	priced  bool
	most    int64

	// boards has the problem lying the better way, for the exhaustive search, and the other way.
	boards  [2]*board
	workers []*worker
	// corners has the first moves that are not yet refuted. All threads work on the first of them.
	corners []move
	round   search.Effort
	spent   search.Effort
	// sums is the size of the next tables of sums, which are made once sumsDue has been spent.
	sums    int
	sumsDue search.Effort
}

// A worker is one thread's share of the exhaustive search, its restarts and its beam.
type worker struct {
	steady, lucky walk
	dead          [2]deadStates // by board
	rng           *rand.Rand
	restarts      int
	restartAt     search.Effort
	beam          beam

	layout  ortho.Layout
	refuted bool
}

func (t *tiler) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	if t.workers == nil && !t.begin(run) {
		return nil, ortho.None
	}
	for start := t.spent; t.spent-start < effort && run.Err() == nil; {
		t.growSums(run)
		if t.round == lastRound {
			for len(t.workers) < run.Threads {
				t.hire(run)
			}
		}
		if !t.deal(run) {
			return nil, ortho.None
		}
		round := min(t.round, effort-(t.spent-start))
		run.Each(len(t.workers), func(i int) { t.workers[i].work(run, t, round) })
		t.spent += round
		t.round = min(2*t.round, lastRound)
		var bytes int64
		for _, w := range t.workers {
			if w.layout != nil {
				return w.layout, ortho.Found
			}
			if w.refuted {
				return nil, ortho.None
			}
			if max(len(w.steady.frames), len(w.lucky.frames)) > ortho.MostCopies {
				return nil, ortho.GivenUp
			}
			bytes += w.steady.bytes() + w.lucky.bytes()
		}
		if bytes > run.Memory/4 {
			return nil, ortho.GivenUp
		}
	}
	return nil, ortho.Unknown
}

// begin sets up the search, and reports whether there may be a layout.
func (t *tiler) begin(run search.Run) bool {
	wide := isWide(t.problem)
	t.boards = [2]*board{newBoard(t.problem, wide, t.priced, t.most), newBoard(t.problem, !wide, t.priced, t.most)}
	if !t.boards[0].addsUp() {
		return false
	}
	t.round, t.sums = firstRound, firstSums
	t.growSums(run)
	t.hire(run)
	first := &t.workers[0].steady
	first.start()
	t.corners = slices.Clone(first.moves)
	if len(t.corners) > 0 {
		first.descend(nil, nil, 1, t.corners[0])
	}
	return len(t.corners) > 0
}

func (t *tiler) hire(run search.Run) {
	w := &worker{rng: rand.New(rand.NewPCG(t.seed, uint64(len(t.workers))))}
	w.steady = walk{board: t.boards[0], taste: steadyTaste(t.boards[0]), dead: w.table(run, 0)}
	t.workers = append(t.workers, w)
}

// table returns a board's dead states, or nil if they are switched off.
func (w *worker) table(run search.Run, side int) *deadStates {
	if run.Off(search.DeadSkylines) {
		return nil
	}
	const share = 8 // of the memory, for each board's tables
	w.dead[side].room = int(min(run.Memory/share/int64(max(run.Threads, 1)), maxRoom))
	return &w.dead[side]
}

func (t *tiler) growSums(run search.Run) {
	if t.spent < t.sumsDue {
		return
	}
	b, steps, whole := t.boards[0], 0, true
	for axis := range b.sums {
		if b.sums[axis].horizon <= b.size[axis] {
			steps += b.tabulate(axis, t.sums)
		}
		whole = whole && b.sums[axis].horizon > b.size[axis]
		t.boards[1].sums[1-axis] = b.sums[axis]
	}
	const growth = 4
	t.sums *= growth
	t.sumsDue = t.spent + search.Effort(steps)*growth*sumEffort*sumShare
	if whole || t.sums > lastSums || int64(t.sums)*sumBytes > run.Memory/2 {
		t.sumsDue = search.Unlimited
	}
}

// deal gives each idle worker a part of the exhaustive search, and reports whether any is left.
func (t *tiler) deal(run search.Run) bool {
	busy := func(w *worker) bool { return len(w.steady.frames) > 0 }
	if b := t.boards[0]; !slices.ContainsFunc(t.workers, busy) {
		if !run.Off(search.Symmetry) {
			b.bar(t.corners[0])
			t.boards[1].bar(t.corners[0])
		}
		t.corners = slices.DeleteFunc(t.corners[1:], func(m move) bool { return b.kinds[m.kind].barred[m.way] })
		if len(t.corners) == 0 {
			return false
		}
		t.workers[0].steady.descend(nil, nil, 1, t.corners[0])
	}
	for _, idle := range t.workers {
		for _, w := range t.workers {
			if busy(idle) || w.steady.give(&idle.steady) {
				break
			}
		}
	}
	return true
}

// work does one round: half for the exhaustive search, and the rest for restarts and beams.
func (w *worker) work(run search.Run, t *tiler, effort search.Effort) {
	if w.steady.advance(w.steady.spent+(effort+1)/2) == ortho.Found {
		w.layout = w.steady.layout()
	}
	if w.layout == nil && !run.Off(search.Restarts) {
		w.tryRestarts(run, t, w.lucky.spent+effort/4)
	}
	if w.layout == nil && !w.refuted && !run.Off(search.ValleyBeam) {
		w.tryBeams(run, t, w.beam.spent+effort/4)
	}
}

func (w *worker) tryRestarts(run search.Run, t *tiler, until search.Effort) {
	for w.lucky.spent < until && w.layout == nil && !w.refuted {
		if w.lucky.spent >= w.restartAt {
			w.restart(run, t)
		}
		outcome := w.lucky.advance(min(until, w.restartAt))
		w.refuted = outcome == ortho.None
		if outcome == ortho.Found {
			w.layout = w.lucky.layout()
		}
	}
}

// tryBeams widens the beam from pass to pass, as far as the memory allows.
func (w *worker) tryBeams(run search.Run, t *tiler, until search.Effort) {
	for w.beam.spent < until && w.layout == nil {
		if w.beam.ended() {
			b := t.boards[w.side()]
			widest := run.Memory / 8 / int64(max(run.Threads, 1)) / b.bytesPerBeam()
			w.beam.begin(b, int(max(min(int64(firstWidth+w.beam.width*5/4), widest, lastWidth), 1)), w.rng)
		}
		w.layout = w.beam.advance(until)
	}
}

// side returns the board for a restart or a beam: now and then the one that seems worse.
func (w *worker) side() int {
	const turns = 4 // of which that one has the last
	return w.rng.IntN(turns) / (turns - 1)
}

func (w *worker) restart(run search.Run, t *tiler) {
	side := w.side()
	b := t.boards[side]
	w.lucky.board, w.lucky.dead, w.lucky.taste = b, w.table(run, side), randomTaste(b, w.rng)
	w.lucky.start()
	w.restarts++
	node := nodeEffort + kindEffort*len(b.kinds)
	w.restartAt = w.lucky.spent + search.Effort((restartNodes+4*int(min(b.pieces, ortho.MostCopies)))*node*integer.Luby(w.restarts))
}
