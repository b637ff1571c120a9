// Package format reads and writes puzzle files, behind one table of formats. It also reads catalogues and images.
package format

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// Options say how to read a file.
type Options struct {
	Format string          // by default the file's extension decides
	Goal   puzzle.Goal     // overrides the file's
	Turn   puzzle.Turn     // overrides the file's, and each piece's own
	Fit    puzzle.JoinRule // overrides the file's
	Border string          // overrides the file's
	Sides  string          // the order in which a tile's sides are written, such as "nswe"
	// Board and Spacing override the file's. Their lengths may have fractions and units.
	Board, Spacing string
	AnyBoard       bool // a file with no board gets one that only says whether it is flat or solid
	// Catalog makes the file a bitmap. What it sets overrides the file's catalogue, or the default one.
	Catalog *puzzle.Catalog
	Empty   string // the colour of a bitmap that is no cell
	Solid   bool   // gives all of a bitmap's cells one colour
	Layer   string // the tile layer of a Tiled map
	TileIDs string // the tiles of that layer that are cells, such as "1,5-9"

	// Lenient reads a list of tiles for an editor, where what it lacks can be put right: tiles may be
	// lost or spare, the size and the border are guessed, and the sides may be halves of pictures.
	Lenient bool

	Problem string       // the number or name of one of a BurrTools file's problems
	Warn    func(string) // is told what was passed over; may be nil
	// Assumed is told, in place of Warn, what was assumed where an option could say otherwise.
	Assumed func(*puzzle.Error)
	Limits  Limits

	order     sideOrder // what Sides says
	resizing  *resizing // what Board and Spacing say, until a reader takes it
	extension string    // the file's, in lower case
	stated    bool      // the user named the format, which settles a doubt about it
}

func (opts Options) warnf(format string, args ...any) {
	if opts.Warn != nil {
		opts.Warn(fmt.Sprintf(format, args...))
	}
}

// assume tells of a choice that the reader made, and how to make another.
func (opts Options) assume(message, suggestion string, remedy *puzzle.Remedy) {
	note := &puzzle.Error{Message: message, Suggestion: suggestion, Remedy: remedy}
	if opts.Assumed != nil {
		opts.Assumed(note)
	} else {
		opts.warnf("%v", note)
	}
}

type codec struct {
	name, extension string
	// read returns a puzzle that passes the gate, with the options applied.
	read func(text []byte, opts Options) (*puzzle.Puzzle, error)
	// write is nil for a format that is only read, or that package convert writes.
	write func(p *puzzle.Puzzle) ([]byte, error)
}

// The first is the format of a file with no extension.
var codecs = []codec{
	{"toml", ".toml", readTOML, writeTOML},
	{"json", ".json", readJSON, writeJSON},
	{"topcoder", ".topcoder", readTopcoder, nil},
	{"tiles", ".txt", readTileList, nil},
	{"halves", ".csv", readHalves, nil},
	{"parts", ".tsv", readCutList, nil},
	{"bitmap", "", readBitmap, nil},
	{"grid", "", readGrid, nil},
	{"tmx", ".tmx", readMap, nil},
	{"tmj", ".tmj", readMap, nil},
	{"dlx", ".dlx", readDLX, nil},
	{"xmpuzzle", ".xmpuzzle", readXMPuzzle, writeXMPuzzle},
	{"cnf", ".cnf", onlyWritten("cnf"), nil},
	{"lp", ".lp", onlyWritten("lp"), nil},
}

func onlyWritten(name string) func([]byte, Options) (*puzzle.Puzzle, error) {
	return func([]byte, Options) (*puzzle.Puzzle, error) {
		return nil, words.Errorf("the format %q can be written but not read", name)
	}
}

// puzzleExtensions tell a file's format even where a bitmap is wanted.
var puzzleExtensions = []string{".toml", ".json", ".topcoder", ".dlx", ".xmpuzzle", ".cnf", ".lp"}

// Detect returns the name of the format that from names or, if from is "", that a file's name implies.
func Detect(name, from string) (string, error) {
	c, err := codecFor(name, from)
	return c.name, err
}

func codecFor(name, from string) (codec, error) {
	extension := cmp.Or(filepath.Ext(name), codecs[0].extension)
	var names []string
	for _, c := range codecs {
		if strings.EqualFold(from, c.name) || from == "" && strings.EqualFold(extension, c.extension) {
			return c, nil
		}
		names = append(names, c.name)
	}
	if from != "" {
		return codec{}, &puzzle.Error{Message: fmt.Sprintf("there is no format %.40q", from), Suggestion: suggest.Hint(from, names)}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "cnf" || name == "lp" }) // they are only written
	return codec{}, &puzzle.Error{File: name, Message: fmt.Sprintf("the extension %.40q does not tell the format", extension),
		Suggestion: "choose " + suggest.List(names), Remedy: words.Set("format", names...)}
}

