package booklet

import (
	"image"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

func TestShapedPlatesAreNamedWhereTheyLie(t *testing.T) {
	for name, want := range map[string]string{"2x2 corner": "2x2|corner", "hook": "hook", "###/.#.": "3x2|shape"} {
		plate := lego.LaidPlate{Rect: puzzle.Rect{Width: 3, Height: 2}, Cells: make([]puzzle.Cell, 4), Lot: &lego.Lot{Size: name, Studs: 4}}
		if got := strings.Join(caption(plate), "|"); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestACornerIsLaidInTheFirstSectionUnderIt(t *testing.T) {
	// The corner of its box is in the first section, and no stud is.
	corner := lego.LaidPlate{Rect: puzzle.Rect{X: 15, Y: 15, Width: 2, Height: 2}, Cells: []puzzle.Cell{{X: 16, Y: 15}, {X: 15, Y: 16}, {X: 16, Y: 16}}}
	sections := sectionsOf(&lego.Plan{Puzzle: &puzzle.Puzzle{Catalog: new(puzzle.Catalog)}, Width: 32, Height: 32, Plates: []lego.LaidPlate{corner}})
	if len(sections) != 1 || sections[0].Min != image.Pt(16, 0) || sections[0].labelRoom(corner) != image.Rect(16, 15, 17, 16) {
		t.Errorf("got %+v", sections)
	}
}
