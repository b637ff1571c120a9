package search

import (
	"slices"
)

// List searches the subproblems on all threads, and visits each solution on the caller's goroutine
// until visit returns false. With one thread the order is fixed.
func List(run Run, subs []Subproblem, newCursor func(Visit) Cursor, visit Visit) error {
	type sighting struct {
		solution []int32
		tag      int
	}
	inner, cancel := run.WithCancel()
	sightings := make(chan sighting, 16)
	var searchErr error
	go func() {
		defer close(sightings)
		send := func(solution []int32, tag int) bool {
			select {
			case sightings <- sighting{slices.Clone(solution), tag}:
				return true
			case <-inner.Done():
				return false
			}
		}
		_, searchErr = Share(inner, subs, func() Cursor { return newCursor(send) })
	}()
	defer func() {
		cancel()
		for range sightings { // the threads have ended when it closes
		}
	}()
	for s := range sightings {
		if err := run.Err(); err != nil {
			return err
		}
		if !visit(s.solution, s.tag) {
			return nil
		}
	}
	return searchErr
}
