package format

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const maxImageColors = 1024

// A pixel is 0xrrggbb or transparent. It has the flag translucent if it was rounded to that.
type pixel int32

const (
	blackPixel  pixel = 0
	whitePixel  pixel = 0xffffff
	transparent pixel = 1 << 24
	translucent pixel = 1 << 25
)

// pixelOf counts a pixel as transparent if it is at least half so.
func pixelOf(c color.NRGBA) pixel {
	p := pixel(c.R)<<16 | pixel(c.G)<<8 | pixel(c.B)
	if c.A < 0x80 {
		p = transparent
	}
	if c.A != 0 && c.A != 0xff {
		p |= translucent
	}
	return p
}

// pixelsOf returns a function that gives the pixel at a position, with no allocation for the usual
// kinds of image.
func pixelsOf(img image.Image) func(x, y int) pixel {
	convert := func(c color.Color) pixel { return pixelOf(color.NRGBAModel.Convert(c).(color.NRGBA)) }
	switch img := img.(type) {
	case *image.NRGBA:
		return func(x, y int) pixel { return pixelOf(img.NRGBAAt(x, y)) }
	case *image.RGBA:
		if img.Opaque() {
			return func(x, y int) pixel { return pixelOf(color.NRGBA(img.RGBAAt(x, y))) }
		}
	case *image.Gray:
		return func(x, y int) pixel { return pixel(img.GrayAt(x, y).Y) * 0x010101 }
	case *image.Paletted:
		var palette [256]pixel
		for i, c := range img.Palette {
			palette[i] = convert(c)
		}
		return func(x, y int) pixel { return palette[img.ColorIndexAt(x, y)] }
	}
	return func(x, y int) pixel { return convert(img.At(x, y)) }
}

// eachRun calls visit for each run of equal pixels in a row, until it returns an error.
func eachRun(img image.Image, visit func(p pixel, y, from, to int) error) error {
	at, box := pixelsOf(img), img.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for from, to := box.Min.X, box.Min.X; from < box.Max.X; from = to {
			p := at(from, y)
			for to++; to < box.Max.X && at(to, y) == p; to++ {
			}
			if err := visit(p, y, from, to); err != nil {
				return err
			}
		}
	}
	return nil
}

func readImage(data []byte, opts Options) (*puzzle.Shape, error) {
	img, err := opts.decodeImage(data)
	if err = cmp.Or(err, checkEmptyPixel(opts.Empty)); err != nil {
		return nil, err
	}
	size := img.Bounds().Max
	shape, err := puzzle.NewShape(size.X, size.Y, 1)
	if err != nil {
		return nil, err
	}
	colorOf, rounded := opts.pixelColors(img), 0
	err = eachRun(img, func(p pixel, y, from, to int) error {
		if p&translucent != 0 {
			rounded += to - from
		}
		color, err := colorOf(p &^ translucent)
		for x := from; x < to && color != "" && err == nil; x++ {
			err = shape.Set(puzzle.Cell{X: x, Y: y}, color)
		}
		return err
	})
	if err == nil && rounded > 0 {
		opts.warnf("the image has %s; only those that are more than half opaque are cells", words.Count(rounded, "partly transparent pixel"))
	}
	if err == nil && opts.Solid && opts.Empty == "" && shape.Len() == size.X*size.Y {
		opts.assume("the image has no transparent pixel, so all of it is solid", "name its background", words.Set("empty"))
	}
	return shape, err
}

// pixelColors returns a function that gives the colour of an image's pixel, or "" for no cell.
func (opts Options) pixelColors(img image.Image) func(pixel) (string, error) {
	names := map[pixel]string{transparent: ""}
	if opts.Empty == "" && isInkOnPaper(img) {
		opts.assume("the image is black and white, so white is taken as no cell", `you can name another colour, or "none"`, words.Set("empty"))
		names[whitePixel] = ""
	}
	for _, meaning := range meanings(opts.Empty) {
		if rgbColor().MatchString(meaning) {
			rgb, _ := strconv.ParseInt(meaning[1:], 16, 32) // the pattern is that of a number
			names[pixel(rgb)] = ""
		}
	}
	most := len(names) + maxImageColors
	return func(p pixel) (string, error) {
		name, known := names[p]
		switch {
		case known:
			return name, nil
		case opts.Solid:
			return puzzle.PlainColor, nil
		case len(names) == most:
			return "", &puzzle.Error{Message: fmt.Sprintf("the image is past the limit of %d colours, as a photograph is, and each colour is tiled on its own", maxImageColors),
				Suggestion: "reduce its colours in an image editor and save it as PNG; or make a mosaic of it, or take its shape alone", Remedy: words.SetAny("mosaic", "solid")}
		}
		names[p] = rgbName(uint8(p>>16), uint8(p>>8), uint8(p))
		return names[p], nil
	}
}

// isInkOnPaper reports whether an image has white pixels, and no others but black ones.
func isInkOnPaper(img image.Image) bool {
	hasWhite, coloured := false, errors.New("neither black nor white")
	err := eachRun(img, func(p pixel, _, _, _ int) error {
		if p &^= translucent; p != blackPixel && p != whitePixel {
			return coloured
		}
		hasWhite = hasWhite || p == whitePixel
		return nil
	})
	return hasWhite && err == nil
}
