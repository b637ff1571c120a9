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

// How wide a piece is on paper. With less, its label would be under 5 points high.
const (
	leastPrintedSide = 8 * pixelsInMillimetre
	mostPrintedSide  = 20 * pixelsInMillimetre
)

const howToRead = "In the photographs, each piece has its row (r), counted from the top, and its column (c), counted from the left. " +
	"Turn the piece until the black tip of its label points up. An orange label with a question mark is doubtful, so lay it last. " +
	"A label with a letter belongs to the smaller cluster of that name, and a grey one has no place."

// WritePDF writes the picture, which may be nil, a chart of where each piece lies, and the labelled images with their advice.
func (g *Guide) WritePDF(w io.Writer, picture image.Image, paper string) error {
	size, err := paperSize(paper)
	if err != nil {
		return err
	}
	c := newPDF(size, picture == nil || picture.Bounds().Dx() >= picture.Bounds().Dy(), "Where the pieces go")
	if picture != nil {
		c.add(textFigure("Where the pieces go", titleSize, ink))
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
	for _, run := range wrap(figures, c.room.x+spacing, func(f figure) float64 { return f.size.x + spacing }) {
		c.add(lineUp(point{x: 1}, 0, spacing, run))
	}
}

// printed returns an image under its name and its advice. If its labels would be too small on one
// page, it comes in parts, which overlap by a piece.
func (g *Guide) printed(c *pdfCanvas, number int, l labelledImage) (parts []figure) {
	name := fmt.Sprintf("Photograph %d: %s", number, shortened(filepath.Base(g.plan.Images[l.index].Name), 2*longestCaption))
	var messages []string
	var notes []figure
	for _, advice := range g.plan.Advice {
		if advice.Image == l.index && !slices.Contains(messages, advice.Message) {
			messages, notes = append(messages, advice.Message), append(notes, paragraph(words.Sentence(advice.Message), c.room.x, captionSize, ink))
		}
	}
	headed := func(title string, below ...figure) figure {
		return lineUp(point{y: 1}, 0, blockGap/2, slices.Concat([]figure{textFigure(title, titleSize, ink)}, notes, below))
	}
	room := c.room.minus(point{y: headed(name).size.y + blockGap})
	side := min(max(min(room.x/l.size.x, room.y/l.size.y), leastPrintedSide), mostPrintedSide)
	size := l.size.times(side)
	across, down := spans(size.x, room.x, side), spans(size.y, room.y, side)
	for i := range len(across) * len(down) {
		x, y, title := across[i%len(across)], down[i/len(across)], name
		if count := len(across) * len(down); count > 1 {
			title += fmt.Sprintf(", part %d of %d", i+1, count)
		}
		parts = append(parts, headed(title, c.photograph(name, l.jpeg, size, extent{point{x[0], y[0]}, point{x[1], y[1]}})))
	}
	return parts
}

// spans cuts a length into the fewest equal parts that overlap and each fit the room.
func spans(length, room, overlap float64) (parts [][2]float64) {
	const rounding = 1e-9
	count := max(1, math.Ceil((length-overlap)/(room-overlap)-rounding))
	step := (length - overlap) / count
	for i := range int(count) {
		parts = append(parts, [2]float64{float64(i) * step, float64(i+1)*step + overlap})
	}
	return parts
}
