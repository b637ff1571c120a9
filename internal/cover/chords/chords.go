// Package chords cuts a bitmap into the fewest rectangles.
//
// Every reflex corner needs a cut. A chord is a straight cut from one reflex corner to another, so
// it serves two at once and saves a rectangle:
//
//	. # # .
//	# # # #     four chords, of which two can be used:
//	. # # .     three rectangles
//
// Chords that meet cannot both be used. Only a level chord can meet an upright one, so the largest
// set of chords that keep apart follows from a maximum matching, by König's theorem.
package chords

import (
	"context"

	"github.com/inlay/inlay/internal/base/bipartite"
	"github.com/inlay/inlay/puzzle"
)

const none = -1

// Partition returns the fewest rectangles of one colour each that cover a bitmap, in reading
// order. Colors has the bitmap's rows one after another, with 0 where there is no cell.
//
// The bound is their number. If ctx ends first it is less, and the rectangles are those that the
// level chords alone give; the error comes only if there was no time for these.
func Partition(ctx context.Context, width, height int, colors []uint16) (rects []puzzle.Rect, bound int, err error) {
	b := bitmap{width, height, colors}
	walled := make([]bool, len(colors)) // on the cell's left
	level := b.stackRuns(ctx, walled)
	uprights, g := b.crossings(ctx)
	if err := ctx.Err(); err != nil {
		return nil, 0, err
	}
	mates, crossed := g.Match(ctx, len(uprights))
	// Each upright chord that a maximum matching leaves free saves one more rectangle.
	bound = len(level)
	for i, c := range uprights {
		if c.bottom != 0 && mates[i] == bipartite.None {
			bound--
		}
		for y := c.top; y < c.bottom && !crossed[i]; y++ {
			walled[int(y)*width+int(c.x)] = true
		}
	}
	rects = b.stackRuns(ctx, walled)
	if ctx.Err() != nil {
		return level, max(bound, min(len(level), 1)), nil
	}
	return rects, bound, nil
}

type bitmap struct {
	width, height int
	colors        []uint16
}

func (b bitmap) row(y int) []uint16 { return b.colors[y*b.width:][:b.width] }

// An upright is a cut down from a reflex corner. Unless it ends at another, it is no chord, and its
// bottom is 0.
type upright struct {
	x, top, bottom int32
}

// crossings returns the uprights, and the graph that joins each level chord to the upright chords
// that it meets. At most two chords pass through a point, so there are fewer crossings than cells.
func (b bitmap) crossings(ctx context.Context) ([]upright, *bipartite.Graph) {
	var uprights []upright
	g := bipartite.New()
	down := make([]int32, b.width) // the upright that is under way in each column
	for x := range down {
		down[x] = none
	}
	for y := 1; y < b.height && ctx.Err() == nil; y++ {
		above, below := b.row(y-1), b.row(y)
		across := false // a level cut from a reflex corner is under way
		for x := 1; x < b.width; x++ {
			// Four cells meet at this point. A cut can go north if the two on that side have one
			// colour, and so on. Where just three are alike, the point is a reflex corner.
			//
			//	nw | ne
			//	---+---
			//	sw | se
			nw, ne, sw, se := above[x-1], above[x], below[x-1], below[x]
			north, south := nw != 0 && nw == ne, sw != 0 && sw == se
			west, east := nw != 0 && nw == sw, ne != 0 && ne == se
			reflex := north != south && west != east
			ends := !(north && south && west) // a cut that comes here goes no further
			if reflex && south {
				down[x] = int32(len(uprights))
				uprights = append(uprights, upright{x: int32(x), top: int32(y)})
			} else if reflex && down[x] != none {
				uprights[down[x]].bottom = int32(y)
			}
			begins := reflex && east
			across = across || begins
			if across && down[x] != none {
				g.AddEdge(down[x])
			}
			if across && ends && !begins {
				g.EndVertex(reflex)
				across = false
			}
			if ends && !(reflex && south) {
				down[x] = none
			}
		}
		g.EndVertex(false)
	}
	g.KeepRight(func(i int32) bool { return uprights[i].bottom != 0 })
	return uprights, g
}

// stackRuns splits each row into runs at the walls, and joins equal runs of successive rows. That
// makes a level cut from each reflex corner that no wall serves, the level chords among them.
func (b bitmap) stackRuns(ctx context.Context, walled []bool) []puzzle.Rect {
	var rects []puzzle.Rect
	latest := make([]int, b.width) // the last rectangle that starts in each column
	for y := 0; y < b.height && ctx.Err() == nil; y++ {
		row := b.row(y)
		for x, end := 0, 0; x < b.width; x = end {
			for end = x + 1; end < b.width && row[end] == row[x] && !walled[y*b.width+end]; {
				end++
			}
			if row[x] == 0 {
				continue
			}
			if y > 0 && b.row(y - 1)[x] == row[x] {
				if r := &rects[latest[x]]; r.X == x && r.Width == end-x && r.Y+r.Height == y {
					r.Height++
					continue
				}
			}
			latest[x] = len(rects)
			rects = append(rects, puzzle.Rect{X: x, Y: y, Width: end - x, Height: 1})
		}
	}
	return rects
}
