// Package booklet draws a mosaic for its builder: a preview as PNG, and instructions as PDF.
package booklet

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
)

// A panel of another size would be too small for a page, or too large to read.
const smallestSection, usualSection, largestSection = 8, 16, 32

// A section is the studs that one page shows, and the plates that lie on them.
type section struct {
	image.Rectangle
	plates  []lego.LaidPlate // that are laid in this section
	earlier []lego.LaidPlate // that reach into it
}

// sectionsOf returns, in reading order, the sections that have plates to lay.
func sectionsOf(p *lego.Plan) []section {
	side := func(panel int) int {
		if panel == 0 || panel > largestSection {
			return usualSection
		}
		return panel * ((smallestSection + panel - 1) / panel)
	}
	width, height := side(p.Puzzle.Catalog.PanelWidth), side(p.Puzzle.Catalog.PanelHeight)
	var all []section
	for y := 0; y < p.Height; y += height {
		for x := 0; x < p.Width; x += width {
			all = append(all, section{Rectangle: image.Rect(x, y, min(x+width, p.Width), min(y+height, p.Height))})
		}
	}
	columns := (p.Width + width - 1) / width
	for _, plate := range p.Plates {
		var under []int
		for stud := range plate.Studs() {
			under = append(under, stud.Y/height*columns+stud.X/width)
		}
		slices.Sort(under)
		all[under[0]].plates = append(all[under[0]].plates, plate)
		for _, i := range slices.Compact(under)[1:] {
			all[i].earlier = append(all[i].earlier, plate)
		}
	}
	return slices.DeleteFunc(all, func(s section) bool { return s.plates == nil })
}

// WriteInstructions writes a PDF to build from, on "a4" (the default) or "letter" paper.
func WriteInstructions(w io.Writer, p *lego.Plan, paper string) error {
	if paper = cmp.Or(paper, "a4"); paper != "a4" && paper != "letter" {
		return words.Errorf("the paper is a4 or letter, and not %.40q", paper)
	}
	title, sections := cmp.Or(p.Puzzle.Title, "Mosaic"), sectionsOf(p)
	s := newSheet(paper, title)
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, preview(p, color.NRGBA{0xff, 0xff, 0xff, 0xff}), &jpeg.Options{Quality: 90}); err != nil {
		return err
	}
	s.RegisterImageOptionsReader("preview", fpdf.ImageOptions{ImageType: "jpeg"}, &photo)

	s.page(title)
	for _, line := range p.Summary() {
		s.paragraph(regular, 11, line)
	}
	showPreview(s, p)
	listParts(s, p)
	showSections(s, p, sections)
	for i, section := range sections {
		s.page(fmt.Sprintf("Section %d of %d", i+1, len(sections)))
		showPlates(s, p, section)
		listPlates(s, p, section)
	}
	return s.Output(w)
}

// showPreview fills the rest of the page. It returns the picture's corner and the length of a stud.
func showPreview(s *sheet, p *lego.Plan) (left, top, pitch float64) {
	top = s.GetY() + lineHeight
	pitch = min(s.width/float64(p.Width), (s.bottom-top)/float64(p.Height))
	left = margin + (s.width-pitch*float64(p.Width))/2
	s.ImageOptions("preview", left, top, pitch*float64(p.Width), pitch*float64(p.Height), false, fpdf.ImageOptions{}, 0, "")
	return left, top, pitch
}

