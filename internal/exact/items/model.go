package items

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/puzzle"
)

// A Model is a problem with its names turned into numbers. Its items are the puzzle's, in order.
type Model struct {
	*matrix.Matrix
	// Options are the puzzle's that have a primary item, as the matrix numbers them.
	Options []puzzle.Option
	uses    []int32 // how many options have each item
}

// optionsPerLook are compiled between two looks at the context.
const optionsPerLook = 1024

type entry struct{ item, color int32 }

// Compile numbers the items, colours and options of a puzzle.
func Compile(ctx context.Context, p *puzzle.Puzzle) (*Model, error) {
	m := &Model{Matrix: new(matrix.Matrix), Options: make([]puzzle.Option, 0, len(p.Options)), uses: make([]int32, len(p.Items))}
	numbers, palette := make(map[string]int32, len(p.Items)), map[string]int32{}
	for i, item := range p.Items {
		numbers[item.Name] = int32(i)
		m.Items = append(m.Items, matrix.AtMostOnce)
		if !item.Secondary {
			m.Items[i] = matrix.Item{Min: int32(item.Count.Min), Max: int32(item.Count.Max)}
		}
	}
	var entries []entry
	var items, colors []int32
	for i, option := range p.Options {
		if i%optionsPerLook == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		entries, items, colors = entries[:0], items[:0], colors[:0]
		for _, text := range option {
			name, color, colored := strings.Cut(text, ":")
			e := entry{item: numbers[name]}
			if colored {
				e.color = cmp.Or(palette[color], int32(len(palette)+1))
				palette[color] = e.color
			}
			entries = append(entries, e)
		}
		if !slices.ContainsFunc(entries, func(e entry) bool { return !m.Items[e.item].Secondary }) {
			continue
		}
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.item, b.item) })
		for _, e := range entries {
			items, colors = append(items, e.item), append(colors, e.color)
			m.uses[e.item]++
		}
		m.Options = append(m.Options, option)
		if len(palette) == 0 {
			m.Add(items, nil)
		} else {
			m.Add(items, colors)
		}
	}
	// The engines size their counters by the upper bounds.
	for i, item := range m.Items {
		m.Items[i].Max = min(item.Max, max(m.uses[i], item.Min, 1))
	}
	return m, nil
}

// answer returns a solution's options in the puzzle's order.
func (m *Model) answer(solution []int32) *puzzle.Answer {
	options := make([]puzzle.Option, len(solution))
	for i, option := range slices.Sorted(slices.Values(solution)) {
		options[i] = slices.Clone(m.Options[option])
	}
	return &puzzle.Answer{Status: puzzle.Solved, Options: options}
}
