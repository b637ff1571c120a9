package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The margins of docs/limits.md.
const (
	marginBytes, marginParts, marginCellBytes = 64 << 20, 8, 400
	marginTime, marginCellTime                = time.Second, 3 * time.Microsecond
)

// limitedTime is the --time of every case.
const limitedTime = 3 * time.Second

// A strain is a puzzle, and the commands that are to keep their limits on it.
type strain struct {
	name, file string
	cells      int // as docs/limits.md counts them
	write      func(file string) error
	commands   []string
}

var (
	countings = []string{"count", "count --checkpoint CHECKPOINT", "count --shard 2/8", "count --estimate"}
	searches  = append([]string{"solve", "solve --max 2", "hint"}, countings...)
	bestFits  = []string{"solve --goal best", "solve --goal best --checkpoint CHECKPOINT"}
)

var strains = []strain{
	{"L trominoes, 30x30", "limits.toml", 30 * 30, writes(copiesOn("30x30", "##/#.")), countings},
	{"Y pentominoes, 300x300", "limits.toml", 300 * 300, writes(copiesOn("300x300", yPentomino)), searches},
	{"L trominoes, 1002x1000", "limits.toml", 1002 * 1000, writes(copiesOn("1002x1000", "##/#.")), searches},
	{"fullest, U pentominoes, 40x40", "limits.toml", 40 * 40, writes(fullest("40x40", uPentomino)), []string{"solve"}},
	{"fullest, U pentominoes, 1000x1000", "limits.toml", 1000 * 1000, writes(fullest("1000x1000", uPentomino)), []string{"solve"}},
	jigsawStrain(16, 17, searches), jigsawStrain(16, 17, bestFits), jigsawStrain(400, 30, searches), jigsawStrain(400, 30, bestFits),
	{"500 queens", "limits.dlx", 4 * 500 * 500, writes(func() string { return queens(500) }), append([]string{"solve"}, countings...)},
	bitmapStrain(200), bitmapStrain(2000),
}

func writes(text func() string) func(string) error {
	return func(file string) error { return os.WriteFile(file, []byte(text()), 0o666) }
}

func jigsawStrain(side, labels int, commands []string) strain {
	pic := picture{width: side, height: side, labels: labels}
	return strain{pic.String(), "limits.toml", side * side, writes(func() string { return string(pic.text()) }), commands}
}

func bitmapStrain(side int) strain {
	return strain{fmt.Sprint("caves-", side), "limits.txt", side * side, func(file string) error { return caves(side).save(file) },
		[]string{"cover --tiles plates", "cover --tiles rectangles", "cover --tiles squares --checkpoint CHECKPOINT"}}
}

func limitsSuite() suite {
	s := suite{name: "limits", repeatFor: oneRound,
		summary: fmt.Sprintf("Each command with --time %v, on two threads, beside what the manual allows it. "+
			"A ratio below 1 is an overrun, and more memory than is allowed ends the benchmark.", limitedTime)}
	for _, c := range strains {
		for _, command := range c.commands {
			for _, mebibytes := range []int64{5, 200, 2048} {
				s.contests = append(s.contests, c.within(command, mebibytes))
			}
		}
	}
	return s
}

func (c strain) within(command string, mebibytes int64) contest {
	memory := mebibytes << 20
	allowed := result{elapsed: limitedTime + marginTime + marginCellTime*time.Duration(c.cells),
		memory: memory + memory/marginParts + marginBytes + marginCellBytes*int64(c.cells)}
	name := fmt.Sprintf("%s: %s, %d MiB", c.name, strings.TrimSuffix(command, " CHECKPOINT"), mebibytes)
	return contest{name, func(l *lab) (runner, entrant, error) {
		file, checkpoint := filepath.Join(l.dir, c.file), filepath.Join(l.dir, "limits.checkpoint")
		args := append(strings.Fields(command), file, "--time", limitedTime.String(), "--memory", fmt.Sprint(memory))
		for i := range args {
			args[i] = strings.Replace(args[i], "CHECKPOINT", checkpoint, 1)
		}
		p := l.inlay(2, args...)
		// To be stopped is to keep a limit, so what the command says plays no part.
		p.mayStop, p.read = true, func(string, string) (facts, error) { return nil, nil }
		ours := runnerFunc(func(ctx context.Context) (result, error) {
			r, err := p.run(ctx)
			if err == nil && r.memory > allowed.memory {
				err = fmt.Errorf("it took %s, and is allowed %s", memoryText(r.memory), memoryText(allowed.memory))
			}
			return r, errors.Join(err, os.RemoveAll(checkpoint))
		})
		return ours, entrant{"allowed " + memoryText(allowed.memory), recorded(allowed)}, c.write(file)
	}}
}
