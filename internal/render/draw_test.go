package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

var boards = map[puzzle.Lattice]string{
	puzzle.Square:   "######/##.###/###.##/######",
	puzzle.Cube:     "4x3x3",
	puzzle.Hex:      "  # # #/ # # # #/# #   # #/ # # # #/  # # #",
	puzzle.Triangle: " ^v^v^v^/^v^v.v^v^/v^v^v^v^v/ v^v^v^v",
}

// newPuzzle returns a puzzle with pieces of the given names. Drawing does not look at their shapes.
func newPuzzle(t *testing.T, lattice puzzle.Lattice, board string, names ...string) *puzzle.Puzzle {
	t.Helper()
	shape, err := picture.Parse(lattice, board)
	if err != nil {
		t.Fatal(err)
	}
	p := &puzzle.Puzzle{Lattice: lattice, Board: shape}
	for _, name := range names {
		dot, _ := puzzle.Box(1, 1, 1)
		p.Pieces = append(p.Pieces, puzzle.Piece{Name: name, Shape: dot})
	}
	checked, err := gate.Pass(p)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Puzzle
}

// scatter deals the board's cells at random to copies of the first piece, which need not be connected.
func scatter(p *puzzle.Puzzle, copies int, seed uint64) *puzzle.Answer {
	rng := rand.New(rand.NewPCG(seed, 0))
	placements := slices.Repeat([]puzzle.Placement{{Piece: p.Pieces[0].Name}}, copies)
	for c := range p.Board.Cells() {
		placement := &placements[rng.IntN(copies)]
		placement.Cells = append(placement.Cells, c)
	}
	return &puzzle.Answer{Placements: placements}
}

func rect(piece string, x, y, width, height int) puzzle.Placement {
	return puzzle.Placement{Piece: piece, Rect: puzzle.Rect{X: x, Y: y, Width: width, Height: height}}
}

