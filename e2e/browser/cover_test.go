package browser_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/tiff"
)

// openBitmap opens a puzzle of one colour, to be covered by the usual squares.
func openBitmap(t *testing.T, rows string) *tab {
	t.Helper()
	b := openPage(t)
	b.waitText("Solved.")
	b.upload("Open", "bitmap.toml", []byte("board = '"+rows+"'\nparts = '1,2,4,8'"))
	b.element("Bitmap")
	return b
}

func (b *tab) paintAcross(from, to [2]float64) {
	b.t.Helper()
	b.dragAcross("Bitmap", from, to)
}

// dragAcross drags the mouse between two places on a target, each so far across and down it.
func (b *tab) dragAcross(target string, from, to [2]float64) {
	b.t.Helper()
	fromX, fromY := b.point(target, from[0], from[1])
	toX, toY := b.point(target, to[0], to[1])
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, fromX, fromY, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// waitBitmap waits until the puzzle's text has these rows, or this size of a full box.
func (b *tab) waitBitmap(rows string) {
	b.t.Helper()
	b.waitFor(`document.getElementById("puzzle-text").value.includes(` + quoted(strings.ReplaceAll(rows, "/", "\n")) + ")")
}

// solveBitmap solves the puzzle, and waits until the figures of its tiling hold a text.
func (b *tab) solveBitmap(figures string) {
	b.t.Helper()
	b.click("Solve")
	b.waitFor(`document.querySelector(".cover-result")?.innerText.replace(/\s+/g, " ").includes(` + quoted(figures) + ")")
}

func pngOf(t *testing.T, width, height int, paint func(x, y int) color.Color) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, paint(i%width, i/width))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestBrowserPaintsABitmap(t *testing.T) {
	t.Parallel()
	b := openBitmap(t, "####/#..#/####")
	b.paintAcross([2]float64{0.1, 0.5}, [2]float64{0.9, 0.5})
	b.waitBitmap("4x3")
	b.click("Undo")
	b.waitBitmap("#..#")
	b.click("Fill")
	b.do(chromedp.MouseClickXY(b.point("Bitmap", 0.4, 0.5)))
	b.waitBitmap("4x3")

	b.click("Erase")
	b.paintAcross([2]float64{0.6, 0.9}, [2]float64{0.9, 0.9})
	b.waitBitmap("####/####/##..")
	b.press(kb.ArrowUp+kb.ArrowLeft, chromedp.ModifierShift)
	b.press(kb.Delete)
	b.waitBitmap(".###/####/##..")
	b.solveBitmap("Tiles 3 Gap none: proved best Saved over greedy 3 (50%)")
	b.saveScreenshot("cover-small")

	b.click("Prices and stock")
	b.fill("Price of part 1", "0.25")
	b.fill("Price of part 2", "2")
	b.solveBitmap("Tiles 9 Cost 2.25")
	b.fill("Stock of part 1", "0")
	b.click("Solve")
	b.waitText("Too few in stock: 1x1")
	b.click("Remove part 1")
	b.click("Solve")
	b.waitText("at fault")
	b.waitFor(`((tags) => tags.length > 0 && tags.every((tag) => document.body.innerText.split(tag.innerText).length > 2))([...document.querySelectorAll(".cover-tag")])`)
	b.saveScreenshot("cover-impossible")
	b.upload("Load a catalogue", "parts.csv", []byte("size,cost,stock,bin\n1x1,1,,A\n1x3,0.5,1,B\n"))
	b.waitText("columns passed over")
	b.waitText("The earlier 2x2, 4x4 and 8x8 are gone from the tiles, with any price and stock.")
	b.saveScreenshot("cover-catalogue")
	b.waitFor(`document.querySelectorAll(".cover-parts tbody tr").length === 2`)
	b.solveBitmap("Tiles 7 Cost 6.5")

	b.click("Any rectangles")
	b.fill("Largest tile: width", "1")
	b.solveBitmap("Tiles 9")

	b.phone()
	b.click("Paint")
	b.fill("Plate colour", "Red")
	x, y := b.point("Bitmap", 0.9, 0.9)
	for _, touch := range []input.DispatchTouchEventParams{{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}, {Type: "touchEnd", TouchPoints: []*input.TouchPoint{}}} {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch); err != nil {
			t.Fatal(err)
		}
	}
	b.waitFor(`document.getElementById("puzzle-text").value.includes('"Red"')`)
	b.solveBitmap("Red 1 1x1: 1")
	b.saveScreenshot("cover-phone")
}

