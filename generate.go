package inlay

import (
	"cmp"
	"context"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/generate"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const generatingTime = time.Minute

// GenerateOptions say what puzzle to make. They need Pieces, sizes or Jigsaw.
type GenerateOptions struct {
	// Pieces is how many connected pieces to cut; by default, what the sizes imply.
	Pieces int
	// Smallest and Largest are the cells in a piece; by default, about one either side of the mean.
	Smallest, Largest int
	// Different forbids two pieces of one shape.
	Different bool
	// Apart asks for pieces that come apart by slides. A Level asks for that too, and that they take at
	// least so many moves until some are out. Unless they are Unique, another assembly may take fewer.
	Apart bool
	Level int

	// Jigsaw makes tiles in place of pieces. Their joins draw from so many Labels: by default, twice
	// the side of the board.
	Jigsaw bool
	Labels int

	// Unique asks for exactly one distinct solution.
	Unique bool
	// Seed picks among the possible puzzles. The same options make the same puzzle on every machine.
	Seed uint64

	// Time, Threads and Memory are as in Options. By default, Time is one minute.
	Time    time.Duration
	Threads int
	Memory  int64
}

// Generate cuts a board into pieces, or makes a jigsaw for it. Of the rules it takes the Board, whose
// colours play no part, and the Title, Lattice, Wrap, Turn, Fit and Border.
//
// If the search ends early, the error wraps ErrStopped. There may then be no such puzzle.
func Generate(ctx context.Context, rules *puzzle.Puzzle, opts GenerateOptions) (*puzzle.Puzzle, error) {
	if rules == nil || rules.Board == nil {
		return nil, words.Errorf("a puzzle is generated for a board, and none is given")
	}
	budget, err := Options{Time: cmp.Or(opts.Time, generatingTime), Threads: opts.Threads, Memory: opts.Memory, Seed: opts.Seed}.withBudgets()
	lattice, badLattice := gate.Lattice(rules.Lattice)
	if err := cmp.Or(err, badLattice, opts.check()); err != nil {
		return nil, err
	}
	run, release := budget.newRun(ctx, rules.Board.Len())
	defer release()
	p, err := opts.make(run, puzzle.Puzzle{Title: rules.Title, Lattice: lattice, Board: rules.Board, Wrap: rules.Wrap,
		Turn: rules.Turn, Fit: rules.Fit, Border: rules.Border})
	if stopped := budget.stoppedBy(run, err); stopped != nil {
		return nil, stopError{stopped.Reason, cmp.Or(context.Cause(run), err)}
	}
	if err != nil {
		return nil, err
	}
	for i, piece := range p.Pieces { // without the defaults that the gate spelt out
		p.Pieces[i] = puzzle.Piece{Shape: piece.Shape}
	}
	return p, nil
}

func (opts GenerateOptions) check() error {
	cuts := opts.Pieces != 0 || opts.Largest != 0
	switch {
	case min(opts.Pieces, opts.Smallest, opts.Largest, opts.Labels, opts.Level) < 0:
		return words.Errorf("pieces, sizes, labels and levels cannot be negative")
	case opts.Smallest > opts.Largest || opts.Smallest == 0 && opts.Largest > 0:
		return words.Errorf("the sizes %d to %d are no range of cells, such as 4 to 6", opts.Smallest, opts.Largest)
	case opts.Jigsaw && (cuts || opts.Different):
		return words.Errorf("a jigsaw has a tile for each cell, so it takes no pieces, sizes or different shapes")
	case opts.Jigsaw && (opts.Apart || opts.Level > 0):
		return words.Errorf("taking apart is for pieces, not for a jigsaw")
	case !opts.Jigsaw && !cuts:
		return words.Errorf("generating needs a number of pieces, their sizes or a jigsaw")
	case !opts.Jigsaw && opts.Labels > 0:
		return words.Errorf("labels are for a jigsaw")
	}
	return nil
}

func (opts GenerateOptions) make(run search.Run, rules puzzle.Puzzle) (*puzzle.Puzzle, error) {
	if opts.Jigsaw {
		return generate.Jigsaw(run, rules, opts.Labels, opts.Unique)
	}
	return generate.Pieces(run, rules, generate.Request{
		Pieces: opts.Pieces, Smallest: opts.Smallest, Largest: opts.Largest, Different: opts.Different, Unique: opts.Unique,
		Apart: opts.Apart || opts.Level > 0, Level: opts.Level,
	})
}
