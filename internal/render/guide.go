package render

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/inlay/inlay/internal/model/assembly"
)

const (
	// Real pieces are pictured within so many pixels, each and in all. More would show only the grain
	// of the print, while tiles keep all their pixels if they can.
	widestPiece, piecesPixels = 200, 8e6
	// mostClusters are pictured. Where there are more, the rest are crumbs.
	mostClusters = 100
	// bytesInPixel pays for a cluster's pixel, its copy in the whole picture, and the gaps there.
	bytesInPixel = 16
)

var (
	tablePaint    = rgb(0xe3e7ee) // so that white pieces show
	surePaint     = rgb(0xffffff)
	asidePaint    = rgb(0xb5e3ff)
	doubtfulPaint = rgb(0xffb020)
	loosePaint    = rgb(0xc4c7cf)
	tipPaint      = rgb(0x1560f0) // black would look like a socket, on a black cloth
	faultPaint    = rgb(0xe01b24)
)

// A Guide pictures a jigsaw's plan for someone at the table. It is given the plan's images one at a
// time, and keeps none of their pixels but the pieces'.
type Guide struct {
	plan     *assembly.Plan
	budget   float64 // the pixels that one picture may have
	scale    float64 // from the poses to the picture
	side     float64 // of a piece, in the picture
	clusters []clusterPicture
	shown    [][]sighting // by each image
	labelled []labelledImage
}

// A sighting is one view of a piece.
type sighting struct {
	*assembly.Piece
	*assembly.View
}

type clusterPicture struct {
	assembly.Cluster
	pieces []*assembly.Piece
	pixels *image.RGBA
	corner point // of the pixels, among the scaled poses
}

// NewGuide plans a picture that fits in so many bytes.
func NewGuide(plan *assembly.Plan, memory int64) *Guide {
	g := &Guide{plan: plan, budget: float64(max(1, memory/bytesInPixel)), scale: 1, shown: make([][]sighting, len(plan.Images))}
	for _, cluster := range plan.Clusters {
		g.clusters = append(g.clusters, clusterPicture{Cluster: cluster})
	}
	g.clusters = g.clusters[:min(len(g.clusters), mostClusters)]
	for i := range plan.Pieces {
		piece := &plan.Pieces[i]
		for k, view := range piece.Views {
			g.shown[view.Image] = append(g.shown[view.Image], sighting{piece, &piece.Views[k]})
		}
		if g.pictures(piece) {
			g.clusters[piece.Cluster].pieces = append(g.clusters[piece.Cluster].pieces, piece)
		}
	}
	if len(g.clusters) == 0 {
		return g
	}
	area, pieces := 0.0, g.clusters[0].pieces
	for _, cluster := range g.clusters {
		size := g.extentOf(cluster).size()
		area += size.x * size.y
	}
	for _, piece := range pieces {
		g.side += piece.Views[0].Side * pointAt(piece.Pose.X).length() / float64(len(pieces))
	}
	g.scale = min(1, math.Sqrt(min(maxPixels, g.budget)/area))
	if !g.hasTiles() {
		g.scale = min(g.scale, widestPiece/g.side, math.Sqrt(piecesPixels/area))
	}
	g.side *= g.scale
	for i, cluster := range g.clusters {
		bounds := g.extentOf(cluster).pixels()
		g.clusters[i].corner, g.clusters[i].pixels = pointOfPixel(bounds.Min), image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	}
	return g
}

func (g *Guide) hasTiles() bool { return g.plan.Tile != image.Point{} }

func (g *Guide) pictures(piece *assembly.Piece) bool {
	return piece.Cluster != assembly.Loose && piece.Cluster < len(g.clusters)
}

func (g *Guide) extentOf(cluster clusterPicture) extent {
	whole := noExtent
	for _, piece := range cluster.pieces {
		whole = whole.with(g.outline(piece, point{})...)
	}
	return whole
}

// posed returns where a point of a piece's image lies, if its cluster's pixels start at a corner.
func (g *Guide) posed(piece *assembly.Piece, z complex128, corner point) point {
	return pointAt(piece.Pose.Apply(z)).times(g.scale).minus(g.clusters[piece.Cluster].corner).plus(corner)
}

func (g *Guide) outline(piece *assembly.Piece, corner point) ring {
	return thinned(piece.Views[0].Outline, func(z complex128) point { return g.posed(piece, z, corner) })
}

// thinned maps an outline, and keeps enough of its points for it to look smooth.
func thinned(outline []complex128, place func(complex128) point) (r ring) {
	const smooth = 160
	for i := 0; i < len(outline); i += max(1, len(outline)/smooth) {
		r = append(r, place(outline[i]))
	}
	return slices.Compact(r)
}

