package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

var hintFormats = []string{"svg", "png", "toml", "json", "txt"}

type hintFlags struct {
	in     input
	search search
	out    output
}

func hintCommand() *cobra.Command {
	var f hintFlags
	cmd := &cobra.Command{
		Use:   "hint PUZZLE",
		Short: "Give one next piece, or the fewest to take back",
		Long: `Say whether the position so far can still be finished. If it can, give one next piece and
spoil nothing else. If it cannot, give the fewest pieces to take back, and exit with 1.

The position is the puzzle's "start" and "laid", or a jigsaw's clues. -o FILE.toml saves the
position once the advice is followed, ready for the next hint.`,
		Example: `  inlay hint calendar --leave today
  inlay hint mine.toml -o hint.svg
  inlay hint mine.toml -o next.toml`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error { return f.run(args[0]) }),
	}
	cmd.Flags().SortFlags = false
	f.in.addFlags(cmd)
	f.out.addFlags(cmd, hintFormats)
	f.search.addBudgetFlags(cmd, "no limit")
	return cmd
}

func (f *hintFlags) run(argument string) error {
	p, err := f.search.open(&f.in, &f.out, hintFormats, argument)
	if err != nil {
		return err
	}
	var advice *inlay.Advice
	err = f.search.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		advice, err = inlay.Hint(ctx, p, opts)
		return err
	})
	if err != nil {
		return err
	}
	err = writeAdvice(os.Stdout, advice, f.out.screen())
	if f.out.path != "" && advice.Answer.Status != puzzle.Stopped {
		err = cmp.Or(f.out.save(func(w io.Writer) error { return writeAdvice(w, advice, f.out.file()) }), err)
	}
	return exitAfter(err, advice.Answer)
}

func writeAdvice(w io.Writer, advice *inlay.Advice, style inlay.DrawOptions) error {
	a := advice.Answer
	switch style.Format {
	case "json":
		return writeJSON(w, advice)
	case "toml":
		return writePuzzle(w, advice.Position, style)
	case "txt":
		if a.Status != puzzle.Solved && len(advice.TakeBack) == 0 {
			return writeText(w, advice.Position, a, style)
		}
		if err := writeLines(w, []string{adviceText(a)}); err != nil {
			return err
		}
	}
	return inlay.Draw(w, advice.Position, &puzzle.Answer{Evidence: a.Evidence}, style)
}

func adviceText(a *puzzle.Answer) string {
	switch {
	case a.Status != puzzle.Solved:
		return verdict(a)
	case len(a.Placements) == 0:
		return "The puzzle is complete."
	}
	next, noun := a.Placements[0], "piece"
	if next.Pose != nil {
		noun = "tile"
	}
	return fmt.Sprintf("This can be finished. Next, lay %s %s at %v.", noun, render.Printable(next.Piece), slices.Collect(next.Covered())[0])
}
