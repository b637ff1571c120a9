package format

import (
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func TestATileListTellsWhatItPassesOverOrAssumes(t *testing.T) {
	const tiles, numbered = "0,1,0,0\n0,0,0,1\n", "0,0,1,0,0\n1,0,0,0,1\n"
	want := []puzzle.Tile{{Top: "0", Right: "1", Bottom: "0", Left: "0"}, {Top: "0", Right: "0", Bottom: "0", Left: "1"}}
	for text, note := range map[string]string{
		"#NOTE!\n2 1\n0.0e+00 1.0e+00 0 0 #CHECK!\n0 0 0 1": "",
		"id,n,e,s,w\n" + numbered + "Total,0,1,0,1":         "as a total: line 4",
		"2 1\n" + tiles:                        "",
		"2 1\ntop right bottom left\n" + tiles: "",
		tiles:                                  "assumed: that the board is 2x1",
		"Two tiles only\n2 1\n" + tiles:        `title or a note: line 1 ("Two tiles only")`,
		"2 1\nid,top,right,bottom,left\n" + numbered: `the columns: "id"`,
		"2 1\n,top,right,bottom,left\n" + numbered:   "the numbers of the rows",
		",0,1,2,3\n" + numbered:                      "header: line 1",
		"0,1,2,3\n" + tiles:                          "header: line 1",
		"2 1\n0 1 2 3\n" + tiles:                     "header: line 2",
	} {
		notes := ""
		p := mustRead(t, text, Options{Format: "tiles", Warn: func(note string) { notes += note + "\n" }})
		if !slices.Equal(p.Tiles, want) || !strings.Contains(notes, note) || note == "" && notes != "" {
			t.Errorf("%q: got %v and %q, want %q", text, p.Tiles, notes, note)
		}
	}
	for fit, want := range map[puzzle.JoinRule]int{"": 1, puzzle.Opposite: 0} {
		notes := 0
		p := mustRead(t, "2 1\n0 1 0 0\n0 0 0 -1", Options{Format: "tiles", Fit: fit, Warn: func(string) { notes++ }})
		if p.Fit != puzzle.Opposite || notes != want {
			t.Errorf("with the fit %q: got %q and %d notes", fit, p.Fit, notes)
		}
	}
}

func TestATileMayLookLikeColumnNumbers(t *testing.T) {
	const text = "0 1 2 3\n0 3 4 0\n0 0 5 1\n4 6 0 0\n2 7 0 6\n5 0 0 7\n"
	if p := mustRead(t, text, Options{Format: "tiles"}); len(p.Tiles) != 6 {
		t.Errorf("got %v", p.Tiles)
	}
}

func TestAMissingValueIsNoLabel(t *testing.T) {
	for _, lost := range []string{"NaN", "nan", "<NA>", "#N/A", "#DIV/0!"} {
		_, err := Read(strings.NewReader("0 1 0 0\n0 0 0 "+lost), "a.txt", Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "a.txt:2:") || !strings.Contains(err.Error(), `"?"`) {
			t.Errorf("%s: got %v", lost, err)
		}
	}
	mustRead(t, "2 1\n0 nan pa 0\n0 0 ma nan", Options{Format: "tiles"})
}
