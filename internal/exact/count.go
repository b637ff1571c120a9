package exact

import (
	"math"
	"math/big"
	"sync"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// firstStates bounds the first sweep. A longer one, which may well be stopped, comes after some
	// depth-first search, so that there are solutions to show for the time.
	firstStates = 1 << 28
	// The sweep gets another chance after watchNodes, and each time that the search has grown by
	// watchGrowth, so that the failed attempts stay a small part of the work.
	watchNodes, watchGrowth = 1 << 16, 8
	// Symmetric solutions leave no more states than all solutions do, and far fewer nodes. So their sweep
	// may expect symmetricStates for each node, however short it is, and adds little to the whole count.
	symmetricStates = 16
)

// A bias is what a count knows of its matrix beforehand.
type bias struct {
	leastVertices int     // for a determinant
	statesPerNode float64 // that a sweep may expect
}

var whole, symmetric = bias{leastVertices, 0}, bias{leastSymmetricVertices, symmetricStates}

// Count returns the number of solutions. If it is stopped, the meter holds those found so far.
func Count(run search.Run, m *matrix.Matrix, group symmetry.Group) (*big.Int, error) {
	return count(run, m, group, whole)
}

// count tries the ways that may spare a long search, in turn. Each gives up with no total and no error.
func count(run search.Run, m *matrix.Matrix, group symmetry.Group, b bias) (*big.Int, error) {
	var t tree
	merging := &merger{sweeps: newSweeps(run, m, group), statesPerNode: b.statesPerNode}
	for _, way := range []func() (*big.Int, error){
		func() (*big.Int, error) { return countMatchings(run, m, b.leastVertices) },
		func() (*big.Int, error) { return countStrip(run, m) },
		func() (_ *big.Int, err error) {
			t, err = plant(&run, m)
			if err != nil {
				return nil, err
			}
			return t.countBriefly(run), nil
		},
		func() (*big.Int, error) { return t.merge(run, merging, firstStates) },
	} {
		total, err := way()
		if err != nil {
			return nil, err
		}
		if total != nil {
			run.AddFound(total)
			return total, nil
		}
	}
	return t.count(run, t.branches(run, group), merging)
}

// count searches the branches depth first, under a watch.
func (t tree) count(run search.Run, branches []symmetry.Branch, merging *merger) (*big.Int, error) {
	run, cancel := run.Begin(t.engine()).WithCancel()
	defer cancel()
	defer run.End()
	_, before, _ := run.Read()
	w := &watch{run: run, merger: merging, next: watchNodes, cancel: cancel}
	total, err := search.Share(run, subproblems(branches), func() search.Cursor {
		return watched{t.cursor(merging.census.visitor()), w}
	})
	if w.total == nil {
		if err == nil {
			run.Answered()
		}
		return total, err
	}
	// The sweep's total includes what the search has already put on the meter.
	_, now, _ := run.Read()
	searched := now.Sub(now, before)
	run.AddFound(new(big.Int).Sub(w.total, searched))
	return w.total, nil
}

// A watch guards against an estimate that was far too low. As the depth-first search grows, it
// pauses now and then to give the sweep another chance.
type watch struct {
	run    search.Run
	merger *merger
	cancel func()

	mu          sync.Mutex
	nodes, next float64
	total       *big.Int // once a sweep has succeeded
}

func (w *watch) addNodes(more uint64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.nodes += float64(more)
	if w.nodes < w.next || w.total != nil {
		return
	}
	w.next = watchGrowth * w.nodes
	w.total, _ = w.merger.count(w.run, w.nodes, math.Inf(1)) // if it fails, the search goes on
	if w.total != nil {
		w.cancel()
	}
}

type watched struct {
	search.Cursor
	watch *watch
}

func (c watched) Advance(budget uint64) (nodes, found uint64, done bool) {
	nodes, found, done = c.Cursor.Advance(budget)
	c.watch.addNodes(nodes)
	return nodes, found, done
}

func subproblems(branches []symmetry.Branch) []search.Subproblem {
	subs := make([]search.Subproblem, len(branches))
	for i, branch := range branches {
		subs[i] = branch.Subproblem
	}
	return subs
}
