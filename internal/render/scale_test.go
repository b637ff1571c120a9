package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/schedule"
	"github.com/inlay/inlay/puzzle"
)

// laidOut returns a puzzle with a piece for each box, and the answer that has them where they are.
func laidOut(t *testing.T, p puzzle.Puzzle, board schedule.Triple, boxes []puzzle.Cuboid, names ...string) (*puzzle.Puzzle, *puzzle.Answer) {
	t.Helper()
	p.Gaps = true
	p.Board, _ = puzzle.Box(board[0], board[1], board[2])
	a := &puzzle.Answer{Status: puzzle.Solved}
	for i, b := range boxes {
		name := fmt.Sprint("part", i+1)
		if i < len(names) {
			name = names[i]
		}
		shape, _ := puzzle.Box(b.Width, b.Height, b.Depth)
		p.Pieces, a.Placements = append(p.Pieces, puzzle.Piece{Name: name, Shape: shape}), append(a.Placements, puzzle.Placement{Piece: name, Box: &boxes[i]})
	}
	checked, err := gate.Pass(&p)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Puzzle, a
}

func flat(x, y, width, height int) puzzle.Cuboid {
	return puzzle.Cuboid{X: x, Y: y, Width: width, Height: height, Depth: 1}
}

// textsOf returns the texts of an SVG, which must be well formed.
func textsOf(t *testing.T, svg string) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, isText := token.(xml.CharData); isText && len(bytes.TrimSpace(text)) > 0 {
			texts = append(texts, string(text))
		}
	}
}

func TestOnlyWhatIsTooLargeForCellsIsDrawnToScale(t *testing.T) {
	for _, c := range []struct {
		board, piece schedule.Triple
		want         bool
	}{
		{schedule.Triple{8, 8, 1}, schedule.Triple{2, 1, 1}, false},
		{schedule.Triple{5, 5, 5}, schedule.Triple{4, 2, 1}, false},
		{schedule.Triple{100, 100, 1}, schedule.Triple{2, 1, 1}, false},
		{schedule.Triple{112, 112, 1}, schedule.Triple{50, 50, 1}, true},
		{schedule.Triple{15, 15, 15}, schedule.Triple{4, 5, 6}, true},
		{schedule.Triple{1e9, 3, 1}, schedule.Triple{2, 1, 1}, true},
	} {
		p, _ := laidOut(t, puzzle.Puzzle{}, c.board, []puzzle.Cuboid{{Width: c.piece[0], Height: c.piece[1], Depth: c.piece[2]}})
		if got := ToScale(p); got != c.want {
			t.Errorf("%v on %v: got %v", c.piece, c.board, got)
		}
	}
}

