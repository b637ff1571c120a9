package mosaic_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	. "github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/puzzle"
)

func withinStock(ctx context.Context, t *testing.T, picture, stock string, opts Options) Build {
	t.Helper()
	panel := opts.Catalog
	opts.Catalog = must(inlay.ReadCatalog(strings.NewReader("size,color,stock\n"+stock), "parts.csv", ""))
	if panel != nil {
		opts.Catalog.PanelWidth = panel.PanelWidth
	}
	read, _, err := Read(t.Context(), bytes.NewReader(asPNG(picture, 1)), "a.png", opts)
	if err != nil {
		t.Fatal(err)
	}
	build := must(read.WithinStock(ctx, solver))
	if build.Shift != nil && must(NewPlan(build.Puzzle, build.Answer, inlay.Check)).Missing() > 0 {
		t.Fatal("the plan passes the stock")
	}
	return build
}

func TestColorsChangeToSuitTheStock(t *testing.T) {
	for name, c := range map[string]struct {
		picture, stock string
		opts           Options
		want           string
		changed        int
		nearest        bool
	}{
		"enough":              {"RB", "1,Red,1\n1,Blue,1", Options{}, "RB", 0, true},
		"the nearer gives":    {"KBW", "1,Black,2\n1,Blue,0\n1,White,2", Options{}, "KKW", 1, true},
		"only large plates":   {"RRRRBBBB/RRRBBBBR", "2x4,Red,5\n2x4,Blue,5", Options{}, "RRRRBBBB/RRRRBBBB", 2, false},
		"a shared stock":      {"RR.BB/RB.BB", "2x2,,2\n1,Red,0\n1,Blue,0", Options{}, "RR.BB/RR.BB", 1, false},
		"panels":              {"RRRB", "1x3,Red,1\n1,Blue,1\n1x2,Red,2", Options{Catalog: &puzzle.Catalog{PanelWidth: 2}}, "RRRR", 1, false},
		"one colour, in full": {"WWWK", "1,White,1\n1,Black,4", Options{Colors: 1}, "KKKK", 4, false},
		"dithering":           {"WK", "1,Black,2\n1,White,0", Options{Dither: true}, "KK", 1, false},
	} {
		build := withinStock(t.Context(), t, c.picture, c.stock, c.opts)
		if got, shift := rowsOf(build.Puzzle.Board), build.Shift; got != c.want || shift == nil || shift.Changed != c.changed || shift.Nearest != c.nearest {
			t.Errorf("%s: got %s with %+v, want %+v", name, got, shift, c)
		} else if unproved := build.Answer.Reason != ""; unproved == c.nearest || shift.Bound != nil && *shift.Bound > shift.Distance {
			t.Errorf("%s: got the reason %q with %+v", name, build.Answer.Reason, shift)
		}
	}
}

func TestStockThatCannotCoverThePicture(t *testing.T) {
	for stock, want := range map[string]string{
		"1,Red,3\n1x2,Blue,2":  "at most 7 of the 9 studs",
		"1x4,Red,9":            "no plate that fits",
		"2x2,Red,9\n1x2,Red,9": "in any colours",
		"1,Red,5\n1,Blue,5":    "in 1 colour",
	} {
		build := withinStock(t.Context(), t, "RRR/RRR/RRR", stock, Options{Colors: 1})
		if build.Answer.Status != puzzle.Impossible || build.Shift != nil || !strings.Contains(build.Answer.Reason, want) {
			t.Errorf("%q: got %s: %s, want %q", stock, build.Answer.Status, build.Answer.Reason, want)
		}
	}
}

func TestAStoppedSearchClaimsNothing(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if build := withinStock(stopped, t, "KBW", "1,Black,2\n1,Blue,0\n1,White,2", Options{}); build.Answer.Status != puzzle.Stopped || build.Shift != nil {
		t.Errorf("got %s with %+v", build.Answer.Status, build.Shift)
	}
}
