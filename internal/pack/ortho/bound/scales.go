package bound

import (
	"math"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/refute"
	"github.com/inlay/inlay/internal/search"
)

// effortPerWeight is the effort of weighing one size of piece, with its share of the knapsack.
const effortPerWeight = 80

// A scale has the board's side and the pieces' sides along one axis, measured by a dual feasible function.
type scale struct {
	side    int64
	lengths []int64   // for each size of each kind
	shares  []float64 // the same, as parts of the side
}

// Scales give a measure for each choice of one scale on every axis (Fekete and Schepers).
type Scales struct {
	problem ortho.Problem
	first   []int // where each kind's sizes start in a scale
	along   [3][]scale
	all     bool // more weights would bring no more scales
}

// NewScales returns as many scales as have about so many weights in all their measures.
func NewScales(p ortho.Problem, weights uint64) *Scales {
	s := &Scales{problem: p, first: make([]int, len(p.Kinds)+1), all: true}
	for k, kind := range p.Kinds {
		s.first[k+1] = s.first[k] + len(kind.Sizes)
	}
	sizes := s.first[len(p.Kinds)]
	most := max(int(math.Pow(float64(weights)/float64(sizes+1), 1/float64(p.Dimensions()))), 1)
	for axis := range s.along {
		functions := refute.Scales(p, axis, most)
		room, shortest := functions[0].Side(), p.DistinctSides(axis)[0]
		s.all = s.all && 2*len(functions) < most
		for _, f := range functions {
			each := scale{f.Side(), make([]int64, 0, sizes), make([]float64, 0, sizes)}
			for _, kind := range p.Kinds {
				for _, size := range kind.Sizes {
					// A row has one piece at most that is over half of it, which may take all that the rest cannot.
					length := f.Of(size[axis])
					if rest := room - size[axis]; rest < shortest {
						length = each.side
					} else if rest < size[axis] {
						length = each.side - f.Of(rest)
					}
					each.lengths, each.shares = append(each.lengths, length), append(each.shares, float64(length)/float64(each.side))
				}
			}
			s.along[axis] = append(s.along[axis], each)
		}
	}
	return s
}

func (s *Scales) measure(x, y, z *scale) Measure {
	return weigh(s.problem, ortho.Vec{x.side, y.side, z.side}, func(kind, size int) ortho.Vec {
		i := s.first[kind] + size
		return ortho.Vec{x.lengths[i], y.lengths[i], z.lengths[i]}
	})
}

func (s *Scales) each(yield func(x, y, z *scale)) {
	for i := range s.along[0] {
		for j := range s.along[1] {
			for k := range s.along[2] {
				yield(&s.along[0][i], &s.along[1][j], &s.along[2][k])
			}
		}
	}
}

// Len returns the number of measures.
func (s *Scales) Len() int { return len(s.along[0]) * len(s.along[1]) * len(s.along[2]) }

func (s *Scales) ceiling(run search.Run) int64 {
	least := int64(ortho.MostWorth)
	s.each(func(x, y, z *scale) {
		if run.Err() == nil {
			least = min(least, s.measure(x, y, z).Ceiling(s.problem))
		}
	})
	return least
}

// Copies are some of one kind.
type Copies struct{ Kind, Count int }

// Overfilled returns the measure by which some pieces are most too large for the board, if there is one.
func (s *Scales) Overfilled(pieces []Copies) (m Measure, found bool) {
	var worst [3]*scale
	fullest := 1 + 1e-9 // past the rounding
	s.each(func(x, y, z *scale) {
		fill := 0.0
		for _, piece := range pieces {
			least := 1.0
			for i := s.first[piece.Kind]; i < s.first[piece.Kind+1]; i++ {
				if share := x.shares[i] * y.shares[i] * z.shares[i]; share < least {
					least = share
				}
			}
			fill += least * float64(piece.Count)
		}
		if fill > fullest {
			fullest, worst = fill, [3]*scale{x, y, z}
		}
	})
	if worst[0] == nil {
		return m, false
	}
	return s.measure(worst[0], worst[1], worst[2]), true
}
