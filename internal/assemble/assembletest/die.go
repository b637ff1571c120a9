package assembletest

import (
	"image"
	"math/rand/v2"
	"slices"
)

// A cutPiece lies in its finished puzzle, where a piece is 1 wide.
type cutPiece struct {
	home    image.Point
	stray   bool
	corners [4]complex128
	outline []complex128
}

func (p cutPiece) center() complex128 {
	return (p.corners[0] + p.corners[1] + p.corners[2] + p.corners[3]) / 4
}

// cutPuzzle returns the pieces of a puzzle, as a die with no two cuts alike would make them.
func cutPuzzle(columns, rows int, rng *rand.Rand) []cutPiece {
	const wander = 0.05 // how far a corner is from its place on the grid
	corner := map[image.Point]complex128{}
	for y := range rows + 1 {
		for x := range columns + 1 {
			at := complex(float64(x), float64(y))
			if x%columns != 0 {
				at += complex(wander*jitter(rng), 0)
			}
			if y%rows != 0 {
				at += complex(0, wander*jitter(rng))
			}
			corner[image.Pt(x, y)] = at
		}
	}
	cuts := map[[2]image.Point][]complex128{}
	side := func(from, to image.Point) []complex128 {
		if cut, isCut := cuts[[2]image.Point{to, from}]; isCut {
			slices.Reverse(cut)
			return cut
		}
		cut := []complex128{corner[from], corner[to]}
		if isRim := from.X == to.X && from.X%columns == 0 || from.Y == to.Y && from.Y%rows == 0; !isRim {
			cut = tabbedCut(corner[from], corner[to], rng)
		}
		cuts[[2]image.Point{from, to}] = cut
		return cut
	}
	var pieces []cutPiece
	for i := range columns * rows {
		piece := cutPiece{home: image.Pt(i%columns, i/columns)}
		round := []image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}
		for s := range 4 {
			cut := side(piece.home.Add(round[s]), piece.home.Add(round[s+1]))
			piece.corners[s] = cut[0]
			piece.outline = append(piece.outline, cut[:len(cut)-1]...)
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// tabbedCut joins two corners by three cubic Bézier curves: a shoulder, the head of a tab and a shoulder.
func tabbedCut(from, to complex128, rng *rand.Rand) []complex128 {
	const steps = 14
	vary := func(by float64) complex128 { return complex(by*jitter(rng), by*jitter(rng)) }
	size, middle, lean := complex(0.108+0.012*jitter(rng), 0), 0.5+vary(0.04), vary(0.025)
	control := []complex128{
		0, 0.2 + vary(0.035), middle + lean - size*1i, middle + size*(-1+1i),
		middle - lean + size*(-2+3i), middle - lean + size*(2+3i), middle + size*(1+1i),
		middle + lean - size*1i, 0.8 + vary(0.035), 1,
	}
	if rng.IntN(2) == 0 {
		for i, z := range control {
			control[i] = complex(real(z), -imag(z))
		}
	}
	var cut []complex128
	for curve := range 3 {
		c := control[3*curve:]
		for step := range steps {
			t := complex(float64(step)/steps, 0)
			u := 1 - t
			cut = append(cut, from+(to-from)*(u*u*u*c[0]+3*u*u*t*c[1]+3*u*t*t*c[2]+t*t*t*c[3]))
		}
	}
	return append(cut, to)
}
