package symmetry

import (
	"math/big"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/exact/matrix"
)

// Fixed sums, over the moves but the identity, the solutions that the move fixes, as Burnside's
// lemma needs: the distinct solutions are the mean number that a move fixes. The matrix must have no colours.
func Fixed(m *matrix.Matrix, group Group, count func(*matrix.Matrix) (*big.Int, error)) (*big.Int, error) {
	sum := new(big.Int)
	if len(group) < 2 {
		return sum, nil
	}
	for _, class := range group.Classes()[1:] {
		move := group[class[0]]
		if move.strandsAnItem(m) {
			continue
		}
		fixed, err := count(NewFold(m, move).Matrix)
		if err != nil {
			return nil, err
		}
		sum.Add(sum, new(big.Int).Mul(fixed, big.NewInt(int64(len(class)))))
	}
	return sum, nil
}

// strandsAnItem reports whether the move fixes an item that is used once, and none of its options, as a
// mirror does with a lopsided piece. It then fixes no solution.
func (m Move) strandsAnItem(in *matrix.Matrix) bool {
	served := make([]bool, len(in.Items))
	for option, image := range m.Options {
		if image == int32(option) {
			for _, item := range in.Option(image) {
				served[item] = true
			}
		}
	}
	for item, image := range m.Items {
		if image == int32(item) && in.Items[item] == matrix.Once && !served[item] {
			return true
		}
	}
	return false
}

// Classes sorts the moves, the identity first, so that those of a class fix equally many solutions. They do if
// they are conjugate, or if each is a power of the other, as most shifts round a cylinder are.
func (g Group) Classes() [][]int {
	t, inverses := newTable(g), make([]int, len(g))
	for h := range g {
		inverses[h] = t.inverse(h)
	}
	var classes [][]int
	placed := make([]bool, len(g))
	for first := range g {
		if placed[first] {
			continue
		}
		var class []int
		for _, a := range t.generators(first) {
			for h, fresh := 0, !placed[a]; fresh && h < len(g); h++ {
				if conjugate := t.product(t.product(h, a), inverses[h]); !placed[conjugate] {
					class, placed[conjugate] = append(class, conjugate), true
				}
			}
		}
		classes = append(classes, class)
	}
	return classes
}

// generators returns the powers of a move that have all the same powers, itself first.
func (t table) generators(a int) (moves []int) {
	powers := []int{a}
	for last := a; last != 0; powers = append(powers, last) {
		last = t.product(last, a)
	}
	for i, power := range powers {
		if integer.GCD(i+1, len(powers)) == 1 {
			moves = append(moves, power)
		}
	}
	return moves
}
