package optimise

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

const (
	// longestPeriod is the most cells in which a pattern repeats, so that a word holds them.
	longestPeriod = 64
	// These limit the placements that are tried on one torus, and on all of them. They are rough
	// choices, as are the next, which keep the patterns from holding up the first round.
	torusWork, patternWork = 1 << 13, 1 << 24
	// Finding a cell on a torus counts as indexWork placements.
	indexWork = 4
	// A piece is part of a pattern only if its copies cover patternCells, or its seams would waste more than it gains.
	patternCells = 500
	// A board of fewer than thickBoard layers has the same pattern in each.
	thickBoard = 8
)

// A torus is space, with positions taken as one if its three steps lead from one to the other.
// They are (across.X, 0, 0), (down.X, down.Y, 0) and deep: a Hermite normal form.
type torus struct{ across, down, deep puzzle.Cell }

// tori yields those of so many positions. A flat one is the same in every layer.
func tori(period int, flat bool) iter.Seq[torus] {
	return func(yield func(torus) bool) {
		for depth := 1; depth == 1 || depth <= period && !flat; depth++ {
			layer, slants := period/depth, period/depth
			if flat {
				slants = 1
			}
			for height := 1; height <= layer; height++ {
				width := layer / height
				for i := 0; width*height*depth == period && i < width*slants; i++ {
					shear, slant := i%width, i/width
					if !yield(torus{puzzle.Cell{X: width}, puzzle.Cell{X: shear, Y: height}, puzzle.Cell{X: slant % width, Y: slant / width, Z: depth}}) {
						return
					}
				}
			}
		}
	}
}

func (t torus) positions() int { return t.across.X * t.down.Y * t.deep.Z }

// index numbers the positions.
func (t torus) index(c puzzle.Cell) int {
	layers, z := floorDiv(c.Z, t.deep.Z)
	rows, y := floorDiv(c.Y-layers*t.deep.Y, t.down.Y)
	_, x := floorDiv(c.X-layers*t.deep.X-rows*t.down.X, t.across.X)
	return (z*t.down.Y+y)*t.across.X + x
}

func floorDiv(a, b int) (quotient, rest int) {
	quotient, rest = a/b, a%b
	if rest < 0 {
		return quotient - 1, rest + b
	}
	return quotient, rest
}

func (t torus) position(index int) puzzle.Cell {
	row := index / t.across.X
	return puzzle.Cell{X: index % t.across.X, Y: row % t.down.Y, Z: row / t.down.Y}
}

// A motif is a piece on a torus.
type motif struct {
	kind        int
	orientation *place.Orientation
	anchor      int
	mask        uint64
}

// A pattern is a packing of the whole lattice that repeats. It wastes cells only along a board's edge,
// or else as few as the piece allows, which is far better than any layout that windows find.
type pattern struct {
	torus
	motifs         []motif
	cells, covered int
}

// A weaver searches one torus after another for a denser pattern.
type weaver struct {
	best, now   pattern
	covering    [longestPeriod][]motif // by their first cell
	work, limit int
}

// densest seeks the densest pattern of the best pieces that a board has many more of. It may have no motifs.
func (w *weaver) densest(b *board) pattern {
	frame := b.goal.field.Frame
	_, _, depth := b.goal.field.Free.Size()
	flat := depth < thickBoard
	pieces, step := b.motifs(flat)
	w.best = pattern{cells: 1}
	for period := 1; period <= longestPeriod && pieces != nil; period++ {
		for t := range tori(period, flat) {
			if w.work > patternWork || w.best.covered == w.best.cells {
				return w.best
			}
			if frame.IsShift(t.across) && frame.IsShift(t.down) && (depth == 1 || frame.IsShift(t.deep)) {
				w.try(frame, t, pieces, step)
			}
		}
	}
	return w.best
}

// motifs returns the pieces for a pattern, and a step that divides all their areas.
func (b *board) motifs(flat bool) (pieces []motif, step int) {
	for k, kind := range place.Whole(b.goal.kinds) {
		if kind.Max-b.used[k] < patternCells/kind.Area || pieces != nil && !b.goal.sameRate(k, pieces[0].kind) {
			continue
		}
		step = integer.GCD(step, kind.Area)
		for i, o := range kind.Orientations {
			if !flat || o.Steps[len(o.Steps)-1].Z == 0 {
				pieces = append(pieces, motif{kind: k, orientation: &kind.Orientations[i]})
			}
		}
	}
	return pieces, step
}

func (w *weaver) try(frame grid.Frame, t torus, pieces []motif, step int) {
	var classes [longestPeriod]int
	var free uint64
	for i := range t.positions() {
		w.covering[i] = w.covering[i][:0]
		classes[i] = frame.Class(t.position(i))
		if classes[i] != grid.NoClass {
			free |= 1 << i
		}
	}
	w.now, w.work = pattern{torus: t, cells: bits.OnesCount64(free)}, w.work+t.positions()
	if !w.denser(w.now.cells % step) {
		return
	}
	for _, m := range pieces {
		for m.anchor = range t.positions() {
			if classes[m.anchor] != m.orientation.Class {
				continue
			}
			m.mask = 0
			w.work += indexWork * len(m.orientation.Steps)
			anchor := t.position(m.anchor)
			for _, step := range m.orientation.Steps {
				m.mask |= 1 << t.index(grid.Add(anchor, step))
			}
			if bits.OnesCount64(m.mask) < len(m.orientation.Steps) { // it overlaps itself
				break
			}
			first := bits.TrailingZeros64(m.mask)
			w.covering[first] = append(w.covering[first], m)
		}
	}
	w.limit = w.work + torusWork
	w.fill(free, 0)
}

func (w *weaver) denser(holes int) bool {
	return (w.now.cells-holes)*w.best.cells > w.best.covered*w.now.cells
}

// fill decides the first free cell in every way that could beat the best pattern.
func (w *weaver) fill(free uint64, holes int) {
	if w.work > w.limit || !w.denser(holes) {
		return
	}
	if free == 0 {
		w.best = pattern{w.now.torus, slices.Clone(w.now.motifs), w.now.cells, w.now.cells - holes}
		return
	}
	first := bits.TrailingZeros64(free)
	w.work += 1 + len(w.covering[first])
	for _, m := range w.covering[first] {
		if m.mask&^free == 0 {
			w.now.motifs = append(w.now.motifs, m)
			w.fill(free&^m.mask, holes)
			w.now.motifs = w.now.motifs[:len(w.now.motifs)-1]
		}
	}
	w.fill(free&(free-1), holes+1)
}

// layPattern lays a pattern's pieces wherever they fit, with the pattern moved by a step, until one
// runs out. It returns the cells that it did not reach.
func (b *board) layPattern(p pattern, shift puzzle.Cell, cells []puzzle.Cell) (rest []puzzle.Cell) {
	at := make([]*motif, p.positions())
	for i, m := range p.motifs {
		at[m.anchor] = &p.motifs[i]
	}
	for i, c := range cells {
		if m := at[p.index(grid.Add(c, shift))]; m != nil {
			if b.used[m.kind] == b.goal.kinds[m.kind].Max {
				return cells[i:]
			}
			b.layIfFree(m.kind, m.orientation, c)
		}
	}
	return nil
}
