package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/inlay/inlay/puzzle"
)

const (
	cliffCap    = 5 * time.Second // for each side of a case
	cliffGlance = time.Second     // for a case that asks how good the first answer is
	cliffRepeat = time.Second     // a short case is repeated for this long, so that the suite takes minutes
)

// Shapes of the cases.
const (
	domino     = "##"
	tTetromino = "###/.#."
	nPentomino = "###./..##"
	uPentomino = "###/#.#"
	vPentomino = "###/#../#.."
	wPentomino = "#../##./.##"
	yPentomino = "####/.#.."
	yHexomino  = "#####/.#..."
	// heptomino76 fills no rectangle with fewer than 76 copies.
	heptomino76 = "#####/.##.."
)

// A cliff is a case: a name, and the text of its puzzle. The text is made only when the case runs.
type cliff struct {
	name string
	text func() string
}

// A family is the cases that one command of Inlay and one plain program answer.
type family struct {
	command string // with its flags
	file    string // its extension says how the text is read
	plain   string // the name of the plain program
	cases   []cliff
}

var timedFamilies = []family{
	{"solve", "cliff.toml", "dead frontiers", []cliff{
		{"Y hexominoes, 24x23", copiesOn("24x23", yHexomino)},
		{"heptominoes of order 76, 28x19", copiesOn("28x19", heptomino76)},
		{"Y pentominoes, 50x12", copiesOn("50x12", yPentomino)},
		{"Y pentominoes, 45x11", copiesOn("45x11", yPentomino)},
		{"Y pentominoes, 25x17", copiesOn("25x17", yPentomino)},
		{"N pentacubes, 5x5x5", copiesOn("5x5x5", nPentomino)},
		{"T tetrominoes, 26x28, impossible", copiesOn("26x28", tTetromino)},
		{"Y hexominoes, 24x20, impossible", copiesOn("24x20", yHexomino)},
	}},
	{"solve", "cliff.toml", "greedy by contact", []cliff{
		{"hexacubes, 11x10x10 with gaps", setWithGaps("11x10x10", "hexacubes")},
		{"hexacubes, 10x10x10 with gaps", setWithGaps("10x10x10", "hexacubes")},
		{"pentacubes, 6x6x5 with gaps", setWithGaps("6x6x5", "pentacubes")},
		{"heptominoes, 30x29 with gaps", setWithGaps("30x29", "heptominoes")},
		{"octominoes, 60x58 with gaps", setWithGaps("60x58", "octominoes")},
	}},
	{"count --symmetry none", "cliff.toml", "transfer matrix", []cliff{
		{"count dominoes, 18x18", copiesOn("18x18", domino)},
		{"count dominoes, 100x100", copiesOn("100x100", domino)},
		{"count dominoes, an Aztec diamond 32 wide", copiesOn(aztecDiamond(32).String(), domino)},
		{"count lozenges, a hexagon of side 10", lozenges(10)},
		{"count squares, 12x12", squaresOn(12, 12, puzzle.Fit)},
		{"count L trominoes, a comb", copiesOn(comb().String(), "##/#.")},
	}},
	{"count", "cliff.toml", "transfer matrix", []cliff{
		{"count squares, 12x12, distinct too", squaresOn(12, 12, puzzle.Fit)},
		{"count dominoes, 14x14, distinct too", copiesOn("14x14", domino)},
		{"count L trominoes, 12x12, distinct too", copiesOn("12x12", "##/#.")},
	}},
	{"solve", "cliff.toml", "sweep on a budget", []cliff{
		{"fullest, U pentominoes, 14x14", fullest("14x14", uPentomino)},
		{"fullest, V pentominoes, 12x12", fullest("12x12", vPentomino)},
		{"fullest, W pentominoes, 13x13", fullest("13x13", wPentomino)},
		{"49 V pentominoes, 16x16 with gaps", func() string {
			return fmt.Sprintf("board = '16x16'\ngaps = true\npiece = [{shape = '%s', count = 49}]", vPentomino)
		}},
		{"fewest, smaller squares, 13x13", squaresOn(13, 12, puzzle.Fewest)},
	}},
	{"count", "cliff.dlx", "dancing links", []cliff{
		{"10,000 colours", func() string { return colors(10_000) }},
		{"20,000 colours", func() string { return colors(20_000) }},
		{"a chain of 6 tables of 5,000 rows", func() string { return chainOfTables(6, 5000) }},
		{"200,000 options of one item", func() string { return oneItem(200_000) }},
		{"count 12 queens", func() string { return queens(12) }},
		{"count hard squares, 10x10", func() string { return hardSquares(10) }},
		{"Langford pairs of 17, impossible", func() string { return langford(17) }},
		{"count Latin squares of order 5", func() string { return latinSquare(5) }},
	}},
}

