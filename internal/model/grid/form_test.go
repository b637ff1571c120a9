package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

func TestFormOfManyCellsIsInReadingOrder(t *testing.T) {
	random, frame := rand.New(rand.NewPCG(1, 2)), grid.Plain(puzzle.Cube)
	var cells []puzzle.Cell
	for _, i := range random.Perm(7 * 6 * 5)[:150] {
		cells = append(cells, puzzle.Cell{X: i % 7, Y: i / 7 % 6, Z: i / 42})
	}
	for _, m := range frame.Moves(puzzle.Flip) {
		var want []puzzle.Cell
		for _, c := range cells {
			want = append(want, frame.Apply(m, c))
		}
		slices.SortFunc(want, puzzle.Cell.Compare)
		if got := frame.Form(m, cells, nil).At(want[0], nil); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", m, got, want)
		}
	}
}
