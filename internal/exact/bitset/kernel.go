package bitset

//go:generate go run -C ../../gen . -pkg bitset -out ../exact/bitset/loops_amd64.s -stubs ../exact/bitset/loops_amd64.go bitset
//go:generate go run -C ../../gen ./neon ../exact/bitset

// The generator has the same constants.
const (
	// narrow is the most words in a row for which there are unrolled kernels.
	narrow = 8
	// fold is how many words of a longer row are merged before their bits are counted. Rows are
	// padded to a multiple of it.
	fold = 4
	// mostChunks is the longest row, in chunks of fold words, for which there are kernels that prune.
	mostChunks = 6
	// A key holds an item in its low itemBits, under its number of live options less one. The least key
	// is then the item to branch on, since a closed item's count wraps round to the largest.
	itemBits = 22
	maxCount = 1<<(32-itemBits) - 1
	// spill is how many options pick may write past the last: the lanes of one AVX-512 vector.
	spill = 16
)

// A kernel is the inner loops for one kind of processor. All kernels make the same choices.
type kernel struct {
	name  string
	lanes int // the items that sift takes at a time

	// These are indexed by a view's variant. Without an expander, expandPortable serves.
	expand [narrow + 1]expander
	sift   [narrow + 1]sifter

	// These are indexed by the chunks in a row, less one. A reviser may rely on its own kernel's sift.
	clash  [mostChunks]clasher
	revise [mostChunks]reviser

	// squeeze copies the live bits of the rows of from that begin at starts. They go to successive
	// empty rows of to, each pitch words long. There is one row at least.
	squeeze func(to []uint64, pitch int, from []uint64, starts []int, live []uint64)
	// transpose fills a view's columns from its rows, if sift reads them.
	transpose func(v *view)
	// pick copies the live options, and leaves no gaps between them.
	pick func(to, from []int32, live []uint64)
}

// An expander fills to with children of from's waiting nodes, and shortens it if they are too few.
// It leaves the parents' live sets alone. Forks is the start of scratch memory, with room for a
// fork for each child and each word of a row, and one more.
type expander func(t *Table, from, to *level, forks *fork)

// A fork is one word of a node's untried options.
//
//lint:ignore U1000 Only the assembly reads the fields.
type fork struct {
	options       uint64
	parent, first uint32 // first is the view's number for bit 0
}

// A sifter drops the new nodes in which an open item has no live option, and chooses a row for each
// of the others. It reports whether any node had no open item. Tallies has room for each scanned row
// of each node. It is left with the keys of the nodes that are kept, each node's in any order.
type sifter func(l *level, tallies []uint32) (closed bool)

// A clasher fills the clashes of a view, which has an option at least.
type clasher func(t *Table, v *view)

// A reviser takes so many open items, one at least, by rising keys. For each in turn it strikes from
// live the options of other items that clash with all of this one's. It stops at an item that has no
// live option left, and returns how many came before. It may change the keys.
type reviser func(v *view, live []uint64, keys []uint32, items int) (revised int)

// variant returns the index of the kernel's loops that suit the view.
func (v *view) variant() int { return min(v.words-1, narrow) }
