// Package random finds a solution that differs with the seed. The engines try choices in the order in
// which they are given, so it shuffles those. Solutions are not all equally likely.
package random

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/exact/items"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/match"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// stream keeps these random numbers apart from the engines' own.
const stream = 0x72616e646f6d

// Cover returns a random exact cover, or nil if it finds none with so much effort.
func Cover(run search.Run, m *matrix.Matrix, rng *rand.Rand, effort search.Effort) ([]int32, error) {
	const glance search.Effort = 2_000_000
	order := make([]int32, m.Len())
	for i, option := range rng.Perm(m.Len()) {
		order[i] = int32(option)
	}
	run.Seed = rng.Uint64()
	solution, outcome, err := coverBy(run, m, order, min(effort, glance))
	if outcome != exact.Unknown || err != nil || effort <= glance {
		return solution, err
	}
	// The engines for hard puzzles have an order of their own. Barring a few of the options that they
	// choose makes them choose otherwise.
	solution, _, err = coverBy(run, m, order, effort)
	if solution == nil {
		return nil, err
	}
	barred := func(option int32) bool {
		return slices.Contains(solution, option) && rng.IntN(len(solution)) < fewBarred
	}
	other, _, err := coverBy(run, m, slices.DeleteFunc(order, barred), effort)
	if other == nil {
		return solution, err
	}
	return other, nil
}

// fewBarred is the mean number of options that are barred. More would often leave no solution.
const fewBarred = 4

// coverBy searches with some of the options, in the given order.
func coverBy(run search.Run, m *matrix.Matrix, order []int32, effort search.Effort) ([]int32, exact.Outcome, error) {
	ordered := &matrix.Matrix{Items: m.Items, Sweep: m.Sweep}
	ordered.Reserve(m)
	for _, option := range order {
		ordered.Add(m.Option(option), m.Colors(option))
	}
	found, outcome, err := exact.Within(run, ordered, effort)
	if outcome != exact.Found {
		return nil, outcome, err
	}
	solution := make([]int32, len(found))
	for i, option := range found {
		solution[i] = order[option]
	}
	return solution, outcome, nil
}

// Jigsaw is match.Solve with the tiles dealt in a random order.
func Jigsaw(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	order, dealt := run.Rand(stream).Perm(len(p.Tiles)+len(p.Polygons)), *p
	dealt.Tiles, dealt.Polygons, dealt.Clues = inOrder(p.Tiles, order), inOrder(p.Polygons, order), slices.Clone(p.Clues)
	dealtAs := make([]int, len(order))
	for i, tile := range order {
		dealtAs[tile] = i
	}
	for i, clue := range p.Clues {
		dealt.Clues[i].Tile = dealtAs[clue.Tile-1] + 1
	}
	answer, err := match.Solve(run, &dealt, false)
	switch {
	case err != nil:
		return nil, err
	case answer.Status != puzzle.Solved:
		return match.Solve(run, p, false) // for a reason that has the tiles' own numbers
	}
	spare := slices.Repeat([]bool{true}, len(order))
	for i, placement := range answer.Placements {
		tile := order[position.Tile(placement)-1]
		answer.Placements[i].Piece, spare[tile] = strconv.Itoa(tile+1), false
	}
	answer.Spare = nil
	for tile, isSpare := range spare {
		if isSpare {
			answer.Spare = append(answer.Spare, strconv.Itoa(tile+1))
		}
	}
	return answer, nil
}

// Items is items.Solve with the options in a random order.
func Items(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	shuffled := *p
	shuffled.Options = inOrder(p.Options, run.Rand(stream).Perm(len(p.Options)))
	answer, err := items.Solve(run, &shuffled, false)
	if err != nil || answer.Status != puzzle.Solved {
		return answer, err
	}
	line := make(map[string]int, len(p.Options))
	text := func(option puzzle.Option) string { return strings.Join(option, " ") }
	for i, option := range p.Options {
		line[text(option)] = i
	}
	slices.SortFunc(answer.Options, func(a, b puzzle.Option) int { return line[text(a)] - line[text(b)] })
	return answer, nil
}

// inOrder returns a permutation of a list, or nil for an empty one.
func inOrder[T any](list []T, order []int) (permuted []T) {
	for _, i := range order[:len(list)] {
		permuted = append(permuted, list[i])
	}
	return permuted
}
