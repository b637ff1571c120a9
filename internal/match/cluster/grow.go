package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// Growth takes the surest step first. Cells wait at these levels, and at further ones as the risk
// grows that their best piece is wrong.
const (
	plainLevel = 1 + iota        // perhaps just one piece joins two neighbours
	pairLevel                    // perhaps two pieces side by side join a neighbour each, and each other
	probeLevel                   // pieces must be told apart by what can follow them
	levels     = probeLevel + 12 // risks of up to slightRisk * e^11, which is beyond any daring
)

// Rough choices, between wrong pieces and work.
const (
	// slightRisk is the most that probeLevel takes. Each further level takes e times as much.
	slightRisk = 0.001
	// rarely is how often a wrong piece may join two neighbours, for pairs to be worth seeking.
	rarely = 0.01
	// maxByChance stays below 1, so that each further join lowers the risk however few the labels.
	maxByChance = 0.7
	// A probe looks ahead by so many pieces.
	minFollowers, maxFollowers = 2, 10
	// Growing again is worth while as long as the last time gained a part in worthwhile.
	worthwhile = 16
)

// A queue holds empty cells by level, first in, first out.
type queue struct {
	level   []uint8 // of each cell, or 0
	waiting [levels][]int32
}

func (q *queue) push(cell int32, level int) {
	if old := int(q.level[cell]); old == 0 || level < old {
		q.level[cell], q.waiting[level] = uint8(level), append(q.waiting[level], cell)
	}
}

func (q *queue) pop() (cell int32, level int) {
	for level := range q.waiting {
		for list := &q.waiting[level]; len(*list) > 0; {
			cell, *list = (*list)[0], (*list)[1:]
			if int(q.level[cell]) == level { // or else it has moved to a lower level
				q.level[cell] = 0
				return cell, level
			}
		}
	}
	return nowhere, 0
}

// lay puts a piece, and queues the empty cells around it.
func (t *table) lay(cell int32, p piece) {
	t.put(cell, p)
	if cell >= t.board {
		t.laid = append(t.laid, cell)
	}
	for side := range 4 {
		if next := t.next(cell, side); t.empty(next) {
			t.queue.push(next, plainLevel)
		}
	}
}

// grow lays pieces on the queued cells, and on from there, while the risk is within the table's
// daring. For its first rash pieces it takes any risk, as a young cluster has few ways to confirm one.
func (t *table) grow(rash int) {
	rashAbove := t.loose - rash
	var list []piece
	for cell, level := t.queue.pop(); cell != nowhere && t.going(); cell, level = t.queue.pop() {
		if !t.empty(cell) {
			continue
		}
		s := t.siteOf(cell)
		switch level {
		case plainLevel:
			list = t.twoSided(list[:0], t.wants(s))
			t.layIfPlain(cell, s, list)
		case pairLevel:
			list = t.paired(list[:0], cell, s)
			p, surplus, risk := t.assess(cell, s, list, t.perLabel())
			if surplus < unread || risk > slightRisk {
				t.queue.push(cell, probeLevel)
			} else {
				t.lay(cell, p)
			}
		default:
			list = t.candidates(list[:0], s)
			p, surplus, risk := t.assess(cell, s, list, float64(len(list)))
			if surplus < unread || risk > t.daring && t.loose <= rashAbove {
				continue
			}
			if due := levelFor(risk); due <= level {
				t.lay(cell, p)
			} else {
				t.queue.push(cell, due)
			}
		}
	}
}

// layIfPlain lays the one piece that two joins confirm, or else leaves the cell for a later level.
func (t *table) layIfPlain(cell int32, s site, twoSided []piece) {
	switch p, evidence, alone := t.strongest(s, twoSided); {
	case alone && evidence >= confirmed:
		t.lay(cell, p)
	case len(twoSided) == 0 && s.open() && t.perLabel()*t.index.chance < rarely:
		t.queue.push(cell, pairLevel)
	case len(twoSided) > 0 || s.open():
		t.queue.push(cell, probeLevel)
	}
}

// assess returns the best of some pieces for a cell, its surplus evidence, and the risk: how many of
// its rivals would gather as much by chance. It looks just far enough ahead for the risk to be slight.
func (t *table) assess(cell int32, s site, list []piece, rivals float64) (best piece, surplus int, risk float64) {
	byChance := min(t.perLabel()*t.index.chance, maxByChance) // how often some wrong piece joins two neighbours
	riskAt := func(surplus int) float64 { return rivals * math.Pow(byChance, float64(surplus)/joined) }
	depth := minFollowers
	for depth < maxFollowers && riskAt(depth*joined) > slightRisk {
		depth++
	}
	best, surplus = t.probe(cell, s, list, depth)
	if surplus < unread {
		return best, surplus, math.Inf(1)
	}
	return best, surplus, riskAt(surplus)
}

