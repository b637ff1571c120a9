package match

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/match/beam"
	"github.com/inlay/inlay/internal/match/cluster"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/polygon"
	"github.com/inlay/inlay/internal/match/spiral"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Rough choices. Longer turns prove and choose better, and leave less time for improving.
const (
	// provable is the most cells on which a proof by search has a chance.
	provable = 64
	// scannable is the most cells on which a complete search may beat the spiral to a loose jigsaw's perfect layout.
	scannable = 256
	// firstTurn is how long the proof gets at first, and each improver gets half that. Each round of
	// turns is turnGrowth times as long as the last.
	firstTurn  = 100 * time.Millisecond
	turnGrowth = 3
	// On a large board, each cell adds this much to the search for a perfect layout, and to a trial.
	perfectPerCell, trialPerCell = 5 * time.Microsecond, 200 * time.Microsecond
	// finishPerCell is set aside to diagnose, verify and write the answer in time.
	finishPerCell = 700 * time.Nanosecond
	// greedyPerCell is about what the first layout takes at its quickest.
	greedyPerCell = 2 * time.Microsecond
	// With fewer rivals than sureRivals, clusters seldom go wrong.
	sureRivals = 0.02
	// On up to rowBeamCells the row beam beats the spiral. But from solvableRivals on, the spiral finds a perfect layout.
	rowBeamCells, solvableRivals = 1024, 40
	// With fewer rivals than spiralFrom the true layout can be found, and the spiral never wins. With more
	// than specialistsUpTo, on more than specialistCells, nothing else does.
	spiralFrom, specialistsUpTo, specialistCells = 0.1, 4, 4096
)

// Best returns the best layout that it finds before the run ends, with a proved bound and a diagnosis.
func Best(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	late, release := run.WithOvertime(search.Overtime)
	defer release()
	j, err := jigsaw.NewWithin(late, p)
	if err != nil {
		return nil, err
	}
	// The search has a context of its own, which ends early once the value meets the bound.
	open, settle := context.WithCancel(run.Context)
	defer settle()
	if deadline, limited := run.Deadline(); limited {
		finishing := time.Duration(len(j.Cells)) * finishPerCell
		defer time.AfterFunc(time.Until(deadline)-finishing, settle).Stop()
	}
	// The overtime is only for a first layout.
	late, endOvertime := late.WithCancel()
	defer endOvertime()
	o := optimiser{Jigsaw: j, run: run, late: late, joins: j.Joins(), rivals: spiral.Rivals(j)}
	o.run.Context = open
	soFar := func() *puzzle.Answer { return o.answer(o.record.Best()) }
	o.record = jigsaw.NewRecord(j, firstBound(j), func(value, bound int) {
		run.SetBest(amount(value), amount(bound), soFar)
		if value == bound {
			settle()
		}
		if open.Err() != nil {
			endOvertime()
		}
	})
	defer context.AfterFunc(open, func() {
		if o.hasLayout() {
			endOvertime()
		}
	})()
	if j.TileCount >= len(j.Cells) && refute(run, j) != nil {
		o.record.Prove(run.As(search.Proofs), o.joins-1)
	}
	if err := o.optimise(); err != nil && open.Err() == nil && !errors.Is(err, search.ErrMemory) {
		return nil, err
	}
	return o.diagnosed(run), nil
}

// diagnosed returns the best layout's answer with its diagnosis.
func (o optimiser) diagnosed(run search.Run) *puzzle.Answer {
	layout, value, bound := o.record.Best()
	var answer *puzzle.Answer
	var doubtful []puzzle.Cell
	var thorough bool
	run.Each(2, func(job int) {
		if job == 0 {
			doubtful, thorough = doubts(run, o.Jigsaw, layout, value == bound)
			return
		}
		answer = o.answer(layout, value, bound)
		answer.Diagnosis = diagnose(o.Jigsaw, layout)
	})
	answer.Diagnosis.Doubtful, answer.Diagnosis.Thorough = doubtful, thorough
	return answer
}

