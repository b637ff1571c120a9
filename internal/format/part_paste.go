package format

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// HasPartsHeader reports whether a text's header is that of a cut list, and whether it can be nothing else.
func HasPartsHeader(text []byte) (likely, surely bool) {
	likely = Options{}.isCutList("halves", text)
	return likely, likely && Options{AnyBoard: true}.isCutList("tiles", text)
}

// Paste adds the parts of a cut list, which need not have a header, in place of the table's blank rows.
// A line with a fault comes as it is, if the table will show that fault. A table with no parts yet takes
// the list's unit, unless its board suits the parts as it is, and becomes one of boxes if the list is.
func (t *PartTable) Paste(text []byte, warn func(string)) error {
	if err := t.checkBoard(); err != nil {
		return err
	}
	var told remarks
	if err := t.paste(text, &told); err != nil {
		return cmp.Or(refuseForeign(text, "parts"), err)
	}
	told.tell(warn, "")
	return nil
}

func (t *PartTable) paste(text []byte, told *remarks) error {
	headed, err := headedParts(newSheet(text).withInchMarks(), len(t.Board), told)
	if err != nil {
		return err
	}
	l := newCutList(headed, puzzle.Fit, t.Unit)
	if err := l.chooseColumns(); err != nil {
		return err
	}
	faulty := map[int]PartRow{} // by line
	var firstFault error
	l.rescue = func(row namedRow, fault error) bool {
		typed, ok := l.asTyped(row)
		if ok {
			faulty[row.line], firstFault = typed, cmp.Or(firstFault, fault)
		}
		return ok
	}
	if err := l.read(l.addUnlessHeading); err != nil {
		return err
	}
	if len(l.parts) == 0 {
		return cmp.Or(firstFault, error(&puzzle.Error{Message: "the list has no parts"}))
	}
	unit, err := l.chooseUnit(new(resizing))
	if err != nil {
		return err
	}
	pasted := *t
	if pasted.Rows = slices.DeleteFunc(slices.Clone(t.Rows), PartRow.isBlank); len(pasted.Rows) == 0 {
		pasted.adopt(l, unit)
	}
	if len(pasted.Board) == 3 {
		err = l.thicken()
	} else {
		l.keepOneSheet(unit)
		err = l.flatten(unit)
	}
	if err != nil {
		return err
	}
	if read := l.sideColumns[:min(len(l.sideColumns), len(pasted.Board))]; !slices.Equal(read, tableSides[:len(read)]) {
		told.add("columns renamed", fmt.Sprintf("the %s are here the %s", words.List(read, "and"), words.List(tableSides[:len(read)], "and")))
	}
	if unit == "" && pasted.Unit != "" {
		told.add("the list names no unit, so it has the table's", pasted.Unit)
	}
	pasted.addRows(l, unit, faulty)
	*t = pasted
	return nil
}

// addUnlessHeading passes over a line such as "Doors", which would else be a row with nothing but faults.
func (l *cutList) addUnlessHeading(row namedRow) error {
	for _, column := range nameColumns {
		if name := row.fields[column]; name != "" && len(row.fields) == 1 {
			return passedOver{noEntry, quoteLine(record{row.line, []string{name}})}
		}
	}
	return l.add(row)
}

// keepOneSheet leaves out the parts that are not of the commonest thickness and material.
func (l *cutList) keepOneSheet(unit string) {
	sheetOf := func(part listedPart) (stock [2]string) {
		if part.thickness.value != nil {
			thickness, _ := part.thickness.in(cmp.Or(unit, part.thickness.unit)) // flatten tells any fault
			stock[0] = thickness.String()
		}
		stock[1] = strings.ToLower(part.material)
		return stock
	}
	lines := map[[2]string]int{}
	for _, part := range l.parts {
		lines[sheetOf(part)]++
	}
	usual := sheetOf(slices.MaxFunc(l.parts, func(a, b listedPart) int { return lines[sheetOf(a)] - lines[sheetOf(b)] }))
	differ := func(a, b string) bool { return a != b && a != "" && b != "" }
	l.parts = slices.DeleteFunc(l.parts, func(part listedPart) bool {
		own := sheetOf(part)
		isOther := differ(own[0], usual[0]) || differ(own[1], usual[1])
		if isOther {
			l.told.add("left out, since another thickness or material needs a list of its own", fmt.Sprintf("line %d (%.40q)", part.line, part.Name))
		}
		return isOther
	})
}

