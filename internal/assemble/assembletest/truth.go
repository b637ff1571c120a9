package assembletest

import (
	"image"
	"math/cmplx"
)

// A Piece says where a loose piece is seen, and where it belongs.
type Piece struct {
	Image  int // which photograph shows it; 0 on a sheet
	Center complex128
	Reach  float64     // a centre within this distance means this piece
	Home   image.Point // its column and row in the finished picture
	Stray  bool        // it is from another puzzle, and Home means nothing

	Turns int     // of a tile: the clockwise quarter turns that put it upright
	Angle float64 // of a real piece: the same in radians

	// Of a real piece, in its photograph: clockwise from the corner that is top left when it is upright.
	Corners [4]complex128
	Outline []complex128
}

// A Truth lists every sighting of a piece: one that two photographs show is there twice.
type Truth []Piece

// Find returns the piece that lies at a point of an image.
func (truth Truth) Find(image int, center complex128) (Piece, bool) {
	for _, piece := range truth {
		if piece.Image == image && cmplx.Abs(piece.Center-center) < piece.Reach {
			return piece, true
		}
	}
	return Piece{}, false
}

// A Placement is a solver's word that the piece at Center of Image goes at a column and row.
type Placement struct {
	Image  int
	Center complex128
	At     image.Point
	Turns  int // read only for tiles
}

// Score returns the share of true neighbours that are laid side by side, from 0 to 1. Tiles must
// meet by the right sides. Which way up the whole picture lies does not matter.
func (truth Truth) Score(placements []Placement) float64 {
	present, laid := map[image.Point]Piece{}, map[image.Point]Placement{}
	for _, piece := range truth {
		if !piece.Stray {
			present[piece.Home] = piece
		}
	}
	for _, placement := range placements {
		if piece, found := truth.Find(placement.Image, placement.Center); found && !piece.Stray {
			placement.Turns = (placement.Turns - piece.Turns) & 3
			laid[piece.Home] = placement
		}
	}
	joined, pairs := 0, 0
	for home, piece := range present {
		for _, step := range []image.Point{{1, 0}, {0, 1}} {
			if _, hasNeighbour := present[home.Add(step)]; !hasNeighbour {
				continue
			}
			pairs++
			a, aIsLaid := laid[home]
			b, bIsLaid := laid[home.Add(step)]
			if aIsLaid && bIsLaid && piece.isJoined(a, b, step) {
				joined++
			}
		}
	}
	return float64(joined) / float64(pairs)
}

// isJoined takes placements whose turns are counted from upright.
func (p Piece) isJoined(a, b Placement, step image.Point) bool {
	apart := b.At.Sub(a.At)
	if p.Outline != nil {
		return apart.X*apart.X+apart.Y*apart.Y == 1
	}
	for range a.Turns {
		step = image.Pt(-step.Y, step.X)
	}
	return a.Turns == b.Turns && apart == step
}
