package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	packCells = "css:.pack-board .room"
	packPiece = "css:.pack-sketch .room"
)

func openPacking(t *testing.T, example string) *tab {
	t.Helper()
	b := openPage(t)
	b.waitText("Solved.")
	b.pickPacking(example)
	return b
}

func (b *tab) pickPacking(example string) {
	b.t.Helper()
	b.click("css:[data-example=" + example + "]")
	b.waitFor(fmt.Sprintf(`fetch("/api/examples/%s").then((r) => r.json()).then((d) => d.text === document.querySelector("#puzzle-text").value)`, example))
}

func (b *tab) waitPackingText(text string) {
	b.t.Helper()
	b.waitFor(`document.querySelector("#puzzle-text").value.includes(` + quoted(text) + `)`)
}

func (b *tab) waitOnBoard(selector string, count int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`document.querySelectorAll(".pack-board %s").length === %d`, selector, count))
}

// sweep drags the mouse along a row of a target, in a single jump.
func (b *tab) sweep(target string, from, to, down float64) {
	b.t.Helper()
	startX, y := b.point(target, from, down)
	endX, _ := b.point(target, to, down)
	b.do(chromedp.MouseEvent("mousePressed", startX, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", endX, y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", endX, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// pressOnBoard takes the names of keys. It types no characters, since a typed space scrolls the page.
func (b *tab) pressOnBoard(keys ...string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, b.element("Board")+".focus()")
	for _, key := range keys {
		if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key}); err != nil {
			b.t.Fatal(err)
		}
	}
}

func TestBrowserDrawsAPacking(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "pentominoes-3x20")
	b.fill("css:#puzzle-text", "board = \"5x3\"\nsets = [\"dominoes\"]")
	b.waitText("The pieces are 13 cells short")
	b.click("Erase")
	b.sweep(packCells, 0.1, 0.9, 0.1)
	b.waitText("The pieces are 8 cells short")
	b.click("Undo")
	b.waitText("The pieces are 13 cells short")

	b.click("Add a piece")
	b.waitText("The pieces are 12 cells short")
	b.sweep(packPiece, 0.1, 0.5, 0.5)
	b.waitText("The pieces are 10 cells short")
	b.fill("Name", "<bar>")
	b.fill("Number", "5")
	b.waitText("The pieces have 2 cells too many")
	b.click("css:.pack-tray button")
	b.click("Delete piece")
	b.waitText("The areas agree")
	b.click("Count")
	b.waitText("4 solutions.")
	b.click("Solve")
	b.waitOnBoard("[data-piece='<bar>']", 5)
	b.click("Next")
	b.waitText("2 of 4")

	b.click("May stay empty")
	b.pressOnBoard("ArrowRight", "ArrowRight", " ")
	b.waitText("14–15")
	b.click("Colour R")
	b.pressOnBoard("ArrowDown", "ArrowDown", " ")
	b.waitPackingText("R####")
	b.click("Piece <bar>")
	b.click("Copy piece")
	b.click("Range")
	b.waitText("15–30")
	b.fill("Goal", "cheapest")
	b.fill("Cost", "2.5")
	b.waitPackingText("cost = 2.5")
	b.saveScreenshot("pack-drawing")

	b.phone()
	b.click("Erase")
	x, y := b.point(packCells, 0.9, 0.9)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x - 60, Y: y}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch); err != nil {
			t.Fatal(err)
		}
	}
	b.waitText("12–13")
	b.waitFor("document.documentElement.scrollWidth <= 390")
	b.saveScreenshot("pack-phone")
}

