package browser_test

// What one feature must not do to another.

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const dominoes = "title = 'Dominoes'\nboard = '2x2'\n[[piece]]\nshape = '##'\ncount = 2\n"

func TestADialogKeepsKeysFromThePuzzleAndGivesWayToAnother(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.click("Rename")
	b.fill("Title", "Renamed")
	b.click("Save title")
	printing := func() {
		b.click("Download")
		b.click("Print or cut out…")
	}
	for _, open := range []func(){func() { b.click("My puzzles") }, printing} {
		open()
		b.waitFor(`document.querySelector(":modal")`)
		evaluate[chromedp.Void](b, "document.activeElement.blur()")
		b.press("z", chromedp.ModifierCtrl)
		b.click("Close")
		b.waitFor(`!document.querySelector("dialog")`)
		b.waitTitle("Renamed")
	}

	printing()
	b.element("Save the file")
	b.dropFile("dominoes.toml", []byte(dominoes))
	b.waitTitle("Dominoes")
	b.waitFor(`!document.querySelector("dialog")`)

	b.click("My puzzles")
	b.element("Export all")
	evaluate[string](b, `location.hash = "#1.toml.cut"`)
	b.waitText("This link is damaged")
	b.waitFor(`!document.querySelector("dialog")`)
}

func TestALateReplyLeavesTheNextPuzzleAlone(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.click("New cover")
	b.click("A LEGO mosaic")
	evaluate[chromedp.Void](b, `{
		const usual = fetch;
		window.fetch = async (url, request) => {
			const response = await usual(url, request);
			if (!url.includes("/mosaic")) return response;
			const draft = await response.json();
			return { ok: true, json: () => new Promise((resolve) => { window.release = () => resolve(draft); }) };
		};
	}; undefined`)
	b.upload("Choose a photograph", "sunset.png", sunset(t))
	b.waitFor("window.release")
	b.dropFile("dominoes.toml", []byte(dominoes))
	b.waitTitle("Dominoes")
	evaluate[chromedp.Void](b, "new Promise((done) => { release(); setTimeout(done); })")
	if title := evaluate[string](b, `document.querySelector("h1").textContent`); title != "Dominoes" {
		t.Errorf("the puzzle has become %q", title)
	}
}

func TestTheTimeLimitIsStillShownAfterPhotographs(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.fill("Time limit", "2")
	b.click("New jigsaw")
	b.click("Photographs of pieces")
	b.waitText("How to photograph")
	b.openExample("nine-cards")
	b.waitValue("Time limit", "2")
}
