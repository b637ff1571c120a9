package render

import (
	"bufio"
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

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/puzzle"
)

// randomShape has a share of the cells in a box, and at least one.
func randomShape(rng *rand.Rand, lattice puzzle.Lattice, size puzzle.Cell, share float64, colors ...string) *puzzle.Shape {
	shape, _ := puzzle.NewShape(size.X, size.Y, size.Z)
	frame := grid.Plain(lattice)
	shape.FirstDown = frame.HasArrows() && rng.IntN(2) == 0
	for shape.Len() == 0 {
		for c := range grid.Positions(size) {
			if frame.Class(c) != grid.NoClass && rng.Float64() < share {
				_ = shape.Set(c, colors[rng.IntN(len(colors))])
			}
		}
	}
	return shape
}

// randomPuzzle is a few periods of a lattice wide, with holes and colours, and may wrap.
func randomPuzzle(t *testing.T, rng *rand.Rand, lattice puzzle.Lattice) *puzzle.Puzzle {
	period := grid.Of(lattice).Period
	size := func(most int) puzzle.Cell {
		along := func(period int) int { return period * (1 + rng.IntN(max(1, most/period))) }
		size := puzzle.Cell{X: along(period.X), Y: along(period.Y), Z: 1}
		if lattice.Solid() {
			size.Z = along(period.Z)
		}
		return size
	}
	colors := [][]string{{puzzle.PlainColor}, {"a", "b", puzzle.SpareColor}}[rng.IntN(2)]
	p := &puzzle.Puzzle{Lattice: lattice, Board: randomShape(rng, lattice, size(4), []float64{0.1, 0.7, 1}[rng.IntN(3)], colors...)}
	p.Wrap = []puzzle.Axes{"", "", "x", "y", "xy", "xyz"}[rng.IntN(6)]
	if !lattice.Solid() {
		p.Wrap = puzzle.Axes(strings.TrimSuffix(string(p.Wrap), "z"))
	}
	for _, name := range []string{"a", "long name", "12"}[:1+rng.IntN(3)] {
		p.Pieces = append(p.Pieces, puzzle.Piece{Name: name, Shape: randomShape(rng, lattice, size(2), 0.3, puzzle.PlainColor)})
	}
	checked, err := gate.Pass(p)
	if err != nil {
		t.Fatalf("%s: %v", lattice, err)
	}
	return checked.Puzzle
}

func TestEveryLatticeDrawsInEveryFormat(t *testing.T) {
	for _, lattice := range grid.Names() {
		for seed := range uint64(24) {
			rng := rand.New(rand.NewPCG(seed, 1))
			p := randomPuzzle(t, rng, lattice)
			whole := scatter(p, []int{1, 5, 70}[rng.IntN(3)], seed)
			some := &puzzle.Answer{Placements: whole.Placements[1:]}
			evidence := &puzzle.Answer{Evidence: &puzzle.Evidence{Cells: whole.Placements[0].Cells}}
			answer := []*puzzle.Answer{nil, whole, some, evidence}[seed%4]
			view := rng.IntN(3)
			opts := Options{Layers: view != 0, Isometric: view != 1, Pieces: rng.IntN(2) == 0, Color: rng.IntN(2) == 0}
			t.Run(fmt.Sprint(lattice, seed), func(t *testing.T) {
				if strings.TrimSpace(drawn(t, "txt", p, answer, opts)) == "" {
					t.Error("no text")
				}
				svg := drawn(t, "svg", p, answer, opts)
				if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
					t.Errorf("the SVG is broken: %v", err)
				}
				if seed < 4 { // rasters are slow
					if _, err := png.DecodeConfig(strings.NewReader(drawn(t, "png", p, answer, opts))); err != nil {
						t.Error(err)
					}
				}
				var sheet bytes.Buffer
				if err := Writers["svg"](&sheet, model.Checked{Puzzle: p, Kind: model.Pieces}, nil, Options{Sizes: mesh.Sizes{Cell: 10}}); (err == nil) != (sheet.Len() > 0) || strings.Contains(sheet.String(), "NaN") {
					t.Errorf("a cut-out of %d bytes, and the error %v", sheet.Len(), err)
				}
			})
		}
	}
}

// A probe is a canvas that keeps the paint of the last convex shape over one point.
type probe struct {
	svgCanvas
	at    point
	paint color.NRGBA
}

func (p *probe) fill(rings []ring, _ float64, paint color.NRGBA) {
	if !slices.ContainsFunc(rings[0].sides(), func(l line) bool { return l[1].minus(l[0]).right().dot(p.at.minus(l[0])) < 0 }) {
		p.paint = paint
	}
}

