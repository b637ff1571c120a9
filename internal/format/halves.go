package format

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// cardColumns are the sides, clockwise, and then the card's name.
var cardColumns = []column{
	newColumn("top", "top|north|up|upper", sideWords).orElse("n|t"),
	newColumn("right", "right|east", sideWords).orElse("e|r"),
	newColumn("bottom", "bottom|south|down|lower", sideWords).orElse("s|b"),
	newColumn("left", "left|west", sideWords).orElse("w|l"),
	newColumn("id", "id|card|card id|name", "").orElse("(card|tile|piece)( (id|name|no|nr|number))?|no|nr|number"),
}

const sideWords = "side|edge|half|picture|image|symbol"

// firstHalves take the sign "+". Of any other pair, the first in the alphabet does.
var firstHalves = []string{"top", "upper", "head", "front"}

// wholePart is the part of a side that shows all of a picture, and so meets its like.
const wholePart = "whole"

// A half is one side of a card, such as helmet/top.
type half struct{ symbol, part string }

// A deck is cards whose sides each show half of a picture.
type deck struct {
	tileList
	lattice    puzzle.Lattice
	lenient    bool
	cards      [][]half
	names      []string
	symbols    []string // as they are first read
	parts      map[string][]string
	firstLines map[string]int // where each symbol is first read
	// bare is the fault of the first side that names no half, in case no side does.
	bare *puzzle.Error
}

func newDeck(lattice puzzle.Lattice, lenient bool) *deck {
	return &deck{lattice: lattice, lenient: lenient, parts: map[string][]string{}, firstLines: map[string]int{}}
}

// readHalves gives a symbol's halves the labels +symbol and -symbol. The title is the key to them.
func readHalves(text []byte, opts Options) (*puzzle.Puzzle, error) {
	d := newDeck(puzzle.Square, opts.Lenient)
	defer d.tell(opts.Warn, "")
	if err := d.read(text, opts); err != nil {
		return nil, err
	}
	if err := d.makeRules(opts.Fit); err != nil {
		return nil, err
	}
	for _, card := range d.cards {
		d.Tiles = append(d.Tiles, puzzle.Tile{Top: d.label(card[0]), Right: d.label(card[1]), Bottom: d.label(card[2]), Left: d.label(card[3])})
	}
	if slices.ContainsFunc(d.Tiles, hasFlat) {
		d.Border = ""
	}
	opts.override(&d.Puzzle)
	if size := opts.resizing.takeRectangle(); size != nil {
		d.size = size
	}
	if err := d.chooseBoard(); err != nil {
		return nil, err
	}
	if _, err := gate.Pass(&d.Puzzle); err != nil {
		return nil, err
	}
	return new(d.Puzzle), nil
}

func (d *deck) makeRules(asked puzzle.JoinRule) error {
	if err := d.pairHalves(); err != nil {
		return err
	}
	d.Title, d.Fit, d.Border = d.key(), puzzle.Opposite, puzzle.FreeBorder
	return d.admitWholes(asked)
}

func (d *deck) read(text []byte, opts Options) error {
	if d.lenient && !hasSheetHeader(text) {
		return d.readBare(text, opts)
	}
	cards, err := newSheet(text).table(&d.remarks, heading{columns: cardColumns, needed: 1})
	if err != nil {
		return err
	}
	return cards.read(d.addCard)
}

func (d *deck) chooseBoard() (err error) {
	if d.lenient && len(d.cards) > 0 {
		d.add("read as halves of pictures", d.Title)
		if err = d.guessBoard(); err == nil {
			d.noteAssumedSize()
		}
		return err
	}
	if d.size != nil && len(d.cards) > 0 {
		return d.makeBoard()
	}
	side := int(math.Sqrt(float64(len(d.cards))))
	if side == 0 || side*side != len(d.cards) {
		return &puzzle.Error{Message: fmt.Sprintf("the file has %s, and a square board needs 4, 9, 16 or the like", words.Count(len(d.cards), "card"))}
	}
	d.Board, err = puzzle.Box(side, side, 1)
	return err
}

func (d *deck) addCard(row namedRow) error {
	fields := make([]string, len(clockwise))
	for side := range fields {
		fields[side] = row.fields[cardColumns[side].name]
	}
	return d.addSides(row.line, row.fields["id"], fields)
}

