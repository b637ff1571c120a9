package command_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"os"

	"github.com/rogpeppe/go-internal/testscript"
)

// photograph runs "photograph FILE", which writes a JPEG of 120x160 pixels with smooth shades.
func photograph(ts *testscript.TestScript, _ bool, args []string) {
	shades := func(x, y int) color.Color { return color.RGBA{uint8(x + y/2), uint8(y * 3 / 2), uint8(2 * x), 0xff} }
	ts.Check(writePhotograph(ts.MkAbs(args[0]), shades))
}

func writePhotograph(path string, colorAt func(x, y int) color.Color) error {
	img := image.NewRGBA(image.Rect(0, 0, 120, 160))
	for y := range 160 {
		for x := range 120 {
			img.Set(x, y, colorAt(x, y))
		}
	}
	var file bytes.Buffer
	return errors.Join(jpeg.Encode(&file, img, nil), os.WriteFile(path, file.Bytes(), 0o666))
}
