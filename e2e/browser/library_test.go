package browser_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const drawingNow = `document.querySelector(".stage").innerHTML`

// reopen opens a puzzle from My puzzles.
func (b *tab) reopen(title string) {
	b.t.Helper()
	b.click("My puzzles")
	b.click("Open " + title)
	b.waitTitle(title)
	b.waitFor(`!document.querySelector("dialog")`)
}

func (b *tab) waitListed(titles ...string) {
	b.t.Helper()
	b.waitFor(`[...document.querySelectorAll("dialog li b")].map((e) => e.textContent).sort().join() === ` + quoted(strings.Join(titles, ",")))
}

func (b *tab) toFront() {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, page.BringToFront, struct{}{}); err != nil {
		b.t.Fatal(err)
	}
}

func TestBrowserGivesEachTabItsOwnPuzzle(t *testing.T) {
	t.Parallel()
	first := openFirstScreen(t)
	first.typePuzzle(dominoStrip, "Strip")
	first.click("Solve")
	first.waitStatus("Solved.")
	solved := evaluate[string](first, drawingNow)

	second := first.newTab()
	second.waitTitle("Strip")
	second.typePuzzle(strings.Replace(dominoStrip, "Strip", "Second's", 1), "Second's")
	second.openExample("soma")
	second.click("Count")
	second.waitStatus("11,520 solutions.")
	second.reload()
	second.waitStatus("11,520 solutions.")

	first.toFront()
	first.click("Next")
	first.waitText("2 of 3")
	first.waitText("also changed in another tab")
	first.click("Previous")
	first.waitText("1 of 3")
	first.reload()
	first.waitStatus("Solved.")
	first.waitFor(drawingNow + " === " + quoted(solved))
	first.click("My puzzles")
	first.waitListed("Second's", "Strip")
}

func TestBrowserKeepsMyPuzzles(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle("# mine\n"+dominoStrip, "Strip")
	b.click("Solve")
	b.waitStatus("Solved.")
	b.upload("Open", "ring.txt", []byte("###\n#.#\n###\n"))
	b.waitFor(`document.querySelector("h1").textContent.includes("ring")`)
	b.click("Rename")
	b.fill("Title", "Ring")
	b.press(kb.Enter)
	b.waitTitle("Ring")
	b.openExample("soma")
	b.reload()

	b.click("My puzzles")
	b.waitListed("Ring", "Strip")
	b.click("Copy Strip")
	b.click("Rename Strip (copy)")
	b.fill("css:dialog input", "<i>Twin</i>")
	b.press(kb.Enter)
	b.waitListed("<i>Twin</i>", "Ring", "Strip")
	b.waitFor(`[...document.querySelectorAll(".portrait img")].filter((image) => image.naturalWidth > 0).length === 3`)
	b.saveScreenshot("my-puzzles")
	b.click("Delete Strip")
	b.waitListed("<i>Twin</i>", "Ring")
	b.waitFor(`document.activeElement === ` + b.element("Undo deleting Strip"))
	b.press(kb.Enter)
	b.waitListed("<i>Twin</i>", "Ring", "Strip")

	_, exported := b.download("Export all")
	archive, err := zip.NewReader(bytes.NewReader(exported), int64(len(exported)))
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	for _, file := range archive.File {
		if !file.FileInfo().IsDir() {
			files = append(files, file.Name)
		}
	}
	slices.Sort(files)
	if want := "i-twin-i/answer.json i-twin-i/puzzle.toml ring/puzzle.toml ring/source/ring.txt strip/answer.json strip/puzzle.toml"; strings.Join(files, " ") != want {
		t.Errorf("the archive has %s, want %s", files, want)
	}
	b.click("Delete <i>Twin</i>")
	b.waitListed("Ring", "Strip")
	b.reload()
	b.upload("Open", "my-puzzles.zip", exported)
	b.waitText("my-puzzles.zip: 1. Already there: 2.")
	b.reopen("<i>Twin</i>")
	b.waitStatus("Solved.")
	b.waitFor(puzzleText + `.value.startsWith("# mine")`)

	b.phone()
	b.click("My puzzles")
	b.click("Delete <i>Twin</i>")
	b.waitListed("Ring", "Strip")
	b.waitFor(`!document.querySelector("h1").textContent.includes("Twin")`)
	b.saveScreenshot("my-puzzles-phone")
}

