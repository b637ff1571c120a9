package sized

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/least"
	"github.com/inlay/inlay/internal/pack/ortho/refute"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Coverers are what the cell engines do with a bitmap.
type Coverers struct {
	Solve func(search.Run, *puzzle.Puzzle) (*puzzle.Answer, error)
	// Greedy returns the value of laying the largest tiles first, or nil.
	Greedy func(search.Run, *puzzle.Puzzle) *puzzle.Amount
}

// Cover tiles a plain rectangle from a catalogue of rectangles, with the fewest or cheapest. Any other
// bitmap goes to the cell engines alone.
func Cover(run search.Run, p *puzzle.Puzzle, cells Coverers) (*puzzle.Answer, error) {
	if !model.OfBoxes(p) {
		return cells.Solve(run, p)
	}
	board := sizeOf(p.Board)
	longest := max(board[0], board[1])
	limit := ortho.Vec{cmp.Or(int64(p.Catalog.MaxWidth), longest), cmp.Or(int64(p.Catalog.MaxHeight), longest), 1}
	limits := []ortho.Vec{limit}
	if p.Turn != puzzle.NoTurn {
		limits = append(limits, ortho.Vec{limit[1], limit[0], 1})
	}
	c := &contest{unit: puzzle.One, answer: tilesOf}
	small, err := p, error(nil)
	switch p.Catalog.Family {
	case puzzle.Squares:
		c.coordinates = least.Squares(board, min(limit[0], limit[1]), run.Seed)
		side := float64(min(limit[0], limit[1], board[0], board[1]))
		c.cells.mean = (side + 1) * (2*side + 1) / 6
		c.cells.uses, err = side*c.cells.mean*board.Volume(), checkBound(c.coordinates)
	case puzzle.Rectangles:
		c.coordinates = least.Rectangles(board, limits)
		c.cells.mean = limit.Volume()
		c.cells.uses, err = c.cells.mean*board.Volume(), checkBound(c.coordinates)
	default:
		parts := slices.DeleteFunc(slices.Clone(p.Catalog.Parts), func(part puzzle.Part) bool {
			return !slices.ContainsFunc(limits, func(limit ortho.Vec) bool { return limit.Holds(sizeOfPart(part)) })
		})
		t := NewTask(piecesOf(p, parts))
		c.coordinates, c.unit = least.New(t.Problem, run.Seed), puzzle.Amount(t.worthUnit.Int64())
		c.impossible = t.uncoverable
		if len(t.Kinds) > 0 {
			err = checkCopies(t.Problem)
		}
		var unit int64
		small, unit = shrunk(p, parts)
		if unit > 1 {
			c.restore = func(answer *puzzle.Answer) *puzzle.Answer { return enlarged(answer, unit) }
		}
		for _, kind := range t.Kinds {
			area := kind.Sizes[0].Volume() / float64(unit*unit)
			c.cells.mean += area / float64(len(t.Kinds))
			c.cells.uses += area * float64(len(kind.Sizes)) * sizeOf(small.Board).Volume()
		}
		if refute.Find(t.Problem, glance) != nil && !gate.FitsCells(small) {
			return t.uncoverable(run), nil
		}
	}
	switch fits := gate.FitsCells(small); {
	case err != nil && gate.FitsCells(p):
		return cells.Solve(run, p) // which has no limit on tiles but its cells
	case err != nil:
		return nil, err
	case !fits:
		return c.solve(run)
	}
	// Past squares of about 100, the cell engines spend all their time on listing them.
	const largeSquares = 100 * 100 / 3
	if p.Catalog.Family != puzzle.Squares || c.cells.mean < largeSquares {
		c.byCells = func(run search.Run) (*puzzle.Answer, error) { return cells.Solve(run, small) }
	}
	answer, err := c.solve(run)
	if err == nil && answer.Value != nil && answer.Greedy == nil {
		grace, release := run.WithOvertime(explaining)
		defer release()
		answer.Greedy = cells.Greedy(grace, small)
	}
	return answer, err
}

