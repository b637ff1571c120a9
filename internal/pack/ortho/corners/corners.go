// Package corners fills a box with smaller ones and leaves no gap. Wherever three walls meet, some piece
// must have its corner, and each of the three gaps that run from there must be a sum of the sides that are
// left. The search takes the corner with the fewest such pieces. The less the sides have in common, the
// more the sums rule out.
package corners

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/descent"
	"github.com/inlay/inlay/internal/search"
)

const (
	// Each node looks at every kind, and at every piece that is laid. With more, the search gets nowhere.
	maxKinds, maxPieces = 200, 1000
	// kindEffort is about the least that a kind adds to the tables.
	kindEffort search.Effort = 3000
	// cursorBytes is about the most that a cursor takes, and maxKnownRows how many rows that leaves room for.
	cursorBytes  = 48 << 20
	maxKnownRows = 1 << 18
)

// New returns a complete search, or nil for a problem that is flat, has gaps or has very many pieces.
func New(p ortho.Problem, seed uint64) ortho.Search {
	if p.Flat() || p.Gaps || len(p.Kinds) > maxKinds {
		return nil
	}
	pieces, smallest := 0, p.Board.Volume()
	for _, kind := range p.Kinds {
		pieces, smallest = pieces+kind.Max, min(smallest, kind.Sizes[0].Volume())
	}
	if min(float64(pieces), p.Board.Volume()/smallest) > maxPieces {
		return nil
	}
	var c *catalogue
	return descent.New(descent.Plan{Delay: search.Effort(len(p.Kinds)) * kindEffort, Bytes: cursorBytes, NewTree: func() descent.Tree {
		if c == nil {
			c = newCatalogue(p)
		}
		return newTree(c)
	}}, seed)
}

// A form is one way in which a kind lies.
type form struct {
	size ortho.Vec
	kind int
	slot [3]int // the first of its side's on each axis
}

// A catalogue is what all cursors know of a problem.
type catalogue struct {
	ortho.Problem
	forms  []form // largest first
	tables [3]*rowTable
	stocks [][3][]int // of each kind on each axis, as indexes into the table's
	steps  int
}

func newCatalogue(p ortho.Problem) *catalogue {
	c := &catalogue{Problem: p, stocks: make([][3][]int, len(p.Kinds))}
	// Where pieces turn, one table serves for several axes, and is made for the longest of them.
	axes := []int{0, 1, 2}
	slices.SortFunc(axes, func(d, e int) int { return cmp.Compare(p.Board[e], p.Board[d]) })
	var stocks [3][]stock
	for i, axis := range axes {
		stocks[axis] = stocksOf(p, axis)
		if same := slices.IndexFunc(axes[:i], func(d int) bool { return slices.Equal(stocks[d], stocks[axis]) }); same >= 0 {
			c.tables[axis] = c.tables[axes[same]]
		} else {
			c.tables[axis] = newRowTable(stocks[axis], p.Board[axis])
			c.steps += c.tables[axis].steps
		}
	}
	for k, kind := range p.Kinds {
		for _, size := range kind.Sizes {
			f := form{size: size, kind: k}
			for axis, table := range c.tables {
				i, _ := slices.BinarySearchFunc(table.stocks, size[axis], func(s stock, length int64) int { return cmp.Compare(s.length, length) })
				f.slot[axis] = min(table.stocks[i].first, 2*halfSlots-1)
				if !slices.Contains(c.stocks[k][axis], i) {
					c.stocks[k][axis] = append(c.stocks[k][axis], i)
				}
			}
			c.forms = append(c.forms, f)
		}
	}
	slices.SortStableFunc(c.forms, func(f, g form) int { return cmp.Compare(g.size.Volume(), f.size.Volume()) })
	return c
}
