package beam

import (
	"math/rand/v2"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A mark is a label in a byte, or else hole or paid.
type mark = uint8

const (
	// hole is every side of an empty cell. It fits nothing, but may face the outside.
	hole mark = 254
	// paid is shown by a side that fits nothing. Its join was counted as a slip when it was laid.
	paid mark = 255
	// maxLabels is how many labels have a mark.
	maxLabels = int(hole)
)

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
	// slips is 1 for the mark beyond a side and the mark on it, if they make a slip.
	slips *[256][256]uint8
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
	s := &stock{jigsaw: j, cells: cells, slips: new([256][256]uint8)}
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
	for beyond := range j.Mate {
		s.slips[beyond][hole] = 1
		for label := range j.Mate {
			if !j.Fits(jigsaw.Label(beyond), jigsaw.Label(label)) {
				s.slips[beyond][label] = 1
			}
		}
	}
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

func (s *stock) addFitting(side int) {
	words := len(s.options) / 64
	having := map[mark][]uint64{}
	for i, o := range s.options {
		if having[o.marks[side]] == nil {
			having[o.marks[side]] = make([]uint64, words)
		}
		having[o.marks[side]][i/64] |= 1 << (i % 64)
	}
	add := func(beyond mark) {
		fitting := make([]uint64, words)
		for m, set := range having {
			if s.slips[beyond][m] == 0 {
				for i, word := range set {
					fitting[i] |= word
				}
			}
		}
		s.fitting[side][beyond] = fitting
	}
	for beyond := range s.jigsaw.Mate {
		add(mark(beyond))
	}
	add(paid)
}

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
	return [4]mark{mark(sides[0]), mark(sides[1]), mark(sides[2]), mark(sides[3])}
}

// shown returns what a side with a mark shows to an open cell.
func (s *stock) shown(m mark) mark {
	if m == hole || s.jigsaw.Mate[m] == jigsaw.Nothing {
		return paid
	}
	return m
}

// setFree makes every tile free.
func (s *stock) setFree(free []uint64) {
	for tile, kind := range s.kinds {
		if tile == 0 || s.kinds[tile-1] != kind {
			free[tile/64] |= 1 << (tile % 64)
		}
	}
}

// take uses a free tile.
func (s *stock) take(free []uint64, tile int32) {
	free[tile>>6] &^= 1 << (tile & 63)
	if next := tile + 1; int(next) < len(s.kinds) && s.kinds[next] == s.kinds[tile] {
		free[next>>6] |= 1 << (next & 63)
	}
}