func TestBrowserWatchesATilingImprove(t *testing.T) {
	t.Parallel()
	b := openBitmap(t, "#")
	random := rand.New(rand.NewPCG(1, 2))
	b.upload("Upload a bitmap", "cave.png", pngOf(t, 256, 256, func(int, int) color.Color { return color.Gray{Y: uint8(255 * (random.IntN(40) / 39))} }))
	b.waitFor(b.element("Width") + `.value === "256"`)
	b.click("Any squares")
	b.fill("Time limit", "300")
	b.click("Solve")
	b.waitFor(`document.querySelector(".cover-chart .value")?.getAttribute("d").split("V").length > 3`)
	b.click("Stop")
	b.waitText("Best so far.")
	b.saveScreenshot("cover-large")
	b.click("Zoom in")
	b.click("Zoom in")
	b.click("Zoom in")
	b.saveScreenshot("cover-zoomed")
}

// sunset is a photograph of 4:3, with the sun near its right edge.
func sunset(t *testing.T) []byte {
	return pngOf(t, 240, 180, func(x, y int) color.Color {
		if (x-205)*(x-205)+(y-60)*(y-60) < 900 {
			return color.RGBA{255, 210, 40, 255}
		}
		return color.RGBA{uint8(250 - y), uint8(40 + x/3), uint8(y), 255}
	})
}

func (b *tab) waitValue(target, value string) {
	b.t.Helper()
	b.waitFor(b.element(target) + "?.value === " + quoted(value))
}

func TestBrowserMakesAMosaic(t *testing.T) {
	t.Parallel()
	b := openBitmap(t, "#")
	b.fill("Panels: width", "8")
	b.upload("Upload a bitmap", "sunset.png", sunset(t))
	b.waitText("cannot be tiled as it is")
	b.waitValue("Studs down", "36")
	b.saveScreenshot("cover-refused")
	b.fill("Studs across", "24")
	b.fill("Studs down", "24")
	b.fill("Colours", "6")
	b.waitText("180x180 pixels, from [30, 0]")
	b.dragAcross("Crop", [2]float64{0.5, 0.5}, [2]float64{0.9, 0.6})
	b.waitText("180x180 pixels, from [60, 0]")
	b.press(kb.ArrowLeft)
	b.waitText("180x180 pixels, from [58, 0]")
	b.fill("Enlarge", "1.5")
	b.click("Crop")
	b.press(kb.ArrowUp+kb.ArrowRight+kb.ArrowRight, chromedp.ModifierShift)
	b.waitText("120x120 pixels, from [120, 16]")
	b.click("Make the mosaic")
	b.waitValue("Height", "24")
	b.waitBitmap("Yellow")

	b.click("Prices and stock")
	b.fill("Price of part 1", "0.0125")
	b.fill("Stock of part 1", "12000")
	b.fill("Stock of part 2", "1200000")
	b.click("Squares 1, 2, 4, 8")
	b.waitText("The earlier 1x2 is gone from the tiles")
	b.click("Undo that")
	b.waitValue("Stock of part 2", "1200000")
	b.waitFor(`[...document.querySelectorAll(".cover-parts input")].every((e) => e.scrollWidth <= e.clientWidth)`)
	b.click("My own sizes")
	b.click("LEGO plates")
	b.waitBitmap("1200000")

	b.reload()
	b.waitText("120x120 pixels, from [120, 16]")
	b.fill("Studs across", "16")
	b.click("Make the mosaic")
	b.waitValue("Width", "16")
	for target, value := range map[string]string{"Price of part 1": "0.0125", "Stock of part 1": "12000", "Panels: height": "8"} {
		b.waitValue(target, value)
	}
	b.click("Fewest tiles")
	b.solveBitmap("proved best")
	for button, want := range map[string]string{
		"Picture (SVG)": "<svg", "Picture (PNG)": "PNG", "Tile list (CSV)": "x,y,width,height",
		"BrickLink list": "<INVENTORY>", "Rebrickable list": "Part,Color,Quantity", "Instructions (PDF)": "%PDF",
	} {
		if _, file := b.download(button); !bytes.Contains(file, []byte(want)) {
			t.Errorf("%s gives %.80q", button, file)
		}
	}
	b.saveScreenshot("cover-mosaic")
	b.theme("dark")
	b.phone()
	b.saveScreenshot("cover-mosaic-phone")
}

