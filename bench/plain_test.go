package main

import (
	"maps"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func TestPlainProgramsGiveKnownAnswers(t *testing.T) {
	optimal := func(value string) facts { return facts{"status": "optimal", "value": value, "bound": value} }
	withGaps := func(count string) string {
		return "board = '5x5'\ngaps = true\npiece = [{shape = '2x2', count = " + count + "}]"
	}
	for _, test := range []struct {
		program, text string
		want          facts
	}{
		{"dead frontiers", copiesOn("10x5", yPentomino)(), solvedIf(true)},
		{"dead frontiers", copiesOn("10x6", yPentomino)(), solvedIf(false)},
		{"dead frontiers", copiesOn("8x10", tTetromino)(), solvedIf(false)},
		{"dead frontiers", copiesOn("3x3x3", "##/#.")(), solvedIf(true)},
		{"dead frontiers", copiesOn("3x3x4", "2x2")(), solvedIf(false)},
		{"transfer matrix", copiesOn("8x8", domino)(), facts{"total": "12988816"}},
		{"transfer matrix", copiesOn("2x100", domino)(), facts{"total": "573147844013817084101"}},
		{"transfer matrix", lozenges(3)(), facts{"total": "980"}},
		{"transfer matrix", squaresOn(5, 5, puzzle.Fit)(), facts{"total": "472"}},
		{"sweep on a budget", squaresOn(7, 6, puzzle.Fewest)(), optimal("9")},
		{"sweep on a budget", fullest("5x5", "2x2")(), optimal("16")},
		{"sweep on a budget", withGaps("4"), solvedIf(true)},
		{"sweep on a budget", withGaps("5"), solvedIf(false)},
		{"first fit", fullest("5x5", "2x2")(), reached(16, 25)},
		{"first fit", fullest("5x4x3", "2x2x2")(), reached(32, 60)},
		{"greedy by contact", setWithGaps("9x8", "pentominoes")(), solvedIf(true)},
		{"greedy by contact", withGaps("5"), stopped},
		{"greedy row scan", jigsawCliff(picture{width: 6, height: 5, labels: 10_000}).text(), reached(49, 49)},
	} {
		if got := plainPrograms[test.program](mustLoad(t, test.text)); !maps.Equal(got, test.want) {
			t.Errorf("%s\n%s gives %v, want %v", test.text, test.program, got, test.want)
		}
	}
}

func TestDancingLinksGiveKnownTotals(t *testing.T) {
	for text, want := range map[string]string{
		queens(8): "92", latinSquare(4): "576", colors(30): "30",
		langford(7): "52", regularGraphs(8, 3): "19355", doubleQueens(4): "11",
		"a b c | x y\na x:1 y:1\nb x:1 y:2\nb x:1\nb y:1\nc x:1 y:1\nc x:2\nc x\nc": "4",
	} {
		p, err := inlay.Read(strings.NewReader(text), "problem.dlx", inlay.LoadOptions{})
		if err == nil {
			p, err = inlay.Validate(p)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := dancingLinks(p)["total"]; got != want {
			t.Errorf("%.60s\nhas a total of %s, want %s", text, got, want)
		}
	}
}

func TestEveryFamilyHasItsPlainProgram(t *testing.T) {
	for _, f := range append(timedFamilies, glancedFamilies...) {
		if plainPrograms[f.plain] == nil {
			t.Errorf("no plain program has the name %q", f.plain)
		}
	}
}
