package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// noColor is the Empty that makes every colour a cell.
const noColor = "none"

// readBitmap reads an image, a grid of values or a text picture.
func readBitmap(text []byte, opts Options) (*puzzle.Puzzle, error) {
	switch {
	case isImage(text) || slices.Contains(imageExtensions, opts.extension):
		return opts.bitmap(readImage(text, opts))
	case opts.extension == ".csv" || opts.extension == ".tsv":
		return readGrid(text, opts)
	case isArray(text):
		p, err := readArray(text, opts)
		if err == nil || !opts.stated {
			return p, err
		}
		opts.warnf("this starts as an array would, but is not one, so its brackets are taken as cells")
	}
	if err := refuseForeign(text, "bitmap"); err != nil {
		return nil, err
	}
	return opts.bitmap(opts.textShape(string(text)))
}

// charColor returns the colour of a character in a text picture, or "" for no cell.
func (opts Options) charColor(char string) string {
	if char == opts.Empty || (opts.Empty == "" || opts.emptyIsName()) && (char == "." || char == "0") {
		return ""
	}
	return char
}

// emptyIsName reports whether the colour that is no cell is longer than a character.
func (opts Options) emptyIsName() bool {
	return utf8.RuneCountInString(opts.Empty) > 1 && !strings.EqualFold(opts.Empty, noColor)
}

// isEmpty reports whether a colour is the one that the options name as no cell.
func (opts Options) isEmpty(color string) bool {
	if opts.Empty == "" {
		return false
	}
	empty := meanings(opts.Empty)
	return slices.ContainsFunc(meanings(color), func(meaning string) bool { return slices.Contains(empty, meaning) })
}

func (opts Options) bitmap(board *puzzle.Shape, err error) (*puzzle.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	p := &puzzle.Puzzle{Board: board, Catalog: new(puzzle.Catalog)}
	opts.override(p)
	if err := opts.overrideCatalog(p); err != nil {
		return nil, err
	}
	if _, err := gate.Pass(p); err != nil {
		return nil, err
	}
	return p, nil
}

// overrideCatalog applies the options to a bitmap that has its board, and completes its catalogue.
func (opts Options) overrideCatalog(p *puzzle.Puzzle) error {
	if opts.Solid {
		p.Board = solid(p.Board)
	}
	usual, _ := ParseCatalog(defaultParts) // a constant
	c := *usual
	for _, given := range []*puzzle.Catalog{p.Catalog, opts.Catalog} {
		if given == nil {
			continue
		}
		if given.Family != "" || len(given.Parts) > 0 {
			c.Family, c.Parts = given.Family, slices.Clone(given.Parts)
		}
		c.MaxWidth, c.MaxHeight = cmp.Or(given.MaxWidth, c.MaxWidth), cmp.Or(given.MaxHeight, c.MaxHeight)
		c.PanelWidth, c.PanelHeight = cmp.Or(given.PanelWidth, c.PanelWidth), cmp.Or(given.PanelHeight, c.PanelHeight)
	}
	p.Catalog = &c
	return matchColors(p.Board, c.Parts)
}

// solid returns the same cells in one colour.
func solid(shape *puzzle.Shape) *puzzle.Shape {
	if shape.IsBox() {
		return shape
	}
	plain, _ := puzzle.NewShape(shape.Size()) // a shape's size is within the limit
	for c := range shape.Cells() {
		_ = plain.Set(c, puzzle.PlainColor) // the cell is in the box, and the colour is the first
	}
	return plain
}
