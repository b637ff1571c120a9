package format

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// measure gives a puzzle the list's parts and the options' board, in the coarsest steps that make them all whole.
func (l *cutList) measure(p *puzzle.Puzzle, opts Options) (err error) {
	asked := opts.resizing
	solid := slices.ContainsFunc(l.parts, func(part listedPart) bool { return len(part.sides) == 3 })
	switch {
	case asked.sides != nil:
		solid = len(asked.sides) == 3
	case asked.hasBoard():
		return &puzzle.Error{Message: "a list of parts needs a rectangle or a box for its board", Suggestion: "give its size", Remedy: words.Set("board", "2440x1220")}
	case !opts.AnyBoard && solid:
		return &puzzle.Error{Message: "a list of boxes does not say what they go in", Suggestion: "give its size, as", Remedy: words.Set("board", "600x400x300")}
	case !opts.AnyBoard:
		return &puzzle.Error{Message: "a list of parts does not say what they are cut from", Suggestion: "give the sheet's size, as", Remedy: words.Set("board", "2440x1220")}
	}
	unit, err := l.chooseUnit(asked)
	if err != nil {
		return err
	}
	if solid && asked.sides != nil && l.isAsThickAs(asked.sides[2], unit) {
		asked.sides, solid = asked.sides[:2], false
	}
	if solid {
		p.Lattice, err = puzzle.Cube, l.thicken()
	} else {
		err = l.flatten(unit)
	}
	if err != nil {
		return err
	}

	ruler := newRuler(puzzle.Unit{Name: unit})
	if err := asked.admitTo(ruler); err != nil {
		return err
	}
	for _, part := range l.parts {
		if err := ruler.admitAll(part.sides); err != nil {
			return atLine(part.line, err)
		}
	}
	p.Board, _ = picture.Parse(cmp.Or(p.Lattice, puzzle.Square), standIn(solid))
	if err := asked.apply(p, ruler); err != nil {
		return err
	}
	if p.Unit.Divisions > 1 {
		l.told.add("not all lengths are whole", fmt.Sprintf("JSON and puzzle files count in steps of %v", p.Unit))
	}
	for _, part := range l.parts {
		l.followGrain(&part, p.Board)
		if part.Shape, err = ruler.box(part.sides); err != nil {
			return atLine(part.line, err)
		}
		p.Pieces = append(p.Pieces, part.Piece)
	}
	return nil
}

// followGrain lays a part's grain along the board's longer side, as a sheet's runs.
func (l *cutList) followGrain(part *listedPart, board *puzzle.Shape) {
	width, height, _ := board.Size()
	switch line := fmt.Sprintf("line %d", part.line); {
	case part.grain > 0 && (part.grain == 1) != (width >= height):
		part.sides[0], part.sides[1] = part.sides[1], part.sides[0]
		l.told.add("sides swapped, so that the grain runs along the board's longer side", line)
	case part.grain == 0 && part.Turn != "" && l.has("grain") && width < height:
		l.told.add("kept as listed, so the first side lies along the board's first, which is its shorter", line)
	}
}

// chooseUnit returns the finest unit that the parts' sides name, or else the board's.
func (l *cutList) chooseUnit(asked *resizing) (string, error) {
	var named []string
	bare := 0 // the first line with a side that names none
	for _, part := range l.parts {
		for _, side := range part.sides {
			if side.unit == "" {
				bare = cmp.Or(bare, part.line)
			} else if !slices.Contains(named, side.unit) {
				named = append(named, side.unit)
			}
		}
	}
	slices.SortFunc(named, func(a, b string) int { return cmp.Compare(micrometres[a], micrometres[b]) })
	switch {
	case named == nil && asked.unit() == "":
		return "", nil
	case named == nil:
		l.told.add("assumed", fmt.Sprintf("that the list is in %s, as the board is", asked.unit()))
		return asked.unit(), nil
	case bare > 0 && len(named) > 1:
		return "", &puzzle.Error{Line: bare, Message: "a length has no unit, and the list has " + words.List(named, "and"), Suggestion: "add one"}
	case bare > 0:
		l.told.add("assumed", fmt.Sprintf("that a length with no unit, as on line %d, is in %s", bare, named[0]))
	case len(named) > 1:
		l.told.add("assumed", fmt.Sprintf("that lengths are wanted in %s, since the list has %s", named[0], words.List(named, "and")))
	}
	return named[0], nil
}

