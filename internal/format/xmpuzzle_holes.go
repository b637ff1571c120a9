package format

import (
	"slices"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// BurrTools marks the cells that may stay empty, and can limit how many do. Inlay says such a limit
// with a hole: a piece that stands for empty space. This file turns each into the other.

// mostEmpty returns how many cells the fewest pieces leave empty, and whether a piece's count is a range.
func mostEmpty(board *puzzle.Shape, pieces []puzzle.Piece) (empty int, ranged bool) {
	empty = board.Len()
	for _, piece := range pieces {
		empty -= piece.Count.Min * piece.Shape.Len()
		ranged = ranged || piece.Count.Min != piece.Count.Max
	}
	return empty, ranged
}

// limitsHoles reports whether maxHoles could rule out a packing. BurrTools heeds it only with a range.
func limitsHoles(problem burrProblem, p *puzzle.Puzzle) bool {
	empty, ranged := mostEmpty(p.Board, p.Pieces)
	return ranged && problem.MaxHoles != nil && *problem.MaxHoles >= 0 && *problem.MaxHoles < min(empty, len(p.Optional))
}

func hasTetrahedra(lattice puzzle.Lattice) bool {
	return lattice == puzzle.Rhombic || lattice == puzzle.TetraOcta
}

// addHoles turns each hole into a piece of one cell, which lies only on the variable voxels.
func (r *burrReading) addHoles(p *puzzle.Puzzle, most int) (err error) {
	if r.colored {
		return &puzzle.Error{Message: "Inlay cannot limit the number of holes in a problem with colours", Suggestion: "clear the maximum in BurrTools' problem details"}
	}
	if hasTetrahedra(p.Lattice) {
		return &puzzle.Error{Message: "Inlay cannot limit the number of holes on a grid of tetrahedra", Suggestion: "clear the maximum in BurrTools' problem details"}
	}
	hole := puzzle.Piece{Name: "hole", Count: puzzle.Between(0, most), On: string(variableVoxel), Hole: true}
	for slices.Contains(gate.Names(p.Pieces), hole.Name) {
		hole.Name += "'"
	}
	for _, c := range p.Optional {
		_ = p.Board.Set(c, hole.On) // c is on the board
	}
	letCrossColors(p.Pieces)
	hole.Shape, err = puzzle.Box(1, 1, 1)
	p.Pieces, p.Optional = append(p.Pieces, hole), nil
	return err
}

func isHole(piece puzzle.Piece) bool { return piece.Hole }

// withoutHole undoes addHoles, for the piece with an index: the cells that it may lie on become optional.
// It returns nil if the assemblies would then differ, or the limit is one that addHoles refuses.
func withoutHole(p *puzzle.Puzzle, index int) (_ *puzzle.Puzzle, maxHoles *int) {
	hole, rest := p.Pieces[index], *p
	rest.Pieces = slices.Delete(slices.Clone(p.Pieces), index, index+1)
	if hole.Shape.Len() > 1 || len(rest.Pieces) == 0 || slices.ContainsFunc(rest.Pieces, isHole) {
		return nil, nil
	}
	field := place.NewField(p)
	kind := field.Kinds[field.KindOf[index]]
	for c := range p.Board.Cells() {
		if field.Spare.At(c) { // nothing would tell the hole from the gap
			return nil, nil
		}
		if slices.ContainsFunc(kind.Orientations, func(o place.Orientation) bool { return field.Fits(&o, c) }) {
			rest.Optional = append(rest.Optional, c)
		}
	}
	fewest, colored := p.Board.Len(), false
	for i, piece := range rest.Pieces {
		rest.Pieces[i].Count = new(burrCount(p, piece))
		fewest -= rest.Pieces[i].Count.Max * piece.Shape.Len()
		colored = colored || piece.Pattern != nil || piece.On != "" && piece.On != puzzle.AnyColor
	}
	if !colored { // any colours were only the hole's
		rest.Board = repainted(p.Board, puzzle.PlainColor)
	}
	switch most, ranged := mostEmpty(p.Board, rest.Pieces); {
	case hole.Count.Min > max(fewest, 0):
		return nil, nil
	case hole.Count.Max >= min(most, len(rest.Optional)):
		return &rest, nil
	case ranged && !colored && !hasTetrahedra(p.Lattice):
		return &rest, &hole.Count.Max
	}
	return nil, nil
}
