package format

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/inlay/inlay/puzzle"
)

// colorsOf writes a shape with spaces between its colours, "/" between rows and "_" for no cell.
func colorsOf(shape *puzzle.Shape) string {
	width, height, _ := shape.Size()
	rows := make([]string, height)
	for y := range rows {
		row := make([]string, width)
		for x := range row {
			row[x] = cmp.Or(shape.Color(puzzle.Cell{X: x, Y: y}), "_")
		}
		rows[y] = strings.Join(row, " ")
	}
	return strings.Join(rows, "/")
}

// outcome is the colours of a bitmap, or the error from reading it.
func outcome(name, text, empty string) string {
	p, err := Read(strings.NewReader(text), name, Options{Catalog: new(puzzle.Catalog), Empty: empty})
	if err != nil {
		return err.Error()
	}
	return colorsOf(p.Board)
}

func TestTextsAndGrids(t *testing.T) {
	for _, c := range []struct{ name, text, empty, want string }{
		{"a.txt", "#.\n\n*?\n", "", "# _/_ _/* ?"},
		{"a.txt", "\ufeff\r\n  a b\r\n  0 c\r\n\r\n", "", "a b/_ c"},
		{"a.txt", "2 X 1\n", "", "# #"},
		{"a.txt", ".#/##\n", "", "_ #/# #"},
		{"a.txt", "/#\n#/\n", "", "/ #/# /"},
		{"a.txt", "BM\nMB", "", "B M/M B"},
		{"a.txt", "#.\n0#", "#", "_ ./0 _"},
		{"a.txt", "#.", "none", "# ."},
		{"a.txt", "", "", "a.txt: the file is empty"},
		{"a.txt", "2x2x2", "", "a.txt: a bitmap is flat, so its size is WxH"},
		{"a.txt", "#\n\xff", "", "a.txt:2: the picture has a character that cannot be read; save the file as UTF-8 text"},
		{"a.txt", "#.", "white", `a.txt: a text picture has no colour "white"; name the character that is no cell`},
		{"a.csv", "1,0\n\n,2\n", "", "1 _/_ _/_ 2"},
		{"a.csv", "sep=;\r\n1,0;0,0\r\n1\r\n", "", "1 _/1 _"},
		{"a.CSV", "My map;\n;\n#FF0000; #ff0000\n", "", "#ff0000 #ff0000"},
		{"a.csv", "Dark Red,\n\"Blue\",FALSE", "", "Dark Red _/Blue _"},
		{"a.tsv", "\t1\r1\t1\r", "", "_ 1/1 1"},
		{"a.csv", "-1,0\n3,-1", "-1", "_ 0/3 _"},
		{"a.csv", "1,1\n\"1,1\n", "", `a.csv:2: this is not valid CSV: extraneous or missing " in quoted-field`},
	} {
		if got := outcome(c.name, c.text, c.empty); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
	if got := outcome("a.txt", "a,b\nb,b\n", ""); !strings.Contains(got, "read it as a grid") {
		t.Errorf("a grid in a text file: got %q", got)
	}
}

func encoded(t testing.TB, encode func(io.Writer, image.Image) error, pixels ...color.Color) string {
	img := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
	for x, c := range pixels {
		img.Set(x, 0, c)
	}
	var data bytes.Buffer
	if err := encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

var encoders = map[string]func(io.Writer, image.Image) error{
	"PNG": png.Encode, "BMP": bmp.Encode,
	"GIF":  func(w io.Writer, img image.Image) error { return gif.Encode(w, img, nil) },
	"JPEG": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) },
}

