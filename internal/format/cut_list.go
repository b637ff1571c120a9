package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// A cutList is a spreadsheet of rectangles or boxes that is being read.
type cutList struct {
	*headedSheet
	goal        puzzle.Goal
	sideColumns []string          // that give the sides, x first; none if one column gives them all
	units       map[string]string // that the titles of columns name
	parts       []listedPart
	tally       gate.Tally
	usualUnit   string // of a length that names none, if that is known before the list is read
	numberMarks
}

func newCutList(t *headedSheet, goal puzzle.Goal, usualUnit string) *cutList {
	return &cutList{headedSheet: t, goal: goal, units: map[string]string{}, usualUnit: usualUnit, numberMarks: marksOf(t.sheet)}
}

// A listedPart is a line of a cut list.
type listedPart struct {
	puzzle.Piece
	line      int
	sides     []length
	thickness length // its value is nil if none is given
	material  string
	grain     int // the side that the grain runs along, from 1, if the line says
}

var sumLabel = lazy.Regexp(`(?i)^((grand|sub)[ -]?)?(totals?|totaal|totale|sum|summe|gesamt|somme):?$`)

func readCutList(text []byte, opts Options) (*puzzle.Puzzle, error) {
	var told remarks
	defer told.tell(opts.Warn, "")
	t, err := newSheet(text).withInchMarks().table(&told, cutListHeadings...)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok && fault.Line == 0 {
		return nil, &puzzle.Error{Message: `no line names the columns "width" and "height"`, Suggestion: "start with a header such as width,height,qty,name"}
	} else if err != nil {
		return nil, err
	}
	l := newCutList(t, cmp.Or(opts.Goal, puzzle.Fit), opts.resizing.unit())
	if err := l.chooseColumns(); err != nil {
		return nil, err
	}
	if err := t.read(l.add); err != nil {
		return nil, err
	}
	if len(l.parts) == 0 {
		return nil, &puzzle.Error{Line: t.line, Message: "the list has no parts below its header"}
	}
	// With gaps, the fewest or the cheapest parts would be none.
	p := &puzzle.Puzzle{Gaps: l.goal != puzzle.Fewest && l.goal != puzzle.Cheapest, Turn: puzzle.Rotate}
	if err := l.measure(p, opts); err != nil {
		return nil, err
	}
	nameApart(p.Pieces, func(i int) {
		told.add("repeated names are numbered", fmt.Sprintf("line %d is %.40q", l.parts[i].line, p.Pieces[i].Name))
	})
	if opts.Turn != "" && opts.Turn != puzzle.NoTurn && slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Turn != "" }) {
		told.add("overridden", "what the list says of grain and turning, since every part is to "+string(opts.Turn))
	}
	opts.override(p)
	if _, err := gate.Pass(p); err != nil {
		return nil, atEntry("piece", func(i int) int { return l.parts[i].line }, err)
	}
	return p, nil
}

func (l *cutList) chooseColumns() error {
	// The header looks for slips only in a column's own name, which here is short.
	if i := slices.IndexFunc(l.words, func(title string) bool { return isMisspelt(title, "quantity") }); i >= 0 && !l.has("qty") {
		return &puzzle.Error{Line: l.line, Message: fmt.Sprintf("there is no column %.40q", l.titles[i]), Suggestion: `did you mean "quantity"?`}
	}
	for _, c := range sideColumns {
		if l.has(c.name) {
			l.sideColumns = append(l.sideColumns, c.name)
		}
	}
	if len(l.sideColumns) > 3 {
		return &puzzle.Error{Line: l.line, Message: "the list has a length, a width, a height and a depth", Suggestion: "remove one, since a box has three sides"}
	}
	for _, name := range append([]string{"size", "thickness"}, l.sideColumns...) {
		if l.has(name) {
			l.units[name] = l.unitOf(name)
		}
	}
	if first := slices.IndexFunc(nameColumns, l.has); first >= 0 {
		for _, name := range nameColumns[first+1:] {
			l.passOver(name)
		}
	}
	if l.goal != puzzle.Cheapest {
		l.passOver("cost")
	}
	return nil
}

func (l *cutList) add(row namedRow) error {
	if l.takeUnits(row) {
		return nil
	}
	part := listedPart{line: row.line, material: row.fields["material"]}
	for _, column := range nameColumns {
		part.Name = cmp.Or(part.Name, strings.Join(strings.Fields(row.fields[column]), " "))
	}
	if isNo(row.fields["enabled"]) {
		return passedOver{"passed over as not enabled", fmt.Sprintf("line %d", row.line)}
	}
	if err := l.readSides(&part, row); err != nil {
		return err
	}
	// A last line may add up every column, the sides too.
	if sumLabel().MatchString(part.Name) && len(l.parts) > 0 {
		return passedOver{noEntry, fmt.Sprintf("line %d (%.40q)", row.line, part.Name)}
	}
	if err := cmp.Or(l.readCount(&part, row), l.readTurning(&part, row), l.readCost(&part, row)); err != nil {
		return err
	}
	if strings.ContainsRune(part.Name, utf8.RuneError) {
		part.Name = strings.ReplaceAll(strings.ToValidUTF8(part.Name, "?"), string(utf8.RuneError), "?")
		l.told.add(`letters of a name became "?", since the file is not saved as UTF-8`, fmt.Sprintf("line %d", row.line))
	}
	l.parts = append(l.parts, part)
	return l.tally.AddBox()
}

