package browser_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/assemble/assembletest"
)

// heldUpright stores a photograph on its side, with the Exif note that a phone writes.
func heldUpright(photograph *image.RGBA) []byte {
	size := photograph.Rect.Size()
	stored := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for i := range size.X * size.Y {
		stored.Set(i/size.X, size.X-1-i%size.X, photograph.At(i%size.X, i/size.X))
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, stored, &jpeg.Options{Quality: 92})
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(turnClockwise)...)
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func imageOf(name string, content []byte) inlay.Image {
	return inlay.Image{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
}

// onScreen scrolls to a picture that can be zoomed, and returns where a point of it is in the window.
func (b *tab) onScreen(picture string, at [2]float64) (x, y float64) {
	b.t.Helper()
	b.point(picture, 0.5, 0.5)
	point := evaluate[[2]float64](b, fmt.Sprintf(`(({ x, y }) => [x, y])(new DOMPoint(%g, %g).matrixTransform(%s.firstChild.getScreenCTM()))`, at[0], at[1], b.element(picture)))
	return point[0], point[1]
}

// dropPictures drops files that are all called image.png.
func (b *tab) dropPictures(contents ...[]byte) {
	b.t.Helper()
	evaluate[bool](b, `((dataTransfer) => {
		for (const content of `+quoted(contents)+`) dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "image.png"));
		return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})(new DataTransfer())`)
}

func TestJigsawIsAssembledFromPhotographs(t *testing.T) {
	t.Parallel()
	jigsaw := assembletest.Jigsaw{Seed: 1, Columns: 4, Rows: 3, Across: 2, Side: 70}
	photographs, truth := jigsaw.Photograph()
	jigsaw.CutOff = true
	spoilt, _ := jigsaw.Photograph()
	inBothForms(t, func(b *tab) {
		b.click("New jigsaw")
		b.click("Photographs of pieces")
		b.waitText("How to photograph")

		b.upload("Take a photograph", "image.jpg", heldUpright(spoilt[0]))
		b.waitText("A piece is cut off")
		b.upload("Choose pictures", "IMG_1.HEIC", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"))
		b.waitText("HEIC and AVIF images cannot be read")
		b.click("Photograph 1:")
		b.audit("photos-advice")
		b.upload("Retake", "image.jpg", heldUpright(photographs[0]))
		b.waitText("No fault was seen")
		b.upload("Take another", "image.jpg", heldUpright(photographs[1]))
		b.waitText("12 pieces seen in 2 photographs, counting any repeats. Left out: IMG_1.HEIC.")

		b.click("Assemble")
		b.waitText("Joined 12 pieces in")
		b.reload()
		b.click("Download")
		var answer inlay.Assembly
		if _, content := b.download("Answer (JSON)"); json.Unmarshal(content, &answer) != nil || len(answer.Placements) != 12 {
			b.t.Fatalf("the answer is %s", content)
		}
		var placements []assembletest.Placement
		for i, piece := range answer.Pieces {
			at := answer.Placements[i].At
			placements = append(placements, assembletest.Placement{
				Image: slices.Index([]string{"image.jpg", "image-2.jpg"}, piece.File), Center: complex(piece.Center[0], piece.Center[1]), At: image.Pt(at[0], at[1])})
		}
		if score := truth.Score(placements); score != 1 {
			b.t.Errorf("only %.2f of the joins are true", score)
		}

		// A piece leads to its place, and a place in the other photograph to that.
		b.do(chromedp.MouseClickXY(b.onScreen("Photograph", answer.Pieces[0].Center)))
		b.waitText(fmt.Sprintf("Row %d, column %d\nIn photograph 1.", placements[0].At.Y+1, placements[0].At.X+1))
		b.waitFor(b.element("Finished picture") + `.querySelector("image")`)
		b.audit("photos-picture")
		last := placements[len(placements)-1].At
		b.do(chromedp.MouseClickXY(b.point("Finished picture", 0.5, 0.5)))
		b.press(strings.Repeat(kb.ArrowLeft+kb.ArrowUp, 3) + strings.Repeat(kb.ArrowRight, last.X) + strings.Repeat(kb.ArrowDown, last.Y))
		b.waitText(fmt.Sprintf("Row %d, column %d\nIn photograph 3.", last.Y+1, last.X+1))
		b.waitFor(b.element("Which photograph") + `.value === "image-2.jpg" && document.querySelectorAll(".light").length === 2`)
		b.waitFor(`document.querySelector(".guide").offsetHeight < innerHeight`)

		b.click("Turn the picture clockwise")
		b.waitText(fmt.Sprintf("in %d columns and %d rows", answer.Clusters[0].Size[1], answer.Clusters[0].Size[0]))
		b.click("Download")
		if name, content := b.download("Guide (PDF) on A4"); !bytes.HasPrefix(content, []byte("%PDF")) {
			b.t.Errorf("%s starts with %.4q", name, content)
		}
		b.waitFor(`!document.querySelector(".notices")`) // the guide has the rows and columns of the page
	})
}

func TestSheetsOfTilesAreDroppedExportedAndRestored(t *testing.T) {
	t.Parallel()
	first, _ := assembletest.Sheet{Seed: 1, Columns: 6, Rows: 5, Lost: 1}.Cut()
	second, _ := assembletest.Sheet{Seed: 2, Columns: 3, Rows: 3}.Cut()
	b := openPage(t)
	b.waitText("Solved")
	b.dropPictures(asPNG(first))
	b.element("Find jigsaw pieces in it")
	b.dropPictures(asPNG(first), asPNG(second))
	b.fill("For sheets of square tiles:", "28")
	b.waitText("38 pieces seen in 2 photographs")
	b.waitFor(`!document.querySelector("main").innerText.includes("Solve") && !document.querySelector("header").innerText.includes("Link")`)
	b.click("Assemble")
	b.waitText("Partly joined 29 of 38")
	b.click("Show the next hole")
	b.waitText("A hole: no piece was found")
	b.click("Show the next smaller cluster")
	b.waitText("Cluster B, row 1")
	b.audit("photos-clusters")

	// The page turns an answer by itself, and must agree with the service.
	b.click("Turn the picture clockwise")
	b.click("Download")
	_, content := b.download("Answer (JSON)")
	sheets := []inlay.Image{imageOf("image.png", asPNG(first)), imageOf("image-2.png", asPNG(second))}
	want, err := inlay.Assemble(t.Context(), sheets, inlay.AssembleOptions{TileWidth: 28, TileHeight: 28, Turns: 1})
	var got inlay.Assembly
	if err != nil || json.Unmarshal(content, &got) != nil || quoted(got) != quoted(want) {
		t.Errorf("the page has %s, and the library %s: %v", content, quoted(want), err)
	}

	b.click("Photographs")
	b.click("Remove")
	b.waitText("Assemble again")
	b.click("Assemble")
	b.waitFor(`!document.querySelector(".notices")`)
	b.click("Undo")
	b.waitText("Partly joined 29 of 38")

	b.click("My puzzles")
	b.waitFor(`document.querySelector("[aria-current=true] .portrait img")`)
	name, archive := b.download("Export all")
	other := b.newTab(chromedp.WithNewBrowserContext())
	other.waitText("Solved")
	other.upload("Open", name, archive)
	other.waitText("Puzzles added")
	other.click("My puzzles")
	other.click("Open jigsaw-from-photographs")
	other.waitText("Partly joined 29 of 38")
}

func TestPhotographIsZoomedByFingersWheelAndKeys(t *testing.T) {
	t.Parallel()
	photographs, _ := assembletest.Jigsaw{Seed: 1, Columns: 2, Rows: 2}.Photograph()
	b := openPage(t)
	b.phone()
	b.waitText("Solved")
	b.dropPictures(asPNG(photographs[0]))
	b.click("Find jigsaw pieces in it")
	scale := b.element("Photograph") + ".firstChild.getScreenCTM().a"
	whole := evaluate[float64](b, scale)
	waitZoom := func(zoom float64) {
		t.Helper()
		b.waitFor(fmt.Sprintf("Math.abs(%s / %g - %g) < 0.05", scale, whole, zoom))
	}

	x, y := b.point("Photograph", 0.5, 0.5)
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}); err != nil {
			t.Fatal(err)
		}
	}
	touch("touchStart", &input.TouchPoint{X: x - 40, Y: y, ID: new(1.0)}, &input.TouchPoint{X: x + 40, Y: y, ID: new(2.0)})
	touch("touchMove", &input.TouchPoint{X: x - 80, Y: y, ID: new(1.0)}, &input.TouchPoint{X: x + 80, Y: y, ID: new(2.0)})
	touch("touchEnd")
	waitZoom(2)
	b.click("Photograph")
	b.press("0")
	waitZoom(1)
	evaluate[bool](b, b.element("Photograph")+`.dispatchEvent(new WheelEvent("wheel", { deltaY: -250 }))`)
	waitZoom(2)
}

func TestAssemblyIsStoppedAtOnce(t *testing.T) {
	t.Parallel()
	sheet, _ := assembletest.Sheet{Seed: 1, Columns: 120, Rows: 120, Width: 4, Height: 4, Turned: true}.Cut()
	inBothForms(t, func(b *tab) {
		b.click("New jigsaw")
		b.click("Photographs of pieces")
		b.fill("For sheets of square tiles:", "4")
		b.dropPictures(asPNG(sheet))
		b.click("Assemble")
		b.waitText("joining 14,400 pieces")
		b.click("Stop")
		b.waitText("Stopped")
		b.click("Remove")
		b.waitText("Add photographs")
	})
}
