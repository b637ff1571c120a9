package main

import (
	"fmt"
	"math"
	"slices"
)

// A part is an exact-cover problem in which each solution stands for weight solutions of the puzzle.
type part struct {
	items   int
	options [][]int
	weight  int
}

// parts breaks the symmetry for a solver that knows no geometry. It takes an item that no symmetry
// moves, such as a piece or the centre cell, and keeps one option from each orbit of its options.
// An option that is itself symmetric leaves some symmetry, which a second item then breaks.
func (e encoding) parts(second pivotCost) []part { return e.split(1, fewestKept, second) }

// A pivotCost ranks an item by its options and their orbits. A solver branches at once on an item
// with few options kept, while an item with many dropped thins the rest of its search.
type pivotCost func(orbits, options int) int

func fewestKept(orbits, _ int) int        { return orbits }
func mostDropped(orbits, options int) int { return orbits - options }

func (e encoding) split(weight int, rounds ...pivotCost) []part {
	whole := []part{{e.items, e.options, weight}}
	if len(rounds) == 0 {
		return whole
	}
	pivot, leaders := e.pivot(rounds[0])
	if leaders == nil {
		return whole
	}
	var parts []part
	var asymmetric [][]int
	for _, leader := range leaders {
		rest := e.after(leader)
		if len(rest.symmetries) == 1 {
			asymmetric = append(asymmetric, leader)
			continue
		}
		orbit := len(e.symmetries) / len(rest.symmetries)
		parts = append(parts, rest.split(weight*orbit, rounds[1:]...)...)
	}
	if asymmetric == nil {
		return parts
	}
	options := without(e.options, func(option []int) bool {
		return slices.Contains(option, pivot) && !slices.ContainsFunc(asymmetric, func(a []int) bool { return slices.Equal(a, option) })
	})
	return append([]part{{e.items, options, weight * len(e.symmetries)}}, parts...)
}

// pivot returns the unmoved item of least cost, and the first option of each of its orbits.
// It passes over an item that would save nothing.
func (e encoding) pivot(cost pivotCost) (pivot int, best [][]int) {
	least := math.MaxInt
	for item := range e.items {
		if slices.ContainsFunc(e.symmetries, func(s []int) bool { return s[item] != item }) {
			continue
		}
		var leaders [][]int
		seen := map[string]bool{}
		for _, option := range e.options {
			if slices.Contains(option, item) && !seen[fmt.Sprint(option)] {
				leaders = append(leaders, option)
				for _, symmetry := range e.symmetries {
					seen[imageKey(symmetry, option)] = true
				}
			}
		}
		if c := cost(len(leaders), len(seen)); len(leaders) < len(seen) && c < least {
			pivot, best, least = item, leaders, c
		}
	}
	return pivot, best
}

// after returns the problem in which an option must be chosen, and the symmetries that keep it.
func (e encoding) after(chosen []int) encoding {
	e.options = without(e.options, func(option []int) bool {
		overlaps := slices.ContainsFunc(option, func(item int) bool { return slices.Contains(chosen, item) })
		return overlaps && !slices.Equal(option, chosen)
	})
	e.symmetries = without(e.symmetries, func(s []int) bool { return imageKey(s, chosen) != fmt.Sprint(chosen) })
	return e
}

func without(lists [][]int, drop func([]int) bool) [][]int {
	return slices.DeleteFunc(slices.Clone(lists), drop)
}

// An opening is some items that are covered at the start. Each solution then stands for weight solutions.
type opening struct {
	covered []int
	weight  int
}

// openings breaks the symmetry for a solver that can only be told where some pieces lie.
func (e encoding) openings(start opening) (all []opening) {
	if len(e.symmetries) > 1 {
		_, leaders := e.pivot(fewestKept)
		for _, leader := range leaders {
			rest := e.after(leader)
			orbit := len(e.symmetries) / len(rest.symmetries)
			all = append(all, rest.openings(opening{slices.Concat(start.covered, leader), start.weight * orbit})...)
		}
	}
	if all == nil {
		return []opening{start}
	}
	return all
}
