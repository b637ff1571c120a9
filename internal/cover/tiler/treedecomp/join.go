package treedecomp

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

// Between looks at the limits, a join spends pollWork on matching, or tests pollWays for dominance.
const pollWork, pollWays = 1 << 17, 1 << 12

// madeBytes estimates the memory of a way that a join makes, with the tables and their spare room.
const madeBytes = 160

// A move is where a placement of an old edge goes in a join: to a place among those that both clusters have,
// to one in the new edge, to both or to neither.
type move struct{ shared, kept set }

// A side is what a join does with one of the old edges.
type side struct {
	moves    [longestEdge]move
	ruledOut set
}

// A half is a way of the cluster with fewer, as a join sees it.
type half struct {
	way        // it lays places of the new edge
	next int32 // the next half that has the same shared set, from 1
}

// A whole is a way that a join has made.
type whole struct {
	reduced float64
	cost    int64
	from    [2]step
}

// A joiner is one thread's part of a search. It holds the memory of a join, for the next to use.
type joiner struct {
	*solver
	page *[pageSteps][2]step
	next step

	edge   []crossing
	sides  [2]side
	halves []half
	shared index   // of the halves
	first  []int32 // by shared set: its first half, from 1
	laid   index   // of the ways made
	made   []whole
	kept   []way
	ranks  []float64
}

// join fills in the cluster of two, unless the search gives up. Its ways are the pairs of their ways that lay
// the same shared placements, which it finds as a hash join does in a database, within a limit on reduced cost.
func (j *joiner) join(run search.Run, c, a, b *cluster, limit float64) {
	if len(a.ways) < len(b.ways) {
		a, b = b, a
	}
	j.joinEdges(a.edge, b.edge)
	j.index(b)
	if !j.match(run, a, limit-b.least, limit) {
		return
	}
	j.kept = j.kept[:0]
	for i, laid := range j.laid.sets {
		if (i+1)%pollWays == 0 && j.spent(run) {
			return
		}
		if j.single < 0 || !j.dominated(laid, j.made[i].cost) {
			j.kept = append(j.kept, way{laid, j.made[i].reduced, j.made[i].cost, step(i)})
		}
	}
	if len(j.kept) > j.Width {
		j.trim()
	}
	for i, w := range j.kept {
		j.kept[i].step = j.record(j.made[w.step].from[0], j.made[w.step].from[1])
	}
	c.edge, c.ways = slices.Clone(j.edge), slices.Clone(j.kept)
}

// joinEdges makes the edge of two clusters together, and sets the moves. It rules out what has no room in it.
func (j *joiner) joinEdges(a, b []crossing) {
	j.edge, j.sides[0].ruledOut, j.sides[1].ruledOut = j.edge[:0], set{}, set{}
	shared := 0
	for i, k := 0, 0; i < len(a) || k < len(b); {
		inA := k == len(b) || i < len(a) && a[i].placement <= b[k].placement
		inB := i == len(a) || k < len(b) && b[k].placement <= a[i].placement
		var e crossing
		if inA {
			e = a[i]
		}
		if inB {
			e = crossing{b[k].placement, e.cells + b[k].cells, e.paid || b[k].paid}
		}
		var m move
		ruledOut, open := j.isRuledOut(e.placement), e.cells < j.kind(e.placement).area
		if !ruledOut && open && len(j.edge) == longestEdge {
			ruledOut = true
			j.ruleOut(e.placement)
			j.trimmed.Store(true)
		}
		if !ruledOut && inA && inB {
			m.shared = only(shared)
			shared++
		}
		if !ruledOut && open {
			m.kept, j.edge = only(len(j.edge)), append(j.edge, e)
		}
		if inA {
			j.sides[0].set(i, m, ruledOut)
			i++
		}
		if inB {
			j.sides[1].set(k, m, ruledOut)
			k++
		}
	}
}

func (d *side) set(place int, m move, ruledOut bool) {
	d.moves[place] = m
	if ruledOut {
		d.ruledOut = d.ruledOut.union(only(place))
	}
}

