package trace

import (
	"image"
	"math"
	"slices"
)

// What a pixel of the reduced picture shows.
const (
	isGround uint8 = iota
	isPiece
	isUnsure // a shadow, a blurred edge, or print of nearly the ground's colour
)

const (
	widestShadow = 0.14 // as a share of a piece's size
	minBlob      = 60   // reduced pixels; fewer can have no shape
)

// sure returns the square of the distance from a patch, and from any shadow on it, past which a colour is a piece's.
func (s *scene) sure(p *patch) float32 {
	const least = 2.2 // tolerances
	distance := max(least, s.smudge*s.ground.contrast/p.light)
	return distance * distance
}

// segment tells pieces from the ground within a box.
func (s *scene) segment(box image.Rectangle, typical float64) *mask {
	m := s.classify(box)
	// What is too wide for a shadow is a piece, such as a grey one on white paper.
	widest := int32(widestShadow * math.Sqrt(typical) * depthUnit)
	for i, depth := range m.depths(isUnsure) {
		if depth > widest {
			m.pix[i] = isPiece
		}
	}
	s.flood(m)
	return m
}

// classify labels each pixel of a box by its colour alone.
func (s *scene) classify(box image.Rectangle) *mask {
	m := newMask(box)
	const block = 4 // pixels each way that share a patch
	for top := box.Min.Y; top < box.Max.Y; top += block {
		for left := box.Min.X; left < box.Max.X; left += block {
			p := s.ground.at(float64(left+block/2), float64(top+block/2))
			sure := s.sure(&p)
			for y := top; y < min(top+block, box.Max.Y); y++ {
				for x := left; x < min(left+block, box.Max.X); x++ {
					lit, shaded := p.distances(s.small.at(image.Pt(x, y)))
					if shaded > sure {
						m.pix[m.index(x, y)] = isPiece
					} else if lit > 1 {
						m.pix[m.index(x, y)] = isUnsure
					}
				}
			}
		}
	}
	return m
}

// flood gives each unsure pixel to the ground or to a piece, whichever it can reach by the gentler steps of
// colour. So the two meet at the sharpest edge between them: a watershed.
func (s *scene) flood(m *mask) {
	type claim struct {
		pixel int32
		label uint8
	}
	const perLevel = 2
	var queues [128 * perLevel][]claim
	level := 0
	offer := func(from, to int) {
		step := min(max(int(perLevel*s.small.at(m.point(from)).minus(s.small.at(m.point(to))).length()), level), len(queues)-1)
		queues[step] = append(queues[step], claim{int32(to), m.pix[from]})
	}
	for i, label := range m.pix {
		if label != isUnsure {
			continue
		}
		for _, step := range m.steps() {
			if m.pix[i+step] != isUnsure && m.point(i+step).In(m.box) {
				offer(i+step, i)
			}
		}
	}
	for level = range queues {
		for k := 0; k < len(queues[level]); k++ {
			c := queues[level][k]
			i := int(c.pixel)
			if m.pix[i] != isUnsure {
				continue
			}
			m.pix[i] = c.label
			for _, step := range m.steps() {
				if m.pix[i+step] == isUnsure {
					offer(i, i+step)
				}
			}
		}
		queues[level] = nil
	}
}

// typicalArea returns the area of a usual piece: the median of the blobs that lie wholly in the picture.
// Each counts by its width, so that neither many crumbs nor one heap decide.
func typicalArea(blobs []*blob, picture image.Rectangle) float64 {
	var areas []float64
	total := 0.0
	for _, b := range blobs {
		if !b.reaches(picture) && b.isCompact() {
			areas, total = append(areas, b.filled), total+math.Sqrt(b.filled)
		}
	}
	slices.Sort(areas)
	sum := 0.0
	for _, area := range areas {
		if sum += math.Sqrt(area); sum >= total/2 {
			return area
		}
	}
	const piecesInView = 50 // a guess, where none is whole
	return float64(picture.Dx()*picture.Dy()) / piecesInView
}

// typicalNear returns the area of a usual piece near a blob, since a slanted view makes near pieces larger.
func typicalNear(b *blob, blobs []*blob, typical float64) float64 {
	const reach, most, enough = 5, 2.5, 9 // sizes of a piece; a factor of area; blobs
	var areas []float64
	around := b.box.Inset(-int(reach * math.Sqrt(typical)))
	for _, other := range blobs {
		if other.box.Overlaps(around) && other.filled < most*typical && other.filled > typical/most {
			areas = append(areas, other.filled)
		}
	}
	if len(areas) < enough {
		return typical
	}
	return median(areas)
}
