package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// burrLetters has a capital for each colour that BurrTools allows, so that any file can be written
// as pictures. Equal colours go together only if their pair is listed; where it is not, pieces
// have the small letter.
var burrLetters = []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΓΔΘΛΞΠΣ")

const (
	emptyVoxel    = '_'
	filledVoxel   = '#'
	variableVoxel = '+'
)

// A burrReading turns one problem into a puzzle.
type burrReading struct {
	*burrFile
	limits Limits
	pairs  map[burrPair]bool
	// colored says that a voxel of the problem has a colour.
	colored  bool
	variable []puzzle.Cell
}

func (f *burrFile) puzzle(problem burrProblem, opts Options) (*puzzle.Puzzle, error) {
	if problem.Result == nil || problem.Result.Shape >= uint64(len(f.Shapes)) || len(problem.Parts) == 0 {
		return nil, &puzzle.Error{Message: "the problem needs a result shape and pieces", Suggestion: "set them in BurrTools' Puzzle tab"}
	}
	r := &burrReading{burrFile: f, limits: opts.Limits, pairs: map[burrPair]bool{}}
	for _, pair := range problem.Pairs {
		r.pairs[pair] = true
	}
	check := func(cells float64) error { return gate.BoardSize(cells, opts.Goal) }
	board, err := r.shape(problem.Result.Shape, check, func(color int) string { return string(burrLetters[color]) })
	if err != nil {
		return nil, err
	}
	p := &puzzle.Puzzle{Title: burrName(problem.Name), Board: board, Optional: r.variable}
	if strings.EqualFold(p.Title, "problem") { // as many files have it, which tells no puzzle from another
		p.Title = ""
	}
	if p.Pieces, err = r.pieces(problem.Parts); err != nil {
		return nil, err
	}
	p.Lattice = r.latticeFor(p)
	if r.colored {
		r.allow(p)
	} else {
		p.Board = repainted(board, puzzle.PlainColor)
	}
	if limitsHoles(problem, p) {
		return p, r.addHoles(p, *problem.MaxHoles)
	}
	p.Optional = slices.DeleteFunc(p.Optional, func(c puzzle.Cell) bool {
		return board.Color(c) == puzzle.AnyColor && p.Board.Set(c, puzzle.SpareColor) == nil
	})
	return p, nil
}

// latticeFor leaves the square lattice unsaid, since it is the default.
func (r *burrReading) latticeFor(p *puzzle.Puzzle) puzzle.Lattice {
	g := burrGrids[r.Grid.Type]
	switch {
	case g.flat == "" || !isOneLayer(p.Board) || slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return !isOneLayer(piece.Shape) }):
		return g.lattice
	case g.flat == puzzle.Square:
		return ""
	}
	return g.flat
}

func isOneLayer(shape *puzzle.Shape) bool {
	_, _, depth := shape.Size()
	return depth == 1
}

func repainted(shape *puzzle.Shape, color string) *puzzle.Shape {
	plain := shape.Clone()
	for c := range shape.Cells() {
		_ = plain.Set(c, color) // c is in the box, and the colours are few
	}
	return plain
}

// shape reads a shape's voxels, and sets r.variable to those that may stay empty. Their number
// must first pass a check.
func (r *burrReading) shape(id uint64, check func(cells float64) error, letter func(color int) string) (*puzzle.Shape, error) {
	if id >= uint64(len(r.Shapes)) {
		return nil, words.Errorf("the problem uses the shape id %d, which the file does not have", id)
	}
	from := r.Shapes[id]
	fault := func(format string, args ...any) error {
		return words.Errorf("shape S%d %s", id+1, fmt.Sprintf(format, args...))
	}
	filled, variable := strings.Count(from.Voxels, string(filledVoxel)), strings.Count(from.Voxels, string(variableVoxel))
	if err := cmp.Or(r.limits.admit(float64(from.X)*float64(from.Y)*float64(from.Z)), check(float64(filled+variable)), gate.MarkedCells(float64(variable))); err != nil {
		return nil, err
	}
	shape, err := puzzle.NewShape(from.X, from.Y, from.Z)
	if err != nil {
		return nil, fault("cannot be read: %v", err)
	}
	if from.Type != 0 {
		return nil, fault("has voxels of the unknown type %d", from.Type)
	}
	r.variable = nil
	text := strings.TrimSpace(from.Voxels)
	for i := range from.X * from.Y * from.Z {
		if text == "" {
			return nil, fault("has only %d of its %dx%dx%d voxels", i, from.X, from.Y, from.Z)
		}
		state, color := text[0], 0
		if state != emptyVoxel && state != filledVoxel && state != variableVoxel {
			return nil, fault("has the voxel %.1q, which is none of _, # and +", text)
		}
		for text = text[1:]; text != "" && '0' <= text[0] && text[0] <= '9'; text = text[1:] {
			if color = 10*color + int(text[0]-'0'); color > len(burrLetters) {
				return nil, fault("has a colour past BurrTools' limit of %d", len(burrLetters))
			}
		}
		if text = strings.TrimLeftFunc(text, unicode.IsSpace); state == emptyVoxel {
			continue
		}
		c, name := puzzle.Cell{X: i % from.X, Y: i / from.X % from.Y, Z: i / from.X / from.Y}, puzzle.AnyColor
		if color > 0 && len(r.Colors) > 0 {
			name, r.colored = letter(color-1), true
		}
		if state == variableVoxel {
			r.variable = append(r.variable, c)
		}
		_ = shape.Set(c, name) // c is in the box, and the colours are few
	}
	if text != "" {
		return nil, fault("has more than its %dx%dx%d voxels", from.X, from.Y, from.Z)
	}
	if shape, err = r.onLattice(shape); err != nil {
		return nil, fault("%v", err)
	}
	return shape, nil
}