// isAsThickAs tells a sheet that is given with its thickness from a box.
func (l *cutList) isAsThickAs(board length, unit string) bool {
	return !slices.ContainsFunc(l.parts, func(part listedPart) bool { return len(part.sides) == 3 || !sameLength(part.thickness, board, unit) })
}

func sameLength(a, b length, unit string) bool {
	if a.value == nil || b.value == nil {
		return false
	}
	unit = cmp.Or(unit, a.unit, b.unit)
	a, badA := a.in(unit)
	b, badB := b.in(unit)
	return badA == nil && badB == nil && a.value.Cmp(b.value) == 0
}

// thicken gives every part three sides.
func (l *cutList) thicken() error {
	for i := range l.parts {
		part := &l.parts[i]
		if len(part.sides) == 2 && part.thickness.value != nil {
			part.sides = append(part.sides, part.thickness)
		} else if part.thickness.value != nil {
			l.told.add("columns passed over", `the thickness, since a box has three other sides`)
		}
		if len(part.sides) < 3 || part.sides[2].value.Sign() == 0 {
			return &puzzle.Error{Line: part.line, Message: "the part has no third side, and is to go in a box", Suggestion: "give it a depth, or give the board two sides"}
		}
	}
	if l.has("material") {
		l.told.add("columns passed over", l.describe(slices.Index(l.names, "material")))
	}
	return nil
}

// flatten leaves every part two sides, if all can be cut from one sheet.
func (l *cutList) flatten(unit string) error {
	const oneSheet = "one sheet is laid out at a time, so make a list for each"
	var thick, made *listedPart // the first with a thickness, and with a material
	thin, advice := l.thinnestSide(), oneSheet
	for i := range l.parts {
		part := &l.parts[i]
		if len(part.sides) == 3 {
			part.thickness, advice = part.sides[thin], oneSheet+"; or, for boxes, give the board three sides"
			part.sides = slices.Delete(part.sides, thin, thin+1)
		}
		if part.thickness.value != nil {
			if thick = cmp.Or(thick, part); !sameLength(part.thickness, thick.thickness, unit) {
				return &puzzle.Error{Line: part.line, Suggestion: advice,
					Message: fmt.Sprintf("the part is %v thick, and the one on line %d is %v", part.thickness, thick.line, thick.thickness)}
			}
		}
		if part.material != "" {
			if made = cmp.Or(made, part); !strings.EqualFold(part.material, made.material) {
				return &puzzle.Error{Line: part.line, Suggestion: oneSheet,
					Message: fmt.Sprintf("the part is of %.40q, and the one on line %d is of %.40q", part.material, made.line, made.material)}
			}
		}
	}
	if thick != nil {
		l.told.add("all parts are from one sheet", fmt.Sprintf("%v thick", thick.thickness))
	}
	if made != nil {
		l.told.add("all parts are from one sheet", fmt.Sprintf("of %.40q", made.material))
	}
	return nil
}

// thinnestSide says which of three sides is the thickness. A size such as 3/4 x 11 x 30 may start with it.
func (l *cutList) thinnestSide() int {
	var first, last big.Rat
	for _, part := range l.parts {
		if len(part.sides) == 3 {
			first.Add(&first, part.sides[0].value)
			last.Add(&last, part.sides[2].value)
		}
	}
	if l.sideColumns == nil && first.Cmp(&last) < 0 {
		return 0
	}
	return 2
}
