package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/series"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/puzzle"
)

const (
	stdinArgument = "-"
	stdinName     = "standard input"
)

// An input holds the flags that say how to read the PUZZLE argument.
type input struct {
	inlay.LoadOptions
	tiles                   string
	maxWidth, maxHeight     int
	panelWidth, panelHeight int
}

func (in *input) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&in.Format, "from", "", "the puzzle's `FORMAT`: toml, json, topcoder, xmpuzzle, dlx, tiles, halves, parts, bitmap or grid (default by extension)")
	cmd.Flags().StringVar(&in.Board, "board", "", "override the puzzle's board, or give a list of parts its own: a `SIZE` such as 2440x1220 or 600x400x300")
	cmd.Flags().StringVar(&in.Spacing, "spacing", "", "keep rectangles or boxes this `LENGTH` apart, such as 2, 3.2 or 1/8in for a saw's cut")
	cmd.Flags().StringArrayVar(&in.Leave, "leave", nil, "take the cells with these `LABELS` off the board, such as Oct,6 or today")
	choiceFlag(cmd, &in.Goal, "goal", "override the puzzle's goal", "fit", "fewest", "cheapest", "fullest", "best")
	choiceFlag(cmd, &in.Turn, "turn", "override how pieces or tiles may turn", "none", "rotate", "flip")
	choiceFlag(cmd, &in.Fit, "fit", "override which labels of a jigsaw fit", "equal", "opposite", "mixed")
	cmd.Flags().StringVar(&in.Border, "border", "", "override what faces a jigsaw's outside: flat, free or a `LABEL`")
	cmd.Flags().StringVar(&in.Sides, "sides", "", "the `ORDER` in which the file gives a tile's sides, such as nswe (default nesw)")
	cmd.Flags().StringVar(&in.Problem, "problem", "", "the number or `NAME` of a BurrTools file's problem (default the first)")
	in.Warn, in.Assumed = warn, tellAssumption
	cmd.ValidArgsFunction = completePuzzle
}

func (in *input) addBitmapFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&in.tiles, "tiles", "", "the `TILES` that cover a bitmap: 1,2,4,8 (the default), 1x1,2x4, squares, rectangles, plates, or a catalogue .csv")
	flags.Var(rectangleFlag(&in.maxWidth, &in.maxHeight), "max-size", "the largest tile to use on a bitmap")
	flags.Var(rectangleFlag(&in.panelWidth, &in.panelHeight), "panel", "keep each tile within one panel of this size")
	flags.StringVar(&in.Empty, "empty", "", "the `COLOUR` of a bitmap that is no cell, or none")
	flags.BoolVar(&in.Solid, "solid", false, "take all of a bitmap's cells as one colour, such as every opaque pixel of a sprite")
	flags.StringVar(&in.Layer, "layer", "", "the tile layer of a Tiled map: its `NAME`, or GROUP/NAME (default the only one)")
	flags.StringVar(&in.TileIDs, "tile-ids", "", "take only the tiles of a map with these global `IDS`, such as 1,5-9")
	in.Warn, in.Assumed = warn, tellAssumption
	cmd.ValidArgsFunction = completePuzzle
}

func warn(warning string) { complain(errors.New(warning)) }

func tellAssumption(note *puzzle.Error) { complain(note) }

func rectangleFlag(width, height *int) parsedFlag {
	return parsedFlag{"WxH", func(text string) (err error) {
		*width, *height, err = format.ParseSize(text)
		return err
	}}
}

// openArgument opens a file or standard input, and returns its name for messages.
func openArgument(argument string) (file *os.File, name string, err error) {
	if argument == stdinArgument {
		return os.Stdin, stdinName, nil
	}
	if file, err = os.Open(argument); err != nil {
		return nil, "", cannotOpen(argument, err)
	}
	return file, argument, nil
}

// cannotOpen makes an error of package os the user's fault.
func cannotOpen(path string, err error) error {
	return &puzzle.Error{File: path, Message: errors.Unwrap(err).Error()}
}

func (in *input) load(argument string) (*puzzle.Puzzle, error) {
	if _, err := series.Parse(in.Board); err == nil {
		return nil, words.Errorf(`--board %s is for "inlay count" with the values of N, as in --n 1..30`, in.Board)
	}
	if err := in.loadCatalog(); err != nil {
		return nil, err
	}
	if argument == stdinArgument {
		return inlay.Read(os.Stdin, stdinName, in.LoadOptions)
	}
	return inlay.Load(argument, in.LoadOptions)
}

// completePuzzle offers built-in names for the first argument. The shell falls back on files.
func completePuzzle(_ *cobra.Command, args []string, prefix string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, entry := range catalog.Puzzles() {
		if len(args) == 0 && prefix != "" && strings.HasPrefix(entry.Name, prefix) {
			names = append(names, cobra.CompletionWithDesc(entry.Name, entry.Summary))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
