package service

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
)

func TestExamplesSurviveTheTripThroughTheModel(t *testing.T) {
	c := newClient(t)
	list := decode[struct{ Examples []struct{ Name, Job string } }](c, c.text("examples", nil))
	jobs := map[string]bool{}
	for _, example := range list.Examples {
		read := c.draft("examples/{name}?name="+example.Name, nil)
		if read.Puzzle.Job == textJob { // it has no model to come back from
			continue
		}
		written := c.draft("write", object{"puzzle": read.Puzzle})
		if written.Fault != nil || read.Puzzle.Job != example.Job {
			t.Fatalf("%s: job %s, fault %v", example.Name, read.Puzzle.Job, written.Fault)
		}
		again := c.draft("read?name=puzzle.toml", *written.Text)
		if quoted(again.Puzzle) != quoted(read.Puzzle) || quoted(again.Facts) != quoted(read.Facts) || quoted(written.Facts) != quoted(read.Facts) {
			t.Errorf("%s came back as\n%s\nand not\n%s", example.Name, quoted(again.Puzzle), quoted(read.Puzzle))
		}
		jobs[example.Job] = true
	}
	if !jobs[packJob] || !jobs[matchJob] || !jobs[coverJob] {
		t.Errorf("the jobs are %v", jobs)
	}
}

func TestThumbnailIsKeptAndHasNoTitle(t *testing.T) {
	c := newClient(t)
	svg := c.text("examples/{name}/picture.svg?name=Cave", nil)
	if title := c.draft("examples/{name}?name=cave", nil).Puzzle.Title; !strings.Contains(svg, "<svg") || strings.Contains(svg, title) {
		t.Errorf("the picture is %.300s", svg)
	}
	if again := c.text("examples/{name}/picture.svg?name=cave", nil); again != svg {
		t.Error("the second picture differs")
	}
}

func TestTheCalendarsThumbnailIsSolved(t *testing.T) {
	if _, answer, err := solveExample(t.Context(), "calendar"); err != nil || len(answer.Placements) != 8 {
		t.Errorf("%+v, %v", answer, err)
	}
}

func TestLargeImageIsRefusedByItsHeader(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 1025, 1024))); err != nil {
		t.Fatal(err)
	}
	c := newClient(t)
	c.refused(TooLarge, "1048576 pixels", "read?name=large.png", file.String()[:100])
}

func TestFacts(t *testing.T) {
	c := newClient(t)
	for text, want := range map[string]string{
		dominoes: `"cells":{"min":12,"max":12},"area":{"min":12,"max":12},"pieces":[{"count":{"min":6,"max":6},"orientations":[{"steps":[[0,0],[1,0]]},{"steps":[[0,0],[0,1]]}]}]`,
		"board = '##?'\n[[piece]]\nshape = '#'\ncount = [1, 'any']":  `"cells":{"min":2,"max":3},"area":{"min":1},`,
		"board = '2x1x2'\n[[piece]]\nshape = '#'":                    `"steps":[[0,0,0]]`,
		"lattice = 'triangle'\nboard = '^v'\n[[piece]]\nshape = '^'": `[{"steps":[[0,0]]},{"down":true,"steps":[[0,0]]}]`,
		"board = '2x1'\ntiles = ['0 a 0 0', '0 0 0 a']":              `"turn":"rotate","goal":"fit","cells":{"min":2,"max":2},"area":{"min":2,"max":2}`,
		"board = '3x3'\nparts = '1,2'":                               `"goal":"fewest","cells":{"min":9,"max":9},"area":{"min":0}`,
	} {
		if got := c.text("read", text); !strings.Contains(got, want) {
			t.Errorf("got %swant %s", got, want)
		}
	}
}

