// Package hint advises on a position: which piece to lay next, or which to take back.
package hint

import (
	"context"
	"slices"
)

// A Judge says whether a position can be finished with only the laid pieces that are kept.
type Judge func(kept []bool) (bool, error)

// Retreat returns which of the laid pieces to keep, as many as can be, of a position that cannot be
// finished as it is. It returns nil if even the empty board cannot.
//
// It tries taking back one piece, then two, and so on. Once that has failed more often than its
// patience, it boils each failure down to a clash: a few pieces of which one must go, or an
// unsatisfiable core. It waits because that means solving emptier boards, which may be far harder.
func Retreat(ctx context.Context, laid, patience int, judge Judge) ([]bool, error) {
	r := retreat{Context: ctx, judge: judge, patience: patience, kept: slices.Repeat([]bool{true}, laid), staying: make([]bool, laid)}
	for n := 1; n <= laid; n++ {
		found, err := r.takeBack(n)
		if found || err != nil {
			return r.kept, err
		}
	}
	return nil, nil
}

type retreat struct {
	context.Context
	judge    Judge
	patience int
	kept     []bool
	staying  []bool // an earlier branch has tried taking these back
	clashes  [][]int
}

// takeBack looks for n more pieces to take back.
func (r *retreat) takeBack(n int) (found bool, err error) {
	if err := r.Err(); err != nil {
		return false, err
	}
	suspects, clashing := r.standingClash()
	switch {
	case n == 0 && clashing:
		return false, nil
	case n == 0:
		found, err = r.judge(r.kept)
		if found || err != nil {
			return found, err
		}
		return false, r.learn()
	case !clashing:
		suspects = members(r.kept)
	}
	suspects = slices.DeleteFunc(slices.Clone(suspects), func(piece int) bool { return r.staying[piece] })
	for _, piece := range suspects {
		r.kept[piece] = false
		found, err = r.takeBack(n - 1)
		if found || err != nil {
			return found, err
		}
		r.kept[piece], r.staying[piece] = true, true
	}
	for _, piece := range suspects {
		r.staying[piece] = false
	}
	return false, nil
}

// standingClash returns the smallest clash whose pieces are all still kept.
func (r *retreat) standingClash() (smallest []int, found bool) {
	for _, clash := range r.clashes {
		if (!found || len(clash) < len(smallest)) && !slices.ContainsFunc(clash, func(piece int) bool { return !r.kept[piece] }) {
			smallest, found = clash, true
		}
	}
	return smallest, found
}

// learn finds a clash among the kept pieces, by dropping each that the failure does not need.
func (r *retreat) learn() error {
	r.patience--
	if r.patience >= 0 {
		return nil
	}
	clash := slices.Clone(r.kept)
	for _, piece := range members(clash) {
		clash[piece] = false
		needed, err := r.judge(clash)
		if err != nil {
			return err
		}
		clash[piece] = needed
	}
	r.clashes = append(r.clashes, members(clash))
	return nil
}

func members(set []bool) (indices []int) {
	for i, in := range set {
		if in {
			indices = append(indices, i)
		}
	}
	return indices
}
