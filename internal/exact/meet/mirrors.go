package meet

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// mostMirrors is as many as a box with a square end has. A board that wraps has far more, which would cost more than they save.
const mostMirrors = 8

// The ends get a chance to meet at so many pairs of seams around the middle, so many to a window. Rough choices.
const meetingPairs, meetingsPerSpan = 5, 8

// mirrors are the symmetries that are of use to a sweep. A seam is a place between two cells that they all
// respect, such as the end of a row; it has the number of the cell after it.
type mirrors struct {
	keeping  symmetry.Group  // these leave each cell on its side of every seam
	swapping []symmetry.Move // these take the cells before one meeting place to those after the opposite one
	isSeam   []bool
	meetings []int // some seams near the middle
}

func newMirrors(m *matrix.Matrix, group symmetry.Group, span int) *mirrors {
	n := len(m.Items)
	identity := symmetry.Move{Items: symmetry.Identity(n), Options: symmetry.Identity(m.Len())}
	r := &mirrors{keeping: symmetry.Group{identity}, isSeam: slices.Repeat([]bool{true}, n+1)}
	for _, move := range group[min(1, len(group)):] {
		if len(r.keeping) == mostMirrors {
			break
		}
		isSeam := slices.Clone(r.isSeam)
		for cell, highest := 0, int32(0); cell < n; cell++ {
			highest = max(highest, move.Items[cell])
			isSeam[cell+1] = isSeam[cell+1] && int(highest) == cell
		}
		if slices.Contains(isSeam[n/3+1:n-n/3], true) {
			r.keeping, r.isSeam = append(r.keeping, move), isSeam
		}
	}

	for k := range meetingPairs {
		near := n/2 - k*span/meetingsPerSpan
		for near > 0 && !r.isSeam[near] {
			near--
		}
		for _, seam := range []int{near, n - near} {
			if near > 0 && r.isSeam[seam] && !slices.Contains(r.meetings, seam) {
				r.meetings = append(r.meetings, seam)
			}
		}
	}
	for _, move := range group {
		fails := func(seam int) bool {
			return !slices.Contains(r.meetings, n-seam) || int(slices.Min(move.Items[:seam])) != n-seam
		}
		if len(r.swapping) < mostMirrors && !slices.ContainsFunc(r.meetings, fails) {
			r.swapping = append(r.swapping, move)
		}
	}
	return r
}

// seam returns where the sweep is, in the matrix's numbers.
func (s *sweep) seam() int {
	if s.backwards {
		return s.cells - s.at
	}
	return s.at
}

// A reflection turns the cells from a seam on into their images, a byte at a time.
type reflection struct {
	images []int32  // by cell
	bytes  []uint64 // by a byte's place and value, a window
}

// aim sets a reflection to a mirror at the sweep's seam. It is often the same as at the last seam.
func (s *sweep) aim(r *reflection, mirror symmetry.Move) {
	images := make([]int32, min(s.span, s.cells-s.at))
	for i := range images {
		images[i] = s.turned(mirror.Items[s.turned(int32(s.at+i))]) - int32(s.at)
	}
	if len(images) <= len(r.images) && slices.Equal(images, r.images[:len(images)]) {
		return
	}
	r.images, r.bytes = images, append(r.bytes[:0], make([]uint64, (s.span+7)/8*256*s.words)...)
	for cell, image := range images {
		if int(image) >= 64*s.words {
			continue // its image is out of any move's reach, and so it is too
		}
		bit, table := 1<<(cell%8), r.bytes[cell/8*256*s.words:]
		copy(table[bit*s.words:], table[:bit*s.words])
		for value := bit; value < 2*bit; value++ {
			table[value*s.words+int(image/64)] |= 1 << (image % 64)
		}
	}
}

func (r *reflection) apply(image, window []uint64) {
	for w := range image {
		var sum uint64
		for v, word := range window {
			for place := 8 * 256 * v; word != 0; place, word = place+256, word>>8 {
				sum |= r.bytes[(place+int(word&255))*len(image)+w]
			}
		}
		image[w] = sum
	}
}

// mergeImages keeps one of the waiting states that the mirrors turn into one another. The sweep must be at a seam.
func (s *sweep) mergeImages(keeping symmetry.Group) {
	waiting, states := s.waiting(), s.states()
	s.effort += search.Effort(states*len(keeping)) * stateEffort
	if s.reflections == nil {
		s.reflections = make([]reflection, len(keeping)-1)
	}
	for i, mirror := range keeping[1:] {
		s.aim(&s.reflections[i], mirror)
	}
	s.table.Reset(states)
	keys, first := make([]uint64, states*s.words), 0
	key := func(state int) []uint64 { return keys[state*s.words:][:s.words] }
	for ahead := range waiting {
		b, kept := &waiting[ahead], 0
		s.crew.Ranges(len(b.states), jobStates, func(_, from, to int) {
			for i := from; i < to; i++ {
				s.leastImage(key(first+i), ahead, s.window(b, i))
			}
		})
		for i, st := range b.states {
			least := key(first + i)
			slot := s.table.Slot(search.Hash(1, least), func(other int32) bool { return slices.Equal(least, key(int(other))) })
			if *slot != 0 {
				continue
			}
			*slot, b.states[kept] = int32(first+i+1), st
			copy(s.window(b, kept), s.window(b, i))
			kept++
		}
		first += len(b.states)
		b.states, b.windows = b.states[:kept], b.windows[:kept*s.words]
	}
}

// leastImage finds the cells from the seam on that stand for a window, which starts so far ahead, and all its images.
func (s *sweep) leastImage(least []uint64, ahead int, window []uint64) {
	var covered, image [mostWords]uint64
	before, shift := uint64(1<<64-1), ahead&63
	for w := range least {
		word := before
		if w >= ahead/64 {
			word = window[w-ahead/64]
		}
		covered[w], before = word<<shift|before>>1>>(63-shift), word
		least[w] = covered[w]
	}
	for i := range s.reflections {
		s.reflections[i].apply(image[:s.words], covered[:s.words])
		if slices.Compare(image[:s.words], least) < 0 {
			copy(least, image[:])
		}
	}
}