func TestSets(t *testing.T) {
	c := newClient(t)
	for _, set := range decode[struct{ Sets []struct{ Name string } }](c, c.text("examples", nil)).Sets {
		if len(decode[puzzleModel](c, c.text("sets/{name}?name="+set.Name, nil)).Pieces) == 0 {
			t.Errorf("%s has no pieces", set.Name)
		}
	}
	if pieces := decode[puzzleModel](c, c.text("sets/{name}?name=pentominoes&lattice=cube", nil)).Pieces; len(pieces) != 12 {
		t.Errorf("there are %d pentominoes", len(pieces))
	}
	c.refused(Invalid, "square lattice", "sets/{name}?name=pentominoes&lattice=hex", nil)
}

func twoColorPNG() string {
	img := image.NewRGBA(image.Rect(0, 0, 8, 4))
	for i := range 32 {
		img.Set(i%8, i/8, []color.RGBA{{200, 20, 10, 255}, {0, 80, 190, 255}}[i%8/4])
	}
	var file bytes.Buffer
	_ = png.Encode(&file, img)
	return file.String()
}

func TestReadTellsTheJob(t *testing.T) {
	c := newClient(t)
	const tiles, tmx = "0 a 0 0\n0 0 0 a\n", `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">` +
		`<layer name="L" width="2" height="1"><data encoding="csv">1,1</data></layer></map>`
	for _, file := range []struct {
		query, body, job string
		notes            int
	}{
		{"name=a.TOML", "\ufeff" + strings.ReplaceAll(dominoes, "\n", "\r\n"), packJob, 0},
		{"name=a.json", `{"board": "2x1", "piece": [{"shape": "##"}]}`, packJob, 0},
		{"name=a.xmpuzzle", c.text("export?format=xmpuzzle", object{"text": c.example("soma")}), packJob, 0},
		{"name=a.dlx", "a b\na\nb\n", itemsJob, 0},
		{"name=a.txt", tiles, matchJob, 1}, // on its size
		{"format=tiles&goal=best", "2 1\n" + tiles, matchJob, 0},
		{"name=a.txt", "##.\n###\n", coverJob, 0},
		{"name=a.csv", "1,1,0\n1,1,1\n", coverJob, 0},
		{"name=a.map&job=cover", "##.\n###\n", coverJob, 0},
		{"name=a.csv&job=cover", "1,1,0,1\n1,1,1,1\n", coverJob, 0},
		{"name=a.png", twoColorPNG(), coverJob, 0},
		{"name=a.tmx&job=cover", tmx, coverJob, 0},
	} {
		d := c.draft("read?"+file.query, file.body)
		if d.Fault != nil || d.Puzzle.Job != file.job || len(d.Notes) != file.notes {
			t.Fatalf("%s: %s", file.query, quoted(d))
		}
		if a := c.answers(object{"verb": "solve", "text": d.Text, "format": d.Format})[0]; len(a.Placements)+len(a.Options) == 0 {
			t.Errorf("%s: its text gives %s", file.query, quoted(a))
		}
	}
}

