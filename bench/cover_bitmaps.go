package main

import (
	"bufio"
	"errors"
	"image"
	"math/rand/v2"
	"os"
)

// A bitmap is a square picture of one colour.
type bitmap struct {
	side int
	has  func(x, y int) bool
}

func disc(side int) bitmap {
	return bitmap{side, func(x, y int) bool {
		dx, dy := 2*x+1-side, 2*y+1-side
		return dx*dx+dy*dy <= side*side
	}}
}

// notched is an oblong that lacks a corner, so that the methods for a plain rectangle do not apply.
func notched(side int) bitmap {
	const notch, rowsShort = 10, 2
	return bitmap{side, func(x, y int) bool { return max(x, y) >= notch && y < side-rowsShort }}
}

// discs is ten rows of ten equal discs, which do not touch.
func discs(side int) bitmap {
	pitch := side / 10
	one := disc(pitch - 1)
	return bitmap{side, func(x, y int) bool { return one.has(x%pitch, y%pitch) }}
}

// caves is seeded noise, smoothed by letting each cell follow the majority of the nine around it.
// About half of it is cells.
func caves(side int) bitmap {
	const share, smoothings = 0.5, 4
	rng, cells := rand.New(rand.NewPCG(1, 0)), make([]bool, side*side)
	for i := range cells {
		cells[i] = rng.Float64() < share
	}
	has := func(x, y int) bool { return min(x, y) >= 0 && max(x, y) < side && cells[y*side+x] }
	for range smoothings {
		next := make([]bool, len(cells))
		for i := range next {
			around := 0
			for j := range 9 {
				if has(i%side+j%3-1, i/side+j/3-1) {
					around++
				}
			}
			next[i] = around > 4
		}
		cells = next
	}
	return bitmap{side, has}
}

// largestRegion returns the most cells that overlapping 2x2 squares join.
func (b bitmap) largestRegion() bitmap {
	seen := make([]bool, b.side*b.side)
	var largest []image.Point // the squares' top left cells
	for first := range seen {
		var squares []image.Point
		visit := func(x, y int) {
			if b.has(x, y) && b.has(x+1, y) && b.has(x, y+1) && b.has(x+1, y+1) && !seen[y*b.side+x] {
				seen[y*b.side+x], squares = true, append(squares, image.Pt(x, y))
			}
		}
		visit(first%b.side, first/b.side)
		for i := 0; i < len(squares); i++ {
			for j := range 9 {
				visit(squares[i].X+j%3-1, squares[i].Y+j/3-1)
			}
		}
		if len(squares) > len(largest) {
			largest = squares
		}
	}
	cells := make([]bool, len(seen))
	for _, p := range largest {
		for j := range 4 {
			cells[(p.Y+j/2)*b.side+p.X+j%2] = true
		}
	}
	return bitmap{b.side, func(x, y int) bool { return cells[y*b.side+x] }}
}

// save writes a row at a time, since bench's own memory would show in Inlay's peak.
func (b bitmap) save(name string) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file) // it keeps an error for Flush
	for y := range b.side {
		for x := range b.side {
			mark := byte('.')
			if b.has(x, y) {
				mark = '#'
			}
			w.WriteByte(mark)
		}
		w.WriteByte('\n')
	}
	return errors.Join(w.Flush(), file.Close())
}
