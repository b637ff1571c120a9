package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/inlay/inlay/puzzle"
)

// The sizes of a tile, in pixels, from which it has each kind of detail.
const (
	sectoredTile = 7
	numberedTile = 26 // and has its tabs
	labelledTile = 52
	largestTile  = 104
)

// Lengths in tiles.
const (
	tileGap     = 0.016 // between a tile and the edge of its cell
	knobRadius  = 0.115
	knobReach   = 0.062 // from the side to the middle of a knob; with two gaps, less than its radius
	badgeRadius = 0.145
	faultRadius = 0.125
)

// A tileBrush paints on the cell of one tile. Its unit is the width of the largest circle in the cell.
type tileBrush struct {
	*jigsaw
	canvas
	center point
	unit   float64
	// corners are the cell's, in any unit, and spread is the length of a side.
	corners ring
	spread  float64
}

// brush returns the brush for a cell of the same class as c, in a picture with the given unit.
func (j *jigsaw) brush(on canvas, c puzzle.Cell, center point, unit float64) tileBrush {
	t := tilingOf(j.puzzle.Lattice)
	corners := t.corners[j.frame.Class(c)]
	return tileBrush{j, on, center, unit * t.room, corners, corners[1].minus(corners[0]).length() / t.room}
}

// square returns the brush for marks, which have four sides on any cell.
func (b tileBrush) square() tileBrush {
	b.corners, b.spread = rectangle(point{}, point{1, 1}), 1
	return b
}

// outward leads from the middle of a tile towards a side.
func (b tileBrush) outward(side int) point {
	_, from, to := b.corners.around(side)
	return to.direction(from).right()
}

// at returns the point that lies some way out towards a side, and some way clockwise along it.
func (b tileBrush) at(side int, out, along float64) point {
	outward := b.outward(side)
	return b.center.plus(outward.times(out * b.unit)).plus(outward.right().times(along * b.unit))
}

// edge returns one side of a tile, clockwise and without its last corner, drawn in by a gap.
func (b tileBrush) edge(side int, label string, gap float64) ring {
	half := 0.5 - gap
	edge := ring{b.at(side, half, -half*b.spread)}
	bulge, _ := b.bulge(label)
	if bulge == 0 || b.unit < numberedTile {
		return edge
	}
	radius, steps := knobRadius-bulge*gap, min(24, int(b.unit/3))
	neck := math.Acos(-(knobReach + bulge*gap) / radius) // the angle from the knob's tip to the side
	for i := range steps + 1 {
		sin, cos := math.Sincos(neck * (2*float64(i)/float64(steps) - 1))
		edge = append(edge, b.at(side, 0.5+bulge*(knobReach+radius*cos), radius*sin))
	}
	return edge
}

func (b tileBrush) silhouette(sides []string, gap float64) []ring {
	var all ring
	for side, label := range sides {
		all = append(all, b.edge(side, label, gap)...)
	}
	return []ring{all}
}

// sectors paints a triangle for each side, and its label, mixed towards the paper by a share.
func (b tileBrush) sectors(sides []string, faded float64) {
	gap := max(tileGap, 0.4/b.unit)
	for side, label := range sides {
		paint := mix(b.labelPaint(label), paper, faded)
		b.fill([]ring{append(b.edge(side, label, gap), b.at(side, 0.5-gap, (0.5-gap)*b.spread), b.center)}, 0, paint)
	}
	if b.unit < labelledTile {
		return
	}
	const reach = 0.5 - 2*tileGap
	spokes := make([]line, len(sides))
	for side := range spokes {
		spokes[side] = line{b.center, b.at(side, reach, reach*b.spread)}
	}
	b.lines(spokes, 0.012*b.unit, translucent(paper, 0.55))
	roomy := max(b.spread, 1) // a triangle has long sides
	for side, label := range sides {
		out, room := 0.355, 0.36
		bulge, name := b.bulge(label) // the shape shows the sign
		if bulge < 0 {
			out, room = 0.228, 0.24
		}
		if math.Abs(b.outward(side).x) > 0.4 { // text runs across the narrow way of these triangles
			room *= 0.62
		}
		if !b.isFlatSide(label) {
			b.word(shortened(cmp.Or(name, label), longestLabel), b.at(side, out, 0), 0.125*math.Sqrt(roomy), room*roomy, inkOn(mix(b.labelPaint(label), paper, faded)))
		}
	}
}

