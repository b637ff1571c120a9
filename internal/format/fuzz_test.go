package format

import (
	"errors"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// isRefused reports whether there is an error, which must be one that blames the input.
func isRefused(t *testing.T, err error) bool {
	t.Helper()
	if _, isUsers := errors.AsType[*puzzle.Error](err); err != nil && !isUsers {
		t.Fatal(err)
	}
	return err != nil
}

// checkWritten checks that a puzzle passes the gate, and is written as a file that reads back the same.
func checkWritten(t *testing.T, p *puzzle.Puzzle) {
	t.Helper()
	if _, err := gate.Pass(p); err != nil {
		t.Fatal(err)
	}
	want := written(t, p, "toml")
	if got := written(t, mustRead(t, want, Options{}), "toml"); got != want {
		t.Fatalf("%s\nbecomes\n%s", want, got)
	}
}

var cutListSeeds = []string{
	"Shelves\nname,length (mm),width,qty,grain\nTop,\"1,200\",397.5,2,yes\nTotal,,,2,\n",
	"Label;Size;Pcs;can rotate;unit;cost\nA;23,5x12x3;any;no;cm;1,5\n",
	"w\th\tthickness\tenabled\nin\tin\tin\t\n23 1/2\t2' 6\"\t¾\t1\n",
	"2 @ 600 x 400 Side\n",
}

func FuzzCutList(f *testing.F) {
	for i, seed := range cutListSeeds {
		f.Add(seed, []string{"8x4ft", "60x40x30.5"}[i%2], []string{"1/8in", "", "3,2"}[i%3])
	}
	f.Fuzz(func(t *testing.T, text, board, spacing string) {
		p, err := Read(strings.NewReader(text), "a.csv", Options{Format: "parts", Board: board, Spacing: spacing, AnyBoard: board == ""})
		if !isRefused(t, err) {
			checkWritten(t, p)
		}
	})
}

func FuzzPastedParts(f *testing.F) {
	for _, seed := range append([]string{"Top\t800\t320\t1\nShelf\t76o\t280\t4\n"}, cutListSeeds...) {
		f.Add(seed, "2440", "mm")
	}
	f.Fuzz(func(t *testing.T, text, width, unit string) {
		table, p := PartTable{Board: []string{width, "48"}, Unit: unit}, &puzzle.Puzzle{Gaps: true}
		if isRefused(t, table.Paste([]byte(text), func(string) {})) {
			return
		}
		if reading, err := table.Fill(p); !isRefused(t, err) && len(reading.Faults) == 0 && len(p.Pieces) > 0 {
			checkWritten(t, p)
		}
	})
}

func FuzzCards(f *testing.F) {
	for _, seed := range []string{"a b c\n0 0 a\n", "Cards\n1. aab\n2. abb\n", "id,1,2,3,4,5,6\n1,+a,-a,b,?,0,0\n", "0-1-2 x2\n", "sun/top, sun/bottom, moon, 0\n"} {
		for lattice := range uint8(3) {
			f.Add(seed, lattice, lattice == 1)
		}
	}
	f.Fuzz(func(t *testing.T, text string, lattice uint8, corners bool) {
		cards := Cards{Lattice: []puzzle.Lattice{puzzle.Square, puzzle.Triangle, puzzle.Hex}[lattice%3], Corners: corners}
		GuessCards([]byte(text))
		if p, err := cards.Read(strings.NewReader(text), "a", Options{}); !isRefused(t, err) {
			checkWritten(t, p)
		}
	})
}
