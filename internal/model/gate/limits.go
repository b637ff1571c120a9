package gate

import (
	"bytes"
	"cmp"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// The limits keep every sum of areas, counts and costs within an int64. Those on cells and sides
// are not for a puzzle of boxes.
const (
	maxFitCells   = 1 << 22
	maxBoardCells = 1 << 26
	maxKinds      = 100_000
	maxPieceCells = 1 << 20
	maxPositions  = 1 << 26 // in the boxes of all pieces together
	maxPartSide   = 1 << 15
	maxCount      = 1_000_000_000
	maxCost       = 1_000_000 * puzzle.One
	maxNameLength = 200
)

// BoardSize refuses a board with too many cells for its goal. A reader may ask before it builds one.
func BoardSize(cells float64, goal puzzle.Goal) error {
	limit := maxBoardCells
	if goal == puzzle.Fit || goal == puzzle.Best || goal == "" {
		limit = maxFitCells
	}
	if cells > float64(limit) {
		return faultf("board", "the board has %.0f cells, which is past the limit of %d", cells, limit)
	}
	return nil
}

// PieceSize refuses a piece with too many cells.
func PieceSize(cells float64) error {
	if cells > maxPieceCells {
		return words.Errorf("a piece of %.0f cells is past the limit of %d", cells, maxPieceCells)
	}
	return nil
}

// MarkedCells refuses too many optional, labelled or laid cells, each of which is kept on its own.
func MarkedCells(cells float64) error {
	if cells > maxFitCells {
		return words.Errorf("%.0f marked cells are past the limit of %d", cells, maxFitCells)
	}
	return nil
}

// Attributes refuses XML with an endless tag, which a decoder would hold at many times its size.
func Attributes(xml []byte) error {
	const most = 1 << 16
	for tag := range bytes.SplitSeq(xml, []byte("<")) {
		if len(tag) > most && bytes.Count(tag, []byte("=")) > most {
			return words.Errorf("a tag is past the limit of %d attributes", most)
		}
	}
	return nil
}

// MaxTiles is the most tiles that a jigsaw may have.
const MaxTiles = maxFitCells

// TileCount refuses too many tiles. A reader may ask before it has built them all.
func TileCount(tiles int) error {
	if tiles > MaxTiles {
		return faultf("tiles", "the puzzle is past the limit of %d tiles", MaxTiles)
	}
	return nil
}

// PartCount refuses too long a catalogue. A reader may ask before it has read it all.
func PartCount(parts int) error {
	if parts > maxKinds {
		return faultf("parts", "the catalogue is past the limit of %d parts", maxKinds)
	}
	return nil
}

// A Tally adds up pieces, so that a reader can refuse too many before it has built them all.
type Tally struct {
	kinds, positions int
}

// Add counts one more kind of piece.
func (t *Tally) Add(shape *puzzle.Shape) error {
	if err := cmp.Or(t.AddBox(), PieceSize(cellsOf(shape))); err != nil {
		return err
	}
	width, height, depth := shape.Size()
	if t.positions += width * height * depth; t.positions > maxPositions {
		return words.Errorf("the pictures of the pieces are together past the limit of %d positions", maxPositions)
	}
	return nil
}

// AddBox counts one more kind of piece, whose cells may never be needed.
func (t *Tally) AddBox() error {
	if t.kinds++; t.kinds > maxKinds {
		return words.Errorf("the puzzle is past the limit of %d kinds of piece", maxKinds)
	}
	return nil
}

// cellsOf is Len, but right for the largest boxes too.
func cellsOf(shape *puzzle.Shape) float64 {
	if width, height, depth := shape.Size(); shape.Len() == math.MaxInt {
		return float64(width) * float64(height) * float64(depth)
	}
	return float64(shape.Len())
}