// Add takes the pixels of the plan's image of that number, or those of a smaller copy.
func (g *Guide) Add(index int, pixels image.Image) {
	for _, s := range g.shown[index] {
		if g.pictures(s.Piece) && s.View == &s.Views[0] {
			g.lay(s.Piece, pixels)
		}
	}
	if isLoneTile := g.hasTiles() && len(g.shown[index]) < 2; !isLoneTile {
		g.labelled = append(g.labelled, g.label(index, pixels))
	}
}

// pixelOf returns how much of the plan's image each of these pixels covers.
func (g *Guide) pixelOf(index int, pixels image.Image) point {
	whole, given := pointOfPixel(g.plan.Images[index].Size), pointOfPixel(pixels.Bounds().Size())
	return point{whole.x / given.x, whole.y / given.y}
}

// lay copies a piece from its image to its cluster.
func (g *Guide) lay(piece *assembly.Piece, pixels image.Image) {
	step := g.pixelOf(piece.Views[0].Image, pixels)
	inPixels := func(z complex128) point { return point{real(z) / step.x, imag(z) / step.y} }
	crop := noExtent.with(thinned(piece.Views[0].Outline, inPixels)...).pixels().Intersect(pixels.Bounds())
	if crop.Empty() { // the outline of a traced copy may be anywhere
		return
	}
	small := shrunk(pixels, crop, int(1/(g.scale*step.x*pointAt(piece.Pose.X).length())))
	at := func(x, y int) point { return g.posed(piece, complex(float64(x)*step.x, float64(y)*step.y), point{}) }
	origin := at(crop.Min.X, crop.Min.Y)
	across := at(crop.Max.X, crop.Min.Y).minus(origin).times(1 / float64(small.Rect.Dx()))
	down := at(crop.Min.X, crop.Max.Y).minus(origin).times(1 / float64(small.Rect.Dy()))
	move, target := f64.Aff3{across.x, down.x, origin.x, across.y, down.y, origin.y}, g.clusters[piece.Cluster].pixels
	if g.hasTiles() { // a soft edge would leave seams
		draw.ApproxBiLinear.Transform(target, move, small, small.Rect, draw.Src, nil)
		return
	}
	outline := g.outline(piece, point{})
	c := &rasterCanvas{scale: 1, bounds: noExtent.with(outline...).pixels()}
	c.raster.Reset(c.bounds.Dx(), c.bounds.Dy())
	follow(c, []ring{outline}, 0)
	mask, turned := image.NewAlpha(c.bounds), image.NewRGBA(c.bounds)
	c.raster.Draw(mask, c.bounds, image.Opaque, image.Point{})
	draw.ApproxBiLinear.Transform(turned, move, small, small.Rect, draw.Src, nil)
	draw.DrawMask(target, c.bounds, turned, c.bounds.Min, mask, c.bounds.Min, draw.Over)
}

// Reduced shrinks an image by the least whole factor that leaves no side longer than so many pixels.
func Reduced(source image.Image, side int) image.Image {
	bounds := source.Bounds()
	return shrunk(source, bounds, (max(bounds.Dx(), bounds.Dy())+side-1)/side)
}

// shrunk returns a part of an image in which each pixel is the mean of about factor by factor. The
// scalers of x/image would hold 32 bytes for each pixel, or skip most of them.
func shrunk(source image.Image, part image.Rectangle, factor int) *image.RGBA {
	size := part.Size()
	small := image.NewRGBA(image.Rect(0, 0, max(1, size.X/max(1, factor)), max(1, size.Y/max(1, factor))))
	if factor <= 1 {
		draw.Draw(small, small.Rect, source, part.Min, draw.Src)
		return small
	}
	width, height := small.Rect.Dx(), small.Rect.Dy()
	line, sums := image.NewRGBA(image.Rect(0, 0, size.X, 1)), make([]int, 4*size.X)
	for y := range height {
		top, bottom := y*size.Y/height, (y+1)*size.Y/height
		clear(sums)
		for row := top; row < bottom; row++ {
			draw.Draw(line, line.Rect, source, part.Min.Add(image.Pt(0, row)), draw.Src)
			for i, level := range line.Pix {
				sums[i] += int(level)
			}
		}
		for x := range width {
			left, right := x*size.X/width, (x+1)*size.X/width
			for channel := range 4 {
				sum := 0
				for column := left; column < right; column++ {
					sum += sums[4*column+channel]
				}
				small.Pix[y*small.Stride+4*x+channel] = uint8(sum / ((right - left) * (bottom - top)))
			}
		}
	}
	return small
}

func pointAt(z complex128) point       { return point{real(z), imag(z)} }
func pointOfPixel(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

// pixels returns those that an extent touches.
func (e extent) pixels() image.Rectangle {
	return image.Rect(int(math.Floor(e.low.x)), int(math.Floor(e.low.y)), int(math.Ceil(e.high.x)), int(math.Ceil(e.high.y)))
}
