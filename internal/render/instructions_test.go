package render

import (
	"encoding/xml"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// randomMoves takes some pieces apart by small steps. They may pass through one another, but never stop there.
func randomMoves(rng *rand.Rand, frame grid.Frame, cells [][]puzzle.Cell, part []int) (moves []puzzle.Move) {
	for len(part) > 1 {
		part = slices.Clone(part)
		rng.Shuffle(len(part), func(i, k int) { part[i], part[k] = part[k], part[i] })
		count := 1 + rng.IntN(len(part)-1)
		move := puzzle.Move{Pieces: part[:count], Step: frame.Shifts[rng.IntN(len(frame.Shifts))], Out: rng.IntN(4) == 0}
		if rng.IntN(2) == 0 {
			move.Step = grid.Sub(puzzle.Cell{}, move.Step)
		}
		if move.Out {
			return slices.Concat(moves, []puzzle.Move{move}, randomMoves(rng, frame, cells, part[:count]), randomMoves(rng, frame, cells, part[count:]))
		}
		next, all := slices.Clone(cells), []puzzle.Cell{}
		for i, piece := range part {
			if i < count {
				next[piece] = grid.Form{Steps: cells[piece]}.At(move.Step, nil)
			}
			all = append(all, next[piece]...)
		}
		if len(setOf(all)) == len(all) {
			cells, moves = next, append(moves, move)
		}
	}
	return moves
}

// pose describes how some of a tableau's pieces lie to one another, once the moving ones have gone a step.
func (t tableau) pose(in instructions, pieces []int, step puzzle.Cell) (pose string) {
	var origin puzzle.Cell
	for _, piece := range slices.Sorted(slices.Values(pieces)) {
		i := slices.IndexFunc(t.pieces, func(laid laidPiece) bool { return laid.Piece == in.pieces[piece].Piece })
		at := t.pieces[i].Cells[0]
		class := t.frame.Class(at)
		if i < t.moving {
			at = grid.Add(at, step)
		}
		if pose == "" {
			origin = at
		}
		pose += fmt.Sprintln(piece, class, grid.Sub(at, origin))
	}
	return pose
}

func TestFollowingTheInstructionsBuildsTheAssembly(t *testing.T) {
	for lattice, board := range map[puzzle.Lattice]string{
		puzzle.Square: boards[puzzle.Square], puzzle.Triangle: boards[puzzle.Triangle], puzzle.Cube: "4x3x2", puzzle.Prism: boards[puzzle.Triangle],
	} {
		for seed := range uint64(10) {
			p := newPuzzle(t, lattice, board, "a")
			answer, all, none := scatter(p, 5, seed), []int{}, puzzle.Cell{}
			answer.Placements = slices.DeleteFunc(answer.Placements, func(placed puzzle.Placement) bool { return placed.Cells == nil })
			var cells [][]puzzle.Cell
			for i := range answer.Placements {
				placed := &answer.Placements[i]
				placed.Cells = placed.Cells[:min(2, len(placed.Cells))]
				all, cells = append(all, i), append(cells, placed.Cells)
			}
			answer.Moves = randomMoves(rand.New(rand.NewPCG(seed, 2)), grid.Plain(lattice), cells, all)
			in, err := newInstructions(model.Checked{Puzzle: p, Kind: model.Pieces}, answer)
			if err != nil {
				t.Fatal(err)
			}
			made := map[string]bool{}
			for piece, alone := range in.loose {
				made[alone.pose(in, []int{piece}, none)] = true
			}
			for _, s := range in.stages {
				join := s[0]
				if !made[join.apart.pose(in, join.moving, none)] || !made[join.apart.pose(in, join.still, none)] {
					t.Fatalf("%s %d: a stage joins parts that have not been made", lattice, seed)
				}
				both := slices.Concat(join.moving, join.still)
				pose, joins := join.shown.pose(in, both, none), false
				for step, times := join.step, 0; times < 50; step, times = grid.Add(step, join.step), times+1 {
					joins = joins || join.apart.pose(in, both, step) == pose
				}
				for _, slide := range s[1:] {
					joins = joins && slide.shown.pose(in, both, none) == pose
					pose = slide.shown.pose(in, both, slide.step)
				}
				made[pose] = true
				if !joins {
					t.Fatalf("%s %d: a step does not lead to the next picture", lattice, seed)
				}
			}
			if !made[in.finished.pose(in, all, none)] {
				t.Errorf("%s %d: the steps do not end in the assembly", lattice, seed)
			}
			if seed == 0 {
				if svg := drawn(t, "svg", p, answer, Options{}); xml.Unmarshal([]byte(svg), new(struct{})) != nil || strings.Contains(svg, "NaN") {
					t.Errorf("%s: the SVG is broken", lattice)
				}
			}
		}
	}
}

// boxed is two dots in a frame whose mouth is at the top, in the middle.
func boxed(t *testing.T, moves ...puzzle.Move) (*puzzle.Puzzle, *puzzle.Answer) {
	p := newPuzzle(t, puzzle.Square, "7x3", "<frame>", "dot", "hole")
	p.Pieces[2].Hole = true
	left, right := puzzle.Cell{X: 1, Y: 1}, puzzle.Cell{X: 3, Y: 1}
	frame := slices.DeleteFunc(slices.Collect(p.Board.Cells()), func(c puzzle.Cell) bool { return c.Y == 1 && c.X%6 != 0 || c == puzzle.Cell{X: 3} })
	return p, &puzzle.Answer{Moves: moves, Placements: []puzzle.Placement{
		{Piece: "<frame>", Cells: frame}, {Piece: "dot", Cells: []puzzle.Cell{left}}, {Piece: "dot", Cells: []puzzle.Cell{right}},
		{Piece: "hole", Cells: []puzzle.Cell{{X: 2, Y: 1}}},
	}}
}

func TestStepsSayWhatMovesWhichWayAndHowFar(t *testing.T) {
	p, answer := boxed(t,
		puzzle.Move{Pieces: []int{2}, Step: puzzle.Cell{Y: -1}, Out: true},
		puzzle.Move{Pieces: []int{0}, Step: puzzle.Cell{X: -2}},
		puzzle.Move{Pieces: []int{1}, Step: puzzle.Cell{Y: -1}, Out: true})
	text := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(drawn(t, "svg", p, answer, Options{}), "")), " ")
	if !regexp.MustCompile(`^3 pieces go together in 3 steps.* Add dot#1 to &lt;frame&gt; 1\. dot#1 down .* 2\. dot#1 left 2 .* 3\. dot#2 down .* Finished`).MatchString(text) {
		t.Error(text)
	}
	if pdf := drawn(t, "pdf", p, answer, Options{}); !strings.HasPrefix(pdf, "%PDF") {
		t.Error("no PDF")
	}
	answer.Moves = answer.Moves[:1]
	if svg := drawn(t, "svg", p, answer, Options{}); !strings.Contains(svg, "group") {
		t.Error("nothing tells of the pieces that stay together")
	}
}

func TestMovesThatMakeNoSenseAreRefused(t *testing.T) {
	right := puzzle.Cell{X: 1}
	for want, move := range map[string]puzzle.Move{
		"not some of one part": {Pieces: []int{1, 7}, Step: right, Out: true},
		"its pieces":           {Step: right, Out: true},
		"no slide":             {Pieces: []int{1}, Step: puzzle.Cell{Z: 1}, Out: true},
		"on this lattice":      {Pieces: []int{1}, Step: puzzle.Cell{X: 1 << 30}},
		"into another":         {Pieces: []int{1}, Step: puzzle.Cell{X: 2}},
		"takes nothing out":    {Pieces: []int{1}, Step: right},
	} {
		p, answer := boxed(t, move)
		if err := Writers["svg"](io.Discard, model.Checked{Puzzle: p, Kind: model.Pieces}, answer, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", move, err, want)
		}
	}
}
