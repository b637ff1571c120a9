package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	boxCap      = 10 * time.Second // for each side of a case
	smallestCap = time.Minute
	// solveBoxes asks for each piece's corner and size, and not its cells.
	solveBoxes = "solve --compact"
)

// A boxCase is a puzzle of rectangles or boxes at their real sizes, and the plain program for it.
type boxCase struct {
	name string
	text func() string // nil for the file of that name in testdata/boxes
	peer boxPeer
}

var boxCases = []boxCase{
	{"korf10-no", squaresUpTo(10, "20x20"), noPeer},
	{"korf16-yes", squaresUpTo(16, "28x54"), bestFitPeer},
	{"korf19-no", squaresUpTo(19, "46x54"), noPeer},
	{"korf21-yes", squaresUpTo(21, "38x88"), bestFitPeer},
	{"pss21-112", nil, perfectPeer},
	{"pss25-213", nil, perfectPeer},
	{"ht17a", nil, perfectPeer},
	{"ply25a", nil, bestFitPeer},
	{"ply12a", nil, noPeer},
	{"atlas100a", nil, bestFitPeer},
	{"atlas1000a", nil, bestFitPeer},
	{"pallet49x28", nil, fivePeer},
	{"pallet1200x800", nil, fivePeer},
	{"gcut2", nil, noPeer},
	{"hoffman456", nil, noPeer},
	{"conway18", nil, noPeer},
	{"fewest50x49", nil, quiltPeer},
	{"quilt19", nil, quiltPeer},
	{"partridge8", partridge(8), perfectPeer},
	{"four-squares", nil, perfectPeer},
	{"carton", nil, noPeer},
}

var hardBoxCases = []boxCase{
	{"ht29a", nil, perfectPeer},
	{"partridge9", partridge(9), perfectPeer},
	{"carton14a", nil, noPeer},
	{"300 rectangles at 99%", atlas(300, 0.99), bestFitPeer},
	{"10,000 rectangles at 95%", atlas(10_000, 0.95), boxPeer{baseline: bestFitPeer.baseline}}, // too many for that peer
}

// boxSuites returns the tables of rectangles and boxes, with every time limit multiplied by scale.
func boxSuites(scale float64) []suite {
	limit := time.Duration(scale * float64(boxCap))
	beside := func(name, what string, cases []boxCase) suite {
		s := suite{name: name, repeatFor: cliffRepeat, others: map[string]contest{},
			summary: fmt.Sprintf("%s, beside a short plain program and CP-SAT. Each has one thread, and is stopped after %v. "+
				"CP-SAT's time is its user time for the model and the search, without Python's start.", what, limit)}
		for _, c := range cases {
			s.contests = append(s.contests, c.contest(limit, c.peer.enter))
			s.others[c.name] = c.contest(limit, cpSat)
		}
		return s
	}
	alone := suite{name: "boxes-smallest", repeatFor: cliffRepeat, summary: "The smallest box for some squares, proved. Inlay runs alone, on one thread."}
	for _, n := range []int{12, 22} {
		c := boxCase{name: fmt.Sprintf("the smallest box for the squares 1 to %d", n), text: squaresUpTo(n, "1x1")}
		alone.contests = append(alone.contests, contest{c.name, func(l *lab) (runner, entrant, error) {
			file, err := c.write(l, 1)
			return l.within(time.Duration(scale*float64(smallestCap)), solveBoxes+" --smallest", file), entrant{}, err
		}})
	}
	return []suite{beside("boxes", "Rectangles and boxes at their real sizes", boxCases),
		beside("boxes-hard", "Larger and tighter ones", hardBoxCases), alone, unitsSuite(limit), boxMethodsSuite(limit)}
}

// unitsSuite sets Inlay against itself, on one puzzle in two units.
func unitsSuite(limit time.Duration) suite {
	s := suite{name: "boxes-units", repeatFor: cliffRepeat, summary: "Inlay on one thread, with every side of a puzzle multiplied, beside Inlay on the puzzle as it is."}
	for _, c := range boxCases {
		if !slices.Contains([]string{"korf19-no", "pss25-213", "atlas100a", "carton"}, c.name) {
			continue
		}
		for _, times := range []int{1, 10, 1_000_000} {
			s.contests = append(s.contests, contest{fmt.Sprintf("%s, sides times %d", c.name, times), func(l *lab) (runner, entrant, error) {
				file, err := c.write(l, times)
				if err != nil || times == 1 {
					return l.within(limit, solveBoxes, file), entrant{}, err
				}
				original, err := c.write(l, 1)
				return l.within(limit, solveBoxes, file), entrant{"times 1", l.within(limit, solveBoxes, original)}, err
			}})
		}
	}
	return s
}

func (c boxCase) contest(limit time.Duration, rival func(l *lab, file string, limit time.Duration) (entrant, error)) contest {
	return contest{c.name, func(l *lab) (runner, entrant, error) {
		file, err := c.write(l, 1)
		if err != nil {
			return nil, entrant{}, err
		}
		other, err := rival(l, file, limit)
		return l.within(limit, solveBoxes, file), other, err
	}}
}

var sizeText = regexp.MustCompile(`"\d+(x\d+)+"`)

// write puts the puzzle in a file, with every side multiplied.
func (c boxCase) write(l *lab, times int) (file string, err error) {
	var text []byte
	if c.text != nil {
		text = []byte(c.text())
	} else {
		text, err = testdata.ReadFile("testdata/boxes/" + c.name + ".toml")
	}
	scaled := sizeText.ReplaceAllStringFunc(string(text), func(size string) string {
		sides := strings.Split(strings.Trim(size, `"`), "x")
		for i, side := range sides {
			n, _ := strconv.Atoi(side) // it is all digits
			sides[i] = strconv.Itoa(n * times)
		}
		return strconv.Quote(strings.Join(sides, "x"))
	})
	file = filepath.Join(l.dir, fmt.Sprintf("boxes-%d.toml", times))
	return file, cmp.Or(err, os.WriteFile(file, []byte(scaled), 0o666))
}

func pieceText(width, height, count int) string {
	return fmt.Sprintf("[[piece]]\nshape = \"%dx%d\"\ncount = %d\n", width, height, count)
}

// squaresUpTo has a square of each side up to n, as in Korf's benchmark.
func squaresUpTo(n int, board string) func() string {
	return func() string {
		text := fmt.Sprintf("board = %q\nturn = 'none'\ngaps = true\n", board)
		for side := n; side > 0; side-- {
			text += pieceText(side, side, 1)
		}
		return text
	}
}

// partridge has k squares of side k, for each k up to n. Together they have the area of a square.
func partridge(n int) func() string {
	return func() string {
		text := fmt.Sprintf("board = \"%dx%[1]d\"\nturn = 'none'\n", n*(n+1)/2)
		for side := n; side > 0; side-- {
			text += pieceText(side, side, side)
		}
		return text
	}
}

// atlas has so many seeded sprites, which fill at least a share of a square board.
func atlas(sprites int, fill float64) func() string {
	return func() string {
		const shortest, longest = 8, 128
		rng := rand.New(rand.NewPCG(1, 0))
		var pieces strings.Builder
		area := 0
		for range sprites {
			width, height := shortest+rng.IntN(longest-shortest+1), shortest+rng.IntN(longest-shortest+1)
			pieces.WriteString(pieceText(width, height, 1))
			area += width * height
		}
		return fmt.Sprintf("board = \"%dx%[1]d\"\nturn = 'none'\ngaps = true\n%s", int(math.Sqrt(float64(area)/fill)), &pieces)
	}
}
