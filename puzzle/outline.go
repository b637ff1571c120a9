package puzzle

import "image"

// An Outline is the polygon around a region of a bitmap, or around a hole in one. A region is cells
// of one colour that are joined by their sides.
type Outline struct {
	Region int // from 1, in reading order
	Color  string
	Hole   bool
	// Corners are where it turns, with the region on the right. The corner (x, y) is the top left
	// one of the cell [x, y], with the puzzle's Origin added.
	Corners []image.Point
}
