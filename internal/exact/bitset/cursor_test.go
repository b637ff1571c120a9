package bitset

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/search"
)

// rounds returns how many random cases a test tries.
func rounds(n uint64) uint64 {
	if testing.Short() {
		return n / 10
	}
	return n
}

// diluted returns m with many options among its own that no solution can have, since they leave
// a new item with no option, and with many new items that have one option each. Its rows are then
// of any length and get squeezed, but it has as few solutions.
func diluted(m *matrix.Matrix, rng *rand.Rand) *matrix.Matrix {
	out := &matrix.Matrix{Items: slices.Clone(m.Items)}
	first, added := int32(len(m.Items)), 2+rng.Int32N(40)
	out.Items = append(out.Items, slices.Repeat([]matrix.Item{matrix.Once}, int(added))...)
	out.Add([]int32{first, first + 1}, nil)
	for item := first + 2; item < first+added; item++ {
		out.Add([]int32{item}, nil)
	}
	density := 1 + rng.IntN(160)
	for option := range int32(m.Len()) {
		for range rng.IntN(density) {
			out.Add([]int32{rng.Int32N(first), first + 1}, nil)
		}
		out.Add(m.Option(option), m.Colors(option))
	}
	return out
}

func randomMatrix(rng *rand.Rand) *matrix.Matrix {
	m := matrixtest.Random(rng)
	if rng.IntN(2) == 0 {
		return m
	}
	// The new items go first, so that the plain solver is rid of the useless options at once.
	m = diluted(m, rng)
	out := &matrix.Matrix{Items: slices.Clone(m.Items)}
	slices.Reverse(out.Items)
	for option := range int32(m.Len()) {
		items, colors := slices.Clone(m.Option(option)), slices.Clone(m.Colors(option))
		for i := range items {
			items[i] = int32(len(m.Items)) - 1 - items[i]
		}
		slices.Reverse(items)
		slices.Reverse(colors)
		out.Add(items, colors)
	}
	return out
}

// list searches a subproblem in random steps, and splits it at random moments. It starts to prune at once or soon.
func list(t *testing.T, table *Table, whole search.Subproblem, rng *rand.Rand) (solutions [][]int32) {
	c := table.newCursor(func(solution []int32, tag int) bool {
		if tag != whole.Tag {
			t.Errorf("tag %d, want %d", tag, whole.Tag)
		}
		solutions = append(solutions, slices.Clone(solution))
		return true
	}, verdict{due: rng.Uint64N(20)})
	var total uint64
	for queue := []search.Subproblem{whole}; len(queue) > 0; queue = queue[1:] {
		c.Start(queue[0])
		for done := false; !done; {
			for rng.IntN(4) == 0 {
				before := c.Left()
				if part, ok := c.Split(); ok {
					if part.Weight != whole.Weight || math.Abs(before-part.Share-c.Left()) > 1e-9 {
						t.Fatalf("split %+v from a share of %v, leaving %v", part, before, c.Left())
					}
					queue = append(queue, part)
				}
			}
			var found uint64
			_, found, done = c.Advance(1 << rng.IntN(10))
			total += found
		}
	}
	if total != uint64(len(solutions)) {
		t.Errorf("counted %d solutions but visited %d", total, len(solutions))
	}
	matrixtest.Sort(solutions)
	return solutions
}

func count(table *Table, v verdict) (nodes, found uint64) {
	c := table.newCursor(nil, v)
	c.Start(search.Whole)
	nodes, found, _ = c.Advance(math.MaxUint64)
	return nodes, found
}

