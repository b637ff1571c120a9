package polygon

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A plan is the steps that lead to the perfect layouts of a subproblem. It is one thread's.
type plan struct {
	*Index
	stages []stage
	// given has the faces of the first steps, from the clues and the subproblem. They leave some tiles
	// of each kind, and some slack.
	given      []face
	left       []int32
	slack      slack
	impossible bool
}

// A stage is a step with its candidates.
type stage struct {
	step
	*table
	barred []face
	// wanted has a label for each join, from the faces that are laid.
	wanted []jigsaw.Label
	// due are the kinds that no later stage can take, though all their tiles must be laid.
	due []int32
}

func (x *Index) plan(sub search.Subproblem, byRows bool) *plan {
	p := &plan{Index: x, left: x.Counts(), slack: x.fullSlack(), stages: make([]stage, len(x.Cells))}
	var cells []int32
	layout := slices.Repeat([]face{noFace}, len(x.Cells))
	for _, c := range slices.Concat(x.Clues, jigsaw.Choices(sub.Taken)) {
		if layout[c.Cell] == noFace {
			layout[c.Cell], cells = x.number(c.Face), append(cells, c.Cell)
		}
		p.impossible = p.impossible || layout[c.Cell] != x.number(c.Face)
	}
	stageOf := make([]int, len(x.Cells))
	wanted := make([]jigsaw.Label, x.Joins())
	first := cells
	if byRows {
		first = slices.Clone(cells)
		for cell := range int32(len(x.Cells)) {
			if layout[cell] == noFace {
				first = append(first, cell)
			}
		}
	}
	for i, s := range x.order(first, len(x.Cells)) {
		p.stages[i].wanted, wanted = wanted[:len(s.joins)], wanted[len(s.joins):]
		p.stages[i].step, stageOf[s.cell] = s, i
		if i >= len(cells) {
			p.stages[i].table = x.tableFor(s)
		}
	}
	var barredKinds []int32
	for _, c := range jigsaw.Choices(sub.Barred) {
		s := &p.stages[stageOf[c.Cell]]
		s.barred, barredKinds = append(s.barred, x.number(c.Face)), append(barredKinds, c.Face.Kind())
	}
	p.impossible = p.impossible || p.slack&overdrafts != 0
	for i, cell := range cells {
		p.give(&p.stages[i], layout[cell])
	}
	slices.Sort(barredKinds)
	if x.TileCount == len(x.Cells) {
		for _, kind := range slices.Compact(barredKinds) {
			p.setDue(kind)
		}
	}
	return p
}

func (p *plan) give(s *stage, f face) {
	kind := p.kind(f)
	p.left[kind]--
	p.ask(s, p.given)
	p.slack -= p.cost(s.cell, f)
	p.impossible = p.impossible || p.left[kind] < 0 || p.slack&overdrafts != 0 || !p.admits(s, f) || !p.meets(f, s.joins, s.wanted)
	p.given = append(p.given, f)
}

// ask sets the labels that a stage wants, given the faces of those before it.
func (p *plan) ask(s *stage, laid []face) {
	for i, j := range s.joins {
		s.wanted[i] = p.wantedBy(laid[j.step], j)
	}
}

func (p *plan) admits(s *stage, f face) bool {
	return p.ownFaults(s.cell, f) == 0 && !slices.Contains(s.barred, f)
}

// setDue finds the last stage for a kind. Breaking a symmetry leaves one tile few places, and pays
// only if the search turns back once it has passed them all.
func (p *plan) setDue(kind int32) {
	for i := len(p.stages) - 1; i >= len(p.given); i-- {
		for f := p.firstFace[kind]; f < p.firstFace[kind+1]; f++ {
			if s := &p.stages[i]; p.admits(s, f) {
				s.due = append(s.due, kind)
				return
			}
		}
	}
	p.impossible = p.impossible || p.left[kind] > 0
}

// isPlain reports whether every entry in the right bucket may be laid, if its tile is left.
func (s *stage) isPlain() bool { return s.exact && s.barred == nil && s.due == nil }
