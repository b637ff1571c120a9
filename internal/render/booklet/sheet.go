package booklet

import (
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/render"
)

// Lengths on paper are in millimetres.
const (
	margin     = 15.0
	lineHeight = 5.0
	point      = 25.4 / 72
	regular    = ""
	bold       = "B"
)

var (
	black = colorful.Color{}
	grey  = colorful.Color{R: 0.9, G: 0.9, B: 0.9}
	white = colorful.Color{R: 1, G: 1, B: 1}
)

// A sheet is a PDF that is being written. It keeps its first error for Output.
type sheet struct {
	*fpdf.Fpdf
	font          *sfnt.Font
	width, bottom float64 // of the area within the margins
}

func newSheet(paper, title string) *sheet {
	s := &sheet{Fpdf: fpdf.New("portrait", "mm", paper, "")}
	s.font, _ = sfnt.Parse(goregular.TTF) // a constant
	width, height := s.GetPageSize()
	s.width, s.bottom = width-2*margin, height-margin
	s.AddUTF8FontFromBytes("Go", regular, goregular.TTF)
	s.AddUTF8FontFromBytes("Go", bold, gobold.TTF)
	s.SetMargins(margin, margin, margin)
	s.SetAutoPageBreak(false, margin)
	s.SetCellMargin(0)
	s.SetTitle(s.legible(title), true)
	s.SetFooterFunc(func() {
		s.pen(regular, 8, black)
		s.centre(width/2, height-margin*0.6, strconv.Itoa(s.PageNo()))
	})
	return s
}

// legible puts a question mark for each character that the font lacks.
func (s *sheet) legible(text string) string {
	return strings.Map(func(r rune) rune {
		if glyph, _ := s.font.GlyphIndex(nil, r); glyph == 0 {
			return '?'
		}
		return r
	}, words.Printed(text))
}

func paintOf(l *lego.Lot) colorful.Color {
	paint, _ := colorful.Hex(l.RGB) // a plan has no other colours
	return paint
}

func channels(c colorful.Color) (int, int, int) {
	r, g, b := c.RGB255()
	return int(r), int(g), int(b)
}

// inkOn returns whichever of black and white stands out on a colour, in a grey print too.
func inkOn(c colorful.Color) colorful.Color {
	if lightness, _, _ := c.Lab(); lightness < 0.55 {
		return white
	}
	return black
}

func (s *sheet) pen(style string, points float64, ink colorful.Color) {
	s.SetFont("Go", style, points)
	s.SetTextColor(channels(ink))
}

// centre writes text with its middle at a point.
func (s *sheet) centre(x, y float64, text string) {
	_, size := s.GetFontSize()
	s.Text(x-s.GetStringWidth(text)/2, y+0.36*size, text)
}

func (s *sheet) paragraph(style string, points float64, text string) {
	s.pen(style, points, black)
	s.MultiCell(0, 1.4*points*point, s.legible(text), "", "L", false)
	s.Ln(1)
}

func (s *sheet) page(heading string) {
	s.AddPage()
	s.paragraph(bold, 18, heading)
}

func (s *sheet) box(x, y, width, height float64, fill, edge colorful.Color) {
	s.SetFillColor(channels(fill))
	s.SetDrawColor(channels(edge))
	s.Rect(x, y, width, height, "FD")
}

// plate draws a plate on a mosaic whose corner is at left and top. The gap around each plate parts
// dark colours, and its outline parts light ones.
func (s *sheet) plate(p lego.LaidPlate, left, top, pitch float64, fill, edge colorful.Color) {
	const gap = 1.0 / 28 // of a stud
	if p.Cells == nil {
		s.box(left+pitch*(float64(p.X)+gap), top+pitch*(float64(p.Y)+gap), pitch*(float64(p.Width)-2*gap), pitch*(float64(p.Height)-2*gap), fill, edge)
		return
	}
	s.SetFillColor(channels(fill))
	s.SetDrawColor(channels(edge))
	for _, ring := range render.Outline(p.Cells, gap) {
		s.MoveTo(left+pitch*ring[0][0], top+pitch*ring[0][1])
		for _, corner := range ring[1:] {
			s.LineTo(left+pitch*corner[0], top+pitch*corner[1])
		}
		s.ClosePath()
	}
	s.DrawPath("FD")
}

const swatchWidth, swatchGap = 7, 2

// swatch shows a lot's colour with its number, and its name beside it.
func (s *sheet) swatch(x, y float64, l *lego.Lot) {
	const width, height = swatchWidth, lineHeight - 1
	s.SetLineWidth(0.2)
	s.box(x, y+0.5, width, height, paintOf(l), black)
	s.pen(bold, 8, inkOn(paintOf(l)))
	s.centre(x+width/2.0, y+lineHeight/2, strconv.Itoa(l.Key))
	s.pen(regular, 9, black)
	s.SetXY(x+width+swatchGap, y)
	s.Cell(0, lineHeight, l.Name)
}
