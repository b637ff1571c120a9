package trace

import (
	"image"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
	"github.com/inlay/inlay/internal/search"
)

// A scene is a picture, with one guess at its ground.
type scene struct {
	full   *picture
	small  *reduced
	ground *ground
	smudge float32 // how far a mark on the ground may differ from it, as a share of the pieces' contrast
}

const (
	noSmudge    = 0    // keeps dark print on a dark ground
	usualSmudge = 0.2  // passes over a stain on a scanner's glass, and a lens's coloured fringes
	glowSmudge  = 0.45 // passes over the glow round a white piece
)

// Areas, as multiples of a typical piece's.
const (
	crumbArea   = 0.15 // less is passed over in silence
	leastArea   = 0.3  // a small piece with four sockets
	pairArea    = 1.2  // two small pieces
	largeArea   = 1.6  // a piece so large is large both ways
	mostArea    = 2.2  // the largest, with four tabs, seen from near
	clutterArea = 4    // more at the picture's edge is the floor, or a hand
)

// A finding is what a blob turned out to be: a piece, a fault, or a piece with a fault.
type finding struct {
	piece *Piece
	Advice
	flaw float64 // the share of the outline that is unseen, or more
}

// What a flaw gains by a ragged side, and what it is for no piece.
const ragged, unusable = 1, 2

// read finds and examines every blob.
func (s *scene) read(run search.Run) []finding {
	all := s.small.bounds()
	rough := s.classify(all).blobs(minBlob)
	typical := typicalArea(rough, all)
	s.ground.allowFor(rough, typical)
	blobs := s.segment(all, typical).blobs(minBlob)
	typical = typicalArea(blobs, all)
	blobs = slices.DeleteFunc(blobs, func(b *blob) bool { return float64(b.area) < crumbArea*typical })
	findings := make([][]finding, len(blobs))
	run.Each(len(blobs), func(i int) {
		if run.Err() == nil {
			findings[i] = s.examine(blobs[i], typicalNear(blobs[i], blobs, typical))
		}
	})
	return slices.Concat(findings...)
}

// examine takes a blob for one piece, or failing that for several that touch.
func (s *scene) examine(b *blob, typical float64) []finding {
	whole := s.judge(b, typical)
	if whole.flaw >= ragged || b.filled > pairArea*typical {
		parts := s.examineParts(b, typical)
		if countClean(parts) > 1 || whole.piece == nil && len(piecesOf(parts)) > 0 {
			return parts
		}
	}
	return []finding{s.lookAgain(b, whole, typical)}
}

// examineParts parts a blob, and parts again whatever is still no piece.
func (s *scene) examineParts(b *blob, typical float64) (findings []finding) {
	for _, part := range b.part(typical) {
		f := s.judge(part, typical)
		if f.piece == nil {
			if parts := s.examineParts(part, typical); len(piecesOf(parts)) > 0 {
				findings = append(findings, parts...)
				continue
			}
		}
		if f.Fault == FaintEdge && b.filled > pairArea*typical && b.filled < clutterArea*typical {
			f.Fault = Touching // the edge is lost in the contact
		}
		findings = append(findings, f)
	}
	return findings
}

// lookAgain marks out a flawed blob afresh, with less and with more allowed for smudges, and returns the best finding.
func (s *scene) lookAgain(b *blob, best finding, typical float64) finding {
	const flawless = 0.005 // a point or two
	const samePlace = 0.5  // the overlap of two blobs that are taken for one piece
	if b.filled < leastArea*typical || b.filled > clutterArea*typical || b.reaches(s.small.bounds()) {
		return best
	}
	box := b.box.Inset(-int(math.Sqrt(typical) / 3)).Intersect(s.small.bounds())
	for _, smudge := range []float32{noSmudge, glowSmudge} {
		if best.flaw < flawless {
			break
		}
		other := scene{s.full, s.small, s.ground, smudge}
		blobs := slices.DeleteFunc(other.segment(box, typical).blobs(b.area/2), func(c *blob) bool {
			return c.reaches(box) || overlap(c.box, b.box) < samePlace
		})
		if len(blobs) != 1 {
			continue
		}
		if f := other.judge(blobs[0], typical); f.piece != nil && f.flaw < best.flaw/2 {
			best = f
		}
	}
	return best
}

// overlap returns the share of the box round two boxes that lies in both.
func overlap(a, b image.Rectangle) float64 {
	both, either := a.Intersect(b), a.Union(b)
	return float64(both.Dx()*both.Dy()) / float64(either.Dx()*either.Dy())
}

// judge traces a blob as one piece, or says why it is none.
func (s *scene) judge(b *blob, typical float64) finding {
	factor := s.small.factor
	spot := image.Rectangle{b.box.Min.Mul(factor), b.box.Max.Mul(factor)}.Intersect(image.Rect(0, 0, s.full.y.width, s.full.y.height))
	f, areas := finding{Advice: Advice{CutOff, spot}, flaw: unusable}, b.filled/typical
	if b.reaches(s.small.bounds()) {
		if areas > clutterArea {
			f.Fault = NoPiece
		}
		return f
	}
	e := s.findEdge(b.outline.scaled(float64(factor)), math.Sqrt(min(b.filled, mostArea*typical))*float64(factor))
	if leastArea <= areas && areas <= mostArea && e.unseen < mostUnseen {
		if corners, isPiece := findCorners(e.outline); isPiece {
			switch piece := s.cut(e, corners); {
			case areas > largeArea && elongation(piece.Corners()) > largeArea:
				// It is two pieces, side by side.
			case !piece.isRagged():
				f.piece, f.flaw = piece, e.unseen
			case areas < pairArea:
				f.piece, f.flaw = piece, e.unseen+ragged
			}
		}
	}
	f.Fault = f.diagnose(e, areas)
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
			along := vector.Unit(points[min(k+2, SidePoints-1)] - points[max(k-2, 0)])
			colors[k] = s.full.at(z + along*complex(0, depth)).rgb()
		}
		p.Sides[i] = Side{points, colors}
	}
	return p
}
