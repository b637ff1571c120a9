package layout

import "image"

// steps has the way to the next cell in each direction.
var steps = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// A pose is a turn and then a shift: where a piece lies, or how a group of them moves.
type pose struct {
	at    image.Point
	turns int
}

// of returns where a move takes a pose.
func (move pose) of(p pose) pose {
	for range move.turns {
		p.at = image.Pt(-p.at.Y, p.at.X)
	}
	return pose{p.at.Add(move.at), (p.turns + move.turns) & 3}
}

// ofBox returns where a move takes a box of cells.
func (move pose) ofBox(box image.Rectangle) image.Rectangle {
	first, last := pose{at: box.Min}, pose{at: box.Max.Sub(image.Pt(1, 1))}
	return cellAt(move.of(first).at).Union(cellAt(move.of(last).at))
}

// to returns the move that takes one pose to another.
func (p pose) to(target pose) pose {
	move := pose{turns: (target.turns - p.turns) & 3}
	move.at = target.at.Sub(move.of(p).at)
	return move
}

// facing returns the direction of a side of the piece that has the pose.
func (p pose) facing(s Side) int { return (s.Direction() + p.turns) & 3 }

// beyond returns the cell next to a side of the piece that has the pose.
func (p pose) beyond(s Side) image.Point { return p.at.Add(steps[p.facing(s)]) }

func cellAt(at image.Point) image.Rectangle { return image.Rectangle{at, at.Add(image.Pt(1, 1))} }

func area(size image.Point) int { return size.X * size.Y }
