package cluster

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// Growth takes the surest step first. Cells wait at these levels, and at further ones as the risk
// grows that their best piece is wrong.
const (
	plainLevel = 1 + iota // perhaps just one piece joins two neighbours
	pairLevel             // perhaps two pieces side by side join a neighbour each, and each other
	probeLevel            // pieces must be told apart by what can follow them
	levels     = probeLevel + 12

	// slightRisk is the most that probeLevel takes. Each further level takes e times as much.
	slightRisk = 0.001
	// rarely is how often a wrong piece may join two neighbours, for pairs to be worth seeking.
	rarely = 0.01
	// maxFollowers limits how far a probe looks ahead.
	maxFollowers = 10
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
			if cell, *list = (*list)[0], (*list)[1:]; int(q.level[cell]) == level {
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
// daring. For its first so many pieces it takes any risk, as a young cluster has few ways to confirm one.
func (t *table) grow(rash int) {
	rashAbove := t.loose - rash
	var list []piece
	for cell, level := t.queue.pop(); cell != nowhere && t.going(); cell, level = t.queue.pop() {
		if !t.empty(cell) {
			continue
		}
		s := t.siteOf(cell)
		if level == plainLevel {
			list = t.twoSided(list[:0], t.wants(s))
			if p, evidence, alone := t.strongest(s, list); alone && evidence >= confirmed {
				t.lay(cell, p)
			} else if len(list) == 0 && s.open() && t.perLabel()*t.index.chance < rarely {
				t.queue.push(cell, pairLevel)
			} else if len(list) > 0 || s.open() {
				t.queue.push(cell, probeLevel)
			}
			continue
		}
		var rivals float64
		if level == pairLevel {
			list, rivals = t.paired(list[:0], cell, s), t.perLabel()
		} else {
			list = t.candidates(list[:0], s)
			rivals = float64(len(list))
		}
		byChance := min(t.perLabel()*t.index.chance, 0.7) // how often some wrong piece joins two neighbours
		risk := func(surplus int) float64 { return rivals * math.Pow(byChance, float64(surplus)/joined) }
		depth := 2
		for depth < maxFollowers && risk(depth*joined) > slightRisk {
			depth++
		}
		p, surplus := t.probe(cell, s, list, depth)
		if level == pairLevel && (surplus < unread || risk(surplus) > slightRisk) {
			t.queue.push(cell, probeLevel)
			continue
		}
		if surplus < unread || risk(surplus) > t.daring && t.loose <= rashAbove {
			continue
		}
		if due := min(probeLevel+int(math.Ceil(math.Log(max(risk(surplus)/slightRisk, 1)))), levels-1); due <= max(level, probeLevel) {
			t.lay(cell, p)
		} else {
			t.queue.push(cell, due)
		}
	}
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
			if !t.empty(next) || !t.filled(t.next(next, side^1)) && !t.filled(t.next(next, side^3)) {
				continue
			}
			s := t.siteOf(next)
			if p, evidence, _ := t.strongest(s, t.twoSided(room[:0], t.wants(s))); evidence >= trusted {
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
		a, b := t.next(cell, side), t.next(cell, (side+1)&3)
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
			if surplus += t.evidence(siteA, first) - joined; surplus > most || surplus == most && t.rng.IntN(2) == 0 {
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
	for before := math.MaxInt; t.loose < min(before-before/16, len(t.tiles)) && t.going(); {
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
