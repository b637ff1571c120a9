// Package web serves the page, and the JSON API that it calls. docs/api.md describes the routes.
package web

import (
	"cmp"
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// Options set up a server. The zero value suits one that listens on loopback.
type Options struct {
	// Host is a name or an address that visitors may use, besides those of loopback.
	Host string
	// Time is the longest that a search may take; by default, an hour.
	Time time.Duration
	// Memory is how many bytes the searches may take together; by default, 2 GiB.
	Memory int64
}

// A Server answers the page's requests.
type Server struct {
	opts Options
	// patience is how long a client may take to send a request, or to accept a part of the response.
	patience         time.Duration
	searches, chores slots
	stops            sync.Map // the context.CancelFunc of each running search, by its id
}

// New returns a server that is ready to Serve.
func New(opts Options) *Server {
	opts.Time, opts.Memory = cmp.Or(opts.Time, time.Hour), cmp.Or(opts.Memory, 2<<30)
	return &Server{
		opts:     opts,
		patience: 30 * time.Second,
		searches: newSlots(maxSearches, refuse(http.StatusTooManyRequests, "%d searches are running, which is the limit; stop one, or try again later", maxSearches)),
		chores:   newSlots(maxChores, refuse(http.StatusServiceUnavailable, "the server is busy with %d other files; try again in a moment", maxChores)),
	}
}

// Searches returns how many are running.
func (s *Server) Searches() int { return len(s.searches.taken) }

// Serve answers requests until ctx ends. It then stops the searches, and lets them send what they have.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s.guard(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       s.patience, // it is lifted once the body is read, so it ends no search
		WriteTimeout:      s.patience, // send renews it
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // Close cuts off whoever is left
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, serve := range map[string]route{
		"GET /api/examples":                    listExamples,
		"GET /api/examples/{name}":             readExample,
		"GET /api/examples/{name}/picture.svg": gallery.serve,
		"GET /api/sets/{name}":                 s.chores.limit(readSet),
		"POST /api/read":                       s.chores.limit(readFile),
		"POST /api/write":                      s.chores.limit(writePuzzle),
		"POST /api/catalog":                    s.chores.limit(readCatalog),
		"POST /api/mosaic":                     s.chores.limit(readMosaic),
		"POST /api/proof":                      s.chores.limit(readProof),
		"POST /api/omissions":                  s.chores.limit(listOmissions),
		"POST /api/export":                     s.chores.limit(export),
		"POST /api/boxes":                      s.chores.limit(addBoxes),
		"POST /api/check":                      s.chores.limit(checkAnswer),
		"POST /api/search":                     s.searches.limit(s.search),
		"POST /api/search/{id}/stop":           s.stop,
		"GET /api/":                            noRoute,
		"POST /api/":                           noRoute,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := serve(reply{w, s.patience}, r); err != nil {
				reply{w, s.patience}.fail(err)
			}
		})
	}
	page, _ := fs.Sub(static, "static") // fails only for an invalid path
	mux.Handle("GET /", http.FileServerFS(page))
	return mux
}

// A route answers a request, unless it returns an error to be sent in its place.
type route func(reply, *http.Request) error

func noRoute(_ reply, r *http.Request) error {
	return refuse(http.StatusNotFound, "there is no route %s %.80q", r.Method, r.URL.Path)
}