func TestBrowserKeepsALargeCover(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	rows := strings.Repeat(strings.Repeat("#", 999)+".\n", 999) + strings.Repeat("#", 1000)
	b.upload("Open", "large.txt", []byte(rows))
	b.waitFor(puzzleText + ".value.length > 1e6")
	title := evaluate[string](b, `document.querySelector("h1").textContent`)
	b.openExample("soma")
	b.reload()
	b.reopen(title)
	b.waitFor(b.element("Height") + `.value === "1000"`)
}

// The first release wrote this after one puzzle was typed and an example was then opened.
func TestBrowserCarriesOverTheFirstStore(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	step := func(text string, opening int) map[string]any {
		return map[string]any{"text": text, "format": "toml", "opening": opening, "behind": "drawing"}
	}
	stored := quoted([]map[string]any{step(dominoStrip, 1), step(dominoStrip+"# edited\n", 1), step(endlessCount, 2)})
	evaluate[chromedp.Void](b, `sessionStorage.clear(), localStorage.setItem("inlay.work.1", `+quoted(stored)+`)`)
	b = b.newTab()
	b.waitTitle("Endless")
	b.reopen("Strip")
	b.click("Undo")
	b.waitFor(puzzleText + `.value === ` + quoted(dominoStrip))
}

func TestBrowserTellsWhatAnEditLoses(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(dominoStrip, "Strip")
	for _, typed := range [][2]string{{"oops = 1\n", "The text had an error"}, {"# a comment\n", "without its comments"}} {
		text := typed[0] + dominoStrip
		b.fill("css:#puzzle-text", text)
		b.click("Solve")
		b.waitFor(`/Solved|Not ready/.test(document.querySelector(".run-bar [role=status]").innerText)`)
		b.fill("Columns", "4")
		b.waitText(typed[1])
		b.click("Undo that")
		b.waitFor(puzzleText + `.value === ` + quoted(text) + ` && !document.querySelector(".notice") && document.activeElement !== document.body`)
	}
	b.waitStatus("Solved.")
}

// hardJigsaw has random tiles, so its best fit is never proved.
func hardJigsaw() string {
	const side, labels = 16, 20
	rng, text := rand.New(rand.NewPCG(1, 1)), "title = \"Hard\"\nboard = \"16x16\"\ntiles = ["
	for range side * side {
		text += fmt.Sprintf(`"c%d c%d c%d c%d", `, rng.IntN(labels), rng.IntN(labels), rng.IntN(labels), rng.IntN(labels))
	}
	return text + "]\n"
}

func TestBrowserSaysWhenTheServerIsGone(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(hardJigsaw(), "Hard")
	bare := evaluate[string](b, drawingNow)
	b.fill("Time limit", "300")
	b.click("Best fit")
	b.waitFor(`document.querySelector(".status .muted").innerText.includes("bound")`)
	b.waitFor(drawingNow + " !== " + quoted(bare))
	b.line.cut(true)
	b.waitStatus("The server went away")
	b.waitStatus("Best so far.")

	b.line.cut(false)
	b.reload()
	b.waitStatus("Best so far.")
	b.typePuzzle(strings.Replace(dominoStrip, "3x2", "3x3", 1), "Strip")
	b.click("Solve")
	b.waitStatus("Impossible.")
	b.line.cut(true)
	b.click("Count")
	b.waitStatus("Not counted. The server went away")
	b.waitStatus("From before: Impossible.")
	b.saveScreenshot("server-gone")
}

func TestBrowserCallsAFinishedBoardComplete(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(dominoStrip, "Strip")
	for range 3 {
		b.click("Hint")
		b.click("Lay D there")
	}
	b.waitStatus("Complete.")
}
