package inlay

import (
	"io"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// ParseCatalog reads a list of tiles, such as "1,2,4,8", "1x1,2x4" or "plates,corner", or one of
// the words "squares" and "rectangles".
func ParseCatalog(text string) (*puzzle.Catalog, error) { return format.ParseCatalog(text) }

// ReadCatalog reads a catalogue in CSV, with the column size and any of cost, stock, color, part
// and shape, or a list of LEGO parts from Rebrickable or BrickLink. The name is the File of any
// error. Unless turn is NoTurn, 2x4 and 4x2 must have the same cost.
func ReadCatalog(r io.Reader, name string, turn puzzle.Turn) (*puzzle.Catalog, error) {
	return ReadCatalogWith(r, name, CatalogOptions{Turn: turn})
}

// CatalogOptions say how to read a catalogue.
type CatalogOptions struct {
	// Turn is how the tiles may turn.
	Turn puzzle.Turn
	// Warn, if set, is told in a sentence of each thing that is passed over, mended or assumed.
	Warn func(string)
}

// ReadCatalogWith is ReadCatalog for a caller that wants to hear what was passed over.
func ReadCatalogWith(r io.Reader, name string, opts CatalogOptions) (*puzzle.Catalog, error) {
	return format.ReadCatalog(r, name, opts.Turn, opts.Warn)
}
