package verify

import (
	"fmt"

	"github.com/inlay/inlay/puzzle"
)

// Laid returns the first of the puzzle's laid pieces that breaks a rule, and how it does.
// The rest of the puzzle must have passed the gate.
func Laid(p *puzzle.Puzzle) (index int, err error) {
	l := newLayout(p)
	for i, placement := range p.Laid {
		if err := l.lay(placement); err != nil {
			return i, err
		}
	}
	return 0, nil
}

// keepsLaid takes placements that are legal and do not overlap.
func keepsLaid(laid, placements []puzzle.Placement) error {
	if len(laid) == 0 {
		return nil
	}
	laidAt := map[puzzle.Cell]int{}
	for i, placement := range laid {
		for _, c := range placement.Cells {
			laidAt[c] = i
		}
	}
	kept := make([]bool, len(laid))
	for _, placement := range placements {
		under, shared := -1, 0
		for c := range placement.Covered() {
			i, isLaid := laidAt[c]
			if !isLaid || shared > 0 && i != under {
				break
			}
			under, shared = i, shared+1
		}
		if under >= 0 && laid[under].Piece == placement.Piece && shared == len(laid[under].Cells) {
			kept[under] = true
		}
	}
	for i, placement := range laid {
		if !kept[i] {
			return fmt.Errorf("piece %q was laid at %v, and the answer does not keep it there", placement.Piece, placement.Cells[0])
		}
	}
	return nil
}
