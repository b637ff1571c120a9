package format

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// A PartTable is a puzzle of rectangles or boxes as a person types it in a form. Its lengths and
// quantities are spelt as in a cut list.
type PartTable struct {
	Board   []string  `json:"board"`         // two sides make a sheet, and three a box
	Unit    string    `json:"unit,omitzero"` // of a length that names none
	Spacing string    `json:"spacing,omitzero"`
	Rows    []PartRow `json:"rows"`
	// Smallest says that the board is sought, so it need not be given.
	Smallest bool `json:"smallest,omitzero"`
}

// A PartRow is one kind of part. Sides past the board's are not read.
type PartRow struct {
	Name  string   `json:"name,omitzero"`
	Sides []string `json:"sides"`
	Count string   `json:"count,omitzero"`
	Fixed bool     `json:"fixed,omitzero"` // it may not turn
	Color string   `json:"color,omitzero"`
}

// tableSides are what a table calls x, y and z.
var tableSides = []string{"width", "height", "depth"}

func (r PartRow) isBlank() bool {
	return cleanField(r.Name+r.Count+strings.Join(r.Sides, "")) == ""
}

func (t *PartTable) checkBoard() error {
	if len(t.Board) < 2 || len(t.Board) > 3 {
		return words.Errorf("a table's board has two or three sides, and not %d", len(t.Board))
	}
	return nil
}

// TableOf returns a puzzle that has passed the gate as a table, or nil if a table cannot say all of it.
// The puzzle's title, goal and gaps stay outside the table, and so does its turn if that is every piece's.
func TableOf(p *puzzle.Puzzle) *PartTable {
	if model.KindOf(p) != model.Pieces || !model.OfBoxes(p) || len(p.Allow) > 0 || p.Goal != puzzle.Fit && p.Goal != puzzle.Fullest {
		return nil
	}
	spell := func(steps int) string { return TypedLength(steps, p.Unit) }
	sidesOf := func(shape *puzzle.Shape) []string {
		width, height, depth := shape.Size()
		if p.Lattice.Solid() {
			return []string{spell(width), spell(height), spell(depth)}
		}
		return []string{spell(width), spell(height)}
	}
	t := &PartTable{Board: sidesOf(p.Board), Unit: p.Unit.Name}
	if p.Spacing > 0 {
		t.Spacing = spell(p.Spacing)
	}
	anyTurns := slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Turn != puzzle.NoTurn })
	for _, piece := range p.Pieces {
		count := quantityOf(piece.Count)
		isPriced := piece.Cost != nil && *piece.Cost != puzzle.One
		if again, err := readQuantity(count, p.Goal); err != nil || *again != *piece.Count || isPriced || piece.Group != "" || piece.Hole {
			return nil
		}
		t.Rows = append(t.Rows, PartRow{piece.Name, sidesOf(piece.Shape), count, anyTurns && piece.Turn == puzzle.NoTurn, piece.Color})
	}
	return t
}

func quantityOf(count *puzzle.Count) string {
	switch {
	case count == nil:
		return "1"
	case count.Max == puzzle.Unlimited:
		return "any"
	}
	return strconv.Itoa(count.Max)
}

// TypedLength spells some of a puzzle's steps for a table. Unlike the unit's own spelling, it is never rounded.
func TypedLength(steps int, unit puzzle.Unit) string {
	return length{value: big.NewRat(int64(steps), int64(max(unit.Divisions, 1))), fraction: unit.Fractions}.typed("")
}

// typed spells a length so that it reads back exactly, where a bare number is in the given unit.
func (l length) typed(unit string) string {
	const mostPlaces = 4
	places, exact := l.value.FloatPrec()
	text := l.value.FloatString(places)
	if !l.value.IsInt() && (l.fraction || !exact || places > mostPlaces) {
		whole, rest := new(big.Int).QuoRem(l.value.Num(), l.value.Denom(), new(big.Int))
		text = strings.TrimPrefix(fmt.Sprintf("%v %v/%v", whole, rest, l.value.Denom()), "0 ")
	}
	if l.unit == "" || l.unit == unit {
		return text
	}
	return text + " " + l.unit
}

// A TableReading is what comes of a table besides its puzzle.
type TableReading struct {
	Rows []int // of each piece, from 0
	// Faults have the field as their Key: "board.1", "spacing", "rows", "rows.4.count" or "rows.4.sides.0".
	Faults []*puzzle.Error
	Notes  []string
}

// mostFaults is more than anybody mends before the table is read again.
const mostFaults = 100

// A tableReader measures a table's fields with one ruler, and gathers their faults.
type tableReader struct {
	TableReading
	*ruler
	told remarks
}