func TestBrowserLaysPiecesByHand(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "pentominoes-3x20")
	b.click("Piece X")
	b.element("Turn")
	b.pressOnBoard(" ")
	b.waitOnBoard(".misfit", 1)
	b.pressOnBoard("ArrowDown", " ")
	b.waitOnBoard(".laid", 1)
	b.click("Hint")
	b.waitText("A dead end.")
	b.element("css:.pack-tray .blamed")
	b.waitFor(`document.querySelector(".status").innerText.includes(document.querySelector(".pins text")?.textContent)`)
	b.saveScreenshot("pack-dead-end")
	b.pressOnBoard("ArrowDown", "ArrowDown", " ")
	b.waitOnBoard(".laid", 0)

	for laid := 1; laid <= 2; laid++ {
		b.click("Hint")
		b.click("css:.pack-hand .primary")
		b.waitOnBoard(".laid", laid)
	}
	b.click("Solve")
	b.waitOnBoard(".figure:not(.laid)", 10)
	b.click("Lift all")

	b.click("Piece I")
	b.fill("Rows", "6")
	b.waitText("The pieces are 60 cells short")
	b.pressOnBoard("r")
	b.do(chromedp.MouseClickXY(b.point(packCells, 0.99, 0.99)))
	b.waitPackingText("[19, 1]")
	b.fill("Rows", "3")
	b.waitOnBoard(".laid", 0)
	b.waitText("The areas agree")
}

func TestBrowserPacksOnEveryLattice(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "pentominoes-3x20")
	for _, lattice := range []struct {
		name, set     string
		pieces, inSet int
	}{{"Hex", "tetrahexes", 8, 7}, {"Triangle", "hexiamonds", 12, 12}, {"Cube", "tetracubes", 3, 8}} {
		b.click(lattice.name)
		b.waitPackingText(strings.ToLower(lattice.name))
		b.waitText("The areas agree")
		b.click("Solve")
		b.waitOnBoard(".figure", lattice.pieces)
		b.fill("Set", lattice.set)
		b.click("Use this set")
		b.waitFor(fmt.Sprintf(`document.querySelectorAll(".pack-tray .thumbnail").length === %d`, lattice.inSet))
	}
	for _, example := range []string{"tetrahexes-4x7", "hexiamonds-6x6", "soma"} {
		b.pickPacking(example)
		b.click("css:.pack-tray button:nth-child(3)")
		b.click("Turn")
		b.do(chromedp.MouseClickXY(b.point(packCells, 0.35, 0.35)))
		b.waitOnBoard(".laid", 1)
		b.click("Solve")
		b.element("css:.status:is(.good, .bad)")
		b.saveScreenshot("pack-" + example)
	}
	b.click("Lift all")
	b.click("Solve")
	b.waitOnBoard(".figure", 7)
	b.element("Pull apart")
	b.theme("dark")
	b.saveScreenshot("pack-dark")
}

func TestBrowserDrawsWhyAPackingIsImpossible(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "pentominoes-3x20")
	b.fill("css:#puzzle-text", "board = \".###/####/####/###.\"\n[[piece]]\nshape = \"2x1\"\ncount = 7")
	b.element("Piece 1")
	b.click("Solve")
	b.waitText("Impossible.")
	b.waitOnBoard(".hatching", 1)
	b.saveScreenshot("pack-impossible")

	b.fill("Columns", "100")
	b.fill("Rows", "100")
	b.click("Cell")
	b.pressOnBoard(" ", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", " ")
	b.click("Piece 1")
	b.click("Any")
	b.waitText("The areas can agree")
	b.click("Solve")
	b.waitOnBoard(".figure", 5000)
	b.saveScreenshot("pack-large")
	b.fill("css:#puzzle-text", "board = \"300x300\"\nsets = [\"dominoes\"]")
	b.waitText("past the limit of 65,536 positions")
}

