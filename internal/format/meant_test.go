package format_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/puzzle"
)

// readNoting returns a file's puzzle and its notes, one a line.
func readNoting(t *testing.T, name, text string) (*puzzle.Puzzle, string) {
	t.Helper()
	var notes []string
	p, err := format.Read(strings.NewReader(text), name, format.Options{Warn: func(note string) { notes = append(notes, note) }})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p, strings.Join(notes, "\n")
}

func withShapes(board string, shapes ...string) string {
	text := fmt.Sprintf("board = %q\n", board)
	for _, shape := range shapes {
		text += fmt.Sprintf("[[piece]]\nshape = %q\n", shape)
	}
	return text
}

func TestNotesSayWhatWasProbablyMeant(t *testing.T) {
	for text, want := range map[string]string{
		withShapes("4x4", "L"):                      `write "#./#./##" (4 cells) or "#./#./#./##" (5 cells); sets = ["pentominoes"]`,
		withShapes("4x4", "j"):                      `write ".#/.#/##" (4 cells)`,
		withShapes("4x4", "T4"):                     `write "###/.#." (4 cells); sets = ["tetrominoes"]`,
		withShapes("4x4", "P-pentomino"):            `write "##/##/#." (5 cells)`,
		withShapes("4x4", "U shape"):                `write "#.#/###"`,
		withShapes("4x4", "Domino"):                 `(2 cells)`,
		withShapes("4x4", "L triomino"):             `(3 cells); sets = ["trominoes"]`,
		withShapes("4x4", "hexominoes"):             `sets = ["hexominoes"]`,
		withShapes("4x4", "square"):                 `draw it`,
		withShapes("4x4", "2*3"):                    `write "2x3"`,
		withShapes("4x4", "[[1, 1, 1], [0, 1, 0]]"): `for these rows, write "###/.#."`,
		withShapes("4x4", "[[1 1 1]\n [0 1 0]]"):    `for these rows, write "###/.#."`,
		withShapes("4x4", "1,1,1\n0,1,0"):           `for these rows, write "###/.#."`,
		withShapes("4x4", "(0,0),(1,0),(1,1)"):      `for these rows, write "../#./##"; for cells at these positions, write "##/.#"`,
		withShapes("4x4", "F", "I", "L", "N", "P"):  "the same goes for 2 more shapes",
		withShapes("6 by 10", "##"):                 `"board" is read as a picture, so each character of "6 by 10" is a cell; for a size, write "6x10"`,
		withShapes("6, 10", "##"):                   `write "6x10"`,
		withShapes("10*10", "##"):                   `write "10x10"`,
		withShapes("10,10", "##"):                   `write "10x10"`,
		withShapes("6x10 cells", "##"):              `write "6x10"`,
		withShapes("rectangle 6x10", "##"):          `write "6x10"`,
		withShapes("3*4*5", "##"):                   `write "3x4x5"`,
		withShapes("8", "##"):                       `write "8x8"`,
		withShapes("chessboard", "##"):              `give a size`,
	} {
		if _, notes := readNoting(t, "a.toml", text); !strings.Contains(notes, want) {
			t.Errorf("got %q, want %q, from\n%s", notes, want, text)
		}
	}
	if p, _ := readNoting(t, "a.toml", withShapes("2*3", "L")); p.Board.Len() != 3 || p.Pieces[0].Shape.Len() != 1 {
		t.Errorf("the pictures have %d and %d cells, want 3 and 1", p.Board.Len(), p.Pieces[0].Shape.Len())
	}
}

func TestPicturesGetNoNote(t *testing.T) {
	texts := []string{
		withShapes("6x10", "#", "2x3", "1", "11", "1 1", "110/011", "LLL", "L./LL", "A", "🟥", "L/", "2*3/"),
		withShapes("4x4", "X", "XX/X."),
		withShapes("xxx/xxx", "x"),
		withShapes("rgb", "#"),
		"lattice = 'triangle'\n" + withShapes("^v^v", "^v^", "v"),
		withShapes("#*#", "#"),
		withShapes("1 1 0\n0 1 1", "#"),
		withShapes("12/21", "#"),
		withShapes("[]/[]", "[]"),
		withShapes("rgby", "rg") + "on = 'rg'",
	}
	for _, entry := range catalog.Puzzles() {
		text, _ := catalog.Puzzle(entry.Name)
		texts = append(texts, string(text))
	}
	for _, text := range texts {
		if _, notes := readNoting(t, "a.toml", text); notes != "" {
			t.Errorf("got %q from\n%s", notes, text)
		}
	}
}

func TestJSONAsPeopleSaveIt(t *testing.T) {
	const file = `{"board": "2x1", "piece": [{"shape": "##", "count": null}]}`
	if _, notes := readNoting(t, "a.json", file); notes != `null, and so read as left out: "count" of piece 1` {
		t.Errorf("got the notes %q", notes)
	}
	for text, want := range map[string]string{
		"```json\n" + file + "\n```": "Markdown",
		"// a box\n" + file:          "no comments",
		`{"board": "2x1", }`:         "remove the comma",
	} {
		if _, err := format.Read(strings.NewReader(text), "a.json", format.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
