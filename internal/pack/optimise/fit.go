package optimise

import (
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A demand is a puzzle that asks whether so many copies of one piece fit, with the other cells left
// empty or covered by single cells.
type demand struct {
	*goal  // Fullest, of the piece alone
	copies int
	// kinds are the puzzle's own: the piece, and perhaps the single cell.
	kinds []place.Kind
}

// Fit is pack.Solve, except that it answers a demand by seeking the fullest layout, until that has
// enough copies or is known to have too few. Many copies of several pieces are first tried in the same way.
func Fit(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error) {
	if first || int64(p.Board.Len())*bytesPerCell > run.Memory {
		return pack.Solve(run, p, first)
	}
	d := demandOf(p)
	if d == nil {
		field := place.NewField(p)
		if answer := byPatterns(run, field); answer != nil {
			return answer, nil
		}
		return pack.SolveField(run, field, false)
	}
	s := &solver{goal: d.goal, run: run, cells: slices.Collect(d.field.Free.Cells()), enough: new(int64(d.copies) * d.costs[0])}
	s.kinds[0].Max = d.copies
	start := s.newBoard(nil)
	start.fill(run, s.cells, nil)
	// The methods do best with no count to keep.
	s.kinds[0].Max = puzzle.Unlimited
	s.best, s.prices = search.NewIncumbent(start, start.cost, s.areaBound(s.cells), nil), s.areaPrices()
	s.tryOtherStarts()
	if s.board().cost > *s.enough && pack.Refute(run, place.NewField(p)) != nil {
		return pack.Solve(run, p, false) // for the reason and the advice
	}
	err := s.improve()
	switch best, cost, bound := s.best.Best(); {
	case cost <= *s.enough:
		return d.answer(best.layout()[:d.copies], s.cells), nil
	case bound > *s.enough:
		return d.refusal(), nil
	case run.Err() != nil:
		return nil, run.Err()
	}
	return nil, err
}

// byPatterns seeks room for many copies of a few pieces on a large board with gaps. Pieces that mix
// badly each get a part of the board in their own pattern, and windows mend the seams for as long as
// that gains fast. It returns nil if some are left over.
func byPatterns(run search.Run, asked *place.Field) *puzzle.Answer {
	p := asked.Puzzle
	if !p.Gaps && p.Goal != puzzle.Fullest || p.Board.Len() <= largeBoard {
		return nil
	}
	if !slices.ContainsFunc(asked.Kinds, func(kind place.Kind) bool { return kind.Min*kind.Area >= patternCells }) {
		return nil
	}
	fullest := *p
	fullest.Goal = puzzle.Fullest
	field := place.NewField(&fullest)
	s := &solver{goal: newGoal(field), run: run, cells: slices.Collect(field.Free.Cells()), enough: new(int64)}
	owed, area := slices.Clone(s.kinds), 0
	for k, kind := range owed {
		*s.enough, area = *s.enough+int64(kind.Min)*s.costs[k], area+kind.Min*kind.Area
		s.kinds[k].Min, s.kinds[k].Max = 0, kind.Min
	}
	if area >= len(s.cells) {
		return nil
	}
	s.best, s.prices = search.NewIncumbent(s.newBoard(nil), 0, *s.enough, nil), s.areaPrices()
	s.tryOtherStarts()
	// Windows are asked to take away half of the waste at most, and half of what is short in each round.
	short := func() int { return int((s.value(*s.enough) - s.value(s.board().cost)) / puzzle.One) }
	for most := len(s.cells) - area; s.open() && short() <= most; {
		most = short() / 2
		s.mend(s.firstEffort())
	}
	if short() > 0 {
		return nil
	}
	return s.board().layout().Answer(field, owed)
}

// demandOf returns nil if a puzzle is no demand, or one that other methods answer as soon: on a small
// board, or with single cells on a large one.
func demandOf(p *puzzle.Puzzle) *demand {
	areas := map[int]bool{}
	for _, piece := range p.Pieces {
		areas[piece.Shape.Len()] = true
	}
	gaps := len(areas) == 1 && (p.Gaps || p.Goal == puzzle.Fullest)
	singles := len(areas) == 2 && areas[1] && p.Board.Len() <= largeBoard
	if !gaps && !singles || p.Board.Len() <= smallBoard {
		return nil
	}
	field := place.NewField(p)
	if len(field.Kinds) != len(areas) || singles && !singlesFitAnywhere(field) {
		return nil
	}
	fullest := *p
	fullest.Goal = puzzle.Fullest
	g := newGoal(place.NewField(&fullest))
	if len(g.kinds) != len(areas) {
		return nil
	}
	piece, cells := g.kinds[0], field.Free.Len()
	d := &demand{goal: g, copies: piece.Min, kinds: slices.Clone(g.kinds)}
	leastLeft := 1
	if singles {
		d.copies = max(d.copies, int(ceilDiv(int64(cells-g.kinds[1].Max), int64(piece.Area))))
		leastLeft = max(leastLeft, g.kinds[1].Min)
	}
	if d.copies == 0 || d.copies > piece.Max || cells-d.copies*piece.Area < leastLeft {
		return nil
	}
	g.keepFirstKind()
	return d
}

// singlesFitAnywhere reports whether every cell must be covered, and a piece of one cell may do it.
func singlesFitAnywhere(f *place.Field) bool {
	single := f.Kinds[slices.IndexFunc(f.Kinds, func(kind place.Kind) bool { return kind.Area == 1 })]
	for c := range f.Free.Cells() {
		if f.Spare.At(c) || !slices.ContainsFunc(single.Orientations, func(o place.Orientation) bool { return f.Fits(&o, c) }) {
			return false
		}
	}
	return true
}

// keepFirstKind leaves a goal Fullest with its first kind, of which none need be laid.
func (g *goal) keepFirstKind() {
	g.kinds, g.costs = g.kinds[:1], []int64{-1}
	g.kinds[0].Min, g.unit = 0, -puzzle.Amount(g.kinds[0].Area)*puzzle.One
}

func (d *demand) answer(copies pack.Layout, cells []puzzle.Cell) *puzzle.Answer {
	if len(d.kinds) > 1 {
		b := d.newBoard(copies)
		for _, c := range cells {
			if b.owner.At(c) == 0 {
				copies = append(copies, pack.Spot{Kind: 1, Cells: []puzzle.Cell{c}})
			}
		}
	}
	return copies.Answer(d.field, d.kinds)
}

func (d *demand) refusal() *puzzle.Answer {
	p, more := d.field.Puzzle, ""
	if len(p.Laid) > 0 {
		more = " more"
	}
	return words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted}, "the search was exhausted: however they are laid, the board has no room for %d%s of piece %q",
		d.copies, more, p.Pieces[d.kinds[0].Pieces[0]].Name)
}
