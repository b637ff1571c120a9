// Package web serves the page, and the service behind it as a JSON API. docs/api.md describes the routes.
package web

import (
	"cmp"
	"context"
	"embed"
	"net"
	"net/http"
	"time"

	"github.com/inlay/inlay/internal/service"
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
	opts    Options
	service *service.Service
	// patience is how long a client may take to send a request, or to accept a part of the response.
	patience         time.Duration
	searches, chores slots
}

// New returns a server that is ready to Serve.
func New(opts Options) *Server {
	opts.Time, opts.Memory = cmp.Or(opts.Time, time.Hour), cmp.Or(opts.Memory, 2<<30)
	return &Server{
		opts:     opts,
		service:  service.New(service.Options{Time: opts.Time, Memory: max(opts.Memory/maxSearches, 1)}),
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
