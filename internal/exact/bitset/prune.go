package bitset

// An option is in no solution if it clashes with every live option of some open item. To strike all
// such options is to revise that item, as in arc consistency, and to prune a node is to revise its
// items with the fewest options. That shrinks the trees of packing puzzles tenfold or more. It does
// little for others, such as queens, so a cursor prunes only while trials say that it pays (trial.go).
//
// The constants here were tuned on polyomino and polycube puzzles.
const (
	// A node is pruned in a view of at most mostPruned options, whose clashes take their square in bits.
	// With fewer than leastPruned live options, its children cost less than pruning it would.
	leastPruned, mostPruned = 32, 64 * fold * mostChunks
	// One open item in revisedPart is revised, and mostRevised at most. The others would strike few options.
	revisedPart, mostRevised = 3, 32
	// So many revisions, or so many rows of clashes, cost as much as a node.
	revisionsPerNode, clashesPerNode = 2, 8
)

// worthPruning reports whether to prune a batch that has just been sifted. Its first node stands for all.
func (c *cursor) worthPruning(l *level) bool {
	return c.pruning && len(l.nodes) > 0 && l.view.size <= mostPruned && size(l.liveAt(l.nodes[0].slot)) >= leastPruned
}

// prune prunes a batch that has just been sifted, and drops the nodes that it finds dead.
func (c *cursor) prune(l *level) {
	v := l.view
	c.needClashes(v)
	revise := c.kernel.revise[v.pitch/fold-1]
	kept, revisions := 0, 0
	for i, n := range l.nodes {
		items, revised := min((int(n.open)+revisedPart-1)/revisedPart, mostRevised), 0
		if items > 0 {
			revised = revise(v, l.liveAt(n.slot), c.tallies[i*v.scanned:][:v.scanned], items)
		}
		revisions += revised
		l.nodes[kept] = n
		if revised == items {
			kept++
		}
	}
	l.nodes = l.nodes[:kept]
	c.searched += uint64(revisions / revisionsPerNode)
}

// needClashes makes sure that a view has its clashes.
func (c *cursor) needClashes(v *view) {
	fill := func() {
		v.clashes = resize(v.clashes, v.size*v.pitch)
		c.kernel.clash[v.pitch/fold-1](c.Table, v)
	}
	if v == &c.root {
		c.rootClashes.Do(fill)
	} else if len(v.clashes) == 0 {
		fill()
		// The view of a subproblem's root is not counted, so that the parts of a search add up to the whole.
		if v != c.levels[1].view {
			c.searched += uint64(v.size / clashesPerNode)
		}
	}
}
