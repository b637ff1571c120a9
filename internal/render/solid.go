package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A solidView shows a layout of solid cells in perspective, with layer 0 the lowest.
//
// It paints the cells of the surface from back to front, in the order of their centres. That hides
// the right faces on any lattice where the line between two neighbours' centres is square to the
// face that they share.
type solidView struct {
	*layout
	*honeycomb
	unit   float64
	origin point
	// content says what is drawn at a position: a piece's index, emptyCell for a bare cell, or openSpace.
	content func(puzzle.Cell) int
	// glass says that the board's open cells are drawn too, so that one can see through them.
	glass bool
	// faint says that the view is only the ground for another.
	faint bool
	names bool // whether pieces bear theirs
	named map[nameSpot]bool
}

const openSpace = offBoard

// A nameSpot stands for the faces of a piece that look most nearly along one axis. One of them bears its name.
type nameSpot struct{ owner, axis int }

// Lengths in units.
const (
	solidJointWidth = 0.05
	nameRoom        = 0.8
	leastNameRoom   = 0.5 // keeps names off faces that are seen nearly edge on
)

// lightOn returns the amount for shade of a face. The light is from above left, and overhangs are in shadow.
func lightOn(normal grid.Vector) float64 {
	const overhang = 0.25
	return normal.Dot(grid.Vector{-0.2, -0.02, 0.2}) + overhang*min(0, normal[2])
}

func newSolidView(l *layout, unit float64) solidView {
	return solidView{layout: l, honeycomb: honeycombOf(l.frame.Name), unit: unit, content: l.solidAt, glass: true,
		names: len(l.pieces) > 1 && len(l.puzzle.Pieces) > 1}
}

// solidAt returns the owner of a cell that hides what is behind it. Empty cells are open once there
// is something to see through them.
func (l *layout) solidAt(cell puzzle.Cell) int {
	owner := l.owner(cell)
	if owner == emptyCell && !l.marked[cell] && len(l.pieces)+len(l.marked) > 0 {
		return openSpace
	}
	return owner
}

func (l *layout) paintAt(cell puzzle.Cell) color.NRGBA {
	if owner := l.owner(cell); owner >= 0 {
		return l.pieces[owner].paint
	}
	if l.marked[cell] {
		return markPaint
	}
	if tint, tinted := l.tints[l.board.Color(cell)]; tinted {
		return tint
	}
	return bareCell
}

// A surfaceCell has a face to paint. It is kept small, since a board may have millions.
type surfaceCell struct {
	nearness float64
	x, y, z  int32
}

// surface returns the cells to paint from back to front, and their extent in pixels.
func (v *solidView) surface() (cells []surfaceCell, bounds extent) {
	bounds = noExtent
	for cell := range v.board.Cells() {
		seen := &v.cells[v.frame.Class(cell)]
		if slices.ContainsFunc(seen.faces, func(f face) bool { return v.showsFace(cell, f.front) }) {
			_, way := v.frame.Locate(cell)
			at := v.project(way)
			bounds = bounds.with(at.plus(seen.outline.low).times(v.scale*v.unit), at.plus(seen.outline.high).times(v.scale*v.unit))
			cells = append(cells, surfaceCell{seen.center.Plus(way).Dot(v.back), int32(cell.X), int32(cell.Y), int32(cell.Z)})
		}
	}
	slices.SortFunc(cells, func(a, b surfaceCell) int { return cmp.Compare(a.nearness, b.nearness) })
	return cells, bounds
}

func (v *solidView) showsFace(cell, front puzzle.Cell) bool {
	if v.content(cell) == openSpace {
		return v.glass && !v.board.Has(grid.Add(cell, front))
	}
	return v.content(grid.Add(cell, front)) == openSpace
}

// figure may be given further views of the same board, to paint over this one.
func (v solidView) figure(overlays ...solidView) figure {
	cells, bounds := v.surface()
	return figure{bounds.size(), func(c canvas, corner point) {
		v.paint(c, corner.minus(bounds.low), cells)
		for _, overlay := range overlays {
			cells, _ := overlay.surface()
			overlay.paint(c, corner.minus(bounds.low), cells)
		}
	}}
}

func (v solidView) paint(c canvas, origin point, cells []surfaceCell) {
	v.origin, v.named = origin, map[nameSpot]bool{}
	for _, s := range cells {
		cell := puzzle.Cell{X: int(s.x), Y: int(s.y), Z: int(s.z)}
		for _, f := range v.cells[v.frame.Class(cell)].faces {
			switch {
			case !v.showsFace(cell, f.front):
			case v.content(cell) == openSpace:
				v.paintGlass(c, cell, f)
			default:
				v.paintFace(c, cell, f)
			}
		}
	}
}

func (v *solidView) faceRing(cell puzzle.Cell, f face) ring {
	_, way := v.frame.Locate(cell)
	corners := make(ring, len(f.corners))
	for i, corner := range f.corners {
		corners[i] = v.origin.plus(v.project(corner.Plus(way)).times(v.scale * v.unit))
	}
	return corners
}

