package cover

import (
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices: small blocks and few rounds gain quickly, and larger ones gain more in the end.
const (
	// The first pass has blocks of firstSide, and gives each tiler firstRounds.
	firstSide, firstRounds = 32, 2
	// A pass that closes less than stall of the gap is followed by one with a round more, and with
	// sides longer by a quarter, up to lastSide.
	stall, lastSide = 1.0 / 64, 128
	// blocksPerStep is how many blocks each thread takes in one step.
	blocksPerStep = 64
	// liftWork estimates the effort of lifting a cell of a block.
	liftWork = 20
)

// A blockGrid cuts a canvas into square blocks.
type blockGrid struct {
	canvas               image.Rectangle
	origin               image.Point // at or before the first cell
	side, columns, count int
}

func (c *canvas) blockGrid(origin image.Point, side int) blockGrid {
	columns, rows := (c.width-origin.X-1)/side+1, (c.height-origin.Y-1)/side+1
	return blockGrid{image.Rect(0, 0, c.width, c.height), origin, side, columns, columns * rows}
}

func (g blockGrid) block(n int) image.Rectangle {
	corner := image.Pt(n%g.columns, n/g.columns).Mul(g.side).Add(g.origin)
	return image.Rect(0, 0, g.side, g.side).Add(corner).Intersect(g.canvas)
}

// blocks is the task of improving the groups that are too large to solve whole, by large
// neighbourhood search. Each pass lays a grid over the canvas, at another offset, and solves afresh
// the tiles that lie within each block. Half of the effort goes to their bound.
type blocks struct {
	*problem
	large        []bool // by label
	shares       *shares
	value, bound atomic.Int64
	effort       search.Budget

	side, rounds int
	passes       uint64
	grid         blockGrid // of this pass
	next         int       // of its blocks
	before       int64     // the value when this pass began

	mu    sync.Mutex
	spare []int // of each stock
}

func newBlocks(p *problem, groups []group) *blocks {
	t := &blocks{problem: p, large: make([]bool, len(p.patches)), side: firstSide, rounds: firstRounds, before: untiled}
	for i, used := range p.drawn(slices.Concat(groups...), p.layout) {
		t.spare = append(t.spare, p.stocks[i].left-used)
	}
	for _, g := range groups {
		t.value.Add(p.cost(g, p.layout))
		t.bound.Add(g.bound())
		for _, a := range g {
			t.large[p.labels[a.cells[0]]] = true
		}
	}
	t.shares = newShares(p, t.large)
	return t
}

func (t *blocks) standing() (value, bound int64) { return t.value.Load(), t.bound.Load() }

func (t *blocks) step(run search.Run) (effort search.Effort, err error) {
	if t.shares.passes > 0 && t.shares.effort.Spent() < t.effort.Spent() && !run.Off(search.BlockPrices) {
		run.Use(search.BlockPrices, t.tighten)
	} else {
		t.improve(run)
	}
	return t.effort.Spent() + t.shares.effort.Spent(), run.Err()
}

// tighten prices the next few blocks.
func (t *blocks) tighten(run search.Run) {
	if bound := t.shares.step(run); bound > t.bound.Load() {
		t.bound.Store(bound)
		run.Bounded()
	}
}

// improve solves the next few blocks.
func (t *blocks) improve(run search.Run) {
	run = run.Begin(search.Blocks)
	defer run.End()
	if t.next == t.grid.count {
		t.beginPass(run)
	}
	jobs := min(t.grid.count-t.next, blocksPerStep*run.Threads)
	each := run
	each.Threads, each.Memory = 1, run.Memory/int64(run.Threads)
	run.Each(jobs, func(job int) {
		if run.Err() == nil {
			for _, a := range t.patchesIn(t.grid.block(t.next + job)) {
				t.redo(each, &a, run.Threads)
			}
		}
	})
	t.next += jobs
}

func (t *blocks) beginPass(run search.Run) {
	value := t.value.Load()
	if float64(t.before-value) < stall*float64(value-t.bound.Load()) {
		t.side, t.rounds = min(t.side+t.side/4, lastSide), t.rounds+1
	}
	t.passes++
	random := run.Rand(t.passes)
	t.grid = t.blockGrid(image.Pt(-random.IntN(t.side), -random.IntN(t.side)), t.side)
	t.next, t.before = 0, value
}

// patchesIn returns, for each large patch, the cells under its tiles that lie within a block.
func (t *blocks) patchesIn(block image.Rectangle) (patches []patch) {
	var lists [][]int32
	listOf := map[int32]int{}
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			label := t.labels[y*t.width+x]
			if label == noPatch || !t.large[label] || t.layout[y*t.width+x] == noSize {
				continue
			}
			size := t.sizes[t.layout[y*t.width+x]]
			if !size.Bounds(x, y).In(block) {
				continue
			}
			n, known := listOf[label]
			if !known {
				n = len(lists)
				listOf[label], lists = n, append(lists, nil)
			}
			for u, v := range size.Cells(x, y) {
				lists[n] = append(lists[n], int32(v*t.width+u))
			}
		}
	}
	t.effort.Spend(search.Effort(liftWork * t.side * t.side))
	for _, cells := range lists {
		patches = append(patches, t.newPatch(cells))
	}
	return patches
}

// redo looks for a cheaper tiling of a part of a block, with its share of the spare stock.
func (t *blocks) redo(run search.Run, a *patch, threads int) {
	g := group{a}
	cost := t.cost(g, t.layout)
	if cost <= roundUp(t.bestRate(a)*float64(len(a.cells))) || t.weight(g) > run.Memory/weightBytes {
		return
	}
	m := t.model(g)
	t.borrow(m, threads)

	solver := tiler.New(m.Group, m.start)
	tiling, value, bound := solver.Best()
	var err error
	for round := 0; round < t.rounds && value > bound && err == nil; round++ {
		err = solver.Step(run)
		tiling, value, bound = solver.Best()
	}
	t.store(g, m, tiling)
	t.value.Add(value - cost)
	t.effort.Spend(solver.Work())
	t.giveBack(m, tiling)
}

// borrow gives a model the stock that its tiles use, and one thread's share of what is spare.
func (t *blocks) borrow(m *model, threads int) {
	m.Stocks = m.Used(m.start)
	t.mu.Lock()
	defer t.mu.Unlock()
	for n, stock := range m.stocks {
		share := (t.spare[stock] + threads - 1) / threads
		m.Stocks[n] += share
		t.spare[stock] -= share
	}
}

// giveBack returns the stock that a model's new tiling does not use.
func (t *blocks) giveBack(m *model, tiling region.Tiling) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for n, used := range m.Used(tiling) {
		t.spare[m.stocks[n]] += m.Stocks[n] - used
	}
}
