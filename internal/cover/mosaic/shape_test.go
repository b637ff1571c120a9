package mosaic_test

import (
	"io"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	. "github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/format/orders"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/render/booklet"
)

func planOf(t *testing.T, text string) *lego.Plan {
	t.Helper()
	p := must(inlay.Read(strings.NewReader(text), "test.toml", inlay.LoadOptions{}))
	return must(NewPlan(p, must(Solve(t.Context(), p, solver)), inlay.Check))
}

func TestShapedPlatesAreListed(t *testing.T) {
	plan := planOf(t, `board = ".R.RRR/RR.R.."
palette = {R = "Red"}
part = [{shape = "#./##"}, {shape = "###/#..", name = "hook"}]`)
	var list strings.Builder
	if err := orders.WriteRebrickable(&list, plan); err != nil || list.String() != "Part,Color,Quantity\n2420,4,1\n" {
		t.Errorf("got %v and %q", err, list.String())
	}
	if note := plan.Unlisted(); !strings.Contains(note, "hook") {
		t.Errorf("the note is %q", note)
	}
	if err := booklet.WriteInstructions(io.Discard, plan, ""); err != nil {
		t.Error(err)
	}
}

func TestCornersRunShort(t *testing.T) {
	plan := planOf(t, `board = "RR.RR/R..R."
palette = {R = "Red"}
part = [{shape = "corner", stock = 1}]`)
	var list strings.Builder
	if err := orders.WriteShort(&list, plan); err != nil || !strings.HasSuffix(list.String(), "short\n2x2 corner,Red,2420,2,1,1\n") {
		t.Errorf("got %v and %q", err, list.String())
	}
}
