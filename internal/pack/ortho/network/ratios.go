package network

import (
	"math"

	"github.com/inlay/inlay/internal/search"
)

// ratios has the shapes of the rectangles that few squares make, at any scale, as widths over heights.
type ratios struct {
	// bySquares lists each under the fewest squares that make it. A ratio's inverse is there too.
	bySquares [][]float64
	squares   map[int64]uint8 // the same, by key
}

// keyOf rounds a ratio, or its inverse, so finely that no two fractions in the table have the same key.
// Rounding errors may give one fraction two neighbouring keys.
func keyOf(ratio float64) int64 { return int64(min(ratio, 1) / (1 + ratio) * (1 << 36)) }

func (r *ratios) add(ratio float64, squares int) {
	key := keyOf(ratio)
	if r.squares[key] != 0 || r.least(ratio) <= squares {
		return
	}
	r.squares[key] = uint8(squares)
	r.bySquares[squares] = append(r.bySquares[squares], ratio, 1/ratio)
}

// least returns a number of squares that a ratio cannot be made with less than.
func (r *ratios) least(ratio float64) int {
	least, key := len(r.bySquares), keyOf(ratio)
	for _, near := range [...]int64{key - 1, key, key + 1} {
		if squares := r.squares[near]; squares != 0 {
			least = min(least, int(squares))
		}
	}
	return least
}

// extendRatios adds the ratios that take one more square. If the run ends first, the table is of no more use.
func (s *Solver) extendRatios(run search.Run) {
	r := &s.ratios
	squares := len(r.bySquares)
	r.bySquares = append(r.bySquares, nil)
	for few := 1; few <= squares/2; few++ {
		for _, a := range r.bySquares[few] {
			for _, b := range r.bySquares[squares-few] {
				r.add(a+b, squares)
			}
			if run.Err() != nil {
				return
			}
		}
	}
	c := &circuit{ratios: r, ctx: run, slack: math.Inf(1), visit: func(_ int, resistance float64) { r.add(resistance/(1-resistance), squares) }}
	for edges := fewestEdges; edges <= squares+1; edges++ {
		for _, shape := range s.shapesOf(edges) {
			c.load(shape)
			for edge := 0; edge < edges && run.Err() == nil; edge++ {
				c.explore(edge, squares)
			}
		}
	}
}
