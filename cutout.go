package inlay

import "github.com/inlay/inlay/internal/model/assembly"

// A Cutout is a piece as one image shows it, for a program that draws an assembly itself.
type Cutout struct {
	Piece string `json:"piece"`
	Sighting
	// Outline is a polygon, in the same pixels as the centre.
	Outline [][2]float64 `json:"outline"`
	// Angle is as in a placement, but for this image. It is 0 for a piece that is not placed.
	Angle float64 `json:"angle"`
	// Transform takes the image to the picture of the piece's cluster, as matrix(a, b, c, d, e, f) does
	// in SVG. That picture's origin may be anywhere, and all its pieces have one scale. It is zero but for
	// the best sighting of a placed piece.
	Transform [6]float64 `json:"transform,omitzero"`
}

// Cutouts returns every sighting of every piece, in the order of Pieces and the best of each first.
// Only an assembly that Assemble has returned has any.
func (a *Assembly) Cutouts() []Cutout {
	cutouts := []Cutout{}
	if a.plan == nil {
		return cutouts
	}
	for i, piece := range a.plan.Pieces {
		for k, view := range piece.Views {
			cutout := Cutout{Piece: pieceName(i), Sighting: a.sightingOf(view), Outline: view.Polygon()}
			if piece.Cluster != assembly.Loose {
				cutout.Angle = angleOf(view)
			}
			if pose := piece.Pose; piece.Cluster != assembly.Loose && k == 0 {
				cutout.Transform = [6]float64{real(pose.X), imag(pose.X), real(pose.Y), imag(pose.Y), real(pose.Origin), imag(pose.Origin)}
			}
			cutouts = append(cutouts, cutout)
		}
	}
	return cutouts
}
