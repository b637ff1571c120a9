// Package tally counts and lists the solutions of any kind of puzzle: whole or in shards, in one go
// or across crashes. It also estimates how long that takes.
package tally

import (
	"math/big"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

// An Opener returns a puzzle's solutions, which the moves of merge make the same, or else a cheap
// proof that there are none.
type Opener func(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error)

// A Task is a puzzle with the goal Fit, and what to count of it.
type Task struct {
	Puzzle *puzzle.Puzzle
	Open   Opener
	// Merge is the moves that make two solutions the same. With NoTurn there is no distinct count.
	Merge puzzle.Turn
	Shard puzzle.Shard     // zero for the whole
	File  *checkpoint.File // nil for none
	// Judge, unless it is nil, takes apart each solution of a count.
	Judge Judge
	// Totalled, unless it is nil, is told a count's total as soon as that is known, which is before the distinct count.
	Totalled func(*big.Int)
}

// Count counts the solutions. A count of zero comes with the reason, unless it is only a shard's.
func (t Task) Count(run search.Run) (*puzzle.Answer, error) {
	run.Stash, run.Sharded = t.File.Stash(), t.sharded() || t.Judge != nil && t.File != nil // a judge's later runs need the same roots
	answer, err := t.count(run)
	if err == nil && t.Judge != nil {
		err = t.Judge.Conclude(run, answer)
	}
	if err == nil {
		t.File.ClearStash()
	}
	return answer, err
}

func (t Task) count(run search.Run) (*puzzle.Answer, error) {
	run.AddFound(t.File.Found())
	space, why, err := t.Open(run, t.Puzzle, t.Merge)
	if err != nil || why != nil {
		return t.none(why), err
	}
	if t.countsSymmetric(space) {
		run.ExpectSymmetric()
	}
	var total, whole *big.Int
	var cut string
	if t.sharded() || t.File != nil || t.Judge != nil {
		total, whole, cut, err = t.inParts(run, space)
	} else {
		total, err = space.Count(run)
	}
	if err != nil {
		return nil, err
	}
	if t.Totalled != nil && !t.sharded() {
		t.Totalled(total)
	}
	run.SetShare(0) // there is no telling how long the reason or the distinct count will take
	if total.Sign() == 0 && !t.sharded() {
		return t.none(space.Exhausted(run)), nil
	}

	answer := &puzzle.Answer{Status: puzzle.Counted, Total: total, Shard: t.result(cut)}
	if whole != nil {
		answer.Shard.Whole = whole
	}
	if t.Merge == puzzle.NoTurn || space.Moves() == 0 {
		return answer, nil
	}
	var symmetric *big.Int
	if t.Shard.Number <= 1 {
		run.Aside().Use(search.Burnside, func(run search.Run) { symmetric, err = space.Symmetric(run) })
		if err != nil {
			return nil, err
		}
	}
	if t.sharded() {
		answer.Shard.Moves, answer.Shard.Symmetric = space.Moves(), symmetric
	} else {
		answer.Distinct = search.Distinct(total, symmetric, space.Moves())
	}
	return answer, nil
}

// List visits one solution of each distinct set, until visit returns false. The answer counts them.
func (t Task) List(run search.Run, visit func(*puzzle.Answer) bool) (*puzzle.Answer, error) {
	run.Sharded = t.sharded()
	space, why, err := t.Open(run, t.Puzzle, t.Merge)
	if err != nil || why != nil {
		return t.none(why), err
	}
	subs, newCursor, err := space.Roots(&run)
	if err != nil {
		return nil, err
	}
	run = run.Begin(space.Engine())
	defer run.End()
	var seen, visited int64
	more := true
	see := func(solution []int32, tag int) bool {
		for answer := range space.Answers(solution, tag) {
			seen++
			if answer != nil && more {
				visited++
				more = visit(answer)
			}
		}
		return more
	}
	var mine share
	if t.sharded() {
		// The solutions that turn up while the search is cut into shares belong to the first.
		cutter := cutterOf(space, newCursor, func(solution []int32, tag int) bool {
			if t.Shard.Number == 1 {
				see(solution, tag)
			}
			return true
		})
		mine, err = cutShare(run, cutter, subs, t.Shard)
		if err != nil {
			return nil, err
		}
		subs = mine.subs
	}
	if err := search.List(run, subs, newCursor, see); err != nil {
		return nil, err
	}
	run.Answered()
	run.SetShare(0) // there is no telling how long the reason will take
	if seen == 0 && !t.sharded() {
		return t.none(space.Exhausted(run)), nil
	}
	answer := &puzzle.Answer{Status: puzzle.Counted, Total: big.NewInt(seen), Shard: t.result(mine.cut)}
	if t.Merge != puzzle.NoTurn && space.Moves() > 0 {
		answer.Distinct = big.NewInt(visited)
	}
	return answer, nil
}

func (t Task) sharded() bool { return t.Shard.Of > 0 }

// none turns a proof that there is no solution into a count of zero.
func (t Task) none(why *puzzle.Answer) *puzzle.Answer {
	if why == nil {
		return nil
	}
	why.Status, why.Total, why.Shard = puzzle.Counted, new(big.Int), t.result(refutedCut)
	if t.Merge != puzzle.NoTurn && t.Puzzle.Board != nil {
		why.Distinct = new(big.Int)
	}
	return why
}

// Stopped returns what an answer that was stopped says of its shard, or nil.
func (t Task) Stopped() *puzzle.ShardResult { return t.result("") }

func (t Task) result(cut string) *puzzle.ShardResult {
	if !t.sharded() {
		return nil
	}
	result := &puzzle.ShardResult{Shard: t.Shard, Puzzle: checkpoint.Digest(t.Puzzle), Splitter: splitterVersion, Cut: cut}
	if t.Judge != nil {
		result.Puzzle += checkpoint.DigestGroups(t.Puzzle)
	}
	return result
}
