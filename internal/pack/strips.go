package pack

import (
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/exact/frontier"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Strips are one puzzle on plain boxes of squares or cubes that differ only in length. That is their longest
// side, and does not wrap.
//
// A sweep of the longest passes the end of every other, so it counts them all. So does a sweep of each fold,
// for the distinct counts. One that swaps the two ends is swept from the middle outwards, and serves
// for the lengths that are odd, or for those that are even.
type Strips struct {
	Lengths []int // rising
	// Puzzle returns the puzzle with one of the Lengths, by its index.
	Puzzle func(i int) *puzzle.Puzzle
	Merge  puzzle.Turn
	// States is the most that one sweep may expect.
	States float64
}

// Count returns each length's counts, of which the distinct ones are nil if nothing merges. It returns
// frontier.ErrTooWide if a sweep gives up.
func (s Strips) Count(run search.Run) (totals, distinct []*big.Int, err error) {
	run = run.Begin(search.Frontier)
	defer run.End()
	last := len(s.Lengths) - 1
	longest, err := s.compile(run, last)
	if err != nil {
		return nil, nil, err
	}
	totals, symmetric := zeros(len(s.Lengths)), zeros(len(s.Lengths))
	err = s.add(run, longest, symmetry.Move{Items: symmetry.Identity(len(longest.Items)), Options: symmetry.Identity(longest.Len())}, 1, totals)
	if err != nil || s.Merge == puzzle.NoTurn {
		return totals, nil, err
	}
	moves, err := s.addSymmetric(run, longest, false, symmetric)
	other := last
	for other >= 0 && (s.Lengths[last]-s.Lengths[other])%2 == 0 {
		other--
	}
	if err == nil && other >= 0 {
		var next strip
		if next, err = s.compile(run, other); err == nil {
			_, err = s.addSymmetric(run, next, true, symmetric)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	for i, total := range totals {
		distinct = append(distinct, search.Distinct(total, symmetric[i], moves))
	}
	return totals, distinct, nil
}

func zeros(n int) []*big.Int {
	counts := make([]*big.Int, n)
	for i := range counts {
		counts[i] = new(big.Int)
	}
	return counts
}

// A strip is a model whose items assume nothing from the board's area, so that they hold for shorter ones.
type strip struct {
	*model
	length, across int // in slices, and the cells of one
}

func (s Strips) compile(run search.Run, i int) (strip, error) {
	p := s.Puzzle(i)
	m := wholeTask(place.NewField(p)).newModel()
	m.Items = slices.Repeat([]matrix.Item{matrix.Once}, len(m.cells))
	for _, kind := range m.kinds {
		item, most := int32(noItem), len(m.cells)/kind.Area
		if kind.Min > 0 || kind.Max < most || kind.Max == 0 {
			item = m.addItem(kind.Min, max(kind.Min, min(kind.Max, most)), true)
		}
		m.kindItem = append(m.kindItem, item)
	}
	var fill []int32
	if p.Gaps {
		fill = []int32{}
	}
	return strip{m, s.Lengths[i], len(m.cells) / s.Lengths[i]}, m.addOptions(run, fill)
}

func (t strip) swapsEnds(move symmetry.Move) bool { return int(move.Items[0]) >= t.across }

// addSymmetric adds the solutions that each move but the identity fixes, and returns the number of moves.
func (s Strips) addSymmetric(run search.Run, t strip, onlySwaps bool, sums []*big.Int) (moves int, err error) {
	_, merging, err := t.groups(run, s.Merge)
	if err != nil {
		return 0, err
	}
	for _, class := range merging.Classes()[1:] {
		if move := merging[class[0]]; err == nil && (!onlySwaps || t.swapsEnds(move)) {
			err = s.add(run, t, move, len(class), sums)
		}
	}
	return len(merging), err
}

// add adds, so many times, the solutions that a move fixes to the sum of each length that the strip serves for.
func (s Strips) add(run search.Run, t strip, move symmetry.Move, times int, sums []*big.Int) error {
	fold := symmetry.NewFold(t.Matrix, move)
	var served, ends []int
	for i, length := range s.Lengths {
		cut := t.length - length // slices, from the start
		if cut < 0 || t.swapsEnds(move) && cut%2 != 0 {
			continue
		}
		if t.swapsEnds(move) {
			cut /= 2
		}
		served, ends = append(served, i), append(ends, fold.Sweep-int(fold.Numbers[cut*t.across]))
	}
	counts, err := frontier.CountPrefixes(run, backwards(fold.Matrix), ends, s.States)
	if err != nil {
		return err
	}
	for k, i := range served {
		sums[i].Add(sums[i], counts[k].Mul(counts[k], big.NewInt(int64(times))))
	}
	return nil
}

// backwards returns a matrix with its cells, which must be alike, in the opposite order.
func backwards(m *matrix.Matrix) *matrix.Matrix {
	reversed := &matrix.Matrix{Items: m.Items, Sweep: m.Sweep}
	reversed.Reserve(m)
	var items []int32
	for option := range int32(m.Len()) {
		items = append(items[:0], m.Option(option)...)
		for i, item := range items {
			if last := int32(m.Sweep - 1); item <= last {
				items[i] = last - item
			}
		}
		slices.Sort(items)
		reversed.Add(items, nil)
	}
	return reversed
}
