package frontier

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/bitset"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/search"
)

// total counts with the kernel and without, which must visit as many states.
func total(t *testing.T, m *matrix.Matrix, sub search.Subproblem, threads int) *big.Int {
	t.Helper()
	count := func(k *kernel[shortKey]) (*big.Int, uint64) {
		s, run := New(m, sub), search.NewRun(t.Context(), threads, 1<<30, 0)
		s.kernel = k
		n, err := s.Count(run, math.Inf(1))
		if err != nil {
			t.Fatal(err)
		}
		states, _, _ := run.Read()
		return n, states
	}
	n, states := count(fastest())
	if plain, plainStates := count(nil); n.Cmp(plain) != 0 || states != plainStates {
		t.Fatalf("the kernel counts %v in %d states, and Go %v in %d", n, states, plain, plainStates)
	}
	return n
}

func TestResultsMatchThePlainSolver(t *testing.T) {
	for seed := range uint64(6000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := matrixtest.Random(rng)
		if m.Colored() {
			continue
		}
		m.Sweep = rng.IntN(len(m.Items) + 1)
		sub := search.Subproblem{Weight: 3}
		want := matrixtest.Solutions(m)
		for _, option := range rng.Perm(m.Len())[:min(m.Len(), rng.IntN(3))] {
			taken := rng.IntN(2) == 0
			if taken {
				sub.Taken = append(sub.Taken, int32(option))
			} else {
				sub.Barred = append(sub.Barred, int32(option))
			}
			want = slices.DeleteFunc(want, func(s []int32) bool { return slices.Contains(s, int32(option)) != taken })
		}
		if got := total(t, m, sub, 1); got.Int64() != 3*int64(len(want)) {
			t.Fatalf("seed %d: %v, want 3 * %d", seed, got, len(want))
		}
		got, found, err := New(m, sub).Find(search.NewRun(t.Context(), 1, 1<<30, 0), math.Inf(1))
		slices.Sort(got)
		known := slices.ContainsFunc(want, func(s []int32) bool { return slices.Equal(s, got) })
		if err != nil || found != (len(want) > 0) || found && !known {
			t.Fatalf("seed %d: found %v, %v, %v", seed, got, found, err)
		}
	}
}

// banded returns a matrix with enough states for the look-ahead. Its cells come in runs that leave
// a gap, so that its window may take several words.
func banded(rng *rand.Rand) *matrix.Matrix {
	const cells, band = 30, 14
	gap := []int32{0, 0, 25, 45, 55, 100, 300}[rng.IntN(7)]
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, int(cells+gap)), Sweep: int(cells + gap)}
	m.Items = append(m.Items, matrix.AtMostOnce, matrix.Item{Min: 1, Max: 3}, matrix.Once)
	m.Items[rng.IntN(cells/2)] = matrix.AtMostOnce
	for cell := range gap {
		m.Add([]int32{cells/2 + cell}, nil)
	}
	for range 130 {
		var items []int32
		first := rng.Int32N(cells+band/2) - band/2
		for _, offset := range rng.Perm(band)[:3] {
			cell := first + int32(offset)
			if cell >= cells/2 {
				cell += gap
			}
			if cell >= 0 && cell < cells+gap {
				items = append(items, cell)
			}
		}
		if len(items) > 1 {
			if other := rng.Int32N(12); other < 3 {
				items = append(items, cells+gap+other)
			}
			m.Add(slices.Sorted(slices.Values(items)), nil)
		}
	}
	return m
}

func TestLookAheadLosesNothing(t *testing.T) {
	solved := 0
	for seed := range uint64(40) {
		m := banded(rand.New(rand.NewPCG(seed, 1)))
		c := bitset.New(m).Cursor(nil)
		c.Start(search.Whole)
		_, want, _ := c.Advance(math.MaxUint64)
		if got := total(t, m, search.Whole, 2); got.Uint64() != want {
			t.Fatalf("seed %d: %v, want %d", seed, got, want)
		}
		if got, found, _ := New(m, search.Whole).Find(search.NewRun(t.Context(), 2, 1<<30, 0), math.Inf(1)); want > 0 {
			c.Start(search.Subproblem{Taken: got})
			if _, ways, _ := c.Advance(math.MaxUint64); !found || ways != 1 {
				t.Fatalf("seed %d: %v is no solution", seed, got)
			}
		}
		solved += int(min(want, 1))
	}
	if solved < 15 {
		t.Errorf("only %d of the matrices have a solution", solved)
	}
}

