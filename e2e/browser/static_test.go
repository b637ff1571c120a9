package browser_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// hungryCount needs hundreds of megabytes.
	hungryCount = "title = \"Hungry\"\nboard = \"120x120\"\nsets = [\"hexominoes\"]\ngaps = true\n"
	// endlessBest soon has a layout, and never a proof.
	endlessBest = "title = \"Dense\"\nboard = \"31x29\"\ngoal = \"fullest\"\n\n[[piece]]\nname = \"U\"\nshape = \"\"\"\n#.#\n#.#\n###\n\"\"\"\ncount = \"any\"\n"
	progress    = `document.querySelector(".status:has(progress) .muted")?.innerText`
)

// openLink shows a puzzle afresh.
func (b *tab) openLink(text, title string) {
	b.t.Helper()
	b.visit(fragmentOf(text))
	b.waitTitle(title)
}

// beforeEachPage runs a script before the page's own, from the next visit on.
func (b *tab) beforeEachPage(script string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

// solvesAnother shows that the solver still works.
func (b *tab) solvesAnother() {
	b.t.Helper()
	b.openExample("soma")
	b.click("Count")
	b.waitStatus("11,520 solutions.")
}

func TestStaticFirstScreenNeedsNoSolver(t *testing.T) {
	t.Parallel()
	h, arrives := newHost(t), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(arrives) })
	defer arrive()
	var asked atomic.Int32
	h.before = func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "solver.bin") || asked.Add(1) > 1 {
			return false
		}
		<-arrives
		io.WriteString(w, "a host's page for a missing file")
		return true
	}
	b := h.open()
	b.phone()
	b.waitText("Loading the solver")
	b.waitFor(`document.querySelector(".stage svg") && document.querySelector(".gallery img").naturalWidth > 0`)
	b.audit("loading")
	b.click("Stop")
	b.waitStatus("Stopped.")
	b.openExample("nine-cards")
	b.click("Solve")
	b.waitStatus("Solving")

	arrive()
	b.waitStatus("The solver could not be loaded")
	b.click("Solve")
	b.waitStatus("Solved.")
}

func TestStaticFormSaysWhyItCannotStart(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	b := h.open()
	b.do(chromedp.Navigate("file://" + h.folders[subPath] + "/index.html"))
	b.waitText("Put this folder on any web host")
	b.beforeEachPage("delete window.WebAssembly")
	b.visit("/")
	b.waitText("needs WebAssembly")
	b.beforeEachPage("delete AbortSignal.any")
	b.visit("/")
	b.waitText("too old")
}

func TestStaticSearchesReportAndStop(t *testing.T) {
	t.Parallel()
	b := newHost(t).open()
	b.waitStatus("Solved.")
	b.openExample("bedlam")
	b.click("Count")
	b.waitFor(progress + `?.includes("solutions")`)
	b.click("Download")
	if _, svg := b.download("Picture (SVG)"); !bytes.Contains(svg, []byte("<svg")) {
		t.Errorf("beside a search, the download is %.80q", svg)
	}
	b.click("Stop")
	b.waitStatus("At least")

	b.openLink(endlessBest, "Dense")
	b.fill("Time limit", "2")
	b.click("Solve")
	b.waitStatus("Best so far.")
}

// workerWith runs a script before the worker's own.
func (h *host) workerWith(script string) {
	h.before = func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/worker.js") {
			return false
		}
		own, err := os.ReadFile(h.folders[subPath] + strings.TrimPrefix(r.URL.Path, subPath))
		if err != nil {
			h.t.Error(err)
		}
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "%s;\n%s", script, own)
		return true
	}
}

func TestStaticStopEndsAWorkerThatHangs(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.workerWith(`addEventListener("message", ({ data }) => { while (data.type === "cancel"); })`)
	b := h.open()
	b.waitStatus("Solved.")
	b.openExample("bedlam")
	b.click("Count")
	b.waitFor(progress + `?.includes("solutions")`)
	b.click("Stop")
	b.waitStatus("At least")

	b.openLink(endlessBest, "Dense")
	b.fill("Time limit", "300")
	b.click("Solve")
	b.waitFor(progress + `?.includes("covered")`)
	b.click("Stop")
	b.waitStatus("Best so far.")
	b.solvesAnother()
}

func TestStaticSearchKeepsToAPhonesMemory(t *testing.T) {
	t.Parallel()
	b := newHost(t).open()
	b.phone()
	b.beforeEachPage(`Object.defineProperty(navigator, "deviceMemory", { value: 0.25 })`)
	b.openLink(hungryCount, "Hungry")
	b.click("Count")
	b.waitStatus("needs more than its limit of 32 MiB of memory")
	b.audit("short-of-memory")
	if _, saved := b.download("Save the file"); string(saved) != hungryCount {
		t.Errorf("the file to carry over is %q", saved)
	}
	b.solvesAnother()
}

