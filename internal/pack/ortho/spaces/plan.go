package spaces

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

const (
	// crowding is the power of its number of boxes by which a block's appeal is divided: small boxes
	// are better kept for the end.
	crowding = 0.2
	// lengthBits is the precision of the table of lengths, and lengthKinds how many kinds go into it.
	lengthBits  = 9
	lengthKinds = 100
	// With more than crowdedKinds, the board is filled in crates that have room for up to crateBlocks blocks.
	crowdedKinds, crateBlocks = 150, 48
)

// A plan is what stays the same during one round: the blocks, and what each is worth.
type plan struct {
	board       vec
	kinds       []kind
	options     []option // by falling appeal
	mixedNeeds  bool     // some copies must be laid, and some need not
	crowded     bool     // there are so many kinds that the board is filled a crate at a time
	least       vec      // of any block's sides
	longest     vec
	leastVolume float64
	lengths     [3]lengths
}

// A kind is what a plan knows of one of the problem's.
type kind struct {
	spare         int32 // copies that need not be laid
	volume, worth float64
}

// An option is a block, and how much it is wanted wherever it lies.
type option struct {
	size        vec
	use         use // of a block of one kind, kept here since it is looked at so often
	appeal      float64
	leastVolume float64 // of this option and all before it
	block       *block
}

// newPlan ranks some blocks. Each kind's worth is multiplied by its weight there.
func newPlan(p ortho.Problem, kinds []kind, weights []float64, blocks []block, lengths [3]lengths) *plan {
	pl := &plan{board: narrow(p.Board), least: narrow(p.Board), kinds: kinds, lengths: lengths, leastVolume: math.Inf(1)}
	pl.mixedNeeds = slices.ContainsFunc(kinds, func(k kind) bool { return k.spare > 0 })
	pl.crowded = len(kinds) > crowdedKinds
	pl.options = make([]option, len(blocks))
	for i := range blocks {
		b := &blocks[i]
		appeal := 0.0
		for _, u := range b.uses {
			appeal += float64(u.copies) * max(kinds[u.kind].worth, 1) * weights[u.kind]
		}
		if boxes := b.boxes(); boxes > 1 {
			appeal *= math.Pow(float64(boxes), -crowding)
		}
		pl.options[i] = option{size: b.size, appeal: appeal, block: b}
		if len(b.uses) == 1 {
			pl.options[i].use = b.uses[0]
		}
		for axis, side := range b.size {
			pl.least[axis], pl.longest[axis] = min(pl.least[axis], side), max(pl.longest[axis], side)
		}
	}
	slices.SortFunc(pl.options, func(a, b option) int { return cmp.Compare(b.appeal, a.appeal) })
	for i := range pl.options {
		pl.leastVolume = min(pl.leastVolume, pl.options[i].size.volume())
		pl.options[i].leastVolume = pl.leastVolume
	}
	return pl
}

// empty returns the load with nothing laid.
func (pl *plan) empty(p ortho.Problem) *load {
	l := &load{bounds: cuboid{hi: pl.board}, left: make([]int32, len(p.Kinds)), options: make([]int32, len(pl.options))}
	l.spaces = []space{l.spaceOf(l.bounds)}
	for k, kind := range p.Kinds {
		l.left[k] = int32(kind.Max)
		l.missing += kind.Min
	}
	for i := range l.options {
		l.options[i] = int32(i)
	}
	return l
}

// lengths says roughly how much of a length on one axis a row of boxes can fill. The zero value says all.
type lengths struct {
	shift int
	// For each run of lengths, the least sum of sides in it, or else the greatest that is known before it.
	sums []int32
}

func newLengths(p ortho.Problem, axis int) (_ lengths, steps int) {
	side := p.Board[axis]
	shift := max(bits.Len64(uint64(side))-lengthBits, 0)
	sums := slices.Repeat([]int32{math.MaxInt32}, int(side>>shift)+1)
	sums[0] = 0
	stride := len(p.Kinds)/lengthKinds + 1
	for k := 0; k < len(p.Kinds); k += stride {
		kind := p.Kinds[k]
		for copies, changed := 0, true; copies < kind.Max && changed; copies++ {
			changed = false
			steps += len(sums) * len(kind.Sizes)
			for _, sum := range slices.Backward(sums) {
				for i := 0; i < len(kind.Sizes) && sum < math.MaxInt32; i++ {
					longer := int64(sum) + kind.Sizes[i][axis]
					if longer <= side && int32(longer) < sums[longer>>shift] {
						sums[longer>>shift], changed = int32(longer), true
					}
				}
			}
		}
	}
	for i, sum := range sums {
		if sum == math.MaxInt32 {
			sums[i] = sums[i-1]
		}
	}
	return lengths{shift, sums}, steps
}

func (t *lengths) within(length int32) int32 {
	if t.sums == nil {
		return length
	}
	run := length >> t.shift
	if t.sums[run] > length {
		run--
	}
	return t.sums[run]
}
