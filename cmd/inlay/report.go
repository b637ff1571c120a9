package main

import (
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// Evidence on a larger board would scroll its reason off the screen. An image can still show it.
const mostCellsWithEvidence = 600

const longestBitmapSide = 120

// writeText gives an answer as a picture, in words, or both.
func writeText(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer, style inlay.DrawOptions) error {
	showsEvidence := a.Status == puzzle.Impossible && a.Evidence != nil && len(a.Evidence.Cells) > 0 && p.Board.Len() <= mostCellsWithEvidence
	if a.Status != puzzle.Solved || a.Board != (puzzle.Size{}) {
		if _, err := fmt.Fprintln(w, verdictIn(p, a)); err != nil {
			return err
		}
	}
	if p.Board == nil { // items, or merged shards, which come without their puzzle
		return writeOptions(w, a.Options)
	}
	if render.ToScale(p) {
		return writeToScale(w, p, a, style)
	}
	if width, height, _ := p.Board.Size(); model.KindOf(p) == model.Bitmap && len(a.Placements) > 0 && max(width, height) > longestBitmapSide {
		return writeLines(w, append(findings(p, a), "The picture is too large for a terminal; -o FILE.svg or -o FILE.png draws it."))
	}
	if a.Status == puzzle.Solved || len(a.Placements) > 0 || showsEvidence {
		if err := inlay.Draw(w, p, a, style); err != nil {
			return err
		}
	}
	return writeLines(w, append(findings(p, a), movesText(p, a)...))
}

// writeOptions gives a solution of an exact-cover problem, an option a line.
func writeOptions(w io.Writer, options []puzzle.Option) error {
	var lines []string
	for _, option := range options {
		lines = append(lines, render.Printable(strings.Join(option, " ")))
	}
	if options != nil && lines == nil {
		lines = []string{"| no option is needed"}
	}
	return writeLines(w, lines)
}

func writeLines(w io.Writer, lines []string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
	}
	return nil
}

// verdict gives an answer in words.
func verdict(a *puzzle.Answer) string { return verdictIn(new(puzzle.Puzzle), a) }

// verdictIn gives an area or a volume in the puzzle's unit.
func verdictIn(p *puzzle.Puzzle, a *puzzle.Answer) string {
	text := string(a.Status)
	value, bound := a.Standing()
	switch {
	case a.Status == puzzle.Counted:
		text = tally(a) + apartText(a)
	case a.Board != puzzle.Size{}:
		text += ": " + smallestText(p, a)
	case value != nil && bound != nil:
		text += fmt.Sprintf(": value %s, bound %s", valueIn(p, value), valueIn(p, bound))
		if gap := new(big.Rat).Sub(value, bound); gap.Sign() != 0 {
			text += ", gap " + valueIn(p, gap.Abs(gap))
		}
	}
	if a.Shard != nil {
		text += fmt.Sprintf(" in shard %d of %d", a.Shard.Number, a.Shard.Of)
	}
	if a.Reason != "" {
		text += ": " + render.Printable(a.Reason+withFlags(a.Remedy))
	}
	if a.Status == puzzle.Stopped && a.Total != nil {
		text += fmt.Sprintf("; %s in all, but the distinct count is unfinished", solutions(a.Total))
	} else if a.Found != nil {
		text += fmt.Sprintf("; %s found so far", solutions(a.Found))
	}
	return text
}

func tally(a *puzzle.Answer) string {
	if a.Distinct == nil || a.Total.Sign() == 0 {
		return solutions(a.Total)
	}
	return fmt.Sprintf("%s, %s distinct", solutions(a.Total), grouped(a.Distinct))
}

func solutions(n *big.Int) string {
	if n.Cmp(big.NewInt(1)) == 0 {
		return "1 solution"
	}
	return grouped(n) + " solutions"
}

// grouped puts commas in a number. It works on a copy, since BigComma uses its argument up.
func grouped(n *big.Int) string {
	if n.IsInt64() {
		return humanize.Comma(n.Int64())
	}
	return humanize.BigComma(new(big.Int).Set(n))
}

// writeContest gives an answer as the contest problem asks for it.
func writeContest(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	rows := format.SquareRows(p, a)
	if rows == nil {
		rows = []string{"CHEAT"}
	}
	_, err := fmt.Fprintf(w, "{\"%s\"}\n", strings.Join(rows, `", "`))
	return err
}
