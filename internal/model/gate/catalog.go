package gate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// maxPanelColors is half of what a board may have, since the solver keeps two numbers for each.
const maxPanelColors = 1<<15 - 1

// passBitmapRules comes before passRules, since a bitmap has defaults of its own.
func passBitmapRules(p *puzzle.Puzzle) error {
	if len(p.Pieces) > 0 || tile.Count(p) > 0 {
		return &puzzle.Error{Key: "parts", Message: "a catalogue of rectangles cannot go with pieces or a jigsaw's tiles",
			Suggestion: "leave out the catalogue, and solve the puzzle", Remedy: words.Set("solve")}
	}
	goal := puzzle.Fewest
	if slices.ContainsFunc(p.Catalog.Parts, func(part puzzle.Part) bool { return part.Cost != nil }) {
		goal = puzzle.Cheapest
	}
	p.Goal = cmp.Or(p.Goal, goal)
	if err := passRules(p); err != nil {
		return err
	}
	for _, key := range kindKeys(p) {
		if key.given {
			return NotForBitmap(key.name)
		}
	}
	switch _, _, depth := p.Board.Size(); {
	case p.Goal != puzzle.Fewest && p.Goal != puzzle.Cheapest:
		return &puzzle.Error{Key: "goal", Message: fmt.Sprintf("a bitmap cannot have the goal %q", p.Goal), Suggestion: `use "fewest" or "cheapest"`}
	case depth > 1:
		return faultf("board", "a bitmap is flat, and this has %d layers", depth)
	case p.Lattice != puzzle.Square:
		return faultf("lattice", "a bitmap's cells are square, so it cannot lie on the %s lattice", p.Lattice)
	}
	if err := passBoardSize(p); err != nil {
		return err
	}
	colors := p.Board.Colors()
	if len(colors) > maxPanelColors && max(p.Catalog.PanelWidth, p.Catalog.PanelHeight) > 0 {
		return faultf("panel", "a bitmap with panels is past the limit of %d colours", maxPanelColors)
	}
	for _, color := range colors {
		if !isName(color) {
			return faultf("board", "the colour %.40q %s", color, notAName)
		}
	}
	return nil
}

// NotForBitmap is the fault of a key that belongs to the other kinds of puzzle.
func NotForBitmap(key string) error {
	err := faultf(key, "%q is not for a bitmap", key)
	err.Suggestion, err.Remedy = "if this is a puzzle of pieces or a jigsaw, leave out any parts and palette, and solve it", words.Set("solve")
	return err
}

var notAName = fmt.Sprintf("must be UTF-8 text on one line, within the limit of %d characters", maxNameLength)

func isName(text string) bool { return isText(text) && utf8.RuneCountInString(text) <= maxNameLength }

func passCatalog(p *puzzle.Puzzle) (err error) {
	given := p.Catalog
	p.Catalog, err = Catalog(*given, p.Turn)
	if err == nil && !model.OfBoxes(p) {
		err = partSizes(given)
	}
	if err == nil && p.Turn == puzzle.Flip && !place.HasShapes(p.Catalog) {
		p.Turn = puzzle.Rotate // a rectangle is its own mirror image
	}
	return err
}

// Catalog returns a copy of a catalogue in which every part has a cost, and parts of one shape,
// colour and cost have become one, with their stocks added up. A part keeps its Shape only if that
// is no rectangle. It then has a Name, and the Shape just fits in its Width and Height.
func Catalog(c puzzle.Catalog, turn puzzle.Turn) (_ *puzzle.Catalog, err error) {
	c.Family, err = oneOf("family", c.Family, puzzle.Squares, puzzle.Rectangles)
	switch {
	case err != nil:
		return nil, err
	case c.Family != "" && len(c.Parts) > 0:
		return nil, faultf("parts", "a catalogue has either all %s or a list of parts, and this has both", c.Family)
	case c.Family == "" && len(c.Parts) == 0:
		return nil, faultf("parts", "the catalogue has no parts")
	case min(c.MaxWidth, c.MaxHeight) < 0:
		return nil, faultf("max_size", "the largest size %dx%d is negative", c.MaxWidth, c.MaxHeight)
	case max(c.MaxWidth, c.MaxHeight) > puzzle.MaxSide:
		return nil, faultf("max_size", "the largest size is past the limit of %d a side", puzzle.MaxSide)
	case min(c.PanelWidth, c.PanelHeight) < 0:
		return nil, faultf("panel", "the panel size %dx%d is negative", c.PanelWidth, c.PanelHeight)
	case max(c.PanelWidth, c.PanelHeight) > maxBoardCells:
		return nil, faultf("panel", "the panel size is past the limit of %d a side", maxBoardCells)
	}
	if err := PartCount(len(c.Parts)); err != nil {
		return nil, err
	}
	c.Parts, err = passParts(c.Parts, turn)
	return &c, err
}

