package web

import (
	"fmt"
	"log"
	"net/http"
	"net/netip"
	"net/url"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/service"
)

// Policy is the content security policy, as far as a page can also state it for itself.
const Policy = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"

var headers = map[string]string{
	"Content-Security-Policy":      Policy + "; frame-ancestors 'none'",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"X-Frame-Options":              "DENY",
	"Referrer-Policy":              "same-origin",
	"Cache-Control":                "no-cache",
}

// guard keeps other sites out, limits the body, and turns a panic into a fault.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				log.Printf("panic in %s %q: %v\n%s", r.Method, r.URL.Path, cause, debug.Stack())
				reply{w, s.patience}.fail(fmt.Errorf("a bug in Inlay: %v", cause))
			}
		}()
		for name, value := range headers {
			w.Header().Set(name, value)
		}
		if err := s.admit(r); err != nil {
			reply{w, s.patience}.fail(err)
			return
		}
		limit, _ := bodyLimit(r)
		http.MaxBytesHandler(next, limit).ServeHTTP(w, r)
	})
}

func (s *Server) admit(r *http.Request) error {
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	// Any site may link to the page, since a link can hold a puzzle.
	followsLink := r.Method == http.MethodGet && r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
	limit, tooLarge := bodyLimit(r)
	switch {
	case !s.answersTo((&url.URL{Host: r.Host}).Hostname()):
		return refuse(http.StatusForbidden, "this server does not answer to the name %.80q; use the address that it printed", r.Host)
	case origin != "" && !strings.EqualFold(origin, "http://"+r.Host),
		site != "" && site != "same-origin" && site != "none" && !followsLink:
		return refuse(http.StatusForbidden, "requests from other sites are refused")
	case r.ContentLength > limit:
		return tooLarge
	}
	return nil
}

func bodyLimit(r *http.Request) (bytes int64, refusal error) {
	if r.Method == http.MethodPost && slices.Contains(formOperations, strings.TrimPrefix(r.URL.Path, "/api/")) {
		return maxForm, errLargeForm
	}
	return service.MaxBody, service.ErrLargeBody
}

// answersTo refuses unknown names, since another site can point a name of its own at this machine.
// A server on every interface takes any address.
func (s *Server) answersTo(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		own, _ := netip.ParseAddr(s.opts.Host)
		return address.IsLoopback() || address == own || own.IsUnspecified()
	}
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.opts.Host)
}
