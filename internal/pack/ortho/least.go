package ortho

import "math/big"

// LeastWillDo reports whether any layout of just the copies that must be laid answers the problem: gaps
// are allowed, or those copies leave none.
func (p Problem) LeastWillDo() bool {
	if p.Gaps {
		return true
	}
	empty := p.Board.ExactVolume()
	for _, kind := range p.Kinds {
		volume := kind.Sizes[0].ExactVolume()
		empty.Sub(empty, volume.Mul(volume, big.NewInt(int64(kind.Min))))
	}
	return empty.Sign() == 0
}
