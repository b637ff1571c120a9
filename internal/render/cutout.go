package render

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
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

const (
	leastCutCell, mostCutCell = 6, 1000 // millimetres
	mostCutCells              = 1 << 22
)

// Laser cutters tell what to cut from what to engrave by colour.
var (
	cutPaint     = rgb(0xff0000)
	engravePaint = rgb(0x0000ff)
)

// A cutout is a sheet of parts to cut out, at real size.
type cutout struct {
	*layout
	unit float64
}

// CheckCutout refuses a puzzle that cannot be made from flat sheets, with cells that are so many
// millimetres wide. It needs no pieces yet.
func CheckCutout(p *puzzle.Puzzle, cell float64) error {
	switch lattice := grid.Of(cmp.Or(p.Lattice, puzzle.Square)); {
	case p.Catalog != nil:
		return words.Errorf("only pieces or a jigsaw's tiles can be cut out")
	case lattice.Layer == "" || lattice.HasBalls():
		return words.Errorf("pieces on the %s lattice cannot be cut from a flat sheet", p.Lattice)
	case p.Wrap != "":
		return words.Errorf("a board that wraps has no flat frame to cut out")
	case !(leastCutCell <= cell && cell <= mostCutCell):
		return words.Errorf("a cell to cut out must measure from %d mm to %d mm, and not %.6g mm", leastCutCell, mostCutCell, cell)
	}
	return nil
}

// CheckCutting is CheckCutout for a puzzle that has passed the gate.
func CheckCutting(p model.Checked, cell float64) error {
	if isCutToScale(p) {
		return checkRectangles(p.Puzzle, cell)
	}
	return cmp.Or(CheckCutout(p.Puzzle, cell), gate.NeedCells(p.Puzzle, "a sheet to cut out"))
}

// orCutout returns a Writer that, given the size of a cell, writes a sheet to cut out in place of a picture.
func orCutout(picture Writer, write func(w io.Writer, title string, parts []figure, opts Options) error) Writer {
	return func(w io.Writer, p model.Checked, a *puzzle.Answer, opts Options) error {
		if opts.Sizes.Cell == 0 {
			return picture(w, p, a, opts)
		}
		if err := CheckCutting(p, opts.Sizes.Cell); err != nil {
			return err
		}
		copies := copiesToMake(p.Puzzle, a)
		if isCutToScale(p) {
			parts, err := rectangleParts(p.Puzzle, copies, opts.Sizes.Cell*millimetre)
			if err != nil {
				return err
			}
			return write(w, p.Title, parts, opts)
		}
		if err := checkCopies(p.Puzzle, copies, mostCutCells); err != nil {
			return err
		}
		l, err := layOut[p.Kind](p.Puzzle, nil)
		if err != nil {
			return err
		}
		s := cutout{l, opts.Sizes.Cell * millimetre / tilingOf(l.frame.Layer).box.x}
		return write(w, p.Title, s.parts(copies), opts)
	}
}

// parts returns the empty frame, a base for it if there is something to write on one, and each loose piece or tile.
func (s cutout) parts(copies []int) (parts []figure) {
	for z := s.low.Z; z <= s.high.Z; z++ {
		parts = append(parts, s.layerOf(s.layout, "frame", z, s.emptyFrame(z)))
	}
	if s.isFlat() && len(s.labels)+len(s.colors) > 0 {
		parts = append(parts, s.base())
	}
	for kind, count := range copies {
		parts = append(parts, slices.Repeat(s.piece(kind), count)...)
	}
	for i := range tile.Count(s.puzzle) {
		parts = append(parts, s.tile(s.jigsaw.asWritten(i+1)))
	}
	return parts
}

// stroke draws hairlines. In an SVG each ring is one path, which a cutter follows without a stop.
func stroke(c canvas, rings []ring, paint color.NRGBA) {
	if svg, isSVG := c.(svgCanvas); isSVG && len(rings) > 0 {
		svg.WriteString(`<path d="`)
		follow(svg, rings, 0)
		fmt.Fprintf(svg, "\" fill=\"none\" stroke-width=\"%g\" %s/>\n", hairline, svgPaint("stroke", paint))
		return
	}
	for _, r := range rings {
		c.lines(r.sides(), hairline, paint)
	}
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
	return figure{size, func(c canvas, corner point) {
		p.origin = corner.plus(margin)
		stroke(c, append(inset(p.outline(p.layer(z), p.board.Has), -play), rectangle(corner, size)), cutPaint)
	}}
}

// base is glued under the frame, and bears the cells' labels and colours.
func (s cutout) base() figure {
	p, size := newPlan(s.layout, s.unit), s.emptyFrame(s.low.Z).size
	return figure{size, func(c canvas, corner point) {
		p.origin = corner.plus(size.minus(p.size()).times(0.5))
		for cell := range p.layer(p.low.Z) {
			stroke(c, p.cellRing(cell), engravePaint)
			paintWord(c, cmp.Or(s.labels[cell], s.colorName(cell)), p.center(cell), p.room*s.unit, engravePaint)
		}
		stroke(c, []ring{rectangle(corner, size)}, cutPaint)
	}}
}

// colorName is "" for a cell whose colour plays no part.
func (l *layout) colorName(cell puzzle.Cell) string {
	if _, tinted := l.tints[l.board.Color(cell)]; tinted {
		return l.board.Color(cell)
	}
	return ""
}

// piece returns a figure for each layer. In a solid, a small square marks each cell that is glued to another layer.
func (s cutout) piece(kind int) (layers []figure) {
	alone, name := s.layOutPiece(kind), shortened(s.puzzle.Pieces[kind].Name, longestCaption)
	for z := alone.low.Z; z <= alone.high.Z; z++ {
		p := newPlan(alone, s.unit)
		layers = append(layers, s.layerOf(alone, name, z, figure{p.size(), func(c canvas, corner point) {
			p.origin = corner
			cells := slices.Collect(p.layer(z))
			for i, cell := range cells {
				if p.board.Has(grid.Add(cell, puzzle.Cell{Z: 1})) || p.board.Has(grid.Add(cell, puzzle.Cell{Z: -1})) {
					stroke(c, inset(p.cellRing(cell), s.unit/6), engravePaint)
				}
				word := alone.colorName(cell)
				if word == "" && (i == 0 || !p.isFlat()) { // a layer may fall into several parts
					word = name
				}
				engrave(c, Printable(word), p.center(cell), p.room*s.unit)
			}
			stroke(c, p.outline(slices.Values(cells), p.board.Has), cutPaint)
		}}))
	}
	return layers
}

// engrave writes a word well within so much width.
func engrave(c canvas, word string, center point, room float64) {
	const share = 0.6
	if word != "" {
		c.text(word, center, min(lettering, share*room/max(textWidth(word, 1), 1)), engravePaint)
	}
}

func (s cutout) tile(t laidTile) figure {
	return s.jigsaw.alone(t, s.unit, func(b tileBrush) {
		b.sectors(b.sides(t), 0)
		b.badge(t, false)
		stroke(b.canvas, b.silhouette(b.sides(t), 0), cutPaint)
	})
}
