package sized

import (
	"strconv"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// The cell engines know more about many copies of small pieces, and coordinates are ever more at an
// advantage as pieces grow. These are rough choices.
const (
	// With pieces of evenCells in the mean, the two have equal shares of the effort. The share of the
	// coordinates is in proportion to that mean.
	evenCells = 32
	// Pieces of smallPiece cells suit the cell engines on any board, which those solve in parts.
	// Larger ones do only if all their placements have no more than mostUses cells together.
	smallPiece, mostUses = 256, 1 << 24
	// useEffort is what it takes to list one cell of one placement.
	useEffort = 10
)

// A cellForm is a task in its least terms, as a puzzle for the cell engines.
type cellForm struct {
	// puzzle is the task's own where that is in its least terms. Else each piece is named for its kind's number.
	puzzle    *puzzle.Puzzle
	reduction ortho.Reduction
	// mean is the cells of a piece, and uses those of all placements together.
	mean, uses float64
}

// cellFormOf returns the cell form of a problem of the task, or nil if it is too large for the cell engines.
func (t *Task) cellFormOf(p ortho.Problem) *cellForm {
	c := &cellForm{puzzle: t.Puzzle, reduction: p.Reduced()}
	r := c.reduction
	for _, kind := range r.Kinds {
		cells := kind.Sizes[0].Volume()
		c.mean += cells / float64(len(r.Kinds))
		c.uses += cells * float64(len(kind.Sizes)) * r.Board.Volume()
	}
	if c.mean > smallPiece && c.uses > mostUses || gate.BoardSize(r.Board.Volume(), t.Puzzle.Goal) != nil {
		return nil
	}
	if r.Unit() == (ortho.Vec{1, 1, 1}) && gate.FitsCells(t.Puzzle) {
		return c
	}
	c.puzzle = puzzleOf(r.Problem)
	if c.puzzle == nil {
		return nil
	}
	return c
}

// puzzleOf returns a problem as a puzzle with the goal Fit, or nil if no puzzle says the same.
func puzzleOf(problem ortho.Problem) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Board: boxOf(problem.Board), Gaps: problem.Gaps}
	for k, kind := range problem.Kinds {
		piece := puzzle.Piece{Name: strconv.Itoa(k), Shape: boxOf(kind.Sizes[0]), Count: puzzle.Between(kind.Min, kind.Max), Turn: puzzle.NoTurn}
		if len(kind.Sizes) > 1 {
			piece.Turn = puzzle.Rotate
		}
		if len(ortho.Turnings(kind.Sizes[0], problem.Board, len(kind.Sizes) > 1)) != len(kind.Sizes) {
			return nil
		}
		p.Pieces = append(p.Pieces, piece)
	}
	checked, err := gate.Pass(p)
	if err != nil || !gate.FitsCells(checked.Puzzle) {
		return nil
	}
	return checked.Puzzle
}

func boxOf(size ortho.Vec) *puzzle.Shape {
	box, _ := puzzle.Box(int(size[0]), int(size[1]), int(size[2])) // the size is of a cell form
	return box
}

// share returns the effort that coordinates get beside so much of the cell engines'.
func (c *cellForm) share(spent search.Effort) search.Effort {
	return search.Effort(min(float64(spent)*c.mean/evenCells, float64(search.Unlimited/2)))
}

// headStart is the coordinates' share of what the cell engines spend before their first round. With
// the smallest pieces there is none, since those engines often need no list of placements.
func (c *cellForm) headStart() search.Effort {
	if 2*c.mean < evenCells {
		return 0
	}
	return c.share(search.Effort(c.uses) * useEffort)
}

// beside runs a cell engine until it returns, or a rival that has its share of the effort settles the matter.
func (c *cellForm) beside(run search.Run, settles func(search.Effort) bool, solve func(search.Run) (*puzzle.Answer, error)) (*puzzle.Answer, error) {
	run, cancel := run.WithCancel()
	defer cancel()
	return solve(run.Beside(func(spent search.Effort) {
		if settles(c.share(spent)) {
			cancel()
		}
	}))
}

// layout returns an answer to a reduced puzzle as a layout of the task.
func (c *cellForm) layout(answer *puzzle.Answer) ortho.Layout {
	layout := make(ortho.Layout, len(answer.Placements))
	for i, placement := range answer.Placements {
		low, high := grid.Bounds(placement.Cells)
		layout[i].Kind, _ = strconv.Atoi(placement.Piece)
		layout[i].At = ortho.Vec{int64(low.X), int64(low.Y), int64(low.Z)}
		layout[i].Size = ortho.Vec{int64(high.X - low.X + 1), int64(high.Y - low.Y + 1), int64(high.Z - low.Z + 1)}
	}
	return c.reduction.Restore(layout)
}
