package polygon

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// longestChain bounds the cells that a crystal lays at once. Four triangles close a ring on any front.
const longestChain = 4

// A crystal is a part of a layout that grows only by what is sure. With many labels one join still
// often fits by chance, but a ring of joins seldom does. So it lays a chain of tiles only if that
// leads back to the crystal and no other chain fits those cells, and the shortest chains first. It
// grows around a lost tile, where a fixed order of cells would have to guess.
type crystal struct {
	*worker
	on   []face // by cell
	left []int32
	size int
	// waiting has the cells from which to try a chain of each length, less one. queued has, by cell,
	// a bit for each of those lists that holds it.
	waiting [longestChain][]int32
	queued  []uint8
	chain   []int32
	found   [longestChain]face
}

// surestChain returns the length up to which a ring is closed by less than one false chain, on average.
func (m *mender) surestChain() (length int) {
	chance := 0.0 // that two sides fit
	for label, mate := range m.Mate {
		if mate > jigsaw.Unknown {
			chance += m.share(jigsaw.Label(label)) * m.share(mate)
		}
	}
	fitting := chance * float64(len(m.faces))
	for chains := fitting * chance; length < longestChain && chains < 1; chains *= fitting {
		length++
	}
	return length
}

// share returns the part of all the faces' sides that show a label.
func (m *mender) share(label jigsaw.Label) float64 {
	return float64(m.starts[(int(label)+1)*m.Degree]-m.starts[int(label)*m.Degree]) / float64(len(m.shows))
}

// grow returns the crystal that grows from those faces of a layout that suit their cells.
func (w *worker) grow(seed []face) *crystal {
	c := &crystal{worker: w, on: slices.Repeat([]face{noFace}, len(seed)), left: w.Counts(), queued: make([]uint8, len(seed))}
	for cell, f := range seed {
		if f != noFace && (w.clued[cell] || w.ownFaults(int32(cell), f) == 0) {
			c.lay(int32(cell), f)
		}
	}
	for cell := range int32(len(seed)) {
		c.wait(cell, 0)
	}
	w.spent += effortOf(len(seed), tryEffort*3)
	for list := 0; list < w.longest; {
		if len(c.waiting[list]) == 0 {
			list++
			continue
		}
		cell := c.waiting[list][0]
		c.waiting[list], c.queued[cell] = c.waiting[list][1:], c.queued[cell]&^(1<<list)
		c.chain = c.chain[:0]
		if !c.isEmpty(cell) || !c.closeRing(cell, list+1) {
			c.wait(cell, list+1)
			continue
		}
		for i, cell := range c.chain {
			c.lay(cell, c.found[i])
		}
		for _, cell := range c.chain {
			c.wake(cell)
		}
		list = 0
	}
	return c
}

func (c *crystal) isEmpty(cell int32) bool { return cell != jigsaw.Outside && c.on[cell] == noFace }

func (c *crystal) lay(cell int32, f face) {
	c.on[cell] = f
	c.left[c.kind(f)]--
	c.size++
}

func (c *crystal) lift(cell int32) {
	c.left[c.kind(c.on[cell])]++
	c.on[cell] = noFace
	c.size--
}

// touching returns how many of a cell's sides meet the crystal or the chain.
func (c *crystal) touching(cell int32) (sides int) {
	for _, next := range c.Around(cell) {
		if next != jigsaw.Outside && (c.on[next] != noFace || slices.Contains(c.chain, next)) {
			sides++
		}
	}
	return sides
}

func (c *crystal) wait(cell int32, list int) {
	if list < c.longest && c.isEmpty(cell) && c.queued[cell]>>list&1 == 0 {
		c.waiting[list], c.queued[cell] = append(c.waiting[list], cell), c.queued[cell]|1<<list
	}
}

func (c *crystal) wake(cell int32) {
	for _, next := range c.Around(cell) {
		c.wait(next, 0)
	}
}

// closeRing adds a cell to the chain, and goes on until the chain has some length and is sure.
func (c *crystal) closeRing(cell int32, length int) bool {
	c.spent += tryEffort
	touching, isLast := c.touching(cell), len(c.chain)+1 == length
	if touching == 0 || isLast != (touching > 1) { // a chain that touches sooner is a shorter one
		return false
	}
	c.chain = append(c.chain, cell)
	if isLast && c.ways(0) == 1 {
		return true
	}
	for _, next := range c.Around(cell) {
		if !isLast && c.isEmpty(next) && !slices.Contains(c.chain, next) && c.closeRing(next, length) {
			return true
		}
	}
	c.chain = c.chain[:len(c.chain)-1]
	return false
}

// ways counts the ways to fill the chain from its ith cell on, up to two. The last one is in found.
func (c *crystal) ways(i int) (ways int) {
	if i == len(c.chain) {
		for at, cell := range c.chain {
			c.found[at] = c.on[cell]
		}
		return 1
	}
	cell := c.chain[i]
	var candidates []face
	for side := 0; side < c.Degree && len(candidates) == 0; side++ {
		candidates = c.fitting(c.on, cell, side)
	}
	for _, f := range candidates {
		c.spent += tryEffort
		if c.left[c.kind(f)] == 0 {
			continue
		}
		c.lay(cell, f)
		if c.fitsAll(cell) {
			ways += c.ways(i + 1)
		}
		c.lift(cell)
		if ways > 1 {
			break
		}
	}
	return ways
}

func (c *crystal) fitsAll(cell int32) bool {
	for side, next := range c.Around(cell) {
		if next != jigsaw.Outside && c.on[next] != noFace && !c.fits(c.on, cell, side) {
			return false
		}
	}
	return c.ownFaults(cell, c.on[cell]) == 0
}
