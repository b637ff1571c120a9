package service

import (
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func TestOnlyMeasuredPuzzlesOpenAsTables(t *testing.T) {
	c := newClient(t)
	const slab = "\n[[piece]]\nshape = '30x20'\n"
	for text, want := range map[string][2]string{ // without the option, and with it
		dominoes:                                   {packJob, packJob},
		"board = '60x20'" + slab:                   {packJob, packJob},
		"board = '600x20'\ngaps = true" + slab:     {packJob, partsJob},
		"board = '300x200'" + slab + "count = 100": {packJob, partsJob},
		"board = '300x200'\n[[piece]]\nshape = '2x1'\ncount = 'any'":      {packJob, packJob},
		"board = '5x2'\nspacing = 1\n[[piece]]\nshape = '2x2'":            {textJob, partsJob},
		"board = '1000000000x1000000000x1000000000'\ngaps = true" + slab:  {textJob, partsJob},
		"board = '60x20'\nunit = 'mm'" + slab + "count = [1, 2]":          {textJob, textJob},
		"board = '60x20'\nunit = 'mm'\ngoal = 'cheapest'" + slab:          {textJob, textJob},
		"board = '600x200'\ngaps = true" + slab + "count = 2\ncost = 0.5": {packJob, packJob},
	} {
		if got := [2]string{c.draft("read", text).Puzzle.Job, c.draft("read?lists=true", text).Puzzle.Job}; got != want {
			t.Errorf("%q opens as %v, want %v", text, got, want)
		}
	}
}

func TestTableAndTextFollowEachOther(t *testing.T) {
	c := newClient(t)
	opened := c.draft("examples/{name}?name=bookcase&lists=true", nil)
	written := c.draft("write", object{"puzzle": opened.Puzzle})
	if again := c.draft("read?lists=true", *written.Text); quoted(again.Puzzle) != quoted(opened.Puzzle) || !opened.Facts.NoCells {
		t.Errorf("%s becomes %s", quoted(opened), quoted(again))
	}
	opened.Puzzle.Table.Rows[3].Sides[1], opened.Puzzle.Table.Spacing = "397,5", "1/8 in"
	text := *c.draft("write", object{"puzzle": opened.Puzzle}).Text
	for _, want := range []string{`unit = "0.025 mm"`, "spacing = 127", `shape = "23600x15900"`} {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %s in\n%s", want, text)
		}
	}
}

func TestACutListOpensAndAsksForItsSheet(t *testing.T) {
	c := newClient(t)
	d := c.draft("read?lists=true&name=cuts.csv", "Part,Length (mm),Width (mm),Qty\nSide,1200,300,2\nDoor,590,397.5,x\n")
	if d.Puzzle.Title != "cuts" || len(d.Faults) != 2 || d.Faults[0].Key != "rows.1.count" || d.Faults[1].Message != "the sheet needs its width" {
		t.Fatal(quoted(d))
	}
	d.Puzzle.Table.Rows[1].Count, d.Puzzle.Table.Smallest = "1", true
	text := *c.draft("write", object{"puzzle": d.Puzzle}).Text
	answer := c.answers(object{"verb": "smallest", "text": text})[0]
	layout := decode[layoutModel](c, c.text("layout", object{"text": text, "answer": answer}))
	if answer.Status != puzzle.Solved || !slices.Contains(layout.Sides, "600") || !strings.Contains(layout.Summary, "1597.5") {
		t.Errorf("the smallest sheet is %s", quoted(layout))
	}
	if rows := c.text("export?format=csv", object{"text": text, "answer": answer}); strings.Count(rows, "\nSide,") != 2 {
		t.Error(rows)
	}
}

func TestOtherSheetsAreNoCutLists(t *testing.T) {
	c := newClient(t)
	if d := c.draft("read?lists=true&name=a.csv", "w,b,w\nb,w,b\n"); d.Puzzle.Job != coverJob {
		t.Error(quoted(d))
	}
	if d := c.draft("read?lists=true&name=a.csv", "size,color,stock\n1x1,White,30\n"); d.Fault.Remedy.Settings[0] != "tiles" {
		t.Error(quoted(d))
	}
	const bare = "Shelf,764,280,4\nDoor,590,397,2\n"
	if d := c.draft("read?lists=true&name=a.csv", bare); !strings.Contains(quoted(d.Remedies), `"parts"`) {
		t.Error(quoted(d))
	}
	if d := c.draft("read?lists=true&name=a.csv&format=parts", bare); len(d.Puzzle.Table.Rows) != 2 {
		t.Error(quoted(d))
	}
}

func TestALayoutIsInAnOrderToPack(t *testing.T) {
	c := newClient(t)
	const text = "board = '40x30x50'\nunit = 'cm'\ngoal = 'fullest'\nturn = 'none'\n[[piece]]\nname = 'ream'\nshape = '40x30x20'\ncount = [0, 3]"
	stream := c.text("search", object{"verb": "solve", "text": text, "compact": true})
	answer := c.answers(object{"verb": "solve", "text": text, "compact": true})[0]
	slices.SortFunc(answer.Placements, func(a, b puzzle.Placement) int { return b.Box.Z - a.Box.Z })
	layout := decode[layoutModel](c, c.text("layout", object{"text": text, "answer": answer}))
	if strings.Contains(stream, "cells") || len(layout.Parts) != 2 || layout.Parts[0].Box[2] >= layout.Parts[1].Box[2] || layout.Kinds[0].LeftOut != 1 {
		t.Error(stream, quoted(layout))
	}
	answer.Placements[0].Box = answer.Placements[1].Box
	c.refused(Invalid, "overlap", "layout", object{"text": text, "answer": answer})
	c.refused(Invalid, "plain rectangles", "layout", object{"text": c.example("pentominoes-6x10")})
}

func TestMalformedTablesAreRefused(t *testing.T) {
	c := newClient(t)
	c.refused(Invalid, "needs its table", "write", object{"puzzle": object{"job": partsJob}})
	c.refused(Invalid, "two or three sides", "write", object{"puzzle": object{"job": partsJob, "table": object{}}})
	c.refused(Invalid, "two or three sides", "table", object{"lines": "1,2"})
	c.refused(TooLarge, "pieces", "table", object{"lines": strings.Repeat("1,2\n", maxPieces+2)})
	table := object{"board": []string{"9000", "9000"}, "rows": []object{{"sides": []string{"1", "1"}, "count": "70000"}}}
	if d := c.draft("write", object{"puzzle": object{"job": partsJob, "table": table}}); !strings.Contains(d.Fault.Message, "65536 parts") {
		t.Error(quoted(d))
	}
}

// To ask whether those suit takes seconds for a few thousand sprites, and a table is written at each key.
func TestATableOffersNoFormatOfCells(t *testing.T) {
	c := newClient(t)
	table := object{"board": []string{"6", "4"}, "rows": []object{{"sides": []string{"3", "2"}, "count": "4"}}}
	exports := c.draft("write", object{"puzzle": object{"job": partsJob, "table": table}}).Facts.Exports
	if slices.Contains(exports, "xmpuzzle") || slices.Contains(exports, "dlx") || !slices.Contains(exports, "toml") || !slices.Contains(exports, "pdf") {
		t.Error(exports)
	}
}
