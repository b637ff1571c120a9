package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
)

func openJigsaw(t *testing.T) *tab {
	t.Helper()
	b := openPage(t)
	b.waitText("Solved.")
	b.click("New jigsaw")
	b.click("Cards with labels")
	b.waitText("6 tiles for 6 cells")
	return b
}

func (b *tab) pasteTiles(size string, lines ...string) {
	b.t.Helper()
	b.fill("Tile list", size+"\n"+strings.Join(lines, "\n"))
	b.click("Use these tiles")
}

func (b *tab) waitOnJigsaw(selector string, count int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("document.querySelectorAll(%s).length === %d", quoted(".jigsaw-board "+selector), count))
}

// waitJigsawText waits until the puzzle's text has followed the drawing.
func (b *tab) waitJigsawText(text string) {
	b.t.Helper()
	b.waitFor(puzzleText + `.value.includes(` + quoted(text) + `)`)
}

func TestBrowserTypesAJigsaw(t *testing.T) {
	t.Parallel()
	b := openJigsaw(t)
	b.click("Delete tile 6")
	b.waitText("5 tiles for 6 cells: 1 too few")
	b.waitText("Tile 6 (f d 0 g) is deleted.")
	b.click("Add a tile")
	b.waitFor(`document.activeElement.ariaLabel === "Tile 6, top"`)
	b.press("f\td 0" + kb.Enter + "x" + kb.Enter)
	b.waitFor(`document.activeElement.ariaLabel === "Tile 7, top"`)
	b.waitJigsawText("f d 0 x")
	b.click("Solve") // with no blank seventh tile to lay as a wildcard
	b.waitText("6 tiles for 6 cells")
	b.waitText("These labels cannot all pair up: g, x")
	b.waitFor(`[...document.querySelectorAll(".tile-card [aria-invalid=true]")].map((e) => e.ariaLabel).join() === "Tile 4, right,Tile 6, left"`)
	b.saveScreenshot("jigsaw-impossible")

	b.do(chromedp.MouseClickXY(b.point("Tile 6, left is unreadable", 0.2, 0.5)))
	b.waitJigsawText("f d 0 ?")
	b.waitText("The left of tile 6 was “x”, and is now unreadable.")
	b.click("Tile 1, right")
	b.press("?")
	b.waitJigsawText("0 ? b 0")
	b.click("Turn tile 1")
	b.waitJigsawText("0 0 ? b")
	b.click("Copy tile 3")
	b.waitText("1 to spare")
	b.click("Solve")
	b.waitOnJigsaw(".laid", 6)
	b.waitFor(`document.querySelectorAll('[aria-label="Spare tiles"] .loose').length === 1`)

	b.do(chromedp.MouseClickXY(b.point("css:.jigsaw-board", 0.2, 0.3)))
	b.click("Pin as a clue")
	b.waitJigsawText("[[clue]]")
	b.waitOnJigsaw(".clue", 1)
	b.waitOnJigsaw(".laid", 6)
	b.saveScreenshot("jigsaw-clue")
	b.click("Hide answer")
	b.waitOnJigsaw(".laid", 1)
	b.click("Show answer")
	b.waitOnJigsaw(".laid", 6)

	// The reason for clashing clues points to the board, and goes with them.
	b.click("Turn the clue")
	b.waitText("tile 1, as written")
	b.click("Turn the clue")
	b.click("Solve")
	b.waitStatus("at [0, 0]")
	b.element("css:.finding .link")
	b.waitFor(`document.querySelector(".jigsaw-columns").textContent === "012"`)
	b.saveScreenshot("jigsaw-clash")
	b.click("Not turn")
	b.waitText("The clue at [0, 0] is unpinned.")
	b.click("Undo that")
	b.element("css:.jigsaw-board .evidence")
	b.click("Unpin")
	b.waitOnJigsaw(".mark", 0)
	b.waitStatus("then solve it")

	b.fill("Height", "3")
	b.waitText("7 tiles for 9 cells")
	b.click("Paint cells")
	b.click("css:.jigsaw-board")
	b.waitText("7 tiles for 8 cells")
	b.press(kb.ArrowDown + kb.Enter)
	b.waitText("7 tiles for 7 cells")
	b.waitJigsawText("###\n#.#\n#.#")
}

