// Package countdown ends a search at a point that repeats, with no clock.
package countdown

import "context"

// A Context ends once it has been asked so many times. It is for one thread.
type Context struct {
	context.Context
	Left int // below zero once it has ended
}

// Err counts down.
func (c *Context) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}
