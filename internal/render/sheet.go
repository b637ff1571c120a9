package render

import (
	"bufio"
	"fmt"
	"image/color"
)

// A sheet is rows of characters, each one column wide.
type sheet [][]character

// A character is blank at its zero value, and has no background while that is transparent.
type character struct {
	sign       rune
	background color.NRGBA
}

func newSheet(width, height int) sheet {
	s, all := make(sheet, height), make([]character, width*height)
	for y := range s {
		s[y] = all[y*width:][:width:width]
	}
	return s
}

func (s sheet) width() int { return len(s[0]) }

// write types text from a column onwards, and keeps the background.
func (s sheet) write(x, y int, text []rune) {
	for i, sign := range text {
		s[y][x+i].sign = sign
	}
}

// beside sets sheets next to one another, with their tops level.
func beside(gap int, sheets []sheet) sheet {
	if len(sheets) == 1 {
		return sheets[0]
	}
	width, height := -gap, 0
	for _, s := range sheets {
		width, height = width+s.width()+gap, max(height, len(s))
	}
	all, x := newSheet(width, height), 0
	for _, s := range sheets {
		for y, row := range s {
			copy(all[y][x:], row)
		}
		x += s.width() + gap
	}
	return all
}

// under returns the sheet with a caption above it.
func (s sheet) under(caption string) sheet {
	text := []rune(caption)
	all := newSheet(max(s.width(), len(text)), len(s)+1)
	all.write(0, 0, text)
	for y, row := range s {
		copy(all[y+1], row)
	}
	return all
}

func (s sheet) print(out *bufio.Writer, colored bool) {
	for _, row := range s {
		for len(row) > 0 && row[len(row)-1].sign == 0 {
			row = row[:len(row)-1]
		}
		var current color.NRGBA
		for _, c := range row {
			if colored && c.background != current {
				current = c.background
				setBackground(out, current)
			}
			out.WriteRune(max(c.sign, ' '))
		}
		if current.A > 0 {
			setBackground(out, color.NRGBA{})
		}
		out.WriteByte('\n')
	}
}

func setBackground(out *bufio.Writer, background color.NRGBA) {
	if background.A == 0 {
		out.WriteString("\x1b[0m")
		return
	}
	fmt.Fprintf(out, "\x1b[38;5;%d;48;5;%dm", terminalColor(inkOn(background)), terminalColor(background))
}

// terminalColor returns the nearest colour in the cube of the 256 that all current terminals have.
// The cube's levels are 0, 95, 135, 175, 215 and 255.
func terminalColor(c color.NRGBA) int {
	level := func(v uint8) int {
		if v < 48 {
			return 0
		}
		return max(1, (int(v)-35)/40)
	}
	return 16 + 36*level(c.R) + 6*level(c.G) + level(c.B)
}
