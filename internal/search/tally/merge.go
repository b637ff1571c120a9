package tally

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// MostShards keeps the list of missing shards, and a cut, within bounds.
const MostShards = 1 << 20

// Merge adds up the answers of all the shards of one count or list.
func Merge(answers []*puzzle.Answer) (*puzzle.Answer, error) {
	if err := complete(answers); err != nil {
		return nil, err
	}
	first := answers[0]
	merged := &puzzle.Answer{Status: puzzle.Counted, Lattice: first.Lattice, Total: new(big.Int), Reason: first.Reason, Remedy: first.Remedy, Evidence: first.Evidence}
	listed, symmetric := new(big.Int), new(big.Int)
	for _, a := range answers {
		merged.Total.Add(merged.Total, a.Total)
		if a.Distinct != nil {
			listed.Add(listed, a.Distinct)
		}
		if a.Shard.Symmetric != nil {
			symmetric.Add(symmetric, a.Shard.Symmetric)
		}
	}
	if first.Distinct != nil {
		merged.Distinct = listed
	} else if first.Shard.Moves > 0 {
		merged.Distinct = search.Distinct(merged.Total, symmetric, first.Shard.Moves)
	}
	return merged, nil
}

// An origin is what the shards of one count have in common.
type origin struct {
	of, splitter, moves int
	puzzle, cut         string
	listed              bool
}

func originOf(a *puzzle.Answer) origin {
	return origin{a.Shard.Of, a.Shard.Splitter, a.Shard.Moves, a.Shard.Puzzle, a.Shard.Cut, a.Distinct != nil}
}

// complete returns an error unless the answers are all the shards of one count, finished and each once.
func complete(answers []*puzzle.Answer) error {
	if len(answers) == 0 {
		return words.Errorf("there are no shards to merge")
	}
	for i, a := range answers {
		if a == nil || a.Shard == nil || a.Shard.Number < 1 || a.Shard.Number > a.Shard.Of || a.Shard.Of > MostShards {
			return &puzzle.Error{Message: fmt.Sprintf("answer %d is not the result of a shard", i+1), Suggestion: "count one shard", Remedy: words.Set("shard")}
		}
	}
	usual := usualOrigin(answers)
	faulty, times := map[string][]int{}, make([]int, usual.of+1)
	blame := func(number int, fault string) { faulty[fault] = append(faulty[fault], number) }
	for _, a := range answers {
		number, own := a.Shard.Number, originOf(a)
		if !finished(a) {
			blame(number, "unfinished")
		} else if own != usual {
			blame(number, foreign+own.against(usual))
		}
		if own.of == usual.of && (own == usual || !finished(a)) {
			times[number]++
		}
	}
	for number := 1; number <= usual.of; number++ {
		if times[number] == 0 {
			blame(number, "missing, out of "+words.Count(usual.of, "shard"))
		} else if times[number] > 1 {
			blame(number, "repeated")
		}
	}
	if len(faulty) == 0 {
		return nil
	}
	var faults []string
	for _, fault := range slices.Sorted(maps.Keys(faulty)) {
		faults = append(faults, shardsAre(faulty[fault])+fault)
	}
	err := &puzzle.Error{Message: strings.Join(faults, "; ")}
	if faulty[foreign+otherOptions] != nil {
		err.Suggestion, err.Remedy = "match the other shards", words.SetAny("symmetry", "memory")
	}
	return err
}

const (
	foreign      = "foreign: "
	otherOptions = "made by another kind of search, or with another symmetry or memory limit"
)

func finished(a *puzzle.Answer) bool {
	// For a distinct count, the first shard alone counts the symmetric solutions.
	symmetricRight := a.Shard.Moves == 0 || (a.Shard.Symmetric != nil) == (a.Shard.Number == 1)
	return a.Status == puzzle.Counted && a.Total != nil && symmetricRight
}

// usualOrigin returns the one that most of the finished shards have.
func usualOrigin(answers []*puzzle.Answer) origin {
	votes, usual := map[origin]int{}, originOf(answers[0])
	for _, a := range answers {
		if own := originOf(a); finished(a) {
			votes[own]++
			if votes[own] > votes[usual] {
				usual = own
			}
		}
	}
	return usual
}

// against says how an origin differs from the usual one.
func (o origin) against(usual origin) string {
	switch {
	case o.puzzle != usual.puzzle:
		return "made for another puzzle"
	case o.of != usual.of:
		return "from a run of " + words.Count(o.of, "shard") + ", not of " + words.Count(usual.of, "shard")
	case o.splitter != usual.splitter:
		return "made by a release that cuts the search differently"
	}
	return otherOptions
}

// shardsAre starts a sentence such as "shards 2 and 5-9 are ".
func shardsAre(numbers []int) string {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	if len(numbers) == 1 {
		return fmt.Sprintf("shard %d is ", numbers[0])
	}
	var spans []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length < 3 {
			spans, numbers = append(spans, fmt.Sprint(numbers[0])), numbers[1:]
		} else {
			spans, numbers = append(spans, fmt.Sprintf("%d-%d", numbers[0], numbers[length-1])), numbers[length:]
		}
	}
	return "shards " + words.List(spans, "and") + " are "
}
