package main

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// placementsByFirst lists each placement, as the numbers of its cells, under the first of them.
func placementsByFirst(p *puzzle.Puzzle, cells []puzzle.Cell) [][][]int {
	frame, number := grid.FrameOf(p.Lattice, p.Board), map[puzzle.Cell]int{}
	for i, c := range cells {
		number[c] = i + 1
	}
	lists := make([][][]int, len(cells))
	for _, piece := range p.Pieces {
		own := grid.FrameOf(p.Lattice, piece.Shape)
		for _, form := range own.Orientations(piece.Turn, slices.Collect(piece.Shape.Cells()), nil) {
			for _, anchor := range cells {
				var covered []int
				for _, c := range form.At(anchor, nil) {
					covered = append(covered, number[c]-1)
				}
				if first := slices.Min(covered); first >= 0 && frame.Class(anchor) == form.Class {
					lists[first] = append(lists[first], covered)
				}
			}
		}
	}
	return lists
}

// A backtracker fills a box with one shape, at the first empty cell. It gives up on a cell that is shut
// in, and remembers the frontiers that led nowhere. Each slab across the longest side is one word.
type backtracker struct {
	empty  []uint64       // by slab, with some full ones at each end
	moves  [64][][]uint64 // by the first cell's bit: the bits in each slab
	stride int            // between the rows of a slab, which have a spare bit
	span   int            // the most slabs under a piece
	last   int            // slab
	dead   []uint64       // hashes; a later one takes an earlier one's slot
}

func deadFrontiers(p *puzzle.Puzzle) facts {
	const tableBits = 23
	width, height, depth := p.Board.Size()
	sides := slices.Sorted(slices.Values([]int{width, height, depth}))
	perSlab := sides[0] * sides[1]
	bit := func(cell int) int { return cell%perSlab/sides[1] + cell%sides[1] }
	b := backtracker{stride: 64, last: sides[2], dead: make([]uint64, 1<<tableBits)}
	if sides[0] > 1 {
		b.stride = sides[0] + 1
		bit = func(cell int) int { return cell%perSlab/sides[0]*b.stride + cell%sides[0] }
	}
	var whole uint64
	for cell, placements := range placementsByFirst(p, sweep(p.Board))[:perSlab] {
		whole |= 1 << bit(cell)
		for _, covered := range placements {
			move := make([]uint64, slices.Max(covered)/perSlab+1)
			for _, c := range covered {
				move[c/perSlab] |= 1 << bit(c)
			}
			b.moves[bit(cell)], b.span = append(b.moves[bit(cell)], move), max(b.span, len(move))
		}
	}
	b.empty = slices.Concat([]uint64{0}, slices.Repeat([]uint64{whole}, b.last), make([]uint64, b.span+1))
	return solvedIf(b.fill(1))
}

func (b *backtracker) fill(slab int) bool {
	for ; b.empty[slab] == 0; slab++ {
		if slab == b.last {
			return true
		}
	}
	hash, frontier := uint64(slab), b.empty[slab:slab+b.span]
	for _, empty := range frontier {
		hash = (hash ^ hash>>29 ^ empty) * 0x9e3779b97f4a7c15
	}
	slot := &b.dead[hash>>32&uint64(len(b.dead)-1)]
	if *slot == hash {
		return false
	}
moves:
	for _, move := range b.moves[bits.TrailingZeros64(frontier[0])] {
		for i, covered := range move {
			if covered&^frontier[i] != 0 {
				continue moves
			}
		}
		toggle(frontier, move)
		if !b.shutIn(slab, slab+len(move)) && b.fill(slab) {
			return true
		}
		toggle(frontier, move)
	}
	*slot = hash
	return false
}

func toggle(slabs, move []uint64) {
	for i, covered := range move {
		slabs[i] ^= covered
	}
}

