package sparse

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/bitset"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	handoverOptions = 4096 // the most that are put in a bit table
	handoverNodes   = 64   // what even the smallest table costs to make, in nodes
)

// A handover is a bit-set search of what is left at a node.
type handover struct {
	search.Cursor
	options []int32 // its options' numbers in the whole matrix
}

// handOverAfter gives the current node to the bit-set engine if what is left is small, and the
// branch before took so many nodes that this one is likely to repay a table.
func (c *cursor) handOverAfter(nodes uint64) {
	if c.live > handoverOptions || nodes < handoverNodes+uint64(c.live) {
		return
	}
	_, degree := c.tightest()
	if degree == 0 || degree == closed {
		return
	}
	h := &handover{options: slices.Sorted(slices.Values(c.options[:c.live]))}
	var visit search.Visit
	if c.visit != nil {
		visit = func(rest []int32, tag int) bool {
			whole := h.appendOptions(c.solution, rest)
			c.solution = whole[:len(c.solution)]
			c.stopped = !c.visit(whole, tag)
			return !c.stopped
		}
	}
	h.Cursor = bitset.New(c.rest(h.options)).Cursor(visit)
	h.Start(c.below(nil, c.share))
	c.inner = h
}

func (h *handover) appendOptions(to, options []int32) []int32 {
	for _, option := range options {
		to = append(to, h.options[option])
	}
	return to
}

// rest returns the matrix of the live options. It leaves out the items that have a colour already,
// since the live options agree with it.
func (s *sets) rest(options []int32) *matrix.Matrix {
	var open []int32
	for _, option := range options {
		for _, u := range s.usesOf(option) {
			if c := &s.columns[u.item]; c.colored == 0 && u.place == c.start {
				open = append(open, u.item)
			}
		}
	}
	slices.Sort(open)
	m := new(matrix.Matrix)
	for _, item := range open {
		c := &s.columns[item]
		m.Items = append(m.Items, matrix.Item{Min: max(c.need, 0), Max: c.room, Secondary: c.secondary})
	}
	var items, colors []int32
	for _, option := range options {
		items, colors = items[:0], colors[:0]
		for _, u := range s.usesOf(option) {
			if item, found := slices.BinarySearch(open, u.item); found {
				for range u.times {
					items, colors = append(items, int32(item)), append(colors, u.color)
				}
			}
		}
		if slices.ContainsFunc(colors, func(color int32) bool { return color != 0 }) {
			m.Add(items, colors)
		} else {
			m.Add(items, nil)
		}
	}
	return m
}

func (c *cursor) splitInner() (search.Subproblem, bool) {
	if c.inner == nil {
		return search.Subproblem{}, false
	}
	part, ok := c.inner.Split()
	if !ok {
		return part, false
	}
	sub := c.below(c.path, part.Share)
	sub.Taken = c.inner.appendOptions(sub.Taken, part.Taken)
	sub.Barred = c.inner.appendOptions(sub.Barred, part.Barred)
	return sub, true
}
