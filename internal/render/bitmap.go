package render

import (
	"bufio"
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A bitmap is a board and the tiles on it. It keeps nothing for each cell or tile, since there
// may be millions.
type bitmap struct {
	board  *puzzle.Shape
	tiles  []puzzle.Placement
	marked []puzzle.Cell
	// names are the board's colours or, if it has only one, the sizes of the tiles.
	names  []string
	bySize bool
	tints  map[string]color.NRGBA
}

func newBitmap(board *puzzle.Shape, a *puzzle.Answer) (*bitmap, error) {
	b := &bitmap{board: board, names: board.Colors(), tints: map[string]color.NRGBA{}}
	if a != nil {
		b.tiles = a.Placements
	}
	if a != nil && a.Evidence != nil {
		b.marked = a.Evidence.Cells
	}
	for i, name := range b.names {
		b.tints[name] = tintOf(name, i)
	}
	areas := map[string]int{}
	b.bySize = len(b.names) == 1 && len(b.tiles) > 0
	for i, tile := range b.tiles {
		if !liesOn(board, tile) {
			return nil, words.Errorf("placement %d is not a rectangle on the board, nor a list of its cells", i+1)
		}
		if b.bySize {
			areas[tile.Piece] = place.Area(tile)
		}
	}
	if b.bySize {
		b.shadeSizes(areas)
	}
	return b, nil
}

func liesOn(board *puzzle.Shape, tile puzzle.Placement) bool {
	r := tile.Rect
	if len(tile.Cells) > 0 {
		return r == puzzle.Rect{} && !slices.ContainsFunc(tile.Cells, func(c puzzle.Cell) bool { return !board.Has(c) })
	}
	return min(r.Width, r.Height) > 0 && board.Has(puzzle.Cell{X: r.X, Y: r.Y}) && board.Has(puzzle.Cell{X: r.X + r.Width - 1, Y: r.Y + r.Height - 1})
}

// tintOf returns the paint for the nth colour of a board: its own if the name tells one.
func tintOf(name string, n int) color.NRGBA {
	if plate, known := lego.FindColor(name); known {
		name = plate.RGB
	}
	if own, known := parseColor(name); known {
		return own
	}
	// Blue comes first, since it does not look like a mark.
	return shade(palette[(n^1)%len(palette)], shades[n/len(palette)%len(shades)])
}

// shadeSizes paints the largest tiles darkest, and the smallest lightest.
func (b *bitmap) shadeSizes(areas map[string]int) {
	base := b.tints[b.names[0]]
	darkest, lightest := shade(base, -0.35), shade(base, 0.75)
	if color.GrayModel.Convert(base).(color.Gray).Y < 64 {
		darkest = shade(base, 0.2) // so that outlines show on black
	}
	b.names = slices.SortedFunc(maps.Keys(areas), func(x, y string) int { return cmp.Or(cmp.Compare(areas[y], areas[x]), cmp.Compare(x, y)) })
	largest, smallest := float64(areas[b.names[0]]), float64(areas[b.names[len(b.names)-1]])
	for _, name := range b.names {
		if b.tints[name] = base; largest > smallest {
			b.tints[name] = mix(darkest, lightest, math.Log(largest/float64(areas[name]))/math.Log(largest/smallest))
		}
	}
}

func (b *bitmap) nameOf(tile *puzzle.Placement) string {
	if b.bySize {
		return tile.Piece
	}
	return b.board.Color(place.FirstCell(*tile))
}

// figures returns the board, and a key unless it would be long.
func (b *bitmap) figures() []figure {
	const leastUnit, mostUnit, mostKeyed = 2, 24, 48
	width, height, _ := b.board.Size()
	unit := max(leastUnit, min(mostUnit, math.Floor(boardSide/float64(max(width, height, 1)))))
	parts := []figure{{point{float64(width), float64(height)}.times(unit), func(c canvas, corner point) {
		b.paintShapes(c, corner, unit)
		b.paint(func(r puzzle.Rect, paint, edge color.NRGBA) {
			c.block(corner.plus(point{float64(r.X), float64(r.Y)}.times(unit)), point{float64(r.Width), float64(r.Height)}.times(unit), tileEdge(unit), paint, edge)
		})
	}}}
	if len(b.names) > 1 && len(b.names) <= mostKeyed {
		parts = append(parts, colorKey(b.names, b.tints))
	}
	return parts
}

// tileEdge is that of a tile's edge, in pixels. It is thinner where it would hide small cells.
func tileEdge(unit float64) float64 { return min(1, unit/8) }

// paintShapes paints the tiles that are given as cells, each on a bed of its edge's paint.
func (b *bitmap) paintShapes(c canvas, corner point, unit float64) {
	for i := range b.tiles {
		if cells := b.tiles[i].Cells; len(cells) > 0 {
			paint, rings := b.tints[b.nameOf(&b.tiles[i])], outlineCells(cells, corner, unit)
			c.fill(rings, 0, outlineOf(paint))
			c.fill(inset(rings, tileEdge(unit)), 0, paint)
		}
	}
}

func (b *bitmap) paint(block func(r puzzle.Rect, paint, edge color.NRGBA)) {
	for i := range b.tiles {
		if len(b.tiles[i].Cells) == 0 {
			paint := b.tints[b.nameOf(&b.tiles[i])]
			block(b.tiles[i].Rect, paint, outlineOf(paint))
		}
	}
	width, height, _ := b.board.Size()
	for y := 0; y < height && len(b.tiles) == 0; y++ {
		for from, to := 0, 0; from < width; from = to {
			name := b.board.Color(puzzle.Cell{X: from, Y: y})
			for to < width && b.board.Color(puzzle.Cell{X: to, Y: y}) == name {
				to++
			}
			if name != "" {
				block(puzzle.Rect{X: from, Y: y, Width: to - from, Height: 1}, b.tints[name], b.tints[name])
			}
		}
	}
	for _, c := range b.marked {
		block(puzzle.Rect{X: c.X, Y: c.Y, Width: 1, Height: 1}, markPaint, white)
	}
}

func outlineOf(paint color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(paint).(color.Gray).Y < 48 {
		return shade(paint, 0.45)
	}
	return shade(paint, -0.6)
}

// writeText types the bitmap as a puzzle of pieces, with a piece for each name.
func (b *bitmap) writeText(out *bufio.Writer, origin puzzle.Cell, opts Options) error {
	if b.board.Len() == 0 {
		return nil
	}
	p := &puzzle.Puzzle{Lattice: puzzle.Square, Board: b.board}
	for _, name := range b.names {
		tint := b.tints[name]
		p.Pieces = append(p.Pieces, puzzle.Piece{Name: name, Color: fmt.Sprintf("#%02x%02x%02x", tint.R, tint.G, tint.B)})
	}
	a := &puzzle.Answer{Placements: slices.Clone(b.tiles), Evidence: &puzzle.Evidence{Cells: b.marked}}
	for i := range a.Placements {
		a.Placements[i].Piece = b.nameOf(&b.tiles[i])
	}
	l, err := layOutPieces(p, a)
	if err != nil {
		return err
	}
	const widestWalled = 100 // most bitmaps are larger than puzzles, and should not wrap
	typist{stencil: &squareStencil, widest: widestWalled}.write(out, l, Options{Color: opts.Color})
	if origin != (puzzle.Cell{}) {
		fmt.Fprintln(out, words.PictureAt(puzzle.Cell{X: origin.X + l.low.X, Y: origin.Y + l.low.Y})) // text leaves out the empty margins
	}
	return nil
}