func TestBrowserTilesWithShapesAndTellsWhatCannotBeOrdered(t *testing.T) {
	t.Parallel()
	b := openBitmap(t, "#")
	// Two red corners, of which one is the other turned, and a blue row that no plate is as long as.
	sprite := image.NewNRGBA(image.Rect(0, 0, 7, 3))
	for i, letter := range "RR...R.R...RR.BBBBBBB" {
		sprite.Set(i%7, i/7, map[rune]color.NRGBA{'R': {0xc9, 0x1a, 0x09, 0xff}, 'B': {0x00, 0x55, 0xbf, 0xff}}[letter])
	}
	var file bytes.Buffer
	if err := tiff.Encode(&file, sprite, nil); err != nil {
		t.Fatal(err)
	}
	b.waitFor(b.element("Upload a bitmap") + `.accept.includes(".tiff")`)
	b.upload("Upload a bitmap", "sprite.tiff", file.Bytes())
	b.waitValue("Width", "7")
	b.upload("Load a catalogue", "parts.csv", []byte("size,color\n1x1,\n7x1,Blue\n"))
	b.waitValue("Width of part 2", "7")
	b.fill("Add a shaped plate", "2x2 corner")
	b.solveBitmap("leave out 1 plate, since no id is known for the size 1x7. To order by hand: 1 × 1x7 Blue.")
	b.solveBitmap("1 #0055bf 1 1x7: 1 2 #c91a09 2 2x2 corner: 2")
	b.saveScreenshot("cover-shapes")

	// Only tiles that do not turn can have a price for each way round.
	b.click("As drawn")
	b.upload("Load a catalogue", "ways.csv", []byte("size,cost\n1x1,1\n2x1,0.5\n1x2,5\n"))
	b.waitValue("Price of part 3", "5")
	b.click("Solid: all cells are one colour")
	b.click("Read it again")
	b.waitBitmap("##...#./#...##./#######")
	b.solveBitmap("Cost 5.5")
	b.waitFor(`!document.querySelector(".cover-result").innerText.includes("BrickLink")`)
}

func TestBrowserKeepsAnUploadedMapsOriginAndNotes(t *testing.T) {
	t.Parallel()
	b := openBitmap(t, "##")
	b.upload("Upload a bitmap", "map.tmx", []byte(infiniteMap))
	b.waitText(`and passed over "Sky".`)
	b.waitBitmap("origin = [-32, -16]")
	b.paintAcross([2]float64{0.25, 0.25}, [2]float64{0.25, 0.25})
	b.waitBitmap("#./##")
	b.waitBitmap("origin = [-32, -16]")
	b.waitText("Cell [0, 0], at [-32, -16] on the map")
}

const infiniteMap = `<map orientation="orthogonal" infinite="1" tilewidth="8" tileheight="8"><imagelayer name="Sky"/>
<layer name="Walls"><data encoding="csv"><chunk x="-32" y="-16" width="2" height="2">0,0,1,1</chunk></data></layer></map>`
