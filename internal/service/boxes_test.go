package service

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRouteRefusesLayoutsOfTooManyBoxes(t *testing.T) {
	c := newClient(t)
	for _, text := range []string{
		"board = '1000000000x1000000000'\n[[piece]]\nshape = '2x1'\ncount = 'any'",
		"board = '1000000000x1000000000x1000000000'\n[[piece]]\nshape = '2x1'\ncount = 100000",
		"board = '2x2x2'\n[[piece]]\nshape = '1000000000x1000000000x1000000000'\n[[piece]]\nshape = '##/#.'",
		"board = '1000000000x1000000000'\nparts = 'squares'",
	} {
		refused := func(path string, body any) {
			c.refused(TooLarge, "the command line takes more", path, body)
		}
		refused("read", text)
		refused("check", object{"text": text})
		refused("boxes", object{"text": text})
		for verb := range verbs {
			refused("search", object{"verb": verb, "text": text})
		}
		for name := range exports {
			refused("export?format="+name, object{"text": text})
		}
	}
}

func TestSpacingIsNeverLost(t *testing.T) {
	const text = "board = '5x2'\nspacing = 1\n[[piece]]\nshape = '2x2'\ncount = 2"
	c := newClient(t)
	if d := c.draft("read", text); d.Puzzle.Job != textJob || slices.Contains(d.Facts.Exports, "dlx") {
		t.Errorf("the job is %q, with the exports %v", d.Puzzle.Job, d.Facts.Exports)
	}
	if got := c.text("search", object{"verb": "solve", "text": text}); !strings.Contains(got, `"rect":[3,0,2,2]`) {
		t.Errorf("got %s", got)
	}
}

func TestHugeBoxesReachThePageAsAPicture(t *testing.T) {
	c := newClient(t)
	for _, text := range []string{
		"board = '1000000000x999999999'\ngaps = true\n[[piece]]\nname = 'slab'\nshape = '400000001x700000000'\ncount = 2",
		"board = '1000000000x999999999x999999998'\ngaps = true\n[[piece]]\nname = 'slab'\nshape = '400000001x700000000x500000000'\ncount = 2",
		"board = '160x160x160'\n[[piece]]\nname = 'slab'\nshape = '160x160x80'\ncount = 2",
	} {
		d := c.draft("read", text)
		request := solved(c, text)
		if picture := c.text("export?format=picture", request); d.Puzzle.Job != textJob || strings.Count(picture, "slab") < 2 {
			t.Errorf("%q: the job is %q, and the picture %s", text, d.Puzzle.Job, picture)
		}
		if rows := c.text("export?format=csv", request); strings.Count(rows, "\nslab,") != 2 {
			t.Errorf("%q: got %s", text, rows)
		}
	}
}
