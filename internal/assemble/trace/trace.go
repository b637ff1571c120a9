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
	"math"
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
	best := Result{Size: m.Bounds().Size()}
	if !m.Bounds().Empty() {
		full := newPicture(run, m)
		small := full.reduce(run)
		tried := map[int]bool{}
		for try := 0; try < groundTries && len(best.Pieces) < enoughPieces && run.Err() == nil; try++ {
			ground := learnGround(small, tried)
			if ground == nil {
				break
			}
			s := scene{full: full, small: small, ground: ground, sure: ground.sureDistance()}
			pieces, advice := s.read(run)
			if try == 0 || len(pieces) > len(best.Pieces) {
				best.Pieces, best.Advice = pieces, advice
			}
		}
	}
	if len(best.Pieces) == 0 && !slices.ContainsFunc(best.Advice, func(a Advice) bool { return a.Fault != NoPiece }) {
		best.Advice = []Advice{{Empty, image.Rectangle{Max: best.Size}}}
	}
	return best, run.Err()
}

// A scene is a picture, with one guess at its ground.
type scene struct {
	full   *picture
	small  *reduced
	ground *ground
	sure   float32 // see sureDistance
}

// Areas, as multiples of the typical one.
const (
	crumbArea   = 0.15 // less is passed over in silence
	leastArea   = 0.4  // a small piece with four sockets
	pairArea    = 1.4  // two small ones
	mostArea    = 1.8  // a large one with four tabs
	clutterArea = 4    // more at the picture's edge is the floor, or a hand
)

// A finding is what a blob turned out to be: a piece, a fault, or a piece with a fault.
type finding struct {
	piece *Piece
	Advice
}

// read traces every blob.
func (s *scene) read(run search.Run) (pieces []Piece, advice []Advice) {
	blobs := s.segment(run).blobs(minBlob)
	typical := typicalArea(blobs, s.small.bounds())
	blobs = slices.DeleteFunc(blobs, func(b *blob) bool { return float64(b.area) < crumbArea*typical })
	findings := make([][]finding, len(blobs))
	run.Each(len(blobs), func(i int) {
		if run.Err() == nil {
			findings[i] = s.examine(blobs[i], typicalNear(blobs[i], blobs, typical))
		}
	})
	all := slices.Concat(findings...)
	for _, f := range all {
		if f.piece != nil {
			pieces = append(pieces, *f.piece)
		}
	}
	return pieces, gather(all)
}

// examine takes a blob for one piece, or failing that for several that touch.
func (s *scene) examine(b *blob, typical float64) []finding {
	whole := s.judge(b, typical)
	if whole.piece != nil || float64(b.area) < leastArea*typical {
		return []finding{whole}
	}
	var findings []finding
	for _, part := range b.part(typical) {
		findings = append(findings, s.examine(part, typical)...)
	}
	if !slices.ContainsFunc(findings, func(f finding) bool { return f.piece != nil }) {
		return []finding{whole}
	}
	for i, f := range findings {
		if f.Fault == FaintEdge && whole.Fault == Touching {
			findings[i].Fault = Touching // the edge is lost in the contact
		}
	}
	return findings
}

// judge traces a blob as one piece, or says why it is none.
func (s *scene) judge(b *blob, typical float64) finding {
	f := finding{Advice: Advice{Spot: image.Rectangle{b.box.Min.Mul(s.small.factor), b.box.Max.Mul(s.small.factor)}}}
	f.Spot = f.Spot.Intersect(image.Rect(0, 0, s.full.y.width, s.full.y.height))
	size := b.filled / typical
	if b.reaches(s.small.bounds()) {
		f.Fault = CutOff
		if size > clutterArea {
			f.Fault = NoPiece
		}
		return f
	}
	e := s.findEdge(b.outline.scaled(float64(s.small.factor)), math.Sqrt(min(b.filled, mostArea*typical))*float64(s.small.factor))
	if leastArea <= size && size <= mostArea && e.unseen < mostUnseen {
		if corners, isPiece := findCorners(e.outline); isPiece {
			f.piece = s.cut(e, corners)
		}
	}
	f.Fault = e.fault(f.piece != nil, size)
	return f
}

// printDepth is how far inside the edge the print is read, as a share of the piece's size: past the bevel.
const printDepth = 0.015

// cut makes a piece of an edge and its corners.
func (s *scene) cut(e edge, corners [4]int) *Piece {
	p := new(Piece)
	p.Area, p.Center = e.outline.measure()
	depth := max(printDepth*e.size, e.blur+0.5)
	for i, from := range corners {
		points := e.outline.arc(from, corners[(i+1)%4]).spaced(SidePoints)
		colors := make([][3]float32, SidePoints)
		for k, z := range points {
			along := unit(points[min(k+2, SidePoints-1)] - points[max(k-2, 0)])
			colors[k] = s.full.at(z + along*complex(0, depth)).rgb()
		}
		p.Sides[i] = Side{points, colors}
	}
	return p
}
