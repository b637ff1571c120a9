package cluster

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// seedCorner lays a corner tile on a corner of the board, and returns that cell or nowhere.
func (t *table) seedCorner() int32 {
	seeds := t.seeds()
	if t.Rim == jigsaw.Unknown || len(seeds) == 0 {
		return nowhere
	}
	cell, corners := int32(nowhere), 0
	var corner piece
	for c := range t.cells() {
		if !t.empty(c) || !slices.Contains(t.Next[c][:], jigsaw.Outside) {
			continue
		}
		s := t.siteOf(c)
		if p, _ := t.bestPose(s, pieceOf(seeds[0], 0)); t.evidence(s, p) >= 2*onRim {
			if corners++; t.rng.IntN(corners) == 0 {
				cell, corner = c, p
			}
		}
	}
	t.put(cell, corner)
	return cell
}

// crystallise spreads what is on the board. A few chance joins can start a true part of the picture
// in a false place, which then grows as well as any. So only the largest grain is kept, moved to
// where it suits the rim, and spread again, for as long as it gains.
func (t *table) crystallise(seed int32) {
	for size, stalls := 0, 0; t.going(); seed = nowhere {
		t.spread(seed)
		grain := t.largestGrain()
		if stalls++; len(grain) > size+size/16 {
			size, stalls = len(grain), 0
		}
		// A larger grain is worth more tries, as long as it has room to grow.
		if len(grain) == 0 || stalls >= min(2+size/50, 8) || stalls > 0 && t.nearlyFull() {
			return
		}
		t.keepOnly(grain)
	}
}

func (t *table) nearlyFull() bool { return len(t.tiles)-t.loose > min(len(t.tiles), int(t.board))*7/8 }

// keepOnly clears the board but for a grain, which it anchors afresh if it may be in the wrong place.
func (t *table) keepOnly(grain []int32) {
	c, strays := make(cluster, len(grain)), 0
	for i, cell := range grain {
		c[i] = member{x: int32(t.Cells[cell].X), y: int32(t.Cells[cell].Y), piece: t.on[cell], exposed: true}
		if !t.SuitsSides(cell, t.shows[cell]) {
			strays++
		}
	}
	// Only a flat side tells that a place is wrong. With no such thing, a small grain is seldom worth moving.
	astray := strays > 2
	if t.Mate[t.Rim] != jigsaw.Nothing {
		astray = t.rng.IntN(int(t.board)) < 8*len(grain)
	}
	if t.clear(); astray && len(t.Clues) == 0 {
		t.anchor(c, t.emptyCells())
		return
	}
	for i, cell := range grain {
		if t.empty(cell) {
			t.put(cell, c[i].piece)
		}
	}
}

// largestGrain returns the most cells that overlapping blocks of three by three hold together.
// Chance seldom makes so strong a link.
func (t *table) largestGrain() (largest []int32) {
	core := make([]bool, t.board)
	for cell := range t.cells() {
		core[cell] = t.isCore(cell)
	}
	for cell := range t.cells() {
		if !core[cell] {
			continue
		}
		grain := []int32{cell}
		t.marked[cell] = true
		for i := 0; i < len(grain) && t.going(); i++ {
			if !core[grain[i]] {
				continue
			}
			core[grain[i]] = false
			for side, next := range t.Next[grain[i]] {
				if next == jigsaw.Outside {
					continue
				}
				for _, near := range [2]int32{next, t.Next[next][(side+1)&3]} {
					if near != jigsaw.Outside && !t.marked[near] {
						t.marked[near], grain = true, append(grain, near)
					}
				}
			}
		}
		for _, cell := range grain {
			t.marked[cell] = false
		}
		if len(grain) > len(largest) {
			largest = grain
		}
	}
	return largest
}

// isCore reports whether every join fits in the block of three by three around a cell, with too few
// unreadable ones to cut across it.
func (t *table) isCore(cell int32) bool {
	unreadable := 0
	for first := range 4 {
		// Three steps round a block of two by two. The fourth is the next block's first.
		for at, step := cell, first; step < first+3; step++ {
			side := step & 3
			next := t.Next[at][side]
			if next == jigsaw.Outside {
				break
			}
			a, b := t.shows[at][side], t.shows[next][side^2]
			if t.empty(at) || t.empty(next) || !t.Fits(a, b) {
				return false
			}
			if at = next; a == jigsaw.Unknown || b == jigsaw.Unknown {
				unreadable++
			}
		}
	}
	return t.filled(cell) && unreadable < 3
}
