package spaces

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// tolerances are the shares by which the sides of two faces that are joined may differ, in the rounds
// that take turns. The less is allowed, the larger the blocks get before there are too many.
var tolerances = [...]float64{0.02, 0, 0.01}

// maxJoinSteps bounds the work on one set of mixed blocks.
const maxJoinSteps = 10_000_000

// A joiner makes blocks of different boxes, by putting two blocks face to face (Fanslau and Bortfeldt).
type joiner struct {
	problem   ortho.Problem
	tolerance float64
	blocks    []block // with room for all, so that they may point at one another
	seen      map[identity]bool
	// For each axis, the blocks by the rough length of one side of their face on it.
	byFace [3]map[int][]face
	uses   []use
	steps  int
}

type identity struct {
	size vec
	uses uint64 // a hash
}

type face struct {
	u, v  int32
	spent uint64 // a bit for each of the first kinds that has all its copies in the block
	block *block
}

// mixedBlocks returns the plain blocks and those that joins make of them, and the steps that it took.
func mixedBlocks(p ortho.Problem, plain []block, tolerance float64) (_ []block, steps int) {
	j := joiner{problem: p, tolerance: tolerance, seen: map[identity]bool{}, byFace: [3]map[int][]face{{}, {}, {}}}
	j.blocks = append(make([]block, 0, len(plain)+maxBlocks), plain...)
	slices.SortStableFunc(j.blocks, func(a, b block) int { return cmp.Compare(a.boxes(), b.boxes()) })
	for _, b := range j.blocks {
		j.isNew(b.size, b.uses)
	}
	for i := 0; i < len(j.blocks) && len(j.blocks) < cap(j.blocks) && j.steps < maxJoinSteps; i++ {
		for axis := range 3 {
			j.joinToEarlier(&j.blocks[i], axis)
		}
	}
	return j.blocks, j.steps
}

// isNew records a block, and reports whether it is the first of its size with those boxes.
func (j *joiner) isNew(size vec, uses []use) bool {
	id := identity{size: size}
	for _, u := range uses {
		id.uses = search.Hash(id.uses, []uint64{uint64(u.kind+1)<<32 | uint64(u.copies)})
	}
	j.steps += 20
	known := j.seen[id]
	j.seen[id] = true
	return !known
}

func (j *joiner) joinToEarlier(b *block, axis int) {
	const coarsest = 0.002 // of the lengths' classes
	own := face{u: b.size[across[axis][0]], v: b.size[across[axis][1]], block: b}
	for _, u := range b.uses {
		if int(u.copies) == j.problem.Kinds[u.kind].Max {
			own.spent |= 1 << u.kind
		}
	}
	class := int(math.Log(float64(own.u)) / max(j.tolerance, coarsest))
	j.byFace[axis][class] = append(j.byFace[axis][class], own)
	playU, playV := int32(j.tolerance*float64(own.u)), int32(j.tolerance*float64(own.v))
	j.steps += 50
	for near := class - 1; near <= class+1; near++ {
		faces := j.byFace[axis][near]
		j.steps += len(faces)
		for _, f := range faces {
			if f.spent&own.spent == 0 && max(f.v-own.v, own.v-f.v) <= playV && max(f.u-own.u, own.u-f.u) <= playU {
				j.join(b, f.block, axis)
			}
		}
	}
}

// join puts one block after another, if the board and the copies allow, and little room is lost in all.
func (j *joiner) join(a, b *block, axis int) {
	if int64(a.size[axis])+int64(b.size[axis]) > j.problem.Board[axis] || len(j.blocks) == cap(j.blocks) {
		return
	}
	size := vec{max(a.size[0], b.size[0]), max(a.size[1], b.size[1]), max(a.size[2], b.size[2])}
	size[axis] = a.size[axis] + b.size[axis]
	if a.filled+b.filled < (1-1.5*j.tolerance-roundingError)*size.volume() {
		return
	}
	j.steps += 10 + 3*(len(a.uses)+len(b.uses))
	j.uses = j.uses[:0]
	for first, second := a.uses, b.uses; len(first)+len(second) > 0; {
		if len(first) == 0 || len(second) > 0 && second[0].kind < first[0].kind {
			first, second = second, first
		}
		u := first[0]
		first = first[1:]
		if len(second) > 0 && second[0].kind == u.kind {
			u.copies, second = u.copies+second[0].copies, second[1:]
		}
		if int(u.copies) > j.problem.Kinds[u.kind].Max {
			return
		}
		j.uses = append(j.uses, u)
	}
	if j.isNew(size, j.uses) {
		j.blocks = append(j.blocks, block{size: size, uses: slices.Clone(j.uses), filled: a.filled + b.filled, first: a, second: b, axis: axis})
	}
}
