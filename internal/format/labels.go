package format

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// noLabel stands for a cell without a label, or for a position without a cell.
const noLabel = "."

// readOpen takes the positions that are left open off the board.
func (r *reading) readOpen() {
	v := r.root.get("open")
	shape := r.picture(v, gate.MarkedCells, r.board.Overlay)
	if shape == nil {
		return
	}
	r.open = slices.Collect(shape.Cells())
	for _, c := range r.open {
		if !v.blame(r.Board.Set(c, "")) {
			return
		}
	}
}

// readLabels gives each line of words to the next row of the board that has cells or open positions.
func (r *reading) readLabels() {
	v := r.root.get("labels")
	text := v.lines("rows of words, one for each cell")
	count := 0
	for range strings.FieldsSeq(text) {
		count++
	}
	if count == 0 || !v.blame(gate.MarkedCells(float64(max(count, r.Board.Len())))) {
		return
	}
	end := "\n"
	if !strings.Contains(text, end) {
		end = "/"
	}
	r.Labels = map[puzzle.Cell]string{}
	rows, line := rowsOf(r.Board, r.open), 0
	for row := range strings.SplitSeq(text, end) {
		line++
		words := strings.Fields(row)
		if len(rows) == 0 || len(words) != len(rows[0]) {
			words = slices.DeleteFunc(words, func(word string) bool { return word == noLabel })
		}
		switch {
		case len(words) == 0:
			continue
		case len(rows) == 0:
			v.blameLine(&puzzle.Error{Line: line, Message: "there are more rows than the board has"})
			return
		case len(words) != len(rows[0]):
			v.blameLine(&puzzle.Error{Line: line, Suggestion: `give one word a cell, and "." for a cell with no label`,
				Message: fmt.Sprintf("the number of words is %d, but that row of the board has %d", len(words), len(rows[0]))})
			return
		}
		for i, word := range words {
			if word != noLabel {
				r.Labels[rows[0][i]] = word
			}
		}
		rows = rows[1:]
	}
	if len(rows) > 0 {
		v.blame(words.Errorf("there are no words for the board's row that starts at %v", rows[0][0]))
	}
}

// addLabels adds the labels and, if some have no cell, a picture of where those are.
func (t *table) addLabels(p *puzzle.Puzzle) (err error) {
	open := slices.DeleteFunc(slices.Collect(maps.Keys(p.Labels)), p.Board.Has)
	if len(open) > 0 {
		err = t.addOverlay("open", p.Board, open)
	}
	t.add("labels", labelRows(p, open))
	return err
}

func labelRows(p *puzzle.Puzzle, open []puzzle.Cell) (lines rows) {
	for _, row := range rowsOf(p.Board, open) {
		words := make([]string, len(row))
		for i, c := range row {
			if words[i] = p.Labels[c]; words[i] == "" {
				words[i] = noLabel
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

// rowsOf returns the cells and the open positions of each row that has any.
func rowsOf(board *puzzle.Shape, open []puzzle.Cell) (rows [][]puzzle.Cell) {
	positions := slices.AppendSeq(slices.Clone(open), board.Cells())
	slices.SortFunc(positions, puzzle.Cell.Compare)
	last := puzzle.Cell{Y: -1}
	for _, c := range positions {
		if c.Y != last.Y || c.Z != last.Z {
			rows = append(rows, nil)
		}
		rows[len(rows)-1], last = append(rows[len(rows)-1], c), c
	}
	return rows
}
