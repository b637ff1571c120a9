package main

import (
	"io"
	"math/big"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/schedule"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// writeToScale gives a layout of rectangles or boxes as a small picture and a table.
func writeToScale(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer, style inlay.DrawOptions) error {
	if !hasLayout(a) {
		return nil
	}
	if err := inlay.Draw(w, p, a, style); err != nil {
		return err
	}
	lines := append(findings(p, a), movesText(p, a)...)
	if len(a.Placements) > render.MostRows {
		lines = append(lines, "-o FILE.csv lists every position, and -o FILE.pdf or -o FILE.svg draws them with their names.")
	}
	return writeLines(w, lines)
}

func hasLayout(a *puzzle.Answer) bool {
	return len(a.Placements) > 0 || a.Status == puzzle.Solved || a.Status == puzzle.Optimal || a.Status == puzzle.Feasible
}

// usage tells how much of the board a layout of rectangles or boxes takes, and what it leaves out.
func usage(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	if !hasLayout(a) || p.Catalog != nil || !render.ToScale(p) {
		return nil
	}
	s, err := schedule.New(p, a)
	if err != nil {
		return nil // the layout was verified, and writing it has told of any fault
	}
	lines := []string{render.Printable(s.Summary())}
	if omissions := s.Omissions(); omissions != "" {
		lines = append(lines, render.Printable(omissions))
	}
	return lines
}

// valueIn writes a value, a bound or a gap. Those of the fullest layout are areas or volumes, in the puzzle's unit.
func valueIn(p *puzzle.Puzzle, value *big.Rat) string {
	if p.Goal != puzzle.Fullest {
		return words.Decimal(value)
	}
	return render.Printable(words.Measure(p, value))
}
