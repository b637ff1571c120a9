package verify

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/inlay/inlay/puzzle"
)

// An exactCover checks the options of an answer.
type exactCover struct {
	*puzzle.Puzzle
	numbers map[string]int
	listed  map[string]int // how often the puzzle has each option, by its key
}

// newExactCover indexes the options only once there is an answer, since a count has none.
func newExactCover(p *puzzle.Puzzle) Verifier {
	index := sync.OnceValue(func() exactCover {
		e := exactCover{p, make(map[string]int, len(p.Items)), make(map[string]int, len(p.Options))}
		for i, item := range p.Items {
			e.numbers[item.Name] = i
		}
		for _, option := range p.Options {
			e.listed[optionKey(option)]++
		}
		return e
	})
	return Verifier{func(a *puzzle.Answer) error { return index().check(a) }}
}

// optionKey is the same for any order of an option's items. No item holds its separator.
func optionKey(option puzzle.Option) string {
	sorted := append(make([]string, 0, 16), option...)
	slices.Sort(sorted)
	return strings.Join(sorted, " ")
}

func (e exactCover) check(a *puzzle.Answer) error {
	if len(a.Placements) > 0 {
		return errors.New("the answer has placements, and an exact-cover problem needs options")
	}
	taken, uses, colors := map[string]int{}, make([]int, len(e.Items)), map[int]string{}
	for i, option := range a.Options {
		key := optionKey(option)
		taken[key]++
		switch {
		case e.listed[key] == 0:
			return fmt.Errorf("option %d: the problem has no option %.80q", i+1, strings.Join(option, " "))
		case taken[key] > e.listed[key]:
			return fmt.Errorf("option %d: %.80q is taken more often than the problem lists it", i+1, strings.Join(option, " "))
		}
		if err := e.use(option, uses, colors); err != nil {
			return fmt.Errorf("option %d: %w", i+1, err)
		}
	}
	for i, item := range e.Items {
		switch {
		case item.Secondary:
		case uses[i] < item.Count.Min:
			return fmt.Errorf("the item %q is in %d of the options, and must be in %d at least", item.Name, uses[i], item.Count.Min)
		case uses[i] > item.Count.Max:
			return fmt.Errorf("the item %q is in %d of the options, and may be in %d at most", item.Name, uses[i], item.Count.Max)
		}
	}
	return checkClaims(e.Goal, 0, a)
}

func (e exactCover) use(option puzzle.Option, uses []int, colors map[int]string) error {
	primary := false
	for _, entry := range option {
		name, color, _ := strings.Cut(entry, ":")
		i, known := e.numbers[name]
		switch {
		case !known || strings.Contains(color, " "):
			return fmt.Errorf("%.40q is not one item", entry)
		case !e.Items[i].Secondary:
			primary = true
		case uses[i] > 0 && (color == "" || color != colors[i]):
			return fmt.Errorf("an earlier option uses the secondary item %q, and they do not give it the same colour", name)
		default:
			colors[i] = color
		}
		uses[i]++
	}
	if !primary {
		return errors.New("it has no primary item")
	}
	return nil
}
