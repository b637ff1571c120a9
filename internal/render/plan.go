package render

import (
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A plan is the view of a layout from above, one layer at a time.
type plan struct {
	*layout
	*tiling
	unit   float64
	origin point
}

// Lengths in units.
const (
	rimWidth     = 0.14 // of the tray
	jointWidth   = 0.07 // between pieces
	cornerRadius = 0.16
	seamWidth    = 0.022 // between the cells of a piece
	spotMargin   = 0.22  // around the spot that shows the board's colour through a piece
)

func newPlan(l *layout, unit float64) plan {
	return plan{layout: l, tiling: tilingOf(l.frame.Layer), unit: unit}
}

func (p plan) offset(c puzzle.Cell) point {
	return point{float64(c.X-p.low.X) * p.pitch.x, float64(c.Y-p.low.Y) * p.pitch.y}
}

func (p plan) size() point { return p.offset(p.high).plus(p.box).times(p.unit) }

// corner returns where a side of a cell starts.
func (p plan) corner(c puzzle.Cell, side int) point {
	corners := p.corners[p.flat.Class(c)]
	return p.origin.plus(p.offset(c).plus(corners[side%len(corners)]).times(p.unit))
}

func (p plan) cellRing(c puzzle.Cell) []ring {
	r := make(ring, len(p.steps(c)))
	for side := range r {
		r[side] = p.corner(c, side)
	}
	return []ring{r}
}

func (p plan) center(c puzzle.Cell) point { return p.cellRing(c)[0].center() }

func (r ring) center() (sum point) {
	for _, corner := range r {
		sum = sum.plus(corner)
	}
	return sum.times(1 / float64(len(r)))
}

func (p plan) detailed() bool { return p.unit >= detailedUnit }

// radius turns the radius of a corner into pixels. Small cells have sharp corners.
func (p plan) radius(units float64) float64 {
	if !p.detailed() {
		return 0
	}
	return units * p.unit
}

// onTray shows a layer of the board. The dark tray shows through between pieces and outlines them.
func (p plan) onTray(z int) figure {
	rim := rimWidth * p.unit
	margin := point{rim, rim}.plus(p.wrapRoom())
	return figure{p.size().plus(margin.times(2)), func(c canvas, corner point) {
		p.origin = corner.plus(margin)
		c.fill(inset(p.outline(p.withStubs(p.layer(z), p.board.Has)), -rim), p.radius(cornerRadius+rimWidth), tray)
		p.paintEmptyCells(c, z)
		for _, part := range p.parts(z) {
			p.paintPart(c, part)
			if p.detailed() && len(p.puzzle.Pieces) > 1 {
				for _, cells := range p.components(part.cells) {
					p.paintName(c, part.owner, cells)
				}
			}
		}
		p.paintWrap(c)
	}}
}

// alone shows the piece of a layout that has only one, with no tray and no name.
func (p plan) alone() figure {
	return figure{p.size(), func(c canvas, corner point) {
		p.origin = corner
		c.fill(p.outline(p.layer(p.low.Z), p.board.Has), p.radius(cornerRadius+jointWidth/2), tray)
		p.paintPart(c, p.parts(p.low.Z)[0])
	}}
}

// A part is what one piece has in one layer.
type part struct {
	owner int
	cells iter.Seq[puzzle.Cell]
}

func (p plan) parts(z int) (parts []part) {
	if p.isFlat() {
		for owner := range p.pieces {
			parts = append(parts, part{owner, p.pieces[owner].Covered()})
		}
		return parts
	}
	var owners []int
	cells := map[int][]puzzle.Cell{}
	for c := range p.layer(z) {
		if owner := p.owner(c); owner >= 0 {
			if cells[owner] == nil {
				owners = append(owners, owner)
			}
			cells[owner] = append(cells[owner], c)
		}
	}
	for _, owner := range owners {
		parts = append(parts, part{owner, slices.Values(cells[owner])})
	}
	return parts
}

// halfJoint is how far a piece stands back from the edge of its cells, in pixels.
func (p plan) halfJoint() float64 { return max(jointWidth*p.unit/2, 0.4) }

func (p plan) paintPart(c canvas, part part) {
	paint := p.pieces[part.owner].paint
	cells, inside := p.withStubs(part.cells, func(cell puzzle.Cell) bool { return p.owner(cell) == part.owner })
	if !p.detailed() && sprawls(slices.Collect(cells)) {
		p.paintCellByCell(c, cells, inside, paint)
		return
	}
	edge := inset(p.outline(cells, inside), p.halfJoint())
	if !p.detailed() {
		c.fill(edge, 0, paint)
		return
	}
	c.fill(edge, p.radius(cornerRadius), shade(paint, 0.3))
	c.fill(inset(edge, p.halfJoint()), p.radius(cornerRadius-jointWidth/2), paint)
	c.lines(p.seams(cells, inside), seamWidth*p.unit, shade(paint, -0.11))
	for cell := range part.cells {
		if tint, tinted := p.tints[p.board.Color(cell)]; tinted {
			c.fill(inset(p.cellRing(cell), spotMargin*p.room*p.unit), p.radius(cornerRadius), tint)
		}
	}
}

// sprawls reports whether cells take up little of their bounds. A raster pays for a shape's whole
// bounds, so many such pieces on one board would take quadratic time.
func sprawls(cells []puzzle.Cell) bool {
	if len(cells) == 0 {
		return false
	}
	low, high := grid.Bounds(cells)
	return (high.X-low.X+1)*(high.Y-low.Y+1) > 16*len(cells)
}

func (p plan) paintCellByCell(c canvas, cells iter.Seq[puzzle.Cell], inside func(puzzle.Cell) bool, paint color.NRGBA) {
	for cell := range cells {
		c.fill(p.cellRing(cell), 0, paint)
		var joints []line
		for side, step := range p.steps(cell) {
			if !inside(grid.Add(cell, step)) {
				joints = append(joints, line{p.corner(cell, side), p.corner(cell, side+1)})
			}
		}
		c.lines(joints, 2*p.halfJoint(), tray)
	}
}

// seams returns the lines between the cells of a region, cut short of its edge.
func (p plan) seams(cells iter.Seq[puzzle.Cell], inside func(puzzle.Cell) bool) (seams []line) {
	for cell := range cells {
		for side, step := range p.steps(cell) {
			if across := grid.Add(cell, step); cell.Compare(across) < 0 && inside(across) {
				from, to := p.corner(cell, side), p.corner(cell, side+1)
				cut := from.direction(to).times(3 * p.halfJoint())
				seams = append(seams, line{from.plus(cut), to.minus(cut)})
			}
		}
	}
	return seams
}

// components divides cells of a layer into the groups that hang together as they are drawn.
func (l *layout) components(cells iter.Seq[puzzle.Cell]) (groups [][]puzzle.Cell) {
	all := slices.Collect(cells)
	left := setOf(all)
	for _, start := range all {
		if !left[start] {
			continue
		}
		group := []puzzle.Cell{start}
		delete(left, start)
		for i := 0; i < len(group); i++ {
			for _, step := range l.steps(group[i]) {
				if next := grid.Add(group[i], step); left[next] {
					group = append(group, next)
					delete(left, next)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// paintName writes a piece's name on the cell nearest to the middle of some of its cells.
func (p plan) paintName(c canvas, owner int, cells []puzzle.Cell) {
	centers := make(ring, len(cells))
	for i, cell := range cells {
		centers[i] = p.center(cell)
	}
	middle, nearest := centers.center(), math.Inf(1)
	var home puzzle.Cell
	for i, cell := range cells {
		if distance := centers[i].minus(middle).length(); distance < nearest-0.01 {
			home, nearest = cell, distance
		}
	}
	piece := p.pieces[owner]
	background, room := piece.paint, p.room*p.unit
	if tint, tinted := p.tints[p.board.Color(home)]; tinted {
		background, room = tint, room*(1-1.5*spotMargin)
	}
	paintWord(c, piece.Piece, p.center(home), room, inkOn(background))
}

// paintWord fits text into a circle of the given width.
func paintWord(c canvas, word string, center point, room float64, paint color.NRGBA) {
	const longestWord = 10
	if word = shortened(word, longestWord); word != "" {
		c.text(word, center, room*min(0.42, 0.76/textWidth(word, 1)), paint)
	}
}

func (p plan) paintEmptyCells(c canvas, z int) {
	isEmpty := func(cell puzzle.Cell) bool { return p.owner(cell) == emptyCell }
	empty := func(yield func(puzzle.Cell) bool) {
		for cell := range p.layer(z) {
			if isEmpty(cell) && !yield(cell) {
				return
			}
		}
	}
	c.fill(inset(p.outline(empty, isEmpty), p.halfJoint()), p.radius(cornerRadius), bareCell)
	if p.detailed() {
		c.lines(p.seams(empty, isEmpty), seamWidth*p.unit, shade(bareCell, -0.2))
	}
	for cell := range empty {
		p.paintEmptyCell(c, cell)
	}
}

func (p plan) paintEmptyCell(c canvas, cell puzzle.Cell) {
	background, filled := p.tints[p.board.Color(cell)]
	if p.marked[cell] {
		background, filled = markPaint, true
	}
	if filled {
		c.fill(inset(p.cellRing(cell), 2*p.halfJoint()), p.radius(cornerRadius-jointWidth/2), background)
	} else {
		background = bareCell
	}
	if p.isOptional(cell) {
		background = mix(background, white, 0.7)
		c.fill(inset(p.cellRing(cell), 0.13*p.unit), p.radius(cornerRadius), background)
	}
	if p.detailed() {
		paintWord(c, p.emptyWord(cell), p.center(cell), p.room*p.unit, inkOn(background))
	}
}

// emptyWord returns what an image writes on a cell that no piece covers.
func (l *layout) emptyWord(cell puzzle.Cell) string {
	switch {
	case l.labels[cell] != "":
		return l.labels[cell]
	case l.marked[cell]:
		return markSign
	case l.isOptional(cell):
		return puzzle.SpareColor
	}
	return ""
}