func TestBrowserPacksAroundADate(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "calendar")
	b.pressOnBoard(" ", "ArrowDown", "ArrowDown", " ")
	b.waitText("The areas agree")
	b.click("Solve")
	b.waitOnBoard(".figure", 8)
	b.saveScreenshot("pack-calendar")
	b.do(chromedp.MouseClickXY(b.point(packCells, 0.5, 0.5)))
	b.waitText("is part of the answer")
	b.waitOnBoard(".figure", 8)

	b.reload()
	b.waitOnBoard(".ground text", 43)
	b.pressOnBoard(" ", "ArrowRight", " ")
	b.waitPackingText("open = \"\"\"\n.#")
	b.click("Hint")
	b.click("css:.pack-board .figure text")
	b.waitOnBoard(".laid", 1)
	b.waitText("The areas agree")
	b.click("Lift all")

	b.click("May stay empty")
	b.do(chromedp.MouseClickXY(b.point(packCells, 0.95, 0.5)))
	b.waitText("40–41")
	b.fill("Columns", "6")
	b.waitText("The pieces have 4 cells too many")
}

func TestBrowserSaysWhatAPackingLoses(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "soma")
	b.click("Square")
	b.waitText("every layer of the board but the first, and the solid pieces")
	b.saveScreenshot("pack-loss")
	b.click("Undo that")
	b.waitText("The areas agree")

	b.fill("css:#puzzle-text", `board = "R#####/######"
piece = [{ name = "Z", shape = "##./.##", count = 2 }, { name = "D", shape = "##" }]
laid = [{ piece = "Z", cells = [[1, 0], [2, 0], [2, 1], [3, 1]] }, { piece = "D", cells = [[5, 0], [5, 1]] }]`)
	b.waitOnBoard(".laid", 2)
	b.fill("Turning", "none")
	b.waitText("That lifted the laid piece D")
	b.waitOnBoard(".laid", 1)
	b.click("Piece D")
	b.waitText("Click the board to lay it")
	b.click("Lift all")
	b.pressOnBoard(" ")
	b.waitText("D does not fit there: it must lie on one colour")

	b.click("Cell")
	b.pressOnBoard(" ")
	b.waitPackingText("6x2")
	b.click("Erase")
	b.pressOnBoard("ArrowLeft")
	b.press(strings.Repeat(kb.ArrowRight, 5)+kb.ArrowDown+strings.Repeat(kb.ArrowLeft, 5), chromedp.ModifierShift)
	b.waitText("Not ready.")
	b.waitFor(`!document.querySelector(".pack-areas")`)
	b.click("Undo")
	b.waitText("The pieces are 2 cells short")
	evaluate[chromedp.Void](b, b.element("Shape")+".focus()")
	b.press(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown)
	b.press(kb.ArrowRight+kb.ArrowRight+kb.ArrowLeft, chromedp.ModifierShift)
	b.waitText("Column 2, row 3: cell")
	b.waitText("The areas agree")

	b.phone()
	b.click("Add a piece")
	b.waitFor(`document.querySelector(".pack-sketch").getBoundingClientRect().bottom <= innerHeight`)
	b.resize(320, 700, chromedp.EmulateMobile)
	b.waitFor(`document.querySelector(".masthead").offsetHeight < 100 && document.documentElement.scrollWidth <= 320`)
}

func TestBrowserBuildsASolidStepByStep(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "soma")
	b.fill("css:#puzzle-text", "board = \"8x8x6\"\n[[piece]]\nname = \"L\"\nshape = \"##/#.\"\ncount = 128")
	b.element("Piece L")
	b.waitText("384")
	b.click("Solve")
	b.waitOnBoard(".figure", 128)
	b.waitFor(`new Set([...document.querySelectorAll(".pack-board .figure text")].map((e) => e.textContent)).size === 128`)
	b.saveScreenshot("pack-solid")
	b.click("css:.pack-board .figure:nth-child(40) text")
	b.waitText("Step 40 of 128")
	b.fill("Build up", "41")
	b.waitText("Step 41 of 128")
	b.waitOnBoard(".picked", 1)
	b.fill("Magnify", "2")
	b.click("4×")
	b.waitFor(`document.querySelector(".pack-scroll").scrollLeft > 0`)
	b.saveScreenshot("pack-solid-zoomed")
}
