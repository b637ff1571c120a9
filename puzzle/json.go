package puzzle

import (
	"encoding/json"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

const answerVersion = 1

// MarshalJSON writes the answer on one line. Cells that fill a rectangle of squares are written as
// a "rect", those of a Compact answer that fill a box of cubes as a "box", and counts as decimal strings.
func (a Answer) MarshalJSON() ([]byte, error) {
	items := len(a.Placements)
	if a.Diagnosis != nil {
		items += len(a.Diagnosis.BadJoins) + len(a.Diagnosis.Missing)
	}
	text := make([]byte, 0, 256+64*items) // enough for rectangles, so that millions are not copied
	text = strconv.AppendInt(append(text, `{"version":`...), answerVersion, 10)
	text = appendString(append(text, `,"status":`...), string(a.Status))
	if a.Lattice != Square {
		text = appendText(text, "lattice", string(a.Lattice))
	}
	if a.Origin != (Cell{}) {
		text = a.appendCell(appendKey(text, "origin"), a.Origin)
	}
	if a.Board != (Size{}) {
		text = appendText(text, "board", a.Board.String())
	}
	text = appendAmount(appendAmount(text, "value", a.Value), "bound", a.Bound)
	if a.Wide != nil {
		text = a.Wide.Bound.Append(appendKey(a.Wide.Value.Append(appendKey(text, "value"), 10), "bound"), 10)
	}
	text = appendAmount(text, "greedy", a.Greedy)
	text = appendCount(appendCount(appendCount(text, "total", a.Total), "distinct", a.Distinct), "found", a.Found)
	text = appendCount(text, "apart", a.Apart)
	if a.Level > 0 {
		text = strconv.AppendInt(appendKey(text, "level"), int64(a.Level), 10)
	}
	if a.Shard != nil {
		text = a.Shard.appendJSON(appendKey(text, "shard"))
	}
	text = appendText(text, "reason", a.Reason)
	if a.Remedy != nil {
		remedy, _ := json.Marshal(a.Remedy) // strings always encode
		text = append(appendKey(text, "remedy"), remedy...)
	}
	if a.Evidence != nil {
		text = a.appendEvidence(appendKey(text, "evidence"))
	}
	if a.Options != nil {
		text = appendList(appendKey(text, "options"), a.Options, func(text []byte, o Option) []byte { return appendList(text, o, appendString) })
	}
	if len(a.Placements) > 0 || a.Options == nil && (a.Status == Solved || a.Status == Optimal || a.Status == Feasible) {
		text = appendList(appendKey(text, "placements"), a.Placements, a.appendPlacement)
	}
	if a.Moves != nil {
		text = appendList(appendKey(text, "moves"), a.Moves, a.appendMove)
	}
	if len(a.Spare) > 0 {
		text = appendList(appendKey(text, "spare"), a.Spare, appendString)
	}
	if a.Diagnosis != nil {
		text = a.appendDiagnosis(appendKey(text, "diagnosis"))
	}
	return append(text, '}'), nil
}

func (a *Answer) appendEvidence(text []byte) []byte {
	e := a.Evidence
	text = appendString(append(text, `{"kind":`...), string(e.Kind))
	if len(e.Cells) > 0 {
		text = appendList(appendKey(text, "cells"), e.Cells, a.appendCell)
	}
	if len(e.Pieces) > 0 {
		text = appendList(appendKey(text, "pieces"), e.Pieces, appendString)
	}
	if len(e.Labels) > 0 {
		text = appendList(appendKey(text, "labels"), e.Labels, appendString)
	}
	if len(e.Items) > 0 {
		text = appendList(appendKey(text, "items"), e.Items, appendString)
	}
	return append(text, '}')
}

func (a *Answer) appendPlacement(text []byte, p Placement) []byte {
	text = appendString(append(text, `{"piece":`...), p.Piece)
	if p.Pose != nil {
		return append(a.appendPose(text, p.Pose), '}')
	}
	p = a.asWritten(p)
	if p.Rect != (Rect{}) {
		text = appendInts(appendKey(text, "rect"), p.Rect.X, p.Rect.Y, p.Rect.Width, p.Rect.Height)
	}
	switch b := p.Box; {
	case b != nil && a.Lattice == Cube && !a.Compact && len(p.Cells) == 0 && b.hasAtMost(MaxListedCells):
		text = appendCellsOf(appendKey(text, "cells"), *b)
	case b != nil:
		text = appendInts(appendKey(text, "box"), b.X, b.Y, b.Z, b.Width, b.Height, b.Depth)
	}
	if p.Rect == (Rect{}) && p.Box == nil || len(p.Cells) > 0 {
		text = appendList(appendKey(text, "cells"), p.Cells, a.appendCell)
	}
	return append(appendText(text, "color", p.Color), '}')
}

// asWritten puts a Rect or a Box in place of the cells that fill one, where JSON does.
func (a *Answer) asWritten(p Placement) Placement {
	flat := a.Lattice == Square || a.Lattice == ""
	if !flat && (a.Lattice != Cube || !a.Compact) {
		return p
	}
	switch b, full := p.AsBox(); {
	case full && !flat:
		return Placement{Piece: p.Piece, Box: new(b), Color: p.Color}
	case full && b.Z == 0 && b.Depth == 1:
		return Placement{Piece: p.Piece, Rect: Rect{b.X, b.Y, b.Width, b.Height}, Color: p.Color}
	}
	return p
}

// appendCellsOf lists the cells of a box. There may be millions, so each row's ending is spelt once.
func appendCellsOf(text []byte, b Cuboid) []byte {
	longest := appendInts(nil, b.X+b.Width, b.Y+b.Height, b.Z+b.Depth)
	text = append(slices.Grow(text, b.Width*b.Height*b.Depth*(len(longest)+1)), '[')
	var ending []byte
	for z := range b.Depth {
		for y := range b.Height {
			ending = append(appendInts(ending[:0], b.Y+y, b.Z+z), ',')
			ending[0] = ','
			for x := range b.Width {
				text = append(strconv.AppendInt(append(text, '['), int64(b.X+x), 10), ending...)
			}
		}
	}
	text[len(text)-1] = ']'
	return text
}

func (a *Answer) appendCell(text []byte, c Cell) []byte {
	if a.Lattice.Solid() || c.Z != 0 {
		return appendInts(text, c.X, c.Y, c.Z)
	}
	return appendInts(text, c.X, c.Y)
}

func appendInts(text []byte, numbers ...int) []byte {
	return appendList(text, numbers, func(text []byte, n int) []byte { return strconv.AppendInt(text, int64(n), 10) })
}

func appendList[T any](text []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	text = append(text, '[')
	for i, item := range items {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendItem(text, item)
	}
	return append(text, ']')
}

func appendKey(text []byte, key string) []byte {
	return append(append(append(text, `,"`...), key...), `":`...)
}

func appendText(text []byte, key, value string) []byte {
	if value == "" {
		return text
	}
	return appendString(appendKey(text, key), value)
}

func appendAmount(text []byte, key string, amount *Amount) []byte {
	if amount == nil {
		return text
	}
	return append(appendKey(text, key), amount.String()...)
}

func appendCount(text []byte, key string, count *big.Int) []byte {
	if count == nil {
		return text
	}
	return appendText(text, key, count.String())
}

func appendString(text []byte, s string) []byte {
	needsEscape := func(r rune) bool {
		return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
	}
	if strings.ContainsFunc(s, needsEscape) {
		quoted, _ := json.Marshal(s) // a string always encodes
		return append(text, quoted...)
	}
	return append(append(append(text, '"'), s...), '"')
}

// answerJSON is the form in which an Answer is read.
type answerJSON struct {
	Version                int
	Status                 Status
	Lattice                Lattice
	Origin                 *cellJSON
	Board                  sizeJSON
	Value, Bound           *valueJSON
	Greedy                 *Amount
	Total, Distinct, Found *countJSON
	Apart                  *countJSON
	Level                  int
	Moves                  []moveJSON
	Reason                 string
	Remedy                 *Remedy
	Evidence               *struct {
		Kind           EvidenceKind
		Cells          []cellJSON
		Pieces, Labels []string
		Items          []string
	}
	Placements []struct {
		Piece, Color string
		Cells        []cellJSON
		Rect         rectJSON
		Box          *boxJSON
		At           *cellJSON
		Turns        int
		Flipped      bool
	}
	Options   []Option
	Spare     []string
	Diagnosis *diagnosisJSON
	Shard     *shardJSON
}

// UnmarshalJSON reads what MarshalJSON writes. It ignores unknown fields, and refuses a later
// version. Its errors are of type *Error.
func (a *Answer) UnmarshalJSON(data []byte) error {
	var in answerJSON
	if err := json.Unmarshal(data, &in); err != nil || in.Version > answerVersion {
		return unreadable(data, err)
	}
	statuses := []Status{Solved, Optimal, Feasible, Counted, Impossible, Stopped}
	if !slices.Contains(statuses, in.Status) {
		return errorf(`an answer needs a "status" out of %q, and this has %.40q`, statuses, in.Status)
	}
	*a = Answer{Status: in.Status, Lattice: in.Lattice, Board: Size(in.Board), Greedy: in.Greedy, Reason: in.Reason, Remedy: in.Remedy,
		Total: (*big.Int)(in.Total), Distinct: (*big.Int)(in.Distinct), Found: (*big.Int)(in.Found),
		Apart: (*big.Int)(in.Apart), Level: in.Level, Moves: movesOf(in.Moves),
		Options: in.Options, Spare: in.Spare, Diagnosis: in.Diagnosis.diagnosis(), Shard: in.Shard.result()}
	if err := a.readStanding(in.Value, in.Bound); err != nil {
		return err
	}
	if a.Lattice == "" {
		a.Lattice = Square
	}
	if in.Origin != nil {
		a.Origin = Cell(*in.Origin)
	}
	if e := in.Evidence; e != nil {
		a.Evidence = &Evidence{Kind: e.Kind, Cells: cellsOf(e.Cells), Pieces: e.Pieces, Labels: e.Labels, Items: e.Items}
	}
	a.Placements = slices.Grow(a.Placements, len(in.Placements))
	for _, p := range in.Placements {
		placement := Placement{Piece: p.Piece, Cells: cellsOf(p.Cells), Rect: Rect(p.Rect), Box: (*Cuboid)(p.Box), Color: p.Color}
		a.Compact = a.Compact || p.Box != nil
		if p.At != nil {
			placement.Pose = &Pose{At: Cell(*p.At), Turns: p.Turns, Flipped: p.Flipped}
		}
		a.Placements = append(a.Placements, placement)
	}
	return nil
}

// unreadable names a later version before any other fault, since that may be their cause.
func unreadable(data []byte, err error) *Error {
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > answerVersion {
		return &Error{Message: "the answer has version " + strconv.Itoa(head.Version) + ", and this release reads version " + strconv.Itoa(answerVersion),
			Suggestion: "use a later release of Inlay"}
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return errorf("the answer cannot be read: %v", err)
	case wrong.Field == "":
		return errorf("an answer is a JSON object, and this is a JSON %s", wrong.Value)
	}
	return errorf("%q in the answer cannot be a JSON %s", strings.ToLower(wrong.Field), wrong.Value)
}

type (
	cellJSON  Cell
	rectJSON  Rect
	boxJSON   Cuboid
	countJSON big.Int
)

func cellsOf(read []cellJSON) []Cell {
	cells := slices.Grow([]Cell(nil), len(read))
	for _, c := range read {
		cells = append(cells, Cell(c))
	}
	return cells
}

func (c *cellJSON) UnmarshalJSON(data []byte) error {
	if scanInts(data, &c.X, &c.Y, &c.Z) < 2 {
		return errorf("a cell is [column, row] or [column, row, layer], not %.40s", oneLine(data))
	}
	return nil
}

func (r *rectJSON) UnmarshalJSON(data []byte) error {
	if string(data) != "null" && scanInts(data, &r.X, &r.Y, &r.Width, &r.Height) < 4 {
		return errorf("a rect is [column, row, width, height], not %.40s", oneLine(data))
	}
	return nil
}

func (b *boxJSON) UnmarshalJSON(data []byte) error {
	if scanInts(data, &b.X, &b.Y, &b.Z, &b.Width, &b.Height, &b.Depth) < 6 {
		return errorf("a box is [column, row, layer, width, height, depth], not %.80s", oneLine(data))
	}
	return nil
}

func (c *countJSON) UnmarshalJSON(data []byte) error {
	const maxDigits = 1 << 20 // reading takes more than linear time
	if len(data) > maxDigits {
		return errorf("a count is past the limit of %d digits", maxDigits)
	}
	if n, ok := (*big.Int)(c).SetString(strings.Trim(string(data), `"`), 10); !ok || n.Sign() < 0 {
		return errorf("a count is a string of digits, not %.40s", oneLine(data))
	}
	return nil
}

func oneLine(data []byte) string {
	return strings.Join(strings.Fields(string(data[:min(len(data), 200)])), " ")
}

// scanInts reads a JSON list of whole numbers and returns how many there are, or 0 if it is
// anything else or has more than there is room for.
func scanInts(data []byte, into ...*int) (count int) {
	inner, isList := strings.CutPrefix(strings.TrimSuffix(string(data), "]"), "[")
	for digits := range strings.SplitSeq(inner, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(digits))
		if !isList || err != nil || count == len(into) {
			return 0
		}
		*into[count] = n
		count++
	}
	return count
}
