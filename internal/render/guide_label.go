package render

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"iter"
	"math"
	"math/cmplx"
	"strconv"
	"strings"

	"golang.org/x/image/draw"

	"github.com/inlay/inlay/internal/model/assembly"
)

const (
	// labelledSide is about how many pixels a piece needs each way for its label to be read with ease.
	labelledSide = 110
	// labelledPixels leave the labels of 10,000 tiles legible.
	labelledPixels = 32e6
	// In a photograph that is more pieces wide than this, the labels grow, to be read without zooming.
	piecesAcross    = 16
	mostLabelGrowth = 1.4
	jpegQuality     = 85
)

type labelledImage struct {
	index int
	jpeg  []byte
	size  point // in sides of the pieces that its labels suit
}

// Labelled yields the number of each image that has labels, and its JPEG. A lone tile has none.
func (g *Guide) Labelled() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for _, l := range g.labelled {
			if !yield(l.index, l.jpeg) {
				return
			}
		}
	}
}

// label writes on an image where each of its pieces goes, and marks the spots of its advice.
func (g *Guide) label(index int, pixels image.Image) labelledImage {
	size, shown := pointOfPixel(g.plan.Images[index].Size), g.shown[index]
	side := max(size.x, size.y) / piecesAcross
	if len(shown) > 0 {
		side = 0
		for _, s := range shown {
			side += s.Side / float64(len(shown))
		}
	}
	if !g.hasTiles() {
		side = min(max(side, max(size.x, size.y)/piecesAcross), mostLabelGrowth*side)
	}
	c := &rasterCanvas{image: resized(pixels, labelledSide/side*g.pixelOf(index, pixels).x, min(labelledPixels, g.budget))}
	c.scale = float64(c.image.Rect.Dx()) / size.x
	for _, advice := range g.plan.Advice {
		if advice.Image == index && !advice.Spot.Empty() {
			markSpot(c, advice, size, side)
		}
	}
	for _, s := range shown {
		if g.hasTiles() {
			c.lines(thinned(s.Outline, pointAt).sides(), 1/c.scale, ink)
		}
		g.labelPiece(c, s, side)
	}
	return labelledImage{index, asJPEG(c.image), size.times(1 / side)}
}

// resized returns an opaque copy of an image, enlarged or shrunk by the whole factor that is nearest
// to a wanted scale, within so many pixels.
func resized(source image.Image, wanted, mostPixels float64) *image.RGBA {
	const longestJPEG = 1<<16 - 1
	bounds := source.Bounds()
	most := min(math.Sqrt(mostPixels/float64(bounds.Dx()*bounds.Dy())), longestJPEG/float64(max(bounds.Dx(), bounds.Dy())))
	small := shrunk(source, bounds, int(max(math.Round(1/wanted), math.Ceil(1/most))))
	factor := max(1, int(min(math.Round(wanted), most)))
	if factor == 1 && small.Opaque() {
		return small
	}
	large := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(factor)})
	draw.Draw(large, large.Rect, image.White, image.Point{}, draw.Src)
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Rect, draw.Over, nil)
	return large
}

func asJPEG(picture image.Image) []byte {
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: jpegQuality}) // it fails only for a side that is too long
	return encoded.Bytes()
}

func (g *Guide) labelPiece(c canvas, s sighting, side float64) {
	center := pointAt(s.Center)
	if s.Cluster == assembly.Loose {
		drawLabel(c, center, point{}, side, loosePaint, "?")
		return
	}
	paint, lines := surePaint, []string{"r" + strconv.Itoa(s.At.Y+1), "c" + strconv.Itoa(s.At.X+1)}
	if s.Cluster > 0 {
		paint, lines = asidePaint, append([]string{g.plan.Clusters[s.Cluster].Name}, lines...)
	}
	if s.Doubtful {
		paint, lines[len(lines)-2] = doubtfulPaint, lines[len(lines)-2]+"?"
	}
	drawLabel(c, center, pointAt(-1i*cmplx.Rect(1, -s.Angle*math.Pi/180)), side, paint, lines...)
}

// drawLabel writes upright lines on a disc, whose tip points up the finished picture unless up is zero.
func drawLabel(c canvas, center, up point, side float64, paint color.NRGBA, lines ...string) {
	radius := 0.28 * side
	if up != (point{}) {
		tip := func(length, width float64) []ring {
			base := up.right().times(width * radius)
			return []ring{{center.minus(base), center.plus(up.times(length * radius)), center.plus(base)}}
		}
		c.fill(tip(1.82, 0.98), 0, surePaint)
		c.fill(tip(1.66, 0.88), 0, tipPaint)
	}
	c.disc(center, radius, ink)
	c.disc(center, 0.94*radius, paint)
	const lineSpacing = 0.95
	size := min(1.56*radius/float64(len(lines)), 1.2*radius)
	for _, text := range lines {
		size = min(size, 1.45*radius/textWidth(text, 1))
	}
	for i, text := range lines {
		c.text(text, center.plus(point{y: (float64(i) - float64(len(lines)-1)/2) * lineSpacing * size}), size, ink)
	}
}

func tagOf(advice assembly.Advice) string { return strings.ReplaceAll(advice.Kind, "-", " ") }

// markSpot frames a fault, and names it on a tag that stays within the image.
func markSpot(c canvas, advice assembly.Advice, size point, side float64) {
	width, text := side/24, 0.26*side
	within := func(p, room point) point {
		return point{max(min(p.x, size.x-room.x-width), width), max(min(p.y, size.y-room.y-width), width)}
	}
	spot := extent{pointOfPixel(advice.Spot.Min), pointOfPixel(advice.Spot.Max)}.grown(2 * width)
	low, high := within(spot.low, point{}), within(spot.high, point{})
	frame := rectangle(low, high.minus(low)).sides()
	c.lines(frame, 1.8*width, surePaint) // for a red cloth
	c.lines(frame, width, faultPaint)
	tag := textFigure(" "+tagOf(advice)+" ", text, surePaint)
	corner := within(low.minus(point{y: tag.size.y}), tag.size)
	c.fill([]ring{rectangle(corner, tag.size)}, 0, faultPaint)
	tag.paint(c, corner)
}
