package render

import (
	"image"
	"image/color"
	"math"
	"testing"
)

func TestShrinkingTakesTheMeanOfEveryPixel(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 40, 40))
	for i := 0; i < len(stripes.Pix); i += 4 {
		stripes.Pix[i] = 200
	}
	small := shrunk(stripes, image.Rect(3, 5, 35, 21), 4)
	if got := small.RGBAAt(7, 3); small.Rect != image.Rect(0, 0, 8, 4) || got != (color.RGBA{50, 50, 50, 0xff}) {
		t.Errorf("%v, ending in %v", small.Rect, got)
	}
}

func TestThePartsOfAPrintedPhotographOverlapAndFit(t *testing.T) {
	const room = 20
	for length, count := range map[float64]int{0.5: 1, 20: 1, 21: 2, 100: 6} {
		parts := spans(length, room)
		if len(parts) != count || parts[0][0] != 0 || math.Abs(parts[len(parts)-1][1]-length) > 1e-9 {
			t.Errorf("%v is cut into %v", length, parts)
		}
		for i, part := range parts {
			if part[1]-part[0] > room+1e-9 || i > 0 && parts[i-1][1]-part[0] < 1 {
				t.Errorf("%v is cut into %v", length, parts)
			}
		}
	}
}