// Fill gives a puzzle, which has its goal, the table's board and pieces. What has a fault gets an empty
// shape, so that the puzzle can be sketched and not solved.
func (t *PartTable) Fill(p *puzzle.Puzzle) (TableReading, error) {
	if err := t.checkBoard(); err != nil {
		return TableReading{}, err
	}
	axes := len(t.Board)
	r := tableReader{ruler: newRuler(puzzle.Unit{Name: t.Unit})}
	if t.Unit == "" {
		r.assumeUnit(t)
	}
	board := "sheet"
	if p.Lattice = ""; axes == 3 {
		board, p.Lattice = "box", puzzle.Cube
	}
	var sides [][]length
	for i, row := range t.Rows {
		if row.isBlank() {
			continue
		}
		key, part := fmt.Sprint("rows.", i), fmt.Sprint("part ", i+1)
		piece := puzzle.Piece{Name: cmp.Or(strings.Join(strings.Fields(row.Name), " "), strconv.Itoa(i+1)), Color: row.Color}
		if row.Fixed {
			piece.Turn = puzzle.NoTurn
		}
		measured := r.sides(row.Sides, axes, key+".sides", part)
		var err error
		if piece.Count, err = readQuantity(cmp.Or(cleanField(row.Count), "1"), cmp.Or(p.Goal, puzzle.Fit)); err != nil {
			r.fail(key+".count", about(part+":", err))
			measured = nil
		}
		p.Pieces, sides, r.Rows = append(p.Pieces, piece), append(sides, measured), append(r.Rows, i)
	}
	nameApart(p.Pieces, func(i int) {
		r.told.add("repeated names are numbered", fmt.Sprintf("part %d is %.40q", r.Rows[i]+1, p.Pieces[i].Name))
	})
	ofRows := len(r.Faults)
	boardSides := r.sides(t.Board, axes, "board", "the "+board)
	if boardSides == nil && t.Smallest {
		r.Faults, boardSides = r.Faults[:ofRows], enclosing(sides)
	}
	if field := cleanField(t.Spacing); field != "" {
		if spacing, err := r.measure(field); err != nil {
			r.fail("spacing", about("the spacing:", err))
			boardSides = nil
		} else {
			p.Spacing = r.steps(spacing)
		}
	}
	if len(p.Pieces) == 0 {
		r.fail("rows", &puzzle.Error{Message: "the list has no parts", Suggestion: "type or paste some"})
	}
	p.Unit, p.Board = r.unit(), r.shape(boardSides)
	for i := range p.Pieces {
		p.Pieces[i].Shape = r.shape(sides[i])
	}
	if len(r.Faults) == 0 {
		r.askGate(p)
	}
	r.told.tell(func(note string) { r.Notes = append(r.Notes, note) }, "")
	return r.TableReading, nil
}

// assumeUnit takes the first unit that the board or a part names.
func (r *tableReader) assumeUnit(t *PartTable) {
	fields := slices.Clone(t.Board)
	for _, row := range t.Rows {
		fields = append(fields, row.Sides...)
	}
	for _, field := range fields {
		if side, err := parseLength(cleanField(field), true); err == nil && side.unit != "" {
			r.Name = side.unit
			r.told.add("assumed", "that a length with no unit is in "+side.unit)
			return
		}
	}
}

func (r *tableReader) fail(key string, err error) {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok && len(r.Faults) < mostFaults {
		r.Faults = append(r.Faults, &puzzle.Error{Key: key, Message: fault.Message, Suggestion: fault.Suggestion})
	}
}

func (r *tableReader) measure(field string) (l length, err error) {
	if isCoarse(r.Name) && oneGroup().MatchString(field) {
		field += "0" // it has decimals
	}
	if l, err = parseLength(field, true); err == nil {
		l, err = l.in(r.Name)
	}
	if err != nil {
		return l, err
	}
	longest := r.longest
	if err = r.admit(l); err != nil {
		r.longest = longest // or every later length would have the same fault
	}
	return l, err
}

// sides returns nil after the first that has a fault.
func (r *tableReader) sides(fields []string, axes int, key, owner string) (sides []length) {
	for axis, name := range tableSides[:axes] {
		var side length
		var err error
		if axis >= len(fields) || cleanField(fields[axis]) == "" {
			err = words.Errorf("%s needs its %s", owner, name)
		} else if side, err = r.measure(cleanField(fields[axis])); err != nil {
			err = about(fmt.Sprintf("the %s of %s:", name, owner), err)
		} else if side.value.Sign() == 0 {
			err = words.Errorf("the %s of %s is 0", name, owner)
		}
		if err != nil {
			r.fail(fmt.Sprint(key, ".", axis), err)
			return nil
		}
		r.told.doubtPoint(cleanField(fields[axis]), r.Name)
		sides = append(sides, side)
	}
	return sides
}

// enclosing returns the least sides that hold any one of the parts.
func enclosing(parts [][]length) (most []length) {
	for _, sides := range parts {
		if most == nil {
			most = slices.Clone(sides)
		}
		for axis, side := range sides {
			if side.value.Cmp(most[axis].value) > 0 {
				most[axis] = side
			}
		}
	}
	return most
}

func (r *tableReader) shape(sides []length) *puzzle.Shape {
	shape, _ := puzzle.NewShape(1, 1, 1)
	if sides != nil {
		shape, _ = r.box(sides) // the ruler keeps them within the limit
	}
	return shape
}

// askGate gives any fault of the puzzle the row of its piece.
func (r *tableReader) askGate(p *puzzle.Puzzle) {
	_, err := gate.Pass(p)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		key := fault.Key
		if path := strings.Split(key, "."); len(path) > 2 && path[0] == "piece" {
			i, _ := strconv.Atoi(path[1])
			key = fmt.Sprintf("rows.%d.%s", r.Rows[i], path[2])
		}
		r.fail(key, fault)
	}
}
