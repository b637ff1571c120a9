package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/pack/apart/aparttest"
	"github.com/inlay/inlay/puzzle"
)

// apartSuite takes apart the puzzles of some BurrTools files, or else the built-in ones that interlock.
func apartSuite(files []string) suite {
	s := suite{name: "apart", summary: "Every assembly is found and taken apart. Both sides have one thread.", averaged: true}
	if files == nil {
		files = []string{"burr", "hollow-cube", "soma"}
	}
	for _, file := range files {
		s.contests = append(s.contests, contest{strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), func(l *lab) (runner, entrant, error) {
			rival, err := enterBurrTools(l, file)
			return l.inlay(1, "count", file, "--apart"), rival, err
		}})
	}
	return s
}

// enterBurrTools sets BurrTools on a puzzle, or the plain baseline if it is missing.
func enterBurrTools(l *lab, file string) (entrant, error) {
	p, err := load(file)
	if err != nil {
		return entrant{}, err
	}
	path, ok := l.peer("burrTxt")
	if !ok {
		return entrant{"plain baseline (every set of pieces, cell by cell)", apartBaseline{p, l.baselineCap}}, nil
	}
	if filepath.Ext(file) != ".xmpuzzle" {
		var text strings.Builder
		if err := inlay.Write(&text, p, "xmpuzzle"); err != nil {
			return entrant{}, err
		}
		file = filepath.Join(l.dir, filepath.Base(file)+".xmpuzzle")
		err = os.WriteFile(file, []byte(text.String()), 0o666)
	}
	return entrant{"burrTxt", process{path: path, args: []string{"-d", "-r", "-q", file}, read: burrToolsFacts}}, err
}

var burrToolsCounts = regexp.MustCompile(`(\d+) assemblies and (\d+) solutions`)

func burrToolsFacts(stdout, _ string) (facts, error) {
	match := burrToolsCounts.FindStringSubmatch(stdout)
	if match == nil {
		return nil, fmt.Errorf("nothing in its output matches %#q", burrToolsCounts)
	}
	return facts{"distinct": match[1], "apart": match[2]}, nil
}

// apartBaseline has Inlay list the distinct assemblies, and takes each apart from the definition.
type apartBaseline struct {
	puzzle *puzzle.Puzzle
	limit  time.Duration
}

func (b apartBaseline) run(ctx context.Context) (result, error) {
	return timeWithin(ctx, b.limit, b.count)
}

func (b apartBaseline) count(ctx context.Context) (facts, error) {
	apart := 0
	for answer, err := range inlay.Solutions(ctx, b.puzzle, inlay.Options{Threads: 1, Distinct: true}) {
		if err != nil {
			return nil, err
		}
		if answer.Status != puzzle.Solved {
			break
		}
		if _, comesApart := aparttest.Level(ctx, b.puzzle, answer.Placements); comesApart {
			apart++
		}
	}
	return facts{"apart": strconv.Itoa(apart)}, nil
}
