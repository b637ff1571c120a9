package mosaic_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	. "github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/format/orders"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/render/booklet"
	"github.com/inlay/inlay/puzzle"
)

var inks = map[byte]color.NRGBA{'R': {200, 20, 10, 255}, 'B': {0, 80, 200, 255}, 'W': {255, 255, 255, 255}, 'K': {0, 0, 0, 255}}

// drawn paints rows that are parted by slashes, with a square of pixels for each letter.
func drawn(text string, scale int) image.Image {
	rows := strings.Split(text, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*scale, len(rows)*scale))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.Set(x, y, inks[rows[y/scale][x/scale]])
		}
	}
	return img
}

func asPNG(text string, scale int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, drawn(text, scale)) // a buffer takes every write
	return file.Bytes()
}

// asTurnedJPEG has the EXIF orientation 6, as from a phone that is held upright. Before it
// come an empty tag and one with an absurd length, which must not matter.
func asTurnedJPEG(text string) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, drawn(text, 32), nil)
	const exif = "\xff\xe1\x00\x3aExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x03" +
		"\x01\x00\x00\x04\x40\x00\x00\x01\x00\x00\x00\x06" + "\x01\x0e\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func quantise(t *testing.T, file []byte, catalog string, opts Options) *puzzle.Puzzle {
	t.Helper()
	if catalog != "" {
		opts.Catalog = must(inlay.ReadCatalog(strings.NewReader(catalog), "parts.csv", ""))
	}
	p, _, err := Quantise(t.Context(), bytes.NewReader(file), "(Zoë) \\ 猫😀.png", opts)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func rowsOf(board *puzzle.Shape) string {
	width, height, _ := board.Size()
	rows := make([]string, height)
	for i := range width * height {
		rows[i/width] += "[" + board.Color(puzzle.Cell{X: i % width, Y: i / width}) + "]"
	}
	return strings.NewReplacer("[Red]", "R", "[Blue]", "B", "[White]", "W", "[Black]", "K", "[]", ".").Replace(strings.Join(rows, "/"))
}

