package render

import (
	"bufio"
	"io"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// An Album is many small pictures of one puzzle.
type Album struct {
	// Preface, if there is one, comes first, with the puzzle's pieces.
	Preface  []string
	Chapters []Chapter
}

// A Chapter has a heading, which may be empty. In a PDF it starts a page.
type Chapter struct {
	Heading  string
	Pictures []Picture
}

// A Picture is a layout with a caption.
type Picture struct {
	Caption string
	Layout  *puzzle.Answer
}

const (
	// mostAlbumCells bounds the cells of all pictures together.
	mostAlbumCells = 1 << 21
	// A picture shrinks until it has about thumbnailArea in square pixels, so that three fill a line of A4,
	// but no further than its names can be read.
	thumbnailArea                 = 220 * 220
	leastFlatUnit                 = detailedUnit
	leastSolidUnit, leastTileUnit = 21, 50
	largestThumbnailUnit          = 32
	albumWidth                    = 780
)

// CheckAlbum refuses so many pictures of a puzzle if they would be too large.
func CheckAlbum(p *puzzle.Puzzle, pictures int) error {
	if cells := float64(p.Board.Len()) * float64(pictures); cells > mostAlbumCells {
		return words.Errorf("%s of this board are past the limit of %d cells in one file", words.Count(pictures, "picture"), mostAlbumCells)
	}
	return nil
}

// Write draws the album as "svg", "png" or "pdf".
func (a Album) Write(w io.Writer, format string, p model.Checked, opts Options) error {
	bare, err := layOut[p.Kind](p.Puzzle, nil)
	if err != nil {
		return err
	}
	chapters, err := a.lines(p, bare, opts)
	if err != nil {
		return err
	}
	if format == "pdf" {
		return printChapters(w, p.Title, chapters, opts)
	}
	for _, lines := range chapters {
		bare.sheet = append(bare.sheet, lines...)
	}
	out, write := bufio.NewWriter(w), writeSVG
	if format == "png" {
		write = writePNG
	}
	if err := write(out, bare, opts); err != nil {
		return err
	}
	return out.Flush()
}

// lines returns the figures of each chapter, from top to bottom. The preface is in the first.
func (a Album) lines(p model.Checked, bare *layout, opts Options) (chapters [][]figure, err error) {
	var lines []figure
	for _, line := range a.Preface {
		lines = append(lines, textFigure(line, captionSize, ink))
	}
	if lines != nil {
		lines = []figure{column(captionSize/3, lines...), bare.allPieces()}
	}
	for _, chapter := range a.Chapters {
		if chapter.Heading != "" {
			lines = append(lines, textFigure(chapter.Heading, titleSize, ink))
		}
		var pictures []figure
		for _, picture := range chapter.Pictures {
			l, err := layOut[p.Kind](p.Puzzle, picture.Layout)
			if err != nil {
				return nil, err
			}
			pictures = append(pictures, captioned(l.thumbnail(opts), picture.Caption))
		}
		for _, line := range wrap(pictures, albumWidth+spacing, func(f figure) float64 { return f.size.x + spacing }) {
			lines = append(lines, row(spacing, line...))
		}
		chapters, lines = append(chapters, lines), nil
	}
	return chapters, nil
}

func (l *layout) allPieces() figure {
	if l.jigsaw != nil {
		tiles := l.jigsaw.loose()
		return l.jigsaw.gallery(tiles, len(l.puzzle.Tiles)+len(l.puzzle.Polygons), "tile")
	}
	return gallery(l, largestThumbnailUnit)
}

func (l *layout) thumbnail(opts Options) figure {
	if l.jigsaw != nil {
		return shrunkTo(thumbnailArea, largestTile, leastTileUnit, l.jigsaw.onTray)
	}
	least, artist := float64(leastFlatUnit), l.artist()
	if l.frame.Name.Solid() {
		least = leastSolidUnit
	}
	unit := min(artist.unit(), largestThumbnailUnit)
	return shrunkTo(thumbnailArea, unit, min(unit, least), func(unit float64) figure { return row(spacing/4, artist.views(unit, opts)...) })
}

// shrunkTo draws a figure at the largest unit in a range that keeps it within an area, or at the least.
func shrunkTo(area, unit, least float64, draw func(unit float64) figure) figure {
	for ; ; unit-- {
		if f := draw(unit); f.size.x*f.size.y <= area || unit <= least {
			return f
		}
	}
}

func printChapters(w io.Writer, title string, chapters [][]figure, opts Options) error {
	size, err := paperSize(opts.Paper)
	if err != nil {
		return err
	}
	c := newPDF(size, false, title)
	if title != "" {
		c.addCentred(textFigure(shortened(title, 2*longestCaption), titleSize, ink))
	}
	for i, lines := range chapters {
		if i > 0 {
			c.newPage()
		}
		for _, line := range lines {
			c.addCentred(line)
		}
	}
	c.numberPages()
	return c.Output(w)
}

// addCentred is add for a figure that may have to shrink to fit the page.
func (c *pdfCanvas) addCentred(f figure) {
	shrink := min(1, c.room.x/f.size.x, c.room.y/f.size.y)
	c.add(figure{point{c.room.x, shrink*f.size.y + blockGap}, func(_ canvas, corner point) {
		corner.x += (c.room.x - shrink*f.size.x) / 2
		c.paintShrunk(f, corner, shrink)
	}})
}
