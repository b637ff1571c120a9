package apart

import (
	"iter"
	"math/bits"
)

// MostPieces is how many an assembly may have.
const MostPieces = 64

// A set has a bit for each piece of an assembly.
type set uint64

func only(piece int) set { return 1 << (piece % MostPieces) }

func firstOf(pieces int) set { return 1<<pieces - 1 }

func (s set) first() int { return bits.TrailingZeros64(uint64(s)) % MostPieces }

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(s.first()); s &= s - 1 {
		}
	}
}

// A graph says which pieces of an assembly push which. A move changes few pairs, so it keeps the rest.
type graph struct {
	workshop
	pieces []Piece
	// The contacts among the placed pieces are those of their points in placedAt.
	placed   set
	placedAt [MostPieces]point
	// contacts has that of each piece with each later one.
	contacts [MostPieces][MostPieces]contact
	// blockers has, for each bit of a contact, the pieces that are in each one's way.
	blockers [2 * mostDirections][MostPieces]set
}

// place puts the pieces of a part at some points.
func (g *graph) place(part set, at []point) {
	changed := part &^ g.placed
	for i, p := range at {
		if p != g.placedAt[i] {
			changed, g.placedAt[i] = changed|only(i), p
		}
	}
	g.placed = part
	for changed &= part; changed != 0; changed &= changed - 1 {
		piece := changed.first()
		part &^= only(piece)
		for others := part; others != 0; others &= others - 1 {
			i, j := min(piece, others.first()), max(piece, others.first())
			now := g.contact(g.pieces[i].form, g.pieces[j].form, at[j]-at[i])
			for flipped := now ^ g.contacts[i][j]; flipped != 0; flipped &= flipped - 1 {
				bit := bits.TrailingZeros16(uint16(flipped)) % contactBits
				g.blockers[bit][i] ^= only(j)
				g.blockers[opposite(bit)][j] ^= only(i)
			}
			g.contacts[i][j] = now
		}
	}
}

// pushed returns a piece with all those of its part that must go along if it takes one step.
func (g *graph) pushed(part set, piece int, d direction) set {
	reached, blockers := only(piece), &g.blockers[d]
	for open := reached; open != 0 && reached != part; {
		more := blockers[open.first()] & part &^ reached
		reached, open = reached|more, open&(open-1)|more
	}
	return reached
}

// pushedOut is pushed for a slide without end.
func (g *graph) pushedOut(part set, piece int, d direction) set {
	return g.pushed(part, piece, forEver(d))
}

// gap returns how many steps some pieces can take before they hit the rest of their part, which they must.
func (g *graph) gap(part, movers set, d direction) int {
	for steps := 1; ; steps++ {
		way := g.step(d) * point(steps)
		for i := range movers.all() {
			for j := range (g.blockers[forEver(d)][i] & part &^ movers).all() {
				if g.contact(g.pieces[i].form, g.pieces[j].form, g.placedAt[j]-g.placedAt[i]-way)&(1<<d) != 0 {
					return steps
				}
			}
		}
	}
}

func (g *graph) step(d direction) point { return pointAt(g.axes[d/2].step) * point(1-d%2*2) }

// canPart reports whether some pieces of a part can slide out.
func (g *graph) canPart(part set) bool {
	for d := range 2 * len(g.axes) {
		if g.pushedOut(part, part.first(), d) != part {
			return true
		}
	}
	return false
}

// exit returns the slide out that takes the fewest pieces. There must be one.
func (g *graph) exit(part set) slide {
	best := slide{movers: part}
	for piece := range part.all() {
		for d := range 2 * len(g.axes) {
			movers := g.pushedOut(part, piece, d)
			if movers.size() == 1 {
				return slide{movers: movers, direction: d}
			}
			if movers.size() < best.movers.size() {
				best = slide{movers: movers, direction: d}
			}
		}
	}
	return best
}

// eachMovable visits every union of some pieces with those that they push, added to the movers, until
// visit returns false. Each comes after those that it holds.
func (g *graph) eachMovable(part, movers, undecided set, d direction, visit func(set) bool) bool {
	if undecided == 0 {
		return movers == 0 || visit(movers)
	}
	piece := undecided.first()
	pushed := g.pushed(part, piece, d)
	return g.eachMovable(part, movers, undecided&^g.pushed(part, piece, opposite(d)), d, visit) &&
		g.eachMovable(part, movers|pushed, undecided&^pushed, d, visit)
}