func TestBrowserDiagnosesAJigsaw(t *testing.T) {
	t.Parallel()
	b := openJigsaw(t)
	b.pasteTiles("2x1", "0 a 0 0", "0 0 a")
	b.waitText("Line 3: tile 2 has 3 sides")
	b.fill("Order of sides", "tblr")
	b.pasteTiles("2x1", "0 0 0 a", "0 0 a 0")
	b.waitJigsawText("0 a 0 0")
	b.fill("Order of sides", "")

	lines := jigsawtest.Lines(5, 4, "-")
	lines[6] = strings.Replace(lines[6], "h6", "h66", 1)
	b.upload("Open", "lost.txt", []byte("5x4\n"+strings.Join(slices.Delete(lines, 13, 14), "\n")))
	b.waitText("19 tiles for 20 cells: 1 too few")
	b.click("Find what is missing")
	b.waitText("Optimal.")
	b.waitOnJigsaw(".laid", 19)
	b.waitOnJigsaw(".bad", 1)
	b.waitOnJigsaw(".missing", 1)
	b.waitFor(`/A tile is missing at.*“-h12”/s.test(document.querySelector('[aria-label="Findings"]').innerText)`)
	b.saveScreenshot("jigsaw-damaged")
	b.theme("dark")
	b.saveScreenshot("jigsaw-damaged-dark")
	b.phone()
	b.waitFor("document.documentElement.scrollWidth <= 390")
	b.saveScreenshot("jigsaw-damaged-phone")
	b.resize(1280, 860)

	b.click("Change the right of tile 7 from “h66” to “h6”")
	b.waitJigsawText("-v1 h6 v6 -h5")
	b.waitOnJigsaw(".bad", 0)
	b.waitText("These findings are left from before your change.")
	b.saveScreenshot("jigsaw-corrected")
	b.click("Add the tile for")
	b.waitOnJigsaw(".laid", 20)
	b.waitOnJigsaw(".mark", 0)
	b.waitStatus("Changed.")
	b.waitFor(`!document.body.innerText.includes("Every join fits.")`)
	b.click("Fit again")
	b.waitText("Every join fits.")

	// Tile 3 fits either way round, since one of its sides cannot be read.
	b.pasteTiles("4x1", "0 a 0 0", "0 a 0 a", "0 ? 0 a", "0 0 0 b")
	b.waitText("4 tiles for 4 cells")
	b.click("Tile 4, left")
	b.press("a")
	b.click("Best fit")
	b.waitText("Another layout is just as good")
	b.element("css:.jigsaw-board .doubtful")
	b.saveScreenshot("jigsaw-doubtful")
}

func TestBrowserPastesHalvesOfPictures(t *testing.T) {
	t.Parallel()
	b := openJigsaw(t)
	b.pasteTiles("",
		"ladybird/head butterfly/head grasshopper/tail bee/head", "bee/tail ladybird/tail bee/head butterfly/tail",
		"grasshopper/head ladybird/head butterfly/head bee/tail", "bee/tail grasshopper/head butterfly/tail ladybird/tail")
	b.waitText("Now a meets -a, the outside takes anything and the board has 4 cells.")
	b.waitText("Read as halves of pictures")
	b.waitJigsawText("+ladybird +butterfly -grasshopper +bee")
	b.click("Solve")
	b.waitStatus("Solved.")
	const labelsAreWhole = `[...document.querySelectorAll(".tile-card input")].every((e) => e.scrollWidth <= e.clientWidth)`
	b.waitFor(labelsAreWhole)
	b.saveScreenshot("jigsaw-halves")
	b.phone()
	b.theme("dark")
	b.waitFor(labelsAreWhole + " && document.documentElement.scrollWidth <= 390")
	b.saveScreenshot("jigsaw-halves-phone")
	b.resize(1280, 860)

	b.pasteTiles("", "A 0 a b 0", "B 0 0 c a", "C b d 0 0", "D c 0 0 d")
	b.waitText("Now equal labels fit and the outside takes 0.")
	b.click("Count")
	b.waitStatus("4 solutions.")

	b.pasteTiles("2x1", "0 a 0 0", "0 0 0 a")
	b.waitText("2 tiles for 2 cells")
	b.fill("Tile 1, right", "bee/head")
	b.waitJigsawText("bee/head")
	b.fill("Tile 2, left", "bee/tail")
	b.click("Pair the halves")
	b.waitText("(+ is head, - is tail)")
	b.click("Solve")
	b.waitStatus("Solved.")
}

func TestBrowserPagesALargeJigsaw(t *testing.T) {
	t.Parallel()
	b := openJigsaw(t)
	b.pasteTiles("60x50", jigsawtest.Lines(60, 50, "")...)
	b.waitText("3,000 tiles for 3,000 cells")
	b.click("Solve")
	b.waitText("Solved.")
	b.click("css:.jigsaw-board")
	b.waitText("] is tile ")
	b.fill("Go to tile", "2999")
	b.waitFor(`document.activeElement.ariaLabel === "Tile 2999, top"`)
	if elements := evaluate[int](b, `document.querySelectorAll(".editor *").length`); elements > 3000 {
		t.Errorf("the editor has %d elements, which is more than one for each tile", elements)
	}
	b.saveScreenshot("jigsaw-large")
}
