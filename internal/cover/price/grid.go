package price

import (
	"image"

	"github.com/inlay/inlay/internal/cover/region"
)

// A grid numbers a group's cells, region by region and row by row, and the corners of their boxes.
type grid struct {
	region.Group
	boxes          []box
	runs           []run
	cells, corners int
}

// A box says where a region's corners, shapes and runs begin, and how many corners are in a row.
type box struct {
	corner, stride, shape, run int32
}

// A run is a maximal row of cells: the first cell, its top left corner, and the corner below that.
type run struct {
	cell, length, top, bottom int32
}

func newGrid(g region.Group) *grid {
	d := &grid{Group: g, boxes: make([]box, 0, len(g.Regions)+1)}
	shapes := 0
	for _, r := range g.Regions {
		stride := r.Width + 1
		d.boxes = append(d.boxes, box{int32(d.corners), int32(stride), int32(shapes), int32(len(d.runs))})
		for y := range r.Height {
			row := r.Inside[y*r.Width:][:r.Width]
			for x := 0; x < len(row); x++ {
				start := x
				for x < len(row) && row[x] {
					x++
				}
				if top := d.corners + y*stride + start; x > start {
					d.runs = append(d.runs, run{int32(d.cells), int32(x - start), int32(top), int32(top + stride)})
					d.cells += x - start
				}
			}
		}
		d.corners += stride * (r.Height + 1)
		shapes += len(r.Sizes)
	}
	d.boxes = append(d.boxes, box{corner: int32(d.corners), shape: int32(shapes), run: int32(len(d.runs))})
	return d
}

func (d *grid) runsOf(region int) []run { return d.runs[d.boxes[region].run:d.boxes[region+1].run] }

// accumulate turns the cells' prices into a summed-area table, which holds for rectangles that lie
// wholly on cells. It writes only the corners below cells, and reads the others as they are.
func (d *grid) accumulate(prices, table []float64) {
	for _, r := range d.runs {
		cells := prices[r.cell:][:r.length]
		above, below := table[r.top+1:][:len(cells)], table[r.bottom+1:][:len(cells)]
		table[r.bottom] = table[r.top]
		var across float64
		for x, price := range cells {
			across += price
			below[x] = above[x] + across
		}
	}
}

// spread is the transpose of accumulate: it turns amounts at the corners of rectangles into the
// load on each cell, and leaves the table zero.
func (d *grid) spread(table, loads []float64) {
	for _, r := range d.runs {
		cells := loads[r.cell:][:r.length]
		above, below := table[r.top:][:len(cells)], table[r.bottom:][:len(cells)]
		var across float64
		for x, amount := range above {
			below[x] += amount
			across += amount
			cells[x] = across
		}
		table[r.bottom+r.length] += table[r.top+r.length]
	}
	clear(table)
}

// A frame is a rectangle, as four places in a table of corners:
//
//	corner ------- corner+right
//	  |                 |
//	corner+down -- corner+down+right
type frame struct {
	corner, right, down int32
}

// frameOf returns the frame of a block whose points are from a corner.
func frameOf(block image.Rectangle, corner, stride int32) frame {
	return frame{corner + int32(block.Min.Y)*stride + int32(block.Min.X), int32(block.Dx()), int32(block.Dy()) * stride}
}

// worth returns the sum of the prices in the frame, from a table made by accumulate.
func (f frame) worth(table []float64) float64 {
	top, bottom := int(f.corner), int(f.corner+f.down)
	return (table[bottom+int(f.right)] - table[bottom]) - (table[top+int(f.right)] - table[top])
}

// mark adds an amount of the frame to a table meant for spread.
func (f frame) mark(table []float64, amount float64) {
	top, bottom := int(f.corner), int(f.corner+f.down)
	table[top] += amount
	table[top+int(f.right)] -= amount
	table[bottom] -= amount
	table[bottom+int(f.right)] += amount
}
