package web

import (
	"bytes"
	"image/png"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/service"
)

// form is a request with files that all have one name.
func (c client) form(path string, files ...[]byte) *http.Request {
	var body strings.Builder
	form := multipart.NewWriter(&body)
	for _, content := range files {
		part, _ := form.CreateFormFile("file", "image.png")
		_, _ = part.Write(content)
	}
	_ = form.Close()
	request := c.request(path, body.String())
	request.Header.Set("Content-Type", form.FormDataContentType())
	return request
}

func sheetOfSix(seed uint64) []byte {
	var file bytes.Buffer
	sheet, _ := assembletest.Sheet{Seed: seed, Columns: 3, Rows: 2}.Cut()
	_ = png.Encode(&file, sheet)
	return file.Bytes()
}

func TestFormMayBeLargerThanABodyAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	c := newClient(t, New(Options{}))
	reply := c.expect(http.StatusOK, c.form("/api/assemble?tile=28", sheetOfSix(1), make([]byte, service.MaxBody), sheetOfSix(2)))
	if !strings.Contains(reply, `"name":"12"`) || !strings.Contains(reply, `"unreadable"`) {
		t.Errorf("not both sheets are used, with the file between them named: %.300s", reply)
	}
	cut := c.form("/api/assemble", sheetOfSix(1))
	cut.ContentLength -= 100
	cut.Body = io.NopCloser(io.LimitReader(cut.Body, cut.ContentLength))
	c.refused(http.StatusBadRequest, "cut short", cut)
	c.refused(http.StatusBadRequest, "multipart/form-data", c.request("/api/pieces", "a picture"))
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Error("left behind:", left)
	}
}

// A trickle gives a hundred bytes after each pause.
type trickle struct {
	io.ReadCloser
	pause time.Duration
}

func (t trickle) Read(p []byte) (int, error) {
	time.Sleep(t.pause)
	return t.ReadCloser.Read(p[:min(len(p), 100)])
}

func TestFormMayTakeLongAsLongAsItKeepsComing(t *testing.T) {
	s := New(Options{})
	s.patience = time.Second
	c := newClient(t, s)
	request := c.form("/api/pieces?tile=28", sheetOfSix(1))
	request.Body = trickle{request.Body, 3 * s.patience / 2 * 100 / time.Duration(request.ContentLength)}
	request.ContentLength = -1 // so that each part is sent at once
	c.expect(http.StatusOK, request)
}

func TestFormPastItsLimitIsRefusedUnread(t *testing.T) {
	request, _ := http.NewRequest(http.MethodPost, "http://localhost/api/assemble", nil)
	request.ContentLength = maxForm + 1
	if err := New(Options{}).admit(request); err != errLargeForm {
		t.Error(err)
	}
}
