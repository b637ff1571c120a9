package browser_test

import (
	"bytes"
	"encoding/json"
	"image/color"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// save downloads what an item of the Download menu gives.
func (b *tab) save(item string) (name string, content []byte) {
	b.t.Helper()
	b.click("Download")
	return b.download(item)
}

func (b *tab) waitOffered(items ...string) {
	b.t.Helper()
	b.click("Download")
	b.waitFor(`[...document.querySelectorAll(".menu > div button")].map((e) => e.innerText).join() === ` + quoted(strings.Join(items, ",")))
	b.saveScreenshot("downloads")
	b.click("Download")
}

func (b *tab) checkSavedPair() {
	b.t.Helper()
	name, text := b.save("Puzzle (TOML)")
	_, saved := b.save("Answer (JSON)")
	p, err := inlay.Read(bytes.NewReader(text), name, inlay.LoadOptions{})
	answer := new(puzzle.Answer)
	if err == nil {
		err = json.Unmarshal(saved, answer)
	}
	if err == nil {
		err = inlay.Check(p, answer)
	}
	if err != nil {
		b.t.Errorf("%v in\n%s\n%s", err, text, saved)
	}
}

func TestBrowserSavesAPuzzleAndAnAnswerThatAgree(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.typePuzzle(dominoStrip, "Strip")
	b.click("Hint")
	b.waitStatus("This position can be finished.")
	b.checkSavedPair()

	b.typePuzzle("title = 'Odd'\nboard = '2x1'\ntiles = ['0 a 0 0', '0 0 0 b']", "Odd")
	b.click("Solve")
	b.waitStatus("Impossible.")
	b.waitOffered("Picture (SVG)", "Picture (PNG)", "Reason (JSON)", "Print or cut out…", "Puzzle (TOML)", "Exact cover (DLX)", "SAT (CNF)")
	b.click("Best fit")
	b.waitStatus("Optimal.")
	b.checkSavedPair()
	b.waitText("with the goal “best”")

	b.fill("css:#puzzle-text", "board = ")
	b.waitStatus("Not ready.")
	b.waitOffered("Puzzle (TOML)")
}

const twoLayers = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<layer name="Floor" width="2" height="1"><data encoding="csv">1,0</data></layer>
<layer name="Wälle" width="2" height="1"><data encoding="csv">1,1</data></layer></map>`

func TestBrowserSavesAMapAsAMap(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.upload("Open", "level.tmx", []byte(twoLayers))
	b.waitText("the map has 2 tile layers")
	b.saveScreenshot("choose-layer")
	for _, layer := range []string{"Floor", "Wälle"} {
		b.fill("Layer", layer)
		b.waitText(`Read the layer "` + layer)
	}
	b.click("Solve")
	b.waitStatus("Optimal. 2 pieces,")
	b.reload()
	b.waitStatus("Optimal. 2 pieces,")
	name, saved := b.save("Tiled map with the boxes")
	if text := string(saved); name != "level-boxes.tmx" || !strings.Contains(text, `name="Wälle boxes"`) || strings.Count(text, "<object ") != 2 {
		t.Errorf("%s:\n%s", name, text)
	}
}

func TestBrowserOffersTheControlThatAMessageAdvises(t *testing.T) {
	t.Parallel()
	b := openFirstScreen(t)
	b.upload("Open", "sprite.txt", []byte("##.\n###\n"))
	b.waitTitle("sprite.txt")
	b.click("Solve")
	b.waitStatus("Optimal.")
	b.waitFor(`!document.querySelector(".notice")`)

	b.upload("Open", "layer.csv", []byte("0,5\n5,0\n"))
	b.waitText("0 is taken as no cell")
	b.saveScreenshot("full-layer")
	b.click("Take only -1 as no cell")
	b.waitFor(`!document.querySelector(".notice")`)
	b.click("Solve")
	b.waitStatus("Optimal. 4 pieces,")

	b.upload("Open", "doubtful.csv", []byte("1,2,3,4,5\n5,6,7,8,1\n2,2,3,1,1\n4,1,2,2,2\n"))
	b.click("Read as a bitmap")
	b.element("Upload a bitmap")
	b.click("Solve")
	b.waitStatus("Optimal. 20 pieces,")

	b.upload("Open", "strip.puzzle", []byte(dominoStrip))
	b.fill("Format", "toml")
	b.waitTitle("Strip")

	b.fill("css:#puzzle-text", "title = 'Loose'\ntiles = ['a a a a', 'a a a a', 'a a a a', 'a a a a']")
	b.element("Make the border free")
	b.saveScreenshot("text-remedy")
	b.click("Make the border free")
	b.waitTitle("Loose")
	b.click("Solve")
	b.waitStatus("Solved.")

	b.upload("Open", "photo.png", pngOf(t, 128, 128, func(x, y int) color.Color { return color.RGBA{uint8(2 * x), uint8(2 * y), 90, 255} }))
	b.element("Make a mosaic")
	b.phone()
	b.theme("dark")
	b.saveScreenshot("photograph")
	b.click("Make a mosaic")
	b.waitTitle("photo")
	b.element("Make the mosaic")
}
