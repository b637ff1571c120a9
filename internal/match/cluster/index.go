package cluster

import (
	"slices"
	"sort"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A piece is a tile in a pose.
type piece int32

const (
	noPiece piece = -1
	// turnMask is the part of a pose that counts quarter turns.
	turnMask = 3
)

func pieceOf(tile int32, pose jigsaw.Pose) piece { return piece(tile<<3) | piece(pose) }
func (p piece) tile() int32                      { return int32(p >> 3) }
func (p piece) pose() jigsaw.Pose                { return jigsaw.Pose(p & 7) }

// in returns the piece as it lies after a further pose.
func (p piece) in(pose jigsaw.Pose) piece {
	if pose >= jigsaw.Mirrored {
		// A mirror turns the tile over, and reverses its turns so far.
		p = (p^piece(jigsaw.Mirrored))&^turnMask | -p&turnMask
	}
	return p&^turnMask | (p+piece(pose))&turnMask
}

// writtenSide gives, for each pose, the side of a tile as it is written that lies on each side.
var writtenSide = func() (sides [8]jigsaw.Sides) {
	for pose := range sides {
		sides[pose] = jigsaw.Sides{0, 1, 2, 3}.Moved(jigsaw.Pose(pose))
	}
	return sides
}()

// An index finds the pieces with a given top label, or top and right labels. Other sides are found
// by turning the result, so it lists every turn even of tiles that may not turn.
type index struct {
	start   []int32 // of each top label's entries
	entries []entry // in order of top label, and then right label
	// pairs is a Bloom filter, with one hash, of each entry's two labels. Most look-ups end there.
	pairs []uint64
	// chance is how often two sides taken at random fit.
	chance float64
	// share is the part of all sides that has each label.
	share []float32
}

type entry struct {
	right, left jigsaw.Label
	piece       piece
}

// beside returns the label that follows the top, clockwise or the other way.
func (e entry) beside(clockwise bool) jigsaw.Label {
	if clockwise {
		return e.right
	}
	return e.left
}

const (
	// checkEvery is the work between looks at the run: a rough choice, often enough to stop promptly.
	checkEvery = 1 << 13
	// entriesPerWord sizes the Bloom filter. With 6 bits in 64 set, under a tenth of the absent pairs pass.
	entriesPerWord = 6
)

func newIndex(run search.Run, j *jigsaw.Square) (*index, error) {
	poses := max(j.PoseCount(), 4)
	x := &index{start: make([]int32, len(j.Mate)+1), entries: hugepage.Make[entry](j.TileCount * int(poses))}
	x.pairs = make([]uint64, len(x.entries)/entriesPerWord+1)
	x.countLabels(j, poses)
	if err := x.sortEntries(run, j, poses); err != nil {
		return nil, err
	}
	return x, nil
}

// countLabels sets the chance, and each label's share and start.
func (x *index) countLabels(j *jigsaw.Square, poses jigsaw.Pose) {
	counts := x.start[1:]
	for label, sides := range j.SideCounts {
		counts[label] += sides
		if poses > jigsaw.Mirrored {
			counts[j.Flipped(jigsaw.Label(label))] += sides
		}
	}
	for label, mate := range j.Mate {
		if mate > jigsaw.Unknown && jigsaw.Label(label) != j.Rim {
			x.chance += float64(counts[label]) * float64(counts[mate])
		}
	}
	x.chance /= float64(len(x.entries))*float64(len(x.entries)) + 1
	x.share = make([]float32, len(j.Mate))
	for label := range j.Mate {
		x.share[label] = float32(counts[label]) / float32(len(x.entries))
		x.start[label+1] += x.start[label]
	}
}

// sortEntries is a radix sort: by right label, and then by top label. A label is on the right as often
// as on top, so both passes have the same starts.
func (x *index) sortEntries(run search.Run, j *jigsaw.Square, poses jigsaw.Pose) error {
	type topped struct {
		top, left jigsaw.Label
		piece     piece
	}
	byRight, next := make([]topped, len(x.entries)), slices.Clone(x.start)
	for tile := range j.TileCount {
		if tile%checkEvery == 0 && run.Err() != nil {
			return run.Err()
		}
		sides := j.KindSides[j.KindOf(tile)]
		for pose := range poses {
			if pose == jigsaw.Mirrored {
				sides = j.Signed(sides, pose)
			}
			order := &writtenSide[pose]
			end := &next[sides[order[1]]]
			byRight[*end] = topped{sides[order[0]], sides[order[3]], pieceOf(int32(tile), pose)}
			*end++
		}
	}
	copy(next, x.start)
	var right jigsaw.Label
	for i, t := range byRight {
		if i%checkEvery == 0 && run.Err() != nil {
			return run.Err()
		}
		for int32(i) >= x.start[right+1] {
			right++
		}
		x.entries[next[t.top]] = entry{right, t.left, t.piece}
		next[t.top]++
		word, bit := x.pairBit(t.top, right)
		*word |= bit
	}
	return nil
}

func (x *index) pairBit(top, right jigsaw.Label) (word *uint64, bit uint64) {
	hash := (uint64(top)<<32 | uint64(right)) * jigsaw.GoldenRatio
	// The high half, scaled to the length, picks the word, and the next six bits pick the bit.
	return &x.pairs[hash>>32*uint64(len(x.pairs))>>32], 1 << (hash >> 26 & 63)
}

func (x *index) with(top jigsaw.Label) []entry { return x.entries[x.start[top]:x.start[top+1]] }

func (x *index) withPair(top, right jigsaw.Label) []entry {
	if word, bit := x.pairBit(top, right); *word&bit == 0 {
		return nil
	}
	list := x.with(top)
	// Labels are usually spread evenly, so a step of interpolation search spares most of the binary
	// search, and its cache misses.
	const near = 7 // how far off the guess may be and still help: a rough choice
	if guess := len(list) * int(right) / len(x.share); near <= guess && guess+near < len(list) {
		if list[guess+near].right > right {
			list = list[:guess+near]
		}
		if list[guess-near].right < right {
			list = list[guess-near:]
		}
	}
	list = list[sort.Search(len(list), func(i int) bool { return list[i].right >= right }):]
	if len(list) == 0 || list[0].right != right {
		return nil
	}
	if len(list) == 1 || list[1].right != right {
		return list[:1]
	}
	return list[:sort.Search(len(list), func(i int) bool { return list[i].right > right })]
}
