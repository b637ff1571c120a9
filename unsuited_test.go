package inlay_test

import (
	"strings"
	"testing"

	"github.com/inlay/inlay"
)

func TestNoVerbPassesOverAnOptionThatChangesTheQuestion(t *testing.T) {
	ctx, p := t.Context(), loadToy(t, "board = '2x2'\nlabels = '''\na b\nc d'''"+anyDominoes)
	boxes := loadToy(t, "board = '2x2'\n[[piece]]\nshape = '2x1'")
	last := func(_ any, err error) error { return err }
	third := func(_, _ any, err error) error { return err }
	for _, verb := range []struct {
		name, refuses string
		call          func(inlay.Options) error
	}{
		{"Solve", "Symmetric", func(o inlay.Options) error { return last(inlay.Solve(ctx, p, o)) }},
		{"Count", "Symmetric", func(o inlay.Options) error { return last(inlay.Count(ctx, p, o)) }},
		{"Estimate", "Symmetric", func(o inlay.Options) error { return last(inlay.Estimate(ctx, p, o)) }},
		{"Hint", "Symmetric Apart", func(o inlay.Options) error { return last(inlay.Hint(ctx, p, o)) }},
		{"Smallest", "Symmetric Apart First Checkpoint", func(o inlay.Options) error { return last(inlay.Smallest(ctx, boxes, o)) }},
		{"CountLeaving", "Symmetric Apart", func(o inlay.Options) error { return third(inlay.CountLeaving(ctx, p, []string{"a..d"}, o)) }},
		{"Random", "Symmetric Apart First Checkpoint", func(o inlay.Options) error { return last(inlay.Random(ctx, p, o)) }},
		{"Challenges", "Symmetric Apart First Checkpoint", func(o inlay.Options) error { return last(inlay.Challenges(ctx, p, 1, o)) }},
		{"CountSubsets", "Symmetric Apart First Checkpoint", func(o inlay.Options) error { return third(inlay.CountSubsets(ctx, p, o)) }},
	} {
		options := map[string]inlay.Options{"Symmetric": {Symmetric: true}, "Apart": {Apart: true}, "First": {First: true}, "Checkpoint": {Checkpoint: "unused"}}
		for name := range strings.FieldsSeq(verb.refuses) {
			if err := verb.call(options[name]); err == nil || !strings.HasSuffix(err.Error(), "does not take the option "+name) {
				t.Errorf("%s with %s: got %v", verb.name, name, err)
			}
		}
	}
}
