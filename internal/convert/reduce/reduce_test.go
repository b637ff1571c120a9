package reduce_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/convert/reduce"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/puzzle"
)

const dominoes = "\n[[piece]]\nname = 'D'\nshape = '##'\ncount = 'any'"

func TestAProblemHasItsPuzzlesSolutions(t *testing.T) {
	for text, want := range map[string]int{
		"board = '4x2'" + dominoes:                      5,
		"board = '4x2'\nwrap = 'x'" + dominoes:          9,
		"board = '4x2'\nstart = 'DD'" + dominoes:        2,
		"board = '3x1'\ngaps = true" + dominoes:         3,
		"board = 'tetrahedron 2'" + dominoes:            3,
		"board = '2x1'\ntiles = ['0 a 0 0', '0 a 0 0']": 1,
		"board = '2x1'\ntiles = ['0 a 0 0', '0 b 0 0']": 0,
	} {
		problem, err := reduce.Puzzle(packtest.Read(text), "dlx")
		if err != nil {
			t.Fatal(err)
		}
		if got := len(matrixtest.Solutions(problem.Matrix)); got != want {
			t.Errorf("%s\nhas %d solutions, want %d", text, got, want)
		}
		named, _ := problem.Named()
		again, err := reduce.Puzzle(named, "dlx")
		if err != nil || len(matrixtest.Solutions(again.Matrix)) != want {
			t.Errorf("%s\nhas other solutions in names: %v", text, err)
		}
	}
}

func TestAProblemExplainsItself(t *testing.T) {
	problem, err := reduce.Puzzle(packtest.Read("title = 'Pair'\nboard = '4x1'\nstart = 'DD'"+dominoes), "cnf")
	if err != nil {
		t.Fatal(err)
	}
	if len(problem.Notes) != 2 || problem.Notes[0] != "Pair" || !strings.HasPrefix(problem.Notes[1], "Laid already") {
		t.Errorf("the notes are %q", problem.Notes)
	}
	if meaning := problem.Meaning(0); problem.Len() != 1 || !strings.Contains(meaning, `"D"`) || !strings.HasSuffix(meaning, "2,0 3,0") {
		t.Errorf("the first of %d options means %q", problem.Len(), meaning)
	}
}

func TestNamesAreShortEnoughForKnuthsPrograms(t *testing.T) {
	p := packtest.Read("board = '2x1'" + dominoes)
	p.Board, _ = puzzle.NewShape(100_002, 101, 1)
	for x := range 2 {
		_ = p.Board.Set(puzzle.Cell{X: 100_000 + x, Y: 100}, puzzle.PlainColor)
	}
	problem, err := reduce.Puzzle(p, "dlx")
	if err != nil {
		t.Fatal(err)
	}
	named, legend := problem.Named()
	if named.Items[0].Name != "c1" || !slices.Contains(legend, "c1 is the cell 100000,100.") {
		t.Errorf("the items %v have the legend %q", named.Items, legend)
	}
}

func TestWhatOptimisesIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"board = '2x1'\ngoal = 'fewest'" + dominoes: `cannot say the goal "fewest"`,
		"board = '2x1'\nparts = '1,2'":              "on a bitmap",
	} {
		if _, err := reduce.Puzzle(packtest.Read(text), "dlx"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
