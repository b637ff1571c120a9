package reduce

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func ofTiles(run search.Run, p *puzzle.Puzzle) (*Problem, error) {
	j := jigsaw.New(p)
	// Under the identity, each choice is asked about once and becomes an option.
	var choices []jigsaw.Choice
	m, err := j.Matrix(run, func(c jigsaw.Choice) jigsaw.Choice {
		choices = append(choices, c)
		return c
	})
	if err != nil {
		return nil, err
	}
	for i, item := range m.Items {
		m.Items[i].Min = min(item.Min, item.Max) // too few tiles still leave a cell bare
	}
	problem, firstOf := &Problem{Matrix: m, Cells: j.Cells}, make(map[int32]int32, len(j.Kinds))
	for tile := range int32(j.TileCount) {
		kind := j.KindOf(int(tile))
		if first, seen := firstOf[kind]; seen {
			problem.Notes = append(problem.Notes, fmt.Sprintf("Tile %s also stands for tile %s, which is the same.", jigsaw.Name(first), jigsaw.Name(tile)))
		} else {
			firstOf[kind] = tile
		}
	}
	problem.Meaning = func(option int32) string {
		placement, flipped := j.Placement(firstOf[choices[option].Face.Kind()], choices[option]), ""
		if placement.Pose.Flipped {
			flipped = " flipped"
		}
		return fmt.Sprintf("tile %s on %s turns %d%s", placement.Piece, position(placement.Pose.At), placement.Pose.Turns, flipped)
	}
	problem.Answer = func(solution []int32) *puzzle.Answer {
		layout := j.NewLayout()
		for _, option := range solution {
			layout[choices[option].Cell] = choices[option].Face
		}
		return j.Answer(layout)
	}
	problem.Named = func() (*puzzle.Puzzle, []string) { return nameTiles(j, m, firstOf).apply(m) }
	return problem, nil
}

// TileEntries estimates the size of a jigsaw's problem from a few of its cells. The puzzle has passed the gate.
func TileEntries(p *puzzle.Puzzle) float64 {
	const samples = 16
	j := jigsaw.New(p)
	given, rng, options := j.NewLayout(), rand.New(rand.NewPCG(0, 0)), 0
	for range samples {
		for range j.Candidates(int32(rng.IntN(len(j.Cells))), given) {
			options++
		}
	}
	return float64(options) / samples * float64(len(j.Cells)*(2+j.Degree)) // a cell, a tile and its joins
}

func nameTiles(j *jigsaw.Jigsaw, m *matrix.Matrix, firstOf map[int32]int32) *naming {
	n := newNaming(m, j.Cells)
	n.explain("An item such as t1 is a tile, by its number.")
	for kind, tile := range firstOf {
		n.names[len(j.Cells)+int(kind)] = []string{"t" + jigsaw.Name(tile)}
	}
	digits := 1
	for colors := len(colorDigits); colors < len(j.Mate); colors *= len(colorDigits) {
		digits++
	}
	n.explain("An item such as j0 is a join. Its colour is the label on the side of the cell that is read first.")
	if digits > 1 {
		n.explain("A colour has %d characters, so a join has as many items, with one character each.", digits)
	}
	for join, first := 0, len(j.Cells)+len(j.Kinds); first+join < len(m.Items); join++ {
		for digit := range digits {
			n.names[first+join] = append(n.names[first+join], "j"+strconv.FormatInt(int64(join*digits+digit), 36))
		}
	}
	for label, name := range j.Names {
		if jigsaw.Label(label) != jigsaw.Unknown {
			n.explain("The colour %s is the label %+q.", spell(int32(label), digits), name)
		}
	}
	return n
}
