package inlay_test

import (
	"encoding/json"
	"io"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func TestWhatIsLeftOutIsAnErrorAndNoPanic(t *testing.T) {
	ctx, none := t.Context(), inlay.Options{}
	soma := must(inlay.Load("soma", inlay.LoadOptions{}))
	last := func(_ any, err error) error { return err }
	third := func(_, _ any, err error) error { return err }
	faults := map[string]error{
		"Check":         inlay.Check(soma, nil),
		"Merge":         last(inlay.Merge(nil)),
		"DrawBooklet":   inlay.DrawBooklet(io.Discard, soma, nil, inlay.DrawOptions{}),
		"Assemble":      last(inlay.Assemble(ctx, []inlay.Image{{}}, inlay.AssembleOptions{})),
		"Assembly.Draw": last(new(inlay.Assembly).Draw(ctx)),
		"Guide":         new(inlay.Guide).WritePDF(io.Discard, ""),
		"Mosaic":        last(new(inlay.Mosaic).Plan(ctx, none)),
		"MosaicPlan":    new(inlay.MosaicPlan).WritePreview(io.Discard),
	}
	for name, p := range map[string]*puzzle.Puzzle{"nil": nil, "empty": {}} {
		faults["Solve "+name] = last(inlay.Solve(ctx, p, none))
		faults["Random "+name] = last(inlay.Random(ctx, p, none))
		faults["Smallest "+name] = last(inlay.Smallest(ctx, p, none))
		faults["Challenges "+name] = last(inlay.Challenges(ctx, p, 1, none))
		faults["CountSubsets "+name] = third(inlay.CountSubsets(ctx, p, none))
		faults["Generate "+name] = last(inlay.Generate(ctx, p, inlay.GenerateOptions{Pieces: 2}))
		faults["Outlines "+name] = last(inlay.Outlines(p))
		faults["Write "+name] = inlay.Write(io.Discard, p, "")
		faults["CheckDraw "+name] = last(inlay.CheckDraw(p, inlay.DrawOptions{}))
		faults["DrawAll "+name] = inlay.DrawAll(io.Discard, p, nil, inlay.DrawOptions{})
		faults["DrawBooklet "+name] = inlay.DrawBooklet(io.Discard, p, new(inlay.Booklet), inlay.DrawOptions{})
		for _, err := range inlay.CountSequence(ctx, p, "2xN", 0, 1, none) {
			faults["CountSequence "+name] = err
		}
	}
	for name, err := range faults {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestABookletThatIsFilledInByHandCanBeWritten(t *testing.T) {
	soma := must(inlay.Load("soma", inlay.LoadOptions{}))
	booklet := &inlay.Booklet{Answer: &puzzle.Answer{Status: puzzle.Solved}, Challenges: []inlay.Challenge{{Grade: 3}}}
	const want = `{"version":1,"status":"solved","challenges":[{"grade":3,"laid":[],"solution":[]}]}`
	if got := string(must(json.Marshal(booklet))); got != want {
		t.Errorf("got %s", got)
	}
	if err := inlay.DrawBooklet(io.Discard, soma, booklet, inlay.DrawOptions{}); err != nil {
		t.Error(err)
	}
}