func TestADrawingSpeaksInTheUsersUnit(t *testing.T) {
	p, a := laidOut(t, puzzle.Puzzle{Unit: puzzle.Unit{Name: "in", Divisions: 8, Fractions: true}}, schedule.Triple{768, 384, 1},
		[]puzzle.Cuboid{flat(0, 0, 188, 90), flat(200, 0, 12, 10), flat(300, 0, 14, 300)}, "<Side & top>", "A block too small for its name", "Stile")
	texts := textsOf(t, drawn(t, "svg", p, a, Options{}))
	for _, want := range []string{"96 in", "48 in", "<Side & top>", "23 1/2", "11 1/4", "#2", "A block too small for its name, 1 1/2 × 1 1/4", "3 parts on 96 × 48 in: 7.2% used."} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestTheUnitChangesNothingButTheFigures(t *testing.T) {
	var pictures []string
	for _, k := range []int{1, 100_000} {
		p, a := laidOut(t, puzzle.Puzzle{Unit: puzzle.Unit{Name: "mm", Divisions: k}}, schedule.Triple{2048 * k, 1024 * k, 1},
			[]puzzle.Cuboid{flat(0, 0, 600*k, 400*k), flat(600*k, 0, 30*k, 900*k)})
		pictures = append(pictures, drawn(t, "txt", p, a, Options{})+strings.Join(textsOf(t, drawn(t, "svg", p, a, Options{})), "\n"))
	}
	if pictures[0] != pictures[1] {
		t.Errorf("got\n%s\nand\n%s", pictures[0], pictures[1])
	}
}

func TestTextIsASketchAndATable(t *testing.T) {
	p, a := laidOut(t, puzzle.Puzzle{Goal: puzzle.Fullest}, schedule.Triple{780, 80, 1},
		[]puzzle.Cuboid{flat(0, 0, 400, 80), flat(400, 0, 200, 40), flat(0, 0, 700, 70)}, "Top", "Shelf", "Back")
	a.Placements = a.Placements[:2]
	const want = `┌───────────────────────────────────────┬───────────────────┬─────────────────┐
│                                       │      2 Shelf      │·················│
│                 1 Top                 ├───────────────────┘·················│
│                                       │·····································│
└───────────────────────────────────────┴─────────────────────────────────────┘
Each part's top left corner, from the board's, and its size as it lies:
  no.  name     x  y  width  height  turned
    1  Top      0  0    400      80
    2  Shelf  400  0    200      40
2 parts on 780 × 80: 64.1% used.
Left out: 1 of Back (700 × 70).
`
	if got := drawn(t, "txt", p, a, Options{}); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryFormatTakesExtremeSizes(t *testing.T) {
	const most = puzzle.MaxSide
	for note, c := range map[string]struct {
		board schedule.Triple
		box   puzzle.Cuboid
	}{
		"along y are drawn":     {schedule.Triple{most, 3, 1}, flat(7, 1, most/2, 2)},
		"along x are drawn":     {schedule.Triple{1, most, 1}, flat(0, 0, 1, most)},
		"corner that is used":   {schedule.Triple{most, most, 1}, flat(0, 0, 1, 1)},
		"along z are drawn":     {schedule.Triple{most, most, 2}, flat(0, 0, most, most)},
		"under 0.1% used":       {schedule.Triple{most, most, most}, puzzle.Cuboid{Z: most - 1, Width: 1, Height: 1, Depth: 1}},
		"1 box in 1000000000 ×": {schedule.Triple{most, most, most}, puzzle.Cuboid{Width: most, Height: most, Depth: most}},
	} {
		p, a := laidOut(t, puzzle.Puzzle{}, c.board, []puzzle.Cuboid{c.box})
		opts := Options{Layers: true, Isometric: true, Pieces: true}
		svg := drawn(t, "svg", p, a, opts)
		if !strings.Contains(strings.Join(textsOf(t, svg), " "), note) || strings.Contains(svg, "NaN") {
			t.Errorf("%q: got %s", note, svg)
		}
		if text := drawn(t, "txt", p, a, opts) + drawn(t, "txt", p, nil, opts); strings.Count(text, "\n") > 50 {
			t.Errorf("%q: got\n%s", note, text)
		}
		for _, answer := range []*puzzle.Answer{a, nil} {
			if pdf := drawn(t, "pdf", p, answer, opts); !strings.HasPrefix(pdf, "%PDF-") {
				t.Errorf("%q: got %.20q", note, pdf)
			}
		}
	}
}

func TestAPartIsPaintedWhereItLies(t *testing.T) {
	p, a := laidOut(t, puzzle.Puzzle{}, schedule.Triple{1000, 100, 1}, []puzzle.Cuboid{flat(0, 0, 250, 100), flat(500, 0, 500, 100)})
	p.Pieces[0].Color, p.Pieces[1].Color = "#ff0000", "#0000ff"
	img, err := png.Decode(strings.NewReader(drawn(t, "png", p, a, Options{})))
	if err != nil {
		t.Fatal(err)
	}
	red, blue := 0.0, 0.0
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			switch color.NRGBAModel.Convert(img.At(x, y)) {
			case rgb(0xff0000):
				red++
			case rgb(0x0000ff):
				blue++
			}
		}
	}
	if math.Abs(blue/red-2) > 0.1 {
		t.Errorf("got %v red and %v blue pixels", red, blue)
	}
}

func TestAPrintedScaleIsRoundAndTrue(t *testing.T) {
	for unit, want := range map[puzzle.Unit]struct {
		stated      string
		millimetres float64 // of a step, on paper
	}{
		{Name: "mm"}:                {"Scale 1:10,", 0.1},
		{Name: "in", Divisions: 32}: {"Scale 1:8,", 25.4 / 32 / 8},
		{Name: "µm"}:                {"Scale 100:1,", 0.1},
		{Name: "px"}:                {"1 cm on the paper is 100 px,", 0.1},
	} {
		d := drafter{Schedule: &schedule.Schedule{Puzzle: &puzzle.Puzzle{Unit: unit}}}
		pixels, stated := d.printedScale(0.105 * pixelsInMillimetre)
		if !strings.Contains(stated, want.stated) || math.Abs(pixels/pixelsInMillimetre-want.millimetres) > 1e-9 {
			t.Errorf("%v: got %q, and %v mm", unit, stated, pixels/pixelsInMillimetre)
		}
	}
}

