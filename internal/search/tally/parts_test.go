package tally_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// searched is a space that is never merged, and calls a function when its search begins.
type searched struct {
	search.Space
	call func()
}

func (s searched) Merged(search.Run) (*big.Int, error) { return nil, nil }

func (s searched) Roots(run *search.Run) ([]search.Subproblem, func(search.Visit) search.Cursor, error) {
	roots, newCursor, err := s.Space.Roots(run)
	return roots, func(visit search.Visit) search.Cursor {
		s.call()
		return newCursor(visit)
	}, err
}

func TestWorkPutOffForACheckpointIsNotDone(t *testing.T) {
	endless := jigsawtest.Box(10, 10)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), endless, 8)
	p, err := gate.Pass(endless)
	if err != nil {
		t.Fatal(err)
	}
	file, err := checkpoint.Open(filepath.Join(t.TempDir(), "count"), time.Hour, p.Puzzle, puzzle.Shard{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	open := func(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error) {
		space, why, err := match.Open(run, p, merge)
		return searched{space, cancel}, why, err
	}
	run := search.NewRun(ctx, 1, 1<<30, 0)
	_, err = tally.Task{Puzzle: p.Puzzle, Open: open, Merge: puzzle.NoTurn, File: file}.Count(run)
	if _, _, share := run.Read(); !errors.Is(err, context.Canceled) || share > 0.5 {
		t.Errorf("a count that was stopped as it began has a share of %v, and %v", share, err)
	}
}
