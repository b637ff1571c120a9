// Pictures draws the manual's pictures again. It needs Chromium.
//
//	go run -C e2e ./manual/pictures
package main

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image/jpeg"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/e2e/manual"
	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/web"
	"github.com/inlay/inlay/puzzle"
)

const root = ".."

// solved has the pictures of built-in puzzles. The README has captions of its own, so its pictures have no title.
var solved = []struct {
	file, puzzle string
	view         inlay.View
	untitled     bool
}{
	{file: "pentominoes", puzzle: "pentominoes-6x10", untitled: true},
	{file: "pyramid", puzzle: "ball-pyramid", view: inlay.IsometricView, untitled: true},
	{file: "jigsaw", puzzle: "damaged-jigsaw", untitled: true},
	{file: "cover", puzzle: "heart-mosaic", untitled: true},
	{file: "burr", puzzle: "burr", view: inlay.IsometricView, untitled: true},
	{file: "soma", puzzle: "soma"},
	{file: "hex", puzzle: "tetrahexes-4x7"},
	{file: "triangle", puzzle: "hexiamonds-6x6"},
	{file: "balls", puzzle: "ball-pyramid"},
	{file: "rhombic", puzzle: "rhombic-cube"},
	{file: "cylinder", puzzle: "pentominoes-cylinder"},
	{file: "prism", puzzle: "prism-hexagon"},
}

var (
	ctx = context.Background()
	// On one thread, the same solutions come each time.
	oneThread = inlay.Options{Threads: 1}
)

func main() {
	for _, picture := range solved {
		p := must(inlay.Load(picture.puzzle, inlay.LoadOptions{}))
		if picture.untitled {
			p.Title = ""
		}
		save(picture.file+".svg", solution(p, oneThread, picture.view))
	}
	cuts := fromRecipe("cuts.csv", inlay.LoadOptions{Board: "2440x1220", Spacing: "3.2"})
	save("cut-list.svg", solution(cuts, oneThread, inlay.BothViews))
	photographs()

	allocator, quit := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	defer quit()
	browser, _ := chromedp.NewContext(allocator)
	burr := fromRecipe("burr.toml", inlay.LoadOptions{})
	save("instructions.png", excerpt(browser, solution(burr, inlay.Options{Threads: 1, Apart: true}, inlay.BothViews), instructionsFirstStep))
	save("challenges.png", excerpt(browser, booklet(), bookletChallenges))
	save("page.png", screenshot(browser))
}

// fromRecipe reads a file that the manual shows.
func fromRecipe(name string, opts inlay.LoadOptions) *puzzle.Puzzle {
	for _, page := range must(manual.Pages(root)) {
		for _, block := range page.Blocks() {
			if block.File == name {
				return must(inlay.Read(strings.NewReader(block.Text), name, opts))
			}
		}
	}
	panic("no page shows " + name)
}

func solution(p *puzzle.Puzzle, opts inlay.Options, view inlay.View) []byte {
	var svg bytes.Buffer
	check(inlay.Draw(&svg, p, must(inlay.Solve(ctx, p, opts)), inlay.DrawOptions{Format: "svg", View: view}))
	return svg.Bytes()
}

func booklet() []byte {
	p := must(inlay.Load("pentominoes-6x10", inlay.LoadOptions{}))
	var svg bytes.Buffer
	check(inlay.DrawBooklet(&svg, p, must(inlay.Challenges(ctx, p, 4, oneThread)), inlay.DrawOptions{}))
	return svg.Bytes()
}

// photographs assembles a simulated photograph of twelve pieces.
func photographs() {
	taken, _ := assembletest.Jigsaw{Seed: 1, Columns: 4, Rows: 3, Shadow: 0.3}.Photograph()
	var photo, picture bytes.Buffer
	check(jpeg.Encode(&photo, taken[0], &jpeg.Options{Quality: 90}))
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(photo.Bytes())), nil }
	assembly := must(inlay.Assemble(ctx, []inlay.Image{{Name: "photo.jpg", Open: open}}, inlay.AssembleOptions{}))
	guide := must(assembly.Draw(ctx))
	check(jpeg.Encode(&picture, guide.Picture, &jpeg.Options{Quality: 85}))
	save("labelled.jpg", guide.Labeled[0].JPEG)
	save("assembled.jpg", picture.Bytes())
}

// A band is a part of a drawing that is too long to show whole, in the drawing's pixels.
type band struct{ top, width, height int64 }

var (
	instructionsFirstStep = band{top: 0, width: 824, height: 665}
	bookletChallenges     = band{top: 378, width: 685, height: 435}
)

func excerpt(browser context.Context, svg []byte, part band) []byte {
	must(chromedp.Run(browser, chromedp.Steps(
		chromedp.EmulateViewport(part.width, part.height),
		chromedp.Navigate("data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(svg)))))
	must(chromedp.Run(browser, chromedp.Evaluate[chromedp.Void](fmt.Sprintf("scrollTo(0, %d)", part.top))))
	return must(chromedp.Run(browser, chromedp.CaptureScreenshot()))
}

// screenshot shows the page as it first opens, once its puzzle is counted.
func screenshot(browser context.Context) []byte {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go web.New(web.Options{}).Serve(browser, listener)
	shows := func(text string) {
		must(chromedp.Run(browser, chromedp.Poll[bool](fmt.Sprintf("document.body.innerText.includes(%q) && [...document.images].every((i) => i.complete || i.x > innerWidth)", text))))
	}
	must(chromedp.Run(browser, chromedp.Steps(chromedp.EmulateViewport(1280, 830), chromedp.Navigate("http://"+listener.Addr().String()))))
	shows("Solved.")
	must(chromedp.Run(browser, chromedp.Evaluate[chromedp.Void](`[...document.querySelectorAll("button")].find((b) => b.innerText === "Count").click()`)))
	shows("distinct")
	return must(chromedp.Run(browser, chromedp.CaptureScreenshot()))
}

func save(name string, picture []byte) {
	check(os.WriteFile(filepath.Join(root, "docs", "images", name), picture, 0o666))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
