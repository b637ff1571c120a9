package inlay_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/puzzle"
)

// inMemory names each image by its number.
func inMemory[Picture image.Image](pictures ...Picture) (images []inlay.Image) {
	for i, picture := range pictures {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture); err != nil {
			panic(err)
		}
		images = append(images, inlay.Image{Name: strconv.Itoa(i), Open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(file.Bytes())), nil }})
	}
	return images
}

// sightingOf returns the image and the point at which a placement's piece is seen.
func sightingOf(a *inlay.Assembly, placement inlay.ImagePlacement) (int, complex128) {
	piece := a.Pieces[slices.IndexFunc(a.Pieces, func(piece inlay.ImagePiece) bool { return piece.Name == placement.Piece })]
	return must(strconv.Atoi(piece.File)), complex(piece.Center[0], piece.Center[1])
}

func joined(a *inlay.Assembly, truth assembletest.Truth) float64 {
	var placements []assembletest.Placement
	for _, placement := range a.Placements {
		file, center := sightingOf(a, placement)
		placements = append(placements, assembletest.Placement{Image: file, Center: center, At: image.Pt(placement.At[0], placement.At[1]), Turns: placement.Turns})
	}
	return truth.Score(placements)
}

// looseTiles cuts a picture into 5x4 images of 24x16.
func looseTiles() (tiles []image.Image) {
	picture := assembletest.Picture(1, 5*24, 4*16)
	for i := range 20 {
		tiles = append(tiles, picture.SubImage(image.Rect(0, 0, 24, 16).Add(image.Pt(i%5*24, i/5*16))))
	}
	return tiles
}

func quarterTurned(picture image.Image) image.Image {
	box := picture.Bounds()
	turned := image.NewNRGBA(image.Rect(0, 0, box.Dy(), box.Dx()))
	for i := range box.Dx() * box.Dy() {
		x, y := i%box.Dx(), i/box.Dx()
		turned.Set(box.Dy()-1-y, x, picture.At(box.Min.X+x, box.Min.Y+y))
	}
	return turned
}

// isSomeTurnOf reports whether a picture has exactly the pixels of an opaque one, any way up.
func isSomeTurnOf(picture, original image.Image) bool {
	pixels := func(m image.Image) []byte {
		flat := image.NewRGBA(m.Bounds())
		draw.Draw(flat, flat.Rect, m, image.Point{}, draw.Src)
		return flat.Pix
	}
	for range 4 {
		if picture = quarterTurned(picture); bytes.Equal(pixels(picture), pixels(original)) {
			return true
		}
	}
	return false
}

func TestShuffledTilesGiveTheirPictureBack(t *testing.T) {
	for _, height := range []int{24, 16} {
		sheet, truth := assembletest.Sheet{Seed: 1, Columns: 5, Rows: 4, Width: 24, Height: height, Turned: true}.Cut()
		a := must(inlay.Assemble(t.Context(), inMemory(sheet), inlay.AssembleOptions{TileWidth: 24, TileHeight: height}))
		guide := must(a.Draw(t.Context()))
		if a.Status != puzzle.Feasible || joined(a, truth) != 1 || !isSomeTurnOf(guide.Plain, assembletest.Picture(1, 5*24, 4*height)) {
			t.Errorf("24x%d: %s with %v of the neighbours, or a wrong picture", height, a.Status, joined(a, truth))
		}
	}
}

func TestTilesThatLieUprightStaySoUntilTheyAreTurned(t *testing.T) {
	sheet, truth := assembletest.Sheet{Seed: 1, Columns: 4, Rows: 6, Lost: 1}.Cut()
	for turns := range 2 {
		a := must(inlay.Assemble(t.Context(), inMemory(sheet), inlay.AssembleOptions{TileWidth: 28, TileHeight: 28, Turns: turns}))
		if len(a.Placements) != len(truth) || len(a.Diagnosis.Missing) != 1 {
			t.Fatalf("%d tiles are laid, round the holes %v", len(a.Placements), a.Diagnosis.Missing)
		}
		for i, placement := range a.Placements {
			home := truth[i].Home
			want := [][2]int{{home.X, home.Y}, {5 - home.Y, home.X}}[turns]
			if placement.At != want || placement.Turns != turns || a.Diagnosis.Missing[0].At == want {
				t.Errorf("with %d turns, %+v belongs at %v", turns, placement, want)
			}
		}
	}
}

func TestSmallImagesAreATileEachWhicheverWayTheyLie(t *testing.T) {
	tiles := looseTiles()
	tiles[3], tiles[7] = quarterTurned(tiles[3]), quarterTurned(quarterTurned(quarterTurned(tiles[7])))
	box := image.NewGray(image.Rect(0, 0, 600, 40))
	a := must(inlay.Assemble(t.Context(), inMemory(append([]image.Image{box}, tiles...)...), inlay.AssembleOptions{}))
	if len(a.Advice) != 1 || a.Advice[0].File != "0" || a.Advice[0].Kind != "size" {
		t.Errorf("the advice is %v", a.Advice)
	}
	if guide := must(a.Draw(t.Context())); len(guide.Labeled) > 0 || !isSomeTurnOf(guide.Plain, assembletest.Picture(1, 5*24, 4*16)) {
		t.Errorf("%d labelled images, or a wrong picture from %v", len(guide.Labeled), a.Placements)
	}
}

