// Package trace finds the jigsaw pieces in a photograph or scan, and says what spoils the picture.
//
// On a reduced copy it learns the ground's colour from place to place, and marks the blobs that differ
// from it. Each blob's outline is then moved onto the edge in the full picture, to a fraction of a pixel,
// and cut into four sides at its corners.
//
// A point is x + iy in pixels, with y downwards. The first pixel covers 0 to 1.
package trace

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// SidePoints is how many points each side has.
const SidePoints = 128

// A Result is what one picture shows. It holds none of the picture's pixels.
type Result struct {
	Size   image.Point
	Pieces []Piece // from the top down
	Advice []Advice
}

// A Piece is a jigsaw piece as it lies in the picture.
type Piece struct {
	Sides  [4]Side // clockwise; each ends where the next begins
	Center complex128
	Area   float64
}

// A Side runs from one corner to the next.
type Side struct {
	Points []complex128 // SidePoints of them, evenly spaced, with both corners
	Colors [][3]float32 // the print just inside each point, as sRGB from 0 to 255
}

// Corners returns the first point of each side.
func (p *Piece) Corners() (corners [4]complex128) {
	for i, side := range p.Sides {
		corners[i] = side.Points[0]
	}
	return corners
}

// Outline returns the sides as one clockwise polygon.
func (p *Piece) Outline() (outline []complex128) {
	for _, side := range p.Sides {
		outline = append(outline, side.Points[:SidePoints-1]...)
	}
	return outline
}

const (
	groundTries  = 4 // the commonest colour may be the floor's, or that of white pieces
	enoughPieces = 4 // so many do not appear by chance on a wrong ground
)

// Photo traces the pieces in a picture. It fails only if the run ends.
func Photo(run search.Run, m image.Image) (Result, error) {
	whole := image.Rectangle{Max: m.Bounds().Size()}
	var findings []finding
	if !whole.Empty() {
		findings = readBest(run, newPicture(run, m))
	}
	if showsNoPieces(findings) {
		findings = []finding{{Advice: Advice{Empty, whole}}}
	}
	return Result{whole.Max, piecesOf(findings), gather(findings)}, run.Err()
}

// readBest tries one colour after another for the ground, and returns the findings with the most clean pieces.
func readBest(run search.Run, full *picture) (best []finding) {
	small, tried := full.reduce(run), map[int]bool{}
	for try := 0; try < groundTries && !isConvincing(best) && run.Err() == nil; try++ {
		ground := learnGround(small, tried)
		if ground == nil {
			break
		}
		s := scene{full, small, ground, usualSmudge}
		if findings := s.read(run); try == 0 || countClean(findings) > countClean(best) {
			best = findings
		}
	}
	return best
}

// isConvincing says that the findings come from the right ground: they have enough pieces, or a few and no other fault than the picture's edge.
func isConvincing(findings []finding) bool {
	clean := countClean(findings)
	isAmiss := func(f finding) bool { return f.Fault != noFault && f.Fault != CutOff }
	return clean >= enoughPieces || clean > 0 && !slices.ContainsFunc(findings, isAmiss)
}

func piecesOf(findings []finding) (pieces []Piece) {
	for _, f := range findings {
		if f.piece != nil {
			pieces = append(pieces, *f.piece)
		}
	}
	return pieces
}

// countClean counts the pieces with a clear edge. On a wrong ground, a gap between pieces may have four corners, but is ragged.
func countClean(findings []finding) (count int) {
	for _, f := range findings {
		if f.piece != nil && f.flaw < faintUnseen {
			count++
		}
	}
	return count
}