// shutIn reports whether some slabs have an empty cell with no empty neighbour.
func (b *backtracker) shutIn(first, last int) bool {
	for slab := first; slab <= last; slab++ {
		e := b.empty[slab]
		if e&^(e<<1|e>>1|e<<uint(b.stride)|e>>uint(b.stride)|b.empty[slab-1]|b.empty[slab+1]) != 0 {
			return true
		}
	}
	return false
}

// A frontier has a bit for each of the next 192 cells of a sweep, set if it is covered.
type frontier [3]uint64

func (f frontier) meets(g frontier) bool { return f[0]&g[0]|f[1]&g[1]|f[2]&g[2] != 0 }

// next adds the cells of g, and moves on by one cell.
func (f frontier) next(g frontier) frontier {
	a, b, c := f[0]|g[0], f[1]|g[1], f[2]|g[2]
	return frontier{a>>1 | b<<63, b>>1 | c<<63, c >> 1}
}

// frontierMoves lists the placements that start at each cell of a sweep.
func frontierMoves(p *puzzle.Puzzle) (moves [][]frontier) {
	for first, placements := range placementsByFirst(p, sweep(p.Board)) {
		here := make([]frontier, len(placements))
		for i, covered := range placements {
			for _, cell := range covered {
				here[i][(cell-first)/64] |= 1 << ((cell - first) % 64)
			}
		}
		moves = append(moves, here)
	}
	return moves
}

// transferMatrix counts the tilings by any number of copies, up to 2^256, cell by cell.
func transferMatrix(p *puzzle.Puzzle) facts {
	type count [4]uint64
	now, next := map[frontier]count{{}: {1}}, map[frontier]count{}
	add := func(f frontier, ways count) {
		sum, carry := next[f], uint64(0)
		for i := range sum {
			sum[i], carry = bits.Add64(sum[i], ways[i], carry)
		}
		next[f] = sum
	}
	for _, moves := range frontierMoves(p) {
		for f, ways := range now {
			if f[0]&1 != 0 {
				add(f.next(f), ways)
				continue
			}
			for _, move := range moves {
				if !f.meets(move) {
					add(f.next(move), ways)
				}
			}
		}
		now, next = next, now
		clear(next)
	}
	total := new(big.Int)
	for _, word := range slices.Backward(new(now[frontier{}])[:]) {
		total.Add(total.Lsh(total, 64), new(big.Int).SetUint64(word))
	}
	return facts{"total": total.String()}
}

// sweepOnBudget finds the fewest pieces or, with one shape, the fewest empty cells. It sweeps with
// more and more to spend, until a layout is within the budget.
func sweepOnBudget(p *puzzle.Puzzle) facts {
	moves, cells, size := frontierMoves(p), p.Board.Len(), p.Pieces[0].Shape.Len()
	if p.Goal == puzzle.Fit {
		return solvedIf(withinBudget(moves, 0, 1, cells-size*p.Pieces[0].Count.Min))
	}
	value := 1
	if p.Goal == puzzle.Fewest {
		for value <= cells && !withinBudget(moves, 1, value+1, value) {
			value++
		}
	} else {
		value = cells - cells%size
		for !withinBudget(moves, 0, 1, cells-value) {
			value -= size
		}
	}
	return provedBest(value)
}

// withinBudget reports whether a layout costs no more than the budget, at so much a piece and an empty cell.
func withinBudget(allMoves [][]frontier, piece, gap, budget int) bool {
	now, next := map[frontier]int{{}: 0}, map[frontier]int{}
	reach := func(f frontier, cost int) {
		if cost > budget {
			return
		}
		if known, seen := next[f]; !seen || cost < known {
			next[f] = cost
		}
	}
	for _, moves := range allMoves {
		for f, cost := range now {
			if f[0]&1 != 0 {
				reach(f.next(f), cost)
				continue
			}
			reach(f.next(f), cost+gap)
			for _, move := range moves {
				if !f.meets(move) {
					reach(f.next(move), cost+piece)
				}
			}
		}
		now, next = next, now
		clear(next)
	}
	return len(now) > 0
}
