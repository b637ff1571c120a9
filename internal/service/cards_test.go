package service

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

func TestPastedCards(t *testing.T) {
	c := newClient(t)
	const triangles = "triangle [[a b c] [a c b] [b b c]]  free"
	for _, test := range []struct{ options, list, want, note string }{
		{"lattice=triangle", "a b c\na c b\nb b c", triangles, ""},
		{"lattice=triangle", "\ufeffa, b, c\r\n\r\na;c;b # worn\r\n[\"b\", \"b\", \"c\"],\r\n", triangles, ""},
		{"lattice=triangle", "My triangles\n3x1\nid\tright\tbottom\tleft\n1\ta\tb\tc\n2\ta\tc\tb\n3\tb\tb\tc", triangles, `the column "id"`},
		{"lattice=triangle", "Left,No,Right,Bottom,State\nc,1,a,b,new\nb,2,a,c,new\nc,3,b,b,worn", triangles, `"State"`},
		{"lattice=triangle", "top right bottom left\n0 a 0 0\n0 0 0 a", " [[0 a 0 0] [0 0 0 a]]  ", "board is 2x1"},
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
		{"triangle", "id right bottom left\n1 a b c\n2 a b", "tile 2 has 2 sides", 3},
		{"triangle", "a,b,c\n#N/A,b,c", "spreadsheet's error", 2},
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

// The page stores only a puzzle's text, so whatever its Match editor can draw must come back from that.
func TestADrawnJigsawComesBackFromItsText(t *testing.T) {
	checkRoundTrips(t, 500, randomJigsaw)
}

func randomJigsaw(rng *rand.Rand) puzzleModel {
	lattice := oneOf(rng, puzzle.Square, puzzle.Triangle, puzzle.Hex)
	m := puzzleModel{
		Job: matchJob, Title: oneOf(rng, "", `A "title" # 1`), Lattice: lattice, Directed: rng.IntN(2) == 0,
		Turn: oneOf(rng, "", puzzle.NoTurn, puzzle.Rotate, puzzle.Flip), Goal: oneOf(rng, "", puzzle.Fit, puzzle.Best),
		Fit: oneOf(rng, "", puzzle.Equal, puzzle.Opposite, puzzle.Mixed), Border: oneOf(rng, "", "flat", "free", "a", "-a"),
	}
	m.Wrap = oneOf[puzzle.Axes](rng, "", "x", "y", "xy")
	board, positions := randomPicture(rng, lattice, m.Wrap, "#")
	m.Board = board
	sides := tile.Degree(lattice)
	for range 1 + rng.IntN(8) {
		m.Tiles = append(m.Tiles, each(make([]int, sides), func(int) string {
			return oneOf(rng, "0", "00", "?", "a", "+a", "-a", "7", "-1:2", "#", "a/b", `"`, `\`, "é", "３")
		}))
	}
	for _, i := range slices.Sorted(maps.Keys(positions)) {
		if board.Marks[i] == 0 || len(m.Clues) == len(m.Tiles) || rng.IntN(3) > 0 {
			continue
		}
		pinned := clue{Tile: len(m.Tiles) - len(m.Clues), At: positions[i], Flipped: m.Turn == puzzle.Flip && rng.IntN(2) == 0}
		if m.Turn != puzzle.NoTurn {
			pinned.Turns = rng.IntN(sides)
		}
		m.Clues = append(m.Clues, pinned)
	}
	return m
}

// The editor compares these words as they are, so it must get them in one spelling.
func TestAJigsawsRulesAreSentInOneSpelling(t *testing.T) {
	text := "lattice = 'Hex'\nwrap = 'Y, X'\nfit = 'Mixed'\nturn = 'Flip'\nboard = '1x2'\ntiles = ['a a a a a a']\n[[clue]]\ntile = 1\nat = [0, 0]\nturns = -1"
	p := newClient(t).draft("read?name=puzzle.toml", text).Puzzle
	if got, want := fmt.Sprintf("%s %s %s %s %v", p.Lattice, p.Wrap, p.Fit, p.Turn, p.Clues), "hex xy mixed flip [{1 [0 0] 5 false}]"; got != want {
		t.Errorf("the rules are %s, want %s", got, want)
	}
}

func TestEveryVerbWorksOnEveryShapeOfTile(t *testing.T) {
	c := newClient(t)
	for _, text := range []string{
		c.example("honeycomb"), c.example("mixed-cards"),
		"lattice = 'triangle'\nwrap = 'x'\nturn = 'flip'\ndirected = true\nfit = 'opposite'\nboard = '^v'\ntiles = ['a 0 b', '0 a b']",
	} {
		for verb, want := range map[string]puzzle.Status{"solve": puzzle.Solved, "hint": puzzle.Solved, "count": puzzle.Counted} {
			if got := c.answers(object{"verb": verb, "text": text})[0].Status; got != want {
				t.Errorf("%s is %s, want %s, for\n%s", verb, got, want, text)
			}
		}
		if best := c.answers(object{"verb": "solve", "text": "goal = 'best'\n" + text})[0]; best.Status != puzzle.Optimal || best.Diagnosis == nil {
			t.Errorf("the best fit is %s with the findings %v, for\n%s", best.Status, best.Diagnosis, text)
		}
	}
}

func TestAFileOfCardsOpensAsIfItWerePasted(t *testing.T) {
	c := newClient(t)
	const macMahon = "aaa aab aac aad abb abc abd acb acc acd adb adc add bbb bbc bbd bcc bcd bdc bdd ccc ccd cdd ddd"
	for _, test := range []struct{ name, lattice, list string }{
		{"a.txt", "triangle", strings.ReplaceAll(macMahon, " ", "\r\n")},
		{"a.csv", "triangle", "\ufeffid;right;bottom;left\n1;a;b;c\n2;0;0;a\n3;0;0;b\n4;0;0;c\n"},
		{"a.txt", "triangle", "bee/head ant/tail ?\nbee/tail ant/head 0"},
		{"a.txt", "hex", "Nuts\n" + strings.Repeat("1 2 3 4 5 6\n1 6 4 2 5 3\n", 3) + "1 4 6 2 3 5"},
		{"a.tsv", "hex", "top-right\tright\tbottom-right\tbottom-left\tleft\ttop-left\n" + strings.Repeat("red\tred\tblue\tgold\tblue\tgold\n", 8)},
	} {
		opened, pasted := c.draft("read?lists=true&name="+test.name, test.list), c.draft("cards?lattice="+test.lattice, test.list)
		if opened.Fault != nil || pasted.Fault != nil || asSeen(*opened.Puzzle) != asSeen(*pasted.Puzzle) || string(opened.Puzzle.Lattice) != test.lattice {
			t.Errorf("%q opens as %s, and is pasted as %s", test.list, quoted(opened), quoted(pasted))
		}
	}
}

func TestOtherFilesAreNotTakenForCards(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct{ options, text, want string }{
		{"", "1,0,1\n1,1,1\n0,1,0\n1,1,0", "cover , or tiles"},
		{"&format=tiles", "1,0,1\n1,1,1\n0,1,0\n1,1,0", "match triangle"},
		{"", "..RG..\n.RRGG.\nBBRGBB\nBBRGBB\n.RRGG.\n..RG..\n..RG..", "cover , or tiles"},
		{"", "1 2 0 0\n2 3 1 0\n3 0 4 1\n4 1 0 2\n5 0 0 3\n6 5 0 4\n7 6 0 5\n8 7 0 6", "match "},
		{"", "id top right bottom left note\nA 0 a 0 0 worn\nB 0 0 0 a new", "match "},
		{"&job=cover", "a b c\nb c a\nc a b\na c b", "cover "},
	} {
		d := c.draft("read?lists=true&name=a.txt"+test.options, test.text)
		if d.Fault != nil {
			t.Errorf("%q: %v", test.text, d.Fault)
			continue
		}
		got := fmt.Sprint(d.Puzzle.Job, " ", strings.TrimPrefix(string(d.Puzzle.Lattice), "square"))
		if strings.Contains(quoted(d.Remedies), `"tiles"`) {
			got += ", or tiles"
		}
		if got != test.want {
			t.Errorf("%q opens as %q, want %q", test.text, got, test.want)
		}
	}
}

func TestAListGetsTheBoardThatItsTilesFill(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct {
		lattice, tile string
		count         int
		board         string
	}{
		{"triangle", "abc", 4, ".^./^v^"},
		{"triangle", "abc", 9, "..^../.^v^./^v^v^"},
		{"triangle", "abc", 24, ".^v^v^./^v^v^v^/v^v^v^v/.v^v^v."},
		{"triangle", "abc", 7, "^v^v/v^v^"},
		{"hex", "abcabc", 3, " #/# #"},
		{"hex", "abcabc", 7, " # #/# # #/ # #"},
		{"hex", "abcabc", 4, "2x2"},
	} {
		text := fmt.Sprintf("lattice = %q\nboard = %q\ntiles = [%q]", test.lattice, test.board, strings.Join(strings.Split(test.tile, ""), " "))
		want := c.draft("read?name=a.toml", text).Puzzle.Board
		got := c.draft("cards?lattice="+test.lattice, strings.Repeat(test.tile+"\n", test.count)).Puzzle.Board
		if quoted(got) != quoted(want) {
			t.Errorf("%d of %s get %s, want %s", test.count, test.tile, quoted(got), quoted(want))
		}
	}
}
