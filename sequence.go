package inlay

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/series"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Term is the count for one N of a sequence.
type Term struct {
	N int
	// Answer is as Count gives it, except that a count of zero may have no reason.
	Answer *puzzle.Answer
}

// CountSequence counts a puzzle's solutions on a board such as "4xN", "2x3xN", "2Nx2N" or "NxN+1", which takes the
// place of its own, for each N from first to last. A board with a side of 0 has one solution, if no piece must be laid.
//
// Options.Time is for all the terms together, and Progress is of the one under way. If the search ends early,
// the last term that it yields is Stopped.
func CountSequence(ctx context.Context, p *puzzle.Puzzle, board string, first, last int, opts Options) iter.Seq2[Term, error] {
	return func(yield func(Term, error) bool) {
		s, err := newSequence(p, board, first, last, opts)
		if err != nil {
			yield(Term{}, err)
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if opts.Time > 0 {
			ctx, cancel = context.WithTimeout(ctx, opts.Time)
			defer cancel()
		}
		for n := first; n <= last; {
			answers, err := s.next(ctx, n, last)
			if err != nil {
				yield(Term{N: n}, err)
				return
			}
			for _, answer := range answers {
				if !yield(Term{n, answer}, nil) || answer.Status == puzzle.Stopped {
					return
				}
				n++
			}
		}
	}
}

// Terms are counted in a batch where that is faster. These are rough choices.
const (
	// A batch takes about as long as a few terms do, so it has at least so many.
	leastBatch = 8
	// Each of its sweeps may expect one state for every stateTime that its terms would take one by one.
	stateTime = 40 * time.Nanosecond
)

type sequence struct {
	puzzle *puzzle.Puzzle
	boards series.Series
	opts   Options
	// pace is the most time that a term has taken for each cell, and singlyUntil the end of a batch that gave up.
	pace        time.Duration
	singlyUntil int
}

func newSequence(p *puzzle.Puzzle, board string, first, last int, opts Options) (*sequence, error) {
	boards, err := series.Parse(board)
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, words.Errorf("there is no puzzle")
	case first < 0 || first > last:
		return nil, words.Errorf("N cannot go from %d to %d; it starts at 0 or more, and rises", first, last)
	case slices.Min(boards.Sides(first)) < 0:
		return nil, words.Errorf("for N = %d the board would be %s; start later", first, boards.Board(first))
	}
	if err := opts.refuse("a sequence", everyExtra...); err != nil {
		return nil, err
	}
	opts, err = opts.withBudgets()
	opts.Time = 0
	return &sequence{puzzle: p, boards: boards.Scaled(max(p.Unit.Divisions, 1)), opts: opts}, err
}

// job returns the count for one N.
func (s *sequence) job(n int) (*job, error) {
	p, board := *s.puzzle, s.boards.Board(n)
	lattice, err := gate.Lattice(cmp.Or(p.Lattice, picture.Implies(board), puzzle.Square))
	p.Lattice = lattice
	if err == nil && !hasPlainBoxes(lattice) { // any other board takes memory as it is built
		err = gate.BoardSize(picture.BoxCells(board), puzzle.Fit)
	}
	if err == nil {
		p.Board, err = picture.Parse(p.Lattice, board)
	}
	if err != nil {
		return nil, err
	}
	j, err := newJob(&p, s.opts)
	if err != nil {
		return nil, err
	}
	return j, j.byCells("counting")
}

func hasPlainBoxes(lattice puzzle.Lattice) bool {
	return lattice == puzzle.Square || lattice == puzzle.Cube
}

// next returns the answers for n, and perhaps for some that follow it.
func (s *sequence) next(ctx context.Context, n, last int) ([]*puzzle.Answer, error) {
	if slices.Contains(s.boards.Sides(n), 0) {
		return s.onEmptyBoard(n)
	}
	j, err := s.job(n)
	if err != nil {
		return nil, err
	}
	// Each batch doubles the length, so that all cost little more than the last, and a stop loses only that.
	end := n + min(last-n, n+leastBatch)
	if last-end < n/2 {
		end = last
	}
	if axis, isStrip := s.boards.StripAxis(n); isStrip && s.pace > 0 && n > s.singlyUntil && end-n >= leastBatch-1 && s.suitsBatch(j, axis) {
		if answers := s.batch(ctx, n, end, axis); answers != nil {
			return answers, nil
		}
		s.singlyUntil = end
	}
	began := time.Now()
	answer, err := j.count(ctx, j.task().Count)
	s.pace = max(s.pace, time.Since(began)/time.Duration(j.puzzle.Board.Len()), time.Nanosecond)
	return []*puzzle.Answer{answer}, err
}

func (s *sequence) onEmptyBoard(n int) ([]*puzzle.Answer, error) {
	j, err := s.job(n + 1)
	if err != nil {
		return nil, err
	}
	ways := int64(1)
	if slices.ContainsFunc(j.puzzle.Pieces, func(piece puzzle.Piece) bool { return piece.Count.Min > 0 }) || len(j.puzzle.Laid)+len(j.puzzle.Clues) > 0 {
		ways = 0
	}
	answer := &puzzle.Answer{Status: puzzle.Counted, Lattice: j.puzzle.Lattice, Total: big.NewInt(ways)}
	if j.merge != puzzle.NoTurn {
		answer.Distinct = big.NewInt(ways)
	}
	return []*puzzle.Answer{answer}, nil
}

// suitsBatch reports whether every slice of the board is like every other.
func (s *sequence) suitsBatch(j *job, axis int) bool {
	p := j.puzzle
	return j.kind == model.Pieces && hasPlainBoxes(p.Lattice) && len(p.Laid)+len(p.Optional) == 0 && p.Spacing == 0 &&
		!strings.Contains(string(p.Wrap), "xyz"[axis:axis+1])
}

// batch counts the terms from first to last together. It returns nil if that fails in any way, since the
// first alone may yet succeed, or else will tell why not.
func (s *sequence) batch(ctx context.Context, first, last, axis int) (answers []*puzzle.Answer) {
	j, err := s.job(last)
	if err != nil || j.grid != nil {
		return nil
	}
	strips := pack.Strips{Merge: j.merge}
	for n := first; n <= last; n++ {
		strips.Lengths = append(strips.Lengths, s.boards.Sides(n)[axis])
	}
	strips.Puzzle = func(i int) *puzzle.Puzzle {
		sides := append(s.boards.Sides(first+i), 1)
		return model.OnBoard(j.puzzle, puzzle.Size{Width: sides[0], Height: sides[1], Depth: sides[2]})
	}
	cells := float64(strips.Puzzle(0).Board.Len()+j.puzzle.Board.Len()) / 2 * float64(len(strips.Lengths))
	strips.States = cells * float64(s.pace) / float64(stateTime)
	var totals, distinct []*big.Int
	answer, err := j.run(ctx, func(run search.Run) (_ *puzzle.Answer, err error) {
		totals, distinct, err = strips.Count(run)
		return &puzzle.Answer{Status: puzzle.Counted}, err
	})
	if err != nil || answer.Status != puzzle.Counted {
		return nil
	}
	for i, total := range totals {
		term := *answer
		if term.Total = total; distinct != nil {
			term.Distinct = distinct[i]
		}
		answers = append(answers, &term)
	}
	return answers
}
