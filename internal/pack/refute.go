package pack

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Refute looks for a proof that a field cannot be filled which a person can check without a search.
// It returns nil if it finds none, or if the run ends first.
func Refute(run search.Run, f *place.Field) *puzzle.Answer {
	return wholeTask(f).refute(run)
}

func (t task) refute(run search.Run) *puzzle.Answer {
	run = run.Begin(search.Proofs)
	defer run.End()
	t.kinds = slices.DeleteFunc(slices.Clone(t.kinds), func(k place.Kind) bool { return k.Max == 0 })
	why := t.byPlainMisfit(run)
	if why == nil {
		why = firstProof(run, 1+len(t.cells)/cellsPerThread, t.byCell, t.byRegion, t.byColoring, t.byLine, t.byNook)
	}
	if why == nil || run.Err() != nil {
		return nil
	}
	run.Answered()
	return why
}

// byPlainMisfit tries the proofs that are quick on a board of any size.
func (t task) byPlainMisfit(run search.Run) *puzzle.Answer {
	return firstProof(run, 1, t.byArea, t.byPiece)
}

// cellsPerThread take each proof about a millisecond, which repays starting a thread.
const cellsPerThread = 1 << 14

// firstProof returns the reason that the earliest of some proofs gives. It tries them on at most so many threads.
func firstProof(run search.Run, threads int, proofs ...func(search.Run) *puzzle.Answer) *puzzle.Answer {
	reasons := make([]*puzzle.Answer, len(proofs))
	var proved atomic.Int64 // the number of a proof that has a reason, so that later ones need not begin
	proved.Store(int64(len(proofs)))
	run.Threads = min(run.Threads, threads)
	run.Each(len(proofs), func(i int) {
		if run.Err() != nil || proved.Load() < int64(i) {
			return
		}
		reasons[i] = proofs[i](run)
		if reasons[i] != nil {
			proved.Store(int64(i))
		}
	})
	return cmp.Or(reasons...)
}

// exhausted is the reason once a search has found nothing.
func (t task) exhausted(run search.Run) *puzzle.Answer {
	if why := t.byCrowding(run); why != nil {
		return why
	}
	return words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted}, "the search was exhausted: every way to lay the pieces was tried, and none fits")
}

// required counts the cells that must be covered.
func (t task) required() (n int) {
	for _, c := range t.cells {
		if !t.spare(c) {
			n++
		}
	}
	return n
}

func (t task) byArea(search.Run) *puzzle.Answer {
	evidence := puzzle.Evidence{Kind: puzzle.WrongArea}
	required := t.required()
	least, most := areaRange(t.kinds)
	pieces, cell, atLeast, atMost := "pieces", "cell", "", ""
	if len(t.field.Puzzle.Laid) > 0 {
		pieces, cell = "pieces left", "free cell"
	}
	if least < most {
		atLeast, atMost = "at least ", "at most "
	}
	switch {
	case least > len(t.cells):
		return words.Impossible(evidence, "the %s cover %s%s, but the board has only %s", pieces, atLeast, words.Count(least, "cell"), words.Count(len(t.cells), cell))
	case most < required:
		return words.Impossible(evidence, "the %s cover %s%s, but the board has %s to cover", pieces, atMost, words.Count(most, "cell"), words.Count(required, cell))
	case !reaches(sums(t.kinds, len(t.cells)), required, len(t.cells)):
		return words.Impossible(evidence, "the board has %s to cover, and no allowed number of pieces of %s cells adds up to that", t.span(cell), t.areas())
	}
	return nil
}

// span writes how many cells may be covered.
func (t task) span(cell string) string {
	if required := t.required(); required < len(t.cells) {
		return strconv.Itoa(required) + " to " + words.Count(len(t.cells), cell)
	}
	return words.Count(len(t.cells), cell)
}

func (t task) areas() string {
	var areas []int
	for _, kind := range t.kinds {
		areas = append(areas, kind.Area)
	}
	slices.Sort(areas)
	return words.List(slices.Compact(areas), "or")
}

// sums returns, as a bit set, the areas up to limit that the kinds can cover together. It is a
// subset sum, with copies in batches of 1, 2, 4 ..., of which any number is a sum.
func sums(kinds []place.Kind, limit int) *big.Int {
	least, _ := areaRange(kinds)
	further := map[int]int{}
	for _, kind := range kinds {
		further[kind.Area] += kind.Max - kind.Min
	}
	one := big.NewInt(1)
	mask := new(big.Int).Lsh(one, uint(limit)+1)
	mask.Sub(mask, one)
	set, shifted := new(big.Int).Lsh(one, uint(least)), new(big.Int)
	for area, copies := range further {
		copies = min(copies, limit/area)
		for batch := 1; copies > 0; batch *= 2 {
			taken := min(batch, copies)
			shifted.Lsh(set, uint(taken*area))
			set.Or(set, shifted).And(set, mask)
			copies -= taken
		}
	}
	return set
}

// reaches reports whether a bit set has a number from low to high.
func reaches(set *big.Int, low, high int) bool {
	for n := low; n <= high; n++ {
		if set.Bit(n) == 1 {
			return true
		}
	}
	return false
}

func (t task) byPiece(run search.Run) *puzzle.Answer {
	var names, quoted []string
	for _, kind := range t.kinds {
		fits := func(anchor puzzle.Cell) bool {
			for i := range kind.Orientations {
				if t.field.Fits(&kind.Orientations[i], anchor) {
					return true
				}
			}
			return run.Err() != nil
		}
		if kind.Min == 0 || slices.ContainsFunc(t.cells, fits) {
			continue
		}
		for _, piece := range kind.Pieces {
			if name := t.field.Puzzle.Pieces[piece].Name; t.field.Left[piece].Min > 0 {
				names, quoted = append(names, name), append(quoted, strconv.Quote(name))
			}
		}
	}
	evidence := puzzle.Evidence{Kind: puzzle.UnfitPiece, Pieces: names}
	switch len(names) {
	case 0:
		return nil
	case 1:
		return words.Impossible(evidence, "piece %s fits nowhere on the board", quoted[0])
	}
	return words.Impossible(evidence, "pieces %s fit nowhere on the board", words.List(quoted, "and"))
}

func (t task) byCell(run search.Run) *puzzle.Answer {
	var bare []puzzle.Cell
	covered := place.LayerOver[bool](t.field.Free)
	for _, c := range t.cells {
		if run.Err() == nil && !t.spare(c) && !covered.At(c) && !t.cover(c, covered) {
			bare = append(bare, c)
		}
	}
	evidence := puzzle.Evidence{Kind: puzzle.UncoveredCell, Cells: bare}
	switch len(bare) {
	case 0:
		return nil
	case 1:
		return words.Impossible(evidence, "no piece can cover the cell at %v", bare[0])
	}
	return words.Impossible(evidence, "no piece can cover the cells at %s", words.List(bare, "and"))
}

// cover marks the cells of one placement on c, if there is any, so that they need no search of their own.
func (t task) cover(c puzzle.Cell, covered *place.Layer[bool]) bool {
	for _, kind := range t.kinds {
		for i := range kind.Orientations {
			o := &kind.Orientations[i]
			if at := slices.IndexFunc(o.Steps, func(step puzzle.Cell) bool { return t.field.Fits(o, grid.Sub(c, step)) }); at >= 0 {
				for _, step := range o.Steps {
					covered.Set(grid.Add(grid.Sub(c, o.Steps[at]), step), true)
				}
				return true
			}
		}
	}
	return false
}
