package browser_test

import "testing"

// The journeys audit the screens that they pass. These are the others, on the narrowest phone.
func TestEveryPartOfTheShellIsAccessible(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.resize(320, 640)
	b.click("Show all")
	b.click("Download")
	b.audit("downloads")
	b.click("Show fewer")

	b.typePuzzle(dominoStrip, "Strip")
	b.click("Count")
	b.waitStatus("3 solutions")
	b.click("Solve")
	b.element("Hide answer")
	b.click("Link")
	b.click("Rename")
	b.audit("link")

	b.click("My puzzles")
	b.element("Export all")
	b.audit("my-puzzles")
}

func TestEveryEditorIsAccessible(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	for _, example := range []string{"calendar", "damaged-jigsaw", "cave", "heart-mosaic"} {
		b.openExample(example)
		b.click("Solve")
		b.waitFor(`!document.querySelector("progress") && document.querySelector(".status:not(.none)")`)
		b.audit(example)
	}
}
