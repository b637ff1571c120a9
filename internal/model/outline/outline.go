// Package outline traces the polygons around the regions of a bitmap, and around their holes.
package outline

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Kind returns "outline" or "hole".
func Kind(o puzzle.Outline) string {
	if o.Hole {
		return "hole"
	}
	return "outline"
}

// A ring lists the corners at which an outline turns. The cells lie on its right.
type ring []image.Point

const east, north = 0, 3

var (
	// headings go clockwise from the east.
	headings = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	// aheadRight leads from a corner to the cell that is ahead and to the right, for each heading.
	aheadRight = [4]image.Point{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}
)

// Trace returns the polygons of a board that lies at an origin: for each region its outline, and
// then its holes. Physics engines want rings that do not touch themselves, so cells that meet only
// at a corner are not joined, and nor are holes:
//
//	##.
//	#.#   an outline of six corners, and a hole of four that touches it
//	###
func Trace(board *puzzle.Shape, origin puzzle.Cell) (polygons []puzzle.Outline) {
	width, height, _ := board.Size()
	t := tracer{board: board, width: width, walked: make([]bool, width*height), regionOf: make([]int32, width*height)}
	regions := int32(0)
	for c := range board.Cells() {
		start := image.Pt(c.X, c.Y)
		t.color = board.Color(c)
		if t.walked[t.index(start)] || t.has(start.Add(headings[north])) {
			continue
		}
		if t.regionOf[t.index(start)] == 0 {
			regions++
			t.flood(start, regions)
		}
		// An outline comes last out of a walk, after any holes that touch it.
		for _, r := range slices.Backward(t.walk(start).split()) {
			polygons = append(polygons, puzzle.Outline{Region: int(t.regionOf[t.index(start)]), Color: t.color, Hole: r.isHole(), Corners: r})
			r.shift(image.Pt(origin.X, origin.Y))
		}
	}
	slices.SortStableFunc(polygons, func(a, b puzzle.Outline) int { return a.Region - b.Region })
	return polygons
}

// Solids returns the corners of polygons with no holes that cover some cells exactly: their outline
// or, if that has a hole, the outlines of their rows.
func Solids(cells []puzzle.Cell) (solids [][]image.Point, _ error) {
	polygons, err := traceCells(cells, func(puzzle.Cell) string { return puzzle.PlainColor })
	if slices.ContainsFunc(polygons, func(p puzzle.Outline) bool { return p.Hole }) {
		polygons, err = traceCells(cells, func(c puzzle.Cell) string { return [...]string{"even", "odd"}[c.Y&1] })
	}
	for _, p := range polygons {
		solids = append(solids, p.Corners)
	}
	return solids, err
}

func traceCells(cells []puzzle.Cell, colorOf func(puzzle.Cell) string) ([]puzzle.Outline, error) {
	low, high := grid.Bounds(cells)
	shape, err := puzzle.NewShape(high.X-low.X+1, high.Y-low.Y+1, 1)
	for i := 0; err == nil && i < len(cells); i++ {
		err = shape.Set(puzzle.Cell{X: cells[i].X - low.X, Y: cells[i].Y - low.Y}, colorOf(cells[i]))
	}
	if err != nil {
		return nil, err
	}
	return Trace(shape, low), nil
}

type tracer struct {
	board    *puzzle.Shape
	width    int
	color    string  // of the region at hand
	walked   []bool  // for the top side of each cell
	regionOf []int32 // for each cell
}

func (t *tracer) index(p image.Point) int { return p.Y*t.width + p.X }

func (t *tracer) has(p image.Point) bool {
	return t.board.Color(puzzle.Cell{X: p.X, Y: p.Y}) == t.color
}

// flood numbers the cells of a region. It goes breadth first, so that it holds only the front.
func (t *tracer) flood(start image.Point, region int32) {
	t.regionOf[t.index(start)] = region
	for front := []image.Point{start}; len(front) > 0; front = front[1:] {
		for _, heading := range headings {
			if next := front[0].Add(heading); t.has(next) && t.regionOf[t.index(next)] == 0 {
				t.regionOf[t.index(next)] = region
				front = append(front, next)
			}
		}
	}
}

// walk follows the edge that goes east from a corner, until it is back.
func (t *tracer) walk(start image.Point) ring {
	r := ring{start}
	for at, heading := start, east; ; {
		if heading == east {
			t.walked[t.index(at)] = true
		}
		at = at.Add(headings[heading])
		if left := (heading + 3) % 4; !t.has(at.Add(aheadRight[heading])) {
			heading = (heading + 1) % 4
		} else if t.has(at.Add(aheadRight[left])) {
			heading = left
		} else {
			continue
		}
		if at == start && heading == east { // in reading order, the start is always a turn
			return r
		}
		r = append(r, at)
	}
}

// split cuts a ring at each corner that it passes twice.
func (r ring) split() (rings []ring) {
	var open ring
	index := map[image.Point]int{}
	for _, corner := range r {
		// A ring passes no corner three times, so no index is read after its loop has been cut off.
		if i, seen := index[corner]; seen {
			rings, open = append(rings, slices.Clone(open[i:])), open[:i]
		}
		index[corner], open = len(open), append(open, corner)
	}
	return append(rings, open)
}

func (r ring) shift(by image.Point) {
	for i := range r {
		r[i] = r[i].Add(by)
	}
}

func (r ring) isHole() bool { return r.area() < 0 }

// area is negative for a ring that goes anticlockwise.
func (r ring) area() (area int) {
	for i, p := range r {
		area += p.X * (r[(i+1)%len(r)].Y - p.Y)
	}
	return area
}
