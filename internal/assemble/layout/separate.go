package layout

import (
	"image"
	"slices"
)

// Packing puts side by side what may have nothing to do with each other: strays, two puzzles, or two
// parts of one with a gap between. The seams tell.
const (
	landmarkShare = 0.05 // of all pieces: a sure group of so many can stand as a cluster of its own
	leastLandmark = 6    // pieces
	shortestSeam  = 4    // the joins that keep two landmarks in one cluster, if they gain on the whole
	rimGain       = -2   // the mean gain across a straight line, below which the puzzle ends there
)

// A tally adds up joins.
type tally struct {
	joins int
	gain  float32
}

func (t tally) with(j join) tally { return tally{t.joins + 1, t.gain + j.gain} }

// separate returns the table without the seams that nothing speaks for. Beyond the rim of the
// largest group, only sure joins stay. A piece that is not held stays only in a whole puzzle.
func (t *table) separate(sure *table, least float32) *table {
	partOf := t.parts(sure)
	between := func(j join) [2]int {
		x, y := partOf[j.a.Piece()], partOf[j.b.Piece()]
		return [2]int{min(x, y), max(x, y)}
	}
	seams := map[[2]int]tally{}
	for j := range t.joins {
		seams[between(j)] = seams[between(j)].with(j)
	}
	t = t.split(func(j join) bool {
		parts := between(j)
		return parts[0] == parts[1] || seams[parts].joins >= shortestSeam && seams[parts].gain > 0
	})
	main, isWhole := t.largest(), t.isWhole()
	rim := t.rim(main, sure)
	isWithin := func(s Side) bool { return t.groupWith(s) != main || t.poses[s.Piece()].at.In(rim) }
	belongs := func(s Side) bool { return isWithin(s) && (isWhole || t.isHeld(s.Piece(), least)) }
	return t.split(func(j join) bool { return sure.isJoined(j) || belongs(j.a) && belongs(j.b) })
}

// isHeld reports whether a piece's good joins gain more than the least, and nearly make up for its bad ones.
// A piece with one side marred is held by the others.
func (t *table) isHeld(piece int, least float32) bool {
	var good, all float32
	for d := range 4 {
		gain := t.mates[SideOf(piece, d)].gain
		good, all = good+max(gain, 0), all+gain
	}
	return good > least && all > -least
}

// parts gives each piece to the nearest landmark, or to none.
func (t *table) parts(sure *table) (partOf []int) {
	partOf = slices.Repeat([]int{none}, len(t.poses))
	var queue []int
	take := func(g *group, part int) {
		for _, i := range g.pieces {
			partOf[i], queue = part, append(queue, i)
		}
	}
	for i := range sure.groups {
		if g := &sure.groups[i]; len(g.pieces) >= max(leastLandmark, int(landmarkShare*float64(len(t.poses)))) {
			take(g, i)
		}
	}
	for next := 0; next < len(queue); next++ {
		for d := range 4 {
			if mate := t.mates[SideOf(queue[next], d)].side; mate != none && partOf[mate.Piece()] == none {
				take(sure.groupWith(mate), partOf[queue[next]])
			}
		}
	}
	return partOf
}

// rim returns the box of a group's sure core, moved out on each side for as long as the picture goes on.
func (t *table) rim(g *group, sure *table) (box image.Rectangle) {
	for _, i := range sure.core(g).pieces {
		box = box.Union(cellAt(t.poses[i].at))
	}
	columns, rows := map[int]tally{}, map[int]tally{} // the joins across the line before each
	for j := range t.joins {
		p, q := t.poses[j.a.Piece()].at, t.poses[j.b.Piece()].at
		switch x, y := max(p.X, q.X), max(p.Y, q.Y); {
		case t.groupWith(j.a) != g:
		case p.Y == q.Y:
			columns[x] = columns[x].with(j)
		default:
			rows[y] = rows[y].with(j)
		}
	}
	end := func(lines map[int]tally, at, step int) int {
		for lines[at].gain > rimGain*float32(lines[at].joins) {
			at += step
		}
		return at
	}
	return image.Rect(end(columns, box.Min.X, -1), end(rows, box.Min.Y, -1), end(columns, box.Max.X, 1), end(rows, box.Max.Y, 1))
}
