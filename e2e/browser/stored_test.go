package browser_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// stored returns a file that the second release's page wrote. Every release must open these as they are.
func stored(t *testing.T, name string) []byte {
	content, err := os.ReadFile("testdata/v2/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// restoreScript fills a browser's empty stores from a record of them: localStorage, and each IndexedDB database
// with its version and tables. There a Blob is {blob, type}, with its content in base64.
const restoreScript = `(async (text) => {
	const revive = (_, value) => value?.blob === undefined ? value : new Blob([Uint8Array.from(atob(value.blob), (c) => c.charCodeAt(0))], { type: value.type });
	const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
	const { local, databases } = JSON.parse(text, revive);
	Object.assign(localStorage, local);
	for (const { name, version, tables } of databases) {
		const opening = indexedDB.open(name, version);
		opening.onupgradeneeded = () => {
			for (const { name, keyPath, indexes, rows } of tables) {
				const table = opening.result.createObjectStore(name, { keyPath });
				for (const [name, keyPath] of indexes) table.createIndex(name, keyPath);
				for (const [key, value] of rows) table.put(value, keyPath ? undefined : key);
			}
		};
		(await done(opening)).close();
	}
})`

// findsStoredPuzzles opens a puzzle of each job that came with the second release, with its answer.
func (b *tab) findsStoredPuzzles(photographs string) {
	b.t.Helper()
	b.reopen("order")
	b.waitText("It is proved that none is smaller")
	b.waitValue("Name of part 1", "Paper")
	b.waitText("4 boxes in 81 × 20 × 20 cm")
	b.reopen("Triangles")
	b.waitOnJigsaw(".laid", 2)
	b.reopen("Cage")
	b.waitText("2 moves to go")
	b.reopen(photographs)
	b.waitText("Joined 4 pieces")
}

func TestTheStoresOfTheSecondReleaseStillOpen(t *testing.T) {
	t.Parallel()
	b := openPage(t)
	home := b.url
	b.url += "/icon.svg#" // of the page's origin, but it makes no stores of its own
	b = b.newTab(chromedp.WithNewBrowserContext())
	b.url = home
	evaluate[chromedp.Void](b, restoreScript+"("+quoted(string(stored(t, "stores.json")))+")")
	b.visit("/")
	b.waitText("Joined 4 pieces")
	b.findsStoredPuzzles("Jigsaw from photographs")

	b.reopen("Played")
	b.click("Challenges")
	b.waitText("1 of 12 solved")
	b.click("Close")
	b.click("Undo")
	b.waitTitle("Unplayed")
}

func TestTheExportOfTheSecondReleaseStillOpens(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.upload("Open", "my-puzzles.zip", stored(t, "my-puzzles.zip"))
	b.waitText("my-puzzles.zip: 5.")
	b.findsStoredPuzzles("jigsaw-from-photographs")
}

// Each line has a link's fragment, and words that the page shows of its puzzle.
func TestTheLinksOfTheSecondReleaseStillOpen(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	for line := range strings.Lines(string(stored(t, "links.txt"))) {
		fragment, shown, _ := strings.Cut(strings.TrimSpace(line), " ")
		b.visit("/" + fragment)
		b.waitText(shown)
	}
}
