package render

import (
	"cmp"
	"image/color"
	"math"
	"strconv"

	"github.com/inlay/inlay/puzzle"
)

// The sizes of a tile, in pixels, from which it has each kind of detail.
const (
	quarteredTile = 7
	numberedTile  = 26 // and has its tabs
	labelledTile  = 52
	largestTile   = 104
)

// Lengths in tiles.
const (
	tileGap     = 0.016 // between a tile and the edge of its cell
	knobRadius  = 0.115
	knobReach   = 0.062 // from the side to the middle of a knob; with two gaps, less than its radius
	badgeRadius = 0.145
	faultRadius = 0.125
)

// outward leads from the middle of a tile towards each side.
var outward = [4]point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// A tileBrush paints on the square of one tile.
type tileBrush struct {
	*jigsaw
	canvas
	center point
	unit   float64
}

// at returns the point that lies some way out towards a side, and some way clockwise along it.
func (b tileBrush) at(side int, out, along float64) point {
	return b.center.plus(outward[side].times(out * b.unit)).plus(outward[side].right().times(along * b.unit))
}

// edge returns one side of a tile, clockwise and without its last corner, drawn in by a gap.
func (b tileBrush) edge(side int, label string, gap float64) ring {
	half := 0.5 - gap
	edge := ring{b.at(side, half, -half)}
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

func (b tileBrush) silhouette(sides [4]string, gap float64) []ring {
	var all ring
	for side, label := range sides {
		all = append(all, b.edge(side, label, gap)...)
	}
	return []ring{all}
}

// quarters paints the four triangles and their labels, mixed towards the paper by a share.
func (b tileBrush) quarters(sides [4]string, faded float64) {
	gap := max(tileGap, 0.4/b.unit)
	for side, label := range sides {
		paint := mix(b.labelPaint(label), paper, faded)
		b.fill([]ring{append(b.edge(side, label, gap), b.at(side, 0.5-gap, 0.5-gap), b.center)}, 0, paint)
	}
	if b.unit < labelledTile {
		return
	}
	const reach = 0.5 - 2*tileGap
	b.lines([]line{{b.at(0, reach, -reach), b.at(2, reach, -reach)}, {b.at(0, reach, reach), b.at(2, reach, reach)}}, 0.012*b.unit, translucent(paper, 0.55))
	for side, label := range sides {
		out, room := 0.355, 0.36
		bulge, name := b.bulge(label) // the shape shows the sign
		if bulge < 0 {
			out, room = 0.228, 0.24
		}
		if side%2 == 1 { // text runs across the narrow way of these triangles
			room *= 0.62
		}
		if !b.isFlatSide(label) {
			b.word(shortened(cmp.Or(name, label), longestLabel), b.at(side, out, 0), 0.125, room, inkOn(mix(b.labelPaint(label), paper, faded)))
		}
	}
}

// word writes text at a size, or smaller to stay within a width.
func (b tileBrush) word(text string, center point, size, width float64, paint color.NRGBA) {
	b.text(text, center, b.unit*min(size, width/textWidth(text, 1)), paint)
}

func (b tileBrush) tile(tile laidTile, doubtful bool) {
	sides := b.sides(tile)
	if b.unit < quarteredTile {
		paint := mix(mix(b.labelPaint(sides[0]), b.labelPaint(sides[1]), 0.5), mix(b.labelPaint(sides[2]), b.labelPaint(sides[3]), 0.5), 0.5)
		b.fill(b.silhouette(sides, 0), 0, paint)
	} else {
		if b.unit >= numberedTile && b.puzzle.Fit == puzzle.Opposite { // a tab may reach past the tray
			b.fill(b.silhouette(sides, -tileGap), 0, tray)
		}
		b.quarters(sides, 0)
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

// badge writes a tile's number in a disc that points to the tile's top side or, for a tile in
// doubt, in a diamond with a question mark.
func (b tileBrush) badge(tile laidTile, doubtful bool) {
	radius, text := badgeRadius*b.emphasis(), strconv.Itoa(tile.number)
	if tile.Flipped {
		text += flipSign
	}
	switch top := tile.Turns & 3; {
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
func (b tileBrush) hole(needs puzzle.Tile, known, doubtful bool) {
	flat := [4]string{puzzle.UnknownSide, puzzle.UnknownSide, puzzle.UnknownSide, puzzle.UnknownSide}
	if !known || b.unit < quarteredTile {
		b.fill(b.silhouette(flat, tileGap), 0, bareCell)
		return
	}
	b.quarters(needs.Sides(), 0.78)
	if doubtful {
		b.diamond(1.3 * badgeRadius * b.emphasis())
	}
	b.hollow(0.7 * badgeRadius * b.emphasis() * b.emphasis())
}

// hollow is the dashed square that marks a missing tile.
func (b tileBrush) hollow(radius float64) {
	half := 0.75 * radius
	var dashes []line
	for side := range outward {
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
