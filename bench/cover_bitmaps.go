package main

import (
	"bufio"
	"errors"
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
