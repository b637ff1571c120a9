package format

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/schedule"
	"github.com/inlay/inlay/puzzle"
)

// CheckPositions refuses a puzzle whose answers have no form in CSV.
func CheckPositions(p *puzzle.Puzzle) error {
	if model.KindOf(p) != model.Bitmap && !model.OfBoxes(p) {
		return words.Errorf("CSV lists the tiles on a bitmap, or plain rectangles and boxes, and this puzzle has neither")
	}
	return nil
}

// WritePositions writes a row of CSV for each placement, in a puzzle that has passed the gate.
// Boxes are in an order in which they can be put in.
func WritePositions(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	if err := CheckPositions(p); err != nil {
		return err
	}
	if model.KindOf(p) == model.Bitmap {
		return WriteTiling(w, p, a)
	}
	s, err := schedule.New(p, a)
	if err != nil {
		return err
	}
	unit := p.Unit
	unit.Fractions = false // a spreadsheet would take 3/4 for a date
	rows := csv.NewWriter(w)
	_ = rows.Write(slices.Concat([]string{"name"}, s.Titles(), []string{"turned", "number", "unit"})) // the writer keeps its first error
	for _, part := range s.Parts {
		row, turned := []string{words.Inert(s.Kinds[part.Kind].Name)}, "no"
		for _, steps := range slices.Concat(part.At[:s.Axes()], part.Size[:s.Axes()]) {
			row = append(row, unit.Length(steps))
		}
		if s.Turned(part) {
			turned = "yes"
		}
		_ = rows.Write(append(row, turned, strconv.Itoa(part.Number), words.Inert(unit.Name)))
	}
	rows.Flush()
	return rows.Error()
}