func TestImages(t *testing.T) {
	red := color.NRGBA{0xc9, 0x1a, 0x09, 0xff}
	for kind, encode := range encoders {
		whole := encoded(t, encode, color.Black, color.Black)
		if got := outcome("standard input", whole, ""); got != "#000000 #000000" {
			t.Errorf("%s: got %q", kind, got)
		}
		if got := outcome("a.png", whole[:len(whole)-5], ""); !strings.Contains(got, kind+" image is truncated") {
			t.Errorf("truncated %s: got %q", kind, got)
		}
	}
	for _, c := range []struct {
		pixels      []color.Color
		empty, want string
	}{
		{[]color.Color{color.Black, color.White}, "", "#000000 _"},
		{[]color.Color{color.Black, color.White}, "black", "_ #ffffff"},
		{[]color.Color{color.Black, color.White}, "none", "#000000 #ffffff"},
		{[]color.Color{color.Black, color.White, color.Transparent}, "", "#000000 #ffffff _"},
		{[]color.Color{red, color.White}, "", "#c91a09 #ffffff"},
		{[]color.Color{red, color.White}, "#C91A09", "_ #ffffff"},
		{[]color.Color{red, color.Transparent}, "Red", "_ _"},
		{[]color.Color{red}, "whte", `a.png: an image has no colour "whte"; did you mean "White"?`},
	} {
		if got := outcome("a.png", encoded(t, png.Encode, c.pixels...), c.empty); got != c.want {
			t.Errorf("%v less %q: got %q, want %q", c.pixels, c.empty, got, c.want)
		}
	}
}

func TestImageLimits(t *testing.T) {
	var photograph []color.Color
	for i := range 3000 {
		photograph = append(photograph, color.NRGBA{uint8(i), uint8(i >> 8), 0, 0xff})
	}
	if got := outcome("a.png", encoded(t, png.Encode, photograph...), ""); !strings.Contains(got, "1024 colours, as a photograph") {
		t.Errorf("a photograph: got %.200q", got)
	}
	huge := []byte(encoded(t, png.Encode, color.Black))
	binary.BigEndian.PutUint64(huge[16:], 50000<<32|50000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	if got := outcome("a.png", string(huge), ""); !strings.Contains(got, "50000x50000 is past the limit") {
		t.Errorf("a huge header: got %q", got)
	}
}

const everyBitmapKey = `title = "Flag"
turn = "none"
goal = "cheapest"
max_size = "4x2"
board = """
AB.
...
rCC
"""

[palette]
"A" = "Dark Red"
"B" = "#00ff00"
"C" = "0"

[[part]]
size = "1x1"
cost = 0.5

[[part]]
size = "2x1"
cost = 2
stock = 0
color = "Dark Red"
part = "3023"
`

func TestBitmapKeysSurviveSaving(t *testing.T) {
	asJSON := written(t, mustRead(t, everyBitmapKey, Options{}), "json")
	if got := written(t, mustRead(t, asJSON, Options{Format: "json"}), "toml"); got != everyBitmapKey {
		t.Errorf("got\n%s", got)
	}
}

// FuzzBitmap checks that whatever is read can be written, and reads back with the same cells.
func FuzzBitmap(f *testing.F) {
	for _, seed := range []string{"", "..", "a b\n\nc", "/#\n#", "3x2", "/1X1", "A map\n1;Red\n;0", "1\nx\n1", "[[1, 0],\n [NaN, 2]]", ",0,1\n0,1,-1\n1,2,2"} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	for _, encode := range encoders {
		f.Add(encoded(f, encode, color.Black, color.White, color.Transparent), false)
	}
	f.Fuzz(func(t *testing.T, text string, isGrid bool) {
		opts := Options{Format: "bitmap"}
		if isGrid {
			opts.Format = "grid"
		}
		p, err := Read(strings.NewReader(text), "a", opts)
		if err != nil {
			return
		}
		if width, height, _ := p.Board.Size(); width*height > 1<<12 || width*height == 0 || len(p.Board.Colors()) > maxImageColors {
			return
		}
		if got, want := colorsOf(mustRead(t, written(t, p, "toml"), Options{}).Board), colorsOf(p.Board); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestGridAsProgramsWriteIt(t *testing.T) {
	p := mustRead(t, "0.000000000000000000e+00,1.000000000000000000e+00\n1,1.2E+1\n", Options{Format: "grid"})
	if colors := p.Board.Colors(); p.Board.Len() != 3 || !slices.Equal(colors, []string{"1", "12"}) {
		t.Errorf("got %d cells of %q", p.Board.Len(), colors)
	}
	if _, err := Read(strings.NewReader("```csv\n1,1\n```\n"), "", Options{Format: "grid"}); err == nil || !strings.Contains(err.Error(), "fence") {
		t.Errorf("got %v", err)
	}
}
