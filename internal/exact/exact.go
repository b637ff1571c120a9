// Package exact counts, lists and finds exact covers. It chooses between these engines:
//
//   - bitset and sparse search depth first, as Knuth's Algorithm X does, and differ in how they hold the matrix.
//   - frontier is a transfer-matrix count: it sweeps the board and merges the partial solutions that leave the same rest.
//   - elimination merges them in an order of its own, where rows are a poor one or items have colours.
//   - pfaffian counts by a determinant where options have two items and form a graph in the plane or on a torus.
//   - beam is a beam search for one solution.
//   - meet and shave find one solution, or prove that there is none, for copies of a few pieces.
//
// The choice comes from the matrix's shape and from counted probes, never from the clock, so it
// repeats from run to run.
package exact

import (
	"github.com/inlay/inlay/internal/exact/bitset"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/sparse"
	"github.com/inlay/inlay/internal/search"
)

// A bit-set node reads every open item, and a sparse one only those that change, so sparse sets take
// over past so many items or so large a table. Both are rough choices.
const (
	tableItems = 1024
	tableBytes = 128 << 20
)

// A bit-set node also reads a bit for every option, so n options of one item take n² steps. Past
// tableOptions, groups take over if there are colours, and sparse sets if the table has more than
// wordsPerStep words for each step of their node. Both are near where the engines cost the same.
const tableOptions, wordsPerStep = 8192, 256

// Groups that prune by the domains of their colours take over sooner, past domainOptions. Below it, the
// table is up to three times as fast where little can be pruned.
const domainOptions = 3000

// A tree is a matrix made ready for depth-first search.
type tree struct {
	*matrix.Matrix
	table  *bitset.Table  // nil if sparse sets suit the matrix better
	groups *sparse.Groups // nil unless those sets hold groups of options
	bytes  int64          // what one thread's search takes
}

// plant chooses the depth-first engine, and cuts the run's threads down to what its memory holds.
func plant(run *search.Run, m *matrix.Matrix) (tree, error) {
	if err := run.Err(); err != nil {
		return tree{}, err
	}
	t := tree{Matrix: m}
	large := m.Len() > tableOptions || len(m.Items) > tableItems
	if (large || m.Len() > domainOptions) && m.Colored() && !run.Off(search.OptionGroups) && !run.Off(search.Sparse) && sparse.GroupBytes(m) <= run.Memory {
		if groups := sparse.NewGroups(m); groups != nil && (large || groups.HasDomains()) {
			t.groups = groups
		}
	}
	if t.groups != nil {
		t.bytes = sparse.GroupBytes(m)
	} else if bytes, suits := tableSuits(*run, m); suits {
		t.table, t.bytes = bitset.New(m), bytes
	} else {
		t.bytes = sparse.Bytes(m) + 1
	}
	if t.bytes > run.Memory {
		return tree{}, search.ErrMemory
	}
	run.Afford(t.bytes)
	return t, nil
}

// tableSuits reports whether a bit table is better than sparse sets of single options, and if so what it takes.
func tableSuits(run search.Run, m *matrix.Matrix) (bytes int64, suits bool) {
	mostBytes := min(tableBytes, run.Memory)
	switch {
	case run.Off(search.Bitset):
		return 0, false
	case run.Off(search.Sparse):
		mostBytes = run.Memory
	case len(m.Items) > tableItems:
		return 0, false
	case m.Len() > tableOptions && int64(m.Len()/64*len(m.Items)) > wordsPerStep*sparse.NodeSteps(m):
		return 0, false
	}
	bytes = max(bitset.Bytes(m), 1)
	return bytes, bytes <= mostBytes
}

// reordered returns the tree with its options in another order.
func (t tree) reordered(order []int32) tree {
	m := &matrix.Matrix{Items: t.Items, Sweep: t.Sweep}
	m.Reserve(t.Matrix)
	for _, option := range order {
		m.Add(t.Option(option), t.Colors(option))
	}
	t.Matrix = m
	if t.table != nil {
		t.table = bitset.New(m)
	}
	if t.groups != nil {
		t.groups = sparse.NewGroups(m)
	}
	return t
}

func (t tree) engine() *search.Technique {
	switch {
	case t.groups != nil:
		return search.OptionGroups
	case t.table == nil:
		return search.Sparse
	}
	return search.Bitset
}

func (t tree) cursor(visit search.Visit) search.Cursor {
	switch {
	case t.groups != nil:
		return t.groups.Cursor(visit)
	case t.table == nil:
		return sparse.Cursor(t.Matrix, visit)
	}
	return t.table.Cursor(visit)
}
