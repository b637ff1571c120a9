package trace

import (
	"context"
	"image"
	imagecolor "image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	xdraw "golang.org/x/image/draw"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

var (
	pink  = imagecolor.RGBA{200, 40, 180, 255}
	paper = imagecolor.RGBA{150, 150, 150, 255}
)

// shoot photographs six pieces.
func shoot(j assembletest.Jigsaw) (*image.RGBA, assembletest.Truth) {
	j.Columns, j.Rows = 3, 2
	photographs, truth := j.Photograph()
	return photographs[0], truth
}

func traced(t *testing.T, m image.Image) Result {
	t.Helper()
	result, err := Photo(search.NewRun(t.Context(), 2, 1<<30, 1), m)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// repaint scales each pixel's brightness.
func repaint(m *image.RGBA, gain func(x, y int) float64) {
	for i := range m.Pix {
		if i%4 != 3 {
			m.Pix[i] = uint8(min(float64(m.Pix[i])*gain(i%m.Stride/4, i/m.Stride), 255))
		}
	}
}

func fill(m *image.RGBA, box image.Rectangle, c imagecolor.Color) {
	draw.Draw(m, box, image.NewUniform(c), image.Point{}, draw.Src)
}

func pixel(z complex128) image.Point { return image.Pt(int(real(z)), int(imag(z))) }

// outside returns how far a point is outside a clockwise outline.
func outside(outline path, z complex128) float64 {
	nearest := math.Inf(1)
	for i, a := range outline {
		along := outline.at(i+1) - a
		gap := z - a - vector.Scale(along, min(max(vector.Dot(z-a, along)/vector.Dot(along, along), 0), 1))
		if vector.Dot(gap, gap) < square(nearest) {
			nearest = math.Copysign(vector.Length(gap), vector.Cross(gap, along))
		}
	}
	return nearest
}

// checkPieces wants each piece found once, with its corners in order, and its outline within a tolerance in pixels.
func checkPieces(t *testing.T, result Result, truth assembletest.Truth, tolerance float64) {
	t.Helper()
	if len(result.Pieces) != len(truth) {
		t.Fatalf("found %d pieces of %d, with advice %v", len(result.Pieces), len(truth), result.Advice)
	}
	var sum, squares, count float64
	for _, piece := range result.Pieces {
		want, found := truth.Find(0, piece.Center)
		corners := piece.Corners()
		first := slices.IndexFunc(corners[:], func(z complex128) bool { return vector.Length(z-want.Corners[0]) < 4 })
		if !found || first < 0 {
			t.Fatalf("the piece at %.0f has corners %.0f, want %.0f", piece.Center, corners, want.Corners)
		}
		for i, side := range piece.Sides {
			if vector.Length(corners[(first+i)%4]-want.Corners[i]) > 4 || side.Points[SidePoints-1] != corners[(i+1)%4] {
				t.Errorf("corners %.0f, want %.0f", corners, want.Corners)
			}
			for k := 4; k < SidePoints; k += 8 {
				d := outside(want.Outline, side.Points[k])
				sum, squares, count = sum+d, squares+d*d, count+1
			}
		}
	}
	if bias, spread := sum/count, math.Sqrt(squares/count); math.Abs(bias) > tolerance/2 || spread > tolerance {
		t.Errorf("outlines are off by %.2f pixels, with a bias of %.2f", spread, bias)
	}
}

func TestOutlinesAreTrueOnAnyGround(t *testing.T) {
	for name, c := range map[string]struct {
		assembletest.Jigsaw
		gain      func(x, y int) float64
		tolerance float64
	}{
		"white on black": {Jigsaw: assembletest.Jigsaw{White: true, Noise: 3}, tolerance: 0.15},
		"white on grey":  {Jigsaw: assembletest.Jigsaw{White: true, Ground: paper, Shadow: 0.3, Noise: 3}, tolerance: 0.3},
		"hand-held":      {Jigsaw: assembletest.Jigsaw{Seed: 1, Ground: pink, Shadow: 0.3, Light: 0.2, Tilt: 0.03, Noise: 3}, tolerance: 0.3},
		"weave": {assembletest.Jigsaw{Seed: 2, Ground: pink},
			func(x, y int) float64 { return 1 + 0.15*math.Sin(float64(x))*math.Sin(float64(y)) }, 0.4},
		"the camera's shadow": {assembletest.Jigsaw{Seed: 3, Ground: pink},
			func(x, y int) float64 { return 1 - 0.4/(1+math.Exp(float64(x-250)/20)) }, 0.3},
	} {
		t.Run(name, func(t *testing.T) {
			m, truth := shoot(c.Jigsaw)
			if c.gain != nil {
				repaint(m, c.gain)
			}
			result := traced(t, m)
			checkPieces(t, result, truth, c.tolerance)
			if len(result.Advice) > 0 {
				t.Errorf("advice on a good photograph: %v", result.Advice)
			}
		})
	}
}

func TestGreyPiecesOnWhitePaperAreNoShadows(t *testing.T) {
	m, truth := shoot(assembletest.Jigsaw{White: true, Ground: paper})
	grey := image.NewGray(m.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = uint8(390 - int(m.Pix[4*i]))
	}
	checkPieces(t, traced(t, grey), truth, 0.15)
}

func TestDustAndHairsAreNoPartOfAPiece(t *testing.T) {
	m, truth := shoot(assembletest.Jigsaw{White: true, Seed: 4})
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		fill(m, image.Rect(0, 0, 2, 2).Add(image.Pt(rng.IntN(m.Rect.Dx()), rng.IntN(m.Rect.Dy()))), imagecolor.White)
	}
	flat := (truth[0].Corners[0]*5 + truth[0].Corners[1]) / 6
	for step := range 25 {
		at := pixel(flat + vector.Scale(vector.Unit(flat-truth[0].Center), float64(step-5)))
		fill(m, image.Rect(0, 0, 2, 2).Add(at), imagecolor.White)
	}
	result := traced(t, m)
	checkPieces(t, result, truth, 0.25)
	if len(result.Advice) > 0 {
		t.Errorf("advice on dust: %v", result.Advice)
	}
}

func TestTheClothNeedNotBeTheCommonestColour(t *testing.T) {
	cloth, truth := shoot(assembletest.Jigsaw{Seed: 5, Ground: pink})
	m := image.NewRGBA(image.Rect(0, 0, cloth.Rect.Dx()*5/2, cloth.Rect.Dy()))
	fill(m, m.Rect, paper)
	draw.Draw(m, cloth.Rect, cloth, image.Point{}, draw.Src)
	checkPieces(t, traced(t, m), truth, 0.3)
}

func TestEveryPixelFormatGivesTheSamePieces(t *testing.T) {
	m, truth := shoot(assembletest.Jigsaw{White: true, Seed: 6})
	box := image.Rect(0, 0, m.Rect.Dx()|1-2, m.Rect.Dy()|1-2) // odd, so that the last chroma covers less
	jpeg := image.NewYCbCr(box, image.YCbCrSubsampleRatio420)
	for y := range box.Dy() {
		for x := range box.Dx() {
			c := imagecolor.YCbCrModel.Convert(m.At(x, y)).(imagecolor.YCbCr)
			jpeg.Y[jpeg.YOffset(x, y)], jpeg.Cb[jpeg.COffset(x, y)], jpeg.Cr[jpeg.COffset(x, y)] = c.Y, c.Cb, c.Cr
		}
	}
	checkPieces(t, traced(t, jpeg), truth, 0.15)
	shifted := image.NewGray16(box.Add(image.Pt(-7, 30)))
	draw.Draw(shifted, shifted.Rect, m, image.Point{}, draw.Src)
	checkPieces(t, traced(t, shifted), truth, 0.15)
}

func TestALargePictureIsReducedAndStillTrue(t *testing.T) {
	cloth, truth := shoot(assembletest.Jigsaw{White: true, Seed: 7})
	m := image.NewRGBA(image.Rect(0, 0, 1501, 1001))
	fill(m, m.Rect, cloth.At(0, 0))
	draw.Draw(m, cloth.Rect, cloth, image.Point{}, draw.Src)
	checkPieces(t, traced(t, m), truth, 0.15)
}

func TestColoursAreThoseOfThePrint(t *testing.T) {
	m, truth := shoot(assembletest.Jigsaw{White: true, Ground: pink, Shadow: 0.3})
	want := m.RGBAAt(pixel(truth[0].Center).X, pixel(truth[0].Center).Y)
	for _, side := range traced(t, m).Pieces[0].Sides {
		for _, c := range side.Colors[4 : SidePoints-4] {
			if math.Abs(float64(c[0])-float64(want.R))+math.Abs(float64(c[1])-float64(want.G))+math.Abs(float64(c[2])-float64(want.B)) > 12 {
				t.Fatalf("the print is %v, want %v", c, want)
			}
		}
	}
}

func TestPiecesThatBarelyTouchAreParted(t *testing.T) {
	for seed := range uint64(3) {
		m, truth := shoot(assembletest.Jigsaw{Seed: seed, Ground: pink, Touching: true})
		checkPieces(t, traced(t, m), truth, 0.5)
	}
}

func TestAdviceMarksTheSpotAndTheRestIsUsed(t *testing.T) {
	around := func(z complex128, reach int) image.Rectangle {
		return image.Rectangle{pixel(z), pixel(z)}.Inset(-reach)
	}
	for name, c := range map[string]struct {
		assembletest.Jigsaw
		spoil  func(m *image.RGBA, truth assembletest.Truth)
		fault  Fault
		piece  int // the one that the spot must mark
		pieces int
	}{
		"cut off":   {Jigsaw: assembletest.Jigsaw{CutOff: true}, fault: CutOff, piece: 4, pieces: 5},
		"too small": {Jigsaw: assembletest.Jigsaw{Side: 30}, fault: TooSmall, pieces: 6},
		"overlapping": {fault: Touching, pieces: 5, spoil: func(m *image.RGBA, truth assembletest.Truth) {
			shift := pixel(vector.Scale(truth[3].Center-truth[0].Center, 0.25)).Add(pixel(truth[0].Center - truth[5].Center))
			for box, i := around(truth[5].Center, 80), 0; i < box.Dx()*box.Dy(); i++ {
				if at := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); m.RGBAAt(at.X, at.Y).R > 128 {
					m.Set(at.X+shift.X, at.Y+shift.Y, m.At(at.X, at.Y))
				}
			}
		}},
		"print like the ground": {fault: FaintEdge, pieces: 6, spoil: func(m *image.RGBA, truth assembletest.Truth) {
			fill(m, around((truth[0].Corners[0]*3+truth[0].Corners[1]*2)/5, 9), m.At(0, 0))
			fill(m, around((truth[0].Corners[0]+truth[0].Corners[1]*4)/5, 8), m.At(0, 0))
		}},
		"a card": {fault: NoPiece, pieces: 5, spoil: func(m *image.RGBA, truth assembletest.Truth) {
			fill(m, around(truth[0].Center, 80), m.At(0, 0))
			fill(m, around(truth[0].Center, 40), imagecolor.White)
		}},
		"blurred": {fault: Blurred, pieces: 6, spoil: func(m *image.RGBA, _ assembletest.Truth) {
			small := image.NewRGBA(image.Rectangle{Max: m.Rect.Max.Div(4)})
			xdraw.BiLinear.Scale(small, small.Rect, m, m.Rect, draw.Src, nil)
			xdraw.BiLinear.Scale(m, m.Rect, small, small.Rect, draw.Src, nil)
		}},
		"no pieces": {fault: Empty, spoil: func(m *image.RGBA, _ assembletest.Truth) { fill(m, m.Rect, paper) }},
	} {
		t.Run(name, func(t *testing.T) {
			c.White = true
			m, truth := shoot(c.Jigsaw)
			if c.spoil != nil {
				c.spoil(m, truth)
			}
			result := traced(t, m)
			if len(result.Pieces) != c.pieces || len(result.Advice) != 1 || result.Advice[0].Fault != c.fault {
				t.Fatalf("%d pieces and advice %q, want %d and %q", len(result.Pieces), result.Advice, c.pieces, Advice{Fault: c.fault})
			}
			if spot := result.Advice[0].Spot; !spot.Overlaps(around(truth[c.piece].Center, 10)) || !spot.In(m.Rect) {
				t.Errorf("the spot %v misses the piece at %.0f", spot, truth[c.piece].Center)
			}
		})
	}
}

func TestAPictureOfSomethingElseHasAdviceAndNoPieces(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	pictures := []image.Image{assembletest.Picture(1, 300, 200)}
	for _, size := range []image.Point{{0, 0}, {1, 1}, {1, 300}, {300, 2}, {17, 17}, {200, 150}} {
		noise := image.NewGray(image.Rectangle{Max: size})
		for i := range noise.Pix {
			noise.Pix[i] = uint8(255 * rng.IntN(2))
		}
		pictures = append(pictures, noise)
	}
	for _, m := range pictures {
		if result := traced(t, m); len(result.Pieces) > 0 || len(result.Advice) != 1 {
			t.Errorf("%v: %d pieces, and advice %q", m.Bounds(), len(result.Pieces), result.Advice)
		}
	}
}

func TestAnEndedRunIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Photo(search.NewRun(ctx, 1, 1<<30, 1), image.NewGray(image.Rect(0, 0, 50, 50))); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
