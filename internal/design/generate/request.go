package generate

import (
	"cmp"
	"fmt"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/puzzle"
)

// A Request says what pieces to cut a board into. It needs a number of pieces, or sizes, or both.
type Request struct {
	Pieces            int
	Smallest, Largest int // in cells
	// Different forbids two pieces of one shape.
	Different bool
	// Unique asks for exactly one distinct solution.
	Unique bool
	// Apart asks for a cut that comes apart by slides, at no less than Level.
	Apart bool
	Level int
}

const (
	// mostPieces is the limit of a request.
	mostPieces = 10_000
	// largestCensus is the largest size whose shapes are quick to count on every lattice.
	largestCensus = 6
	// For a level, sizes may stray from the mean by a part in leewayParts more, which leaves room for hollows.
	leewayParts = 4
)

// share fills in a request's sizes, and returns how many pieces to cut each part of a board into.
func (r *Request) share(rules *puzzle.Puzzle, parts [][]int) ([]int, error) {
	area := rules.Board.Len()
	switch {
	case r.Pieces > area:
		return nil, words.Errorf("a board of %s cannot be cut into %d pieces", words.Count(area, "cell"), r.Pieces)
	case r.Largest == 0: // a cell either side of the mean size
		r.Smallest, r.Largest = max(area/r.Pieces-1, 1), (area-1)/r.Pieces+2
		if r.Level > 1 {
			leeway := area / r.Pieces / leewayParts
			r.Smallest, r.Largest = max(r.Smallest-leeway, 1), r.Largest+leeway
		}
	}
	r.Largest = max(min(r.Largest, area), r.Smallest)
	shares, fewest, most := make([]int, len(parts)), 0, 0
	for i, part := range parts {
		shares[i] = (len(part)-1)/r.Largest + 1
		if shares[i] > len(part)/r.Smallest {
			return nil, words.Errorf("a connected part of the board has %s, which pieces of %s cannot add up to", words.Count(len(part), "cell"), r.sizes())
		}
		fewest, most = fewest+shares[i], most+len(part)/r.Smallest
	}
	if r.Pieces != 0 && (r.Pieces < fewest || r.Pieces > most) {
		return nil, words.Errorf("pieces of %s cut this board into at least %d and at most %d, not %d", r.sizes(), fewest, most, r.Pieces)
	}
	ofMiddleSize := 2 * area / (r.Smallest + r.Largest)
	count := cmp.Or(r.Pieces, min(max(ofMiddleSize, fewest), most))
	if r.Different {
		room := r.mostDifferent(rules)
		if room < cmp.Or(r.Pieces, fewest) {
			return nil, &puzzle.Error{Message: fmt.Sprintf("the board needs %d pieces, and at most %d different ones of %s fit in it", cmp.Or(r.Pieces, fewest), room, r.sizes()),
				Suggestion: "allow larger pieces"}
		}
		count = min(count, room)
	}
	if count > mostPieces {
		return nil, words.Errorf("%d pieces are past the limit of %d", count, mostPieces)
	}
	for range count - fewest {
		shares[r.coarsest(parts, shares)]++
	}
	return shares, nil
}

// coarsest returns the part whose pieces are largest, of those that have room for one more.
func (r *Request) coarsest(parts [][]int, shares []int) int {
	best, largest := -1, 0
	for i, part := range parts {
		if size := len(part) / shares[i]; size > largest && shares[i] < len(part)/r.Smallest {
			best, largest = i, size
		}
	}
	return best
}

// mostDifferent bounds the number of different pieces, by taking the smallest shapes first.
func (r *Request) mostDifferent(rules *puzzle.Puzzle) (pieces int) {
	for size, area := r.Smallest, rules.Board.Len(); size <= min(r.Largest, area); size++ {
		shapes := math.MaxInt
		if size <= largestCensus {
			shapes = catalog.Census(rules.Lattice, size, rules.Turn)
		}
		taken := min(shapes, area/size)
		pieces, area = pieces+taken, area-taken*size
	}
	return pieces
}

func (r *Request) sizes() string {
	if r.Smallest == r.Largest {
		return words.Count(r.Smallest, "cell")
	}
	return fmt.Sprintf("%d to %d cells", r.Smallest, r.Largest)
}

// misfit is how many cells a piece of some size has too many or too few.
func (r *Request) misfit(size int) int { return max(r.Smallest-size, size-r.Largest, 0) }
