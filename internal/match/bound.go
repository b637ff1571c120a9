package match

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/puzzle"
)

// A pool is the sides that may still be in a join, and tells how many joins they can make. If a
// flip can change a side's sign, both signs count as one label, which pairs with itself.
type pool struct {
	*jigsaw.Labels
	counts []int
	filing []filing // by label
	// pairs is the joins among the readable sides, and sides is their number.
	pairs, sides int
}

// A filing is where a label is counted, and where its mate is, or Nothing if it is in no known join.
type filing struct{ own, mate jigsaw.Label }

func newPool(j *jigsaw.Jigsaw) *pool {
	p := &pool{Labels: &j.Labels, counts: make([]int, len(j.Mate)), filing: make([]filing, len(j.Mate))}
	filed := func(label jigsaw.Label) jigsaw.Label { return min(label, j.Flipped(label)) }
	for label := range jigsaw.Label(len(j.Mate)) {
		p.filing[label] = filing{filed(label), jigsaw.Nothing}
		if label != jigsaw.Unknown && j.Mate[label] != jigsaw.Nothing {
			p.filing[label].mate = filed(j.Mate[label])
		}
	}
	return p
}

// fullPool returns the pool of all the tiles' sides.
func fullPool(j *jigsaw.Jigsaw) *pool {
	p := newPool(j)
	for label, n := range j.SideCounts {
		p.add(jigsaw.Label(label), int(n))
	}
	return p
}

// filed returns the label under which another is counted.
func (p *pool) filed(label jigsaw.Label) jigsaw.Label { return p.filing[label].own }

func (p *pool) count(label jigsaw.Label) int { return p.counts[p.filed(label)] }

func (p *pool) add(label jigsaw.Label, n int) {
	f := p.filing[label]
	if f.mate == jigsaw.Nothing {
		p.counts[label] += n
		return
	}
	p.pairs -= p.pairsOf(f)
	p.counts[f.own] += n
	p.pairs, p.sides = p.pairs+p.pairsOf(f), p.sides+n
}

func (p *pool) pairsOf(f filing) int {
	if f.own == f.mate {
		return p.counts[f.own] / 2
	}
	return min(p.counts[f.own], p.counts[f.mate])
}

// surplus returns how many sides with a readable label that can join have no partner.
func (p *pool) surplus(label jigsaw.Label) int {
	f := p.filing[label]
	switch f.mate {
	case jigsaw.Nothing:
		return 0
	case f.own:
		return p.counts[f.own] % 2
	}
	return p.counts[f.own] - p.pairsOf(f)
}

// joins lets each unreadable side take a side that has no partner, or else another like itself.
func (p *pool) joins() int {
	unknown := p.counts[jigsaw.Unknown]
	return min(p.pairs+unknown, (p.sides+unknown)/2)
}

func outwardCount(j *jigsaw.Jigsaw) int { return j.Degree*len(j.Cells) - 2*j.Joins() }

// firstBound bounds the value by counting: the pairs that the labels make, and the joins that the
// board has left around its holes.
func firstBound(j *jigsaw.Jigsaw) int {
	sides, holes := fullPool(j), len(j.Cells)-j.TileCount
	if holes > 0 {
		return min(sides.joins(), j.Joins()-lostTo(j, holes), mostJoinsAmong(j, j.TileCount))
	}
	faults := 0
	if j.Rim != jigsaw.Unknown {
		// A side that could face the outside earns no more inside than the fault that it leaves.
		faults = outwardCount(j)
		for _, label := range []jigsaw.Label{j.Rim, jigsaw.Unknown} {
			n := min(faults, sides.count(label))
			sides.add(label, -n)
			faults -= n
		}
	}
	return min(sides.joins(), j.Joins()) - faults
}

// lostTo returns the fewest joins that so many holes can break.
func lostTo(j *jigsaw.Jigsaw, holes int) int {
	degrees := make([]uint8, len(j.Cells))
	for cell := range degrees {
		degrees[cell] = uint8(j.Degree - j.OutwardSides(int32(cell)))
	}
	slices.Sort(degrees)
	sides := 0
	for _, d := range degrees[:holes] {
		sides += int(d)
	}
	return max(sides-mostJoinsAmong(j, holes), (sides+1)/2)
}

// mostJoinsAmong bounds the joins among n cells: it is their sides, less the outward ones, in pairs.
func mostJoinsAmong(j *jigsaw.Jigsaw, n int) int {
	outward := 0.0
	if least, known := leastPerimeter[j.Puzzle.Lattice]; known && !j.Frame.Wraps() {
		outward = least(float64(n))
	}
	return (j.Degree*n - int(outward)) / 2
}

// leastPerimeter is Harary and Harborth's, for n cells in the plane.
var leastPerimeter = map[puzzle.Lattice]func(n float64) float64{
	puzzle.Triangle: func(n float64) float64 { return 2*math.Ceil((n+math.Sqrt(6*n))/2) - n },
	puzzle.Square:   func(n float64) float64 { return 2 * math.Ceil(2*math.Sqrt(n)) },
	puzzle.Hex:      func(n float64) float64 { return 2 * math.Ceil(math.Sqrt(12*n-3)) },
}
