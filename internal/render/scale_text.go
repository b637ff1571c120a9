package render

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/inlay/inlay/internal/model/schedule"
)

// MostRows is the longest table in text.
const MostRows = 100

// Sizes in characters, which are about twice as high as wide.
const (
	sketchRows     = 30
	stepRows       = 14
	mostTypedSteps = 8
	leastRows      = 3
)

func (d *drafter) writeText(out *bufio.Writer, opts Options) {
	size := d.Size
	if used, small := d.corner(); small {
		size = used
		fmt.Fprintln(out, d.cornerCaption(used))
	}
	switch {
	case len(d.Parts) == 0:
	case d.Solid:
		var sheets []sheet
		steps := d.Steps()
		for i, step := range steps[:min(len(steps), mostTypedSteps)] {
			sheets = append(sheets, d.sketch(size, step, (terminalWidth-sheetGap)/2-2, stepRows).under(d.stepCaption(i, step)))
		}
		printWrapped(out, sheets, opts.Color)
		if len(steps) > mostTypedSteps {
			fmt.Fprintf(out, "Those are %d of %d steps.\n", mostTypedSteps, len(steps))
		}
	default:
		d.sketch(size, d.Parts, terminalWidth-2, sketchRows).print(out, opts.Color)
		if drawn := (scale{1, 1}).flat(size).times(fitting(size, point{terminalWidth - 2, 2 * sketchRows})); min(drawn.x, drawn.y) < leastRows {
			fmt.Fprintln(out, "The short side is drawn too long.")
		}
	}
	if len(d.Parts) > 0 {
		typeTable(out, d.Positions())
	} else if opts.Pieces && len(d.Kinds) > 0 {
		typeTable(out, d.List())
	}
	fmt.Fprintln(out, Printable(d.Summary()))
	if omissions := d.Omissions(); omissions != "" {
		fmt.Fprintln(out, Printable(omissions))
	}
}

// crossings are boxSigns with no half lines, for a part that is too thin to have two walls.
var crossings = []rune(" │─└││┌├─┘─┴┐┤┬┼")

// sketch types parts from above, with each wall on the nearest character.
func (d *drafter) sketch(size schedule.Triple, parts []schedule.Part, columns, rows int) sheet {
	fit := fitting(size, point{float64(columns), 2 * float64(rows)})
	columns = max(2*leastRows, int(math.Round(fit*float64(size[schedule.X]))))
	rows = max(leastRows, int(math.Round(fit*float64(size[schedule.Y])/2)))
	snap := func(axis, at, characters int) int {
		return (2*min(at, size[axis])*characters + size[axis]) / (2 * size[axis])
	}
	page, corners := newSheet(columns+1, rows+1), make([]arms, (columns+1)*(rows+1))
	for y := range page {
		page.write(0, y, slices.Repeat([]rune(emptySign), columns+1))
	}
	outline := func(left, top, right, bottom int) {
		for _, y := range [2]int{top, bottom} {
			for x := left; x < right; x++ {
				corners[y*(columns+1)+x] |= rightArm
				corners[y*(columns+1)+x+1] |= leftArm
			}
		}
		for _, x := range [2]int{left, right} {
			for y := top; y < bottom; y++ {
				corners[y*(columns+1)+x] |= downArm
				corners[(y+1)*(columns+1)+x] |= upArm
			}
		}
	}
	outline(0, 0, columns, rows)
	for _, part := range parts {
		// A part takes in the spacing after it, so that a saw's cut is one wall.
		left, right := snap(schedule.X, part.At[schedule.X], columns), snap(schedule.X, part.End(schedule.X)+d.Spacing, columns)
		top, bottom := snap(schedule.Y, part.At[schedule.Y], rows), snap(schedule.Y, part.End(schedule.Y)+d.Spacing, rows)
		outline(left, top, right, bottom)
		for y := top + 1; y < bottom; y++ {
			for x := left + 1; x < right; x++ {
				page[y][x] = character{' ', d.paintOf(part.Kind)}
			}
		}
		if room := right - left - 1; bottom-top > 1 {
			label := []rune(d.typedLabel(part, room))
			page.write(left+1+(room-len(label))/2, (top+bottom)/2, label)
		}
	}
	for i, a := range corners {
		if a != 0 {
			page[i/(columns+1)][i%(columns+1)] = character{sign: crossings[a]}
		}
	}
	return page
}

func (d *drafter) typedLabel(part schedule.Part, room int) string {
	number, name := strconv.Itoa(part.Number), d.Kinds[part.Kind].Name
	switch {
	case name != number && fits(strings.ReplaceAll(number+" "+name, " ", "_"), room):
		return number + " " + name
	case len(number) <= room:
		return number
	}
	return ""
}

func typeTable(out *bufio.Writer, t schedule.Table) {
	rows, widths := [][]string{t.Header}, make([]int, len(t.Header))
	for i := range min(t.Len, MostRows) {
		row := t.Row(i)
		row[schedule.NameColumn] = abridged(row[schedule.NameColumn], longestCaption)
		rows = append(rows, row)
	}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], columnsOf(text))
		}
	}
	fmt.Fprintln(out, Printable(t.Caption)+":")
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			if padding := strings.Repeat(" ", widths[i]-columnsOf(text)); i == schedule.NameColumn {
				line.WriteString("  " + text + padding)
			} else {
				line.WriteString("  " + padding + text)
			}
		}
		fmt.Fprintln(out, strings.TrimRight(line.String(), " "))
	}
	if t.Len > MostRows {
		fmt.Fprintf(out, "  and %d more\n", t.Len-MostRows)
	}
}

// columnsOf returns how many columns of a terminal a text takes.
func columnsOf(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		case !unicode.Is(unicode.Mn, r):
			n++
		}
	}
	return n
}
