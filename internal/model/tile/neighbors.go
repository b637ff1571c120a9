package tile

import (
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Neighbor is the position beyond a side of a cell, and the side there that meets it.
type Neighbor struct {
	At   puzzle.Cell
	Side int
}

// Neighbors gives what a frame's Neighbor and Opposite do, for all of a cell's sides at once. That is
// several times as quick, which counts on a board of millions. It is for one thread.
type Neighbors struct {
	frame   grid.Frame
	wraps   bool
	byClass [][]Neighbor // each as a step
	latest  []Neighbor
}

// NeighborsIn returns the neighbours of a frame's cells.
func NeighborsIn(frame grid.Frame) *Neighbors {
	n := &Neighbors{frame: frame, wraps: frame.Wraps(), byClass: make([][]Neighbor, len(frame.Cells))}
	for class := range n.byClass {
		for side, step := range frame.Steps(frame.Home(class)) {
			n.byClass[class] = append(n.byClass[class], Neighbor{step, frame.Opposite(frame.Home(class), side)})
		}
	}
	n.latest = make([]Neighbor, len(n.byClass[0]))
	return n
}

// Of returns a cell's neighbours, side by side. They are valid until the next call.
func (n *Neighbors) Of(c puzzle.Cell) []Neighbor {
	steps := n.byClass[0]
	if len(n.byClass) > 1 {
		steps = n.byClass[n.frame.Class(c)]
	}
	for side := range steps {
		next := &n.latest[side]
		if next.At, next.Side = grid.Add(c, steps[side].At), steps[side].Side; n.wraps {
			next.At = n.frame.Wrap(next.At)
		}
	}
	return n.latest
}
