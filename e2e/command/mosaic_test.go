package command_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"os"

	"github.com/rogpeppe/go-internal/testscript"
)

// photograph runs "photograph FILE", which writes a JPEG of 120x160 pixels with smooth shades.
func photograph(ts *testscript.TestScript, _ bool, args []string) {
	img := image.NewRGBA(image.Rect(0, 0, 120, 160))
	for y := range 160 {
		for x := range 120 {
			img.Set(x, y, color.RGBA{uint8(x + y/2), uint8(y * 3 / 2), uint8(2 * x), 0xff})
		}
	}
	var file bytes.Buffer
	ts.Check(jpeg.Encode(&file, img, nil))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o666))
}
