package beam

import (
	"math/rand/v2"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A mark is a label in a byte, or else paid or hole.
type mark = uint8

const (
	// paid is shown by a side that fits nothing. Its join was counted as a slip when it was laid.
	paid mark = iota
	// hole is every side of an empty cell. It fits nothing, but may face the outside.
	hole
	firstLabel
	unknown = firstLabel + mark(jigsaw.Unknown)
	// maxLabels is how many labels have a mark.
	maxLabels = 256 - int(firstLabel)
)

func markOf(label jigsaw.Label) mark { return firstLabel + mark(label) }

// A stock is the tiles that are left for the open cells of a layout, with a blank tile for each
// cell that must stay empty. Sets of tiles are bit sets. Of equal tiles only the first unused one is
// in the set of free tiles, so that no state is reached twice through them.
type stock struct {
	jigsaw *jigsaw.Square
	// kinds has each tile's kind, or blank. Equal tiles are neighbours.
	kinds []int32
	// cells is how many are open, and words is the length of a set of tiles.
	cells, words int
	// options has every tile in every pose, at pose*64*words + tile.
	options []option
	// fitting has, for a side and a mark beyond it, the set of options that make no slip there.
	fitting [4][256][]uint64
	// fitted has, for the mark on a side, those that can be beyond it with no slip.
	fitted    [256][]mark
	markCount int
}

const blank = -1

// An option is a tile in a pose.
type option struct {
	marks   [4]mark
	face    jigsaw.Face
	tile    int32
	allowed bool
}

func newStock(j *jigsaw.Square, layout jigsaw.Layout, cells int, rng *rand.Rand) *stock {
	s := &stock{jigsaw: j, cells: cells, markCount: int(firstLabel) + len(j.Mate)}
	s.addTiles(layout, rng)
	s.words = (len(s.kinds) + 63) / 64
	s.options = make([]option, int(j.PoseCount())*64*s.words)
	for tile, kind := range s.kinds {
		if kind == blank {
			s.options[tile] = option{s.marks(jigsaw.Empty), jigsaw.Empty, int32(tile), true}
			continue
		}
		for face := range j.Faces(kind) {
			s.options[int(face.Pose())*64*s.words+tile] = option{s.marks(face), face, int32(tile), true}
		}
	}
	s.addFitted()
	for side := range s.fitting {
		s.addFitting(side)
	}
	return s
}

func (s *stock) addTiles(layout jigsaw.Layout, rng *rand.Rand) {
	used := make([]int32, len(s.jigsaw.Kinds))
	for _, face := range layout {
		if face != jigsaw.Empty {
			used[face.Kind()]++
		}
	}
	for _, kind := range rng.Perm(len(used)) {
		for range min(int(s.jigsaw.Kinds[kind].Count-used[kind]), s.cells) {
			s.kinds = append(s.kinds, int32(kind))
		}
	}
	for len(s.kinds) < s.cells {
		s.kinds = append(s.kinds, blank)
	}
}

func (s *stock) addFitted() {
	j := s.jigsaw
	hasUnknown := j.HasUnknown()
	s.fitted[hole] = []mark{paid}
	for label := range jigsaw.Label(len(j.Mate)) {
		fitted := []mark{paid}
		for beyond := range jigsaw.Label(len(j.Mate)) {
			if j.Fits(beyond, label) && (beyond != jigsaw.Unknown || hasUnknown) {
				fitted = append(fitted, markOf(beyond))
			}
		}
		s.fitted[markOf(label)] = fitted
	}
}

func (s *stock) addFitting(side int) {
	words := len(s.options) / 64
	sets := make([]uint64, s.markCount*words)
	for m := range s.markCount {
		s.fitting[side][m] = sets[m*words:][:words]
	}
	for i, o := range s.options {
		for _, beyond := range s.fitted[o.marks[side]] {
			s.fitting[side][beyond][i/64] |= 1 << (i % 64)
		}
	}
}

// pair numbers the pairs of marks.
func (s *stock) pair(a, b mark) int { return int(a)*s.markCount + int(b) }

// countSides returns how many sides have each mark.
func (s *stock) countSides() *[256]int {
	var sides [256]int
	for _, tile := range s.options[:len(s.kinds)] {
		for _, m := range tile.marks {
			sides[m]++
		}
	}
	return &sides
}

func (s *stock) marks(face jigsaw.Face) [4]mark {
	if face == jigsaw.Empty {
		return [4]mark{hole, hole, hole, hole}
	}
	sides := s.jigsaw.Sides(face)
	return [4]mark{markOf(sides[0]), markOf(sides[1]), markOf(sides[2]), markOf(sides[3])}
}

// shown returns what a side with a mark shows to an open cell.
func (s *stock) shown(m mark) mark {
	if m == hole || s.jigsaw.Mate[m-firstLabel] == jigsaw.Nothing {
		return paid
	}
	return m
}

// setFree makes every tile free.
func (s *stock) setFree(st *state) {
	for tile, kind := range s.kinds {
		if tile == 0 || s.kinds[tile-1] != kind {
			st.flip(tile)
		}
	}
}

// take uses a free tile.
func (s *stock) take(st *state, tile int) {
	st.flip(tile)
	if next := tile + 1; next < len(s.kinds) && s.kinds[next] == s.kinds[tile] {
		st.flip(next)
	}
}