func TestReadTellsAFaultyListFromABitmap(t *testing.T) {
	c := newClient(t)
	lines := func(lines ...string) string { return strings.Join(lines, "\n") + "\n" }
	lost := lines(jigsawtest.Lines(3, 3, "")[1:]...)
	numbered := lines("1 0 1 2 0", "2 0 0 3 1", "3 2 4 0 0", "4 3 0 0 4")
	for _, file := range []struct{ name, body, job, note string }{
		{"a.txt", "3 3\n" + lost, matchJob, "8 tiles for 9 cells"},
		{"a.txt", "2x2\n1 2 0 0\n0 3 1 0\n4 3 0 0\n", matchJob, "3 tiles for 4 cells"},
		{"a.txt", "2x3\n" + lost, matchJob, "8 tiles for 6 cells"},
		{"a.txt", lines(jigsawtest.Lines(3, 2, "-")[1:]...), matchJob, "the board is 3x2"},
		{"a.txt", "a -b c d\n-a b c -d\nb -c a d\n", matchJob, "3 tiles for 4 cells"},
		{"a.csv", strings.ReplaceAll("top right bottom left\n"+lost, " ", ","), matchJob, "8 tiles for 9 cells"},
		{"a.tsv", strings.ReplaceAll("3x3\n"+lost, " ", "\t"), matchJob, "8 tiles for 9 cells"},
		{"a.txt", numbered, matchJob, "passed over as ids"},
		{"a.csv", strings.ReplaceAll(numbered, " ", ","), matchJob, "passed over as ids"},
		{"a.txt", "2x2\nA 0 a b 0\nB 0 0 c a\nC b d 0 0\nD c 0 0 d\n", matchJob, "passed over as ids"},
		{"a.txt", strings.Repeat("1 2 3 4\n2 3 4 1\n", 4), matchJob, "8 tiles for 9 cells"},
		{"a.txt", "A 0 a b 0\nB 0 0 c a\nC b d 0 0\nD c 0 0\nE c 0 0 d\n", coverJob, "tile 4 has 3 sides"},
		{"a.txt", "id top right bottom left\n0 1 2 3\n" + numbered, coverJob, "tile 1 has 3 sides"},
		{"a.txt", "0 a b 0\n0 0 c a\nb d 0\n", coverJob, "tile 3 has 3 sides"},
		{"a.csv", "1,1,0,1\n1,0,1,0\n0,1,0,1\n", coverJob, ""},
		{"a.csv", "1,1,2,2\n1,1,2,2\n3,3,3,2\n", coverJob, ""},
		{"a.tsv", "red\tred\tblue\tblue\nred\tred\tblue\tlime\n", coverJob, ""},
		{"a.txt", "1 1 2 2\n1 1 2 2\n1 3 3 2\n", coverJob, ""},
		{"a.txt", "x x . x\nx . x x\nx x x .\n", coverJob, ""},
		{"a.txt", "xx xx xx xx\nxx xx xx xx\n", coverJob, ""},
		{"a.csv", "1,1,1,1,2\n2,1,1,2,2\n3,3,3,2,2\n0,3,3,2,2\n", coverJob, ""},
	} {
		d := c.draft("read?name="+file.name, file.body)
		notes := strings.Join(d.Notes, "\n")
		if d.Fault != nil || d.Puzzle.Job != file.job || d.Puzzle.Goal != "" || !strings.Contains(notes, file.note) || file.note == "" && strings.Contains(notes, "tiles") {
			t.Errorf("%s of\n%sgives %s", file.name, file.body, quoted(d))
		}
	}
}

func TestReadPairsHalvesHoweverTheyAreTyped(t *testing.T) {
	c := newClient(t)
	const cards = "star/head,moon/tail,star/tail,?\nmoon/head,star/head,moon/tail,star/tail\nstar/tail,moon/head,moon/head,star/head\n"
	const whole = cards + "moon/tail,star/head,star/tail,moon/head\n"
	spaced := strings.ReplaceAll(whole, ",", " ")
	for _, body := range []string{
		whole, cards, spaced, "2x2\n" + spaced, "My cards\n2 2\n" + whole, "top,right,bottom,left\n" + whole, "top,right,bottom,left\n" + cards,
		"top right bottom left\n" + spaced, strings.ReplaceAll(whole, ",", "\t"), strings.ReplaceAll(spaced, "/", " / "),
		"A," + strings.Replace(whole, "\n", "\r\nB,", 3), "id,top,right,bottom,left\nA," + strings.Replace(whole, "\n", "\nB,", 3),
	} {
		for _, query := range []string{"name=a.txt", "name=a.csv", "format=tiles&lenient=true"} {
			d := c.draft("read?"+query, body)
			if p := d.Puzzle; d.Fault != nil || p.Job != matchJob || p.Fit != "opposite" || p.Border != "free" || len(p.Board.Marks) != 4 || !slices.Equal(p.Tiles[0], []string{"+star", "-moon", "-star", "?"}) {
				t.Errorf("%s of\n%sgives %s", query, body, quoted(d))
			}
		}
	}
	const paste = "read?format=tiles&lenient=true"
	if d := c.draft(paste+"&sides=tblr", "0,0,0,red star/head\n0,0,red star/tail,0\n"); d.Fault != nil || d.Puzzle.Border != "" || !slices.Equal(d.Puzzle.Tiles[1], []string{"0", "0", "0", "-red_star"}) {
		t.Error(quoted(d))
	}
	if d := c.draft(paste, strings.Replace(whole, "moon/tail", "moon/tale", 1)); d.Fault == nil || d.Fault.Line != 2 || !strings.Contains(d.Fault.Message, "three halves") {
		t.Error(quoted(d))
	}
	// Labels that are equal to fit may have a slash too.
	if d := c.draft("read?name=a.txt", "0 a/b 0 0\n0 0 0 a/b\n"); d.Fault != nil || d.Puzzle.Tiles[0][1] != "a/b" {
		t.Error(quoted(d))
	}
}

