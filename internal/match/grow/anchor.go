package grow

import (
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Rough choices.
const (
	// windowSide is enough tiles in a row that they seldom all fit by chance.
	windowSide = 5
	// windowPatience is the steps after which a window is taken to be stuck.
	windowPatience = 1 << 18
	// maxAnchors bounds the corners that are tried on a ragged board.
	maxAnchors = 16
	// smallBoard is up to four windows, where a plain search can try every tile in a corner.
	smallBoard = 4 * windowSide * windowSide
)

// anchor tries to solve a jigsaw with a free border, where no label marks a corner and trying every
// tile in one would be quadratic. It finds a corner of the picture, and tries that in the board's
// corners. It proves nothing when it fails.
func (f *finder) anchor(c *cursor, sub search.Subproblem, patience uint64) bool {
	j := c.jigsaw
	if len(sub.Taken)+len(j.Clues) > 0 || len(j.Cells) <= smallBoard {
		return false
	}
	width, height, _ := j.Puzzle.Board.Size()
	w := window{finder: f, side: min(windowSide, width, height)}
	w.cursor = c.newCursor(square(w.side), jigsaw.Unknown)
	if !w.reachCorner(2 * (width + height)) {
		return false
	}
	tries := 0
	for cell := range int32(len(j.Cells)) {
		for pose := range j.PoseCount() {
			sub.Taken = w.inCorner(cell, pose)
			if sub.Taken == nil {
				continue
			}
			c.Start(sub)
			f.pursue(c, patience)
			tries++
			if c.solved() || f.spent() || tries == maxAnchors {
				return c.solved()
			}
		}
	}
	return false
}

// A window is a small square of the picture.
type window struct {
	*finder
	cursor *cursor
	side   int
	// sure are its tiles, less those in its corners, whose two joins may fit by chance.
	sure []jigsaw.Choice
}

// reachCorner fills the window, and slides it up and left until no more tiles fit.
func (w *window) reachCorner(maxSlides int) bool {
	if !w.fill(nil) {
		return false
	}
	// Keeping to one way until it is stuck gives chance few tries at carrying the window over the edge.
	way, other := puzzle.Top, puzzle.Left
	for range maxSlides {
		if w.slide(way) {
			continue
		}
		way, other = other, way
		if !w.slide(way) {
			return true
		}
	}
	return false
}

// slide moves the window one cell: its sure tiles shift the other way, and the rest are filled anew.
func (w *window) slide(way puzzle.Side) bool {
	var taken []int32
	for _, choice := range w.sure {
		choice.Cell = w.cursor.next[choice.Cell][jigsaw.Opposite(int(way))]
		if choice.Cell != jigsaw.Outside {
			taken = jigsaw.Pairs(taken, choice)
		}
	}
	return w.fill(taken)
}

// fill changes the window only if it succeeds.
func (w *window) fill(taken []int32) bool {
	w.cursor.Start(search.Subproblem{Taken: taken})
	w.pursue(w.cursor, windowPatience)
	if !w.cursor.solved() {
		return false
	}
	atEnd := func(i int) bool { return i == 0 || i == w.side-1 }
	w.sure = w.sure[:0]
	for cell, face := range w.cursor.faces {
		x, y := cell%w.side, cell/w.side
		if w.side <= 2 || !atEnd(x) || !atEnd(y) {
			w.sure = append(w.sure, jigsaw.Choice{Cell: int32(cell), Face: jigsaw.Face(face)})
		}
	}
	return true
}

// inCorner returns the choices that put the window's top left on a corner of the board, in a pose,
// or nil if the cell is no such corner.
func (w *window) inCorner(corner int32, pose jigsaw.Pose) (taken []int32) {
	j := w.cursor.jigsaw
	var ways [4]int
	for now, was := range (jigsaw.Sides{0, 1, 2, 3}).Moved(pose) {
		ways[was] = now
	}
	walk := func(cell int32, way puzzle.Side, steps int) int32 {
		for ; steps > 0 && cell != jigsaw.Outside; steps-- {
			cell = j.Next[cell][ways[way]]
		}
		return cell
	}
	if walk(corner, puzzle.Top, 1) != jigsaw.Outside || walk(corner, puzzle.Left, 1) != jigsaw.Outside {
		return nil
	}
	for _, choice := range w.sure {
		cell := walk(walk(corner, puzzle.Right, int(choice.Cell)%w.side), puzzle.Bottom, int(choice.Cell)/w.side)
		if cell == jigsaw.Outside {
			return nil
		}
		face, _ := j.Turned(choice.Face, pose)
		taken = jigsaw.Pairs(taken, jigsaw.Choice{Cell: cell, Face: face})
	}
	return taken
}

// square returns the neighbours of each cell of a square board.
func square(side int) [][4]int32 {
	next := make([][4]int32, side*side)
	for cell := range next {
		x, y := cell%side, cell/side
		for way, to := range [4][2]int{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}} {
			next[cell][way] = jigsaw.Outside
			if min(to[0], to[1]) >= 0 && max(to[0], to[1]) < side {
				next[cell][way] = int32(to[1]*side + to[0])
			}
		}
	}
	return next
}
