package relations

import "math/bits"

// A set has a bit for each box.
type set = uint64

func first(s set) int { return bits.TrailingZeros64(s) }

// A side is a length that a box may have on an axis, and the literal that it is at least so long.
type side struct {
	length  int64
	reached literal
}

// The ends of an axis.
const lower, upper = 0, 1

// An end is what is known of the boxes that lie between each box and one end of an axis.
type end struct {
	next     []set
	distance []int64 // the longest chain of them
}

// A change is the old value of a length. One with no length marks where a literal's changes start.
type change struct {
	length *int64
	was    int64
}

// An axis checks that boxes which follow one another along it are together no longer than it is.
type axis struct {
	*solver
	length        int64
	n             int
	sides         [][]side  // of each box, rising
	apart, before []literal // for i and j, at i*n+j

	side      []int64 // the least that each box has now
	apartFrom []set
	ends      [2]end
	changes   []change
	cliques   int // how many more may be looked at for the latest literal
}

// maxCliques bounds the work for one literal, where many small boxes lie in a row. The chains still
// find every fault.
const maxCliques = 64

func (a *axis) init(s *solver, length int64, n int) {
	literals, lengths, sets := make([]literal, 2*n*n), make([]int64, 3*n), make([]set, 3*n)
	*a = axis{
		solver: s, length: length, n: n, sides: make([][]side, n), apart: literals[:n*n], before: literals[n*n:],
		side: lengths[:n], apartFrom: sets[:n], ends: [2]end{{sets[n : 2*n], lengths[n : 2*n]}, {sets[2*n:], lengths[2*n:]}},
	}
}

func (a *axis) set(length *int64, to int64) {
	a.changes = append(a.changes, change{length, *length})
	*length = to
}

func (a *axis) undo() {
	last := len(a.changes) - 1
	for ; a.changes[last].length != nil; last-- {
		*a.changes[last].length = a.changes[last].was
	}
	a.changes = a.changes[:last]
}

// lengthen takes in that a box is at least so long.
func (a *axis) lengthen(i int, length int64) {
	a.changes = append(a.changes, change{})
	if length <= a.side[i] {
		return
	}
	a.set(&a.side[i], length)
	a.cliques = maxCliques
	a.checkCliques(1<<i, length, a.apartFrom[i])
	a.push(i, lower)
	a.push(i, upper)
}

// separate takes in that two boxes are apart.
func (a *axis) separate(i, j int) {
	a.apartFrom[i] |= 1 << j
	a.apartFrom[j] |= 1 << i
	a.cliques = maxCliques
	a.checkCliques(1<<i|1<<j, a.side[i]+a.side[j], a.apartFrom[i]&a.apartFrom[j])
}

// checkCliques looks at some boxes that are all apart from one another, and so lie in a row in some
// order, and at the larger cliques that they form with some candidates. It rules out whatever would
// make a row too long: one more box, or a longer side.
func (a *axis) checkCliques(clique set, length int64, candidates set) {
	room := a.length - length
	if room < 0 {
		a.refuseClique(always.not(), clique, 0, -room-1)
		return
	}
	a.steps += 16
	// Find the boxes that are apart from all of the clique, and from all but one.
	all, allButOne := set(1)<<a.n-1, set(0)
	for rest := clique; rest != 0; rest &= rest - 1 {
		i := first(rest)
		all, allButOne = all&a.apartFrom[i], allButOne&a.apartFrom[i]|all&^a.apartFrom[i]
		for _, longer := range a.sides[i][1:] {
			if excess := longer.length - a.side[i] - room; excess > 0 {
				if a.value[longer.reached] == 0 {
					a.refuseClique(longer.reached.not(), clique, 1<<i, excess-1)
				}
				break
			}
		}
	}
	for rest := allButOne &^ clique; rest != 0; rest &= rest - 1 {
		a.steps++
		if k := first(rest); a.side[k] > room {
			if l := a.apart[k*a.n+first(clique&^a.apartFrom[k])]; a.value[l] == 0 {
				a.refuseClique(l.not(), clique|1<<k, 0, a.side[k]-room-1)
			}
		}
	}
	for ; candidates != 0 && a.conflict == noClause && a.cliques > 0; candidates &= candidates - 1 {
		k := first(candidates)
		a.cliques--
		a.checkCliques(clique|1<<k, length+a.side[k], candidates&a.apartFrom[k])
	}
}

// refuseClique implies a literal since a clique would else be too long, even if shorter by the slack.
// The sides of the given boxes are what the literal denies.
func (a *axis) refuseClique(l literal, clique, given set, slack int64) {
	c := a.explain(l)
	for rest := clique; rest != 0; rest &= rest - 1 {
		if i := first(rest); given>>i&1 == 0 && a.side[i] <= slack && a.apartFrom[i]&clique == clique&^(1<<i) {
			slack -= a.side[i]
			clique &^= 1 << i
		}
	}
	for rest := clique; rest != 0; rest &= rest - 1 {
		i := first(rest)
		if given>>i&1 == 0 {
			slack = a.becauseOfSide(i, slack)
		}
		for others := rest & a.apartFrom[i]; others != 0; others &= others - 1 {
			a.because(a.apart[i*a.n+first(others)])
		}
	}
	a.imply(c)
}

