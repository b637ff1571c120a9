package apart

import (
	"github.com/inlay/inlay/puzzle"
)

// A point is three coordinates in one number, so that points add and sort as numbers do.
type point int64

// pointBits is the room of one coordinate, with its sign.
const pointBits = 21

func pointOf(x, y, z int) point { return point(x) + point(y)<<pointBits + point(z)<<(2*pointBits) }

func pointAt(c puzzle.Cell) point { return pointOf(c.X, c.Y, c.Z) }

func (p point) x() int { return int(p << (64 - pointBits) >> (64 - pointBits)) }

// rest drops the first coordinate.
func (p point) rest() point { return (p - point(p.x())) >> pointBits }

func (p point) cell() puzzle.Cell {
	return puzzle.Cell{X: p.x(), Y: p.rest().x(), Z: p.rest().rest().x()}
}

// An axis is a way to slide. It sorts the cells into lanes, which a sliding cell never leaves.
type axis struct {
	step puzzle.Cell
	// stride is how many cells of its lane a cell goes on in one step.
	stride int
	// lane gives a cell's place along its lane as the first coordinate, and names the lane by the others.
	// Down is 1 for a triangle that points down. With 0, it also gives what a shift does.
	lane func(c puzzle.Cell, down int) point
}

var (
	alongX = axis{puzzle.Cell{X: 1}, 1, func(c puzzle.Cell, _ int) point { return pointOf(c.X, c.Y, c.Z) }}
	alongY = axis{puzzle.Cell{Y: 1}, 1, func(c puzzle.Cell, _ int) point { return pointOf(c.Y, c.X, c.Z) }}
	alongZ = axis{puzzle.Cell{Z: 1}, 1, func(c puzzle.Cell, _ int) point { return pointOf(c.Z, c.X, c.Y) }}

	// Triangles slide along their sides, in strips where they point up and down in turn.
	alongRow = axis{puzzle.Cell{X: 2}, 2, alongX.lane}
	falling  = axis{puzzle.Cell{X: 1, Y: 1}, 2, func(c puzzle.Cell, down int) point { return pointOf(c.X+c.Y, c.X-c.Y+down, c.Z) }}
	rising   = axis{puzzle.Cell{X: 1, Y: -1}, 2, func(c puzzle.Cell, down int) point { return pointOf(c.X-c.Y, c.X+c.Y-down, c.Z) }}
)

// axesOf has the lattices whose cells lie in lanes.
var axesOf = map[puzzle.Lattice][]axis{
	puzzle.Square:   {alongX, alongY},
	puzzle.Cube:     {alongX, alongY, alongZ},
	puzzle.Triangle: {alongRow, falling, rising},
	puzzle.Prism:    {alongRow, falling, rising, alongZ},
}

const mostAxes = 4

// A direction is twice the number of an axis, plus 1 if it runs backwards.
type direction = int

const mostDirections = 2 * mostAxes

func opposite(d direction) direction { return d ^ 1 }