func TestReadChecksAndChoosesABitmapsCells(t *testing.T) {
	c := newClient(t)
	const tmx = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">` +
		`<layer name="L" width="3" height="1"><data encoding="csv">1,2,3</data></layer></map>`
	if d := c.draft("read?name=a.txt&job=cover&solid=true", "ab\nc."); d.Fault != nil || len(d.Puzzle.Board.Colors) != 1 {
		t.Error(quoted(d))
	}
	if d := c.draft("read?name=a.tmx&tile-ids=1,3", tmx); d.Fault != nil || !slices.Equal(d.Puzzle.Board.Marks, []uint16{1, 0, 1}) {
		t.Error(quoted(d))
	}
	for _, job := range []string{"", coverJob} {
		if d := c.draft("read?name=a.txt&job="+job, "Remember to buy more plates\nbefore the weekend"); d.Fault == nil || !strings.Contains(d.Fault.Message, "not a picture") {
			t.Error(quoted(d))
		}
	}
	c.refused(Invalid, "true or false", "read?solid=very", "#")
}

func TestReadKeepsTheTextAndGivesTheFaultsLine(t *testing.T) {
	c := newClient(t)
	text := "# mine\n" + strings.Replace(dominoes, "count", "cuont", 1)
	if d := c.draft("read?name=puzzle.toml", text); *d.Text != text || d.Fault.Line != 6 || !strings.Contains(d.Fault.Suggestion, "count") || d.Facts != nil {
		t.Error(quoted(d))
	}
}

func TestNameIsNeverOpened(t *testing.T) {
	c := newClient(t)
	t.Chdir("../model/catalog/puzzles")
	if d := c.draft("read?name=soma.toml", ""); d.Fault == nil || *d.Text != "" {
		t.Error(quoted(d))
	}
	c.refused(Unknown, "no built-in puzzle", "examples/{name}?name=soma.toml", nil)
}

