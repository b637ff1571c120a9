package format

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

// A bitmapFile is a file and what should come of it.
type bitmapFile struct {
	name, text string
	want       string // the colours, as colorsOf writes them, or "!" and a part of the error
	note       string // a part of the notes, or "" for none
}

func checkBitmaps(t *testing.T, opts Options, files []bitmapFile) {
	t.Helper()
	for _, r := range files {
		notes := ""
		opts.Catalog, opts.Warn = new(puzzle.Catalog), func(note string) { notes += note + "\n" }
		p, err := Read(strings.NewReader(r.text), r.name, opts)
		fault, wantsFault := strings.CutPrefix(r.want, "!")
		switch {
		case err != nil && (!wantsFault || !strings.Contains(err.Error(), fault)):
			t.Errorf("%.200q: got %v, want %q", r.text, err, r.want)
		case err != nil:
		case colorsOf(p.Board) != r.want:
			t.Errorf("%.200q: got %q, want %q", r.text, colorsOf(p.Board), r.want)
		case !strings.Contains(notes, r.note) || r.note == "" && notes != "":
			t.Errorf("%.200q: got the notes %q, want %q", r.text, notes, r.note)
		}
	}
}

const corner = "1 1 _/_ 1 _"

func TestArrays(t *testing.T) {
	for _, text := range []string{
		"[[1, 1, 0], [0, 1, 0]]",
		"[\r\n  [\r\n    1,\r\n    1,\r\n    0\r\n  ],\r\n  [0, 1, null]\r\n]\r\n",
		"# The first level\nboard = [\n  [1, 1, 0],  # top\n  [0, 1, 0],\n]\n",
		"((1, 1, 0), (0, 1, 0))",
		"[[1 1 0]\n [0 1 0]]",
		"[[ 1.  1.  0.]\n [ 0.  1. nan]]",
		"array([[1, 1, 0],\n       [0, 1, 0]], dtype=uint8)",
		"int map[2][3] = { /* top */ {1, 1, 0}, /* bottom */ {0, 1, 0}};",
		"[1 1 0; 0 1 0]",
		"[1, 1, 0]\n[0, 1, 0]\n",
	} {
		checkBitmaps(t, Options{}, []bitmapFile{{"a.txt", text, corner, "array"}, {"a.csv", text, corner, "array"}})
	}
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.json", "[[1,1,0],[0,1,0]]", corner, "array"},
		{"a.json", `{"board": "#", "max_size": "1x1"}`, "#", ""},
		{"a.txt", "[[ True False]\n [ True  True]]", "True _/True True", "array"},
		{"a.txt", "[[W, W], [F, W]]", "W W/F W", "array"},
		{"a.txt", `[["Red", ""], ["Red", "Blue"]]`, "Red _/Red Blue", "array"},
		{"a.txt", "['##.',\n '.#.']", "# # _/_ # _", "list of texts"},
		{"a.txt", "[1, 1, 0, 1]", "!one flat list", ""},
		{"a.txt", "[[1, 1], [0, 1]", "!before its last bracket", ""},
		{"a.txt", "[[1, 1], [0, 1]]]", "!never opened", ""},
		{"a.txt", "[[[1, 1, 1], [0, 0, 0]]]", "!more than two dimensions", ""},
		{"a.txt", "[[1 1 ... 0]\n [0 1 ... 1]]", "!left out", ""},
		{"a.txt", "[[1, 1]]\n[[0, 1]]", "!:2: a second array", ""},
		{"a.txt", "[]", "!the array is empty", ""},
	})
	checkBitmaps(t, Options{Format: "bitmap"}, []bitmapFile{{"a", "[1,\n", "[ 1 ,", "brackets are taken as cells"}})
}

