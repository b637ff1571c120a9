package grid

import (
	"math"
	"slices"
	"sync"

	"github.com/inlay/inlay/puzzle"
)

// A Descriptor gives a lattice by its geometry. All else is worked out from it: which cells touch,
// and what each move does to them.
type Descriptor struct {
	Name puzzle.Lattice
	// Noun is what messages call a cell.
	Noun string
	// Layer is the flat lattice in which a layer is typed and drawn, or "" if cells reach across layers.
	Layer puzzle.Lattice
	// Axes are the ways in space from a position of a picture to the next column, row and layer.
	Axes [3]Vector
	// Shifts generate the steps that take every cell to one that lies the same way.
	Shifts []puzzle.Cell
	// Cells has one cell of each class. A shift takes it to every cell of its class, and to no other.
	Cells []Cell
	// Seeds stand in for Cells where the classes are many: these are all that the moves make of them.
	Seeds []Seed
	// Rotations generate all that map the lattice onto itself. A mirror in X does so too.
	Rotations []Rotation
	// Twists are further rotations, which leave only some shapes on the lattice.
	Twists []Rotation
}

// A Cell is the outline or the solid at one position.
type Cell struct {
	Home  puzzle.Cell
	Sides []Side
}

// A Seed is a cell whose position is the box, of those that the axes span, around some point.
type Seed struct {
	Point Vector
	Sides []Side
}

// A Side is where a cell meets a neighbour: an edge, a face, or the one point at which balls touch.
type Side struct {
	Corners []Vector
}

// Middle returns the mean of the corners.
func (s Side) Middle() (sum Vector) {
	for _, corner := range s.Corners {
		sum = sum.Plus(corner)
	}
	return sum.Times(1 / float64(len(s.Corners)))
}

// Center returns the mean of the sides' middles.
func (c Cell) Center() (sum Vector) {
	for _, side := range c.Sides {
		sum = sum.Plus(side.Middle())
	}
	return sum.Times(1 / float64(len(c.Sides)))
}

// A Lattice is a descriptor with its tables.
type Lattice struct {
	Descriptor
	// Period is the smallest box of positions that a picture of the whole lattice repeats.
	Period puzzle.Cell

	classes   []int           // for each position of that box
	steps     [][]puzzle.Cell // by class and side
	opposites [][]int         // by class and side
	moves     []Move          // the rotations, and then each of them after a mirror
	twists    []Move
}

// NoClass is the class of a position that lies between cells.
const NoClass = -1

// Lattices are worked out on first use, so that a run pays only for its own.
var lattices = func() map[puzzle.Lattice]func() *Lattice {
	byName := map[puzzle.Lattice]func() *Lattice{}
	for _, d := range descriptors {
		byName[d.Name] = sync.OnceValue(func() *Lattice { return newLattice(d) })
	}
	return byName
}()

// Of returns a lattice, which must be one of Names.
func Of(name puzzle.Lattice) *Lattice { return lattices[name]() }

// Names lists the lattices.
func Names() (names []puzzle.Lattice) {
	for _, d := range descriptors {
		names = append(names, d.Name)
	}
	return names
}

// Uniform reports whether every position is a cell, and all lie the same way.
func (l *Lattice) Uniform() bool { return len(l.classes) == 1 }

// Takes reports whether the shapes of another lattice, or of this one, can lie on it as they are drawn.
func (l *Lattice) Takes(shapesOf puzzle.Lattice) bool {
	return shapesOf == l.Name || shapesOf == l.Layer
}

// IsShift reports whether a step takes every cell to one of its class.
func (l *Lattice) IsShift(step puzzle.Cell) bool {
	basis := unitMatrix
	for i, shift := range l.Shifts {
		basis[i] = vectorOf(shift)
	}
	_, whole := rounded(basis.solve(vectorOf(step)))
	return whole
}

func newLattice(d Descriptor) *Lattice {
	l := &Lattice{Descriptor: d}
	group := generatedBy(d.Rotations)
	l.sow(group)
	l.tabulateClasses()
	l.findNeighbors()
	for i, m := range group {
		l.moves = append(l.moves, l.newMove(m, i >= len(group)/2))
	}
	for _, twist := range d.Twists {
		l.twists = append(l.twists, Move{sixths: l.inSixths(twist.matrix())})
	}
	return l
}

// generatedBy lists every product of the rotations, and then each of them after a mirror.
func generatedBy(rotations []Rotation) []matrix {
	var generators []matrix
	for _, rotation := range rotations {
		generators = append(generators, rotation.matrix())
	}
	group := []matrix{unitMatrix}
	for i := 0; i < len(group); i++ {
		for _, generator := range generators {
			if next := group[i].then(generator); !slices.ContainsFunc(group, next.near) {
				group = append(group, next)
			}
		}
	}
	for _, rotation := range group {
		group = append(group, mirrorMatrix.then(rotation))
	}
	return group
}

// sow adds a cell for each class that a move takes a seed to.
func (l *Lattice) sow(group []matrix) {
	for _, seed := range l.Seeds {
		for _, m := range group {
			home, _ := rounded(matrix(l.Axes).solve(m.apply(seed.Point)).Minus(Vector{0.5, 0.5, 0.5}))
			if l.classByShifts(home) != NoClass {
				continue
			}
			cell := Cell{Home: home}
			for _, side := range seed.Sides {
				var corners []Vector
				for _, corner := range side.Corners {
					corners = append(corners, m.apply(corner))
				}
				cell.Sides = append(cell.Sides, Side{corners})
			}
			l.Cells = append(l.Cells, cell)
		}
	}
}

func (l *Lattice) classByShifts(c puzzle.Cell) int {
	return slices.IndexFunc(l.Cells, func(cell Cell) bool { return l.IsShift(Sub(c, cell.Home)) })
}

func (l *Lattice) tabulateClasses() {
	periodAlong := func(axis puzzle.Cell) (period int) {
		for period = 1; !l.IsShift(scaled(axis, period)); {
			period++
		}
		return period
	}
	l.Period = puzzle.Cell{X: periodAlong(unitShifts[0]), Y: periodAlong(unitShifts[1]), Z: periodAlong(unitShifts[2])}
	for c := range Positions(l.Period) {
		l.classes = append(l.classes, l.classByShifts(c))
	}
}

// findNeighbors pairs each side with the side of another cell that has the same middle.
func (l *Lattice) findNeighbors() {
	for _, cell := range l.Cells {
		var steps []puzzle.Cell
		var opposites []int
		for _, side := range cell.Sides {
			for class, other := range l.Cells {
				for opposite, otherSide := range other.Sides {
					if at, found := l.shifted(class, side.Middle().Minus(otherSide.Middle())); found && at != cell.Home {
						steps, opposites = append(steps, Sub(at, cell.Home)), append(opposites, opposite)
					}
				}
			}
		}
		l.steps, l.opposites = append(l.steps, steps), append(l.opposites, opposites)
	}
}

// shifted returns the position of a class's cell once it has gone some way, if that is a shift.
func (l *Lattice) shifted(class int, way Vector) (at puzzle.Cell, found bool) {
	step, whole := rounded(matrix(l.Axes).solve(way))
	return Add(l.Cells[class].Home, step), whole && l.IsShift(step)
}

func vectorOf(c puzzle.Cell) Vector { return Vector{float64(c.X), float64(c.Y), float64(c.Z)} }

func rounded(v Vector) (c puzzle.Cell, whole bool) {
	c = puzzle.Cell{X: int(math.Round(v[0])), Y: int(math.Round(v[1])), Z: int(math.Round(v[2]))}
	return c, vectorOf(c).near(v)
}