func TestPicturesBecomeStuds(t *testing.T) {
	for name, c := range map[string]struct {
		file          []byte
		opts          Options
		catalog, want string
	}{
		"a sprite":          {asPNG("RB./WKR", 1), Options{}, "", "RB./WKR"},
		"an enlarged one":   {asPNG("RB./WKR", 7), Options{Width: 3}, "", "RB./WKR"},
		"enlarging":         {asPNG("RB", 1), Options{Width: 5, Height: 2}, "", "RRBBB/RRBBB"},
		"cropping":          {asPNG("KRBK/KBRK", 5), Options{Width: 2, Height: 2}, "", "RB/BR"},
		"a phone":           {asTurnedJPEG("RBW/KKR"), Options{Width: 3}, "", "KR/KB/RW"},
		"light is averaged": {asPNG("WK/KW", 1), Options{Width: 1}, "size,color\n1,#808080\n1,#BCBCBC", "[#bcbcbc]"},
		"few colours":       {asPNG("WWWWBBBBK", 1), Options{Colors: 2}, "", "WWWWBBBBB"},
		"own colours":       {asPNG("WB", 1), Options{}, "size,color\n1,white\n1,#05131D", "WK"},
		"dithering":         {asPNG("WKWK/KWKW", 1), Options{Width: 2, Dither: true}, "size,color\n1,White\n1,#808080", "W[#808080]"},
	} {
		if got := rowsOf(quantise(t, c.file, c.catalog, c.opts).Board); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestPicturesThatAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"\x00\x00\x00\x18ftypheic":           "export the photograph as JPEG",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00": "past the limit",
		string(asPNG("..", 1)):               "transparent",
		string(asPNG("RB", 9)[:50]):          "truncated",
	} {
		if _, _, err := Quantise(t.Context(), strings.NewReader(file), "a", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

var solver = Solver{Check: inlay.Check, Solve: func(ctx context.Context, p *puzzle.Puzzle, limit time.Duration) (*puzzle.Answer, error) {
	return inlay.Solve(ctx, p, inlay.Options{Threads: 1, Time: limit})
}}

func planFor(t *testing.T, p *puzzle.Puzzle) *lego.Plan {
	t.Helper()
	answer := must(Solve(t.Context(), p, solver))
	plan := must(NewPlan(p, answer, inlay.Check))
	if err := inlay.Check(plan.Puzzle, answer); err != nil || (answer.Reason != "") != (plan.Missing() > 0) {
		t.Fatalf("got %v with the reason %q and %d missing", err, answer.Reason, plan.Missing())
	}
	return plan
}

func written(t *testing.T, write func(io.Writer, *lego.Plan) error, plan *lego.Plan) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text, plan); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestShortStockIsUsedFirst(t *testing.T) {
	for catalog, want := range map[string]string{
		"size,stock\n2x4,2":                    "",
		"size,stock\n2x4,1":                    "2x4,Red,3020,2,1,1\n",
		"size,stock\n4x4,0":                    "4x4,Red,3031,1,0,1\n",
		"size,stock,cost\n1x4,2,3\n1x1,5,2":    "1x4,Red,3710,3,2,1\n",
		"size,stock,color\n1x4,3,Red\n8,9,Red": "1x4,Red,3710,4,3,1\n",
	} {
		plan := planFor(t, quantise(t, asPNG("RRRR/RRRR/RRRR/RRRR", 1), catalog, Options{}))
		if _, got, _ := strings.Cut(written(t, orders.WriteShort, plan), "\n"); got != want {
			t.Errorf("%q: got %q, want %q", catalog, got, want)
		}
	}
}

func TestAnyStockGivesAPlan(t *testing.T) {
	for seed := range uint64(60) {
		random, picture := rand.New(rand.NewPCG(seed, 0)), []byte("....../....../....../......")
		for i := range picture {
			if picture[i] != '/' {
				picture[i] = "RRRRRRB."[random.IntN(8)]
			}
		}
		p := quantise(t, asPNG(string(picture), 1), "", Options{Catalog: &puzzle.Catalog{PanelWidth: random.IntN(5)}})
		p.Catalog.Parts = p.Catalog.Parts[random.IntN(2):8]
		for i := range p.Catalog.Parts {
			part := &p.Catalog.Parts[i]
			part.Stock, part.Color = new(random.IntN(3)), []string{"", "Red"}[random.IntN(2)]
			if seed%2 == 0 {
				part.Cost = new(puzzle.Amount(random.IntN(5)) * puzzle.One)
			}
		}
		possible := must(inlay.Solve(t.Context(), p, inlay.Options{})).Value != nil
		if missing := planFor(t, p).Missing(); possible != (missing == 0) {
			t.Fatalf("seed %d: %d missing, though possible is %v", seed, missing, possible)
		}
	}
}

func TestWriters(t *testing.T) {
	plan := planFor(t, quantise(t, asPNG("KKB.", 1), "size,color,part\n1x2,Black,=<a>😀\n1x1,#0050c8,", Options{}))
	for _, c := range [][2]string{
		{written(t, orders.WriteRebrickable, plan), "Part,Color,Quantity\n'=<a>😀,0,1\n"},
		{strings.Join(strings.Fields(written(t, orders.WriteBrickLink, plan)), ""),
			"<INVENTORY><ITEM><ITEMTYPE>P</ITEMTYPE><ITEMID>=&lt;a&gt;😀</ITEMID><COLOR>11</COLOR><MINQTY>1</MINQTY></ITEM></INVENTORY>"},
		{plan.Unlisted(), "The BrickLink and Rebrickable lists leave out 1 plate, since no id is known for the colour #0050c8."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	preview := must(png.Decode(strings.NewReader(written(t, booklet.WritePreview, plan))))
	pitch := preview.Bounds().Dy()
	if blue, bare := preview.At(pitch*5/2, pitch/2), preview.At(pitch*7/2, pitch/2); blue != inks['B'] || bare != (color.NRGBA{}) {
		t.Errorf("the preview has %v and %v", blue, bare)
	}
	pdf := written(t, func(w io.Writer, plan *lego.Plan) error { return booklet.WriteInstructions(w, plan, "letter") }, plan)
	if pages := strings.Count(pdf, "/Type /Page\n"); pages != 4 || !strings.Contains(pdf, "612.00 792.00") {
		t.Errorf("got %d pages, want 4 of letter paper", pages)
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(asPNG("RB./WKR", 1))
	f.Add(asTurnedJPEG("RB"))
	f.Fuzz(func(t *testing.T, file []byte) {
		p, _, err := Quantise(t.Context(), bytes.NewReader(file), "a", Options{Width: 3})
		if err == nil {
			written(t, booklet.WritePreview, planFor(t, p))
		} else if _, usersFault := errors.AsType[*puzzle.Error](err); !usersFault {
			t.Errorf("the error %v is not the user's", err)
		}
	})
}

func TestAStoppedReadingSaysSo(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, opts := range []Options{{}, {Colors: 2}, {Colors: 2, Dither: true}} {
		if _, _, err := Quantise(stopped, bytes.NewReader(asPNG("RB/WK", 1)), "a.png", opts); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v gives %v", opts, err)
		}
	}
}
