package tiles

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/search"
)

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 2, 1<<30, 1) }

func TestShuffledPicturesComeOutWhole(t *testing.T) {
	asJPEG := func(sheet *image.NRGBA) image.Image {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, sheet, &jpeg.Options{Quality: 85}); err != nil {
			t.Fatal(err)
		}
		m, err := jpeg.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	withGrid := func(sheet *image.NRGBA) image.Image {
		for i := range sheet.Rect.Dx() * sheet.Rect.Dy() {
			if x, y := i%sheet.Rect.Dx(), i/sheet.Rect.Dx(); x%28 == 0 || y%28 == 0 {
				sheet.Set(x, y, color.Black)
			}
		}
		return sheet
	}
	for name, c := range map[string]struct {
		assembletest.Sheet
		mar func(*image.NRGBA) image.Image
	}{
		"upright":       {},
		"turned":        {Sheet: assembletest.Sheet{Turned: true}},
		"oblong":        {Sheet: assembletest.Sheet{Turned: true, Width: 40, Height: 20}},
		"some lost":     {Sheet: assembletest.Sheet{Turned: true, Lost: 5}},
		"worn":          {Sheet: assembletest.Sheet{Worn: 1}},
		"saved as JPEG": {Sheet: assembletest.Sheet{Width: 32, Height: 32}, mar: asJPEG},
		"with a grid":   {mar: withGrid},
	} {
		c.Seed, c.Columns, c.Rows = 1, 9, 6
		sheet, truth := c.Cut()
		var marred image.Image = sheet
		if c.mar != nil {
			marred = c.mar(sheet)
		}
		tiles := Cut(marred, image.Pt(sheet.Rect.Dx()/c.Columns, sheet.Rect.Dy()/c.Rows))
		l, err := Assemble(newRun(t.Context()), tiles, c.Turned, image.Point{})
		if err != nil || len(tiles) != len(truth) {
			t.Fatalf("%s: %d tiles of %d, %v", name, len(tiles), len(truth), err)
		}
		var placements []assembletest.Placement
		for _, p := range l.Clusters[0].Placements {
			placements = append(placements, assembletest.Placement{Center: truth[p.Piece].Center, At: p.At, Turns: p.Turns})
		}
		if score, holes := truth.Score(placements), len(l.Clusters[0].Holes); score < 1 || holes != c.Lost {
			t.Errorf("%s: %.3f of the neighbours, and %d holes", name, score, holes)
		}
	}
}

func TestBlankTilesFillTheirPlacesAsDoubts(t *testing.T) {
	picture, blank := assembletest.Picture(1, 200, 160), image.Rect(60, 40, 140, 120)
	draw.Draw(picture, blank, image.White, image.Point{}, draw.Src)
	tiles := Cut(picture, image.Pt(20, 20))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(tiles), func(i, k int) { tiles[i], tiles[k] = tiles[k], tiles[i] })
	l, _ := Assemble(newRun(t.Context()), tiles, false, image.Point{})
	if laid := len(l.Clusters[0].Placements); laid != len(tiles) {
		t.Fatalf("%d tiles of %d are laid", laid, len(tiles))
	}
	for _, p := range l.Clusters[0].Placements {
		home := tiles[p.Piece].Rect.Min
		if home.In(blank) != p.Doubtful || !p.Doubtful && home != p.At.Mul(20) {
			t.Errorf("%+v is from %v", p, home)
		}
	}
}

func TestSurePlacementsAreRightAmongStripesWithTilesLost(t *testing.T) {
	const columns, rows, side = 10, 8, 20
	for _, seed := range []uint64{3, 11} { // in each, a block slips by a row
		stripes := assembletest.Picture(seed, columns*side, rows*side/6)
		picture := image.NewNRGBA(image.Rect(0, 0, columns*side, rows*side))
		draw.BiLinear.Scale(picture, picture.Rect, stripes, stripes.Rect, draw.Src, nil)
		sheet, truth := assembletest.Sheet{Seed: seed, Picture: picture, Columns: columns, Rows: rows, Width: side, Lost: 14}.Cut()
		l, _ := Assemble(newRun(t.Context()), Cut(sheet, image.Pt(side, side)), false, image.Point{})
		shifts := map[image.Point]int{}
		for _, p := range l.Clusters[0].Placements {
			if !p.Doubtful {
				shifts[p.At.Sub(truth[p.Piece].Home)]++
			}
		}
		if len(shifts) != 1 {
			t.Errorf("seed %d: so many sure tiles are shifted by so much: %v", seed, shifts)
		}
	}
}

func TestTheSmallestTilesAndAnEndedRunLoseNoTile(t *testing.T) {
	tiles := Cut(assembletest.Picture(1, 5*MinSide+1, 4*MinSide+3), image.Pt(MinSide, MinSide))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{t.Context(), ended} {
		l, err := Assemble(newRun(ctx), tiles, true, image.Point{})
		count := len(l.Loose)
		for _, c := range l.Clusters {
			count += len(c.Placements)
		}
		if count != 20 || !errors.Is(err, ctx.Err()) {
			t.Errorf("%d tiles, %v", count, err)
		}
	}
}

func TestTheIndexFindsANearSketchInAFewLooks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	entries := make([]entry, 4000)
	for i := range entries {
		entries[i].side = layout.Side(i)
		for axis := range entries[i].sketch {
			entries[i].sketch[axis] = 255 * rng.Float32()
		}
	}
	x := newIndex(slices.Clone(entries))
	for _, e := range entries[:200] {
		for axis := range e.sketch {
			e.sketch[axis] += 5 * float32(rng.NormFloat64())
		}
		if found := x.near(&e.sketch, 200, 3); len(found) != 3 || !slices.Contains(found, e.side) {
			t.Fatalf("side %d is not one of %v", e.side, found)
		}
	}
}
