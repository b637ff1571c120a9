package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/gate"
	"github.com/inlay/inlay/puzzle"
)

// noLabel stands for a cell without a label, or for a position without a cell.
const noLabel = "."

// readLabels gives each line of words to the next row of the board that has cells.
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
	rows, line := rowsOf(r.Board), 0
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

func labelRows(p *puzzle.Puzzle) (lines rows) {
	for _, row := range rowsOf(p.Board) {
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

// rowsOf returns the cells of each row that has any.
func rowsOf(board *puzzle.Shape) (rows [][]puzzle.Cell) {
	last := puzzle.Cell{Y: -1}
	for c := range board.Cells() {
		if c.Y != last.Y || c.Z != last.Z {
			rows = append(rows, nil)
		}
		rows[len(rows)-1], last = append(rows[len(rows)-1], c), c
	}
	return rows
}
