package render

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
)

// Plain returns the largest cluster with no marks, or nil if there is none.
func (g *Guide) Plain() image.Image {
	if len(g.clusters) == 0 {
		return nil
	}
	return g.clusters[0].pixels
}

// Picture returns the clusters with their rows and columns numbered and their faults marked, or nil
// if there is none.
func (g *Guide) Picture() image.Image {
	if len(g.clusters) == 0 {
		return nil
	}
	const leastText, mostText = 11, 48
	text := min(max(0.36*g.side, leastText), mostText)
	var figures []figure
	for _, cluster := range g.clusters {
		figures = append(figures, g.marked(cluster, text))
	}
	parts := []figure{figures[0]}
	if len(figures) > 1 {
		parts = append(parts, flow(figures[0].size.x, text, figures[1:]))
	}
	content := column(text, append(parts, g.key(figures[0].size.x, text))...)
	size := content.size.plus(point{2 * text, 2 * text})
	c := &rasterCanvas{scale: 1, image: image.NewRGBA(extent{high: size}.pixels())}
	draw.Draw(c.image, c.image.Rect, image.NewUniform(tablePaint), image.Point{}, draw.Src)
	content.paint(c, point{text, text})
	return c.image
}

// marked returns a cluster's figure, which only a rasterCanvas can paint.
func (g *Guide) marked(cluster clusterPicture, text float64) figure {
	columns, rows := g.gridOf(cluster)
	inner := figure{pointOfPixel(cluster.pixels.Rect.Max), func(c canvas, corner point) {
		at := image.Pt(int(corner.x), int(corner.y))
		draw.Draw(c.(*rasterCanvas).image, cluster.pixels.Rect.Add(at), cluster.pixels, image.Point{}, draw.Over)
		corner = pointOfPixel(at)
		for _, piece := range cluster.pieces {
			if !g.hasTiles() {
				c.lines(g.outline(piece, corner).sides(), max(1, g.side/90), translucent(ink, 0.55))
			}
		}
		for _, piece := range cluster.pieces {
			if piece.Doubtful {
				c.lines(g.outline(piece, corner).sides(), max(1, g.side/24), doubtfulPaint)
				markDoubt(c, g.posed(piece, piece.Views[0].Center, corner), 0.2*g.side)
			}
		}
		for _, hole := range cluster.Holes {
			markHole(c, corner.plus(point{columns[hole.X], rows[hole.Y]}), 0.2*g.side)
		}
	}}
	return g.ruled(inner, cluster.Name, columns, rows, text)
}

func markDoubt(c canvas, center point, radius float64) {
	c.disc(center, radius, doubtfulPaint)
	c.text("?", center, 1.6*radius, ink)
}

func markHole(c canvas, center point, radius float64) {
	falling, rising := point{radius, radius}.times(0.8), point{radius, -radius}.times(0.8)
	c.lines([]line{{center.minus(falling), center.plus(falling)}, {center.minus(rising), center.plus(rising)}}, 0.4*radius, faultPaint)
}

// gridOf returns the middles of a cluster's columns and rows: evenly spaced, as near to its pieces as can be.
func (g *Guide) gridOf(cluster clusterPicture) (columns, rows []float64) {
	along := func(axis point, lines int) (middles []float64) {
		var n, sumX, sumY, sumXX, sumXY float64
		for _, piece := range cluster.pieces {
			x, y := pointOfPixel(piece.At).dot(axis), g.posed(piece, piece.Views[0].Center, point{}).dot(axis)
			n, sumX, sumY, sumXX, sumXY = n+1, sumX+x, sumY+y, sumXX+x*x, sumXY+x*y
		}
		pitch := (n*sumXY - sumX*sumY) / max(1, n*sumXX-sumX*sumX)
		for i := range lines {
			middles = append(middles, sumY/n+pitch*(float64(i)-sumX/n))
		}
		return middles
	}
	return along(point{x: 1}, cluster.Size.X), along(point{y: 1}, cluster.Size.Y)
}

// ruled numbers a figure's columns and rows from 1, as many as there is room for, and names it if
// there are several clusters.
func (g *Guide) ruled(inner figure, name string, columns, rows []float64, text float64) figure {
	widest := textWidth(strconv.Itoa(max(len(columns), len(rows))), text)
	margin := point{widest + text/2, 1.5 * text}
	eachNumber := func(middles []float64, room float64, write func(number string, middle float64)) {
		free := math.Inf(-1)
		for i, middle := range middles {
			if middle >= free {
				write(strconv.Itoa(i+1), middle)
				free = middle + room
			}
		}
	}
	whole := figure{inner.size.plus(margin), func(c canvas, corner point) {
		inner.paint(c, corner.plus(margin))
		eachNumber(columns, widest+text/2, func(number string, x float64) {
			c.text(number, corner.plus(point{margin.x + x, 0.6 * text}), text, ink)
		})
		eachNumber(rows, 1.2*text, func(number string, y float64) {
			c.write(number, corner.plus(point{widest, margin.y + y}), text, ink, toRight)
		})
	}}
	if len(g.clusters) == 1 {
		return whole
	}
	return column(0, textFigure("Cluster "+name, 1.1*text, ink), whole)
}

// key explains the marks, and says what the picture leaves out.
func (g *Guide) key(width, text float64) figure {
	var holes, doubtful, loose, crumbs int
	for _, cluster := range g.clusters {
		holes += len(cluster.Holes)
	}
	for i := range g.plan.Pieces {
		switch piece := &g.plan.Pieces[i]; {
		case piece.Cluster == assembly.Loose:
			loose++
		case !g.pictures(piece):
			crumbs++
		case piece.Doubtful:
			doubtful++
		}
	}
	var entries []figure
	add := func(count int, meaning string, mark func(canvas, point, float64)) {
		if count == 0 {
			return
		}
		entry := textFigure(fmt.Sprintf("%s: %s", meaning, words.Count(count, "piece")), text, ink)
		if box := (point{entry.size.y, entry.size.y}); mark != nil {
			entry = row(text/2, figure{box, func(c canvas, corner point) { mark(c, corner.plus(box.times(0.5)), 0.55*text) }}, entry)
		}
		entries = append(entries, entry)
	}
	add(holes, "missing", markHole)
	add(doubtful, "doubtful", markDoubt)
	add(loose, "not placed", nil)
	add(crumbs, "in smaller clusters", nil)
	if len(entries) == 0 {
		return figure{paint: func(canvas, point) {}}
	}
	return flow(width, 1.5*text, entries)
}
