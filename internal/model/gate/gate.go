// Package gate is the one place where a puzzle is validated, whether it comes from a file or was
// built in Go. Nothing that passes may crash later code.
//
// Its errors are *puzzle.Error, with the Key of the value at fault.
package gate

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// Pass returns a copy of p with every default spelt out, or the first fault of p. The copy shares
// p's shapes, tiles and options. Square tiles are in Tiles, and a clue has fewer turns than a tile has
// sides. Pieces have unique names, and a Pattern has exactly the positions of its Shape. The laid pieces
// are legal, and their Cells are in reading order, as Optional is.
func Pass(p *puzzle.Puzzle) (model.Checked, error) {
	if p == nil {
		return model.Checked{}, words.Errorf("there is no puzzle")
	}
	passed := model.Checked{Puzzle: new(*p), Kind: model.KindOf(p)}
	for _, step := range steps[passed.Kind] {
		if err := step(passed.Puzzle); err != nil {
			return model.Checked{}, err
		}
	}
	return passed, nil
}

// Each step checks a part of a puzzle, and fills in its defaults for the later steps.
var steps = [model.Kinds][]func(*puzzle.Puzzle) error{
	model.Pieces: {passRules, passPieceKeys, passSpacing, passUnit, passBoard, passWrap, passLabels, passAllow, passPieces, passSplits, passLaid, refuseOrigin},
	model.Jigsaw: {rotateByDefault, passRules, passJigsawKeys, passUnit, passBoard, passWrap, passJigsawRules, passPolygons, passTiles, passClues, refuseOrigin},
	model.Bitmap: {rotateByDefault, refuseWrap, passBitmapRules, passUnit, passCatalog, passOrigin},
	model.Items:  {refuseWrap, passItemRules, passUnit, passItems, refuseOrigin},
}

// rotateByDefault is for what has a face: a tile or a plate cannot be turned over.
func rotateByDefault(p *puzzle.Puzzle) error {
	p.Turn = cmp.Or(p.Turn, puzzle.Rotate)
	return nil
}

func faultf(key, format string, args ...any) *puzzle.Error {
	return &puzzle.Error{Key: key, Message: fmt.Sprintf(format, args...)}
}

func passRules(p *puzzle.Puzzle) error {
	if p.Board == nil {
		return &puzzle.Error{Key: "board", Message: "the puzzle has no board", Suggestion: `add one, such as board = "6x10"`}
	}
	if err := passTitle(p); err != nil {
		return err
	}
	lattice, badLattice := Lattice(p.Lattice)
	turn, badTurn := Turn(p.Turn)
	goal, badGoal := Goal(p.Goal)
	if _, _, depth := p.Board.Size(); lattice == "" && depth > 1 {
		lattice = puzzle.Cube
	}
	if turn == "" && lattice.Solid() {
		turn = puzzle.Rotate
	}
	p.Lattice, p.Turn, p.Goal = cmp.Or(lattice, puzzle.Square), cmp.Or(turn, puzzle.Flip), cmp.Or(goal, puzzle.Fit)
	return cmp.Or(badLattice, badTurn, badGoal)
}

func passTitle(p *puzzle.Puzzle) error {
	if p.Title = strings.Join(strings.Fields(p.Title), " "); !isText(p.Title) {
		return faultf("title", "the title must be UTF-8 text with no control characters")
	}
	return nil
}

func refuseOrigin(p *puzzle.Puzzle) error {
	if p.Origin != (puzzle.Cell{}) {
		return faultf("origin", "only a bitmap has an origin, and this puzzle is not one")
	}
	return nil
}

func passOrigin(p *puzzle.Puzzle) error {
	const farthest = math.MaxInt32 - 1 // as for any number in a puzzle file
	switch o := p.Origin; {
	case o.Z != 0:
		return faultf("origin", "a bitmap is flat, so its origin %v cannot have a layer", o)
	case min(o.X, o.Y) < -farthest || max(o.X, o.Y) > farthest:
		return faultf("origin", "the origin %v is past the limit of %d either way", o, farthest)
	}
	return nil
}

func passBoard(p *puzzle.Puzzle) error {
	if err := passBoardSize(p); err != nil {
		return err
	}
	if fault := shapeFault(p.Lattice, p.Board); fault != "" {
		return faultf("board", "the board %s", fault)
	}
	p.Optional = slices.Compact(slices.SortedFunc(slices.Values(p.Optional), puzzle.Cell.Compare))
	for _, c := range p.Optional {
		if !p.Board.Has(c) {
			return faultf("optional", "the optional cell %v is not a cell of the board", c)
		}
	}
	return nil
}

// shapeFault returns the end of a sentence on why a shape does not suit a lattice, or "".
func shapeFault(lattice puzzle.Lattice, shape *puzzle.Shape) string {
	if shape.Len() == 0 {
		return "has no cells"
	}
	if _, _, depth := shape.Size(); depth > 1 && !lattice.Solid() {
		return fmt.Sprintf("has %d layers, which need a solid lattice such as \"cube\", and the %s lattice is flat", depth, lattice)
	}
	frame := grid.FrameOf(lattice, shape)
	if frame.Uniform() {
		return ""
	}
	for c := range shape.Cells() {
		if frame.Class(c) == grid.NoClass {
			return fmt.Sprintf("has a cell at %v, where the %s lattice has no %s", c, lattice, frame.Noun)
		}
	}
	return ""
}

func passLabels(p *puzzle.Puzzle) error {
	p.Labels = maps.Clone(p.Labels)
	for _, c := range slices.SortedFunc(maps.Keys(p.Labels), puzzle.Cell.Compare) {
		switch label := p.Labels[c]; {
		case !p.Board.Has(c) && !couldBeCell(p, c):
			return faultf("labels", "the label %.40q is at %v, which is not a cell of the board", label, c)
		case label == "" || label == "." || !isText(label) || strings.ContainsFunc(label, unicode.IsSpace):
			return faultf("labels", "the label %.40q at %v is not one word", label, c)
		}
	}
	return nil
}

func couldBeCell(p *puzzle.Puzzle, c puzzle.Cell) bool {
	width, height, depth := p.Board.Size()
	inBox := min(c.X, c.Y, c.Z) >= 0 && c.X < width && c.Y < height && c.Z < depth
	return inBox && grid.FrameOf(p.Lattice, p.Board).Class(c) != grid.NoClass
}

// isText reports whether a name is safe to print on one line.
func isText(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) })
}

func passAllow(p *puzzle.Puzzle) error {
	p.Allow = slices.Clone(p.Allow)
	for i, pair := range p.Allow {
		if pair.Piece == "" || pair.Board == "" || !isText(pair.Piece+pair.Board) {
			return faultf(fmt.Sprint("allow.", i), "a pair in allow needs a piece colour and a board colour")
		}
	}
	return nil
}

func passLaid(p *puzzle.Puzzle) error {
	if len(p.Laid) == 0 {
		return nil
	}
	if i, fault := verify.Laid(p); fault != nil {
		err := faultf(fmt.Sprint("laid.", i), "a laid piece breaks the rules: %v", fault)
		if names := Names(p.Pieces); !slices.Contains(names, p.Laid[i].Piece) {
			err.Suggestion = suggest.Hint(p.Laid[i].Piece, names)
		}
		return err
	}
	p.Laid = slices.Clone(p.Laid)
	for i, laid := range p.Laid {
		p.Laid[i].Cells = slices.SortedFunc(laid.Covered(), puzzle.Cell.Compare)
		p.Laid[i].Rect, p.Laid[i].Box = puzzle.Rect{}, nil
	}
	return nil
}
