package symmetry_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/exact/symmetry"
)

// wheel cuts a ring of cells into arcs of one to three, and has a hub that takes any one arc of two.
// Its group is the ring's turns and mirrors.
func wheel(t *testing.T, cells int32) (*matrix.Matrix, symmetry.Group) {
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, int(cells)+1)}
	var options [][]int32
	for first := range cells {
		second, third := (first+1)%cells, (first+2)%cells
		options = append(options, []int32{first}, []int32{first, second}, []int32{first, second, third}, []int32{first, second, cells})
	}
	for _, option := range options {
		slices.Sort(option)
		m.Add(option, nil)
	}
	var group symmetry.Group
	closure, lookUps := symmetry.NewClosure(len(m.Items), m.Len()), 0
	for _, direction := range []int32{1, cells - 1} {
		for turn := range cells {
			items := symmetry.Identity(len(m.Items))
			for cell := range cells {
				items[cell] = (cell*direction + turn) % cells
			}
			group = append(group, symmetry.Move{Items: items, Options: closure.Options(items, func() (images []int32) {
				lookUps++
				for _, option := range options {
					image := slices.Sorted(slices.Values(symmetry.Move{Options: items}.Image(option)))
					images = append(images, int32(slices.IndexFunc(options, func(other []int32) bool { return slices.Equal(other, image) })))
				}
				return images
			})})
		}
	}
	if lookUps != 2 {
		t.Errorf("%d moves were looked up, though a turn and a mirror generate them all", lookUps)
	}
	return m, group
}

func TestBranchesStandForEverySolutionOnce(t *testing.T) {
	for cells := int32(4); cells <= 9; cells++ {
		m, group := wheel(t, cells)
		want := matrixtest.Solutions(m)
		for _, cost := range []symmetry.Cost{nil, symmetry.Room(m)} {
			var got [][]int32
			searched := 0
			for _, branch := range symmetry.Break(m, group, cost) {
				for _, solution := range want {
					has := func(option int32) bool { return slices.Contains(solution, option) }
					lacks := func(option int32) bool { return !has(option) }
					if slices.ContainsFunc(branch.Taken, lacks) || slices.ContainsFunc(branch.Barred, has) {
						continue
					}
					searched++
					for _, coset := range branch.Cosets {
						got = append(got, group[coset].Image(solution))
					}
				}
			}
			if matrixtest.Sort(got); !matrixtest.Equal(got, want) || searched*int(cells) > len(want) {
				t.Errorf("%d cells: %d solutions stand for %d, want %d", cells, searched, len(got), len(want))
			}
		}
	}
}

func TestBurnsideCountsTheLeastSolutions(t *testing.T) {
	for cells := int32(4); cells <= 9; cells++ {
		m, group := wheel(t, cells)
		solutions := matrixtest.Solutions(m)
		fixed, err := symmetry.Fixed(m, group, func(folded *matrix.Matrix) (*big.Int, error) {
			return big.NewInt(int64(len(matrixtest.Solutions(folded)))), nil
		})
		total := len(solutions)
		least := slices.DeleteFunc(solutions, func(solution []int32) bool { return !group.IsLeast(solution) })
		if err != nil || fixed.Sign() == 0 || total+int(fixed.Int64()) != len(least)*len(group) {
			t.Errorf("%d cells: %d solutions, %v fixed and %d least (%v)", cells, total, fixed, len(least), err)
		}
	}
}
