package bound

import (
	"math"
	"math/big"
	"slices"
	"sort"

	"github.com/inlay/inlay/internal/pack/ortho"
)

// mostInRows is the number of copies up to which the products in byRows fit an int64, and its loops are short.
const mostInRows = 1 << 24

// mostCopies bounds the copies of one kind.
func mostCopies(board ortho.Vec, sizes []ortho.Vec) int64 {
	most := int64(math.MaxInt64)
	for _, side := range sizes[0] {
		most = min(most, byColours(board, sizes, side))
	}
	if a, b := sizes[0][0], sizes[0][1]; board[2] == 1 && slices.Equal(sizes[1:], []ortho.Vec{{b, a, 1}}) && most < mostInRows {
		most = byRows(board, a, b, most)
	}
	return most
}

// byColours is Barnes's bound. Give the cell (x, y, z) the colour x+y+z modulo some number. A piece with
// a side that the number divides covers all colours equally, so the rarest limits the copies.
func byColours(board ortho.Vec, sizes []ortho.Vec, colours int64) int64 {
	volume := sizes[0].ExactVolume()
	for _, size := range sizes {
		if !slices.ContainsFunc(size[:], func(side int64) bool { return side%colours == 0 }) || size.ExactVolume().Cmp(volume) != 0 {
			return math.MaxInt64
		}
	}
	// Outside one corner the colours are even. There, the rarest is half way round from the centre's.
	corner := ortho.Vec{board[0] % colours, board[1] % colours, board[2] % colours}
	usable := new(big.Int).Sub(board.ExactVolume(), corner.ExactVolume())
	for sum := (corner[0] + corner[1] + corner[2] - 3 + 3*colours) / 2 % colours; sum < 3*colours; sum += colours {
		usable.Add(usable, new(big.Int).Mul(big.NewInt(cellsWithSum(corner, sum)), big.NewInt(colours)))
	}
	usable.Quo(usable, volume)
	if !usable.IsInt64() {
		return math.MaxInt64
	}
	return usable.Int64()
}

// cellsWithSum counts the cells of a box whose coordinates have some sum, by inclusion and exclusion.
// The terms may wrap round, and their total is still right.
func cellsWithSum(box ortho.Vec, sum int64) (cells int64) {
	for beyond := range 8 {
		n, sign := sum, int64(1)
		for axis, side := range box {
			if beyond>>axis&1 == 1 {
				n, sign = n-side, -sign
			}
		}
		if n >= 0 {
			cells += sign * ((n + 2) / 2) * ((n + 1) | 1) // (n+1)(n+2)/2
		}
	}
	return cells
}

// A facet says that i sides of one length and j of the other fit in a row only if i*a + j*b <= room.
type facet struct{ a, b, room int64 }

// facets returns the convex hull of the ways to fill a length with two sides. Every scale for that
// length follows from these.
func facets(length, a, b int64) []facet {
	type point struct{ i, j int64 }
	var hull []point
	for i := range length/a + 1 {
		next := point{i, (length - i*a) / b}
		for n := len(hull); n > 1; n-- {
			if from, by := hull[n-2], hull[n-1]; (by.j-from.j)*(next.i-from.i) > (next.j-from.j)*(by.i-from.i) {
				break
			}
			hull = hull[:n-1]
		}
		hull = append(hull, next)
	}
	all := []facet{{1, 0, length / a}, {0, 1, length / b}}
	for n, to := range hull[1:] {
		from := hull[n]
		all = append(all, facet{from.j - to.j, to.i - from.i, from.j*to.i - to.j*from.i})
	}
	return all
}

// byRows lowers a bound for a rectangle that turns, to the most copies that can be shared between its
// two ways within every product of facets. That is at least as strong as Isermann's linear programme.
func byRows(board ortho.Vec, a, b, most int64) int64 {
	if min(board[0], board[1])/max(a, b) == 0 || max(board[0], board[1])/min(a, b) > mostInRows {
		return most
	}
	across, down := facets(board[0], a, b), facets(board[1], a, b)
	return int64(sort.Search(int(most), func(fewer int) bool {
		copies := int64(fewer) + 1
		least, most := int64(0), copies // that lie with a across
		for _, x := range across {
			for _, y := range down {
				turned := x.b * y.a
				gain, room := x.a*y.b-turned, x.room*y.room-copies*turned
				switch {
				case room < 0 && gain >= 0:
					return true
				case room < 0:
					least = max(least, (room+gain+1)/gain)
				case gain > 0:
					most = min(most, room/gain)
				}
			}
		}
		return least > most
	}))
}
