// Package assembletest makes picture jigsaws whose solution is known, and scores answers to them.
// Everything follows from a seed. A point is x+yi, with y downwards, and the middle of the first
// pixel is at 0.5+0.5i.
package assembletest

import (
	"image"
	"math"
	"math/rand/v2"
)

// Picture returns a picture like coloured clouds, with detail at every scale and no flat sky.
func Picture(seed uint64, width, height int) *image.NRGBA {
	rng := rand.New(rand.NewPCG(seed, 1))
	octaves := []struct{ spacing, strength float64 }{{90, 75}, {31, 45}, {11, 22}, {4, 6}}
	levels := make([]float64, 3*width*height)
	for _, octave := range octaves {
		addNoise(levels, width, height, octave.spacing, octave.strength, rng)
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		for channel := range 3 {
			picture.Pix[4*i+channel] = level(150 + levels[3*i+channel])
		}
		picture.Pix[4*i+3] = 0xff
	}
	return picture
}

// addNoise adds value noise: random colours at the knots of a grid, blended smoothly between them.
func addNoise(levels []float64, width, height int, spacing, strength float64, rng *rand.Rand) {
	across, down := int(float64(width)/spacing)+2, int(float64(height)/spacing)+2
	knots := make([]float64, 3*across*down)
	for i := range knots {
		knots[i] = strength * jitter(rng)
	}
	blend := func(position int) (knot int, weight float64) {
		whole, part := math.Modf(float64(position) / spacing)
		return int(whole), part * part * (3 - 2*part)
	}
	for y := range height {
		row, v := blend(y)
		for x := range width {
			column, u := blend(x)
			above, below := knots[3*(row*across+column):], knots[3*((row+1)*across+column):]
			for c := range 3 {
				levels[3*(y*width+x)+c] += (1-v)*((1-u)*above[c]+u*above[3+c]) + v*((1-u)*below[c]+u*below[3+c])
			}
		}
	}
}

// jitter returns a number between -1 and 1.
func jitter(rng *rand.Rand) float64 { return 2*rng.Float64() - 1 }

func level(value float64) uint8 { return uint8(min(max(value+0.5, 0), 255)) }
