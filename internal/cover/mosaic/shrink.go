package mosaic

import (
	"context"
	"image"
	"image/draw"

	"github.com/lucasb-eyer/go-colorful"
)

// A stud is the colour that the picture has at one position of the mosaic.
type stud struct {
	colorful.Color
	opaque bool
}

// frame returns the size of the mosaic, and the part of the picture that it shows.
func frame(whole image.Rectangle, width, height int) (_, _ int, kept image.Rectangle) {
	scale := func(n, times, over int) int { return max(1, (n*times+over/2)/over) }
	across, down := whole.Dx(), whole.Dy()
	longer := max(across, down)
	switch {
	case width == 0 && longer <= spriteSide:
		return across, down, whole
	case width == 0:
		return frame(whole, usualSide, 0)
	case height == 0:
		return scale(across, width, longer), scale(down, width, longer), whole
	}
	size := image.Pt(min(across, scale(down, width, height)), min(down, scale(across, height, width)))
	corner := whole.Min.Add(whole.Size().Sub(size).Div(2))
	return width, height, image.Rectangle{corner, corner.Add(size)}
}

// A share is how much of a pixel lies under a stud, along one axis.
type share struct {
	pixel, stud int
	weight      float64
}

// shares lists the overlaps of pixels and studs in order. A stud that is smaller than a pixel takes
// the one under its centre, so that enlarging blends nothing.
func shares(pixels, studs int) (list []share) {
	for s := range studs {
		if pixels < studs {
			list = append(list, share{(2*s + 1) * pixels / (2 * studs), s, 1})
			continue
		}
		from, to := s*pixels, (s+1)*pixels // a pixel is studs long
		for p := from / studs; p*studs < to; p++ {
			list = append(list, share{p, s, float64(min(to, (p+1)*studs)-max(from, p*studs)) / float64(pixels)})
		}
	}
	return list
}

// shrink averages the light that falls on each stud. Nothing outside a stud's own area counts, so
// pixel art that is a whole multiple of the size keeps its pixels.
func shrink(ctx context.Context, img image.Image, kept image.Rectangle, width, height int) []stud {
	var linear [256]float64
	for v := range linear {
		linear[v], _, _ = colorful.Color{R: float64(v) / 255}.LinearRgb()
	}
	type light struct{ r, g, b, alpha float64 }
	sums, columns := make([]light, width*height), shares(kept.Dx(), width)
	row := image.NewNRGBA(image.Rect(0, 0, kept.Dx(), 1))
	for _, down := range shares(kept.Dy(), height) {
		if ctx.Err() != nil {
			break
		}
		draw.Draw(row, row.Rect, img, kept.Min.Add(image.Pt(0, down.pixel)), draw.Src)
		for _, across := range columns {
			c, sum := row.NRGBAAt(across.pixel, 0), &sums[down.stud*width+across.stud]
			weight := down.weight * across.weight * float64(c.A) / 255
			*sum = light{sum.r + weight*linear[c.R], sum.g + weight*linear[c.G], sum.b + weight*linear[c.B], sum.alpha + weight}
		}
	}
	studs := make([]stud, len(sums))
	for i, sum := range sums {
		if sum.alpha >= 0.5 {
			studs[i] = stud{colorful.LinearRgb(sum.r/sum.alpha, sum.g/sum.alpha, sum.b/sum.alpha), true}
		}
	}
	return studs
}
