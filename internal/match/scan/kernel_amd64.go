package scan

import "golang.org/x/sys/cpu"

func fastest() kernel {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return portable
	}
	return kernel{open: openAVX2, spawn: spawnAVX2, hasVectors: true}
}

func openAVX2(s *step, states []uint64, queue []branch) int {
	return keepAVX2(queue, queue[:openSieved(s, states, queue)], 0)
}

func spawnAVX2(s *step, states []uint64, queue, rests []branch, children []uint64) int {
	if s.words == 2 {
		spawnNarrow(s, states, queue, children)
	} else {
		spawnWide(s, states, queue, children)
	}
	return keepAVX2(rests, queue, 1)
}

// keepAVX2 is keepPortable, four branches at a time.
func keepAVX2(to, from []branch, drop branch) (kept int) {
	fours := len(from) &^ 3
	if fours > 0 {
		kept = keepFours(to, from[:fours], uint64(drop))
	}
	return kept + keepPortable(to[kept:], from[fours:], drop)
}
