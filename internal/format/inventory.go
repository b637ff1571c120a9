package format

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

// inventoryColumns are those of a list that gives LEGO parts by their numbers. Among such lists are
//
//	Rebrickable:  Part, Color, Quantity, Is Spare
//	its database: inventory_id, part_num, color_id, quantity, is_spare
//	BrickLink:    Type, Item No, Item Name, Qty, Color ID, Extra?, Alternate?, Match ID, Counterpart?
//	its Studio:   BLItemNo, ElementId, LdrawId, PartName, BLColorId, LDrawColorId, ColorName, ...
var inventoryColumns = []column{
	partColumn, costColumn, stockColumn, newColumn("color name", "colou?r ?name", marketWords), colorColumn, colorIDColumn, shapeColumn,
	newColumn("item type", "item ?type", "").orElse("type"),
	newColumn("spare", "spare|extra", "is"),
	newColumn("alternate", "alternate", "is"),
	newColumn("counterpart", "counterpart", "is"),
}

const noPlate = "parts passed over, since they are no plain plates"

var (
	namesBrickLink   = matcher("(bl|brick ?link) .*")
	namesRebrickable = matcher("(rb|rebrickable) .*")
	brickLinkPart    = matcher("(bl|brick ?link) .*|item ?(no|id)")
	rebrickablePart  = matcher("(rb|rebrickable) .*|part( num)?")
)

// IsInventory reports whether a text is meant as a list of LEGO plates with their colours and quantities.
// It may yet have a fault.
func IsInventory(text []byte) bool {
	if startsAsXML().Match(text) {
		return bytes.Contains(headOf(text), []byte("<INVENTORY"))
	}
	var l priceList
	_ = l.readSheet(text) // the lines before a fault are enough
	isPlate := func(part puzzle.Part) bool {
		_, isSold := lego.FindColor(part.Color)
		return isSold && lego.PlateNumber(part.Width, part.Height) != ""
	}
	hasSides, _ := HasPartsHeader(text)
	return l.hasStock && l.colorColumn != "" && (l.isInventory && !hasSides || slices.ContainsFunc(l.parts, isPlate))
}

// chooseColorColumn tells from the titles whose ids the colours are, and reads one column of them.
// An id is the surer, if it is known whose it is.
func (l *priceList) chooseColorColumn(h *header) {
	color, part := strings.TrimSpace(h.wordsOf("color id")+" "+h.wordsOf("color")), h.wordsOf("part")
	switch {
	case namesBrickLink(color):
		l.market = lego.BrickLink
	case namesRebrickable(color):
		l.market = lego.Rebrickable
	case l.isInventory && brickLinkPart(part):
		l.market = lego.BrickLink
	case l.isInventory && rebrickablePart(part):
		l.market = lego.Rebrickable
	}
	choices := []string{"color id", "color", "color name"}
	if l.market == "" {
		slices.Reverse(choices)
	}
	for _, name := range choices {
		if l.colorColumn != "" {
			h.passOver(name)
		} else if h.has(name) {
			l.colorColumn = name
		}
	}
}

// color reads a marketplace's id as the colour's name. Beside a size, a number is a value of a grid.
func (l *priceList) color(field string) (string, error) {
	color := spellColor(field)
	id, notNumber := strconv.Atoi(color)
	if notNumber != nil || l.market == "" && !l.isInventory {
		return color, nil
	}
	if l.market == "" {
		return "", &puzzle.Error{Message: fmt.Sprintf("the colour %d is ambiguous: BrickLink and Rebrickable number their colours differently", id),
			Suggestion: `call the column "BrickLink color" or "Rebrickable color"`}
	}
	switch c, known := l.market.Color(id); {
	case !known:
		return "", passedOver{fmt.Sprintf("colours passed over, since no plate is known to have that id at %s", l.market), color}
	case !c.Solid():
		return "", passedOver{"colours passed over, since they are not solid", fmt.Sprintf("%s (%d)", c.Name, id)}
	default:
		return c.Name, nil
	}
}

// checkLot passes over what a BrickLink inventory lists beside the parts that are in the box.
func checkLot(row namedRow) error {
	item := fmt.Sprintf("%.40q", row.fields["part"])
	switch kind := strings.ToLower(row.fields["item type"]); {
	case !slices.Contains([]string{"", "p", "part", "plate"}, kind):
		return passedOver{noPlate, item}
	case isYes(row.fields["alternate"]) || isYes(row.fields["counterpart"]):
		return passedOver{"alternates and counterparts passed over", fmt.Sprintf("line %d (%s)", row.line, item)}
	}
	return nil
}

func isYes(field string) bool {
	return slices.Contains([]string{"y", "yes", "t", "true", "1", "wahr", "vrai"}, strings.ToLower(field))
}

// findPlate takes a part number, LDraw's file name for it, or a name such as "Plate 2 x 4".
func findPlate(number string) (puzzle.Part, bool) {
	number = strings.TrimSuffix(strings.ToLower(number), ".dat")
	if number == "3023b" { // LDraw's number for the 1x2
		number = "3023"
	}
	if plate, known := lego.PartByNumber(number); known || strings.Trim(number, "0123456789") == "" {
		return plate, known
	}
	plate, err := sizedPart(number)
	if plate.Shape == nil {
		plate.Number = lego.PlateNumber(plate.Width, plate.Height)
	}
	return plate, err == nil
}
