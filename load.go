package inlay

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/labels"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// LoadOptions say how to read a puzzle.
type LoadOptions struct {
	// Format names the file's format. By default the extension decides, and without one it is TOML.
	Format string
	// Goal and Turn override the file's. Turn overrides each piece's own too.
	Goal puzzle.Goal
	Turn puzzle.Turn
	// Board overrides the file's, or gives a list of parts its board: a size such as "2440x1220" or
	// "600x400x300", or a picture. Spacing overrides the file's. For rectangles and boxes both may have
	// fractions and units, as in "8x4ft", "3.2" and "1/8in". The puzzle's Unit then says what its whole numbers measure.
	Board, Spacing string
	// AnyBoard lets a file go without a board, where one is to be found. It gets a board that only
	// says whether the pieces are flat or solid.
	AnyBoard bool
	// Fit and Border override a jigsaw's.
	Fit    puzzle.JoinRule
	Border string
	// Sides is the order in which the file gives a tile's sides, in the letters of "nesw" (the
	// default) or of "trbl".
	Sides string
	// Leave takes the cells with these labels off the board. An entry may be a list, such as "Oct,6",
	// a date such as "2026-10-06", or "today". Case is ignored, and "October" and "6th" work too.
	Leave []string
	// Problem picks one of a BurrTools file's problems, by its name or its number from 1. By default
	// it is the first.
	Problem string
	// Warn, if set, is told in a sentence what a reader passed over, such as a file's other problems.
	Warn func(string)
	// Assumed, if set, is told in place of Warn what a reader assumed where one of these options could
	// say otherwise. The note's Remedy names the option.
	Assumed func(*puzzle.Error)

	// Catalog makes the file a bitmap, unless it is TOML or JSON: a text picture, a CSV grid or an
	// image. Its Family or Parts, and its largest size, each override the file's where they are
	// set; by default the parts are the squares of side 1, 2, 4 and 8. A part's colour may be spelt
	// as #rrggbb or as a plate colour's name, and is matched to the board's.
	Catalog *puzzle.Catalog
	// Empty is the colour of a bitmap that is no cell, in place of "." and "0", or of white in a
	// black-and-white image. With "none" those are colours too.
	Empty string
	// Solid gives all of a bitmap's cells one colour, so that only its shape counts.
	Solid bool
	// Layer is the tile layer of a Tiled map: its name, or a path such as "Level 1/Walls". By default
	// the map must have only one. Its tiles are the cells, or only those that TileIDs lists by their
	// global ids, such as "1,5-9".
	Layer, TileIDs string
}

// Load reads the puzzle in a file or, if there is no such file, the built-in puzzle of that name.
// With a Catalog, the name may also be a size such as "13x11", for a full bitmap.
func Load(name string, opts LoadOptions) (*puzzle.Puzzle, error) {
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		if text, ok := catalog.Puzzle(name); ok {
			opts.Format = "toml"
			return Read(bytes.NewReader(text), name, opts)
		}
		if opts.Catalog != nil && picture.Size(name) != nil {
			opts.Format = "bitmap"
			return Read(strings.NewReader(name), name, opts)
		}
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer file.Close()
	return Read(file, name, opts)
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		var names []string
		for _, entry := range catalog.Puzzles() {
			names = append(names, entry.Name)
		}
		fault := &puzzle.Error{File: name, Message: "there is no such file or built-in puzzle", Suggestion: suggest.Hint(name, names)}
		if fault.Suggestion == "" {
			fault.Suggestion, fault.Remedy = "see the built-in ones", words.Set("list")
		}
		return fault
	}
	return &puzzle.Error{File: name, Message: errors.Unwrap(err).Error()}
}

// Read reads a puzzle. The name gives the format by its extension, and is the File of any error.
func Read(r io.Reader, name string, opts LoadOptions) (*puzzle.Puzzle, error) {
	p, err := format.Read(r, name, format.Options{Format: opts.Format, Goal: opts.Goal, Turn: opts.Turn, Fit: opts.Fit, Border: opts.Border, Sides: opts.Sides,
		Board: opts.Board, Spacing: opts.Spacing, AnyBoard: opts.AnyBoard,
		Catalog: opts.Catalog, Empty: opts.Empty, Solid: opts.Solid, Layer: opts.Layer, TileIDs: opts.TileIDs, Problem: opts.Problem, Warn: opts.Warn, Assumed: opts.Assumed})
	if err != nil || len(opts.Leave) == 0 {
		return p, err
	}
	if err := labels.Leave(p, opts.Leave, time.Now()); err != nil {
		return nil, err
	}
	return p, nil
}

// ParseShape reads a board or a shape as the puzzle file draws it, such as "10x6" or "##/#.".
func ParseShape(lattice puzzle.Lattice, text string) (*puzzle.Shape, error) {
	lattice, err := gate.Lattice(lattice)
	if err != nil {
		return nil, err
	}
	return picture.Parse(lattice, text)
}
