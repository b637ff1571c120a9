package generate

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/pack/apart"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// gradingSlides is how many slides may go into grading one cut.
	gradingSlides = 1 << 14
	// A taker keeps every form that it meets, so a new one takes over after gradesPerTaker cuts.
	gradesPerTaker = 1 << 12
	// A cut's merit rises by levelMerit with each level and by positionMerit with each doubling of its
	// positions. It falls by exitMerit with each way out, and by lockMerit with each piece that is locked.
	levelMerit, positionMerit, exitMerit, lockMerit = 8, 4, 2, 1000
	// A change is of at most mostNibbles cells, of which one in innerEvery is picked among those inside.
	mostNibbles, innerEvery = 2, 4
)

// hollow is the owner of a cell that is left empty.
const hollow = -1

// prepareApart refuses a cut that could never be taken apart as asked. For a level above 1 it lets the
// cells inside the board stay empty: in a full box, pieces that can move at all can slide right out.
func (c *cut) prepareApart() error {
	if len(c.pieces) < 2 {
		return words.Errorf("one piece does not come apart; cut at least two")
	}
	rules := c.rules
	rules.Pieces = []puzzle.Piece{{Count: puzzle.Exactly(len(c.pieces))}}
	if err := apart.Check(&rules); err != nil || c.Level <= 1 {
		return err
	}
	isBox := c.rules.Board.IsBox() && c.frame.Uniform()
	for i, cell := range c.cells {
		if len(c.neighbours[i]) == len(c.frame.Steps(cell)) {
			c.inner = append(c.inner, i)
			_ = c.rules.Board.Set(cell, puzzle.SpareColor) // it is on the board
		}
	}
	if isBox && (c.inner == nil || len(c.pieces)*c.Smallest == len(c.cells)) {
		return &puzzle.Error{Message: "a level above 1 needs an empty cell inside the board, and there is no room for one",
			Suggestion: "take a board of at least 3 cells each way, and allow smaller pieces"}
	}
	return nil
}

// interlock passes single cells from piece to piece until the cut comes apart, at no less than the
// level that is asked for. It is a Metropolis search: each unit of merit that a change loses halves its chance.
func (c *cut) interlock(run search.Run) error {
	var taker *apart.Taker
	for graded, merit, trial := 0, math.MinInt32, c; ; graded++ {
		if graded%gradesPerTaker == 0 {
			taker = apart.NewTaker(run, &c.rules)
		}
		grade, err := trial.grade(taker)
		if err != nil {
			return err
		}
		done := grade.Locked == 0 && grade.Level >= c.Level
		if now := meritOf(grade); done || bits.TrailingZeros64(c.random.Uint64()) >= merit-now {
			*c, merit = *trial, now
		}
		if done {
			return nil
		}
		if trial, err = c.nibbled(run); err != nil {
			return err
		}
	}
}

func meritOf(g apart.Grade) int {
	return levelMerit*g.Level + positionMerit*bits.Len(uint(g.Positions)) - exitMerit*g.Exits - lockMerit*g.Locked
}

func (c *cut) grade(taker *apart.Taker) (apart.Grade, error) {
	pieces := make([]apart.Piece, len(c.pieces))
	for i, piece := range c.pieces {
		cells := c.positions(piece.cells)
		slices.SortFunc(cells, puzzle.Cell.Compare)
		pieces[i] = taker.Piece(cells, "")
	}
	return taker.Grade(pieces, gradingSlides)
}

// nibbled returns a copy of the cut with a small change.
func (c *cut) nibbled(run search.Run) (*cut, error) {
	for run.Err() == nil {
		if trial := c.clone(); trial.nibble() {
			return trial, nil
		}
	}
	return nil, run.Err()
}

// nibble hands a cell or two to a piece beside them, or leaves them hollow. It reports whether the
// pieces are still connected and without faults.
func (c *cut) nibble() bool {
	for range 1 + c.random.IntN(mostNibbles) {
		cell, to := c.random.IntN(len(c.cells)), hollow
		if len(c.inner) > 0 && c.random.IntN(innerEvery) == 0 {
			cell = pick(c.random, c.inner)
		}
		from := c.owner[cell]
		if len(c.neighbours[cell]) > 0 {
			to = c.owner[pick(c.random, c.neighbours[cell])]
		}
		if to == from {
			to = hollow
		}
		if _, isInner := slices.BinarySearch(c.inner, cell); to == from || to == hollow && !isInner {
			return false
		}
		c.owner[cell] = to
		if from != hollow && !c.release(from) {
			return false
		}
		if to != hollow {
			c.set(to, c.pieceOf(append(slices.Clip(c.pieces[to].cells), cell)))
		}
	}
	for i := range c.pieces {
		if c.faults(i) > 0 {
			return false
		}
	}
	return true
}

// release takes out of a piece a cell that it no longer owns, if the rest hangs together.
func (c *cut) release(a int) bool {
	owned := func(cell int) bool { return c.owner[cell] == a }
	root := slices.IndexFunc(c.pieces[a].cells, owned)
	if root < 0 {
		return false
	}
	rest, _ := c.span(c.pieces[a].cells[root:root+1], owned)
	if len(rest) < len(c.pieces[a].cells)-1 {
		return false
	}
	c.set(a, c.pieceOf(rest))
	return true
}
