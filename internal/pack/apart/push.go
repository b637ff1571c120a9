package apart

import (
	"iter"
	"math"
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
	// pairs has the contact of piece i with a later one j at i*len(pieces)+j.
	pairs []pair
	// blockers has, for each bit of a contact, the pieces that are in each one's way.
	blockers [MostPieces][2 * mostDirections]set
}

type pair struct {
	offset point
	contact
}

func (g *graph) reset(pieces []Piece) {
	g.pieces, g.pairs = pieces, g.pairs[:0]
	for range len(pieces) * len(pieces) {
		g.pairs = append(g.pairs, pair{offset: math.MinInt64})
	}
	clear(g.blockers[:len(pieces)])
}

// place puts the pieces of a part at some points.
func (g *graph) place(part set, at []point) {
	for i := range part.all() {
		row := g.pairs[i*len(at):][:len(at)]
		for j := range (part &^ firstOf(i+1)).all() {
			if offset := at[j] - at[i]; offset != row[j].offset {
				g.renew(i, j, &row[j], offset)
			}
		}
	}
}

func (g *graph) renew(i, j int, p *pair, offset point) {
	now := g.contact(g.pieces[i].form, g.pieces[j].form, offset)
	for changed := now.blocks ^ p.blocks; changed != 0; changed &= changed - 1 {
		bit := bits.TrailingZeros16(changed)
		g.blockers[i][bit] ^= only(j)
		g.blockers[j][opposite(bit)] ^= only(i)
	}
	*p = pair{offset, now}
}

// pushed returns a piece with all those of its part that must go along if it takes one step.
func (g *graph) pushed(part set, piece int, d direction) set {
	reached := only(piece)
	for open := reached; open != 0 && reached != part; {
		more := g.blockers[open.first()][d] & part &^ reached
		reached, open = reached|more, open&(open-1)|more
	}
	return reached
}

// pushedOut is pushed for a slide without end.
func (g *graph) pushedOut(part set, piece int, d direction) set {
	return g.pushed(part, piece, mostDirections+d)
}

// gap returns how many steps some pieces can take before they hit the rest of their part.
func (g *graph) gap(part, movers set, d direction) int {
	least := uint16(endless)
	for i := range movers.all() {
		for j := range (g.blockers[i][mostDirections+d] & part &^ movers).all() {
			if i < j {
				least = min(least, g.pairs[i*len(g.pieces)+j].gaps[d])
			} else {
				least = min(least, g.pairs[j*len(g.pieces)+i].gaps[opposite(d)])
			}
		}
	}
	return int(least)
}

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
