package sparse

import "slices"

// A secondary item's domain is the colours that it can still get. If a group must give an option to the
// solution, as a crossword's slot must, then a cell can only get a letter that one of the slot's words has
// there. That rules out words of the crossing slot, and so on until nothing changes. This is arc
// consistency, by simple tabular reduction.

const (
	// domainColors is the most colours of an item that has a domain, which is one word.
	domainColors = 64
	// signatureWords is the most of a signature. Further items get no field, and only prune less.
	signatureWords = 16
	// scannedGroups is how many of the groups that wait are compared by size. It is a rough choice.
	scannedGroups = 16
)

// A signer gives each option of a group a signature: a bit for each of its colours, so that a few
// words tell whether all of them are in their domains.
type signer struct {
	// owner is a primary item that no other group has, or -1. While it is needed, so is one of the options.
	owner  int32
	fields []field
	words  int
	bits   []uint64 // by rank within the group
}

// A field is the place in a signature of an item that every option of the group colours.
type field struct {
	item        int32
	word, shift uint8
	all         uint64 // the item's whole domain
}

// sign makes the signers, and lists by item the groups that have a field for it.
func (g *Groups) sign() {
	g.signers, g.signed = make([]signer, len(g.primaries)), make([][]int32, len(g.indexes))
	palettes, used := make([][]int32, len(g.indexes)), make([]int, len(g.signers))
	for item, indexes := range g.indexes {
		full := slices.DeleteFunc(slices.Clone(indexes), func(ix index) bool { return ix.dense == nil || ix.dense.runColors[0] <= 0 })
		var palette []int32
		for _, ix := range full {
			palette = append(palette, ix.dense.runColors...)
		}
		slices.Sort(palette)
		palette = slices.Compact(palette)
		if len(full) < 2 || len(palette) > domainColors {
			continue
		}
		palettes[item] = palette
		for _, ix := range full {
			s, at := &g.signers[ix.group], used[ix.group]
			if at%64+len(palette) > 64 { // a field stays within one word
				at += 64 - at%64
			}
			if at/64 < signatureWords {
				s.fields = append(s.fields, field{int32(item), uint8(at / 64), uint8(at % 64), 1<<len(palette) - 1})
				s.words, used[ix.group], g.signed[item] = at/64+1, at+len(palette), append(g.signed[item], ix.group)
			}
		}
	}
	for group := range g.signers {
		g.fill(int32(group), palettes)
	}
}

// HasDomains reports whether most of the groups prune by domains.
func (g *Groups) HasDomains() bool {
	pruning := 0
	for _, s := range g.signers {
		if s.owner >= 0 && s.words > 0 {
			pruning++
		}
	}
	return 2*pruning > len(g.signers)
}

// fill gives a group's signer its owner and its signatures.
func (g *Groups) fill(group int32, palettes [][]int32) {
	s, start := &g.signers[group], g.starts[group]
	s.owner, s.bits = -1, make([]uint64, s.words*int(g.starts[group+1]-start))
	for _, item := range g.primaries[group] {
		if len(g.indexes[item]) == 1 && g.matrix.Items[item].Min > 0 {
			s.owner = item
		}
	}
	for _, f := range s.fields {
		at, _ := slices.BinarySearchFunc(g.indexes[f.item], group, func(ix index, group int32) int { return int(ix.group - group) })
		d := g.indexes[f.item][at].dense
		for _, color := range d.runColors {
			bit, _ := slices.BinarySearch(palettes[f.item], color)
			for _, rank := range d.with(color) {
				s.bits[int(rank-start)*s.words+int(f.word)] |= 1 << (int(f.shift) + bit)
			}
		}
	}
}

// domains holds one cursor's domains, and what it takes to restore them.
type domains struct {
	banned  []uint64 // by item: the colours that are out of its domain
	history []ban
	marks   []int // the length of the history before each option that is taken

	waiting []int32 // the groups to be revised
	waits   []bool
}

// A ban is an item's banned colours before they last grew.
type ban struct {
	item   int32
	banned uint64
}

func (s *groupSets) enqueue(group int32) {
	if !s.waits[group] && s.signers[group].words > 0 {
		s.waits[group], s.waiting = true, append(s.waiting, group)
	}
}

// propagate revises the groups that wait, the smallest first, until none does or the node is a dead end.
func (s *groupSets) propagate(alive bool) {
	for len(s.waiting) > 0 {
		last := len(s.waiting) - 1
		for i := max(last-scannedGroups, 0); i < last && alive; i++ {
			if s.size(s.waiting[i]) < s.size(s.waiting[last]) {
				s.waiting[i], s.waiting[last] = s.waiting[last], s.waiting[i]
			}
		}
		group := s.waiting[last]
		s.waiting, s.waits[group] = s.waiting[:last], false
		if alive && s.size(group) > 0 {
			alive = s.revise(group)
		}
	}
}

// revise rules out a group's options that have a banned colour, and then bans the colours that none of
// the others has. It reports false at a dead end.
func (s *groupSets) revise(group int32) (alive bool) {
	signer := &s.signers[group]
	var room [2][signatureWords]uint64
	banning, has := room[0][:signer.words], room[1][:signer.words]
	for _, f := range signer.fields {
		banning[f.word] |= s.banned[f.item] << f.shift
	}
	start, end := s.starts[group], s.ends[group]
	for place := end - 1; place >= start; place-- {
		rank, clash := s.members[place], uint64(0)
		signature := signer.bits[int(rank-start)*len(banning):][:len(banning)]
		for i, word := range signature {
			clash |= word & banning[i]
		}
		if clash != 0 {
			end--
			s.move(rank, end)
			continue
		}
		for i, word := range signature {
			has[i] |= word
		}
	}
	s.cutAt(group, end)
	if end == start {
		return !s.starves(group)
	}
	if signer.owner < 0 || s.columns[signer.owner].need <= 0 {
		return true
	}
	for _, f := range signer.fields {
		banned := f.all &^ (has[f.word] >> f.shift)
		if banned == s.banned[f.item] || s.columns[f.item].colored > 0 { // its groups agree already
			continue
		}
		s.history, s.banned[f.item] = append(s.history, ban{f.item, s.banned[f.item]}), banned
		for _, other := range s.signed[f.item] {
			if other != group {
				s.enqueue(other)
			}
		}
	}
	return true
}

// forget lifts the bans since the last option was taken.
func (d *domains) forget() {
	mark := d.marks[len(d.marks)-1]
	for _, b := range slices.Backward(d.history[mark:]) {
		d.banned[b.item] = b.banned
	}
	d.history, d.marks = d.history[:mark], d.marks[:len(d.marks)-1]
}
