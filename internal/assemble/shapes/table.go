package shapes

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/trace"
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
	turns        int // its side k+turns is side k of the piece's best view
}

// newTable estimates the cameras from the pieces' sizes alone.
func newTable(photos []trace.Result) *table {
	const steps = 8 // a steep tilt is far from linear
	t := &table{photos: photos, cameras: make([]camera, len(photos)), spread: usualSpread}
	for i, photo := range photos {
		middle := complex(float64(photo.Size.X), float64(photo.Size.Y)) / 2
		t.cameras[i] = camera{middle: middle, radius: cmplx.Abs(middle)}
		var sizes []float64
		for k := range photo.Pieces {
			v := view{Piece: &photo.Pieces[k], photo: i, index: k}
			t.views, sizes = append(t.views, v), append(sizes, t.cameras[i].proportions(v)[0])
		}
		t.cameras[i].setting[zoom] = -median(sizes)
	}
	for range steps {
		t.calibrate(nil, nil)
	}
	return t
}

// proportions returns three numbers that are zero for the average piece, seen truly: the logarithm
// of its size, and how far it is drawn out along the axes and along the diagonals.
func (c *camera) proportions(v view) [3]float64 {
	q := v.Corners()
	for k := range q {
		q[k] = c.toTable(q[k])
	}
	across, down := (q[1]-q[0]+q[2]-q[3])/2, (q[3]-q[0]+q[2]-q[1])/2
	area := math.Abs(dot(across*1i, down)) + tiny
	drawn := times(across*across+down*down, 1/(norm(across)+norm(down)+tiny))
	return [3]float64{math.Log(area) / 2, real(drawn), imag(drawn)}
}

// resolution returns the pixels to the side of a typical piece.
func (t *table) resolution() float64 {
	var zooms []float64
	for _, v := range t.views {
		zooms = append(zooms, t.cameras[v.photo].setting[zoom])
	}
	return math.Exp(-median(zooms))
}

// corners returns the view's corners in the order of the piece's best view.
func (v view) corners() [4]complex128 {
	q := v.Corners()
	return [4]complex128(slices.Concat(q[v.turns:], q[:v.turns]))
}
