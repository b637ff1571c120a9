package bestfit

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// A lot is copies of one kind that are all required, or all optional.
type lot struct {
	kind        int
	count       int32
	area, worth int64
	required    bool
}

// A shape is one way in which a lot's pieces may lie.
type shape struct {
	w, h int64
	lot  int32
}

// A move lays a shape with its lower left corner at x, y.
type move struct {
	shape
	x, y int64
}

// A value ranks layouts: by the area of the required pieces in them, and then by worth.
type value struct{ required, worth int64 }

func (v value) less(than value) bool {
	return v.required < than.required || v.required == than.required && v.worth < than.worth
}

func (v value) with(l *lot) value {
	if l.required {
		v.required += l.area
	}
	v.worth += l.worth
	return v
}

// A view is the problem as seen from one side of the board, which is then the floor.
type view struct {
	w, h   int64
	shapes []shape
}

// A job is a problem in the form that the heuristics share. They never change it.
type job struct {
	lots   []lot
	pieces int
	views  [2]view // from the bottom, and from the left
	// density is the worth of a unit of area, in the mean.
	density float64
	// discount scales the price of an optional piece. The more there are to spare, the less it matters
	// to be rid of the awkward ones.
	discount float64
	// all is the value of all the pieces together.
	all value
}

// leastDiscount still keeps the small pieces for the last gaps.
const leastDiscount = 0.12

func newJob(p ortho.Problem) *job {
	j := &job{lots: make([]lot, 0, len(p.Kinds)), all: value{worth: p.WorthOfAll()}}
	var area, worth float64
	for k, kind := range p.Kinds {
		for i, count := range [2]int{kind.Min, kind.Max - kind.Min} {
			count = min(count, math.MaxInt32)
			if count == 0 {
				continue
			}
			l := lot{kind: k, count: int32(count), area: kind.Sizes[0].Area(), worth: kind.Worth, required: i == 0}
			for _, size := range kind.Sizes {
				j.views[0].shapes = append(j.views[0].shapes, shape{size[0], size[1], int32(len(j.lots))})
			}
			j.lots = append(j.lots, l)
			j.pieces += count
			area += float64(count) * float64(l.area)
			worth += float64(count) * float64(l.worth)
			if l.required {
				j.all.required = min(j.all.required+int64(count)*l.area, p.Board.Area()+1)
			}
		}
	}
	j.density = max(worth, 1) / area
	j.discount = leastDiscount
	if j.all.required == 0 {
		used := min(1, p.Board.Volume()/area)
		j.discount = max(leastDiscount, used*used)
	}
	j.views[0].w, j.views[0].h = p.Board[0], p.Board[1]
	j.views[1] = view{w: p.Board[1], h: p.Board[0], shapes: slices.Clone(j.views[0].shapes)}
	for i, s := range j.views[1].shapes {
		j.views[1].shapes[i] = shape{s.h, s.w, s.lot}
	}
	return j
}

func byWidth(a, b shape) int {
	return cmp.Or(cmp.Compare(a.w, b.w), cmp.Compare(a.h, b.h), cmp.Compare(a.lot, b.lot))
}

// left counts each lot's pieces that some moves do not lay.
func (j *job) left(moves []move) []int32 {
	left := make([]int32, len(j.lots))
	for i, l := range j.lots {
		left[i] = l.count
	}
	for _, m := range moves {
		left[m.lot]--
	}
	return left
}

// value ranks the layout that some moves make. An optional piece stands in for a required one of its kind.
func (j *job) value(moves []move) (v value) {
	left := j.left(moves)
	for i, l := range j.lots {
		laid := int64(l.count - left[i])
		v.worth += laid * l.worth
		if l.required {
			if i+1 < len(j.lots) && j.lots[i+1].kind == l.kind {
				laid += int64(j.lots[i+1].count - left[i+1])
			}
			v.required += min(laid, int64(l.count)) * l.area
		}
	}
	return v
}

// layout returns the moves of a view as they lie on the board.
func (j *job) layout(moves []move, view int) ortho.Layout {
	layout := make(ortho.Layout, len(moves))
	for i, m := range moves {
		if view == 1 {
			m.x, m.y, m.w, m.h = m.y, m.x, m.h, m.w
		}
		layout[i] = ortho.Placed{Kind: j.lots[m.lot].kind, At: ortho.Vec{m.x, m.y}, Size: ortho.Vec{m.w, m.h, 1}}
	}
	return layout
}
