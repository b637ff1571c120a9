package browser_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pasteInto pastes a text from the clipboard into a field.
func (b *tab) pasteInto(target, text string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		%s.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}; undefined`, quoted(text), b.element(target)))
}

// dropFile drops a file on the page.
func (b *tab) dropFile(name string, content []byte) {
	b.t.Helper()
	evaluate[chromedp.Void](b, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], %s));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}; undefined`, quoted(content), quoted(name)))
}

func (b *tab) wantFile(target, holding string) {
	b.t.Helper()
	if name, content := b.download(target); !strings.Contains(string(content), holding) {
		b.t.Errorf("%s lacks %q: %.300s", name, holding, content)
	}
}

func TestAWoodworkerLaysOutACutList(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitText("Solved.")
		b.click("New packing")
		b.click("A list of parts")
		b.fill("Sheet width", "2000")
		b.fill("Sheet height", "1220")
		b.fill("Spacing (saw cut)", "3,2")
		b.click("Name of part 1")
		b.press("Side\r1200\r30o\r2\r")
		b.waitText(`The height of part 1: "30o" is not a length`)
		b.pasteInto("Name of part 2", "Top\t800\t320\t1\nShelf\t764\t280\t4\nDoor\t590\t397.5\t2\nDrawer front\t380\t140\t5\n")
		b.waitText("the columns are taken as: name, width, height and quantity")
		b.click("Go to the first fault")
		b.press("300")
		b.click("Lay them out")
		b.waitText("Impossible.")
		b.click("Lay the most that fits")
		b.waitText("left over")
		b.audit("parts-sheet")
		evaluate[chromedp.Void](b, b.element("Does it fit?")+".click()") // each better layout may move it
		b.fill("Sheet width", "2440")
		b.click("Solve")
		b.waitText("14 parts on 2440 × 1220 mm, at least 3.2 mm apart")
		b.waitFor(`![...document.querySelectorAll(".run-bar button")].some((b) => /Count|Hint|Next/.test(b.innerText))`)
		evaluate[chromedp.Void](b, b.element("css:.parts-window")+".focus()")
		b.press(kb.ArrowRight)
		b.waitText("Side, 1200 × 300 mm, at ")
		b.waitFor(`document.querySelector(".parts-row[aria-current=true] input").value === "Side"`)
		b.click("Zoom in")
		b.waitFor(`document.querySelector(".parts-window svg").textContent.includes("1200 × 300")`)
		b.wantFile("Positions (CSV)", "397.5")
		b.wantFile("Drawing (PDF)", "%PDF")

		b.reload()
		b.waitText("14 parts on 2440")
		b.waitFor(b.element("Spacing (saw cut)") + `.value === "3,2"`)
	})
}

func TestAListOfBoxesFindsItsCarton(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitText("Solved.")
		b.upload("Open", "order.csv", []byte("name,length (cm),width (cm),height (cm),qty\nPaper,30,20,20,2\nToner,20,20,10,2\n"))
		b.waitText("The box needs its width.")
		for _, side := range []string{"width", "height", "depth"} {
			b.fill("Box "+side, "25")
		}
		b.click("Solve")
		b.waitFor(`document.querySelector(".parts-told")?.previousSibling.querySelector("input").value === "Paper"`)
		b.waitText("The reason names this part.")
		b.click("Find the smallest box")
		b.waitText("It is proved that none is smaller")
		b.waitText("100% used")
		b.fill("Build up", "1")
		b.waitText("at 0, 0, 0")
		b.audit("parts-box")
		b.wantFile("Picture (SVG)", "Toner")

		b = b.exportedAndRestored("order")
		b.waitText("It is proved that none is smaller")
		b.click("Use this size")
		b.waitText("Solved.")
		b.waitText("100% used")
		b.element("Box depth")
	})
}

// exportedAndRestored takes My puzzles to another browser, and opens one of them there.
func (b *tab) exportedAndRestored(title string) *tab {
	b.t.Helper()
	b.click("My puzzles")
	name, archive := b.download("Export all")
	other := b.newTab(chromedp.WithNewBrowserContext())
	other.upload("Open", name, archive)
	other.waitText("Puzzles added")
	other.reopen(title)
	return other
}

func TestManyPartsAreShownAPageAtATime(t *testing.T) {
	t.Parallel()
	b := openPage(t)
	b.waitText("Solved.")
	list := "name,width,height\n"
	for i := range 200 {
		list += fmt.Sprintf("p%d,%d,%d\n", i+1, (20+i%37)*100_000, (20+i%53)*100_000)
	}
	b.upload("Open", "many.csv", []byte(list+"last,5,?\n"))
	b.fill("Sheet width", "1000000000")
	b.fill("Sheet height", "100000000")
	b.click("Go to the first fault")
	b.press("5")
	b.click("Solve")
	b.waitText("201 parts on")
	b.waitFor(`document.querySelector(".status.good")`)
	b.waitFor(`document.querySelectorAll("tbody .parts-row").length === 2`)
}

// redSky is a photograph of 12x8 pixels: red above yellow.
func redSky(t *testing.T) []byte {
	return pngOf(t, 12, 8, func(_, y int) color.Color { return color.NRGBA{uint8(200 + 6*y), uint8(20 + 24*y), 20, 255} })
}

// ownPlates cover 120 studs. It is a Rebrickable list, with a brick and a clear plate among them.
const ownPlates = "Part,Color,Quantity\n3020,4,2\n3024,4,8\n3020,25,4\n3022,14,8\n3024,0,32\n3001,4,9\n3024,47,5\n"

func TestABuilderMakesAMosaicOfTheirOwnPlates(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitText("Solved.")
		b.dropFile("my-parts.csv", []byte(ownPlates))
		b.waitText("You have 54 plates in 4 colours, which cover 120 studs. Now choose the picture.")
		b.waitText(`no plain plates: "3001"`)
		b.dropFile("sunset.png", redSky(b.t))
		b.waitText("To keep within the stock")
		b.click("Use the nearest colours, and list what to buy")
		b.waitText("more plates.")
		b.audit("stock-short")
		b.wantFile("Missing plates for BrickLink", "<MINQTY>")
		b.wantFile("Instructions (PDF)", "%PDF")
	})
}

func TestAnInventoryMayComeAfterThePhotograph(t *testing.T) {
	t.Parallel()
	b := openPage(t)
	b.waitText("Solved.")
	b.click("New cover")
	b.click("A LEGO mosaic")
	b.upload("Choose a photograph", "sunset.png", redSky(t))
	b.element("Make the mosaic")
	b.click("Paste an inventory")
	b.fill("The list, with its header", "Part,Color,Quantity\n3020,4,few")
	b.click("Use as the stock")
	b.waitText(`Line 2: the stock "few"`)
	b.fill("The list, with its header", "<INVENTORY><ITEM><ITEMTYPE>P</ITEMTYPE><ITEMID>3020</ITEMID><COLOR>5</COLOR><QTY>8</QTY></ITEM></INVENTORY>")
	b.click("Use as the stock")
	b.waitText("cover at most 64 of the 96 studs")
	b.waitText("more plates.")
	b.waitText("Short of stock.")
	b.click("Download")
	b.wantFile("Answer (JSON) with the plates to buy", `"placements"`)

	b = b.exportedAndRestored("sunset")
	b.waitText("Short of stock.")
	b.wantFile("Missing plates (CSV)", ",Red,")
}
