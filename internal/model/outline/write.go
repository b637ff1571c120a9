package outline

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// WriteJSON writes one line, a polygon at a time, since a photograph has millions.
func WriteJSON(w io.Writer, polygons []puzzle.Outline) error {
	type polygon struct {
		Region int      `json:"region"`
		Color  string   `json:"color"`
		Hole   bool     `json:"hole"`
		Points [][2]int `json:"points"`
	}
	out := bufio.NewWriter(w) // it keeps its first error
	fmt.Fprintf(out, `{"outlines":%d,"polygons":[`, len(polygons))
	for i, p := range polygons {
		if i > 0 {
			out.WriteByte(',')
		}
		points := make([][2]int, len(p.Corners))
		for i, corner := range p.Corners {
			points[i] = [2]int{corner.X, corner.Y}
		}
		text, _ := json.Marshal(polygon{p.Region, p.Color, p.Hole, points}) // these types always encode
		out.Write(text)
	}
	out.WriteString("]}\n")
	return out.Flush()
}

// WriteCSV writes a row for each corner.
func WriteCSV(w io.Writer, polygons []puzzle.Outline) error {
	rows := csv.NewWriter(w)
	_ = rows.Write([]string{"polygon", "region", "kind", "color", "x", "y"}) // the writer keeps its first error
	for i, p := range polygons {
		for _, corner := range p.Corners {
			_ = rows.Write([]string{strconv.Itoa(i + 1), strconv.Itoa(p.Region), Kind(p), words.Inert(p.Color), strconv.Itoa(corner.X), strconv.Itoa(corner.Y)})
		}
	}
	rows.Flush()
	return rows.Error()
}
