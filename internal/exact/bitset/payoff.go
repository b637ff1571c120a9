package bitset

// A squeeze copies the live part of a view into a smaller one. It costs once, and saves at every node
// below, so it pays if enough nodes follow. Nobody knows that beforehand, so the cursor goes by the
// views of the same size that it made before.
//
// The constants here were tuned on polyomino and polycube puzzles. They count work and never time,
// so that a search repeats exactly.
const (
	// squeezeNodes is about how many nodes could be searched in the time of one squeeze.
	squeezeNodes = 8
	// squeezeWords is what a squeeze costs besides its views' words, in the same unit.
	squeezeWords = 500
	// extraRows is what a pass over a view costs besides its rows, in rows.
	extraRows = 8
	// wideCost is how much dearer a word is in a view that has no unrolled kernel.
	wideCost = 2
	// plenty is more nodes than any squeeze needs in order to pay.
	plenty = 1024
	// orderedNodes is how long a search keeps strictly to the order of the options. After that, the
	// nodes of a batch that are worth squeezing go before the others.
	orderedNodes = 1 << 14
	// A node in a narrow view is so cheap that a squeeze pays only if the open items, with narrowMargin
	// more, are at most half of the view's.
	narrowMargin = 16
	// A view is at most three quarters of the last, or half if that has more than longRow words in a
	// row, so that together they take little more memory than the table.
	longRow = 64

	// A view in which nodes are pruned must serve prunedNodes, and one more for every prunedOptions.
	prunedNodes, prunedOptions = 32, 3

	// A forecast has forecastSizes classes of view, each sizeOptions wide.
	forecastSizes, sizeOptions = 64, 32
	// It is a moving average over about so many views.
	forecastViews = 16
	// Each refusal lowers a shortfall by forgiveness, so that a size that once failed is tried again some day.
	forgiveness = 1.0 / 64
)

// A forecast says, for each size of view, how far short of plenty the recent views of that size
// fell in the nodes that they served. It starts out hopeful.
type forecast [forecastSizes]float32

func (f *forecast) shortfall(options int) *float32 { return &f[min(options/sizeOptions, len(f)-1)] }

// learn takes note of a view that is done with.
func (c *cursor) learn(v *view) {
	served := v.served
	if len(v.clashes) > 0 {
		served = int(min(c.searched-v.born, plenty))
	}
	short := c.shortfall(v.size)
	latest := float32(plenty - min(served, plenty))
	*short += (latest - *short) / forecastViews
}

// nextToSqueeze looks for a waiting node that it pays to squeeze, and makes it the first.
func (c *cursor) nextToSqueeze(l *level) bool {
	v := l.view
	if v.words <= narrow && 2*(int(l.nodes[l.next].open)+narrowMargin) > len(v.items) {
		return false
	}
	end := len(l.nodes)
	if c.searched < orderedNodes {
		end = l.next + 1
	}
	for i := max(l.judged, l.next); i < end; i++ {
		l.judged = i + 1
		n := l.nodes[i]
		if c.pays(v, size(l.liveAt(n.slot)), int(n.open)) {
			l.nodes[i], l.nodes[l.next] = l.nodes[l.next], n
			return true
		}
	}
	return false
}

// pays reports whether a view of so many options and items would save more than it costs to make.
func (c *cursor) pays(v *view, options, items int) bool {
	if c.pruning && v.size <= mostPruned && options >= leastPruned {
		// Pruning costs little more in a longer row, and a new view needs new clashes.
		smaller := 4*options <= 3*v.size || options <= 64*narrow
		return v.words > narrow && smaller && c.expects(options, prunedNodes+options/prunedOptions, 1)
	}
	words, side := wordsFor(options), c.rows-c.once
	before := v.words * (len(v.items) + side + extraRows)
	after := words * (items + side + extraRows)
	if 4*after > 3*before || v.words > longRow && 2*after > before {
		return false
	}
	cost := squeezeNodes * (before + after + squeezeWords)
	return c.expects(options, cost, nodeCost(v.words, len(v.items))-nodeCost(words, items))
}

// expects reports whether a view of so many options is likely to serve enough nodes to repay a cost.
func (c *cursor) expects(options, cost, savingPerNode int) bool {
	short := c.shortfall(options)
	expectedNodes := plenty - *short
	if expectedNodes*float32(savingPerNode) > float32(cost) {
		return true
	}
	*short -= forgiveness
	return false
}

// nodeCost is the work of sifting a node, in words read.
func nodeCost(words, items int) int {
	if words > narrow {
		return wideCost * roundUp(words, fold) * (items + extraRows)
	}
	return (words + 1) * (items + extraRows)
}
