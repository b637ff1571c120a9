package bitset

import (
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// Split gives away the first untried option that is nearest the root.
func (c *cursor) Split() (search.Subproblem, bool) {
	depth := slices.IndexFunc(c.levels[:c.top+1], func(l *level) bool { return l.waiting() > 0 })
	if c.fresh || depth < 0 {
		return search.Subproblem{}, false
	}
	l := c.levels[depth]
	first := l.next
	n := l.nodes[first]
	last := l.untried() == 1
	child := node{parent: uint16(first), option: l.view.pop(l.liveAt(n.slot), n.row)}
	if last {
		l.next++
	}
	sub := c.sub
	sub.Share = l.handDown(first, 1)
	sub.Taken = c.appendPath(nil, depth+1, child)
	sub.Barred = c.barred(depth+1, child, sub.Taken)
	return sub, true
}

// barred returns the options that are ruled out at a node, beyond those that clash with the taken
// ones. A side row may be used again, so to take one of its options rules out the earlier ones.
func (c *cursor) barred(depth int, n node, taken []int32) []int32 {
	if !c.loose {
		return c.sub.Barred
	}
	out := make([]bool, c.options)
	for _, option := range c.sub.Barred {
		out[option] = true
	}
	for ; depth > 0; depth-- {
		above := c.levels[depth-1]
		parent := above.nodes[n.parent]
		if parent.open == 0 && n.option != noOption {
			row := c.root.row(c.root.place[c.tableRow(above.view, parent.row)])
			for option := range c.number(n.option) {
				out[option] = out[option] || row[option/64]>>(option%64)&1 != 0
			}
		}
		n = parent
	}
	for _, option := range taken {
		out[option] = false
	}
	var barred []int32
	for option, isOut := range out {
		if isOut {
			barred = append(barred, int32(option))
		}
	}
	return barred
}

func (c *cursor) Left() (share float64) {
	for _, l := range c.levels[:c.top+1] {
		if l.waiting() > 0 {
			share += l.share
		}
	}
	return share
}
