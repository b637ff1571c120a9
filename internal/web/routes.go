package web

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"slices"

	"github.com/inlay/inlay/internal/service"
)

// A route answers a request, unless it returns an error to be sent in its place.
type route func(reply, *http.Request) error

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, serve route) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := serve(reply{w, s.patience}, r); err != nil {
				reply{w, s.patience}.fail(err)
			}
		})
	}
	add := func(method string, limit func(route) route, operations ...string) {
		for _, name := range operations {
			handle(method+" /api/"+name, limit(s.operate(name)))
		}
	}
	atOnce := func(serve route) route { return serve }
	download := func(serve route) route { return s.chores.limit(attached(serve)) }

	add("GET", atOnce, "examples", "examples/{name}", "examples/{name}/picture.svg")
	add("GET", s.chores.limit, "sets/{name}")
	add("POST", s.chores.limit, "read", "write", "cards", "catalog", "mosaic", "preview", "pieces", "omissions", "table", "layout", "preflight", "check")
	add("POST", download, "export", "boxes")
	add("POST", s.searches.limit, "search", "recolor", "assemble")
	add("POST", func(serve route) route { return s.searches.limit(attached(serve)) }, "booklet") // it searches for second solutions
	add("POST", atOnce, "search/{id}/stop")
	handle("GET /api/", noRoute)
	handle("POST /api/", noRoute)
	page, _ := fs.Sub(static, "static") // fails only for an invalid path
	mux.Handle("GET /", http.FileServerFS(page))
	return mux
}

// operate hands a request to the service.
func (s *Server) operate(name string) route {
	if slices.Contains(formOperations, name) {
		return s.operateOnForm(name)
	}
	return func(w reply, r *http.Request) error {
		body, err := readBody(r)
		if err != nil {
			return err
		}
		return s.service.Do(r.Context(), name, service.Request{Options: optionsOf(r), Body: body}, w.part)
	}
}

// attached has a browser save what a route sends, and never show it.
func attached(serve route) route {
	return func(w reply, r *http.Request) error {
		w.Header().Set("Content-Disposition", "attachment")
		err := serve(w, r)
		if err != nil {
			w.Header().Del("Content-Disposition")
		}
		return err
	}
}

func optionsOf(r *http.Request) map[string]string {
	options := map[string]string{}
	for name, values := range r.URL.Query() {
		options[name] = values[0]
	}
	for _, name := range []string{"name", "id"} {
		if value := r.PathValue(name); value != "" {
			options[name] = value
		}
	}
	return options
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, service.ErrLargeBody
	}
	if err != nil {
		return nil, refuse(http.StatusRequestTimeout, "the request did not arrive whole")
	}
	return body, nil
}

func noRoute(_ reply, r *http.Request) error {
	return refuse(http.StatusNotFound, "there is no route %s %.80q", r.Method, r.URL.Path)
}
