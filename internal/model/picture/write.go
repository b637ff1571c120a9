package picture

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Rows writes a shape as rows that Parse reads back to the same cells and colours, with an empty
// row between layers. A full, plain box of squares or cubes is the one row "WxH" or "WxHxD".
func Rows(lattice puzzle.Lattice, shape *puzzle.Shape) ([]string, error) {
	width, height, depth := shape.Size()
	if width == 0 {
		return nil, nil
	}
	if maySpace(lattice) && shape.IsBox() {
		if depth > 1 {
			return []string{fmt.Sprintf("%dx%dx%d", width, height, depth)}, nil
		}
		return []string{fmt.Sprintf("%dx%d", width, height)}, nil
	}
	for _, color := range shape.Colors() {
		if err := CheckColor(lattice, color); err != nil {
			return nil, err
		}
	}
	frame := grid.FrameOf(lattice, shape)
	var rows []string
	for z := range depth {
		if z > 0 {
			rows = append(rows, "")
		}
		for y := range height {
			var text strings.Builder
			for x := range width {
				text.WriteString(character(frame, shape, puzzle.Cell{X: x, Y: y, Z: z}))
			}
			rows = append(rows, strings.TrimRight(text.String(), " "))
		}
	}
	if len(rows) == 1 && Size(rows[0]) != nil {
		rows[0] += "/" // so that the row is not read as a size
	}
	return rows, nil
}

func character(frame grid.Frame, shape *puzzle.Shape, c puzzle.Cell) string {
	color := shape.Color(c)
	switch width, height, _ := shape.Size(); {
	case frame.HasArrows() && color == puzzle.PlainColor:
		return "^v"[frame.Class(c):][:1]
	case color != "":
		return color
	case frame.Staggered() && frame.Class(c) == grid.NoClass && (c.X > 0 || min(width, height) > 1):
		// In a picture of one row or column, a space at the start would be trimmed.
		return " "
	}
	return "."
}

// CheckColor returns an error for a colour that no character of a picture stands for.
func CheckColor(lattice puzzle.Lattice, color string) error {
	char, size := utf8.DecodeRuneInString(color)
	isArrow := latticeOf(lattice).HasArrows() && (char == '^' || char == 'v')
	if size != len(color) || Clean(color) != color || isBlank(char) || isArrow || char == '/' || isUnreadable(char) {
		return words.Errorf("the colour %.40q is not one character that stands for a cell in a picture", color)
	}
	return nil
}