// addSides adds a card, given its sides clockwise. Its name may be "".
func (d *deck) addSides(line int, name string, fields []string) error {
	card := make([]half, len(fields))
	bare := d.bare
	for side, field := range fields {
		symbol, part, _ := strings.Cut(strings.ToLower(field), "/")
		h := half{strings.Join(strings.FieldsFunc(symbol, gate.SeparatesLabels), "_"), strings.Join(strings.Fields(part), " ")}
		switch known := d.parts[h.symbol]; {
		case field == puzzle.UnknownSide:
			continue
		case field == puzzle.FlatSide && d.lenient:
		case field == "":
			return &puzzle.Error{Line: line, Message: fmt.Sprintf("the card has no %v side", tile.WrittenSide(d.lattice, side)), Suggestion: `fill in the columns top, right, bottom and left, with "?" for an unreadable side`}
		case h.symbol == "" || h.part == "" || h.part == wholePart:
			fault := &puzzle.Error{Line: line, Message: fmt.Sprintf("the %v side %.40q is not a symbol and its half", tile.WrittenSide(d.lattice, side), field),
				Suggestion: `write it as in "star/top" or, for plain labels, read the file as a list of tiles`, Remedy: words.Set("format", "tiles")}
			if h.symbol == "" || h.part == "" && strings.Contains(field, "/") || strings.ContainsAny(h.symbol[:1], "+-") {
				return fault
			}
			bare, h.part = cmp.Or(bare, fault), wholePart
		case slices.Contains(known, h.part):
		case len(known) == 2:
			return &puzzle.Error{Line: line, Message: fmt.Sprintf("the symbol %.40q has three halves: %.40q, %.40q and %.40q", h.symbol, known[0], known[1], h.part),
				Suggestion: "give each symbol two"}
		case len(known) == 0:
			d.symbols, d.firstLines[h.symbol] = append(d.symbols, h.symbol), line
			fallthrough
		default:
			d.parts[h.symbol] = append(known, h.part)
		}
		card[side] = h
	}
	d.cards, d.bare = append(d.cards, card), bare
	d.names = append(d.names, cmp.Or(name, strconv.Itoa(len(d.cards))))
	return gate.TileCount(len(d.cards))
}

// pairHalves puts the half that takes the sign "+" first.
func (d *deck) pairHalves() error {
	for _, symbol := range d.symbols {
		parts := d.parts[symbol]
		if len(parts) == 1 {
			return &puzzle.Error{Line: d.firstLines[symbol], Message: fmt.Sprintf("the symbol %.40q has only the half %.40q, so it meets nothing", symbol, parts[0]),
				Suggestion: "check its spelling"}
		}
		if slices.Sort(parts); slices.Contains(firstHalves, parts[1]) {
			slices.Reverse(parts)
		}
	}
	return nil
}

// admitWholes lets the sides that show no half meet their like. A file with nothing else is more
// likely a list of tiles.
func (d *deck) admitWholes(asked puzzle.JoinRule) error {
	switch {
	case d.bare == nil:
		return nil
	case asked != puzzle.Mixed && (asked != "" || len(d.symbols) == 0):
		return d.bare
	}
	wholes := map[string]bool{}
	for _, card := range d.cards {
		for _, h := range card {
			if h.part == wholePart {
				wholes[h.symbol] = true
			}
		}
	}
	d.Fit = puzzle.Mixed
	d.add("assumed", fmt.Sprintf("that a side with no half meets its like: %s", words.List(slices.Sorted(maps.Keys(wholes)), "and")))
	return nil
}

func (d *deck) label(h half) string {
	switch {
	case h == half{}:
		return puzzle.UnknownSide
	case h.part == "":
		return puzzle.FlatSide
	case h.part == wholePart:
		return h.symbol
	case h.part == d.parts[h.symbol][0]:
		return "+" + h.symbol
	}
	return "-" + h.symbol
}

// key says which half each sign is and, unless the cards are numbered as tiles are, which card each tile is.
func (d *deck) key() string {
	var signs, cards []string
	alike := true
	for _, symbol := range d.symbols {
		parts := d.parts[symbol]
		signs = append(signs, fmt.Sprintf("+%s is %s, -%[1]s is %[3]s", symbol, parts[0], parts[1]))
		alike = alike && slices.Equal(parts, d.parts[d.symbols[0]])
	}
	if alike && len(signs) > 0 {
		parts := d.parts[d.symbols[0]]
		signs = []string{fmt.Sprintf("+ is %s, - is %s", parts[0], parts[1])}
	}
	for i, name := range d.names {
		if name != strconv.Itoa(i+1) {
			cards = []string{fmt.Sprintf("tiles 1 to %d are cards %s", len(d.names), strings.Join(d.names, ", "))}
			break
		}
	}
	return strings.Join(append(signs, cards...), "; ")
}