// listParts lists the lots in two columns a page.
func listParts(s *sheet, p *lego.Plan) {
	const gutter, nameWidth = 8, 41
	width := (s.width - gutter) / 2
	// The first field may run into some spare room on its left. What is still too long is set smaller.
	row := func(x, y, spare float64, style string, fields ...string) {
		s.SetXY(x+nameWidth, y)
		each := (width - nameWidth) / float64(len(fields))
		for _, field := range fields {
			s.pen(style, 9, black)
			if long := s.GetStringWidth(s.legible(field)); long > each+spare {
				s.pen(style, 9*(each+spare)/long, black)
			}
			s.CellFormat(each, lineHeight, s.legible(field), "", 0, "R", false, 0, "")
			spare = 0
		}
	}
	header := []string{"Size", "Part", "Plates", "Short"}
	if p.Missing() == 0 {
		header = header[:3]
	}
	var top float64
	for column, lots := 0, p.Lots; len(lots) > 0; column++ {
		if column%2 == 0 {
			s.page("Parts")
			top = s.GetY()
		}
		x, rows := margin+float64(column%2)*(width+gutter), min(len(lots), int((s.bottom-top)/lineHeight)-1)
		row(x, top, 0, bold, header...)
		for i, l := range lots[:rows] {
			y, spare := top+float64(i+1)*lineHeight, float64(nameWidth)
			if i == 0 || l.Key != lots[i-1].Key {
				s.swatch(x, y, l)
				spare = max(nameWidth-swatchWidth-2*swatchGap-s.GetStringWidth(l.Name), 0)
				s.SetDrawColor(channels(grey))
				s.Line(x, y, x+width, y)
			}
			row(x, y, spare, regular, []string{l.Size, l.Number, strconv.Itoa(l.Count), strings.TrimPrefix(strconv.Itoa(l.Short), "0")}[:len(header)]...)
		}
		lots = lots[rows:]
	}
}

func showSections(s *sheet, p *lego.Plan, sections []section) {
	s.page("Sections")
	s.paragraph(regular, 10, "Build the sections in order. Each plate shows the number of its colour, and a rectangle its width and height below that. "+
		"A plate that reaches out of a section is laid with the first that it lies on, and is pale grey in the others.")
	left, top, pitch := showPreview(s, p)
	for i, section := range sections {
		x, y := left+pitch*float64(section.Min.X), top+pitch*float64(section.Min.Y)
		width, height := pitch*float64(section.Dx()), pitch*float64(section.Dy())
		s.SetDrawColor(channels(white))
		s.SetLineWidth(0.9)
		s.Rect(x, y, width, height, "D")
		s.SetDrawColor(channels(black))
		s.SetLineWidth(0.3)
		s.Rect(x, y, width, height, "D")
		label := min(10, 0.6*pitch*float64(max(section.Dx(), section.Dy())))
		s.box(x+(width-label)/2, y+(height-0.7*label)/2, label, 0.7*label, white, black)
		s.pen(bold, 0.42*label/point, black)
		s.centre(x+width/2, y+height/2, strconv.Itoa(i+1))
	}
}

// showPlates draws a section with its columns and rows numbered, and half a stud of what reaches out.
func showPlates(s *sheet, p *lego.Plan, section section) {
	const ruler, largestPitch, shareOfPage = 5, 9.5, 0.64
	pitch := min(largestPitch, (s.width-ruler)/float64(section.Dx()+1), shareOfPage*s.bottom/float64(section.Dy()+1))
	left, top := margin+ruler+pitch/2, s.GetY()+ruler+pitch/2
	place := func(r image.Rectangle) (x, y, width, height float64) {
		r = r.Sub(section.Min)
		return left + pitch*float64(r.Min.X), top + pitch*float64(r.Min.Y), pitch * float64(r.Dx()), pitch * float64(r.Dy())
	}
	s.pen(regular, 7, black)
	for i := range section.Dx() {
		s.centre(left+pitch*(float64(i)+0.5), top-(pitch+ruler)/2, strconv.Itoa(section.Min.X+i+1))
	}
	for i := range section.Dy() {
		s.centre(left-(pitch+ruler)/2, top+pitch*(float64(i)+0.5), strconv.Itoa(section.Min.Y+i+1))
	}
	_, _, across, down := place(section.Rectangle)
	s.SetLineWidth(0.2)
	s.ClipRect(left-pitch/2, top-pitch/2, across+pitch, down+pitch, false)
	originX, originY, _, _ := place(image.Rectangle{})
	for _, plate := range section.earlier {
		s.plate(plate, originX, originY, pitch, grey, grey)
	}
	for _, plate := range section.plates {
		s.plate(plate, originX, originY, pitch, paintOf(plate.Lot), black)
		x, y, width, height := place(section.labelRoom(plate))
		x, y = x+width/2, y+height/2
		if lines := caption(plate); len(lines) == 2 {
			s.pen(regular, 0.2*pitch/point, inkOn(paintOf(plate.Lot)))
			s.centre(x, y+0.1*pitch, s.legible(lines[0]))
			s.centre(x, y+0.29*pitch, s.legible(lines[1]))
			y -= 0.22 * pitch
		} else if len(lines) == 1 {
			s.pen(regular, 0.27*pitch/point, inkOn(paintOf(plate.Lot)))
			s.centre(x, y+0.24*pitch, s.legible(lines[0]))
			y -= 0.14 * pitch
		}
		s.pen(bold, 0.42*pitch/point, inkOn(paintOf(plate.Lot)))
		s.centre(x, y, strconv.Itoa(plate.Lot.Key))
	}
	s.ClipEnd()
	s.SetY(top + down + pitch/2 + 2)
}

