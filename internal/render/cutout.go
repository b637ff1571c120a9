package render

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// Lengths on a cut-out.
const (
	millimetre  = 10.0
	sheetMargin = 10 * millimetre
	sheetWidth  = 190 * millimetre // between the margins of A4
	frameWidth  = 8 * millimetre
	partGap     = 4 * millimetre
	hairline    = 0.15 * millimetre
	lettering   = 3.5 * millimetre
	scaleBar    = 50 // millimetres
)

// Laser cutters tell what to cut from what to engrave by colour.
var (
	cutPaint     = rgb(0xff0000)
	engravePaint = rgb(0x0000ff)
)

// A cutout is a sheet of parts to cut out, whose figures paint on its SVG alone.
type cutout struct {
	svgCanvas
	*layout
	unit float64
}

// CheckCutout refuses a puzzle that cannot be made from flat sheets. It needs no pieces yet.
func CheckCutout(p *puzzle.Puzzle) error {
	if lattice := grid.Of(cmp.Or(p.Lattice, puzzle.Square)); lattice.Layer == "" || lattice.HasBalls() {
		return words.Errorf("pieces on the %s lattice cannot be cut from a flat sheet", p.Lattice)
	}
	if p.Wrap != "" {
		return errors.New("a board that wraps has no flat frame to cut out")
	}
	return nil
}

// Cutout writes an SVG at real size, with the empty frame and each loose piece or tile once. A
// cell is so many millimetres wide. The puzzle has passed the gate and is no bitmap.
func Cutout(w io.Writer, p *puzzle.Puzzle, cell float64) error {
	if err := CheckCutout(p); err != nil {
		return err
	}
	l, err := layOut[model.KindOf(p)](p, nil)
	if err != nil {
		return err
	}
	s := cutout{svgCanvas{bufio.NewWriter(w)}, l, cell * millimetre / tilingOf(l.frame.Layer).box.x}
	var parts []figure
	for z := l.low.Z; z <= l.high.Z; z++ {
		parts = append(parts, s.layerOf(l, "frame", z, s.emptyFrame(z)))
	}
	for kind := range p.Pieces {
		parts = append(parts, s.piece(kind)...)
	}
	for i := range tile.Count(p) {
		parts = append(parts, s.tile(s.jigsaw.asWritten(i+1)))
	}
	content := column(partGap, shelve(parts), s.scale())
	size := content.size.plus(point{2 * sheetMargin, 2 * sheetMargin})
	width, height := math.Ceil(size.x/millimetre), math.Ceil(size.y/millimetre)
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0fmm" height="%.0fmm" viewBox="0 0 %.0f %.0f" font-family="Arial, sans-serif" text-anchor="middle">`+"\n",
		width, height, width*millimetre, height*millimetre)
	content.paint(s, point{sheetMargin, sheetMargin})
	s.WriteString("</svg>\n")
	return s.Flush()
}

// shelve sets figures in rows as wide as A4, or as a larger sheet if they would be far too long.
func shelve(figures []figure) figure {
	width, area := float64(sheetWidth), 0.0
	for _, f := range figures {
		width, area = max(width, f.size.x), area+f.size.x*f.size.y
	}
	var rows []figure
	for _, part := range wrap(figures, max(width, math.Sqrt(area/2))+partGap, func(f figure) float64 { return f.size.x + partGap }) {
		rows = append(rows, row(partGap, part...))
	}
	return column(partGap, rows...)
}

func (s cutout) stroke(rings []ring, paint color.NRGBA) {
	if len(rings) == 0 {
		return
	}
	s.WriteString(`<path d="`)
	follow(s, rings, 0)
	fmt.Fprintf(s, "\" fill=\"none\" stroke-width=\"%g\" %s/>\n", hairline, svgPaint("stroke", paint))
}

// layerOf says below a figure which layer of a solid it is.
func (s cutout) layerOf(l *layout, name string, z int, f figure) figure {
	if l.isFlat() {
		return f
	}
	return column(0, f, textFigure(name+", "+layerCaption(z), 0.8*lettering, engravePaint))
}

// knobRoom is how far a tab sticks out of a tile.
func (s cutout) knobRoom() float64 {
	if s.jigsaw == nil || !s.jigsaw.hasTabs() {
		return 0
	}
	return (knobReach + knobRadius) * s.unit
}

func (s cutout) emptyFrame(z int) figure {
	p, play := newPlan(s.layout, s.unit), 0.0
	if s.puzzle.Border != puzzle.FlatBorder {
		play = s.knobRoom()
	}
	margin := point{frameWidth + play, frameWidth + play}
	size := p.size().plus(margin.times(2))
	return figure{size, func(_ canvas, corner point) {
		p.origin = corner.plus(margin)
		s.stroke(append(inset(p.outline(p.layer(z), p.board.Has), -play), rectangle(corner, size)), cutPaint)
	}}
}

// piece returns a figure for each layer. In a solid, a small square marks each cell that is glued to another layer.
func (s cutout) piece(kind int) (layers []figure) {
	alone, name := s.layOutPiece(kind), shortened(s.puzzle.Pieces[kind].Name, longestCaption)
	for z := alone.low.Z; z <= alone.high.Z; z++ {
		p := newPlan(alone, s.unit)
		layers = append(layers, s.layerOf(alone, name, z, figure{p.size(), func(_ canvas, corner point) {
			p.origin = corner
			cells := slices.Collect(p.layer(z))
			for i, c := range cells {
				if p.board.Has(grid.Add(c, puzzle.Cell{Z: 1})) || p.board.Has(grid.Add(c, puzzle.Cell{Z: -1})) {
					s.stroke(inset(p.cellRing(c), s.unit/6), engravePaint)
				}
				if i == 0 || !p.isFlat() { // a layer may fall into several parts
					s.text(name, p.center(c), min(lettering, 0.6*p.room*s.unit/max(textWidth(name, 1), 1)), engravePaint)
				}
			}
			s.stroke(p.outline(slices.Values(cells), p.board.Has), cutPaint)
		}}))
	}
	return layers
}

func (s cutout) tile(t laidTile) figure {
	return s.jigsaw.alone(t, s.unit, func(b tileBrush) {
		b.sectors(b.sides(t), 0)
		b.badge(t, false)
		s.stroke(b.silhouette(b.sides(t), 0), cutPaint)
	})
}

// scale is a ruler, to check that the sheet was printed at its real size.
func (s cutout) scale() figure {
	size := point{scaleBar * millimetre, 2 * millimetre}
	ruler := figure{size, func(c canvas, corner point) {
		marks := []line{{corner.plus(point{y: size.y}), corner.plus(size)}}
		for x := 0.0; x <= size.x; x += 10 * millimetre {
			marks = append(marks, line{corner.plus(point{x: x}), corner.plus(point{x, size.y})})
		}
		c.lines(marks, hairline, engravePaint)
	}}
	return column(0, ruler, textFigure(fmt.Sprint(scaleBar, " mm"), lettering, engravePaint))
}
