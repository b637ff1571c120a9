package fit

import (
	"math/big"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// withoutGaps lends an engine for boards with gaps to those without, where the pieces that must be laid
// have the whole volume. However they fit, they then leave none.
func withoutGaps(start func(ortho.Problem, uint64) ortho.Search) func(ortho.Problem, uint64) ortho.Search {
	return func(p ortho.Problem, seed uint64) ortho.Search {
		if !p.Gaps {
			free := p.Board.ExactVolume()
			for _, kind := range p.Kinds {
				volume := kind.Sizes[0].ExactVolume()
				free.Sub(free, volume.Mul(volume, big.NewInt(int64(kind.Min))))
			}
			if free.Sign() == 0 {
				p = p.Least()
				p.Gaps = true
			}
		}
		return start(p, seed)
	}
}
