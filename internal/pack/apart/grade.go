package apart

import (
	"errors"
)

// A Grade says how hard an assembly is, finely enough to lead a search for a harder one.
type Grade struct {
	// Locked is the size of a part that does not come in two, or 0 if the assembly comes apart.
	Locked int
	Level  int
	// Positions is how many the search for the level met, and Exits how many ways out it found there:
	// the pieces and directions that leave some other piece behind.
	Positions, Exits int
}

// Grade grades an assembly of at most MostPieces. One that takes more than so many slides counts as locked.
func (t *Taker) Grade(pieces []Piece, slides int) (Grade, error) {
	whole := t.take(pieces)
	locked, err := t.dismantle(whole, slides)
	if locked == 0 && !t.mayStay(whole) {
		var end int
		end, err = t.search(whole, t.home, striding, t.tried+slides)
		if err == nil {
			return Grade{Level: len(t.path(end)) + 1, Positions: len(t.positions), Exits: t.exits(whole)}, nil
		}
		locked = whole
	}
	if errors.Is(err, errTooFar) {
		err = nil
	}
	return Grade{Locked: locked.size()}, err
}

func (g *graph) exits(part set) (exits int) {
	for piece := range part.all() {
		for d := range 2 * len(g.axes) {
			if g.pushedOut(part, piece, d) != part {
				exits++
			}
		}
	}
	return exits
}
