package place_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/puzzle"
)

func piece(shape string, keys ...any) string {
	return "\n[[piece]]\nshape = '" + shape + "'\n" + fmt.Sprint(keys...)
}

func TestPiecesThatAreAlikeAreOneKind(t *testing.T) {
	const rotate = "turn = 'rotate'"
	for _, c := range []struct {
		pieces string
		want   []int
	}{
		{piece("###/#..") + piece("##/.#/.#") + piece("###/..#"), []int{0, 0, 0}},
		{piece("###/#..", rotate) + piece("###/..#", rotate) + piece("###/#.."), []int{0, 1, 2}},
		{piece("##", rotate) + piece("#/#"), []int{0, 0}},
		{piece("##", "on = 'ab'") + piece("##", "on = 'ba'") + piece("##", "on = 'a'") + piece("##"), []int{0, 0, 1, 2}},
	} {
		if got := place.NewField(packtest.Read("board = '4x4'" + c.pieces)).KindOf; !slices.Equal(got, c.want) {
			t.Errorf("%s\nhas the kinds %v, want %v", c.pieces, got, c.want)
		}
	}
}

func TestPlacements(t *testing.T) {
	for _, c := range []struct {
		puzzle     string
		all, whole int
	}{
		{"board = '3x2'" + piece("##"), 7, 7},
		{"board = '3x2'" + piece("##", "turn = 'none'"), 4, 4},
		{"board = 'aab/abb'" + piece("##"), 4, 4},
		{"board = 'a*b'" + piece("##"), 2, 2},
		{"board = 'aab/abb'" + piece("##", "on = 'ab'"), 3, 3},
		{"board = 'aab/abb'\nallow = [['a', 'b']]" + piece("##", "on = 'a'"), 7, 7},
		{"board = '3x2'\nstart = '11'" + piece("##", "count = 3"), 3, 3},
		{"board = '3x2'\nwrap = 'x'" + piece("##"), 9, 7},
		{"board = '3x2'\nwrap = 'y'" + piece("##"), 7, 7},   // round two rows, a domino covers the same cells
		{"board = '3x1'\nwrap = 'x'" + piece("###"), 1, 1},  // a ring is one set of cells
		{"board = '3x1'\nwrap = 'x'" + piece("####"), 0, 0}, // it would overlap itself
		{"board = '4x4'\nwrap = 'xy'" + piece("##/#."), 64, 36},
		{"board = 'pyramid 2'" + piece("##"), 8, 8},
	} {
		f := place.NewField(packtest.Read(c.puzzle))
		count := func(kind place.Kind) (placements int) {
			for anchor := range f.Free.Cells() {
				for i := range kind.Orientations {
					if f.Fits(&kind.Orientations[i], anchor) {
						placements++
					}
				}
			}
			return placements
		}
		if all, whole := count(f.Kinds[0]), count(place.Whole(f.Kinds)[0]); all != c.all || whole != c.whole {
			t.Errorf("%s\nhas %d placements and %d whole, want %d and %d", c.puzzle, all, whole, c.all, c.whole)
		}
	}
}

func TestLaidPiecesLeaveTheField(t *testing.T) {
	f := place.NewField(packtest.Read("board = '###?'\nstart = '1'" + piece("#", "count = [2, 3]") + piece("#")))
	if kind := f.Kinds[0]; f.Free.Len() != 3 || kind.Min != 2 || kind.Max != 3 || f.Left[0] != (puzzle.Count{Min: 1, Max: 2}) {
		t.Errorf("%d cells are free, for %d to %d pieces, of which the first has %v", f.Free.Len(), kind.Min, kind.Max, f.Left[0])
	}
	if f.Spare.At(puzzle.Cell{X: 2}) || !f.Spare.At(puzzle.Cell{X: 3}) {
		t.Error("only the last cell may stay empty")
	}
}

func TestAMirrorSwapsKindsThatOnlyRotate(t *testing.T) {
	f := place.NewField(packtest.Read("board = '4x4'\nturn = 'rotate'" + piece("###/#..") + piece("###/..#") + piece("##./.##")))
	for _, move := range f.Frame.Moves(puzzle.Flip) {
		image, _ := f.KindAfter(move, 0)
		_, hasTwin := f.KindAfter(move, 2)
		if (image == 1) != move.Mirror || hasTwin == move.Mirror {
			t.Errorf("%v takes kind 0 to %d, and kind 2 to one of the puzzle's: %v", move, image, hasTwin)
		}
	}
}
