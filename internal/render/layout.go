package render

import (
	"image/color"
	"iter"
	"maps"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A layout is a board and what lies on each of its cells.
type layout struct {
	puzzle    *puzzle.Puzzle
	board     *puzzle.Shape
	frame     grid.Frame
	flat      grid.Frame  // of one layer, if the lattice has layers
	low, high puzzle.Cell // the bounds of the board's cells
	pieces    []laidPiece
	owners    []int32 // for each position, an index into pieces plus 1, or 0
	jigsaw    *jigsaw // nil for a puzzle of pieces

	isPiece bool // the board is one of the puzzle's pieces, on its own
	fixed   bool // it must be drawn the way up that it is written

	// If one of these is not nil, the layout has nothing else but its puzzle.
	bitmap  *bitmap
	drafter *drafter
	// chapters, unless they are nil, are drawn in place of the board. In a PDF each starts a page.
	chapters [][]figure

	optional, marked map[puzzle.Cell]bool
	labels           map[puzzle.Cell]string
	// colors lists the board's colours if it has several, and tints says how each is painted.
	colors []string
	tints  map[string]color.NRGBA
}

// A laidPiece is a placement, ready to draw.
type laidPiece struct {
	puzzle.Placement
	kind  int // an index into the puzzle's pieces
	class int // differs from the class of every piece that it touches
	paint color.NRGBA
}

// What owner returns for a position that no piece covers.
const (
	emptyCell = -1
	offBoard  = -2
)

func newLayout(p *puzzle.Puzzle, board *puzzle.Shape) *layout {
	l := &layout{puzzle: p, board: board, frame: grid.FrameOf(p.Lattice, board)}
	if layer := l.frame.Layer; layer != "" {
		l.flat = grid.Frame{Lattice: grid.Of(layer), Phase: l.frame.Phase}
	}
	width, height, depth := board.Size()
	l.low = puzzle.Cell{X: width - 1, Y: height - 1, Z: depth - 1}
	for c := range board.Cells() {
		l.low = puzzle.Cell{X: min(l.low.X, c.X), Y: min(l.low.Y, c.Y), Z: min(l.low.Z, c.Z)}
		l.high = puzzle.Cell{X: max(l.high.X, c.X), Y: max(l.high.Y, c.Y), Z: max(l.high.Z, c.Z)}
	}
	l.owners = make([]int32, width*height*depth)
	return l
}

// layOut puts an answer on the puzzle's board.
var layOut = [model.Kinds]func(*puzzle.Puzzle, *puzzle.Answer) (*layout, error){
	model.Pieces: layOutPieces, model.Jigsaw: layOutTiles, model.Bitmap: layOutBitmap,
}

func layOutBitmap(p *puzzle.Puzzle, a *puzzle.Answer) (*layout, error) {
	b, err := newBitmap(p.Board, a)
	return &layout{puzzle: p, bitmap: b}, err
}

func layOutTiles(p *puzzle.Puzzle, a *puzzle.Answer) (*layout, error) {
	l := layOutBoard(p, a)
	return l, l.layTiles(a)
}

// layOutBoard lays nothing, but marks the cells of any evidence.
func layOutBoard(p *puzzle.Puzzle, a *puzzle.Answer) *layout {
	board, labels := withLeftCells(p)
	l := newLayout(p, board)
	l.wrapRound(grid.BoardFrame(p).Round)
	l.optional, l.labels = setOf(p.Optional), labels
	if a != nil && a.Evidence != nil {
		l.marked = setOf(a.Evidence.Cells)
	}
	return l
}

func layOutPieces(p *puzzle.Puzzle, a *puzzle.Answer) (*layout, error) {
	l, placements := layOutBoard(p, a), p.Laid
	if a != nil && len(a.Placements) > 0 {
		placements = a.Placements
	}
	kinds := make(map[string]int, len(p.Pieces))
	for kind, piece := range p.Pieces {
		kinds[piece.Name] = kind
	}
	l.pieces = make([]laidPiece, 0, len(placements))
	for _, placement := range placements {
		kind, known := kinds[placement.Piece]
		if !known {
			return nil, words.Errorf("the puzzle has no piece %q to draw", placement.Piece)
		}
		if err := l.lay(placement, kind); err != nil {
			return nil, err
		}
	}
	l.fixed = l.frame.Wraps() || slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Turn == puzzle.NoTurn })
	l.tintBoard()
	l.paintPieces()
	return l, nil
}

// withLeftCells puts back the cells that were taken off the board to stay open. If there are any,
// only they keep their labels, which sets them apart from the cells still to cover.
func withLeftCells(p *puzzle.Puzzle) (*puzzle.Shape, map[puzzle.Cell]string) {
	left := maps.Clone(p.Labels)
	maps.DeleteFunc(left, func(c puzzle.Cell, _ string) bool { return p.Board.Has(c) })
	if len(left) == 0 {
		return p.Board, p.Labels
	}
	board, color := p.Board.Clone(), p.Board.Colors()[0]
	for c := range left {
		_ = board.Set(c, color) // the gate keeps labels within the box
	}
	return board, left
}

// layOutPiece shows one of the puzzle's pieces on its own, with the colours that it must lie on.
func (l *layout) layOutPiece(kind int) *layout {
	piece := l.puzzle.Pieces[kind]
	shape := piece.Shape
	if piece.Pattern != nil {
		shape = piece.Pattern
	}
	alone := newLayout(l.puzzle, shape)
	alone.isPiece, alone.fixed = true, piece.Turn == puzzle.NoTurn
	if piece.Pattern != nil {
		alone.tints = l.tints
	}
	cells := slices.Collect(shape.Cells())
	for _, c := range cells {
		alone.owners[alone.index(c)] = 1
	}
	alone.pieces = []laidPiece{{Placement: puzzle.Placement{Piece: piece.Name, Cells: cells}, kind: kind, paint: l.paintOf(kind, 0)}}
	return alone
}

func (l *layout) lay(placement puzzle.Placement, kind int) error {
	l.pieces = append(l.pieces, laidPiece{Placement: placement, kind: kind})
	for c := range placement.Covered() {
		if l.owner(c) != emptyCell {
			return words.Errorf("piece %q cannot be drawn: %v is not a free cell of the board", placement.Piece, c)
		}
		l.owners[l.index(c)] = int32(len(l.pieces))
	}
	return nil
}

func (l *layout) index(c puzzle.Cell) int {
	width, height, _ := l.board.Size()
	return (c.Z*height+c.Y)*width + c.X
}

// owner returns the index of the piece on c, or emptyCell, or offBoard.
func (l *layout) owner(c puzzle.Cell) int {
	if !l.board.Has(c) {
		return offBoard
	}
	return int(l.owners[l.index(c)]) - 1
}

func (l *layout) isOptional(c puzzle.Cell) bool {
	return l.optional[c] || l.board.Color(c) == puzzle.SpareColor
}

// steps leads from c to its neighbours in the same layer, clockwise.
func (l *layout) steps(c puzzle.Cell) []puzzle.Cell { return l.flat.Steps(c) }

// layer yields the cells of one layer in reading order.
func (l *layout) layer(z int) iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for y := l.low.Y; y <= l.high.Y; y++ {
			for x := l.low.X; x <= l.high.X; x++ {
				if c := (puzzle.Cell{X: x, Y: y, Z: z}); l.board.Has(c) && !yield(c) {
					return
				}
			}
		}
	}
}

func (l *layout) isFlat() bool { return l.low.Z == l.high.Z }

func setOf(cells []puzzle.Cell) map[puzzle.Cell]bool {
	set := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}
