package inlay

import (
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/puzzle"
)

// Outlines returns the polygons of a bitmap: for each region its outline, and then its holes. Cells
// that meet only at a corner are not joined, and nor are holes, so no polygon touches itself.
func Outlines(p *puzzle.Puzzle) ([]puzzle.Outline, error) {
	checked, err := gate.Pass(p)
	if err != nil {
		return nil, err
	}
	if checked.Kind != model.Bitmap {
		return nil, words.Errorf("only a bitmap has outlines, and this puzzle is not one")
	}
	if err := gate.NeedCells(checked.Puzzle, "tracing outlines"); err != nil {
		return nil, err
	}
	return outline.Trace(p.Board, p.Origin), nil
}
