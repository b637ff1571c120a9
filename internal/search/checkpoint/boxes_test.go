package checkpoint_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

func validated(text string) *puzzle.Puzzle {
	return must(inlay.Validate(must(inlay.Read(strings.NewReader(text), "a.toml", inlay.LoadOptions{}))))
}

// The bricks are dominoes on 8x6, six times as large. The first release counted them by their own cells.
func TestBoxesWithACommonFactorResumeAndMerge(t *testing.T) {
	const want = "counted167089 42873"
	fresh := filepath.Join(t.TempDir(), "checkpoint")
	for _, path := range []string{fileWith(t, version1("bricks.toml.checkpoint")), fresh, fresh} {
		if got := counts(must(inlay.Count(t.Context(), load("bricks.toml"), inlay.Options{Checkpoint: path}))); got != want {
			t.Errorf("from %s: %s, want %s", path, got, want)
		}
	}
	var second puzzle.Answer
	if err := json.Unmarshal(version1("bricks-shard-2.json"), &second); err != nil {
		t.Fatal(err)
	}
	first := must(inlay.Count(t.Context(), load("bricks.toml"), inlay.Options{Shard: puzzle.Shard{Number: 1, Of: 2}}))
	if got := counts(must(inlay.Merge(first, &second))); got != want {
		t.Errorf("the shards give %s, want %s", got, want)
	}
}

func TestDigestTellsBoxesApart(t *testing.T) {
	named := map[string]string{}
	for _, board := range []string{"9x9x9", "9x9x1000000000", "1000000000x1000000000x1000000000"} {
		for _, shape := range []string{"1x2x3", "1x1000000000x3"} {
			for spacing := range 3 {
				text := fmt.Sprintf("board = %q\ngaps = true\nspacing = %d\n[[piece]]\nshape = %q", board, spacing, shape)
				digest := checkpoint.Digest(validated(text))
				if other, taken := named[digest]; taken {
					t.Errorf("one digest for\n%s\nand\n%s", text, other)
				}
				named[digest] = text
			}
		}
	}
}

func TestTheBestOfWideValuesIsKept(t *testing.T) {
	p := validated("board = '1000000000x1000000000x9'\ngoal = 'fullest'\nturn = 'none'\n[[piece]]\nshape = '1000000000x1000000000x4'\ncount = 'any'")
	path := filepath.Join(t.TempDir(), "checkpoint")
	layers := func(n int) *big.Int { return big.NewInt(int64(n) * 1e18) }
	for _, c := range []struct {
		slabs, bound, wantValue, wantBound int
		want                               puzzle.Status
	}{{0, 9, 0, 9, puzzle.Feasible}, {2, 9, 8, 9, puzzle.Feasible}, {1, 8, 8, 8, puzzle.Optimal}} {
		file := must(checkpoint.Open(path, time.Hour, p, puzzle.Shard{}))
		got := must(file.KeepBest(search.NewRun(t.Context(), 1, 1<<20, 0), p, func(search.Run) (*puzzle.Answer, error) {
			a := &puzzle.Answer{Status: puzzle.Feasible}
			for i := range c.slabs {
				a.Placements = append(a.Placements, puzzle.Placement{Piece: "1", Box: &puzzle.Cuboid{Z: 4 * i, Width: 1e9, Height: 1e9, Depth: 4}})
			}
			a.SetVolumes(layers(4*c.slabs), layers(c.bound))
			return a, nil
		}))
		if got.Status != c.want || got.Wide.Value.Cmp(layers(c.wantValue)) != 0 || got.Wide.Bound.Cmp(layers(c.wantBound)) != 0 || inlay.Check(p, got) != nil {
			t.Errorf("%+v: got %s with %v", c, got.Status, got.Wide)
		}
	}
}
