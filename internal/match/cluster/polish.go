package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/assign"
	"github.com/inlay/inlay/internal/match/jigsaw"
)

// fill lays loose tiles until no tile or no cell is left, those with the most evidence first.
func (t *table) fill() {
	empty := t.emptyCells()
	var list []piece
	// A cell is asked again only if a neighbour has come, or its last answer is now good enough.
	asked, found := make([]site, len(empty)), slices.Repeat([]int{math.MaxInt}, len(empty))
	for _, least := range [...]int{confirmed, trusted, joined, 0} {
		for i := 0; i < len(empty) && t.loose > 0 && t.going(); i++ {
			cell := empty[i]
			s := t.siteOf(cell)
			if t.filled(cell) || s == asked[i] && found[i] < least {
				continue
			}
			list = t.candidates(list[:0], s)
			p, evidence, _ := t.strongest(s, list)
			asked[i], found[i] = s, evidence
			if evidence >= least {
				t.put(cell, p)
			}
		}
	}
	t.fillAnyhow(empty)
}

func (t *table) fillAnyhow(empty []int32) {
	loose := t.looseTiles()
	for i := 0; i < len(empty) && len(loose) > 0 && t.going(); i++ {
		if cell := empty[i]; t.empty(cell) {
			p, _ := t.bestPose(t.siteOf(cell), pieceOf(loose[0], 0))
			t.put(cell, p)
			loose = loose[1:]
		}
	}
}

// weakCells returns the cells where a change is most likely to pay: the holes, and the tiles that
// lack at least so many joins or break the rim.
func (t *table) weakCells(lacking int) (weak []int32) {
	for cell := range t.cells() {
		if t.empty(cell) {
			weak = append(weak, cell)
			continue
		}
		s := t.siteOf(cell)
		lacks := -t.worthOf(s, t.shows[cell])
		for _, facing := range s {
			if facing != outside {
				lacks++
			}
		}
		if !t.pinned(cell) && (lacks >= lacking || lacks > 0 && !t.SuitsSides(cell, t.shows[cell])) {
			weak = append(weak, cell)
		}
	}
	return weak
}

// Rough choices.
const (
	// Annealing cools in so many geometric steps, and each step looks for the weak cells anew.
	coolingSteps = 8
	// coldest is the last temperature, at which a move that loses a join is taken once in e^10 times.
	coldest = 0.1
	// assignedAtOnce is the cells in one assignment problem, whose time is cubic in them.
	assignedAtOnce = 48
)

// polish improves the weak parts of a full layout, by annealing and then by assignment.
func (t *table) polish(moves int, heat float64) {
	t.anneal(moves, heat)
	weak := t.weakCells(2)
	shuffle(t.rng, weak)
	for spare := t.looseTiles(); len(weak) > 0 && t.going(); {
		n := min(len(weak), assignedAtOnce)
		t.reassign(weak[:n], some(t.rng, spare, assignedAtOnce))
		weak = weak[n:]
	}
}

// anneal is simulated annealing, with about so many swaps for each weak cell. A swap may lose joins,
// but less and less often as the temperature falls.
func (t *table) anneal(moves int, heat float64) {
	for step := range coolingSteps {
		weak := t.weakCells(2 - step%2) // those that lack two joins or one, by turns
		temperature := heat * math.Pow(coldest/heat, float64(step)/(coolingSteps-1))
		for i := len(weak) * moves / coolingSteps; i > 0 && t.going(); i-- {
			cell := weak[t.rng.IntN(len(weak))]
			p := t.propose(cell, weak)
			allowedLoss := int(t.rng.ExpFloat64() * temperature) // the Metropolis rule
			t.swap(cell, p, allowedLoss)
		}
	}
}

// A source is where annealing gets a tile to try on a cell.
type source uint8

const (
	anyTile source = iota
	weakTile
	fitsTwoSides
	fitsOneSide
)

// sources are drawn at random. The mix is a rough choice: mostly tiles that fit, but any has a chance.
var sources = [...]source{anyTile, weakTile, fitsTwoSides, fitsTwoSides, fitsTwoSides, fitsOneSide, fitsOneSide, fitsOneSide}

// propose returns a tile to try on a cell.
func (t *table) propose(cell int32, weak []int32) piece {
	wants, dice := t.wants(t.siteOf(cell)), t.rng.Uint32()
	side := int(dice % 4)
	var entries []entry
	switch sources[dice/4%uint32(len(sources))] {
	case anyTile:
		return pieceOf(t.rng.Int32N(int32(len(t.tiles))), 0)
	case weakTile:
		return t.on[weak[t.rng.IntN(len(weak))]]
	case fitsTwoSides:
		entries = t.index.withPair(wants[side], wants[jigsaw.Clockwise(side)])
	case fitsOneSide: // below, as when nothing fits two
	}
	if len(entries) == 0 {
		entries = t.index.with(wants[side])
	}
	if len(entries) == 0 {
		return noPiece
	}
	return entries[t.rng.IntN(len(entries))].piece
}

// swap brings a tile to a cell, and sends what was there to where the tile was, unless the value
// would fall by more than loss.
func (t *table) swap(cell int32, p piece, loss int) {
	if p == noPiece || t.tiles[p.tile()].clue {
		return
	}
	from := t.tiles[p.tile()].cell
	if from == cell {
		from = nowhere // the tile only turns
	}
	ousted := t.lift(cell)
	gain := -t.worth(t.siteOf(cell), ousted)
	was := t.lift(from)
	if from != nowhere {
		there := t.siteOf(from)
		gain -= t.worth(there, was)
		sent, worth := t.bestPose(there, ousted)
		t.put(from, sent)
		gain += worth
	}
	brought, worth := t.bestPose(t.siteOf(cell), p)
	if gain+worth >= -loss {
		t.put(cell, brought)
		return
	}
	t.lift(from)
	t.put(from, was)
	t.put(cell, ousted)
}

// reassign deals out the tiles of some cells, and some others that are loose, in the best way. It passes
// over cells that touch one already taken. Then no tile's worth depends on another's place, which makes
// this an assignment problem.
func (t *table) reassign(cells, others []int32) {
	var (
		apart  []int32
		pieces []piece
	)
	for _, tile := range others {
		if t.tiles[tile].cell == nowhere {
			pieces = append(pieces, pieceOf(tile, 0))
		}
	}
	for _, cell := range cells {
		touches := false
		for _, next := range t.Next[cell] {
			touches = touches || next != jigsaw.Outside && t.marked[next]
		}
		if !touches {
			t.marked[cell], apart = true, append(apart, cell)
			if p := t.lift(cell); p != noPiece {
				pieces = append(pieces, p)
			}
		}
	}
	costs := make([]int32, 0, len(apart)*len(pieces))
	for _, cell := range apart {
		s := t.siteOf(cell)
		for _, p := range pieces {
			_, worth := t.bestPose(s, p)
			costs = append(costs, int32(-worth))
		}
	}
	t.work += uint64(len(costs))
	chosen, _ := assign.Solve(len(apart), len(pieces), costs)
	for i, cell := range apart {
		t.marked[cell] = false
		if chosen[i] != assign.None {
			p, _ := t.bestPose(t.siteOf(cell), pieces[chosen[i]])
			t.put(cell, p)
		}
	}
}
