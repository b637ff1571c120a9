package tiler

import "slices"

// A swap is tiles of the layout, and others that cover the same cells.
type swap struct {
	old, new []laid
}

// adopt takes from some tiles, which do not overlap, whatever makes the layout no worse. Where two
// tilings differ, they differ in separate places, and each can be chosen on its own (a partition
// crossover). Ties are taken, so that the search keeps moving.
func (l *layout) adopt(tiles []laid) {
	swaps := l.swaps(tiles)
	if len(l.Stocks) > 0 || l.fillers > 0 { // one swap may free the stock that another needs
		var all swap
		for _, p := range swaps {
			all.old, all.new = append(all.old, p.old...), append(all.new, p.new...)
		}
		if l.exchange(all) {
			return
		}
	}
	for _, p := range swaps {
		l.exchange(p)
	}
}

// exchange lays a swap's new tiles, if they are no worse and there is stock for them.
func (l *layout) exchange(p swap) bool {
	var change score
	for _, t := range p.old {
		l.tally(&change, t, -1)
		l.draw(t, -1)
	}
	short := false
	for _, t := range p.new {
		l.tally(&change, t, 1)
		short = l.draw(t, 1) < 0 || short
	}
	for _, t := range p.new {
		l.draw(t, -1)
	}
	if short || change.worse() {
		for _, t := range p.old {
			l.draw(t, 1)
		}
		return false
	}
	for _, t := range p.old {
		l.tally(&l.score, t, -1)
	}
	for _, t := range p.new {
		l.lay(t)
	}
	return true
}

// swaps groups tiles with those of the layout that they overlap. It leaves out a group whose two
// sides cover different cells, as when another thread has changed the layout there.
func (l *layout) swaps(tiles []laid) []swap {
	tiles = slices.DeleteFunc(tiles, l.has)
	leader := make([]int32, len(tiles)) // a union-find: new tiles that overlap the same old one are in one swap
	find := func(i int32) int32 {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	var old []laid
	for i, t := range tiles {
		leader[i] = int32(i)
		for block := range l.blocks(t) {
			l.touching(t.region, block, func(anchor int32) {
				if first := &l.swapOf[t.region][anchor]; *first == 0 {
					*first = int32(i) + 1
					old = append(old, l.tileAt(t.region, anchor))
				} else {
					leader[find(int32(i))] = find(*first - 1)
				}
			})
		}
	}
	swaps := make([]swap, len(tiles))
	spare := make([]int, len(tiles)) // by swap: the area of its old tiles less that of its new
	for i, t := range tiles {
		at := find(int32(i))
		swaps[at].new = append(swaps[at].new, t)
		spare[at] -= l.size(t).Area()
	}
	for _, t := range old {
		first := &l.swapOf[t.region][l.corner(t)]
		at := find(*first - 1)
		*first = 0
		swaps[at].old = append(swaps[at].old, t)
		spare[at] += l.size(t).Area()
	}
	whole := swaps[:0]
	for i, p := range swaps {
		if p.new != nil && spare[i] == 0 {
			whole = append(whole, p)
		}
	}
	return whole
}

// corner returns a tile's first cell.
func (l *layout) corner(t laid) int32 { return t.Y*int32(l.Regions[t.region].Width) + t.X }

// has reports whether a tile is in the layout.
func (l *layout) has(t laid) bool {
	corner := l.corner(t)
	return l.anchors[t.region][corner] == corner && l.sizes[t.region][corner] == t.Size
}
