package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

var boxMethodCases = []boxCase{
	{name: "the squares 1 to 20, 37x78, impossible", text: squaresUpTo(20, "37x78")},
	{name: "20 parts of four sizes at 97%", text: listed("board = '2440x1220'\ngaps = true", "5", "458x266 379x491 321x425 307x445")},
	{name: "2440x1220 cut into 50", text: cutUp(ortho.Vec{2440, 1220, 1}, 50, 0)},
	{name: "120x120 cut into 130", text: cutUp(ortho.Vec{120, 120, 1}, 130, 3)},
	{name: "997x811x613 cut into 24", text: cutUp(ortho.Vec{997, 811, 613}, 24, 4)},
	{name: "fewest, six squares, 60x307", text: listed("board = '60x307'\ngoal = 'fewest'", "'any'", "30x30 20x20 15x15 12x12 7x7 5x5")},
	{name: "fewest, two of each square to 13, 23x23", text: listed("board = '23x23'\ngoal = 'fewest'", "[0, 2]",
		"13x13 12x12 11x11 10x10 9x9 8x8 7x7 6x6 5x5 4x4 3x3 2x2 1x1")},
	{name: "fullest, 10x3 on 1005x1005", text: fullest("1005x1005", "10x3")},
	{name: "fullest, 21x19 on 300x200", text: fullest("300x200", "21x19")},
	{name: "fullest, 510x430x270 in 1200x1000x900", text: fullest("1200x1000x900", "510x430x270")},
	{name: "fullest, of 22 rectangles", text: listed("board = '1000x1000'\ngoal = 'fullest'\nturn = 'none'", "[0, 1]",
		"644x548 633x353 629x359 611x250 541x594 530x392 494x404 425x501 422x465 410x264 378x368 "+
			"368x629 361x619 340x375 333x486 329x233 319x304 308x643 299x266 274x354 272x589 254x230")},
	{name: "99 cartons of three sizes", text: listed("board = '587x233x220'\ngaps = true", "33", "108x76x30 110x43x25 92x81x55")},
	{name: "nine cartons at 82%", text: listed("board = '400x300x200'\ngaps = true", "1",
		"165x75x142 161x138x112 158x109x121 151x97x156 146x97x167 140x159x143 137x109x117 112x161x113 77x158x147")},
}

func boxMethodsSuite(limit time.Duration) suite {
	s := suite{name: "boxes-methods", repeatFor: cliffRepeat,
		summary: "Rectangles and boxes for the techniques that no other suite shows. Inlay runs alone, on one thread."}
	for _, c := range boxMethodCases {
		s.contests = append(s.contests, c.contest(limit, func(*lab, string, time.Duration) (entrant, error) { return entrant{}, nil }))
	}
	return s
}

// listed has equally many pieces of each of some sizes, which have spaces between.
func listed(head, count, sizes string) func() string {
	return func() string {
		text := head + "\n"
		for size := range strings.FieldsSeq(sizes) {
			text += fmt.Sprintf("[[piece]]\nshape = %q\ncount = %s\n", size, count)
		}
		return text
	}
}

// cutUp has the pieces of a board that is cut at random, half of the time into a pinwheel.
func cutUp(board ortho.Vec, pieces int, seed uint64) func() string {
	return func() string {
		rng := rand.New(rand.NewPCG(seed, 1))
		size := func(v ortho.Vec) string { return fmt.Sprintf("'%dx%dx%d'", v[0], v[1], v[2]) }
		var p ortho.Problem
		if board[2] > 1 {
			p = orthotest.CutBox(rng, board, pieces, true)
		} else {
			p = orthotest.Cut(rng, board, pieces, 0.5, true)
			size = func(v ortho.Vec) string { return fmt.Sprintf("'%dx%d'", v[0], v[1]) }
		}
		text := "board = " + size(board) + "\n"
		for _, kind := range p.Kinds {
			text += fmt.Sprintf("[[piece]]\nshape = %s\ncount = %d\n", size(kind.Sizes[0]), kind.Min)
		}
		return text
	}
}
