package model

import (
	"fmt"

	"github.com/inlay/inlay/puzzle"
)

// OfBoxes reports whether coordinates say all that there is to say of a puzzle: its board is a plain
// rectangle or box, so is every piece or part, and no rule names a cell or a colour. Such a puzzle may
// have any size. Labels and laid pieces name cells, so a puzzle with either is not one.
func OfBoxes(p *puzzle.Puzzle) bool { return WhyCells(p) == "" }

// WhyCells returns a clause on what keeps a puzzle from being one of boxes, or "".
func WhyCells(p *puzzle.Puzzle) string {
	switch kind := KindOf(p); {
	case kind != Pieces && kind != Bitmap:
		return "the puzzle has no pieces"
	case p.Lattice != "" && p.Lattice != puzzle.Square && p.Lattice != puzzle.Cube:
		return fmt.Sprintf("the lattice is %q", p.Lattice)
	case p.Board == nil || !p.Board.IsBox():
		return "the board has holes or colours"
	case p.Wrap != "":
		return "the board wraps"
	case len(p.Optional) > 0:
		return "the board has optional cells"
	case len(p.Labels) > 0:
		return "the board has labels"
	case len(p.Laid) > 0:
		return "some pieces are laid already"
	case kind == Bitmap:
		return whyPartsNeedCells(p.Catalog)
	}
	for i, piece := range p.Pieces {
		switch {
		case piece.On != "" || piece.Pattern != nil:
			return nameOf(piece, i) + " must lie on a colour"
		case piece.Shape != nil && !isFull(piece.Shape):
			return nameOf(piece, i) + " is not a full rectangle or box"
		}
	}
	return ""
}

func whyPartsNeedCells(c *puzzle.Catalog) string {
	if c.PanelWidth != 0 || c.PanelHeight != 0 {
		return "the board is cut into panels"
	}
	for _, part := range c.Parts {
		switch {
		case part.Color != "":
			return "a part has a colour"
		case part.Shape != nil && !isFull(part.Shape):
			return "a part is not a rectangle"
		}
	}
	return ""
}

// isFull is IsBox for a shape whose colours do not matter.
func isFull(shape *puzzle.Shape) bool {
	width, height, depth := shape.Size()
	return shape.IsBox() || shape.Len() == width*height*depth
}

func nameOf(piece puzzle.Piece, index int) string {
	if piece.Name == "" {
		return fmt.Sprintf(`piece "%d"`, index+1)
	}
	return fmt.Sprintf("piece %.40q", piece.Name)
}