func (v *solidView) paintGlass(c canvas, cell puzzle.Cell, f face) {
	corners := v.faceRing(cell, f)
	c.fill([]ring{corners}, 0, translucent(shade(v.paintAt(cell), lightOn(f.normal)), 0.25))
	c.lines(corners.sides(), seamWidth*v.unit, translucent(tray, 0.25))
}

func (v *solidView) edgeAt(cell puzzle.Cell, around hinge) edgeKind {
	own := v.content(cell)
	last := own
	for _, leaf := range around {
		next := v.content(grid.Add(cell, leaf.step))
		if next == openSpace && last == own {
			return leaf.edge
		}
		if last = next; next == openSpace {
			break
		}
	}
	return joint
}

func (v *solidView) paintFace(c canvas, cell puzzle.Cell, f face) {
	corners, light := v.faceRing(cell, f), lightOn(f.normal)
	paint, jointPaint := shade(v.paintAt(cell), light), tray
	seamPaint := shade(paint, -0.11)
	if v.faint {
		paint = mix(shade(bareCell, light), paper, 0.45)
		seamPaint, jointPaint = paint, shade(bareCell, -0.25)
	}
	var seams, joints []line
	seamPixels := max(seamWidth*v.unit, 0.8)
	for i, around := range f.hinges {
		if _, from, to := corners.around(i); v.edgeAt(cell, around) == joint {
			joints = append(joints, line{from, to})
		} else {
			cut := from.direction(to).times(seamPixels / 2) // or its round ends would nick the joints
			seams = append(seams, line{from.plus(cut), to.minus(cut)})
		}
	}
	c.fill([]ring{corners}, 0, paint)
	c.lines(seams, seamPixels, seamPaint)
	c.lines(joints, max(solidJointWidth*v.unit, 0.6), jointPaint)
	owner := v.content(cell)
	if owner < 0 || v.unit < detailedUnit {
		return
	}
	if tint, tinted := v.tints[v.board.Color(cell)]; tinted {
		paint = shade(tint, light)
		c.fill(inset([]ring{corners}, spotMargin*corners.room()), cornerRadius*v.unit/2, paint)
	}
	spot := nameSpot{owner, nearestAxis(f.normal)}
	if v.names && !v.named[spot] && corners.room() > leastNameRoom*v.unit && v.isInView(cell, f) {
		v.named[spot] = true
		paintWord(c, v.pieces[owner].Piece, corners.center(), nameRoom*v.unit, inkOn(paint))
	}
}

func nearestAxis(direction grid.Vector) (nearest int) {
	for axis, share := range direction {
		if math.Abs(share) > math.Abs(direction[nearest])+tolerance {
			nearest = axis
		}
	}
	return nearest
}

// isInView reports whether nothing hides the middle of a face, out to halfway to its corners.
func (v *solidView) isInView(cell puzzle.Cell, f face) bool {
	_, way := v.frame.Locate(cell)
	middle := grid.Side{Corners: f.corners}.Middle()
	return !slices.ContainsFunc(f.corners, func(corner grid.Vector) bool {
		return v.isHidden(way.Plus(middle.Plus(corner).Times(0.5)), grid.Add(cell, f.front))
	})
}

// isHidden follows the ray from a point of a cell to the viewer, cell by cell, until it leaves the board's box.
func (v *solidView) isHidden(from grid.Vector, cell puzzle.Cell) bool {
	// A ray may graze cells just outside the box and come back, but not from a period away.
	low, high := grid.Sub(v.low, v.frame.Period), grid.Add(v.high, v.frame.Period)
	for low.X <= cell.X && cell.X <= high.X && low.Y <= cell.Y && cell.Y <= high.Y && low.Z <= cell.Z && cell.Z <= high.Z {
		if v.content(cell) != openSpace {
			return true
		}
		_, way := v.frame.Locate(cell)
		distance := func(f face) float64 { return f.corners[0].Plus(way).Minus(from).Dot(f.normal) / v.back.Dot(f.normal) }
		exit := slices.MinFunc(v.cells[v.frame.Class(cell)].faces, func(a, b face) int { return cmp.Compare(distance(a), distance(b)) })
		cell = grid.Add(cell, exit.front)
	}
	return false
}

// placeOf shows one piece where it lies, as if the rest of the board were clear.
func placeOf(l *layout, piece int, unit float64) figure {
	only := func(content int, shown func(puzzle.Cell) bool) solidView {
		v := newSolidView(l, unit)
		v.glass, v.names, v.faint = false, false, content == emptyCell
		v.content = func(c puzzle.Cell) int {
			if shown(c) {
				return content
			}
			return openSpace
		}
		return v
	}
	return only(emptyCell, l.board.Has).figure(only(piece, func(c puzzle.Cell) bool { return l.owner(c) == piece }))
}
