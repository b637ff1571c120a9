package apart

import (
	"cmp"
	"errors"
	"slices"
)

// These are rough choices.
const (
	// A part gets firstSlides before fewer of its pieces are tried, and then slideGrowth times as many each round.
	firstSlides, slideGrowth = 1 << 12, 4
	// namingSlides are for the search for the fewest pieces that are locked.
	namingSlides = 1 << 22
)

// findLocked returns some pieces of the assembly that are locked, or none if it comes apart.
//
// Pieces that rattle multiply the positions. So a walk that grows long is set aside to try the pieces
// that it has moved least, with ever more of the others.
func (t *Taker) findLocked(whole set) (set, error) {
	for slides := firstSlides; ; slides *= slideGrowth {
		part, err := t.dismantle(whole, slides)
		if !errors.Is(err, errTooFar) {
			return part, err
		}
		var stiff set
		for _, piece := range t.byLooseness(part) {
			stiff |= only(piece)
			if stiff == part {
				break
			}
			locked, err := t.dismantle(stiff, slides/slideGrowth)
			if errors.Is(err, errTooFar) {
				break
			}
			if err != nil || locked != 0 {
				return locked, err
			}
		}
	}
}

// byLooseness sorts a part's pieces by how often the last walk moved them.
func (t *Taker) byLooseness(part set) []int {
	var moved [MostPieces]int
	for _, p := range t.positions {
		for i := range p.movers.all() {
			moved[i]++
		}
	}
	return slices.SortedStableFunc(part.all(), func(a, b int) int { return cmp.Compare(moved[a], moved[b]) })
}

// shrink drops each piece without which some pieces are still locked, if so many slides show it.
func (t *Taker) shrink(locked set, slides int) (set, error) {
	for piece := range locked.all() {
		if locked&only(piece) == 0 {
			continue
		}
		fewer, err := t.dismantle(locked&^only(piece), slides)
		if err != nil && !errors.Is(err, errTooFar) {
			return locked, err
		}
		if err == nil && fewer != 0 {
			locked = fewer
		}
	}
	return locked, nil
}

// fewestLocked returns the fewest pieces of an assembly that are locked. If there are too many sets
// to try, it is the fewest that it has found.
func (t *Taker) fewestLocked(whole set) (set, error) {
	locked, err := t.findLocked(whole)
	if err != nil {
		return 0, err
	}
	locked, err = t.shrink(locked, namingSlides/MostPieces)
	limit := t.tried + namingSlides
	// Pieces that come apart do so without some of them too. So it is enough to try one piece fewer.
	for fewer := locked; fewer != 0 && err == nil; {
		locked = fewer
		fewer, err = t.lockedAmong(0, whole, locked.size()-1, limit)
	}
	return locked, nil // an error has only cut short the search for fewer
}

// lockedAmong returns the locked part of the first set that has one, among those that add so many of
// the candidates to the chosen pieces.
func (t *Taker) lockedAmong(chosen, candidates set, more, limit int) (set, error) {
	if more == 0 {
		t.tried += chosen.size() * chosen.size() // about what it costs if nothing has to move
		if t.tried >= limit {
			return 0, errTooFar
		}
		locked, err := t.dismantle(chosen, limit-t.tried)
		return locked, cmp.Or(err, t.run.Err())
	}
	for ; candidates.size() >= more; candidates &= candidates - 1 {
		if locked, err := t.lockedAmong(chosen|only(candidates.first()), candidates&(candidates-1), more-1, limit); err != nil || locked != 0 {
			return locked, err
		}
	}
	return 0, nil
}