func drawn(t *testing.T, format string, p *puzzle.Puzzle, a *puzzle.Answer, opts Options) string {
	t.Helper()
	var out strings.Builder
	if err := Writers[format](&out, model.Checked{Puzzle: p, Kind: model.KindOf(p)}, a, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func decoded(t *testing.T, p *puzzle.Puzzle, a *puzzle.Answer) image.Image {
	t.Helper()
	img, err := png.Decode(strings.NewReader(drawn(t, "png", p, a, Options{Layers: true})))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestText(t *testing.T) {
	cells := func(piece string, xy ...int) puzzle.Placement {
		placement := puzzle.Placement{Piece: piece}
		for pair := range slices.Chunk(xy, 2) {
			placement.Cells = append(placement.Cells, puzzle.Cell{X: pair[0], Y: pair[1]})
		}
		return placement
	}
	tests := []struct {
		lattice puzzle.Lattice
		board   string
		answer  puzzle.Answer
		want    string
	}{
		{puzzle.Square, "###/##?", puzzle.Answer{Placements: []puzzle.Placement{rect("domino", 0, 0, 2, 1), rect("domino", 0, 1, 2, 1), cells("d", 2, 0)}}, `
┌───────┬───┐
│ A   A │ d │
├───────┼───┤
│ A   A │ ? │
└───────┴───┘
A = domino
`},
		{puzzle.Square, "ab/b.", puzzle.Answer{Evidence: &puzzle.Evidence{Cells: []puzzle.Cell{{Y: 1}}}}, `
┌───────┐
│ a   b │
│   ┌───┘
│ × │
└───┘
`},
		{puzzle.Hex, "# #/ #", puzzle.Answer{Placements: []puzzle.Placement{cells("d", 0, 0, 1, 1), cells("d", 2, 0)}}, `
 ╱ ╲ ╱ ╲
│ d │ d │
 ╲   ╲ ╱
  │ d │
   ╲ ╱
`},
		{puzzle.Triangle, "^v^", puzzle.Answer{Placements: []puzzle.Placement{cells("d", 0, 0, 1, 0), cells("d", 2, 0)}}, `
  ·───·
 ╱d d╱d╲
·───·───·
`},
	}
	for _, test := range tests {
		p := newPuzzle(t, test.lattice, test.board, "domino", "d")
		if got := "\n" + drawn(t, "txt", p, &test.answer, Options{}); got != test.want {
			t.Errorf("%s %s: got%swant%s", test.lattice, test.board, got, test.want)
		}
	}
}

func TestTouchingCopiesDiffer(t *testing.T) {
	for lattice, board := range boards {
		p := newPuzzle(t, lattice, board, "a")
		l, err := layOutPieces(p, scatter(p, 12, 1))
		if err != nil {
			t.Fatal(err)
		}
		for c := range p.Board.Cells() {
			for _, step := range l.frame.Steps(c) {
				one, other := l.owner(c), l.owner(grid.Add(c, step))
				if other >= 0 && one != other && (l.pieces[one].class == l.pieces[other].class || l.pieces[one].paint == l.pieces[other].paint) {
					t.Errorf("%s: the pieces that meet at %v look the same", lattice, c)
				}
			}
		}
	}
}

func area(rings []ring) (sum float64) {
	for _, r := range rings {
		sum += r.area()
	}
	return sum
}

func TestOutlinesEncloseTheirCells(t *testing.T) {
	for lattice, board := range boards {
		p := newPuzzle(t, lattice, board, "a")
		for seed := range uint64(50) {
			l, err := layOutPieces(p, scatter(p, 2, seed))
			if err != nil {
				t.Fatal(err)
			}
			plan := newPlan(l, 1)
			for _, part := range plan.parts(0) {
				want := 0.0
				for c := range part.cells {
					want += area(plan.cellRing(c))
				}
				got := area(plan.outline(part.cells, func(c puzzle.Cell) bool { return l.owner(c) == part.owner }))
				if math.Abs(got-want) > 1e-9 {
					t.Fatalf("%s, seed %d: the outline encloses %v, and the cells %v", lattice, seed, got, want)
				}
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const title = `</title><script>&"`
	for lattice, board := range boards {
		p := newPuzzle(t, lattice, board, "a", "b")
		p.Title, p.Pieces[0].Name, p.Pieces[1].Name = title, "<a>\x1b[2J\u009b", "字"
		for c := range p.Board.Cells() {
			p.Labels = map[puzzle.Cell]string{c: "\a<b"}
		}
		for _, answer := range []*puzzle.Answer{nil, scatter(p, 3, 1)} {
			opts := Options{Layers: true, Isometric: true, Pieces: answer == nil}
			if text := drawn(t, "txt", p, answer, opts); strings.ContainsAny(text, "\x1b\a\u009b") {
				t.Errorf("%s: control characters in %q", lattice, text)
			}
			var svg struct {
				Title string     `xml:"title"`
				Texts []string   `xml:"text"`
				Paths []struct{} `xml:"path"`
				Other []struct{} `xml:",any"`
			}
			if err := xml.Unmarshal([]byte(drawn(t, "svg", p, answer, opts)), &svg); err != nil {
				t.Fatal(err)
			}
			if svg.Title != title || !slices.Contains(svg.Texts, title) || len(svg.Paths) == 0 || len(svg.Other) > 0 {
				t.Errorf("%s: the SVG holds %+v", lattice, svg)
			}
		}
	}
}

func TestPiecesKeepTheirOwnColor(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "2x1", "a", "b")
	p.Pieces[0].Color, p.Pieces[1].Color = "#123456", "Teal"
	answer := &puzzle.Answer{Placements: []puzzle.Placement{rect("a", 0, 0, 1, 1), rect("b", 1, 0, 1, 1)}}
	img := decoded(t, p, answer)
	middle := img.Bounds().Max.Div(2)
	for offset, want := range map[int]color.NRGBA{-16: rgb(0x123456), 0: tray, 16: rgb(0x008080)} {
		if got := color.NRGBAModel.Convert(img.At(middle.X+offset, middle.Y)); got != want {
			t.Errorf("the pixel %d from the middle is %v, want %v", offset, got, want)
		}
	}
	if text := drawn(t, "txt", p, answer, Options{Color: true}); !strings.Contains(text, "48;5;30m b \x1b[0m") {
		t.Errorf("no teal piece in %q", text)
	}
}

func TestLongBoardsStayBounded(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "20000x1", "a")
	answer := new(puzzle.Answer)
	for x := 0; x < 20000; x += 2 {
		answer.Placements = append(answer.Placements, rect("a", x, 0, 2, 1))
	}
	if size := decoded(t, p, answer).Bounds().Size(); size.X > maxSide || size.Y < 1 {
		t.Errorf("the image is %v", size)
	}
	if text := drawn(t, "txt", p, answer, Options{}); !strings.HasPrefix(text, strings.Repeat("AABB", 5000)+"\n") {
		t.Errorf("the text starts %q", text[:20])
	}
}

func TestSprawlingPieceIsPaintedInFull(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "100x100", "a")
	ends := []puzzle.Cell{{}, {X: 99, Y: 99}}
	svg := drawn(t, "svg", p, &puzzle.Answer{Placements: []puzzle.Placement{{Piece: "a", Cells: ends}}}, Options{})
	if got := strings.Count(svg, svgPaint("fill", palette[0])); got != len(ends) {
		t.Errorf("the piece is painted in %d steps, want one for each of its %d cells", got, len(ends))
	}
}

func TestAnswerToAnotherPuzzle(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "2x2", "a")
	for _, placements := range [][]puzzle.Placement{
		{rect("b", 0, 0, 1, 1)},
		{rect("a", 1, 1, math.MaxInt32, math.MaxInt32)},
		{rect("a", 0, 0, 2, 1), rect("a", 0, 0, 1, 2)},
	} {
		var out bytes.Buffer
		if err := Writers["svg"](&out, model.Checked{Puzzle: p, Kind: model.KindOf(p)}, &puzzle.Answer{Placements: placements}, Options{}); err == nil || out.Len() > 0 {
			t.Errorf("%v: error %v after %d bytes", placements, err, out.Len())
		}
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for format, write := range Writers {
		if err := write(closed, model.Checked{Puzzle: newPuzzle(t, puzzle.Square, "2x2", "a")}, nil, Options{}); err != io.ErrClosedPipe {
			t.Errorf("%s: got %v", format, err)
		}
	}
}
