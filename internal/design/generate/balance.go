package generate

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

const (
	// largestUnbalanced is the most cells on which faults soon meet by chance.
	largestUnbalanced = 1000
	// balanceTries is how often in a row a step of balancing may achieve nothing before it is given up.
	balanceTries = 8
)

// balance evens out the sizes on a large board, by passing cells from piece to piece along the
// shortest way to one that has room. What it leaves is for mend.
func (c *cut) balance(run search.Run) error {
	for least, idle := math.MaxInt, 0; least > 0 && idle < balanceTries; idle++ {
		misfits := 0
		for a := range c.pieces {
			if err := run.Err(); err != nil {
				return err
			}
			if misfit := c.misfit(len(c.pieces[a].cells)); misfit > 0 {
				misfits += misfit
				way, room := c.wayToRoom(a)
				for i, cells := 1, min(misfit, room); i < len(way) && cells > 0; i++ {
					cells = c.pass(way[i-1], way[i], cells)
					if cells == 0 {
						c.unblock(way[i-1], way[i])
					}
				}
			}
		}
		if misfits < least {
			least, idle = misfits, 0
		}
	}
	return nil
}

// unblock reshapes two pieces between which no cell can pass, and one beside them.
func (c *cut) unblock(a, b int) {
	c.recut(a, b)
	either := pick(c.random, []int{a, b})
	c.recut(either, c.neighbour(either))
}

// wayToRoom finds the nearest piece that can take a faulty piece's spare cells, or give what it
// lacks, and how many. The way leads from the giver to the taker, through pieces that touch.
func (c *cut) wayToRoom(a int) (way []int, room int) {
	gives := len(c.pieces[a].cells) > c.Largest
	before := make([]int32, len(c.pieces)) // the piece that led to each, plus 1
	before[a] = -1
	for queue := []int{a}; len(queue) > 0; queue = queue[1:] {
		b, size := queue[0], len(c.pieces[queue[0]].cells)
		room = size - c.Smallest
		if gives {
			room = c.Largest - size
		}
		if room > 0 {
			for ; b >= 0; b = int(before[b]) - 1 {
				way = append(way, b)
			}
			if gives {
				slices.Reverse(way)
			}
			return way, room
		}
		touching := c.touching(b)
		c.random.Shuffle(len(touching), func(i, j int) { touching[i], touching[j] = touching[j], touching[i] })
		for _, next := range touching {
			if before[next] == 0 {
				before[next], queue = int32(b+1), append(queue, next)
			}
		}
	}
	return nil, 0
}

// pass moves up to so many cells from piece a to piece b, and returns how many. Each is a leaf of
// a tree that spans a, and touches b, so both stay connected.
func (c *cut) pass(a, b, most int) (moved int) {
	inB := func(cell int) bool { return c.owner[cell] == b }
	for idle := 0; moved < most && idle < balanceTries; idle++ {
		order, parents := c.span([]int{pick(c.random, c.pieces[a].cells)}, func(cell int) bool { return c.owner[cell] == a })
		needed, grown := make([]bool, len(order)), c.pieces[b].cells
		for i := len(order) - 1; i > 0 && moved < most; i-- {
			if needed[i] || !slices.ContainsFunc(c.neighbours[order[i]], inB) {
				needed[parents[i]] = true
				continue
			}
			c.owner[order[i]] = b
			grown = append(grown, order[i])
			moved++
			idle = 0
		}
		c.set(a, c.pieceOf(slices.DeleteFunc(order, inB)))
		c.set(b, c.pieceOf(grown))
	}
	return moved
}
