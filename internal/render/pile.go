package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A pile is a layout of balls as it stands on a table. Its lengths are in diameters of a ball.
type pile struct {
	*layout
	stance stance
	layers [][]ball // from the table up
}

type ball struct {
	cell   puzzle.Cell
	center grid.Vector
}

// A stance is a rotation, given by the directions in the lattice that point right, forwards and up.
type stance [3]grid.Vector

var unturned = stance{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

func (s stance) apply(v grid.Vector) grid.Vector {
	return grid.Vector{v.Dot(s[0]), v.Dot(s[1]), v.Dot(s[2])}
}

// largestTurnedBox is the most positions of a pile that is turned to stand well. Nobody builds a
// larger one by hand, and trying each stance takes a pass over it.
const largestTurnedBox = 1 << 15

// newPile stands balls on their largest face: a tetrahedron on a triangle, and a flat piece flat.
func newPile(l *layout) *pile {
	p := &pile{layout: l, stance: unturned}
	balls := make([]ball, 0, l.board.Len())
	for cell := range l.board.Cells() {
		shape, way := l.frame.Locate(cell)
		balls = append(balls, ball{cell, way.Plus(shape.Center())})
	}
	if !l.fixed && len(l.owners) <= largestTurnedBox {
		p.stance = bestStance(l.frame, balls)
	}
	if p.stance != unturned {
		for i := range balls {
			balls[i].center = p.stance.apply(balls[i].center)
		}
		slices.SortStableFunc(balls, func(a, b ball) int { return cmp.Compare(a.center[2], b.center[2]) })
	}
	for len(balls) > 0 {
		count := 1
		for count < len(balls) && balls[count].center[2] < balls[0].center[2]+tolerance {
			count++
		}
		p.layers, balls = append(p.layers, balls[:count]), balls[count:]
	}
	return p
}

// bestStance tries every plane that two of a ball's contacts span, with a row along each contact.
// A stance must have a larger base than the written one to replace it.
func bestStance(frame grid.Frame, balls []ball) stance {
	best, bestBase := unturned, baseOf(unturned, balls)
	contacts := contactsOf(frame, balls[0].cell)
	for _, right := range contacts {
		for _, other := range contacts {
			if up := right.Cross(other); up.Length() > tolerance {
				s := stance{right, unitVector(up).Cross(right), unitVector(up)}
				if b := baseOf(s, balls); b.balls > bestBase.balls || best != unturned && b.balls == bestBase.balls && b.isTidierThan(bestBase) {
					best, bestBase = s, b
				}
			}
		}
	}
	return best
}

// contactsOf returns the way from a ball to each that it touches, in the order of grid's steps.
func contactsOf(frame grid.Frame, cell puzzle.Cell) (contacts []grid.Vector) {
	shape, _ := frame.Locate(cell)
	center := shape.Center()
	for _, s := range shape.Sides {
		contacts = append(contacts, s.Middle().Minus(center).Times(2))
	}
	return contacts
}

// A base is the balls that touch the table.
type base struct {
	balls    int
	depth    float64 // from its back row to its front row
	frontRow int
}

// isTidierThan prefers a base that lies across the page, and then one with its long side in front.
func (b base) isTidierThan(other base) bool {
	if math.Abs(b.depth-other.depth) > tolerance {
		return b.depth < other.depth
	}
	return b.frontRow > other.frontRow
}

func baseOf(s stance, balls []ball) (b base) {
	table := math.Inf(1)
	for _, ball := range balls {
		table = min(table, ball.center.Dot(s[2]))
	}
	var rows []float64
	for _, ball := range balls {
		if ball.center.Dot(s[2]) < table+tolerance {
			rows = append(rows, ball.center.Dot(s[1]))
		}
	}
	front := slices.Max(rows)
	for _, row := range rows {
		if row > front-tolerance {
			b.frontRow++
		}
	}
	b.balls, b.depth = len(rows), front-slices.Min(rows)
	return b
}

// A bond joins a ball to another of its piece.
type bond struct {
	way     grid.Vector
	crosses bool // an edge of a board that wraps
}

func (p *pile) bonds(b ball) (bonds []bond) {
	owner := p.owner(b.cell)
	_, here := p.frame.Locate(b.cell)
	for _, step := range p.frame.Steps(b.cell) {
		if other := grid.Add(b.cell, step); p.reaches(owner, other) {
			_, there := p.frame.Locate(other)
			bonds = append(bonds, bond{p.stance.apply(there.Minus(here)), !p.board.Has(other)})
		}
	}
	return bonds
}

func (b bond) isLevel() bool { return math.Abs(b.way[2]) < tolerance }

// below returns the layer that another rests on, if there is one.
func (p *pile) below(layer int) []ball {
	if layer == 0 || p.layers[layer][0].center[2]-p.layers[layer-1][0].center[2] > 1 {
		return nil
	}
	return p.layers[layer-1]
}

// caption numbers a layer as the puzzle does, or from the table up once the pile is turned.
func (p *pile) caption(layer int) string {
	if p.stance == unturned {
		layer = p.layers[layer][0].cell.Z
	}
	return layerCaption(layer)
}

const turnedCaption = "The board is turned to stand on its largest face."
