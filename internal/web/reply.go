package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/inlay/inlay/internal/service"
)

// A refusal is the server's own, before a request reaches the service.
type refusal struct {
	status  int
	message string
}

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func (r *refusal) Error() string { return r.message }

var statuses = map[service.Cause]int{
	service.Bug:      http.StatusInternalServerError,
	service.Invalid:  http.StatusBadRequest,
	service.Unknown:  http.StatusNotFound,
	service.TooLarge: http.StatusRequestEntityTooLarge,
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status
	}
	return statuses[service.CauseOf(err)]
}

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

// part is a service.Reply.
func (w reply) part(mediaType string, part []byte) { w.send(http.StatusOK, mediaType, part) }

func (w reply) fail(err error) {
	text, _ := json.Marshal(map[string]any{"fault": service.FaultOf(err)}) // a fault always encodes
	w.send(statusOf(err), "application/json", append(text, '\n'))
}
