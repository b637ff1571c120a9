package format

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/inlay/inlay/internal/place"
	"github.com/inlay/inlay/internal/words"
	"github.com/inlay/inlay/puzzle"
)

// WriteTiling writes a row of CSV for each tile on a bitmap, with the origin added to its position.
func WriteTiling(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	rows, parts := csv.NewWriter(w), place.IndexParts(p)
	_ = rows.Write([]string{"x", "y", "width", "height", "size", "color", "part", "cost"}) // the writer keeps its first error
	for _, tile := range a.Placements {
		r := tile.Rect
		color := p.Board.Color(puzzle.Cell{X: r.X, Y: r.Y})
		number, cost := "", ""
		if part := parts.Find(r, color); part != nil {
			if number = part.Number; part.Cost != nil {
				cost = part.Cost.String()
			}
		}
		_ = rows.Write([]string{strconv.Itoa(p.Origin.X + r.X), strconv.Itoa(p.Origin.Y + r.Y), strconv.Itoa(r.Width), strconv.Itoa(r.Height), tile.Piece, words.Inert(color), words.Inert(number), cost})
	}
	rows.Flush()
	return rows.Error()
}
