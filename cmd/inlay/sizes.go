package main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

var solidFormats = []string{"stl", "3mf"}

// sizes are those of a puzzle that is to be made, in millimetres. They are 0 unless a flag gives them.
type sizes struct{ cell, gap, bevel float64 }

func (s *sizes) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(lengthFlag(&s.cell, 0), "cell", "the real width of a cell, in mm, cm or in: of solids (default 12mm), or to make an SVG or PDF a sheet to cut out")
	flags.Var(lengthFlag(&s.gap, 0), "gap", "the clearance between two solids (default 0.15mm)")
	flags.Var(lengthFlag(&s.bevel, noBevel), "bevel", "what the edge of a solid takes from each of its faces, or 0 (default 0.5mm)")
}

// noBevel is the library's value, to which 0 means the default.
const noBevel = -1

var (
	realLength  = lazy.Regexp(`^\s*(\d*\.?\d+|\d+\.)\s*(mm|cm|in|)\s*$`)
	millimetres = map[string]float64{"": 1, "mm": 1, "cm": 10, "in": 25.4}
)

// lengthFlag takes a length, where a bare number is millimetres. It refuses 0 unless given a value to stand for it.
func lengthFlag(target *float64, zero float64) parsedFlag {
	return parsedFlag{"LENGTH", func(text string) error {
		match := realLength().FindStringSubmatch(strings.ToLower(strings.Replace(text, ",", ".", 1)))
		if match == nil {
			return errors.New("use a length such as 0.2mm, 2cm or 0.5in")
		}
		length, _ := strconv.ParseFloat(match[1], 64) // one that is too large is refused with the other sizes
		*target = cmp.Or(length*millimetres[match[2]], zero)
		if *target == 0 {
			return errors.New("use a length above zero")
		}
		return nil
	}}
}

// suit refuses sizes that a format would ignore.
func (s sizes) suit(format string) error {
	switch {
	case slices.Contains(solidFormats, format):
	case s.gap != 0 || s.bevel != 0:
		return words.Errorf("--gap and --bevel are for solids to print, so they need -o FILE.stl or FILE.3mf")
	case s.cell != 0 && format != "svg" && format != "pdf":
		return words.Errorf("--cell needs -o FILE.stl or FILE.3mf for solids to print, or FILE.svg or FILE.pdf for a sheet to cut out")
	}
	return nil
}

// isRealSize reports whether the file is something to make the puzzle from.
func (o *output) isRealSize() bool {
	return o.sizes.cell != 0 || slices.Contains(solidFormats, o.fileFormat())
}

// checkRealSize refuses such a file before the search, and warns of what it will lack.
func (o *output) checkRealSize(p *puzzle.Puzzle) error {
	if !o.isRealSize() {
		return nil
	}
	warnings, err := inlay.CheckDraw(p, o.file())
	for _, warning := range warnings {
		warn(warning)
	}
	return err
}
