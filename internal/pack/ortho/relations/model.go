package relations

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A role says what a variable stands for.
type role uint8

const (
	helping role = iota // it only ties clauses together
	atLeast             // box i has at least its j-th shortest side on the axis
	apart               // boxes i and j do not overlap on the axis
	before              // box i ends on the axis before box j starts
)

type meaning struct {
	role       role
	axis, i, j uint8
}

// A model states a problem to a solver, and is its theory.
type model struct {
	solver
	problem  ortho.Problem
	kinds    []int       // of each box; copies are next to one another
	lies     [][]literal // for each box and each of its kind's sizes: it lies that way
	axes     [3]axis
	meanings []meaning
}

func newModel(p ortho.Problem, kinds []int) *model {
	m := &model{problem: p, kinds: kinds, meanings: make([]meaning, 1, 5*len(kinds)*(len(kinds)+2))}
	m.declare()
	firstHelper := len(m.meanings)
	for i := 1; i < len(kinds); i++ {
		if kinds[i] == kinds[i-1] {
			m.meanings = append(m.meanings, make([]meaning, len(m.lies[i])+len(m.axes)*(len(kinds)-2))...)
		}
	}
	m.init(m, len(m.meanings))
	m.requireSizes()
	m.requireSeparation()
	m.breakSymmetries(literal(2 * firstHelper))
	for d := range m.axes {
		for i := range kinds {
			m.axes[d].checkCliques(1<<i, m.axes[d].side[i], 0)
		}
	}
	return m
}

func (m *model) newVariable(role role, axis, i, j int) literal {
	m.meanings = append(m.meanings, meaning{role, uint8(axis), uint8(i), uint8(j)})
	return literal(2 * (len(m.meanings) - 1))
}

// declare makes the variables, in the order in which they are first decided.
func (m *model) declare() {
	n := len(m.kinds)
	for d := range m.axes {
		m.axes[d].init(&m.solver, m.problem.Board[d], n)
	}
	m.lies = make([][]literal, n)
	for i, kind := range m.kinds {
		sizes := m.problem.Kinds[kind].Sizes
		m.lies[i] = make([]literal, len(sizes))
		for way := range sizes {
			m.lies[i][way] = m.newVariable(helping, 0, 0, 0)
		}
		for d := range m.axes {
			a := &m.axes[d]
			var sides []side
			for _, length := range m.problem.Kinds[kind].Lengths(d) {
				sides = append(sides, side{length: length})
			}
			for rank := 1; rank < len(sides); rank++ {
				sides[rank].reached = m.newVariable(atLeast, d, i, rank)
			}
			a.sides[i], a.side[i] = sides, sides[0].length
			for j := range i {
				a.apart[i*n+j] = m.newVariable(apart, d, i, j)
				a.apart[j*n+i] = a.apart[i*n+j]
			}
		}
	}
	for i := range n {
		for j := range i {
			for d := range m.axes {
				m.axes[d].before[i*n+j], m.axes[d].before[j*n+i] = m.newVariable(before, d, i, j), m.newVariable(before, d, j, i)
			}
		}
	}
}

// requireSizes says that each box lies in one way, and has that way's sides.
func (m *model) requireSizes() {
	var shorter []literal
	for i, lies := range m.lies {
		m.require(0, lies...)
		for d := range m.axes {
			sides := m.axes[d].sides[i]
			for rank := 1; rank < len(sides); rank++ {
				reached := sides[rank].reached
				m.require(0, reached.not(), sides[rank-1].reached)
				shorter = append(shorter[:0], reached)
				for way, size := range m.problem.Kinds[m.kinds[i]].Sizes {
					if size[d] < sides[rank].length {
						shorter = append(shorter, lies[way])
					}
					if size[d] == sides[rank].length {
						m.require(0, lies[way].not(), reached)
					} else if size[d] == sides[rank-1].length {
						m.require(0, lies[way].not(), reached.not())
					}
				}
				m.require(0, shorter...)
			}
		}
	}
}

