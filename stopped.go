package inlay

import "errors"

// ErrStopped is wrapped by the error of a function that returns no answer with a status, such as
// Generate, if its search ends early. So is the context's error, if that was the cause.
var ErrStopped = errors.New("the search ended early")

type stopError struct {
	reason string
	cause  error // may be nil
}

func (e stopError) Error() string        { return e.reason }
func (e stopError) Is(target error) bool { return target == ErrStopped }
func (e stopError) Unwrap() error        { return e.cause }
