package bitset

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// revisePlainly is a reviser that reads the matrix. Items come in the order in which to take them.
func revisePlainly(m *matrix.Matrix, live []int32, items []int32) (left []int32, revised int) {
	for _, item := range items {
		has := func(option int32) bool { return slices.Contains(m.Option(option), item) }
		own := slices.DeleteFunc(slices.Clone(live), func(option int32) bool { return !has(option) })
		if len(own) == 0 {
			break
		}
		live = slices.DeleteFunc(live, func(option int32) bool {
			return !has(option) && !slices.ContainsFunc(own, func(other int32) bool {
				return !slices.ContainsFunc(m.Option(option), func(i int32) bool { return slices.Contains(m.Option(other), i) })
			})
		})
		revised++
	}
	return live, revised
}

func TestRevisersStrikeWhatThePlainOneDoes(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *kernel) {
		var struck, stopped int
		for seed := range rounds(300) {
			rng := rand.New(rand.NewPCG(seed, 6))
			chunks := 1 + int(seed%mostChunks)
			m := planted(12+4*rng.IntN(12), 64*fold*chunks-16-rng.IntN(200), rng)
			sub, most := search.Whole, 30+rng.IntN(60)
			var live []int32
			for i, option := range rng.Perm(m.Len()) {
				if i < most {
					live = append(live, int32(option))
				} else {
					sub.Barred = append(sub.Barred, int32(option))
				}
			}
			c := newTable(m, k).newCursor(nil, neverPruning)
			c.Start(sub)
			l := c.levels[0]
			c.sift(l)
			if len(l.nodes) == 0 {
				continue
			}
			var items []int32
			for _, key := range slices.Sorted(slices.Values(c.tallies))[:1+rng.IntN(len(m.Items))] {
				items = append(items, int32(key%(1<<itemBits)))
			}
			before := len(live)
			want, wantRevised := revisePlainly(m, live, items)
			c.needClashes(l.view)
			revised := k.revise[chunks-1](l.view, l.live, c.tallies, len(items))
			isStruck := func(option int32) bool { return l.live[option/64]>>(option%64)&1 == 0 }
			if revised != wantRevised || size(l.live) != len(want) || slices.ContainsFunc(want, isStruck) {
				t.Fatalf("seed %d: %d items leave %d options, want %d to leave %d", seed, revised, size(l.live), wantRevised, len(want))
			}
			struck, stopped = struck+before-len(want), stopped+len(items)-revised
		}
		if struck == 0 || stopped == 0 {
			t.Errorf("the cases strike %d options and stop short by %d items, so they show little", struck, stopped)
		}
	})
}

// ys returns the matrix of Y pentominoes on a board.
func ys(width, height int) *matrix.Matrix {
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, width*height)}
	for cell := range width * height {
		for form := range 8 {
			var cells []int32
			for _, at := range [][2]int{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {1, 1}} {
				x, y := at[0]*(1-form&1*2), at[1]*(1-form&2)
				if form&4 != 0 {
					x, y = y, x
				}
				x, y = x+cell/height, y+cell%height
				if x >= 0 && x < width && y >= 0 && y < height {
					cells = append(cells, int32(x*height+y))
				}
			}
			if len(cells) == 5 {
				slices.Sort(cells)
				m.Add(cells, nil)
			}
		}
	}
	return m
}

func TestPruningSparesWorkAndLosesNothing(t *testing.T) {
	m := ys(14, 10)
	plain, want := count(New(m), neverPruning)
	twin, _ := count(newTable(m, portable), alwaysPruning)
	eachKernel(t, func(t *testing.T, k *kernel) {
		nodes, found := count(newTable(m, k), alwaysPruning)
		if found != want || want == 0 || nodes != twin || nodes >= plain {
			t.Errorf("%d tilings in %d nodes, want %d in %d, and in fewer than %d", found, nodes, want, twin, plain)
		}
	})
}
