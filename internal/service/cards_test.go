package service

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func TestPastedCards(t *testing.T) {
	c := newClient(t)
	const triangles = "triangle [[a b c] [a c b] [b b c]]  free"
	for _, test := range []struct{ options, list, want, note string }{
		{"lattice=triangle", "a b c\na c b\nb b c", triangles, ""},
		{"lattice=triangle", "\ufeffa, b, c\r\n\r\na;c;b # worn\r\n[\"b\", \"b\", \"c\"],\r\n", triangles, ""},
		{"lattice=triangle", "My triangles\n3x1\nid\tright\tbottom\tleft\n1\ta\tb\tc\n2\ta\tc\tb\n3\tb\tb\tc", triangles, "as ids"},
		{"lattice=triangle", "Old set\nabc\nacb\nbbc", triangles, "Old set"},
		{"lattice=triangle", "3x1\nP abc\nQ acb\nR bbc", triangles, "as ids"},
		{"lattice=square", "a b c\na c b\nb b c", triangles, ""},
		{"lattice=hex", "a b c\na c b\nb b c", triangles, ""},
		{"lattice=triangle", "0 a 0 0\n0 0 0 a", " [[0 a 0 0] [0 0 0 a]]  ", "board is 2x1"},
		{"lattice=hex", "1 RRBYBY\n2 YYBBRR", "hex [[R R B Y B Y] [Y Y B B R R]]  free", "as ids"},
		{"lattice=hex", "0 a 0 0 0 0\n0 0 0 0 −a 0", "hex [[0 a 0 0 0 0] [0 0 0 0 -a 0]] opposite ", "minus"},
		{"lattice=triangle", "+a sun ?\n-a sun b", "triangle [[+a sun ?] [-a sun b]] mixed free", "no sign"},
		{"lattice=square", "+a sun ? ?\n-a sun b b", " [[+a sun ? ?] [-a sun b b]] mixed free", "no sign"},
		{"lattice=triangle", "bee/head ant/tail ?\nbee/tail ant/head 0", "triangle [[+bee -ant ?] [-bee +ant 0]] opposite ", "+ is head"},
		{"lattice=triangle&corners=true", "0-0-1\n1-12-?", "triangle [[0:0 +0:1 -0:1] [+1:12 ? ?]] mixed free", "corners"},
	} {
		d := c.draft("cards?"+test.options, test.list)
		if d.Fault != nil {
			t.Errorf("%q: %v", test.list, d.Fault)
			continue
		}
		p, notes := d.Puzzle, strings.Join(d.Notes, "; ")
		if got := fmt.Sprintf("%s %v %s %s", p.Lattice, p.Tiles, p.Fit, p.Border); got != test.want || !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
			t.Errorf("%q gives %q with the notes %q, want %q with %q", test.list, got, notes, test.want, test.note)
		}
	}
}

func TestFaultyCardsNameTheirLine(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct {
		lattice, list, saying string
		line                  int
	}{
		{"triangle", "a b c\n\na b\nc c a", "tile 2 has 2 sides", 3},
		{"hex", "RRBYBY\nRRBYB\nYYBBRR", "tile 2 has 5 sides", 2},
		{"triangle", "a b c\na NaN b", "NaN", 2},
		{"triangle", "-a b c\na --b c", "two signs", 2},
		{"triangle", "# none yet", "no tiles", 0},
		{"cube", "a b c", "cannot lie", 0},
	} {
		if d := c.draft("cards?lattice="+test.lattice, test.list); d.Fault == nil || d.Fault.Line != test.line || !strings.Contains(d.Fault.Message, test.saying) {
			t.Errorf("%q: the fault is %v, want %q at line %d", test.list, d.Fault, test.saying, test.line)
		}
	}
}

// Six triominoes go round a point, which only works if they all have the same number there.
func TestCornersMeetTheirLike(t *testing.T) {
	c := newClient(t)
	for last, want := range map[string]puzzle.Status{"0 6 1": puzzle.Solved, "0 1 6": puzzle.Impossible} {
		p := c.draft("cards?lattice=triangle&corners=true", "0 1 2\n0 2 3\n0 3 4\n0 4 5\n0 5 6\n"+last).Puzzle
		p.Board = &picture{Width: 3, Height: 2, Depth: 1, Colors: []string{"#"}, Marks: []uint16{1, 1, 1, 1, 1, 1}}
		text := c.draft("write", object{"puzzle": p}).Text
		if got := c.answers(object{"verb": "solve", "text": text})[0].Status; got != want {
			t.Errorf("with %q the puzzle is %s, want %s", last, got, want)
		}
	}
}