// caption returns the lines that say which plate this is, since it may run off the page. A shape
// has its name if that fits on a stud, and else the size of its box.
func caption(p lego.LaidPlate) []string {
	const linesOnAStud, lettersOnAStud = 2, 6
	name := strings.Fields(p.Lot.Size)
	tooLong := slices.ContainsFunc(name, func(word string) bool { return utf8.RuneCountInString(word) > lettersOnAStud })
	switch size := fmt.Sprintf("%dx%d", p.Width, p.Height); {
	case p.Lot.Studs == 1:
		return nil
	case p.Cells == nil:
		return []string{size}
	case tooLong || len(name) > linesOnAStud:
		return []string{size, "shape"}
	}
	return name
}

// labelRoom returns where a plate's label goes: on its part in the section or, if it is no rectangle,
// on the stud there that has the most neighbours.
func (s section) labelRoom(p lego.LaidPlate) image.Rectangle {
	room, most := p.Bounds().Intersect(s.Rectangle), -1
	for _, c := range p.Cells {
		neighbours := 0
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if p.Covers(c.X+step.X, c.Y+step.Y) {
				neighbours++
			}
		}
		if stud := image.Rect(c.X, c.Y, c.X+1, c.Y+1); stud.In(s.Rectangle) && neighbours > most {
			room, most = stud, neighbours
		}
	}
	return room
}

// listPlates lists what a section takes, colour by colour, in two columns.
func listPlates(s *sheet, p *lego.Plan, section section) {
	const nameWidth, gutter, textHeight = 41, 3, 3.4
	counts := map[*lego.Lot]int{}
	for _, plate := range section.plates {
		counts[plate.Lot]++
	}
	var firsts []*lego.Lot
	sizes := map[int][]string{}
	for _, l := range p.Lots {
		if counts[l] == 0 {
			continue
		}
		if sizes[l.Key] == nil {
			firsts = append(firsts, l)
		}
		sizes[l.Key] = append(sizes[l.Key], fmt.Sprintf("%s(%d)", strings.ReplaceAll(s.legible(l.Size), " ", "-"), counts[l]))
	}
	column, top, y := 0, s.GetY(), s.GetY()
	for _, l := range firsts {
		s.pen(regular, 7.5, black)
		lines := s.SplitText(strings.Join(sizes[l.Key], " "), s.width/2-nameWidth-gutter)
		height := lineHeight + float64(len(lines)-1)*textHeight
		if y+height > s.bottom {
			if column = 1 - column; column == 0 {
				s.AddPage()
				top = margin
			}
			y = top
		}
		x := margin + float64(column)*s.width/2
		s.swatch(x, y, l)
		s.pen(regular, 7.5, black)
		for i, line := range lines {
			s.Text(x+nameWidth, y+float64(i+1)*textHeight, line)
		}
		y += height
	}
}
