package service

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"io"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
)

// A Request is what an operation is given.
type Request struct {
	Options map[string]string
	Body    []byte
	// Files are read one at a time, so together they may be far larger than a body.
	Files []File
}

// A File is one of the user's, which may be opened more than once.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// decode reads the body as JSON.
func (r Request) decode(into any) error {
	if bytes.Count(r.Body, []byte("{"))+bytes.Count(r.Body, []byte("[")) > maxBrackets {
		return tooLarge("the request is", maxBrackets, "lists and objects")
	}
	err := json.Unmarshal(r.Body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return words.Errorf("%s cannot be this %.40s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return words.Errorf("cannot read the request: %v", err)
	}
	return nil
}

// flag reads an option that is true or false, and by default false.
func (r Request) flag(name string) (bool, error) {
	set, err := strconv.ParseBool(cmp.Or(r.Options[name], "false"))
	if err != nil {
		return false, refuse(Invalid, "%s must be true or false", name)
	}
	return set, nil
}

// size reads an option such as 40x25, which is zero if it is not given.
func (r Request) size(name string) (size image.Point, err error) {
	if text := r.Options[name]; text != "" {
		size.X, size.Y, err = format.ParseSize(text)
	}
	return size, err
}

// oneOf returns the index of an option's value, and 0 if it is not given.
func (r Request) oneOf(name string, values ...string) (int, error) {
	index := slices.Index(values, cmp.Or(r.Options[name], values[0]))
	if index < 0 {
		return 0, words.Errorf("%s must be %s", name, words.List(values, "or"))
	}
	return index, nil
}
