package gate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/colornames"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Names returns the name of each piece, which by default is its number.
func Names(pieces []puzzle.Piece) []string {
	names := make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = piece.Name
		if piece.Name == "" {
			names[i] = strconv.Itoa(i + 1)
		}
	}
	return names
}

func passPieces(p *puzzle.Puzzle) error {
	if len(p.Pieces) == 0 {
		return &puzzle.Error{Key: "piece", Message: "the puzzle has no pieces", Suggestion: `add a [[piece]], a drawing, or sets = ["pentominoes"]; a jigsaw has tiles instead`}
	}
	p.Pieces = slices.Clone(p.Pieces)
	var tally Tally
	count := func(shape *puzzle.Shape) error { return orBoxes(p, tally.Add(shape)) }
	if model.OfBoxes(p) {
		count = func(*puzzle.Shape) error { return tally.AddBox() }
	}
	named := make(map[string]bool, len(p.Pieces))
	for i, name := range Names(p.Pieces) {
		piece := &p.Pieces[i]
		piece.Name = name
		err := cmp.Or(passName(name, named), passShape(p.Lattice, piece, count), passCount(p.Goal, piece),
			passTurn(p.Turn, piece), passCost(&piece.Cost), passColor(piece), passGroup(piece))
		if err == nil {
			err = passPattern(piece)
		}
		if fault, ok := errors.AsType[*puzzle.Error](err); ok {
			fault.Key = fmt.Sprintf("piece.%d.%s", i, fault.Key)
			fault.Message = fmt.Sprintf("piece %.40q: %s", name, fault.Message)
			return fault
		}
	}
	return nil
}

func passName(name string, named map[string]bool) error {
	switch {
	case utf8.RuneCountInString(name) > maxNameLength:
		return faultf("name", "the name is past the limit of %d characters", maxNameLength)
	case !isText(name) || strings.TrimSpace(name) == "":
		return faultf("name", "the name must be visible UTF-8 text on one line")
	case named[name]:
		return &puzzle.Error{Key: "name", Message: "an earlier piece has the same name", Suggestion: "rename one, or give one piece a count"}
	}
	named[name] = true
	return nil
}

func passGroup(piece *puzzle.Piece) error {
	if !isName(piece.Group) {
		return faultf("group", "the group must be UTF-8 text on one line, of at most %d characters", maxNameLength)
	}
	return nil
}

func passShape(lattice puzzle.Lattice, piece *puzzle.Piece, count func(*puzzle.Shape) error) error {
	if piece.Shape == nil {
		return &puzzle.Error{Key: "shape", Message: "the shape is missing", Suggestion: `add one, such as shape = "###/#.."`}
	}
	if err := count(piece.Shape); err != nil {
		return faultf("shape", "%v", err)
	}
	if fault := shapeFault(lattice, piece.Shape); fault != "" {
		return faultf("shape", "the shape %s", fault)
	}
	return nil
}

func passCount(goal puzzle.Goal, piece *puzzle.Piece) error {
	count := puzzle.Count{Max: puzzle.Unlimited}
	switch {
	case piece.Count != nil:
		count = *piece.Count
	case goal == puzzle.Fit:
		count = puzzle.Count{Min: 1, Max: 1}
	case goal == puzzle.Fullest:
		count.Max = 1
	}
	piece.Count = &count
	switch {
	case min(count.Min, count.Max) < 0:
		return faultf("count", "the count %d is negative", min(count.Min, count.Max))
	case count.Min > count.Max:
		return faultf("count", "the count [%d, %d] must give the smaller number first", count.Min, count.Max)
	case count.Min > maxCount || count.Max > maxCount && count.Max != puzzle.Unlimited:
		past := count.Max
		if count.Min > maxCount {
			past = count.Min
		}
		err := faultf("count", "the count %d is past the limit of %d", past, maxCount)
		err.Suggestion = `"any" sets no upper limit`
		return err
	}
	return nil
}

func passTurn(byDefault puzzle.Turn, piece *puzzle.Piece) (err error) {
	piece.Turn, err = Turn(cmp.Or(piece.Turn, byDefault))
	return err
}

func passCost(given **puzzle.Amount) error {
	cost := puzzle.One
	if *given != nil {
		cost = **given
	}
	*given = &cost
	switch {
	case cost < 0:
		return faultf("cost", "the cost %v is negative", cost)
	case cost > maxCost:
		return faultf("cost", "the cost %v is past the limit of %v", cost, maxCost)
	}
	return nil
}

var hexColor = lazy.Regexp(`^#[0-9a-f]{6}$`)

func passColor(piece *puzzle.Piece) error {
	if piece.Color == "" {
		return nil
	}
	color := strings.ToLower(strings.ReplaceAll(piece.Color, " ", ""))
	if _, named := colornames.Map[color]; color != "" && !named && !hexColor().MatchString(color) {
		err := faultf("color", "there is no colour %.40q", piece.Color)
		err.Suggestion = cmp.Or(suggest.Hint(color, colornames.Names), `use "#rrggbb" or a CSS colour name`)
		return err
	}
	piece.Color = color
	return nil
}

// passPattern moves a pattern onto its shape, since either may have been drawn with a margin.
func passPattern(piece *puzzle.Piece) error {
	switch {
	case !isText(piece.On):
		return faultf("on", "the colour to lie on must be UTF-8 text on one line")
	case piece.Pattern == nil:
		return nil
	case piece.On != "":
		return faultf("on", "it has both a colour to lie on and a pattern")
	}
	mismatch := &puzzle.Error{Key: "on", Message: `the picture in "on" does not have the cells of the shape`,
		Suggestion: "give one character of the board, or draw the shape with a colour for each cell"}
	if piece.Pattern.Len() != piece.Shape.Len() {
		return mismatch
	}
	cells, drawn := slices.Collect(piece.Shape.Cells()), slices.Collect(piece.Pattern.Cells())
	moved := piece.Shape.Clone()
	for i, c := range cells {
		if grid.Sub(c, cells[0]) != grid.Sub(drawn[i], drawn[0]) {
			return mismatch
		}
		if err := moved.Set(c, piece.Pattern.Color(drawn[i])); err != nil {
			return faultf("on", "%v", err)
		}
	}
	piece.Pattern = moved
	return nil
}
