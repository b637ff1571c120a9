package network

import (
	"context"
	"math"
)

// tolerance is far above the rounding errors in a resistance. What lies within it is checked in whole numbers.
const tolerance = 1e-10

type matrix [maxEdges][maxEdges]float64

// A circuit is a polyhedron whose edges are squares, some of which are swapped for larger blocks. Any
// edge that is still a square may be taken out, to be the battery. If the rest has the resistance r,
// then the whole has r/(1+r) across that edge.
type circuit struct {
	shape  planarMap
	ratios *ratios
	// conductance is each edge's width over its height, and squares how many that takes at least.
	conductance [maxEdges]float64
	squares     [maxEdges]int
	// transfer has, by the number of blocks, the voltage across each edge for a unit of current fed in
	// across another. across has its diagonals.
	transfer [maxEdges]matrix
	across   [maxEdges][maxEdges]float64

	// visit gets each battery whose resistance is offset from a half, either way, within slack.
	visit         func(battery int, resistance float64)
	offset, slack float64
	ctx           context.Context
	steps         int
	stopped       bool
}

// load makes every edge of a shape a square.
func (c *circuit) load(shape planarMap) {
	c.shape = shape
	edges := len(shape) / 2
	for e := range edges {
		c.conductance[e], c.squares[e] = 1, 1
	}
	vertex, _ := shape.vertices()
	var inverse matrix
	c.invert(&inverse)
	for e := range edges {
		from, to := &inverse[vertex[2*e]], &inverse[vertex[2*e+1]]
		for f := range edges {
			a, b := vertex[2*f], vertex[2*f+1]
			c.transfer[0][e][f] = from[a] - from[b] - to[a] + to[b]
		}
		c.across[0][e] = c.transfer[0][e][e]
	}
}

// invert inverts the Laplacian by Gauss and Jordan, with a wire from vertex 0 to the ground.
func (c *circuit) invert(m *matrix) {
	vertex, count := c.shape.vertices()
	m[0][0] = 1
	for d := range c.shape {
		m[vertex[d]][vertex[d]] += c.conductance[d/2]
		m[vertex[d]][vertex[d^1]] -= c.conductance[d/2]
	}
	for p := range count {
		pivot := 1 / m[p][p]
		m[p][p] = 1
		for j := range count {
			m[p][j] *= pivot
		}
		for i := range count {
			if factor := m[i][p]; i != p && factor != 0 {
				m[i][p] = 0
				for j := range count {
					m[i][j] -= factor * m[p][j]
				}
			}
		}
	}
}

// test visits the batteries of the circuit that a change makes of the one with so many blocks.
func (c *circuit) test(blocks int, row []float64, factor float64) {
	offset, slack := c.offset, c.slack
	for e, before := range c.across[blocks][:len(row)] {
		resistance := before - factor*row[e]*row[e]
		if math.Abs(math.Abs(resistance-0.5)-offset) < slack && c.squares[e] == 1 {
			c.visit(e, resistance)
		}
	}
}

// swap tries every block in place of an edge, and then of later edges, with at most so many more
// squares. Each is an update of rank one, by Sherman and Morrison's formula.
func (c *circuit) swap(blocks, edge, extra int) {
	const checkEvery = 1 << 10
	c.steps++
	if c.steps%checkEvery == 0 && c.ctx.Err() != nil {
		c.stopped = true
	}
	edges := len(c.shape) / 2
	before, after := &c.transfer[blocks], &c.transfer[blocks+1]
	row := before[edge][:edges]
	for squares := 2; squares <= extra+1 && !c.stopped; squares++ {
		c.squares[edge] = squares
		for _, ratio := range c.ratios.bySquares[squares] {
			c.conductance[edge] = ratio
			factor := (ratio - 1) / (1 + (ratio-1)*row[edge])
			c.test(blocks, row, factor)
			if squares > extra {
				continue
			}
			for e, voltage := range row {
				c.across[blocks+1][e] = c.across[blocks][e] - factor*voltage*voltage
			}
			for later := edge + 1; later < edges; later++ {
				from, to, scale := before[later][:len(row)], after[later][:len(row)], factor*row[later]
				for e, voltage := range row {
					to[e] = from[e] - scale*voltage
				}
			}
			for later := edge + 1; later < edges; later++ {
				c.swap(blocks+1, later, extra+1-squares)
			}
		}
	}
	c.conductance[edge], c.squares[edge] = 1, 1
}

// explore visits the circuits of at most so many squares whose first block is an edge. Those with no
// block go with edge 0.
func (c *circuit) explore(edge, squares int) {
	edges := len(c.shape) / 2
	if edge == 0 {
		c.test(0, c.transfer[0][0][:edges], 0)
	}
	c.swap(0, edge, squares-(edges-1))
}

// dissect returns the blocks that the circuit makes of a rectangle, or nil unless their sides are whole.
// The voltages of the vertices are the ys, and the currents add up to an x for each face.
func (c *circuit) dissect(battery int, whole size) []block {
	vertex, count := c.shape.vertices()
	var inverse matrix
	c.invert(&inverse)
	top, bottom := vertex[2*battery], vertex[2*battery+1]
	voltage := func(v uint8) float64 {
		return inverse[v][top] - inverse[v][bottom] - inverse[bottom][top] + inverse[bottom][bottom]
	}
	var ys, xs [maxEdges]int64
	for v := range uint8(count) {
		y, isWhole := rounded(voltage(v) / voltage(top) * float64(whole[1]))
		if !isWhole {
			return nil
		}
		ys[v] = y
	}
	face, _ := c.shape.dual().vertices()
	known := uint32(1) << face[2*battery]
	for grown := true; grown; {
		grown = false
		for d := range c.shape {
			if d/2 == battery || known>>face[d]&1 == 0 {
				continue
			}
			current, isWhole := rounded(float64(ys[vertex[d]]-ys[vertex[d^1]]) * c.conductance[d/2])
			x, other := xs[face[d]]+current, face[d^1]
			if !isWhole || known>>other&1 != 0 && xs[other] != x {
				return nil
			}
			grown = grown || known>>other&1 == 0
			xs[other], known = x, known|1<<other
		}
	}
	far := xs[face[2*battery+1]]
	if max(far, -far) != whole[0] {
		return nil
	}
	var blocks []block
	for e := range len(c.shape) / 2 {
		x0, x1, y0, y1 := xs[face[2*e]], xs[face[2*e+1]], ys[vertex[2*e]], ys[vertex[2*e+1]]
		if e != battery && y0 != y1 {
			blocks = append(blocks, block{size{min(x0, x1) - min(far, 0), min(y0, y1)}, size{max(x0-x1, x1-x0), max(y0-y1, y1-y0)}, c.squares[e]})
		}
	}
	return blocks
}

// rounded returns the nearest whole number, and whether a length is that but for rounding.
func rounded(length float64) (int64, bool) {
	const slack = 0.01 // errors stay under 0.0001 on the longest side, and other fractions fail later checks
	whole := math.Round(length)
	return int64(whole), math.Abs(whole-length) < slack
}
