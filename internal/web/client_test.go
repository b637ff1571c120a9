package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// serve runs a server on loopback until the test ends, and returns its URL with no final slash.
func serve(t testing.TB, s *Server) string {
	t.Helper()
	return serveOn(t, s, listen(t))
}

func listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return listener
}

func serveOn(t testing.TB, s *Server, listener net.Listener) string {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- s.Serve(ctx, listener) }()
	t.Cleanup(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return "http://" + listener.Addr().String()
}

// A client calls the API of a server of its own.
type client struct {
	*testing.T
	url  string
	http *http.Client
}

func newClient(t *testing.T, s *Server) client {
	c := client{t, serve(t, s), &http.Client{Transport: new(http.Transport)}}
	t.Cleanup(c.http.CloseIdleConnections)
	return c
}

// request is a GET if the body is nil. A body that is no string is sent as JSON.
func (c client) request(path string, body any) *http.Request {
	method := http.MethodPost
	text, isText := body.(string)
	if body == nil {
		method = http.MethodGet
	} else if !isText {
		text = quoted(body)
	}
	request, err := http.NewRequest(method, c.url+path, strings.NewReader(text))
	if err != nil {
		c.Fatal(err)
	}
	return request
}

func (c client) open(request *http.Request) *http.Response {
	c.Helper()
	response, err := c.http.Do(request)
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { response.Body.Close() })
	return response
}

// expect returns the body of a response, which must have the status.
func (c client) expect(status int, request *http.Request) string {
	c.Helper()
	response := c.open(request)
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		c.Fatalf("%s: status %d, want %d: %.300s (%v)", request.URL.RequestURI(), response.StatusCode, status, body, err)
	}
	return string(body)
}

func (c client) text(path string, body any) string {
	c.Helper()
	return c.expect(http.StatusOK, c.request(path, body))
}

func (c client) refused(status int, saying string, request *http.Request) {
	c.Helper()
	if fault := decode[event](c, c.expect(status, request)).Fault; fault == nil || !strings.Contains(fault.Error(), saying) {
		c.Errorf("%s: the fault is %v, want %q", request.URL.RequestURI(), fault, saying)
	}
}

// An object is a JSON object that needs no type of its own.
type object = map[string]any

func (c client) example(name string) string {
	c.Helper()
	return decode[struct{ Text string }](c, c.text("/api/examples/"+name, nil)).Text
}

// An event is a line of a search's stream.
type event struct {
	Search       string
	Progress     *struct{ Seconds float64 }
	Best, Answer *puzzle.Answer
	Fault        *puzzle.Error
}

// answers runs a search to its end.
func (c client) answers(request object) (answers []*puzzle.Answer) {
	c.Helper()
	for line := range strings.Lines(c.text("/api/search", request)) {
		if e := decode[event](c, line); e.Fault != nil {
			c.Fatal(e.Fault)
		} else if e.Answer != nil {
			answers = append(answers, e.Answer)
		}
	}
	return answers
}

// follow starts a search, and returns a function that reads on to the next line that is wanted.
func (c client) follow(request object) (next func(wanted func(event) bool) event, hangUp func() error) {
	c.Helper()
	body := c.open(c.request("/api/search", request)).Body
	lines := json.NewDecoder(body)
	return func(wanted func(event) bool) event {
		c.Helper()
		for {
			var e event
			if err := lines.Decode(&e); err != nil {
				c.Fatal(err)
			}
			if wanted(e) {
				return e
			}
		}
	}, body.Close
}

func decode[T any](c client, text string) (value T) {
	c.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		c.Fatalf("%v in %.300s", err, text)
	}
	return value
}

// eventually waits for a condition, far longer than it should need.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until", what)
		}
	}
}

const (
	// dominoes has 13 solutions.
	dominoes = "board = '6x2'\n[[piece]]\nname = 'D'\nshape = '2x1'\ncount = 6\n"
	// endless has too many solutions to count.
	endless = "board = '10x10'\nsets = ['pentominoes']\n[[piece]]\nshape = '1x1'\ncount = 40\n"
)

func quoted(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
