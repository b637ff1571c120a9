// Package elimination counts exact covers by dynamic programming over a path decomposition. It
// eliminates the items one at a time, by deciding all their options. An item is open from its first
// option to its last, and partial solutions that agree on the open items are merged.
//
// The frontier package does the same far faster, but in the order of rows, and so holds a whole row
// of this comb open. Here the order is chosen to keep few items open, and follows one tooth at a time:
//
//	1 2 6 7 b c
//	. 3 . 8 . d
//	. 4 . 9 . e
//	. 5 . a . f
//
// An item has room in a state only while it is open, so any number of them may have colours or ranges.
package elimination

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// ErrTooWide says that a count gave up, since its states would outgrow its limit or the memory.
var ErrTooWide = errors.New("too many items are open at once")

const (
	// Merging a state takes about mergeEffort, and trying one option on it optionEffort.
	mergeEffort, optionEffort = 32, 2
	// The steps that are left taper off, and are expected to have aheadWeight of the states of this one.
	aheadWeight = 0.25
)

func stepEffort(options int) float64 { return float64(mergeEffort + optionEffort*options) }

// Count returns the number of solutions. It returns ErrTooWide as soon as it expects to spend more
// than the limit, in units of search.Effort.
func (o *Order) Count(run search.Run, limit float64) (*big.Int, error) {
	if o.impossible {
		return new(big.Int), nil
	}
	fields, words := o.allocate()
	at, next := position{factor: big.NewInt(1), layer: &layer{words: words}}, &layer{words: words}
	at.layer.set(make([]uint64, words), []uint64{1}, 1)
	var label string
	if run.Stash != nil {
		label = o.label()
		if err := at.resume(run.Stash, label); err != nil {
			return nil, err
		}
	}
	var ahead float64
	for _, options := range o.steps {
		ahead += stepEffort(len(options))
	}
	left, advancer := slices.Clone(o.uses), newAdvancer(run, words)
	for i, options := range o.steps {
		step, states, effort := o.newStep(options, fields, words, left), float64(at.layer.len()), stepEffort(len(options))
		ahead -= effort
		if i < at.step {
			continue
		}
		if at.spent+float64(states*(effort+float64(aheadWeight*ahead))) > limit {
			return nil, ErrTooWide
		}
		merges, err := advancer.advance(step, at.layer, next)
		if err == nil {
			at.step, at.spent, at.layer, next = i+1, at.spent+float64(states*effort)+float64(merges*mergeEffort), next, at.layer
		}
		if run.Stash != nil && (run.Err() != nil || run.Stash.Due()) {
			err = cmp.Or(at.save(run.Stash, label), err)
		}
		if err != nil {
			return nil, err
		}
		run.AddNodes(uint64(states))
		run.SetShare(float64(i+1) / float64(len(o.steps)))
		if at.layer.len() == 1 { // as between two parts of a board; the next part counts in small numbers again
			at.factor.Mul(at.factor, at.layer.takeCount())
		}
	}
	if at.layer.len() == 0 {
		return new(big.Int), nil
	}
	return at.factor.Mul(at.factor, at.layer.takeCount()), nil
}
