package apart

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// piecesOf returns the pieces that some placements lay, and the index of each one's placement.
func (t *Taker) piecesOf(placements []puzzle.Placement) (pieces []Piece, indices []int) {
	for i, placement := range placements {
		if piece := t.named[placement.Piece]; !piece.Hole {
			cells := slices.SortedFunc(placement.Covered(), puzzle.Cell.Compare)
			pieces, indices = append(pieces, t.Piece(cells, piece.Group)), append(indices, i)
		}
	}
	return pieces, indices
}

// TakeApart gives a solution its Moves and its Level if it comes apart, and reports whether it does.
func (t *Taker) TakeApart(a *puzzle.Answer) (bool, error) {
	pieces, _ := t.piecesOf(a.Placements)
	if err := checkNumber(len(pieces)); err != nil {
		return false, err
	}
	if locked, err := t.findLocked(t.take(pieces)); err != nil || locked != 0 {
		return false, err
	}
	return true, t.addMoves(a)
}

// addMoves gives its Moves and its Level to an answer that comes apart.
func (t *Taker) addMoves(a *puzzle.Answer) (err error) {
	pieces, indices := t.piecesOf(a.Placements)
	a.Moves, a.Level, err = t.moves(t.take(pieces))
	for _, move := range a.Moves {
		for i, piece := range move.Pieces {
			move.Pieces[i] = indices[piece]
		}
	}
	return err
}

// explain names the fewest pieces that are locked in an assembly which does not come apart.
func (t *Taker) explain(placements []puzzle.Placement) (reason string, _ *puzzle.Evidence, err error) {
	pieces, indices := t.piecesOf(placements)
	locked, err := t.fewestLocked(t.take(pieces))
	if err != nil {
		return "", nil, err
	}
	evidence := &puzzle.Evidence{Kind: puzzle.Locked}
	for piece := range locked.all() {
		placement := placements[indices[piece]]
		evidence.Pieces = append(evidence.Pieces, placement.Piece)
		evidence.Cells = slices.AppendSeq(evidence.Cells, placement.Covered())
	}
	const slidesOnly = "no assembly comes apart by straight slides%s, and twists are not tried; in one, the pieces %s are locked together"
	inPlane := " in its plane"
	if t.frame.Name.Solid() {
		inPlane = ""
	}
	return fmt.Sprintf(slidesOnly, inPlane, words.List(withCopies(evidence.Pieces), "and")), evidence, nil
}

// withCopies quotes each name once, with the number of times that it comes.
func withCopies(names []string) (quoted []string) {
	copies := map[string]int{}
	for _, name := range names {
		copies[name]++
	}
	for _, name := range names {
		if n := copies[name]; n == 1 {
			quoted = append(quoted, strconv.Quote(name))
		} else if n > 1 {
			quoted = append(quoted, fmt.Sprintf("%q (%d copies)", name, n))
		}
		delete(copies, name)
	}
	return quoted
}
