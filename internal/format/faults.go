package format

import (
	"errors"
	"strconv"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// Each function here adds to a fault what only its caller knows, and passes any other error on.

func inFile(name string, err error) error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.File = name
	}
	return err
}

func atLine(line int, err error) error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok && fault.Line == 0 {
		fault.Line = line
	}
	return err
}

// atEntry gives a fault of the gate, whose key is in a list such as "piece", the line of its entry.
func atEntry(list string, lineOf func(index int) int, err error) error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		if path := strings.Split(fault.Key, "."); len(path) > 1 && path[0] == list {
			index, _ := strconv.Atoi(path[1])
			fault.Line = lineOf(index)
		}
	}
	return err
}

// about puts a subject before a message that starts with the value at fault.
func about(subject string, err error) error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Message = subject + " " + fault.Message
	}
	return err
}
