package mosaic

import (
	"context"
	"time"

	"github.com/inlay/inlay/internal/gate"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// A Solver tiles the bitmaps that a mosaic is worked out from.
type Solver struct {
	// Solve searches for so long, or for its usual time if that is zero.
	Solve func(context.Context, *puzzle.Puzzle, time.Duration) (*puzzle.Answer, error)
	Time  time.Duration
	Seed  uint64
}

func (s Solver) solve(ctx context.Context, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	return s.Solve(ctx, p, s.Time)
}

func validated(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	checked, err := gate.Pass(p)
	return checked.Puzzle, err
}

func check(p *puzzle.Puzzle, a *puzzle.Answer) error {
	checked, err := gate.Pass(p)
	if err != nil {
		return err
	}
	return verify.Check(checked, a)
}
