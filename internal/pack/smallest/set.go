package smallest

import (
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/sized"
	"github.com/inlay/inlay/puzzle"
)

// A set is the pieces, and what they say of any board that holds them.
type set struct {
	// puzzle has the largest board there is.
	puzzle *puzzle.Puzzle
	// task is that puzzle for the engines of coordinates, or nil unless all pieces are plain boxes.
	task *sized.Task
	axes int
	// A board's sides are from lo to hi.
	lo, hi  ortho.Vec
	spacing ortho.Vec
	// pieces and volume are of the copies that must be laid, with their spacing.
	pieces int
	volume *big.Int
	// turns says that any solution can be turned with its board, so that the sides may be in falling order.
	turns bool
	// The sides that are worth a try, with the spacing: multiples of unit, and among sums unless that is nil.
	unit ortho.Vec
	sums [3][]int64
}

const (
	// mostSums is the longest list of sides. More lie so close together that it would rule out little.
	mostSums = 1 << 14
	// mostSummed is the most kinds whose sums are listed, since each takes a pass over the list.
	mostSummed = 200
)

func newSet(given *puzzle.Puzzle) (*set, error) {
	s := &set{axes: 2, lo: ortho.Vec{1, 1, 1}, hi: ortho.Vec{puzzle.MaxSide, puzzle.MaxSide, 1}, unit: ortho.Vec{1, 1, 1}, volume: new(big.Int), turns: true}
	s.spacing = ortho.Vec{int64(given.Spacing), int64(given.Spacing)}
	if given.Lattice.Solid() {
		s.axes, s.hi[2], s.spacing[2] = 3, puzzle.MaxSide, int64(given.Spacing)
	}
	s.puzzle = model.OnBoard(given, s.size(s.hi))
	s.puzzle.Pieces = slices.DeleteFunc(slices.Clone(given.Pieces), func(piece puzzle.Piece) bool { return piece.Count.Max == 0 })
	if len(s.puzzle.Pieces) == 0 {
		return nil, words.Errorf("the smallest board holds at least one piece, and this puzzle allows none")
	}
	if given.Gaps {
		keepLeast(s.puzzle)
	}
	if model.OfBoxes(s.puzzle) {
		s.task = sized.NewTask(s.puzzle)
	}
	var longest ortho.Vec // of all pieces in a row
	for _, piece := range s.puzzle.Pieces {
		size := sizeOf(piece.Shape)
		isCube := s.task != nil && slices.Min(size[:s.axes]) == slices.Max(size[:s.axes])
		s.turns = s.turns && (piece.Turn != puzzle.NoTurn || isCube)
		s.pieces += piece.Count.Min
		if err := sized.CheckCount(int64(s.pieces)); err != nil {
			return nil, err
		}
		s.volume.Add(s.volume, new(big.Int).Mul(s.volumeOf(piece), big.NewInt(int64(piece.Count.Min))))
	}
	for _, piece := range s.puzzle.Pieces {
		shortest, most := s.extents(piece)
		for axis := range s.axes {
			if piece.Count.Min > 0 {
				s.lo[axis] = max(s.lo[axis], shortest[axis])
			}
			longest[axis] = min(longest[axis]+(most[axis]+s.spacing[axis])*int64(piece.Count.Max), puzzle.MaxSide+s.spacing[axis])
		}
	}
	for axis := range s.axes {
		s.hi[axis] = longest[axis] - s.spacing[axis]
		if s.task != nil {
			s.listSides(axis)
		}
	}
	return s, nil
}

// keepLeast leaves a puzzle with gaps the copies that must be laid or, if there are none, one of the
// piece with the least box round it.
func keepLeast(p *puzzle.Puzzle) {
	smallest := slices.MinFunc(p.Pieces, func(a, b puzzle.Piece) int {
		return sizeOf(a.Shape).ExactVolume().Cmp(sizeOf(b.Shape).ExactVolume())
	})
	smallest.Count = puzzle.Exactly(1)
	if p.Pieces = slices.DeleteFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Count.Min == 0 }); len(p.Pieces) == 0 {
		p.Pieces = []puzzle.Piece{smallest}
	}
	for i, piece := range p.Pieces {
		p.Pieces[i].Count = puzzle.Exactly(piece.Count.Min)
	}
}

// sizeOf returns the least box round a shape's cells.
func sizeOf(shape *puzzle.Shape) ortho.Vec {
	if width, height, depth := shape.Size(); shape.IsBox() {
		return ortho.Vec{int64(width), int64(height), int64(depth)}
	}
	low, high := grid.Bounds(slices.Collect(shape.Cells()))
	return ortho.Vec{int64(high.X - low.X + 1), int64(high.Y - low.Y + 1), int64(high.Z - low.Z + 1)}
}

// volumeOf returns the room that one copy takes.
func (s *set) volumeOf(piece puzzle.Piece) *big.Int {
	if s.task == nil && !piece.Shape.IsBox() {
		return big.NewInt(int64(piece.Shape.Len()))
	}
	return s.spaced(sizeOf(piece.Shape)).ExactVolume()
}

// extents returns the least side that a piece asks of the board, and the most that it can take, along each axis.
func (s *set) extents(piece puzzle.Piece) (least, most ortho.Vec) {
	size := sizeOf(piece.Shape)
	if piece.Turn == puzzle.NoTurn {
		return size, size
	}
	sides := size[:s.axes]
	slices.Sort(sides)
	slices.Reverse(sides)
	least, most = size, ortho.Vec{sides[0], sides[0], sides[0]}
	if shortest := sides[s.axes-1]; !s.turns {
		least = ortho.Vec{shortest, shortest, shortest}
	}
	return least, most
}

// listSides notes that the least board round a layout, pushed to one corner, has sums of pieces' sides.
func (s *set) listSides(axis int) {
	s.unit[axis] = 0
	for _, kind := range s.task.Kinds {
		for _, size := range kind.Sizes {
			s.unit[axis] = integer.GCD(s.unit[axis], size[axis])
		}
	}
	if len(s.task.Kinds) <= mostSummed {
		s.sums[axis] = s.task.Positions(axis, mostSums)
	}
}

// up returns the least side that is worth a try from some length on, or a length past all.
func (s *set) up(axis int, length int64) int64 {
	length += s.spacing[axis]
	sums, unit := s.sums[axis], s.unit[axis]
	if sums == nil {
		return (length+unit-1)/unit*unit - s.spacing[axis]
	}
	if at, _ := slices.BinarySearch(sums, length); at < len(sums) {
		return sums[at] - s.spacing[axis]
	}
	return puzzle.MaxSide + 1
}

// down returns the greatest side that is worth a try up to some length, or one under 1.
func (s *set) down(axis int, length int64) int64 {
	length = max(length+s.spacing[axis], 0)
	sums, unit := s.sums[axis], s.unit[axis]
	if sums == nil {
		return length/unit*unit - s.spacing[axis]
	}
	at, _ := slices.BinarySearch(sums, length+1)
	return sums[at-1] - s.spacing[axis]
}

func (s *set) spaced(size ortho.Vec) ortho.Vec { return size.Plus(s.spacing) }

// size returns a board as an answer gives it.
func (s *set) size(board ortho.Vec) puzzle.Size {
	size := puzzle.Size{Width: int(board[0]), Height: int(board[1])}
	if s.axes == 3 {
		size.Depth = int(board[2])
	}
	return size
}