// partSizes refuses parts that are too large to be laid cell by cell.
func partSizes(c *puzzle.Catalog) error {
	if max(c.MaxWidth, c.MaxHeight) > maxBoardCells {
		return faultf("max_size", "the largest size is past the limit of %d a side", maxBoardCells)
	}
	for i, part := range c.Parts {
		sides := part
		_ = passPartShape(&sides, new(int)) // it has passed before
		if max(sides.Width, sides.Height) > maxPartSide {
			return inPart(i, part, faultf("size", "the size is past the limit of %d a side", maxPartSide))
		}
	}
	return nil
}

func passParts(parts []puzzle.Part, turn puzzle.Turn) (passed []puzzle.Part, _ error) {
	indexOf, shapeCells := make(map[place.Lot]int, len(parts)), 0
	for i, part := range parts {
		err := cmp.Or(passPartShape(&part, &shapeCells), passCost(&part.Cost))
		if err = cmp.Or(err, passPart(part)); err != nil {
			return nil, inPart(i, part, err)
		}
		lot := place.LotOfPart(part, turn)
		earlier, listed := indexOf[lot]
		if !listed {
			indexOf[lot], passed = len(passed), append(passed, part)
			continue
		}
		if err := mergePart(&passed[earlier], part); err != nil {
			return nil, inPart(i, part, err)
		}
	}
	return passed, nil
}

// inPart says which part a fault is in.
func inPart(index int, part puzzle.Part, err error) error {
	name := fmt.Sprintf("%dx%d", part.Width, part.Height)
	if part.Shape != nil {
		name = strconv.Itoa(index + 1)
		if part.Name != "" {
			name = fmt.Sprintf("%.40q", part.Name)
		}
	}
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Key = fmt.Sprintf("part.%d.%s", index, fault.Key)
		fault.Message = fmt.Sprintf("part %s: %s", name, fault.Message)
	}
	return err
}

func passPart(part puzzle.Part) error {
	switch {
	case min(part.Width, part.Height) < 1:
		return faultf("size", "each side of a size is at least 1")
	case max(part.Width, part.Height) > puzzle.MaxSide:
		return faultf("size", "the size is past the limit of %d a side", puzzle.MaxSide)
	case part.Stock != nil && *part.Stock < 0:
		return faultf("stock", "the stock %d is negative", *part.Stock)
	case part.Stock != nil && *part.Stock > maxCount:
		return faultf("stock", "the stock %d is past the limit of %d", *part.Stock, maxCount)
	case !isName(part.Color):
		return faultf("color", "the colour %s", notAName)
	case !isName(part.Name):
		return faultf("name", "the name %s", notAName)
	case part.Name != "" && part.Shape == nil:
		return faultf("name", "a rectangle is named by its size, and takes no other name")
	case !isName(part.Number):
		return faultf("part", "the part number %s", notAName)
	}
	return nil
}

func mergePart(earlier *puzzle.Part, part puzzle.Part) error {
	switch {
	case *earlier.Cost != *part.Cost:
		err := faultf("cost", "it is listed twice, with the costs %v and %v", earlier.Cost, part.Cost)
		if err.Suggestion = "keep one"; earlier.Width != part.Width {
			err.Suggestion, err.Remedy = "keep one or, if tiles may not rotate, forbid turning", words.Set("turn", string(puzzle.NoTurn))
		}
		return err
	case earlier.Stock == nil || part.Stock == nil:
		earlier.Stock = nil
	default:
		earlier.Stock = new(min(*earlier.Stock+*part.Stock, maxCount)) // more than any board has cells
	}
	return nil
}
