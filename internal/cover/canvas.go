package cover

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/puzzle"
)

// A canvas is a bitmap in flat arrays. A cell is its index in reading order. Everything that is done
// to all regions is done here in passes over the whole, so no work depends on the regions' boxes.
type canvas struct {
	width, height int
	colors        []uint16 // of each position, or 0 where there is no cell
	names         []string // of each colour
	areas         []int    // the number of cells of each colour
	// sides has the side of the largest square of one colour with its top left at each position.
	sides []uint16
}

// newCanvas gives a colour one number on the dark panels of a chessboard and another on the light
// ones, so that no tile crosses from a panel to the next.
func newCanvas(ctx context.Context, p *puzzle.Puzzle) *canvas {
	width, height, _ := p.Board.Size()
	panelWidth, panelHeight := cmp.Or(p.Catalog.PanelWidth, width), cmp.Or(p.Catalog.PanelHeight, height)
	c := &canvas{width: width, height: height, colors: make([]uint16, width*height), names: []string{""}, areas: []int{0}}
	numbers := [2]map[string]uint16{{}, {}}
	for y := 0; y < height && ctx.Err() == nil; y++ {
		for left := 0; left < width; left += panelWidth {
			c.paint(p.Board, numbers[(left/panelWidth+y/panelHeight)%2], y, left, min(left+panelWidth, width))
		}
	}
	return c
}

// paint numbers the colours in a part of a row.
func (c *canvas) paint(board *puzzle.Shape, numbers map[string]uint16, y, left, right int) {
	color := uint16(0)
	for x := left; x < right; x++ {
		name := board.Color(puzzle.Cell{X: x, Y: y})
		if name == "" {
			continue
		}
		if name != c.names[color] {
			color = numbers[name]
			if color == 0 {
				color = uint16(len(c.names))
				numbers[name] = color
				c.names, c.areas = append(c.names, name), append(c.areas, 0)
			}
		}
		c.colors[y*c.width+x] = color
		c.areas[color]++
	}
}

// measure fills in the sides, and returns the largest. A square is one larger than the least of those
// to its right, below it, and diagonally between.
func (c *canvas) measure(ctx context.Context) (largest int) {
	c.sides = make([]uint16, len(c.colors))
	for y := c.height - 1; y >= 0 && ctx.Err() == nil; y-- {
		for x := c.width - 1; x >= 0; x-- {
			i := y*c.width + x
			color, below := c.colors[i], i+c.width
			if color == 0 {
				continue
			}
			c.sides[i] = 1
			if x+1 < c.width && y+1 < c.height && c.colors[i+1] == color && c.colors[below] == color && c.colors[below+1] == color {
				c.sides[i] += min(c.sides[i+1], c.sides[below], c.sides[below+1])
			}
			largest = max(largest, int(c.sides[i]))
		}
	}
	return largest
}

// fits reports whether a rectangle lies on one colour at x and y, by testing a row of squares along
// it: a 5x2 fits if a 2x2 does at 0, 1 and 3 cells along.
func (c *canvas) fits(sides []uint16, x, y int, size region.Size) bool {
	first, short, long, stride := y*c.width+x, int(size.Height), int(size.Width), 1
	if short > long {
		short, long, stride = long, short, c.width
	}
	if int(sides[first]) < short || x+int(size.Width) > c.width || y+int(size.Height) > c.height {
		return false
	}
	for along := long - short; along > 0; along -= short {
		if i := first + along*stride; int(sides[i]) < short || c.colors[i] != c.colors[first] {
			return false
		}
	}
	return true
}

// sweep visits each cell that some placement covers. Each colour has one size, or the zero Size for
// none. A placement's last columns and rows may be left out: without its last column, the cells
// visited are those that it covers together with their right neighbours.
func (c *canvas) sweep(ctx context.Context, sizes []region.Size, lastColumns, lastRows int, visit func(cell int)) {
	until := make([]int, c.width) // the first row of each column that is not yet covered
	for y := 0; y < c.height && ctx.Err() == nil; y++ {
		right, bottom := 0, 0
		for x, color := range c.colors[y*c.width:][:c.width] {
			size := &sizes[color]
			if size.Width == 0 {
				continue
			}
			if size.Form != nil {
				c.visitForm(x, y, *size, image.Pt(lastColumns, lastRows), visit)
				continue
			}
			if int32(c.sides[y*c.width+x]) >= min(size.Width, size.Height) && c.fits(c.sides, x, y, *size) {
				right, bottom = x+int(size.Width)-lastColumns, y+int(size.Height)-lastRows
			}
			if x < right {
				until[x] = bottom
			}
			if y < until[x] {
				visit(y*c.width + x)
			}
		}
	}
}

func (c *canvas) cell(i int32) puzzle.Cell {
	return puzzle.Cell{X: int(uint32(i) % uint32(c.width)), Y: int(uint32(i) / uint32(c.width))}
}

// cells lists some cells in reading order.
func (c *canvas) cells(indices []int32) []puzzle.Cell {
	cells := make([]puzzle.Cell, len(indices))
	for k, i := range slices.Sorted(slices.Values(indices)) {
		cells[k] = c.cell(i)
	}
	return cells
}

// several reports whether there is more than one colour. With panels, a name may come twice.
func (c *canvas) several() bool {
	return len(c.names) > 3 || len(c.names) == 3 && c.names[1] != c.names[2]
}

// placement returns a tile as an answer gives it.
func (c *canvas) placement(name string, r puzzle.Rect) puzzle.Placement {
	p := puzzle.Placement{Piece: name, Rect: r}
	if c.several() {
		p.Color = c.names[c.colors[r.Y*c.width+r.X]]
	}
	return p
}

// area returns the number of cells.
func (c *canvas) area() (cells int) {
	for _, n := range c.areas {
		cells += n
	}
	return cells
}
