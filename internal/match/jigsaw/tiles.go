package jigsaw

import (
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/search"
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
	// block is how many tiles the threads share out at a time.
	block = 64 * batch
	// alwaysRead is how many tiles are read whatever the run says, so that even a run with no time
	// has its quick answers.
	alwaysRead = 1 << 16
)

// addTiles numbers the labels and the kinds in the order that they come, whatever the threads. While one
// thread finds the kinds of a block of tiles, the rest look up the next block's labels.
func (j *Jigsaw) addTiles(run search.Run) error {
	j.Kinds, j.written = hugepage.Make[Kind](j.TileCount)[:0], hugepage.Make[Label](j.TileCount * j.Degree)[:0]
	j.faceOf, j.kindOf = make([]Face, 0, j.TileCount), newLookup(j.TileCount)
	crew := run.NewCrew()
	readers := make([]labelReader, crew.Threads())
	var labels, before []Label
	for first := 0; first < j.TileCount; first += block {
		if first >= alwaysRead && run.Err() != nil {
			return run.Err()
		}
		tiles := min(block, j.TileCount-first)
		labels = slices.Grow(labels[:0], tiles*j.Degree)[:tiles*j.Degree]
		crew.Each(1+(tiles+batch-1)/batch, func(thread, job int) {
			if job == 0 {
				j.addKinds(before)
				return
			}
			from := (job - 1) * batch
			readers[thread].read(&j.Labels, first+from, min(batch, tiles-from), labels[from*j.Degree:])
		})
		for i, label := range labels {
			if label == unmet {
				labels[i] = j.meet(tile.Label(j.Puzzle, first+i/j.Degree, puzzle.Pose{}, i%j.Degree))
			}
		}
		labels, before = before, labels
	}
	j.addKinds(before)
	return nil
}

// addKinds takes the labels of the next tiles.
func (j *Jigsaw) addKinds(labels []Label) {
	var room [batch]uint64
	for labels := range slices.Chunk(labels, batch*j.Degree) {
		hashes := room[:0]
		for written := range slices.Chunk(labels, j.Degree) {
			hashes = append(hashes, j.hash(written))
		}
		j.kindOf.prefetch(hashes)
		for i, hash := range hashes {
			j.addTile(labels[i*j.Degree:][:j.Degree], hash)
		}
	}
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

func (j *Jigsaw) countSides() {
	j.SideCounts = make([]int32, len(j.Mate))
	for i, kind := range j.Kinds {
		for _, label := range j.Written(int32(i)) {
			j.SideCounts[label] += kind.Count
		}
	}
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
