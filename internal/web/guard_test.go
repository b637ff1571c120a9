package web

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/service"
)

func TestOnlyOwnHostsAreAnswered(t *testing.T) {
	for _, visit := range []struct {
		own, host string
		want      bool
	}{
		{"", "localhost:4652", true}, {"", "LOCALHOST", true}, {"", "127.0.0.2:1", true}, {"", "[::1]:4652", true},
		{"", "other.example:4652", false}, {"", "localhost.example", false}, {"", "127.0.0.1.example", false}, {"", "192.0.2.1", false}, {"", "", false},
		{"desk.example", "Desk.example:80", true}, {"192.0.2.1", "192.0.2.1:80", true}, {"192.0.2.1", "192.0.2.2:80", false},
		{"0.0.0.0", "192.0.2.1:80", true}, {"::", "other.example", false},
	} {
		if err := New(Options{Host: visit.own}).admit(&http.Request{Host: visit.host}); (err == nil) != visit.want {
			t.Errorf("%+v: %v", visit, err)
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	c := newClient(t, New(Options{}))
	with := func(path string, body any, headers ...string) *http.Request {
		request := c.request(path, body)
		for i := 0; i < len(headers); i += 2 {
			request.Header.Set(headers[i], headers[i+1])
		}
		return request
	}
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1", c.url + "0"} {
		c.refused(http.StatusForbidden, "other sites", with("/api/read", dominoes, "Origin", origin))
	}
	for _, site := range []string{"cross-site", "same-site"} {
		c.refused(http.StatusForbidden, "other sites", with("/api/examples", nil, "Sec-Fetch-Site", site, "Sec-Fetch-Dest", "document"))
		c.refused(http.StatusForbidden, "other sites", with("/", nil, "Sec-Fetch-Site", site, "Sec-Fetch-Dest", "iframe"))
		c.expect(http.StatusOK, with("/", nil, "Sec-Fetch-Site", site, "Sec-Fetch-Dest", "document"))
	}
	c.expect(http.StatusOK, with("/api/read", dominoes, "Origin", c.url, "Sec-Fetch-Site", "same-origin"))
	rebound := with("/", nil)
	rebound.Host = "other.example"
	c.refused(http.StatusForbidden, "other.example", rebound)
}

func TestEveryResponseHasThePolicy(t *testing.T) {
	c := newClient(t, New(Options{}))
	for _, path := range []string{"/", "/nothing", "/api/examples", "/api/nothing", "/api/examples/nine-cards/picture.svg"} {
		h := c.open(c.request(path, nil)).Header
		if policy := h.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'self'") || !strings.Contains(policy, "frame-ancestors 'none'") ||
			strings.Contains(policy, "unsafe") || h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %v", path, h)
		}
	}
}

