package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/inlay/inlay/puzzle"
)

var methodsSuite = suite{
	name:    "methods",
	summary: "Cases for the techniques that no other suite shows, on one thread.",
	contests: []contest{
		onFile("a Latin square of order 40", "latin.dlx", func() string { return latinSquare(40) }, "solve"),
		onFile("200 queens", "queens.dlx", func() string { return queens(200) }, "solve"),
		onFile("hexominoes, 15x14, impossible", "impossible.toml", func() string { return "board = '15x14'\nsets = ['hexominoes']" }, "count"),
		onFile("Y pentominoes, 50 rooms of 10x10", "rooms.toml", copiesOn(rooms(10, 5, 10).String(), yPentomino), "solve"),
		onFile("T tetrominoes, a narrow arm, impossible", "arm.toml", copiesOn(squareWithArm().String(), tTetromino), "count"),
		onFile("40 pentacubes of four kinds, 5x5x8", "kinds.toml", func() string {
			return "board = '5x5x8'\npiece = [{shape = '#./##/#./#.', count = 10}, {shape = '###/#../#..', count = 10}, " +
				"{shape = '#../###/.#.', count = 10}, {shape = '.#./###/.#.', count = 10}]"
		}, "solve"),
		seeded(12, 3, 2, puzzle.Equal).counting("", 1, noRival),
	},
}

// optimiseSuite returns the table for pieces and jigsaws that optimise, with its time limit multiplied by scale.
func optimiseSuite(scale float64) suite {
	limit := time.Duration(scale * float64(5*time.Second))
	best := func(goal, name, board, pieces string) contest {
		text := fmt.Sprintf("goal = '%s'\nboard = '%s'\n%s", goal, board, pieces)
		return onFile(goal+", "+name, "optimise.toml", func() string { return text }, "solve", "--time", limit.String())
	}
	copies := func(shape string) string { return fmt.Sprintf("piece = [{shape = '%s', count = 'any'}]", shape) }
	const threeShapes = "piece = [{shape = '.#./###/.#.', cost = 3}, {shape = '###/.#.', cost = 4}, {shape = '#', cost = 2}]"
	round := func(side int) string { return figure{side, side, disc(side).has}.String() }
	s := suite{name: "optimise", table: boundsTable, summary: fmt.Sprintf("The best layout within %v, on one thread.", limit), contests: []contest{
		best("fullest", "a heptomino with a hole, 100x100", "100x100", copies("###/#.#/##.")),
		best("fullest", "T tetrominoes, 100x100", "100x100", copies("###/.#.")),
		best("fullest", "S tetrominoes, 20x20", "20x20", copies("##./.##")),
		best("fullest", "the solid pentominoes, 5x4x3", "5x4x3", "sets = ['pentominoes']"),
		best("fullest", "Y pentominoes, a disc 100 wide", round(100), copies("####/.#..")),
		best("cheapest", "three shapes, a disc 24 wide", round(24), threeShapes),
		best("cheapest", "three shapes, 30x7", "30x7", threeShapes),
		{"best fit, damaged-jigsaw", func(l *lab) (runner, entrant, error) {
			return l.inlay(1, "solve", "damaged-jigsaw", "--time", limit.String()), entrant{}, nil
		}},
	}}
	for _, p := range []picture{
		{width: 16, height: 16, labels: 9},
		{width: 40, height: 20, labels: 8, lattice: puzzle.Triangle},
		{width: 40, height: 20, labels: 400, lattice: puzzle.Triangle, lost: 5, mistyped: 2},
		{width: 20, height: 20, labels: 33, lost: 5, mistyped: 2},
		{width: 30, height: 30, labels: 80, lost: 5, mistyped: 2},
		{width: 60, height: 60, labels: 2000, lost: 35, mistyped: 2},
	} {
		p.fit = puzzle.Opposite
		s.contests = append(s.contests, p.source().bestFit(1, limit))
	}
	return s
}

// onFile times Inlay alone, with a command and its flags, on a file. Its text is made only when the case
// runs, since bench's own memory would show in Inlay's peak.
func onFile(name, file string, text func() string, command ...string) contest {
	return contest{name, func(l *lab) (runner, entrant, error) {
		path := filepath.Join(l.dir, file)
		return l.inlay(1, append([]string{command[0], path}, command[1:]...)...), entrant{}, os.WriteFile(path, []byte(text()), 0o666)
	}}
}

func noRival(*lab, string) (entrant, error) { return entrant{}, nil }

// queens is a DLX file with one queen in each row and column, and at most one on each diagonal.
func queens(n int) string {
	var lines, diagonals, options strings.Builder
	for row := range n {
		fmt.Fprintf(&lines, "r%d c%[1]d ", row)
		for column := range n {
			fmt.Fprintf(&options, "\nr%d c%d a%d b%d", row, column, row+column, row+n-1-column)
		}
	}
	for diagonal := range 2*n - 1 {
		fmt.Fprintf(&diagonals, " a%d b%[1]d", diagonal)
	}
	return lines.String() + "|" + diagonals.String() + options.String()
}

// latinSquare is a DLX file in which each cell has one symbol, and each row and column has each symbol once.
func latinSquare(order int) string {
	var items, options strings.Builder
	for row := range order {
		for column := range order {
			fmt.Fprintf(&items, "p%d.%d r%[1]d.%[2]d c%[1]d.%[2]d ", row, column)
			for symbol := range order {
				fmt.Fprintf(&options, "\np%d.%d r%[1]d.%[3]d c%[2]d.%[3]d", row, column, symbol)
			}
		}
	}
	return items.String() + options.String()
}
