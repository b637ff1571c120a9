package inlay

import (
	"github.com/inlay/inlay/internal/cover"
	"github.com/inlay/inlay/internal/exact/items"
	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// A solver is the verbs for one kind of puzzle. All but optimise are for the goal Fit.
type solver struct {
	solve    func(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error)
	open     tally.Opener
	optimise func(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error)
}

func solverFor(p *puzzle.Puzzle) solver {
	if len(p.Items) > 0 {
		return solver{solve: items.Solve, open: items.Open}
	}
	if len(p.Tiles) > 0 {
		return solver{match.Solve, match.Open, match.Best}
	}
	if p.Catalog != nil {
		return solver{optimise: cover.Bitmap}
	}
	return solver{pack.Solve, pack.Open, optimise.Solve}
}
