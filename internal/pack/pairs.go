package pack

import (
	"slices"

	"github.com/inlay/inlay/internal/base/bipartite"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A pairing is as many dominoes as will fit: a maximum matching of the dark cells with the light ones.
// A fault in a tiling may have to travel across the whole board, which an augmenting path does at
// once and a search never does.
type pairing struct {
	*model
	// Each cell is a vertex on both sides, so that the shades need no numbering of their own.
	mates   []int32
	covered []bool
}

// pair returns nil unless every piece covers two cells of different shades, and every cell needs one.
func (t task) pair(run search.Run) (*pairing, error) {
	kinds, unbound := t.unbound()
	if !unbound || t.required() < len(t.cells) || slices.ContainsFunc(kinds, func(kind place.Kind) bool { return !isDomino(kind) }) {
		return nil, nil
	}
	t.kinds = kinds
	m, err := t.compile(run)
	if err != nil {
		return nil, err
	}
	lights := make([][]int32, len(m.cells)) // beside each dark cell
	for option := range int32(m.Len()) {
		dark, light := m.ends(option)
		lights[dark] = append(lights[dark], light)
	}
	g := bipartite.New()
	for _, beside := range lights {
		for _, light := range beside {
			g.AddEdge(light)
		}
		g.EndVertex(true)
	}
	mates, covered := g.Match(run, len(m.cells))
	return &pairing{m, mates, covered}, run.Err()
}

func isDark(c puzzle.Cell) bool { return (c.X+c.Y+c.Z)&1 == 1 }

func isDomino(kind place.Kind) bool {
	return kind.Area == 2 && !slices.ContainsFunc(kind.Orientations, func(o place.Orientation) bool { return !isDark(o.Steps[1]) })
}

func (m *model) ends(domino int32) (dark, light int32) {
	cells := m.Option(domino)
	if isDark(m.cells[cells[0]]) {
		return cells[0], cells[1]
	}
	return cells[1], cells[0]
}

// byPairs settles a task of dominoes.
func (t task) byPairs(run search.Run) (Layout, exact.Outcome, error) {
	p, err := t.pair(run)
	if p == nil || err != nil {
		return nil, exact.Unknown, err
	}
	var solution []int32
	for option := range int32(p.Len()) {
		if dark, light := p.ends(option); p.mates[light] == dark {
			solution, p.mates[light] = append(solution, option), bipartite.None
		}
	}
	if 2*len(solution) < len(p.cells) {
		return nil, exact.None, nil
	}
	return p.layout(solution), exact.Found, nil
}

// byCrowding explains why dominoes do not fit, by Hall's theorem: some cells have too few neighbours.
func (t task) byCrowding(run search.Run) *puzzle.Answer {
	p, err := t.pair(run)
	if p == nil || err != nil {
		return nil
	}
	var crowd []puzzle.Cell
	neighbors := 0
	for cell, c := range p.cells {
		if !isDark(c) && !p.covered[cell] {
			crowd = append(crowd, c)
			if p.mates[cell] != bipartite.None {
				neighbors++
			}
		}
	}
	if crowd == nil {
		return nil
	}
	slices.SortFunc(crowd, puzzle.Cell.Compare)
	return words.Impossible(puzzle.Evidence{Kind: puzzle.Coloring, Cells: crowd},
		"the %d cells at %s each need a piece of their own, but between them they have only %s for those pieces to lie on",
		len(crowd), words.List(crowd, "and"), words.Count(neighbors, "other cell"))
}
