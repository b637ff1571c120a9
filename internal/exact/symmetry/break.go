package symmetry

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// A Branch is a part of the search that stands for its images too.
type Branch struct {
	search.Subproblem
	// Cosets are the moves, by index, that turn its solutions into all that it stands for.
	Cosets []int
}

// These are rough choices.
const (
	// maxDepth is the most options that a branch takes. Symmetric ones can follow one another along a
	// whole axis, for less gain at each step.
	maxDepth = 3
	// maxCandidates is how many items have their cost estimated.
	maxCandidates = 16
)

// Break splits a matrix into branches, so that every solution is the image of a solution of exactly
// one branch under exactly one of its cosets. A branch's Tag is its index.
//
// This is symmetry breaking along a stabiliser chain. It takes an item that many moves fix, such as
// the X pentomino. Options of it that the moves turn into one another, an orbit, have equally many
// solutions, so it keeps one of each orbit, the leader. It goes on with the moves that fix the leader
// too. The cost chooses the first item; if it is nil, the item with the fewest orbits is taken.
func Break(m *matrix.Matrix, group Group, cost Cost) []Branch {
	whole := part{Branch: Branch{Subproblem: search.Whole, Cosets: []int{0}}}
	for move := range group {
		whole.moves = append(whole.moves, move)
	}
	b := breaker{m: m, group: group, table: newTable(group)}
	branches := b.descend(whole, cost)
	for i := range branches {
		branches[i].Tag = i
	}
	return branches
}

type breaker struct {
	m     *matrix.Matrix
	group Group
	table table
}

// A part is a branch with the moves that still map it onto itself.
type part struct {
	Branch
	moves   []int
	leaders []int32 // the options of its parent's pivot that it keeps
}

// A pivot is an item to break symmetry on.
type pivot struct {
	moves   []int   // those that fix the item
	options []int32 // its live options
	leaders []int32 // the least of each orbit
}

func (b breaker) descend(p part, cost Cost) []Branch {
	if len(p.moves) < 2 || len(p.Taken) == maxDepth {
		return []Branch{p.Branch}
	}
	pivots := b.pivots(p)
	if len(pivots) == 0 {
		return []Branch{p.Branch}
	}
	best := b.split(p, pivots[0])
	if cost != nil && len(pivots) > 1 {
		least := totalCost(best, cost)
		for _, candidate := range pivots[1:min(len(pivots), maxCandidates)] {
			parts := b.split(p, candidate)
			if c := totalCost(parts, cost); c < least {
				best, least = parts, c
			}
		}
	}
	var branches []Branch
	for _, child := range best {
		branches = append(branches, b.descend(child, nil)...)
	}
	return branches
}

func totalCost(parts []part, cost Cost) (total float64) {
	for _, p := range parts {
		total += cost(p.leaders) / float64(max(len(p.moves), 1))
	}
	return total
}

// pivots returns the open items that the most moves fix, those with the fewest orbits first.
func (b breaker) pivots(p part) []pivot {
	used := make([]int32, len(b.m.Items))
	for _, option := range p.Taken {
		for _, item := range b.m.Option(option) {
			used[item]++
		}
	}
	items := b.mostFixed(p.moves, used)
	pivots := make([]pivot, len(items))
	pivotOf := make([]*pivot, len(b.m.Items))
	for i, item := range items {
		pivots[i].moves, pivotOf[item] = b.fixingItem(p.moves, item), &pivots[i]
	}
	full := func(item int32) bool { return used[item] >= b.m.Items[item].Max }
	for option := range int32(b.m.Len()) {
		if slices.ContainsFunc(b.m.Option(option), full) {
			continue
		}
		for _, item := range b.m.Option(option) {
			if v := pivotOf[item]; v != nil {
				v.options = append(v.options, option)
				if !slices.ContainsFunc(v.moves, func(move int) bool { return b.group[move].Options[option] < option }) {
					v.leaders = append(v.leaders, option)
				}
			}
		}
	}
	// An item whose options are all symmetric breaks nothing.
	pivots = slices.DeleteFunc(pivots, func(v pivot) bool { return len(v.leaders) == len(v.options) })
	slices.SortStableFunc(pivots, func(a, b pivot) int { return cmp.Compare(len(a.leaders), len(b.leaders)) })
	return pivots
}

// mostFixed returns, of the items that have yet to be used once, those that the most moves fix.
func (b breaker) mostFixed(moves []int, used []int32) (items []int32) {
	most := 2 // the identity alone breaks nothing
	for item := range int32(len(b.m.Items)) {
		if b.m.Items[item] != matrix.Once || used[item] > 0 {
			continue
		}
		switch fixed := len(b.fixingItem(moves, item)); {
		case fixed > most:
			items, most = []int32{item}, fixed
		case fixed == most:
			items = append(items, item)
		}
	}
	return items
}

func (b breaker) fixingItem(moves []int, item int32) (fixing []int) {
	for _, move := range moves {
		if b.group[move].Items[item] == item {
			fixing = append(fixing, move)
		}
	}
	return fixing
}

// split gives each symmetric leader a part of its own. The others share one, in which the engine
// is free to branch on the item late.
func (b breaker) split(p part, v pivot) []part {
	var parts []part
	var plain []int32
	share := p.Share / float64(len(v.leaders))
	for _, leader := range v.leaders {
		var fixing, cosets []int
		var images []int32
		for _, move := range v.moves {
			image := b.group[move].Options[leader]
			if image == leader {
				fixing = append(fixing, move)
			}
			if !slices.Contains(images, image) {
				images, cosets = append(images, image), append(cosets, move)
			}
		}
		if len(fixing) == 1 {
			plain = append(plain, leader)
			continue
		}
		child := b.child(p, cosets, share)
		child.Taken, child.moves = append(slices.Clone(p.Taken), leader), fixing
		child.leaders = []int32{leader}
		parts = append(parts, child)
	}
	if len(plain) > 0 {
		child := b.child(p, v.moves, share*float64(len(plain)))
		child.leaders = plain
		child.Barred = slices.DeleteFunc(slices.Clone(v.options), func(option int32) bool {
			_, found := slices.BinarySearch(plain, option)
			return found
		})
		parts = append(parts, child)
	}
	return parts
}

func (b breaker) child(p part, cosets []int, share float64) part {
	var child part
	for _, outer := range p.Cosets {
		for _, inner := range cosets {
			child.Cosets = append(child.Cosets, b.table.product(outer, inner))
		}
	}
	child.Subproblem = search.Subproblem{Taken: p.Taken, Weight: uint64(len(child.Cosets)), Share: share}
	return child
}
