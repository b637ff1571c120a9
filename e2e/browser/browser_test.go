// Package browser_test uses the page in Chromium.
package browser_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/internal/web"
)

// browserPatience is how long a step may take on a slow machine.
const browserPatience = 40 * time.Second

// A tab is the page in a headless Chromium, on a server of its own. Its methods wait for
// what they need, and end the test if it does not come.
//
// A target is a control's accessible name, such as "Solve", or "css:" and a selector.
type tab struct {
	t      *testing.T
	ctx    context.Context
	url    string
	server *web.Server
	line   *line
}

// chromium is the one browser of all the tests. The first that needs it starts it.
var chromium struct {
	sync.Mutex
	ctx  context.Context
	quit func()
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.quit != nil {
		chromium.quit()
	}
	os.RemoveAll(releaseDir)
}

func needChromium(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.ctx == nil {
		chromium.ctx, chromium.quit = startChromium(t)
	}
}

// startChromium starts the headless shell. It has no windows, so one test cannot take the focus from another.
func startChromium(t *testing.T, flags ...chromedp.ExecAllocatorOption) (_ context.Context, quit func()) {
	t.Helper()
	flags = append(flags, chromedp.ExecPath(testprogram.Path(t, "chromium-headless-shell")))
	for _, flag := range strings.Fields(`headless disable-gpu enable-unsafe-swiftshader disable-quic no-first-run hide-scrollbars disable-dev-shm-usage
		disable-background-networking disable-component-update disable-sync`) {
		flags = append(flags, chromedp.Flag(flag, true))
	}
	flags = append(flags, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	// Each tab would otherwise start a process that waits for a page to come.
	flags = append(flags, chromedp.Flag("disable-features", "SpareRendererForSitePerProcess"))
	allocator, quit := chromedp.NewExecAllocator(context.Background(), flags...)
	ctx, _ := chromedp.NewContext(allocator) // quit ends it too
	if _, err := chromedp.Run(ctx, chromedp.Steps()); err != nil {
		quit()
		t.Fatal(err)
	}
	return ctx, quit
}

// openPage shows the page at desktop size, in light, with an empty store. Script errors and breaches
// of the content security policy fail the test.
func openPage(t *testing.T) *tab {
	t.Helper()
	needChromium(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	b := tab{t: t, ctx: chromium.ctx, url: "http://" + listener.Addr().String(), server: web.New(web.Options{}), line: &line{Listener: listener}}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- b.server.Serve(ctx, b.line) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return b.newTab(chromedp.WithNewBrowserContext())
}

// newTab shows the page in one more tab, which has the same store unless an option says otherwise.
func (b tab) newTab(opts ...chromedp.ContextOption) *tab {
	t := b.t
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, opts...)
	b.ctx = ctx
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for m, err := range messages {
			if err != nil {
				return
			}
			// The browser logs each refusal by the API, which the page is meant to handle.
			refusal := strings.HasPrefix(m.Text, "Failed to load resource") && strings.Contains(m.URL, "/api/") && !strings.Contains(m.Text, "status of 500")
			if m.Type == chromedp.ConsoleException || m.Type == "error" && !refusal {
				t.Errorf("the page logs: %s (%s)", m.Text, m.URL)
			}
		}
	}()
	t.Cleanup(func() {
		if t.Failed() {
			b.saveScreenshot("failed-" + filepath.Base(t.Name()))
		}
		closeTab()
		<-watched
	})
	b.resize(1280, 860)
	b.theme("light")
	b.do(chromedp.Navigate(b.url + "/"))
	return &b
}

// A line joins the browser to the server. Once it is cut, the server seems to have been killed.
type line struct {
	net.Listener
	mu   sync.Mutex
	open []net.Conn
	dead bool
}

func (l *line) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.open = append(l.open, conn)
		if l.dead {
			conn.Close()
		}
	}
	return conn, err
}

// cut cuts the line or, with false, mends it.
func (l *line) cut(dead bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dead = dead
	for _, conn := range l.open {
		conn.Close()
	}
}

// act runs an action and returns its value.
func act[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// evaluate returns the value of a script or of its promise.
func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	return act(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	act(b, chromedp.Steps(steps...))
}

// visit loads a path afresh, even if only its fragment is new.
func (b *tab) visit(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+path))
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
}

func (b *tab) resize(width, height int64, opts ...chromedp.EmulateViewportOption) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height, append(opts, chromedp.EmulatePortrait)...))
}

// phone makes the window narrow, with a touch screen.
func (b *tab) phone() {
	b.t.Helper()
	b.resize(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// theme sets the system's colour scheme: "light" or "dark".
func (b *tab) theme(scheme string) {
	b.t.Helper()
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.t.Fatal(err)
	}
}

// waitFor waits until an expression is truthy.
func (b *tab) waitFor(expression string) {
	b.t.Helper()
	b.await(expression, expression)
}

// waitText waits until the page shows a text.
func (b *tab) waitText(text string) {
	b.t.Helper()
	b.await("the text "+quoted(text), "document.body.innerText.includes("+quoted(text)+")")
}

// pageText leaves out the gallery, which is always the same.
const pageText = `[...document.querySelectorAll("dialog, .notices, main")].map((e) => e.innerText).join(" ").replace(/\s*\n\s*/g, " | ")`

func (b *tab) await(what, expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(browserPatience); !evaluate[bool](b, "(async () => !!await ("+expression+"))()"); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s; the page says:\n%.3000s", what, evaluate[string](b, pageText))
		}
	}
}

