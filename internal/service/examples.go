package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/labels"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

// example reads a built-in puzzle. Unlike inlay.Load, it never looks at a file.
func example(name string) (*puzzle.Puzzle, string, error) {
	text, ok := catalog.Puzzle(name)
	if !ok {
		return nil, "", refuse(Unknown, "there is no built-in puzzle %.40q", name)
	}
	p, err := source{Text: string(text)}.read()
	return p, string(text), err
}

var builtIns = sync.OnceValues(func() (object, error) {
	var examples, sets []object
	for _, entry := range catalog.Puzzles() {
		p, _, err := example(entry.Name)
		if err != nil {
			return nil, err
		}
		examples = append(examples, object{"name": entry.Name, "title": p.Title, "summary": entry.Summary, "job": jobOf(p)})
	}
	for _, entry := range catalog.Sets() {
		set, err := catalog.FindSet(entry.Name)
		if err != nil {
			return nil, err
		}
		suits := slices.DeleteFunc(grid.Names(), func(lattice puzzle.Lattice) bool { return !set.Suits(lattice) })
		sets = append(sets, object{"name": entry.Name, "summary": entry.Summary, "lattice": set.Lattice, "suits": suits})
	}
	return object{
		"examples":      examples,
		"sets":          sets,
		"plate_colors":  each(lego.Colors, func(c lego.Color) object { return object{"name": c.Name, "rgb": c.RGB} }),
		"shaped_plates": each(lego.ShapedParts(), partOf),
		"plates":        each(lego.Plates, func(p lego.Plate) part { return part{Width: p.Width, Height: p.Height, Number: p.Number} }),
	}, nil
})

func listExamples(_ context.Context, _ Request, w Reply) error {
	list, err := builtIns()
	if err != nil {
		return err
	}
	return w.json(list)
}

func readExample(_ context.Context, r Request, w Reply) error {
	p, text, err := example(r.Options["name"])
	if err != nil {
		return err
	}
	lists, err := r.flag("lists")
	if err != nil {
		return err
	}
	return w.sendDraft(draft{Text: &text, Format: "toml", lists: lists}, p, nil)
}

// readSet lets the reader say what a set means on a lattice, and whether it suits it at all.
func readSet(_ context.Context, r Request, w Reply) error {
	set, err := catalog.FindSet(r.Options["name"])
	if err != nil {
		return refuse(Unknown, "%v", err)
	}
	text := fmt.Sprintf(`{"lattice": %+q, "sets": [%q], "board": "#"}`, cmp.Or(r.Options["lattice"], string(set.Lattice)), set.Name)
	p, err := source{text, "json"}.read()
	if err != nil {
		return err
	}
	return w.json(object{"pieces": piecesOf(p.Pieces)})
}

// thumbnails draws the examples one at a time, on one thread, so it needs no search's slot.
type thumbnails struct {
	drawing sync.Mutex
	drawn   map[string][]byte
}

// The examples never change, so all services share their pictures.
var gallery = thumbnails{drawn: map[string][]byte{}}

func (t *thumbnails) serve(ctx context.Context, r Request, w Reply) error {
	svg, err := t.of(ctx, strings.ToLower(r.Options["name"]))
	if err == nil {
		w("image/svg+xml", svg)
	}
	return err
}

func (t *thumbnails) of(ctx context.Context, name string) ([]byte, error) {
	t.drawing.Lock()
	defer t.drawing.Unlock()
	if svg, ok := t.drawn[name]; ok {
		return svg, nil
	}
	p, answer, err := solveExample(ctx, name)
	if err != nil {
		return nil, err
	}
	p.Title = ""
	var svg bytes.Buffer
	err = inlay.Draw(&svg, p, answer, inlay.DrawOptions{Format: "svg", View: inlay.IsometricView})
	if err == nil && answer.Status != puzzle.Stopped {
		t.drawn[name] = svg.Bytes()
	}
	return svg.Bytes(), err
}

// solveExample solves a built-in puzzle quickly, for its picture.
func solveExample(ctx context.Context, name string) (*puzzle.Puzzle, *puzzle.Answer, error) {
	p, _, err := example(name)
	if err == nil && len(p.Labels) > 0 { // a calendar has no solution until a date is left open
		err = labels.Leave(p, []string{"today"}, time.Now())
	}
	if err != nil {
		return nil, nil, err
	}
	opts := inlay.Options{Time: time.Second, Threads: 1, Memory: 128 << 20}
	if p.Goal != puzzle.Fit && p.Goal != "" || jobOf(p) == coverJob {
		opts.Time = 100 * time.Millisecond // any good layout will do
	}
	answer, err := inlay.Solve(ctx, p, opts)
	return p, answer, err
}
