package render

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/inlay/inlay/internal/base/words"
)

// How wide a piece is on paper. With less, its label would be under 6 points high.
const (
	leastPrintedSide = 9.5 * pixelsInMillimetre
	mostPrintedSide  = 20 * pixelsInMillimetre
)

const howToRead = "In the photographs, each piece has its row (r), counted from the top, and its column (c), counted from the left. " +
	"Turn the piece until the blue tip of its label points up. An orange label with a question mark is doubtful, so lay it last. " +
	"A label with a letter belongs to the smaller cluster of that name, and a grey one has no place."

// WritePDF writes the picture, which may be nil, a chart of where each piece lies, and the labelled images with their advice.
func (g *Guide) WritePDF(w io.Writer, picture image.Image, paper string) error {
	size, err := paperSize(paper)
	if err != nil {
		return err
	}
	const title = "Where the pieces go"
	c := newPDF(size, g.isWide(), title)
	if picture != nil {
		c.add(textFigure(title, titleSize, ink))
		if len(g.labelled) > 0 {
			c.add(paragraph(howToRead, c.room.x, captionSize, ink))
		}
		pixels := pointOfPixel(picture.Bounds().Size())
		printed := pixels.times(min(c.room.x/pixels.x, c.left()/pixels.y))
		c.add(c.photograph("picture", asJPEG(picture), printed, extent{high: printed}))
		g.printChart(c)
	}
	var parts []figure
	for number, l := range g.labelled {
		parts = append(parts, g.printed(c, number+1, l)...)
	}
	c.addInRows(parts)
	c.numberPages()
	return c.Output(w)
}

// isWide says how the paper lies: as most of the images do, since they take most of the pages.
func (g *Guide) isWide() bool {
	lean := 0.0
	for _, l := range g.labelled {
		lean += l.size.x - l.size.y
	}
	if len(g.labelled) == 0 && len(g.clusters) > 0 {
		size := g.clusters[0].pixels.Rect.Size()
		return size.X >= size.Y
	}
	return lean >= 0
}

// photograph returns a part of a JPEG image whose whole has some size. The file holds each name's image once.
func (c *pdfCanvas) photograph(name string, encoded []byte, size point, part extent) figure {
	options := fpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}
	c.RegisterImageOptionsReader(name, options, bytes.NewReader(encoded))
	return figure{part.size(), func(_ canvas, corner point) {
		window, at, whole := part.size().times(pointsInPixel), corner.minus(part.low).times(pointsInPixel), size.times(pointsInPixel)
		c.ClipRect(corner.x*pointsInPixel, corner.y*pointsInPixel, window.x, window.y, false)
		c.ImageOptions(name, at.x, at.y, whole.x, whole.y, false, options, 0, "")
		c.ClipEnd()
	}}
}

// printChart gives for each place the number of the photograph that shows its piece.
func (g *Guide) printChart(c *pdfCanvas) {
	if len(g.labelled) < 2 {
		return
	}
	numbers := map[int]string{}
	for number, l := range g.labelled {
		numbers[l.index] = strconv.Itoa(number + 1)
	}
	c.newPage()
	c.add(textFigure("Which photograph shows the piece for each place", titleSize, ink))
	const rulers = 3 // the room that they take, in cells
	main := pointOfPixel(g.clusters[0].Size)
	cell := min(leastPrintedSide, c.room.x/(main.x+rulers), c.left()/(main.y+rulers))
	middles := func(lines int) (all []float64) {
		for i := range lines {
			all = append(all, (float64(i)+0.5)*cell)
		}
		return all
	}
	var charts []figure
	for _, cluster := range g.clusters {
		grid := figure{pointOfPixel(cluster.Size).times(cell), func(c canvas, corner point) {
			for _, piece := range cluster.pieces {
				at, paint := corner.plus(pointOfPixel(piece.At).times(cell)), surePaint
				if piece.Doubtful {
					paint = doubtfulPaint
				}
				c.block(at, point{cell, cell}, cell/40, paint, faintInk)
				c.text(numbers[piece.Views[0].Image], at.plus(point{cell, cell}.times(0.5)), 0.45*cell, ink)
			}
		}}
		charts = append(charts, g.ruled(grid, cluster.Name, middles(cluster.Size.X), middles(cluster.Size.Y), 0.45*cell))
	}
	c.addInRows(charts)
}

func (c *pdfCanvas) addInRows(figures []figure) {
	for _, run := range wrapFigures(c.room.x, spacing, figures) {
		c.add(topRow(run...))
	}
}

// printed returns an image under its name and its advice. If its labels would be too small on one
// page, it comes in parts.
func (g *Guide) printed(c *pdfCanvas, number int, l labelledImage) (parts []figure) {
	name := fmt.Sprintf("Photograph %d: %s", number, shortened(filepath.Base(g.plan.Images[l.index].Name), 2*longestCaption))
	var messages []string
	var notes []figure
	for _, advice := range g.plan.Advice {
		if advice.Image == l.index && !slices.Contains(messages, advice.Message) {
			messages, notes = append(messages, advice.Message), append(notes, paragraph(words.Sentence(tagOf(advice)+": "+advice.Message), c.room.x, captionSize, ink))
		}
	}
	headed := func(title string, below ...figure) figure {
		return stack(blockGap/2, slices.Concat([]figure{textFigure(title, titleSize, ink)}, notes, below)...)
	}
	room := c.room.minus(point{y: headed(name).size.y + blockGap})
	across, down := spans(l.size.x, room.x/leastPrintedSide), spans(l.size.y, room.y/leastPrintedSide)
	side := min(room.x/across[0][1], room.y/down[0][1], mostPrintedSide)
	for i := range len(across) * len(down) {
		x, y, title := across[i%len(across)], down[i/len(across)], name
		if count := len(across) * len(down); count > 1 {
			title += fmt.Sprintf(", part %d of %d", i+1, count)
		}
		part := extent{point{x[0], y[0]}.times(side), point{x[1], y[1]}.times(side)}
		parts = append(parts, headed(title, c.photograph(name, l.jpeg, l.size.times(side), part)))
	}
	return parts
}

// spans cuts a length, in sides of a piece, into the fewest equal parts that each fit the room.
// They overlap, so that every label is whole in one.
func spans(length, room float64) (parts [][2]float64) {
	const overlap = 1.2
	count := max(1, math.Ceil((length-overlap)/(room-overlap)))
	step := (length - overlap) / count
	for i := range int(count) {
		parts = append(parts, [2]float64{float64(i) * step, float64(i+1)*step + overlap})
	}
	return parts
}