// word writes text at a size, or smaller to stay within a width.
func (b tileBrush) word(text string, center point, size, width float64, paint color.NRGBA) {
	b.text(text, center, b.unit*min(size, width/textWidth(text, 1)), paint)
}

func (b tileBrush) tile(tile laidTile, doubtful bool) {
	sides := b.sides(tile)
	if b.unit < sectoredTile {
		paint := b.labelPaint(sides[0])
		for side := 1; side < len(sides); side++ {
			paint = mix(paint, b.labelPaint(sides[side]), 1/float64(side+1))
		}
		b.fill(b.silhouette(sides, 0), 0, paint)
	} else {
		if b.unit >= numberedTile && b.hasTabs() { // a tab may reach past the tray
			b.fill(b.silhouette(sides, -tileGap), 0, tray)
		}
		b.sectors(sides, 0)
	}
	b.badge(tile, doubtful)
}

// emphasis enlarges the marks on a tile that is too small for labels.
func (b tileBrush) emphasis() float64 {
	if b.unit < labelledTile {
		return 1.8
	}
	return 1
}

// badge writes a tile's number in a disc that points to the tile's first side or, for a tile in
// doubt, in a diamond with a question mark.
func (b tileBrush) badge(tile laidTile, doubtful bool) {
	radius, text := badgeRadius*b.emphasis(), strconv.Itoa(tile.number)
	if tile.Flipped {
		text += flipSign
	}
	switch top := b.firstSide(tile); {
	case doubtful:
		b.diamond(1.3 * radius)
		text += doubtSign
	case b.unit >= numberedTile:
		b.fill(disc(b.center, radius*b.unit), radius*b.unit, paper)
		if b.puzzle.Turn != puzzle.NoTurn {
			b.fill([]ring{{b.at(top, 0.68*radius, -0.2*radius), b.at(top, 0.94*radius, 0), b.at(top, 0.68*radius, 0.2*radius)}}, 0, ink)
		}
	}
	if b.unit >= numberedTile {
		b.word(text, b.center, radius, 1.45*radius, ink)
	}
}

func (b tileBrush) diamond(radius float64) {
	b = b.square()
	shape := []ring{{b.at(0, radius, 0), b.at(1, radius, 0), b.at(2, radius, 0), b.at(3, radius, 0)}}
	b.fill(inset(shape, -radius*b.unit/12), radius*b.unit/4, tray)
	b.fill(shape, radius*b.unit/5, doubtPaint)
}

// disc returns a ring that is a circle once its corners are rounded by the radius.
func disc(center point, radius float64) []ring {
	const corners = 8
	r := make(ring, corners)
	for i := range r {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		r[i] = center.plus(point{cos, sin}.times(radius / math.Cos(math.Pi/corners)))
	}
	return []ring{r}
}

// hole paints an empty cell, with a faint picture of the tile that it needs if that is known.
func (b tileBrush) hole(needs []string, doubtful bool) {
	if needs == nil || b.unit < sectoredTile {
		b.fill(b.silhouette(slices.Repeat([]string{puzzle.UnknownSide}, len(b.corners)), tileGap), 0, bareCell)
		return
	}
	b.sectors(needs, 0.78)
	if doubtful {
		b.diamond(1.3 * badgeRadius * b.emphasis())
	}
	b.hollow(0.7 * badgeRadius * b.emphasis() * b.emphasis())
}

// hollow is the dashed square that marks a missing tile.
func (b tileBrush) hollow(radius float64) {
	b = b.square()
	half := 0.75 * radius
	var dashes []line
	for side := range b.corners {
		dashes = append(dashes, line{b.at(side, half, -half), b.at(side, half, -0.4*half)}, line{b.at(side, half, 0.4*half), b.at(side, half, half)})
	}
	b.lines(dashes, half*b.unit/5, ink)
}

// cross marks a fault.
func (b tileBrush) cross(center point, radius float64) {
	radius = max(radius*b.unit, 3)
	arm := 0.36 * radius
	b.fill(disc(center, radius), radius, white)
	b.fill(disc(center, 0.84*radius), radius, shade(markPaint, -0.15))
	b.lines([]line{{center.plus(point{-arm, -arm}), center.plus(point{arm, arm})}, {center.plus(point{arm, -arm}), center.plus(point{-arm, arm})}}, 0.24*radius, white)
}
