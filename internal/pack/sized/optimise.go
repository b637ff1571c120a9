package sized

import (
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/pack/optimise"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Optimise returns the best layout of a puzzle of pieces that it finds before the run ends, or why there is none.
func Optimise(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	switch {
	case !model.OfBoxes(p):
		return optimise.Solve(run, p)
	case p.Goal == puzzle.Fullest:
		return NewTask(p).Fullest(run)
	}
	return NewTask(p).Cheapest(run)
}
