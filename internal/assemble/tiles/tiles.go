// Package tiles puts a picture together again from its square or oblong tiles.
package tiles

import (
	"image"
	"image/draw"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/search"
)

// MinSide is the fewest pixels that a tile may have each way.
const MinSide = 4

// Cut returns a sheet's tiles, row by row. Their bounds say where they lie on it. A tile that is
// wholly transparent is no tile, and a strip at the right or the bottom that is too narrow is left.
func Cut(sheet image.Image, size image.Point) []*image.NRGBA {
	bounds := sheet.Bounds()
	pixels := image.NewNRGBA(bounds)
	draw.Draw(pixels, bounds, sheet, bounds.Min, draw.Src)
	var tiles []*image.NRGBA
	for y := bounds.Min.Y; y+size.Y <= bounds.Max.Y; y += size.Y {
		for x := bounds.Min.X; x+size.X <= bounds.Max.X; x += size.X {
			tile := pixels.SubImage(image.Rect(x, y, x+size.X, y+size.Y)).(*image.NRGBA)
			if !isTransparent(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

func isTransparent(tile *image.NRGBA) bool {
	for y := tile.Rect.Min.Y; y < tile.Rect.Max.Y; y++ {
		for x := tile.Rect.Min.X; x < tile.Rect.Max.X; x++ {
			if tile.NRGBAAt(x, y).A != 0 {
				return false
			}
		}
	}
	return true
}

// Assemble lays tiles that are all of one size, at least MinSide each way. If they may be turned,
// oblong ones get half turns only. The size is in columns and rows, or zero if it is not known.
// If the run ends first, it returns what it has, with the run's error.
func Assemble(run search.Run, tiles []*image.NRGBA, mayTurn bool, size image.Point) (layout.Layout, error) {
	if len(tiles) == 0 {
		return layout.Layout{}, nil
	}
	p := layout.Problem{Turning: layout.Upright, Size: size}
	if mayTurn {
		p.Turning = layout.HalfTurns
		if tiles[0].Rect.Dx() == tiles[0].Rect.Dy() {
			p.Turning = layout.QuarterTurns
		}
	}
	p.Candidates, p.Misfit = grade(run, tiles, p.Turning)
	return layout.Solve(run, p)
}
