package render

import (
	"image/color"
	"math"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A face is one of the three faces of a cube that the viewer sees.
type face struct {
	normal puzzle.Cell
	start  puzzle.Cell    // a corner, from the cube's least one
	edges  [4]puzzle.Cell // the steps around the face from start, clockwise as it is seen
	light  float64
}

var faces = [3]face{
	{puzzle.Cell{Z: 1}, puzzle.Cell{Z: 1}, [4]puzzle.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}, 0.2},
	{puzzle.Cell{Y: 1}, puzzle.Cell{Y: 1, Z: 1}, [4]puzzle.Cell{{X: 1}, {Z: -1}, {X: -1}, {Z: 1}}, -0.02},
	{puzzle.Cell{X: 1}, puzzle.Cell{X: 1, Y: 1, Z: 1}, [4]puzzle.Cell{{Y: -1}, {Z: -1}, {Y: 1}, {Z: 1}}, -0.2},
}

// An isometricView looks at a layout from above its last row and column. Layer 0 is the lowest.
type isometricView struct {
	*layout
	unit   float64
	origin point
	named  []bool // by piece and face
}

func isometric(l *layout, unit float64) figure {
	v := isometricView{layout: l, unit: unit}
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for cell := range l.board.Cells() {
		at := v.project(cell)
		low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
	}
	reach := point{root3 / 2, 1}.times(unit)
	return figure{high.minus(low).plus(reach.times(2)), func(c canvas, corner point) {
		v.origin = corner.plus(reach).minus(low)
		v.named = make([]bool, len(l.pieces)*len(faces))
		// Reading order runs from back to front.
		for cell := range l.board.Cells() {
			v.paintCube(c, cell)
		}
	}}
}

func (v isometricView) project(c puzzle.Cell) point {
	return v.origin.plus(point{float64(c.X-c.Y) * root3 / 2, float64(c.X+c.Y)/2 - float64(c.Z)}.times(v.unit))
}

// isSolid reports whether a cell hides what is behind it. Empty cells are glass once there is
// something to see through them.
func (v isometricView) isSolid(cell puzzle.Cell) bool {
	owner := v.owner(cell)
	return owner >= 0 || owner == emptyCell && (v.marked[cell] || len(v.pieces)+len(v.marked) == 0)
}

func (v isometricView) cubePaint(cell puzzle.Cell) color.NRGBA {
	if owner := v.owner(cell); owner >= 0 {
		return v.pieces[owner].paint
	}
	if v.marked[cell] {
		return markPaint
	}
	if tint, tinted := v.tints[v.board.Color(cell)]; tinted {
		return tint
	}
	return bareCell
}

func (v isometricView) paintCube(c canvas, cell puzzle.Cell) {
	for number, f := range faces {
		front := grid.Add(cell, f.normal)
		switch {
		case v.isSolid(cell) && !v.isSolid(front):
			v.paintFace(c, cell, number)
		case !v.isSolid(cell) && !v.board.Has(front):
			corners := v.faceRing(cell, f)
			c.fill([]ring{corners}, 0, translucent(shade(v.cubePaint(cell), f.light), 0.25))
			c.lines(corners.sides(), seamWidth*v.unit, translucent(tray, 0.25))
		}
	}
}

func (v isometricView) faceRing(cell puzzle.Cell, f face) (corners ring) {
	at := grid.Add(cell, f.start)
	for _, edge := range f.edges {
		corners = append(corners, v.project(at))
		at = grid.Add(at, edge)
	}
	return corners
}

const root3 = 1.7320508075688772

// isJoint reports whether the visible surface of a piece ends at one edge of a face.
func (v isometricView) isJoint(cell puzzle.Cell, f face, outwards puzzle.Cell) bool {
	beside := grid.Add(cell, outwards)
	switch {
	case v.isSolid(grid.Add(beside, f.normal)):
		return true
	case v.isSolid(beside):
		return v.owner(beside) != v.owner(cell)
	}
	return outwards.X+outwards.Y+outwards.Z < 0 // else the cube's next face is in view too
}

func (v isometricView) paintFace(c canvas, cell puzzle.Cell, number int) {
	f, owner := faces[number], v.owner(cell)
	corners, paint := v.faceRing(cell, f), shade(v.cubePaint(cell), f.light)
	var seams, joints []line
	for i, side := range corners.sides() {
		// On a rectangle, the previous edge points straight out of this one.
		if v.isJoint(cell, f, f.edges[(i+3)%4]) {
			joints = append(joints, side)
		} else {
			seams = append(seams, side)
		}
	}
	c.fill([]ring{corners}, 0, paint)
	c.lines(seams, max(seamWidth*v.unit, 0.8), shade(paint, -0.11))
	c.lines(joints, max(0.05*v.unit, 0.6), tray)
	if owner < 0 || v.unit < detailedUnit {
		return
	}
	if tint, tinted := v.tints[v.board.Color(cell)]; tinted {
		paint = shade(tint, f.light)
		c.fill(inset([]ring{corners}, spotMargin*v.unit), cornerRadius*v.unit/2, paint)
	}
	if named := &v.named[owner*len(faces)+number]; !*named && len(v.pieces) > 1 && len(v.puzzle.Pieces) > 1 && v.isInFullView(cell, f) {
		*named = true
		paintWord(c, v.pieces[owner].Piece, corners.center(), 0.8*v.unit, inkOn(paint))
	}
}

// isInFullView reports whether no cube stands between the viewer and any part of a face.
func (v isometricView) isInFullView(cell puzzle.Cell, f face) bool {
	towardsViewer := puzzle.Cell{X: 1, Y: 1, Z: 1}
	for at := grid.Add(cell, f.normal); at.X <= v.high.X && at.Y <= v.high.Y && at.Z <= v.high.Z; at = grid.Add(at, towardsViewer) {
		hidden := v.isSolid(at) || v.isSolid(grid.Add(at, grid.Sub(towardsViewer, f.normal)))
		for _, other := range faces {
			hidden = hidden || other.normal != f.normal && v.isSolid(grid.Add(at, other.normal))
		}
		if hidden {
			return false
		}
	}
	return true
}
