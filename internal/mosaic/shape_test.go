package mosaic

import (
	"image"
	"io"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func planOf(t *testing.T, text string) *Plan {
	t.Helper()
	p := must(inlay.Read(strings.NewReader(text), "test.toml", inlay.LoadOptions{}))
	return must(NewPlan(p, must(Solve(t.Context(), p, inlay.Options{}))))
}

func TestShapedPlatesAreListed(t *testing.T) {
	plan := planOf(t, `board = ".R.RRR/RR.R.."
palette = {R = "Red"}
part = [{shape = "#./##"}, {shape = "###/#..", name = "hook"}]`)
	var list strings.Builder
	if err := plan.WriteRebrickable(&list); err != nil || list.String() != "Part,Color,Quantity\n2420,4,1\n" {
		t.Errorf("got %v and %q", err, list.String())
	}
	if note := plan.Unlisted(); !strings.Contains(note, "hook") {
		t.Errorf("the note is %q", note)
	}
	if err := plan.WriteInstructions(io.Discard, ""); err != nil {
		t.Error(err)
	}
}

func TestShapedPlatesAreNamedWhereTheyLie(t *testing.T) {
	plan := planOf(t, `board = "RR.RRR.RRR/R..R....R."
palette = {R = "Red"}
part = [{shape = "corner"}, {shape = "###/#..", name = "hook"}, {shape = "###/.#."}]`)
	got := map[int]string{}
	for _, plate := range plan.plates {
		got[plate.X] = strings.Join(plate.caption(), "|")
	}
	if got[0] != "2x2|corner" || got[3] != "hook" || got[7] != "3x2|shape" {
		t.Errorf("got %v", got)
	}
}

func TestCornersRunShort(t *testing.T) {
	plan := planOf(t, `board = "RR.RR/R..R."
palette = {R = "Red"}
part = [{shape = "corner", stock = 1}]`)
	var list strings.Builder
	if err := plan.WriteShort(&list); err != nil || !strings.HasSuffix(list.String(), "short\n2x2 corner,Red,2420,2,1,1\n") {
		t.Errorf("got %v and %q", err, list.String())
	}
}

func TestACornerIsLaidInTheFirstSectionUnderIt(t *testing.T) {
	// The corner of its box is in the first section, and no stud is.
	corner := plate{Rect: puzzle.Rect{X: 15, Y: 15, Width: 2, Height: 2}, cells: []puzzle.Cell{{X: 16, Y: 15}, {X: 15, Y: 16}, {X: 16, Y: 16}}}
	plan := Plan{restocked: &puzzle.Puzzle{Catalog: new(puzzle.Catalog)}, width: 32, height: 32, plates: []plate{corner}}
	sections := plan.sections()
	if len(sections) != 1 || sections[0].Min != image.Pt(16, 0) || sections[0].labelRoom(corner) != image.Rect(16, 15, 17, 16) {
		t.Errorf("got %+v", sections)
	}
}
