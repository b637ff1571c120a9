package browser_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// subPath is where a host has the static form.
const subPath = "/puzzles/inlay"

// releaseDir is made by the first test that needs it.
var releaseDir string

// staticForm builds the folder of static files, with the bundle as "npm run build" last left it.
var staticForm = sync.OnceValues(func() (_ string, err error) {
	if releaseDir, err = os.MkdirTemp("", "inlay-static"); err != nil {
		return "", err
	}
	if said, err := exec.Command("go", "run", "-C", "../..", "./release", "-o", releaseDir, "page").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, said)
	}
	return filepath.Join(releaseDir, "inlay-page"), nil
})

// A host is a plain file server. A request for anything that it does not have fails the test.
type host struct {
	t    *testing.T
	root string
	line *line

	mu      sync.Mutex
	folders map[string]string // by the paths at which they are served
	// before may hold up a request or answer it, and reports whether it has answered.
	before func(http.ResponseWriter, *http.Request) bool
}

func newHost(t *testing.T) *host {
	t.Helper()
	needChromium(t)
	folder, err := staticForm()
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	h := &host{t: t, root: "http://" + listener.Addr().String(), line: &line{Listener: listener}, folders: map[string]string{subPath: folder}}
	server := &http.Server{Handler: h}
	go server.Serve(h.line)
	t.Cleanup(func() { server.Close() })
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.before != nil && h.before(w, r) {
		return
	}
	h.mu.Lock()
	path, folder := "", ""
	for at, served := range h.folders {
		if strings.HasPrefix(r.URL.Path, at+"/") && len(at) > len(path) {
			path, folder = at, served
		}
	}
	h.mu.Unlock()
	if _, err := os.Stat(folder + strings.TrimPrefix(r.URL.Path, path)); folder == "" || err != nil || r.Method != http.MethodGet || r.URL.RawQuery != "" {
		h.t.Errorf("the host is asked for %s %s", r.Method, r.URL)
	}
	http.StripPrefix(path, http.FileServer(http.Dir(folder))).ServeHTTP(w, r)
}

// open is openPage for the static form.
func (h *host) open() *tab {
	h.t.Helper()
	return tab{t: h.t, ctx: chromium.ctx, url: h.root + subPath, line: h.line}.newTab(chromedp.WithNewBrowserContext())
}