func TestLabelsOfADataFrame(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.csv", ",0,1,2\n0,1,1,0\n1,0,1,0\n", corner, "data frame"},
		{"a.csv", "\"\",\"V1\",\"V2\",\"V3\"\r\n\"1\",1,1,0\r\n\"2\",0,1,0\r\n", corner, "data frame"},
		{"a.txt", "   0  1  2\n0  1  1  0\n1  0  1  0\n", corner, "data frame"},
		{"a.csv", "A,B,C\n1,1,0\n0,1,0\n", corner, "line 1"},
		{"a.csv", "0,1,2,3,4\n1,1,0,0,0\n0,1,0,0,0\n", "1 1 _ _ _/_ 1 _ _ _", "line 1"},
		{"a.csv", "0,1,2\n1,1,0\n0,1,0\n", "!looks like the labels", ""},
		{"a.csv", "0,1,2\n2,1,0\n0,1,0\n", "_ 1 2/2 1 _/_ 1 _", "taken as cells"},
		{"a.csv", "Red,Blue\nTan,Tan\n", "Red Blue/Tan Tan", ""},
	})
	checkBitmaps(t, Options{Format: "grid"}, []bitmapFile{{"a", "0,1,2\n1,1,0\n", "_ 1 2/1 1 _", "taken as cells"}})
}

func TestValuesThatAreNoColours(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.csv", "1.0,1.0,NaN\nnan,1.0,0.0\n", corner, `"NaN" or "nan" in the grid is taken as no cell`},
		{"a.csv", "1;1;FALSCH\n.;1;0,0\n", corner, ""},
		{"a.csv", "1,1\n1,#DIV/0!\n", `!:2: value 2 of the row is "#DIV/0!"`, ""},
		{"a.csv", "1,#N/A\n1,1\n", "!an error or a formula", ""},
		{"a.csv", "1;#WERT!\n1;1\n", "!an error or a formula", ""},
		{"a.csv", "1,=A1\n1,1\n", "!an error or a formula", ""},
		{"a.csv", "Red,red\nRed,Red\n", "Red red/Red Red", "differ only in case"},
		{"a.csv", "1,0.5\n1,1\n", "1 0.5/1 1", "fractions"},
		{"a.csv", "1,1,1\n1\n", "1 1 1/1 _ _", "line 2 has 1 value"},
		{"a.csv", "##.\n.#.\n", "!name the file .txt", ""},
	})
	checkBitmaps(t, Options{Empty: "#N/A"}, []bitmapFile{{"a.csv", "1,#N/A\n0,1\n", "1 _/0 1", ""}})
	checkBitmaps(t, Options{Empty: "#"}, []bitmapFile{{"a.csv", "#,.\n.,.\n", "_ ./. .", ""}})
}

func TestTiledsExport(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.csv", "-1,0,0\n-1,5,-1\n", "_ 0 0/_ 5 _", "as Tiled exports"},
		{"a.txt", "-1,0\n-2147483648,-1\n", "_ 0/-2147483648 _", "as Tiled exports"},
		{"a.csv", "-1,0\n-2,1\n", "-1 _/-2 1", ""},
		{"a.csv", "0,5\n1,0\n", "_ 5/1 _", "0 is taken as no cell; if this is a full layer"},
		{"a.csv", "0,1\n1,0\n", "_ 1/1 _", ""},
		{"a.csv", "0,5\n,0\n", "_ 5/_ _", ""},
	})
	checkBitmaps(t, Options{Empty: "-1"}, []bitmapFile{{"a.csv", "0,5\n1,0\n", "0 5/1 0", ""}})
	checkBitmaps(t, Options{Empty: "0"}, []bitmapFile{{"a.csv", "-1,0\n", "-1 _", ""}})
}

func TestCaptions(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.csv", "My map,,\n,,\n1,1,0\n0,1,0\n\nMade in May,,\n", corner, `line 6 ("Made in May")`},
		{"a.csv", "Cave\n1,1,0\n0,1,0\n", corner, `line 1 ("Cave")`},
		{"a.txt", "Level one\n\n##.\n.#.\n", "# # _/_ # _", `line 1 ("Level one")`},
		{"a.txt", "####\n#@$.\nAuthor: nobody\n", "# # # #/# @ $ _", "line 3"},
		{"a.txt", "3 2\n##.\n.#.\n", "# # _/_ # _", `line 1 ("3 2")`},
	})
}

