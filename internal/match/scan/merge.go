package scan

import (
	"math/big"

	"github.com/inlay/inlay/internal/match/states"
	"github.com/inlay/inlay/internal/search"
)

// Merge counts a subproblem's layouts, without its weight, a cell at a time and with equal states
// merged: the transfer-matrix method. The count is nil if that does not pay.
func (x *Index) Merge(run search.Run, sub search.Subproblem) (*big.Int, error) {
	s := x.setting(sub)
	if s.impossible {
		return new(big.Int), nil
	}
	order := s.rowOrder()
	p := s.plan(order, singly(order))
	return states.Count(run, states.Search{Root: p.root, Depths: len(p.steps), MostChildren: len(x.faces), Batch: maxBatch,
		PlainNodes: x.Estimate(sub), NewBreeder: p.newBreeder})
}

func (p *plan) newBreeder() states.Breeder {
	var queue []branch
	var children []uint64
	return func(depth int, parents []uint64, into *states.Nursery) {
		for queue = p.open(depth, parents, queue); len(queue) > 0; {
			queue, children = p.spawn(depth, parents, queue, children, maxBatch)
			made := len(children) / p.words
			for n, b := range queue[:made] {
				into.Add(b.state(), children[n*p.words:][:p.words])
			}
			if !into.Deliver() {
				return
			}
			queue = queue[:copy(queue, queue[made:])]
		}
	}
}
