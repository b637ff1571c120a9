package jigsaw

import (
	"context"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// hash is the same for all the faces of a kind, since it sums over the pairs of labels at a tile's
// corners. It is odd, so that it is never the key 0.
func (j *Jigsaw) hash(labels []Label) (sum uint64) {
	mix := func(a, b Label) uint64 {
		high, low := bits.Mul64(uint64(a)^0xd6e8feb86659fd93, uint64(b)^0xa0761d6478bd642f) // any well-mixed constants serve
		return high ^ low
	}
	before, flips := labels[len(labels)-1], j.Flips(j.poseCount-1)
	for _, label := range labels {
		sum += mix(before, label)
		if flips {
			sum += mix(j.Flipped(label), j.Flipped(before))
		}
		before = label
	}
	return sum | 1
}

// findFace returns the face that shows some labels, or else Empty and the key for their kind.
func (j *Jigsaw) findFace(labels []Label, hash uint64) (face Face, key uint64) {
	for key = hash; ; key += 2 { // kinds with the same hash take the next odd keys
		kind, known := j.kindOf.get(key)
		if !known {
			return Empty, key
		}
		if pose, same := j.poseBetween(j.Written(kind), labels); same {
			return FaceOf(kind, pose), key
		}
	}
}

// Rough choices.
const (
	// batch is how many tiles are prefetched together: enough for their cache misses to overlap, and
	// few enough to be still in the cache when they are used.
	batch = 128
	// alwaysRead is how many tiles are read whatever the context says, so that even a run with no time
	// has its quick answers.
	alwaysRead = 1 << 16
)

func (j *Jigsaw) addTiles(ctx context.Context) error {
	j.Kinds, j.written = hugepage.Make[Kind](j.TileCount)[:0], hugepage.Make[Label](j.TileCount * j.Degree)[:0]
	j.faceOf, j.kindOf = make([]Face, 0, j.TileCount), newLookup(j.TileCount)
	var (
		names  []string
		labels []Label
		hashes []uint64
	)
	for first := 0; first < j.TileCount; first += batch {
		if first >= alwaysRead && ctx.Err() != nil {
			return ctx.Err()
		}
		names, hashes = names[:0], hashes[:0]
		for i := first; i < min(first+batch, j.TileCount); i++ {
			names = tile.AppendWritten(names, j.Puzzle, i)
		}
		labels = j.appendNumbers(labels[:0], names)
		for written := range slices.Chunk(labels, j.Degree) {
			hashes = append(hashes, j.hash(written))
		}
		j.kindOf.prefetch(hashes)
		for i, hash := range hashes {
			j.addTile(labels[i*j.Degree:][:j.Degree], hash)
		}
	}
	return nil
}

func (j *Jigsaw) addTile(labels []Label, hash uint64) {
	face, key := j.findFace(labels, hash)
	if face == Empty {
		face = FaceOf(int32(len(j.Kinds)), 0)
		j.kindOf.add(key, face.Kind())
		j.Kinds, j.written = append(j.Kinds, Kind{Poses: j.unlikePoses(labels)}), append(j.written, labels...)
	}
	j.Kinds[face.Kind()].Count++
	j.faceOf = append(j.faceOf, face)
}

// unlikePoses returns the Poses of the kind with some labels.
func (j *Jigsaw) unlikePoses(labels []Label) (poses uint32) {
	if j.Puzzle.Turn == puzzle.NoTurn || !j.FlipsSigns() && allDiffer(labels) {
		return 1<<j.poseCount - 1
	}
	var room [usualDegree]Label
	for pose := range j.poseCount {
		first, _ := j.poseBetween(labels, j.appendIn(room[:0], labels, pose))
		poses |= 1 << first
	}
	return poses
}

func allDiffer(labels []Label) bool {
	for i, label := range labels {
		if slices.Contains(labels[:i], label) {
			return false
		}
	}
	return true
}
