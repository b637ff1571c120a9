package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// maxSplitCells is for all the forms that the pieces take across seams. It keeps listing them to a second or two.
const maxSplitCells = 1 << 24

var (
	axisNames = [3]string{"x", "y", "z"}
	lineNames = [3]string{"column", "row", "layer"}
)

// Wrap returns the axes that a word names, in any case and order, as "x", "xy" and so on.
func Wrap(word puzzle.Axes) (axes puzzle.Axes, err error) {
	rest := strings.ToLower(string(word))
	for _, axis := range axisNames {
		if strings.Contains(rest, axis) {
			axes, rest = axes+puzzle.Axes(axis), strings.Replace(rest, axis, "", 1)
		}
	}
	if strings.Trim(rest, " ,") != "" {
		return "", &puzzle.Error{Key: "wrap", Message: fmt.Sprintf("a board cannot wrap on %.40q", word),
			Suggestion: `name the axes whose edges meet: "x" makes a cylinder, and "xy" a torus`}
	}
	return axes, nil
}

func passWrap(p *puzzle.Puzzle) (err error) {
	if p.Wrap, err = Wrap(p.Wrap); err != nil || p.Wrap == "" {
		return err
	}
	frame := grid.BoardFrame(p)
	if frame.Round.Z > 0 && !p.Lattice.Solid() {
		return faultf("wrap", `the %s lattice is flat, so a board cannot wrap on "z"`, p.Lattice)
	}
	periods := [3]int{frame.Period.X, frame.Period.Y, frame.Period.Z}
	for axis, lap := range frame.Laps() {
		if !frame.IsShift(lap) {
			return &puzzle.Error{Key: "wrap",
				Message:    fmt.Sprintf("the board cannot wrap on %q, since the cells of its last %s do not meet those of its first", axisNames[axis], lineNames[axis]),
				Suggestion: fmt.Sprintf("on the %s lattice the number of %ss must be a multiple of %d", p.Lattice, lineNames[axis], periods[axis])}
		}
	}
	return nil
}

// passSplits refuses pieces that can lie across the seams in too many ways.
func passSplits(p *puzzle.Puzzle) error {
	if p.Wrap == "" {
		return nil
	}
	frame, total := grid.BoardFrame(p), 0.0
	for _, piece := range p.Pieces {
		cells := slices.Collect(piece.Shape.Cells())
		for _, form := range grid.FrameOf(p.Lattice, piece.Shape).Orientations(piece.Turn, cells, nil) {
			span := frame.SeamSpan(form.Steps)
			total += float64(len(cells)) * float64(span.X) * float64(span.Y) * float64(span.Z)
		}
		if total > maxSplitCells {
			return faultf("wrap", "the ways for the pieces to lie across the seams are together past the limit of %d cells", maxSplitCells)
		}
	}
	return nil
}

func refuseWrap(p *puzzle.Puzzle) error {
	if p.Wrap != "" {
		return faultf("wrap", "only a board for pieces or for a jigsaw can wrap")
	}
	return nil
}
