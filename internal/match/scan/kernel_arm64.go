package scan

import "golang.org/x/sys/cpu"

func fastest() kernel {
	if !cpu.ARM64.HasASIMD {
		return portable
	}
	return kernel{open: openSieved, spawn: spawnNEON, hasVectors: true}
}

func spawnNEON(s *step, states []uint64, queue, rests []branch, children []uint64) int {
	if s.words == 2 {
		return spawnNarrow(s, states, queue, rests, children)
	}
	return spawnWide(s, states, queue, rests, children)
}
