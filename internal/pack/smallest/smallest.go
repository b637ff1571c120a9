// Package smallest finds the rectangle or box of least area or volume on which some pieces have a
// solution. Candidate boards take turns, so that a hard one does not hold up a better layout.
package smallest

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A hunt keeps the boards that may yet be smaller than the best so far.
type hunt interface {
	// next returns so many trials at most whose turns have come, or none when there is no more to try.
	next(run search.Run, most int) []*trial
	// learn takes in the outcomes of those turns.
	learn()
	// bound returns a volume that no board with a solution is under, apart from the best so far. It is nil
	// if there is no other board.
	bound() *big.Int
}

// A standing is the best layout so far, with the least board round it.
type standing struct {
	board  ortho.Vec
	volume *big.Int // nil before the first layout
	answer func() *puzzle.Answer
}

func (s *standing) offer(run search.Run, l *layout) {
	if l == nil {
		return
	}
	if volume := l.board.ExactVolume(); s.volume == nil || volume.Cmp(s.volume) < 0 {
		*s = standing{l.board, volume, l.answer}
		run.Improved()
	}
}

const (
	// trialsPerThread are run between two looks at their outcomes. With several, a short one leaves no thread idle.
	trialsPerThread = 3
	// reportEffort is the work between two reports of the bound, which takes a look at every candidate.
	reportEffort search.Effort = 20_000_000
)

// Solve returns the smallest board's solution, or the best so far with a bound. The puzzle has passed
// the gate, and only the lattice tells what its board is like.
func Solve(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	set, err := newSet(p)
	if err != nil {
		return nil, err
	}
	run = run.Begin(search.Boards)
	defer run.End()
	best := new(standing)
	var h hunt
	if p.Gaps {
		h = newRanges(run, set, best)
	} else {
		h = newVolumes(set, best)
	}
	var reported *big.Int
	for unreported := search.Effort(0); ; {
		if best.volume != reported || best.volume != nil && unreported > reportEffort {
			now, bound := *best, least(h.bound(), best.volume)
			run.SetBestVolumes(now.volume, bound, func() *puzzle.Answer { return set.answer(now, bound) })
			reported, unreported = best.volume, 0
		}
		most := 1
		if run.Threads > 1 {
			most = trialsPerThread * run.Threads
		}
		trials := h.next(run, most)
		if len(trials) == 0 || run.Err() != nil {
			return set.conclude(run, *best, h.bound())
		}
		advance(run, trials)
		for _, t := range trials {
			best.offer(run, t.layout)
			unreported += t.turn
		}
		h.learn()
	}
}

// advance gives trials their turns: side by side if there are enough, and else each on all threads.
func advance(run search.Run, trials []*trial) {
	if len(trials) < run.Threads {
		for _, t := range trials {
			t.advance(run)
		}
		return
	}
	alone := run
	alone.Threads, alone.Memory = 1, run.Memory/int64(max(run.Threads, 1))
	run.Each(len(trials), func(i int) { trials[i].advance(alone) })
}

// least returns the lesser of two volumes, of which nil is greater than any.
func least(a, b *big.Int) *big.Int {
	if a == nil || b != nil && b.Cmp(a) < 0 {
		return b
	}
	return a
}

func (s *set) answer(best standing, bound *big.Int) *puzzle.Answer {
	answer := best.answer()
	answer.Status, answer.Board = puzzle.Feasible, s.size(best.board)
	answer.Placements = slices.Clone(answer.Placements)
	answer.SetVolumes(best.volume, bound)
	if bound.Cmp(best.volume) == 0 {
		answer.Status = puzzle.Solved
	}
	return answer
}

// conclude says what is known when the search ends, for whatever reason.
func (s *set) conclude(run search.Run, best standing, bound *big.Int) (*puzzle.Answer, error) {
	noun, measure := "rectangle", "an area"
	if s.axes == 3 {
		noun, measure = "box", "a volume"
	}
	switch {
	case best.volume != nil:
		return s.answer(best, least(bound, best.volume)), nil
	case bound == nil:
		return words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted}, "no %s with sides up to %s has a solution%s", noun, s.puzzle.Unit.Length(puzzle.MaxSide), s.advice()), nil
	}
	why := "the next " + noun + " is too large to search"
	if err := run.Err(); errors.Is(err, context.DeadlineExceeded) {
		why = "the time ran out"
	} else if err != nil {
		why = "the search was interrupted"
	}
	answer := &puzzle.Answer{Status: puzzle.Stopped}
	answer.Reason = fmt.Sprintf("%s; no %s with %s under %s has a solution", why, noun, measure, words.Measure(s.puzzle, new(big.Rat).SetInt(bound)))
	answer.SetVolumes(bound, bound)
	if answer.Wide == nil {
		answer.Value = nil
	} else {
		answer.Wide = nil // which cannot hold a bound alone
	}
	return answer, nil
}

func (s *set) advice() string {
	if s.puzzle.Gaps {
		return ""
	}
	return "; the pieces must cover it all, unless part of it may stay empty (gaps = true)"
}
