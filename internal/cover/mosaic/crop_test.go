package mosaic_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	. "github.com/inlay/inlay/internal/cover/mosaic"
)

// Upright, the photograph is white and red above black and blue, above white and white.
func TestCropIsOfThePictureInThePreview(t *testing.T) {
	photo := asTurnedJPEG("RBW/WKW")
	preview, size, err := Preview(t.Context(), bytes.NewReader(photo), "", 3)
	if err != nil || size != image.Pt(64, 96) || preview.Bounds() != image.Rect(0, 0, 2, 3) {
		t.Fatal(preview, size, err)
	}
	if red, _, blue, _ := preview.At(1, 1).RGBA(); blue < 2*red {
		t.Errorf("the preview has %v where it is blue", preview.At(1, 1))
	}
	p, notes, err := Quantise(t.Context(), bytes.NewReader(photo), "", Options{Width: 1, Height: 2, Crop: image.Rect(32, 0, 64, 64)})
	if err != nil || notes != nil || !slices.Equal(p.Board.Colors(), []string{"Red", "Blue"}) {
		t.Fatal(p.Board.Colors(), notes, err)
	}
	_, _, err = Quantise(t.Context(), bytes.NewReader(photo), "", Options{Crop: image.Rect(0, 0, 96, 64)})
	if err == nil || !strings.Contains(err.Error(), "64x96") {
		t.Errorf("a crop of the picture as it is stored: %v", err)
	}
}

func TestColorsAreNumberedFromTheCommonestThenInReadingOrder(t *testing.T) {
	p := quantise(t, asPNG("WRBB/KKKR", 1), "", Options{})
	plan := must(NewPlan(p, must(Solve(t.Context(), p, solver)), inlay.Check))
	for _, l := range plan.Lots {
		if want := slices.Index([]string{"Black", "Red", "Blue", "White"}, l.Name) + 1; l.Key != want {
			t.Errorf("%s has the number %d, want %d", l.Name, l.Key, want)
		}
	}
}
