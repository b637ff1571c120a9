package inlay

import (
	"io"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// ParseCatalog reads a list of tiles, such as "1,2,4,8", "1x1,2x4" or "plates,corner", or one of
// the words "squares" and "rectangles".
func ParseCatalog(text string) (*puzzle.Catalog, error) { return format.ParseCatalog(text) }

// ReadCatalog reads a catalogue in CSV, with the column size and any of cost, stock, color and part.
// The name is the File of any error. Unless turn is NoTurn, 2x4 and 4x2 must have the same cost.
func ReadCatalog(r io.Reader, name string, turn puzzle.Turn) (*puzzle.Catalog, error) {
	return format.ReadCatalog(r, name, turn)
}
