package service

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/puzzle"
)

func fileOf(name string, content []byte) File {
	return File{name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
}

func encoded(picture image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture)
	return file.Bytes()
}

type findings struct {
	Width, Height int
	Pieces        []struct{ Outline [][2]float64 }
	Advice        []inlay.ImageAdvice
	Copy          []byte
}

// assembled is all the lines of an assembly in one.
type assembled struct {
	Cutouts []inlay.Cutout
	Answer  *inlay.Assembly
	Drawing []byte
	Fault   *puzzle.Error
}

func (c client) assemble(query string, files ...File) assembled {
	c.Helper()
	lines := strings.Split(strings.TrimSpace(c.text("assemble?"+query, nil, files...)), "}\n{")
	return decode[assembled](c, strings.Join(lines, ","))
}

func TestTracedCopyStandsInForItsPhotograph(t *testing.T) {
	c := newClient(t)
	photographs, _ := assembletest.Jigsaw{Seed: 1, Columns: 3, Rows: 2}.Photograph()
	wide := image.NewRGBA(image.Rect(0, 0, copySide+2, photographs[0].Rect.Dy()))
	draw.Draw(wide, wide.Rect, image.NewUniform(photographs[0].At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(wide, wide.Rect, photographs[0], image.Point{}, draw.Src)
	photograph := fileOf("a", encoded(wide))

	found := decode[findings](c, c.text("pieces", nil, photograph))
	if small, err := jpeg.DecodeConfig(bytes.NewReader(found.Copy)); err != nil || small.Width != found.Width/2 || len(found.Pieces) != 6 {
		t.Fatalf("%d pieces, and a copy %d wide of %d: %v", len(found.Pieces), small.Width, found.Width, err)
	}
	want, got := c.assemble("draw=png", photograph), c.assemble("draw=png", fileOf("a", found.Copy))
	if len(got.Answer.Placements) != 6 || !reflect.DeepEqual(got.Answer, want.Answer) || !reflect.DeepEqual(got.Cutouts, want.Cutouts) {
		t.Errorf("the copy gives %+v, and the photograph %+v", got.Answer, want.Answer)
	}
	if difference := meanDifference(c, got.Drawing, want.Drawing); difference > 4 {
		t.Errorf("the pictures differ by %.1f levels", difference)
	}

	for _, cut := range []int{len(found.Copy) - 40, len(found.Copy) - 5000} {
		damaged := slices.Delete(slices.Clone(found.Copy), cut, cut+3)
		if fault := c.assemble("", fileOf("a", damaged)).Fault; fault == nil || !strings.Contains(fault.Message, "damaged") {
			t.Errorf("a copy that is cut at %d gives %v", cut, fault)
		}
	}
}

func meanDifference(c client, a, b []byte) (mean float64) {
	first, _ := png.Decode(bytes.NewReader(a))
	second, _ := png.Decode(bytes.NewReader(b))
	if first == nil || second == nil || first.Bounds() != second.Bounds() {
		c.Fatal("the pictures are not of one size")
	}
	levels := first.(*image.RGBA).Pix
	for i, level := range second.(*image.RGBA).Pix {
		mean += math.Abs(float64(level)-float64(levels[i])) / float64(len(levels))
	}
	return mean
}

func TestCutoutsTakeEachTileToItsPlace(t *testing.T) {
	c := newClient(t)
	sheet, _ := assembletest.Sheet{Seed: 1, Columns: 4, Rows: 3, Turned: true}.Cut()
	file := fileOf("sheet.png", encoded(sheet))
	if found := decode[findings](c, c.text("pieces?tile=28", nil, file)); len(found.Pieces) != 12 || !bytes.HasPrefix(found.Copy, []byte("\x89PNG")) {
		t.Errorf("%d tiles, and a copy that starts %.4q", len(found.Pieces), found.Copy)
	}
	got := c.assemble("tile=28&size=4x3&rotate=90&draw=pdf&paper=letter", file, fileOf("notes.txt", []byte("no picture")))
	if len(got.Answer.Placements) != 12 || !bytes.HasPrefix(got.Drawing, []byte("%PDF")) || got.Answer.Advice[0].File != "notes.txt" {
		t.Fatalf("%+v, with a drawing that starts %.4q", got.Answer, got.Drawing)
	}
	origins := map[[2]float64]bool{}
	for i, cutout := range got.Cutouts {
		m, at, x, y := cutout.Transform, got.Answer.Placements[i].At, cutout.Center[0], cutout.Center[1]
		origins[[2]float64{m[0]*x + m[2]*y + m[4] - float64(28*at[0]), m[1]*x + m[3]*y + m[5] - float64(28*at[1])}] = true
	}
	if len(origins) != 1 {
		t.Error("the tiles lie on several grids:", origins)
	}
}

func TestCopiesOfLoneTilesKeepTheirPixels(t *testing.T) {
	c, picture := newClient(t), assembletest.Picture(1, 72, 48)
	var tiles, copies []File
	for i := range 6 {
		tile := fileOf(strconv.Itoa(i), encoded(picture.SubImage(image.Rect(0, 0, 24, 24).Add(image.Pt(i%3*24, i/3*24)))))
		tiles, copies = append(tiles, tile), append(copies, fileOf(tile.Name, decode[findings](c, c.text("pieces", nil, tile)).Copy))
	}
	if want, got := c.assemble("draw=png", tiles...), c.assemble("draw=png", copies...); len(got.Answer.Placements) != 6 || !bytes.Equal(got.Drawing, want.Drawing) {
		t.Errorf("the copies give %+v, and another picture than the tiles", got.Answer)
	}
}

func TestPhotographsAreRefusedWithACause(t *testing.T) {
	c := newClient(t)
	c.refused(Invalid, "one picture", "pieces", nil)
	c.refused(Invalid, "files of a form", "assemble", nil)
	heic := fileOf("a.heic", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"))
	for address, saying := range map[string]string{
		"pieces": "HEIC", "pieces?tile=big": "big", "assemble?rotate=45": "0, 90, 180 or 270",
		"assemble?draw=svg": "png or pdf", "assemble?paper=a3": "a4 or letter", "assemble?turn=flip": "rotate or none",
	} {
		if _, err := c.do(address, nil, heic); CauseOf(err) != Invalid || !strings.Contains(err.Error(), saying) {
			t.Errorf("%s: %v", address, err)
		}
	}
}
