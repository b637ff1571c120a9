package pack_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

func board(width, height int, has func(x, y int) bool) string {
	var rows []string
	for y := range height {
		row := bytes.Repeat([]byte("."), width)
		for x := range row {
			if has(x, y) {
				row[x] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	return "board = '" + strings.Join(rows, "/") + "'"
}

func disc(radius int) string {
	return board(2*radius, 2*radius, func(x, y int) bool {
		dx, dy := 2*(x-radius)+1, 2*(y-radius)+1
		return dx*dx+dy*dy < 4*radius*radius
	})
}

func TestLargeBoards(t *testing.T) {
	for name, text := range map[string]string{
		"trominoes":        "board = '99x101'" + copies("##/#."),
		"T tetrominoes":    "board = '60x64'" + copies("###/.#."),
		"Y pentominoes":    "board = '50x45'" + copies("####/.#.."),
		"bars":             "board = '12x13x14'" + copies("####"),
		"dominoes, disc":   disc(30) + copies("##"),
		"two shapes, disc": disc(30) + copies("##/#.", "###/.#."),
		"exact counts":     "board = '60x60'\n[[piece]]\nshape = '##/#.'\ncount = 600\n[[piece]]\nshape = '##'\ncount = 900",
		"a few allowed":    "board = '30x31'" + copies("##/#.") + "\n[[piece]]\nshape = '###/#..'\ncount = [0, 5]",
		"a few required":   "board = '40x40'\nsets = ['pentominoes']" + copies("##"),
		"T, two boxes":     board(48, 48, func(x, y int) bool { return x < 20 || y < 28 }) + copies("###/.#."),
		"bars, four boxes": board(41, 41, func(x, y int) bool { return x != 20 || y != 20 }) + copies("#####"),
		"P, holes":         board(80, 80, func(x, y int) bool { return x%7 != 3 || y%8 != 4+x%2 }) + copies("###/##."),
		"L, three legs":    board(81, 60, func(x, y int) bool { return y < 12 || (x+y/4)/18%2 == 0 }) + copies("##/#.", "####"),
		"many kinds":       disc(20) + copies("###/##.", "####/#...", "####/.#..", "###/#.#", "#####", "###/.#.", "##/.##"),
		"gaps":             "board = '50x50'\ngaps = true\n[[piece]]\nshape = '.#./###/.#.'\ncount = 300",
	} {
		t.Run(name, func(t *testing.T) {
			p := packtest.Read(text)
			if err := verify.Answer(p, must(pack.Solve(newRun(t), p, false))); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestWindowsLayTheSameOnAnyThreads(t *testing.T) {
	holed := func(side int) string {
		return board(side, side, func(x, y int) bool { return x%7 != 3 || y%8 != 4+x%2 })
	}
	for name, text := range map[string]string{
		"so large that the proofs are shared too": holed(130) + copies("##/#."),
		"exact counts": holed(56) + "\npiece = [{shape = '##/#.', count = 525}, {shape = '###/##.', count = 301}]",
	} {
		p, run := packtest.Read(text), newRun(t)
		run.Threads = 1
		alone := must(pack.Solve(run, p, false))
		run.Threads = 3
		if err := verify.Answer(p, alone); err != nil || !reflect.DeepEqual(must(pack.Solve(run, p, false)), alone) {
			t.Errorf("%s: three threads lay the pieces in another way, or else: %v", name, err)
		}
	}
}

// The board is narrow, so that a sweep settles it too.
func TestDominoesAgreeWithTheSearch(t *testing.T) {
	const width, height = 50, 6
	statuses, crowds := map[puzzle.Status]int{}, 0
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		holes := map[[2]int]bool{}
		for len(holes) < 12 {
			if x, y := rng.IntN(width), rng.IntN(height); (x+y)%2 == len(holes)%2 {
				holes[[2]int{x, y}] = true
			}
		}
		p := packtest.Read(board(width, height, func(x, y int) bool { return !holes[[2]int{x, y}] }) + copies("##"))
		answer := must(pack.Solve(newRun(t), p, false))
		_, want, err := exact.Find(newRun(t), must(pack.Compile(newRun(t), place.NewField(p))).Matrix)
		if err != nil || want != (answer.Status == puzzle.Solved) || want && verify.Answer(p, answer) != nil {
			t.Fatalf("seed %d: %s, but the search says %v, %v", seed, answer.Status, want, err)
		}
		statuses[answer.Status]++
		if answer.Status == puzzle.Impossible && answer.Evidence.Kind == puzzle.Exhausted {
			t.Errorf("seed %d: dominoes always have a reason to check", seed)
		}
		if strings.Contains(answer.Reason, "a piece of their own") {
			crowds++
			beside := map[puzzle.Cell]bool{}
			for _, c := range answer.Evidence.Cells {
				for _, next := range []puzzle.Cell{{X: c.X - 1, Y: c.Y}, {X: c.X + 1, Y: c.Y}, {X: c.X, Y: c.Y - 1}, {X: c.X, Y: c.Y + 1}} {
					if p.Board.Has(next) {
						beside[next] = true
					}
				}
			}
			if len(beside) >= len(answer.Evidence.Cells) || !strings.Contains(answer.Reason, fmt.Sprintf("only %d other", len(beside))) {
				t.Errorf("seed %d: %s, but they have %d", seed, answer.Reason, len(beside))
			}
		}
	}
	if statuses[puzzle.Solved] < 5 || crowds < 5 {
		t.Errorf("too little variety: %v, with %d crowds", statuses, crowds)
	}
}

func TestManyPiecesTakeFewNodesOnAnyThreads(t *testing.T) {
	p := packtest.Read("board = '72x5'\nsets = ['one-sided-hexominoes']")
	run := search.NewRun(t.Context(), 1, 1<<30, 0)
	answer := must(pack.Solve(run, p, false))
	if nodes, _, _ := run.Read(); verify.Answer(p, answer) != nil || nodes > 200_000 {
		t.Errorf("%s after %d nodes", answer.Status, nodes)
	}
	if !reflect.DeepEqual(answer, must(pack.Solve(newRun(t), p, false))) {
		t.Error("two threads find another solution")
	}
}
