package random

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// widestWindow is the most pieces that are lifted at once. Large sets, such as the hexominoes, are within it.
	widestWindow = 64
	// The first window gets firstEffort, since a hard puzzle may have no solutions that are close together.
	firstEffort, windowEffort search.Effort = 2_000_000_000, 20_000_000
	// Each piece is lifted about so many times.
	passes = 3
	// A window takes a pass over the board, so a large board gets fewer: they have this many cells in all.
	mostCells = 1 << 23
	// windowMemory stops a window whose pieces have so much room that their placements take long to list.
	windowMemory = 256 << 20
)

// Pieces finds one solution, and then lays its pieces again at random: all at once if they are few, and
// else a window of neighbours at a time.
func Pieces(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	answer, err := pack.Solve(run, p, false)
	if err != nil || answer.Status != puzzle.Solved {
		return answer, err
	}
	run.Memory = min(run.Memory, windowMemory)
	rng, window, effort := run.Rand(stream), widestWindow, firstEffort
	for lifted, cells := 0, 0; cells < mostCells && window > 0; cells += p.Board.Len() {
		kept, free := keptAround(answer.Placements, len(p.Laid), window, rng)
		other, err := relay(run, position.With(p, kept), rng, effort)
		switch effort = windowEffort; {
		case err != nil:
			return nil, err
		case other == nil:
			window = min(window, free) * 3 / 4
			continue
		}
		if answer, lifted = other, lifted+window; window >= free || lifted >= passes*free {
			break
		}
	}
	return answer, nil
}

// keptAround returns the placements without so many that lie nearest to a random one, and how many
// there were to choose from. The first few are the puzzle's own, and stay first.
func keptAround(placements []puzzle.Placement, own, lifted int, rng *rand.Rand) (kept []puzzle.Placement, free int) {
	kept = slices.Clone(placements)
	others := kept[own:]
	if len(others) <= lifted {
		return kept[:own], len(others)
	}
	centre := position.FirstCell(others[rng.IntN(len(others))])
	distance := func(piece puzzle.Placement) int {
		way := grid.Sub(position.FirstCell(piece), centre)
		return way.X*way.X + way.Y*way.Y + way.Z*way.Z
	}
	slices.SortStableFunc(others, func(a, b puzzle.Placement) int { return cmp.Compare(distance(b), distance(a)) })
	return kept[:len(kept)-lifted], len(others)
}

// relay finishes a position at random, or returns nil.
func relay(run search.Run, p *puzzle.Puzzle, rng *rand.Rand, effort search.Effort) (*puzzle.Answer, error) {
	problem, err := pack.Compile(run, place.NewField(p))
	var solution []int32
	var found bool
	if err == nil {
		solution, found, err = Cover(run, problem.Matrix, rng, effort)
	}
	switch {
	case found:
		return problem.Answer(solution), nil
	case errors.Is(err, search.ErrMemory):
		return nil, nil
	}
	return nil, err
}
