package main

import (
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/puzzle"
)

// A boxKind is the ways in which a piece may lie, and how many copies are still needed and allowed.
type boxKind struct {
	sizes          [][3]int
	volume         int
	needed, spared int
}

// boxKinds returns a puzzle's board, and its pieces or a catalogue's squares, largest first.
func boxKinds(p *puzzle.Puzzle) (board [3]int, kinds []boxKind) {
	board[0], board[1], board[2] = p.Board.Size()
	volume := board[0] * board[1] * board[2]
	if p.Catalog != nil {
		for side := p.Catalog.MaxWidth; side > 0; side-- {
			kinds = append(kinds, boxKind{[][3]int{{side, side, 1}}, side * side, 0, volume})
		}
	}
	for _, piece := range p.Pieces {
		a, b, c := piece.Shape.Size()
		sizes := [][3]int{{a, b, c}, {b, a, c}, {a, c, b}, {c, a, b}, {b, c, a}, {c, b, a}}
		if piece.Turn == puzzle.NoTurn {
			sizes = sizes[:1]
		}
		kind := boxKind{volume: a * b * c, needed: piece.Count.Min, spared: min(piece.Count.Max, volume)}
		for _, size := range sizes {
			if size[2] <= board[2] && !slices.Contains(kind.sizes, size) {
				kind.sizes = append(kind.sizes, size)
			}
		}
		kinds = append(kinds, kind)
	}
	slices.SortStableFunc(kinds, func(a, b boxKind) int { return b.volume - a.volume })
	return board, kinds
}

// lowestGap lays in the lowest gap of a skyline the largest rectangle that fits, preferring one of its
// full width, and starts again with the sizes blurred until all are in.
func lowestGap(p *puzzle.Puzzle) facts {
	type stretch struct{ width, y int }
	board, kinds := boxKinds(p)
	rng := rand.New(rand.NewPCG(1, 0))
	for blur := 0.0; ; blur = rng.Float64() {
		left, weights, pieces := make([]int, len(kinds)), make([]float64, len(kinds)), 0
		for k, kind := range kinds {
			left[k], pieces = kind.needed, pieces+kind.needed
			weights[k] = float64(kind.sizes[0][0]+kind.sizes[0][1]) * (1 + blur*rng.Float64())
		}
		sky := []stretch{{0, board[1] + 1}, {board[0], 0}, {0, board[1] + 1}}
		for pieces > 0 && sky[1].y <= board[1] {
			at := 1
			for i := range sky {
				if sky[i].y < sky[at].y {
					at = i
				}
			}
			gap, chosen, size, best := sky[at], -1, [3]int{}, 0.0
			for k, kind := range kinds {
				for _, s := range kind.sizes {
					if left[k] == 0 || s[0] > gap.width || gap.y+s[1] > board[1] {
						continue
					}
					if score := weights[k] * float64(1+s[0]/gap.width); score > best {
						chosen, size, best = k, s, score
					}
				}
			}
			if chosen < 0 {
				sky[at].y = min(sky[at-1].y, sky[at+1].y)
			} else {
				left[chosen], pieces, sky[at] = left[chosen]-1, pieces-1, stretch{size[0], gap.y + size[1]}
				if size[0] < gap.width {
					sky = slices.Insert(sky, at+1, stretch{gap.width - size[0], gap.y})
				}
			}
			for i := len(sky) - 2; i > 1; i-- {
				if sky[i].y == sky[i-1].y {
					sky[i-1].width += sky[i].width
					sky = slices.Delete(sky, i, i+1)
				}
			}
		}
		if pieces == 0 {
			return solvedIf(true)
		}
	}
}

// A cornerSearch cuts the board into blocks, at every sum of the pieces' sides. The first free block is
// the corner of a piece, or stays empty.
type cornerSearch struct {
	kinds []boxKind
	lines [3][]int // where it is cut
	place [3][]int // each line's index in lines, by its coordinate
	taken []bool
}

// firstCorner searches depth first, with ever more empty room for the fullest, and ever more pieces for the fewest.
func firstCorner(p *puzzle.Puzzle) facts {
	board, kinds := boxKinds(p)
	s, blocks := cornerSearch{kinds: kinds}, 1
	for axis, side := range board {
		isSum := make([]bool, side+1)
		isSum[0], isSum[side], s.place[axis] = true, true, make([]int, side+1)
		for x := range isSum {
			if !isSum[x] {
				continue
			}
			s.place[axis][x], s.lines[axis] = len(s.lines[axis]), append(s.lines[axis], x)
			for _, kind := range kinds {
				for _, size := range kind.sizes {
					isSum[min(x+size[axis], side)] = true
				}
			}
		}
		blocks *= len(s.lines[axis]) - 1
	}
	s.taken = make([]bool, blocks)
	volume, slack := board[0]*board[1]*board[2], 0
	switch {
	case p.Goal == puzzle.Fullest:
		for !s.from(0, slack, volume) {
			slack++
		}
		return provedBest(volume - slack)
	case p.Goal == puzzle.Fewest:
		pieces := 1
		for !s.from(0, 0, pieces) {
			pieces++
		}
		return provedBest(pieces)
	case p.Gaps:
		slack = volume
		for _, kind := range kinds {
			slack -= kind.needed * kind.volume
		}
	}
	return solvedIf(s.from(0, slack, volume))
}

// from reports whether the blocks from one on can be filled, with at most so much empty and so many pieces.
func (s *cornerSearch) from(block, slack, pieces int) bool {
	columns, rows := len(s.lines[0])-1, len(s.lines[1])-1
	for ; slack >= 0 && block < len(s.taken); block++ {
		if s.taken[block] {
			continue
		}
		low := [3]int{block % columns, block / columns % rows, block / columns / rows}
		for k := 0; k < len(s.kinds) && pieces > 0; k++ {
			kind := &s.kinds[k]
			for _, size := range kind.sizes {
				if kind.spared == 0 || !s.each(low, size, func(taken *bool) bool { return !*taken }) {
					continue
				}
				flip := func(taken *bool) bool { *taken = !*taken; return true }
				s.each(low, size, flip)
				kind.needed, kind.spared = kind.needed-1, kind.spared-1
				if s.from(block, slack, pieces-1) {
					return true
				}
				kind.needed, kind.spared = kind.needed+1, kind.spared+1
				s.each(low, size, flip)
			}
		}
		empty := 1
		for axis, i := range low {
			empty *= s.lines[axis][i+1] - s.lines[axis][i]
		}
		slack -= empty
	}
	return slack >= 0 && !slices.ContainsFunc(s.kinds, func(kind boxKind) bool { return kind.needed > 0 })
}

// each reports whether a piece lies within the board, and visit holds for all its blocks.
func (s *cornerSearch) each(low, size [3]int, visit func(taken *bool) bool) bool {
	var high [3]int
	for axis, i := range low {
		end := s.lines[axis][i] + size[axis]
		if end >= len(s.place[axis]) {
			return false
		}
		high[axis] = s.place[axis][end]
	}
	columns, rows := len(s.lines[0])-1, len(s.lines[1])-1
	for z := low[2]; z < high[2]; z++ {
		for y := low[1]; y < high[1]; y++ {
			for x := low[0]; x < high[0]; x++ {
				if !visit(&s.taken[(z*rows+y)*columns+x]) {
					return false
				}
			}
		}
	}
	return true
}