func TestATileThatIsAPixelOffIsUsed(t *testing.T) {
	tiles := looseTiles()
	tiles[0] = tiles[0].(*image.NRGBA).SubImage(image.Rect(1, 0, 24, 16))
	a := must(inlay.Assemble(t.Context(), inMemory(tiles...), inlay.AssembleOptions{Upright: true}))
	if a.Placements[0].At != [2]int{} || a.Clusters[0].Pieces != 20 || !strings.Contains(a.Advice[0].Message, "stretched 1 tile") {
		t.Errorf("%v, with the advice %v", a.Placements, a.Advice)
	}
}

func TestWhatCannotBeAssembledIsRefused(t *testing.T) {
	blank := func(width, height int) image.Image { return image.NewGray(image.Rect(0, 0, width, height)) }
	for want, given := range map[string]struct {
		images []inlay.Image
		opts   inlay.AssembleOptions
	}{
		"there is no image":    {},
		"of mixed sizes":       {images: inMemory(blank(20, 20), blank(30, 30), blank(40, 40))},
		"a width and a height": {inMemory(blank(20, 20)), inlay.AssembleOptions{TileWidth: 10}},
		"limit of 50000 tiles": {inMemory(blank(1000, 1000)), inlay.AssembleOptions{TileWidth: 4, TileHeight: 4}},
		"cannot be negative":   {inMemory(blank(20, 20)), inlay.AssembleOptions{Threads: -1}},
		"gone: it was deleted": {images: []inlay.Image{{Name: "gone", Open: func() (io.ReadCloser, error) { return nil, errors.New("it was deleted") }}}},
	} {
		_, err := inlay.Assemble(t.Context(), given.images, given.opts)
		if fault, ok := errors.AsType[*puzzle.Error](err); !ok || !strings.Contains(fault.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPhotographedPiecesAreLaidTurnedAndLabelled(t *testing.T) {
	const side = 80
	photographs, truth := assembletest.Jigsaw{Seed: 1, Columns: 4, Rows: 3, Across: 3, Down: 2, Side: side}.Photograph()
	a := must(inlay.Assemble(t.Context(), inMemory(photographs...), inlay.AssembleOptions{Turns: 3}))
	if a.Status != puzzle.Feasible || joined(a, truth) != 1 {
		t.Fatalf("%s with %v of the neighbours", a.Status, joined(a, truth))
	}
	guide := must(a.Draw(t.Context()))
	var labelled []image.Image
	for _, given := range guide.Labeled {
		labelled = append(labelled, must(jpeg.Decode(bytes.NewReader(given.JPEG))))
	}
	var wholeTurn complex128 // of the finished picture
	for i, placement := range a.Placements {
		file, center := sightingOf(a, placement)
		piece, _ := truth.Find(file, center)
		spin := cmplx.Rect(1, placement.Angle*math.Pi/180)
		if i == 0 {
			wholeTurn = spin / cmplx.Rect(1, piece.Angle)
		}
		if cmplx.Abs(spin-wholeTurn*cmplx.Rect(1, piece.Angle)) > 0.05 {
			t.Errorf("piece %s is turned by %v degrees", placement.Piece, placement.Angle)
		}
		tip := center + 0.36*side*-1i/spin
		if paint := color.RGBAModel.Convert(labelled[file].At(int(real(tip)), int(imag(tip)))).(color.RGBA); paint.R > 70 || paint.B < 180 {
			t.Errorf("piece %s has no blue tip towards its top, but %v", placement.Piece, paint)
		}
	}
	if size := guide.Plain.Bounds().Size(); math.Abs(float64(size.X*size.Y)/(12*side*side)-1) > 0.1 {
		t.Errorf("twelve pieces make a picture of %v", size)
	}
}

func TestAStoppedAssemblyClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a := must(inlay.Assemble(ctx, inMemory(looseTiles()...), inlay.AssembleOptions{}))
	if a.Status != puzzle.Stopped || len(a.Placements) > 0 || must(a.Draw(t.Context())).Picture != nil {
		t.Errorf("%+v", a)
	}
}

func TestAnImageThatHasChangedIsNotDrawn(t *testing.T) {
	images := inMemory(looseTiles()...)
	open := images[5].Open
	images[5].Open = func() (io.ReadCloser, error) { return open() }
	a := must(inlay.Assemble(t.Context(), images, inlay.AssembleOptions{}))
	open = inMemory(image.NewGray(image.Rect(0, 0, 5, 5)))[0].Open
	if _, err := a.Draw(t.Context()); err == nil || !strings.Contains(err.Error(), "5: the image has changed") {
		t.Error(err)
	}
}
