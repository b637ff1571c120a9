// Package service does what the page asks. It knows nothing of how a request arrives: the server and the
// browser's worker are thin layers on it. docs/api.md describes each operation, as the route that leads to it.
package service

import (
	"context"
	"sync"
	"time"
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
		"preview":                     readPreview,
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
