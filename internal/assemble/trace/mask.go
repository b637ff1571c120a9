package trace

import (
	"image"
	"math"
	"slices"
)

// A mask has a label for each pixel of a box, and a margin of zeros one pixel wide.
type mask struct {
	box    image.Rectangle
	stride int
	pix    []uint8
}

func newMask(box image.Rectangle) *mask {
	return &mask{box, box.Dx() + 2, make([]uint8, (box.Dx()+2)*(box.Dy()+2))}
}

func (m *mask) index(x, y int) int { return (y-m.box.Min.Y+1)*m.stride + x - m.box.Min.X + 1 }

func (m *mask) point(i int) image.Point { return m.box.Min.Add(image.Pt(i%m.stride-1, i/m.stride-1)) }

// steps lead to a pixel's neighbours: clockwise, from the right.
func (m *mask) steps() [4]int { return [4]int{1, m.stride, -1, -m.stride} }

// A step to the next pixel counts depthUnit, and a diagonal one depthDiagonal: the chamfer distance.
const depthUnit, depthDiagonal = 3, 4

// depths returns how far each pixel with the label is from one without.
func (m *mask) depths(label uint8) []int32 {
	d, w := make([]int32, len(m.pix)), m.stride
	for i, l := range m.pix {
		if l == label {
			d[i] = min(d[i-1]+depthUnit, d[i-w]+depthUnit, d[i-w-1]+depthDiagonal, d[i-w+1]+depthDiagonal)
		}
	}
	for i := len(d) - 1; i >= 0; i-- {
		if d[i] > depthUnit {
			d[i] = min(d[i], d[i+1]+depthUnit, d[i+w]+depthUnit, d[i+w+1]+depthDiagonal, d[i+w-1]+depthDiagonal)
		}
	}
	return d
}

// A blob is a connected set of pixels, kept as runs along rows.
type blob struct {
	runs    []run
	box     image.Rectangle
	area    int
	outline path    // clockwise, round the outside
	filled  float64 // the area with any holes
}

type run struct{ y, left, right int }

// blobs returns the connected sets of pixels that share a label other than 0, if they have the least area.
// Unsure pixels count as a piece's.
func (m *mask) blobs(least int) (blobs []*blob) {
	left := slices.Clone(m.pix)
	for i, label := range left {
		if label == isUnsure {
			left[i] = isPiece
		}
	}
	labels := slices.Clone(left)
	var stack []int
	var runs []run
	for first, label := range left {
		if label == 0 {
			continue
		}
		b := blob{runs: runs[:0]}
		for stack = append(stack, first); len(stack) > 0; {
			from := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if left[from] != label {
				continue
			}
			for left[from-1] == label {
				from--
			}
			to := from
			for ; left[to] == label; to++ {
				left[to] = 0
				for _, beside := range [2]int{to - m.stride, to + m.stride} {
					if left[beside] == label && (to == from || left[beside-1] != label) {
						stack = append(stack, beside)
					}
				}
			}
			at := m.point(from)
			b.runs, b.area = append(b.runs, run{at.Y, at.X, at.X + to - from}), b.area+to-from
			b.box = b.box.Union(image.Rectangle{at, at.Add(image.Pt(to-from, 1))})
		}
		if runs = b.runs; b.area >= least {
			outline := m.follow(labels, first)
			filled, _ := outline.measure()
			blobs = append(blobs, &blob{slices.Clone(runs), b.box, b.area, outline, filled})
		}
	}
	return blobs
}

// follow walks round a blob from its first pixel, and returns the middles of the pixels' edges that it passes.
func (m *mask) follow(labels []uint8, first int) (outline path) {
	steps, outwards := m.steps(), [4]complex128{-0.5i, 0.5, 0.5i, -0.5}
	for i, heading := first, 0; len(outline) == 0 || i != first || heading != 0; {
		at := m.point(i)
		outline = append(outline, complex(float64(at.X)+0.5, float64(at.Y)+0.5)+outwards[heading])
		ahead, toLeft := i+steps[heading], (heading+3)%4
		switch {
		case labels[ahead] != labels[first]:
			heading = (heading + 1) % 4
		case labels[ahead+steps[toLeft]] == labels[first]:
			i, heading = ahead+steps[toLeft], toLeft
		default:
			i = ahead
		}
	}
	return outline
}

func (b *blob) reaches(picture image.Rectangle) bool { return !b.box.In(picture.Inset(1)) }

// isCompact tells a blob that may be a piece from a thread or a ragged stain.
func (b *blob) isCompact() bool {
	const longest = 14 // the outline, in square roots of the area; a piece's is up to 10
	return b.outline.closed().length() < longest*math.Sqrt(b.filled)
}

// widestContact is how wide a contact between pieces can be parted, as a share of their size.
const widestContact = 0.22

// part wears a blob away until it falls into several of about a piece's size, and lets those grow back.
// It returns none if the blob holds together.
func (b *blob) part(typical float64) []*blob {
	m := newMask(b.box)
	for _, r := range b.runs {
		for x := r.left; x < r.right; x++ {
			m.pix[m.index(x, r.y)] = isPiece
		}
	}
	depths := m.depths(isPiece)
	for wear := int32(depthUnit); float64(wear) <= max(widestContact/2*math.Sqrt(typical), 1)*depthUnit; wear += max(depthUnit, wear/2) {
		for i, depth := range depths {
			if depth <= wear {
				m.pix[i] = 0
			}
		}
		if cores := m.blobs(int(crumbArea * typical)); len(cores) > 1 {
			return m.regrow(cores, depths)
		}
	}
	return nil
}

// regrow gives each pixel that has a depth to one of the cores: deep pixels first, so that cores meet at the narrows.
func (m *mask) regrow(cores []*blob, depths []int32) []*blob {
	clear(m.pix)
	queues := make([][]int32, slices.Max(depths)+1)
	for number, core := range cores {
		for _, r := range core.runs {
			for i := m.index(r.left, r.y); i < m.index(r.right, r.y); i++ {
				m.pix[i] = isUnsure + 1 + uint8(number%250) // labels need only differ between neighbours
				queues[depths[i]] = append(queues[depths[i]], int32(i))
			}
		}
	}
	for level := int32(len(queues) - 1); level > 0; level-- {
		for k := 0; k < len(queues[level]); k++ {
			i := int(queues[level][k])
			for _, step := range m.steps() {
				if depth := min(depths[i+step], level); depth > 0 && m.pix[i+step] == 0 {
					m.pix[i+step], queues[depth] = m.pix[i], append(queues[depth], int32(i+step))
				}
			}
		}
	}
	if parts := m.blobs(1); len(parts) > 1 {
		return parts
	}
	return nil
}
