package cover

import (
	"github.com/inlay/inlay/internal/pack/sized"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Solve is Bitmap for a board of any size. A plain rectangle, whose parts are rectangles too, is also
// searched by coordinates.
func Solve(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	return sized.Cover(run, p, sized.Coverers{Solve: Bitmap, Greedy: greedyValue})
}

// greedyValue returns the value of laying the largest tiles first, or nil if that leaves cells bare or
// outlasts the run.
func greedyValue(run search.Run, p *puzzle.Puzzle) (value *puzzle.Amount) {
	run = run.Begin(search.Greedy)
	defer run.End()
	c := newCanvas(run, p)
	if p.Catalog.Family == puzzle.Rectangles {
		return greedyRectangles(run, c, p)
	}
	parts, largest := p.Catalog.Parts, c.measure(run)
	if run.Err() != nil {
		return nil
	}
	if p.Catalog.Family == puzzle.Squares {
		parts = squares(largest)
	}
	plain := &problem{canvas: c, catalog: newCatalog(c, p, parts)}
	return plain.amount(plain.total(plain.greedy(run, plain.palettes, nil)))
}