// becauseOfSide gives as a cause the shortest side of a box that some slack allows, and returns the
// slack that is left. The weaker the causes, the more a lesson is worth.
func (a *axis) becauseOfSide(i int, slack int64) int64 {
	for _, s := range a.sides[i] {
		if s.length >= a.side[i]-slack {
			a.because(s.reached)
			return slack - (a.side[i] - s.length)
		}
	}
	panic("unreachable")
}

// link returns the literal that box i lies between box j and an end.
func (a *axis) link(i, j, end int) literal {
	if end == lower {
		return a.before[i*a.n+j]
	}
	return a.before[j*a.n+i]
}

// precede takes in that one box is before another.
func (a *axis) precede(i, j int) {
	a.changes = append(a.changes, change{})
	// A chain back from the second to the first would make a ring.
	if a.ends[lower].distance[j] < a.ends[lower].distance[i] && a.following(j)>>i&1 != 0 {
		c := a.explain(a.before[i*a.n+j].not())
		for at := j; at != i; {
			next := a.ends[upper].next[at]
			for first(next) != i && a.following(first(next))>>i&1 == 0 {
				next &= next - 1
			}
			a.because(a.before[at*a.n+first(next)])
			at = first(next)
		}
		a.imply(c)
		return
	}
	a.ends[upper].next[i] |= 1 << j
	a.ends[lower].next[j] |= 1 << i
	a.pushOne(i, j, lower)
	a.pushOne(j, i, upper)
	a.shortcut(i, j, lower)
	a.shortcut(j, i, upper)
}

// shortcut implies that whatever lies between box i and an end also lies between box j and it.
func (a *axis) shortcut(i, j, end int) {
	for rest := a.ends[end].next[i]; rest != 0 && a.conflict == noClause; rest &= rest - 1 {
		if k := first(rest); a.value[a.link(k, j, end)] <= 0 {
			c := a.explain(a.link(k, j, end))
			a.because(a.link(k, i, end))
			a.because(a.link(i, j, end))
			a.imply(c)
		}
	}
}

// following returns the boxes that come after one, by any chain.
func (a *axis) following(i int) (found set) {
	for open := a.ends[upper].next[i]; open != 0; open &^= found {
		found |= open & -open
		open |= a.ends[upper].next[first(open)]
	}
	return found
}

// pushOne keeps box j beyond box i, as seen from an end.
func (a *axis) pushOne(i, j, end int) {
	distance := a.ends[end].distance
	if reach := distance[i] + a.side[i]; reach > distance[j] && a.conflict == noClause {
		a.set(&distance[j], reach)
		a.push(j, end)
	}
}

// push draws the conclusions from a box that now reaches farther from an end.
func (a *axis) push(i, end int) {
	if a.conflict != noClause {
		return
	}
	a.steps += int64(8 + a.n)
	beyond := a.ends[1-end].distance
	room := a.length - a.ends[end].distance[i] - a.side[i]
	if excess := beyond[i] - room; excess > 0 {
		c := a.explain(always.not())
		a.becauseOfChain(i, 1-end, a.becauseOfSide(i, a.becauseOfChain(i, end, excess-1)))
		a.imply(c)
		return
	}
	for _, longer := range a.sides[i][1:] {
		if excess := longer.length - a.side[i] + beyond[i] - room; excess > 0 {
			if a.value[longer.reached] == 0 {
				c := a.explain(longer.reached.not())
				a.becauseOfChain(i, 1-end, a.becauseOfChain(i, end, excess-1))
				a.imply(c)
			}
			break
		}
	}
	for j, side := range a.side {
		if excess := side + beyond[j] - room; excess > 0 && j != i && a.value[a.link(i, j, end)] == 0 {
			c := a.explain(a.link(i, j, end).not())
			slack := a.becauseOfChain(j, 1-end, a.becauseOfChain(i, end, excess-1))
			a.becauseOfSide(j, a.becauseOfSide(i, slack))
			a.imply(c)
		}
	}
	for rest := a.ends[1-end].next[i]; rest != 0; rest &= rest - 1 {
		a.pushOne(i, first(rest), end)
	}
}

// becauseOfChain gives as causes a chain that keeps a box as far from an end as it is, less some
// slack, and returns the slack that is left.
func (a *axis) becauseOfChain(i, end int, slack int64) int64 {
	e := &a.ends[end]
	needed := e.distance[i] - slack
	for needed > 0 {
		next, reach := 0, int64(0)
		for rest := e.next[i]; rest != 0; rest &= rest - 1 {
			if k := first(rest); e.distance[k]+a.side[k] > reach {
				next, reach = k, e.distance[k]+a.side[k]
			}
		}
		a.because(a.link(next, i, end))
		if a.side[next] >= needed {
			return a.becauseOfSide(next, a.side[next]-needed)
		}
		i, needed = next, e.distance[next]-a.becauseOfSide(next, reach-needed)
	}
	return -needed
}
