package shapes

import (
	"context"
	"errors"
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 2, 1<<30, 1) }

// A shoot is traced photographs, with the truth about each piece in them.
type shoot struct {
	photos []trace.Result
	truth  [][]assembletest.Piece
}

func photograph(j assembletest.Jigsaw) (s shoot) {
	images, truth := j.Photograph()
	for i, m := range images {
		photo, _ := trace.Photo(newRun(context.Background()), m)
		s.photos, s.truth = append(s.photos, photo), append(s.truth, nil)
		for _, p := range photo.Pieces {
			known, _ := truth.Find(i, p.Center)
			s.truth[i] = append(s.truth[i], known)
		}
	}
	return s
}

var white = sync.OnceValue(func() shoot {
	return photograph(assembletest.Jigsaw{Seed: 1, Columns: 6, Rows: 5, White: true, Across: 3, Down: 4, Zoom: 0.1, Tilt: 0.03, Light: 0.1, Noise: 2})
})

// warped returns a piece with every point moved.
func warped(p trace.Piece, move func(complex128) complex128) trace.Piece {
	p.Center = move(p.Center)
	for k := range p.Sides {
		p.Sides[k].Points = slices.Clone(p.Sides[k].Points)
		for i, z := range p.Sides[k].Points {
			p.Sides[k].Points[i] = move(z)
		}
	}
	return p
}

// scattered lays pieces in a row, each at a new angle.
func scattered(pieces []trace.Piece, rng *rand.Rand) trace.Result {
	const pitch = 200
	photo := trace.Result{Size: image.Pt(pitch*(len(pieces)+2), 3*pitch)}
	for i, p := range pieces {
		spin, spot := cmplx.Rect(1, 2*math.Pi*rng.Float64()), complex(float64(i)+1.5, 1.5)*pitch
		photo.Pieces = append(photo.Pieces, warped(p, func(z complex128) complex128 { return spot + spin*(z-p.Center) }))
	}
	return photo
}

