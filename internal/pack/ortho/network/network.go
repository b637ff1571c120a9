// Package network finds the fewest squares that tile a rectangle, at a cost that hangs on their number
// and not on the sides.
//
// A tiling is an electrical network, as Brooks, Smith, Stone and Tutte found: each level line is a
// vertex, each square a wire of unit resistance, and the rectangle's shape is the resistance of the
// whole. Such a network is two smaller ones in series or in parallel, which is a cut from edge to
// edge, or else a polyhedron with one edge for the battery and a smaller network for each other. So
// the search lists the polyhedra, and the shapes that few squares make, and lets Kirchhoff's laws give
// the sizes. Only whole sizes count, and each block is solved at its own, so nothing rests on the
// conjecture that scaling a rectangle keeps its fewest squares.
package network

import (
	"math"
	"math/big"
	"sync"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

const (
	// MostSquares is as far as the search goes. Each square more takes nearly four times as long.
	MostSquares = 20
	// The smallest polyhedron is the tetrahedron.
	fewestEdges, maxEdges = 6, MostSquares + 1
)

type size [2]int64

func (s size) turned() size { return size{s[1], s[0]} }

// A block is a rectangle in a larger one, whose shape takes at least so many squares.
type block struct {
	at, size size
	squares  int
}

// A finding is what is known of a rectangle: it takes at least so many squares, and if solved no more.
type finding struct {
	squares int
	solved  bool
	blocks  []block // nil for one square
}

// A Solver keeps what it has learnt from one question to the next, unless a run ends during one.
type Solver struct {
	largest  int64
	ratios   ratios
	shapes   [][]planarMap     // by edges
	findings map[size]*finding // with the longer side as the width
}

// New returns a solver for squares with sides from 1 to largest.
func New(largest int64) *Solver {
	return &Solver{
		largest: largest, shapes: make([][]planarMap, fewestEdges), findings: map[size]*finding{},
		ratios: ratios{bySquares: [][]float64{nil, {1}}, squares: map[int64]uint8{keyOf(1): 1}},
	}
}

// Effort returns about what Within takes for so many squares, and the bytes that it needs. Both are fitted to measurements.
func Effort(squares int) (effort search.Effort, bytes int64) {
	return search.Effort(0.5 * math.Pow(3.9, float64(squares))), int64(0.04 * math.Pow(3.1, float64(squares)))
}

// Least returns a bound that takes no search. In their lowest terms, the sides add up to no more than
// the network has spanning trees, and those are sets of equally many of its edges.
func Least(width, height int64) (squares int) {
	trees := big.NewInt((width + height) / integer.GCD(width, height))
	for squares = 1; new(big.Int).Binomial(int64(squares+1), int64(squares+1)/2).Cmp(trees) < 0; {
		squares++
	}
	return squares
}

// Within returns a tiling with the fewest squares, or nil if that is more than most, which is at most
// MostSquares. All its pieces are of kind 0.
func (s *Solver) Within(run search.Run, width, height int64, most int) (ortho.Layout, error) {
	for len(s.ratios.bySquares) <= max(most/2, most+2-fewestEdges) && run.Err() == nil {
		s.extendRatios(run)
	}
	whole := size{width, height}
	squares := s.fewest(run, whole, most)
	if err := run.Err(); err != nil {
		*s = *New(s.largest)
		return nil, err
	}
	if squares > most {
		return nil, nil
	}
	return s.lay(nil, size{}, whole), nil
}

func (s *Solver) shapesOf(edges int) []planarMap {
	for n := len(s.shapes); n <= edges; n++ {
		s.shapes = append(s.shapes, polyhedra(n, s.shapes[n-1]))
	}
	return s.shapes[edges]
}

// fewest returns the fewest squares for a rectangle, or some number above most.
func (s *Solver) fewest(run search.Run, whole size, most int) int {
	if whole[0] < whole[1] {
		whole = whole.turned()
	}
	f := s.findings[whole]
	if f == nil {
		side := min(s.largest, whole[1])
		apart := ((whole[0]-1)/side + 1) * ((whole[1]-1)/side + 1) // points of which no square covers two
		f = &finding{squares: int(min(apart, maxEdges)), solved: apart == 1}
		s.findings[whole] = f
	}
	if !f.solved {
		f.squares = max(f.squares, s.ratios.least(float64(whole[0])/float64(whole[1])))
	}
	for !f.solved && f.squares <= most && run.Err() == nil {
		f.blocks = s.byCut(run, whole, f.squares)
		if f.blocks == nil {
			f.blocks = s.byPolyhedron(run, whole, f.squares)
		}
		f.solved = f.blocks != nil
		if !f.solved {
			f.squares++
		}
	}
	return f.squares
}

// suffice reports whether so many squares tile all the blocks.
func (s *Solver) suffice(run search.Run, blocks []block, squares int) bool {
	for _, b := range blocks {
		squares -= b.squares
	}
	for _, b := range blocks {
		squares -= s.fewest(run, b.size, b.squares+squares) - b.squares
		if squares < 0 {
			return false
		}
	}
	return true
}

// byCut looks for two blocks side by side, of which one has at most half of the squares.
func (s *Solver) byCut(run search.Run, whole size, squares int) []block {
	for few := 1; few <= squares/2; few++ {
		for _, ratio := range s.ratios.bySquares[few] {
			for axis := range whole {
				cut, isWhole := rounded(ratio * float64(whole[1-axis]))
				if !isWhole || cut >= whole[axis] {
					continue
				}
				blocks := []block{{size: whole, squares: few}, {size: whole, squares: 1}}
				blocks[0].size[axis], blocks[1].at[axis], blocks[1].size[axis] = cut, cut, whole[axis]-cut
				if s.suffice(run, blocks, squares) {
					return blocks
				}
			}
		}
	}
	return nil
}

var circuits = sync.Pool{New: func() any { return new(circuit) }}

// byPolyhedron looks for blocks that no cut from edge to edge parts.
func (s *Solver) byPolyhedron(run search.Run, whole size, squares int) []block {
	const fewShapes = 64  // up to here, a shape is too much for one thread's job
	const fewSquares = 12 // with fewer, the search is over before other threads have started
	if squares < fewSquares {
		run.Threads = 1
	}
	for edges := fewestEdges; edges <= squares+1 && run.Err() == nil; edges++ {
		shapes, jobsEach := s.shapesOf(edges), 1
		if len(shapes) <= fewShapes && run.Threads > 1 {
			jobsEach = edges
		}
		found := make([][][]block, len(shapes)*jobsEach)
		run.Each(len(found), func(job int) {
			c := circuits.Get().(*circuit)
			defer circuits.Put(c)
			c.ratios, c.ctx, c.stopped = &s.ratios, run, run.Err() != nil
			c.offset, c.slack = float64(whole[0])/float64(whole[0]+whole[1])-0.5, tolerance
			c.visit = func(battery int, resistance float64) {
				if blocks := c.dissectEitherWay(battery, resistance, whole); blocks != nil {
					found[job] = append(found[job], blocks)
				}
			}
			c.load(shapes[job/jobsEach])
			for edge := job % jobsEach; edge < edges; edge += jobsEach {
				c.explore(edge, squares)
			}
		})
		for _, dissections := range found {
			for _, blocks := range dissections {
				if s.suffice(run, blocks, squares) {
					return blocks
				}
			}
		}
	}
	return nil
}

// dissectEitherWay is dissect for a wide rectangle. A circuit of high resistance makes it upright.
func (c *circuit) dissectEitherWay(battery int, resistance float64, whole size) []block {
	if resistance <= 0.5 {
		return c.dissect(battery, whole)
	}
	blocks := c.dissect(battery, whole.turned())
	for i, b := range blocks {
		blocks[i].at, blocks[i].size = b.at.turned(), b.size.turned()
	}
	return blocks
}

// lay appends the squares of a solved rectangle.
func (s *Solver) lay(layout ortho.Layout, at, whole size) ortho.Layout {
	blocks := s.findings[size{max(whole[0], whole[1]), min(whole[0], whole[1])}].blocks
	if blocks == nil {
		return append(layout, ortho.Placed{At: ortho.Vec{at[0], at[1], 0}, Size: ortho.Vec{whole[0], whole[1], 1}})
	}
	for _, b := range blocks {
		if whole[0] < whole[1] {
			b.at, b.size = b.at.turned(), b.size.turned()
		}
		layout = s.lay(layout, size{at[0] + b.at[0], at[1] + b.at[1]}, b.size)
	}
	return layout
}
