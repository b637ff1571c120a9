package lp

import (
	"math"
	"testing"
)

// triangle has a column for each pair of its three rows.
func triangle(row Row, cost float64) Problem {
	var pairs Lists
	pairs.Add(0, 1)
	pairs.Add(1, 2)
	pairs.Add(0, 2)
	return Problem{Matrix: &pairs, Cost: []float64{cost, cost, cost}, Rows: []Row{row, row, row}}
}

func TestSolverFindsAmountsAndPrices(t *testing.T) {
	for name, c := range map[string]struct {
		problem       Problem
		amount, price float64
	}{
		"exactly":      {triangle(Exactly(1), 1), 0.5, 0.5},
		"at least":     {triangle(AtLeast(4), 1000), 2, 500},
		"at most":      {triangle(AtMost(1), -1), 0.5, -0.5},
		"slack":        {triangle(AtMost(1), 1), 0, 0},
		"capped price": {triangle(Row{Need: 1, High: 0.25}, 1), 0, 0.25},
	} {
		s := New(c.problem, []float64{1, 0, 3}, nil)
		for s.Iterations < 500 {
			s.Advance(func() bool { return false })
		}
		for i := range 3 {
			if math.Abs(s.X[i]-c.amount) > 1e-6 || math.Abs(s.Y[i]-c.price) > 1e-6 {
				t.Errorf("%s: amounts %v and prices %v, want %v and %v", name, s.X, s.Y, c.amount, c.price)
			}
		}
	}
}

func TestAdvanceStopsWhenAsked(t *testing.T) {
	s := New(triangle(Exactly(1), 1), nil, nil)
	s.Advance(func() bool { return s.Iterations == 3 })
	if s.Iterations != 3 {
		t.Errorf("took %d steps, want 3", s.Iterations)
	}
}
