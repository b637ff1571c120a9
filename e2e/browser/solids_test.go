package browser_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	solidView = "css:.viewer canvas"
	// namesInView says where each name is written on the view in 3D, which is done only on a piece that was painted there.
	namesInView = `[...document.querySelectorAll(".piece-name")].map((e) => [e.textContent, e.getAttribute("x"), e.getAttribute("y")]).join(" ")`
)

func TestABurrIsTakenApartAndPrinted(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.click("Hollow cube")
		b.click("Take apart")
		b.waitText("Comes apart by slides, at level 6. It takes 10 moves in all.")
		b.waitFor(namesInView)
		b.waitFor(`document.querySelector(".transport").getBoundingClientRect().bottom <= innerHeight`)
		assembled := evaluate[string](b, namesInView)
		b.click("Forward")
		b.waitText("Move 1 of 10: slide piece 2 to the front by 1")
		b.waitFor(namesInView + " !== " + quoted(assembled))
		b.press(kb.ArrowRight + kb.ArrowLeft)
		b.waitText("Undo move 2 of 10")
		b.press(kb.End)
		b.waitText("Move 10 of 10")
		b.waitFor(`document.querySelectorAll(".piece-name").length === 4`)
		b.audit("apart")

		b.click("Putting together")
		b.fill("Speed", "4")
		b.fill("Moves made", "8")
		b.click("Play the moves")
		b.waitText("Move 10 of 10: slide piece 2 to the back by 1")
		b.element("Play the moves")

		b.click("Print the instructions…")
		if name, pdf := b.download("Save the file"); !strings.HasSuffix(name, "-instructions.pdf") || !bytes.HasPrefix(pdf, []byte("%PDF")) {
			b.t.Errorf("%s starts %.20q", name, pdf)
		}
		b.click("Pieces")
		b.fill("Bevel (mm)", "9")
		b.waitText("A bevel of 9 mm leaves too little of a cube")
		b.audit("print")
		b.fill("Bevel (mm)", "0")
		b.waitFor(`!document.querySelector(".print [role=alert]")`)
		if name, zip := b.download("Save the file"); !strings.HasSuffix(name, "-pieces.3mf") || !bytes.HasPrefix(zip, []byte("PK")) {
			b.t.Errorf("%s starts %.20q", name, zip)
		}
	})
}

// caged is a peg on a closed shell, which is of one group with the core in it, in BurrTools' format.
const caged = `<puzzle version="2"><gridType type="0"/><colors/><shapes>
<voxel x="3" y="3" z="3" type="0" name="Shell">#############_#############</voxel>
<voxel x="1" y="1" z="1" type="0" name="Core">#</voxel>
<voxel x="2" y="1" z="1" type="0" name="Peg">##</voxel>
<voxel x="3" y="3" z="4" type="0">#############################_______</voxel></shapes>
<problems><problem state="0"><shapes><shape id="0" count="1" group="1"/><shape id="1" count="1" group="1"/><shape id="2" count="1"/></shapes>
<result id="3"/><bitmap/></problem></problems></puzzle>`

func TestMovesOutlastAReloadAndNeedNoWebGL(t *testing.T) {
	t.Parallel()
	b := openPage(t)
	b.waitText("Solved")
	b.upload("Open", "caged.xmpuzzle", []byte(caged))
	b.element("Piece Peg")
	b.click("Any cell may stay empty")
	b.click("Take apart")
	b.waitText("are one group, and stay together")
	b.reload()
	b.click("Last")
	b.waitText("Move 1 of 1: slide Peg")
	evaluate[chromedp.Void](b, `{
		const get = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind, ...more) { return kind === "2d" ? get.call(this, kind, ...more) : null; };
	}`)
	b.click("Editor")
	b.element("Piece Peg")
	b.click("Taking apart")
	b.waitText("There is no view in 3D")
	b.click("Forward")
	b.waitText("Move 1 of 1")
}

func TestASolidIsTurnedAndPickedAndOnlyThenPainted(t *testing.T) {
	t.Parallel()
	b := openPacking(t, "soma")
	b.click("Solve")
	b.waitFor(namesInView)
	evaluate[chromedp.Void](b, `{
		const draw = WebGL2RenderingContext.prototype.drawElements;
		WebGL2RenderingContext.prototype.drawElements = function (...given) { window.painted = this; draw.apply(this, given); };
	}`)
	b.click("Count")
	b.waitText("240 distinct")
	if evaluate[bool](b, `"painted" in window`) {
		t.Error("the solid was painted again, with nothing changed")
	}
	before := evaluate[string](b, namesInView)
	b.click(solidView)
	b.waitText("Step ")
	b.press(kb.ArrowLeft)
	b.waitFor(namesInView + " !== " + quoted(before))
	b.click("Turn back")

	b.phone()
	swipe := func(right, down float64) {
		at := b.middleOf(solidView)
		b.stroke(at, spot{at[0] + right/10, at[1] + down/10}, spot{at[0] + right/2, at[1] + down/2}, spot{at[0] + right, at[1] + down})
	}
	swipe(80, 0)
	b.click("Turn back")
	swipe(0, 80)
	b.waitFor(`!document.querySelector(".viewer button")`) // a swipe that scrolls turns nothing
	b.click("Cave")
	b.waitFor(`painted.isContextLost()`)
}
