package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// mostSummaryRows keeps a summary of thousands of sizes readable. JSON and CSV have every tile.
const mostSummaryRows = 200

// summary tells what the best layout for a goal is made of. The puzzle has its defaults spelt out.
func summary(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	switch {
	case a.Value == nil || model.KindOf(p) == model.Jigsaw || a.Board != puzzle.Size{}:
		return nil
	case model.KindOf(p) == model.Pieces && render.ToScale(p) && p.Goal == puzzle.Fullest:
		return nil // its usage says more
	case model.KindOf(p) == model.Pieces:
		return pieceSummary(p, a)
	case len(a.Placements) == 0:
		return []string{"The bitmap has no cells, so it needs no tiles."}
	}
	text := fmt.Sprintf("%s on %s.", words.Count(len(a.Placements), "tile"), words.Count(p.Board.Len(), "cell"))
	switch greedy := a.Greedy; {
	case greedy == nil:
	case *greedy > *a.Value:
		saved := *greedy - *a.Value
		text += fmt.Sprintf(" Largest-first greedy gives %v, so this saves %v (%s).", greedy, saved, percent(saved, *greedy))
	case *greedy == *a.Value:
		text += " Largest-first greedy does as well."
	}
	return append(tileTable(p, a), text)
}

func percent(part, whole puzzle.Amount) string {
	return fmt.Sprintf("%.1f%%", max(0.1, 100*float64(part)/float64(whole)))
}

func tileTable(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	index, used := place.IndexParts(p), map[place.Lot]int{}
	for _, tile := range a.Placements {
		used[index.LotOf(tile, tile.Color)]++
	}
	priced := lego.Priced(p.Catalog)
	onlyColor := p.Board.Color(place.FirstCell(a.Placements[0]))
	rows := [][]string{{"colour", "size", "part", "tiles", "stock", "each", "cost"}}
	for _, k := range slices.SortedFunc(maps.Keys(used), func(a, b place.Lot) int {
		return cmp.Or(cmp.Compare(a.Color, b.Color), cmp.Compare(b.Width*b.Height, a.Width*a.Height), cmp.Compare(b.Width, a.Width), cmp.Compare(a.Form, b.Form))
	}) {
		var number, stock, each, cost string
		lot, size := k, fmt.Sprintf("%dx%d", k.Width, k.Height)
		lot.Color = cmp.Or(k.Color, onlyColor)
		if part := index.PartOf(lot); part != nil {
			size = cmp.Or(part.Name, size)
			if number = part.Number; part.Stock != nil {
				if stock = fmt.Sprint(*part.Stock); part.Color == "" && k.Color != "" {
					stock += " shared"
				}
			}
			if priced {
				each, cost = part.Cost.String(), (*part.Cost * puzzle.Amount(used[k])).String()
			}
		}
		rows = append(rows, []string{k.Color, size, number, fmt.Sprint(used[k]), stock, each, cost})
	}
	return tabulate(rows)
}

func pieceSummary(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	used, covered := map[string]int{}, 0
	for _, placement := range a.Placements {
		used[placement.Piece]++
	}
	rows := [][]string{{"piece", "used", "each", "cost"}}
	for _, piece := range p.Pieces {
		n := used[piece.Name]
		row := []string{piece.Name, fmt.Sprint(n), "", ""}
		if p.Goal == puzzle.Cheapest {
			row[2], row[3] = piece.Cost.String(), (*piece.Cost * puzzle.Amount(n)).String()
		}
		covered += n * piece.Shape.Len()
		if n > 0 {
			rows = append(rows, row)
		}
	}
	if render.ToScale(p) {
		return tabulate(rows)
	}
	return append(tabulate(rows), fmt.Sprintf("%s on %d of %s.", words.Count(len(a.Placements), "piece"), covered, words.Count(p.Board.Len(), "cell")))
}

// tabulate lines up a header and its rows, less the columns that have nothing in them.
func tabulate(rows [][]string) []string {
	if len(rows) == 1 {
		return nil
	}
	shown := rows[:min(len(rows), 1+mostSummaryRows)]
	var filled []int
	for column := range rows[0] {
		if slices.ContainsFunc(shown[1:], func(row []string) bool { return row[column] != "" }) {
			filled = append(filled, column)
		}
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range shown {
		for _, column := range filled {
			fmt.Fprint(table, render.Printable(row[column]), "\t")
		}
		fmt.Fprintln(table)
	}
	table.Flush() // a builder takes every write
	if more := len(rows) - len(shown); more > 0 {
		fmt.Fprintf(&text, "  and %d more\n", more)
	}
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}
