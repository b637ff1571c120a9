package browser_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	puzzleText = `document.getElementById("puzzle-text")`
	// dominoStrip has three solutions.
	dominoStrip = "title = \"Strip\"\nboard = \"3x2\"\n\n[[piece]]\nname = \"D\"\nshape = \"2x1\"\ncount = 3\n"
	// endlessCount has more solutions than can be counted.
	endlessCount = "title = \"Endless\"\nboard = \"15x15\"\nsets = [\"hexominoes\"]\ngaps = true\n"
)

// openFirstScreen waits until the page has solved its first puzzle.
func openFirstScreen(t *testing.T) *tab {
	t.Helper()
	b := openPage(t)
	b.waitStatus("Solved.")
	return b
}

func (b *tab) waitStatus(text string) {
	b.t.Helper()
	b.waitFor(`document.querySelector(".run-bar [role=status]")?.innerText.includes(` + quoted(text) + ")")
}

func (b *tab) waitTitle(title string) {
	b.t.Helper()
	b.waitFor(`document.querySelector("h1")?.textContent === ` + quoted(title))
}

func (b *tab) typePuzzle(text, title string) {
	b.t.Helper()
	b.fill("css:#puzzle-text", text)
	b.waitTitle(title)
}

// openExample waits until the example has replaced another puzzle.
func (b *tab) openExample(name string) {
	b.t.Helper()
	button := "css:[data-example=" + name + "]"
	b.click(button)
	b.waitTitle(evaluate[string](b, b.element(button)+".textContent"))
}

func (b *tab) waitSearches(n int) {
	b.t.Helper()
	for deadline := time.Now().Add(browserPatience); b.server.Searches() != n; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%d searches are running, want %d", b.server.Searches(), n)
		}
	}
}

func TestBrowserStartsFromTheGallery(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.waitFor(`[...document.querySelectorAll(".gallery li:first-child img")].filter((image) => image.naturalWidth > 0).length === 3`)
	b.saveScreenshot("first-screen")
	b.click("Show all")
	b.waitFor(`[...document.querySelectorAll(".gallery img")].every((image) => image.naturalWidth > 0)`)
	b.saveScreenshot("gallery")
	for _, job := range []string{"Match", "Cover", "Pack"} {
		example := `.gallery [aria-label="` + job + `"] li button`
		b.click("css:" + example)
		b.waitFor(`document.querySelector("h1").textContent === document.querySelector(` + quoted(example) + `).textContent`)
		b.click("Solve")
		b.element("Hide answer")
		b.saveScreenshot("gallery-" + job)
	}
	for _, blank := range [][2]string{{"New packing", "Pieces and a board"}, {"New jigsaw", "Cards with labels"}, {"New cover", "A bitmap"}} {
		before := evaluate[string](b, puzzleText+".value")
		b.click(blank[0])
		b.click(blank[1])
		b.waitFor(`!["", ` + quoted(before) + `].includes(` + puzzleText + `.value)`)
		b.click("Solve")
		b.waitFor(`document.querySelector(".status.good")`)
	}
}

func TestBrowserOpensFiles(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	evaluate[bool](b, `((dataTransfer) => {
		dataTransfer.items.add(new File([`+quoted("\ufeff"+strings.ReplaceAll(dominoStrip, "\n", "\r\n"))+`], "strip.toml"));
		return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})(new DataTransfer())`)
	b.waitTitle("Strip")

	b.upload("Open", "broken.xmpuzzle", []byte("no puzzle"))
	b.waitFor(`document.querySelector(".notice.failed")?.innerText.includes("broken.xmpuzzle")`)
	b.waitTitle("Strip")

	b.upload("Open", "items.dlx", []byte("ant bee cat\nant bee\nbee cat\ncat\n"))
	b.waitText("no board to draw")
	b.click("Solve")
	b.waitFor(`document.querySelector(".options")?.textContent.split("\n").sort().join() === "ant bee,cat"`)
}

func TestBrowserPicturesAPuzzleThatHasNoEditor(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.upload("Open", "spaced.toml", []byte("board = '5x2'\nspacing = 1\ngaps = true\n[[piece]]\nshape = '2x2'\ncount = [1, 2]"))
	b.waitText("Edit this puzzle in its text.")
	b.waitFor(`document.querySelector(".pictured img")?.naturalWidth > 0`)
	b.click("Solve")
	b.waitFor(`document.querySelector(".status.good") && document.querySelector(".pictured img").alt.includes("answer")`)
}

func TestBrowserKeepsTextAndDrawingInStep(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(dominoStrip, "Strip")
	b.fill("Columns", "4")
	b.waitFor(puzzleText + `.value !== ` + quoted(dominoStrip))
	wider := evaluate[string](b, puzzleText+".value")
	b.click("Solve")
	b.waitStatus("Impossible.")
	b.click("Undo")
	b.waitFor(puzzleText + `.value === ` + quoted(dominoStrip))
	b.waitFor(b.element("Columns") + `.value === "3"`)
	b.press("y", chromedp.ModifierCtrl)
	b.waitFor(puzzleText + `.value === ` + quoted(wider))
	b.press("z", chromedp.ModifierCtrl)

	b.waitFor(puzzleText + `.shadowRoot.querySelector(".cm-content")`)
	b.click("css:#puzzle-text")
	b.press(kb.End, chromedp.ModifierCtrl)
	b.press(kb.ArrowUp + "x")
	b.waitFor(puzzleText + `.shadowRoot.querySelector(".faulty")?.textContent === "xcount = 3"`)
	b.waitText(`did you mean "count"`)
	b.audit("text-fault")
	b.press("y")
	b.waitFor(puzzleText + `.value.endsWith("xycount = 3\n")`)
	b.press(kb.Backspace)
	b.waitText(`"xcount"; did you mean "count"`)
	b.reload()
	b.waitText(`did you mean "count"`)
	b.waitFor(b.element("Columns") + `.value === "3"`)
	b.click("Line 7")
	b.press("count = 4")
	b.waitFor(puzzleText + `.value.endsWith('"2x1"\ncount = 4\n')`)
	b.waitFor(`!document.querySelector(".fault")`)
	// How many steps the typing made depends on its pauses.
	for evaluate[string](b, puzzleText+".value") != dominoStrip {
		b.click("Undo")
	}
	b.waitFor(puzzleText + `.value === ` + quoted(dominoStrip) + ` && !document.querySelector(".fault")`)
}

