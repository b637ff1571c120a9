package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A refusal is an error with an HTTP status of its own.
type refusal struct {
	status int
	fault  puzzle.Error
}

func refuse(status int, format string, args ...any) error {
	return &refusal{status, *words.Errorf(format, args...)}
}

func (r *refusal) Error() string { return r.fault.Error() }
func (r *refusal) Unwrap() error { return &r.fault }

// faultOf returns an error as the API tells it.
func faultOf(err error) *puzzle.Error {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		return &puzzle.Error{Line: fault.Line, Message: fault.Message, Suggestion: fault.Suggestion, Remedy: fault.Remedy}
	}
	return &puzzle.Error{Message: err.Error()}
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status
	}
	if _, usersFault := errors.AsType[*puzzle.Error](err); usersFault || errors.Is(err, inlay.ErrWrong) {
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, errLargeBody
	}
	if err != nil {
		return nil, refuse(http.StatusRequestTimeout, "the request did not arrive whole")
	}
	return body, nil
}

func readJSON(r *http.Request, into any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	if bytes.Count(body, []byte("{"))+bytes.Count(body, []byte("[")) > maxBrackets {
		return tooLarge("the request is", maxBrackets, "lists and objects")
	}
	err = json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return words.Errorf("%s cannot be this %.40s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return words.Errorf("cannot read the request: %v", err)
	}
	return nil
}

// An object is a JSON object that needs no type of its own.
type object = map[string]any

// A reply is the response to one request.
type reply struct {
	http.ResponseWriter
	patience time.Duration
}

// send writes all of the response or a part. If the client does not take it in time, the failed
// write ends the request's context, so there is no error to handle.
func (w reply) send(status int, contentType string, body []byte) {
	control := http.NewResponseController(w.ResponseWriter)
	_ = control.SetWriteDeadline(time.Now().Add(w.patience))
	w.Header().Set("Content-Type", contentType)
	if status != http.StatusOK {
		w.WriteHeader(status)
	}
	_, _ = w.Write(body)
	_ = control.Flush()
}

func (w reply) attach(contentType string, file []byte) {
	w.Header().Set("Content-Disposition", "attachment")
	w.send(http.StatusOK, contentType, file)
}

func (w reply) encode(status int, contentType string, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		w.send(status, contentType, append(text, '\n'))
	}
	return err
}

func (w reply) json(value any) error { return w.encode(http.StatusOK, "application/json", value) }

func (w reply) fail(err error) {
	_ = w.encode(statusOf(err), "application/json", object{"fault": faultOf(err)}) // a fault always encodes
}