func sizeOfPart(part puzzle.Part) ortho.Vec {
	return ortho.Vec{int64(part.Width), int64(part.Height), 1}
}

// piecesOf states parts as pieces, with all that NewTask reads of them.
func piecesOf(p *puzzle.Puzzle, parts []puzzle.Part) *puzzle.Puzzle {
	pieces := &puzzle.Puzzle{Board: p.Board, Goal: p.Goal}
	for _, part := range parts {
		pieces.Pieces = append(pieces.Pieces, puzzle.Piece{
			Name: words.Size(part.Width, part.Height), Shape: boxOf(sizeOfPart(part)), Turn: p.Turn, Cost: part.Cost,
			Count: puzzle.Between(0, *cmp.Or(part.Stock, new(puzzle.Unlimited))),
		})
	}
	return pieces
}

// shrunk returns a puzzle with every side divided by their common factor, and that factor.
func shrunk(p *puzzle.Puzzle, parts []puzzle.Part) (*puzzle.Puzzle, int64) {
	board := sizeOf(p.Board)
	unit := integer.GCD(board[0], board[1])
	for _, part := range parts {
		unit = integer.GCD(unit, integer.GCD(int64(part.Width), int64(part.Height)))
	}
	if unit == 1 || len(parts) == 0 {
		return p, 1
	}
	small := *p
	small.Board, small.Catalog = boxOf(ortho.Vec{board[0] / unit, board[1] / unit, 1}), &puzzle.Catalog{}
	for _, part := range parts {
		part.Width, part.Height = part.Width/int(unit), part.Height/int(unit)
		small.Catalog.Parts = append(small.Catalog.Parts, part)
	}
	return &small, unit
}

// enlarged takes an answer to a shrunk puzzle back.
func enlarged(small *puzzle.Answer, unit int64) *puzzle.Answer {
	layout := make(ortho.Layout, len(small.Placements))
	for i, tile := range small.Placements {
		r := tile.Rect
		layout[i].At = ortho.Vec{int64(r.X) * unit, int64(r.Y) * unit}
		layout[i].Size = ortho.Vec{int64(r.Width) * unit, int64(r.Height) * unit}
	}
	answer := tilesOf(layout)
	answer.Value, answer.Greedy = small.Value, small.Greedy
	return answer
}

// tilesOf returns a layout as a bitmap's answer: in reading order, and each tile named for its size as it lies.
func tilesOf(layout ortho.Layout) *puzzle.Answer {
	layout = slices.Clone(layout)
	slices.SortFunc(layout, ortho.LowestFirst)
	answer := &puzzle.Answer{Lattice: puzzle.Square, Placements: make([]puzzle.Placement, len(layout))}
	names := map[ortho.Vec]string{}
	for i, tile := range layout {
		r := puzzle.Rect{X: int(tile.At[0]), Y: int(tile.At[1]), Width: int(tile.Size[0]), Height: int(tile.Size[1])}
		if names[tile.Size] == "" {
			names[tile.Size] = words.Size(r.Width, r.Height)
		}
		answer.Placements[i] = puzzle.Placement{Piece: names[tile.Size], Rect: r}
	}
	return answer
}

// uncoverable says why parts do not tile the board. Advice on gaps and counts is not for a bitmap.
func (t *Task) uncoverable(search.Run) *puzzle.Answer {
	if proof := refute.Find(t.Problem, refute.Thorough); proof != nil {
		return words.Impossible(puzzle.Evidence{Kind: proof.Kind}, "%s", proof.Say(terms{t}))
	}
	return words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted}, "the search was exhausted: every way to lay the parts was tried, and none covers the board")
}

// checkBound refuses a board for which the fewest pieces are too many.
func checkBound(o *least.Optimiser) error {
	_, copies, _ := o.Best()
	return CheckCount(copies)
}
