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

func eachKernel(t *testing.T, test func(t *testing.T, k *kernel)) {
	for _, k := range kernels() {
		t.Run(k.name, func(t *testing.T) { test(t, k) })
	}
}

// The rows of a long strip are wide, and narrow by squeezes through every unrolled length.
func TestKernelsAgreeOnAWideMatrix(t *testing.T) {
	m := matrixtest.Dominoes(3, 150)
	firstSolutions := func(k *kernel) (solutions [][]int32) {
		c := newTable(m, k).Cursor(func(solution []int32, _ int) bool {
			solutions = append(solutions, slices.Clone(solution))
			return len(solutions) < 300
		})
		c.Start(search.Whole)
		if _, found, done := c.Advance(math.MaxUint64); found != 300 || done {
			t.Fatalf("%s found %d solutions (done: %v), want it to halt at 300", k.name, found, done)
		}
		return solutions
	}
	want := firstSolutions(portable)
	for _, solution := range want {
		var cells []int32
		for _, option := range solution {
			cells = append(cells, m.Option(option)...)
		}
		if slices.Sort(cells); len(cells) != len(m.Items) || len(slices.Compact(cells)) != len(m.Items) {
			t.Fatalf("%v is no tiling", solution)
		}
	}
	eachKernel(t, func(t *testing.T, k *kernel) {
		if !matrixtest.Equal(firstSolutions(k), want) {
			t.Error("other solutions than the portable kernel's")
		}
	})
}

// planted returns a matrix of random options of four items, with a few solutions hidden in it.
func planted(items, options int, rng *rand.Rand) *matrix.Matrix {
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, items)}
	for m.Len() < options {
		for group := range slices.Chunk(rng.Perm(items), 4) {
			slices.Sort(group)
			m.Add([]int32{int32(group[0]), int32(group[1]), int32(group[2]), int32(group[3])}, nil)
		}
	}
	return m
}

// These trees are large enough for full batches, in rows of every length that has its own loops.
func TestKernelsAgreeOnFullBatches(t *testing.T) {
	for words := 1; words <= narrow+6; words++ {
		rng := rand.New(rand.NewPCG(uint64(words), 3))
		m := planted(24+4*words, 64*words-24, rng)
		run := func(k *kernel, v verdict) [3]uint64 {
			var sum uint64
			c := newTable(m, k).newCursor(func(solution []int32, _ int) bool {
				sum = 31*sum + uint64(solution[len(solution)-1])
				return true
			}, v)
			c.Start(search.Whole)
			nodes, found, _ := c.Advance(rounds(100_000))
			return [3]uint64{nodes, found, sum}
		}
		for _, v := range []verdict{alwaysPruning, neverPruning} {
			want := run(portable, v)
			for _, k := range kernels()[:len(kernels())-1] {
				if got := run(k, v); got != want {
					t.Errorf("%s, %d words: nodes, solutions and their sum are %v, want %v", k.name, words, got, want)
				}
			}
		}
	}
}
