package puzzle

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
)

// A Cell is a position in a picture: column, row and layer, from 0.
type Cell struct {
	X, Y, Z int
}

// Compare orders cells as they are read: layer by layer, row by row, left to right.
func (c Cell) Compare(d Cell) int {
	switch {
	case c.Z != d.Z:
		return cmp.Compare(c.Z, d.Z)
	case c.Y != d.Y:
		return cmp.Compare(c.Y, d.Y)
	}
	return cmp.Compare(c.X, d.X)
}

// String writes the cell as [column, row], or [column, row, layer] beyond the first layer.
func (c Cell) String() string {
	if c.Z == 0 {
		return fmt.Sprintf("[%d, %d]", c.X, c.Y)
	}
	return fmt.Sprintf("[%d, %d, %d]", c.X, c.Y, c.Z)
}

// Colours with a meaning of their own.
const (
	PlainColor = "#" // the colour of a board that has only one
	AnyColor   = "*" // goes with every colour
	SpareColor = "?" // goes with every colour, and the cell may stay empty
)

// MaxSide is the longest side of a Box.
const MaxSide = 1_000_000_000

const (
	maxPositions = 1 << 26
	maxColors    = math.MaxUint16
)

// A Shape is a set of cells in a box, each with a colour. Boards and pieces are shapes.
type Shape struct {
	// FirstDown says, on the triangle and prism lattices, that the top left position points down.
	FirstDown bool

	width, height, depth int
	cells                int
	marks                []uint16 // for each position, 0 or the colour's index plus 1; nil in a Box until it is changed
	colors               []string
	markOf               map[string]uint16
	latest               uint16 // the mark that was last asked for, since colours come in runs
}

// NewShape returns a box with no cells in it yet. A flat shape has a depth of 1.
func NewShape(width, height, depth int) (*Shape, error) {
	if width < 0 || height < 0 || depth < 0 {
		return nil, errorf("the size %dx%dx%d is negative", width, height, depth)
	}
	if max(width, height, depth) > maxPositions || float64(width)*float64(height)*float64(depth) > maxPositions {
		return nil, errorf("a picture of %dx%dx%d is past the limit of %d positions", width, height, depth, maxPositions)
	}
	return &Shape{width: width, height: height, depth: depth, marks: make([]uint16, width*height*depth)}, nil
}

// Box returns a box that is full of cells of PlainColor. It takes no memory for them until one is
// changed, so each side may be as long as MaxSide.
func Box(width, height, depth int) (*Shape, error) {
	if max(width, height, depth) > MaxSide {
		return nil, errorf("the size is past the limit of %d a side", MaxSide)
	}
	if min(width, height, depth) < 1 {
		return NewShape(width, height, depth)
	}
	cells := math.MaxInt
	if width*height <= math.MaxInt/depth {
		cells = width * height * depth
	}
	return &Shape{width: width, height: height, depth: depth, cells: cells, colors: onlyPlain}, nil
}

// onlyPlain is shared by every Box, and never changed.
var onlyPlain = []string{PlainColor}

// IsBox reports whether every position is a cell of PlainColor, as in a Box or a picture of one.
func (s *Shape) IsBox() bool {
	if s.marks == nil || s.cells != len(s.marks) || s.cells == 0 {
		return s.marks == nil && s.cells > 0
	}
	plain := s.markOf[PlainColor]
	return plain != 0 && (len(s.colors) == 1 || !slices.ContainsFunc(s.marks, func(mark uint16) bool { return mark != plain }))
}

// spellOut gives a Box a mark for each position.
func (s *Shape) spellOut() error {
	drawn, err := NewShape(s.Size())
	if err != nil {
		return err
	}
	plain, err := drawn.mark(PlainColor)
	for i := range drawn.marks {
		drawn.marks[i] = plain
	}
	drawn.cells, drawn.FirstDown = s.cells, s.FirstDown
	*s = *drawn
	return err
}

// Size returns the size of the box.
func (s *Shape) Size() (width, height, depth int) { return s.width, s.height, s.depth }

// Len returns the number of cells, or math.MaxInt for a Box that has more.
func (s *Shape) Len() int { return s.cells }

// Has reports whether c is a cell of the shape.
func (s *Shape) Has(c Cell) bool { return s.inBox(c) && (s.marks == nil || s.marks[s.index(c)] != 0) }

// Color returns the colour of c, or "" where there is no cell.
func (s *Shape) Color(c Cell) string {
	if !s.Has(c) {
		return ""
	}
	if s.marks == nil {
		return PlainColor
	}
	return s.colors[s.marks[s.index(c)]-1]
}

// Set makes c a cell of the given colour. The colour "" takes the cell away. A Box that is
// too large for NewShape cannot be changed.
func (s *Shape) Set(c Cell, color string) error {
	if !s.inBox(c) {
		return errorf("cell %v is outside the box of %dx%dx%d", c, s.width, s.height, s.depth)
	}
	if s.marks == nil {
		if err := s.spellOut(); err != nil {
			return err
		}
	}
	mark, err := s.mark(color)
	if err != nil {
		return err
	}
	old := &s.marks[s.index(c)]
	s.cells += int(min(mark, 1)) - int(min(*old, 1))
	*old = mark
	return nil
}

// Cells yields the cells in reading order.
func (s *Shape) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if s.marks == nil {
			Cuboid{Width: s.width, Height: s.height, Depth: s.depth}.each(yield)
			return
		}
		for z := range s.depth {
			for y := range s.height {
				for x, mark := range s.marks[(z*s.height+y)*s.width:][:s.width] {
					if mark != 0 && !yield(Cell{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

// Colors returns the colours that the cells have, in the order in which they are first read.
func (s *Shape) Colors() []string {
	if s.marks == nil {
		return slices.Clone(s.colors)
	}
	var colors []string
	seen := make([]bool, len(s.colors)+1)
	for _, mark := range s.marks {
		if mark != 0 && !seen[mark] {
			seen[mark] = true
			colors = append(colors, s.colors[mark-1])
		}
	}
	return colors
}

// PointsDown reports whether c points down on the triangle lattice.
func (s *Shape) PointsDown(c Cell) bool { return ((c.X+c.Y)&1 == 1) != s.FirstDown }

// Clone returns a copy that can be changed on its own.
func (s *Shape) Clone() *Shape {
	clone := *s
	clone.marks, clone.colors, clone.markOf = slices.Clone(s.marks), slices.Clone(s.colors), maps.Clone(s.markOf)
	return &clone
}

func (s *Shape) inBox(c Cell) bool {
	return uint(c.X) < uint(s.width) && uint(c.Y) < uint(s.height) && uint(c.Z) < uint(s.depth)
}

func (s *Shape) index(c Cell) int { return (c.Z*s.height+c.Y)*s.width + c.X }

func (s *Shape) mark(color string) (uint16, error) {
	if color == "" {
		return 0, nil
	}
	if s.latest > 0 && s.colors[s.latest-1] == color {
		return s.latest, nil
	}
	if mark, known := s.markOf[color]; known {
		s.latest = mark
		return mark, nil
	}
	if len(s.colors) == maxColors {
		return 0, errorf("the picture is past the limit of %d colours", maxColors)
	}
	if s.markOf == nil {
		s.markOf = map[string]uint16{}
	}
	s.colors = append(s.colors, color)
	s.markOf[color] = uint16(len(s.colors))
	return uint16(len(s.colors)), nil
}
