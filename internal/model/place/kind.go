package place

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A Kind is the pieces that have the same shape and rules, and so are interchangeable.
type Kind struct {
	// Pieces are indices into the puzzle's.
	Pieces       []int
	Orientations []Orientation
	Area         int
	// Min and Max are how many are still to be laid.
	Min, Max int

	identity identity
	first    grid.Form // one orientation, with its colours
	whole    int       // how many of the orientations do not lie across a seam
}

// An Orientation is one set of cells that a piece can cover.
type Orientation struct {
	grid.Form
	// patterns are the ways in which the piece's colours can lie on these cells; none if it has no colours.
	patterns [][]string
}

// An identity names a set of orientations by one of them and their number. Two sets that share a
// form lie one inside the other, since each is all that some way of turning gives.
type identity struct {
	form  string
	forms int
}

func (f *Field) addPiece(index int) {
	piece := f.Puzzle.Pieces[index]
	cells := slices.Collect(piece.Shape.Cells())
	forms := grid.FrameOf(f.Puzzle.Lattice, piece.Shape).Orientations(piece.Turn, cells, colorsOf(piece, cells))

	id := identity{forms[0].Key(), len(forms)}
	k, known := f.kindWith[id]
	if !known {
		k = len(f.Kinds)
		for _, form := range forms {
			f.kindWith[identity{form.Key(), len(forms)}] = k
		}
		kind := Kind{Orientations: orientations(forms), Area: len(cells), identity: id, first: forms[0]}
		kind.whole = len(kind.Orientations)
		if f.Frame.Wraps() {
			kind.Orientations = orientations(f.Frame.WithSplits(forms))
		}
		f.Kinds = append(f.Kinds, kind)
	}
	f.KindOf[index] = k
	f.Kinds[k].Pieces = append(f.Kinds[k].Pieces, index)
}

func colorsOf(piece puzzle.Piece, cells []puzzle.Cell) []string {
	if piece.Pattern == nil && piece.On == "" {
		return nil
	}
	colors := make([]string, len(cells))
	for i, c := range cells {
		colors[i] = piece.On
		if piece.Pattern != nil {
			colors[i] = piece.Pattern.Color(c)
		}
	}
	return colors
}

// orientations merges the forms that differ only in colour, since they give the same placements.
func orientations(forms []grid.Form) []Orientation {
	var merged []Orientation
	numbers := map[string]int{}
	for _, form := range forms {
		plain := grid.Form{Class: form.Class, Steps: form.Steps}
		if form.Colors == nil {
			merged = append(merged, Orientation{Form: plain})
			continue
		}
		i, known := numbers[plain.Key()]
		if !known {
			i, merged = len(merged), append(merged, Orientation{Form: plain})
			numbers[plain.Key()] = i
		}
		merged[i].patterns = append(merged[i].patterns, form.Colors)
	}
	return merged
}

// With returns the kind cut down to some of its pieces.
func (f *Field) With(kind Kind, pieces []int) Kind {
	kind.Pieces, kind.Min, kind.Max = pieces, 0, 0
	for _, piece := range pieces {
		kind.Min += f.Left[piece].Min
		kind.Max = min(kind.Max+f.Left[piece].Max, puzzle.Unlimited)
	}
	return kind
}

// KindAfter returns the kind that a move turns another into, if the puzzle has it.
func (f *Field) KindAfter(move grid.Move, k int) (image int, ok bool) {
	first := f.Kinds[k].first
	form := f.Frame.Form(move, f.Frame.CellsOf(first), first.Colors)
	image, ok = f.kindWith[identity{form.Key(), f.Kinds[k].identity.forms}]
	return image, ok
}

// Connected reports whether the cells of a kind hang together.
func (f *Field) Connected(kind Kind) bool {
	cells := f.Frame.CellsOf(kind.first)
	reached := []puzzle.Cell{cells[0]}
	seen := make([]bool, len(cells))
	seen[0] = true
	for i := 0; i < len(reached); i++ {
		for _, step := range f.Frame.Steps(reached[i]) {
			next := grid.Add(reached[i], step)
			if at, found := slices.BinarySearchFunc(cells, next, puzzle.Cell.Compare); found && !seen[at] {
				seen[at], reached = true, append(reached, next)
			}
		}
	}
	return len(reached) == len(cells)
}

// Turnings returns how many orientations the kind has, with those that differ only in colour.
func (k Kind) Turnings() int { return k.identity.forms }

// Whole returns the kinds without the orientations that lie across the seams of a board that wraps.
func Whole(kinds []Kind) []Kind {
	kinds = slices.Clone(kinds)
	for k, kind := range kinds {
		kinds[k].Orientations = kind.Orientations[:kind.whole]
	}
	return kinds
}
