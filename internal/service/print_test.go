package service

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func takenApart(c client, text string) object {
	return object{"text": text, "answer": c.answers(object{"verb": "solve", "apart": true, "text": text})[0]}
}

// bolt is a square in a frame with one way out.
const bolt = "board = '3x3'\ngaps = true\n[[piece]]\nname = 'C'\nshape = '###/#../###'\n[[piece]]\nname = 'o'\nshape = '#'\n"

func TestTakingApart(t *testing.T) {
	c := newClient(t)
	burr := c.example("burr")
	if a := c.answers(object{"verb": "count", "apart": true, "text": burr})[0]; a.Distinct.Int64() != 7 || a.Apart.Int64() != 1 || a.Level != 7 {
		t.Error(quoted(a))
	}
	request := takenApart(c, burr)
	if a := request["answer"].(*puzzle.Answer); a.Level != 7 || !a.Moves[6].Out {
		t.Error(quoted(a))
	}
	c.text("check", request)
	if a := takenApart(c, strings.Replace(bolt, "#..", "#.#", 1))["answer"].(*puzzle.Answer); a.Evidence.Kind != puzzle.Locked {
		t.Error(quoted(a))
	}
}

func TestOffersToTakeApartAndPrint(t *testing.T) {
	c := newClient(t)
	const solids, sheets, moves = "3mf stl ", "sheet.pdf sheet.svg ", "instructions.pdf "
	for text, offers := range map[string]string{
		bolt:                              solids + sheets + moves,
		c.example("prism-hexagon"):        solids + sheets + moves,
		c.example("pentominoes-6x10"):     solids + sheets,
		c.example("ball-pyramid"):         solids,
		c.example("nine-cards"):           sheets,
		c.example("bookcase"):             sheets,
		c.example("dominoes-torus"):       "",
		c.example("cave"):                 "",
		"goal = 'fullest'\n" + bolt:       solids + sheets,
		c.example("pentominoes-cylinder"): "",
	} {
		facts := c.draft("read", text).Facts
		for name := range prints {
			offered := slices.Contains(facts.Exports, name)
			if offered != slices.Contains(strings.Fields(offers), name) {
				t.Errorf("%s is offered (%v) for %.60q", name, offered, text)
			}
			if offered {
				c.text("preflight?format="+name, object{"text": text})
			}
		}
		if facts.Apart != strings.Contains(offers, moves) {
			t.Errorf("apart is %v for %.60q", facts.Apart, text)
		}
	}
}

func TestEveryPrint(t *testing.T) {
	c := newClient(t)
	request := takenApart(c, bolt)
	for name, want := range map[string]string{"3mf": "PK", "sheet.svg": "<svg", "sheet.pdf": "%PDF", "instructions.pdf": "%PDF"} {
		if got := c.text("export?paper=letter&format="+name, request); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q: %.200q", name, want, got)
		}
	}
	c.refused(Invalid, "take the puzzle apart first", "export?format=instructions.pdf", solved(c, bolt))
	c.refused(Invalid, "wrong", "export?format=stl", object{"text": bolt, "answer": solved(c, dominoes)["answer"]})
	for _, size := range []string{"cell=0", "gap=-1", "bevel=NaN", "cell=1cm"} {
		c.refused(Invalid, "must be", "export?format=stl&"+size, request)
	}
}

func TestSolidsHaveTheSizesAskedFor(t *testing.T) {
	c := newClient(t)
	stl := []byte(c.text("export?format=stl&cell=30&gap=1&bevel=0", object{"text": "lattice = 'cube'\nboard = '1x1x1'\n[[piece]]\nshape = '#'"}))
	const header, triangle, firstCorner = 84, 50, 12
	var xs []float32
	for record := range slices.Chunk(stl[header:], triangle) {
		xs = append(xs, math.Float32frombits(binary.LittleEndian.Uint32(record[firstCorner:])))
	}
	if width := slices.Max(xs) - slices.Min(xs); len(xs) != 12 || width != 29 {
		t.Errorf("the cube has %d triangles, and is %g mm wide", len(xs), width)
	}
}

func TestPreflight(t *testing.T) {
	c := newClient(t)
	loose := object{"text": "board = '2x2'\n[[piece]]\nname = 'X'\nshape = '#./.#'\ncount = 2"}
	if got := c.text("preflight?format=3mf&gap=0.2", loose); !strings.Contains(got, `"bevel":0.5,"cell":12,"gap":0.2`) || !strings.Contains(got, "2 loose parts") {
		t.Error(got)
	}
	c.refused(Invalid, "at most", "preflight?format=stl&cell=4&bevel=3", loose)
	c.refused(Invalid, "not one to print", "preflight?format=png", loose)
}

func TestTooManyPlacementsAreNotOfferedToOtherSolvers(t *testing.T) {
	c := newClient(t)
	for side, want := range map[string]bool{"60x60": true, "300x300": false} {
		offered := c.draft("read", "board = '"+side+"'\nsets = [{name = 'hexominoes', count = 'any'}]").Facts.Exports
		for _, name := range []string{"dlx", "cnf", "lp"} {
			if slices.Contains(offered, name) != want {
				t.Errorf("%s offers %v", side, offered)
			}
		}
	}
}
