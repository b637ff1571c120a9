package smallest

import (
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A layout is a solution, and the least board round it.
type layout struct {
	board  ortho.Vec
	answer func() *puzzle.Answer
}

// A trial asks whether one board has a solution.
type trial struct {
	set   *set
	board ortho.Vec
	// target is for the middle of a span: the bound that it has if this board has no solution.
	target *big.Int
	// search is kept between turns only while memory allows. Otherwise each turn starts afresh, and is
	// as long as all before it together.
	search ortho.Search
	kinds  []int // the task's, of each of that search's
	keeps  bool
	// spent is the effort of all turns, and turn that of the latest.
	spent, turn search.Effort
	outcome     ortho.Outcome
	layout      *layout
}

// These are rough choices.
const (
	// A first turn is long enough for a greedy pass, and for the cell engines to list their placements.
	boardEffort, pieceEffort, cellEffort = 50_000, 5_000, 2_000_000
	// longestTurn is for a search that can go on later.
	longestTurn search.Effort = 30_000_000
	// So many searches are kept, and share the memory.
	mostKept = 96
	// keptShare is the part of the memory that each may plan by. Few take as much as they may.
	keptShare = 32
)

// firstTurn returns the effort that a trial starts with.
func (s *set) firstTurn() search.Effort {
	if s.task == nil {
		return cellEffort + pieceEffort*search.Effort(s.pieces)
	}
	return boardEffort + pieceEffort*search.Effort(s.pieces)
}

func (t *trial) advance(run search.Run) {
	t.turn = max(t.spent, t.set.firstTurn())
	if t.set.task == nil {
		t.byCells(run)
	} else {
		t.byCoordinates(run)
	}
	t.spent += t.turn
}

func (t *trial) byCoordinates(run search.Run) {
	if t.search != nil {
		t.turn = min(t.turn/2, max(longestTurn, t.set.firstTurn()))
	} else if p, fits := t.problem(); fits {
		t.search = fit.New(p, run.Seed)
	} else {
		t.outcome = ortho.None
		return
	}
	if t.keeps {
		run.Memory /= max(keptShare/int64(run.Threads), 1)
	}
	var found ortho.Layout
	found, t.outcome = t.search.Advance(run, t.turn)
	if t.outcome == ortho.Found {
		for i := range found {
			found[i].Kind = t.kinds[found[i].Kind]
		}
		t.layout = t.set.round(found)
	}
	if t.outcome == ortho.GivenUp && t.keeps { // for want of memory, perhaps
		t.outcome, t.keeps = ortho.Unknown, false
	}
	if t.outcome != ortho.Unknown || !t.keeps {
		t.search = nil
	}
}

// problem states the trial for the engines, and reports whether each kind has room by itself.
func (t *trial) problem() (_ ortho.Problem, fits bool) {
	p := ortho.Problem{Board: t.set.spaced(t.board), Gaps: t.set.puzzle.Gaps}
	tooLarge := func(size ortho.Vec) bool { return !p.Board.Holds(size) }
	t.kinds = t.kinds[:0]
	for k, kind := range t.set.task.Kinds {
		kind.Max = min(kind.Max, p.Board.RoomFor(kind.Sizes[0]))
		if slices.ContainsFunc(kind.Sizes, tooLarge) {
			kind.Sizes = slices.DeleteFunc(slices.Clone(kind.Sizes), tooLarge)
		}
		if len(kind.Sizes) > 0 && kind.Max >= max(kind.Min, 1) {
			p.Kinds, t.kinds = append(p.Kinds, kind), append(t.kinds, k)
		} else if kind.Min > 0 {
			return p, false
		}
	}
	return p, true
}

// round returns a layout of the task with the least board round it.
func (s *set) round(found ortho.Layout) *layout {
	l := &layout{answer: func() *puzzle.Answer { return s.task.Answer(found) }}
	for _, placed := range found {
		for axis := range 3 {
			l.board[axis] = max(l.board[axis], placed.At[axis]+placed.Size[axis]-s.spacing[axis])
		}
	}
	return l
}

// byCells asks the cell engines. They cannot stop and go on, and their turns go by the clock.
func (t *trial) byCells(run search.Run) {
	p, err := gate.Pass(model.OnBoard(t.set.puzzle, t.set.size(t.board)))
	if err != nil {
		t.outcome = ortho.GivenUp
		return
	}
	turn, cancel := run.Aside().WithTimeout(time.Duration(t.turn))
	defer cancel()
	var answer *puzzle.Answer
	if p.Gaps {
		answer, err = optimise.Fit(turn, p.Puzzle, false)
	} else {
		answer, err = pack.Finish(turn, p.Puzzle)
	}
	nodes, _, _ := turn.Read()
	run.AddNodes(nodes)
	switch {
	case err != nil && turn.Err() == nil:
		t.outcome = ortho.GivenUp
	case err != nil:
	case answer.Status == puzzle.Impossible:
		t.outcome = ortho.None
	default:
		t.outcome, t.layout = ortho.Found, &layout{answer: func() *puzzle.Answer { return &puzzle.Answer{Placements: answer.Placements} }}
		for _, placement := range answer.Placements {
			for c := range placement.Covered() {
				for axis, at := range [3]int{c.X, c.Y, c.Z} {
					t.layout.board[axis] = max(t.layout.board[axis], int64(at+1))
				}
			}
		}
	}
}

// due returns the indices of so many candidates at most, out of all, whose claims are least. An
// infinite claim is none.
func due(all, most int, claim func(int) float64) []int {
	var chosen []int
	var claims []float64
	for i := range all {
		c := claim(i)
		if math.IsInf(c, 1) || len(chosen) == most && c >= claims[most-1] {
			continue
		}
		at, _ := slices.BinarySearch(claims, math.Nextafter(c, math.Inf(1)))
		chosen, claims = slices.Insert(chosen, at, i), slices.Insert(claims, at, c)
		chosen, claims = chosen[:min(len(chosen), most)], claims[:min(len(claims), most)]
	}
	return chosen
}
