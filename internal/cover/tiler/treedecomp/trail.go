package treedecomp

import (
	"iter"
	"sync"
)

// A step tells how a way was made. It is 0 if no tile but 1x1s starts in the cluster, below 0 if one does,
// and otherwise the place in the trail of two steps that were joined.
type step int32

func laying(placement int32) step { return step(^placement) }

// A page of the trail has pageSteps pairs, of which the first is not used. One thread writes it.
const pageSteps, pageBytes = 1 << 10, 8 * pageSteps

type trail struct {
	mu    sync.Mutex
	pages []*[pageSteps][2]step
}

// record returns the step that stands for two.
func (j *joiner) record(a, b step) step {
	if a == 0 || b == 0 {
		return a + b
	}
	if j.next%pageSteps == 0 {
		j.page = new([pageSteps][2]step)
		j.held.Add(pageBytes)
		j.trail.mu.Lock()
		j.next = step(len(j.trail.pages)*pageSteps + 1)
		j.trail.pages = append(j.trail.pages, j.page)
		j.trail.mu.Unlock()
	}
	j.page[j.next%pageSteps] = [2]step{a, b}
	j.next++
	return j.next - 1
}

// placements yields those that a step lays.
func (t *trail) placements(last step) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for due := []step{last}; len(due) > 0; {
			st := due[len(due)-1]
			due = due[:len(due)-1]
			if st > 0 {
				due = append(due, t.pages[st/pageSteps][st%pageSteps][:]...)
			} else if st < 0 && !yield(int32(^st)) {
				return
			}
		}
	}
}
