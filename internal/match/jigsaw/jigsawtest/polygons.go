package jigsawtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// Patch returns a puzzle whose board is all of a lattice's cells in a box, with every rule at its
// default and no tiles yet.
func Patch(lattice puzzle.Lattice, width, height int) *puzzle.Puzzle {
	p := Box(width, height)
	p.Lattice = lattice
	for c := range grid.Positions(puzzle.Cell{X: width, Y: height, Z: 1}) {
		if grid.Plain(lattice).Class(c) == grid.NoClass {
			_ = p.Board.Set(c, "") // it is within the box
		}
	}
	return p
}

// CutPolygons is Cut for any lattice and rule. The tiles are Polygons, until the gate has seen them.
func CutPolygons(rng *rand.Rand, p *puzzle.Puzzle, labels int) (poses []puzzle.Pose) {
	frame, degree := grid.BoardFrame(p), tile.Degree(p.Lattice)
	lying := map[puzzle.Cell]puzzle.Polygon{}
	for c := range p.Board.Cells() {
		lying[c], poses = make(puzzle.Polygon, degree), append(poses, puzzle.Pose{At: c})
	}
	for c := range p.Board.Cells() {
		for side := range degree {
			label := signedLabel(rng, p, labels)
			switch next := frame.Neighbor(c, side); {
			case p.Board.Has(next) && p.Fit == puzzle.Equal:
				lying[next][frame.Opposite(c, side)] = label
			case p.Board.Has(next):
				lying[next][frame.Opposite(c, side)] = tile.Reversed(p, label)
			case p.Border != puzzle.FreeBorder:
				label = rim(p)
			}
			lying[c][side] = label
		}
	}
	rng.Shuffle(len(poses), func(a, b int) { poses[a], poses[b] = poses[b], poses[a] })
	p.Tiles, p.Polygons = nil, nil
	allowed := allowedPoses(p)
	for i := range poses {
		pose := allowed[rng.IntN(len(allowed))]
		poses[i].Turns, poses[i].Flipped = pose.Turns, pose.Flipped
		if !pose.Flipped { // a flip undoes itself
			pose.Turns = -pose.Turns
		}
		p.Polygons = append(p.Polygons, lying[poses[i].At])
		p.Polygons[i] = tile.Lying(p, i, pose)
	}
	return poses
}

func signedLabel(rng *rand.Rand, p *puzzle.Puzzle, labels int) string {
	sign := ""
	if tile.HasSigns(p) {
		sign = []string{"", "+", "-"}[rng.IntN(3)]
	}
	return sign + strconv.Itoa(1+rng.IntN(labels))
}

func allowedPoses(p *puzzle.Puzzle) (poses []puzzle.Pose) {
	degree := tile.Degree(p.Lattice)
	for n := range map[puzzle.Turn]int{puzzle.NoTurn: 1, puzzle.Rotate: degree, puzzle.Flip: 2 * degree}[p.Turn] {
		poses = append(poses, puzzle.Pose{Turns: n % degree, Flipped: n >= degree})
	}
	return poses
}

// SmallPolygons is Small for every lattice and rule, on a board of at most so many cells that may wrap.
func SmallPolygons(rng *rand.Rand, mostCells int) *puzzle.Puzzle {
	boards := []struct {
		lattice       puzzle.Lattice
		width, height int
		wrap          puzzle.Axes
	}{
		{puzzle.Square, 1, 1, ""}, {puzzle.Square, 2, 1, ""}, {puzzle.Square, 2, 2, ""}, {puzzle.Square, 3, 2, ""},
		{puzzle.Square, 1, 2, "x"}, {puzzle.Square, 1, 3, "xy"}, {puzzle.Square, 2, 2, "xy"}, {puzzle.Square, 3, 2, "x"},
		{puzzle.Triangle, 2, 1, ""}, {puzzle.Triangle, 3, 1, ""}, {puzzle.Triangle, 3, 2, ""}, {puzzle.Triangle, 3, 2, ""},
		{puzzle.Triangle, 2, 1, "x"}, {puzzle.Triangle, 6, 1, "x"}, {puzzle.Triangle, 2, 2, "xy"},
		{puzzle.Hex, 1, 1, ""}, {puzzle.Hex, 3, 2, ""}, {puzzle.Hex, 4, 2, ""}, {puzzle.Hex, 3, 3, ""},
		{puzzle.Hex, 2, 2, "xy"}, {puzzle.Hex, 4, 2, "x"},
	}
	board := boards[rng.IntN(len(boards))]
	p := Patch(board.lattice, board.width, board.height)
	p.Wrap, p.Board.FirstDown = board.wrap, board.lattice == puzzle.Triangle && rng.IntN(3) == 0
	for holes := rng.IntN(4) / 3; p.Board.Len() > 1 && (holes > 0 || p.Board.Len() > mostCells); holes-- {
		_ = p.Board.Set(puzzle.Cell{X: rng.IntN(board.width), Y: rng.IntN(board.height)}, "")
	}
	p.Turn = []puzzle.Turn{puzzle.NoTurn, puzzle.Rotate, puzzle.Rotate, puzzle.Flip, puzzle.Flip}[rng.IntN(5)]
	p.Fit, p.Directed = []puzzle.JoinRule{puzzle.Equal, puzzle.Opposite, puzzle.Mixed}[rng.IntN(3)], rng.IntN(2) == 0
	p.Border = []string{puzzle.FlatBorder, puzzle.FlatBorder, puzzle.FreeBorder, "1", "-1"}[rng.IntN(5)]
	labels := 1 + rng.IntN(2)
	if p.Border == puzzle.FreeBorder && p.Board.Len() > 2 {
		labels += tile.Degree(p.Lattice) // or nearly every layout would be perfect
	}
	poses := CutPolygons(rng, p, labels)
	some := func() puzzle.Polygon { return p.Polygons[rng.IntN(len(p.Polygons))] }
	if rng.IntN(5) == 0 {
		p.Clues = []puzzle.Clue{{Tile: 1, Pose: poses[0]}}
	}
	if rng.IntN(5) == 0 {
		p.Polygons = append(p.Polygons, slices.Clone(some()))
	}
	for _, label := range []string{puzzle.UnknownSide, puzzle.UnknownSide, signedLabel(rng, p, labels), puzzle.FlatSide} {
		if sides := some(); rng.IntN(8) == 0 {
			sides[rng.IntN(len(sides))] = label
		}
	}
	if len(p.Polygons) > 1 && rng.IntN(10) == 0 {
		p.Polygons = p.Polygons[:len(p.Polygons)-1]
	}
	return p
}

