package service

import (
	"errors"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A Cause is why an operation failed.
type Cause int

const (
	Bug      Cause = iota // the fault is Inlay's own
	Invalid               // the request, or the puzzle in it, is malformed
	Unknown               // there is no such operation, example or set
	TooLarge              // the request is past a limit
)

// A refusal is an error that names its cause. It is told in place of a draft, and not as the draft's fault.
type refusal struct {
	cause Cause
	fault puzzle.Error
}

func refuse(cause Cause, format string, args ...any) error {
	return &refusal{cause, *words.Errorf(format, args...)}
}

func (r *refusal) Error() string { return r.fault.Error() }
func (r *refusal) Unwrap() error { return &r.fault }

// FaultOf returns an error as the page is told it.
func FaultOf(err error) *puzzle.Error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		return &puzzle.Error{Line: fault.Line, Message: fault.Message, Suggestion: fault.Suggestion, Remedy: fault.Remedy}
	}
	return &puzzle.Error{Message: err.Error()}
}

// CauseOf sorts an error of Do.
func CauseOf(err error) Cause {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.cause
	}
	if _, usersFault := errors.AsType[*puzzle.Error](err); usersFault || errors.Is(err, inlay.ErrWrong) {
		return Invalid
	}
	return Bug
}
