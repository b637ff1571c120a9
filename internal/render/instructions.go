package render

import (
	"cmp"
	"fmt"
	"io"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// Instructions put an assembly together, step by step. Each step is seen from the same side, so that
// directions keep their names and nobody has to turn a half-built puzzle round.
type instructions struct {
	*layout
	building
	unit, stepWidth float64 // in pixels
}

const (
	headingSize     = 16
	largestStepUnit = 22
	closeUp         = 1.4 // for the loose pieces, whose every notch counts
)

// orInstructions returns a Writer that writes instructions in place of a picture, for an answer with moves.
func orInstructions(picture Writer, write layoutWriter) Writer {
	return func(w io.Writer, p model.Checked, a *puzzle.Answer, opts Options) error {
		if a == nil || len(a.Moves) == 0 {
			return picture(w, p, a, opts)
		}
		in, err := newInstructions(p, a)
		if err != nil {
			return err
		}
		in.chapters = [][]figure{in.lines()}
		return write.to(w, in.layout, opts)
	}
}

func newInstructions(p model.Checked, a *puzzle.Answer) (in instructions, err error) {
	if lattice := grid.Of(p.Lattice); p.Kind != model.Pieces || lattice.Layer == "" || lattice.HasBalls() || p.Wrap != "" {
		return in, words.Errorf("moves can only be drawn for flat pieces, cubes or prisms, on a board that does not wrap")
	}
	if err := cmp.Or(gate.NeedCells(p.Puzzle, "drawing moves"), checkPictures(len(a.Moves), p.Board.Len(), "cells")); err != nil {
		return in, err
	}
	if in.layout, err = layOutPieces(p.Puzzle, a); err != nil {
		return in, err
	}
	in.tellCopiesApart(PlacementNames(a.Placements))
	in.building, err = newBuilding(in.layout, a.Moves)
	in.fitSteps()
	return in, err
}

// tellCopiesApart gives each piece a name of its own and, as far as the palette goes, a hue.
func (in instructions) tellCopiesApart(names []string) {
	isLaid, spareHue := map[int]bool{}, len(in.puzzle.Pieces)
	for i := range in.pieces {
		piece := &in.pieces[i]
		piece.Piece, piece.paint = names[i], in.paintOf(piece.kind, 0)
		if isLaid[piece.kind] {
			piece.paint = palette[spareHue%len(palette)]
			spareHue++
		}
		isLaid[piece.kind] = true
	}
}

// fitSteps sets as many steps on a line as leave their cells large enough to count. With four, a join takes one line.
func (in *instructions) fitSteps() {
	widest := 1.0
	for _, s := range in.stages {
		for _, slide := range s {
			size := slide.shown.views(1).size
			widest = max(widest, size.x, size.y)
		}
	}
	for _, try := range []struct{ columns, leastUnit float64 }{{4, detailedUnit}, {3, 12}, {2, 0}} {
		in.stepWidth = (albumWidth+spacing)/try.columns - spacing
		in.unit = min(largestStepUnit, in.stepWidth/widest)
		if in.unit >= try.leastUnit {
			return
		}
	}
}

// lines returns the figures from top to bottom: the pieces, each stage, and the finished puzzle.
func (in instructions) lines() []figure {
	lines, number := in.preface(), 0
	for _, s := range in.stages {
		join := s[0]
		title := fmt.Sprintf("Add %s to %s", in.names(join.moving), in.names(join.still))
		direction, _ := Way(in.frame.Name, join.step)
		number++
		result := column(captionSize/2, textFigure("… until it lies like this", captionSize, ink), join.shown.views(in.unit, fromTheFront, fromAbove))
		steps := []figure{in.step(number, join, join.apart, direction+" …"), result}
		for _, slide := range s[1:] {
			number++
			direction, distance := Way(in.frame.Name, slide.step)
			steps = append(steps, centredIn(in.stepWidth, in.step(number, slide, slide.shown, fmt.Sprint(direction, " ", distance))))
		}
		lines = append(lines, headed(title, steps...)...)
	}
	return append(lines, headed("Finished", in.finished.views(in.unit, fromBehind))...)
}

func (in instructions) preface() []figure {
	steps := 0
	for _, s := range in.stages {
		steps += len(s)
	}
	text := fmt.Sprintf("%s go together in %s. Lay each piece as it is shown here, and never turn it. "+
		"A step shows the puzzle before its move: the pieces in full colour slide together along the arrow, by so many cells, and the pale ones stay still. "+
		"To take the puzzle apart, go backwards.", words.Count(len(in.loose), "piece"), words.Count(steps, "step"))
	for _, group := range in.groups {
		text += fmt.Sprintf(" %s are a group, and no step shows how they go together.", in.names(group))
	}
	lines := []figure{paragraph(text, albumWidth, captionSize, ink)}
	if in.frame.Name.Solid() {
		lines[0] = topRow(paragraph(text, albumWidth-compassSize-spacing, captionSize, ink), compass(in.frame.Name))
	}
	var pieces []figure
	for _, alone := range in.loose {
		pieces = append(pieces, column(captionSize/2, alone.pieces[0].chip(), alone.views(min(largestStepUnit, closeUp*in.unit), fromBehind)))
	}
	return append(lines, inRows(pieces)...)
}

// step is a picture under its number, the pieces to move, and which way.
func (in instructions) step(number int, s slide, t tableau, way string) figure {
	picture := t.withArrow(in.unit, s.step)
	parts := []figure{textFigure(fmt.Sprint(number, "."), headingSize, ink)}
	for _, piece := range s.moving {
		parts = append(parts, in.pieces[piece].chip())
	}
	parts = append(parts, textFigure(way, captionSize+1, ink))
	var lines []figure
	for _, line := range wrapFigures(in.stepWidth-chipGap, chipGap, parts) {
		lines = append(lines, lineUp(point{x: 1}, 0.5, chipGap, line))
	}
	return column(captionSize/2, append(lines, picture)...)
}

const chipGap = 5

// chip is a piece's name on its colour.
func (piece laidPiece) chip() figure {
	name := textFigure(piece.Piece, captionSize, inkOn(piece.paint))
	margin := point{chipGap, 1}
	size := name.size.plus(margin.times(2))
	return figure{size, func(c canvas, corner point) {
		c.fill([]ring{rectangle(corner, size)}, chipGap, piece.paint)
		name.paint(c, corner.plus(margin))
	}}
}

func (in instructions) names(pieces []int) string {
	var names []string
	for _, piece := range pieces {
		names = append(names, in.pieces[piece].Piece)
	}
	return words.List(names, "and")
}

// headed is inRows under a heading, which no end of a page parts from the first row.
func headed(heading string, figures ...figure) []figure {
	lines := inRows(figures)
	lines[0] = stack(captionSize, paragraph(heading, albumWidth, headingSize, ink), lines[0])
	return lines
}

// inRows sets figures in lines that start at the left of the page.
func inRows(figures []figure) (lines []figure) {
	for _, line := range wrapFigures(albumWidth+tolerance, spacing, figures) {
		f := topRow(line...)
		f.size.x = max(f.size.x, albumWidth)
		lines = append(lines, f)
	}
	return lines
}

// centredIn gives a figure a width, out of which the tip of an arrow may stick.
func centredIn(width float64, f figure) figure {
	return figure{point{width, f.size.y}, func(c canvas, corner point) { f.paint(c, corner.plus(point{x: (width - f.size.x) / 2})) }}
}
