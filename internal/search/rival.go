package search

import "sync"

// A rival is a method that shares a run with searches that cannot stop and go on.
type rival struct {
	turn func(spent Effort)
	busy sync.Mutex
}

// Beside returns a run whose long searches give a rival a turn after each of their rounds, and tell it
// the round's effort. A rival that settles the matter cancels the run.
func (r Run) Beside(turn func(spent Effort)) Run {
	r.rival = &rival{turn: turn}
	return r
}

// Yield gives the run's rival its turn, if it has one and no other thread is doing so.
func (r Run) Yield(spent Effort) {
	if r.rival != nil && r.Err() == nil && r.rival.busy.TryLock() {
		defer r.rival.busy.Unlock()
		r.rival.turn(spent)
	}
}
