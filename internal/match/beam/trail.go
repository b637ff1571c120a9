package beam

import "github.com/inlay/inlay/internal/search"

// A trail has the links of each step's states, from which a layout is read back. Few states have
// descendants for long, so pruning keeps it to a few steps' worth.
type trail struct {
	steps [][]link
	// spare are large arrays to use again.
	spare [][]link
}

// pruneEvery is how many steps are added between prunings: a rough choice between time and memory.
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
		links = make([]link, states+states/8) // with room for the beam to widen a little
	}
	t.steps = append(t.steps, links[:states])
	return links[:states]
}

// prune drops the states without descendants.
func (t *trail) prune(run search.Run) {
	for i := len(t.steps) - 1; i > 0 && run.Err() == nil; i-- {
		parents := t.steps[i-1]
		kept := keepParents(parents, t.steps[i])
		if kept == len(parents) && i < len(t.steps)-pruneEvery {
			return // the earlier steps were pruned before, and have lost no descendant since
		}
		t.steps[i-1] = parents[:kept]
		if mostlyUnused := kept < cap(parents)/4; mostlyUnused {
			t.steps[i-1] = append([]link(nil), parents[:kept]...)
			if cap(parents) >= len(t.steps[len(t.steps)-1]) {
				t.spare = append(t.spare, parents)
			}
		}
	}
}

// keepParents moves the parents of some children to the front, renumbers them in the children, and
// returns how many they are. The children are in the order of their parents.
func keepParents(parents, children []link) (kept int) {
	last := int32(-1)
	for k := range children {
		child := &children[k]
		kept += boolToInt(child.parent != last)
		parents[kept-1] = parents[child.parent]
		last, child.parent = child.parent, int32(kept-1)
	}
	return kept
}

// boolToInt spares a loop a branch that is hard to predict.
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
