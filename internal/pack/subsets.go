package pack

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Subset is a choice of pieces that has a solution, with what a count of just those would give.
type Subset struct {
	Pieces          []string // a name for each copy, laid ones included
	Total, Distinct *big.Int
}

// A Census is a count by subset. If it was stopped before it had a Total, each subset has those found so far.
type Census struct {
	Total, Distinct *big.Int

	model    *model
	totals   func() exact.Breakdown // nil if there are none
	distinct exact.Breakdown
	why      *puzzle.Answer // for a Total of zero
}

// Subsets lists the subsets, those with earlier pieces first.
func (c Census) Subsets() (subsets []Subset) {
	if c.totals == nil {
		return nil
	}
	totals := c.totals()
	for _, uses := range slices.Backward(slices.Sorted(maps.Keys(totals))) {
		subsets = append(subsets, Subset{c.model.names(uses), totals[uses], c.distinct[uses]})
	}
	return subsets
}

// Answer returns the count of all subsets together.
func (c Census) Answer() *puzzle.Answer {
	answer := *cmp.Or(c.why, new(puzzle.Answer))
	answer.Status, answer.Total, answer.Distinct = puzzle.Counted, c.Total, c.Distinct
	return &answer
}

func noSubsets(why *puzzle.Answer, merge puzzle.Turn) Census {
	census := Census{Total: new(big.Int), why: why}
	if merge != puzzle.NoTurn {
		census.Distinct = new(big.Int)
	}
	return census
}

// CountSubsets counts the solutions for each choice of pieces, in one search. If that is stopped, the error
// comes with what is known.
func CountSubsets(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (Census, error) {
	f := place.NewField(p)
	if why := Refute(run, f); why != nil {
		return noSubsets(Explain(run, f, why), merge), nil
	}
	m, err := compileCounted(run, f)
	if err != nil {
		return Census{}, err
	}
	group, _, err := m.groups(run, puzzle.NoTurn)
	if err != nil {
		return Census{}, err
	}
	if merge != puzzle.NoTurn {
		run.ExpectSymmetric()
	}
	byItems, err := exact.CountByUses(run, m.Matrix, group)
	census := Census{model: m, totals: sync.OnceValue(func() exact.Breakdown { return m.byKinds(byItems(), symmetry.Identity(len(m.Items)), m.Sweep) })}
	if err != nil {
		return census, err
	}
	run.SetShare(0) // there is no telling how long the reason or the distinct counts will take
	census.Total = sum(census.totals())
	if census.Total.Sign() == 0 {
		return noSubsets(Explain(run, f, m.exhausted(run)), merge), nil
	}
	if merge != puzzle.NoTurn {
		run.Aside().Use(search.Burnside, func(run search.Run) {
			census.distinct, census.Distinct, err = m.distinctSubsets(run, census.totals(), merge)
		})
	}
	return census, err
}

func compileCounted(run search.Run, f *place.Field) (*model, error) {
	t := wholeTask(f)
	t.counted = true
	return t.compile(run)
}

func sum(b exact.Breakdown) *big.Int {
	total := new(big.Int)
	for _, count := range b {
		total.Add(total, count)
	}
	return total
}

// byKinds turns a breakdown of the model's matrix, or of a fold of it, into one by the copies of each kind.
// That matrix has so many cells, and its own numbers for the model's items.
func (m *model) byKinds(byItems exact.Breakdown, numbers []int32, cells int) exact.Breakdown {
	byKinds, copies := make(exact.Breakdown, len(byItems)), make([]int32, len(m.kinds))
	for uses, count := range byItems {
		counts := uses.Counts()
		for k, item := range m.kindItem {
			if item == noItem { // it is the only kind
				copies[k] = int32(len(m.cells) / m.kinds[k].Area)
			} else {
				copies[k] = counts[int(numbers[item])-cells]
			}
		}
		byKinds[exact.PackUses(copies)] = count
	}
	return byKinds
}

// names lists the pieces of a subset in the puzzle's order.
func (m *model) names(uses exact.Uses) (names []string) {
	f := m.field
	var pieces []int
	for _, laid := range f.Puzzle.Laid {
		pieces = append(pieces, f.Numbers[laid.Piece])
	}
	for k, copies := range uses.Counts() {
		pieces = appendPieces(pieces, f, m.kinds[k], int(copies))
	}
	slices.Sort(pieces)
	names = make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = f.Puzzle.Pieces[piece].Name
	}
	return names
}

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

// fixed sums, over the swap's symmetries, the solutions that each fixes.
func (w *swap) fixed(run search.Run, f *place.Field) (exact.Breakdown, error) {
	sums := exact.Breakdown{}
	if f = w.narrow(f); f == nil {
		return sums, nil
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
		for uses, count := range m.byKinds(byItems(), fold.Numbers, fold.Sweep) {
			sums.Add(uses, count)
		}
	}
	return sums, nil
}

// distinctSubsets applies Burnside's lemma to each subset, with the symmetries that keep it, and to the
// whole puzzle, with those that keep the set of pieces.
func (m *model) distinctSubsets(run search.Run, totals exact.Breakdown, merge puzzle.Turn) (each exact.Breakdown, whole *big.Int, err error) {
	swaps, err := m.swaps(run, merge)
	if err != nil {
		return nil, nil, err
	}
	symmetric, wholeSymmetric, wholeMoves := exact.Breakdown{}, new(big.Int), 1
	for _, w := range swaps {
		fixed, err := w.fixed(run, m.field)
		if err != nil {
			return nil, nil, err
		}
		for uses, count := range fixed {
			symmetric.Add(uses, count)
		}
		if _, keepsSet := kindsAfter(m.field, w.symmetries[0]); keepsSet {
			wholeMoves += len(w.symmetries)
			wholeSymmetric.Add(wholeSymmetric, sum(fixed))
		}
	}
	each = make(exact.Breakdown, len(totals))
	none := new(big.Int)
	for uses, total := range totals {
		copies, moves := uses.Counts(), 1
		for _, w := range swaps {
			if w.keeps(copies) {
				moves += len(w.symmetries)
			}
		}
		each[uses] = search.Distinct(total, cmp.Or(symmetric[uses], none), moves)
	}
	return each, search.Distinct(sum(totals), wholeSymmetric, wholeMoves), nil
}
