package scan

import (
	"math/bits"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A field is some bits of a state, within one word.
type field struct{ word, shift, width int }

func (f field) mask() uint64 { return (1<<f.width - 1) << f.shift }

func (f field) add(state []uint64, n int) { state[f.word] += uint64(n) << f.shift }

// A stock is the first words of a state. It counts the tiles of each kind that are left and then, if
// sides that the border needs can be wasted on joins, how many of those are spare. A counter has
// the complement of its number, so that taking adds to it, and taking too many makes it carry.
type stock struct {
	counters []field // by kind
	ration   field   // of no width unless sides are rationed
	// full is the stock at the start, and tops has the top bit of each counter.
	full, tops []uint64
	// sieved says that a sieve tests it, which takes vectors and each counter within a byte. Otherwise filters do.
	sieved bool
}

func (s *setting) fullStock() stock {
	t, end := stock{sieved: s.kernel.hasVectors}, 0
	// A counter lies within a word and, if it can, within the unit that the kernel looks at.
	unit := digitBits
	if s.kernel.hasVectors {
		unit = 8
	}
	counter := func(count, most int) field {
		width := bits.Len(uint(most))
		if width == 0 {
			return field{}
		}
		t.sieved = t.sieved && width <= unit
		for end%64+width > 64 || width <= unit && end%64%unit+width > unit {
			end++
		}
		f := field{end / 64, end % 64, width}
		end += width
		if f.word == len(t.full) {
			t.full, t.tops = append(t.full, 0), append(t.tops, 0)
		}
		f.add(t.full, 1<<width-1-count)
		f.add(t.tops, 1<<(width-1))
		return f
	}
	for _, left := range s.left {
		t.counters = append(t.counters, counter(int(left), int(left)))
	}
	if s.rationed() {
		const mostWaste = maxRun * 4 * 2 // of one move: both sides of each join of its cells
		t.ration = counter(s.spare, max(s.spare, mostWaste))
	}
	return t
}

// rationed reports whether sides that may face out can also lie in joins. Without a count of them, the
// search would find only at the last rim cell that it has used too many inside.
func (s *setting) rationed() bool {
	return s.Rim != jigsaw.Unknown && (s.hasUnknown || s.Mate[s.Rim] != jigsaw.Nothing)
}

// mayFaceOut reports whether a side is one of the limited stock that the border needs.
func (s *setting) mayFaceOut(label jigsaw.Label) bool {
	return s.Rim != jigsaw.Unknown && s.MayFaceOut(label)
}

// spareRimSides returns how many sides that may face out are not needed to.
func (s *setting) spareRimSides() (spare int) {
	for kind, left := range s.left {
		for _, label := range s.KindSides[kind] {
			if s.mayFaceOut(label) {
				spare += int(left)
			}
		}
	}
	for cell := range int32(len(s.Cells)) {
		if s.isOpen(cell) {
			spare -= s.outwardSides(cell)
		}
	}
	return spare
}
