package project

// A step of the profile has so much height free of compulsory parts, from x to the next step.
type step struct{ x, free int64 }

// A stretch of the profile has lost height, and has at least so much left.
type stretch struct{ from, to, free int64 }

// blocks reports whether a stretch may be too full for a piece at some x.
func (c stretch) blocks(s *span, x int64) bool { return c.free < s.h && x < c.to && c.from < x+s.w }

// earliest returns the least x at which a piece meets no step that is too full, left of its own compulsory part.
func (n *ranges) earliest(s *span) int64 {
	lo, own := s.lo, n.profile[len(n.profile)-1].x
	if s.hi < s.lo+s.w {
		own = s.hi
	}
	at := 0
	for n.profile[at+1].x <= lo {
		at++
	}
	for ; n.profile[at].x < min(lo+s.w, own); at++ {
		if n.profile[at].free < s.h {
			lo = n.profile[at+1].x
			if lo >= own {
				return own
			}
		}
	}
	return lo
}

// latest is the mirror image of earliest.
func (n *ranges) latest(s *span) int64 {
	end, own := s.hi+s.w, int64(0)
	if s.hi < s.lo+s.w {
		own = s.lo + s.w
	}
	at := len(n.profile) - 1
	for n.profile[at-1].x >= end {
		at--
	}
	for ; n.profile[at].x > max(end-s.w, own); at-- {
		if n.profile[at-1].free < s.h {
			end = n.profile[at-1].x
			if end <= own {
				return own - s.w
			}
		}
	}
	return end - s.w
}

// narrow gives a piece a smaller range, and adds to the profile what its compulsory part gains.
func (n *ranges) narrow(i int, lo, hi int64) bool {
	s := &n.spans[i]
	was := *s
	s.lo, s.hi = lo, hi
	switch {
	case lo > hi:
		return false
	case was.hi >= was.lo+s.w:
		return n.cover(hi, lo+s.w, s.h)
	}
	return n.cover(hi, was.hi, s.h) && n.cover(was.lo+s.w, lo+s.w, s.h)
}

// cover takes some height from the columns in a range, and reports whether they had it.
func (n *ranges) cover(from, to, h int64) bool {
	if from >= to {
		return true
	}
	first := n.stepAt(0, from)
	last := n.stepAt(first, to)
	for at := first; at < last; at++ {
		n.profile[at].free -= h
		if n.profile[at].free < 0 {
			return false
		}
		n.changed.free = min(n.changed.free, n.profile[at].free)
	}
	n.changed.from, n.changed.to = min(n.changed.from, from), max(n.changed.to, to)
	// Only the profile's steps matter, and a range's old ends would pile up.
	for _, at := range [2]int{last, first} {
		if at > 0 && at < len(n.profile)-1 && n.profile[at].free == n.profile[at-1].free {
			n.profile = append(n.profile[:at], n.profile[at+1:]...)
		}
	}
	return true
}

// stepAt returns the step that starts at x, and makes it if need be. It is no earlier than a given one.
func (n *ranges) stepAt(at int, x int64) int {
	for n.profile[at].x < x {
		at++
	}
	if n.profile[at].x > x {
		n.profile = append(n.profile, step{})
		copy(n.profile[at+1:], n.profile[at:])
		n.profile[at] = step{x, n.profile[at-1].free}
	}
	return at
}
