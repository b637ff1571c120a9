package pallet

import (
	"cmp"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
)

// An item is one size of a kind. Its worth is in units of all the items' common factor.
type item struct {
	kind  int
	size  ortho.Vec
	worth float64
}

// A block is a grid of one item.
type block struct {
	item       int
	at, copies ortho.Vec
}

// A stock is the items, of which there are taken to be any number.
type stock struct {
	items []item
	sides [3][]int64
	rate  float64 // the most that a unit of volume is worth
	// long and short are the sides of the only rectangle, if it turns, and else 0.
	long, short int64
}

// newStock takes the kinds with copies enough for half of the board, or else the only one. It returns nil for none.
func newStock(p ortho.Problem) *stock {
	s, unit := &stock{}, int64(0)
	for k, kind := range p.Kinds {
		if len(p.Kinds) == 1 || kind.Max > 1 && 2*float64(kind.Max)*kind.Sizes[0].Volume() >= p.Board.Volume() ||
			float64(kind.Max+1)*kind.Sizes[0].Volume() > p.Board.Volume() {
			unit = integer.GCD(kind.Worth, unit)
			for _, size := range kind.Sizes {
				s.items = append(s.items, item{k, size, float64(kind.Worth)})
			}
		}
	}
	if unit == 0 {
		return nil
	}
	slices.SortStableFunc(s.items, func(a, b item) int {
		return cmp.Or(cmp.Compare(b.worth/b.size.Volume(), a.worth/a.size.Volume()), cmp.Compare(a.worth, b.worth))
	})
	s.items = s.items[:min(len(s.items), mostItems)]
	for i := range s.items {
		it := &s.items[i]
		it.worth = float64(p.Kinds[it.kind].Worth / unit)
		s.rate = max(s.rate, it.worth/it.size.Volume())
		for axis, side := range it.size {
			if at, found := slices.BinarySearch(s.sides[axis], side); !found {
				s.sides[axis] = slices.Insert(s.sides[axis], at, side)
			}
		}
	}
	if len(p.Kinds) == 1 && p.Flat() {
		s.long, s.short = turning(p.Kinds[0].Sizes)
	}
	return s
}

// grid fills a box with one item.
func (s *stock) grid(item int, corner, box ortho.Vec) block {
	size := s.items[item].size
	return block{item, corner, ortho.Vec{box[0] / size[0], box[1] / size[1], box[2] / size[2]}}
}

func (s *stock) worth(blocks []block) (worth float64) {
	for _, b := range blocks {
		worth += b.copies.Volume() * s.items[b.item].worth
	}
	return worth
}

// pairsTried is how many cuts bestPair tries along an axis, over all pairs of items.
const pairsTried = 1 << 15

// bestPair returns the best layout of a box by one cut, with a grid on each side.
func (s *stock) bestPair(corner, box ortho.Vec) (pair []block) {
	most := 0.0
	rows := make([]float64, len(s.items))
	for axis, length := range box {
		for n, it := range s.items {
			row := box
			row[axis] = it.size[axis]
			rows[n] = s.worth([]block{s.grid(n, corner, row)})
		}
		for first, a := range s.items {
			for second, b := range s.items {
				// More rows of the first than the second's side would only repeat a remainder.
				for n := range min(length/a.size[axis]+1, b.size[axis], int64(pairsTried/len(rows)/len(rows))+1) {
					thick := n * a.size[axis]
					if value := float64(n)*rows[first] + float64((length-thick)/b.size[axis])*rows[second]; value > most {
						near, far, beyond := box, box, corner
						near[axis], far[axis], beyond[axis] = thick, length-thick, corner[axis]+thick
						most, pair = value, append(pair[:0], s.grid(first, corner, near), s.grid(second, beyond, far))
					}
				}
			}
		}
	}
	return pair
}

// ceiling returns a value that no layout of a box passes. It only saves work, and no proof rests on it.
func (s *stock) ceiling(box ortho.Vec) float64 {
	volume := box.Volume()
	if s.long > 0 {
		volume -= float64(max(barWaste(box, s.long), barWaste(box, s.short)))
	}
	return math.Floor(s.rate * volume * (1 + rounding))
}

// barWaste returns the least area that bars of some length and of width 1 leave of a rectangle (Barnes).
func barWaste(box ortho.Vec, bar int64) int64 {
	x, y := box[0]%bar, box[1]%bar
	return min(x*y, (bar-x)*(bar-y))
}