func TestBrowserStepsThroughSolutions(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.click("Count")
	b.waitStatus("9,356 solutions. 2,339 distinct")
	b.click("Next")
	b.waitText("2 of 9,356")

	b.typePuzzle(dominoStrip, "Strip")
	b.click("Solve")
	drawings := map[string]bool{}
	for _, step := range [][2]string{{"Next", "2 of 3"}, {"Next", "3 of 3"}, {"Previous", "2 of 3"}, {"Previous", "1 of 3"}} {
		b.click(step[0])
		b.waitText(step[1])
		drawings[evaluate[string](b, `document.querySelector(".stage").innerHTML`)] = true
	}
	if len(drawings) != 3 {
		t.Errorf("three solutions have %d drawings", len(drawings))
	}

	for _, want := range [][3]string{{"Picture (SVG)", "strip.svg", "<svg"}, {"Puzzle (TOML)", "strip.toml", dominoStrip}} {
		b.click("Download")
		if name, content := b.download(want[0]); name != want[1] || !strings.Contains(string(content), want[2]) {
			t.Errorf("%s saves %s: %.200s", want[0], name, content)
		}
	}
}

func TestBrowserStopsASearch(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(endlessCount, "Endless")
	count := func() {
		b.click("Count")
		b.waitFor(`/\d (s|ms)$/.test(document.querySelector(".status:has(progress) .muted")?.innerText)`)
		b.waitSearches(1)
	}
	count()
	b.saveScreenshot("counting")
	b.click("Stop")
	b.waitStatus("Stopped.")
	b.waitSearches(0)

	count()
	b.typePuzzle("# edited\n"+endlessCount, "Endless")
	b.waitSearches(0)

	count()
	b.do(chromedp.Navigate("about:blank"))
	b.waitSearches(0)
}

func fragmentOf(text string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write([]byte(text))
	w.Close()
	return "/#1.toml." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestBrowserSharesALink(t *testing.T) {
	t.Parallel()
	const title = "<b>Zoë</b> & <img src=x>"
	b := openFirstScreen(t)
	b.typePuzzle(dominoStrip, "Strip")
	b.click("Rename")
	b.fill("Title", title)
	b.press(kb.Enter)
	b.waitFor(puzzleText + `.value.includes("Zoë")`)
	text := evaluate[string](b, puzzleText+".value")
	b.click("Link")
	link := strings.TrimPrefix(evaluate[string](b, b.element("Link to this puzzle")+".value"), b.url)
	b.saveScreenshot("link")
	b.fill("Columns", "4")
	b.waitFor(`!document.querySelector(".notice")`)
	b.openExample("soma")
	mine := evaluate[string](b, puzzleText+".value")

	for _, refused := range [][2]string{
		{link[:len(link)-8], "damaged"},
		{strings.Replace(link, "#1.", "#2.", 1), "another version"},
		{fragmentOf(strings.Repeat(" ", 9<<20)), "limit of 8 MiB"},
	} {
		b.visit(refused[0])
		b.waitFor(puzzleText + `.value === ` + quoted(mine) + ` && document.querySelector(".stage svg") && document.querySelector(".gallery img")`)
		b.waitText(refused[1])
	}

	b.visit(link)
	b.waitTitle(title)
	b.waitFor(puzzleText + `.value === ` + quoted(text))
	b.click("Solve")
	b.waitStatus("Solved.")
	if evaluate[bool](b, `!!document.querySelector("h1 *, img[src=x]")`) {
		t.Error("the title became markup")
	}

	b.visit(fragmentOf(dominoStrip))
	b.waitTitle("Strip")
}

func TestBrowserWorksWithAFullStore(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	evaluate[bool](b, `(Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }, true)`)
	b.typePuzzle(dominoStrip, "Strip")
	b.waitText("storage is full or blocked")
	b.click("Count")
	b.waitStatus("3 solutions.")
	b.openExample("soma")
	b.reopen("Strip")
	b.waitStatus("3 solutions.")
}

func TestBrowserSuitsAPhoneAndTheDark(t *testing.T) {
	t.Parallel()
	const background = "getComputedStyle(document.body).backgroundColor"
	b := openFirstScreen(t)
	light := quoted(evaluate[string](b, background))
	b.theme("dark")
	b.waitFor(background + " !== " + light)
	b.saveScreenshot("dark")

	b.fill("Theme", "light")
	b.phone()
	b.reload()
	b.click("Solve")
	b.waitStatus("Solved.")
	b.waitFor(background + " === " + light)
	b.saveScreenshot("phone")
	if width := evaluate[int](b, "document.documentElement.scrollWidth"); width > 390 {
		t.Errorf("the page is %d pixels wide on a phone of 390", width)
	}
}
