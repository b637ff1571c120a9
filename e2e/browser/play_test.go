package browser_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type spot = [2]float64

// stroke puts a finger on the first spot, moves it over the others, and lifts it.
func (b *tab) stroke(spots ...spot) {
	b.t.Helper()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}); err != nil {
			b.t.Fatal(err)
		}
		evaluate[chromedp.Void](b, "new Promise((drawn) => requestAnimationFrame(() => drawn()))")
	}
	touch("touchStart", &input.TouchPoint{X: spots[0][0], Y: spots[0][1]})
	for _, at := range spots[1:] {
		touch("touchMove", &input.TouchPoint{X: at[0], Y: at[1]})
	}
	touch("touchEnd")
}

func (b *tab) middleOf(target string) spot {
	b.t.Helper()
	x, y := b.point(target, 0.5, 0.5)
	return spot{x, y}
}

// spotOn returns a spot that is well within a shape of the game's board, and that nothing else hides, or else its middle.
func (b *tab) spotOn(selector string) spot {
	b.t.Helper()
	return evaluate[spot](b, fmt.Sprintf(`(() => {
		const shape = %s, box = shape.getBoundingClientRect();
		const shows = (x, y) => [[-3, -3], [3, -3], [3, 3], [-3, 3]].every(([u, v]) => document.elementFromPoint(x + u, y + v) === shape);
		for (let y = box.top; y < box.bottom; y += 2) for (let x = box.left; x < box.right; x += 2) if (shows(x, y)) return [x, y];
		return [box.left + box.width / 2, box.top + box.height / 2];
	})()`, b.element("css:.play-board "+selector)))
}

func (b *tab) waitLeftInTray(n int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`document.querySelectorAll(".play-tray button:enabled").length === %d`, n))
}

func TestPlayingAChallenge(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		const text = `document.querySelector("#puzzle-text").value`
		b.waitStatus("Solved.")
		b.openExample("tetrahexes-4x7") // whose challenges are made at once
		before := evaluate[string](b, text)
		b.click("Challenges")
		b.waitText("0 of 12 solved")
		b.audit("play-list")
		b.click("No. 1")
		b.waitLeftInTray(2)
		if evaluate[bool](b, `((e) => e.scrollHeight > e.clientHeight)(document.querySelector(".play"))`) {
			b.t.Error("the game is higher than the screen")
		}

		b.stroke(b.middleOf("css:.play-tray button"))
		b.stroke(b.spotOn(".cells"))
		b.element("css:.play .ghost")
		b.waitLeftInTray(2) // a first tap only shows where it would land
		b.audit("play-game")

		b.click("Hint")
		b.waitText("The outlined piece goes there")
		b.reload()
		b.waitLeftInTray(1)

		at := b.spotOn(".figure:not(.laid) .body")
		b.stroke(at) // lifts it, turned as it lay
		b.waitLeftInTray(2)
		b.stroke(at)
		b.waitLeftInTray(1)
		b.stroke(at)
		b.waitLeftInTray(2)
		from := b.middleOf(`css:.play-tray [aria-pressed="true"]`)
		b.stroke(from, spot{from[0], from[1] - 40}, spot{at[0] + 1, at[1]}, at)
		b.waitLeftInTray(1)

		b.do(chromedp.MouseClickXY(at[0], at[1]))
		b.waitLeftInTray(2)
		b.do(chromedp.MouseClickXY(at[0], at[1]))
		b.waitLeftInTray(1)

		b.click("Hint")
		b.waitText("You are on the right track")
		b.click("Next piece")
		b.waitText("Solved! With 3 hints")
		b.click("Next challenge")
		b.waitFor(`document.querySelector(".play h2").textContent.startsWith("No. 2")`)
		b.click("All challenges")
		b.waitText("1 of 12 solved")

		b.click("Letter")
		if name, pdf := b.download("Download the booklet"); !bytes.HasPrefix(pdf, []byte("%PDF")) || !bytes.HasSuffix([]byte(name), []byte("-challenges.pdf")) {
			b.t.Errorf("%s starts %.20q", name, pdf)
		}
		b.click("Other challenges")
		b.waitText("0 of 12 solved")
		b.click("Earlier challenges")
		b.waitText("1 of 12 solved")
		b.click("Close")
		b.waitFor(text + " === " + quoted(before))
	})
}

