package render

import (
	"fmt"
	"math"
	"strings"

	"github.com/inlay/inlay/internal/model/schedule"
)

// mostPrintedSteps is some fifty pages.
const mostPrintedSteps = 200

// isWide reports whether the paper should lie on its side.
func (d *drafter) isWide() bool {
	const nearlySquare = 1.25
	return !d.Solid && float64(d.Size[schedule.X]) > nearlySquare*float64(d.Size[schedule.Y])
}

// print puts the drawing on a page, and the tables after it.
func (d *drafter) print(c *pdfCanvas) {
	note := func(text string) {
		if text = strings.TrimSpace(text); text != "" {
			c.add(paragraph(text, c.room.x, captionSize, ink))
		}
	}
	if d.Title != "" {
		c.add(paragraph(shortened(d.Title, 2*longestCaption), c.room.x, titleSize, ink))
	}
	c.add(paragraph(d.Summary(), c.room.x, summarySize, ink))
	note(d.findings())
	whole := func(size schedule.Triple, labelled bool) {
		const notesRoom, lengthRoom = 4 * leading * captionSize, 110
		room := point{c.room.x, c.left() - notesRoom}.minus(point{dimensionRoom, dimensionRoom})
		if d.Solid {
			s := d.stretched(overviewFitting(size, point{c.room.x - 2*lengthRoom, room.y / 2}), size)
			c.add(d.overview(size, s))
			note(d.distortion(s))
			return
		}
		pixels, stated := d.printedScale(fitting(size, room))
		s := d.stretched(pixels, size)
		c.add(d.dimensioned(size, s, d.plan(size, s, nil, d.Parts, labelled)))
		note(stated + " " + d.distortion(s) + " " + d.unlabelledNote())
	}
	used, small := d.corner()
	if whole(d.Size, !small); small {
		c.newPage()
		note(d.cornerCaption(used))
		whole(used, true)
	}
	if d.Solid && len(d.Parts) > 0 {
		steps, remark := d.steps(mostPrintedSteps, point{c.room.x, c.room.y / 3.5}, true)
		note(remark)
		for _, step := range steps {
			c.add(step)
		}
		note(d.unlabelledNote())
	}
	if d.Answered {
		printTable(c, d.Positions())
		printTable(c, d.Omitted())
	} else {
		printTable(c, d.List())
	}
	c.numberPages()
}

// millimetres has the size of the units that are real lengths.
var millimetres = map[string]float64{"µm": 0.001, "mm": 1, "cm": 10, "dm": 100, "m": 1000, "in": 25.4, "ft": 304.8}

// printedScale rounds pixels in a step down to a scale that a ruler can use, and says what that is.
func (d *drafter) printedScale(most float64) (pixels float64, stated string) {
	const atFullSize = ", when printed at full size."
	step := 1 / float64(max(1, d.Unit.Divisions))
	unit, isReal := millimetres[d.Unit.Name]
	if !isReal {
		inMillimetre := roundUp(step * pixelsInMillimetre / most)
		return step * pixelsInMillimetre / inMillimetre, fmt.Sprintf("Scale: 1 cm on the paper is %s%s", strings.TrimSpace(roughly(10*inMillimetre)+" "+d.Unit.Name), atFullSize)
	}
	lifeSize := step * unit * pixelsInMillimetre
	ratio := roundUp(lifeSize / most)
	if ratio < 1 {
		return lifeSize / ratio, fmt.Sprintf("Scale %s:1%s", roughly(1/ratio), atFullSize)
	}
	return lifeSize / ratio, fmt.Sprintf("Scale 1:%s%s", roughly(ratio), atFullSize)
}

// printTable fills pages with a table, in as many blocks side by side as fit.
func printTable(c *pdfCanvas, t schedule.Table) {
	const (
		longestName = 60
		fewestRows  = 8 // that are worth starting at the foot of a page
	)
	if t.Len == 0 {
		return
	}
	rows := make([][]string, t.Len)
	for i := range rows {
		rows[i] = t.Row(i)
		rows[i][schedule.NameColumn] = abridged(rows[i][schedule.NameColumn], longestName)
	}
	style := newTableStyle(t.Header, rows, c.room.x)
	abreast := max(1, int((c.room.x+betweenBlocks)/(style.width+betweenBlocks)))
	caption := paragraph(t.Caption, c.room.x, captionSize, ink)
	for len(rows) > 0 {
		room := func() int { return int((c.left()-caption.size.y-blockGap)/style.pitch()) - 1 }
		needed := (len(rows) + abreast - 1) / abreast
		if room() < min(needed, fewestRows) {
			c.newPage()
		}
		each := min(room(), max(needed, fewestRows))
		var blocks []figure
		for len(blocks) < abreast && len(rows) > 0 {
			n := min(each, len(rows))
			blocks, rows = append(blocks, style.block(t.Header, rows[:n])), rows[n:]
		}
		c.add(stack(blockGap/2, caption, lineUp(point{x: 1}, 0, betweenBlocks, blocks)))
	}
}

// A tableStyle has the size of a table's letters, and the width of each column with its gap.
type tableStyle struct {
	size, width float64
	columns     []float64
}

const (
	tableGap      = 1.2 // between columns, in ems
	betweenBlocks = 24  // in pixels
)

func newTableStyle(header []string, rows [][]string, room float64) tableStyle {
	const largest, smallest = 12, 10
	t := tableStyle{columns: make([]float64, len(header))}
	for i, title := range header {
		ems := textWidth(title, 1)
		for _, row := range rows {
			ems = max(ems, textWidth(row[i], 1))
		}
		t.columns[i] = ems + tableGap
		t.width += t.columns[i]
	}
	// Letters shrink a little, if one more block then fits beside the others.
	abreast := max(1, math.Floor((room+betweenBlocks)/(smallest*t.width+betweenBlocks)))
	t.size = min(largest, math.Floor(10*(room-(abreast-1)*betweenBlocks)/abreast/t.width)/10)
	t.width *= t.size
	return t
}

func (t tableStyle) pitch() float64 { return 1.5 * t.size }

func (t tableStyle) block(header []string, rows [][]string) figure {
	stripe := rgb(0xf1f2f4)
	return figure{point{t.width, t.pitch() * float64(len(rows)+1)}, func(c canvas, corner point) {
		for y, row := range append([][]string{header}, rows...) {
			at, paint := corner.plus(point{0, t.pitch() * float64(y)}), ink
			if y == 0 {
				paint = faintInk
			} else if y%2 == 1 {
				c.fill([]ring{rectangle(at, point{t.width, t.pitch()})}, 0, stripe)
			}
			at.y += t.pitch() / 2
			for i, text := range row {
				if i == schedule.NameColumn {
					c.write(text, at.plus(point{x: t.size * tableGap / 2}), t.size, paint, fromLeft)
				} else {
					c.write(text, at.plus(point{x: t.size * (t.columns[i] - tableGap/2)}), t.size, paint, toRight)
				}
				at.x += t.size * t.columns[i]
			}
		}
		rule := corner.plus(point{y: t.pitch()})
		c.lines([]line{{rule, rule.plus(point{x: t.width})}}, partEdge, ink)
	}}
}
