package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

var solveFormats = slices.Concat(answerFormats, solidFormats, []string{linkFormat})

type solveFlags struct {
	in       input
	search   search
	out      output
	all      bool
	smallest bool
	random   bool
	unseeded bool
	link     bool
	most     int
}

func solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve PUZZLE",
		Short: "Find one solution, or list them all",
		Long: `Find one solution and draw it, or say why there is none.

PUZZLE is a file, a name from "inlay list", or - for standard input. A list of parts in CSV
has the columns width and height, with any depth, qty and name, and takes its size from --board.
--all, --max, --distinct and --symmetric list solutions as they are found, and end with their number.
--apart also takes the solution apart. Its moves are straight slides, so a puzzle that needs a
twist is reported as not coming apart.`,
		Example: `  inlay solve pentominoes-6x10
  inlay solve soma -o soma.png
  inlay solve burr.xmpuzzle --apart
  inlay solve box.toml --turn rotate --time 30s
  inlay solve cuts.csv --board 2440x1220 --spacing 3.2 -o cuts.pdf
  inlay solve sprites.csv --smallest --turn none
  inlay solve tiles.txt --sides nswe --goal best
  inlay solve pentominoes-6x10 --max 12 -o sheet.svg
  inlay solve soma --distinct --json > solutions.json`,
		Args: arguments("PUZZLE"),
	}
	cmd.RunE = action(func(args []string) error {
		f.unseeded = !cmd.Flags().Changed("seed")
		return f.run(args[0])
	})
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.search.First, "first", false, "find the lexicographically first solution")
	flags.BoolVar(&f.random, "random", false, "find a solution that differs with --seed, and without one from run to run")
	flags.BoolVar(&f.smallest, "smallest", false, "find the rectangle or box of least area or volume that has a solution")
	flags.BoolVar(&f.all, "all", false, "list every solution")
	flags.Var(numberFlag(&f.most, 1, math.MaxInt), "max", "list at most N solutions")
	flags.BoolVar(&f.search.Distinct, "distinct", false, "list one of each set of solutions that are the same by symmetry")
	flags.BoolVar(&f.search.Symmetric, "symmetric", false, "list only the solutions that a rotation or reflection of the board keeps")
	flags.BoolVar(&f.link, "link", false, "print a jigsaw's answer as a link to the Eternity II viewer")
	f.search.addApartFlag(cmd, "find an assembly of the highest level, and the slides that take it apart; a list has only those that come apart")
	f.in.addFlags(cmd)
	f.out.addFlags(cmd, solveFormats)
	flags.BoolVar(&f.out.compact, "compact", false, "in JSON, give a 3D piece that is a box as its corner and size, in place of its cells")
	f.search.addFlags(cmd, "10s for --smallest or a goal that optimises, else no limit")
	f.search.addShardFlag(cmd)
	f.search.addCheckpointFlags(cmd)
	for _, forOne := range []string{"first", "random", "smallest", "link", "cell"} {
		exclude(cmd, forOne, "all", "max", "distinct", "symmetric")
	}
	exclude(cmd, "apart", "first", "random", "smallest", "link", "symmetric")
	exclude(cmd, "smallest", "first", "random", "link")
	exclude(cmd, "random", "first", "shard", "checkpoint")
	exclude(cmd, "symmetric", "shard", "checkpoint")
	return cmd
}

func (f *solveFlags) run(argument string) error {
	listing, formats := f.all || f.most > 0 || f.search.Distinct || f.search.Symmetric, solveFormats
	if listing {
		formats = albumFormats
	}
	if f.smallest && f.out.fileFormat() == linkFormat {
		return words.Errorf("--smallest is for pieces, and a link shows a jigsaw")
	}
	f.in.AnyBoard = f.smallest
	p, err := f.search.open(&f.in, &f.out, formats, argument)
	if err != nil {
		return err
	}
	if err := format.CheckPositions(p); err != nil && f.out.fileFormat() == "csv" {
		return words.Errorf("cannot write %s: %v", f.out.path, err)
	}
	if !model.KindOf(p).HasBoard() && f.out.path != "" && !slices.Contains(textFormats, f.out.fileFormat()) {
		return gate.NoBoard("a picture")
	}
	if err := f.out.checkRealSize(p); err != nil {
		return err
	}
	f.out.entitle(p, argument)
	if f.smallest {
		return f.solveSmallest(p)
	}
	if listing && f.out.isPicture() {
		return f.drawSheet(p)
	}
	if listing {
		return f.list(p)
	}
	if f.link || f.out.fileFormat() == linkFormat {
		return f.solveToLink(p)
	}
	switch name, _ := format.Detect(argument, f.in.Format); name { // load has reported any error
	case "topcoder":
		f.search.First, f.out.contest = true, true
	case "halves":
		f.out.keyed = model.KindOf(p) == model.Jigsaw
	}
	answer, err := f.search.run(f.verb(), p)
	if err != nil {
		return err
	}
	return f.out.deliver(p, answer)
}

// verb is the search for one solution.
func (f *solveFlags) verb() verb {
	if !f.random {
		return inlay.Solve
	}
	if !f.unseeded {
		return inlay.Random
	}
	return func(ctx context.Context, p *puzzle.Puzzle, opts inlay.Options) (*puzzle.Answer, error) {
		const seeds = 1e9 // short enough to type
		opts.Seed = rand.Uint64N(seeds)
		answer, err := inlay.Random(ctx, p, opts)
		if err == nil {
			warn(fmt.Sprint("this is --seed ", opts.Seed))
		}
		return answer, err
	}
}
