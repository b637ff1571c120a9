package bitset

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

var neon = &kernel{
	name: "NEON", lanes: 8, expand: expandNEON, sift: siftNEON, clash: clashNEON, revise: reviseNEON,
	squeeze: squeezeNEON, transpose: transposeNEON, pick: pickPortable,
}

// kernels returns those that this processor can run, the fastest first.
func kernels() []*kernel {
	if !cpu.ARM64.HasASIMD {
		return []*kernel{portable}
	}
	return []*kernel{neon, portable}
}

func squeezeNEON(to []uint64, pitch int, from []uint64, starts []int, live []uint64) {
	at := 0
	for w, mask := range live {
		if mask == 0 {
			continue
		}
		gather, count := newGather(mask), bits.OnesCount64(mask)
		gatherNEON(to[at/64:], pitch, from[w:], starts, &gather, count, at%64+count)
		at += count
	}
}
