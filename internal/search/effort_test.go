package search

import (
	"math"
	"testing"
)

func TestABudgetEndsTheCursorsThatShareIt(t *testing.T) {
	const node, all = 10, 100_000
	for _, test := range []struct {
		limit Effort
		nodes uint64
	}{{0, 0}, {500 * node, 500}, {500*node + 1, 501}, {Unlimited, all}} {
		run, budget := NewRun(t.Context(), 1, 0, 0), NewBudget(test.limit)
		subs := []Subproblem{stretchOf(0, 300, 1, 0.5), stretchOf(300, all, 1, 0.5)}
		_, err := Share(run, subs, func() Cursor { return budget.Limit(&stretch{advanced: func() {}}, node) })
		nodes, _, _ := run.Read()
		if err != nil || nodes != test.nodes || budget.Spent() != Effort(nodes*node) || (budget.Left() > 0) != (nodes == all) {
			t.Errorf("a limit of %d: %d nodes, %d spent, %d left, error %v", test.limit, nodes, budget.Spent(), budget.Left(), err)
		}
	}
	if Unlimited.Steps(node) != math.MaxUint64 || Effort(29).Steps(node) != 2 || Effort(-29).Steps(node) != 0 {
		t.Error("effort pays for the wrong number of steps")
	}
}
