package service

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/catalog"
)

func solved(c client, text string) object {
	return object{"text": text, "answer": c.answers(object{"verb": "solve", "text": text})[0]}
}

func TestEveryExport(t *testing.T) {
	c := newClient(t)
	pack, match := solved(c, dominoes), solved(c, "board = '2x1'\ntiles = ['0 a 0 0', '0 0 0 a']")
	cover := solved(c, *c.draft("mosaic", twoColorPNG()).Text)
	_, scarce := c.recolorRed("Part,Color,Quantity\n3020,4,1")
	short := object{"text": scarce, "answer": c.answers(object{"verb": "missing", "text": scarce})[0]}
	cases := map[string]struct {
		request object
		want    string
	}{
		"missing.csv": {short, "2x4,Red,3020,2,1,1"}, "missing.xml": {short, "<MINQTY>1<"},
		"svg": {pack, "<svg"}, "picture": {pack, "<svg"}, "png": {match, "\x89PNG"}, "thumbnail": {pack, "\x89PNG"}, "json": {pack, `"status":"solved"`}, "link": {match, "board_w=2"},
		"csv": {cover, "0,0,4,4,4x4,Red,3031,1"}, "pdf": {cover, "%PDF"}, "bricklink": {cover, "<ITEMID>3031"}, "rebrickable": {cover, "3031,4,1"},
		"toml": {pack, `board = "6x2"`}, "dlx": {pack, "D"}, "cnf": {pack, "p cnf"}, "lp": {cover, "Minimize"}, "xmpuzzle": {pack, "<voxel"},
	}
	for name := range exports {
		if got := c.text("export?format="+name, cases[name].request); !strings.Contains(got, cases[name].want) {
			t.Errorf("%s lacks %q: %.200q", name, cases[name].want, got)
		}
	}
	c.refused(Invalid, "is not one", "export?format=csv", match)
	c.refused(Invalid, "needs an answer", "export?format=pdf", object{"text": cover["text"]})
}

func TestCheck(t *testing.T) {
	c := newClient(t)
	right := solved(c, dominoes)
	if got := c.text("check", right); !strings.Contains(got, `"valid":true`) {
		t.Error(got)
	}
	c.refused(Invalid, "the answer is wrong", "check", object{"text": c.example("soma"), "answer": right["answer"]})
	c.refused(Invalid, "no answer", "check", object{"text": dominoes})
}

func TestAnswerToAnotherPuzzleIsNoBug(t *testing.T) {
	c := newClient(t)
	all := []object{solved(c, dominoes), solved(c, c.example("soma")), solved(c, c.example("nine-cards")), solved(c, "board = '9x9'\nparts = '1,2'")}
	for _, asked := range all {
		for _, other := range all {
			for _, name := range []string{"svg", "csv", "bricklink", "link"} {
				_, err := c.do("export?format="+name, object{"text": asked["text"], "answer": other["answer"]})
				if err != nil && CauseOf(err) == Bug {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
	}
	c.refused(Invalid, "wrong", "export?format=csv", object{"text": all[3]["text"], "answer": all[0]["answer"]})
}

func TestTitlesAndNamesStayText(t *testing.T) {
	c := newClient(t)
	const title, name = `</title><b>"Tom" & 'Jerry'</b>`, `<b>&amp;`
	m := c.draft("read", dominoes).Puzzle
	m.Title, m.Pieces[0].Name = title, name
	text := *c.draft("write", object{"puzzle": m}).Text
	raw := c.text("read", text)
	if p := decode[draft](c, raw).Puzzle; p.Title != title || p.Pieces[0].Name != name || strings.Contains(raw, "<") {
		t.Error(raw)
	}
	svg, shown := xml.NewDecoder(strings.NewReader(c.text("export?format=svg", solved(c, text)))), ""
	for token, err := svg.Token(); err != io.EOF; token, err = svg.Token() {
		if element, ok := token.(xml.StartElement); err != nil || ok && element.Name.Local == "b" {
			t.Fatal(token, err)
		}
		if chars, ok := token.(xml.CharData); ok {
			shown += string(chars)
		}
	}
	if !strings.Contains(shown, title) {
		t.Errorf("the picture says %q", shown)
	}
}

const infiniteMap = `<map orientation="orthogonal" infinite="1" tilewidth="8" tileheight="8"><imagelayer name="Sky"/>
<layer name="Walls"><data encoding="csv"><chunk x="-32" y="-16" width="2" height="2">0,0,1,1</chunk></data></layer></map>`

func TestExportsKeepTheOriginOfAMap(t *testing.T) {
	c := newClient(t)
	opened := c.draft("read?name=map.tmx", infiniteMap)
	if notes := strings.Join(opened.Notes, "\n"); !strings.Contains(notes, `passed over "Sky"`) {
		t.Errorf("the notes are %q", notes)
	}
	edited := solved(c, *c.draft("write", object{"puzzle": opened.Puzzle}).Text)
	for name, want := range map[string]string{"csv": "\n-31,-15,1,1,", "json": `"origin":[-32,-16]`, "svg": "[-32, -16]", "toml": "origin = [-32, -16]"} {
		if got := c.text("export?format="+name, edited); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q: %s", name, want, got)
		}
	}
}

// The page shows its offers as they are, so each must work; and what is not offered should not.
func TestEveryExampleOffersJustTheExportsThatWork(t *testing.T) {
	if testing.Short() {
		t.Skip("solving and exporting every example is not short")
	}
	c := newClient(t)
	drafts := map[string]draft{
		"items":  c.draft("read?name=a.dlx", "a b\na\nb\n"),
		"mosaic": c.draft("mosaic", twoColorPNG()),
		"map":    c.draft("read?name=a.tmx", infiniteMap),
	}
	for _, entry := range catalog.Puzzles() {
		drafts[entry.Name] = c.draft("examples/{name}?name="+entry.Name, nil)
	}
	for name, d := range drafts {
		request := object{"text": *d.Text, "format": d.Format, "verb": "solve", "seconds": 0.1}
		answer := c.answers(request)[0]
		request["answer"] = answer
		for to := range exports {
			if len(answer.Placements) == 0 && slices.Contains([]string{"csv", "pdf", "bricklink", "rebrickable", "link"}, to) {
				continue
			}
			_, err := c.do("export?format="+to, request)
			if offered := slices.Contains(d.Facts.Exports, to); offered != (err == nil) {
				t.Errorf("%s as %s: offered is %v, and the error is %v", name, to, offered, err)
			}
		}
	}
}

func TestALargeBitmapOffersNoIntegerProgram(t *testing.T) {
	c := newClient(t)
	if offered := c.draft("read", "board = '100x100'\nparts = 'rectangles'").Facts.Exports; slices.Contains(offered, "lp") {
		t.Error(offered)
	}
}

func TestBoxesAreAddedToAMap(t *testing.T) {
	c := newClient(t)
	request := solved(c, *c.draft("read?name=map.tmx", infiniteMap).Text)
	request["map"] = []byte(infiniteMap)
	if got := c.text("boxes", request); !strings.Contains(got, `x="-248" y="-120" width="8" height="8"`) || !strings.Contains(got, `name="Sky"`) {
		t.Error(got)
	}
	c.refused(Invalid, "no layer", "boxes?layer=Roof", request)
	request["answer"] = solved(c, dominoes)["answer"]
	c.refused(Invalid, "wrong", "boxes", request)
}
