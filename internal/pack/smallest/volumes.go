package smallest

import (
	"cmp"
	"container/heap"
	"math"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// volumes is the hunt with no gaps. It takes the volumes that the pieces add up to in rising order, and
// the boards of each. The nth open board has a share of the effort in proportion to 1/n².
type volumes struct {
	*set
	best *standing
	open []*trial
	// waiting are boards of the latest volume that have had no turn. Later volumes come from totals.
	waiting []ortho.Vec
	totals  totals
	// beyond is the least volume that is too large to search, once it is reached.
	beyond *big.Int
}

func newVolumes(s *set, best *standing) *volumes {
	v := &volumes{set: s, best: best}
	for _, piece := range s.puzzle.Pieces {
		if more := piece.Count.Max - piece.Count.Min; more > 0 {
			v.totals.extras = append(v.totals.extras, extra{s.volumeOf(piece), min(more, ortho.MostCopies)})
		}
	}
	v.totals.start(s.volume)
	return v
}

func (v *volumes) bound() *big.Int {
	switch {
	case len(v.open) > 0:
		return v.open[0].board.ExactVolume()
	case len(v.waiting) > 0:
		return v.waiting[0].ExactVolume()
	}
	return least(v.beyond, v.totals.peek())
}

func (v *volumes) next(run search.Run, most int) (trials []*trial) {
	for len(v.waiting) == 0 && v.best.volume == nil && v.beyond == nil && v.totals.peek() != nil && run.Err() == nil {
		volume := v.totals.peek()
		if v.tooLarge(volume) {
			v.beyond = volume
		} else if boards := v.boardsOf(run, volume); run.Err() == nil { // else some may be missing
			v.waiting = boards
			v.totals.pass(volume)
		}
	}
	first := v.firstTurn()
	for _, i := range due(len(v.open)+min(len(v.waiting), most), most, func(i int) float64 {
		spent := first
		if i < len(v.open) && v.open[i].outcome == ortho.GivenUp {
			return math.Inf(1)
		} else if i < len(v.open) {
			spent += v.open[i].spent
		}
		return float64(spent) * float64(i+1) * float64(i+1)
	}) {
		if i >= len(v.open) {
			v.open, v.waiting = append(v.open, &trial{set: v.set, board: v.waiting[0], keeps: i < mostKept}), v.waiting[1:]
		}
		trials = append(trials, v.open[i])
	}
	return trials
}

func (v *volumes) learn() {
	beaten := func(board ortho.Vec) bool { return v.best.volume != nil && board.ExactVolume().Cmp(v.best.volume) >= 0 }
	v.open = slices.DeleteFunc(v.open, func(t *trial) bool { return t.outcome == ortho.None || beaten(t.board) })
	if v.best.volume != nil {
		v.waiting = nil
	}
}

// tooLarge reports whether a volume is past what one layout or the cell engines may have.
func (v *volumes) tooLarge(volume *big.Int) bool {
	cells, _ := volume.Float64()
	if v.task == nil {
		return gate.BoardSize(cells, puzzle.Fit) != nil
	}
	largest := slices.MaxFunc(v.task.Kinds, func(a, b ortho.Kind) int { return cmp.Compare(a.Sizes[0].Volume(), b.Sizes[0].Volume()) })
	return cells > ortho.MostCopies*largest.Sizes[0].Volume()
}

// boardsOf returns the boards of a volume whose sides are worth a try, the squarest first.
func (v *volumes) boardsOf(run search.Run, volume *big.Int) (boards []ortho.Vec) {
	if volume.Sign() == 0 {
		return nil
	}
	// In the pieces' unit, a volume has far fewer divisors.
	inUnits := new(big.Int).Quo(volume, v.unit.ExactVolume())
	all := divisors(run, inUnits, puzzle.MaxSide)
	sides := func(axis int) (sides []int64) {
		for _, d := range all {
			if side := d * v.unit[axis]; v.allows(axis, side) {
				sides = append(sides, side)
			}
		}
		return sides
	}
	heights := sides(1)
	for _, depth := range sides(2) {
		area := new(big.Int).Quo(volume, big.NewInt(depth))
		for i := 0; area.IsInt64() && i < len(heights) && run.Err() == nil; i++ {
			board := ortho.Vec{area.Int64() / heights[i], heights[i], depth}
			falling := board[0] >= board[1] && board[1] >= board[2]
			if board.Area() == area.Int64() && v.allows(0, board[0]) && (falling || !v.turns) {
				boards = append(boards, board)
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b ortho.Vec) int { return cmp.Compare(a[0]+a[1]+a[2], b[0]+b[1]+b[2]) })
	return boards
}

func (s *set) allows(axis int, side int64) bool {
	return s.lo[axis] <= side && side <= s.hi[axis] && s.up(axis, side) == side
}

// An extra is copies of a piece that may be laid, beyond those that must.
type extra struct {
	volume *big.Int
	copies int
}

// A total is a choice of extras, taken in their order: it ends with so many copies of the last.
type total struct {
	volume       *big.Int
	last, copies int
}

// totals yields the volumes of all choices in rising order. Each choice leads to two larger ones: with
// one more copy, and with its last copy changed for the next extra.
type totals struct {
	extras []extra // the smallest first
	queue  []total
}

func (t *totals) start(least *big.Int) {
	slices.SortFunc(t.extras, func(a, b extra) int { return a.volume.Cmp(b.volume) })
	// Extras of one volume are one, or the choices among them would all be listed.
	merged := t.extras[:0]
	for _, e := range t.extras {
		if n := len(merged); n > 0 && merged[n-1].volume.Cmp(e.volume) == 0 {
			merged[n-1].copies += e.copies
		} else {
			merged = append(merged, e)
		}
	}
	t.extras, t.queue = merged, []total{{least, -1, 0}}
}

func (t *totals) peek() *big.Int {
	if len(t.queue) == 0 {
		return nil
	}
	return t.queue[0].volume
}

// pass goes on to the volumes above the least.
func (t *totals) pass(volume *big.Int) {
	for last := -2; len(t.queue) > 0 && t.peek().Cmp(volume) == 0; {
		at := heap.Pop(t).(total)
		if at.last == last { // the one before it had no more copies, so it leads to all that this does
			continue
		}
		last = at.last
		next, copies := at.last+1, 1
		if at.last >= 0 && next < len(t.extras) {
			changed := new(big.Int).Sub(at.volume, t.extras[at.last].volume)
			heap.Push(t, total{changed.Add(changed, t.extras[next].volume), next, 1})
		}
		if at.last >= 0 && at.copies < t.extras[at.last].copies {
			next, copies = at.last, at.copies+1
		}
		if next < len(t.extras) {
			heap.Push(t, total{new(big.Int).Add(at.volume, t.extras[next].volume), next, copies})
		}
	}
}

func (t *totals) Len() int      { return len(t.queue) }
func (t *totals) Swap(i, j int) { t.queue[i], t.queue[j] = t.queue[j], t.queue[i] }
func (t *totals) Push(x any)    { t.queue = append(t.queue, x.(total)) }

func (t *totals) Less(i, j int) bool {
	a, b := t.queue[i], t.queue[j]
	return cmp.Or(a.volume.Cmp(b.volume), cmp.Compare(a.last, b.last), cmp.Compare(a.copies, b.copies)) < 0
}

func (t *totals) Pop() any {
	last := t.queue[len(t.queue)-1]
	t.queue = t.queue[:len(t.queue)-1]
	return last
}
