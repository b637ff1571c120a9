package tiler

import (
	"cmp"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Dives that follow the relaxation from their first tile all end in the same grid, and the best grid may be one
// that it hardly uses. An opening is a first tile in the middle of the region, which chooses a grid.

// Rough choices.
const (
	// Openings are tried in openingRound, when the prices are good enough to rank them, and in every other round after.
	openingRound = 6
	// So many openings are priced, and dives start from the best of them, with half a long dive's iterations.
	pricedOpenings, divedOpenings = 16, 4
)

// bestOpenings returns dives of one tile each: those that leave the lowest floor. This is strong branching.
// It returns nil if this is no round for openings, or there is no room to keep their prices.
func (t *Tiler) bestOpenings(run search.Run, start descent) (best []descent) {
	if t.round < openingRound || (t.round-openingRound)%2 != 0 || 2*price.Bytes(t.group) > run.Memory/2 {
		return nil
	}
	start.iterations, start.opened = start.iterations/2, true
	tiles := openings(start.rest)
	slices.SortStableFunc(tiles, func(a, b region.Tile) int { return cmp.Compare(start.reduced(0, a), start.reduced(0, b)) })
	for _, tile := range tiles[:min(len(tiles), pricedOpenings)] {
		if t.over(run) {
			return nil
		}
		best = append(best, t.fix(run, start, []region.Tile{tile}))
		slices.SortStableFunc(best, func(a, b descent) int { return cmp.Compare(a.least(), b.least()) })
		best = slices.Delete(best, min(len(best), divedOpenings), len(best))
	}
	return best
}

// openings returns the tiles of the least cost per cell that lie over the middle of a region. Of those that a
// symmetry of the region makes alike, it returns one.
func openings(r *region.Region) (tiles []region.Tile) {
	centre, moves, seen := middle(r), symmetries(r), map[image.Rectangle]bool{}
	rate := slices.MinFunc(r.Sizes, func(a, b region.Size) int { return cmp.Compare(a.Rate(), b.Rate()) }).Rate()
	for at := range r.Inside {
		x, y := at%r.Width, at/r.Width
		for i, size := range r.Sizes {
			if box := size.Bounds(x, y); centre.In(box) && size.Rate() == rate && !seen[box] && r.Fits(x, y, size) {
				tiles = append(tiles, region.Tile{X: int32(x), Y: int32(y), Size: int32(i)})
				for _, move := range moves {
					seen[move(box)] = true
				}
			}
		}
	}
	return tiles
}

// middle returns the centre of the largest square of cells.
func middle(r *region.Region) (centre image.Point) {
	side := 0
	for at := range r.Inside {
		for x, y := at%r.Width, at/r.Width; r.Full(x, y, side+1, side+1); side++ {
			centre = image.Pt(x+side/2, y+side/2)
		}
	}
	return centre
}

// symmetries returns the turns and mirrorings that take a region to itself, as what they do to a rectangle.
func symmetries(r *region.Region) (moves []func(image.Rectangle) image.Rectangle) {
	const mirrorX, mirrorY, swapped, poses = 1, 2, 4, 8
next:
	for pose := range poses {
		move := func(b image.Rectangle) image.Rectangle {
			if pose&mirrorX != 0 {
				b.Min.X, b.Max.X = r.Width-b.Max.X, r.Width-b.Min.X
			}
			if pose&mirrorY != 0 {
				b.Min.Y, b.Max.Y = r.Height-b.Max.Y, r.Height-b.Min.Y
			}
			if pose&swapped != 0 {
				b = image.Rect(b.Min.Y, b.Min.X, b.Max.Y, b.Max.X)
			}
			return b
		}
		for at, inside := range r.Inside {
			x, y := at%r.Width, at/r.Width
			if to := move(image.Rect(x, y, x+1, y+1)).Min; inside && !r.Full(to.X, to.Y, 1, 1) {
				continue next
			}
		}
		moves = append(moves, move)
	}
	return moves
}
