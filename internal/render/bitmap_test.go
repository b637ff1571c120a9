package render

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func bitmapOf(t *testing.T, colors ...string) *puzzle.Puzzle {
	board, err := puzzle.NewShape(len(colors), 1, 1)
	for x := 0; err == nil && x < len(colors); x++ {
		err = board.Set(puzzle.Cell{X: x}, colors[x])
	}
	if err != nil {
		t.Fatal(err)
	}
	return &puzzle.Puzzle{Lattice: puzzle.Square, Board: board, Catalog: new(puzzle.Catalog)}
}

func TestBitmapsKeepTheirColors(t *testing.T) {
	p := bitmapOf(t, "#123456", "Dark Red", "<b>")
	a := &puzzle.Answer{Placements: []puzzle.Placement{rect("1x1", 0, 0, 1, 1), rect("1x1", 1, 0, 1, 1), rect("1x1", 2, 0, 1, 1)}}
	for _, a := range []*puzzle.Answer{a, nil} {
		svg := drawn(t, "svg", p, a, Options{})
		if !strings.Contains(svg, `z" fill="#123456"`) || !strings.Contains(svg, `z" fill="#720e0f"`) || strings.Contains(svg, "<b>") {
			t.Errorf("got %s", svg)
		}
	}
}

func TestTouchingTilesHaveAnOutline(t *testing.T) {
	a := &puzzle.Answer{Placements: []puzzle.Placement{rect("1x1", 0, 0, 1, 1), rect("1x1", 1, 0, 1, 1)}}
	img := decoded(t, bitmapOf(t, "#ff0000", "#ff0000"), a)
	at := func(x int) color.Color { return color.NRGBAModel.Convert(img.At(x, img.Bounds().Dy()/2)) }
	if width, red := img.Bounds().Dx(), rgb(0xff0000); at(width/3) != red || at(width/2) != outlineOf(red) {
		t.Errorf("a tile is %v and its edge is %v", at(width/3), at(width/2))
	}
}

func TestBitmapText(t *testing.T) {
	a := &puzzle.Answer{Placements: []puzzle.Placement{rect("1x2", 0, 0, 2, 1), rect("1x1", 2, 0, 1, 1)}}
	if got := drawn(t, "txt", bitmapOf(t, "#", "#", "#"), a, Options{}); got != "┌───────┬───┐\n│1x2 1x2│1x1│\n└───────┴───┘\n" {
		t.Errorf("got\n%s", got)
	}
	for _, format := range []string{"txt", "svg", "png"} {
		if got := drawn(t, format, bitmapOf(t), &puzzle.Answer{}, Options{}); (got == "") != (format == "txt") {
			t.Errorf("an empty bitmap as %s: got %q", format, got)
		}
	}
}

func TestOutlineKeepsInsideAFrame(t *testing.T) {
	var frame []puzzle.Cell
	for i := range 9 {
		if i != 4 {
			frame = append(frame, puzzle.Cell{X: i % 3, Y: i / 3})
		}
	}
	const want = "[[[0.25 0.25] [2.75 0.25] [2.75 2.75] [0.25 2.75]] [[2.25 0.75] [0.75 0.75] [0.75 2.25] [2.25 2.25]]]"
	if got := fmt.Sprint(Outline(frame, 0.25)); got != want {
		t.Errorf("got %s", got)
	}
}
