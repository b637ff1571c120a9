package render

import (
	"iter"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A board that wraps is drawn cut open. A piece that lies across the cut has no wall there: on each
// side a stub of it runs out through the rim of the tray. Arrows pair the edges that meet.

// Lengths in units.
const (
	stubLength = 0.12 // past the rim
	arrowSize  = 0.14 // from the middle of an arrowhead to its tip
	arrowWidth = 0.05
)

// wrapRound makes the board wrap. Its blank margins are then part of the way round, and are drawn.
func (l *layout) wrapRound(round puzzle.Cell) {
	l.frame.Round = round
	width, height, depth := l.board.Size()
	if round.X > 0 {
		l.low.X, l.high.X = 0, width-1
	}
	if round.Y > 0 {
		l.low.Y, l.high.Y = 0, height-1
	}
	if round.Z > 0 {
		l.low.Z, l.high.Z = 0, depth-1
	}
}

func (l *layout) wrapCaption() string {
	edges := [3]string{"The left edge meets the right.", "The top edge meets the bottom.", "The last layer meets the first."}
	var sentences []string
	for axis, lap := range l.frame.Laps() {
		if lap != (puzzle.Cell{}) {
			sentences = append(sentences, edges[axis])
		}
	}
	return strings.Join(sentences, " ")
}

// wrapNote returns the caption as a figure, if the board wraps.
func (l *layout) wrapNote() []figure {
	if !l.frame.Wraps() {
		return nil
	}
	return []figure{textFigure(l.wrapCaption(), captionSize, faintInk)}
}

// reaches reports whether a piece covers a position, which may be past an edge that wraps.
func (l *layout) reaches(owner int, c puzzle.Cell) bool {
	return owner >= 0 && l.owner(l.frame.Wrap(c)) == owner
}

// withStubs adds to a region of one layer the positions past the edges at which its pieces go on.
func (l *layout) withStubs(cells iter.Seq[puzzle.Cell], inside func(puzzle.Cell) bool) (iter.Seq[puzzle.Cell], func(puzzle.Cell) bool) {
	if !l.frame.Wraps() {
		return cells, inside
	}
	all, stubs := slices.Collect(cells), map[puzzle.Cell]bool{}
	for c := range cells {
		for _, step := range l.steps(c) {
			if across := grid.Add(c, step); !l.board.Has(across) && !stubs[across] && l.reaches(l.owner(c), across) {
				all, stubs[across] = append(all, across), true
			}
		}
	}
	return slices.Values(all), func(c puzzle.Cell) bool { return inside(c) || stubs[c] }
}

// wrapRoom is the margin, in pixels, that stubs take before they are cut short.
func (p plan) wrapRoom() (room point) {
	if p.frame.Round.X > 0 {
		room.x = p.box.x * p.unit
	}
	if p.frame.Round.Y > 0 {
		room.y = p.box.y * p.unit
	}
	return room
}

// paintWrap cuts the stubs short, and draws one arrowhead left and right and two above and below.
func (p plan) paintWrap(c canvas) {
	rim, room := rimWidth*p.unit, p.wrapRoom()
	half, center := p.size().times(0.5), p.origin.plus(p.size().times(0.5))
	for axis, outwards := range []point{{x: 1}, {y: 1}} {
		if room.dot(outwards) == 0 {
			continue
		}
		along := point{outwards.y, outwards.x}
		near, far := half.dot(outwards)+rim+stubLength*p.unit, half.plus(room).dot(outwards)+rim+1
		reach := along.times(half.plus(room).dot(along) + rim + 1)
		for _, out := range []point{outwards, outwards.times(-1)} {
			blank := noExtent.with(center.plus(out.times(near)).minus(reach), center.plus(out.times(far)).plus(reach))
			c.fill([]ring{rectangle(blank.low, blank.size())}, 0, paper)
			if p.detailed() {
				middle := center.plus(out.times(near + 2.5*arrowSize*p.unit))
				c.lines(arrow(middle, along, min(half.dot(along), p.unit), arrowSize*p.unit, axis+1), arrowWidth*p.unit, faintInk)
			}
		}
	}
}

func arrow(middle, direction point, halfLength, headSize float64, heads int) []line {
	tip := middle.plus(direction.times(halfLength))
	lines := []line{{middle.minus(direction.times(halfLength)), tip}}
	for range heads {
		back, aside := tip.minus(direction.times(1.3*headSize)), direction.right().times(headSize)
		lines = append(lines, line{back.plus(aside), tip}, line{back.minus(aside), tip})
		tip = back
	}
	return lines
}
