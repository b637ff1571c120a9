package pack

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A swap is the symmetries of the board that do the same to the kinds. Unlike the puzzle's own, they need
// not keep the set of pieces: a mirror keeps any subset that has none of the one-sided ones.
type swap struct {
	kinds      []int // each one's image, or -1 if the puzzle lacks it
	symmetries []grid.Symmetry
}

func (m *model) swaps(run search.Run, merge puzzle.Turn) (swaps []*swap, err error) {
	symmetries, err := m.boardSymmetries(run, merge)
	if err != nil {
		return nil, err
	}
	known := map[string]*swap{}
	for _, s := range symmetries[1:] {
		kinds := make([]int, len(m.kinds))
		for k := range kinds {
			image, ok := m.field.KindAfter(s.Move, k)
			if kinds[k] = image; !ok {
				kinds[k] = -1
			}
		}
		if s.Mirror && merge != puzzle.Flip || !keepsSpare(m.field, s) || !keepsLaid(m.field, s, kinds) {
			continue
		}
		key := fmt.Sprint(kinds)
		if known[key] == nil {
			known[key] = &swap{kinds: kinds}
			swaps = append(swaps, known[key])
		}
		known[key].symmetries = append(known[key].symmetries, s)
	}
	return swaps, nil
}

func (w *swap) keeps(copies []int32) bool {
	for k, n := range copies {
		if n > 0 && (w.kinds[k] < 0 || copies[w.kinds[k]] != n) {
			return false
		}
	}
	return true
}

// narrow returns the field with only the counts of a subset that the swap keeps, or nil if there is none.
func (w *swap) narrow(f *place.Field) *place.Field {
	narrowed := *f
	narrowed.Kinds = slices.Clone(f.Kinds)
	for k := range f.Kinds {
		kind, other := &narrowed.Kinds[k], w.kinds[k]
		for ; other >= 0 && other != k; other = w.kinds[other] {
			kind.Min, kind.Max = max(kind.Min, f.Kinds[other].Min), min(kind.Max, f.Kinds[other].Max)
		}
		if other < 0 {
			kind.Max = 0
		}
		if kind.Min > kind.Max {
			return nil
		}
	}
	return &narrowed
}

// fixed lists, for each of the swap's symmetries, the solutions that it fixes.
func (w *swap) fixed(run search.Run, f *place.Field) (fixed exact.Breakdown, _ error) {
	if f = w.narrow(f); f == nil {
		return nil, nil
	}
	m, err := compileCounted(run, f)
	if err != nil {
		return nil, err
	}
	for _, s := range w.symmetries {
		move := symmetry.Move{Items: m.pointsAfter(s, w.kinds)[:len(m.Items)]}
		move.Options = m.optionsAfter(run, move.Items, w.kinds)
		if err := run.Err(); err != nil {
			return nil, err
		}
		fold := symmetry.NewFold(m.Matrix, move)
		byItems, err := exact.CountFoldByUses(run, fold.Matrix)
		if err != nil {
			return nil, err
		}
		fixed = append(fixed, m.byKinds(byItems(), fold.Numbers, fold.Sweep)...)
	}
	return fixed, nil
}

// distinctSubsets applies Burnside's lemma to each subset, with the symmetries that keep it, and to the
// whole puzzle, with those that keep the set of pieces.
func (m *model) distinctSubsets(run search.Run, totals exact.Breakdown, merge puzzle.Turn) (each []*big.Int, whole *big.Int, err error) {
	swaps, err := m.swaps(run, merge)
	if err != nil {
		return nil, nil, err
	}
	var symmetric exact.Breakdown
	wholeSymmetric, wholeMoves := new(big.Int), 1
	for _, w := range swaps {
		fixed, err := w.fixed(run, m.field)
		if err != nil {
			return nil, nil, err
		}
		symmetric = append(symmetric, fixed...)
		if _, keepsSet := kindsAfter(m.field, w.symmetries[0]); keepsSet {
			wholeMoves += len(w.symmetries)
			wholeSymmetric.Add(wholeSymmetric, fixed.Total())
		}
	}
	symmetric = symmetric.Merged()
	none, copies := new(big.Int), []int32(nil)
	each = make([]*big.Int, 0, len(totals))
	for _, way := range totals {
		copies = way.Uses.AppendCounts(copies[:0])
		moves, fixed := 1, none
		for _, w := range swaps {
			if w.keeps(copies) {
				moves += len(w.symmetries)
			}
		}
		if len(symmetric) > 0 && symmetric[0].Uses == way.Uses {
			fixed, symmetric = symmetric[0].Count, symmetric[1:]
		}
		each = append(each, search.Distinct(way.Count, fixed, moves))
	}
	return each, search.Distinct(totals.Total(), wholeSymmetric, wholeMoves), nil
}
