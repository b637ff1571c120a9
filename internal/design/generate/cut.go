package generate

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A cut is the design of a board cut into connected pieces. Its one move joins two neighbours and
// parts them again at an edge of a random spanning tree, which leaves both connected:
//
//	AAB     AAA
//	ABB  →  BBB
//
// A fault, such as a cell too many, is handed from piece to piece until it meets its opposite.
type cut struct {
	Request
	rules  puzzle.Puzzle
	frame  grid.Frame
	random *rand.Rand
	// Cells go by their index.
	cells      []puzzle.Cell
	neighbours [][]int
	reached    []bool // all false between calls of span
	inner      []int  // those that may be hollow, in order

	owner  []int
	pieces []piece
	copies map[string]int // of each shape
}

type piece struct {
	cells []int
	shape string // "" unless shapes must differ
}

// Pieces cuts the board of rules, on their lattice and for their turn.
func Pieces(run search.Run, rules puzzle.Puzzle, request Request) (*puzzle.Puzzle, error) {
	rules.Board = outline(rules.Board)
	frame := grid.Plain(cmp.Or(rules.Lattice, puzzle.Square))
	one, _ := picture.Crop(frame, []puzzle.Cell{frame.Home(0)})
	rules.Pieces = []puzzle.Piece{{Shape: one}} // stands in, for the gate
	passed, err := gate.Pass(&rules)
	if err != nil {
		return nil, err
	}
	c := newCut(*passed.Puzzle, request, run.Rand(0))
	parts := c.parts()
	shares, err := c.share(passed.Puzzle, parts)
	if err != nil {
		return nil, err
	}
	c.scatter(parts, shares)
	if c.Apart {
		if err := c.prepareApart(); err != nil {
			return nil, err
		}
	}
	if len(c.cells) > largestUnbalanced {
		if err := c.balance(run); err != nil {
			return nil, err
		}
	}
	if err := c.settle(run); err != nil {
		return nil, err
	}
	return refine(run, c.random, c, request.Unique, pack.Open)
}

func newCut(rules puzzle.Puzzle, request Request, random *rand.Rand) *cut {
	cells := slices.Collect(rules.Board.Cells())
	c := &cut{Request: request, rules: rules, frame: grid.FrameOf(rules.Lattice, rules.Board), random: random, cells: cells,
		neighbours: make([][]int, len(cells)), reached: make([]bool, len(cells)), owner: make([]int, len(cells)), copies: map[string]int{}}
	number := place.LayerOver[int](rules.Board)
	for i, cell := range cells {
		number.Set(cell, i+1)
	}
	for i, cell := range cells {
		for _, step := range c.frame.Steps(cell) {
			if n := number.At(grid.Add(cell, step)); n > 0 {
				c.neighbours[i] = append(c.neighbours[i], n-1)
			}
		}
	}
	return c
}

// span grows a random tree from each root, over the cells that are inside. It returns the cells as
// they were reached and, for each, the place in that order of the one that led to it, or -1.
func (c *cut) span(roots []int, inside func(cell int) bool) (order, parents []int) {
	type edge struct{ parent, cell int }
	var edges []edge
	reach := func(e edge) {
		for _, next := range c.neighbours[e.cell] {
			if !c.reached[next] && inside(next) {
				edges = append(edges, edge{len(order), next})
			}
		}
		c.reached[e.cell] = true
		order, parents = append(order, e.cell), append(parents, e.parent)
	}
	for _, root := range roots {
		reach(edge{-1, root})
	}
	for len(edges) > 0 {
		i, last := c.random.IntN(len(edges)), len(edges)-1
		e := edges[i]
		edges[i] = edges[last]
		edges = edges[:last]
		if !c.reached[e.cell] {
			reach(e)
		}
	}
	for _, cell := range order {
		c.reached[cell] = false
	}
	return order, parents
}

func anywhere(int) bool { return true }

