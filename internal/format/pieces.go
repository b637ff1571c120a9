package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

func (r *reading) add(piece puzzle.Piece, origin value) {
	if piece.Shape != nil && piece.Shape.IsBox() && (r.lattice() == puzzle.Square || r.Lattice == puzzle.Cube) {
		origin.blame(r.tally.AddBox())
	} else if piece.Shape != nil {
		origin.blame(r.tally.Add(piece.Shape))
	}
	r.Pieces, r.origins["piece"] = append(r.Pieces, piece), append(r.origins["piece"], origin.key())
}

func (r *reading) sets() (sets []catalog.Set) {
	v := r.root.get("sets")
	if name, lone := v.data.(string); lone {
		v.data = []any{name}
	}
	for name := range v.items(`a list of names, such as ["pentominoes"]`) {
		set, err := catalog.FindSet(name.text())
		if err == nil && slices.Contains(sets, set) {
			err = &puzzle.Error{Message: fmt.Sprintf("the set %q is listed twice", set.Name), Suggestion: "for more copies, give each [[piece]] a count"}
		}
		name.fail(err)
		sets = append(sets, set)
	}
	return sets
}

func (r *reading) readSets() {
	v := r.root.get("sets")
	for _, set := range r.sets() {
		closePacked := set.Lattice == puzzle.Hex && r.Lattice == puzzle.Sphere
		if !grid.Of(r.lattice()).Takes(set.Lattice) && !closePacked {
			v.fail(words.Errorf("the set %q is for the %s lattice, but the puzzle is on the %s lattice", set.Name, set.Lattice, r.lattice()))
		}
		pieces, err := set.Pieces()
		if !v.fail(err) {
			return
		}
		// Tetrominoes and pentominoes share letters, so the later set's become I4, L4 and so on.
		suffix, taken := "", gate.Names(r.Pieces)
		if slices.ContainsFunc(pieces, func(piece puzzle.Piece) bool { return slices.Contains(taken, piece.Name) }) {
			suffix = strconv.Itoa(set.Size)
		}
		for _, piece := range pieces {
			if piece.Name += suffix; set.OneSided && r.Turn != puzzle.NoTurn {
				piece.Turn = puzzle.Rotate
			}
			if closePacked {
				piece.Shape, _ = picture.ClosePacked(piece.Shape) // it is small
			}
			r.add(piece, v)
		}
	}
}

func (r *reading) readDrawing() {
	v := r.root.get("drawing")
	drawing := r.shape(v)
	if drawing == nil {
		return
	}
	frame, cells := grid.FrameOf(r.lattice(), drawing), picture.ByColor(drawing)
	for _, name := range drawing.Colors() {
		shape, err := picture.Crop(frame, cells[name])
		if !v.blame(err) {
			return
		}
		r.add(puzzle.Piece{Name: name, Shape: shape}, v)
	}
}

func (r *reading) readPieces() {
	for v := range r.tables("piece") {
		plane := r.plane(v.get("plane"))
		piece := puzzle.Piece{
			Name:  v.get("name").word(),
			Shape: r.pieceShape(plane, v.get("shape")),
			Count: readCount(v.get("count")),
			Turn:  readWord(v.get("turn"), gate.Turn),
			Cost:  v.get("cost").amount(),
			Color: v.get("color").text(),
		}
		on := v.get("on")
		if _, isNumber := on.number(); isNumber {
			on.data = on.word()
		}
		if pattern := r.shapeIn(plane, on); pattern != nil && pattern.Len() == 1 {
			piece.On = pattern.Colors()[0]
		} else if pattern != nil {
			piece.Pattern = pattern
			on.blame(r.patterns.Add(pattern))
		}
		r.add(piece, v)
	}
}

// plane returns the lattice that a piece is drawn in.
func (r *reading) plane(v value) puzzle.Lattice {
	switch word := strings.ToLower(v.word()); {
	case !v.present():
	case r.Lattice != puzzle.Sphere:
		v.fail(&puzzle.Error{Message: `"plane" is for a piece of balls`, Suggestion: `set lattice = "sphere", or leave it out`})
	case word == string(puzzle.Hex):
		return puzzle.Hex
	case word != string(puzzle.Square):
		v.fail(&puzzle.Error{Message: fmt.Sprintf("there is no plane %.40q", word), Suggestion: `use "square" or "hex"`})
	}
	return r.lattice()
}

func readCount(v value) *puzzle.Count {
	const aCount = `a whole number, a range such as [0, 3], or "any"`
	switch {
	case !v.present():
		return nil
	case isAny(v):
		return puzzle.Between(0, puzzle.Unlimited)
	case v.length() != 2:
		return puzzle.Exactly(v.whole(aCount))
	}
	count := puzzle.Between(v.at(0).whole("a whole number"), puzzle.Unlimited)
	if !isAny(v.at(1)) {
		count.Max = v.at(1).whole(`a whole number or "any"`)
	}
	return count
}

func isAny(v value) bool {
	word, _ := v.data.(string)
	return strings.EqualFold(strings.TrimSpace(word), "any")
}
