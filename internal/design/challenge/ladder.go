package challenge

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// fewestLeft is the pieces that a challenge leaves to lay. One would be no choice at all.
	fewestLeft = 2
	// mostLooks ends a ladder after some tenths of a second, however large the puzzle is.
	mostLooks = 20_000_000
)

// A ladder is the challenges that one solution gives as its pieces are lifted in turn.
type ladder struct {
	solution *puzzle.Answer
	// lifted has indices into the solution's placements. A rung lifts the first few.
	lifted []int
	rungs  []rung
	// look is the same for solutions that are alike.
	look uint64
}

type rung struct {
	lifted int
	grade  float64
	look   uint64
}

// A laidPiece is a placement of a ladder's solution.
type laidPiece struct {
	option   int32
	touches  []int
	onFloor  bool
	isLifted bool
	// isTried says that it is lifted, or must stay.
	isTried bool
	// isExposed says that it touches one that is lifted.
	isExposed bool
}

// climb lifts the pieces of a solution one by one, and keeps each step that leaves it the only one. The
// next piece always touches a lifted one, since a gap of its own would give it away.
func (t *toy) climb(run search.Run, solution []int32, rng *rand.Rand) *ladder {
	l := &ladder{solution: t.Answer(solution)}
	pieces, player := t.piecesOf(l.solution, solution), newPlayer(t.Matrix)
	var open []int32 // the options that start on a free cell
	for _, piece := range pieces {
		if piece.option != noOption {
			player.lay(piece.option)
		}
	}
	for cell := range t.Cells {
		if player.used[cell] == 0 {
			open = append(open, t.starting[cell]...)
		}
	}
	looks := t.looksOf(l.solution.Placements)
	l.look = slices.Min(looks)
	order := liftingOrder(l.solution.Placements, rng)
	for player.looks < mostLooks && run.Err() == nil {
		next := nextToLift(pieces, order, len(l.lifted) == 0)
		if next < 0 {
			break
		}
		piece, wider := &pieces[next], open
		piece.isTried = true
		for _, item := range t.Option(piece.option) {
			if int(item) < len(t.Cells) {
				wider = append(wider, t.starting[item]...)
			}
		}
		player.lift(piece.option)
		grade, unique := player.grade(wider)
		run.AddNodes(uint64(player.tries))
		if !unique {
			player.lay(piece.option)
			continue
		}
		open, piece.isLifted, l.lifted = wider, true, append(l.lifted, next)
		for _, other := range piece.touches {
			pieces[other].isExposed = true
		}
		for move, look := range t.looksOf(l.solution.Placements[next : next+1]) {
			looks[move] -= look
		}
		if len(l.lifted) >= fewestLeft {
			l.rungs = append(l.rungs, rung{len(l.lifted), grade, slices.Min(looks)})
		}
	}
	return l
}

const noOption = -1

func (t *toy) piecesOf(answer *puzzle.Answer, solution []int32) []laidPiece {
	pieces, owner := make([]laidPiece, len(answer.Placements)), map[puzzle.Cell]int{}
	for i, placement := range answer.Placements {
		pieces[i].option = noOption
		for c := range placement.Covered() {
			owner[c] = i
			pieces[i].onFloor = pieces[i].onFloor || c.Z == t.floor
		}
	}
	frame := grid.BoardFrame(t.puzzle)
	for i, placement := range answer.Placements {
		for c := range placement.Covered() {
			for side := range frame.Steps(c) {
				other, isCovered := owner[frame.Neighbor(c, side)]
				if isCovered && other != i && !slices.Contains(pieces[i].touches, other) {
					pieces[i].touches = append(pieces[i].touches, other)
				}
			}
		}
	}
	for _, option := range solution {
		if i, isCovered := owner[t.Cells[t.Option(option)[0]]]; isCovered {
			pieces[i].option = option
		}
	}
	for _, own := range position.Laid(t.puzzle) {
		for c := range own.Covered() {
			pieces[owner[c]].isTried = true
		}
	}
	return pieces
}

// liftingOrder is random, but takes a solid from the top down, give or take a layer.
func liftingOrder(placements []puzzle.Placement, rng *rand.Rand) []int {
	order, height := make([]int, len(placements)), make([]float64, len(placements))
	for i, placement := range placements {
		cells := slices.Collect(placement.Covered())
		order[i], height[i] = i, rng.Float64()
		for _, c := range cells {
			height[i] += float64(c.Z) / float64(len(cells))
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(height[b], height[a]) })
	return order
}

// nextToLift returns the first piece in an order that may be lifted, or -1.
func nextToLift(pieces []laidPiece, order []int, isFirst bool) int {
	aloft := unsupported(pieces)
	for _, i := range order {
		piece := &pieces[i]
		if piece.isTried || !piece.isExposed && !isFirst && len(piece.touches) > 0 {
			continue
		}
		piece.isLifted = true
		stands := unsupported(pieces) <= aloft
		piece.isLifted = false
		if stands {
			return i
		}
	}
	return -1
}

// unsupported counts the laid pieces of a solid that no chain of laid pieces joins to the floor.
func unsupported(pieces []laidPiece) (aloft int) {
	reached := make([]bool, len(pieces))
	var reach func(i int)
	reach = func(i int) {
		if !reached[i] && !pieces[i].isLifted {
			reached[i] = true
			for _, other := range pieces[i].touches {
				reach(other)
			}
		}
	}
	for i, piece := range pieces {
		if piece.onFloor {
			reach(i)
		}
	}
	for i, piece := range pieces {
		if !reached[i] && !piece.isLifted {
			aloft++
		}
	}
	return aloft
}

func (l *ladder) challenge(r rung) Challenge {
	stays := slices.Repeat([]bool{true}, len(l.solution.Placements))
	for _, i := range l.lifted[:r.lifted] {
		stays[i] = false
	}
	return Challenge{Solution: l.solution, Stays: stays, Grade: r.grade}
}
