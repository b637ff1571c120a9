package format

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

const (
	itemWords     = "(part|plate|tile|piece|item|brick)s?|lego"
	marketWords   = "bl|brick ?link|rb|rebrickable"
	numberWords   = "id|no|nr|num|number|code"
	currencyWords = "eur|euros?|usd|us|dollars?|gbp|chf|cad|aud|nzd|jpy|cny|inr|sek|nok|dkk|kr|pln|zł|czk|kč|cents?|ct|pence"
	colorWords    = "colou?rs?|farbe|couleur|kleur"
)

var (
	sizeColumn = newColumn("size", "sizes?|dimensions?|größe|grösse|groesse|taille|maat", itemWords+"|in|studs|w|h|l|x|wx[hl]").
			atBest("sizes?|(tile|plate) size|dimensions").orElse("plates?|tiles?")
	costColumn = newColumn("cost", "costs?|prices?|unitprice|unitcost|(stück|stueck|einzel)?preis|kosten|prix|prijs|precio|prezzo",
		itemWords+"|"+currencyWords+"|"+marketWords+"|unit|unitaire|each|ea|per|pc|in|my|avg|average|pro|stück").
		atBest("costs?|prices?|unit (cost|price)|(cost|price) each").orElse("(" + currencyWords + ")( each)?|each")
	stockColumn = newColumn("stock", "stock|instock|qty|quantity|quantities|count|available|avail|owned|own|have|on ?hand|inventory|(number|no|num) of|anzahl|menge|bestand|quantité|aantal|cantidad",
		itemWords+"|in|i|we|my|of|how many|number|no|num|amount|units|pcs|total|current|level|left|remaining|max|min").
		atBest("stock|qty|quantity|in stock|count|available").orElse("pcs|pieces|units|stück|how many").doubting("amount|number")
	colorColumn   = newColumn("color", colorWords, itemWords+"|"+marketWords+"|name").atBest("colou?rs?( name)?")
	colorIDColumn = newColumn("color id", "colou?r ?("+numberWords+")", marketWords)
	partColumn    = newColumn("part", "parts?|part(no|num|number|id)|teilenummer", numberWords+"|lego|"+marketWords).
			atBest("parts?|part (number|no|num|id)").orElse("((" + marketWords + "|lego) )?(item|design|plate) ?(" + numberWords + ")|(" + marketWords + ") (" + numberWords + ")")
	shapeColumn = newColumn("shape", "shapes?", itemWords)

	// catalogHeadings differ in what says which part a line is: a size, two sides, a number or a shape.
	catalogHeadings = []heading{
		{[]column{sizeColumn, costColumn, stockColumn, colorColumn, partColumn, shapeColumn, colorIDColumn}, 1},
		{[]column{newColumn("width", "width", "in|studs").orElse("w"), newColumn("length", "length", "in|studs").orElse("height( in)?( studs)?|h|l"),
			costColumn, stockColumn, colorColumn, partColumn, shapeColumn, colorIDColumn}, 2},
		{inventoryColumns, 1},
		{[]column{shapeColumn, costColumn, stockColumn, colorColumn, colorIDColumn}, 1},
	}
)

