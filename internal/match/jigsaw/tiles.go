package jigsaw

import (
	"context"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/puzzle"
)

// hash is odd, and the same for all the faces of a kind.
func (j *Jigsaw) hash(s *Sides) uint64 {
	mix := func(a, b, c, d Label) uint64 {
		high, low := bits.Mul64((uint64(a)<<32|uint64(b))^0xd6e8feb86659fd93, (uint64(c)<<32|uint64(d))^0xa0761d6478bd642f)
		return high ^ low
	}
	turns := func(a, b, c, d Label) uint64 {
		return mix(a, b, c, d) + mix(b, c, d, a) + mix(c, d, a, b) + mix(d, a, b, c)
	}
	switch j.Puzzle.Turn {
	case puzzle.NoTurn:
		return mix(s[0], s[1], s[2], s[3]) | 1
	case puzzle.Rotate:
		return turns(s[0], s[1], s[2], s[3]) | 1
	}
	return (turns(s[0], s[1], s[2], s[3]) + turns(s[3], s[2], s[1], s[0])) | 1
}

// findKind returns the kind that has some sides, or else the key for it.
func (j *Jigsaw) findKind(sides Sides, hash uint64) (kind int32, key uint64, known bool) {
	for key = hash; ; key += 2 {
		if kind, known = j.kindOf.get(key); !known {
			return 0, key, false
		}
		for pose := range j.PoseCount() {
			if j.Kinds[kind].Sides.In(pose) == sides {
				return kind, key, true
			}
		}
	}
}

// batch is the tiles whose look-ups are fetched together.
const batch = 128

func (j *Jigsaw) addTiles(ctx context.Context) error {
	tiles := j.Puzzle.Tiles
	j.Kinds, j.faceOf, j.kindOf = hugepage.Make[Kind](len(tiles))[:0], make([]Face, 0, len(tiles)), newLookup(len(tiles))
	var (
		written [batch]Sides
		hashes  [batch]uint64
	)
	for tiles := range slices.Chunk(tiles, batch) {
		// Any but a huge jigsaw is read to the end, so that even a run with no time has its quick answers.
		if len(j.faceOf) >= 1<<16 && ctx.Err() != nil {
			return ctx.Err()
		}
		j.numberAll(tiles, written[:])
		for i := range tiles {
			hashes[i] = j.hash(&written[i])
		}
		j.kindOf.prefetch(hashes[:len(tiles)])
		for i := range tiles {
			j.addTile(written[i], hashes[i])
		}
	}
	return nil
}

func (j *Jigsaw) addTile(sides Sides, hash uint64) {
	kind, key, known := j.findKind(sides, hash)
	if known {
		j.Kinds[kind].Count++
		j.faceOf = append(j.faceOf, FaceOf(kind, poseBetween(j.Kinds[kind].Sides, sides)))
		return
	}
	poses := uint8(1<<j.PoseCount() - 1)
	if !sides.AllDiffer() {
		poses = 0
		for pose := range j.PoseCount() {
			poses |= 1 << poseBetween(sides, sides.In(pose))
		}
	}
	kind = int32(len(j.Kinds))
	j.kindOf.add(key, kind)
	j.Kinds, j.faceOf = append(j.Kinds, Kind{sides, 1, poses}), append(j.faceOf, FaceOf(kind, 0))
}
