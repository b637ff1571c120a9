package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// countSubsets gives a count for each choice of pieces.
func countSubsets(in *input, s *search, out *output, argument string) error {
	p, err := s.open(in, out, tableFormats, argument)
	if err != nil {
		return err
	}
	var t subsetTable
	err = s.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		t.answer, t.subsets, err = inlay.CountSubsets(ctx, p, opts)
		return err
	})
	switch {
	case err != nil:
		return err
	case len(t.subsets) == 0 && t.answer.Status == puzzle.Stopped:
		return exitAfter(out.summarize(p, t.answer), t.answer)
	}
	if t.answer.Status == puzzle.Counted {
		if hasFixedCounts(p) {
			warn(`every piece's count is fixed, so there is one subset; to choose among them, give them count = [0, 1]`)
		}
		t.subsets = fewestFirst(t.subsets)
	}
	return exitAfter(out.deliverTable(t), t.answer)
}

// A subsetTable that is finished has the subsets with the fewest solutions first.
type subsetTable struct {
	answer  *puzzle.Answer
	subsets []inlay.Subset
}

func hasFixedCounts(p *puzzle.Puzzle) bool {
	return !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Count != nil && piece.Count.Min < piece.Count.Max })
}

// ways returns the solutions that a person would tell apart, or nil if the total is unfinished.
func ways(s inlay.Subset) *big.Int { return cmp.Or(s.Distinct, s.Total) }

// fewestFirst keeps the order of equals. It sorts small keys, since a million subsets lie all over the memory.
func fewestFirst(subsets []inlay.Subset) []inlay.Subset {
	type key struct {
		ways  uint64 // or the most, if they are more
		index int
	}
	keys := make([]key, len(subsets))
	for i, s := range subsets {
		keys[i] = key{math.MaxUint64, i}
		if ways(s).IsUint64() {
			keys[i].ways = ways(s).Uint64()
		}
	}
	slices.SortFunc(keys, func(a, b key) int {
		if min(a.ways, b.ways) == math.MaxUint64 {
			return cmp.Or(ways(subsets[a.index]).Cmp(ways(subsets[b.index])), a.index-b.index)
		}
		return cmp.Or(cmp.Compare(a.ways, b.ways), a.index-b.index)
	})
	sorted := make([]inlay.Subset, len(subsets))
	for i, from := range keys {
		sorted[i] = subsets[from.index]
	}
	return sorted
}

// heads names the figures that are known.
func (t subsetTable) heads() []string {
	switch {
	case t.answer.Total == nil:
		return []string{"found"}
	case t.answer.Distinct == nil:
		return []string{"total"}
	}
	return []string{"total", "distinct"}
}

func (t subsetTable) figures(s inlay.Subset) []*big.Int {
	return []*big.Int{cmp.Or(s.Total, s.Found), s.Distinct}[:len(t.heads())]
}

// piecesText writes copies as in "I 3*L".
func piecesText(names []string) string {
	parts := make([]string, 0, len(names))
	for len(names) > 0 {
		copies := 1
		for copies < len(names) && names[copies] == names[0] {
			copies++
		}
		part := names[0]
		if strings.ContainsAny(part, " *\"") {
			part = fmt.Sprintf("%q", part)
		}
		if copies > 1 {
			part = fmt.Sprint(copies, "*", part)
		}
		parts, names = append(parts, part), names[copies:]
	}
	return cmp.Or(strings.Join(parts, " "), "(none)")
}

func (t subsetTable) summary() []string {
	lines, subsets := []string{verdict(t.answer)}, humanize.Comma(int64(len(t.subsets)))+" subsets"
	if len(t.subsets) == 1 {
		subsets = "1 subset"
	}
	switch {
	case t.answer.Total == nil:
		return append(lines, subsets+" so far; there may be more, and any figure may be too low")
	case len(t.subsets) == 0:
		return lines
	case t.answer.Status == puzzle.Stopped:
		return append(lines, subsets+" with a solution")
	}
	unique := 0
	for _, s := range t.subsets {
		if ways(s).Cmp(big.NewInt(1)) == 0 {
			unique++
		}
	}
	return []string{lines[0] + " in all", fmt.Sprintf("%s with a solution, %s in only one way", subsets, humanize.Comma(int64(unique)))}
}

func (t subsetTable) writeText(w io.Writer) error {
	if len(t.subsets) == 0 {
		return writeLines(w, t.summary())
	}
	var widths []int
	for i, head := range t.heads() {
		most := slices.MaxFunc(t.subsets, func(a, b inlay.Subset) int { return t.figures(a)[i].Cmp(t.figures(b)[i]) })
		widths = append(widths, max(len(head), len(grouped(t.figures(most)[i]))))
		fmt.Fprintf(w, "%*s  ", widths[i], head)
	}
	fmt.Fprintln(w, "pieces")
	for _, s := range t.subsets {
		for i, figure := range t.figures(s) {
			fmt.Fprintf(w, "%*s  ", widths[i], grouped(figure))
		}
		fmt.Fprintln(w, render.Printable(piecesText(s.Pieces)))
	}
	return writeLines(w, t.summary())
}

func (t subsetTable) writeCSV(w io.Writer) error {
	rows := csv.NewWriter(w)
	_ = rows.Write(append([]string{"pieces"}, t.heads()...)) // the writer keeps its first error
	for _, s := range t.subsets {
		row := []string{words.Inert(piecesText(s.Pieces))}
		for _, figure := range t.figures(s) {
			row = append(row, inFull(figure))
		}
		_ = rows.Write(row)
	}
	rows.Flush()
	return rows.Error()
}

func (t subsetTable) writeJSON(w io.Writer) error {
	type row struct {
		Pieces   []string `json:"pieces"`
		Total    string   `json:"total,omitempty"`
		Distinct string   `json:"distinct,omitempty"`
		Found    string   `json:"found,omitempty"`
	}
	rows := make([]row, len(t.subsets))
	for i, s := range t.subsets {
		rows[i] = row{s.Pieces, inFull(s.Total), inFull(s.Distinct), inFull(s.Found)}
	}
	return writeAnswerWith(w, t.answer, "subsets", rows)
}
