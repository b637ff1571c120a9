package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// everyKey is written just as the writer would.
const everyKey = `title = "Every \"key\""
lattice = "square"
turn = "rotate"
goal = "cheapest"
gaps = false
board = """
ab?
*b.
"""
optional = """
.#.
...
"""
labels = """
Jan . 1/2
x y
"""
allow = [["a", "b"]]

[[piece]]
name = "Ü"
shape = "2x1"
count = [1, "any"]
turn = "flip"
cost = 0.1
on = "a*"
color = "#ff8800"

[[piece]]
shape = """
##
#.
"""
count = [0, 3]
on = "b"

[[laid]]
piece = "Ü"
cells = [[0, 0], [0, 1]]
`

func mustRead(t *testing.T, text string, opts Options) *puzzle.Puzzle {
	t.Helper()
	p, err := Read(strings.NewReader(text), "", opts)
	if err != nil {
		t.Fatalf("%v, in\n%s", err, text)
	}
	return p
}

func written(t *testing.T, p *puzzle.Puzzle, format string) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, p, format); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestEveryKeySurvivesAnyWayOfSaving(t *testing.T) {
	asJSON := written(t, mustRead(t, everyKey, Options{}), "json")
	for format, text := range map[string]string{"toml": everyKey, "json": asJSON} {
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
			if got := written(t, mustRead(t, saved, Options{Format: format}), "toml"); got != everyKey {
				t.Errorf("%q reads as\n%s", saved, got)
			}
		}
	}
}

