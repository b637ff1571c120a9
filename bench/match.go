package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/puzzle"
)

// A jigsawSource is a jigsaw's name, and a way to get its file.
type jigsawSource struct {
	name string
	file func(*lab) (string, error)
}

// matchSuite counts the jigsaws in some tile lists or, with none, seeded jigsaws of few labels.
func matchSuite(tileLists []string) suite {
	var hard []jigsawSource
	for _, file := range tileLists {
		hard = append(hard, given(file))
	}
	if hard == nil {
		hard = []jigsawSource{seeded(6, 5, 4, puzzle.Equal), seeded(7, 6, 5, puzzle.Equal)}
	}
	s := suite{name: "match", summary: "Every layout is counted, unless the case says otherwise. Both sides have one thread, unless the case says otherwise."}
	for _, source := range hard {
		s.contests = append(s.contests, source.counting("", 1, rowScanRival), portable.only(source.counting("", 1, rowScanRival)))
		if tileLists != nil {
			s.contests = append(s.contests, source.counting(", peer", 1, source.libblackwood))
		}
		s.contests = append(s.contests, source.counting(", two threads", 2, oneThread))
	}
	s.contests = append(s.contests, seeded(400, 250, 50_000, puzzle.Opposite).solving(), seeded(1000, 1000, 50_000, puzzle.Opposite).solving())
	return s
}

// fitSuite finds the best fits of the jigsaws in some files, with its time limit multiplied by scale.
func fitSuite(files []string, scale float64) suite {
	limit := time.Duration(scale * float64(10*time.Minute))
	s := suite{name: "fit", table: boundsTable, summary: fmt.Sprintf("The best layout within %v, on two threads.", limit)}
	for _, file := range files {
		s.contests = append(s.contests, given(file).bestFit(2, limit))
	}
	return s
}

func given(file string) jigsawSource {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return jigsawSource{name, func(*lab) (string, error) { return file, nil }}
}

func seeded(width, height, labels int, fit puzzle.JoinRule) jigsawSource {
	return picture{width: width, height: height, labels: labels, fit: fit}.source()
}

// A picture has random labels, and is cut up, shuffled and turned.
type picture struct {
	width, height, labels int
	fit                   puzzle.JoinRule
	lattice               puzzle.Lattice // of squares, unless it is given
	lost, mistyped        int            // percent of its tiles
}

func (pic picture) String() string {
	name := fmt.Sprintf("%dx%d-with-%d-labels", pic.width, pic.height, pic.labels)
	if pic.lattice != "" {
		name += ", " + string(pic.lattice)
	}
	if pic.lost > 0 {
		name += fmt.Sprintf(", %d%% lost", pic.lost)
	}
	if pic.mistyped > 0 {
		name += fmt.Sprintf(", %d%% mistyped", pic.mistyped)
	}
	return name
}

func (pic picture) cut() *puzzle.Puzzle {
	p, rng := jigsawtest.Box(pic.width, pic.height), rand.New(rand.NewPCG(1, 0))
	p.Fit = pic.fit
	jigsawtest.Cut(rng, p, pic.labels)
	all := len(p.Tiles)
	p.Tiles = p.Tiles[:all-all*pic.lost/100]
	for i := range all * pic.mistyped / 100 {
		jigsawtest.Spoil(rng, &p.Tiles[i], jigsawtest.Label(rng, p, pic.labels))
	}
	return p
}

func (pic picture) cutPolygons() *puzzle.Puzzle {
	p, rng := jigsawtest.Patch(pic.lattice, pic.width, pic.height), rand.New(rand.NewPCG(1, 0))
	p.Fit = pic.fit
	jigsawtest.CutPolygons(rng, p, pic.labels)
	all := len(p.Polygons)
	p.Polygons = p.Polygons[:all-all*pic.lost/100]
	for _, sides := range p.Polygons[:all*pic.mistyped/100] {
		sides[rng.IntN(len(sides))] = jigsawtest.Label(rng, p, pic.labels)
	}
	return p
}

func (pic picture) source() jigsawSource {
	name := pic.String()
	if pic.lattice != "" {
		return jigsawSource{name, func(l *lab) (string, error) {
			var text bytes.Buffer
			file, err := l.puzzleFile(name), convert.Write(&text, pic.cutPolygons(), "toml")
			return file, cmp.Or(err, os.WriteFile(file, text.Bytes(), 0o666))
		}}
	}
	return jigsawSource{name, func(l *lab) (string, error) {
		file := l.puzzleFile(name)
		return file, os.WriteFile(file, pic.text(), 0o666)
	}}
}

// text is the puzzle file of a picture of squares.
func (pic picture) text() []byte {
	p := pic.cut()
	text := fmt.Appendf(nil, "board = \"%dx%d\"\nfit = %q\ntiles = [\n", pic.width, pic.height, p.Fit)
	for _, t := range p.Tiles {
		text = fmt.Appendf(text, "\"%s %s %s %s\",\n", t.Top, t.Right, t.Bottom, t.Left)
	}
	return append(text, "]\n"...)
}

func (s jigsawSource) counting(suffix string, threads int, rivalOn func(l *lab, file string) (entrant, error)) contest {
	return contest{s.name + suffix, func(l *lab) (runner, entrant, error) {
		file, err := s.file(l)
		if err != nil {
			return nil, entrant{}, err
		}
		rival, err := rivalOn(l, file)
		return l.inlay(threads, "count", file), rival, err
	}}
}

func (s jigsawSource) solving() contest {
	return contest{s.name + ", one solution", func(l *lab) (runner, entrant, error) {
		file, err := s.file(l)
		return l.inlay(1, "solve", file), entrant{}, err
	}}
}

func (s jigsawSource) bestFit(threads int, limit time.Duration) contest {
	return contest{"best fit, " + s.name, func(l *lab) (runner, entrant, error) {
		file, err := s.file(l)
		return l.inlay(threads, "solve", file, "--goal", "best", "--time", limit.String()), entrant{}, err
	}}
}

func oneThread(l *lab, file string) (entrant, error) {
	return entrant{"Inlay, one thread", l.inlay(1, "count", file)}, nil
}

func rowScanRival(l *lab, file string) (entrant, error) {
	p, err := load(file)
	if err != nil {
		return entrant{}, err
	}
	baseline, err := newMatchBaseline(p, l.baselineCap)
	return entrant{"plain baseline (row scan)", baseline}, err
}

// libblackwood generates a program for each puzzle, which fixes one corner tile and so finds one
// layout of each set of turns.
func (s jigsawSource) libblackwood(l *lab, _ string) (entrant, error) {
	path, ok := l.peer("libblackwood-" + s.name)
	if !ok {
		return entrant{}, nil
	}
	return entrant{"libblackwood", process{path: path, read: reads("distinct", `solutions (\d+)`)}}, nil
}
