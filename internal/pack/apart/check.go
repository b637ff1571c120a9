package apart

import (
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// longestSide keeps points and steps within their bits, however far the pieces are drawn out.
const longestSide = 1000

// Check returns why the assemblies of a puzzle that has passed the gate cannot be taken apart, or nil.
func Check(p *puzzle.Puzzle) error {
	switch {
	case model.KindOf(p) != model.Pieces:
		return words.Errorf("taking apart is for a puzzle of pieces, not for a jigsaw, a bitmap or an exact-cover problem")
	case axesOf[p.Lattice] == nil:
		return words.Errorf("taking apart is for cubes, prisms, squares and triangles, not for the %s lattice", p.Lattice)
	case p.Wrap != "":
		return words.Errorf("taking apart needs a way out, and a board that wraps has none")
	}
	if width, height, depth := p.Board.Size(); max(width, height, depth) > longestSide {
		return words.Errorf("the board is past the limit of %d cells a side for taking apart", longestSide)
	}
	pieces := 0
	for _, piece := range p.Pieces {
		if !piece.Hole {
			pieces += piece.Count.Min
		}
	}
	return checkNumber(pieces)
}

func checkNumber(pieces int) error {
	if pieces > MostPieces {
		return words.Errorf("an assembly of %d pieces is past the limit of %d for taking apart", pieces, MostPieces)
	}
	return nil
}
