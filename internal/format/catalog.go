package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/gate"
	"github.com/inlay/inlay/internal/lego"
	"github.com/inlay/inlay/internal/suggest"
	"github.com/inlay/inlay/internal/words"
	"github.com/inlay/inlay/puzzle"
)

const (
	defaultParts = "1,2,4,8"
	platesWord   = "plates"
)

var (
	partSize = regexp.MustCompile(`^(\d+)(?: *[xX×*] *(\d+))?$`)
	timesGap = regexp.MustCompile(` *([xX×*]) *`)
)

// ParseSize reads "2x4", or "2" for a square.
func ParseSize(text string) (width, height int, err error) {
	sides := partSize.FindStringSubmatch(cleanField(text))
	if sides == nil {
		return 0, 0, &puzzle.Error{Message: fmt.Sprintf("%.40q is not a size", text), Suggestion: "write 2x4, or 2 for a square"}
	}
	side := func(digits string) int {
		n, _ := strconv.ParseInt(digits, 10, 32) // the largest int32 if it is too long, which the gate refuses
		return int(n)
	}
	if width, height = side(sides[1]), side(cmp.Or(sides[2], sides[1])); min(width, height) == 0 {
		return 0, 0, words.Errorf("the size %.40q has a side of 0", text)
	}
	return width, height, nil
}

// ParseCatalog reads the word for a family, or a list of sizes, names of shaped plates and the word
// for the common plates.
func ParseCatalog(text string) (*puzzle.Catalog, error) {
	c, word := new(puzzle.Catalog), strings.ToLower(cleanField(text))
	if family := puzzle.Family(word); family == puzzle.Squares || family == puzzle.Rectangles {
		return &puzzle.Catalog{Family: family}, nil
	}
	endsEntry := func(r rune) bool { return gate.SeparatesLabels(r) && !unicode.IsSpace(r) }
	for entry := range strings.FieldsFuncSeq(word, endsEntry) {
		parts, err := parseEntry(strings.TrimSpace(entry))
		if err = cmp.Or(err, gate.PartCount(len(c.Parts)+len(parts))); err != nil {
			return nil, err
		}
		c.Parts = append(c.Parts, parts...)
	}
	if _, err := gate.Catalog(*c, puzzle.NoTurn); err != nil {
		return nil, err
	}
	return c, nil
}

// parseEntry reads what stands between commas. Spaces part sizes too, but not names, since
// "3x3 corner" is one plate.
func parseEntry(entry string) (parts []puzzle.Part, _ error) {
	if plate, known := lego.PartByName(entry); known {
		return []puzzle.Part{plate}, nil
	}
	if entry == platesWord {
		for _, plate := range lego.Plates {
			parts = append(parts, puzzle.Part{Width: plate.Width, Height: plate.Height, Number: plate.Number})
		}
		return parts, nil
	}
	for size := range strings.FieldsSeq(timesGap.ReplaceAllString(entry, "$1")) {
		width, height, err := ParseSize(size)
		if fault, ok := errors.AsType[*puzzle.Error](err); ok && (size[0] < '0' || size[0] > '9') {
			fault.Suggestion = suggest.Hint(size, []string{defaultParts, "1x1,2x4", string(puzzle.Squares), string(puzzle.Rectangles), platesWord})
			if _, known := lego.PartByName(size); known || size == platesWord {
				fault.Suggestion = "put commas around a name, as in plates,corner or 1x1,3x3 corner"
			}
		}
		if err = cmp.Or(err, gate.PartCount(len(parts)+1)); err != nil {
			return nil, err
		}
		parts = append(parts, puzzle.Part{Width: width, Height: height})
	}
	return parts, nil
}

var catalogColumns = []column{
	{"size", "sizes", "tile size", "plate size", "dimensions"},
	{"cost", "costs", "price", "prices", "unit cost", "unit price", "cost each", "price each"},
	{"stock", "qty", "quantity", "in stock", "count", "available"},
	{"color", "colors", "colour", "colours", "color name", "colour name"},
	{"part", "parts", "part number", "part no", "part num", "part id"},
}

// ReadCatalog reads a catalogue in CSV. It is known to pass the gate if tiles turn as given.
func ReadCatalog(r io.Reader, name string, turn puzzle.Turn) (*puzzle.Catalog, error) {
	turn, err := gate.Turn(turn)
	if err != nil {
		return nil, err
	}
	text, err := Text(r)
	if err != nil {
		return nil, inFile(name, err)
	}
	list := priceList{sheet: newSheet(text)}
	if err := list.read(turn); err != nil {
		return nil, inFile(name, err)
	}
	return &puzzle.Catalog{Parts: list.parts}, nil
}

// A priceList is a catalogue that is being read from a sheet.
type priceList struct {
	sheet
	parts    []puzzle.Part
	lines    []int // of each part
	currency string
}

func (l *priceList) read(turn puzzle.Turn) error {
	for row, err := range l.rows(catalogColumns...) {
		if err != nil {
			return err
		}
		if fault, ok := errors.AsType[*puzzle.Error](l.add(row.fields)); ok {
			fault.Line = row.line
			return fault
		}
		l.lines = append(l.lines, row.line)
	}
	unpriced := slices.IndexFunc(l.parts, func(part puzzle.Part) bool { return part.Cost == nil })
	if unpriced >= 0 && slices.ContainsFunc(l.parts, func(part puzzle.Part) bool { return part.Cost != nil }) {
		return &puzzle.Error{Line: l.lines[unpriced], Message: "this part has no cost, and others have one", Suggestion: "give it one, which may be 0"}
	}
	_, err := gate.Catalog(puzzle.Catalog{Parts: l.parts}, turn)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		if path := strings.Split(fault.Key, "."); len(path) > 1 {
			i, _ := strconv.Atoi(path[1])
			fault.Line = l.lines[i]
		}
	}
	return err
}

func (l *priceList) add(fields map[string]string) error {
	width, height, badSize := ParseSize(fields["size"])
	cost, badCost := l.cost(fields["cost"])
	stock, badStock := parseStock(fields["stock"])
	l.parts = append(l.parts, puzzle.Part{Width: width, Height: height, Cost: cost, Stock: stock, Color: spellColor(fields["color"]), Number: fields["part"]})
	return cmp.Or(badSize, badCost, badStock, gate.PartCount(len(l.parts)))
}

func (l *priceList) cost(field string) (*puzzle.Amount, error) {
	if field == "" {
		return nil, nil
	}
	cost, currency, err := number(field, l.separator != ';')
	if l.currency = cmp.Or(l.currency, currency); currency != "" && currency != l.currency {
		return nil, words.Errorf("the cost %q is in %s, and an earlier one is in %s", field, currency, l.currency)
	}
	return &cost, about("the cost", err)
}

func parseStock(field string) (*int, error) {
	if slices.Contains([]string{"", "any", "unlimited", "∞"}, strings.ToLower(field)) {
		return nil, nil
	}
	stock, currency, err := number(field, false)
	if err == nil && (stock%puzzle.One != 0 || currency != "") {
		err = words.Errorf("%q is not a whole number", field)
	}
	return new(int(stock / puzzle.One)), about("the stock", err)
}

// about puts a subject before a message that starts with the value at fault.
func about(subject string, err error) error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Message = subject + " " + fault.Message
	}
	return err
}
