package convert_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/format"
)

func asLP(t *testing.T, text string) (string, error) {
	p, err := format.Read(strings.NewReader(text), "test.toml", format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = convert.Write(&out, p, "lp")
	return out.String(), err
}

func TestLP(t *testing.T) {
	got, err := asLP(t, "goal = 'cheapest'\nboard = '##?.#'\n[[piece]]\nname = 'End é'\nshape = '##'\ncost = 2.5\ncount = [1, 1]")
	want := `\ pP_O_X_Y lays piece P in its orientation O, with its first cell at X, Y and perhaps a layer.
\ Piece 1 is "End \u00e9".
Minimize
 value: + 2.5 p1_1_0_0 + 2.5 p1_1_1_0 + 0 one
Subject To
 constant: one = 1
 cell_0_0: + p1_1_0_0 = 1
 cell_1_0: + p1_1_0_0 + p1_1_1_0 = 1
 cell_4_0: 0 one = 1
 piece1: + p1_1_0_0 + p1_1_1_0 = 1
Binary
 one p1_1_0_0 p1_1_1_0
End
`
	if got != want || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestLPLinesAreShort(t *testing.T) {
	got, err := asLP(t, "board = '6x10'\nsets = ['pentominoes']\n[[piece]]\nshape = '#'\nname = '"+strings.Repeat("🧩", 200)+"'")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(got) {
		if len(line) > 255 {
			t.Fatalf("a line has %d bytes: %s", len(line), line)
		}
	}
}

func TestLPRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"board = '1x1'\ntiles = ['0 0 0 0']":              "jigsaw",
		"board = '300x300'\n[[piece]]\nshape = '100x100'": "limit of 16777216",
	} {
		if _, err := asLP(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestLongProgrammeIsRefusedBeforeItIsBuilt(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	text, err := asLP(t, "board = '1000x1000'\nparts = '1,8'")
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "limit of 16777216 terms") || text != "" || taken > 40<<20 {
		t.Errorf("took %d bytes, wrote %d, and got %v", taken, len(text), err)
	}
}
