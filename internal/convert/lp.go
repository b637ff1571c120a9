package convert

import (
	"bufio"
	"fmt"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxTerms = 1 << 24
	// Some readers take no line of more than 255 characters.
	lpLineLength = 100
)

// A program is an integer program with a binary variable for each placement. Its names are made of
// numbers and positions, and users' names stand only in comments, quoted in ASCII.
type program struct {
	notes    []string
	maximise bool
	// constant is the worth of a variable that is always 1, and that fills a sum with no other term.
	constant puzzle.Amount
	names    []string
	worths   []puzzle.Amount
	rows     []row
	rowAt    *place.Layer[int32] // each cell's row
	// A dry program has no cells and no variables, and only counts the terms.
	dry   bool
	terms int
}

// A row says that from least to most of some variables are 1.
type row struct {
	name        string
	least, most int
	variables   []int32
}

// writeLP writes a puzzle in CPLEX's LP format, with the puzzle's best value as its optimum.
func writeLP(w *bufio.Writer, given *puzzle.Puzzle) error {
	checked, err := gate.Pass(given)
	if err != nil {
		return err
	}
	p, add := checked.Puzzle, programs[checked.Kind]
	if add == nil {
		return words.Errorf("the format \"lp\" is for pieces and bitmaps, and this is a jigsaw")
	}
	if p.Board.Len() > maxTerms || !add(&program{dry: true}, p) {
		return &puzzle.Error{Message: fmt.Sprintf("the integer programme is past the limit of %d terms", maxTerms),
			Suggestion: "use a smaller board, or fewer or smaller pieces"}
	}
	m := &program{maximise: p.Goal == puzzle.Fullest}
	add(m, p)
	m.write(&lpText{Writer: w})
	return nil
}

func suitsLP(p *puzzle.Puzzle) bool {
	kind := model.KindOf(p)
	return kind == model.Pieces || kind == model.Bitmap && (&program{dry: true}).addParts(p)
}

var programs = [model.Kinds]func(*program, *puzzle.Puzzle) bool{
	model.Pieces: (*program).addPieces, model.Bitmap: (*program).addParts,
}

func (m *program) addRow(name string, least, most int) int32 {
	m.rows = append(m.rows, row{name: name, least: least, most: most})
	return int32(len(m.rows) - 1)
}

func (m *program) addCells(cells *puzzle.Shape, spare func(puzzle.Cell) bool) {
	if m.dry {
		return
	}
	m.rowAt = place.LayerOver[int32](cells)
	for c := range cells.Cells() {
		least := 1
		if spare(c) {
			least = 0
		}
		m.rowAt.Set(c, m.addRow("cell"+lpPosition(c), least, 1))
	}
}

// addVariable adds a placement that also counts in a row. It returns false past the limit.
func (m *program) addVariable(name func() string, worth puzzle.Amount, placement puzzle.Placement, count int32) bool {
	counted := m.rows[count].least > 0 || m.rows[count].most != puzzle.Unlimited
	if m.dry {
		if m.terms += len(placement.Cells) + placement.Rect.Width*placement.Rect.Height; counted {
			m.terms++
		}
		return m.terms <= maxTerms
	}
	use := func(r int32) { m.rows[r].variables = append(m.rows[r].variables, int32(len(m.names))) }
	for c := range placement.Covered() {
		use(m.rowAt.At(c))
	}
	if counted {
		use(count)
	}
	m.names, m.worths = append(m.names, name()), append(m.worths, worth)
	return true
}

func lpPosition(c puzzle.Cell) string {
	if c.Z > 0 {
		return fmt.Sprintf("_%d_%d_%d", c.X, c.Y, c.Z)
	}
	return fmt.Sprintf("_%d_%d", c.X, c.Y)
}

func (m *program) addPieces(p *puzzle.Puzzle) bool {
	f := place.NewField(p)
	m.notes = append(m.notes, "pP_O_X_Y lays piece P in its orientation O, with its first cell at X, Y and perhaps a layer.")
	for _, laid := range p.Laid {
		m.constant += f.Worth(f.Numbers[laid.Piece])
	}
	m.addCells(f.Free, f.Spare.At)
	var cells []puzzle.Cell
	for i, piece := range p.Pieces {
		m.notes = append(m.notes, fmt.Sprintf("Piece %d is %+.20q.", i+1, piece.Name))
		count := m.addRow("piece"+strconv.Itoa(i+1), f.Left[i].Min, f.Left[i].Max)
		for turn, o := range f.Kinds[f.KindOf[i]].Orientations {
			for anchor := range f.Free.Cells() {
				if !f.Fits(&o, anchor) {
					continue
				}
				cells = o.At(anchor, cells[:0])
				name := func() string { return fmt.Sprintf("p%d_%d%s", i+1, turn+1, lpPosition(anchor)) }
				if !m.addVariable(name, f.Worth(i), puzzle.Placement{Cells: cells}, count) {
					return false
				}
			}
		}
	}
	return true
}

func (m *program) write(w *lpText) {
	for _, note := range m.notes {
		w.line(`\ ` + note)
	}
	if m.maximise {
		w.line("Maximize")
	} else {
		w.line("Minimize")
	}
	w.line(" value:")
	for i, name := range m.names {
		w.word("+ " + m.worths[i].String() + " " + name)
	}
	w.word("+ " + m.constant.String() + " one")

	w.line("Subject To")
	w.line(" constant: one = 1")
	for _, r := range m.rows {
		if r.least == r.most {
			m.writeRow(w, r, "", "=", r.least)
			continue
		}
		if r.least > 0 {
			m.writeRow(w, r, "_least", ">=", r.least)
		}
		if r.most < len(r.variables) {
			m.writeRow(w, r, "_most", "<=", r.most)
		}
	}
	w.line("Binary")
	w.line(" one")
	for _, name := range m.names {
		w.word(name)
	}
	w.line("End\n")
}

func (m *program) writeRow(w *lpText, r row, suffix, relation string, limit int) {
	w.line(" " + r.name + suffix + ":")
	for _, v := range r.variables {
		w.word("+ " + m.names[v])
	}
	if len(r.variables) == 0 {
		w.word("0 one")
	}
	w.word(relation + " " + strconv.Itoa(limit))
}

// An lpText is lines that wrap between words.
type lpText struct {
	*bufio.Writer
	column int
}

func (w *lpText) line(start string) {
	if w.column > 0 {
		w.WriteByte('\n')
	}
	w.WriteString(start)
	w.column = len(start)
}

func (w *lpText) word(word string) {
	if w.column+len(word) >= lpLineLength {
		w.line(" ")
	}
	w.WriteByte(' ')
	w.WriteString(word)
	w.column += 1 + len(word)
}
