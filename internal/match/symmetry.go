package match

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A move is a symmetry of the board that also maps the clues and the set of tiles onto themselves.
type move struct {
	*jigsaw.Jigsaw
	grid.Symmetry
	pose jigsaw.Pose // what it does to a tile
}

// A group is a jigsaw's moves, the identity first.
type group []move

// symmetries returns the moves that turn allows.
func symmetries(j *jigsaw.Jigsaw, turn puzzle.Turn) group {
	frame := grid.Plain(puzzle.Square)
	steps := frame.Steps(puzzle.Cell{})
	var g group
	for s := range frame.Symmetries(turn, j.Puzzle.Board) {
		// The top side shows the turns, since a mirror leaves it where it is.
		m := move{Jigsaw: j, Symmetry: s, pose: jigsaw.Pose(slices.Index(steps, frame.Apply(s.Move, steps[0])))}
		if s.Mirror {
			m.pose += jigsaw.Mirrored
		}
		if m.keepsTiles() && m.keepsClues() {
			g = append(g, m)
		}
	}
	return g
}

func (m move) keepsTiles() bool {
	return m.pose < m.PoseCount() || !slices.ContainsFunc(m.Kinds, func(kind jigsaw.Kind) bool {
		image, ok := m.FaceWith(kind.Sides.In(m.pose))
		return !ok || m.Kinds[image.Kind()].Count != kind.Count
	})
}

func (m move) keepsClues() bool {
	given := map[jigsaw.Choice]bool{}
	for _, clue := range m.Clues {
		given[clue] = true
	}
	return !slices.ContainsFunc(m.Clues, func(clue jigsaw.Choice) bool { return !given[m.choice(clue)] })
}

func (m move) cell(cell int32) int32 { return m.CellAt(m.Apply(m.Cells[cell])) }

func (m move) face(face jigsaw.Face) jigsaw.Face {
	if face == jigsaw.Empty {
		return face
	}
	image, _ := m.FaceWith(m.Sides(face).In(m.pose))
	return image
}

func (m move) choice(c jigsaw.Choice) jigsaw.Choice {
	return jigsaw.Choice{Cell: m.cell(c.Cell), Face: m.face(c.Face)}
}

func (m move) layout(layout jigsaw.Layout) jigsaw.Layout {
	image := make(jigsaw.Layout, len(layout))
	for cell, face := range layout {
		image[m.cell(int32(cell))] = m.face(face)
	}
	return image
}

// isLeast holds for exactly one of the layouts that the moves turn into one another.
func (g group) isLeast(layout jigsaw.Layout) bool {
	return !slices.ContainsFunc(g[1:], func(m move) bool { return slices.Compare(m.layout(layout), layout) < 0 })
}

// orbit returns the moves that take a choice to each of its images, or nil if one image is less.
func (g group) orbit(c jigsaw.Choice) (moves group) {
	var images []jigsaw.Choice
	for _, m := range g {
		image := m.choice(c)
		if image.Cell < c.Cell || image.Cell == c.Cell && image.Face < c.Face {
			return nil
		}
		if !slices.Contains(images, image) {
			images, moves = append(images, image), append(moves, m)
		}
	}
	return moves
}
