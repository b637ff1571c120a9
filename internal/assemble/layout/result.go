package layout

import (
	"cmp"
	"image"
	"slices"
)

// layout states the result. In each cluster the largest sure group is sure, and the rest is doubtful.
// Beside a cluster that has most of the pieces, a small one is all doubtful: what is left over pairs up
// for want of rivals.
func (t *table) layout(sure *table) (l Layout) {
	leastCore := 2
	if 2*len(t.largest().pieces) > len(t.poses) {
		leastCore = max(leastCore, min(leastLandmark, len(t.poses)))
	}
	for _, g := range t.groups {
		if len(g.pieces) == 1 {
			l.Loose = append(l.Loose, g.pieces[0])
		} else if len(g.pieces) > 1 {
			l.Clusters = append(l.Clusters, t.cluster(&g, sure, leastCore))
		}
	}
	slices.Sort(l.Loose)
	slices.SortStableFunc(l.Clusters, func(x, y Cluster) int { return len(y.Placements) - len(x.Placements) })
	return l
}

// core returns the largest of the table's groups that has a piece of another table's group.
func (t *table) core(g *group) *group {
	groupOf := func(piece int) *group { return &t.groups[t.groupOf[piece]] }
	return groupOf(slices.MaxFunc(g.pieces, func(x, y int) int { return len(groupOf(x).pieces) - len(groupOf(y).pieces) }))
}

func (t *table) cluster(g *group, sure *table, leastCore int) Cluster {
	core, move := sure.core(g), pose{turns: t.wayUp(g)}
	box := move.ofBox(g.box)
	move.at = move.at.Sub(box.Min)
	c := Cluster{Size: box.Size()}
	for _, i := range g.pieces {
		where, isSure := move.of(t.poses[i]), len(core.pieces) >= leastCore && &sure.groups[sure.groupOf[i]] == core
		c.Placements = append(c.Placements, Placement{Piece: i, At: where.at, Turns: where.turns, Doubtful: !isSure})
	}
	slices.SortFunc(c.Placements, func(p, q Placement) int { return cmp.Or(p.At.Y-q.At.Y, p.At.X-q.At.X) })
	c.Holes = holes(c)
	return c
}

// wayUp returns how to turn a group. Which way is up is not known. So if most pieces lie one way, they
// stay so; or else the group is made wide, as most puzzles are. A given size goes before both.
func (t *table) wayUp(g *group) int {
	var unturned, merits [4]int
	for _, i := range g.pieces {
		unturned[-t.poses[i].turns&3]++
	}
	for turns := range merits {
		size := pose{turns: turns}.ofBox(g.box).Size()
		for _, holds := range []bool{
			t.Turning.allowsTurns(turns),
			size.X <= t.Size.X && size.Y <= t.Size.Y,
			2*unturned[turns] > len(g.pieces),
			size.X >= size.Y,
		} {
			merits[turns] *= 2
			if holds {
				merits[turns]++
			}
		}
	}
	return slices.Index(merits[:], slices.Max(merits[:]))
}

// holes returns the empty cells where a piece must be missing. A cluster with pieces along most of
// its box's edge is taken to be whole, and then that is all of them. Otherwise it is those that are
// shut in, with a piece in each direction.
func holes(c Cluster) (holes []image.Point) {
	const wholeShare = 2.0 / 3 // of each edge
	isTaken := make([]bool, area(c.Size))
	rows, columns := make([]image.Rectangle, c.Size.Y), make([]image.Rectangle, c.Size.X)
	var onEdge [4]int
	for _, p := range c.Placements {
		isTaken[p.At.Y*c.Size.X+p.At.X] = true
		rows[p.At.Y], columns[p.At.X] = rows[p.At.Y].Union(cellAt(p.At)), columns[p.At.X].Union(cellAt(p.At))
		for d, step := range steps {
			if !p.At.Add(step).In(image.Rectangle{Max: c.Size}) {
				onEdge[d]++
			}
		}
	}
	isWhole := float64(min(onEdge[Top], onEdge[Bottom])) >= wholeShare*float64(c.Size.X) &&
		float64(min(onEdge[Left], onEdge[Right])) >= wholeShare*float64(c.Size.Y)
	for cell, taken := range isTaken {
		if at := image.Pt(cell%c.Size.X, cell/c.Size.X); !taken && (isWhole || at.In(rows[at.Y]) && at.In(columns[at.X])) {
			holes = append(holes, at)
		}
	}
	return holes
}
