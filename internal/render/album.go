package render

import (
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
	// mostAlbumCells bounds the cells of all pictures together, or their parts if they are drawn to scale.
	mostAlbumCells = 1 << 21
	// A picture shrinks until it has about thumbnailArea in square pixels, so that three fill a line of A4,
	// but no further than its names can be read.
	thumbnailArea                 = 220 * 220
	leastFlatUnit                 = detailedUnit
	leastSolidUnit, leastTileUnit = 21, 50
	largestThumbnailUnit          = 32
	albumWidth                    = 780
)

// CheckAlbum refuses so many pictures of a puzzle that has passed the gate, if they would be too large.
func CheckAlbum(p *puzzle.Puzzle, pictures int) error {
	if !ToScale(p) {
		return checkPictures(pictures, p.Board.Len(), "cells")
	}
	parts, smallest := 0, p.Board.Len()
	for _, piece := range p.Pieces {
		parts, smallest = parts+min(piece.Count.Max, mostAlbumCells+1), min(smallest, piece.Shape.Len())
	}
	return checkPictures(pictures, min(parts, p.Board.Len()/smallest), "parts")
}

func checkPictures(pictures, each int, things string) error {
	if float64(pictures)*float64(each) > mostAlbumCells {
		return words.Errorf("%s of this board are past the limit of %d %s in one file", words.Count(pictures, "picture"), mostAlbumCells, things)
	}
	return nil
}

// Write draws the album as "svg", "png" or "pdf".
func (a Album) Write(w io.Writer, format string, p model.Checked, opts Options) error {
	write := map[string]layoutWriter{"svg": writeSVG, "png": writePNG, "pdf": writePDF}[format]
	if write == nil {
		return words.Errorf("several pictures cannot be drawn as %q; use svg, png or pdf", format)
	}
	if p.Kind == model.Bitmap {
		return words.Errorf("a bitmap's tilings are drawn one at a time")
	}
	pictures := 0
	for _, chapter := range a.Chapters {
		pictures += len(chapter.Pictures)
	}
	if err := CheckAlbum(p.Puzzle, pictures); err != nil {
		return err
	}
	bare, err := arrange(p, nil, ToScale)
	if err == nil {
		bare.chapters, err = a.lines(p, bare, opts)
	}
	if err != nil {
		return err
	}
	return write.to(w, bare, opts)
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
			l, err := arrange(p, picture.Layout, ToScale)
			if err != nil {
				return nil, err
			}
			pictures = append(pictures, captioned(l.thumbnail(opts), picture.Caption))
		}
		lines = append(lines, shelves(albumWidth, spacing, pictures)...)
		chapters, lines = append(chapters, lines), nil
	}
	return chapters, nil
}

func (l *layout) allPieces() figure {
	if l.drafter != nil {
		return l.drafter.gallery(albumWidth)
	}
	if l.jigsaw != nil {
		return l.jigsaw.allTiles()
	}
	return gallery(l, largestThumbnailUnit)
}

func (l *layout) thumbnail(opts Options) figure {
	if l.drafter != nil {
		return l.drafter.thumbnail(opts)
	}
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

// thumbnail takes half a line, since names and sizes need more room than a cell's letter.
func (d *drafter) thumbnail(opts Options) figure {
	const width = (albumWidth - spacing) / 2
	var lines []figure
	s := d.stretched(d.boardFitting(d.Size, width), d.Size)
	switch {
	case !d.Solid:
		lines = append(lines, d.plan(d.Size, s, nil, d.Parts, true))
	case opts.Isometric || len(d.Parts) == 0:
		lines = append(lines, d.overview(d.Size, s))
	}
	if d.Solid && opts.Layers && len(d.Parts) > 0 { // they show the boxes that others hide
		steps, remark := d.steps(mostSteps, point{width, width / 2}, false)
		lines = append(append(lines, steps...), paragraph(remark, width, captionSize, faintInk))
	}
	if len(d.keyed) > 0 && len(d.keyed) <= mostKeyed {
		lines = append(lines, d.key(width))
	}
	if note := d.distortion(s); note != "" {
		lines = append(lines, paragraph(note, width, captionSize, faintInk))
	}
	return column(captionSize/2, lines...)
}

// shrunkTo draws a figure at the largest unit in a range that keeps it within an area, or at the least.
func shrunkTo(area, unit, least float64, draw func(unit float64) figure) figure {
	for ; ; unit-- {
		if f := draw(unit); f.size.x*f.size.y <= area || unit <= least {
			return f
		}
	}
}