func TestShorthands(t *testing.T) {
	for _, c := range [][2]string{
		{`board="4x4";sets=["trominoes"];drawing="BB.A/...A";[[piece]];shape="#"`, "square 3a: 3b: B: A: :"},
		{`board="4x4";sets=["one-sided-tetrominoes"]`, "square I:rotate J:rotate L:rotate O:rotate S:rotate T:rotate Z:rotate"},
		{`board="4x4";sets=["tetrominoes"];turn="none"`, "square I: L: O: S: T:"},
		{`board="4x4";sets=["pentominoes","tetrominoes"]`, "square F: I: L: N: P: T: U: V: W: X: Y: Z: I4: L4: O4: S4: T4:"},
		{`board="2x2x1";sets="dominoes"`, "cube 2a:"},
		{`board="#//#";sets=["dicubes"]`, "cube 2a:"},
		{`board="# #";sets=["dihexes"]`, "hex 2a:"},
		{`board="4x2";start="AAAA/..BB";drawing="BB";[[piece]];name="A";shape="##";count=3`, "square B: A: A[[0, 0] [1, 0]] A[[2, 0] [3, 0]] B[[2, 1] [3, 1]]"},
		{`board="2x2";start="77/77";[[piece]];name=7;shape="##";count=2;turn="none"`, "square 7:none 7[[0, 0] [1, 0]] 7[[0, 1] [1, 1]]"},
	} {
		p := mustRead(t, strings.ReplaceAll(c[0], ";", "\n"), Options{})
		passed, _ := gate.Pass(p)
		got := string(passed.Lattice)
		for _, piece := range p.Pieces {
			got += fmt.Sprintf(" %s:%s", piece.Name, piece.Turn)
		}
		for _, laid := range p.Laid {
			got += fmt.Sprint(" ", laid.Piece, laid.Cells)
		}
		if got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestOptionsOverrideTheFile(t *testing.T) {
	p, err := gate.Pass(mustRead(t, "board='2x2'\ngoal='fit'\n[[piece]]\nshape='##'\nturn='flip'", Options{Goal: "Fewest", Turn: puzzle.NoTurn}))
	if err != nil || p.Goal != puzzle.Fewest || p.Pieces[0].Turn != puzzle.NoTurn || p.Pieces[0].Count.Max != puzzle.Unlimited {
		t.Errorf("got %+v, %v", p, err)
	}
}

// faults has the start of the message, a further part of it, and the file with ";" between its lines.
var faults = [][3]string{
	{"a.toml:5:", `piece "L" has no key "cuont"; did you mean "count"?`, `board="2x1";[[piece]];name="L";shape="##";cuont=1`},
	{"a.toml:2:", `has no key "count"; it belongs to a [[piece]]`, `board="2x1";count=2`},
	{"a.toml:1:", "Markdown", "```toml;board='2x1';```"},
	{"a.toml:2:", `it belongs to a [[piece]] or [[part]]`, `board="2x1";cost=2`},
	{"a.toml:3:", `it belongs to a [[part]]`, `board="2x1";[[piece]];stock=2`},
	{"a.toml:3:", `did you mean "turn"?`, `board="2x1";[[piece]];turns=2`},
	{"a.toml:3:", `has no key "copies"; the keys are name, shape, count`, `board="2x1";[[piece]];copies=2`},
	{"a.toml:1:", `for a size, write "6x10"`, `board=[6, 10]`},
	{"a.toml:3:", `for these rows, write "###/.#."`, `board="2x1";[[piece]];shape=[[1, 1, 1], [0, 1, 0]]`},
	{"a.toml:3:", `for cells at these positions, write "###/..#"`, `board="2x1";[[piece]];shape=[[0, 0], [1, 0], [2, 0], [2, 1]]`},
	{"a.toml:3:", "top of the file", `[[piece]];shape="##";board="2x1"`},
	{"a.toml:2:", `did you mean "piece"?`, `board="2x1";[[pieces]];shape="##"`},
	{"a.toml:2:", "[[piece]]", `board="2x1";[piece];shape="##"`},
	{"a.toml:2:", "already", `board="2x1";board="3x1"`},
	{"a.toml:1:", "in quotes", `board=2x1`},
	{"a.toml:1:", "straight quotes", `board=“2x1”`},
	{"a.toml:1:", "non-breaking", "board =\u00a0'2x1'"},
	{"a.toml:1:", "CRLF", "board='2x1'\rdrawing='AA'"},
	{"a.toml:1:", "save the file as UTF-8", "title='\xdc'"},
	{"a.toml:2:", "control characters", `board="2x1";title="\u001b[2J"`},
	{"a.toml: ", "the file is empty", ``},
	{"a.toml: ", "no board", `# soon`},
	{"a.toml:1:", "limit of 4194304", `board="8000x8000"` + "\nsets=\"pentominoes\""},
	{"a.toml:2:", `"gaps" must be true or false`, `board="2x1";gaps="yes"`},
	{"a.toml:2:", `did you mean "flip"?`, `board="2x1";turn="filp"`},
	{"a.toml:3:", "cube", `board=""";##;;##;"""`},
	{"a.toml:2:", "cube", `board="""##;;##"""`},
	{"a.toml:4:", "hexagons", `lattice="hex";board=[;"# #",;"# #",;]`},
	{"a.toml:1:", `lattice = "hex"`, `board="###";sets=["trihexes"]`},
	{"a.toml:3:", "hex lattice", `lattice="square";board="###";sets=["trihexes"]`},
	{"a.toml:2:", `did you mean "pentominoes"?`, `board="###";sets=["pentominos"]`},
	{"a.toml:7:", "same name", `board="###";sets=["tetrominoes"];[[piece]];shape="#";[[piece]];shape="#";name="T"`},
	{"a.toml:4:", `"count" of piece 2 must be a whole number`, `board="###";piece=[;{shape="#"},;{shape="#",count=1.5},;]`},
	{"a.toml:4:", "limit", `board="###";[[piece]];shape="#";count=9999999999`},
	{"a.toml:4:", "4 decimal places", `board="###";[[piece]];shape="#";cost=0.00001`},
	{"a.toml:4:", "limit", `board="###";[[piece]];shape="#";cost=inf`},
	{"a.toml:2:", "shape is missing", `board="###";[[piece]];name="A"`},
	{"a.toml:4:", "number of words is 1", `board="2x2";labels=""";a b;c;"""`},
	{"a.toml:2:", "a pair", `board="2x2";allow=["a","b"]`},
	{"a.toml:2:", "[[laid]]", `board="2x2";start="AA/AA";[[piece]];name="A";shape="##";count=2`},
	{"a.toml:2:", `did you mean "A"?`, `board="2x2";start="aa";drawing="AA"`},
	{"a.toml:2:", "area of 3", `board="2x2";start="AA/A";drawing="AA"`},
	{"a.toml:4:", "overlaps", `board="2x2";start="A";drawing="AB";[[laid]];piece="B";cells=[[0,0]]`},
	{"a.toml:6:", "[column, row]", `board="2x2";drawing="A";[[laid]];piece="A";cells=[;[0],;]`},
	{"a.json:3:", `"count"?`, `{"board":"2x1","piece":[{"shape":"#"},;{"shape":"#",;"cuont":1}]}`},
	{"a.json:2:", "twice", `{"board":"2x1",;"board":"3x1"}`},
	{"a.json:3:", "cube", `{"board":[;"#",;"",;"#"]}`},
	{"a.json:2:", "not valid JSON", `{"board":"2x1",;}`},
	{"a.json: ", "must be a table", `[1]`},
	{"a.topcoder:2:", "a row in quotes", `2;{"##", #}`},
	{"a.topcoder:3:", "no cells", `2;{"##"};{".."}`},
	{"a.topcoder:1:", "at least 1", `0 {"#"}`},
	{"a.topcoder:1:", "limit", `99999999999 {"#"}`},
	{"a.topcoder:10:", "limit of 9", strings.Repeat(`{"#"};`, 12)},
	{"a.topcoder: ", "no pieces", `3`},
	{"a.yaml: ", `choose "toml"`, ``},
}

func TestFaultsGiveFileLineAndCause(t *testing.T) {
	for _, c := range faults {
		name, _, _ := strings.Cut(c[0], ":")
		for _, newline := range []string{"\n", "\r\n"} {
			_, err := Read(strings.NewReader(strings.ReplaceAll(c[2], ";", newline)), name, Options{})
			if _, ok := errors.AsType[*puzzle.Error](err); !ok || !strings.HasPrefix(err.Error(), c[0]) || !strings.Contains(err.Error(), c[1]) {
				t.Errorf("%s\ngot  %v\nwant %s … %s", c[2], err, c[0], c[1])
			}
		}
	}
}

func TestInputLimit(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(maxInput + 1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file, "", Options{}); err == nil || !strings.Contains(err.Error(), "limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestKeyLimit(t *testing.T) {
	var text bytes.Buffer
	for i := range 10_000 {
		fmt.Fprintf(&text, "key%d = 1\n", i)
	}
	if _, err := Read(&text, "a.toml", Options{}); err == nil || !strings.Contains(err.Error(), "a.toml:2049: the file is past the limit") {
		t.Errorf("got %v", err)
	}
}

func TestTopcoder(t *testing.T) {
	for text, side := range map[string]int{`{"##","#."} {"#"}`: 2, "3,\n{\"##\"\n,\"#.\"},\n{“#”}\n": 3, `{"###"},{"##"}`: 3} {
		p := mustRead(t, text, Options{Format: "topcoder"})
		if p.Board.Len() != side*side || p.Turn != puzzle.NoTurn || !slices.Equal(gate.Names(p.Pieces), []string{"1", "2"}) {
			t.Errorf("%s: got %+v", text, p)
		}
	}
	p, _ := SquarePuzzle(2, [][]string{{"##"}, {"##"}})
	a := puzzle.Answer{Status: puzzle.Solved, Placements: []puzzle.Placement{
		{Piece: "2", Rect: puzzle.Rect{Width: 2, Height: 1}}, {Piece: "1", Cells: []puzzle.Cell{{Y: 1}, {X: 1, Y: 1}}},
	}}
	if got := SquareRows(p, &a); !slices.Equal(got, []string{"22", "11"}) {
		t.Errorf("got %q", got)
	}
}

func TestBuiltInPuzzlesHaveTheRightArea(t *testing.T) {
	for _, entry := range catalog.Puzzles() {
		text, _ := catalog.Puzzle(entry.Name)
		p, _ := gate.Pass(mustRead(t, string(text), Options{}))
		area := map[string]int{"burr": 6, "hollow-cube": 2, "calendar": 2, "damaged-jigsaw": 1}[entry.Name] + len(p.Tiles) + len(p.Polygons)
		for _, piece := range p.Pieces {
			area += piece.Count.Min * piece.Shape.Len()
		}
		if area != p.Board.Len() && p.Catalog == nil && !p.Gaps || entry.Summary == "" {
			t.Errorf("%+v: the pieces cover %d of %d cells", entry, area, p.Board.Len())
		}
	}
}

// FuzzRead checks that whatever reads passes the gate, and is written as a file that reads back the same.
func FuzzRead(f *testing.F) {
	f.Add([]byte(everyKey))
	f.Add([]byte(everyBitmapKey))
	f.Add([]byte(`{"lattice":"hex","board":"a b/ c","optional":"./.#","start":"A","drawing":"A","labels":"x y/z"}`))
	f.Add([]byte("0x1"))
	f.Add([]byte("0x3"))
	f.Add([]byte(`3 {"##", "#."} {"#"}`))
	for _, c := range faults {
		f.Add([]byte(strings.ReplaceAll(c[2], ";", "\n")))
	}
	for _, entry := range catalog.Puzzles() {
		text, _ := catalog.Puzzle(entry.Name)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, c := range codecs {
			p, err := Read(bytes.NewReader(text), "", Options{Format: c.name})
			if _, isUsers := errors.AsType[*puzzle.Error](err); isUsers {
				continue
			}
			if _, err := gate.Pass(p); err != nil {
				t.Fatal(err)
			}
			if p.Board == nil {
				continue // package convert writes these
			}
			formats := []string{"toml", "json"}
			want := written(t, p, formats[0])
			for _, format := range formats {
				if got := written(t, mustRead(t, written(t, p, format), Options{Format: format}), formats[0]); got != want {
					t.Fatalf("through %s,\n%s\nbecomes\n%s", format, want, got)
				}
			}
		}
	})
}

func TestWriteRefusesWhatAFileCannotSay(t *testing.T) {
	p := mustRead(t, everyKey, Options{})
	p.Pieces[1].On = "red"
	if err := Write(io.Discard, p, "toml"); err == nil || !strings.Contains(err.Error(), `"red"`) {
		t.Errorf("got %v", err)
	}
}