func TestSolutionsMatchThePlainSolver(t *testing.T) {
	for seed := range rounds(250) {
		rng := rand.New(rand.NewPCG(seed, 1))
		m, v := randomMatrix(rng), []verdict{alwaysPruning, neverPruning}[seed%2]
		want := matrixtest.Solutions(m)
		twin, _ := count(newTable(m, portable), v)
		for _, k := range kernels() {
			table := newTable(m, k)
			if got := list(t, table, search.Subproblem{Weight: 3, Share: 1, Tag: 7}, rng); !matrixtest.Equal(got, want) {
				t.Fatalf("%s, seed %d: %d solutions, want %d", k.name, seed, len(got), len(want))
			}
			if nodes, found := count(table, v); found != uint64(len(want)) || nodes != twin {
				t.Fatalf("%s, seed %d: %d solutions in %d nodes, want %d in %d", k.name, seed, found, nodes, len(want), twin)
			}
		}
	}
}

func TestSplittingFullBatchesLosesNothing(t *testing.T) {
	m := planted(28, 540, rand.New(rand.NewPCG(1, 4)))
	table := New(m)
	_, want := count(table, neverPruning)
	c := table.Cursor(nil)
	var total uint64
	for queue := []search.Subproblem{search.Whole}; len(queue) > 0; queue = queue[1:] {
		c.Start(queue[0])
		for done := false; !done; {
			var found uint64
			_, found, done = c.Advance(20_000)
			total += found
			for range 200 {
				if part, ok := c.Split(); ok {
					queue = append(queue, part)
				}
			}
		}
	}
	if total != want || want == 0 {
		t.Errorf("the parts have %d solutions, and the whole has %d", total, want)
	}
}

func TestDominoesGiveThePublishedCount(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *kernel) {
		if _, found := count(newTable(matrixtest.Dominoes(6, 6), k), alwaysPruning); found != 6728 {
			t.Errorf("%d tilings, want 6728", found)
		}
	})
}

func TestOptionsAreTriedInRisingOrder(t *testing.T) {
	m := &matrix.Matrix{Items: []matrix.Item{matrix.Once}}
	var want, got []int32
	for option := range int32(700) {
		m.Add([]int32{0}, nil)
		want = append(want, option)
	}
	c := New(m).Cursor(func(solution []int32, _ int) bool {
		got = append(got, solution...)
		return true
	})
	c.Start(search.Whole)
	c.Advance(math.MaxUint64)
	if !slices.Equal(got, want) {
		t.Errorf("solutions came in the order %v", got)
	}
}

func TestEstimateIsNearTheTruth(t *testing.T) {
	for seed := range rounds(100) {
		rng := rand.New(rand.NewPCG(seed, 5))
		table := New(matrixtest.Random(rng))
		nodes, found := count(table, neverPruning)
		guessedNodes, guessed := table.Estimate(search.Whole, rng, 3000)
		if math.Abs(guessedNodes/float64(nodes)-1) > 0.5 || math.Abs(guessed-float64(found)) > 0.5*float64(found) {
			t.Errorf("seed %d: estimated %.1f solutions in %.1f nodes, found %d in %d", seed, guessed, guessedNodes, found, nodes)
		}
	}
}

func TestTakenAndBarredOptions(t *testing.T) {
	for seed := range rounds(200) {
		rng := rand.New(rand.NewPCG(seed, 2))
		m := randomMatrix(rng)
		sub := search.Whole
		for _, option := range rng.Perm(m.Len())[:min(m.Len(), rng.IntN(4))] {
			if rng.IntN(2) == 0 {
				sub.Taken = append(sub.Taken, int32(option))
			} else {
				sub.Barred = append(sub.Barred, int32(option))
			}
		}
		want := slices.DeleteFunc(matrixtest.Solutions(m), func(solution []int32) bool {
			has := func(option int32) bool { return slices.Contains(solution, option) }
			return slices.ContainsFunc(sub.Barred, has) || slices.ContainsFunc(sub.Taken, func(o int32) bool { return !has(o) })
		})
		if got := list(t, New(m), sub, rng); !matrixtest.Equal(got, want) {
			t.Fatalf("seed %d: %d solutions, want %d", seed, len(got), len(want))
		}
	}
}
