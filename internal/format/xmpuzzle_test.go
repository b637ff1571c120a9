package format_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// burrRow writes a file in which one shape of piece fills a row of four voxels.
func burrRow(result, piece, count, problem, pairs string) string {
	return fmt.Sprintf(`<?xml version="1.0"?><puzzle version="2"><gridType type="0"/><colors><color/><color/></colors>
<shapes><voxel x="4" y="1" z="1" type="0">%s</voxel><voxel x="2" y="1" z="1" type="0">%s</voxel></shapes>
<problems><problem %s><shapes><shape id="1" %s/></shapes><result id="0"/><bitmap>%s</bitmap>
<solutions><solution><assembly>0 0 0 0</assembly></solution></solutions></problem></problems></puzzle>`, result, piece, problem, count, pairs)
}

var (
	burrDominoes = burrRow("####", "##", `count="2"`, "", "")
	burrTotals   = map[string]int64{
		burrDominoes: 1,
		burrRow("++++", "#+", `count="1"`, "", ""):                                       4,
		burrRow("++++", "##", `count="1"`, "", ""):                                       3,
		burrRow("++++", "##", `count="1"`, `maxHoles="0"`, ""):                           3,
		burrRow("++++", "##", `min="0" max="2"`, "", ""):                                 5,
		burrRow("++++", "##", `min="0" max="2"`, `maxHoles="2"`, ""):                     4,
		burrRow("#+++", "##", `min="0" max="2"`, `maxHoles="1"`, ""):                     1,
		burrRow("#1#2#1#2", "##", `count="2"`, "", ""):                                   1,
		burrRow("####", "#1#2", `count="2"`, "", ""):                                     1,
		burrRow("+1+1+2+", "#1#1", `count="1"`, "", ""):                                  0,
		burrRow("+1+1+2+", "#1#1", `count="1"`, "", `<pair piece="0" result="0"/>`):      1,
		burrRow("+2+2+2+1", "#1#1", `count="1"`, "", `<pair piece="0" result="1"/>`):     2,
		burrRow("+2+2+2+1", "#1#1", `count="1"`, "", `<pair piece="1" result="0"/>`):     0,
		burrRow("+63+63+63_", "#63#", `count="1"`, "", `<pair piece="62" result="62"/>`): 2,
	}
)

func readBurr(text string) (*puzzle.Puzzle, error) {
	return format.Read(strings.NewReader(text), "p.xmpuzzle", format.Options{})
}

func TestABurrToolsProblemGivesItsNameAsTheTitle(t *testing.T) {
	for name, want := range map[string]string{"Two  rods": "Two rods", "Problem": "", "problem": "", "Problem 2": "Problem 2"} {
		if p, err := readBurr(burrRow("####", "##", `count="2"`, `name="`+name+`"`, "")); err != nil || p.Title != want {
			t.Errorf("%q gives %+v, %v", name, p, err)
		}
	}
}

