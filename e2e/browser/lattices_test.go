package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBallsPrismsAndSeamsFromNothing(t *testing.T) {
	inBothForms(t, func(b *tab) {
		b.waitText("Solved.")
		b.click("New packing")
		b.click("A pile of balls")
		b.waitPackingText("pyramid 3")
		b.waitText("The areas agree")
		b.click("Hint")
		b.click("css:.pack-hand .primary")
		b.waitOnBoard(".laid", 1)
		b.click("Solve")
		b.waitOnBoard(".figure", 4)
		b.audit("balls")

		// Five pairs of balls, one of them drawn here, make a tetrahedron.
		b.click("Tetrahedron")
		b.waitPackingText("tetrahedron 3")
		b.waitFor(`document.querySelectorAll(".pack-board .layer-caption").length === 3`)
		b.fill("Set", "dihexes")
		b.click("Use this set")
		b.waitText("The pieces are 8 cells short")
		b.click("Piece 2a")
		b.fill("Number", "4")
		b.waitText("The pieces are 2 cells short")
		b.click("Add a piece")
		b.click("css:.pack-sketch label:last-child")
		b.do(chromedp.MouseClickXY(b.point(packPiece, 0.57, 0.7)))
		b.waitText("The areas agree")
		b.waitPackingText(`plane = "hex"`)
		b.click("Tip")
		b.click("Turn")
		b.click("Turn")
		b.pressOnBoard(" ")
		b.waitOnBoard(".laid", 1)
		b.audit("tetrahedron")
		b.click("Solve")
		b.waitOnBoard(".figure", 5)

		b.click("Prism")
		b.fill("Layers", "2")
		b.fill("Edges that meet", "x")
		b.waitText("The board has more columns now")
		b.waitText("The left edge meets the right.")
		b.click("Piece A")
		b.click("Any")
		b.pressOnBoard("ArrowDown", "ArrowDown", " ")
		b.waitPackingText("[9, 1, 0]")
		b.fill("Columns", "6")
		b.waitText("That lifted the laid piece A")
		b.pressOnBoard("ArrowDown", "ArrowDown", " ")
		b.waitPackingText("[5, 1, 0]")
		b.reload()
		b.waitOnBoard(".laid", 1)
		b.click("Solve")
		b.waitOnBoard(".figure", 16)
		b.audit("prisms-on-a-cylinder")
	})
}

func TestTetrahedraAreLaidAndKeptThroughAnEdit(t *testing.T) {
	b := openPacking(t, "tetra-octa-cube")
	b.click("Hint")
	b.click("css:.pack-hand .primary")
	b.waitPackingText("[[laid]]")
	b.click("Piece A")
	b.fill("Its turning", "flip")
	b.waitPackingText(`turn = "flip"`)
	b.waitOnBoard(".laid", 1)
	b.click("Solve")
	b.waitOnBoard(".figure", 5)
	b.audit("tetra-octa")

	b.click("Rhombic")
	b.waitPackingText("rhombic")
	b.click("Piece A")
	b.pressOnBoard(" ")
	b.waitPackingText("[[laid]]")
	b.click("Solve")
	b.waitOnBoard(".figure", 24)
}

func TestAReasonIsDrawnOnBalls(t *testing.T) {
	b := openPacking(t, "ball-pyramid")
	b.fill("css:#puzzle-text", "board = \"tetrahedron 4\"\npiece = [{ shape = \"##/##\", count = 5 }]")
	b.element("Piece 1")
	b.click("Solve")
	b.waitText("Impossible.")
	b.waitOnBoard(".hatching", 1)
	b.click("Erase")
	b.saveScreenshot("balls-impossible")
}