// findScript prefers a name that is equal to one that only starts with the target.
const findScript = `((target) => {
	const usable = (e) => !e.matches(":disabled") && (e.type === "file" || [e, ...(e.labels ?? [])].some((x) => x.checkVisibility()));
	if (target.startsWith("css:")) return [...document.querySelectorAll(target.slice(4))].find(usable);
	const names = (e) => [e.getAttribute("aria-label"), ...[...(e.labels ?? [])].map((l) => l.innerText), e.matches("select, textarea") ? "" : e.textContent, e.title]
		.filter(Boolean).map((name) => name.replace(/\s+/g, " ").trim());
	const all = [...(document.querySelector(":modal") ?? document).querySelectorAll("button, a, summary, input, select, textarea, [role], [tabindex], [aria-label]")].filter(usable);
	const controls = all.filter((e) => e.matches("button, a, summary, input, select, textarea"));
	const equal = (e) => names(e).includes(target);
	const starts = (e) => names(e).some((name) => name.startsWith(target + " "));
	return controls.find(equal) ?? all.find(equal) ?? controls.find(starts);
})`

// element waits until a target is shown and enabled, and returns an expression for it.
func (b *tab) element(target string) string {
	b.t.Helper()
	expression := findScript + "(" + quoted(target) + ")"
	b.await(quoted(target), expression)
	return expression
}

// point scrolls to a target, and returns the position so far across and down it, each from 0 to 1.
func (b *tab) point(target string, across, down float64) (x, y float64) {
	b.t.Helper()
	at := evaluate[[2]float64](b, fmt.Sprintf(`((e) => {
		if (e.matches("[type=radio], [type=checkbox]")) e = e.closest("label") ?? e;
		e.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
		const box = e.getBoundingClientRect();
		return [box.left + box.width * %g, box.top + box.height * %g];
	})(%s)`, across, down, b.element(target)))
	return at[0], at[1]
}

// click presses the mouse on the middle of a target.
func (b *tab) click(target string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.point(target, 0.5, 0.5)))
}

// fill sets the value of an input, a text area or a select, as if it had been pasted or picked.
func (b *tab) fill(target, value string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, fmt.Sprintf(`((e) => {
		e.focus();
		e.value = %s;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, { bubbles: true }));
	})(%s)`, quoted(value), b.element(target)))
}

// press types keys into whatever has the focus. Package kb names the special ones.
func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// upload gives a file to a file input.
func (b *tab) upload(target, name string, content []byte) {
	b.t.Helper()
	evaluate[chromedp.Void](b, fmt.Sprintf(`((e) => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], %s));
		e.files = chosen.files;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, { bubbles: true }));
	})(%s)`, quoted(content), quoted(name), b.element(target)))
}

// download clicks a target, and returns the file that the page then hands to the browser.
func (b *tab) download(target string) (name string, content []byte) {
	b.t.Helper()
	evaluate[chromedp.Void](b, `{
		const blobs = new Map(), create = URL.createObjectURL;
		URL.createObjectURL = (blob) => ((url) => (blobs.set(url, blob), url))(create(blob));
		HTMLAnchorElement.prototype.click = function () { window.saved = { name: this.download, blob: blobs.get(this.href) }; };
		window.saved = undefined;
	}`)
	b.click(target)
	b.waitFor("window.saved")
	encoded := `saved.blob.arrayBuffer().then((bytes) => btoa(Array.from(new Uint8Array(bytes), (c) => String.fromCharCode(c)).join("")))`
	content, err := base64.StdEncoding.DecodeString(evaluate[string](b, encoded))
	if err != nil {
		b.t.Fatal(err)
	}
	return evaluate[string](b, "saved.name"), content
}

// saveScreenshot writes NAME.png to the folder $INLAY_SCREENSHOTS, if that is set.
func (b *tab) saveScreenshot(name string) {
	b.t.Helper()
	folder := os.Getenv("INLAY_SCREENSHOTS")
	if folder == "" {
		return
	}
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	png, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), png, 0o666)
	}
	if err != nil {
		b.t.Error(err)
	}
}

// quoted returns a value as a script writes it.
func quoted(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// The server refuses such a body unread, which a browser could take for a broken connection.
func TestBrowserIsToldThatAFileIsTooLarge(t *testing.T) {
	t.Parallel()
	b := openPage(t)
	script := fmt.Sprintf(`fetch("/api/read", { method: "POST", body: new Blob([new Uint8Array(%d)]) }).then((r) => r.text())`, 33<<20)
	if got := evaluate[string](b, script); !strings.Contains(got, "past the limit") {
		t.Error(got)
	}
}
