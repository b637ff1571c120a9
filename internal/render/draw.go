// Package render pictures a puzzle or an answer as terminal text, SVG, PNG or PDF, or has package mesh make its solids.
//
// A layout says what lies on each cell. For text it is typed onto a sheet of characters. For an
// image it becomes a figure, which paints itself on a canvas; each file format is one canvas.
// Rectangles and boxes that are too large to read as cells go to a drafter, which draws them to scale.
package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/puzzle"
)

// Options says what a picture holds.
type Options struct {
	// Layers and Isometric choose the views of a solid in an image.
	Layers, Isometric bool
	// Pieces adds each of the puzzle's pieces below the board.
	Pieces bool
	// Color paints text with ANSI escapes.
	Color bool
	// Paper is a PDF's: "a4" (the default) or "letter".
	Paper string
	// Sizes are those of solids. With a Cell, an SVG or a PDF is a sheet to cut out.
	Sizes mesh.Sizes
}

// A Writer draws an answer to a puzzle that has a board. Without an answer, or with one
// that has no placements, it draws the board with the pieces that are already laid.
type Writer func(w io.Writer, p model.Checked, a *puzzle.Answer, opts Options) error

// Writers holds the Writer of each format, by the format's file extension.
var Writers = map[string]Writer{
	"txt": buffered(writeText, ToScale),
	"svg": orCutout(orInstructions(buffered(writeSVG, ToScale), writeSVG), writeCutSVG),
	"png": buffered(writePNG, ToScale),
	"pdf": orCutout(orInstructions(buffered(writePDF, model.OfBoxes), writePDF), writeCutPDF), // paper is for the workshop, however small the board
	"stl": printed(mesh.Scene.WriteSTL),
	"3mf": printed(mesh.Scene.Write3MF),
}

// A layoutWriter writes in small steps, and leaves write errors to the final flush.
type layoutWriter func(*bufio.Writer, *layout, Options) error

func (write layoutWriter) to(w io.Writer, l *layout, opts Options) error {
	out := bufio.NewWriter(w)
	if err := write(out, l, opts); err != nil {
		return err
	}
	return out.Flush()
}

// buffered returns the Writer of one picture.
func buffered(write layoutWriter, toScale func(*puzzle.Puzzle) bool) Writer {
	return func(w io.Writer, p model.Checked, a *puzzle.Answer, opts Options) error {
		l, err := arrange(p, a, toScale)
		if err != nil {
			return err
		}
		return write.to(w, l, opts)
	}
}

func arrange(p model.Checked, a *puzzle.Answer, toScale func(*puzzle.Puzzle) bool) (*layout, error) {
	if toScale(p.Puzzle) {
		return layOutToScale(p.Puzzle, a)
	}
	return layOut[p.Kind](p.Puzzle, a)
}

// Printable replaces the characters that could command a terminal or break a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// shortened returns printable text of at most limit characters.
func shortened(text string, limit int) string {
	runes := []rune(Printable(text))
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}

// abridged cuts the middle out of a long name, since those of files differ at their ends.
func abridged(name string, limit int) string {
	runes := []rune(Printable(name))
	if len(runes) > limit {
		return string(runes[:limit/2]) + "…" + string(runes[len(runes)-(limit-1)/2:])
	}
	return string(runes)
}

const longestCaption = 40

// pieceCaption gives a piece's name, and its count unless that is one.
func pieceCaption(piece puzzle.Piece) string {
	name, count := shortened(piece.Name, longestCaption), *piece.Count
	switch {
	case count.Max == puzzle.Unlimited && count.Min == 0:
		return name + " ×any"
	case count.Max == puzzle.Unlimited:
		return fmt.Sprintf("%s ×%d+", name, count.Min)
	case count.Min < count.Max:
		return fmt.Sprintf("%s ×%d–%d", name, count.Min, count.Max)
	case count.Min != 1:
		return fmt.Sprintf("%s ×%d", name, count.Min)
	}
	return name
}

func layerCaption(z int) string { return fmt.Sprintf("layer %d", z) }
