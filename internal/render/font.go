package render

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// baselineDrop is how far the baseline lies below the middle of a capital, in ems.
const baselineDrop = 0.36

// em is the size at which glyphs are read. They are scaled from there.
const em fixed.Int26_6 = 2048

var typeface = sync.OnceValue(func() *sfnt.Font {
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return face
})

// glyph returns a character's glyph and its width in ems. The font draws a box for a character
// that it lacks, and its tables are sound, so there is no error to report.
func glyph(buffer *sfnt.Buffer, r rune) (sfnt.GlyphIndex, float64) {
	index, _ := typeface().GlyphIndex(buffer, r)
	advance, _ := typeface().GlyphAdvance(buffer, index, em, font.HintingNone)
	return index, float64(advance) / float64(em)
}

func textWidth(text string, size float64) (width float64) {
	var buffer sfnt.Buffer
	for _, r := range text {
		_, advance := glyph(&buffer, r)
		width += advance * size
	}
	return width
}
