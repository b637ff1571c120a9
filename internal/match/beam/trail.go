package beam

import "github.com/inlay/inlay/internal/search"

// A trail has the links of each step's states, from which a layout is read back. Few states have
// descendants for long, so pruning keeps it to a few steps' worth.
type trail struct {
	steps [][]link
	// spare are large arrays to use again.
	spare [][]link
}

// pruneEvery is how many steps are added between prunings.
const pruneEvery = 8

// add returns the links of a new step, to be filled in.
func (t *trail) add(run search.Run, states int) []link {
	if len(t.steps)%pruneEvery == 0 {
		t.prune(run)
	}
	var links []link
	if last := len(t.spare) - 1; last >= 0 {
		links, t.spare = t.spare[last], t.spare[:last]
	}
	if cap(links) < states {
		links = make([]link, states+states/8)
	}
	t.steps = append(t.steps, links[:states])
	return links[:states]
}

// prune drops the states without descendants. Links are in the order of their parents.
func (t *trail) prune(run search.Run) {
	for i := len(t.steps) - 1; i > 0 && run.Err() == nil; i-- {
		parents, kept, last := t.steps[i-1], int32(0), int32(-1)
		for k := range t.steps[i] {
			l := &t.steps[i][k]
			parents[kept-int32(boolToInt(l.parent == last))] = parents[l.parent]
			kept += int32(boolToInt(l.parent != last))
			last, l.parent = l.parent, kept-1
		}
		if int(kept) == len(parents) && i < len(t.steps)-pruneEvery {
			return
		}
		t.steps[i-1] = parents[:kept]
		if int(kept) < cap(parents)/4 {
			t.steps[i-1] = append([]link(nil), parents[:kept]...)
			if cap(parents) >= len(t.steps[len(t.steps)-1]) {
				t.spare = append(t.spare, parents)
			}
		}
	}
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// options returns the option that each step took on the way to a state of the last.
func (t *trail) options(state int32) []int32 {
	options := make([]int32, len(t.steps))
	for i := len(t.steps) - 1; i >= 0; i-- {
		options[i], state = t.steps[i][state].option, t.steps[i][state].parent
	}
	return options
}
