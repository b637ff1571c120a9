// Package puzzle holds Inlay's nouns: a Puzzle to solve and the Answer to it.
//
// Package inlay has the verbs. Read a puzzle with inlay.Load, or fill in a Puzzle here. A field
// left at its zero value takes the default of the puzzle file.
package puzzle

// A Puzzle is a board and what to lay on it: Pieces, Tiles, Polygons or a Catalog. Or it has no board,
// and is Items and Options.
type Puzzle struct {
	Title   string
	Lattice Lattice // by default Cube if the board has several layers, else Square
	Board   *Shape
	Turn    Turn // by default Rotate for tiles and on a solid lattice, else Flip
	Goal    Goal // by default Fit
	// Wrap has the axes on which the opposite edges of the board's box meet: "x" makes a cylinder,
	// and "xy" a torus.
	Wrap Axes

	// Gaps lets any cell stay empty.
	Gaps bool
	// Spacing is for rectangles and boxes: along some axis, any two pieces are at least this far apart.
	// None is needed at the board's edge. It implies Gaps.
	Spacing int
	// Unit is for rectangles and boxes too: what their sides and the spacing measure.
	Unit Unit
	// Optional lists cells that may stay empty, besides those of the colour SpareColor.
	Optional []Cell
	// Labels gives cells a word each, such as the months and days of a calendar. A label on a
	// position of the board's box that is no cell is one that was left open: it is only drawn.
	Labels map[Cell]string

	Pieces []Piece
	// Allow lists the unequal colours that go together.
	Allow []ColorPair
	// Laid lists the pieces that are on the board already. They are part of every answer.
	Laid []Placement

	// Tiles make the puzzle a jigsaw of squares. Polygons take their place on Triangle or Hex, and
	// may on Square.
	Tiles    []Tile
	Polygons []Polygon
	Fit      JoinRule // by default Equal
	// Directed says that flipping a tile changes the sign of each of its labels.
	Directed bool
	// Border is FlatBorder (the default), FreeBorder, or the label that must face the outside.
	Border string
	Clues  []Clue

	// Catalog makes the board a bitmap to cover. The goal is then Cheapest if a part has a cost, and
	// else Fewest, and parts rotate unless Turn is NoTurn.
	Catalog *Catalog
	// Origin is where a bitmap's top left position lies on the map that it is a part of, such as an
	// infinite Tiled map. Cells and placements count from it, so add it to get the map's coordinates.
	Origin Cell

	// Items and Options make the puzzle an exact-cover problem, which has no other field but Title.
	// A solution is a set of options that uses each item as often as it asks.
	Items   []Item
	Options []Option
}

// A Lattice is the kind of cell that boards and pieces are made of.
type Lattice string

// The lattices. On Hex, neighbours in a row stand two columns apart. On Triangle, cells point up
// and down in turn.
const (
	Square   Lattice = "square"
	Cube     Lattice = "cube"
	Hex      Lattice = "hex"
	Triangle Lattice = "triangle"
	// Sphere is close-packed balls in square layers. The ball at [c, r, l+1] rests on [c, r],
	// [c+1, r], [c, r+1] and [c+1, r+1] of layer l.
	Sphere Lattice = "sphere"
	// Prism is layers of triangles.
	Prism Lattice = "prism"
	// Rhombic and TetraOcta cut cubes into tetrahedra, and have the coordinates of BurrTools' grids.
	Rhombic   Lattice = "rhombic"
	TetraOcta Lattice = "tetra-octa"
)

// Solid reports whether the lattice has layers.
func (l Lattice) Solid() bool { return l != "" && l != Square && l != Hex && l != Triangle }

// Axes names some of the axes x, y and z, as in "xy".
type Axes string

// A Turn says how a piece may be moved before it is laid.
type Turn string

// The ways to turn.
const (
	NoTurn Turn = "none"
	Rotate Turn = "rotate"
	Flip   Turn = "flip" // rotate and mirror
)

// A Goal says what makes an answer.
type Goal string

// The goals.
const (
	Fit      Goal = "fit"      // any layout that obeys the rules
	Fewest   Goal = "fewest"   // the fewest pieces
	Cheapest Goal = "cheapest" // the least total cost
	Fullest  Goal = "fullest"  // the most cells covered
	Best     Goal = "best"     // for tiles: the most joins that fit, less the sides that break the border rule
)

// A ColorPair lets a piece's cell of one colour lie on a board cell of another.
type ColorPair struct {
	Piece, Board string
}
