package picture

import (
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// Bitmap reads a flat picture of squares in which an empty line is an empty row. A slash ends a row
// only in a picture of one line. colorOf gives each character but the space its colour, or "" for no cell.
func Bitmap(text string, colorOf func(char string) string) (*puzzle.Shape, error) {
	if sides := Size(text); sides != nil {
		if len(sides) > 2 {
			return nil, words.Errorf("a bitmap is flat, so its size is WxH")
		}
		return box(puzzle.Square, sides)
	}
	rows, err := splitRows(puzzle.Square, text, !strings.ContainsAny(strings.TrimSpace(text), "\r\n"))
	if err != nil {
		return nil, err
	}
	f := frameOf(puzzle.Square, rows)
	rows = rows[f.top:]
	shape, err := puzzle.NewShape(f.width(rows), len(rows), 1)
	for y := 0; err == nil && y < len(rows); y++ {
		err = f.paintBitmapRow(shape, y, rows[y], colorOf)
	}
	return shape, err
}

func (f frame) paintBitmapRow(shape *puzzle.Shape, y int, r row, colorOf func(char string) string) error {
	column, last, color := -f.indent-1, ' ', ""
	for i, char := range r.text {
		switch column++; {
		case char == last:
		case char == ' ':
			color = ""
		case isUnreadable(char):
			return unreadableChar(r.line)
		default:
			color = colorOf(r.text[i : i+utf8.RuneLen(char)])
		}
		if last = char; color == "" {
			continue
		}
		if err := shape.Set(puzzle.Cell{X: column >> (f.stride - 1), Y: y}, color); err != nil {
			return err
		}
	}
	return nil
}