func amount(n int) puzzle.Amount { return puzzle.Amount(n) * puzzle.One }

type optimiser struct {
	*jigsaw.Jigsaw
	// late outlasts run while there is no layout.
	run, late search.Run
	record    *jigsaw.Record
	joins     int
	rivals    float64 // see spiral.Rivals
}

func (o optimiser) hasLayout() bool {
	layout, _, _ := o.record.Best()
	return layout != nil
}

func (o optimiser) answer(layout jigsaw.Layout, value, bound int) *puzzle.Answer {
	answer := o.Answer(layout)
	answer.Status, answer.Value, answer.Bound = puzzle.Feasible, new(amount(value)), new(amount(bound))
	if value == bound {
		answer.Status = puzzle.Optimal
	}
	return answer
}

// optimise lets the methods that prove and those that improve take turns, until the run ends.
func (o optimiser) optimise() error {
	if len(o.Cells) > provable {
		return o.optimiseLarge()
	}
	improvers := o.layFirst()
	for turn := firstTurn; o.run.Err() == nil; turn *= turnGrowth {
		if err := within(o.run, turn, o.descend); err != nil {
			return err
		}
		for _, improve := range improvers {
			if err := within(o.run, turn/2, func(run search.Run) error { return improve(run, o.record) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// optimiseLarge looks briefly for a perfect layout, and then leaves the time to one method.
func (o optimiser) optimiseLarge() error {
	if o.rivals < loose {
		turn := o.atMost(firstTurn+time.Duration(len(o.Cells))*perfectPerCell, 2)
		if err := within(o.run, turn, o.descend); err != nil && !errors.Is(err, search.ErrMemory) {
			return err
		}
	}
	if _, value, bound := o.record.Best(); value == bound {
		return nil
	}
	if done, err := o.clustersFirst(); done {
		return err
	}
	all := o.layFirst()
	if o.rivals >= loose && len(o.Cells) <= scannable {
		_ = within(o.run, o.atMost(firstTurn, 8), o.descend) // the spiral needs less memory, if that is what fails
	}
	for len(all) > 0 && o.run.Err() == nil {
		strongest := o.stronger(all)
		if err := all[strongest](o.run, o.record); !errors.Is(err, search.ErrMemory) {
			return err
		}
		all = slices.Delete(all, strongest, strongest+1)
	}
	return o.run.Err()
}

// clustersFirst spares a huge jigsaw with many labels the greedy pass, which clusters far outdo. It gives
// up if they have no layout yet when only the time for that pass is left.
func (o optimiser) clustersFirst() (done bool, err error) {
	square := o.Square()
	if square == nil || o.rivals >= sureRivals || len(o.Cells) <= specialistCells || o.run.Off(search.Clusters) {
		return false, nil
	}
	run, cancel := o.late.WithCancel()
	defer cancel()
	if deadline, limited := run.Deadline(); limited {
		defer time.AfterFunc(time.Until(deadline)-time.Duration(len(o.Cells))*greedyPerCell, func() {
			if !o.hasLayout() {
				cancel()
			}
		}).Stop()
	}
	err = cluster.Improve(run, square, o.record)
	return o.hasLayout() && o.run.Err() != nil, err
}

// atMost cuts a turn down to a part in so many of the time that is left.
func (o optimiser) atMost(turn, parts time.Duration) time.Duration {
	if deadline, limited := o.run.Deadline(); limited {
		return min(turn, time.Until(deadline)/parts)
	}
	return turn
}

// layFirst offers a layout that takes linear time, even if the run has ended. It returns the methods that
// may improve on it.
func (o optimiser) layFirst() []improver {
	run := o.run.Begin(search.Spiral)
	defer run.End()
	index, _ := spiral.New(context.WithoutCancel(run), o.Jigsaw) // which fails only if its context ends
	o.record.Offer(run, index.First(run))
	return o.improvers(index)
}

type improver func(search.Run, *jigsaw.Record) error

// improvers returns the methods that have a chance.
func (o optimiser) improvers(index *spiral.Index) (all []improver) {
	if o.rivals > specialistsUpTo && len(o.Cells) > specialistCells {
		return []improver{index.Improve}
	}
	square := o.Square()
	if square == nil {
		all = append(all, func(run search.Run, record *jigsaw.Record) error { return polygon.Improve(run, o.Jigsaw, record) })
	}
	if square != nil && !o.run.Off(search.Clusters) {
		all = append(all, func(run search.Run, record *jigsaw.Record) error { return cluster.Improve(run, square, record) })
	}
	// The spiral starts quicker and so may win a trial, though on a small board the row beam ends far ahead.
	outdone := square != nil && beam.Suits(square) && len(o.Cells) <= rowBeamCells && o.rivals < solvableRivals
	if square != nil && !o.run.Off(search.RowBeam) && beam.Suits(square) {
		all = append(all, func(run search.Run, record *jigsaw.Record) error { return beam.Improve(run, square, record) })
	}
	if o.rivals >= spiralFrom && len(o.Cells) > provable && !outdone || len(all) == 0 {
		all = append(all, index.Improve)
	}
	return all
}

// stronger returns which method does best in a short trial. With few labels a false tile often
// fits two neighbours, so clusters grow wrongly and a beam wins, but no formula tells just where.
func (o optimiser) stronger(all []improver) (strongest int) {
	if len(all) == 1 {
		return 0
	}
	most, turn := math.MinInt, o.atMost(firstTurn+time.Duration(len(o.Cells))*trialPerCell, time.Duration(2*len(all)))
	trial := o.run.Begin(search.Trial)
	defer trial.End()
	for i, improve := range all {
		_, _, bound := o.record.Best()
		open, settle := trial.WithCancel()
		own := jigsaw.NewRecord(o.Jigsaw, bound, func(value, bound int) {
			if value == bound {
				settle()
			}
		})
		// A method that fails here loses the trial, or fails again where that is reported.
		_ = within(open, turn, func(run search.Run) error { return improve(run, own) })
		settle()
		layout, value, _ := own.Best()
		if layout != nil {
			o.record.Offer(trial, layout)
		}
		if value > most {
			strongest, most = i, value
		}
	}
	return strongest
}

// within gives a method a turn. It is no error if the turn ends first.
func within(run search.Run, turn time.Duration, method func(search.Run) error) error {
	run, cancel := run.WithTimeout(turn)
	defer cancel()
	if err := method(run); run.Err() == nil {
		return err
	}
	return nil
}

func (o optimiser) findPerfect(run search.Run) (jigsaw.Layout, error) {
	e, err := newEngine(run, o.Jigsaw)
	if err != nil {
		return nil, err
	}
	return e.find(run.Aside(), search.Whole)
}

// descend looks for a layout that reaches the bound, and lowers the bound each time there is none.
func (o optimiser) descend(run search.Run) (err error) {
	for run.Err() == nil {
		var layout jigsaw.Layout
		by := run
		_, _, bound := o.record.Best()
		switch {
		case bound == o.joins && o.TileCount >= len(o.Cells):
			layout, err = o.findPerfect(run)
		case len(o.Cells) <= provable && !run.Off(search.BranchAndBound):
			by = run.Begin(search.BranchAndBound)
			err = eachReaching(by, o.Jigsaw, bound, func(found jigsaw.Layout) bool {
				layout = append(layout, found...)
				return false
			})
			by.End()
		default:
			return nil
		}
		switch {
		case err != nil:
			return err
		case layout != nil:
			o.record.Offer(by, layout)
		default:
			o.record.Prove(by, bound-1)
		}
	}
	return nil
}
