package spaces

import (
	"slices"
	"sort"
)

const (
	// nearShift says how near a neighbour must be to count as touching: within the block's side, shifted
	// down by so many bits. The literature has 4%.
	nearShift = 5
	// maxRated is how many blocks that fit a space are rated, beyond those that are asked for.
	maxRated = 256
	// maxLooks is how many blocks are looked at in order for a space in a crate. As many of the rest follow.
	maxLooks = 4096
	// requiredBonus multiplies the rating of a block with copies that must be laid, where others need not.
	requiredBonus = 1000
)

// A choice is a block for a space, and its rating.
type choice struct {
	block  *block
	rating float64
}

// A patch is the face that a neighbour turns to a space. It is measured from the corner that is being filled.
type patch struct {
	gap    int32 // from the space
	u0, u1 int32
	v0, v1 int32
}

// choose returns up to so many of the best blocks for a space, best first. A block is rated by its
// appeal, by how much of its surface is covered, and by how much of the space stays of use: the
// function of Araya, Guerrero and Nuñez.
func (w *loader) choose(l *load, in *cuboid, most int) []choice {
	room := in.size()
	volume := room.volume()
	first := sort.Search(len(l.options), func(i int) bool { return w.options[l.options[i]].leastVolume <= volume })
	choices, toBeat, rated := w.choices[:0], 0.0, 0
	bonus := 1.0
	if w.mixedNeeds && l.missing > 0 {
		bonus = requiredBonus
	}
	looked, stride := 0, 1
	for i := first; i < len(l.options); i += stride {
		looked++
		if looked == maxLooks && l.inCrate {
			stride += (len(l.options) - i) / maxLooks
		}
		o := &w.options[l.options[i]]
		if !room.holds(&o.size) {
			continue
		}
		if o.appeal*bonus <= toBeat || rated >= maxRated+most {
			break
		}
		if !l.affords(o) {
			l.stale += 4
			continue
		}
		if rated == 0 {
			w.findWalls(l, in)
		}
		rating := o.appeal
		if bonus > 1 && w.isRequired(l, o.block) {
			rating *= bonus
			rated--
		}
		rated = max(rated+1, 1)
		rating = w.rate(&o.size, &room, rating, toBeat)
		if rating <= toBeat {
			continue
		}
		at := len(choices)
		for at > 0 && choices[at-1].rating < rating {
			at--
		}
		choices = slices.Insert(choices[:min(len(choices), most-1)], at, choice{o.block, rating})
		if len(choices) == most {
			toBeat = choices[most-1].rating
		}
	}
	l.stale += looked / 16
	w.steps += int64(looked + 8*rated + 20)
	w.choices = choices
	return choices
}

func (w *loader) isRequired(l *load, b *block) bool {
	return slices.ContainsFunc(b.uses, func(u use) bool { return l.left[u.kind] > w.kinds[u.kind].spare })
}

// rate returns the rating of a block of some size and appeal, or 0 once it cannot pass toBeat.
func (w *loader) rate(size, room *vec, appeal, toBeat float64) float64 {
	x, y, z := float64(size[0]), float64(size[1]), float64(size[2])
	faces := [3]float64{y * z, x * z, x * y}
	perSurface := 0.5 / (faces[0] + faces[1] + faces[2])
	mayCover := 0.5
	for axis := range 3 {
		rest := room[axis] - size[axis]
		if rest <= size[axis]>>nearShift {
			mayCover += faces[axis] * perSurface
		}
		appeal *= float64(size[axis]+w.lengths[axis].within(rest)) / float64(room[axis])
	}
	if appeal*fourth(mayCover) <= toBeat {
		return 0
	}
	covered := 0.0
	for axis := range 3 {
		near, u, v := size[axis]>>nearShift, size[across[axis][0]], size[across[axis][1]]
		covered += w.cover(w.walls[axis][0], near, u, v)
		if rest := room[axis] - size[axis]; rest <= near {
			covered += w.cover(w.walls[axis][1], near-rest, u, v)
		}
	}
	// A block that touches nothing is still better than none.
	return appeal * fourth(min(max(covered*perSurface, 0.01), mayCover))
}

func fourth(x float64) float64 { return x * x * (x * x) }

// across has the two other axes.
var across = [3][2]int{{1, 2}, {0, 2}, {0, 1}}

// cover returns how much of a face of u by v is covered by the patches within some distance.
func (w *loader) cover(patches []patch, near, u, v int32) float64 {
	w.steps += int64(len(patches))
	var area int64
	for i := range patches {
		if p := &patches[i]; (near-p.gap)|(u-p.u0)|(v-p.v0) >= 0 {
			area += int64(min(p.u1, u)-p.u0) * int64(min(p.v1, v)-p.v0)
		}
	}
	return float64(area)
}

// findWalls lists what faces a space on each axis: first at the corner that is being filled, then opposite.
func (w *loader) findWalls(l *load, in *cuboid) {
	room := in.size()
	var mirrored [3]bool
	var around cuboid
	for axis := range 3 {
		mirrored[axis] = l.fromFarEnd(in, axis)
		reach := min(room[axis], w.longest[axis])
		near := reach >> nearShift
		around.lo[axis], around.hi[axis] = max(in.lo[axis]-near, 0), in.hi[axis]+min(near, w.board[axis]-in.hi[axis])
		gaps := [2]int32{in.lo[axis] - l.bounds.lo[axis], l.bounds.hi[axis] - in.hi[axis]}
		if mirrored[axis] {
			gaps[0], gaps[1] = gaps[1], gaps[0]
			around.lo[axis] = max(in.hi[axis]-reach-near, 0)
		} else {
			around.hi[axis] -= room[axis] - reach
		}
		for end, gap := range gaps {
			w.walls[axis][end] = w.walls[axis][end][:0]
			if gap <= near {
				w.walls[axis][end] = append(w.walls[axis][end], patch{gap: gap, u1: room[across[axis][0]], v1: room[across[axis][1]]})
			}
		}
	}
	w.steps += int64(len(l.laid) - l.first)
	for i := l.first; i < len(l.laid); i++ {
		other := &l.laid[i].cuboid
		if !other.touches(&around) {
			continue
		}
		w.steps += 8
		var lo, hi vec
		facing, outside := 0, 0
		for axis := range 3 {
			lo[axis], hi[axis] = other.lo[axis]-in.lo[axis], other.hi[axis]-in.lo[axis]
			if mirrored[axis] {
				lo[axis], hi[axis] = in.hi[axis]-other.hi[axis], in.hi[axis]-other.lo[axis]
			}
			if hi[axis] <= 0 || lo[axis] >= room[axis] {
				facing = axis
				outside++
			}
		}
		if outside != 1 {
			continue
		}
		u, v := across[facing][0], across[facing][1]
		end, face := 0, patch{-hi[facing], max(lo[u], 0), hi[u], max(lo[v], 0), hi[v]}
		if hi[facing] > 0 {
			end, face.gap = 1, lo[facing]-room[facing]
		}
		w.walls[facing][end] = append(w.walls[facing][end], face)
	}
}