// levelFor returns the level that takes a risk.
func levelFor(risk float64) int {
	beyondSlight := math.Log(max(risk/slightRisk, 1))
	return min(probeLevel+int(math.Ceil(beyondSlight)), levels-1)
}

// perLabel returns how many loose pieces join a side by chance.
func (t *table) perLabel() float64 { return float64(t.loose) * float64(t.poses) * t.index.chance }

// probe returns the piece that gathers the most surplus evidence, its own and that of up to depth
// pieces that follow from it.
func (t *table) probe(cell int32, s site, list []piece, depth int) (best piece, most int) {
	best, most = noPiece, math.MinInt32
	for i, p := range list {
		if !t.going() || most >= depth*joined && depth > 1 {
			break
		}
		if i > 0 && p == best {
			continue
		}
		t.put(cell, p)
		surplus := t.evidence(s, p) - joined + t.follow(cell, depth)
		t.lift(cell)
		if surplus > most || surplus == most && t.rng.IntN(2) == 0 {
			best, most = p, surplus
		}
	}
	return best, most
}

// follow tries out confirmed pieces outward from a cell, and returns their surplus evidence.
func (t *table) follow(cell int32, depth int) (surplus int) {
	var room [8]piece
	laid := append(make([]int32, 0, maxFollowers+1), cell)
	for i := 0; i < len(laid); i++ {
		for side := 0; side < 4 && len(laid) <= depth; side++ {
			next := t.next(laid[i], side)
			if !t.empty(next) || !t.filled(t.next(next, jigsaw.Clockwise(side))) && !t.filled(t.next(next, jigsaw.Anticlockwise(side))) {
				continue
			}
			s := t.siteOf(next)
			list := t.twoSided(room[:0], t.wants(s))
			if p, evidence, _ := t.strongest(s, list); evidence >= trusted {
				t.put(next, p)
				laid, surplus = append(laid, next), surplus+evidence-joined
			}
		}
	}
	for _, cell := range laid[1:] {
		t.lift(cell)
	}
	return surplus
}

// sprout looks for a block of two by two tiles with a given one in it, and starts growth from the best.
func (t *table) sprout(cell int32) {
	type shoot struct {
		cells  [2]int32
		pieces [2]piece
	}
	var (
		best            shoot
		most            = unread - 1
		firsts, seconds []piece
	)
	for side := range 4 {
		a, b := t.next(cell, side), t.next(cell, jigsaw.Clockwise(side))
		if !t.empty(a) || !t.empty(b) {
			continue
		}
		siteA, siteB := t.siteOf(a), t.siteOf(b)
		firsts = t.candidates(firsts[:0], siteA)
		for _, first := range firsts {
			t.put(a, first)
			seconds = t.candidates(seconds[:0], siteB)
			second, surplus := t.probe(b, siteB, seconds, 1)
			t.lift(a)
			surplus += t.evidence(siteA, first) - joined
			if surplus > most || surplus == most && t.rng.IntN(2) == 0 {
				best, most = shoot{[2]int32{a, b}, [2]piece{first, second}}, surplus
			}
		}
	}
	if most >= unread {
		t.lay(best.cells[0], best.pieces[0])
		t.lay(best.cells[1], best.pieces[1])
	}
}

// peel lifts the tiles on some cells that have too little evidence, and those that rested on them.
// The worst go first, so that they do not take good neighbours with them.
func (t *table) peel(cells []int32) {
	for _, least := range [...]int{1, joined, trusted} {
		for todo := slices.Clone(cells); len(todo) > 0 && t.going(); {
			cell := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if t.filled(cell) && !t.pinned(cell) && t.evidenceFor(t.siteOf(cell), t.shows[cell]) < least {
				t.lift(cell)
				todo = append(todo, t.next(cell, 0), t.next(cell, 1), t.next(cell, 2), t.next(cell, 3))
			}
		}
	}
}

// regrow grows what is on the board and peels it, for as long as that gains much.
func (t *table) regrow() {
	for before := math.MaxInt; t.loose < min(before-before/worthwhile, len(t.tiles)) && t.going(); {
		before = t.loose
		empty := t.emptyCells()
		shuffle(t.rng, empty)
		for _, cell := range empty {
			if t.going() && t.wants(t.siteOf(cell)) != (jigsaw.Sides{}) {
				t.queue.push(cell, plainLevel)
			}
		}
		t.grow(0)
		t.peel(empty)
	}
}
