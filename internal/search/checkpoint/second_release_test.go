package checkpoint_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// Balls, a board that wraps, triangular tiles and taking apart came with the second release.
func TestCountsOfTheSecondReleaseResumeAndMerge(t *testing.T) {
	for _, c := range []struct {
		name, want string
		apart      bool
	}{
		{name: "balls", want: "2024 253 <nil> 0"},
		{name: "cylinder", want: "24840 621 <nil> 0"},
		{name: "triangles", want: "22186 11093 <nil> 0"},
		{name: "blocks", want: "2504 313 313 1", apart: true},
	} {
		p := load(c.name + ".toml")
		check := func(how string, a *puzzle.Answer, err error) {
			if err != nil {
				t.Errorf("%s, %s: %v", c.name, how, err)
			} else if got := fmt.Sprint(a.Total, a.Distinct, a.Apart, a.Level); got != c.want {
				t.Errorf("%s, %s: %s, want %s", c.name, how, got, c.want)
			}
		}
		for threads, memory := range map[int]int64{1: 16 << 20, 3: 0} {
			opts := inlay.Options{Apart: c.apart, Threads: threads, Memory: memory, Checkpoint: fileWith(t, version1(c.name+".toml.checkpoint"))}
			resumed, err := inlay.Count(t.Context(), p, opts)
			check("resumed", resumed, err)
		}
		var second puzzle.Answer
		if err := json.Unmarshal(version1(c.name+"-shard-2.json"), &second); err != nil {
			t.Fatal(err)
		}
		first := must(inlay.Count(t.Context(), p, inlay.Options{Apart: c.apart, Shard: puzzle.Shard{Number: 1, Of: 2}}))
		merged, err := inlay.Merge(first, &second)
		check("merged", merged, err)
	}
}

// These have spacing, a volume past 64 bits, and shaped parts.
func TestBestAnswersOfTheSecondReleaseAreKept(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, want := range map[string]string{"sheet.toml": "288048000", "wide.toml": "599999963199999937000000000", "plates.toml": "5"} {
		p := must(inlay.Load("../../../testdata/v1/"+name, inlay.LoadOptions{}))
		got := must(inlay.Solve(ctx, p, inlay.Options{Checkpoint: fileWith(t, version1(name+".checkpoint"))}))
		if value, _ := got.Standing(); got.Status != puzzle.Optimal || value.RatString() != want {
			t.Errorf("%s: %s with the value %v, want %s", name, got.Status, value, want)
		}
	}
}
