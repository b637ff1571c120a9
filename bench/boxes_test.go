package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestPlainBoxProgramsGiveKnownAnswers(t *testing.T) {
	for _, test := range []struct {
		program, text string
		want          facts
	}{
		{"first corner", squaresUpTo(6, "9x11")(), solvedIf(true)},
		{"first corner", squaresUpTo(6, "10x10")(), solvedIf(false)},
		{"first corner", "board = '30x30x30'\npiece = [{shape = '20x20x10', count = 6}, {shape = '10x10x10', count = 3}]", solvedIf(true)},
		{"first corner", "board = '3x3x3'\ngaps = true\npiece = [{shape = '2x2x2', count = 2}]", solvedIf(false)},
		{"first corner", fullest("5x5", "3x2")(), provedBest(24)},
		{"first corner", "board = '7x7'\ngoal = 'fewest'\nparts = 'squares'\nmax_size = '6x6'", provedBest(9)},
		{"lowest gap", atlas(50, 0.85)(), solvedIf(true)},
	} {
		if got := plainPrograms[test.program](mustLoad(t, test.text)); !maps.Equal(got, test.want) {
			t.Errorf("%s\n%s gives %v, want %v", test.text, test.program, got, test.want)
		}
	}
}

func TestEveryBoxCaseLoadsAndHasItsBaseline(t *testing.T) {
	l := &lab{dir: t.TempDir()}
	for _, c := range slices.Concat(boxCases, hardBoxCases, boxMethodCases) {
		file, err := c.write(l, 1)
		if err == nil {
			_, err = load(file)
		}
		if err != nil || c.peer.baseline != "" && plainPrograms[c.peer.baseline] == nil {
			t.Errorf("%s, with the baseline %q: %v", c.name, c.peer.baseline, err)
		}
	}
}

func TestACaseInAFinerUnit(t *testing.T) {
	file, err := boxCase{text: partridge(2)}.write(&lab{dir: t.TempDir()}, 1000)
	if err != nil {
		t.Fatal(err)
	}
	p, err := load(file)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fitsRectangles(p).stdin, "3000 3000 0 2\n2000 2000 2\n1000 1000 1\n"; got != want {
		t.Errorf("the peer's input is %q, want %q", got, want)
	}
}

func TestATableOfTwoRivals(t *testing.T) {
	against := func(rival string, theirs time.Duration, capped bool) row {
		return row{name: "case", rival: rival, ours: result{elapsed: 10 * time.Millisecond}, theirs: result{elapsed: theirs, capped: capped}}
	}
	quick, slow, stopped := against("short", 40*time.Millisecond, false), against("CP-SAT", time.Second, false), against("CP-SAT", 4*time.Second, true)
	if got, want := twoRivalsRow(quick, stopped), "| case | 10.0 ms |  | short | 40.0 ms | 4.00× | > 4.00 s | > 400.00× | short |"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := better(against("short", time.Millisecond, true), slow); got.rival != "CP-SAT" {
		t.Errorf("the better peer is %s, which did not answer", got.rival)
	}
	foot := twoRivalsFoot([]row{slow, stopped}, []row{quick, against("short", time.Millisecond, false)})
	for _, want := range []string{"2 cases is > 200.00×", "in 1 case.", "case: 4.00×"} {
		if !strings.Contains(foot, want) {
			t.Errorf("%q lacks %q", foot, want)
		}
	}
}