// allows reports whether a way lays nothing that is ruled out.
func (d *side) allows(w *way) bool { return w.laid.without(d.ruledOut) == w.laid }

// split returns where the placements of a way go.
func (d *side) split(laid set) (shared, kept set) {
	for place := 0; laid != (set{}); {
		place, laid = laid.pop()
		m := &d.moves[place%longestEdge]
		shared, kept = shared.union(m.shared), kept.union(m.kept)
	}
	return shared, kept
}

// index lists the second cluster's halves by their shared sets. Each list has the least reduced cost first.
func (j *joiner) index(b *cluster) {
	slices.SortFunc(b.ways, func(v, w way) int { return cmp.Compare(w.reduced, v.reduced) })
	j.halves, j.first = j.halves[:0], j.first[:0]
	j.shared.reset(len(b.ways))
	for _, w := range b.ways {
		if !j.sides[1].allows(&w) {
			continue
		}
		var shared set
		shared, w.laid = j.sides[1].split(w.laid)
		list := j.shared.add(shared)
		if list == len(j.first) {
			j.first = append(j.first, 0)
		}
		j.halves = append(j.halves, half{w, j.first[list]})
		j.first[list] = int32(len(j.halves))
	}
	j.work.Spend(search.Effort(joinWork + wayWork*len(b.ways)))
}

// match joins the ways of the first cluster, up to a reduced cost, with the halves that agree. It keeps the
// cheapest for each set that they lay, and reports false if the search gave up.
func (j *joiner) match(run search.Run, a *cluster, most, limit float64) bool {
	j.made = j.made[:0]
	j.laid.reset(len(a.ways))
	var work search.Effort
	var counted int // of made, in held
	defer func() { j.held.Add(int64(-madeBytes * counted)) }()
	for i := range a.ways {
		if work > pollWork {
			j.work.Spend(work)
			j.held.Add(int64(madeBytes * (len(j.made) - counted)))
			work, counted = 0, len(j.made)
			if j.spent(run) {
				return false
			}
		}
		work += wayWork
		if w := &a.ways[i]; w.reduced <= most && j.sides[0].allows(w) {
			work += matchWork * j.pair(w, limit)
		}
	}
	j.work.Spend(work)
	return !j.spent(run)
}

// pair joins a way with each half that agrees, and returns their number.
func (j *joiner) pair(w *way, limit float64) (pairs search.Effort) {
	shared, kept := j.sides[0].split(w.laid)
	list := j.shared.find(shared)
	if list < 0 {
		return 0
	}
	for at := j.first[list]; at > 0; at = j.halves[at-1].next {
		h := &j.halves[at-1]
		both := whole{w.reduced + h.reduced, w.cost + h.cost, [2]step{w.step, h.step}}
		if both.reduced > limit {
			break
		}
		pairs++
		if twin := j.laid.add(kept.union(h.laid)); twin == len(j.made) {
			j.made = append(j.made, both)
		} else if both.cost < j.made[twin].cost {
			j.made[twin] = both
		}
	}
	return pairs
}

// dominated reports whether a way that lays one placement less is as cheap, with 1x1s on the rest of that
// placement. Ties cannot go round in a circle, since each leaves fewer placements between clusters.
func (j *joiner) dominated(laid set, cost int64) bool {
	for place, rest := 0, laid; rest != (set{}); {
		place, rest = rest.pop()
		if fewer := j.laid.find(laid.without(only(place))); fewer >= 0 {
			with := cost
			if e := j.edge[place]; !e.paid {
				with += j.kind(e.placement).cost
			}
			if j.made[fewer].cost <= with {
				return true
			}
		}
	}
	return false
}

// trim keeps the ways of least reduced cost, and the one that lays nothing, which goes with any other such.
func (j *joiner) trim() {
	j.trimmed.Store(true)
	j.ranks = j.ranks[:0]
	for _, w := range j.kept {
		j.ranks = append(j.ranks, w.reduced)
	}
	cutoff := rank.Nth(j.ranks, j.Width)
	j.kept = slices.DeleteFunc(j.kept, func(w way) bool { return w.reduced >= cutoff && w.laid != set{} })
}
