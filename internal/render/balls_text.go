package render

import (
	"math"

	"github.com/inlay/inlay/internal/model/grid"
)

// A layer of balls is typed with the bonds of its pieces, and a dot for each ball below:
//
//	·   ·   ·         ·
//	  A───A           A
//	·   · │ ·       ·╱ ╲·
//	  B   A         A───A
const (
	ballColumns   = 4 // characters for a diameter
	ballRoom      = 3
	emptyBallSign = "○"
	belowSign     = '·'
	belowCaption  = "· is a ball of the layer below."
)

// linesPerDiameter sets rows two lines apart, in square layers and, once rounded, in close-packed ones.
func (p *pile) linesPerDiameter() float64 {
	rowPitch := 1.0
	for _, contact := range contactsOf(p.frame, p.layers[0][0].cell) {
		if way := p.stance.apply(contact); (bond{way: way}).isLevel() && way[1] > tolerance {
			rowPitch = min(rowPitch, way[1])
		}
	}
	return 2 / rowPitch
}

func (t typist) ballLayers(p *pile) typedLayers {
	all := typedLayers{caption: p.caption, gap: sheetGap}
	if p.stance != unturned {
		all.notes = append(all.notes, turnedCaption)
	}
	if len(p.layers) > 1 {
		all.notes = append(all.notes, belowCaption)
	}
	for number := range p.layers {
		all.sheets = append(all.sheets, t.ballLayer(p, number))
	}
	return all
}

func (t typist) ballLayer(p *pile, number int) sheet {
	layer, lines := p.layers[number], p.linesPerDiameter()
	typed := func(way grid.Vector) point {
		return point{math.Round(way[0] * ballColumns), math.Round(way[1] * lines)}
	}
	bounds := noExtent
	for _, b := range layer {
		at, reach := typed(b.center.Minus(layer[0].center)), point{ballRoom / 2, 0}
		bounds = bounds.with(at.minus(reach), at.plus(reach))
	}
	for _, b := range p.below(number) {
		bounds = bounds.with(typed(b.center.Minus(layer[0].center)))
	}
	if p.frame.Wraps() {
		bounds = bounds.grown(1) // for bonds across the edges
	}
	page := newSheet(int(bounds.size().x)+1, int(bounds.size().y)+1)
	place := func(center grid.Vector) (x, y int) {
		at := typed(center.Minus(layer[0].center)).minus(bounds.low)
		return int(at.x), int(at.y)
	}
	for _, b := range p.below(number) {
		x, y := place(b.center)
		page[y][x].sign = belowSign
	}
	for _, b := range layer {
		for _, bond := range p.bonds(b) {
			if x, y := place(b.center); bond.isLevel() {
				page.typeBond(x, y, typed(bond.way))
			}
		}
	}
	for _, b := range layer {
		x, y := place(b.center)
		t.typeBall(page, x, y, p, b)
	}
	return page
}

// typeBond types the half of a bond that is nearer to the ball at x, y.
func (s sheet) typeBond(x, y int, way point) {
	dx, dy := int(way.x)/2, int(way.y)/2
	switch {
	case dy == 0:
		s[y][x+dx].sign, s[y][x+dx/2].sign = '─', '─'
	case dx == 0:
		s[y+dy][x].sign = '│'
	case dx == dy:
		s[y+dy][x+dx].sign = '╲'
	default:
		s[y+dy][x+dx].sign = '╱'
	}
}

func (t typist) typeBall(page sheet, x, y int, p *pile, b ball) {
	text, background := t.content(p.layout, b.cell)
	if text == emptySign {
		text = emptyBallSign
	}
	for i := range ballRoom {
		page[y][x-ballRoom/2+i].background = background
	}
	signs := []rune(text)
	page.write(x-len(signs)/2, y, signs)
}