func TestRefusals(t *testing.T) {
	c := newClient(t, New(Options{Time: time.Minute}))
	const bad, missing, large = http.StatusBadRequest, http.StatusNotFound, http.StatusRequestEntityTooLarge
	hugeBoard := "board = '1025x1024'\n[[piece]]\nshape = '#'"
	withBoard := func(board string) string { return `{"puzzle": {"job": "pack", "board": {` + board + `}}}` }
	for _, r := range []struct {
		path   string
		body   any
		status int
		saying string
	}{
		{"/api/nothing", "", missing, "no route"},
		{"/api/search", nil, missing, "no route GET"},
		{"/api/examples/none", nil, missing, "no built-in"},
		{"/api/examples/none/picture.svg", nil, missing, "no built-in"},
		{"/api/sets/pentominos", nil, missing, "pentominoes"},
		{"/api/search", "{", bad, "cannot read"},
		{"/api/search", object{"verb": "guess", "text": dominoes}, bad, "guess"},
		{"/api/search", object{"verb": "solve", "text": "board = "}, bad, "TOML"},
		{"/api/search", object{"verb": "solve", "text": dominoes, "seconds": "soon"}, bad, "seconds"},
		{"/api/search", object{"verb": "solve", "text": dominoes, "seconds": -1}, bad, "negative"},
		{"/api/search", object{"verb": "solve", "text": dominoes, "seconds": 61}, large, "limit of 60"},
		{"/api/search", object{"verb": "list", "text": dominoes, "max": 1001}, large, "1000 solutions"},
		{"/api/search", object{"verb": "solve", "text": hugeBoard}, large, "the board"},
		{"/api/read", hugeBoard, large, "the board"},
		{"/api/read?name=a.txt", "9000x9000", large, "limit of 1048576 cells"},
		{"/api/read?name=a.tmx", `<map orientation="orthogonal" tilewidth="1" tileheight="1"><layer width="8000" height="8000"><data>1</data></layer></map>`, large, "limit of 1048576 cells"},
		{"/api/export", `{"answer": {"placements": [` + strings.Repeat("{},", 1<<21), large, "limit of 2097152 lists"},
		{"/api/read", "board = '#'" + strings.Repeat("\n[[piece]]\nshape = '1000x600'\non = '*'", 2), large, "the pieces"},
		{"/api/write", object{"puzzle": object{"job": "match", "tiles": make([][4]string, 1<<16+1)}}, large, "tiles"},
		{"/api/write", "{}", bad, "job"},
		{"/api/write", `{"puzzle": {"job": "pack"}}`, bad, "picture"},
		{"/api/write", withBoard(`"width": 9999, "height": 9999, "depth": 1, "marks": [1]`), bad, "1 marks"},
		{"/api/write", withBoard(`"width": 1, "height": 1, "depth": 1, "marks": [1]`), bad, "no colour"},
		{"/api/write", withBoard(`"width": 1, "height": 1, "depth": 1, "marks": [-1]`), bad, "marks"},
		{"/api/mosaic?size=big", "", bad, "big"},
		{"/api/mosaic?colors=-1", "", bad, "colors"},
		{"/api/mosaic?dither=maybe", "", bad, "dither"},
		{"/api/export?format=doc", object{"text": dominoes}, bad, "svg"},
	} {
		c.refused(r.status, r.saying, c.request(r.path, r.body))
	}
}

func TestRoutesPassOnTheirOptions(t *testing.T) {
	c := newClient(t, New(Options{}))
	c.refused(http.StatusBadRequest, "square lattice", c.request("/api/sets/pentominoes?lattice=hex&name=soma", nil))
	h := c.open(c.request("/api/export?format=svg", object{"text": dominoes})).Header
	if h.Get("Content-Type") != "image/svg+xml" || h.Get("Content-Disposition") != "attachment" {
		t.Error(h)
	}
}

func TestFilesBesideTheServerAreNotServed(t *testing.T) {
	c := newClient(t, New(Options{}))
	c.expect(http.StatusNotFound, c.request("/server.go", nil))
}

func TestLargeBodyIsRefusedWhetherOrNotItsLengthIsTold(t *testing.T) {
	s, body := New(Options{}), strings.Repeat(" ", service.MaxBody+1)
	for _, length := range []int64{service.MaxBody + 1, -1} {
		request, response := httptest.NewRequest(http.MethodPost, "http://localhost/api/read", strings.NewReader(body)), httptest.NewRecorder()
		request.ContentLength = length
		if s.guard(s.routes()).ServeHTTP(response, request); response.Code != http.StatusRequestEntityTooLarge || !strings.Contains(response.Body.String(), "32 MiB") {
			t.Error(length, response.Code, response.Body)
		}
	}
}

func TestBusyServerRefusesFiles(t *testing.T) {
	s := New(Options{})
	s.chores.wait = time.Millisecond
	for range maxChores {
		s.chores.taken <- struct{}{}
	}
	c := newClient(t, s)
	for _, name := range []string{"read", "write", "catalog", "mosaic", "export"} {
		c.refused(http.StatusServiceUnavailable, "busy", c.request("/api/"+name, ""))
	}
}

func TestPanicBecomesAFaultAndFreesItsSlot(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	s, response := New(Options{}), httptest.NewRecorder()
	broken := s.searches.limit(func(reply, *http.Request) error { panic("broken") })
	s.guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _ = broken(reply{w, s.patience}, r) })).
		ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/", nil))
	if response.Code != http.StatusInternalServerError || !strings.Contains(response.Body.String(), `"fault"`) || s.Searches() != 0 {
		t.Error(response.Code, response.Body, s.Searches())
	}
}