func TestAGapTableHasJustTheSetsThatMovesFill(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 2))
		s := New(banded(rng), search.Whole)
		p := newPlan[[8]uint64](s.rest, s.encoding)
		step, width := rng.IntN(len(p.moves)), bitCells+rng.IntN(5)
		var fills func(set uint64) bool
		fills = func(set uint64) bool {
			ahead := bits.TrailingZeros64(set)
			return set == 0 || step+1+ahead >= len(p.moves) || slices.ContainsFunc(p.moves[step+1+ahead], func(m move[[8]uint64]) bool {
				cells := m.needs[0] & p.cells[0] << ahead % (1 << width)
				return cells&^set == 0 && fills(set&^cells)
			})
		}
		var table gapTable
		p.chartGaps(&table, step, width)
		for set := range uint64(1) << width {
			if got, want := table.has(set) == 1, fills(set); got != want {
				t.Fatalf("seed %d, set %b: %v, want %v", seed, set, got, want)
			}
		}
	}
}

func TestDominoesOnSquares(t *testing.T) {
	for side, want := range map[int32]string{ // OEIS A004003
		8:  "12988816",
		14: "112202208776036178000000",
		16: "2444888770250892795802079170816",
	} {
		if got := total(t, matrixtest.Dominoes(side, side), search.Whole, 3); got.String() != want {
			t.Errorf("side %d: %v, want %s", side, got, want)
		}
	}
}

// Bars as long as a board is wide stand alone, or lie in square blocks.
func TestLongBarsNeedLongKeys(t *testing.T) {
	for _, width := range []int32{25, 33, 47} {
		height := width + 3
		m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, int(width*height)), Sweep: int(width * height)}
		addBar := func(first, step int32) {
			var cells []int32
			for i := range width {
				cells = append(cells, first+i*step)
			}
			m.Add(cells, nil)
		}
		for row := range height {
			addBar(row*width, 1)
		}
		for cell := range (height - width + 1) * width {
			addBar(cell, width)
		}
		if got := total(t, m, search.Whole, 1); got.Int64() != 5 { // with no block, or one in any of four places
			t.Errorf("%d wide: %v", width, got)
		}
	}
}

func TestALongStripInAnyOrderGivesFibonacci(t *testing.T) {
	const length = 3000
	want, next := big.NewInt(1), big.NewInt(1)
	for range length {
		want, next = next, want.Add(want, next)
	}
	unordered := matrixtest.Dominoes(length, 2)
	unordered.Sweep = 0
	for _, m := range []*matrix.Matrix{matrixtest.Dominoes(2, length), unordered} {
		if got := total(t, m, search.Whole, 1); got.Cmp(want) != 0 {
			t.Errorf("sweep %d: %v, want %v", m.Sweep, got, want)
		}
	}
}

func TestASweepThatHasDroppedStatesNeverGoesOn(t *testing.T) {
	const memory = 1 << 20
	s := newSweeper[shortKey](search.NewRun(t.Context(), 2, memory, 0), New(matrixtest.Dominoes(4, 4), search.Whole))
	s.hold(memory)
	s.hold(-memory)
	if err := s.sweep(upTo(math.Inf(1))); !errors.Is(err, ErrTooWide) {
		t.Errorf("got %v, want %v", err, ErrTooWide)
	}
}

func TestGivingUp(t *testing.T) {
	s := New(matrixtest.Dominoes(40, 40), search.Whole)
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		run   search.Run
		limit float64
		want  error
	}{
		{search.NewRun(t.Context(), 2, 1<<30, 0), 1e6, ErrTooWide},
		{search.NewRun(t.Context(), 2, 1<<22, 0), math.Inf(1), ErrTooWide},
		{search.NewRun(stopped, 2, 1<<30, 0), math.Inf(1), context.Canceled},
	} {
		if _, err := s.Count(c.run, c.limit); !errors.Is(err, c.want) {
			t.Errorf("limit %v, memory %d: %v, want %v", c.limit, c.run.Memory, err, c.want)
		}
	}
}
