package match

import (
	"math/big"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/search"
)

// fixed sums, over the moves but the identity, the layouts that the move fixes, as Burnside's lemma needs.
func (g group) fixed(run search.Run) (*big.Int, error) {
	sum := new(big.Int)
	for _, m := range g[1:] {
		orbits, _, err := m.fold(run)
		if err != nil {
			return nil, err
		}
		if orbits == nil {
			continue
		}
		fixed, err := exact.Count(run, orbits, nil)
		if err != nil {
			return nil, err
		}
		sum.Add(sum, fixed)
	}
	return sum, nil
}

// movesLoneTile reports whether some tile that has no twin is moved or turned wherever it lies. That takes
// no look at the cells, which matters on a torus, where there are moves for each.
func (m move) movesLoneTile() bool {
	if m.TileCount > len(m.Cells) || len(m.poses) > 1 {
		return false
	}
	isShift := m.poses[0] == 0 && m.cell(0) != 0
	for kind := range int32(len(m.Kinds)) {
		if m.Kinds[kind].Count > 1 || m.kind(kind) != kind {
			continue
		}
		stays := false
		for face := range m.Faces(kind) {
			image, _ := m.Turned(face, m.poses[0])
			stays = stays || image == face
		}
		if isShift || !stays {
			return true
		}
	}
	return false
}

// mayFix is a quick test that nearly always spares a search. In a layout that the move fixes, the tiles
// of a kind that it keeps fill whole cycles of cells. What those leave over must lie on cells that
// stay put, or be spare.
func (m move) mayFix() bool {
	room := m.TileCount - len(m.Cells)
	divisor := 0 // the greatest common one, of the lengths of all longer cycles
	for cell := range int32(len(m.Cells)) {
		length := 1
		for at := m.cell(cell); at != cell; at = m.cell(at) {
			length++
		}
		if length == 1 {
			room++
			continue
		}
		divisor = integer.GCD(divisor, length)
	}
	for kind := int32(0); int(kind) < len(m.Kinds) && divisor > 0 && room >= 0; kind++ {
		if over := int(m.Kinds[kind].Count) % divisor; over > 0 && m.kind(kind) == kind {
			room -= over
		}
	}
	return room >= 0
}
