package render

import (
	"strings"
	"sync"
	"unicode/utf8"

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

// asciiWidths spares a table of many thousand rows its look-ups in the font.
var asciiWidths = sync.OnceValue(func() []float64 {
	widths := make([]float64, utf8.RuneSelf)
	var buffer sfnt.Buffer
	for r := range widths {
		_, widths[r] = glyph(&buffer, rune(r))
	}
	return widths
})

func textWidth(text string, size float64) (width float64) {
	widths := asciiWidths()
	for _, r := range text {
		if r < utf8.RuneSelf {
			width += widths[r] * size
		} else {
			_, advance := glyph(nil, r)
			width += advance * size
		}
	}
	return width
}

func hasGlyph(r rune) bool {
	if ' ' <= r && r <= '~' {
		return true
	}
	index, _ := glyph(nil, r)
	return index != 0
}

func isLegible(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !hasGlyph(r) })
}
