package puzzle

// A Tile is a square jigsaw piece with a label on each side. Tiles are named by their number, from 1.
type Tile struct {
	Top, Right, Bottom, Left string
}

// A Polygon is a tile with any number of sides: its labels, clockwise. A hexagon's start at its top
// right. A triangle's start at its right where it points up, and at its top where it points down.
type Polygon []string

// Labels with a meaning of their own.
const (
	FlatSide    = "0" // faces the outside, and nothing else, under FlatBorder
	UnknownSide = "?" // is unreadable, and fits anything that could stand there
)

// Rotate returns the tile after a quarter turn clockwise.
func (t Tile) Rotate() Tile { return Tile{Top: t.Left, Right: t.Top, Bottom: t.Right, Left: t.Bottom} }

// Mirror returns the tile with left and right swapped.
func (t Tile) Mirror() Tile { return Tile{Top: t.Top, Right: t.Left, Bottom: t.Bottom, Left: t.Right} }

// Sides returns the labels, indexed by Side.
func (t Tile) Sides() [4]string { return [4]string{t.Top, t.Right, t.Bottom, t.Left} }

// In returns the tile as it lies in a pose.
func (t Tile) In(pose Pose) Tile {
	if pose.Flipped {
		t = t.Mirror()
	}
	for range pose.Turns & 3 {
		t = t.Rotate()
	}
	return t
}

// A Side is a side of a tile or a cell, by the way that it faces.
type Side int

// The sides of a square, clockwise, and then those that only a hexagon has. A triangle has a Left,
// a Right, and a Top or a Bottom.
const (
	Top Side = iota
	Right
	Bottom
	Left
	TopRight
	BottomRight
	BottomLeft
	TopLeft
)

// String returns "top", "right", "bottom" or "left", or the like of "top-right".
func (s Side) String() string {
	return [...]string{"top", "right", "bottom", "left", "top-right", "bottom-right", "bottom-left", "top-left"}[s&7]
}

// A JoinRule says which labels fit each other.
type JoinRule string

// The rules for joins.
const (
	Equal    JoinRule = "equal"    // a label meets itself
	Opposite JoinRule = "opposite" // "a" or "+a" meets "-a", as a tab meets a blank
	Mixed    JoinRule = "mixed"    // "+a" meets "-a", and a label with no sign meets itself
)

// The borders that are not a label.
const (
	FlatBorder = "flat" // FlatSide faces the outside, and only the outside
	FreeBorder = "free" // anything may face the outside
)

// A Pose is where and how a tile lies.
type Pose struct {
	At Cell
	// Turns move each label on by so many sides, clockwise: on a square they are quarter turns. If
	// Flipped, the labels after the first are reversed before that, which mirrors a square left to right.
	Turns   int
	Flipped bool
}

// A Clue is a tile whose pose is given.
type Clue struct {
	Tile int // its number, from 1
	Pose
}

// A Diagnosis says what keeps a jigsaw's best layout from being perfect, and how far to trust it.
type Diagnosis struct {
	// BadJoins do not fit. An inner one is listed once, from the cell above or to the left.
	BadJoins []BadJoin
	// Missing are the cells that have no tile.
	Missing []Missing
	// Doubtful are the cells that another layout, with the same value, fills differently.
	Doubtful []Cell
	// Thorough says that every layout with this value was seen, so no other cell is doubtful.
	Thorough bool
}

// A BadJoin is a side of a cell that does not fit the tile beyond it, or breaks the border rule.
type BadJoin struct {
	At   Cell
	Side Side
	// Suspects are the sides of which one is probably mistyped: one if the labels tell which, else both.
	Suspects []Suspect
}

// A Suspect is a side whose label would fit if it were another.
type Suspect struct {
	Piece string
	// Side is the tile's side as it is written, before any turn.
	Side            Side
	Label, ShouldBe string
}

// A Missing is an empty cell, with the sides that a tile needs there. A side is UnknownSide where
// nothing decides it.
type Missing struct {
	At Cell
	// Needs is for a square cell, and NeedsPolygon for any other.
	Needs        Tile
	NeedsPolygon *Polygon
}

// Sides returns the labels that are needed, clockwise, on a cell of any shape.
func (m Missing) Sides() []string {
	if m.NeedsPolygon != nil {
		return *m.NeedsPolygon
	}
	return []string{m.Needs.Top, m.Needs.Right, m.Needs.Bottom, m.Needs.Left}
}
