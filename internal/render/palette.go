package render

import (
	"encoding/hex"
	"image/color"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

var (
	white     = rgb(0xffffff)
	black     = rgb(0x000000)
	paper     = rgb(0xfcfbf7)
	ink       = rgb(0x23262f)
	faintInk  = rgb(0x747a88)
	tray      = rgb(0x343946)
	bareCell  = rgb(0xece8de)
	markPaint = rgb(0xe5484d)

	palette = []color.NRGBA{
		rgb(0xee6a5b), rgb(0x4a9be0), rgb(0xf7c948), rgb(0x55b87a), rgb(0xa585dd), rgb(0xf79a45),
		rgb(0x52cbc8), rgb(0xf29ac0), rgb(0xb5d65a), rgb(0x6674d4), rgb(0xc79a6f), rgb(0xa9d6f5),
		rgb(0xcf5b96), rgb(0x2c9490), rgb(0xf6dfae), rgb(0x97a3b6),
	}
	// shades sets touching copies of a piece apart: how far each is mixed towards white or black.
	shades = []float64{0, 0.36, -0.16, 0.18, 0.54, -0.3}
)

func rgb(v uint32) color.NRGBA {
	return color.NRGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 0xff}
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: from.A}
}

// shade lightens a colour by a positive amount and darkens it by a negative one.
func shade(c color.NRGBA, amount float64) color.NRGBA {
	if amount < 0 {
		return mix(c, black, -amount)
	}
	return mix(c, white, amount)
}

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

// inkOn returns a colour for text that can be read on the background.
func inkOn(background color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 128 {
		return white
	}
	return ink
}

// parseColor reads "#rrggbb" or a CSS colour name.
func parseColor(text string) (color.NRGBA, bool) {
	if digits, found := strings.CutPrefix(text, "#"); found {
		if b, err := hex.DecodeString(digits); err == nil && len(b) == 3 {
			return color.NRGBA{R: b[0], G: b[1], B: b[2], A: 0xff}, true
		}
	}
	named, known := colornames.Map[strings.ToLower(text)]
	return color.NRGBA(named), known
}

// plainColors returns those of a shape's colours that are not rules.
func plainColors(shape *puzzle.Shape) []string {
	return slices.DeleteFunc(shape.Colors(), func(name string) bool { return name == puzzle.AnyColor || name == puzzle.SpareColor })
}

// tintBoard chooses how to paint the colours of a board that has several.
func (l *layout) tintBoard() {
	colors := plainColors(l.board)
	if len(colors) < 2 {
		return
	}
	choices := palette
	if len(colors) == 2 {
		choices = []color.NRGBA{rgb(0xfffdf6), rgb(0x666d7e)}
		if strings.EqualFold(colors[0], "b") || strings.EqualFold(colors[1], "w") {
			slices.Reverse(choices) // the letters stand for black and white
		}
	}
	l.colors, l.tints = colors, make(map[string]color.NRGBA, len(colors))
	for i, name := range colors {
		tint, named := parseColor(name)
		if !named {
			tint = choices[i%len(choices)]
		}
		l.tints[name] = tint
	}
}

// paintPieces gives each piece the first class and the first paint that no piece it touches has.
func (l *layout) paintPieces() {
	var touching []int
	isLaid, spareHue := make([]bool, len(l.puzzle.Pieces)), len(l.puzzle.Pieces)
	lastSeenBy := make([]int, len(l.pieces))
	for i := range l.pieces {
		piece := &l.pieces[i]
		touching = touching[:0]
		for c := range piece.Covered() {
			for _, step := range l.frame.Steps(c) {
				if other := l.owner(l.frame.Wrap(grid.Add(c, step))); other >= 0 && other < i && lastSeenBy[other] != i {
					lastSeenBy[other] = i
					touching = append(touching, other)
				}
			}
		}
		for slices.ContainsFunc(touching, func(other int) bool { return l.pieces[other].class == piece.class }) {
			piece.class++
		}
		first := 0
		if l.copiesDifferInHue() && isLaid[piece.kind] {
			first = spareHue - piece.kind
			spareHue++
		}
		isLaid[piece.kind] = true
		for try := range len(palette) {
			piece.paint = l.paintOf(piece.kind, first+try)
			if !slices.ContainsFunc(touching, func(other int) bool { return l.pieces[other].paint == piece.paint }) {
				break
			}
		}
	}
}

// copiesDifferInHue holds if there is only one kind of piece, or if cells have faces at so many
// slopes that a shade of a hue would pass for a shadow.
func (l *layout) copiesDifferInHue() bool { return len(l.puzzle.Pieces) == 1 || l.frame.Layer == "" }

// paintOf returns a kind of piece's choice of paint, from 0. Copies mostly share a hue, unless there
// are too many kinds for a hue to name one.
func (l *layout) paintOf(kind, choice int) color.NRGBA {
	if own, given := parseColor(l.puzzle.Pieces[kind].Color); given {
		return own
	}
	if l.copiesDifferInHue() || len(l.puzzle.Pieces) > len(palette) {
		return palette[(kind+choice)%len(palette)]
	}
	return shade(palette[kind], shades[choice%len(shades)])
}
