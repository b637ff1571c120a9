package tiles

import (
	"cmp"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/search"
)

// grade compares the colours that each two sides predict for the seam between them.
func grade(run search.Run, tiles []*image.NRGBA, turning layout.Turning) ([][]layout.Side, func(a, b layout.Side) float64) {
	seams := make([][][3]float64, 4*len(tiles))
	for s := range seams {
		tile := tiles[s/4]
		r := tile.Rect
		at := [4]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Max.X - 1, r.Max.Y - 1}, {r.Min.X, r.Max.Y - 1}}[s%4]
		along := [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[s%4]
		for ; at.In(r); at = at.Add(along) {
			outer, inner := tile.Pix[tile.PixOffset(at.X, at.Y):], tile.Pix[tile.PixOffset(at.X-along.Y, at.Y+along.X):]
			var colour [3]float64
			for c := range colour {
				colour[c] = 1.25*float64(outer[c]) - 0.25*float64(inner[c])
			}
			seams[s] = append(seams[s], colour)
		}
	}
	misfit := func(a, b layout.Side) float64 {
		sum := 1.0
		for i, x := range seams[a] {
			for c, y := range seams[b][len(seams[b])-1-i] {
				sum += (x[c] - y) * (x[c] - y)
			}
		}
		return sum
	}
	candidates := make([][]layout.Side, len(seams))
	run.Each(len(seams), func(a int) {
		var all []layout.Side
		misfits := make([]float64, len(seams))
		for b := range layout.Side(len(seams)) {
			if run.Err() == nil && turning.Allows(layout.Side(a), b) {
				all, misfits[b] = append(all, b), misfit(layout.Side(a), b)
			}
		}
		slices.SortFunc(all, func(x, y layout.Side) int { return cmp.Compare(misfits[x], misfits[y]) })
		candidates[a] = slices.Clone(all[:min(len(all), 10)])
	})
	return candidates, misfit
}
