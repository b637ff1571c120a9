package project

// A record is a front that an eager sweep has met.
type record struct {
	stock, choices uint64
	x              int32
	lanes          [7]struct{ end, h int32 } // the longest first, and then zeros
}

// fronts remembers the latest fronts of an eager sweep, in a table that grows with its use.
type fronts struct {
	table  []record
	met    int
	memory int64
	*log
}

const (
	// The table starts after so many fronts, since small problems are done sooner without it.
	fewestRecords = 256
	// Past this size, a look takes longer than it saves.
	mostRecords  = 1 << 18
	recordBytes  = 80
	ways         = 4
	recordEffort = 60
)

func (f *fronts) forget() {
	clear(f.table)
	f.met = 0
}

// outdo reports whether a front was met that has the same pieces behind it, is no further right, and
// takes no more of any column ahead. Otherwise it records this one. This is the cutset rule of
// Demeulemeester and Herroelen.
func (f *fronts) outdo(n *front, half int64) bool {
	f.met++
	if f.met > max(fewestRecords, 4*len(f.table)) && len(f.table) < mostRecords && int64(f.met)*recordBytes < f.memory {
		f.table = make([]record, max(fewestRecords, 4*len(f.table)))
	}
	if len(f.table) == 0 || f.retracing || len(n.lanes) > len(record{}.lanes) {
		return false
	}
	f.spent += recordEffort
	hash := n.stock + uint64(n.free)*0xd6e8feb86659fd93 // of many fronts with one stock, these are the likeliest
	bucket := f.table[scattered(hash)*ways&(len(f.table)-1):][:ways]
	for i := range bucket {
		// A front short of the middle has yet to show that the left half wastes little enough.
		if r := &bucket[i]; r.stock == n.stock && int64(r.x) <= n.x && (n.x <= half || int64(r.x) >= half) && r.outdoes(n) {
			return true
		}
	}
	r := &bucket[f.met%ways]
	*r = record{stock: n.stock, choices: n.choices, x: int32(n.x)}
	for i, l := range n.lanes {
		r.lanes[i].end, r.lanes[i].h = int32(l.end), int32(l.h)
	}
	return false
}

// outdoes compares the columns right of a front. Where they are equal, the record must have had every
// choice that the front has, or each of two might be dropped for the other.
func (r *record) outdoes(n *front) bool {
	lanes, spare, gained := n.lanes, int64(0), int64(0)
	for _, l := range r.lanes {
		if int64(l.end) <= n.x {
			break
		}
		for ; len(lanes) > 0 && lanes[0].end >= int64(l.end); lanes = lanes[1:] {
			spare += lanes[0].h
			gained += lanes[0].h * (lanes[0].end - n.x)
		}
		spare -= int64(l.h)
		if spare < 0 {
			return false
		}
		gained -= int64(l.h) * (int64(l.end) - n.x)
	}
	return gained > 0 || len(lanes) > 0 || int64(r.x) == n.x && n.choices&^r.choices == 0
}

// scattered returns 24 bits that hang on all of a key's, by Fibonacci hashing.
func scattered(key uint64) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	return int((key ^ key>>32) * goldenRatio >> 40)
}