var glancedFamilies = []family{
	{"solve --goal best", "cliff.toml", "greedy row scan", []cliff{
		jigsawCliff(picture{width: 400, height: 400, labels: 15}),
		jigsawCliff(picture{width: 100, height: 100, labels: 10}),
		jigsawCliff(picture{width: 200, height: 200, labels: 100, mistyped: 2}),
	}},
	{"solve", "cliff.toml", "first fit", []cliff{
		{"fullest, Y pentominoes, 499x499", fullest("499x499", yPentomino)},
		{"fullest, V pentominoes, 16x16", fullest("16x16", vPentomino)},
		{"fullest, N pentacubes, 31x31x31", fullest("31x31x31", nPentomino)},
	}},
}

// cliffSuites returns the tables of problems that a short plain program answers, with every time
// limit multiplied by scale.
func cliffSuites(scale float64) []suite {
	limit, glance := time.Duration(scale*float64(cliffCap)), time.Duration(scale*float64(cliffGlance))
	timed := suite{name: "cliffs", averaged: true, repeatFor: cliffRepeat,
		summary: fmt.Sprintf("Inlay beside a short plain program for each family of problems. Both sides have one thread, and are stopped after %v.", limit)}
	for _, f := range timedFamilies {
		timed.contests = append(timed.contests, f.contests(limit, limit)...)
	}
	timed.contests = append(timed.contests, looseQuestions(limit, "copies of six shapes", copiesOfSix), looseQuestions(limit, "pieces one by one", oneByOne))

	glanced := suite{name: "cliffs-at-once", table: boundsTable, repeatFor: cliffRepeat,
		summary: fmt.Sprintf("Inlay's best layout within %v, beside one greedy pass. Both sides have one thread.", glance)}
	for _, f := range glancedFamilies {
		glanced.contests = append(glanced.contests, f.contests(glance, limit)...)
	}
	return []suite{timed, glanced}
}

func (f family) contests(limit, plainLimit time.Duration) (contests []contest) {
	for _, c := range f.cases {
		contests = append(contests, contest{c.name, func(l *lab) (runner, entrant, error) {
			file := filepath.Join(l.dir, f.file)
			rival, err := plain(f.plain, file, plainLimit)
			return l.within(limit, f.command, file), rival, cmp.Or(err, os.WriteFile(file, []byte(c.text()), 0o666))
		}})
	}
	return contests
}

// within returns a command on a file and one thread, for which it is no failure to run out of time.
func (l *lab) within(limit time.Duration, command, file string) process {
	p := l.inlay(1, slices.Concat(strings.Fields(command), []string{file, "--time", limit.String()})...)
	p.mayStop = true
	return p
}

func copiesOn(board, shape string) func() string {
	return func() string {
		return fmt.Sprintf("board = '%s'\npiece = [{shape = '%s', count = 'any'}]", board, shape)
	}
}

func fullest(board, shape string) func() string {
	return func() string { return "goal = 'fullest'\n" + copiesOn(board, shape)() }
}

func setWithGaps(board, set string) func() string {
	return func() string { return fmt.Sprintf("board = '%s'\ngaps = true\nsets = ['%s']", board, set) }
}

// squaresOn has any number of squares of each size up to the largest.
func squaresOn(side, largest int, goal puzzle.Goal) func() string {
	return func() string {
		text := fmt.Sprintf("board = '%dx%[1]d'\ngoal = '%s'", side, goal)
		for size := 1; size <= largest; size++ {
			text += fmt.Sprintf("\n[[piece]]\nshape = '%dx%[1]d'\ncount = 'any'", size)
		}
		return text
	}
}

// lozenges fill a regular hexagon of triangles.
func lozenges(side int) func() string {
	return func() string {
		rows := make([]string, 2*side)
		for y := range side {
			indent := strings.Repeat(".", side-1-y)
			rows[y] = indent + strings.Repeat("^v", side+y) + "^"
			rows[2*side-1-y] = indent + strings.Repeat("v^", side+y) + "v"
		}
		return "lattice = 'triangle'\n" + copiesOn(strings.Join(rows, "/"), "^v")()
	}
}

// colors is a DLX file with a solution for each colour of its secondary item.
func colors(n int) string {
	text := []byte("a b | x")
	for _, item := range []string{"a", "b"} {
		for color := range n {
			text = fmt.Appendf(text, "\n%s x:%d", item, color)
		}
	}
	return string(text)
}

func jigsawCliff(pic picture) cliff {
	pic.fit = puzzle.Opposite
	return cliff{"best fit, " + pic.String(), func() string { return string(pic.text()) }}
}