// ReadCatalog reads a catalogue in CSV, or a list of parts from Rebrickable or BrickLink. It is
// known to pass the gate if tiles turn as given. Warn may be nil.
func ReadCatalog(r io.Reader, name string, turn puzzle.Turn, warn func(string)) (*puzzle.Catalog, error) {
	turn, err := gate.Turn(turn)
	if err != nil {
		return nil, err
	}
	text, err := Text(r)
	if err != nil {
		return nil, inFile(name, err)
	}
	var list priceList
	defer list.told.tell(warn, name)
	read := list.readSheet
	if startsAsXML().Match(text) {
		read = list.readBrickLink
	}
	if err = read(text); err == nil {
		err = list.check(turn)
	} else if !startsAsXML().Match(text) {
		err = cmp.Or(refuseForeign(text, "catalog"), err)
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	return &puzzle.Catalog{Parts: list.parts}, nil
}

// A priceList is a catalogue that is being read.
type priceList struct {
	parts []puzzle.Part
	lines []int // of each part
	told  remarks

	isInventory    bool        // parts are given by their numbers
	market         lego.Market // whose ids the colours are, if that is known
	colorColumn    string
	hasStock       bool
	pointIsDecimal bool
	currency       string
}

func (l *priceList) readSheet(text []byte) error {
	t, err := newSheet(text).table(&l.told, catalogHeadings...)
	if err != nil {
		return err
	}
	l.isInventory, l.hasStock, l.pointIsDecimal = t.columns[0].name == "part", t.has("stock"), t.separator != ';'
	l.chooseColorColumn(&t.header)
	return t.read(l.add)
}

// check asks the gate about the parts. It also adds up the lots that an inventory repeats.
func (l *priceList) check(turn puzzle.Turn) error {
	if len(l.parts) == 0 && l.isInventory {
		return words.Errorf("the list has no plain plates in solid colours")
	}
	unpriced := slices.IndexFunc(l.parts, func(part puzzle.Part) bool { return part.Cost == nil })
	if unpriced >= 0 && slices.ContainsFunc(l.parts, func(part puzzle.Part) bool { return part.Cost != nil }) {
		return &puzzle.Error{Line: l.lines[unpriced], Message: "this part has no cost, and others have one", Suggestion: "give it one, which may be 0"}
	}
	joined, err := gate.Catalog(puzzle.Catalog{Parts: l.parts}, turn)
	if err == nil && l.isInventory {
		l.parts = joined.Parts
		for i := 0; unpriced >= 0 && i < len(l.parts); i++ {
			l.parts[i].Cost = nil // the gate's default would make the goal the cheapest
		}
	}
	return atEntry("part", func(i int) int { return l.lines[i] }, err)
}

func (l *priceList) add(row namedRow) error {
	if err := checkLot(row); err != nil {
		return err
	}
	part, err := l.identify(row)
	if err != nil {
		return err
	}
	var badColor, badCost, badStock error
	part.Color, badColor = l.color(row.fields[l.colorColumn])
	part.Cost, badCost = l.cost(row.fields["cost"])
	part.Stock, badStock = parseStock(row.fields["stock"])
	if err := cmp.Or(badColor, badCost, badStock); err != nil {
		return err
	}
	listsLots := l.isInventory && l.colorColumn != "" && part.Cost == nil // and not prices, or the kinds of plate to use
	if (l.hasStock || listsLots) && row.fields["stock"] == "" {
		l.told.add("no stock is given, so any number may be used", fmt.Sprintf("line %d", row.line))
	}
	if l.isInventory && l.colorColumn != "" && part.Color == "" {
		l.told.add("no colour is given, so the plate stands for any", fmt.Sprintf("line %d", row.line))
	}
	if isYes(row.fields["spare"]) {
		l.told.add("spares counted as stock", fmt.Sprintf("line %d", row.line))
	}
	l.parts, l.lines = append(l.parts, part), append(l.lines, row.line)
	return gate.PartCount(len(l.parts))
}

// identify returns the part that a line means, with its number and its size or shape.
func (l *priceList) identify(row namedRow) (part puzzle.Part, err error) {
	size, shape := row.fields["size"], row.fields["shape"]
	if width, length := row.fields["width"], row.fields["length"]; width+length != "" {
		size = spellColor(width) + "x" + spellColor(length) // which drops the ".0" of a spreadsheet
	}
	if slices.Contains([]string{"rectangle", "rectangular", "rect", "square", "plate", "plain", "-"}, strings.ToLower(shape)) {
		shape = ""
	}
	number, err := partNumber(row.fields["part"], &l.told)
	if err != nil && size+shape == "" {
		return part, err
	} else if err != nil {
		l.told.add(lostDigits, fmt.Sprintf("%.40q", row.fields["part"]))
	}
	plate, isPlate := findPlate(number)
	switch {
	case shape != "":
		part, err = shapedPart(shape, size)
	case size == "" && isPlate:
		return plate, nil
	case size == "" && number != "" && l.isInventory:
		return part, passedOver{noPlate, fmt.Sprintf("%.40q", number)}
	case size == "":
		return part, &puzzle.Error{Message: "the line has no size, and no plate's part number", Suggestion: "give it one, such as 2x4 or 3020"}
	default:
		part, err = sizedPart(size)
	}
	switch {
	case err != nil || !isPlate:
	case words.Size(part.Width, part.Height) != words.Size(plate.Width, plate.Height):
		l.told.add("the size is used, though the part number is that of another plate", fmt.Sprintf("line %d (%s)", row.line, number))
	case part.Shape == nil && plate.Shape != nil:
		l.told.add("shapes taken from the part number", fmt.Sprintf("%s is the %s", number, plate.Name))
		part = plate
	}
	part.Number = cmp.Or(number, part.Number)
	return part, err
}

var aroundSize = lazy.Regexp(`(?i)^plate,? +| +(plate|studs)$`)

// sizedPart reads "2x4", "Plate 2 x 4" or "2x2 corner".
func sizedPart(size string) (part puzzle.Part, err error) {
	if part.Width, part.Height, err = ParseSize(aroundSize().ReplaceAllString(size, "")); err != nil {
		if plate, known := lego.PartByName(size); known {
			return plate, nil
		}
	}
	return part, err
}

// shapedPart reads a plate's name, such as "corner", or a picture. The size may be "".
func shapedPart(shape, size string) (part puzzle.Part, err error) {
	var box puzzle.Part
	name := shape
	if size != "" {
		if box, err = sizedPart(size); err != nil {
			return part, err
		}
		name += " " + words.Size(box.Width, box.Height)
	}
	part, known := lego.PartByName(name)
	if !known {
		part, known = lego.PartByName(shape)
	}
	switch {
	case known:
	case partSize().MatchString(shape):
		part, err = sizedPart(shape)
	case strings.Trim(shape, "#xX./ \r\n") != "":
		err = &puzzle.Error{Message: fmt.Sprintf("%.40q is not a shape", shape), Suggestion: `draw it, as in "##/#.", or name a plate, such as "corner" or "3x3 corner"`}
	default:
		if part.Shape, err = picture.Parse(puzzle.Square, shape); err != nil {
			return part, words.Errorf("the shape %.40q cannot be read: %v", shape, err)
		}
		part.Width, part.Height, _ = part.Shape.Size()
	}
	if own := words.Size(part.Width, part.Height); err == nil && size != "" && own != words.Size(box.Width, box.Height) {
		err = &puzzle.Error{Message: fmt.Sprintf("the shape %.40q is %s, and the size is %.40q", shape, own, size), Suggestion: "leave the size blank"}
	}
	return part, err
}

func (l *priceList) cost(field string) (*puzzle.Amount, error) {
	if field == "" {
		return nil, nil
	}
	cost, currency, err := number(field, l.pointIsDecimal)
	if l.currency = cmp.Or(l.currency, currency); currency != "" && currency != l.currency {
		return nil, words.Errorf("the cost %q is in %s, and an earlier one is in %s", field, currency, l.currency)
	}
	return &cost, about("the cost", err)
}

var countedIn = lazy.Regexp(`(?i)^(.*\d) *(pcs?\.?|pieces?|x|×)$`)

func parseStock(field string) (*int, error) {
	if slices.Contains([]string{"", "any", "unlimited", "∞"}, strings.ToLower(field)) {
		return nil, nil
	}
	stock, currency, err := number(countedIn().ReplaceAllString(field, "$1"), false)
	if err == nil && (stock%puzzle.One != 0 || currency != "") {
		err = words.Errorf("%q is not a whole number", field)
	}
	return new(int(stock / puzzle.One)), about("the stock", err)
}
