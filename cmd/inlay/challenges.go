package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/challenge"
	"github.com/inlay/inlay/puzzle"
)

var albumFormats = []string{"pdf", "svg", "png", "json", "txt"}

type challengeFlags struct {
	in     input
	search search
	out    output
	count  int
}

func challengesCommand() *cobra.Command {
	f := challengeFlags{count: 12}
	cmd := &cobra.Command{
		Use:   "challenges PUZZLE",
		Short: "Make starting positions that each have one solution",
		Long: `Make starting positions that each have exactly one solution, from easy to hard.

The grade estimates how many pieces a careful person places while solving, wrong tries included.
The file that -o writes has the answers at the back. Another --seed makes other challenges.`,
		Example: `  inlay challenges pentominoes-6x10 --count 60 -o booklet.pdf
  inlay challenges soma --count 5 --seed 2`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error { return f.run(args[0]) }),
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().Var(numberFlag(&f.count, 1, challenge.Most), "count", "how many to make (default 12)")
	f.in.addFlags(cmd)
	f.out.addFlags(cmd, albumFormats)
	f.search.addBudgetFlags(cmd, "no limit")
	return cmd
}

func (f *challengeFlags) run(argument string) error {
	p, err := f.search.open(&f.in, &f.out, albumFormats, argument)
	if err != nil {
		return err
	}
	if f.out.isPicture() {
		if _, err := checkAlbum(p, 2*f.count); err != nil {
			return err
		}
	}
	f.out.entitle(p, argument)
	var booklet *inlay.Booklet
	err = f.search.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		booklet, err = inlay.Challenges(ctx, p, f.count, opts)
		return err
	})
	if err != nil {
		return err
	}
	if f.out.path != "" && len(booklet.Challenges) > 0 {
		if err := f.out.save(func(w io.Writer) error { return writeBooklet(w, p, booklet, f.out.file()) }); err != nil {
			return err
		}
	}
	switch {
	case f.out.json:
		err = writeJSON(os.Stdout, booklet)
	case f.out.path == "":
		err = writeChallenges(os.Stdout, p, booklet, f.out.screen())
	default:
		err = writeLines(os.Stdout, bookletSummary(booklet))
	}
	return exitAfter(err, booklet.Answer)
}

func writeBooklet(w io.Writer, p *puzzle.Puzzle, b *inlay.Booklet, style inlay.DrawOptions) error {
	switch style.Format {
	case "json":
		return writeJSON(w, b)
	case "txt":
		err := writeChallenges(w, p, b, style)
		for i := 0; err == nil && i < len(b.Challenges); i++ {
			fmt.Fprintf(w, "\nThe answer to no. %d\n", i+1) // Draw meets the same error
			err = inlay.Draw(w, p, b.Challenges[i].Solution, style)
		}
		return err
	}
	return inlay.DrawBooklet(w, p, b, style)
}

// writeChallenges spoils no answer.
func writeChallenges(w io.Writer, p *puzzle.Puzzle, b *inlay.Booklet, style inlay.DrawOptions) error {
	for i, c := range b.Challenges {
		fmt.Fprintf(w, "No. %d, grade %.0f\n", i+1, c.Grade) // Draw meets the same error
		if err := inlay.Draw(w, p, &puzzle.Answer{Placements: c.Laid}, style); err != nil {
			return err
		}
		fmt.Fprintln(w)
	}
	return writeLines(w, bookletSummary(b))
}

func bookletSummary(b *inlay.Booklet) (lines []string) {
	switch n := len(b.Challenges); {
	case n == 1:
		lines = append(lines, fmt.Sprintf("1 challenge, of grade %.0f", b.Challenges[0].Grade))
	case n > 1:
		lines = append(lines, fmt.Sprintf("%s, of grades %.0f to %.0f", words.Count(n, "challenge"), b.Challenges[0].Grade, b.Challenges[n-1].Grade))
	}
	if b.Answer.Status != puzzle.Solved {
		lines = slices.Insert(lines, 0, verdict(b.Answer))
	}
	return lines
}
