package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// countLeaving gives a count for each way to leave one label of every range.
func countLeaving(ranges []string, in *input, s *search, out *output, argument string) error {
	p, err := s.open(in, out, tableFormats, argument)
	if err != nil {
		return err
	}
	var t countTable
	err = s.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		t.answer, t.tallies, err = inlay.CountLeavingSoFar(ctx, p, ranges, opts)
		return err
	})
	switch {
	case err != nil:
		return err
	case len(t.tallies) == 0:
		return exitAfter(out.summarize(p, t.answer), t.answer)
	}
	return exitAfter(out.deliverTable(t), t.answer)
}

// A countTable that is stopped calls its figures found, and never totals.
type countTable struct {
	answer  *puzzle.Answer
	tallies []inlay.Tally
}

func (t countTable) stopped() bool { return t.answer.Status == puzzle.Stopped }

// extremes returns the tallies with the fewest solutions, and those with the most.
func (t countTable) extremes() (fewest, most []inlay.Tally) {
	byTotal := func(a, b inlay.Tally) int { return a.Total.Cmp(b.Total) }
	tiedWith := func(a inlay.Tally) []inlay.Tally {
		return slices.DeleteFunc(slices.Clone(t.tallies), func(b inlay.Tally) bool { return byTotal(a, b) != 0 })
	}
	return tiedWith(slices.MinFunc(t.tallies, byTotal)), tiedWith(slices.MaxFunc(t.tallies, byTotal))
}

func (t countTable) summary() []string {
	if t.stopped() {
		return []string{verdict(t.answer), "any figure in the table may be too low"}
	}
	tell := func(tied []inlay.Tally) string {
		text := fmt.Sprintf("%s, leaving %s", grouped(tied[0].Total), strings.Join(tied[0].Leave, " "))
		if len(tied) > 1 {
			text += fmt.Sprintf(" (tied with %d more)", len(tied)-1)
		}
		return text
	}
	fewest, most := t.extremes()
	return []string{verdict(t.answer) + " in all", "fewest: " + tell(fewest), "most: " + tell(most)}
}

// writeText has a column for each label of the first range, or one column if there is no other range.
func (t countTable) writeText(w io.Writer) error {
	rows, heads := len(t.tallies), 0
	if len(t.tallies[0].Leave) > 1 {
		heads = 1
		if next := slices.IndexFunc(t.tallies, func(a inlay.Tally) bool { return a.Leave[0] != t.tallies[0].Leave[0] }); next > 0 {
			rows = next
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	line := func(name []string, row int, cell func(inlay.Tally) string) {
		fmt.Fprint(table, strings.Join(name, " "), "\t")
		for i := row; i < len(t.tallies); i += rows {
			fmt.Fprint(table, cell(t.tallies[i]), "\t")
		}
		fmt.Fprintln(table)
	}
	if heads > 0 {
		line(nil, 0, func(a inlay.Tally) string { return a.Leave[0] })
	}
	for row := range rows {
		line(t.tallies[row].Leave[heads:], row, func(a inlay.Tally) string { return grouped(a.Total) })
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return writeLines(w, t.summary())
}

func (t countTable) writeCSV(w io.Writer) error {
	rows := csv.NewWriter(w)
	var fields []string
	for i := range t.tallies[0].Leave {
		fields = append(fields, fmt.Sprint("leave ", i+1))
	}
	figure := "total"
	if t.stopped() {
		figure = "found"
	}
	_ = rows.Write(append(fields, figure)) // the writer keeps its first error
	for _, tally := range t.tallies {
		for i, label := range tally.Leave {
			fields[i] = words.Inert(label)
		}
		_ = rows.Write(append(fields, tally.Total.String()))
	}
	rows.Flush()
	return rows.Error()
}

func (t countTable) writeJSON(w io.Writer) error {
	type row struct {
		Leave []string `json:"leave"`
		Total string   `json:"total,omitempty"`
		Found string   `json:"found,omitempty"`
	}
	rows := func(tallies []inlay.Tally) (list []row) {
		for _, tally := range tallies {
			if t.stopped() {
				list = append(list, row{Leave: tally.Leave, Found: tally.Total.String()})
			} else {
				list = append(list, row{Leave: tally.Leave, Total: tally.Total.String()})
			}
		}
		return list
	}
	if t.stopped() {
		return writeJSON(w, struct {
			Version int           `json:"version"`
			Status  puzzle.Status `json:"status"`
			Found   string        `json:"found"`
			Reason  string        `json:"reason"`
			Counts  []row         `json:"counts"`
		}{1, t.answer.Status, t.answer.Found.String(), t.answer.Reason, rows(t.tallies)})
	}
	fewest, most := t.extremes()
	return writeJSON(w, struct {
		Version int           `json:"version"`
		Status  puzzle.Status `json:"status"`
		Total   string        `json:"total"`
		Fewest  []row         `json:"fewest"`
		Most    []row         `json:"most"`
		Counts  []row         `json:"counts"`
	}{1, t.answer.Status, t.answer.Total.String(), rows(fewest), rows(most), rows(t.tallies)})
}
