package meet

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// linkEffort is about what it takes to go back along the trail by a window, a rough figure.
const linkEffort = 100

// A half is the partial layouts that have reached a seam from one end, as some mirrors show them.
type half struct {
	*sweep
	at      int // the seam, in the course's numbers
	mirrors []symmetry.Move
}

// keepFront remembers the partial layouts that have just reached a seam.
func (s *sweep) keepFront() {
	front := make([]link, 0, s.states())
	for _, b := range s.waiting() {
		for _, st := range b.states {
			front = append(front, st.link)
		}
	}
	s.fronts[s.at] = front
}

// meet tries the front that a sweep has just kept against the one that faces it, if that is there yet.
func (s *Search) meet(run search.Run, sw *sweep) (solution []int32) {
	first, unmoved := s.sweeps[0], s.mirrors.keeping[:1]
	near, far := half{first, sw.seam(), unmoved}, half{sw, sw.cells - sw.seam(), s.mirrors.swapping}
	if s.mirrors.swapping == nil {
		if sw == first {
			return nil
		}
		far.mirrors = s.mirrors.keeping
	}
	nears, fars := len(near.fronts[near.at]), len(far.fronts[far.at])
	if nears == 0 || fars == 0 {
		return nil
	}
	sw.effort += 2 * linkEffort * search.Effort(nears+fars*len(far.mirrors))
	return s.join(run, near, far)
}

// A mark has a hash of the cells that the pieces across a seam cover on each side of it.
type mark [2]uint64

const before, after = 0, 1

// join looks for two layouts, one from each end, whose pieces across the seam cover the same cells on one
// side of it. What one layout has wholly on that side then completes the other.
func (s *Search) join(run search.Run, near, far half) (solution []int32) {
	seam, crew := int32(near.at), far.crew
	nears, fars := near.fronts[near.at], far.fronts[far.at]
	marks, marker := make([]mark, len(nears)), s.marker(near, near.mirrors[0], seam)
	crew.Ranges(len(nears), jobStates, func(_, from, to int) {
		if run.Err() == nil {
			marker(nears[from:to], marks[from:to])
		}
	})
	var tables [2]search.Table
	slot := func(side int, m mark) *int32 {
		return tables[side].Slot(m[side], func(i int32) bool { return marks[i][side] == m[side] })
	}
	crew.Each(len(tables), func(_, side int) {
		tables[side].Reset(len(marks))
		for end, m := range marks {
			*slot(side, m) = int32(end + 1)
		}
	})
	room := make([][jobStates]mark, crew.Threads())
	for _, mirror := range far.mirrors {
		solutions, marker := make([][]int32, len(fars)/jobStates+1), s.marker(far, mirror, seam)
		crew.Ranges(len(fars), jobStates, func(thread, from, to int) {
			if run.Err() != nil {
				return
			}
			marks := room[thread][:to-from]
			marker(fars[from:to], marks)
			for i, m := range marks {
				for side := range tables {
					if found := *slot(side, m); found != 0 && solutions[from/jobStates] == nil {
						solutions[from/jobStates] = s.splice(near.path(nears[found-1]), mirror.Image(far.path(fars[from+i])), side, seam)
					}
				}
			}
		})
		if first := slices.IndexFunc(solutions, func(solution []int32) bool { return solution != nil }); first >= 0 {
			return solutions[first]
		}
	}
	return nil
}

// splice returns the solution that two layouts make whose marks agree on a side of the seam, or nil.
func (s *Search) splice(near, far []int32, side int, seam int32) []int32 {
	whole, rest := near, far
	if side == before {
		whole, rest = far, near
	}
	solution := append(whole, slices.DeleteFunc(rest, func(option int32) bool { return s.crosses(option, seam) })...)
	if !s.solves(solution) {
		return nil
	}
	return solution
}

func (s *Search) crosses(option, seam int32) bool {
	cells := s.matrix.Option(option)
	return cells[0] < seam && seam <= cells[len(cells)-1]
}

// marker returns a function that writes the marks of some layouts of a front, as a mirror shows them.
func (s *Search) marker(h half, mirror symmetry.Move, seam int32) func(ends []link, marks []mark) {
	first := h.starts[max(h.at-h.span, 0)]
	codes := make([]mark, h.starts[h.at]-first) // by move, from the first that may cross
	for i := range codes {
		option := mirror.Options[h.options[first+int32(i)]]
		if !s.crosses(option, seam) {
			continue
		}
		for _, cell := range s.matrix.Option(option) {
			side := before
			if cell >= seam {
				side = after
			}
			codes[i][side] += search.Hash(1, []uint64{uint64(cell), 0})
		}
	}
	return func(ends []link, marks []mark) {
		for i, end := range ends {
			var early, late uint64
			for ; end.move >= first; end = h.trail[end.before] {
				code := &codes[end.move-first]
				early, late = early+code[before], late+code[after]
			}
			marks[i] = mark{early, late}
		}
	}
}

// solves guards against two sets of cells with the same hash.
func (s *Search) solves(options []int32) bool {
	uses := make([]int, len(s.matrix.Items))
	for _, option := range options {
		for _, cell := range s.matrix.Option(option) {
			uses[cell]++
		}
	}
	return !slices.ContainsFunc(uses, func(n int) bool { return n != 1 })
}
