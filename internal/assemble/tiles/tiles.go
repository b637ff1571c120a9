// Package tiles puts a picture together again from its square or oblong tiles.
package tiles

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/search"
)

// MinSide is the fewest pixels that a tile may have each way.
const MinSide = 4

// Bytes returns about the least memory that each tile of a size takes while it is assembled.
func Bytes(size image.Point) int64 {
	const (
		perPixel     = 4
		perEdgePixel = 3 * channels * 4 // a forecast's numbers
		forJoins     = 6 << 10          // candidates, partners and proposals
	)
	return int64(perPixel*size.X*size.Y + perEdgePixel*2*(size.X+size.Y) + forJoins)
}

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
	p := layout.Problem{Turning: layout.Upright, Size: size, MaySlip: true}
	if mayTurn {
		p.Turning = layout.HalfTurns
		if tiles[0].Rect.Dx() == tiles[0].Rect.Dy() {
			p.Turning = layout.QuarterTurns
		}
	}
	tiles = withoutBorder(tiles)
	sides := readSides(run, tiles)
	p.Candidates = findCandidates(run, sides, p.Turning)
	samples := channels * float64(tiles[0].Rect.Dx()+tiles[0].Rect.Dy()) / 2
	p.Misfit = func(a, b layout.Side) float64 { return math.Exp(sides[a].surprise(&sides[b]) / samples) }
	return layout.Solve(run, p)
}

// withoutBorder cuts off the outer rings of pixels while one of their rows is the same plain line on
// every tile: a grid that was drawn on the sheet, or wear that was painted over or left transparent.
func withoutBorder(tiles []*image.NRGBA) []*image.NRGBA {
	isLine := func(direction int) bool {
		first, _, _ := edgeOf(tiles[0].Rect, direction)
		line := tiles[0].NRGBAAt(first.X, first.Y)
		for _, tile := range tiles {
			for at, along, _ := edgeOf(tile.Rect, direction); at.In(tile.Rect); at = at.Add(along) {
				if pixel := tile.NRGBAAt(at.X, at.Y); pixel != line && pixel.A != 0 {
					return false
				}
			}
		}
		return true
	}
	tiles = slices.Clone(tiles)
	for min(tiles[0].Rect.Dx(), tiles[0].Rect.Dy()) >= MinSide+2 && slices.ContainsFunc([]int{layout.Top, layout.Right, layout.Bottom, layout.Left}, isLine) {
		for i, tile := range tiles {
			tiles[i] = tile.SubImage(tile.Rect.Inset(1)).(*image.NRGBA)
		}
	}
	return tiles
}

// edgeOf returns the first pixel of a tile's side, the step along it clockwise, and the step inwards.
func edgeOf(r image.Rectangle, direction int) (first, along, inward image.Point) {
	first = [4]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Max.X - 1, r.Max.Y - 1}, {r.Min.X, r.Max.Y - 1}}[direction]
	along = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[direction]
	return first, along, image.Pt(-along.Y, along.X)
}
