package tiled

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/puzzle"
)

var boxes = []puzzle.Placement{{Rect: puzzle.Rect{Width: 1, Height: 1}}, {Rect: puzzle.Rect{Y: 1, Width: 3, Height: 1}}}

func read(text, name, ids string) (*Layer, error) {
	m, err := Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return m.Layer(name, ids, func(float64) error { return nil })
}

func mustRead(t *testing.T, text string) *Layer {
	t.Helper()
	l, err := read(text, "", "")
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return l
}

func withOutlines(l *Layer) ([]byte, error) { return l.WithOutlines(outline.Trace(l.Board, l.Origin)) }

// annotate adds boxes, then outlines.
func annotate(t *testing.T, text string) string {
	t.Helper()
	boxed, err := mustRead(t, text).WithBoxes(boxes)
	if err != nil {
		t.Fatal(err)
	}
	outlined, err := withOutlines(mustRead(t, string(boxed)))
	if err != nil {
		t.Fatal(err)
	}
	return string(outlined)
}

func TestEveryEncodingGivesTheSameBoardAndKeepsTheRest(t *testing.T) {
	for name, m := range testMaps() {
		for _, newline := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll(m.text, "\n", newline)
			if got := fmt.Sprint(slices.Collect(mustRead(t, text).Board.Cells())); got != "[[0, 0] [0, 1] [1, 1] [2, 1]]" {
				t.Errorf("%s has the cells %s", name, got)
			}
			if got := mustRead(t, text).Origin; got != (puzzle.Cell{X: m.x, Y: m.y}) {
				t.Errorf("%s has the origin %v", name, got)
			}
			once := annotate(t, text)
			if twice := annotate(t, once); twice != once {
				t.Errorf("%s changed in a second run:\n%s", name, twice)
			}
			if strings.Count(once, "\n") != strings.Count(once, newline) {
				t.Errorf("%s has mixed line ends", name)
			}
			layers := mustRead(t, once).in.layers
			want := strings.NewReplacer("'7'", "'9'", ":7,", ":9,", `"20"`, `"23"`, ": 20", ": 23").Replace(text)
			if rest := once[:layers[1].to] + once[layers[3].to:]; rest != want {
				t.Errorf("%s without the new layers is\n%s", name, rest)
			}
		}
	}
}

func TestTiledFindsTheObjectsAtTheRightPixels(t *testing.T) {
	tiled := testprogram.Path(t, "tiled")
	maps := testMaps()
	maps["isometric.tmx"] = testMap{text: strings.Replace(maps["csv.tmx"].text, "orthogonal", "isometric", 1)}
	for _, name := range []string{"csv.tmx", "infinite zlib64.tmx", "infinite csv.tmj", "gzip64.tmj", "isometric.tmx"} {
		dir := t.TempDir()
		in, out := filepath.Join(dir, name), filepath.Join(dir, "out.json")
		if err := os.WriteFile(in, []byte(annotate(t, maps[name].text)), 0o600); err != nil {
			t.Fatal(err)
		}
		export := exec.Command(tiled, "--export-map", "json", in, out)
		export.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
		if said, err := export.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", name, err, said)
		}
		var exported struct {
			Layers []struct {
				Layers []struct {
					Name    string
					OffsetY float64
					Objects []struct {
						ID, X, Y, Width, Height int
						Polyline                []image.Point
					}
				}
			}
		}
		text, _ := os.ReadFile(out)
		if err := json.Unmarshal(text, &exported); err != nil {
			t.Fatal(err)
		}
		x, y, w := 16*maps[name].x, 8*maps[name].y, 16
		if name == "isometric.tmx" {
			w = 8
		}
		want := fmt.Sprintf(`[{a<"b boxes -2.5 [{20 %[1]d %[2]d %[4]d 8 []} {21 %[1]d %[3]d %[5]d 8 []}]} `+
			`{a<"b outlines -2.5 [{22 %[1]d %[2]d 0 0 [(0,0) (%[4]d,0) (%[4]d,8) (%[5]d,8) (%[5]d,16) (0,16) (0,0)]}]}]`, x, y, y+8, w, 3*w)
		if got := fmt.Sprint(exported.Layers[0].Layers[1:]); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestAShapeBecomesAPolygon(t *testing.T) {
	corner := []puzzle.Placement{{Piece: `a<"b`, Cells: []puzzle.Cell{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}}}}
	for name, want := range map[string]string{
		"infinite csv.tmx": `<object id="20" name="a&lt;&#34;b" x="-256" y="-256"> <polygon points="0,0 16,0 16,8 32,8 32,16 0,16"/>`,
		"infinite csv.tmj": `"name":"a\u003c\"b", "type":"", "x":-256, "y":-256, "width":0, "height":0, "rotation":0, "visible":true, ` +
			`"polygon":[{"x":0, "y":0}, {"x":16, "y":0}, {"x":16, "y":8}, {"x":32, "y":8}, {"x":32, "y":16}, {"x":0, "y":16}]`,
	} {
		text, err := mustRead(t, testMaps()[name].text).WithBoxes(corner)
		if err != nil || !strings.Contains(strings.Join(strings.Fields(string(text)), " "), want) {
			t.Errorf("%s: %v in\n%s", name, err, text)
		}
	}
}

