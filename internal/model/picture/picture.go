// Package picture reads and writes shapes as text, on every lattice.
//
// Its errors are *puzzle.Error, and their Line counts the lines of the picture's own text.
package picture

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Picture is a shape together with how it was typed, so that others can be laid over it.
type Picture struct {
	Shape   *puzzle.Shape
	lattice puzzle.Lattice
	frame   frame
}

// A frame says where in the text the positions are.
type frame struct {
	top    int // empty rows above the first
	indent int // columns left of the first
	stride int // columns from one position to the next
}

// Parse reads a board or a piece. Each cell's colour is its character. The lattice "" is Square,
// except that it takes a box with layers.
func Parse(lattice puzzle.Lattice, text string) (*puzzle.Shape, error) {
	p, err := Read(lattice, text)
	return p.Shape, err
}

func latticeOf(name puzzle.Lattice) *grid.Lattice { return grid.Of(cmp.Or(name, puzzle.Square)) }

// Read is Parse for a picture that others will be laid over.
func Read(lattice puzzle.Lattice, text string) (Picture, error) {
	if build := builder(text); build != nil {
		shape, err := build(lattice)
		return Picture{shape, lattice, frame{stride: 1}}, err
	}
	rows, err := splitRows(lattice, text, true)
	if err != nil {
		return Picture{}, err
	}
	own := frameOf(lattice, rows)
	layers, err := evenLayers(lattice, rows[own.top:])
	if err != nil {
		return Picture{}, err
	}
	shape, err := own.paint(layers, &lining{lattice: latticeOf(lattice)})
	return Picture{shape, lattice, own}, err
}

// Overlay reads a picture that is drawn over p, so that equal positions are the same cell.
// Every character stands for itself, also on the triangle lattice.
func (p Picture) Overlay(text string) (*puzzle.Shape, error) {
	if build := builder(text); build != nil {
		return build(p.lattice)
	}
	rows, err := splitRows(p.lattice, text, true)
	if err != nil {
		return nil, err
	}
	own, shared := frameOf(p.lattice, rows), p.frame
	width, height, _ := p.Shape.Size()

	// A picture that is as large as the board leaves no doubt, however it is indented or spaced.
	shared.top = min(shared.top, own.top)
	if len(splitLayers(p.lattice, rows[own.top:])[0]) == height {
		shared.top = own.top
	}
	stray := slices.IndexFunc(rows, shared.misses)
	if stray >= 0 || shared.width(rows) > width {
		if own.width(rows) == width {
			shared.indent, shared.stride = own.indent, own.stride
		} else if stray >= 0 {
			err := rows[stray].errorf("this row does not line up with the board")
			err.Suggestion = `indent and space it as the board is, or fill it to the board's width with "."`
			return nil, err
		}
	}
	return shared.paint(splitLayers(p.lattice, rows[shared.top:]), &lining{lattice: grid.Of(puzzle.Square)})
}

func frameOf(lattice puzzle.Lattice, rows []row) frame {
	f := frame{top: slices.IndexFunc(rows, func(r row) bool { return r.text != "" }), stride: 1}
	if f.top < 0 {
		return frame{top: len(rows), stride: 1}
	}
	f.indent = len(rows[f.top].text)
	for _, r := range rows {
		if r.text != "" {
			f.indent = min(f.indent, len(r.indentation()))
		}
	}
	if spaced := (frame{f.top, f.indent, 2}); maySpace(lattice) && !slices.ContainsFunc(rows, spaced.misses) && f.width(rows) > 1 {
		return spaced
	}
	return f
}

// misses reports whether the row has a character where the frame has no position.
func (f frame) misses(r row) bool {
	column := -f.indent
	for _, char := range r.text {
		if char != ' ' && (column < 0 || column&(f.stride-1) != 0) {
			return true
		}
		column++
	}
	return false
}

func (f frame) width(rows []row) int {
	columns := 0
	for _, r := range rows {
		columns = max(columns, utf8.RuneCountInString(r.text)-f.indent)
	}
	return (columns + f.stride - 1) / f.stride
}

