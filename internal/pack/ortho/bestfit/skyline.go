package bestfit

import (
	"slices"
	"sort"
)

// A segment is a level stretch of a skyline, from x to the next segment's x.
type segment struct{ x, y int64 }

// A skyline is the top of what has been laid or given up. Its first and last segments are the walls:
// they have no width, and are as high as the ceiling. No other neighbours are level.
type skyline []segment

func floor(x, y, w, ceiling int64) skyline { return skyline{{x, ceiling}, {x, y}, {x + w, ceiling}} }

// A gap is a segment that lies below both its neighbours, with how far they and the ceiling are above it.
type gap struct{ w, left, right, room int64 }

func (g gap) depth() int64 { return min(g.left, g.right) }

func (s skyline) gap(i int) gap {
	y := s[i].y
	return gap{s[i+1].x - s[i].x, s[i-1].y - y, s[i+1].y - y, s[0].y - y}
}

// lift sets a segment's height, and joins it to any neighbour that is then level.
func (s skyline) lift(i int, y int64) skyline {
	s[i].y = y
	if i+2 < len(s) && s[i+1].y == y {
		s = append(s[:i+1], s[i+2:]...)
	}
	if i > 1 && s[i-1].y == y {
		s = append(s[:i], s[i+1:]...)
	}
	return s
}

// lay raises one end of a segment, so wide, to a height.
func (s skyline) lay(i int, w, top int64, atRight bool) skyline {
	if w < s[i+1].x-s[i].x {
		s = append(s, segment{})
		copy(s[i+1:], s[i:])
		if atRight {
			i++
			s[i].x = s[i+1].x - w
		} else {
			s[i+1].x += w
		}
	}
	return s.lift(i, top)
}

// A hole is a free rectangle under the skyline.
type hole struct{ x, y, w, h int64 }

// cover takes in a move, wherever it lies, and tells of the holes that it shuts in.
func (s skyline) cover(m move, shut func(hole)) skyline {
	for x, end := m.x, m.x+m.w; x < end; {
		i := sort.Search(len(s), func(i int) bool { return s[i].x > x }) - 1
		w := min(s[i+1].x, end) - x
		if y := s[i].y; y <= m.y {
			if y < m.y {
				shut(hole{x, y, w, m.y - y})
			}
			if s[i].x < x {
				i++
				s = slices.Insert(s, i, segment{x, y})
			}
			s = s.lay(i, w, m.y+m.h, false)
		}
		x += w
	}
	return s
}

// hasRoom reports whether a shape fits anywhere above the skyline.
func (s skyline) hasRoom(sh shape) bool {
	highest, from := s[0].y-sh.h, s[0].x
	for i := 1; i < len(s)-1; i++ {
		if s[i].y > highest {
			from = s[i+1].x
		} else if s[i+1].x-from >= sh.w {
			return true
		}
	}
	return false
}
