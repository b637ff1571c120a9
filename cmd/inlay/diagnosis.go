package main

import (
	"fmt"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// mostFindings of each kind are told in words. The JSON has them all.
const mostFindings = 10

// findings tells what a jigsaw's picture does not, one sentence a line.
func findings(p *puzzle.Puzzle, a *puzzle.Answer) (lines []string) {
	lines = append(summary(p, a), levelText(p, a)...)
	if len(a.Spare) > 0 {
		lines = append(lines, fmt.Sprintf("Left over: %s.", numbered("tile", a.Spare)))
	}
	d := a.Diagnosis
	if d == nil {
		return lines
	}
	wrap, _ := gate.Wrap(p.Wrap) // the puzzle was solved, so this is valid
	frame := grid.BoardFrame(&puzzle.Puzzle{Lattice: a.Lattice, Board: p.Board, Wrap: wrap})
	names := namesAround(frame, a)
	lines = appendFindings(lines, d.BadJoins, "bad join", func(join puzzle.BadJoin) string { return badJoinText(p.Board, frame, names, join) })
	lines = appendFindings(lines, d.Missing, "missing tile", func(missing puzzle.Missing) string { return missingText(frame, missing) })
	return append(lines, doubtText(d, names))
}

func appendFindings[T any](lines []string, found []T, noun string, tell func(T) string) []string {
	for _, finding := range found[:min(len(found), mostFindings)] {
		lines = append(lines, tell(finding))
	}
	if len(found) > mostFindings {
		lines = append(lines, fmt.Sprintf("Those are %d of %s; --json lists them all.", mostFindings, words.Count(len(found), noun)))
	}
	return lines
}

func numbered[T any](noun string, items []T) string {
	if len(items) > 1 {
		noun += "s"
	}
	return noun + " " + words.List(items, "and")
}

// namesAround returns the names of the tiles that the diagnosis speaks of, by cell.
func namesAround(frame grid.Frame, a *puzzle.Answer) map[puzzle.Cell]string {
	names := map[puzzle.Cell]string{}
	for _, join := range a.Diagnosis.BadJoins {
		names[join.At], names[tile.Across(frame, join.At, join.Side)] = "", ""
	}
	for _, c := range a.Diagnosis.Doubtful {
		names[c] = ""
	}
	for _, placement := range a.Placements {
		if _, wanted := names[placement.Pose.At]; wanted {
			names[placement.Pose.At] = placement.Piece
		}
	}
	return names
}

func badJoinText(board *puzzle.Shape, frame grid.Frame, names map[puzzle.Cell]string, join puzzle.BadJoin) string {
	text := fmt.Sprintf("Tile %s at %v does not fit the border at its %v.", names[join.At], join.At, join.Side)
	if next := tile.Across(frame, join.At, join.Side); board.Has(next) {
		text = fmt.Sprintf("Tile %s at %v does not fit tile %s at %v.", names[join.At], join.At, names[next], next)
	}
	var cures []string
	for _, s := range join.Suspects {
		cures = append(cures, fmt.Sprintf("tile %s's %v side, as written, should be %q and not %q", s.Piece, s.Side, s.ShouldBe, s.Label))
	}
	switch len(cures) {
	case 0:
		return text
	case 1:
		return fmt.Sprintf("%s\n  Probably mistyped: %s.", text, cures[0])
	}
	return fmt.Sprintf("%s\n  Either %s.", text, strings.Join(cures, ",\n  or "))
}

func missingText(frame grid.Frame, missing puzzle.Missing) string {
	var needs []string
	for side, label := range missing.Sides() {
		if label != puzzle.UnknownSide {
			needs = append(needs, fmt.Sprintf("%v %q", tile.SideName(frame, missing.At, side), label))
		}
	}
	if needs == nil {
		return fmt.Sprintf("A tile is missing at %v, and nothing decides its sides.", missing.At)
	}
	return fmt.Sprintf("A tile is missing at %v. As it lies, it needs %s.", missing.At, words.List(needs, "and"))
}

func doubtText(d *puzzle.Diagnosis, names map[puzzle.Cell]string) string {
	var tiles, parts []string
	var holes []puzzle.Cell
	for _, c := range d.Doubtful {
		if names[c] == "" {
			holes = append(holes, c)
		} else {
			tiles = append(tiles, names[c])
		}
	}
	if tiles != nil {
		parts = append(parts, numbered("tile", tiles))
	}
	if holes != nil {
		parts = append(parts, numbered("the empty cell", holes))
	}
	text := "Doubtful, since another layout scores as well: " + strings.Join(parts, "; ") + "."
	switch {
	case parts == nil && d.Thorough:
		return "No placement is doubtful."
	case parts == nil:
		return "No placement is known to be doubtful, but not every layout that scores as well was looked for."
	case d.Thorough:
		return text + " No other placement is."
	}
	return text + " Others may be too."
}
