package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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

// paintAcross drags the mouse between two places on the bitmap, each so far across and down it.
func (b *tab) paintAcross(from, to [2]float64) {
	b.t.Helper()
	fromX, fromY := b.point("Bitmap", from[0], from[1])
	toX, toY := b.point("Bitmap", to[0], to[1])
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

func pngOf(t *testing.T, side int, paint func(x, y int) color.Color) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.Set(i%side, i/side, paint(i%side, i/side))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestBrowserPaintsABitmap(t *testing.T) {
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
	b.saveScreenshot("cover-impossible")
	b.upload("Load a catalogue", "parts.csv", []byte("size,cost,stock,bin\n1x1,1,,A\n1x3,0.5,1,B\n"))
	b.waitText("columns passed over")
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
	b := openBitmap(t, "#")
	random := rand.New(rand.NewPCG(1, 2))
	b.upload("Upload a bitmap", "cave.png", pngOf(t, 256, func(int, int) color.Color { return color.Gray{Y: uint8(255 * (random.IntN(40) / 39))} }))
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

func TestBrowserMakesAMosaic(t *testing.T) {
	b := openBitmap(t, "#")
	b.upload("Upload a bitmap", "sunset.png", pngOf(t, 200, func(x, y int) color.Color {
		if (x-120)*(x-120)+(y-80)*(y-80) < 1600 {
			return color.RGBA{255, 210, 40, 255}
		}
		return color.RGBA{uint8(250 - y), uint8(40 + x/2), uint8(y), 255}
	}))
	b.waitText("cannot be tiled as it is")
	b.fill("Longer side", "24")
	b.fill("Colours", "6")
	b.click("Make the mosaic")
	b.waitFor(b.element("Width") + `.value === "24"`)
	b.solveBitmap("proved best")
	b.saveScreenshot("cover-mosaic")
	b.theme("dark")
	b.saveScreenshot("cover-mosaic-dark")

	// The files are read where the page hands them to the browser, and are not saved.
	evaluate[chromedp.Void](b, `{
		const link = URL.createObjectURL;
		URL.createObjectURL = (blob) => link(window.lastFile = blob);
		HTMLAnchorElement.prototype.click = () => {};
	}`)
	for button, want := range map[string]string{
		"Picture (SVG)": "<svg", "Picture (PNG)": "PNG", "Tile list (CSV)": "x,y,width,height",
		"BrickLink list": "<INVENTORY>", "Rebrickable list": "Part,Color,Quantity", "Instructions (PDF)": "%PDF",
	} {
		b.click(button)
		b.waitFor(fmt.Sprintf(`window.lastFile?.text().then((text) => text.includes(%s))`, quoted(want)))
	}
}

func TestBrowserKeepsAnUploadedMapsOriginAndNotes(t *testing.T) {
	b := openBitmap(t, "##")
	b.upload("Upload a bitmap", "map.tmx", []byte(infiniteMap))
	b.waitText(`and passed over "Sky".`)
	b.waitBitmap("origin = [-32, -16]")
	b.paintAcross([2]float64{0.25, 0.25}, [2]float64{0.25, 0.25})
	b.waitBitmap("#./##")
	b.waitBitmap("origin = [-32, -16]")
	b.waitText("Cell [0, 0], at [-32, -16] on the map")
}
