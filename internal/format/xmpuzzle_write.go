package format

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// writeXMPuzzle writes plain XML, which BurrTools opens as it does a gzipped file.
func writeXMPuzzle(p *puzzle.Puzzle) ([]byte, error) {
	checked, err := gate.Pass(p)
	if err != nil {
		return nil, err
	}
	p, maxHoles, unsayable := forBurrTools(checked.Puzzle)
	if unsayable != "" {
		return nil, words.Errorf("a BurrTools file cannot say %s", unsayable)
	}
	colors, pairs := burrPalette(p)
	file := burrFile{Version: "2"}
	file.Grid.Type = uint(burrGridOf(p.Lattice))
	for i := range colors {
		n := (i*37 + 48) % 64 // each of 64 colours once, with neighbours far apart
		file.Colors = append(file.Colors, burrColor{Red: n >> 4 * 85, Green: n >> 2 & 3 * 85, Blue: n & 3 * 85})
	}
	problem := burrProblem{Name: p.Title, MaxHoles: maxHoles, Result: &burrPart{Shape: uint64(len(p.Pieces))}, Pairs: pairs}
	groups := map[string]string{"": ""} // BurrTools numbers them
	for i, piece := range p.Pieces {
		count := burrCount(p, piece)
		part := burrPart{Shape: uint64(i), Min: &count.Min, Max: &count.Max}
		if count.Min == count.Max {
			part = burrPart{Shape: uint64(i), Count: &count.Min}
		}
		if _, numbered := groups[piece.Group]; !numbered {
			groups[piece.Group] = strconv.Itoa(len(groups))
		}
		part.Group = groups[piece.Group]
		problem.Parts = append(problem.Parts, part)
		file.Shapes = append(file.Shapes, toBurrShape(p.Lattice, piece.Name, piece.Shape, func(c puzzle.Cell) (bool, int) {
			return false, slices.Index(colors, pieceColor(piece, c))
		}))
	}
	spare := place.NewField(p).Spare
	file.Shapes = append(file.Shapes, toBurrShape(p.Lattice, "board", p.Board, func(c puzzle.Cell) (bool, int) {
		return spare.At(c), slices.Index(colors, p.Board.Color(c))
	}))
	file.Problems = []burrProblem{problem}
	text, err := xml.MarshalIndent(file, "", " ")
	return fmt.Appendf(nil, "<?xml version=\"1.0\"?>\n%s\n", text), err
}

// SuitsBurrTools reports whether a BurrTools file can say a puzzle that has passed the gate.
func SuitsBurrTools(p *puzzle.Puzzle) bool {
	_, _, unsayable := forBurrTools(p)
	return unsayable == ""
}

// forBurrTools returns a puzzle with the same assemblies and no hole among its pieces, and any limit on
// its empty cells; or else the first thing that the format has no words for.
func forBurrTools(p *puzzle.Puzzle) (_ *puzzle.Puzzle, maxHoles *int, unsayable string) {
	if unsayable := unsayableInBurrTools(p); unsayable != "" {
		return nil, nil, unsayable
	}
	if i := slices.IndexFunc(p.Pieces, isHole); i >= 0 {
		name := p.Pieces[i].Name
		if p, maxHoles = withoutHole(p, i); p == nil {
			return nil, nil, fmt.Sprintf("that piece %.40q stands for empty space in this way; it has only cells that may stay empty", name)
		}
	}
	if colors, _ := burrPalette(p); len(colors) > len(burrLetters) {
		return nil, nil, fmt.Sprintf("more than %d colours", len(burrLetters))
	}
	return p, maxHoles, ""
}

// unsayableInBurrTools returns the first rule that the format has no words for, or "".
func unsayableInBurrTools(p *puzzle.Puzzle) string {
	switch {
	case len(p.Pieces) == 0:
		return "a jigsaw or a bitmap, only a puzzle of pieces"
	case burrGridOf(p.Lattice) < 0:
		return fmt.Sprintf("the lattice %q", p.Lattice)
	case p.Wrap != "":
		return "that the board wraps"
	case p.Goal != puzzle.Fit:
		return fmt.Sprintf("the goal %q", p.Goal)
	case len(p.Laid) > 0:
		return "that pieces are laid already"
	case len(p.Labels) > 0:
		return "the labels of cells"
	case len(p.Pieces) > math.MaxUint16:
		return fmt.Sprintf("more than %d pieces", math.MaxUint16)
	}
	turn := puzzle.Rotate
	if !p.Lattice.Solid() {
		turn = puzzle.Flip // turning a flat piece over in space mirrors it
	}
	motley := len(withoutWild(p.Board.Colors())) > 1
	for _, piece := range p.Pieces {
		switch {
		case turnings(p.Lattice, piece, piece.Turn) != turnings(p.Lattice, piece, turn):
			return fmt.Sprintf("the turn %q of piece %.40q: its pieces always have the turn %q", piece.Turn, piece.Name, turn)
		case motley && piece.On == "" && piece.Pattern == nil && piece.Shape.Len() > 1:
			return fmt.Sprintf("that piece %.40q lies on any one colour; give it an \"on\"", piece.Name)
		case *piece.Cost != puzzle.One:
			return fmt.Sprintf("the cost of piece %.40q", piece.Name)
		case burrCount(p, piece).Max > math.MaxUint16:
			return fmt.Sprintf("more than %d copies of piece %.40q", math.MaxUint16, piece.Name)
		}
	}
	return ""
}

