package tile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

func TestLabelsThatJoin(t *testing.T) {
	labels := []string{"a", "+a", "-a", "b", "0"}
	for fit, want := range map[puzzle.JoinRule]string{
		puzzle.Equal:    "a|a +a|+a -a|-a b|b",
		puzzle.Opposite: "a|-a +a|-a -a|a -a|+a",
		puzzle.Mixed:    "a|a +a|-a -a|+a b|b",
	} {
		p := &puzzle.Puzzle{Fit: fit, Border: puzzle.FlatBorder}
		var joins []string
		for _, a := range labels {
			for _, b := range labels {
				if Joins(p, a, b) {
					joins = append(joins, a+"|"+b)
				}
			}
			if Joins(p, a, puzzle.UnknownSide) == (a == puzzle.FlatSide) {
				t.Errorf("%s: %q and an unreadable side", fit, a)
			}
		}
		if got := strings.Join(joins, " "); got != want {
			t.Errorf("%s: %s, want %s", fit, got, want)
		}
	}
}

func TestPoses(t *testing.T) {
	for _, c := range []struct {
		fit      puzzle.JoinRule
		directed bool
		pose     puzzle.Pose
		want     string
	}{
		{puzzle.Mixed, true, puzzle.Pose{Turns: 1}, "[e a +b -c 0 ?]"},
		{puzzle.Mixed, true, puzzle.Pose{Turns: -1}, "[+b -c 0 ? e a]"},
		{puzzle.Mixed, false, puzzle.Pose{Flipped: true}, "[a e ? 0 -c +b]"},
		{puzzle.Mixed, true, puzzle.Pose{Flipped: true, Turns: 1}, "[-b a e ? 0 +c]"},
		{puzzle.Equal, true, puzzle.Pose{Flipped: true}, "[a e ? 0 +c -b]"},
		{puzzle.Opposite, true, puzzle.Pose{Flipped: true}, "[-a -e ? 0 +c -b]"},
	} {
		p := &puzzle.Puzzle{Lattice: puzzle.Hex, Fit: c.fit, Directed: c.directed, Border: puzzle.FlatBorder, Polygons: []puzzle.Polygon{{"a", "+b", "-c", "0", "?", "e"}}}
		if got := fmt.Sprint(Lying(p, 0, c.pose)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestASquareLiesAsItsTileSays(t *testing.T) {
	p := &puzzle.Puzzle{Lattice: puzzle.Square, Tiles: []puzzle.Tile{{Top: "a", Right: "b", Bottom: "c", Left: "d"}}}
	for n := range 8 {
		pose := puzzle.Pose{Turns: n % 4, Flipped: n >= 4}
		if got, want := fmt.Sprint(Lying(p, 0, pose)), fmt.Sprint(p.Tiles[0].In(pose).Sides()); got != want {
			t.Errorf("%+v: %s, want %s", pose, got, want)
		}
	}
}

func TestSidesAreNamedByTheWayThatTheyFace(t *testing.T) {
	for lattice, want := range map[puzzle.Lattice]string{
		puzzle.Square:   "[[top right bottom left]]",
		puzzle.Triangle: "[[right bottom left] [top right left]]",
		puzzle.Hex:      "[[top-right right bottom-right bottom-left left top-left]]",
	} {
		frame := grid.Plain(lattice)
		names := make([][]puzzle.Side, len(frame.Cells))
		for class := range names {
			for side := range Degree(lattice) {
				c := frame.Home(class)
				names[class] = append(names[class], SideName(frame, c, side))
				if Across(frame, c, names[class][side]) != frame.Neighbor(c, side) {
					t.Errorf("%s: the %v side leads elsewhere", lattice, names[class][side])
				}
			}
		}
		if got := fmt.Sprint(names); got != want {
			t.Errorf("%s: %s", lattice, got)
		}
	}
}
