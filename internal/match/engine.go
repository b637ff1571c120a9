package match

import (
	"math/big"

	"github.com/inlay/inlay/internal/match/grow"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/scan"
	"github.com/inlay/inlay/internal/search"
)

const (
	// quickScan is a number of nodes that scan searches before another method could gain much.
	quickScan = 1 << 26
	// hopelessScan is a number of nodes that scan would take hours to search.
	hopelessScan = 1e13
	// maxForecast is the most cells to forecast a scan for. A larger board that can be exhausted suits grow.
	maxForecast = 144
	// Grow's try at a jigsaw that scan could take lasts this many nodes a cell, and up to maxTry more.
	tryPerCell = 16
	maxTry     = 1 << 16
)

// An engine searches a jigsaw with the method that suits it. The choice depends on counted work alone,
// so that it repeats from run to run.
type engine struct {
	jigsaw *jigsaw.Jigsaw
	grow   *grow.Index
	scan   *scan.Index // nil if the jigsaw is too large
}

func newEngine(run search.Run, j *jigsaw.Jigsaw) (*engine, error) {
	index, err := grow.New(run, j)
	if err != nil {
		return nil, err
	}
	e := &engine{jigsaw: j, grow: index}
	if !run.Off(search.Scan) {
		e.scan = scan.New(j)
	}
	return e, nil
}

// find returns a perfect layout, or nil if there is none.
func (e *engine) find(run search.Run, sub search.Subproblem) (found jigsaw.Layout, err error) {
	if e.scan == nil {
		found, _, err = e.growFor(run, sub, search.Unlimited)
		return found, err
	}
	found, decided, err := e.growFor(run, sub, e.try(0))
	if decided || err != nil {
		return found, err
	}
	// Scan is far quicker, but only grow's restarts get out of a huge subtree that has no layout. So
	// they take turns, each twice as long as the last, and scan has the last word on a tree that it can finish.
	size := e.scan.Estimate(sub)
	for turn := quickScan * scan.NodeEffort; size > float64(turn/scan.NodeEffort); turn *= 2 {
		if found, decided, err = e.scanFor(run, sub, turn); decided || err != nil {
			return found, err
		}
		if found, decided, err = e.growFor(run, sub, turn/4); decided || err != nil {
			return found, err
		}
		if size < hopelessScan {
			break
		}
	}
	found, _, err = e.scanFor(run, sub, search.Unlimited)
	return found, err
}

// growFor looks for a layout with about so much effort.
func (e *engine) growFor(run search.Run, sub search.Subproblem, effort search.Effort) (found jigsaw.Layout, decided bool, err error) {
	run = run.Begin(search.Grow)
	defer run.End()
	found, decided, err = e.grow.Find(run, sub, effort)
	if decided {
		run.Answered()
	}
	return found, decided, err
}

// scanFor looks for a layout with about so much effort.
func (e *engine) scanFor(run search.Run, sub search.Subproblem, effort search.Effort) (found jigsaw.Layout, decided bool, err error) {
	run = run.Begin(search.Scan)
	defer run.End()
	budget := search.NewBudget(effort)
	newCursor := func(visit search.Visit) search.Cursor { return budget.Limit(e.scan.Cursor(visit), scan.NodeEffort) }
	err = search.List(run, []search.Subproblem{sub}, newCursor, func(faces []int32, _ int) bool {
		found = layoutOf(faces)
		return false
	})
	decided = found != nil || budget.Left() > 0
	if decided && err == nil {
		run.Answered()
	}
	return found, decided, err
}

// merged counts by merging equal states, or returns nil if a search is quick or few states are equal.
func (e *engine) merged(run search.Run, subs []search.Subproblem) (*big.Int, error) {
	if len(subs) == 0 || run.Off(search.StateMerging) || e.scan.Estimate(subs[0]) <= quickScan {
		return nil, nil
	}
	run = run.Begin(search.StateMerging)
	defer run.End()
	total := new(big.Int)
	for _, sub := range subs {
		count, err := e.scan.Merge(run, sub)
		if count == nil {
			return nil, err
		}
		total.Add(total, count.Mul(count, new(big.Int).SetUint64(sub.Weight)))
	}
	run.Answered()
	return total, nil
}

// prefersScan chooses the method for an exhaustive search: scan, unless it would take long and grow
// finishes a short try.
func (e *engine) prefersScan(run search.Run, subs []search.Subproblem) bool {
	if e.scan == nil {
		return false
	}
	size := 0.0
	for _, sub := range subs {
		size += e.scan.Estimate(sub)
	}
	return size <= quickScan || !e.growFinishes(run, subs, e.try(size))
}

// forecast returns a rough size for the scan of some subproblems, or 0 if there is no telling.
func (e *engine) forecast(subs []search.Subproblem) (size float64) {
	if e.scan == nil || len(e.jigsaw.Cells) > maxForecast {
		return 0
	}
	for _, sub := range subs {
		size += e.scan.Forecast(sub)
	}
	return size
}

// try returns the effort to give grow before a scan of some size: a hundredth of the time, and
// no more than a moment unless the scan is hopeless.
func (e *engine) try(size float64) search.Effort {
	most := float64(maxTry)
	if size > hopelessScan {
		most *= 16
	}
	nodes := tryPerCell*len(e.jigsaw.Cells) + int(min(size/float64(grow.NodeEffort/scan.NodeEffort)/100, most))
	return search.Effort(nodes) * grow.NodeEffort
}

func (e *engine) growFinishes(run search.Run, subs []search.Subproblem, effort search.Effort) bool {
	run = run.Aside().Begin(search.Grow)
	defer run.End()
	run.Threads = 1
	budget := search.NewBudget(effort)
	_, err := search.Share(run, subs, func() search.Cursor { return budget.Limit(e.grow.Cursor(nil), grow.NodeEffort) })
	return err == nil && budget.Left() > 0
}

func layoutOf(faces []int32) jigsaw.Layout {
	layout := make(jigsaw.Layout, len(faces))
	for cell, face := range faces {
		layout[cell] = jigsaw.Face(face)
	}
	return layout
}