func TestValuesInPlainText(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.txt", "1 1 0\n0 1 0\n", corner, ""},
		{"a.txt", "1,1,0\n0,1,0\n", corner, "read as a grid"},
		{"a.txt", "1.000000000000000000e+00 0.000000000000000000e+00\n", "1 _", "read as a grid"},
		{"a.txt", "12  0  3\n 0 12 12\n", "12 _ 3/_ 12 12", "read as a grid"},
		{"a.txt", "1\t1\t0\n0\t1\t0\n", corner, ""},
		{"a.txt", "12 13\n14 15\n", `!"grid" for numbers`, ""},
		{"a.txt", "\"##.\",\n\".#.\"\n", "!quotation marks", ""},
		{"a.txt", "Remember to buy more plates\nbefore the weekend\n", "!not a picture", ""},
		{"a.txt", "##.\r\r\n.#.\r\r\n", "# # _/_ # _", ""},
		{"a.csv", "1,1,0\r\n\r\n0,1,0\r\n\r\n0,1,0\r\n\r\n", corner + "/_ 1 _", "every second line"},
	})
	checkBitmaps(t, Options{Format: "grid"}, []bitmapFile{{"a", "12 13\n14 15\n", "12 13/14 15", ""}})
}

func TestPicturesThatResembleOtherThings(t *testing.T) {
	for _, text := range []string{
		"{o,o}\n|)__)\n-\"-\"-", "((o))\n(___)", "('o')\n/| |\\", "(0 0)\n(_v_)", "[][][]\n[]  []", "<==>\n<==>",
		"+---+---+\n|   |   |\n|---|---|\n| a | b |\n+---+---+",
		"  #####\n###   #\n#.@$  #\n#######",
		"------\n|.@.d|\n|.%..+###\n------",
		"abcde\nfgh\nffgg", "wwwgggrrr\nwgrbyo\nwwbb", "g.yb oybg\nrw g...wr\n.rywyro.g\nggo .yyow", "P1\n11", "111 22\n11  222",
	} {
		var rows []string
		for row := range strings.SplitSeq(text, "\n") {
			rows = append(rows, strings.NewReplacer(" ", "", ".", "", "0", "").Replace(row))
		}
		p, err := Read(strings.NewReader(text), "a.txt", Options{Catalog: new(puzzle.Catalog), Warn: func(note string) { t.Errorf("%q: %s", text, note) }})
		if err != nil || p.Board.Len() != len(strings.Join(rows, "")) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestSolid(t *testing.T) {
	checkBitmaps(t, Options{Solid: true}, []bitmapFile{
		{"a.txt", "ab.\n.c.\n", "# # _/_ # _", ""},
		{"a.csv", "-1,0\n7,3\n", "_ #/# #", "Tiled"},
		{"a.toml", "board = 'ab'\nmax_size = '2x2'", "# #", ""},
	})
	if _, err := Read(strings.NewReader("board = '##'\ndrawing = 'AA'"), "a.toml", Options{Solid: true}); err == nil || !strings.Contains(err.Error(), "not a bitmap") {
		t.Errorf("pieces: got %v", err)
	}
}

// Labels, captions and brackets are taken off in turn, and no mixture may leave a later step without its row.
func TestAnyMixtureIsReadOrRefused(t *testing.T) {
	pieces := []string{"0", "1", "2", "-1", "A", "B", "C", "r0", "r1", "r2", "My map", "NaN", "...", "'#'", "[", "[[", "]", "]]", ",", ",", ",", " ", " ", ";", "\n", "\n", "\n"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := []string{"", ",0,1\n0", "r0,1\nr1", "[[1,", "0 1 2 3\n"}[random.IntN(5)]
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, format := range []string{"", "bitmap", "grid", "tiles"} {
			name := map[bool]string{true: "a.csv", false: "a"}[format == ""]
			opts := Options{Format: format, Catalog: new(puzzle.Catalog)}
			if p, err := Read(strings.NewReader(text), name, opts); err == nil && p.Board.Len() > len(text) {
				t.Errorf("%q as %q: got %d cells", text, format, p.Board.Len())
			}
		}
	}
}

func TestEmptyLinesTakeNoRowsInMemory(t *testing.T) {
	const lines = 1 << 20
	text := "1,1" + strings.Repeat("\n", lines) + "1,1"
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p := mustRead(t, text, Options{Format: "grid"})
	runtime.ReadMemStats(&after)
	if _, height, _ := p.Board.Size(); height != lines+1 || after.TotalAlloc-before.TotalAlloc > 24*lines {
		t.Errorf("got %d rows in %d bytes", height, after.TotalAlloc-before.TotalAlloc)
	}
}