func TestAnOldMapGetsItsCounters(t *testing.T) {
	for want, text := range map[string]string{
		`<map nextlayerid="3" nextobjectid="44" `: `<map orientation="orthogonal" tilewidth="1" tileheight="1"><objectgroup><object id="40"/></objectgroup><layer width="3" height="2">` + csvData + `</layer></map>`,
		`{"nextlayerid":3,"nextobjectid":4,"`:     `{"orientation":"orthogonal","tilewidth":1,"tileheight":1,"layers":[{"type":"tilelayer","width":1,"height":1,"data":[1],"properties":{"a":1}}]}`,
	} {
		if got := annotate(t, text); !strings.HasPrefix(got, want) {
			t.Errorf("got %s", got)
		}
	}
}

func TestChoicesAndFaults(t *testing.T) {
	walls := tmxLayer("Walls", csvData)
	groups := tmx(`<group name="A">` + walls + `</group><group name="B">` + walls + `</group><objectgroup name="Doors"/>`)
	packed := func(how string, tiles int) string {
		return tmx(tmxLayer("L", `<data encoding="base64" compression="`+how+`">`+pack(how, make([]uint32, tiles))+`</data>`))
	}
	for _, c := range []struct{ text, layer, ids, want string }{
		{groups, "B/Walls", "", "4 cells"},
		{groups, "A/Walls", "2, 7-9", "2 cells"},
		{groups, "A/Walls", "3", "no tile with the ids 3"},
		{groups, "A/Walls", "5-2", "not a tile id"},
		{groups, "", "", `2 tile layers; choose "A/Walls" or "B/Walls"`},
		{groups, "Walls", "", `"A/Walls" or "B/Walls"`},
		{groups, "wals", "", `did you mean "Walls"?`},
		{groups, "Doors", "", "not a tile layer"},
		{tmx(walls + walls), "Walls", "", "rename one"},
		{tmx(""), "", "", "no tile layer"},
		{strings.Replace(tmx(walls), "orthogonal", "staggered", 1), "", "", `"staggered"`},
		{strings.Replace(tmj(""), "orthogonal", "hexagonal", 1), "", "", `"hexagonal"`},
		{strings.Replace(tmx(walls), `"orthogonal"`, `"oblique" skewx="8"`, 1), "", "", "4 cells"},
		{packed("zlib", 6), "", "", "0 cells"},
		{packed("gzip", 5), "", "", "ends after 5 of 3x2"},
		{packed("zstd", 1<<20), "", "", "limit of 6 tiles"},
		{packed("lzma", 6), "", "", `"lzma"`},
		{tmx(tmxLayer("L", `<data encoding="csv"><chunk width="1" height="1">1</chunk><chunk x="-90000" y="90000" width="1" height="1">1</chunk></data>`)), "", "", "limit of 67108864"},
		{tmx(strings.Repeat("<group>", 200)), "", "", "limit of 100 levels"},
		{tmj(strings.Repeat(`{"layers":[`, 200)), "", "", "limit of 100 levels"},
		{strings.TrimSuffix(tmx(walls), "</map>\n"), "", "", "unexpected EOF"},
		{strings.TrimSuffix(tmj(""), "}"), "", "", "cannot read the map"},
		{"<tileset/>", "", "", "<tileset>"},
	} {
		l, err := read(c.text, c.layer, c.ids)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(l.Board.Len(), " cells")
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func FuzzMap(f *testing.F) {
	for _, m := range testMaps() {
		f.Add(m.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := read(text, "", "")
		if err != nil {
			return
		}
		l.Notes()
		once, err := withOutlines(l)
		if err != nil {
			return
		}
		if twice, err := withOutlines(mustRead(t, string(once))); err != nil || !bytes.Equal(once, twice) {
			t.Errorf("a second run turned\n%s\ninto\n%s\n%v", once, twice, err)
		}
	})
}