func TestStaticFormSurvivesAWorkerThatRunsOutOfMemory(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	browser, quit := startChromium(t, chromedp.Flag("js-flags", "--wasm-max-mem-pages=1024")) // 64 MiB
	t.Cleanup(quit)
	b := tab{t: t, ctx: browser, url: h.root + subPath}.newTab()
	b.openLink(hungryCount, "Hungry")
	b.click("Count")
	b.waitStatus("The browser ran out of memory")
	b.element("Save the file")
	b.solvesAnother()
	b.reopen("Hungry")
}

func TestStaticFormSurvivesAFullStack(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.workerWith(`const deeper = () => 1 + deeper(), post = postMessage;
		postMessage = (report, options) => {
			if (new TextDecoder().decode(report.bytes).startsWith('{"best"')) setTimeout(deeper);
			post(report, options);
		}`)
	b := h.open()
	b.openLink(endlessBest, "Dense")
	b.click("Solve")
	b.waitStatus("The browser ran out of memory")
	b.waitStatus("Best so far.")
	b.solvesAnother()
}

func TestStaticFormOpensWhatTheFirstReleaseMade(t *testing.T) {
	t.Parallel()
	b := newHost(t).open()
	b.waitStatus("Solved.")
	stored := quoted([]map[string]any{{"text": endlessCount, "format": "toml", "opening": 1, "behind": "drawing"}})
	evaluate[chromedp.Void](b, `sessionStorage.clear(), localStorage.setItem("inlay.work.1", `+quoted(stored)+`)`)
	b = b.newTab()
	b.waitTitle("Endless")

	b.openLink(dominoStrip, "Strip")
	b.click("Count")
	b.waitStatus("3 solutions.")
	b.click("Link")
	if link := evaluate[string](b, b.element("Link to this puzzle")+".value"); !strings.HasPrefix(link, b.url+"/#1.toml.") {
		t.Errorf("the link is %s", link)
	}
}

func TestStaticFormWorksOffline(t *testing.T) {
	t.Parallel()
	b := newHost(t).open()
	b.waitFor("navigator.serviceWorker.controller")
	b.line.cut(true)
	b.openLink(dominoStrip, "Strip")
	b.click("Solve")
	b.waitStatus("Solved.")
	b.solvesAnother()
	b.waitFor(`document.querySelector(".gallery img").naturalWidth > 0 && document.querySelector(".brand img").naturalWidth > 0`)

	// The policy keeps the page from any other host, and this one fails the test if it is sent anything.
	b.waitFor(`document.querySelector("meta[http-equiv=Content-Security-Policy]").content.startsWith("default-src 'self';")`)
	for _, asked := range evaluate[[]string](b, `performance.getEntriesByType("resource").map(({ name }) => name)`) {
		if !strings.HasPrefix(asked, b.url+"/") {
			t.Errorf("the page asks for %s", asked)
		}
	}
}

// nextRelease copies a release, as if its contents had changed.
func nextRelease(t *testing.T, folder, inner string) (next string) {
	next = t.TempDir()
	if err := os.CopyFS(next, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(filepath.Join(next, inner), filepath.Join(next, "release-next")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"index.html", "offline.js"} {
		text, err := os.ReadFile(filepath.Join(next, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(next, name), bytes.ReplaceAll(text, []byte(inner), []byte("release-next/")), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return next
}

func TestStaticReleaseReplacesOnlyTheLastAndBreaksNoTab(t *testing.T) {
	t.Parallel()
	const shown = `document.querySelector("meta[name=inlay-release]").dataset.folder`
	h := newHost(t)
	h.folders[subPath+"/beneath"] = h.folders[subPath]
	old := h.open()
	old.waitFor("navigator.serviceWorker.controller")
	first := evaluate[string](old, shown)
	evaluate[chromedp.Void](old, `caches.open("another site's").then(() => {})`)
	b := old.newTab()
	b.visit("/beneath/")
	b.waitFor(`navigator.serviceWorker.controller.scriptURL.includes("beneath")`)

	b.visit("/")
	evaluate[chromedp.Void](b, `navigator.serviceWorker.addEventListener("controllerchange", () => { window.replaced = true; })`)
	next := nextRelease(t, h.folders[subPath], first)
	h.mu.Lock()
	h.folders[subPath] = next
	h.mu.Unlock()
	evaluate[chromedp.Void](b, `navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})`)
	b.waitFor("window.replaced")
	b.reload()
	b.waitFor(shown + ` === "release-next/"`)
	old.solvesAnother()

	old.do(chromedp.Navigate("about:blank"))
	b.waitFor(`navigator.locks.query().then(({ held }) => !held.some(({ name }) => name.endsWith(` + quoted(first) + `)))`)
	b.reload()
	kept := []string{"another site's", "inlay " + b.url + "/beneath/ " + first, "inlay " + b.url + "/ release-next/"}
	b.waitFor(`caches.keys().then((names) => names.join() === ` + quoted(strings.Join(kept, ",")) + `)`)
}
