package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/render"
	searching "github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const generatingTime = time.Minute

// A generation holds the flags of generate.
type generation struct {
	inlay.GenerateOptions
	rules    puzzle.Puzzle
	cell     float64 // millimetres
	out, svg output
}

func generateCommand() *cobra.Command {
	g := generation{GenerateOptions: inlay.GenerateOptions{Time: generatingTime, Memory: defaultMemory}, cell: 15}
	cmd := &cobra.Command{
		Use:   "generate BOARD",
		Short: "Cut a board into pieces, or make a jigsaw",
		Long: `Cut a board into pieces, or make a jigsaw, and write the puzzle file.

BOARD is a size such as 6x6 or 3x3x3, a picture such as "####/####/##..", or a text file with a
picture. The same flags and seed make the same puzzle on every machine.`,
		Example: `  inlay generate 6x6 --pieces 7 --different --unique -o gift.toml --svg gift.svg
  inlay generate 3x3x3 --size 4-6 --unique --seed 2
  inlay generate 4x4x4 --pieces 4 --level 5 --unique -o cube.toml
  inlay generate 4x4 --jigsaw --labels 5 --unique --svg tiles.svg --cell 3cm`,
		Args: arguments("BOARD"),
		RunE: action(func(args []string) error { return g.run(args[0]) }),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(numberFlag(&g.Pieces, 1, math.MaxInt32), "pieces", "how many pieces to cut")
	flags.Var(parsedFlag{"N-N", g.parseSizes}, "size", "the cells in a piece, such as 5 or 4-6")
	flags.BoolVar(&g.Different, "different", false, "make no two pieces alike")
	flags.BoolVar(&g.Apart, "apart", false, "make pieces that come apart by slides, and so can be put together")
	flags.Var(numberFlag(&g.Level, 1, math.MaxInt32), "level", "as --apart, with at least N moves until the first piece is out")
	var lattices []string
	for _, name := range grid.Names() {
		lattices = append(lattices, string(name))
	}
	choiceFlag(cmd, &g.rules.Lattice, "lattice", "the kind of cell", lattices...)
	choiceFlag(cmd, &g.rules.Turn, "turn", "how pieces or tiles may turn", "none", "rotate", "flip")
	flags.BoolVar(&g.Jigsaw, "jigsaw", false, "make tiles with labelled sides")
	flags.Var(numberFlag(&g.Labels, 1, math.MaxInt32), "labels", "how many labels a jigsaw's joins draw from (default twice the board's side)")
	choiceFlag(cmd, &g.rules.Fit, "fit", "which labels of a jigsaw fit", "equal", "opposite")
	flags.StringVar(&g.rules.Border, "border", "", "what faces a jigsaw's outside: flat, free or a `LABEL`")
	flags.BoolVar(&g.Unique, "unique", false, "prove that there is exactly one distinct solution")
	flags.Var(numberFlag(&g.Seed, 0, math.MaxUint64), "seed", "which of the possible puzzles to make")
	flags.Var(timeFlag(&g.Time), "time", "give up after this long (default 1m)")
	flags.Var(sizeFlag(&g.Memory), "memory", "keep the search within this much memory (default 2GiB)")
	flags.StringVarP(&g.out.path, "output", "o", "", "write the puzzle to `FILE`, in the format of its extension")
	flags.StringVar(&g.svg.path, "svg", "", "write the frame and the pieces, at real size, to `FILE`")
	flags.Var(lengthFlag(&g.cell, 0), "cell", "the width of a cell in the SVG, in mm, cm or in (default 15mm)")
	for _, forPieces := range []string{"pieces", "size", "different", "apart", "level"} {
		exclude(cmd, forPieces, "jigsaw", "labels", "fit", "border")
	}
	return cmd
}

var sizeRange = lazy.Regexp(`^\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?$`)

func (g *generation) parseSizes(text string) error {
	if match := sizeRange().FindStringSubmatch(text); match != nil {
		g.Smallest, _ = strconv.Atoi(match[1])
		g.Largest, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
		if 1 <= g.Smallest && g.Smallest <= g.Largest {
			return nil
		}
	}
	return errors.New("use a number of cells such as 5, or a range such as 4-6")
}

func (g *generation) run(board string) (err error) {
	if !g.Jigsaw && g.Pieces == 0 && g.Largest == 0 {
		return words.Errorf("generate needs --pieces N, --size 4-6 or --jigsaw")
	}
	if err := cmp.Or(g.out.prepare(convert.Formats(), board), g.svg.prepare([]string{"svg"}, board)); err != nil {
		return err
	}
	g.rules.Lattice = cmp.Or(g.rules.Lattice, picture.Implies(board))
	if g.rules.Board, err = readBoard(g.rules.Lattice, board); err != nil {
		return err
	}
	if err := render.CheckCutout(&g.rules, g.cell); err != nil && g.svg.path != "" {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), g.Time)
	defer cancel()
	var p *puzzle.Puzzle
	err = waitFor(ctx, func() (err error) {
		p, err = inlay.Generate(confined(ctx, g.Memory), &g.rules, g.GenerateOptions)
		return err
	})
	if errors.Is(err, searching.ErrMemory) {
		complain(errors.New("stopped: the search needs more memory than its limit; allow more with --memory"))
		return exitStopped
	}
	if err == errAbandoned || errors.Is(err, inlay.ErrStopped) {
		complain(fmt.Errorf("stopped: no such puzzle was found within the time and memory, and there may be none; try %s, or a longer --time", g.advice()))
		return exitStopped
	}
	if err != nil {
		return err
	}
	return g.write(p)
}

func (g *generation) advice() string {
	switch {
	case g.Jigsaw:
		return "more --labels"
	case g.Level > 1:
		return "a lower --level, a larger board, or one with a hollow inside"
	case g.Unique:
		return "fewer and larger pieces"
	}
	return "a wider range in --size"
}

func (g *generation) write(p *puzzle.Puzzle) error {
	write := func(w io.Writer) error { return inlay.Write(w, p, g.out.fileFormat()) }
	var err error
	if g.out.path == "" {
		err = write(os.Stdout)
	} else {
		err = g.out.save(write)
	}
	if err != nil || g.svg.path == "" {
		return err
	}
	return g.svg.save(func(w io.Writer) error { return inlay.Draw(w, p, nil, inlay.DrawOptions{Format: "svg", Cell: g.cell}) })
}

// drawnBoard matches a picture that cannot be a mistyped size or file name.
var drawnBoard = lazy.Regexp(`^[#^v./\s]+$`)

// readBoard reads a size or a picture, from the argument itself or from the file that it names.
func readBoard(lattice puzzle.Lattice, argument string) (*puzzle.Shape, error) {
	if picture.Size(argument) != nil || picture.Implies(argument) != "" || drawnBoard().MatchString(argument) {
		if err := gate.BoardSize(picture.BoxCells(argument), puzzle.Fit); err != nil {
			return nil, err
		}
		return inlay.ParseShape(lattice, argument)
	}
	file, err := os.Open(argument)
	var text []byte
	if err == nil {
		defer file.Close()
		text, err = format.Text(file)
	}
	if err != nil {
		return nil, &puzzle.Error{File: argument, Message: cmp.Or(errors.Unwrap(err), err).Error(),
			Suggestion: `a board is a size such as 6x6, a picture such as "###/##.", or a text file with a picture`}
	}
	var board *puzzle.Shape
	if err = gate.BoardSize(picture.BoxCells(string(text)), puzzle.Fit); err == nil {
		board, err = inlay.ParseShape(lattice, string(text))
	}
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.File = argument
	}
	return board, err
}
