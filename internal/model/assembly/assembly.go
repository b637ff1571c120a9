// Package assembly says where the pieces that some images show belong in their finished picture.
// A point is x+yi in pixels, with y downwards.
package assembly

import (
	"image"
	"math"
)

// A Plan has every piece once, laid or loose.
type Plan struct {
	Images   []Image     // all that were given
	Tile     image.Point // the size of a tile, or zero if the pieces are real ones
	Pieces   []Piece
	Clusters []Cluster // the largest first
	Advice   []Advice
}

// An Image is a photograph, a sheet of tiles or one tile.
type Image struct {
	Name string
	Size image.Point // zero if the image is not used
}

// A Cluster is pieces that are joined, on a grid of their own.
type Cluster struct {
	Name  string
	Size  image.Point
	Holes []image.Point
}

// Loose is the cluster of a piece that fits nowhere.
const Loose = -1

// A Piece has only its views if it is loose.
type Piece struct {
	Views    []View // the best first
	Cluster  int
	At       image.Point
	Doubtful bool
	Pose     Pose // from its best view to the picture of its cluster
}

// A View is a piece as one image shows it.
type View struct {
	Image   int
	Center  complex128
	Outline []complex128
	Side    float64 // its width without tabs
	Angle   float64 // the degrees by which it must be turned clockwise
}

// Polygon returns enough of the outline for it to look smooth, in tenths of a pixel.
func (v View) Polygon() (points [][2]float64) {
	const smooth = 120
	for i := 0; i < len(v.Outline); i += max(1, len(v.Outline)/smooth) {
		z := 10 * v.Outline[i]
		points = append(points, [2]float64{math.Round(real(z)) / 10, math.Round(imag(z)) / 10})
	}
	return points
}

// A Pose is an affine map: where it takes the origin, and one step along each axis.
type Pose struct{ Origin, X, Y complex128 }

// Apply maps a point.
func (p Pose) Apply(z complex128) complex128 {
	return p.Origin + p.X*complex(real(z), 0) + p.Y*complex(imag(z), 0)
}

// NoImage is the image of advice that concerns them all.
const NoImage = -1

// Advice says what was passed over, assumed or hard to read.
type Advice struct {
	Image   int
	Kind    string // a word or two, with hyphens
	Message string
	Spot    image.Rectangle // empty if it has none
}

// Box returns the left, top, width and height of the spot.
func (a Advice) Box() [4]int { return [4]int{a.Spot.Min.X, a.Spot.Min.Y, a.Spot.Dx(), a.Spot.Dy()} }

// ClusterName counts from 0 as a spreadsheet does its columns: A to Z, and then AA.
func ClusterName(index int) string {
	const letters = 'Z' - 'A' + 1
	last := string(rune('A' + index%letters))
	if index < letters {
		return last
	}
	return ClusterName(index/letters-1) + last
}