// suits reports whether the board is given, and is long enough for a part. If so, it was meant in the table's unit.
func (t *PartTable) suits(part listedPart, unit string) bool {
	r := tableReader{ruler: newRuler(puzzle.Unit{Name: t.Unit})}
	side := part.sides[0]
	side.unit = cmp.Or(side.unit, unit)
	side, err := side.in(t.Unit)
	return err == nil && slices.ContainsFunc(r.sides(t.Board, len(t.Board), "", ""), func(board length) bool { return board.value.Cmp(side.value) >= 0 })
}

// adopt takes from a list its unit, and whether it is of boxes.
func (t *PartTable) adopt(l *cutList, unit string) {
	if unit != "" && unit != t.Unit && !t.suits(l.parts[0], unit) {
		if t.Unit != "" && strings.Join(t.Board, "")+t.Spacing != "" {
			l.told.add("check the sizes that you gave, since the unit is now the list's", unit)
		}
		t.Unit = unit
	}
	first, thin := l.parts[0], l.thinnestSide()
	isBox := func(part listedPart) bool {
		return len(part.sides) == 3 && (len(l.parts) == 1 || !sameLength(part.sides[thin], first.sides[thin], unit))
	}
	if len(t.Board) == 2 && len(first.sides) == 3 && slices.ContainsFunc(l.parts, isBox) {
		t.Board = append(slices.Clone(t.Board), "")
		l.told.add("assumed", "that the parts go in a box, since they have three sides")
	}
}

// addRows adds a list's parts, and the rows that were made of its other lines, in their order.
func (t *PartTable) addRows(l *cutList, unit string, rows map[int]PartRow) {
	r := tableReader{ruler: newRuler(puzzle.Unit{Name: t.Unit})}
	given := r.sides(t.Board, len(t.Board), "", "")
	board := r.shape(given)
	for _, row := range rows {
		for i, side := range row.Sides {
			row.Sides[i] = strings.TrimSuffix(side, " "+t.Unit)
		}
	}
	for _, part := range l.parts {
		if given == nil && part.grain > 0 {
			l.told.add("assumed", "that the sheet's grain runs along its width")
		}
		l.followGrain(&part, board)
		row := PartRow{Name: part.Name, Count: quantityOf(part.Count), Fixed: part.Turn == puzzle.NoTurn}
		for _, side := range part.sides {
			side.unit = cmp.Or(side.unit, unit)
			row.Sides = append(row.Sides, side.typed(t.Unit))
		}
		rows[part.line] = row
	}
	for _, line := range slices.Sorted(maps.Keys(rows)) {
		t.Rows = append(t.Rows, rows[line])
	}
}

// asTyped returns a line as a row, if that has a fault of its own and needs nothing else that the list says.
func (l *cutList) asTyped(line namedRow) (row PartRow, ok bool) {
	var part listedPart
	if len(l.sideColumns) == 0 || line.fields["unit"] != "" {
		return row, false
	}
	for _, column := range nameColumns {
		row.Name = cmp.Or(row.Name, line.fields[column])
	}
	for i, column := range l.sideColumns {
		field := line.fields[column]
		_, badTyped := parseLength(field, true)
		listed, badListed := l.readLength(column, field, l.units[column])
		switch {
		case badListed == nil:
			field, part.sides = listed.typed(""), append(part.sides, listed)
			ok = ok || i < 2 && listed.value.Sign() == 0
		case badTyped == nil:
			return row, false // the table would take what the list finds ambiguous
		default:
			part.sides, ok = append(part.sides, length{value: new(big.Rat)}), ok || i < 2
		}
		row.Sides = append(row.Sides, field)
	}
	row.Count = line.fields["qty"]
	_, badCount := readQuantity(cmp.Or(row.Count, "1"), puzzle.Fit)
	badTurning := l.readTurning(&part, line)
	row.Fixed = part.Turn == puzzle.NoTurn
	return row, (ok || badCount != nil) && badTurning == nil && part.grain < 2
}
