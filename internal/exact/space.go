package exact

import (
	"iter"
	"math"
	"math/big"

	"github.com/inlay/inlay/internal/exact/bitset"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/sparse"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// A Space is the part of a search.Space that needs only a matrix.
type Space struct {
	matrix *matrix.Matrix
	// group speeds up the search, and merging says what is distinct.
	group, merging symmetry.Group
	branches       []symmetry.Branch
	tree           tree // once planted
	rooted         tree // that the branches were chosen for
}

// NewSpace returns the space of a matrix with the given symmetries, of which some merge solutions.
func NewSpace(m *matrix.Matrix, group, merging symmetry.Group) *Space {
	return &Space{matrix: m, group: group, merging: merging}
}

func (s *Space) planted(run search.Run) (_ tree, err error) {
	if s.tree.Matrix == nil {
		s.tree, err = plant(&run, s.matrix)
	}
	return s.tree, err
}

// Count implements search.Space.
func (s *Space) Count(run search.Run) (*big.Int, error) { return Count(run, s.matrix, s.group) }

// Merged implements search.Space.
func (s *Space) Merged(run search.Run) (*big.Int, error) {
	total, err := countMatchings(run, s.matrix, leastVertices)
	if total != nil || err != nil {
		return total, err
	}
	t, err := s.planted(run)
	if err != nil {
		return nil, err
	}
	merging := &merger{sweeps: newSweeps(run, s.matrix, s.group), eliminator: eliminator{last: true}}
	return t.merge(run, merging, math.Inf(1))
}

// Roots implements search.Space.
func (s *Space) Roots(run *search.Run) ([]search.Subproblem, func(search.Visit) search.Cursor, error) {
	t, err := s.planted(*run)
	if err != nil {
		return nil, nil, err
	}
	run.Afford(t.bytes)
	if s.rooted = t; run.Sharded {
		s.rooted = s.cuttingTree(*run)
	}
	s.branches = s.rooted.branches(*run, s.group)
	return subproblems(s.branches), t.cursor, run.Err()
}

// cuttingTree returns the tree from which shards are cut, however their parts are then searched. Stored
// shards depend on its branching, so its engine is the first release's choice.
func (s *Space) cuttingTree(run search.Run) tree {
	const mostItems, mostBytes = 1024, 128 << 20
	t := tree{Matrix: s.matrix}
	if len(t.Items) > mostItems || bitset.CutterBytes(s.matrix) > min(mostBytes, run.Memory) {
		return t
	}
	if t.table = s.tree.table; t.table == nil {
		t.table = bitset.New(s.matrix)
	}
	return t
}

// Cutter returns the cursor that cuts the roots of a sharded run.
func (s *Space) Cutter(visit search.Visit) search.Cursor {
	if s.rooted.table == nil {
		return sparse.Cutter(s.matrix, visit)
	}
	return s.rooted.table.Cutter(visit)
}

// Engine implements search.Space.
func (s *Space) Engine() *search.Technique { return s.tree.engine() }

// Images yields the solutions that a cursor's stands for, and whether each is the first of its distinct set.
func (s *Space) Images(solution []int32, tag int) iter.Seq2[[]int32, bool] {
	return func(yield func([]int32, bool) bool) {
		for _, coset := range s.branches[tag].Cosets {
			image := solution
			if coset != 0 { // the identity, which a nil group does not hold
				image = s.group[coset].Image(solution)
			}
			if !yield(image, s.merging.IsLeast(image)) {
				return
			}
		}
	}
}

// ChoiceWidth implements search.Space.
func (s *Space) ChoiceWidth() int { return 1 }

// Moves implements search.Space.
func (s *Space) Moves() int { return len(s.merging) }

// Symmetric implements search.Space.
func (s *Space) Symmetric(run search.Run) (*big.Int, error) {
	return symmetry.Fixed(withoutImpliedCount(s.matrix), s.merging, func(orbits *matrix.Matrix) (*big.Int, error) {
		return count(run, orbits, nil, symmetric)
	})
}

// Each visits every solution once, on the caller's goroutine, until visit returns false. With one
// thread the order is fixed. Visit must not change the solution.
func Each(run search.Run, m *matrix.Matrix, group symmetry.Group, visit func(solution []int32) bool) error {
	s := NewSpace(m, group, nil)
	roots, newCursor, err := s.Roots(&run)
	if err != nil {
		return err
	}
	run = run.Begin(s.Engine())
	defer run.End()
	err = search.List(run, roots, newCursor, func(solution []int32, tag int) bool {
		for image := range s.Images(solution, tag) {
			if !visit(image) {
				return false
			}
		}
		return true
	})
	if err == nil {
		run.Answered()
	}
	return err
}