func (s shoot) assemble(t *testing.T) Result {
	t.Helper()
	r, err := Assemble(newRun(t.Context()), s.photos, image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (s shoot) isTrue(r Result, j join) bool {
	p, q := r.Pieces[j.a.Piece()], r.Pieces[j.b.Piece()]
	a, b := s.truth[p.Photo][p.Index], s.truth[q.Photo][q.Index]
	step := a.Home.Sub(b.Home)
	return a.Stray == b.Stray && step.X*step.X+step.Y*step.Y == 1
}

func (s shoot) wantWhole(t *testing.T, r Result, columns, rows int) {
	t.Helper()
	if len(r.Pieces) != columns*rows {
		t.Fatalf("%d pieces, want %d", len(r.Pieces), columns*rows)
	}
	right := slices.DeleteFunc(sureJoins(r.Layout), func(j join) bool { return !s.isTrue(r, j) })
	if want := 2*columns*rows - columns - rows; len(right) != want {
		t.Fatalf("%d joins are sure and right, want %d", len(right), want)
	}
}

// wantTruePicture checks that the joins close, and that poses can be undone.
func (s shoot) wantTruePicture(t *testing.T, r Result) {
	t.Helper()
	for _, j := range sureJoins(r.Layout) {
		var lines [2][]complex128
		sidePixels := cmplx.Abs(r.Pieces[j.a.Piece()].Pose.motion.spin)
		for i, side := range []int{int(j.a), int(j.b)} {
			p := &r.Pieces[side/4]
			for _, z := range s.photos[p.Photo].Pieces[p.Index].Sides[side%4].Points {
				lines[i] = append(lines[i], p.Pose.Apply(z))
				if back := p.Pose.camera.toPixel(p.Pose.motion.inverse().apply(p.Pose.Apply(z))); cmplx.Abs(back-z) > 1e-3 {
					t.Fatalf("%v maps back to %v", z, back)
				}
			}
		}
		if gap := cmplx.Abs(mean(lines[0])-mean(lines[1])) / sidePixels; gap > 0.025 {
			t.Errorf("join %v is open by %.3f of a side", j, gap)
		}
	}
}

func TestAWhitePuzzleIsSolvedByShape(t *testing.T) {
	s := white()
	r := s.assemble(t)
	s.wantWhole(t, r, 6, 5)
	s.wantTruePicture(t, r)
}

func TestASteepTiltAndABentLensAreUndone(t *testing.T) {
	s := shoot{truth: white().truth}
	for i, photo := range white().photos {
		middle := complex(float64(photo.Size.X), float64(photo.Size.Y)) / 2
		c := camera{middle: middle, radius: cmplx.Abs(middle)}
		c.setting[zoom], c.setting[barrel] = 0.3*float64(i), 0.03
		c.setting[tiltX+i%2] = 0.25
		photo.Pieces = slices.Clone(photo.Pieces)
		for k, p := range photo.Pieces {
			photo.Pieces[k] = warped(p, func(z complex128) complex128 { return c.toPixel(z - middle) })
		}
		s.photos = append(s.photos, photo)
	}
	r := s.assemble(t)
	s.wantWhole(t, r, 6, 5)
	s.wantTruePicture(t, r)
}

func TestOverlappingPhotographsCountAPieceOnce(t *testing.T) {
	s := photograph(assembletest.Jigsaw{Seed: 2, Columns: 5, Rows: 4, Across: 3, Down: 3, Overlap: 1, Zoom: 0.05, Tilt: 0.02})
	r := s.assemble(t)
	s.wantWhole(t, r, 5, 4)
	first := r.Pieces[0]
	up := first.Angle*math.Pi/180 - s.truth[first.Photo][first.Index].Angle
	for _, p := range r.Pieces {
		for _, seen := range append(p.Repeats, p.Sighting) {
			truth := s.truth[seen.Photo][seen.Index]
			if truth.Home != s.truth[p.Photo][p.Index].Home {
				t.Errorf("%v is taken for %v", seen, p.Sighting)
			}
			if off := math.Remainder(seen.Angle*math.Pi/180-truth.Angle-up, 2*math.Pi); math.Abs(off) > 0.05 {
				t.Errorf("%v is turned wrong by %.2f radians", seen, off)
			}
		}
	}
}

func TestPiecesThatArePhotographedAgainCountOnce(t *testing.T) {
	s := white()
	s.photos = append(slices.Clone(s.photos), scattered(s.photos[0].Pieces[2:5], rand.New(rand.NewPCG(1, 1))))
	s.truth = append(slices.Clone(s.truth), s.truth[0][2:5])
	s.wantWhole(t, s.assemble(t), 6, 5)
}

func TestTwinsFromOneDieStayApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	pieces := slices.Repeat(white().photos[0].Pieces, 2)
	rng.Shuffle(len(pieces), func(a, b int) { pieces[a], pieces[b] = pieces[b], pieces[a] })
	half := len(pieces) / 2
	table := newTable(newRun(t.Context()), []trace.Result{scattered(pieces[:half], rng), scattered(pieces[half:], rng)})
	if len(table.pieces) != len(pieces) {
		t.Errorf("%d pieces, want %d", len(table.pieces), len(pieces))
	}
}

func TestAMarredViewIsKnownByItsPlace(t *testing.T) {
	photo := white().photos[0]
	again := photo
	again.Pieces = slices.Clone(photo.Pieces)
	marred := warped(photo.Pieces[4], func(z complex128) complex128 { return z })
	line := marred.Sides[0].Points
	for i := range line {
		line[i] = line[0] + vector.Scale(line[last]-line[0], float64(i)/last)
	}
	for _, c := range []struct {
		piece trace.Piece
		extra int
	}{
		{marred, 0},
		{warped(white().photos[1].Pieces[0], func(z complex128) complex128 { return z - white().photos[1].Pieces[0].Center + marred.Center }), 1},
	} {
		again.Pieces[4] = c.piece
		if got, want := len(newTable(newRun(t.Context()), []trace.Result{photo, again}).pieces), len(photo.Pieces)+c.extra; got != want {
			t.Errorf("%d pieces, want %d", got, want)
		}
	}
}

// alike returns a puzzle in which every cut has the same shape, but for noise.
func alike(columns, rows int, cut func(along float64) float64) (s shoot) {
	const seed, side, perPhoto = 3, 60, 15
	rng := rand.New(rand.NewPCG(seed, 0))
	picture := assembletest.Picture(seed, side*columns+1, side*rows+1)
	var pieces []trace.Piece
	var truth []assembletest.Piece
	for _, cell := range rng.Perm(columns * rows) {
		home := image.Pt(cell%columns, cell/columns)
		p := trace.Piece{Center: side * complex(float64(home.X)+0.5, float64(home.Y)+0.5)}
		for k, out := range []complex128{-1i, 1, 1i, -1} {
			sign := float64(1 - (home.X+home.Y+k)%2*2)
			if !home.Add(image.Pt(int(real(out)), int(imag(out)))).In(image.Rect(0, 0, columns, rows)) {
				sign = 0
			}
			for i := range points {
				along := float64(i)/last - 0.5
				z := p.Center + side*out*complex(0.5+sign*cut(sign*along), along)
				inside := z - 2*out
				ink := picture.NRGBAAt(int(real(inside)), int(imag(inside)))
				p.Sides[k].Points = append(p.Sides[k].Points, z+0.05*complex(rng.NormFloat64(), rng.NormFloat64()))
				p.Sides[k].Colors = append(p.Sides[k].Colors, [3]float32{float32(ink.R), float32(ink.G), float32(ink.B)})
			}
		}
		pieces, truth = append(pieces, p), append(truth, assembletest.Piece{Home: home})
	}
	for batch := range slices.Chunk(pieces, perPhoto) {
		s.photos = append(s.photos, scattered(batch, rng))
	}
	s.truth = slices.Collect(slices.Chunk(truth, perPhoto))
	return s
}

func TestPrintDecidesWhereShapesAreAlike(t *testing.T) {
	tab := func(along float64) float64 { return 0.25 * math.Exp(-80*along*along) }
	tabAndBlank := func(along float64) float64 { return tab(along-0.15) - tab(along+0.15) }
	for _, cut := range []func(float64) float64{tab, tabAndBlank} {
		s := alike(6, 5, cut)
		s.wantWhole(t, s.assemble(t), 6, 5)
	}
}

func TestSureJoinsAreRightInAPartOfAPuzzle(t *testing.T) {
	for _, c := range []struct {
		jigsaw assembletest.Jigsaw
		least  int
	}{
		{assembletest.Jigsaw{Seed: 4, Columns: 6, Rows: 5, White: true, Lost: 6, Strays: 4, Across: 4, Down: 4}, 20},
		{assembletest.Jigsaw{Seed: 5, Columns: 20, Rows: 15, White: true, Lost: 264, Across: 6, Down: 6}, 2},
	} {
		s := photograph(c.jigsaw)
		r := s.assemble(t)
		sure := sureJoins(r.Layout)
		if len(sure) < c.least {
			t.Errorf("seed %d: only %d joins are sure", c.jigsaw.Seed, len(sure))
		}
		for _, j := range sure {
			if !s.isTrue(r, j) {
				t.Errorf("seed %d: join %v is sure, but wrong", c.jigsaw.Seed, j)
			}
		}
	}
}

func TestTooFewPiecesAreLeftLoose(t *testing.T) {
	photo := white().photos[0]
	for n := range 2 {
		r := shoot{photos: []trace.Result{{}, {Size: photo.Size, Pieces: photo.Pieces[:n]}}}.assemble(t)
		if len(r.Pieces) != n || len(r.Layout.Loose) != n {
			t.Errorf("%d pieces give %+v", n, r.Layout)
		}
	}
}

func TestARunThatHasEndedStillListsThePieces(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := Assemble(newRun(ctx), white().photos, image.Point{})
	if !errors.Is(err, context.Canceled) || len(r.Pieces) != 30 {
		t.Errorf("%d pieces, and error %v", len(r.Pieces), err)
	}
}
