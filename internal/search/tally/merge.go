package tally

import (
	"cmp"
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
	settling, whole := settled(answers)
	if settling != nil {
		first = settling
	}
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
	if settling != nil {
		if err := agree(answers, whole); err != nil {
			return nil, err
		}
		merged.Total.Set(whole)
	}
	if first.Distinct != nil {
		merged.Distinct = listed
	} else if first.Shard.Moves > 0 {
		merged.Distinct = search.Distinct(merged.Total, symmetric, first.Shard.Moves)
	}
	if first.Apart != nil {
		mergeFindings(merged, answers)
	}
	return merged, nil
}

// settled returns a shard that knows the whole total, and that total, or nil if none does. Another
// release, or another memory limit, may have had no such method and cut its shards from a search.
func settled(answers []*puzzle.Answer) (by *puzzle.Answer, whole *big.Int) {
	for _, a := range answers {
		switch s := a.Shard; {
		case !finished(a):
		case s.Cut == refutedCut:
			return a, new(big.Int)
		case s.Cut == mergedCut && s.Number == 1:
			by, whole = a, a.Total
		case s.Cut == mergedCut && s.Whole != nil:
			by, whole = a, s.Whole
		}
	}
	return by, whole
}

// agree returns an error unless the shards of each cut add up to no more than a known total, and any
// that know the total know the same.
func agree(answers []*puzzle.Answer, whole *big.Int) error {
	sums := map[string]*big.Int{}
	for _, a := range answers {
		sum := cmp.Or(sums[a.Shard.Cut], new(big.Int))
		sums[a.Shard.Cut] = sum.Add(sum, a.Total)
		if _, own := settled([]*puzzle.Answer{a}); sum.Cmp(whole) > 0 || own != nil && own.Cmp(whole) != 0 {
			return words.Errorf("shard %d contradicts the total of %v that another gives", a.Shard.Number, whole)
		}
	}
	return nil
}

// An origin is what the shards of one count have in common.
type origin struct {
	of, splitter, moves int
	puzzle, cut         string
	listed, apart       bool
}

// origins returns the way to tell an answer's origin. That leaves out what does not matter once a shard has settled the count.
func origins(answers []*puzzle.Answer) func(*puzzle.Answer) origin {
	settling, _ := settled(answers)
	return func(a *puzzle.Answer) origin {
		o := origin{a.Shard.Of, a.Shard.Splitter, a.Shard.Moves, a.Shard.Puzzle, a.Shard.Cut, a.Distinct != nil, a.Apart != nil}
		if settling != nil {
			o.splitter, o.cut = 0, ""
		}
		if settling != nil && settling.Shard.Cut == refutedCut {
			o.moves, o.listed = 0, false
		}
		return o
	}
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
	originOf := origins(answers)
	usual := usualOrigin(answers, originOf)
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
func usualOrigin(answers []*puzzle.Answer, originOf func(*puzzle.Answer) origin) origin {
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
	case o.apart && !usual.apart:
		return "made by a count that takes apart, unlike the others"
	case usual.apart && !o.apart:
		return "made by a count that does not take apart, unlike the others"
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
