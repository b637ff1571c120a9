package match

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/inlay/inlay/internal/match/beam"
	"github.com/inlay/inlay/internal/match/cluster"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/polygon"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Rough choices. Longer turns prove and choose better, and leave less time for improving.
const (
	// provable is the most cells on which a proof by search has a chance.
	provable = 64
	// firstTurn is how long the proof gets at first, and each improver gets half that. Each round of
	// turns is turnGrowth times as long as the last.
	firstTurn  = 100 * time.Millisecond
	turnGrowth = 3
	// On a large board, each cell adds this much to the search for a perfect layout, and to a trial.
	perfectPerCell, trialPerCell = 5 * time.Microsecond, 200 * time.Microsecond
	// finishPerCell is set aside to diagnose, verify and write the answer in time.
	finishPerCell = 700 * time.Nanosecond
)

// Best returns the best layout that it finds before the run ends, with a proved bound and a diagnosis.
func Best(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	j, err := jigsaw.NewWithin(run, p)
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
	o := optimiser{Jigsaw: j, run: run, joins: j.Joins()}
	o.run.Context = open
	soFar := func() *puzzle.Answer { return o.answer(o.record.Best()) }
	o.record = jigsaw.NewRecord(j, firstBound(j), func(value, bound int) {
		run.SetBest(amount(value), amount(bound), soFar)
		if value == bound {
			settle()
		}
	})
	o.record.Offer(run, anyLayout(j))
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
	search.Together(2, func(thread int) {
		if thread == 0 {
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

// anyLayout lays the tiles in order, so that there is an answer however soon the run ends.
func anyLayout(j *jigsaw.Jigsaw) jigsaw.Layout {
	layout, cell := j.NewLayout(), 0
	for kind, left := range j.Unclued() {
		for ; left > 0 && cell < len(layout); cell++ {
			if layout[cell] == jigsaw.Empty {
				layout[cell], left = jigsaw.FaceOf(int32(kind), 0), left-1
			}
		}
	}
	return layout
}

type optimiser struct {
	*jigsaw.Jigsaw
	run    search.Run
	record *jigsaw.Record
	joins  int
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
		if err := within(o.run, firstTurn+time.Duration(len(o.Cells))*perfectPerCell, o.descend); err != nil {
			return err
		}
		if err := o.run.Err(); err != nil {
			return err
		}
		if improve := o.stronger(); improve != nil {
			return improve(o.run, o.record)
		}
		return nil
	}
	for turn := firstTurn; o.run.Err() == nil; turn *= turnGrowth {
		if err := within(o.run, turn, o.descend); err != nil {
			return err
		}
		for _, improve := range o.improvers() {
			if err := within(o.run, turn/2, func(run search.Run) error { return improve(run, o.record) }); err != nil {
				return err
			}
		}
	}
	return nil
}

type improver func(search.Run, *jigsaw.Record) error

func (o optimiser) improvers() (all []improver) {
	square := o.Square()
	if square == nil {
		return []improver{func(run search.Run, record *jigsaw.Record) error { return polygon.Improve(run, o.Jigsaw, record) }}
	}
	if !o.run.Off(search.Clusters) {
		all = append(all, func(run search.Run, record *jigsaw.Record) error { return cluster.Improve(run, square, record) })
	}
	if !o.run.Off(search.RowBeam) && beam.Suits(square) {
		all = append(all, func(run search.Run, record *jigsaw.Record) error { return beam.Improve(run, square, record) })
	}
	return all
}

// stronger returns the method that does better in a short trial. With few labels a false tile often
// fits two neighbours, so clusters grow wrongly and the beam wins, but no formula tells just where.
func (o optimiser) stronger() (strongest improver) {
	all, most := o.improvers(), math.MinInt
	if len(all) == 1 {
		return all[0]
	}
	trial := o.run.Begin(search.Trial)
	defer trial.End()
	for _, improve := range all {
		own := jigsaw.NewRecord(o.Jigsaw, o.joins, func(int, int) {})
		// A method that fails here loses the trial, or fails again where that is reported.
		_ = within(trial, firstTurn+time.Duration(len(o.Cells))*trialPerCell, func(run search.Run) error { return improve(run, own) })
		layout, value, _ := own.Best()
		if layout != nil {
			o.record.Offer(trial, layout)
		}
		if value > most {
			strongest, most = improve, value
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
