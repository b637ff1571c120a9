package cluster

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A grain is a part of the layout that is too firmly joined to be chance. These are rough choices,
// between giving up a true grain and spending time on a false one.
const (
	// Crystallising ends after minStalls tries in a row that gain little, and one more for every
	// cellsPerStall in the grain, up to maxStalls.
	minStalls, cellsPerStall, maxStalls = 2, 50, 8
	// maxStrays is how many tiles of a grain may break the rim while its place is taken to be right.
	maxStrays = 2
	// With no flat sides to judge by, a grain that fills a part in alwaysMoved of the board is always
	// anchored afresh, and a smaller one less often.
	alwaysMoved = 8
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
		p, _ := t.bestPose(s, pieceOf(seeds[0], 0))
		if t.evidence(s, p) < 2*onRim {
			continue
		}
		corners++
		if t.rng.IntN(corners) == 0 { // each corner is as likely to stay
			cell, corner = c, p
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
		stalls++
		if len(grain) > size+size/worthwhile {
			size, stalls = len(grain), 0
		}
		patience := min(minStalls+size/cellsPerStall, maxStalls)
		if len(grain) == 0 || stalls >= patience || stalls > 0 && t.nearlyFull() {
			return
		}
		t.keepOnly(grain)
	}
}

func (t *table) nearlyFull() bool {
	const eighths = 7 // a rough choice: clusters can finish from there
	laid, most := len(t.tiles)-t.loose, min(len(t.tiles), int(t.board))
	return laid > most*eighths/8
}

// keepOnly clears the board but for a grain, which it anchors afresh if it may be in the wrong place.
func (t *table) keepOnly(grain []int32) {
	c, strays := make(cluster, len(grain)), 0
	for i, cell := range grain {
		c[i] = member{x: int32(t.Cells[cell].X), y: int32(t.Cells[cell].Y), piece: t.on[cell], exposed: true}
		if !t.SuitsSides(cell, t.shows[cell]) {
			strays++
		}
	}
	astray := strays > maxStrays
	if t.Flat() == jigsaw.Nothing {
		astray = t.rng.IntN(int(t.board)) < alwaysMoved*len(grain)
	}
	t.clear()
	if astray && len(t.Clues) == 0 {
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
		grain := t.takeGrain(cell, core)
		if len(grain) > len(largest) {
			largest = grain
		}
	}
	return largest
}

// takeGrain flood-fills from a core to the eight cells around it, and on from those that are cores.
// It clears the cores that it passes.
func (t *table) takeGrain(first int32, core []bool) []int32 {
	grain := []int32{first}
	t.marked[first] = true
	for i := 0; i < len(grain) && t.going(); i++ {
		if !core[grain[i]] {
			continue
		}
		core[grain[i]] = false
		for side, next := range t.Next[grain[i]] {
			if next == jigsaw.Outside {
				continue
			}
			diagonal := t.Next[next][jigsaw.Clockwise(side)]
			for _, near := range [2]int32{next, diagonal} {
				if near != jigsaw.Outside && !t.marked[near] {
					t.marked[near], grain = true, append(grain, near)
				}
			}
		}
	}
	for _, cell := range grain {
		t.marked[cell] = false
	}
	return grain
}

// isCore reports whether every join fits in the block of three by three around a cell, with too few
// unreadable ones to cut across it.
func (t *table) isCore(cell int32) bool {
	const cut = 3 // joins that part a row of the block from the rest
	unreadable := 0
	for first := range 4 {
		// Three steps round a block of two by two. The fourth is the next block's first.
		for at, step := cell, first; step < first+3; step++ {
			side := step % 4
			next := t.Next[at][side]
			if next == jigsaw.Outside {
				break
			}
			a, b := t.shows[at][side], t.shows[next][jigsaw.Opposite(side)]
			if t.empty(at) || t.empty(next) || !t.Fits(a, b) {
				return false
			}
			at = next
			if a == jigsaw.Unknown || b == jigsaw.Unknown {
				unreadable++
			}
		}
	}
	return t.filled(cell) && unreadable < cut
}
