package mesh

import (
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Piece returns the solid of some cells, where they lie.
func Piece(frame grid.Frame, cells []puzzle.Cell, sizes Sizes) (Mesh, error) {
	m, err := newMaker(frame, sizes)
	if err != nil {
		return Mesh{}, err
	}
	if !frame.HasBalls() {
		return m.carve(m.blocks(cells, 0, pieceHeight))
	}
	inPiece := setOf(cells)
	balls := make([]ball, len(cells))
	for i, c := range cells {
		b, sides := &balls[i], m.sides(c)
		b.center = grid.Cell{Sides: sides}.Center()
		for k, side := range sides {
			normal := unit(side.Middle().Minus(b.center))
			b.contacts = append(b.contacts, plane{normal, normal.Dot(side.Middle())})
			b.joined = append(b.joined, inPiece[frame.Neighbor(c, k)])
		}
	}
	return m.finished(strung(balls, (1-m.sizes.Gap/m.sizes.Cell)/2))
}

// Tray returns a floor below the cells of a flat board, with a rim one cell wide.
func Tray(frame grid.Frame, board []puzzle.Cell, sizes Sizes) (Mesh, error) {
	m, err := newMaker(frame, sizes)
	if err != nil {
		return Mesh{}, err
	}
	corners, seen := newWelder(), setOf(board)
	for _, c := range board {
		for _, side := range m.sides(c) {
			corners.number(side.Corners[0])
		}
	}
	boardCorners := len(corners.points)
	isOnBoard := func(side grid.Side) bool { return corners.number(side.Corners[0]) < boardCorners }
	floor := slices.Clone(board)
	for i := 0; i < len(floor); i++ {
		for _, step := range frame.Steps(floor[i]) {
			if next := grid.Add(floor[i], step); !seen[next] && slices.ContainsFunc(m.sides(next), isOnBoard) {
				seen[next], floor = true, append(floor, next)
			}
		}
	}
	return m.carve(append(m.blocks(floor, -floorHeight, 0), m.blocks(floor[len(board):], 0, rimHeight)...))
}

func setOf(cells []puzzle.Cell) map[puzzle.Cell]bool {
	set := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// LooseParts returns how many separate solids some cells make. Only a shared side holds two together.
func LooseParts(frame grid.Frame, cells []puzzle.Cell) (parts int) {
	left := setOf(cells)
	var take func(puzzle.Cell)
	take = func(c puzzle.Cell) {
		delete(left, c)
		for _, step := range frame.Steps(c) {
			if next := grid.Add(c, step); left[next] {
				take(next)
			}
		}
	}
	for _, c := range cells {
		if left[c] {
			parts++
			take(c)
		}
	}
	return parts
}