// splitLayers returns at least one layer. Only on a solid lattice do empty rows end one.
func splitLayers(lattice puzzle.Lattice, rows []row) [][]row {
	var layers [][]row
	start := 0
	for i := 1; i < len(rows) && lattice.Solid(); i++ {
		switch {
		case rows[i].text == "" && rows[i-1].text != "":
			layers = append(layers, rows[start:i])
			start = i + 1
		case rows[i].text == "" && len(layers) > 0:
			start = i + 1
		}
	}
	return append(layers, rows[start:])
}

// evenLayers is splitLayers for a picture that stands on its own.
func evenLayers(lattice puzzle.Lattice, rows []row) ([][]row, error) {
	layers := splitLayers(lattice, rows)
	for z, layer := range layers {
		if i := slices.IndexFunc(layer, func(r row) bool { return r.text == "" }); i >= 0 {
			err := layer[i].errorf("an empty line starts a new layer, and this lattice is flat")
			err.Suggestion = `remove the line, write "." for a row with no cells, or set lattice = "cube"`
			return nil, err
		}
		if len(layer) != len(layers[0]) {
			err := layer[0].errorf("layers must have the same number of rows, but layer 1 has %d and layer %d has %d", len(layers[0]), z+1, len(layer))
			err.Suggestion = `write "." for a row with no cells`
			return nil, err
		}
	}
	return layers, nil
}

func (f frame) paint(layers [][]row, lining *lining) (*puzzle.Shape, error) {
	width, height := 0, 0
	for _, layer := range layers {
		width, height = max(width, f.width(layer)), max(height, len(layer))
	}
	shape, err := puzzle.NewShape(width, height, len(layers))
	if err != nil {
		return nil, err
	}
	for z, layer := range layers {
		for y, r := range layer {
			if err := f.paintRow(shape, puzzle.Cell{Y: y, Z: z}, r, lining); err != nil {
				err.Line = r.line
				return nil, err
			}
		}
	}
	shape.FirstDown = lining.lattice.HasArrows() && lining.phase == 1
	return shape, nil
}

func (f frame) paintRow(shape *puzzle.Shape, c puzzle.Cell, r row, lining *lining) *puzzle.Error {
	column := -f.indent - 1
	for i, char := range r.text {
		if column++; isBlank(char) {
			continue
		}
		if isUnreadable(char) {
			return unreadableChar(r.line)
		}
		c.X = column >> (f.stride - 1)
		color, fault := lining.color(c, r.text[i:i+utf8.RuneLen(char)])
		if fault != nil {
			return fault
		}
		if err := shape.Set(c, color); err != nil {
			return words.Errorf("%v", err)
		}
	}
	return nil
}

func unreadableChar(line int) *puzzle.Error {
	return &puzzle.Error{Line: line, Message: "the picture has a character that cannot be read", Suggestion: "save the file as UTF-8 text"}
}

func isBlank(char rune) bool { return char == ' ' || char == '.' || char == '0' }

func isUnreadable(char rune) bool { return char == utf8.RuneError || unicode.IsControl(char) }

// A lining checks that hexagons and triangles stand where the first one says they must.
type lining struct {
	lattice *grid.Lattice
	phase   int // the parity of X+Y at a hexagon, or at a triangle that points up
	known   bool
}

// color returns the colour that a character gives its cell.
func (l *lining) color(c puzzle.Cell, char string) (string, *puzzle.Error) {
	switch {
	case l.lattice.Staggered() && !l.agrees(c.X+c.Y):
		err := words.Errorf("%q at %v stands between two hexagons", char, c)
		err.Suggestion = "put the cells of a row two columns apart, and shift each row by one column"
		return "", err
	case !l.lattice.HasArrows() || char != "^" && char != "v":
		return char, nil
	case char == "^" && l.agrees(c.X+c.Y), char == "v" && l.agrees(c.X+c.Y+1):
		return puzzle.PlainColor, nil
	}
	err := words.Errorf("%q at %v points the wrong way", char, c)
	err.Suggestion = `"^" and "v" alternate in a row, and a "^" has a "v" below it`
	return "", err
}

func (l *lining) agrees(sum int) bool {
	if !l.known {
		l.phase, l.known = sum&1, true
	}
	return l.phase == sum&1
}
