package format

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

func sizeText(shape *puzzle.Shape) string {
	width, height, depth := shape.Size()
	return strings.TrimSuffix(fmt.Sprintf("%dx%dx%d", width, height, depth), "x1")
}

// listRead spells a puzzle of boxes, or the fault, and then the notes.
func listRead(name, text string, opts Options) (read, notes string) {
	opts.Warn = func(note string) { notes += note + "\n" }
	p, err := Read(strings.NewReader(text), name, opts)
	if err != nil {
		return err.Error(), notes
	}
	passed, _ := gate.Pass(p)
	read = sizeText(p.Board)
	if p.Spacing > 0 {
		read += fmt.Sprint(" +", p.Spacing)
	}
	if p.Unit != (puzzle.Unit{}) {
		read += fmt.Sprintf(" [%v]", p.Unit)
	}
	for _, piece := range passed.Pieces {
		read += fmt.Sprintf("; %s %s *%s", piece.Name, sizeText(piece.Shape), countField(*piece.Count))
		if piece.Turn == puzzle.NoTurn {
			read += " fixed"
		}
	}
	return read, notes
}

func TestCutListsAsPeopleSaveThem(t *testing.T) {
	const plain, metric = "2440x1220; Side 600x400 *2", "2440x1220 [mm]; Side 600x400 *2"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tWidth\tHeight\tQty\r\nSide\t600\t400\t2\r\n")
	for _, c := range []struct{ text, board, spacing, want, note string }{
		{text: "width,height,qty,name\n600,400,2,Side", want: plain},
		{text: "\ufeffHeight;Count;Label;Width\r\n;;;\r\n400;2;Side;600\r\n", want: plain},
		{text: wide, want: plain},
		{text: "Description,Width,Length,Pcs\nSide,400,600,2 pcs", want: plain},
		{text: "part,w,h,quantity\nSide,600.0,400,2.0", want: plain},
		{text: "Size,Qty,Item\n600 × 400,x2,Side", want: plain},
		{text: "Kitchen\n\nName,L,W,Qty,Notes\nSide,600,400,2,oil\nTotal,600,400,2,", want: plain, note: `line 5 ("Total")`},
		{text: "Name,Width (mm),Height (mm),Qty\nSide,600,400,2", want: metric},
		{text: "Name,Width,Height,Qty\n,[mm],[mm],pcs\nSide,600,400,2", want: metric},
		{text: "w (mm),h (mm)\n\"1,200\",0.5", want: "4880x2440 [0.5 mm]; 1 2400x1 *1", note: "between thousands: 1,200"},
		{text: "Name,width_mm,heightMm,Qty\nSide,600,400,2", want: metric},
		{text: "Name,Width,Height,Qty,Unit\nSide,600,400,2,mm", want: metric},
		{text: "Name,Width,Height,Qty\nSide,60cm,400 mm,2", want: metric, note: "since the list has mm and cm"},
		{text: "Name,Width,Height,Qty\nSide,600,400,2", board: "2440x1220mm", want: metric, note: "that the list is in mm"},
		{text: "Name,Size (mm),Qty\nSide,600x400,2", board: "2.44 x 1.22 m", want: metric},
		{text: "No.;Designation;Quantity;Cutting length;Cutting width;Cutting thickness;Length;Width;Material name\nA;Side;2;600 mm;400 mm;18 mm;590 mm;~ 390 mm;Oak",
			want: metric, note: `18 mm thick, of "Oak"`},
		{text: "Bezeichnung;Länge;Breite;Anzahl\nSide;600,5;400;2", want: "4880x2440 [0.5]; Side 1201x800 *2", note: "steps of 0.5"},
		{text: "Name;Length (m);Width (m)\nSide;1,250;0,4", board: "2.5x1.25", want: "50x25 [0.05 m]; Side 25x8 *1"},
		{text: "width,height\n599.9999999999999,400", want: "2440x1220; 1 600x400 *1"},
		{text: "width,height\n600,400", spacing: "3.2", want: "12200x6100 +16 [0.2]; 1 3000x2000 *1"},
		{text: "width (mm),height (mm)\n600,400", spacing: "1/8in", want: "97600x48800 +127 [0.025 mm]; 1 24000x16000 *1"},
		{text: "L,W\n23 1/2\",11-1/4\"\n2' 6\",7¾\"", board: "8x4ft", spacing: "1/8", want: "768x384 +1 [1/8 in]; 1 188x90 *1; 2 240x62 *1"},
		{text: "size\n3/4 x 11 x 30", board: "96x48", want: "96x48; 1 11x30 *1", note: "0.75 thick"},
		{text: "width,height,depth\n600,400,18", want: "2440x1220; 1 600x400 *1", note: "18 thick"},
		{text: "width,height,thickness\n600,400,18", board: "2440x1220x18", want: "2440x1220; 1 600x400 *1", note: "18 thick"},
		{text: "Height,Width,Length\n1,2,3\n4,5,6", board: "60x40x30", want: "60x40x30; 1 3x2 *1; 2 6x5x4 *1"},
		{text: "l,w,thickness\n30,20,10", board: "60x40x30", want: "60x40x30; 1 30x20x10 *1"},
		{text: "name,w,h\nA,1,2\nA,3,4\nA (2),5,6\nA,7,8", want: "2440x1220; A 1x2 *1; A (3) 3x4 *1; A (2) 5x6 *1; A (4) 7x8 *1", note: `line 3 is "A (3)"`},
		{text: "w,h,qty\n1,2,0\n3,4,\n5,6,any", want: `2440x1220; 1 3x4 *1; 2 5x6 *"any"`, note: "the quantity is 0: line 2"},
		{text: "Length,Width,Enabled\n1,2,false\n3,4,true", want: "2440x1220; 1 3x4 *1", note: "not enabled: line 2"},
		{text: "l,w,grain\n2,1,yes\n2,1,\n2,1,none\n2,1,Length\n2,1,across", want: "2440x1220; 1 2x1 *1 fixed; 2 2x1 *1; 3 2x1 *1; 4 2x1 *1 fixed; 5 1x2 *1 fixed", note: "line 6"},
		{text: "l,w,grain\n2,1,L\n2,1,yes", board: "1220x2440", want: "1220x2440; 1 1x2 *1 fixed; 2 1x2 *1 fixed", note: "longer side"},
		{text: "w,h,grain\n2,1,yes", board: "1220x2440", want: "1220x2440; 1 2x1 *1 fixed", note: "kept as listed"},
		{text: "w,h,Can rotate?\n2,1,no\n2,1,1", want: "2440x1220; 1 2x1 *1 fixed; 2 2x1 *1"},
		{text: "w,h,No rotate\n2,1,x\n2,1,", want: "2440x1220; 1 2x1 *1 fixed; 2 2x1 *1"},
		{text: "name,w,h\nT\xfcr,2,1", want: "2440x1220; T?r 2x1 *1", note: "UTF-8"},
	} {
		if c.board == "" {
			c.board = "2440x1220"
		}
		if got, notes := listRead("a.csv", c.text, Options{Board: c.board, Spacing: c.spacing}); got != c.want || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %s\nwant %s\nnotes %q, want %q", c.text, got, c.want, notes, c.note)
		}
	}
}

