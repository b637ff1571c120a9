package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A valueGrid is a bitmap with a value for each position, from a sheet, an array or columns of text.
type valueGrid struct {
	rows    []gridRow
	values  []string // each different field, as it was written
	indexOf map[string]int32
	fields  int

	isCSV        bool
	hasEmptyRows bool // each line that rows lacks is one
}

type gridRow struct {
	line  int
	cells []int32 // indices into values
}

// marginFields leaves room for titles and labels round a grid of the largest size.
const marginFields = 8 * maxFields

func (g *valueGrid) add(line int, fields []string) error {
	g.fields += max(len(fields), 1)
	if g.fields > MaxPixels+marginFields {
		return &puzzle.Error{Line: line, Message: fmt.Sprintf("the grid is past the limit of %d positions", MaxPixels)}
	}
	cells := make([]int32, len(fields))
	for x, field := range fields {
		if x > 0 && field == fields[x-1] {
			cells[x] = cells[x-1]
		} else {
			cells[x] = g.intern(field)
		}
	}
	g.rows = append(g.rows, gridRow{line, cells})
	return nil
}

func (g *valueGrid) intern(field string) int32 {
	index, known := g.indexOf[field]
	if !known {
		if g.indexOf == nil {
			g.indexOf = map[string]int32{}
		}
		index, g.values = int32(len(g.values)), append(g.values, strings.Clone(field))
		g.indexOf[g.values[index]] = index
	}
	return index
}

// readGrid reads values in rows: a CSV file, an array, or numbers with spaces between them.
func readGrid(text []byte, opts Options) (*puzzle.Puzzle, error) {
	if isArray(text) {
		return readArray(text, opts)
	}
	if err := refuseForeign(text, "grid"); err != nil {
		return nil, err
	}
	if !bytes.ContainsAny(text, ",;\t") {
		if g := spacedValues(lineEnds.Replace(string(text))); g != nil {
			return opts.bitmap(g.sheetShape(opts))
		}
	}
	return opts.bitmap(opts.csvShape(text))
}

func (opts Options) csvShape(text []byte) (*puzzle.Shape, error) {
	rows := 0
	for line := range bytes.Lines(text) {
		rows += min(len(bytes.TrimSpace(line)), 1)
	}
	g := valueGrid{rows: make([]gridRow, 0, min(rows, MaxPixels)), isCSV: true}
	for r, err := range newSheet(text).records() {
		if err == nil {
			err = g.add(r.line, r.fields)
		}
		if err != nil {
			return nil, err
		}
	}
	return g.sheetShape(opts)
}

// sheetShape is shape for a grid that may have titles, labels and empty lines round its cells.
func (g *valueGrid) sheetShape(opts Options) (*puzzle.Shape, error) {
	for i, value := range g.values {
		g.values[i] = cleanField(value)
	}
	g.dropCaptions(opts)
	if err := g.dropLabels(opts); err != nil {
		return nil, err
	}
	if err := g.checkSeparated(opts); err != nil {
		return nil, err
	}
	g.keepEmptyLines(opts)
	return g.shape(opts)
}

// unseparated is a row of a text picture, or of values with some other separator.
var unseparated = lazy.Regexp(`^[#.01 ]{3,}$|\S\|\S|^\w( \w)+$`)

func (g *valueGrid) checkSeparated(opts Options) error {
	if opts.stated || g.width() != 1 {
		return nil
	}
	for _, row := range g.rows {
		if value := strings.Join(g.texts(row.cells), ""); unseparated().MatchString(value) && !rgbColor().MatchString(value) {
			return &puzzle.Error{Line: row.line, Message: fmt.Sprintf("no line has a comma, a semicolon or a tab, so %.40q would be the colour of one cell", value),
				Suggestion: "put commas between the cells or, if this is a text picture, name the file .txt"}
		}
	}
	return nil
}

// keepEmptyLines makes each empty line a row with no cells, unless one follows every row, as
// when Python's csv module writes on Windows.
func (g *valueGrid) keepEmptyLines(opts Options) {
	hasEmpty, doubleSpaced := false, len(g.rows) > 2 && g.width() > 1
	for y := 1; y < len(g.rows); y++ {
		emptyLines := g.rows[y].line - g.rows[y-1].line - 1
		hasEmpty, doubleSpaced = hasEmpty || emptyLines > 0, doubleSpaced && emptyLines == 1
	}
	switch {
	case doubleSpaced:
		opts.warnf("every second line is empty, and those lines are passed over; write an empty row with its commas")
	case hasEmpty:
		opts.warnf("each empty line between the rows is taken as a row with no cells")
		g.hasEmptyRows = true
	}
}

// y returns how far down the picture a row is.
func (g *valueGrid) y(row int) int {
	if g.hasEmptyRows {
		return g.rows[row].line - g.rows[0].line
	}
	return row
}

func (g *valueGrid) width() (width int) {
	for _, row := range g.rows {
		width = max(width, len(row.cells))
	}
	return width
}

func (g *valueGrid) shape(opts Options) (*puzzle.Shape, error) {
	if len(g.rows) == 0 {
		return nil, words.Errorf("the grid is empty: it has no row of cells")
	}
	width, height := g.width(), g.y(len(g.rows)-1)+1
	if err := opts.Limits.admit(float64(width) * float64(height)); err != nil {
		return nil, err
	}
	colors, err := g.colors(opts)
	if err != nil {
		return nil, err
	}
	shape, err := puzzle.NewShape(width, height, 1)
	if err != nil {
		return nil, err
	}
	reach := 0 // of the cells, to the right
	for i, row := range g.rows {
		y := g.y(i)
		for x, cell := range row.cells {
			if colors[cell] == "" {
				continue
			}
			if err := shape.Set(puzzle.Cell{X: x, Y: y}, colors[cell]); err != nil {
				return nil, err
			}
			reach = max(reach, x+1)
		}
	}
	if y := slices.IndexFunc(g.rows, func(row gridRow) bool { return len(row.cells) < reach }); y >= 0 {
		opts.warnf("line %d has %s where the widest row has %d; a short row is taken to end with no cells", g.rows[y].line, words.Count(len(g.rows[y].cells), "value"), reach)
	}
	return shape, nil
}
