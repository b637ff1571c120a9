package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserSolvesTriangles(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitText("Solved.")
		b.click("New jigsaw")
		b.click("Cards with labels")
		b.click("Triangles")
		b.waitText("The change to triangles has removed 6 tiles.")
		b.click("Undo that")
		b.waitText("6 tiles for 6 cells")
		b.click("Triangles")
		b.fill("Outline", "triangle")
		b.waitText("0 tiles for 4 cells")

		b.click("Tile 1, right")
		b.press("a b c" + kb.Enter + "0 0 a" + kb.Enter + "0 0 b" + kb.Enter)
		b.fill("Tile 4, right", "0 0 x") // as a phone's keyboard sends it, with no key for Space
		b.waitText("4 tiles for 4 cells")
		b.click("Best fit")
		b.waitOnJigsaw(".bad", 1)
		b.audit("cards-findings")
		b.click("Change the left of tile 4 from “x” to “c”")
		b.click("Count")
		b.waitStatus("3 solutions")

		// MacMahon's triangles, which have one colour all round the border.
		b.pasteTiles("", strings.Fields("aaa aab aac aad abb abc abd acb acc acd adb adc add bbb bbc bbd bcc bcd bdc bdd ccc ccd cdd ddd")...)
		b.waitText("24 tiles for 24 cells")
		b.click("One label")
		b.click("Hint")
		b.waitOnJigsaw(".laid", 1)
		b.click("Solve")
		b.waitOnJigsaw(".laid", 24)
		b.click("css:.jigsaw-board")
		b.click("Pin as a clue")
		b.waitOnJigsaw(".clue", 1)

		b.waitJigsawText("[[clue]]")
		b.reload()
		b.waitText("24 tiles for 24 cells")
		b.waitOnJigsaw(".clue", 1)
	})
}

func TestBrowserJoinsHexagonsAcrossASeam(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitStatus("Solved.")
		b.click("New jigsaw")
		b.click("Cards with labels")
		b.click("Hexagons")
		b.fill("Outline", "rectangle")
		b.fill("Width", "3")
		b.fill("Height", "1")
		b.fill("Edges that meet", "x")
		b.pasteTiles("", "0 +fox 0 0 -owl 0", "0 sun 0 0 -fox 0", "0 +cat 0 0 sun 0")
		b.waitText("3 tiles for 3 cells")
		b.click("Not turn")
		b.click("css:.jigsaw-board")
		b.fill("Tile", "2")
		b.click("Pin it here")
		b.click("Best fit")
		b.waitText(", across the seam.")
		b.waitOnJigsaw(".bad", 2)
		b.waitOnJigsaw(".beyond text", 2)
		b.click("css:.finding .link")
		b.waitText("Across the seam, its ")
		b.audit("cards-seam")

		b.fill("Edges that meet", "xy")
		b.waitText("The board has gained a row")
		b.click("Paint cells")
		b.dragAcross("css:.jigsaw-board", [2]float64{0.25, 0.35}, [2]float64{0.45, 0.35})
		b.waitText("3 tiles for 4 cells")
		b.press("z", chromedp.ModifierCtrl)
		b.waitText("3 tiles for 6 cells")
	})
}

func TestTypedCardsAreOfferedABoardAndABorder(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle("title = 'Typed'\nlattice = 'hex'\nboard = '2x1'\ntiles = ['a a a a a a', 'a a a a a a', 'a a a a a a']", "Typed")
	b.click("Use a triangle of 3 cells")
	b.click("Solve")
	b.click("Let the outside take anything")
	b.click("Solve")
	b.waitOnJigsaw(".laid", 3)
}