// parts returns the connected parts of the board.
func (c *cut) parts() (parts [][]int) {
	seen := make([]bool, len(c.cells))
	for first := range c.cells {
		if seen[first] {
			continue
		}
		part, _ := c.span([]int{first}, anywhere)
		for _, cell := range part {
			seen[cell] = true
		}
		parts = append(parts, part)
	}
	return parts
}

// scatter grows the right number of pieces, of any size, from random cells.
func (c *cut) scatter(parts [][]int, shares []int) {
	var roots []int
	for i, part := range parts {
		for _, k := range c.random.Perm(len(part))[:shares[i]] {
			roots = append(roots, part[k])
		}
	}
	order, parents := c.span(roots, anywhere)
	grown := make([][]int, len(roots))
	for i, cell := range order {
		if parents[i] < 0 { // the roots come first, and each starts a piece
			c.owner[cell] = i
		} else {
			c.owner[cell] = c.owner[order[parents[i]]]
		}
		grown[c.owner[cell]] = append(grown[c.owner[cell]], cell)
	}
	c.pieces, c.copies[""] = make([]piece, len(roots)), len(roots)
	for i, cells := range grown {
		c.set(i, c.pieceOf(cells))
	}
}

func (c *cut) positions(cells []int) []puzzle.Cell {
	positions := make([]puzzle.Cell, len(cells))
	for i, cell := range cells {
		positions[i] = c.cells[cell]
	}
	return positions
}

func (c *cut) pieceOf(cells []int) piece {
	if !c.Different || c.misfit(len(cells)) > 0 {
		return piece{cells: cells}
	}
	var keys []string
	for _, form := range c.frame.Orientations(c.rules.Turn, c.positions(cells), nil) {
		keys = append(keys, form.Key())
	}
	return piece{cells, slices.Min(keys)}
}

func (c *cut) set(i int, p piece) {
	old := c.pieces[i].shape
	c.copies[old]--
	if c.copies[old] == 0 {
		delete(c.copies, old)
	}
	c.copies[p.shape]++
	c.pieces[i] = p
	for _, cell := range p.cells {
		c.owner[cell] = i
	}
}

// faults counts the cells that a piece has too many or too few, or is 1 if another has its shape.
func (c *cut) faults(i int) int {
	if p := c.pieces[i]; p.shape == "" || c.copies[p.shape] == 1 {
		return c.misfit(len(p.cells))
	}
	return 1
}

func (c *cut) clone() *cut {
	twin := *c
	twin.owner, twin.pieces, twin.copies = slices.Clone(c.owner), slices.Clone(c.pieces), maps.Clone(c.copies)
	return &twin
}

func (c *cut) mutant(run search.Run) (design, error) {
	if c.Level > 1 { // a new cut of two pieces would lose the level
		mutant, err := c.nibbled(run)
		if err != nil {
			return nil, err
		}
		return mutant, mutant.interlock(run)
	}
	mutant := c.clone()
	a := c.random.IntN(len(c.pieces))
	b := c.neighbour(a)
	if b != a {
		mutant.recut(a, b)
	}
	return mutant, mutant.settle(run)
}

// settle changes the cut until it is all that was asked for, unique or not.
func (c *cut) settle(run search.Run) error {
	if err := c.mend(run); err != nil || !c.Apart {
		return err
	}
	return c.interlock(run)
}

func (c *cut) puzzle() (*puzzle.Puzzle, error) {
	p := c.rules
	p.Pieces = make([]puzzle.Piece, len(c.pieces))
	for i, from := range c.random.Perm(len(c.pieces)) {
		cells, move := c.positions(c.pieces[from].cells), pick(c.random, grid.Of(p.Lattice).Moves(p.Turn))
		for k, cell := range cells {
			cells[k] = c.frame.Apply(move, cell)
		}
		shape, err := picture.Crop(c.frame, cells)
		if err != nil {
			return nil, err
		}
		p.Pieces[i].Shape = shape
	}
	checked, err := gate.Pass(&p)
	return checked.Puzzle, err
}