func TestPlayingOnOtherLattices(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.phone()
	for example, own := range map[string]string{"ball-pyramid": ".figure:not(.laid) .body", "pentominoes-cylinder": ".figure:not(.laid) .body", "macmahon-triangles": ".named"} {
		b.openExample(example)
		b.click("Challenges")
		b.click("No. 1")
		b.click("Hint")
		b.waitLeftInTray(1)
		at := b.spotOn(own)
		b.stroke(at)
		b.waitLeftInTray(2)
		b.stroke(at)
		b.waitLeftInTray(1)
		b.click("Hint")
		b.waitText("You are on the right track")
		b.click("css:.play-actions button:last-child")
		b.waitText("Solved! ")
		b.click("Close")
	}
}

const rowOfCards = "title = 'Row'\nboard = '3x1'\nturn = 'none'\ntiles = ['0 a 0 0', '0 b 0 a', '0 0 0 b']\n[[clue]]\ntile = 1\nat = [0, 0]"

func TestPlayingCardsByKeyboard(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(rowOfCards, "Row")
	lay := func(card, arrows string) {
		evaluate[chromedp.Void](b, b.element("Tile: "+card)+".parentElement.focus()")
		b.press(kb.Enter)
		b.press(arrows + kb.Enter)
	}
	b.click("Challenges")
	b.waitText("The search found only 1 challenge")
	b.click("No. 1")
	lay("0 0 0 b", kb.ArrowRight+kb.ArrowRight)
	lay("0 b 0 a", kb.ArrowRight)
	b.waitText("All are laid, but not all sides fit")
	b.click("Hint")
	b.waitText("Take back the 2 marked tiles")
	b.audit("play-cards")
	b.click("Take back")
	b.waitLeftInTray(2)

	evaluate[chromedp.Void](b, "document.activeElement.blur()")
	b.press("z", chromedp.ModifierCtrl) // must not reach the puzzle behind
	b.waitLeftInTray(0)
	b.click("Start again")
	lay("0 0 0 b", "")
	lay("0 b 0 a", kb.ArrowLeft)
	b.waitText("Solved! With 1 hint")
	b.press(kb.Tab + kb.Enter)
	b.waitText("1 of 1 solved")
	b.press(kb.Escape)
	b.waitFor(`!document.querySelector(".play")`)
	b.waitTitle("Row")
}

func TestAPuzzleWithNoChallengesSaysWhy(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.fill("css:#puzzle-text", "board = '7x9'\nsets = ['pentominoes']")
	b.click("Challenges")
	b.waitText("This puzzle has no solution, and so no challenges. The pieces cover 60 cells")
}

func TestSolvingAgainGivesAnotherSolution(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	const layout = `[...document.querySelectorAll(".pack-board .body")].map((e) => e.getAttribute("d")).sort().join()`
	first := evaluate[string](b, layout)
	b.click("Solve")
	b.waitText("No. 2")
	b.waitFor(layout + " !== " + quoted(first))
	b.click("Previous")
	b.waitFor(layout + " === " + quoted(first))
}

func TestATabKeepsWhatAnotherHasPlayed(t *testing.T) {
	t.Parallel()
	play := func(b *tab) {
		b.typePuzzle(rowOfCards, "Row")
		b.click("Challenges")
		b.waitText("0 of 1 solved")
	}
	first := openFirstScreen(t)
	play(first)
	second := first.newTab()
	play(second)
	second.click("No. 1")
	second.click("Hint")
	first.waitFor(`dispatchEvent(new Event("focus")) && document.querySelector(".play").textContent.includes("Begun")`)
}
