package bitset

// A batch has at most maxBatch nodes and, unless it has only one, batchWords words of live sets. That is
// 8 KiB, so that a batch and its parents fit in the first-level cache.
const (
	maxBatch   = 128
	batchWords = 1024
)

// nodeBytes is the size of a node, which the kernels rely on.
const nodeBytes = 16

// noOption marks a node that takes no option: the root, or a squeezed copy of its parent.
const noOption = -1

// A node is a point of the search.
type node struct {
	parent uint16 // its index in the level above
	slot   uint16 // where its level keeps its live set and its quotas' counts
	option int32  // the record of the option that led here
	open   int32  // the once-items that are not used yet
	row    int32  // the view's row to branch on; its live options are the untried ones
}

// A level is a batch of nodes of one depth, one frame of the cursor's stack.
type level struct {
	nodes  []node
	next   int // the nodes from here on are waiting: they have untried options
	judged int // the nodes before this one are not worth squeezing
	live   []uint64
	used   []int32

	view     *view
	squeezes int     // how many lie between the table and the view
	share    float64 // the part of the whole search under the waiting nodes
}

func (l *level) waiting() int { return len(l.nodes) - l.next }

func (l *level) liveAt(slot uint16) []uint64 {
	return l.live[int(slot)*l.view.pitch:][:l.view.pitch]
}

func (l *level) usedAt(slot uint16, quotas int) []int32 { return l.used[int(slot)*quotas:][:quotas] }

// untried returns the live options of the first waiting node's row.
func (l *level) untried() int {
	n := l.nodes[l.next]
	return l.view.count(l.liveAt(n.slot), n.row)
}

// handDown gives up the share of the work just begun: the nodes from first to next or, when there are
// none, so many options of the next.
func (l *level) handDown(first, options int) float64 {
	begun := float64(l.next - first)
	if l.next == first {
		begun = float64(options) / float64(options+l.untried())
	}
	share := float64(l.share * (begun / float64(len(l.nodes)-first))) // the conversion forbids a fused multiply-add
	l.share -= share
	return share
}
