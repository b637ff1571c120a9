package render

import (
	"bufio"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A PNG has twice the pixels of its SVG each way, to stay sharp on dense screens, within these limits.
const (
	density   = 2
	maxSide   = 8192
	maxPixels = 4096 * 4096
)

// A rasterCanvas paints each shape within its own bounds, so that small shapes stay cheap.
type rasterCanvas struct {
	image  *image.RGBA
	scale  float64
	raster vector.Rasterizer
	bounds image.Rectangle // of the shape in hand
	glyphs sfnt.Buffer
}

func writePNG(out *bufio.Writer, l *layout, opts Options) error {
	picture := page(l, opts)
	size := picture.size
	scale := min(density, maxSide/max(size.x, size.y), math.Sqrt(maxPixels/(size.x*size.y)))
	c := &rasterCanvas{scale: scale, image: image.NewRGBA(image.Rect(0, 0, max(1, int(size.x*scale)), max(1, int(size.y*scale))))}
	picture.paint(c, point{})
	return png.Encode(out, c.image)
}

// shape paints what trace draws, which lies within the extent.
func (c *rasterCanvas) shape(extent []ring, paint color.NRGBA, trace func()) {
	c.bounds = image.Rectangle{}
	for _, r := range extent {
		for _, p := range r {
			x, y := int(p.x*c.scale), int(p.y*c.scale)
			c.bounds = c.bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if c.bounds = c.bounds.Intersect(c.image.Rect); c.bounds.Empty() {
		return
	}
	c.raster.Reset(c.bounds.Dx(), c.bounds.Dy())
	trace()
	c.raster.Draw(c.image, c.bounds, image.NewUniform(paint), image.Point{})
}

func (c *rasterCanvas) fill(rings []ring, radius float64, paint color.NRGBA) {
	c.shape(rings, paint, func() { follow(c, rings, radius) })
}

// block keeps to whole pixels. Where they are few, only its top and left have an edge, or none has.
func (c *rasterCanvas) block(corner, size point, edgeWidth float64, paint, edge color.NRGBA) {
	pixel := func(p point) image.Point { return image.Pt(int(p.x*c.scale+0.5), int(p.y*c.scale+0.5)) }
	whole := image.Rectangle{pixel(corner), pixel(corner.plus(size))}.Intersect(c.image.Rect)
	inner := whole
	if width := int(edgeWidth * c.scale); width > 0 {
		inner = whole.Inset(width)
	} else if min(whole.Dx(), whole.Dy()) > 2 {
		inner.Min = inner.Min.Add(image.Pt(1, 1))
	}
	for y := whole.Min.Y; y < whole.Max.Y; y++ {
		for x := whole.Min.X; x < whole.Max.X; x++ {
			shown := edge
			if image.Pt(x, y).In(inner) {
				shown = paint
			}
			c.image.SetRGBA(x, y, color.RGBA(shown))
		}
	}
}

func (c *rasterCanvas) disc(center point, radius float64, paint color.NRGBA) {
	c.circle(center, radius, func(point) color.NRGBA { return paint })
}

func (c *rasterCanvas) ball(center point, radius float64, paint color.NRGBA) {
	c.circle(center, radius, func(p point) color.NRGBA { return shade(paint, shadingAt(p)) })
}

// circle asks for the opaque paint of each pixel, at a point given in radii from the centre.
func (c *rasterCanvas) circle(center point, radius float64, paintAt func(point) color.NRGBA) {
	center, radius = center.times(c.scale), radius*c.scale
	box := image.Rect(int(center.x-radius), int(center.y-radius), int(center.x+radius)+1, int(center.y+radius)+1).Intersect(c.image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			offset := point{float64(x) + 0.5, float64(y) + 0.5}.minus(center)
			if cover := min(1, radius+0.5-offset.length()); cover > 0 {
				c.image.SetRGBA(x, y, color.RGBA(mix(color.NRGBA(c.image.RGBAAt(x, y)), paintAt(offset.times(1/radius)), cover)))
			}
		}
	}
}

func (c *rasterCanvas) lines(lines []line, width float64, paint color.NRGBA) {
	bars := make([]ring, len(lines))
	for i, l := range lines {
		along := l[0].direction(l[1]).times(width / 2)
		from, to, across := l[0].minus(along), l[1].plus(along), along.right()
		bars[i] = ring{from.minus(across), to.minus(across), to.plus(across), from.plus(across)}
	}
	c.fill(bars, width/2, paint)
}

func (c *rasterCanvas) text(text string, center point, size float64, paint color.NRGBA) {
	c.write(text, center, size, paint, centred)
}

func (c *rasterCanvas) write(text string, at point, size float64, paint color.NRGBA, how setting) {
	along := point{x: 1}
	if how == upward {
		along = point{y: -1}
	}
	width := textWidth(text, size)
	origin := point{-width * how.before(), baselineDrop * size}
	place := func(p point) point {
		p = origin.plus(p)
		return at.plus(along.times(p.x)).plus(along.right().times(p.y))
	}
	extent := ring{place(point{-size / 2, -1.5 * size}), place(point{width + size/2, size / 2})}
	c.shape([]ring{extent}, paint, func() {
		for _, r := range text {
			index, advance := glyph(&c.glyphs, r)
			c.traceGlyph(index, place, size)
			origin.x += advance * size
		}
	})
}

func (c *rasterCanvas) traceGlyph(index sfnt.GlyphIndex, place func(point) point, size float64) {
	at := func(p fixed.Point26_6) point {
		return place(point{float64(p.X), float64(p.Y)}.times(size / float64(em)))
	}
	segments, _ := typeface().LoadGlyph(&c.glyphs, index, em, nil)
	for _, s := range segments {
		switch s.Op { // TrueType has no cubic curves
		case sfnt.SegmentOpMoveTo:
			c.moveTo(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			c.lineTo(at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			c.curveTo(at(s.Args[0]), at(s.Args[1]))
		}
	}
}

func (c *rasterCanvas) local(p point) (x, y float32) {
	return float32(p.x*c.scale - float64(c.bounds.Min.X)), float32(p.y*c.scale - float64(c.bounds.Min.Y))
}

func (c *rasterCanvas) moveTo(to point) { c.raster.MoveTo(c.local(to)) }
func (c *rasterCanvas) lineTo(to point) { c.raster.LineTo(c.local(to)) }
func (c *rasterCanvas) closePath()      { c.raster.ClosePath() }

func (c *rasterCanvas) curveTo(control, to point) {
	controlX, controlY := c.local(control)
	x, y := c.local(to)
	c.raster.QuadTo(controlX, controlY, x, y)
}
