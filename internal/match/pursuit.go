package match

import (
	"slices"
	"sync"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A pursuit is a complete search for one layout. It is run in turns, and each goes on where the last ended.
type pursuit struct {
	newCursor func(search.Visit) search.Cursor
	node      search.Effort

	mu sync.Mutex
	// What is left to search is in the cursors that were paused, and in the parts that none has begun.
	paused  []search.Cursor
	unbegun []search.Subproblem
	found   jigsaw.Layout
	endTurn func()
	err     error // of a turn that was stopped, which loses what its cursors held
}

// newPursuit returns the search of some subproblems, with cursors that spend so much on a node.
func newPursuit(newCursor func(search.Visit) search.Cursor, node search.Effort, subs ...search.Subproblem) *pursuit {
	return &pursuit{newCursor: newCursor, node: node, unbegun: subs}
}

// advance searches with about so much more effort.
func (p *pursuit) advance(run search.Run, effort search.Effort) (found jigsaw.Layout, decided bool, err error) {
	if p.err != nil {
		return nil, false, p.err
	}
	turn, end := run.WithCancel()
	defer end()
	// A subproblem with a tag stands for a paused cursor.
	paused, subs := p.paused, p.unbegun
	for i, cursor := range paused {
		subs = slices.Insert(subs, i, search.Subproblem{Tag: i + 1, Share: cursor.Left()})
	}
	p.paused, p.unbegun, p.endTurn = nil, nil, end
	budget := search.NewBudget(effort)
	_, err = search.Share(turn, subs, func() search.Cursor { return &pursuer{pursuit: p, resumable: paused, budget: budget} })
	switch {
	case p.found == nil && err != nil:
		p.err = err
		return nil, false, err
	case p.found == nil && len(p.paused)+len(p.unbegun) > 0:
		return nil, false, nil
	}
	run.Answered()
	return p.found, true, nil
}

func (p *pursuit) visit(faces []int32, _ int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.found = jigsaw.LayoutOf(faces)
	p.endTurn()
	return false
}

// A pursuer is a thread's cursor for one turn. Once the budget is spent it hands its work back to the pursuit.
type pursuer struct {
	search.Cursor // nil while it has none
	*pursuit
	resumable []search.Cursor
	budget    *search.Budget
}

func (c *pursuer) Start(sub search.Subproblem) {
	switch {
	case sub.Tag > 0:
		c.Cursor = c.resumable[sub.Tag-1]
	case c.budget.Left() == 0:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.Cursor, c.unbegun = nil, append(c.unbegun, sub)
	default:
		if c.Cursor == nil {
			c.Cursor = c.newCursor(c.visit)
		}
		c.Cursor.Start(sub)
	}
}

func (c *pursuer) Advance(most uint64) (nodes, found uint64, done bool) {
	if c.Cursor == nil {
		return 0, 0, true
	}
	if left := c.budget.Left(); left > 0 {
		nodes, found, done = c.Cursor.Advance(min(most, max(left.Steps(c.node), 1)))
		c.budget.Spend(search.Effort(nodes) * c.node)
		return nodes, found, done
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.Cursor, c.paused = nil, append(c.paused, c.Cursor)
	return 0, 0, true
}
