package service

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// A client calls a service of its own. An address is an operation, and any options as in a URL.
type client struct {
	*testing.T
	service *Service
}

func newClient(t *testing.T) client {
	return client{t, New(Options{Time: time.Hour, Memory: 512 << 20})}
}

// do sends a body that is no string as JSON.
func (c client) do(address string, body any, files ...File) (string, error) {
	name, query, _ := strings.Cut(address, "?")
	values, err := url.ParseQuery(query)
	if err != nil {
		c.Fatal(err)
	}
	text, isText := body.(string)
	if !isText && body != nil {
		text = quoted(body)
	}
	request := Request{Options: map[string]string{}, Body: []byte(text), Files: files}
	for option := range values {
		request.Options[option] = values.Get(option)
	}
	var reply strings.Builder
	err = c.service.Do(c.Context(), name, request, func(_ string, part []byte) { reply.Write(part) })
	return reply.String(), err
}

func (c client) text(address string, body any, files ...File) string {
	c.Helper()
	reply, err := c.do(address, body, files...)
	if err != nil {
		c.Fatalf("%s: %v", address, err)
	}
	return reply
}

func (c client) refused(cause Cause, saying, address string, body any) {
	c.Helper()
	if _, err := c.do(address, body); err == nil || CauseOf(err) != cause || !strings.Contains(FaultOf(err).Error(), saying) {
		c.Errorf("%s: the fault is %v, want %q", address, err, saying)
	}
}

func (c client) draft(address string, body any) draft {
	c.Helper()
	return decode[draft](c, c.text(address, body))
}

func (c client) example(name string) string {
	c.Helper()
	return *c.draft("examples/{name}?name="+name, nil).Text
}

// answers runs a search to its end.
func (c client) answers(request object) (answers []*puzzle.Answer) {
	c.Helper()
	type event struct {
		Answer *puzzle.Answer
		Fault  *puzzle.Error
	}
	for line := range strings.Lines(c.text("search", request)) {
		if e := decode[event](c, line); e.Fault != nil {
			c.Fatal(e.Fault)
		} else if e.Answer != nil {
			answers = append(answers, e.Answer)
		}
	}
	return answers
}

func decode[T any](c client, text string) (value T) {
	c.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		c.Fatalf("%v in %.300s", err, text)
	}
	return value
}

// dominoes has 13 solutions.
const dominoes = "board = '6x2'\n[[piece]]\nname = 'D'\nshape = '2x1'\ncount = 6\n"

func quoted(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
