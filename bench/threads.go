package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

var threadsSuite = suite{
	name:    "threads",
	summary: "Two threads against one, for the whole command. Each kind of long work has a case.",
	contests: []contest{
		countOnTwo("bedlam"),
		countOnTwo("tetris-cube"),
		countOnTwo("one-sided-pentominoes-5x18"),
		onTwo("count L trominoes, 18x24", "count", "threads.toml", copiesOn("18x24", "##/#.")),
		onTwo("count P pentominoes, 15x20", "count", "threads.toml", copiesOn("15x20", "###/##.")),
		onTwo("count hard squares, 18x18", "count", "threads.dlx", func() string { return hardSquares(18) }),
		onTwo("count dominoes, 100x100", "count --symmetry none", "threads.toml", copiesOn("100x100", domino)),
		onTwo("fullest, V pentominoes, 19x19", "solve --time 1m", "threads.toml", fullest("19x19", vPentomino)),
		onTwo("Y hexominoes, 28x24, impossible", "solve", "threads.toml", copiesOn("28x24", yHexomino)),
		onTwo("count macmahon", "count", "macmahon", nil),
		jigsawOnTwo("count", picture{width: 14, height: 3, labels: 2, fit: puzzle.Equal}),
		jigsawOnTwo("solve", picture{width: 1000, height: 1000, labels: 50_000, fit: puzzle.Opposite}),
		onTwo("P pentominoes, a disc 632 wide", "solve", "threads.toml", func() string { return copiesOn(slottedDisc(632).String(), "###/##.")() }),
		onTwo("369 octominoes, 58x51 with six gaps", "solve --seed 4", "threads.toml", setWithGaps("58x51", "octominoes")),
		onTwo("bedlam, taken apart", "count --apart", "bedlam", nil),
		onTwo("the smallest box for the squares 1 to 22", solveBoxes+" --smallest", "threads.toml", squaresUpTo(22, "1x1")),
		caveOnTwo(1423),
	},
}

// onTwo runs a command, with its flags, on two threads and on one. With no text, the file is a built-in puzzle's name.
func onTwo(name, command, file string, text func() string) contest {
	return contest{name, func(l *lab) (ours runner, rival entrant, err error) {
		path := file
		if text != nil {
			path = filepath.Join(l.dir, file)
			err = os.WriteFile(path, []byte(text()), 0o666)
		}
		ours, rival = twoAgainstOne(l, command, path)
		return ours, rival, err
	}}
}

func twoAgainstOne(l *lab, command, file string) (runner, entrant) {
	args := slices.Clip(append(strings.Fields(command), file))
	two, one := l.inlay(2, args...), l.inlay(1, args...)
	two.mayStop, one.mayStop = true, true // a case may be impossible
	return two, entrant{"Inlay, one thread", one}
}

func countOnTwo(name string) contest {
	return contest{"count " + name, func(l *lab) (runner, entrant, error) {
		ours, rival := twoAgainstOne(l, "count", l.puzzleFile(name))
		return ours, rival, nil
	}}
}

func jigsawOnTwo(command string, pic picture) contest {
	return onTwo(command+" "+pic.String(), command, "threads.toml", func() string { return string(pic.text()) })
}