// nearestPaint tries the ray through a point against every face of every cell.
func nearestPaint(v solidView, at point) (paint color.NRGBA) {
	nearest, onPage := math.Inf(-1), at.times(1/v.scale)
	start := v.right.Times(onPage.x).Plus(v.down.Times(onPage.y))
	for cell := range v.board.Cells() {
		_, way := v.frame.Locate(cell)
		for _, f := range v.cells[v.frame.Class(cell)].faces {
			hit := probe{at: at}
			hit.fill([]ring{v.faceRing(cell, f)}, 0, white)
			if nearness := f.corners[0].Plus(way).Minus(start).Dot(f.normal) / v.back.Dot(f.normal); hit.paint == white && nearness > nearest {
				nearest, paint = nearness, shade(v.paintAt(cell), lightOn(f.normal))
			}
		}
	}
	return paint
}

func TestNearestFaceIsSeen(t *testing.T) {
	for _, lattice := range grid.Names() {
		if !lattice.Solid() || grid.Of(lattice).HasBalls() {
			continue
		}
		for seed := range uint64(10) {
			rng := rand.New(rand.NewPCG(seed, 2))
			p := randomPuzzle(t, rng, lattice)
			l, err := layOutPieces(p, scatter(p, 9, seed))
			if err != nil {
				t.Fatal(err)
			}
			v := newSolidView(l, 1)
			cells, bounds := v.surface()
			for range 20 {
				at := bounds.low.plus(point{rng.Float64() * bounds.size().x, rng.Float64() * bounds.size().y})
				seen := &probe{svgCanvas: svgCanvas{bufio.NewWriter(io.Discard)}, at: at}
				v.paint(seen, point{}, cells)
				if want := nearestPaint(v, at); seen.paint != want {
					t.Fatalf("%s, seed %d: %v is seen at %v, want %v", lattice, seed, seen.paint, at, want)
				}
			}
		}
	}
}

func placed(piece string, cells ...puzzle.Cell) puzzle.Placement {
	return puzzle.Placement{Piece: piece, Cells: cells}
}

func TestTetrahedronStandsOnAFace(t *testing.T) {
	p := newPuzzle(t, puzzle.Sphere, "tetrahedron 2", "a", "b")
	balls := slices.Collect(p.Board.Cells())
	const want = `
layer 0  layer 1
   a       ·
    ╲      a
 ○   a   ·   ·
The board is turned to stand on its largest face.
· is a ball of the layer below.
`
	if got := "\n" + drawn(t, "txt", p, &puzzle.Answer{Placements: []puzzle.Placement{placed("a", balls[:3]...)}}, Options{}); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestFlatPiecesOfBallsLieFlat(t *testing.T) {
	frame := grid.Plain(puzzle.Sphere)
	for _, cells := range [][]puzzle.Cell{{{}, {X: 1}, {X: 2}, {Y: 1}}, {{}, {X: 1}, {X: 2}, {Z: 1}}} {
		for _, form := range frame.Orientations(puzzle.Flip, cells, nil) {
			shape, err := picture.Crop(frame, frame.CellsOf(form))
			if err != nil {
				t.Fatal(err)
			}
			if layers := newPile(newLayout(&puzzle.Puzzle{Lattice: puzzle.Sphere}, shape)).layers; len(layers) != 1 {
				t.Errorf("%v stands in %d layers", form.Steps, len(layers))
			}
		}
	}
}

func TestPieceAcrossAWrap(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "3x2", "a", "b")
	p.Wrap = "x"
	answer := &puzzle.Answer{Placements: []puzzle.Placement{placed("a", puzzle.Cell{}, puzzle.Cell{X: 2}), rect("b", 0, 1, 1, 1), rect("b", 2, 1, 1, 1)}}
	const want = `
╶───┬───┬───╴
  a │ · │ a
┌───┤   ├───┐
│ b │ · │ b │
└───┴───┴───┘
The left edge meets the right.
`
	if got := "\n" + drawn(t, "txt", p, answer, Options{}); got != want {
		t.Errorf("got%swant%s", got, want)
	}
	if names := strings.Count(drawn(t, "svg", p, answer, Options{}), ">a</text>"); names != 2 {
		t.Errorf("the piece is named %d times, want once on each part", names)
	}
	if l, _ := layOutPieces(p, answer); l.pieces[1].paint == l.pieces[2].paint {
		t.Error("the copies that touch across the edge look the same")
	}
	if CheckCutout(p, 10) == nil {
		t.Error("a cylinder got a flat frame")
	}
}
