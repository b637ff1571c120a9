package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/puzzle"
)

func mustLoad(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	file := filepath.Join(t.TempDir(), "puzzle.toml")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	p, err := load(file)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestBaselineGivesPublishedTotals(t *testing.T) {
	for text, want := range map[string]string{
		"board = '20x3'\nsets = ['pentominoes']":                          "8",
		"board = '6x6'\npiece = [{shape = '##', count = 18}]":             "6728", // no item stays put
		"board = '###/###/###'\npiece = [{shape = '###', count = 3}]":     "2",    // the centre does
		"board = '2x2x2'\npiece = [{shape = '##', count = 4}]":            "9",
		"board = '3x3'\npiece = [{shape = '##/##'}, {shape = '###/#/#'}]": "4",
	} {
		for _, second := range []pivotCost{fewestKept, mostDropped} {
			r, err := packBaseline{parts: encode(mustLoad(t, text)).parts(second), limit: time.Hour}.run(t.Context())
			if err != nil || r.capped || r.facts["total"] != want {
				t.Errorf("%s\ngot %+v, %v; want a total of %s", text, r, err, want)
			}
		}
	}
}

func TestEveryCaseHasARivalWithoutPeers(t *testing.T) {
	l := &lab{dir: "."}
	for _, c := range packSuite.contests {
		_, rival, err := c.enter(l)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if r, err := rival.run(t.Context()); err != nil || !r.capped || !strings.Contains(rival.name, "baseline") {
			t.Errorf("%s: with no time, %s gave %+v, %v", c.name, rival.name, r, err)
		}
	}
}

func TestPolycubeInput(t *testing.T) {
	got := polycubeInput(mustLoad(t, "board = '##/#.'\nturn = 'rotate'\npiece = [{name = 'L', shape = '#./##'}]"))
	want := `D:xDim=2:yDim=2:zDim=1:oneSide
C:name=L:type=M:layout=0 0 0, 0 1 0, 1 1 0
C:name=*:type=S:layout=1 1 0
~D
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestContest(t *testing.T) {
	ours := recorded{elapsed: 250 * time.Millisecond, user: time.Second / 5, memory: 12 << 20, facts: facts{"total": "8", "distinct": "2"}}
	for _, test := range []struct {
		theirs recorded
		want   string
	}{
		{recorded{elapsed: time.Second, user: time.Second, facts: facts{"distinct": "2"}}, "| box | 250.0 ms | 12 MiB | other | 1.00 s | 4.00× | 5.00× |"},
		{recorded{elapsed: time.Second, facts: facts{"total": "3"}, capped: true}, "| other | > 1.00 s | > 4.00× |"},
		{recorded{elapsed: time.Second, facts: facts{"total": "3"}}, `total is "8" for Inlay and "3" for other`},
	} {
		c := contest{"box", func(*lab) (runner, entrant, error) { return ours, entrant{"other", test.theirs}, nil }}
		r, err := c.hold(t.Context(), nil)
		got := r.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestMedianAndMean(t *testing.T) {
	middle := median([]result{{elapsed: 9, memory: 5}, {elapsed: 1}, {elapsed: 2}})
	if middle.elapsed != 2 || middle.memory != 5 {
		t.Errorf("the median is %+v", middle)
	}
	mean := meanRow([]row{{ours: middle, theirs: result{elapsed: 4}}, {ours: middle, theirs: result{elapsed: 16}}})
	if !strings.Contains(mean, "| 4.00× |") {
		t.Errorf("the mean of 2 and 8 is %s", mean)
	}
}

func TestATableEndsWithItsMeanAndItsWorst(t *testing.T) {
	timed := func(name string, ours, theirs time.Duration) row { // 100 is the cap
		return row{name: name, ours: result{elapsed: ours, user: ours, capped: ours == 100}, theirs: result{elapsed: theirs, user: theirs, capped: theirs == 100}}
	}
	valued := func(name, ours, theirs, bound string) row {
		return row{name: name, ours: result{facts: facts{"value": ours, "bound": bound}}, theirs: result{facts: facts{"value": theirs, "bound": bound}}}
	}
	for _, test := range []struct {
		suite suite
		rows  []row
		want  []string
	}{
		{suite{averaged: true}, []row{timed("a", 1, 8), timed("b", 2, 1), timed("c", 100, 100)}, []string{"mean | | | | | 2.00×", "Worst: b | | | | | 0.50×", "leave out 1 case"}},
		{suite{}, []row{timed("a", 100, 50), timed("b", 10, 1)}, []string{"Worst: b | | | | | < 0.10×"}},
		{suite{table: boundsTable}, []row{valued("most", "5", "10", "20"), valued("least", "5", "40", "1")}, []string{"ratios | 2.000×", "Worst: most | 0.500×"}},
	} {
		for _, want := range test.want {
			if got := tableFoot(test.suite, test.rows); !strings.Contains(got, want) {
				t.Errorf("no %q in\n%s", want, got)
			}
		}
	}
}
