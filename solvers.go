package inlay

import (
	"github.com/inlay/inlay/internal/cover"
	"github.com/inlay/inlay/internal/design/random"
	"github.com/inlay/inlay/internal/exact/items"
	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/sized"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/puzzle"
)

// A solver is the verbs for one kind of puzzle. All but optimise are for the goal Fit, and a verb
// that makes no sense for the kind is nil.
type solver struct {
	solve    func(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error)
	random   func(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error)
	open     tally.Opener
	optimise func(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error)
	// finish completes a position, of which a hint tries many.
	finish func(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error)
	// countLeaving counts the solutions for each way to leave open one cell of every group.
	countLeaving func(run search.Run, p *puzzle.Puzzle, groups [][]puzzle.Cell) ([]uint64, error)
}

var solvers = [model.Kinds]solver{
	model.Pieces: {solve: sized.Fit, random: random.Pieces, open: pack.Open, optimise: sized.Optimise, finish: finishPieces, countLeaving: pack.CountLeaving},
	model.Jigsaw: {solve: match.Solve, random: random.Jigsaw, open: match.Open, optimise: match.Best, finish: finishJigsaw},
	model.Bitmap: {optimise: cover.Solve},
	model.Items:  {solve: items.Solve, random: random.Items, open: items.Open},
}

func finishPieces(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	if model.OfBoxes(p) { // so nothing is laid, and coordinates will do
		return sized.Fit(run, p, false)
	}
	return pack.Finish(run, p)
}

func finishJigsaw(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	return match.Solve(run, p, false)
}
