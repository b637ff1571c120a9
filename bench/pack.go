package main

// Each case meets the fastest peer known for it, with the settings that suit that peer best.
var packSuite = suite{
	name:     "pack",
	summary:  "Every solution is counted. Both sides have one thread.",
	averaged: true,
	contests: []contest{
		counting("pentominoes-6x10", sugyan),
		counting("one-sided-pentominoes-3x30", polycubeCount("-u -V -F -b17")),
		counting("solid-pentominoes-3x4x5", knuth("ssxc1", mostDropped)),
		counting("bedlam", polycubeOnBedlam),
		counting("tetris-cube", polycubeCount("-V -F11 -m10 -e7 -b4")),
		counting("y5x5x5", knuth("ssxc1", fewestKept)),
		{"y5x5x5, against polycube", counting("y5x5x5", polycubeOnCopies).enter},
		counting("y15x15", knuth("dlx6-noMRV", fewestKept)),
	},
}

var polycubeOnBedlam = polycubeCount("-V -F12 -m10 -e7 -b4")

func counting(name string, peer packPeer) contest {
	return contest{name, func(l *lab) (runner, entrant, error) {
		file := l.puzzleFile(name)
		rival, err := peer.enter(l, file, false)
		return l.inlay(1, "count", file), rival, err
	}}
}

func solving(name string, peer packPeer) contest {
	return contest{name + ", one seed", func(l *lab) (runner, entrant, error) {
		file := l.puzzleFile(name)
		rival, err := peer.enter(l, file, true)
		return l.inlay(1, "solve", file), rival, err
	}}
}
