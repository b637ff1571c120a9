package format

import (
	"fmt"
	"strings"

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
			Group: v.get("group").word(),
			Hole:  v.get("hole").flag(),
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
