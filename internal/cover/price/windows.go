package price

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Rough choices. The elimination takes time in proportion to a window's tiles and the square of its cells.
const (
	// A round's first windows have a side of firstWindow, plus the round's number modulo windowShifts,
	// so that their edges move. They grow by half, up to widestWindow.
	firstWindow, windowShifts, widestWindow = 7, 4, 32
	// crowdedWindow is the most tiles in a window that is searched.
	crowdedWindow = 4096
	// tilesPerCut is for how many tiles in use a round looks for one more cut.
	tilesPerCut = 400
	// whim is the most by which chance multiplies a tile's amount, in the order of the elimination.
	whim = 9
)

// cutParities looks for an odd number of marks, of which the tiles in use nearly all cover
// an even number. It tries ever larger windows until it finds a fair number of cuts.
func (c *cutter) cutParities(ctx context.Context) {
	rng := rand.New(rand.NewPCG(uint64(c.rounds.count), 0))
	enough := len(c.limits) + 1 + len(c.used)/tilesPerCut
	for side := firstWindow + c.rounds.count%windowShifts; side <= widestWindow && len(c.limits) < enough; side += side / 2 {
		c.shuffle(rng)
		c.cutWindows(ctx, side)
		if side >= max(c.in.Width, c.in.Height) {
			return
		}
	}
}

// shuffle puts the most used tiles first, more or less. One fixed order would soon find no more cuts.
func (c *cutter) shuffle(rng *rand.Rand) {
	for i := range c.used {
		c.used[i].rank = c.used[i].amount * (1 + (whim-1)*rng.Float64())
	}
	slices.SortFunc(c.used, func(a, b usedTile) int { return cmp.Compare(b.rank, a.rank) })
}

// cutWindows covers the region with windows that overlap by a third.
func (c *cutter) cutWindows(ctx context.Context, side int) {
	var band, tiles []usedTile
	overlap := side / 3
	for y := 0; y == 0 || y+overlap < c.in.Height; y += side - overlap {
		band = overlapping(band[:0], c.used, area{0, y, c.in.Width, side})
		for x := 0; (x == 0 || x+overlap < c.in.Width) && c.room > 0 && ctx.Err() == nil; x += side - overlap {
			window := area{x, y, min(side, c.in.Width-x), min(side, c.in.Height-y)}
			tiles = overlapping(tiles[:0], band, window)
			if len(tiles) > 1 && len(tiles) <= crowdedWindow {
				c.cutWindow(window, tiles)
			}
		}
	}
}

// overlapping appends the parts of the tiles that are in a window.
func overlapping(parts, tiles []usedTile, window area) []usedTile {
	for _, t := range tiles {
		x, y := max(t.x, window.x), max(t.y, window.y)
		width, height := min(t.x+t.width, window.x+window.width)-x, min(t.y+t.height, window.y+window.height)-y
		if width > 0 && height > 0 {
			t.area = area{x, y, width, height}
			parts = append(parts, t)
		}
	}
	return parts
}

// cutWindow adds the best few cuts in a window.
func (c *cutter) cutWindow(window area, tiles []usedTile) {
	finds := c.search.run(window, tiles)
	slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(b.score, a.score) })
	// Cuts on the same cells are much alike, so each has to mark mostly new ones.
	taken := make(bitset, words(window.width*window.height))
	for _, f := range finds {
		marks, shared := c.search.found[f.start:][:len(taken)], 0
		for i, word := range marks {
			shared += bits.OnesCount64(word & taken[i])
		}
		if 2*shared <= marks.count() {
			for i, word := range marks {
				taken[i] |= word
			}
			c.add(window, marks)
		}
	}
}