func countOf(t *testing.T, p *puzzle.Puzzle) *puzzle.Answer {
	t.Helper()
	answer, err := inlay.Count(t.Context(), p, inlay.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// checkRewritten checks that a puzzle has the same counts once it is written and read again.
func checkRewritten(t *testing.T, p *puzzle.Puzzle, name string) {
	t.Helper()
	var text bytes.Buffer
	if err := format.Write(&text, p, name); err != nil {
		t.Fatal(err)
	}
	back, err := format.Read(bytes.NewReader(text.Bytes()), "p."+name, format.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, &text)
	}
	if got, want := countOf(t, back), countOf(t, p); got.Total.Cmp(want.Total) != 0 || got.Distinct.Cmp(want.Distinct) != 0 || back.Title != p.Title {
		t.Errorf("got %v and %v, want %v and %v, from\n%s", got.Total, got.Distinct, want.Total, want.Distinct, &text)
	}
}

func TestBurrToolsRules(t *testing.T) {
	for text, want := range burrTotals {
		p, err := readBurr(text)
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		if got := countOf(t, p).Total; got.Int64() != want {
			t.Errorf("got %v, want %d, from\n%s", got, want, text)
		}
		checkRewritten(t, p, "xmpuzzle")
		checkRewritten(t, p, "toml")
	}
}

func TestBurrToolsNotes(t *testing.T) {
	const saved = "passed over: the saved solutions"
	edited := func(old, with string) string { return strings.Replace(burrDominoes, old, with, 1) }
	for text, want := range map[string]string{
		burrDominoes: saved,
		edited("</puzzle>", "<comment/></puzzle>"):                          saved,
		edited("</puzzle>", "<comment>Twist</comment><extra/></puzzle>"):    saved + ", the comment, <extra>",
		burrDominoes + burrDominoes:                                         saved + ", a second <puzzle>",
		edited("</shapes>", `<voxel x="1" y="1" z="1">#</voxel></shapes>`):  saved + "\npassed over, as part of no problem: shape S3",
		burrRow("####", "##", `count="2" group="1"`, `assemblies="7"`, ""):  "passed over: the stored count of assemblies (7), the saved solutions",
		burrRow("++++", "#+", `count="1"`, "", ""):                          `a piece's variable voxels are taken for empty, as in BurrTools' solver: piece "S2"` + "\n" + saved,
		burrRow("++++", "##", `max="2"`, "", ""):                            `used once, since a range needs both "min" and "max": piece "S2"` + "\n" + saved,
		burrRow("++++", "##", `count="1"`, `maxHoles="1"`, ""):              "passed over: the limit on holes (BurrTools too heeds it only with a range of pieces), the saved solutions",
		strings.Replace(edited("####", "#1###"), "<color/><color/>", "", 1): "read without colours, since the file lists none: shape S1\n" + saved,
	} {
		if _, notes := readNoting(t, "p.xmpuzzle", text); notes != want {
			t.Errorf("got %q, want %q, from\n%s", notes, want, text)
		}
	}
	p, _ := readBurr(burrDominoes)
	var written strings.Builder
	if err := format.Write(&written, p, "xmpuzzle"); err != nil {
		t.Fatal(err)
	}
	if _, notes := readNoting(t, "p.xmpuzzle", written.String()); notes != "" {
		t.Errorf("Inlay's own file has the notes %q", notes)
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	w.Close()
	return packed.String()
}

func TestBurrToolsFaults(t *testing.T) {
	if p, err := readBurr(gzipped(burrDominoes)); err != nil || p.Pieces[0].Name != "S2" {
		t.Errorf("gzipped: %v, %v", p, err)
	}
	for want, text := range map[string]string{
		"which its grid does not use": strings.Replace(burrDominoes, `gridType type="0"`, `gridType type="2"`, 1),
		"shape id 7":                  strings.Replace(burrDominoes, `id="1"`, `id="7"`, 1),
		"only 3 of":                   burrRow("###", "##", "", "", ""),
		"more than its":               burrRow("#####", "##", "", "", ""),
		"none of":                     burrRow("##x#", "##", "", "", ""),
		"limit of 63":                 burrRow("#64###", "##", "", "", ""),
		"number of holes":             burrRow("+1+++", "##", `min="0" max="2"`, `maxHoles="1"`, ""),
		"unpacked":                    gzipped(burrDominoes)[:40],
		"not a valid Burr":            burrDominoes[:200],
		"nested":                      "<puzzle><solutions>" + strings.Repeat("<a>", 20_000),
		"no <puzzle>":                 "<!-- soon -->",
	} {
		if _, err := readBurr(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWritingForBurrTools(t *testing.T) {
	const domino, ell = "\n[[piece]]\nshape = '2x1'\ncount = 'any'\n", "\n[[piece]]\nshape = '###/#'\ncount = 2\n"
	for text, refusal := range map[string]string{
		"title = '<b>&\"'\nboard = '2x2x4'" + domino + ell:                                "",
		"board = '4x3'\ngaps = true\nturn = 'rotate'" + domino:                            "",
		"board = 'rb*/br?'\nallow = [['x', 'b']]" + domino + "on = 'rx'":                  "",
		"board = 'rb/br'" + domino:                                                        "any one colour",
		"board = '4x2'\nturn = 'rotate'" + ell:                                            `turn "rotate"`,
		"board = '4x2'\nlattice = 'hex'" + domino:                                         "hex",
		"board = '4x2'\ngoal = 'fewest'" + domino:                                         "fewest",
		"board = '4x2'\nstart = '11'" + domino:                                            "laid",
		"tiles = ['0 0 0 0']":                                                             "jigsaw",
		"board = '2x2x2'\nturn = 'flip'\n[[piece]]\nshape = ['##', '#.', '', '.#', '..']": `turn "flip"`,
	} {
		p, err := format.Read(strings.NewReader(text), "p.toml", format.Options{})
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		if refusal == "" {
			checkRewritten(t, p, "xmpuzzle")
		} else if err := format.Write(io.Discard, p, "xmpuzzle"); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("got %v, want %q", err, refusal)
		}
	}
}

func TestAHoleIsWrittenAsEmptyCellsOrRefused(t *testing.T) {
	const hole = "\n[[piece]]\nname = 'gap'\nhole = true\n"
	for text, isHeld := range map[string]bool{
		"board = '3x1'\n[[piece]]\nshape = '##'" + hole + "shape = '#'":                                                         true,
		"board = '3x2'\n[[piece]]\nshape = '##'\ncount = 'any'" + hole + "shape = '#'\ncount = [0, 2]":                          true,
		"board = 'aab/abb'\n[[piece]]\nshape = '##'\non = '*'\ncount = [0, 3]" + hole + "shape = '#'\non = 'b'\ncount = [0, 2]": true,
		"board = 'aab/abb'\n[[piece]]\nshape = '##'\non = 'ab'\ncount = 'any'" + hole + "shape = '#'\ncount = 'any'":            true,
		"lattice = 'triangle'\nboard = '^v^v^'\n[[piece]]\nshape = '^v'\ncount = [0, 2]" + hole + "shape = '^'\ncount = [0, 3]": true,
		"board = 'aab/abb'\n[[piece]]\nshape = '##'\non = 'ab'\ncount = 'any'" + hole + "shape = '#'\ncount = [0, 2]":           false,
		"board = '3x2'\n[[piece]]\nshape = '##'\ncount = 'any'" + hole + "shape = '#'\ncount = 2":                               false,
		"board = '4x1'\n[[piece]]\nshape = '##'" + hole + "shape = '#'":                                                         false,
		"board = '5x1'\n[[piece]]\nshape = '###'" + hole + "shape = '##'":                                                       false,
		"board = '4x1'\ngaps = true\n[[piece]]\nshape = '##'" + hole + "shape = '#'":                                            false,
	} {
		p, err := format.Read(strings.NewReader(text), "p.toml", format.Options{})
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		var written strings.Builder
		if err := format.Write(&written, p, "xmpuzzle"); isHeld != (err == nil) || !isHeld && !strings.Contains(err.Error(), "empty space") {
			t.Errorf("got %v from\n%s", err, text)
		} else if isHeld {
			checkRewritten(t, p, "xmpuzzle")
		}
		if strings.Contains(written.String(), "gap") {
			t.Errorf("the hole is a solid in\n%s", &written)
		}
	}
}

func FuzzXMPuzzle(f *testing.F) {
	for text := range burrTotals {
		f.Add(text)
	}
	f.Add(gzipped(burrDominoes))
	for _, name := range []string{"cage", "prisms", "balls", "rhombic", "tetra-octa"} {
		var written strings.Builder
		p, err := inlay.Load("../../testdata/v1/"+name+".toml", inlay.LoadOptions{})
		if err == nil {
			p.Laid = nil
			err = format.Write(&written, p, "xmpuzzle")
		}
		if err != nil {
			f.Fatal(err)
		}
		f.Add(written.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := readBurr(text)
		if err != nil {
			return
		}
		if _, err := inlay.Solve(t.Context(), p, inlay.Options{Threads: 1, Time: 50 * time.Millisecond}); err != nil {
			t.Fatal(err)
		}
		var written strings.Builder
		if format.Write(&written, p, "xmpuzzle") == nil {
			if _, err := readBurr(written.String()); err != nil {
				t.Fatal(err)
			}
		}
	})
}
