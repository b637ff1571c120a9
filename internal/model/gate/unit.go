package gate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

const maxUnitLength = 20

func passUnit(p *puzzle.Puzzle) error {
	switch u := p.Unit; {
	case u == puzzle.Unit{}:
		return nil
	case u.Divisions < 0 || u.Divisions > puzzle.MaxSide:
		return faultf("unit", "the unit's %d divisions are not from 1 to %d", u.Divisions, puzzle.MaxSide)
	case utf8.RuneCountInString(u.Name) > maxUnitLength || strings.ContainsFunc(u.Name, func(r rune) bool { return !unicode.IsLetter(r) }):
		return faultf("unit", "the unit's name %.40q is not one word of at most %d letters", u.Name, maxUnitLength)
	case !model.OfBoxes(p):
		return faultf("unit", "a unit is for plain rectangles and boxes, and here %s", model.WhyCells(p))
	}
	return nil
}