// A Look is the labels on each cell, in reading order and spelt in one way. An empty cell has none.
type Look [][]string

// Spelt returns some labels as a Look has them.
func Spelt(p *puzzle.Puzzle, labels []string) (spelt []string) {
	for _, label := range labels {
		if p.Fit == puzzle.Opposite {
			label = strings.TrimPrefix(label, "+")
		}
		spelt = append(spelt, label)
	}
	return spelt
}

// BestLooks tries every tile in every pose on each cell of a puzzle that has passed the gate. It
// returns the greatest value and each look that has it or, under the goal Fit, each perfect look.
func BestLooks(p *puzzle.Puzzle) (value int, looks []Look) {
	s := polygonSolver{Puzzle: p, frame: grid.BoardFrame(p), cells: slices.Collect(p.Board.Cells()), used: make([]bool, tile.Count(p)), best: math.MinInt}
	inner := 0
	for _, c := range s.cells {
		for side := range tile.Degree(p.Lattice) {
			if p.Board.Has(s.frame.Neighbor(c, side)) {
				inner++
			}
		}
	}
	holes := max(len(s.cells)-tile.Count(p), 0)
	if p.Goal == puzzle.Fit {
		s.best, holes = inner/2, 0
	}
	s.fill(nil, holes, inner/2)
	return s.best, s.found
}

type polygonSolver struct {
	*puzzle.Puzzle
	frame grid.Frame
	cells []puzzle.Cell
	used  []bool
	best  int
	found []Look
}

// fill goes on from a look. Value is what is left if all later joins fit.
func (s *polygonSolver) fill(look Look, holes, value int) {
	if value < s.best {
		return
	}
	if len(look) == len(s.cells) {
		if holes > 0 {
			return
		}
		if value > s.best {
			s.best, s.found = value, nil
		}
		s.found = append(s.found, slices.Clone(look))
		return
	}
	at, tried := s.cells[len(look)], map[string]bool{}
	try := func(labels []string, holes int) {
		if key := strings.Join(labels, " "); !tried[key] {
			tried[key] = true
			s.fill(append(look, labels), holes, value-s.faults(append(look, labels)))
		}
	}
	if i := slices.IndexFunc(s.Clues, func(clue puzzle.Clue) bool { return clue.At == at }); i >= 0 {
		try(Spelt(s.Puzzle, tile.Lying(s.Puzzle, s.Clues[i].Tile-1, s.Clues[i].Pose)), holes)
		return
	}
	if holes > 0 {
		try(nil, holes-1)
	}
	for index, used := range s.used {
		if used || slices.ContainsFunc(s.Clues, func(clue puzzle.Clue) bool { return clue.Tile == index+1 }) {
			continue
		}
		s.used[index] = true
		for _, pose := range allowedPoses(s.Puzzle) {
			try(Spelt(s.Puzzle, tile.Lying(s.Puzzle, index, pose)), holes)
		}
		s.used[index] = false
	}
}

// faults counts what the last cell of a look loses, with the border and the cells up to itself.
func (s *polygonSolver) faults(look Look) (faults int) {
	last := len(look) - 1
	for side := range tile.Degree(s.Lattice) {
		next, opposite := slices.Index(s.cells, s.frame.Neighbor(s.cells[last], side)), s.frame.Opposite(s.cells[last], side)
		switch {
		case next < 0:
			if look[last] != nil && !tile.FacesOut(s.Puzzle, look[last][side]) {
				faults++
			}
		case next > last || next == last && opposite > side:
		case look[last] == nil || look[next] == nil || !tile.Joins(s.Puzzle, look[last][side], look[next][opposite]):
			faults++
		}
	}
	return faults
}