func TestATableTakesAsManyPagesAsItNeeds(t *testing.T) {
	var boxes []puzzle.Cuboid
	for i := range 400 {
		boxes = append(boxes, flat(i%20*50, i/20*50, 45, 45))
	}
	p, a := laidOut(t, puzzle.Puzzle{}, schedule.Triple{1000, 1000, 1}, boxes)
	l, err := layOutToScale(p, a)
	if err != nil {
		t.Fatal(err)
	}
	c := newPDF(papers["letter"], false, "")
	c.SetCompression(false)
	l.drafter.print(c)
	var pdf strings.Builder
	if err := c.Output(&pdf); err != nil {
		t.Fatal(err)
	}
	name := "\x00p\x00a\x00r\x00t" // in UTF-16
	if rows := strings.Count(pdf.String(), "("+name); c.PageCount() < 3 || rows < len(boxes) {
		t.Errorf("got %d rows on %d pages", rows, c.PageCount())
	}
}

// heap returns boxes that do not overlap, many of them rods, which hide one another in cycles.
func heap(rng *rand.Rand, side int) (boxes []puzzle.Cuboid) {
	for range 200 {
		size, at := schedule.Triple{1 + rng.IntN(3), 1 + rng.IntN(3), 1 + rng.IntN(3)}, schedule.Triple{}
		size[rng.IntN(3)] = 1 + rng.IntN(side)
		for axis := range at {
			at[axis] = rng.IntN(side - size[axis] + 1)
		}
		b := puzzle.Cuboid{X: at[0], Y: at[1], Z: at[2], Width: size[0], Height: size[1], Depth: size[2]}
		if !slices.ContainsFunc(boxes, func(c puzzle.Cuboid) bool { return sharesFootprint(b, c) && b.Z < c.Z+c.Depth && c.Z < b.Z+b.Depth }) {
			boxes = append(boxes, b)
		}
	}
	return boxes
}

func sharesFootprint(b, c puzzle.Cuboid) bool {
	return b.X < c.X+c.Width && c.X < b.X+b.Width && b.Y < c.Y+c.Height && c.Y < b.Y+b.Height
}

func heapOf(t *testing.T, seed uint64, side int) *schedule.Schedule {
	s, err := schedule.New(laidOut(t, puzzle.Puzzle{}, schedule.Triple{side, side, side}, heap(rand.New(rand.NewPCG(seed, 0)), side)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBoxesGoInFromAbove(t *testing.T) {
	footprint := func(p schedule.Part) puzzle.Cuboid { return flat(p.At[0], p.At[1], p.Size[0], p.Size[1]) }
	for seed := range uint64(20) {
		s := heapOf(t, seed, 10)
		var in []schedule.Part
		for _, step := range s.Steps() {
			for i, next := range step {
				for k, earlier := range in {
					if sharesFootprint(footprint(earlier), footprint(next)) && (earlier.At[schedule.Z] > next.At[schedule.Z] || k >= len(in)-i) {
						t.Fatalf("seed %d: %v is in the way of %v, or hidden in the same step", seed, earlier, next)
					}
				}
				in = append(in, next)
			}
		}
		if !slices.Equal(in, s.Parts) {
			t.Errorf("seed %d: the steps have %d of %d boxes", seed, len(in), len(s.Parts))
		}
	}
}

func TestWhatIsPaintedLastIsNearest(t *testing.T) {
	const side, far = 10, 100
	unit := scale{1, 1, 1}
	for seed := range uint64(20) {
		s, rng := heapOf(t, seed, side), rand.New(rand.NewPCG(seed, 1))
		var fragments, painted []fragment
		for i, part := range s.Parts {
			fragments = append(fragments, fragmentOf(part, i))
		}
		backToFront(fragments, func(f fragment) { painted = append(painted, f) })
		for range 200 {
			behind := grid.Vector{side * rng.Float64(), side * rng.Float64(), side * rng.Float64()}.Plus(cartonView.back.Times(-far))
			last, nearest, depth := -1, -1, 0.0
			for _, f := range painted {
				if unit.hides(schedule.Part{At: f.low, Size: schedule.Triple{f.high[0] - f.low[0], f.high[1] - f.low[1], f.high[2] - f.low[2]}}, behind) {
					last = f.part
				}
			}
			for i, part := range s.Parts {
				leave := math.Inf(1)
				for axis, towards := range cartonView.back {
					leave = min(leave, (float64(part.End(axis))-behind[axis])/towards)
				}
				if unit.hides(part, behind) && leave > depth {
					nearest, depth = i, leave
				}
			}
			if last != nearest {
				t.Fatalf("seed %d: box %d is painted over box %d", seed, last, nearest)
			}
		}
	}
}
