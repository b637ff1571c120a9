package spaces

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A cuboid reaches from one corner up to another.
type cuboid struct{ lo, hi vec }

func (c *cuboid) size() vec { return vec{c.hi[0] - c.lo[0], c.hi[1] - c.lo[1], c.hi[2] - c.lo[2]} }

// apart returns a number that is negative unless the two overlap by at least so much on every axis.
func (c *cuboid) apart(d *cuboid, by int32) int32 {
	return (c.hi[0] - d.lo[0] - by) | (d.hi[0] - c.lo[0] - by) | (c.hi[1] - d.lo[1] - by) | (d.hi[1] - c.lo[1] - by) |
		(c.hi[2] - d.lo[2] - by) | (d.hi[2] - c.lo[2] - by)
}

func (c *cuboid) overlaps(d *cuboid) bool { return c.apart(d, 1) >= 0 }

func (c *cuboid) touches(d *cuboid) bool { return c.apart(d, 0) >= 0 }

func (c *cuboid) contains(d *cuboid) bool {
	return (d.lo[0]-c.lo[0])|(d.lo[1]-c.lo[1])|(d.lo[2]-c.lo[2])|(c.hi[0]-d.hi[0])|(c.hi[1]-d.hi[1])|(c.hi[2]-d.hi[2]) >= 0
}

// A space is an empty cuboid that lies in no larger one. Spaces overlap.
type space struct {
	cuboid
	distance int64 // from the nearest corner of the board, along the axes
}

// A laid is a block on the board.
type laid struct {
	cuboid
	block *block
}

// A merit ranks loads: first by the volume of the copies that must be laid, and then by worth.
type merit struct{ required, worth float64 }

func (m merit) beats(other merit) bool {
	return m.required > other.required || m.required == other.required && m.worth > other.worth
}

// A load is a board that is partly filled.
type load struct {
	laid    []laid
	spaces  []space
	left    []int32 // copies of each kind
	options []int32 // the plan's options, less some that need more copies than are left
	stale   int     // how often such an option has been met since they were last cleared out
	missing int     // copies that must still be laid
	merit   merit

	// While a crate is being filled, it stands for the board.
	bounds  cuboid
	first   int     // of the laid blocks that are in it
	outside []space // the board's own spaces; never changed in place
	inCrate bool
}

func (l *load) copyFrom(other *load) {
	laid, spaces, left, options := l.laid[:0], l.spaces[:0], l.left[:0], l.options[:0]
	*l = *other
	l.laid, l.spaces = append(laid, other.laid...), append(spaces, other.spaces...)
	l.left, l.options = append(left, other.left...), append(options, other.options...)
}

func (l *load) affords(o *option) bool {
	if o.use.copies > 0 {
		return l.left[o.use.kind] >= o.use.copies
	}
	for _, u := range o.block.uses {
		if l.left[u.kind] < u.copies {
			return false
		}
	}
	return true
}

func (l *load) layout(copies int) ortho.Layout {
	layout := make(ortho.Layout, 0, copies)
	for _, laid := range l.laid {
		layout = laid.block.appendTo(layout, laid.lo.wide())
	}
	return layout
}

// nextSpace returns the space nearest to a corner of the board, and of those the largest. So the free
// room stays in one piece, in the middle.
func (l *load) nextSpace() (next int) {
	for i := range l.spaces {
		s, best := &l.spaces[i], &l.spaces[next]
		if s.distance > best.distance {
			continue
		}
		size, bestSize := s.size(), best.size()
		if s.distance < best.distance || size.volume() > bestSize.volume() {
			next = i
		}
	}
	return next
}

// A loader lays blocks by a plan. Each thread has one.
type loader struct {
	*plan
	steps int64 // counted work

	trial    load
	choices  []choice
	walls    [3][2][]patch
	touching []cuboid
	parts    [3][2][]cuboid
}

// lay puts a block in the corner of a space.
func (w *loader) lay(l *load, in cuboid, b *block) {
	in = l.cornerOf(in, b.size)
	l.laid = append(l.laid, laid{in, b})
	for _, u := range b.uses {
		kind := &w.kinds[u.kind]
		required := min(u.copies, max(l.left[u.kind]-kind.spare, 0))
		l.left[u.kind] -= u.copies
		l.missing -= int(required)
		l.merit.required += float64(required) * kind.volume
		l.merit.worth += float64(u.copies) * kind.worth
	}
	w.carve(l, &in)
}

// fromFarEnd reports whether a space is filled from its upper end on an axis, as that is nearer a wall.
func (l *load) fromFarEnd(c *cuboid, axis int) bool {
	return l.bounds.hi[axis]-c.hi[axis] < c.lo[axis]-l.bounds.lo[axis]
}