func TestHalfMadePuzzleGetsTextAndAFaultAtItsLine(t *testing.T) {
	c := newClient(t)
	row := func(marks ...uint16) *picture {
		return &picture{Width: len(marks), Height: 1, Depth: 1, Colors: []string{"#"}, Marks: marks}
	}
	full, empty, one := row(1, 1), row(0, 0), []piece{{Name: "A", Shape: row(1)}}
	for _, half := range []struct {
		puzzleModel
		saying, line string
	}{
		{puzzleModel{Job: packJob, Board: full}, "no pieces", ""},
		{puzzleModel{Job: packJob, Board: empty, Pieces: one}, "no cells", "board"},
		{puzzleModel{Job: packJob, Board: full, Pieces: append(one, piece{Name: "B", Shape: empty})}, "no cells", "shape"},
		{puzzleModel{Job: packJob, Board: full, Pieces: slices.Concat(one, one)}, `"A"`, "name"},
		{puzzleModel{Job: packJob, Board: full, Pieces: one, Optional: []cell{{5, 5}}, Labels: []label{{cell{-1, 0}, "x"}}}, "optional", ""},
		{puzzleModel{Job: packJob, Board: full, Pieces: one, Laid: []laid{{"A", []cell{{7, 7}}}}}, "laid", "[[laid]]"},
		{puzzleModel{Job: packJob, Lattice: "hex", Board: empty, Pieces: one}, "no cells", "board"},
		{puzzleModel{Job: packJob, Lattice: "triangle", Board: &picture{2, 1, 1, true, nil, []uint16{0, 0}}, Pieces: one}, "no cells", "board"},
		{puzzleModel{Job: packJob, Lattice: "round", Board: row(1, 0), Pieces: one}, "round", "lattice"},
		{puzzleModel{Job: matchJob, Board: full}, "no tiles", "tiles"},
		{puzzleModel{Job: matchJob, Board: full, Tiles: [][]string{{"0", "a", "0", "0"}, {"0", "", "", ""}}}, "tile 2", `  "0   "`},
		{puzzleModel{Job: matchJob, Board: full, Tiles: [][]string{{"0", "0", "0", "0"}}, Clues: []clue{{Tile: 9, At: cell{0, 0}}}}, "9", "tile"},
		{puzzleModel{Job: coverJob, Board: full}, "catalogue", ""},
		{puzzleModel{Job: coverJob, Board: full, Catalog: &catalogModel{Parts: []part{{Width: 1, Height: 1, Stock: new(-1)}}}}, "stock", "stock"},
	} {
		d := c.draft("write", object{"puzzle": half.puzzleModel})
		if d.Text == nil || d.Fault == nil || d.Facts != nil || !strings.Contains(d.Fault.Message, half.saying) ||
			!strings.HasPrefix(strings.Split("\n"+*d.Text, "\n")[d.Fault.Line], half.line) {
			t.Errorf("want %q at %q: %s", half.saying, half.line, quoted(d))
		}
	}
}

func TestCatalogue(t *testing.T) {
	c := newClient(t)
	want := `{"catalog":{"parts":[{"width":2,"height":4,"cost":0.25,"stock":3}]}}` + "\n"
	if got := c.text("catalog", "size,cost,stock\r\n2x4,0.25,3\r\n"); got != want {
		t.Error(got)
	}
	want = `{"catalog":{"parts":[{"width":2,"height":4,"stock":3}]},"notes":["columns passed over: \"Bin\""]}` + "\n"
	if got := c.text("catalog", "Size,Qty owned,Bin\n2x4,3,A\n"); got != want {
		t.Error(got)
	}
	c.refused(Invalid, "big", "catalog", "size\nbig\n")
}

func TestMosaic(t *testing.T) {
	c := newClient(t)
	d := c.draft("mosaic?name=flag.png&size=4&colors=2&dither=true", twoColorPNG())
	if b := d.Puzzle.Board; b.Width != 4 || b.Height != 2 || !slices.Equal(b.Colors, []string{"Red", "Blue"}) {
		t.Error(quoted(d))
	}
	if d := c.draft("mosaic?size=4x4", twoColorPNG()); len(d.Notes) == 0 || !strings.Contains(d.Notes[0], "cropped") {
		t.Error(quoted(d))
	}
	if d := c.draft("mosaic?name=a.png", "no picture"); d.Fault == nil {
		t.Error(quoted(d))
	}
}

func TestMosaicOfACropInAPalette(t *testing.T) {
	c := newClient(t)
	d := c.draft("mosaic?size=2x2&crop=0,0,1,1&palette=Dark+Red,Blue,Plaid", twoColorPNG())
	if b := d.Puzzle.Board; len(b.Marks) != 4 || !slices.Equal(b.Colors, []string{"Dark Red"}) || !strings.Contains(quoted(d.Notes), "Plaid") {
		t.Error(quoted(d))
	}
	for _, crop := range []string{"1,1", "0,0,0,1", "-1,0,1,1", "0,0,1.5,1", "0,0,1,99999999999"} {
		c.refused(Invalid, "crop", "mosaic?crop="+crop, twoColorPNG())
	}
	c.refused(Invalid, "not a PNG", "preview", "no picture")
	c.refused(Invalid, "picture", "omissions", `{"puzzle": {"job": "cover"}}`)
}
