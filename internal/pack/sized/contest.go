package sized

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/least"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// firstLook is enough for the coordinates' first layout and bound, which often meet.
	firstLook search.Effort = 200_000
	// Their complete searches can settle a layout of up to fewPieces. With more, the cell engines
	// start after briefStart at the latest, and the coordinates' share is manyShare times less.
	fewPieces, manyShare                = 30, 32
	briefStart, longStart search.Effort = 1_000_000, 3_000_000_000
	// With few pieces, neither side has more than mostShare times the other's effort.
	mostShare = 16
	// reportEvery is how often the standing is brought up to date.
	reportEvery = 50 * time.Millisecond
	// explaining is how long the cell engines have to find their plainer reason for "impossible".
	explaining = 200 * time.Millisecond
)

// A contest is the search for the fewest or cheapest, by coordinates and beside them by cells. Its
// answer has the better layout and the better bound.
type contest struct {
	coordinates *least.Optimiser
	unit        puzzle.Amount // of their worths
	answer      func(ortho.Layout) *puzzle.Answer
	impossible  func(search.Run) *puzzle.Answer

	// byCells is nil where there are too many. restore takes its layouts to the puzzle's own size,
	// and is nil if they have it.
	byCells func(search.Run) (*puzzle.Answer, error)
	restore func(*puzzle.Answer) *puzzle.Answer
	cells   cellForm // for the shares

	mu        sync.Mutex
	cellMeter *search.Meter
	told      [2]puzzle.Amount
}

func (c *contest) solve(run search.Run) (*puzzle.Answer, error) {
	c.cellMeter, c.told = new(search.Meter), [2]puzzle.Amount{-1}
	grace, release := run.WithOvertime(search.Overtime)
	more := c.coordinates.Improve(grace, firstLook)
	release()
	c.report(run)
	defer search.Every(reportEvery, func() { c.report(run) })()

	if c.byCells != nil {
		start := min(c.cells.headStart(), longStart)
		for spent := firstLook; more && run.Err() == nil && spent < start && (spent < briefStart || c.hasFewPieces()); spent *= 2 {
			more = c.coordinates.Improve(run, spent)
		}
		if why, err := c.tryCells(run); why != nil || err != nil {
			return why, err
		}
	}
	if !c.proved() {
		c.coordinates.Improve(run, search.Unlimited)
	}
	if best := c.report(run); best != nil {
		return best.Answer(), nil
	}
	switch _, _, outcome := c.coordinates.Best(); {
	case outcome == ortho.None:
		return c.impossible(run), nil
	case run.Err() != nil:
		return nil, run.Err()
	case c.coordinates.TooMany:
		return nil, errTooMany
	}
	return nil, search.ErrMemory // only for want of it does a complete search give up
}

var errTooMany = words.Errorf("every layout that was found is past the limit of %d pieces", ortho.MostCopies)

func (c *contest) hasFewPieces() bool {
	layout, _, _ := c.coordinates.Best()
	return len(layout) <= fewPieces
}

// tryCells runs the cell engines until the matter is settled. It returns their reason, if there is no layout.
func (c *contest) tryCells(run search.Run) (why *puzzle.Answer, err error) {
	none := func() bool {
		_, _, outcome := c.coordinates.Best()
		return outcome == ortho.None
	}
	if c.proved() || none() && c.restore != nil {
		return nil, nil
	}
	run, cancel := run.WithCancel()
	defer cancel()
	var late *time.Timer
	turn := func(spent search.Effort) {
		share := min(c.cells.share(spent)/manyShare, spent/2)
		if c.hasFewPieces() {
			share = min(max(c.cells.share(spent), spent/mostShare), spent*mostShare)
		}
		c.coordinates.Improve(run, share)
		switch {
		case c.proved():
			cancel()
		case none() && late == nil:
			late = time.AfterFunc(explaining, cancel)
		}
	}
	turn(0)
	aside := run.Beside(turn)
	aside.Meter = c.cellMeter
	answer, err := c.byCells(aside)
	switch {
	case err != nil && (run.Err() != nil || errors.Is(err, search.ErrMemory)):
		return nil, nil
	case err != nil:
		return nil, err
	case answer.Status == puzzle.Impossible && c.restore != nil:
		return c.impossible(run), nil
	case answer.Status == puzzle.Impossible:
		return answer, nil
	}
	c.cellMeter.SetBest(*answer.Value, *answer.Bound, func() *puzzle.Answer { return answer })
	return nil, nil
}

func (c *contest) proved() bool {
	best := c.standing()
	return best != nil && best.Value == best.Bound
}

// standing returns the better of both sides, or nil before the first layout.
func (c *contest) standing() *search.Best {
	layout, bound, outcome := c.coordinates.Best()
	best := c.cellMeter.Best()
	if outcome != ortho.Found && best == nil {
		return nil
	}
	standing := &search.Best{Bound: puzzle.Amount(bound) * c.unit}
	build := func() *puzzle.Answer { return c.answer(layout) }
	standing.Value = puzzle.Amount(c.coordinates.WorthOf(layout)) * c.unit
	if best != nil {
		standing.Bound = max(standing.Bound, best.Bound)
	}
	if best != nil && (outcome != ortho.Found || best.Value <= standing.Value) {
		standing.Value, build = best.Value, best.Answer
		if c.restore != nil {
			build = func() *puzzle.Answer { return c.restore(best.Answer()) }
		}
	}
	standing.Answer = func() *puzzle.Answer {
		answer := *build()
		answer.Status, answer.Value, answer.Bound = puzzle.Feasible, cmp.Or(answer.Value, new(standing.Value)), new(standing.Bound)
		if *answer.Value == *answer.Bound {
			answer.Status = puzzle.Optimal
		}
		return &answer
	}
	return standing
}

// report tells the run's meter of any change in the standing, and returns that.
func (c *contest) report(run search.Run) *search.Best {
	c.mu.Lock()
	defer c.mu.Unlock()
	best := c.standing()
	if best != nil && c.told != [2]puzzle.Amount{best.Value, best.Bound} {
		c.told = [2]puzzle.Amount{best.Value, best.Bound}
		run.SetBest(best.Value, best.Bound, best.Answer)
	}
	return best
}
