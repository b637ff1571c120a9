package puzzle

// A Move slides some of the pieces of one part together, along one axis. At first all the pieces are one part.
type Move struct {
	// Pieces are indices into the answer's Placements.
	Pieces []int
	// Step is what the move adds to each of their cells. On triangles and prisms, whose cells point up
	// and down in turn, the axes of a layer are [2, 0], [1, 1] and [1, -1].
	Step Cell
	// Out says that they can slide for ever, so that Step is only their direction. The part has then
	// become two, and both go on from where they stood before this move.
	Out bool
}

func (a *Answer) appendMove(text []byte, m Move) []byte {
	text = appendInts(append(text, `{"pieces":`...), m.Pieces...)
	text = a.appendCell(appendKey(text, "step"), m.Step)
	if m.Out {
		text = append(text, `,"out":true`...)
	}
	return append(text, '}')
}

type moveJSON struct {
	Pieces []int
	Step   cellJSON
	Out    bool
}

func movesOf(read []moveJSON) (moves []Move) {
	if read != nil {
		moves = make([]Move, len(read))
	}
	for i, m := range read {
		moves[i] = Move{Pieces: m.Pieces, Step: Cell(m.Step), Out: m.Out}
	}
	return moves
}
