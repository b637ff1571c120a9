package project

import (
	"cmp"
	"math"
	"slices"
)

// Weights are another measure of the pieces' heights, by which those in a column add up to no more than
// a capacity. With many copies of a few sizes, few columns are nearly full, and they ask for the sizes
// in the wrong proportion. The best weights show that: they leave far less to waste than the heights do.
// They are the prices of Gilmore and Gomory's linear programme, which cuts the pieces into thin slices
// and deals those out to the fewest columns.
type weights struct {
	of       [][2]int64 // by kind and size
	capacity int64
	slack    int64 // capacity times width, less each piece's weight times its width
}

const (
	// Weights are sought for so many kinds at most, and for at least so many pieces, or they cost more than they save.
	mostWeighed, fewestWeighed = 12, 13
	// grain is about the capacity, so that rounding loses next to nothing.
	grain = 1 << 20
	// mostSteps is for all the knapsacks together: about a millisecond.
	mostSteps = 100_000
)

// weigh returns the best weights, or all zero if they are not worth the search.
func (in *instance) weigh() weights {
	none := weights{of: make([][2]int64, len(in.kinds))}
	if len(in.kinds) > mostWeighed || in.pieces < max(fewestWeighed, 3*len(in.kinds)/2) {
		return none
	}
	sack := knapsack{instance: in}
	prices := in.prices(&sack)
	w := weights{of: make([][2]int64, len(in.kinds))}
	capacity, _ := sack.fill(func(k, turn int) float64 {
		w.of[k][turn] = int64(min(max(prices[k]/float64(in.kinds[k].sizes[turn].w), 0), 1) * grain)
		return float64(w.of[k][turn])
	})
	if sack.steps > mostSteps {
		return none
	}
	// Whatever the prices' rounding, this is a proof, since the capacity is exact for these weights.
	w.capacity = int64(capacity)
	w.slack = w.capacity * in.width
	for k, kind := range in.kinds {
		last := len(kind.sizes) - 1
		w.slack -= int64(kind.count) * min(w.of[k][0]*kind.sizes[0].w, w.of[k][last]*kind.sizes[last].w)
	}
	return w
}

// prices returns what a piece of each kind is worth in columns, by the revised simplex method. Each
// step brings in the column that is worth the most.
func (in *instance) prices(sack *knapsack) []float64 {
	const tolerance = 1e-7
	n := len(in.kinds)
	// The first basis has a column with one slice for each kind.
	var inverse [mostWeighed][mostWeighed]float64
	var amounts [mostWeighed]float64
	for k, kind := range in.kinds {
		inverse[k][k] = float64(kind.sizes[0].w)
		amounts[k] = inverse[k][k] * float64(kind.count)
	}
	prices := make([]float64, n)
	for {
		clear(prices)
		for row := range n {
			for k := range n {
				prices[k] += inverse[row][k]
			}
		}
		worth, pieces := sack.fill(func(k, turn int) float64 { return prices[k] / float64(in.kinds[k].sizes[turn].w) })
		sack.steps += n * n
		if worth < 1+tolerance || sack.steps > mostSteps {
			return prices
		}
		var entering [mostWeighed]float64
		leaving := -1
		for row := range n {
			for k := range n {
				entering[row] += inverse[row][k] * pieces[k]
			}
			if entering[row] > tolerance && (leaving < 0 || amounts[row]*entering[leaving] < amounts[leaving]*entering[row]) {
				leaving = row
			}
		}
		if leaving < 0 {
			return prices
		}
		pivot, amount := inverse[leaving], amounts[leaving]
		for row := range n {
			factor := entering[row] / entering[leaving]
			if row == leaving {
				factor = 1 - 1/entering[leaving]
			}
			amounts[row] -= factor * amount
			for k := range n {
				inverse[row][k] -= factor * pivot[k]
			}
		}
	}
}

// A knapsack finds the column of pieces that is worth the most, by branch and bound.
type knapsack struct {
	*instance
	items []item // the densest first
	steps int
	// The copies of each kind in the column, and the part of a piece that their slices make.
	used         [mostWeighed]int
	pieces, best [mostWeighed]float64
	most         float64
}

type item struct {
	size
	kind  int
	worth float64
}

func (s *knapsack) fill(worth func(kind, turn int) float64) (most float64, pieces [mostWeighed]float64) {
	s.items, s.most = s.items[:0], 0
	for k, kind := range s.kinds {
		for turn, size := range kind.sizes {
			if worth := worth(k, turn); worth > 0 && !math.IsInf(worth, 1) {
				s.items = append(s.items, item{size, k, worth})
			}
		}
	}
	slices.SortFunc(s.items, func(a, b item) int { return cmp.Compare(b.worth*float64(a.h), a.worth*float64(b.h)) })
	s.add(0, s.height, 0)
	return s.most, s.best
}

func (s *knapsack) add(from int, room int64, worth float64) {
	const margin = 1 + 1e-9 // for rounding in the bound
	if worth > s.most {
		s.most, s.best = worth, s.pieces
	}
	for i := from; i < len(s.items) && s.steps <= mostSteps; i++ {
		it := s.items[i]
		s.steps++
		if (worth+it.worth*float64(room)/float64(it.h))*margin <= s.most {
			return
		}
		if it.h <= room && s.used[it.kind] < s.kinds[it.kind].count {
			before := s.pieces[it.kind]
			s.used[it.kind]++
			s.pieces[it.kind] += 1 / float64(it.w)
			s.add(i, room-it.h, worth+it.worth)
			s.used[it.kind]--
			s.pieces[it.kind] = before
		}
	}
}
