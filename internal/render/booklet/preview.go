package booklet

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	"github.com/inlay/inlay/internal/model/lego"
)

// WritePreview writes a PNG of the built mosaic, lit from the top left.
func WritePreview(w io.Writer, p *lego.Plan) error { return png.Encode(w, preview(p, color.NRGBA{})) }

func preview(p *lego.Plan, background color.NRGBA) image.Image {
	const longestSide, fewestPixels, mostPixels = 2048, 6, 24
	pitch := min(max(longestSide/max(p.Width, p.Height), fewestPixels), mostPixels)
	relief := make([]float64, pitch*pitch)
	for i := range relief {
		relief[i] = studLight((float64(i%pitch)+0.5)/float64(pitch)-0.5, (float64(i/pitch)+0.5)/float64(pitch)-0.5, 1/float64(pitch))
	}
	img := image.NewNRGBA(image.Rect(0, 0, p.Width*pitch, p.Height*pitch))
	for i := 0; i < len(img.Pix); i += 4 {
		copy(img.Pix[i:], []uint8{background.R, background.G, background.B, background.A})
	}
	for _, plate := range p.Plates {
		c := paintOf(plate.Lot)
		for stud := range plate.Studs() {
			ends := func(across, down int) bool { return !plate.Covers(stud.X+across, stud.Y+down) }
			for i, light := range relief {
				x, y := i%pitch, i/pitch
				if x == pitch-1 && ends(1, 0) || y == pitch-1 && ends(0, 1) {
					light = -0.45
				} else if x == 0 && ends(-1, 0) || y == 0 && ends(0, -1) {
					light = 0.15
				}
				img.SetNRGBA(stud.X*pitch+x, stud.Y*pitch+y, color.NRGBA{lit(c.R, light), lit(c.G, light), lit(c.B, light), 0xff})
			}
		}
	}
	return img
}

// studLight returns how much lighter or darker a plate is at a point, in studs from a stud's centre.
func studLight(x, y, pixel float64) float64 {
	const radius, rim, shadowOffset, shadowBlur = 0.3, 0.05, 0.05, 0.1
	within := func(distance, edge, blur float64) float64 { return min(max((edge-distance)/blur+0.5, 0), 1) }
	distance := math.Hypot(x, y)
	onStud := within(distance, radius, pixel)
	onRim := onStud - within(distance, radius-rim, pixel)
	shadow := (1 - onStud) * within(math.Hypot(x-shadowOffset, y-shadowOffset), radius+pixel, shadowBlur)
	return -0.28*shadow - 0.3*onRim*(x+y)/(radius*math.Sqrt2)
}

// lit moves a channel towards white, or towards black if the light is negative.
func lit(channel, light float64) uint8 {
	return uint8(math.Round(255 * (channel*(1-math.Abs(light)) + max(light, 0))))
}
