package bitset

import (
	"math"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

func queens(n int32) *matrix.Matrix {
	lines, diagonals := slices.Repeat([]matrix.Item{matrix.Once}, int(2*n)), slices.Repeat([]matrix.Item{matrix.AtMostOnce}, int(4*n))
	m := &matrix.Matrix{Items: append(lines, diagonals...)}
	for square := range n * n {
		x, y := square/n, square%n
		m.Add([]int32{x, n + y, 2*n + x + y, 5*n + x - y}, nil)
	}
	return m
}

func TestTrialsKeepPruningOnlyWhereItPays(t *testing.T) {
	for _, test := range []struct {
		name  string
		m     *matrix.Matrix
		total uint64
		pays  bool
	}{
		{"13 queens", queens(13), 73_712, false},
		{"Y pentominoes, 15x13", ys(15, 13), 0, true},
	} {
		c := New(test.m).newCursor(nil, undecided)
		c.Start(search.Whole)
		_, found, _ := c.Advance(math.MaxUint64)
		if found != test.total || c.plain == 0 || c.pruning != test.pays {
			t.Errorf("%s: %d solutions, want %d, and the verdict is %+v", test.name, found, test.total, c.verdict)
		}
	}
}