// cornerOf returns the part of a space that something of some size takes.
func (l *load) cornerOf(in cuboid, size vec) cuboid {
	for axis := range 3 {
		if l.fromFarEnd(&in, axis) {
			in.lo[axis] = in.hi[axis] - size[axis]
		} else {
			in.hi[axis] = in.lo[axis] + size[axis]
		}
	}
	return in
}

// carve replaces each space that a block overlaps by its parts on the block's six sides.
func (w *loader) carve(l *load, taken *cuboid) {
	w.steps += int64(len(l.spaces))
	w.touching, w.parts = w.touching[:0], [3][2][]cuboid{
		{w.parts[0][0][:0], w.parts[0][1][:0]}, {w.parts[1][0][:0], w.parts[1][1][:0]}, {w.parts[2][0][:0], w.parts[2][1][:0]},
	}
	for i := len(l.spaces) - 1; i >= 0; i-- {
		s := &l.spaces[i].cuboid
		switch {
		case !s.touches(taken):
		case !s.overlaps(taken):
			w.touching = append(w.touching, *s)
		default:
			for axis := range 3 {
				below, above := *s, *s
				below.hi[axis], above.lo[axis] = taken.lo[axis], taken.hi[axis]
				if below.hi[axis]-below.lo[axis] >= w.least[axis] {
					w.parts[axis][0] = append(w.parts[axis][0], below)
				}
				if above.hi[axis]-above.lo[axis] >= w.least[axis] {
					w.parts[axis][1] = append(w.parts[axis][1], above)
				}
			}
			l.dropSpace(i)
		}
	}
	// A part can lie only in another on the same side, or in a space that touches the block.
	for axis := range w.parts {
		for _, parts := range w.parts[axis] {
			w.steps += int64(len(parts) * (len(parts) + len(w.touching)))
			for i := range parts {
				size := parts[i].size()
				if size.volume() >= w.leastVolume && !isWithinOther(parts, i) && !isWithin(w.touching, &parts[i]) {
					l.spaces = append(l.spaces, l.spaceOf(parts[i]))
				}
			}
		}
	}
}

func (l *load) dropSpace(i int) {
	last := len(l.spaces) - 1
	l.spaces[i] = l.spaces[last]
	l.spaces = l.spaces[:last]
}

func (l *load) spaceOf(c cuboid) space {
	s := space{cuboid: c}
	for axis := range 3 {
		s.distance += int64(min(c.lo[axis]-l.bounds.lo[axis], l.bounds.hi[axis]-c.hi[axis]))
	}
	return s
}

func isWithin(others []cuboid, c *cuboid) bool {
	for i := range others {
		if others[i].contains(c) {
			return true
		}
	}
	return false
}

// isWithinOther reports whether one of some cuboids lies in another. Of equal ones, the last does not.
func isWithinOther(all []cuboid, i int) bool {
	for j := range all {
		if all[j].contains(&all[i]) && (j > i || all[j] != all[i]) {
			return true
		}
	}
	return false
}

// advance drops the spaces that hold nothing, and returns the next, with up to so many of the best
// choices for it. There are none if the load is finished.
func (w *loader) advance(l *load, most int) (cuboid, []choice) {
	for len(l.spaces) > 0 || l.inCrate {
		if len(l.spaces) == 0 {
			l.spaces, l.bounds, l.first, l.inCrate = append(l.spaces, l.outside...), cuboid{hi: w.board}, 0, false
			continue
		}
		if l.stale > len(l.options) {
			w.steps += int64(4 * len(l.options))
			l.stale = 0
			l.options = slices.DeleteFunc(l.options, func(o int32) bool { return !l.affords(&w.options[o]) })
		}
		w.steps += int64(len(l.spaces))
		next := l.nextSpace()
		in := l.spaces[next].cuboid
		switch choices := w.choose(l, &in, most); {
		case len(choices) == 0:
			l.dropSpace(next)
		case w.crowded && !l.inCrate && w.openCrate(l, in, choices[0].block):
		default:
			return in, choices
		}
	}
	return cuboid{}, nil
}

// openCrate sets a corner of a space apart to be filled first, if the space is far larger than its best
// block. Else a hollow among thousands of boxes would have a vast number of maximal spaces.
func (w *loader) openCrate(l *load, in cuboid, best *block) (opened bool) {
	size := in.size()
	for size.volume() > crateBlocks*best.size.volume() {
		longest := -1
		for axis, side := range size {
			if side/4 >= best.size[axis] && (longest < 0 || side > size[longest]) {
				longest = axis
			}
		}
		if longest < 0 {
			break
		}
		size[longest], opened = (size[longest]+1)/2, true
	}
	if opened {
		l.first, l.inCrate = len(l.laid), true
		crate := l.cornerOf(in, size)
		w.carve(l, &crate)
		l.outside, l.bounds = slices.Clone(l.spaces), crate
		l.spaces = append(l.spaces[:0], l.spaceOf(crate))
	}
	return opened
}
