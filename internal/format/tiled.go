package format

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format/tiled"
	"github.com/inlay/inlay/puzzle"
)

// isMap reports whether a file that was to be read in a format is a Tiled map. Maps are bitmaps,
// and are often saved as .json.
func (opts Options) isMap(format string, text []byte) bool {
	switch format {
	case "bitmap":
		return opts.extension == "."+tiled.TMX || opts.extension == "."+tiled.TMJ || tiled.IsMap(text)
	case "json":
		return tiled.IsMap(text)
	}
	return format == tiled.TMX || format == tiled.TMJ
}

func readMap(text []byte, opts Options) (*puzzle.Puzzle, error) {
	m, err := parseMap(text, opts)
	if err != nil {
		return nil, err
	}
	return opts.mapBitmap(m)
}

func (opts Options) mapBitmap(m *Map) (*puzzle.Puzzle, error) {
	if opts.Empty != "" {
		return nil, &puzzle.Error{Message: "a Tiled map has no colours to leave empty", Suggestion: "choose its tiles", Remedy: words.Set("tile-ids")}
	}
	p, err := opts.bitmap(m.Board, nil)
	if err != nil {
		return nil, err
	}
	p.Origin = m.Origin
	return p, nil
}

// A Map is a layer of a Tiled map that was read in order to be written again.
type Map struct {
	*tiled.Layer
	Format string // tiled.TMX or tiled.TMJ
	Text   []byte // in UTF-8

	encoding encoding.Encoding
}

func parseMap(text []byte, opts Options) (*Map, error) {
	m, err := tiled.Parse(text)
	if err != nil {
		return nil, err
	}
	layer, err := m.Layer(opts.Layer, opts.TileIDs, opts.Limits.admit)
	if err != nil {
		return nil, err
	}
	for _, note := range layer.Notes() {
		opts.warnf("%s", note)
	}
	return &Map{Layer: layer, Format: m.Format, Text: text, encoding: encoding.Nop}, nil
}

// Text takes off a byte order mark, and these put it back.
var markedEncodings = map[string]encoding.Encoding{
	"\xef\xbb": unicode.UTF8BOM,
	"\xff\xfe": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// ReadMap reads the layer of a map that the options name.
func ReadMap(r io.Reader, name string, opts Options) (*Map, error) {
	if err := checkLength(r); err != nil {
		return nil, inFile(name, err)
	}
	var start bytes.Buffer
	if _, err := start.ReadFrom(io.LimitReader(r, 2)); err != nil {
		return nil, err
	}
	marked, hasMark := markedEncodings[start.String()]
	text, err := Text(io.MultiReader(&start, r))
	if err != nil {
		return nil, inFile(name, err)
	}
	m, err := parseMap(text, opts)
	if err != nil {
		return nil, inFile(name, err)
	}
	if hasMark {
		m.encoding = marked
	}
	return m, nil
}

// Puzzle returns the layer as a bitmap, as Read would.
func (m *Map) Puzzle(name string, opts Options) (*puzzle.Puzzle, error) {
	p, err := opts.mapBitmap(m)
	return p, inFile(name, err)
}

// Write writes a new text of the map in the encoding of the old.
func (m *Map) Write(w io.Writer, text []byte) error {
	text, err := m.encoding.NewEncoder().Bytes(text)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}