// onLattice moves a shape, and r.variable with it, from voxels to cells.
func (r *burrReading) onLattice(voxels *puzzle.Shape) (*puzzle.Shape, error) {
	g := burrGrids[r.Grid.Type]
	if g.cell == nil {
		return voxels, nil
	}
	var cells []puzzle.Cell
	for voxel := range voxels.Cells() {
		c, used := g.cell(voxel)
		if !used {
			return nil, words.Errorf("has a voxel at %v, which its grid does not use", voxel)
		}
		cells = append(cells, c)
	}
	corner, size := boxAround(cells)
	if err := r.limits.admit(float64(size.X) * float64(size.Y) * float64(size.Z)); err != nil {
		return nil, words.Errorf("cannot be read: %v", err)
	}
	shape, err := puzzle.NewShape(size.X, size.Y, size.Z)
	if err != nil {
		return nil, words.Errorf("cannot be read: %v", err)
	}
	moved := func(voxel puzzle.Cell) puzzle.Cell {
		c, _ := g.cell(voxel)
		return grid.Sub(c, corner)
	}
	for voxel := range voxels.Cells() {
		_ = shape.Set(moved(voxel), voxels.Color(voxel)) // it is in the box, and the colours are few
	}
	for i, voxel := range r.variable {
		r.variable[i] = moved(voxel)
	}
	return shape, nil
}

func (r *burrReading) pieceLetter(color int) string {
	if r.pairs[burrPair{color, color}] {
		return string(burrLetters[color])
	}
	return string(unicode.ToLower(burrLetters[color]))
}

func (r *burrReading) pieces(parts []burrPart) (pieces []puzzle.Piece, _ error) {
	var tally gate.Tally
	taken := map[string]bool{}
	for i, part := range parts {
		shape, err := r.shape(part.Shape, gate.PieceSize, r.pieceLetter)
		if err == nil {
			err = tally.Add(shape)
		}
		if err != nil {
			return nil, err
		}
		for _, c := range r.variable { // BurrTools takes them for empty, though its guide says that it refuses them
			_ = shape.Set(c, "")
		}
		name := cmp.Or(burrName(r.Shapes[part.Shape].Name), fmt.Sprint("S", part.Shape+1))
		for taken[name] {
			name = fmt.Sprintf("%s (%d)", name, i+1)
		}
		taken[name] = true
		piece := puzzle.Piece{Name: name, Shape: repainted(shape, puzzle.PlainColor), Count: part.count()}
		if groups := part.groups(); len(groups) > 0 {
			piece.Group = groups[0]
		}
		if slices.ContainsFunc(shape.Colors(), func(color string) bool { return color != puzzle.AnyColor }) {
			piece.Pattern = shape
		}
		pieces = append(pieces, piece)
	}
	return pieces, nil
}

func (part burrPart) count() *puzzle.Count {
	switch {
	case part.Count != nil:
		return puzzle.Exactly(*part.Count)
	case part.Min != nil && part.Max != nil:
		return puzzle.Between(*part.Min, *part.Max)
	}
	return puzzle.Exactly(1)
}

// groups returns the numbers of a part's groups. As in BurrTools, what is no number is no group.
func (part burrPart) groups() (numbers []string) {
	for _, g := range append([]burrGroup{{part.Group}}, part.Groups...) {
		if n, _ := strconv.Atoi(strings.TrimSpace(g.Group)); n != 0 {
			numbers = append(numbers, strconv.Itoa(n))
		}
	}
	return slices.Compact(numbers)
}

// allow lets the listed pairs go together, and pieces with no colour lie anywhere.
func (r *burrReading) allow(p *puzzle.Puzzle) {
	for piece := range burrLetters {
		for board, letter := range burrLetters {
			if piece != board && r.pairs[burrPair{piece, board}] {
				p.Allow = append(p.Allow, puzzle.ColorPair{Piece: r.pieceLetter(piece), Board: string(letter)})
			}
		}
	}
	letCrossColors(p.Pieces)
}

func letCrossColors(pieces []puzzle.Piece) {
	for i := range pieces {
		if pieces[i].Pattern == nil {
			pieces[i].On = puzzle.AnyColor
		}
	}
}
