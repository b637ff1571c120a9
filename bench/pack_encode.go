package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// An encoding is a packing puzzle as exact cover, made without Inlay's engines so that the rivals'
// counts check them. It is for puzzles like those in testdata: a plain board of squares or cubes,
// filled either by one each of different pieces or by copies of a single piece.
type encoding struct {
	items      int     // the cells, then the pieces
	options    [][]int // each in rising order
	symmetries [][]int // permutations of the items
}

func encode(p *puzzle.Puzzle) encoding {
	frame := grid.FrameOf(p.Lattice, p.Board)
	cells := sweep(p.Board)
	index := map[puzzle.Cell]int{}
	for i, c := range cells {
		index[c] = i
	}
	// lay shifts a shape so that its first cell is at anchor, and returns the items under it.
	lay := func(shape []puzzle.Cell, anchor puzzle.Cell) (items []int, fits bool) {
		shift := grid.Sub(anchor, slices.MinFunc(shape, puzzle.Cell.Compare))
		for _, c := range shape {
			item, ok := index[grid.Add(c, shift)]
			if !ok {
				return nil, false
			}
			items = append(items, item)
		}
		return items, true
	}

	e := encoding{items: len(cells)}
	for _, piece := range p.Pieces {
		var own []int
		if piece.Count.Max == 1 {
			own = []int{e.items}
			e.items++
		}
		var options [][]int
		for _, move := range grid.Of(p.Lattice).Moves(piece.Turn) {
			shape := turned(frame, move, slices.Collect(piece.Shape.Cells()))
			for _, anchor := range cells {
				if items, fits := lay(shape, anchor); fits {
					slices.Sort(items)
					options = append(options, append(items, own...))
				}
			}
		}
		slices.SortFunc(options, slices.Compare)
		e.options = append(e.options, slices.CompactFunc(options, slices.Equal)...)
	}

	for _, move := range grid.Of(p.Lattice).Moves(puzzle.Flip) {
		images, fits := lay(turned(frame, move, cells), slices.MinFunc(cells, puzzle.Cell.Compare))
		for piece := len(cells); piece < e.items; piece++ {
			images = append(images, piece)
		}
		if fits && e.keptBy(images) {
			e.symmetries = append(e.symmetries, images)
		}
	}
	return e
}

// sweep lists a board's cells with the short side fastest, which suits a solver that fills in order.
func sweep(board *puzzle.Shape) []puzzle.Cell {
	width, height, depth := board.Size()
	sides, axes := []int{width, height, depth}, []int{0, 1, 2}
	slices.SortStableFunc(axes, func(a, b int) int { return cmp.Compare(sides[b], sides[a]) })
	key := func(c puzzle.Cell) []int {
		at := []int{c.X, c.Y, c.Z}
		return []int{at[axes[0]], at[axes[1]], at[axes[2]]}
	}
	return slices.SortedFunc(board.Cells(), func(a, b puzzle.Cell) int { return slices.Compare(key(a), key(b)) })
}

func turned(frame grid.Frame, move grid.Move, cells []puzzle.Cell) []puzzle.Cell {
	images := make([]puzzle.Cell, len(cells))
	for i, c := range cells {
		images[i] = frame.Apply(move, c)
	}
	return images
}

// keptBy reports whether a permutation of the items takes every option to an option.
func (e encoding) keptBy(permutation []int) bool {
	known := map[string]bool{}
	for _, option := range e.options {
		known[fmt.Sprint(option)] = true
	}
	return !slices.ContainsFunc(e.options, func(option []int) bool { return !known[imageKey(permutation, option)] })
}

func imageKey(permutation, option []int) string {
	image := make([]int, len(option))
	for i, item := range option {
		image[i] = permutation[item]
	}
	slices.Sort(image)
	return fmt.Sprint(image)
}
