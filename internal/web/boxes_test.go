package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestEveryRouteRefusesTheLargestBoxes(t *testing.T) {
	c := newClient(t, New(Options{}))
	for _, text := range []string{
		"board = '1000000000x1000000000'\n[[piece]]\nshape = '2x1'",
		"board = '1000000000x1000000000x1000000000'\n[[piece]]\nshape = '2x1'",
		"board = '2x2x2'\n[[piece]]\nshape = '1000000000x1000000000x1000000000'",
		"board = '1000000000x1000000000'\nparts = 'squares'",
	} {
		refused := func(path string, body any) {
			c.refused(http.StatusRequestEntityTooLarge, "the command line takes more", c.request(path, body))
		}
		refused("/api/read", text)
		refused("/api/check", object{"text": text})
		refused("/api/boxes", object{"text": text})
		for verb := range verbs {
			refused("/api/search", object{"verb": verb, "text": text})
		}
		for name := range exports {
			refused("/api/export?format="+name, object{"text": text})
		}
	}
}

func TestSpacingIsNeverLost(t *testing.T) {
	const text = "board = '5x2'\nspacing = 1\n[[piece]]\nshape = '2x2'\ncount = 2"
	c := newClient(t, New(Options{}))
	if d := c.draft("/api/read", text); d.Puzzle.Job != textJob || slices.Contains(d.Facts.Exports, "dlx") {
		t.Errorf("the job is %q, with the exports %v", d.Puzzle.Job, d.Facts.Exports)
	}
	if got := c.text("/api/search", object{"verb": "solve", "text": text}); !strings.Contains(got, `"rect":[3,0,2,2]`) {
		t.Errorf("got %s", got)
	}
}
