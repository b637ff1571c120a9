package picture

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

const (
	square   = puzzle.Square
	cube     = puzzle.Cube
	hex      = puzzle.Hex
	triangle = puzzle.Triangle
)

// spell writes every position of a shape, with "/" between rows and "|" between layers.
func spell(shape *puzzle.Shape) string {
	var text strings.Builder
	width, height, depth := shape.Size()
	for i := range width * height * depth {
		c := puzzle.Cell{X: i % width, Y: i / width % height, Z: i / width / height}
		if c.X == 0 && c.Y > 0 {
			text.WriteString("/")
		} else if c.X == 0 && c.Z > 0 {
			text.WriteString("|")
		}
		if text.WriteString(shape.Color(c)); !shape.Has(c) {
			text.WriteString(".")
		}
	}
	if shape.FirstDown {
		text.WriteString(" down")
	}
	return text.String()
}

func TestPicturesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		lattice puzzle.Lattice
		want    string
		typed   []string
	}{
		{square, "###/###", []string{"3x2", "3 x 2", " 3X2\n", "3×2", "３ｘ２", "3\u00a0x\u00a02", "3x2x1"}},
		{square, "###/.#.", []string{
			"###/.#", "###/ #", "###/0#0/", "### / .#.", "###/\n.#./\n", "\n\n  ###  \r\n   #\r\n\n  ", "###\r.#.", "\t###\n\t.#.\n\t",
			"# # #\n. # .", "  # # #\n    #", "#\t#\t#\n\t#\t", "###\n\u00a0#", "＃＃＃\n\u3000＃．", "#\u200b##/.#",
		}},
		{square, "#.#", []string{"#.#", "#   #", "#\t\t#", "# . #"}},
		{square, "#.#/###", []string{"# #/###"}},
		{square, "#.../####", []string{"#…/####"}},
		{square, "⬛🟥/.Ü", []string{"⬛\ufe0f🟥/.U\u0308"}},
		{square, ".../.a*", []string{"./.a*"}},
		{cube, "##|##", []string{"2x1x2", "##\n\n##", "##//##", "\n# #\n \n\n# #\n"}},
		{hex, "#.#/.#.", []string{"# #/ #", "  #.#\n  .#."}},
		{hex, "#.#./.#.#", []string{"2x2"}},
		{triangle, "###", []string{"^v^", "###", "3x1"}},
		{triangle, "a##/.#. down", []string{"a^v/.v"}},
	} {
		for _, text := range c.typed {
			if shape, err := Parse(c.lattice, text); err != nil {
				t.Errorf("%s %q: %v", c.lattice, text, err)
			} else if got := spell(shape); got != c.want {
				t.Errorf("%s %q: got %q, want %q", c.lattice, text, got, c.want)
			}
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		lattice    puzzle.Lattice
		text, want string
		line       int
	}{
		{square, "\n##\n\n##", "cube", 3},
		{square, "2x2x2", "cube", 0},
		{square, "99999999999999999999x2", "limit", 0},
		{square, "##\n\t#", "tabs", 1},
		{square, "#\t#\n##\t#", "tabs", 2},
		{square, "##\n#\xff", "UTF-8", 2},
		{cube, "#\n#\n\n#", "same number of rows", 4},
		{hex, "# #\n# #", "between two hexagons", 2},
		{hex, "##", "between two hexagons", 1},
		{triangle, "^v/v^\n^^", "wrong way", 2},
		{triangle, "^v\n^v", "wrong way", 2},
	} {
		_, err := Parse(c.lattice, c.text)
		if fault, ok := errors.AsType[*puzzle.Error](err); !ok || fault.Line != c.line || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: got %v, want %q on line %d", c.lattice, c.text, err, c.want, c.line)
		}
	}
}

func TestOverlaysShareTheBoardsFrame(t *testing.T) {
	for _, c := range []struct {
		lattice              puzzle.Lattice
		board, overlay, want string
	}{
		{square, "4x3", "\n  A", ".../..A"},
		{square, "3x1", "A A", "A.A"},
		{square, "3x1", "A A .", "AA."},
		{square, "3x2", "\n    .A.\n    .A.\n", ".A./.A."},
		{square, "  # # #\n  # # #", "    A A", ".AA"},
		{square, "  # # #\n  # # #", ".AA", ".AA"},
		{square, "\n###\n###\n###", "\nA\n\nB", "A/./B"},
		{cube, "2x2x2", "A\n\n.\n.A", "A./..|../.A"},
		{hex, "# #\n # #", "\n A", "../.A"},
		{triangle, "^v^", "vv", "vv"},
	} {
		board, err := Read(c.lattice, c.board)
		if err != nil {
			t.Fatal(err)
		}
		if shape, err := board.Overlay(c.overlay); err != nil {
			t.Errorf("%q over %q: %v", c.overlay, c.board, err)
		} else if got := spell(shape); got != c.want {
			t.Errorf("%q over %q: got %q, want %q", c.overlay, c.board, got, c.want)
		}
	}
	board, _ := Read(square, "# # #")
	if _, err := board.Overlay("AA"); err == nil || !strings.Contains(err.Error(), "line up") {
		t.Errorf("an overlay between the board's columns: got %v", err)
	}
}

func TestRowsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		frame := grid.Frame{Lattice: grid.Of([]puzzle.Lattice{square, cube, hex, triangle}[random.IntN(4)]), Phase: random.IntN(2)}
		width, height, depth := 1+random.IntN(4), 1+random.IntN(3), 1
		if frame.Name == cube {
			depth += random.IntN(2)
		}
		shape, _ := puzzle.NewShape(width, height, depth)
		shape.FirstDown = frame.Name == triangle && frame.Phase == 1
		for range 8 {
			c := puzzle.Cell{X: random.IntN(width), Y: random.IntN(height), Z: random.IntN(depth)}
			if frame.Name != hex || frame.Class(c) == 0 {
				_ = shape.Set(c, []string{"#", "#", "2", "x", "é"}[random.IntN(5)])
			}
		}
		rows, err := Rows(frame.Name, shape)
		if err != nil {
			t.Fatal(err)
		}
		again, err := Parse(frame.Name, strings.Join(rows, "\n"))
		if err != nil || again.Len() != shape.Len() {
			t.Fatalf("%s %q is written as %q: %v", frame.Name, spell(shape), rows, err)
		}
		for c := range shape.Cells() {
			if color := shape.Color(c); again.Color(c) != color || color == "#" && again.FirstDown != shape.FirstDown {
				t.Fatalf("%s %q reads back as %q", frame.Name, spell(shape), spell(again))
			}
		}
	}
}

func BenchmarkLargePicture(b *testing.B) {
	text := strings.Repeat(strings.Repeat("###a####.bb#####", 256)+"\n", 4096)
	for b.Loop() {
		if _, err := Parse(square, text); err != nil {
			b.Fatal(err)
		}
	}
}
