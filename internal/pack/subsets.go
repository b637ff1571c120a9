package pack

import (
	"cmp"
	"math/big"
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/symmetry"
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
	distinct []*big.Int             // beside the totals, or nil
	why      *puzzle.Answer         // for a Total of zero
}

// Subsets lists the subsets, those with earlier pieces first.
func (c Census) Subsets() (subsets []Subset) {
	if c.totals == nil {
		return nil
	}
	totals := c.totals()
	subsets = make([]Subset, 0, len(totals))
	var copies []int32
	for i, way := range slices.Backward(totals) {
		copies = way.Uses.AppendCounts(copies[:0])
		subset := Subset{Pieces: c.model.names(copies), Total: way.Count}
		if c.distinct != nil {
			subset.Distinct = c.distinct[i]
		}
		subsets = append(subsets, subset)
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
	why, err := refuteOrRefuse(run, f)
	if err != nil {
		return Census{}, err
	}
	if why != nil {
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
	census.Total = census.totals().Total()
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

// byKinds turns a breakdown of the model's matrix, or of a fold of it, into a merged one by the copies of each kind.
// That matrix has so many cells, and its own numbers for the model's items.
func (m *model) byKinds(ways exact.Breakdown, numbers []int32, cells int) exact.Breakdown {
	copies, counts := make([]int32, len(m.kinds)), []int32(nil)
	for i, way := range ways {
		counts = way.Uses.AppendCounts(counts[:0])
		for k, item := range m.kindItem {
			if item == noItem { // it is the only kind
				copies[k] = int32(len(m.cells) / m.kinds[k].Area)
			} else {
				copies[k] = counts[int(numbers[item])-cells]
			}
		}
		if !slices.Equal(copies, counts) {
			ways[i].Uses = exact.PackUses(copies)
		}
	}
	return ways.Merged()
}

// names lists the pieces of a subset in the puzzle's order.
func (m *model) names(copies []int32) (names []string) {
	f := m.field
	const usualPieces = 32
	pieces := make([]int, 0, usualPieces)
	for _, laid := range f.Puzzle.Laid {
		pieces = append(pieces, f.Numbers[laid.Piece])
	}
	for k, n := range copies {
		if n > 0 {
			pieces = appendPieces(pieces, f, m.kinds[k], int(n))
		}
	}
	slices.Sort(pieces)
	names = make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = f.Puzzle.Pieces[piece].Name
	}
	return names
}
