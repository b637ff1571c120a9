package main

var machineSuite = suite{
	name:    "machine",
	summary: "The kernel that needs no special instructions, and the cost of starting.",
	contests: []contest{
		{"bedlam, portable kernel", portableKernel},
		{"solve soma", startUp},
	},
}

func portableKernel(l *lab) (runner, entrant, error) {
	file := l.puzzleFile("bedlam")
	portable := l.inlay(1, "count", file)
	portable.env = append(portable.env, "GODEBUG=cpu.avx2=off,cpu.avx512f=off")
	rival, err := polycubeOnBedlam.enter(l, file, false)
	return portable, rival, err
}

func startUp(l *lab) (runner, entrant, error) {
	return l.inlay(1, "solve", "soma"), entrant{}, nil
}