func TestFaultsInACutList(t *testing.T) {
	for text, want := range map[string]string{
		"600,400,2":                            `no line names the columns "width" and "height"`,
		"width,height":                         "a.csv:1: the list has no parts",
		"name,width,height\nA,600,\nB,1,1":     "a.csv:2: the part has no height",
		"width,height\n600,abc":                `a.csv:2: the height "abc" is not a length`,
		"width,height\n600,-4":                 `a.csv:2: the height "-4" is not a length`,
		"width,height\n600/400,4":              `a.csv:2: the width "600/400" is not a length`,
		"width,height\n600,0":                  "a.csv:2: the part has a side of 0",
		"width,height\n\"1,200\",400":          `a.csv:2: the width "1,200" is ambiguous`,
		"width;height\n1.200;400":              `a.csv:2: the width "1.200" is ambiguous`,
		"width,height\n600,5,400":              "a.csv:2: the line has 3 fields",
		"width,height\n1,1\n333.3333333,1":     "a.csv:3: 333.3333333 needs steps of 1/10000000",
		"width,height\n2000000000,1":           "a.csv:2: 2000000000 is past the limit",
		"width,height\n6cm,4mm\n5,5":           "a.csv:3: a length has no unit",
		"width,height\n6px,4mm":                "cannot be turned into px",
		"width,height,qty\n1,1,2.5":            `a.csv:2: the quantity "2.5" is not a whole number`,
		"width,height,qty\n1,1,-2":             `a.csv:2: the quantity "-2" is not from 0`,
		"width,height,units\n1,1,2":            `a.csv:2: the unit "2" is a number`,
		"width,height,quantiy\n1,1,2":          `there is no column "quantiy"`,
		"width,height,grain\n1,2,oak":          `a.csv:2: "oak" in the column "grain"`,
		"w,h,thickness\n1,1,18\n1,1,12":        "a.csv:3: the part is 12 thick, and the one on line 2 is 18",
		"w,h,depth\n1,1,18\n1,1,12":            "give the board three sides",
		"w,h,material\n1,1,Oak\n1,1,MDF":       `a.csv:3: the part is of "MDF"`,
		"length,width,height,depth\n1,1,1,1":   "a box has three sides",
		"width,height,Width (in)\n600,400,23,": "both give the width",
	} {
		if got, _ := listRead("a.csv", text, Options{Board: "2440x1220"}); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestWhatTheOptionsMakeOfACutList(t *testing.T) {
	const flat, solid = "w,h,qty,rotate\n6,4,2,no", "w,h,d\n6,4,2"
	for _, c := range []struct {
		name, text string
		opts       Options
		want       string
	}{
		{"a.csv", flat, Options{}, "does not say what they are cut from"},
		{"a.csv", solid, Options{}, "does not say what they go in"},
		{"a.csv", flat, Options{AnyBoard: true}, "1x1; 1 6x4 *2 fixed"},
		{"a.csv", solid, Options{AnyBoard: true}, "1x1x2; 1 6x4x2 *1"},
		{"a.csv", flat, Options{Board: "9x9x9"}, "a.csv:2: the part has no third side"},
		{"a.csv", flat, Options{Board: "##/#."}, "needs a rectangle or a box"},
		{"a.csv", flat, Options{Board: "2440"}, `the board "2440" is not two or three lengths`},
		{"a.csv", flat, Options{Board: "9x0"}, "has a side of 0"},
		{"a.csv", flat, Options{Board: "9x9", Spacing: "-1"}, `the spacing "-1" is not a length`},
		{"a.csv", flat, Options{Board: "9x9", Spacing: "1/8in"}, "the other lengths name none"},
		{"a.csv", flat, Options{Board: "9x9", Goal: puzzle.Fullest, Turn: puzzle.Rotate}, "9x9; 1 6x4 *[0, 2]"},
		{"a.tsv", "w\th\n6\t4", Options{Board: "9x9"}, "9x9; 1 6x4 *1"},
		{"a.txt", "width\theight\n6\t4", Options{Board: "9x9"}, "9x9; 1 6x4 *1"},
		{"standard input", "width,height\n6,4", Options{Board: "9x9"}, "9x9; 1 6x4 *1"},
	} {
		if got, _ := listRead(c.name, c.text, c.opts); !strings.Contains(got, c.want) {
			t.Errorf("%q with %+v: got %s, want %s", c.text, c.opts, got, c.want)
		}
	}
}

func TestTheOptionsOverrideAnyPuzzlesBoard(t *testing.T) {
	const (
		piece = "\n[[piece]]\nshape = \"6x4\""
		ell   = "board = \"4x4\"\n[[piece]]\nshape = \"##/#.\""
		cards = "n,e,s,w,size\na/1,a/2,a/1,a/2,3\na/1,a/2,a/1,a/2,3"
	)
	for _, c := range []struct{ name, text, board, spacing, want string }{
		{"a.toml", `board = "1x1"` + piece, "20x10", "", "20x10; 1 6x4 *1"},
		{"a.toml", piece, "20x10x5", "2", "20x10x5 +2; 1 6x4 *1"},
		{"a.toml", "board = \"20x10\"\nspacing = 1" + piece, "20.5x10", "", "41x20 +2 [0.5]; 1 12x8 *1"},
		{"a.toml", `board = "20x10x3"` + piece, "", "1/2", "40x20x6 +1 [1/2]; 1 12x8x2 *1"},
		{"a.toml", "board = \"20x10\"\nunit = \"0.5 mm\"" + piece, "3x2cm", "0.25", "120x80 +1 [0.25 mm]; 1 12x8 *1"},
		{"a.toml", "board = \"20x10\"\nunit = \"0.5 mm\"" + piece, "30x20", "", "60x40 [0.5 mm]; 1 6x4 *1"},
		{"a.toml", `board = "1000000000x1"` + piece, "", "0.5", "past the limit"},
		{"a.toml", "board = \"2x1\"\nunit = \"3 mm\"" + piece, "", "", `a.toml:2: "3 mm" is not a unit`},
		{"standard input", "# width, height" + piece, "20x10", "", "20x10; 1 6x4 *1"},
		{"a.toml", ell, "###/##.", "", "3x2; 1 2x2 *1"},
		{"a.toml", ell, "3.5x2", "", `piece "1" is not a full rectangle`},
		{"a.toml", ell, "", "1", "spacing is for plain rectangles"},
		{"a.toml", "board = \"5x4\"\nparts = \"squares\"", "13x11", "", "13x11"},
		{"a.txt", "0 1 0 0\n0 0 0 1", "1x2", "", "1x2"},
		{"a.csv", cards, "2x1", "", "2x1"},
		{"a.dlx", "a b\na b", "2x1", "", "has no board"},
	} {
		if got, _ := listRead(c.name, c.text, Options{Board: c.board, Spacing: c.spacing}); !strings.Contains(got, c.want) {
			t.Errorf("%q on %q: got %s, want %s", c.text, c.board, got, c.want)
		}
	}
}

func TestAUnitSurvivesAPuzzleFile(t *testing.T) {
	for list, lengths := range map[string]string{
		"w (mm),h (mm)\n23.5,0.25": "23.5 0.25",
		"w,h\n23 1/2,3/16":         "23 1/2 3/16",
		"w,h\n23 1/2,0.3":          "23 1/2 0.3",
		"w,h\n1in,2in":             "1 2",
	} {
		p, err := Read(strings.NewReader(list), "a.csv", Options{Board: "96x48"})
		if err != nil {
			t.Fatal(err)
		}
		for _, format := range []string{"toml", "json"} {
			back := mustRead(t, written(t, p, format), Options{Format: format})
			width, height, _ := back.Pieces[0].Shape.Size()
			if got := back.Unit.Length(width) + " " + back.Unit.Length(height); back.Unit != p.Unit || got != lengths {
				t.Errorf("%q in %s: got %s in %+v, want %s in %+v", list, format, got, back.Unit, lengths, p.Unit)
			}
		}
	}
}

func TestPositionsAreInTheListsOwnNumbers(t *testing.T) {
	p, err := Read(strings.NewReader("name,w (in),h (in)\n=A1,3/4,2\nB,1,1"), "a.csv", Options{Board: "4x4"})
	if err != nil {
		t.Fatal(err)
	}
	passed, _ := gate.Pass(p)
	a := &puzzle.Answer{Placements: []puzzle.Placement{{Piece: "B", Rect: puzzle.Rect{Y: 3, Width: 4, Height: 4}}, {Piece: "=A1", Rect: puzzle.Rect{Width: 8, Height: 3}}}}
	var got strings.Builder
	const want = "name,x,y,width,height,turned,number,unit\n'=A1,0,0,2,0.75,yes,1,in\nB,0,0.75,1,1,no,2,in\n"
	if err := WritePositions(&got, passed.Puzzle, a); err != nil || got.String() != want {
		t.Errorf("got %q, %v", got.String(), err)
	}
}
