package web

import (
	"net/http"
	"time"
)

const (
	maxSearches = 4
	maxChores   = 4 // requests that read or write a file
)

// slots limit how many requests of a kind are served at once.
type slots struct {
	taken chan struct{}
	wait  time.Duration // lets a burst of short requests queue
	full  error
}

func newSlots(n int, full error) slots { return slots{make(chan struct{}, n), 3 * time.Second, full} }

// limit takes a slot before the body is read, so that requests in the queue hold little memory.
func (s slots) limit(serve route) route {
	return func(w reply, r *http.Request) error {
		select {
		case s.taken <- struct{}{}:
			defer func() { <-s.taken }()
			return serve(w, r)
		case <-time.After(s.wait):
		case <-r.Context().Done():
		}
		w.Header().Set("Retry-After", "1")
		return s.full
	}
}
