package inlay

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/jsonobject"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/hint"
	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Advice is what to do next in a position.
type Advice struct {
	// Answer is Solved if the position can be finished. Its Placements are then one next piece, or
	// none if the position is complete. It is Impossible if the position cannot be finished.
	Answer *puzzle.Answer
	// TakeBack is the fewest pieces to take back from an Impossible position. It is empty if the
	// puzzle has no solution at all.
	TakeBack []puzzle.Placement
	// Position is the puzzle once the advice is followed, ready for Draw or for another Hint. If
	// there is no solution at all, nothing is laid on it.
	Position *puzzle.Puzzle
	// Solution is a whole solution that has the next piece in it, if the position can be finished.
	Solution *puzzle.Answer
}

// plainTries is how many ways to take pieces back are tried, beyond the single pieces, before the
// search starts to learn from them.
const plainTries = 300

// Hint says whether the pieces that are laid, or a jigsaw's clues, are part of a solution, and gives
// the next step. The puzzle's goal must be Fit.
func Hint(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Advice, error) {
	j, err := newJob(p, opts)
	if err == nil {
		err = cmp.Or(opts.refuse("a hint", withSymmetric, withApart), j.needFit("a hint"), gate.NeedCells(j.puzzle, "a hint"))
	}
	if err != nil {
		return nil, err
	}
	if j.solver.finish == nil {
		return nil, gate.NoBoard("a hint")
	}
	laid, kept := position.Laid(j.puzzle), []bool(nil)
	answer, err := j.run(ctx, func(run search.Run) (solution *puzzle.Answer, err error) {
		solution, kept, err = j.nearestSolution(run, laid)
		return solution, err
	})
	if err != nil {
		return nil, err
	}
	advice := &Advice{Answer: answer, Position: j.puzzle}
	if answer.Status == puzzle.Solved {
		advice.Solution = new(*answer)
	}
	switch {
	case answer.Status == puzzle.Stopped:
	case kept != nil:
		advice.TakeBack, advice.Position = chosen(laid, kept, false), position.With(j.puzzle, chosen(laid, kept, true))
		answer.Reason, answer.Evidence = misplaced(advice.TakeBack)
	case answer.Status == puzzle.Impossible:
		answer.Reason, advice.Position = "the puzzle has no solution at all: "+answer.Reason, position.With(j.puzzle, nil)
	case len(answer.Placements) == len(laid):
		answer.Placements = nil
	default:
		answer.Placements, answer.Spare = []puzzle.Placement{hint.Next(j.puzzle, laid, answer.Placements)}, nil
		advice.Position = position.With(j.puzzle, slices.Concat(laid, answer.Placements))
	}
	return advice, nil
}

// nearestSolution finishes the position or, failing that, says which pieces can be kept.
func (j *job) nearestSolution(run search.Run, laid []puzzle.Placement) (answer *puzzle.Answer, kept []bool, err error) {
	if asItIs := (&puzzle.Answer{Status: puzzle.Solved, Placements: laid}); j.verifier.Answer(asItIs) == nil {
		return asItIs, nil, nil
	}
	if answer, err = j.finish(run, laid); err != nil || answer.Status == puzzle.Solved {
		return answer, nil, err
	}
	kept, err = hint.Retreat(run, len(laid), len(laid)+plainTries, func(kept []bool) (bool, error) {
		trial, err := j.finish(run, chosen(laid, kept, true))
		return err == nil && trial.Status == puzzle.Solved, cmp.Or(err, run.Err())
	})
	if err == nil && kept == nil {
		answer, err = j.solver.solve(run, position.With(j.puzzle, nil), false) // for the reason
	}
	return answer, kept, err
}

func (j *job) finish(run search.Run, laid []puzzle.Placement) (*puzzle.Answer, error) {
	return j.solver.finish(run, position.With(j.puzzle, laid))
}

func chosen(laid []puzzle.Placement, kept []bool, want bool) (some []puzzle.Placement) {
	for i, piece := range laid {
		if kept[i] == want {
			some = append(some, piece)
		}
	}
	return some
}

func misplaced(pieces []puzzle.Placement) (reason string, evidence *puzzle.Evidence) {
	evidence = &puzzle.Evidence{Kind: puzzle.Misplaced}
	noun, places := "piece", []string(nil)
	for _, piece := range pieces {
		cells := slices.Collect(piece.Covered())
		evidence.Pieces, evidence.Cells = append(evidence.Pieces, piece.Piece), append(evidence.Cells, cells...)
		places = append(places, fmt.Sprintf("%s at %v", piece.Piece, cells[0]))
		if piece.Pose != nil {
			noun = "tile"
		}
	}
	return fmt.Sprintf("this position cannot be finished; take back %s: %s", words.Count(len(pieces), noun), words.List(places, "and")), evidence
}

// MarshalJSON writes the Answer, with "complete" if nothing is left to lay, and with any
// "take_back" in the form of "placements".
func (a Advice) MarshalJSON() ([]byte, error) {
	switch {
	case a.Answer != nil && a.Answer.Status == puzzle.Solved:
		return jsonobject.With(a.Answer, "complete", len(a.Answer.Placements) == 0)
	case a.Answer != nil && len(a.TakeBack) > 0:
		return jsonobject.With(a.Answer, "take_back", placementsJSON(a.Answer.Lattice, a.TakeBack))
	}
	return json.Marshal(a.Answer)
}
