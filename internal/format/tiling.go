package format

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// WriteTiling writes a row of CSV for each tile on a bitmap, with the origin added to its position. If
// the catalogue has shapes, a last column draws each tile that does not fill its box, as it lies.
func WriteTiling(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	rows, parts := csv.NewWriter(w), place.IndexParts(p)
	header := []string{"x", "y", "width", "height", "size", "color", "part", "cost"}
	if place.HasShapes(p.Catalog) {
		header = append(header, "shape")
	}
	_ = rows.Write(header) // the writer keeps its first error
	for _, tile := range a.Placements {
		r := place.Box(tile)
		color := p.Board.Color(place.FirstCell(tile))
		number, cost := "", ""
		if part := parts.PartOf(parts.LotOf(tile, color)); part != nil {
			if number = part.Number; part.Cost != nil {
				cost = part.Cost.String()
			}
		}
		var shape []string
		if place.Area(tile) < r.Width*r.Height {
			shape, _ = picture.Rows(puzzle.Square, plain(tile.Covered())) // its one colour is plain
		}
		row := []string{strconv.Itoa(p.Origin.X + r.X), strconv.Itoa(p.Origin.Y + r.Y), strconv.Itoa(r.Width), strconv.Itoa(r.Height),
			words.Inert(tile.Piece), words.Inert(color), words.Inert(number), cost, strings.Join(shape, "/")}
		_ = rows.Write(row[:len(header)])
	}
	rows.Flush()
	return rows.Error()
}
