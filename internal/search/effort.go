package search

import (
	"math"
	"sync/atomic"
)

// Effort is counted work, in about nanoseconds. Each engine counts its own steps and says what effort
// one takes. So different engines can be given like shares, and yet no choice hangs on the clock.
type Effort int64

// Unlimited is more effort than any search spends.
const Unlimited Effort = math.MaxInt64

// Steps returns how many steps the effort pays for, at so much each.
func (e Effort) Steps(each Effort) uint64 {
	if e == Unlimited {
		return math.MaxUint64
	}
	return uint64(max(e, 0) / each)
}

// A Budget counts the effort that any number of threads spend. The zero value has no limit.
type Budget struct {
	limited bool
	limit   Effort
	spent   atomic.Int64
}

// NewBudget returns a budget of so much effort.
func NewBudget(limit Effort) *Budget { return &Budget{limited: limit != Unlimited, limit: limit} }

// Spend records effort, which may go past the limit.
func (b *Budget) Spend(e Effort) { b.spent.Add(int64(e)) }

// Spent returns all the effort that has been recorded.
func (b *Budget) Spent() Effort { return Effort(b.spent.Load()) }

// Left returns the effort that may still be spent.
func (b *Budget) Left() Effort {
	if !b.limited {
		return Unlimited
	}
	return max(b.limit-b.Spent(), 0)
}

// Limit returns a cursor that spends so much on each node, and drops its subproblem once the budget
// has nothing left.
func (b *Budget) Limit(c Cursor, node Effort) Cursor { return limited{c, b, node} }

type limited struct {
	Cursor
	budget *Budget
	node   Effort
}

func (c limited) Advance(most uint64) (nodes, found uint64, done bool) {
	left := c.budget.Left()
	if left == 0 {
		return 0, 0, true
	}
	nodes, found, done = c.Cursor.Advance(min(most, max(left.Steps(c.node), 1)))
	c.budget.Spend(Effort(nodes) * c.node)
	return nodes, found, done
}
