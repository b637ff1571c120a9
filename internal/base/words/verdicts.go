package words

import (
	"fmt"

	"github.com/inlay/inlay/puzzle"
)

// Errorf returns a fault in what the user gave.
func Errorf(format string, args ...any) *puzzle.Error {
	return &puzzle.Error{Message: fmt.Sprintf(format, args...)}
}

// Impossible returns the answer to a puzzle that has no solution.
func Impossible(evidence puzzle.Evidence, format string, args ...any) *puzzle.Answer {
	return &puzzle.Answer{Status: puzzle.Impossible, Reason: fmt.Sprintf(format, args...), Evidence: &evidence}
}