// Read returns the puzzle as it is written, with defaults left unset. It is known to pass the gate.
func Read(r io.Reader, name string, opts Options) (*puzzle.Puzzle, error) {
	opts.extension, opts.stated = strings.ToLower(filepath.Ext(name)), opts.Format != ""
	if !opts.stated && (opts.Catalog != nil && !slices.Contains(puzzleExtensions, opts.extension) || slices.Contains(imageExtensions, opts.extension)) {
		opts.Format = "bitmap"
	}
	c, badFormat := codecFor(name, opts.Format)
	goal, badGoal := gate.Goal(opts.Goal)
	turn, badTurn := gate.Turn(opts.Turn)
	fit, badFit := gate.JoinRule(opts.Fit)
	order, badSides := parseSides(opts.Sides)
	resizing, badSize := parseResizing(opts.Board, opts.Spacing)
	if err := cmp.Or(badFormat, badGoal, badTurn, badFit, badSides, badSize); err != nil {
		return nil, err
	}
	opts.Goal, opts.Turn, opts.Fit, opts.order, opts.resizing = goal, turn, fit, order, resizing
	text, err := Text(r)
	if err != nil {
		return nil, inFile(name, err)
	}
	p, err := opts.readAs(c, text)
	if err == nil {
		err = cmp.Or(resizing.finish(p, opts), opts.refuseUnused(c, model.KindOf(p)))
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	return p, nil
}

// refuseUnused returns an error for an option that means nothing for what was read.
func (opts Options) refuseUnused(c codec, kind model.Kind) error {
	switch {
	case opts.Sides != "" && kind != model.Jigsaw:
		return gate.WrongKind("sides", false)
	case opts.Solid && kind != model.Bitmap:
		return words.Errorf("this is not a bitmap, so it cannot be made solid")
	case (opts.Catalog != nil || opts.Empty != "") && kind != model.Bitmap:
		return words.Errorf("this is not a bitmap, so it has no catalogue and no empty colour")
	case opts.Problem != "" && c.name != "xmpuzzle":
		return words.Errorf("only a BurrTools file has problems to choose from")
	}
	return nil
}

// readAs reads a text with a codec, unless it turns out to be something else.
func (opts Options) readAs(c codec, text []byte) (*puzzle.Puzzle, error) {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return nil, words.Errorf("the file is empty")
	case opts.isMap(c.name, text):
		return readMap(text, opts)
	case opts.Layer != "" || opts.TileIDs != "":
		return nil, cmp.Or(refuseForeign(text, c.name), error(words.Errorf("this is not a Tiled map, so it has no layers and no tile ids")))
	case c.name == "json" && bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) && isArray(text):
		return readArray(text, opts)
	case opts.isCutList(c.name, text):
		c.read = readCutList
	case c.name == "tiles" && !opts.Lenient:
		c.read = readAnyTiles
	}
	p, err := c.read(text, opts)
	if err != nil {
		return nil, cmp.Or(refuseForeign(text, c.name), err)
	}
	return p, nil
}

// Text reads a whole file, within the limit on input, as UTF-8 with no byte order mark.
func Text(r io.Reader) ([]byte, error) {
	if err := checkLength(r); err != nil {
		return nil, err
	}
	limited := &io.LimitedReader{R: r, N: maxInput + 1}
	text, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	if limited.N == 0 {
		return nil, tooLong(maxInput)
	}
	return text, err
}

// Write writes a puzzle in the format of the given name, such that it reads back the same.
func Write(w io.Writer, p *puzzle.Puzzle, name string) error {
	c, err := codecFor("", name)
	if err != nil {
		return err
	}
	if c.write == nil {
		return words.Errorf("the format %q can be read but not written", c.name)
	}
	text, err := c.write(p)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

func (opts Options) override(p *puzzle.Puzzle) {
	p.Goal, p.Turn = cmp.Or(opts.Goal, p.Goal), cmp.Or(opts.Turn, p.Turn)
	p.Fit, p.Border = cmp.Or(opts.Fit, p.Fit), cmp.Or(opts.Border, p.Border)
	for i := 0; opts.Turn != "" && i < len(p.Pieces); i++ {
		p.Pieces[i].Turn = ""
	}
}
