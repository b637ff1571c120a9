// Package mosaic turns a picture into a plan for LEGO plates.
//
// Quantise makes a bitmap in plate colours, Solve tiles it, and NewPlan sorts its plates into lots.
// The packages booklet and orders write a plan for its builder.
package mosaic

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

const (
	// maxSide is the longest side in studs: about four metres.
	maxSide = 512
	// usualSide is that of the largest baseplate.
	usualSide = 48
	// spriteSide is the largest picture that is by default built at a stud for each pixel. A rough choice.
	spriteSide = 128
)

// Options say how a picture becomes a bitmap. The zero value suits a first try.
type Options struct {
	// Width and Height are in studs, and a picture of another shape is cropped to its centre.
	// With no Height, Width is the longer side and the picture keeps its shape.
	Width, Height int
	// Crop, unless it is empty, is the pixels to show, counted from the top left of the upright
	// picture. With a Height they are all shown, even if that stretches them.
	Crop image.Rectangle
	// Colors is the most colours to use, or zero for all.
	Colors int
	Dither bool
	// Catalog has the parts and the panels. Without parts or a family, it has the common plates.
	Catalog *puzzle.Catalog
	Goal    puzzle.Goal
	// Warn, if set, is told of the catalogue's colours that are passed over.
	Warn func(string)
}

// Quantise reads a picture and returns it as a bitmap to cover, with notes on what the user may not
// expect. The name, without folders, gives the title, and is the File of an error in the picture.
func Quantise(ctx context.Context, r io.Reader, name string, opts Options) (*puzzle.Puzzle, []string, error) {
	picture, notes, err := Read(ctx, r, name, opts)
	if err != nil {
		return nil, nil, err
	}
	return picture.Puzzle, notes, nil
}

// A Picture is a bitmap to cover, together with the colours that it stands for.
type Picture struct {
	// Puzzle has the nearest colours, whatever the stock.
	Puzzle  *puzzle.Puzzle
	studs   []stud
	palette palette // all of the catalogue's colours
	opts    Options
}

// Read is Quantise for a picture whose colours may have to change.
func Read(ctx context.Context, r io.Reader, name string, opts Options) (_ *Picture, notes []string, err error) {
	if err := checkSize(opts.Width, opts.Height); err != nil {
		return nil, nil, err
	}
	catalog := withPlates(opts.Catalog)
	catalog.Parts, err = inUsableColors(catalog.Parts, opts.Warn)
	if err != nil {
		return nil, nil, err
	}
	palette, err := paletteOf(catalog.Parts)
	if err != nil {
		return nil, nil, err
	}
	img, err := readImage(r, name, func(note string) { notes = append(notes, words.Sentence(note)) })
	if err != nil {
		return nil, nil, err
	}
	whole := img.Bounds()
	width, height, kept := frame(whole, opts.Width, opts.Height)
	if !opts.Crop.Empty() {
		kept = opts.Crop.Add(whole.Min)
		if !kept.In(whole) {
			return nil, nil, &puzzle.Error{File: name, Message: fmt.Sprintf("the crop reaches out of the picture, which is %dx%d pixels", whole.Dx(), whole.Dy())}
		}
		width, height, _ = frame(kept, opts.Width, opts.Height)
	} else if kept != whole {
		notes = append(notes, fmt.Sprintf("The picture is %dx%d pixels, so it was cropped to the %dx%d at its centre.", whole.Dx(), whole.Dy(), kept.Dx(), kept.Dy()))
	}
	studs := shrink(ctx, img, kept, width, height)
	picture := &Picture{studs: slices.Clone(studs), palette: palette, opts: opts}
	if opts.Colors > 0 {
		palette = palette.best(ctx, studs, opts.Colors)
	}
	board, err := palette.paint(ctx, studs, width, opts.Dither)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, nil, err
	}
	if board.Len() == 0 {
		return nil, nil, &puzzle.Error{File: name, Message: "the picture is transparent, so there is nothing to build"}
	}
	title := words.Printed(strings.TrimSuffix(name, path.Ext(name)))
	picture.Puzzle = &puzzle.Puzzle{Title: title, Board: board, Catalog: catalog, Goal: opts.Goal}
	if _, err := gate.Pass(picture.Puzzle); err != nil {
		return nil, nil, err
	}
	return picture, notes, nil
}

// Preview returns a picture as Read sees it, reduced to at most so many pixels a side, and its true size.
func Preview(ctx context.Context, r io.Reader, name string, side int) (_ image.Image, size image.Point, _ error) {
	img, err := readImage(r, name, nil)
	if err != nil {
		return nil, size, err
	}
	size = img.Bounds().Size()
	width, height, whole := frame(img.Bounds(), min(side, max(size.X, size.Y)), 0)
	preview := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i, s := range shrink(ctx, img, whole, width, height) {
		if s.opaque {
			preview.Set(i%width, i/width, s.Clamped())
		}
	}
	return preview, size, ctx.Err()
}

func readImage(r io.Reader, name string, warn func(string)) (image.Image, error) {
	img, err := format.ReadImage(r, name, warn)
	if err == nil && img.Bounds().Empty() {
		return nil, &puzzle.Error{File: name, Message: "the picture has no pixels"}
	}
	return img, err
}

func checkSize(width, height int) error {
	if min(width, height) < 0 || max(width, height) > maxSide {
		return words.Errorf("each side of a mosaic is from 1 stud to the limit of %d", maxSide)
	}
	return nil
}

// withPlates returns a copy of a catalogue that has parts or a family.
func withPlates(given *puzzle.Catalog) *puzzle.Catalog {
	c := *cmp.Or(given, new(puzzle.Catalog))
	if c.Family == "" && len(c.Parts) == 0 {
		c.Parts = commonPlates()
	}
	c.Parts = append([]puzzle.Part(nil), c.Parts...)
	return &c
}
