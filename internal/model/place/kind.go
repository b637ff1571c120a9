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

	forms []grid.Form // the orientations that turning gives, with their colours
	whole int         // how many of the orientations do not lie across a seam
	role  role
}

// A role is what a piece is when its assembly is taken apart.
type role struct {
	group string
	hole  bool
}

func (f *Field) roleOf(piece *puzzle.Piece) role {
	if !f.grouped {
		return role{}
	}
	return role{piece.Group, piece.Hole}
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
	role  role
}

// addPieces sorts the pieces into kinds. A piece that is drawn as one of a kind's forms, and turns as the
// kind's first piece does, need not be turned.
func (f *Field) addPieces() {
	const usualForms = 4
	pieces := f.Puzzle.Pieces
	kindHashed, kindWith := make(map[uint32]int32, usualForms*len(pieces)), map[identity]int{}
	var cells, steps []puzzle.Cell
	for index := range pieces {
		piece := &pieces[index]
		cells = slices.AppendSeq(cells[:0], piece.Shape.Cells())
		steps = append(steps[:0], cells...)
		frame, colors := grid.FrameOf(f.Puzzle.Lattice, piece.Shape), colorsOf(piece, cells)
		drawn := frame.StillIn(steps, colors)
		hashed, known := kindHashed[drawn.Hash()]
		k, role := int(hashed), f.roleOf(piece)
		if !known || pieces[f.Kinds[k].Pieces[0]].Turn != piece.Turn || f.Kinds[k].role != role || !slices.ContainsFunc(f.Kinds[k].forms, drawn.Equal) {
			forms := frame.Orientations(piece.Turn, cells, colors)
			id := identity{slices.MinFunc(forms, grid.Form.Compare).Key(), len(forms), role}
			if k, known = kindWith[id]; !known {
				k, f.Kinds = len(f.Kinds), append(f.Kinds, f.newKind(forms, role))
				kindWith[id] = k
			}
			for i := range forms {
				kindHashed[forms[i].Hash()] = int32(k)
			}
		}
		f.KindOf[index] = k
		f.Kinds[k].Pieces = append(f.Kinds[k].Pieces, index)
	}
}

func (f *Field) newKind(forms []grid.Form, role role) Kind {
	kind := Kind{Orientations: orientations(forms), Area: len(forms[0].Steps), forms: forms, role: role}
	kind.whole = len(kind.Orientations)
	if f.Frame.Wraps() {
		kind.Orientations = orientations(f.Frame.WithSplits(forms))
	}
	return kind
}

// identities gives the kinds by each of their forms.
func identities(kinds []Kind) map[identity]int {
	kindWith := map[identity]int{}
	for k, kind := range kinds {
		for _, form := range kind.forms {
			kindWith[identity{form.Key(), len(kind.forms), kind.role}] = k
		}
	}
	return kindWith
}

func colorsOf(piece *puzzle.Piece, cells []puzzle.Cell) []string {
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
	merged := make([]Orientation, 0, len(forms))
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
	first := f.Kinds[k].forms[0]
	form := f.Frame.Form(move, f.Frame.CellsOf(first), first.Colors)
	image, ok = f.kindWith()[identity{form.Key(), len(f.Kinds[k].forms), f.Kinds[k].role}]
	return image, ok
}

// Connected reports whether the cells of a kind hang together.
func (f *Field) Connected(kind Kind) bool {
	cells := f.Frame.CellsOf(kind.forms[0])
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
func (k Kind) Turnings() int { return len(k.forms) }

// Whole returns the kinds without the orientations that lie across the seams of a board that wraps.
func Whole(kinds []Kind) []Kind {
	kinds = slices.Clone(kinds)
	for k, kind := range kinds {
		kinds[k].Orientations = kind.Orientations[:kind.whole]
	}
	return kinds
}
