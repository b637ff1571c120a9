package bitset

// A squeezer is a cursor's memory for squeezes, each of which keeps the open items and the live options:
//
//	live   1 0 1 1 0 1          1 1 1 1
//	item a 1 1 0 1 0 0     →    1 0 1 0
//	item b 0 1 0 0 1 0          (closed)
//	item c 0 0 1 0 1 1          0 1 0 1
type squeezer struct {
	views   []*view // by the number of squeezes before
	closed  []uint8 // 1 or 0 by row of the table; all 0 between squeezes
	sources []int
}

// squeeze moves the top level's first waiting node to a level and a view of its own.
func (c *cursor) squeeze(from *level) {
	v, n := from.view, from.nodes[from.next]
	live := from.liveAt(n.slot)[:v.words]
	options := size(live)
	if from.squeezes == len(c.views) {
		c.views = append(c.views, new(view))
	}
	if from.squeezes > 0 {
		v.served += squeezeNodes
	}
	small := c.views[from.squeezes]
	small.reset(options, int(n.open), c.legend, c.kernel)
	small.born = c.searched
	c.markClosed(n)
	starts := c.keepOpen(v, small)
	if len(starts) > 0 {
		c.kernel.squeeze(small.rows, small.pitch, v.rows, starts, live)
	}
	starts = c.sideStarts(v)
	if len(starts) > 0 {
		c.kernel.squeeze(small.rows[small.scanned*small.pitch:], small.pitch, v.rows, starts, live)
	}
	c.kernel.transpose(small)
	c.kernel.pick(small.options, v.options, live)

	to := c.push(small, from.squeezes+1, 1)
	to.nodes[0] = node{parent: uint16(from.next), option: noOption, open: n.open, row: small.place[c.tableRow(v, n.row)]}
	for w := range to.live {
		to.live[w] = 1<<max(options-64*w, 0) - 1
	}
	copy(to.used, from.usedAt(n.slot, len(c.quotas)))
	from.next++
	to.share = from.handDown(from.next-1, 0)
	to.judged = 1 // it has just been squeezed
}

// markClosed marks the rows that were cleared on the way to a top node since its view was made.
func (c *cursor) markClosed(n node) {
	c.closed = resize(c.closed, c.rows)
	mark := func(option int32) {
		for _, row := range c.clearedBy(option) {
			c.closed[row] = 1
		}
	}
	depth := c.top
	for ; n.option != noOption; depth-- {
		mark(n.option)
		n = c.levels[depth-1].nodes[n.parent]
	}
	if depth == 0 {
		for _, option := range c.sub.Taken {
			mark(c.root.options[option])
		}
	}
}

// keepOpen gives small the items of v that are not marked, and returns where their rows start in v.
func (c *cursor) keepOpen(v, small *view) []int {
	starts, items := resize(c.sources, small.scanned+1), resize(small.items, small.scanned+1)
	closed, place, pitch := c.closed, small.place, v.pitch
	kept := 0
	for row, item := range v.items {
		starts[kept], items[kept], place[item] = row*pitch, item, int32(kept)
		kept += 1 - int(closed[item]) // the next overwrites a closed one, which spares a branch
	}
	clear(closed)
	c.sources, small.items = starts[:kept], items[:kept]
	return c.sources
}

// sideStarts returns where the side rows start in v.
func (c *cursor) sideStarts(v *view) []int {
	c.sources = resize(c.sources, c.rows-c.once)
	for i := range c.sources {
		c.sources[i] = (v.scanned + i) * v.pitch
	}
	return c.sources
}

// tableRow returns the table's number for a row of a view.
func (t *Table) tableRow(v *view, row int32) int32 {
	if int(row) < v.scanned {
		return v.items[row]
	}
	return row - int32(v.scanned-t.once)
}
