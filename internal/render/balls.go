package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
)

// Lengths in diameters. Balls are drawn a little small, so that their bonds show between them.
const (
	ballRadius  = 0.44
	glassRadius = 0.2 // of an empty place, where it would hide pieces
	bondWidth   = 0.26
	traceRadius = 0.47 // of a ball of the layer below

	ballScale = 1.2 // units for a diameter, at which a ball looks as large as a square
)

// A ball is lit from above left. Its shading goes by the distance from the highlight.
var (
	highlight   = point{-0.35, -0.4} // in radii from the centre
	shadingSpan = 1.55               // radii from there to the far edge
	// shading has amounts for shade, at shares of that span.
	shading = []struct{ share, amount float64 }{{0, 0.7}, {0.2, 0.3}, {0.48, 0}, {1, -0.42}}
)

// shadingAt returns the amount for shade at a point of a ball, given in radii from its centre.
func shadingAt(p point) float64 {
	share := min(1, p.minus(highlight).length()/shadingSpan)
	next := 1
	for shading[next].share < share {
		next++
	}
	from, to := shading[next-1], shading[next]
	return from.amount + (to.amount-from.amount)*(share-from.share)/(to.share-from.share)
}

// A ballView paints balls of a pile as a camera sees them.
type ballView struct {
	*pile
	*camera
	diameter float64 // in pixels
	origin   point
	named    bool // whether balls bear the names of their pieces
}

func (p *pile) view(c *camera, unit float64) ballView {
	return ballView{pile: p, camera: c, diameter: ballScale * unit, named: unit >= detailedUnit && len(p.puzzle.Pieces) > 1 && !p.isPiece}
}

func (v ballView) at(center grid.Vector) point {
	return v.origin.plus(v.project(center).times(v.diameter))
}

func (v ballView) extentOf(layers ...[]ball) extent {
	bounds := noExtent
	for _, layer := range layers {
		for _, b := range layer {
			bounds = bounds.with(v.at(b.center))
		}
	}
	if v.frame.Wraps() {
		return bounds.grown(v.diameter * (stubReach + bondWidth/2))
	}
	return bounds.grown(v.diameter / 2)
}

// stubReach is how far from its ball's centre a bond is drawn across an edge that wraps, in diameters.
const stubReach = 0.62

// layer shows one layer from above, over a trace of the one that it rests on.
func (p *pile) layer(number int, unit float64) figure {
	v, balls := p.view(&overhead, unit), p.layers[number]
	bounds := v.extentOf(balls, p.below(number))
	return figure{bounds.size(), func(c canvas, corner point) {
		v.origin = corner.minus(bounds.low)
		for _, b := range p.below(number) {
			c.disc(v.at(b.center), traceRadius*v.diameter, mix(bareCell, paper, 0.2))
		}
		for _, b := range balls {
			for _, bond := range p.bonds(b) {
				if bond.isLevel() && (bond.crosses || bond.way.Dot(pileView.back) > 0) {
					v.paintBond(c, b, bond)
				}
			}
		}
		for _, b := range balls {
			v.paintBall(c, b, true)
		}
	}}
}

// perspective shows the whole pile. Each ball is followed by its bonds to nearer ones.
func (p *pile) perspective(unit float64) figure {
	v, balls := p.view(&pileView, unit), slices.Concat(p.layers...)
	if unit < detailedUnit { // the gaps are too small to see into
		balls = slices.DeleteFunc(balls, p.isBuried)
	}
	slices.SortFunc(balls, func(a, b ball) int { return cmp.Compare(a.center.Dot(v.back), b.center.Dot(v.back)) })
	bounds := v.extentOf(balls)
	return figure{bounds.size(), func(c canvas, corner point) {
		v.origin = corner.minus(bounds.low)
		for _, b := range balls {
			if p.solidAt(b.cell) == openSpace {
				c.ball(v.at(b.center), glassRadius*v.diameter, p.paintAt(b.cell))
				continue
			}
			v.paintBall(c, b, !v.isMasked(b))
			for _, bond := range p.bonds(b) {
				if bond.way.Dot(v.back) > 0 && !bond.crosses && unit >= detailedUnit {
					v.paintBond(c, b, bond)
				}
			}
		}
	}}
}

func (p *pile) isBuried(b ball) bool {
	for _, step := range p.frame.Steps(b.cell) {
		if p.solidAt(grid.Add(b.cell, step)) == openSpace {
			return false
		}
	}
	return true
}

// isMasked reports whether a ball that this one touches hides its middle, where a word would stand.
func (v ballView) isMasked(b ball) bool {
	const wordRadius = 0.2 // in diameters
	for side, contact := range contactsOf(v.frame, b.cell) {
		way := v.stance.apply(contact)
		if way.Dot(v.back) > 0 && v.project(way).length() < ballRadius+wordRadius && v.solidAt(grid.Add(b.cell, v.frame.Steps(b.cell)[side])) != openSpace {
			return true
		}
	}
	return false
}

// paintBond draws a rod from the surface of a ball to the centre of the next, which is painted later.
func (v ballView) paintBond(c canvas, b ball, bond bond) {
	// Seen from the side, the rod's round end would lie too far over the ball.
	start, end := ballRadius+bondWidth/3*(1-math.Abs(bond.way.Dot(v.back))), 1.0
	if bond.crosses {
		end = stubReach
	}
	rod := []line{{v.at(b.center.Plus(bond.way.Times(start))), v.at(b.center.Plus(bond.way.Times(end)))}}
	c.lines(rod, bondWidth*v.diameter, shade(v.paintAt(b.cell), -0.12))
}

func (v ballView) paintBall(c canvas, b ball, inView bool) {
	center, radius, paint := v.at(b.center), ballRadius*v.diameter, v.paintAt(b.cell)
	c.ball(center, radius, paint)
	if v.diameter < ballScale*detailedUnit || !inView {
		return
	}
	word, room := "", 2*radius
	if owner := v.owner(b.cell); owner < 0 {
		word = v.emptyWord(b.cell)
	} else {
		paint, room = v.paintSpot(c, b, paint, room)
		if v.named {
			word = v.pieces[owner].Piece
		}
	}
	paintWord(c, word, center, room, inkOn(paint))
}

// paintSpot shows the board's colour on a ball, and returns the ground and the room left for a word.
func (v ballView) paintSpot(c canvas, b ball, paint color.NRGBA, room float64) (color.NRGBA, float64) {
	if tint, tinted := v.tints[v.board.Color(b.cell)]; tinted {
		c.disc(v.at(b.center), room*(0.5-spotMargin), tint)
		return tint, room * (1 - spotMargin)
	}
	return paint, room
}
