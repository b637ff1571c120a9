package convert

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/convert/reduce"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// writeDLX writes an exact-cover problem with one solution for each of the puzzle's.
func writeDLX(w *bufio.Writer, p *puzzle.Puzzle) error {
	problem, err := reduce.Puzzle(p, "dlx")
	if err != nil {
		return err
	}
	p, legend := problem.Named()
	entries := 0
	for _, option := range p.Options {
		entries += len(option)
	}
	if err := gate.ItemCount(len(p.Items), entries); err != nil {
		return err
	}
	for _, note := range slices.Concat(problem.Notes, legend) {
		fmt.Fprintf(w, "| %s\n", note)
	}
	fmt.Fprintln(w, dlxItemLine(p.Items))
	for _, option := range p.Options {
		fmt.Fprintln(w, strings.Join(option, " "))
	}
	return nil
}

func dlxItemLine(items []puzzle.Item) string {
	var primary, secondary []string
	for _, item := range items {
		switch count := item.Count; {
		case item.Secondary:
			secondary = append(secondary, item.Name)
		case count.Min != count.Max:
			primary = append(primary, fmt.Sprintf("%d:%d|%s", count.Min, count.Max, item.Name))
		case count.Max != 1:
			primary = append(primary, fmt.Sprintf("%d|%s", count.Max, item.Name))
		default:
			primary = append(primary, item.Name)
		}
	}
	if secondary != nil {
		primary = append(append(primary, "|"), secondary...)
	}
	return strings.Join(primary, " ")
}
