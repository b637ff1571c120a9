package web

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/inlay/inlay/internal/service"
)

const (
	maxForm      int64 = 2 << 30 // bytes: about 500 photographs from a phone
	maxFormFiles       = 50_000  // as many as there may be tiles
)

var errLargeForm = refuse(http.StatusRequestEntityTooLarge, "the files are together past the limit of %d GiB", maxForm>>30)

// formOperations take their files as multipart/form-data.
var formOperations = []string{"pieces", "assemble"}

// operateOnForm hands the files of a form to the service. They wait in one temporary file.
func (s *Server) operateOnForm(name string) route {
	return func(w reply, r *http.Request) error {
		spool, err := os.CreateTemp("", "inlay-form-")
		if err != nil {
			return err
		}
		_ = os.Remove(spool.Name()) // where an open file can be removed, not even a crash leaves it behind
		defer os.Remove(spool.Name())
		defer spool.Close()
		r.Body = patientBody{r.Body, w}
		files, err := readForm(r, spool)
		if err != nil {
			return err
		}
		_ = http.NewResponseController(w.ResponseWriter).SetReadDeadline(time.Time{}) // or it would end a long operation
		return s.service.Do(r.Context(), name, service.Request{Options: optionsOf(r), Files: files}, w.part)
	}
}

// A patientBody may take any time to arrive, as long as it keeps coming.
type patientBody struct {
	io.ReadCloser
	reply reply
}

func (b patientBody) Read(p []byte) (int, error) {
	_ = http.NewResponseController(b.reply.ResponseWriter).SetReadDeadline(time.Now().Add(b.reply.patience))
	return b.ReadCloser.Read(p)
}

func readForm(r *http.Request, spool *os.File) (files []service.File, _ error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "the body must be multipart/form-data")
	}
	for end := int64(0); ; {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF:
			// The server notices a client that hangs up only once the whole body is read.
			_, err = io.Copy(io.Discard, r.Body)
			return files, formFault(err)
		case err != nil:
			return nil, formFault(err)
		case part.FileName() == "":
			return nil, refuse(http.StatusBadRequest, "the form's field %.40q is no file; options go in the query", part.FormName())
		case len(files) == maxFormFiles:
			return nil, refuse(http.StatusRequestEntityTooLarge, "the form is past the limit of %d files", maxFormFiles)
		}
		length, err := io.Copy(spool, part)
		if err != nil {
			return nil, formFault(err)
		}
		start := end
		end += length
		files = append(files, service.File{Name: part.FileName(), Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(spool, start, length)), nil
		}})
	}
}

func formFault(err error) error {
	_, isLarge := errors.AsType[*http.MaxBytesError](err)
	_, isOfDisk := errors.AsType[*os.PathError](err)
	switch {
	case isLarge:
		return errLargeForm
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusRequestTimeout, "the request did not arrive whole")
	case err == nil, isOfDisk:
		return err
	}
	return refuse(http.StatusBadRequest, "the form is malformed or cut short")
}
