package exact

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// A lane asks whether it is still wanted after each slice of nodes. Nodes cost more in a large
	// matrix, so a slice has sliceBytes over the search's bytes, from shortestSlice to longestSlice.
	sliceBytes, shortestSlice, longestSlice = 1 << 30, 32, 4096
	// nodesPerLane is how many nodes of a round repay the making of one more lane.
	nodesPerLane = 8 * firstNodes
)

// A lane is a depth-first search that ends at its first solution.
type lane struct {
	finder   *finder
	cursor   search.Cursor
	solution []int32
	found    bool
	done     bool
}

func (f *finder) newLane(t tree) *lane {
	l := &lane{finder: f, done: true}
	l.cursor = t.cursor(func(solution []int32, _ int) bool {
		l.solution, l.found = slices.Clone(solution), true
		return false
	})
	return l
}

func (l *lane) start(sub search.Subproblem) {
	l.cursor.Start(sub)
	l.done = false
}

func (f *finder) busyLanes() []*lane {
	return slices.DeleteFunc(slices.Clone(f.lanes), func(l *lane) bool { return l.done })
}

// attempt returns a search of so many more nodes.
func (l *lane) attempt(budget uint64) attempt {
	slice := uint64(max(shortestSlice, min(longestSlice, sliceBytes/l.finder.tree.bytes)))
	return func(wanted func() bool) ([]int32, Outcome) {
		for spent := uint64(0); spent < budget && !l.done && wanted(); {
			nodes, _, done := l.cursor.Advance(min(slice, budget-spent))
			spent += max(nodes, 1)
			l.finder.spent.Add(max(nodes, 1))
			l.finder.run.AddNodes(nodes)
			if l.found {
				return l.solution, Found
			}
			l.done = done
		}
		return nil, Unknown
	}
}

// lanesRoom returns the bytes that several lanes may take together.
func (f *finder) lanesRoom() int64 { return min(findBytes, f.run.Memory) / 2 }

// laneTasks gives idle lanes a part of a busy one's work, and divides the nodes between the lanes.
func (f *finder) laneTasks(nodes uint64) []task {
	most := min(maxLanes, 1+nodes/nodesPerLane, uint64(f.lanesRoom()/f.tree.bytes))
	for uint64(len(f.lanes)) < most {
		f.lanes = append(f.lanes, f.newLane(f.tree))
	}
	for _, idle := range f.lanes {
		if idle.done {
			f.refill(idle)
		}
	}
	busy := f.busyLanes()
	var tasks []task
	for _, l := range busy {
		tasks = append(tasks, task{f.tree.engine(), l.attempt(min(nodes/uint64(len(busy))+1, laneNodes))})
	}
	return tasks
}

// refill splits the lane that has most left, of those that can be split.
func (f *finder) refill(idle *lane) {
	donors := f.busyLanes()
	slices.SortStableFunc(donors, func(a, b *lane) int { return cmp.Compare(b.cursor.Left(), a.cursor.Left()) })
	for _, donor := range donors {
		sub, ok := donor.cursor.Split()
		if ok {
			idle.start(sub)
			return
		}
	}
}
