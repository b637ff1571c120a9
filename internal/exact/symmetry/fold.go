package symmetry

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// A Fold is the matrix whose solutions are those of another that a move fixes. Such a solution takes
// whole cycles of options, and uses all the items of a cycle equally, so one stands for all.
type Fold struct {
	*matrix.Matrix
	// Numbers has, for each item of the other matrix, the one here that stands for its cycle.
	Numbers []int32
	firsts  []int32 // by option: the first of its cycle
	move    Move
}

// NewFold folds a matrix that has no colours.
func NewFold(m *matrix.Matrix, move Move) *Fold {
	f := &Fold{Matrix: new(matrix.Matrix), Numbers: make([]int32, len(m.Items)), move: move}
	leads := make([]bool, len(m.Items))
	for first := range int32(len(m.Items)) {
		if leads[first] = leadsCycle(move.Items, first); !leads[first] {
			continue
		}
		for item, more := first, true; more; more = item != first {
			f.Numbers[item], item = int32(len(f.Items)), move.Items[item]
		}
		f.Items = append(f.Items, m.Items[first])
		if int(first) < m.Sweep {
			f.Sweep++
		}
	}
	var items []int32
	uses := make([]int32, len(f.Items))
	for first := range int32(m.Len()) {
		if !leadsCycle(move.Options, first) {
			continue
		}
		items = items[:0]
		fits := true
		for option, more := first, true; more && fits; more = option != first {
			for _, item := range m.Option(option) {
				if number := f.Numbers[item]; leads[item] {
					items = append(items, number)
					uses[number]++
					fits = fits && uses[number] <= f.Items[number].Max
				}
			}
			option = move.Options[option]
		}
		for _, item := range items {
			uses[item] = 0
		}
		if fits {
			slices.Sort(items)
			f.Add(items, nil)
			f.firsts = append(f.firsts, first)
		}
	}
	return f
}

// Unfold returns the solution of the other matrix that one of the fold stands for, in rising order.
func (f *Fold) Unfold(cycles []int32) (solution []int32) {
	for _, cycle := range cycles {
		first := f.firsts[cycle]
		for option, more := first, true; more; more = option != first {
			solution, option = append(solution, option), f.move.Options[option]
		}
	}
	slices.Sort(solution)
	return solution
}

// Fixes reports whether the move turns a solution, in rising order, into itself.
func (m Move) Fixes(solution []int32) bool {
	return !slices.ContainsFunc(solution, func(option int32) bool {
		_, found := slices.BinarySearch(solution, m.Options[option])
		return !found
	})
}

// leadsCycle reports whether a point is the least of its cycle in a permutation.
func leadsCycle(next []int32, first int32) bool {
	at := next[first]
	for at > first {
		at = next[at]
	}
	return at == first
}
