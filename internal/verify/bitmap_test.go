package verify_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

func TestBitmapAnswers(t *testing.T) {
	const (
		board    = "board = \"aa*/aa*\"\n"
		uprights = "0 0 1 2, 1 0 1 2, 2 0 1 2"
		square   = "0 0 2 2, 2 0 1 2"
	)
	for _, c := range []struct {
		rules, tiles string
		value        puzzle.Amount
		want         string
	}{
		{`parts = "2x1"`, uprights, 3, ""},
		{`parts = "2x1"`, uprights, 2, "has the value 3"},
		{`parts = "2x1"`, square, 2, "no such part"},
		{"parts = \"2x1\"\nturn = \"none\"", uprights, 3, "1 wide and 2 high"},
		{`parts = "squares"`, square, 2, "not a square"},
		{`parts = "rectangles"`, square, 2, ""},
		{`parts = "rectangles"`, "0 0 3 2", 1, "must lie on one colour"},
		{`parts = "rectangles"`, "0 0 2 2", 1, "[2, 0] is not covered"},
		{`parts = "rectangles"`, square + ", 1 1 1 1", 3, "overlaps another at [1, 1]"},
		{`parts = "rectangles"`, "0 0 2 9223372036854775807", 1, "[0, 2], which is not a cell"},
		{`parts = "rectangles"`, "-1 0 2 2", 1, "not on a cell"},
		{`parts = "rectangles"`, "0 0 0 2", 1, "one full rectangle"},
		{"parts = \"rectangles\"\nmax_size = \"2x1\"", uprights, 3, ""},
		{"parts = \"rectangles\"\nmax_size = \"2x1\"", square, 2, "past the largest size"},
		{"parts = \"rectangles\"\nmax_size = \"2x1\"\nturn = \"none\"", uprights, 3, "past the largest size"},
		{`part = [{size = "1x2", stock = 2}]`, uprights, 3, "more than the stock of 2"},
		{`part = [{size = "1x2", stock = 2, cost = 2}, {size = "1x2", color = "*", cost = 5}]`, uprights, 9, ""},
		{`part = [{size = "1x2"}, {size = "1x2", color = "a", stock = 1}]`, uprights, 3, "more than the stock of 1"},
		{`part = [{size = "1x2", color = "a"}]`, uprights, 3, `no such part for the colour "*"`},
		{"goal = \"fewest\"\npart = [{size = \"1x2\", cost = 7}]", uprights, 3, ""},
	} {
		a := &puzzle.Answer{Status: puzzle.Optimal, Value: new(c.value * puzzle.One), Bound: new(c.value * puzzle.One)}
		for tile := range strings.SplitSeq(c.tiles, ", ") {
			var r puzzle.Rect
			fmt.Sscan(tile, &r.X, &r.Y, &r.Width, &r.Height)
			a.Placements = append(a.Placements, puzzle.Placement{Piece: words.Size(r.Width, r.Height), Rect: r})
		}
		answer, _ := a.MarshalJSON()
		check(t, board+c.rules, string(answer), c.want)
	}
}

func TestShapedTiles(t *testing.T) {
	const (
		board  = "board = \"##./###/.##\"\n"
		corner = `part = [{size = "1x1"}, {shape = "corner"}]`
		first  = `{"piece":"2x2 corner","cells":[[0,1],[0,0],[1,0]]}`
		second = `{"piece":"2x2 corner","cells":[[2,1],[1,2],[2,2]]}`
		middle = `{"piece":"1x1","cells":[[1,1]]}`
		all    = first + "," + second + "," + middle
	)
	for _, c := range []struct{ rules, tiles, want string }{
		{corner, all, ""},
		{corner, first + "," + second, "[1, 1] is not covered"},
		{corner, first + `,{"piece":"2x2 corner","cells":[[1,0],[1,1],[2,1]]}`, "overlaps another at [1, 0]"},
		{corner, `{"piece":"2x2 corner","cells":[[1,0],[2,0],[2,1]]}`, "[2, 0], which is not a cell"},
		{corner, `{"piece":"2x2 corner","cells":[[0,0],[1,1],[1,1]]}`, `different "cells"`},
		{corner, `{"piece":"2x2 corner","cells":[[0,0],[1,1],[2,2]]}`, "catalogue does not have"},
		{corner, `{"piece":"2x2 corner","rect":[0,0,2,2]}`, "has the size 2x2"},
		{corner, `{"piece":"2x2","rect":[0,0,2,2]}`, "no such part"},
		{corner, `{"piece":"2x2","cells":[[0,0],[1,0],[0,1]]}`, `has the shape of "2x2 corner"`},
		{"turn = \"none\"\n" + corner, all, "placement 2"},
		{"panel = \"2x2\"\n" + corner, all, "more than one panel"},
		{"max_size = \"1x3\"\n" + corner, all, "past the largest size"},
		{`part = [{size = "1x1"}, {shape = "corner", stock = 1}]`, all, "more than the stock of 1"},
		{`parts = "rectangles"`, all, "not one full rectangle"},
	} {
		check(t, board+c.rules, `{"version":1,"status":"optimal","value":3,"bound":3,"placements":[`+c.tiles+`]}`, c.want)
	}
}
