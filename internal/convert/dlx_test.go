package convert_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/puzzle"
)

func fromDLX(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	p, err := format.Read(strings.NewReader(text), "test.dlx", format.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p
}

func converted(t *testing.T, p *puzzle.Puzzle, to string) string {
	t.Helper()
	var text strings.Builder
	if err := convert.Write(&text, p, to); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func totalOf(t *testing.T, p *puzzle.Puzzle) int {
	t.Helper()
	answer, err := inlay.Count(t.Context(), p, inlay.Options{Threads: 1, Symmetry: inlay.NoSymmetry})
	if err != nil {
		t.Fatal(err)
	}
	return int(answer.Total.Int64())
}

func TestDLXNamesWhatItPassesOver(t *testing.T) {
	var notes string
	p, err := format.Read(strings.NewReader("| comment\na | x y\na x\n\nx:1 y\ny\n"), "test.dlx", format.Options{Warn: func(note string) { notes += note }})
	if err != nil {
		t.Fatal(err)
	}
	if want := "passed over, since an option needs a primary item: line 5, line 6"; notes != want || totalOf(t, p) != 1 {
		t.Errorf("got %d solutions and %q, want 1 and %q", totalOf(t, p), notes, want)
	}
	for text, want := range map[string]string{"# rota\na b\na b\n": "if line 1 is a comment", "a b\na\n// the rest\nb\n": "if line 3 is a comment"} {
		if _, err := format.Read(strings.NewReader(text), "test.dlx", format.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// randomDLX returns a matrix and its text, in which the items of an option are shuffled.
func randomDLX(rng *rand.Rand) (*matrix.Matrix, string) {
	source := matrixtest.Random(rng)
	m := &matrix.Matrix{Items: source.Items}
	var primary, secondary, options string
	for i, item := range m.Items {
		if m.Items[i].Max = max(item.Max, 1); item.Secondary {
			secondary += fmt.Sprintf(" item%d", i)
		} else {
			primary += fmt.Sprintf("%d:%d|item%d ", item.Min, m.Items[i].Max, i)
		}
	}
	for option := range int32(source.Len()) {
		items, colors := source.Option(option), source.Colors(option)
		if len(slices.Compact(slices.Clone(items))) < len(items) {
			continue
		}
		m.Add(items, colors)
		for _, i := range rng.Perm(len(items)) {
			if options += fmt.Sprintf(" item%d", items[i]); colors != nil && colors[i] > 0 {
				options += fmt.Sprintf(":%d", colors[i])
			}
		}
		options += "\n"
	}
	return m, primary + "|" + secondary + "\n" + options
}

func TestDLXAgreesWithTheReference(t *testing.T) {
	for seed := range uint64(500) {
		m, text := randomDLX(rand.New(rand.NewPCG(seed, 0)))
		p, want, listed := fromDLX(t, text), len(matrixtest.Solutions(m)), -1
		for _, err := range inlay.Solutions(t.Context(), p, inlay.Options{Threads: 1}) {
			if listed++; err != nil {
				t.Fatal(err)
			}
		}
		one, err := inlay.Solve(t.Context(), p, inlay.Options{Threads: 1})
		if total := totalOf(t, p); err != nil || total != want || listed != want || (one.Status == puzzle.Solved) != (want > 0) {
			t.Fatalf("counted %d, listed %d and found %v, %v, but want %d for\n%s", total, listed, one, err, want, text)
		}
		before, _ := inlay.Validate(p)
		if after, _ := inlay.Validate(fromDLX(t, converted(t, p, "dlx"))); !reflect.DeepEqual(before, after) {
			t.Fatalf("this reads back as another problem:\n%s", text)
		}
	}
}

// manyLabels returns a jigsaw with more labels than there are colours of one character.
func manyLabels(rng *rand.Rand) *puzzle.Puzzle {
	p := jigsawtest.Box(7, 7)
	jigsawtest.Cut(rng, p, 200)
	return p
}

func TestALargeJigsawSuitsNoFormatThatWouldRefuseIt(t *testing.T) {
	for _, c := range []struct {
		side, labels int
		dlx, cnf     bool
	}{{16, 20, true, true}, {29, 50, true, false}, {40, 50, false, false}, {40, 2, true, true}} {
		p := jigsawtest.Box(c.side, c.side)
		jigsawtest.Cut(rand.New(rand.NewPCG(1, 0)), p, c.labels)
		p, err := inlay.Validate(p)
		if err != nil {
			t.Fatal(err)
		}
		if dlx, cnf := convert.Suits(p, "dlx"), convert.Suits(p, "cnf"); dlx != c.dlx || cnf != c.cnf {
			t.Errorf("%+v: dlx is %v, and cnf %v", c, dlx, cnf)
		}
	}
}

func TestWrittenDLXKeepsTheTotalAndKnuthsLimits(t *testing.T) {
	makers := slices.Repeat([]func(*rand.Rand) *puzzle.Puzzle{packtest.Random, jigsawtest.Small}, 400)
	for seed, random := range append(makers, manyLabels) {
		p := random(rand.New(rand.NewPCG(uint64(seed), 0)))
		p.Goal = puzzle.Fit
		text := converted(t, p, "dlx")
		problem := fromDLX(t, text)
		if got, want := totalOf(t, problem), totalOf(t, p); got != want {
			t.Fatalf("seed %d: got %d, want %d for\n%s", seed, got, want, text)
		}
		for _, entry := range slices.Concat(problem.Options...) {
			if name, color, _ := strings.Cut(entry, ":"); len(name) > 8 || len(color) > 1 {
				t.Fatalf("seed %d: %q is too long", seed, entry)
			}
		}
	}
}

func TestDLXAsItIsTyped(t *testing.T) {
	for text, want := range map[string]int{
		"\ufeff| note\r\n\r\n a\tb |x \r\n  | note\r\na x\r\nb\r\nb x": 1,
		"a b\ra\rb\ra b\r":                      2,
		"a\na\na":                               2,
		"a | x\na\nx":                           1,
		"0:2147483647|a\na\na\na":               8,
		"2147483647|a\na":                       0,
		"0:1|a":                                 1,
		"2|a | x\na x:red\na x:red\na x:r\na x": 1,
		"a_long_name é\né a_long_name":          1,
	} {
		if got := totalOf(t, fromDLX(t, text)); got != want {
			t.Errorf("%q has %d solutions, want %d", text, got, want)
		}
	}
}

func TestDLXFaults(t *testing.T) {
	for text, want := range map[string]string{
		"| a b\n":                "f.dlx: the file has no line of items",
		"\na a":                  `f.dlx:2: the item "a" is named twice`,
		"a | b | c":              `f.dlx:1: the line of items has a second "|"`,
		"a b|c":                  `f.dlx:1: "b|c" is not an item with a multiplicity`,
		"a 1:2":                  `f.dlx:1: the item "1:2" needs a name`,
		"\ufeff\ufeffa":          `f.dlx:1: the item "\ufeffa" needs a name`,
		"0|a":                    "upper bound of 1 at least",
		"3:2|a":                  "lower bound 3",
		"9999999999|a":           "limit of 2147483647",
		"a | 2|x":                "is secondary",
		"cell\ncell\n| x\n\ncel": `f.dlx:5: an option uses "cel", which is not an item; did you mean "cell"?`,
		"a\na | note":            "a comment needs a line of its own",
		"a | x\na x:1 x:1":       `f.dlx:2: an option uses the item "x" twice`,
		"a\na:1":                 "only secondary items have colours",
		"a | x\na x:":            "needs a colour",
	} {
		if _, err := format.Read(strings.NewReader(text), "f.dlx", format.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzDLX(f *testing.F) {
	f.Add("| note\na 2|b 0:3|c | x y\na b x:1\nb c x:1 y\nc\nx")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := format.Read(strings.NewReader(text), "f.dlx", format.Options{})
		if err != nil || len(p.Options) > 20 {
			return
		}
		answer, err := inlay.Solve(t.Context(), p, inlay.Options{Threads: 1})
		if err != nil || (answer.Status == puzzle.Solved) != (totalOf(t, fromDLX(t, converted(t, p, "dlx"))) > 0) {
			t.Fatal(answer, err)
		}
		if err := convert.Write(io.Discard, p, "cnf"); err != nil {
			t.Fatal(err)
		}
	})
}
