// Package service does what the page asks. It knows nothing of how a request arrives: the server and the
// browser's worker are thin layers on it. docs/api.md describes each operation, as the route that leads to it.
package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/inlay/inlay/internal/base/words"
)

// Options are the budgets of one search.
type Options struct {
	Time   time.Duration
	Memory int64
}

// A Service does any number of operations at once.
type Service struct {
	opts       Options
	operations map[string]operation
	stops      sync.Map // the context.CancelFunc of each running search, by its id
}

// An operation sends its result, unless it returns an error to be told in its place.
type operation func(context.Context, Request, Reply) error

// New returns a service whose searches keep to the budgets.
func New(opts Options) *Service {
	s := &Service{opts: opts}
	s.operations = map[string]operation{
		"examples":                    listExamples,
		"examples/{name}":             readExample,
		"examples/{name}/picture.svg": gallery.serve,
		"sets/{name}":                 readSet,
		"read":                        readFile,
		"write":                       writePuzzle,
		"cards":                       readCards,
		"catalog":                     readCatalog,
		"mosaic":                      readMosaic,
		"proof":                       readProof,
		"omissions":                   listOmissions,
		"preflight":                   preflight,
		"recolor":                     s.recolor,
		"table":                       extendTable,
		"layout":                      listLayout,
		"export":                      export,
		"boxes":                       addBoxes,
		"check":                       checkAnswer,
		"booklet":                     s.booklet,
		"pieces":                      s.findPieces,
		"assemble":                    s.assemble,
		"search":                      s.search,
		"search/{id}/stop":            s.stop,
	}
	return s
}

// Do runs an operation until it is done or ctx ends. A word in braces in its name is one of its options.
func (s *Service) Do(ctx context.Context, name string, r Request, w Reply) error {
	do, known := s.operations[name]
	switch {
	case !known:
		return refuse(Unknown, "there is no operation %.80q", name)
	case len(r.Body) > MaxBody:
		return ErrLargeBody
	}
	return do(ctx, r, w)
}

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

// A Reply takes an operation's result, or one part of it after another.
type Reply func(mediaType string, part []byte)

// An object is a JSON object that needs no type of its own.
type object = map[string]any

func (w Reply) encode(mediaType string, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		w(mediaType, append(text, '\n'))
	}
	return err
}

func (w Reply) json(value any) error { return w.encode("application/json", value) }
