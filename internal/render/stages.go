package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A building is the moves that take an assembly apart, played backwards. Pieces are indices into its layout's.
type building struct {
	loose    []tableau // each piece on its own
	groups   [][]int   // the parts of several pieces that never come apart
	stages   []stage   // each sub-assembly comes before the stage that needs it
	finished tableau
}

// A stage undoes one separation. Its first slide is a join, which brings two parts together from any distance.
type stage []slide

type slide struct {
	moving, still []int
	step          puzzle.Cell
	// shown has the pieces before the slide. A join has them after it, and apart has them before.
	shown, apart tableau
}

// A player keeps track of an assembly while it is taken apart.
type player struct {
	*layout
	parts   [][]int
	offsets []puzzle.Cell // of each piece, from its place in the assembly
}

func newBuilding(l *layout, moves []puzzle.Move) (b building, err error) {
	p := player{layout: l, offsets: make([]puzzle.Cell, len(l.pieces))}
	var all []int
	for i, piece := range l.pieces {
		if l.puzzle.Pieces[piece.kind].Hole {
			continue
		}
		alone, err := p.tableau([]int{i}, nil, puzzle.Cell{})
		if err != nil {
			return b, err
		}
		all, b.loose = append(all, i), append(b.loose, alone)
	}
	if len(all) == 0 {
		return b, words.Errorf("the moves cannot be drawn: there is no piece to move")
	}
	if b.finished, err = p.tableau(all, nil, puzzle.Cell{}); err != nil {
		return b, err
	}
	p.parts = [][]int{all}
	var current stage
	for i, move := range moves {
		s, err := p.play(move)
		if err != nil {
			return b, words.Errorf("move %d cannot be drawn: %v", i+1, err)
		}
		if current = append(current, s); move.Out {
			slices.Reverse(current)
			b.stages, current = append(b.stages, current), nil
		}
	}
	if current != nil {
		return b, words.Errorf("the moves cannot be drawn: the last takes nothing out")
	}
	slices.Reverse(b.stages)
	b.groups = slices.DeleteFunc(p.parts, func(part []int) bool { return len(part) == 1 })
	return b, nil
}

// longestSlide is past any board, and keeps sums of steps from overflowing.
const longestSlide = 1 << 22

// play makes a move, and returns the slide that undoes it.
func (p *player) play(move puzzle.Move) (s slide, err error) {
	isMoved := func(piece int) bool { return slices.Contains(move.Pieces, piece) }
	at := max(0, slices.IndexFunc(p.parts, func(part []int) bool { return slices.ContainsFunc(part, isMoved) }))
	for _, piece := range p.parts[at] {
		if isMoved(piece) {
			s.moving = append(s.moving, piece)
		} else {
			s.still = append(s.still, piece)
		}
	}
	if len(s.moving) != len(move.Pieces) || len(s.moving) == 0 || len(s.still) == 0 {
		return s, words.Errorf("its pieces are not some of one part")
	}
	length, lifts := wayOf(p.frame, move.Step).Length(), move.Step.Z != 0 && !p.frame.Name.Solid()
	if length == 0 || length > longestSlide || lifts || !p.frame.IsShift(move.Step) {
		return s, words.Errorf("%v is no slide on this lattice", move.Step)
	}
	s.step = grid.Sub(puzzle.Cell{}, move.Step)
	if p.cellsIn(s.moving) > p.cellsIn(s.still) { // a hand holds the larger side
		s.moving, s.still, s.step = s.still, s.moving, move.Step
	}
	if move.Out {
		p.parts = slices.Replace(p.parts, at, at+1, s.still, s.moving)
		s.apart, err = p.tableau(s.moving, s.still, p.clearOf(s))
	} else {
		for _, piece := range s.moving {
			p.offsets[piece] = grid.Sub(p.offsets[piece], s.step)
		}
	}
	var overlap error
	s.shown, overlap = p.tableau(s.moving, s.still, puzzle.Cell{})
	return s, cmp.Or(overlap, err)
}

func (l *layout) cellsIn(pieces []int) (count int) {
	for _, piece := range pieces {
		for range l.pieces[piece].Covered() {
			count++
		}
	}
	return count
}

// clearOf returns how far back a join starts, with about two cells between the two parts.
func (p *player) clearOf(join slide) puzzle.Cell {
	const centersApart = 3
	way := wayOf(p.frame, join.step)
	reach := func(pieces []int, direction grid.Vector) float64 {
		farthest := math.Inf(-1)
		for _, piece := range pieces {
			for c := range p.pieces[piece].Covered() {
				farthest = max(farthest, wayOf(p.frame, grid.Add(c, p.offsets[piece])).Dot(unitVector(direction)))
			}
		}
		return farthest
	}
	steps := -max(1, int(math.Round((reach(join.moving, way)+reach(join.still, way.Times(-1))+centersApart)/way.Length())))
	return puzzle.Cell{X: steps * join.step.X, Y: steps * join.step.Y, Z: steps * join.step.Z}
}

// tableau lays out pieces where they are now, with the moving ones a step further.
func (p *player) tableau(moving, still []int, step puzzle.Cell) (t tableau, err error) {
	var pieces []laidPiece
	var all []puzzle.Cell
	for i, index := range slices.Concat(moving, still) {
		piece, offset := p.pieces[index], p.offsets[index]
		if i < len(moving) {
			offset = grid.Add(offset, step)
		} else {
			piece.paint = mix(piece.paint, white, paleness)
		}
		first := len(all)
		for c := range piece.Covered() {
			all = append(all, grid.Add(c, offset))
		}
		if len(all) == first {
			return t, words.Errorf("piece %q has no cells to draw", piece.Piece)
		}
		piece.Placement = puzzle.Placement{Piece: piece.Piece, Cells: all[first:]}
		pieces = append(pieces, piece)
	}
	low, high := grid.Bounds(all)
	board, err := puzzle.NewShape(high.X-low.X+1, high.Y-low.Y+1, high.Z-low.Z+1)
	if err != nil {
		return t, err
	}
	board.FirstDown = p.frame.HasArrows() && p.board.PointsDown(low)
	for _, c := range all {
		_ = board.Set(grid.Sub(c, low), puzzle.PlainColor) // it is in the box
	}
	t = tableau{newLayout(p.puzzle, board), len(moving)}
	for _, piece := range pieces {
		cells := make([]puzzle.Cell, len(piece.Cells))
		for i, c := range piece.Cells {
			cells[i] = grid.Sub(c, low)
		}
		if err := t.lay(puzzle.Placement{Piece: piece.Piece, Cells: cells}, piece.kind); err != nil {
			return t, words.Errorf("it runs piece %q into another", piece.Piece)
		}
		t.pieces[len(t.pieces)-1].paint = piece.paint
	}
	return t, nil
}