func (l *cutList) readSides(part *listedPart, row namedRow) (err error) {
	rowUnit := unitNamed(row.fields["unit"])
	if field := row.fields["unit"]; rowUnit == "" && strings.ContainsAny(field, "0123456789") {
		return &puzzle.Error{Message: fmt.Sprintf("the unit %.40q is a number", field), Suggestion: `call the column "qty" if it says how many`}
	} else if rowUnit == "" && field != "" {
		l.told.add("passed over, since it is no unit of length", fmt.Sprintf("%.40q", field))
	}
	read := func(column string) (length, error) {
		return l.readLength(column, row.fields[column], cmp.Or(rowUnit, l.units[column]))
	}
	for _, column := range l.sideColumns {
		if row.fields[column] == "" && len(part.sides) == 2 {
			break // which suits a flat board
		} else if row.fields[column] == "" {
			return &puzzle.Error{Message: "the part has no " + column, Suggestion: "give it one, or remove the line"}
		}
		side, err := read(column)
		if err != nil {
			return err
		}
		part.sides = append(part.sides, side)
	}
	if l.sideColumns == nil {
		if part.sides, err = parseSize(row.fields["size"], l.pointIsDecimal); err != nil {
			return about("the size", err)
		}
		for i := range part.sides {
			part.sides[i].unit = cmp.Or(part.sides[i].unit, rowUnit, l.units["size"])
		}
		l.told.doubtPoint(row.fields["size"], cmp.Or(part.sides[0].unit, l.usualUnit))
	}
	if slices.ContainsFunc(part.sides[:2], func(side length) bool { return side.value.Sign() == 0 }) {
		return &puzzle.Error{Message: "the part has a side of 0", Suggestion: "correct it, or remove the line"}
	}
	if row.fields["thickness"] != "" {
		part.thickness, err = read("thickness")
	}
	return err
}

// readLength reads a column's field. The unit is what its line or its title names.
func (l *cutList) readLength(column, field, unit string) (length, error) {
	field = l.settleMark(column, field, cmp.Or(unit, l.usualUnit))
	side, err := parseLength(field, l.pointIsDecimal)
	if side.unit = cmp.Or(side.unit, unit); err == nil {
		l.told.doubtPoint(field, cmp.Or(side.unit, l.usualUnit))
	}
	return side, about("the "+column, err)
}

// takeUnits reads a line under the header that gives each side's unit.
func (l *cutList) takeUnits(row namedRow) bool {
	unitIn := func(column string) string { return unitNamed(strings.Trim(row.fields[column], "()[]")) }
	if len(l.parts) > 0 || unitIn(l.columns[0].name) == "" {
		return false
	}
	for column, unit := range l.units {
		l.units[column] = cmp.Or(unitIn(column), unit)
	}
	return true
}

func (l *cutList) readCount(part *listedPart, row namedRow) error {
	field := row.fields["qty"]
	if !l.has("qty") {
		return nil
	}
	if field == "" {
		l.told.add("no quantity is given, so it is 1", fmt.Sprintf("line %d", row.line))
		field = "1"
	}
	count, err := readQuantity(field, l.goal)
	if err == nil && count.Max == 0 {
		return passedOver{"passed over, since the quantity is 0", fmt.Sprintf("line %d", row.line)}
	}
	part.Count = count
	return err
}

// readQuantity reads how many copies there are: all of them for a fit, and else the most.
func readQuantity(field string, goal puzzle.Goal) (*puzzle.Count, error) {
	qty, err := parseStock(cmp.Or(strings.TrimLeft(field, "x× "), field)) // a blank would be any number
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Message = strings.Replace(fault.Message, "the stock", "the quantity", 1)
		return nil, fault
	}
	switch {
	case qty == nil:
		return puzzle.Between(0, puzzle.Unlimited), nil
	case *qty < 0 || *qty >= puzzle.Unlimited:
		return nil, words.Errorf("the quantity %.40q is not from 0 to %d", field, puzzle.Unlimited-1)
	case goal == puzzle.Fit:
		return puzzle.Exactly(*qty), nil
	}
	return puzzle.Between(0, *qty), nil
}

func (l *cutList) readCost(part *listedPart, row namedRow) error {
	if !l.has("cost") {
		return nil
	}
	cost, _, err := number(row.fields["cost"], l.pointIsDecimal)
	part.Cost = &cost
	return about("the cost", err)
}

// nameApart numbers the parts that share a name, and tells the index of each that it renames.
func nameApart(pieces []puzzle.Piece, renamed func(int)) {
	listed, copies := make(map[string]bool, len(pieces)), map[string]int{}
	for _, piece := range pieces {
		listed[piece.Name] = true
	}
	for i, piece := range pieces {
		if copies[piece.Name]++; piece.Name == "" || copies[piece.Name] == 1 {
			continue
		}
		for listed[pieces[i].Name] {
			pieces[i].Name = fmt.Sprintf("%s (%d)", piece.Name, copies[piece.Name])
			copies[piece.Name]++
		}
		copies[piece.Name]--
		renamed(i)
	}
}
