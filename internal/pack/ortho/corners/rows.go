package corners

import (
	"maps"
	"slices"
	"sort"

	"github.com/inlay/inlay/internal/pack/ortho"
)

const (
	// maxHalfRows bounds the list of each half. Gaps that are longer than its last row are not checked.
	maxHalfRows = 1 << 16
	// maxRows is the most rows for one gap that are worth looking through: more rule next to nothing out.
	maxRows = 2048
	// halfSlots is the most slots in each half of a set.
	halfSlots = 128
)

// A slot stands for one piece with some length on an axis. The slots of a length are used in order, so a
// set of them says how many there are of each length.
type slots [4]uint64

func (s *slots) flip(slot int)     { s[slot/64] ^= 1 << (slot % 64) }
func (s *slots) has(slot int) bool { return s[slot/64]>>(slot%64)&1 != 0 }

func (s *slots) within(t *slots) bool { return s[0]&^t[0]|s[1]&^t[1]|s[2]&^t[2]|s[3]&^t[3] == 0 }

// A stock is the pieces that may have some length on an axis.
type stock struct {
	length int64
	pieces int
	// Its slots start at first. There are no more than fit in a row, and none if the set has no room.
	first, slots int
}

type halfRow struct {
	length int64
	slots  [2]uint64
}

// A rowTable finds the sets of sides that add up to a gap, by meeting in the middle (Horowitz and Sahni).
type rowTable struct {
	stocks  []stock // by rising length
	halves  [2][]halfRow
	longest int64 // gap for which the halves are complete
	steps   int
}

func stocksOf(p ortho.Problem, axis int) (stocks []stock) {
	pieces := map[int64]int{}
	for _, kind := range p.Kinds {
		for _, length := range kind.Lengths(axis) {
			pieces[length] += kind.Max
		}
	}
	for _, length := range slices.Sorted(maps.Keys(pieces)) {
		stocks = append(stocks, stock{length: length, pieces: pieces[length]})
	}
	return stocks
}

func newRowTable(stocks []stock, longest int64) *rowTable {
	t := &rowTable{stocks: slices.Clone(stocks), longest: longest, halves: [2][]halfRow{{{}}, {{}}}}
	var used [2]int
	for i := range t.stocks {
		s, half := &t.stocks[i], i%2
		wanted := int(min(int64(s.pieces), t.longest/s.length))
		s.first, s.slots = half*halfSlots+used[half], min(wanted, halfSlots-used[half])
		used[half] += s.slots
		if s.slots < wanted {
			t.longest = int64(s.slots+1)*s.length - 1
		}
	}
	// With the long sides first, the lists stay short until the end.
	for i, s := range slices.Backward(t.stocks) {
		rows, old := t.halves[i%2], t.halves[i%2]
		var more halfRow
		for slot := s.first % halfSlots; slot < s.first%halfSlots+s.slots; slot++ {
			more.length += s.length
			more.slots[slot/64] |= 1 << (slot % 64)
			rows = t.merged(rows, old, more)
		}
		t.halves[i%2] = rows
	}
	return t
}

// merged returns some rows, and others that are each extended by more, by rising length.
func (t *rowTable) merged(rows, others []halfRow, more halfRow) []halfRow {
	all := make([]halfRow, 0, min(len(rows)+len(others), maxHalfRows+1))
	for len(rows)+len(others) > 0 {
		var next halfRow
		if len(others) == 0 || len(rows) > 0 && rows[0].length <= others[0].length+more.length {
			next, rows = rows[0], rows[1:]
		} else {
			next = halfRow{others[0].length + more.length, [2]uint64{others[0].slots[0] | more.slots[0], others[0].slots[1] | more.slots[1]}}
			others = others[1:]
		}
		if len(all) == maxHalfRows {
			t.longest = min(t.longest, next.length-1)
		}
		if next.length > t.longest {
			break
		}
		all = append(all, next)
	}
	t.steps += 4 * len(all)
	return all
}

// rows returns the sets of slots that add up to a gap, unless they are too many to know.
func (t *rowTable) rows(gap int64) (rows []slots, known bool, steps int) {
	if gap > t.longest {
		return nil, false, 0
	}
	rising, falling := t.halves[0], t.halves[1]
	top := sort.Search(len(falling), func(i int) bool { return falling[i].length > gap }) - 1
	for _, a := range rising {
		for top >= 0 && a.length+falling[top].length > gap {
			top--
		}
		if top < 0 {
			break
		}
		steps += 3
		for i := top; i >= 0 && a.length+falling[i].length == gap; i-- {
			if len(rows) == maxRows {
				return nil, false, steps + 8*maxRows
			}
			rows = append(rows, slots{a.slots[0], a.slots[1], falling[i].slots[0], falling[i].slots[1]})
		}
	}
	return rows, true, steps + 8*len(rows)
}
