package tiles

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/base/rank"
)

// A sketch is an edge in a few numbers: the mean of each channel over each of some stretches.
type sketch [channels * stretches]float32

const stretches = 7

const chromaStress = 3 // chroma varies less than luma, and says as much

// sketchOf returns the sketch of a side's edge, or backwards, which is what its partner's should be.
func sketchOf(s *side, backwards bool) (k sketch) {
	for c, f := range s.forecasts {
		n, part := len(f.edge), k[c*stretches:][:stretches]
		weight := [channels]float32{1, chromaStress, chromaStress}[c] / float32(n)
		// Each pixel is taken as many times as there are stretches, so that all are of one length.
		for i := range n * stretches {
			part[i/n] += weight * f.edge[i/stretches]
		}
		if backwards {
			slices.Reverse(part)
		}
	}
	return k
}

func (k *sketch) distance(other *sketch) (sum float32) {
	for i, v := range k {
		sum += abs(v - other[i])
	}
	return sum
}

type entry struct {
	sketch sketch
	side   layout.Side
}

// An index finds the sides whose sketches are near a given one. It is a k-d tree.
type index struct {
	entries      []entry
	axis         int
	split        float32
	below, above *index // nil in a leaf
}

const leafSize = 16

func newIndex(entries []entry) *index {
	x := &index{entries: entries}
	if len(entries) <= leafSize {
		return x
	}
	var widest float64
	for axis := range len(sketch{}) {
		var sum, squares float64
		for i := range entries {
			v := float64(entries[i].sketch[axis])
			sum, squares = sum+v, squares+v*v
		}
		if width := squares - sum*sum/float64(len(entries)); width > widest {
			widest, x.axis = width, axis
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.sketch[x.axis], b.sketch[x.axis]) })
	half := len(entries) / 2
	x.split = entries[half].sketch[x.axis]
	x.below, x.above = newIndex(entries[:half]), newIndex(entries[half:])
	return x
}

// near looks at about so many sides, the nearest leaves first, and returns the nearest of them.
func (x *index) near(k *sketch, looks, wanted int) []layout.Side {
	type branch struct {
		*index
		distance float64
	}
	var branches rank.Queue[branch]
	branches.Push(branch{x, 0}, 0)
	sides, distances := make([]layout.Side, 0, looks+leafSize), make([]float64, 0, looks+leafSize)
	for branches.Len() > 0 && len(sides) < looks {
		b := branches.Pop()
		for b.below != nil {
			near, far, gap := b.below, b.above, float64(k[b.axis]-b.split)
			if gap > 0 {
				near, far = far, near
			}
			distance := b.distance + math.Abs(gap)
			branches.Push(branch{far, distance}, distance)
			b.index = near
		}
		for i := range b.entries {
			e := &b.entries[i]
			sides, distances = append(sides, e.side), append(distances, float64(k.distance(&e.sketch)))
		}
	}
	if len(sides) <= wanted {
		return sides
	}
	limit := rank.Nth(slices.Clone(distances), wanted-1)
	nearest := make([]layout.Side, 0, wanted)
	for i, s := range sides {
		if distances[i] <= limit && len(nearest) < 2*wanted {
			nearest = append(nearest, s)
		}
	}
	return nearest
}
