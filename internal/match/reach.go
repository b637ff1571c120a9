package match

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A reacher is a branch and bound over imperfect layouts. It has two upper bounds on the value:
// the joins that are not yet broken, and the pairs that the sides not yet wasted can make.
type reacher struct {
	*jigsaw.Jigsaw
	run    search.Run
	target int
	visit  func(jigsaw.Layout) bool

	order  []int32
	rank   []int // by cell: its place in order
	faces  []faceSides
	given  jigsaw.Layout
	layout jigsaw.Layout
	sides  [][]jigsaw.Label // by cell
	left   []int32          // by kind
	pool   *pool
	// wasted is a stack of the sides that the steps so far rule out of any join.
	wasted []jigsaw.Label
	nodes  uint64
}

type faceSides struct {
	face  jigsaw.Face
	sides []jigsaw.Label
}

// eachReaching visits the layouts whose value is at least target, until visit returns false.
func eachReaching(run search.Run, j *jigsaw.Jigsaw, target int, visit func(jigsaw.Layout) bool) error {
	r := reacher{Jigsaw: j, run: run, target: target, visit: visit, rank: make([]int, len(j.Cells)),
		given: j.NewLayout(), layout: j.NewLayout(), sides: make([][]jigsaw.Label, len(j.Cells)), left: j.Unclued(), pool: fullPool(j),
		wasted: make([]jigsaw.Label, 0, len(j.Cells)*j.Degree)}
	for cell := range int32(len(j.Cells)) {
		r.order = append(r.order, cell)
	}
	// Growing in squares closes joins soonest, and so meets the bounds soonest.
	slices.SortStableFunc(r.order, func(a, b int32) int {
		return cmp.Compare(max(j.Cells[a].X, j.Cells[a].Y), max(j.Cells[b].X, j.Cells[b].Y))
	})
	for rank, cell := range r.order {
		r.rank[cell] = rank
	}
	for kind := range int32(len(j.Kinds)) {
		for face := range j.Faces(kind) {
			r.faces = append(r.faces, r.withSides(face))
		}
	}
	holes := max(len(j.Cells)-j.TileCount, 0)
	finished := r.fill(0, holes, j.Joins(), 0)
	if finished {
		return nil
	}
	return run.Err()
}

func (r *reacher) withSides(face jigsaw.Face) faceSides {
	f := faceSides{face: face}
	for _, label := range r.Shows(face) {
		f.sides = append(f.sides, label)
	}
	return f
}

// fill decides the cells from a rank on, and returns false to end the search. Value counts the joins
// still open as fitting, and faults is the outward sides that break the border rule.
func (r *reacher) fill(rank, holes, value, faults int) bool {
	if value < r.target || r.pool.joins()-faults < r.target || holes > len(r.order)-rank {
		return true
	}
	if rank == len(r.order) {
		return r.visit(r.layout)
	}
	const nodesPerLook = 1024 // a rough choice, often enough to stop promptly
	r.nodes++
	if r.nodes%nodesPerLook == 0 {
		r.run.AddNodes(nodesPerLook)
		if r.run.Err() != nil {
			return false
		}
	}
	cell := r.order[rank]
	if face := r.given[cell]; face != jigsaw.Empty {
		return r.lay(rank, r.withSides(face), holes, value, faults)
	}
	for _, f := range r.faces {
		if left := &r.left[f.face.Kind()]; *left > 0 {
			*left--
			more := r.lay(rank, f, holes, value, faults)
			*left++
			if !more {
				return false
			}
		}
	}
	return holes == 0 || r.leave(rank, holes, value, faults)
}

// lay puts a face on the cell of a rank, settles its joins with earlier cells, and goes on.
func (r *reacher) lay(rank int, f faceSides, holes, value, faults int) bool {
	cell, wasted := r.order[rank], r.wasted
	r.layout[cell], r.sides[cell] = f.face, f.sides
	for side, next := range r.Around(cell) {
		switch label := f.sides[side]; {
		case next == jigsaw.Outside:
			wasted = append(wasted, label)
			if !r.FitsRim(label) {
				value, faults = value-1, faults+1
			}
		case r.rank[next] > rank || next == cell && r.Leads(cell, side):
		case r.layout[next] == jigsaw.Empty:
			wasted = append(wasted, label)
		case r.Fits(label, r.sides[next][r.Opposite(cell, side)]):
		default:
			value--
			wasted = append(wasted, label, r.sides[next][r.Opposite(cell, side)])
		}
		if value < r.target {
			return true
		}
	}
	return r.fillWithout(wasted, rank+1, holes, value, faults)
}

// leave makes the cell of a rank a hole, which breaks all its joins, and goes on.
func (r *reacher) leave(rank, holes, value, faults int) bool {
	cell, wasted := r.order[rank], r.wasted
	r.layout[cell] = jigsaw.Empty
	for side, next := range r.Around(cell) {
		switch {
		case next == jigsaw.Outside:
		case r.rank[next] > rank || next == cell && r.Leads(cell, side):
			value--
		case r.layout[next] != jigsaw.Empty:
			value--
			wasted = append(wasted, r.sides[next][r.Opposite(cell, side)])
		}
	}
	return r.fillWithout(wasted, rank+1, holes-1, value, faults)
}

// fillWithout goes on with a taller stack of wasted sides.
func (r *reacher) fillWithout(wasted []jigsaw.Label, rank, holes, value, faults int) bool {
	before := r.wasted
	r.wasted = wasted
	for _, label := range wasted[len(before):] {
		r.pool.add(label, -1)
	}
	more := r.fill(rank, holes, value, faults)
	for _, label := range wasted[len(before):] {
		r.pool.add(label, 1)
	}
	r.wasted = before
	return more
}
