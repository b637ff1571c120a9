package bitset

import "golang.org/x/sys/cpu"

var neon = &kernel{
	name: "NEON", lanes: 8, expand: expandNEON, sift: siftNEON, clash: clashNEON, revise: reviseNEON,
	squeeze: squeezePortable, transpose: transposeNEON, pick: pickPortable,
}

// kernels returns those that this processor can run, the fastest first.
func kernels() []*kernel {
	if !cpu.ARM64.HasASIMD {
		return []*kernel{portable}
	}
	return []*kernel{neon, portable}
}
