package shapes

import (
	"math"
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

// A table has the pieces, and the cameras through which they were seen.
type table struct {
	photos  []trace.Result
	cameras []camera
	spread  [settings]float64 // the standard deviation of each setting between photographs
	views   []view
	pieces  [][]view // the views of each piece, the best first
}

// A view is a piece in one photograph.
type view struct {
	*trace.Piece
	photo, index int
	spin         complex128 // turns it, on the table, to lie as the piece's best view does
}

// newTable counts the pieces, and estimates the cameras from their sizes alone.
func newTable(run search.Run, photos []trace.Result) *table {
	const steps = 8 // a steep tilt is far from linear
	t := &table{photos: photos, cameras: make([]camera, len(photos)), spread: usualSpread}
	for i, photo := range photos {
		middle := complex(float64(photo.Size.X), float64(photo.Size.Y)) / 2
		t.cameras[i] = camera{middle: middle, radius: cmplx.Abs(middle)}
		var sizes []float64
		for k := range photo.Pieces {
			v := view{Piece: &photo.Pieces[k], photo: i, index: k, spin: 1}
			t.pieces = append(t.pieces, []view{v})
			t.views, sizes = append(t.views, v), append(sizes, t.cameras[i].proportions(v)[0])
		}
		t.cameras[i].setting[zoom] = -median(sizes)
	}
	estimate := func() {
		for step := 0; step < steps && run.Err() == nil; step++ {
			t.calibrate(nil, nil)
		}
		t.mergeRepeats(run)
	}
	estimate()
	if len(t.pieces) < len(t.views) && run.Err() == nil {
		estimate() // the repeats show how the cameras differ, and then more are found
	}
	return t
}

func (c *camera) corners(v view) [4]complex128 {
	q := v.Corners()
	for k := range q {
		q[k] = c.toTable(q[k])
	}
	return q
}

// axes returns the means of opposite sides, given corners clockwise from the top left.
func axes(q [4]complex128) (across, down complex128) {
	return (q[1] - q[0] + q[2] - q[3]) / 2, (q[3] - q[0] + q[2] - q[1]) / 2
}

// proportions returns the logarithm of a view's size on the table, and how far it is drawn out
// along the axes and along the diagonals.
func (c *camera) proportions(v view) [3]float64 {
	across, down := axes(c.corners(v))
	area := math.Abs(vector.Dot(across*1i, down)) + tiny
	drawn := vector.Scale(across*across+down*down, 1/(vector.SquaredLength(across)+vector.SquaredLength(down)+tiny))
	return [3]float64{math.Log(area) / 2, real(drawn), imag(drawn)}
}

// spin returns how the camera turns a view on its way to the table.
func (c *camera) spin(v view) complex128 {
	seen, onTable := v.Corners(), c.corners(v)
	return align(seen[:], onTable[:]).spin
}

// resolution returns the pixels to the side of a typical piece.
func (t *table) resolution() float64 {
	var zooms []float64
	for _, v := range t.views {
		zooms = append(zooms, t.cameras[v.photo].setting[zoom])
	}
	return math.Exp(-median(zooms))
}