// requireSeparation says that any two boxes are apart on some axis, and there one is before the other.
func (m *model) requireSeparation() {
	n := len(m.kinds)
	for i := range n {
		for j := range i {
			var somewhere [3]literal
			for d := range m.axes {
				apart, first, second := m.axes[d].apart[i*n+j], m.axes[d].before[i*n+j], m.axes[d].before[j*n+i]
				somewhere[d] = apart
				m.require(0, apart.not(), first, second)
				m.require(0, apart, first.not())
				m.require(0, apart, second.not())
				m.require(0, first.not(), second.not())
			}
			m.require(0, somewhere[:]...)
		}
	}
}

// breakSymmetries keeps, of the layouts that swapping copies or equal axes makes of one another, those
// that come first: by how each box lies, and then by which pairs are apart. Mirrors change neither, so
// they are free to put the first box before the second. It takes helping variables from a literal on.
func (m *model) breakSymmetries(helper literal) {
	n := len(m.kinds)
	for i := 1; i < n; i++ {
		if m.kinds[i] != m.kinds[i-1] {
			continue
		}
		tied := always
		compare := func(first, second literal) {
			m.require(0, tied.not(), first, second.not())
			m.require(0, tied.not(), first, helper)
			m.require(0, tied.not(), second.not(), helper)
			tied, helper = helper, helper+2
		}
		for way := range m.lies[i] {
			compare(m.lies[i-1][way], m.lies[i][way])
		}
		for d := range m.axes {
			for j := range n {
				if j != i && j != i-1 {
					compare(m.axes[d].apart[(i-1)*n+j], m.axes[d].apart[i*n+j])
				}
			}
		}
	}
	for d := range m.axes {
		if n > 1 {
			m.require(0, m.axes[d].before[n].not())
		}
		for e := range d {
			if !canSwap(m.problem, m.kinds, d, e) {
				continue
			}
			sizes := m.problem.Kinds[m.kinds[0]].Sizes
			for way, size := range sizes {
				if slices.Contains(sizes[:way], swapped(size, d, e)) {
					m.require(0, m.lies[0][way].not())
				}
			}
		}
	}
}

func swapped(size ortho.Vec, d, e int) ortho.Vec {
	size[d], size[e] = size[e], size[d]
	return size
}

// canSwap reports whether swapping two axes leaves the board as it is, and the sizes of some kinds.
func canSwap(p ortho.Problem, kinds []int, d, e int) bool {
	if p.Board[d] != p.Board[e] {
		return false
	}
	for _, kind := range kinds {
		for _, size := range p.Kinds[kind].Sizes {
			if !slices.Contains(p.Kinds[kind].Sizes, swapped(size, d, e)) {
				return false
			}
		}
	}
	return true
}

func (m *model) assume(l literal) {
	v := m.meanings[l.variable()]
	if l&1 != 0 {
		return
	}
	switch a, i, j := &m.axes[v.axis], int(v.i), int(v.j); v.role {
	case atLeast:
		a.lengthen(i, a.sides[i][j].length)
	case apart:
		a.separate(i, j)
	case before:
		a.precede(i, j)
	}
}

func (m *model) retract(l literal) {
	v := m.meanings[l.variable()]
	if l&1 != 0 {
		return
	}
	switch a, i, j := &m.axes[v.axis], int(v.i), int(v.j); v.role {
	case atLeast:
		a.undo()
	case apart:
		a.apartFrom[i] &^= 1 << j
		a.apartFrom[j] &^= 1 << i
	case before:
		a.ends[upper].next[i] &^= 1 << j
		a.ends[lower].next[j] &^= 1 << i
		a.undo()
	}
}

// layout returns the boxes, each as near the origin as those before it allow, once the solver is satisfied.
func (m *model) layout() ortho.Layout {
	layout := make(ortho.Layout, len(m.kinds))
	for i, kind := range m.kinds {
		way := slices.IndexFunc(m.lies[i], func(l literal) bool { return m.value[l] > 0 })
		layout[i] = ortho.Placed{Kind: kind, Size: m.problem.Kinds[kind].Sizes[way]}
		for d := range m.axes {
			layout[i].At[d] = m.axes[d].ends[lower].distance[i]
		}
	}
	return layout
}