func turnings(lattice puzzle.Lattice, piece puzzle.Piece, turn puzzle.Turn) int {
	cells := slices.Collect(piece.Shape.Cells())
	colors := make([]string, len(cells))
	for i, c := range cells {
		colors[i] = pieceColor(piece, c)
	}
	return len(grid.FrameOf(lattice, piece.Shape).Orientations(turn, cells, colors))
}

func pieceColor(piece puzzle.Piece, c puzzle.Cell) string {
	if piece.Pattern != nil {
		return piece.Pattern.Color(c)
	}
	return cmp.Or(piece.On, puzzle.AnyColor)
}

func withoutWild(colors []string) []string {
	return slices.DeleteFunc(colors, func(color string) bool { return color == puzzle.AnyColor || color == puzzle.SpareColor })
}

// burrCount spells out "any" as the most that the board has room for.
func burrCount(p *puzzle.Puzzle, piece puzzle.Piece) puzzle.Count {
	count := *piece.Count
	if count.Max == puzzle.Unlimited {
		count.Max = max(count.Min, p.Board.Len()/piece.Shape.Len())
	}
	return count
}

// burrPalette returns the colours that matter, and the pairs of them that go together. It stops
// soon after there are too many.
func burrPalette(p *puzzle.Puzzle) (colors []string, pairs []burrPair) {
	colors = withoutWild(p.Board.Colors())
	matter := len(colors) > 1 || len(colors) == 1 && slices.Contains(p.Board.Colors(), puzzle.AnyColor)
	for _, piece := range p.Pieces {
		for c := range piece.Shape.Cells() {
			color := pieceColor(piece, c)
			matter = matter || color != puzzle.AnyColor
			if color != puzzle.AnyColor && len(colors) <= len(burrLetters) && !slices.Contains(colors, color) {
				colors = append(colors, color)
			}
		}
	}
	if !matter {
		return nil, nil
	}
	for i := range colors {
		pairs = append(pairs, burrPair{i, i})
	}
	for _, allowed := range p.Allow {
		if pair := (burrPair{slices.Index(colors, allowed.Piece), slices.Index(colors, allowed.Board)}); min(pair.Piece, pair.Result) >= 0 {
			pairs = append(pairs, pair)
		}
	}
	return colors, pairs
}

// toBurrShape asks of each cell whether it may stay empty, and for its colour from 0, or -1 for none.
func toBurrShape(lattice puzzle.Lattice, name string, shape *puzzle.Shape, voxel func(puzzle.Cell) (variable bool, color int)) burrShape {
	size, cellAt := voxelsOf(lattice, shape)
	var text []byte
	for at := range grid.Positions(size) {
		c := cellAt(at)
		if !shape.Has(c) {
			text = append(text, emptyVoxel)
			continue
		}
		variable, color := voxel(c)
		if text = append(text, filledVoxel); variable {
			text[len(text)-1] = variableVoxel
		}
		if color >= 0 {
			text = strconv.AppendInt(text, int64(color+1), 10)
		}
	}
	return burrShape{X: size.X, Y: size.Y, Z: size.Z, Name: name, Voxels: string(text)}
}

// voxelsOf returns the box of voxels that holds a shape, and the shape's position for each.
func voxelsOf(lattice puzzle.Lattice, shape *puzzle.Shape) (size puzzle.Cell, cellAt func(voxel puzzle.Cell) puzzle.Cell) {
	g, phase := burrGrids[burrGridOf(lattice)], puzzle.Cell{X: grid.FrameOf(lattice, shape).Phase}
	if g.voxel == nil {
		size.X, size.Y, size.Z = shape.Size()
		return size, func(voxel puzzle.Cell) puzzle.Cell { return voxel }
	}
	var voxels []puzzle.Cell
	for c := range shape.Cells() {
		voxels = append(voxels, g.voxel(grid.Add(c, phase)))
	}
	corner, size := boxAround(voxels)
	return size, func(voxel puzzle.Cell) puzzle.Cell {
		if c, used := g.cell(grid.Add(voxel, corner)); used {
			return grid.Sub(c, phase)
		}
		return puzzle.Cell{X: -1}
	}
}
