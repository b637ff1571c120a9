package inlay_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func anyNumberOf(board string, shapes ...string) string {
	text := fmt.Sprintf("board = '%s'", board)
	for _, shape := range shapes {
		text += fmt.Sprintf("\n[[piece]]\nshape = '%s'\ncount = 'any'", shape)
	}
	return text
}

func lozengesInAHexagon(side int) string {
	rows := make([]string, 2*side)
	for y := range side {
		indent := strings.Repeat(".", side-1-y)
		rows[y], rows[2*side-1-y] = indent+strings.Repeat("^v", side+y)+"^", indent+strings.Repeat("v^", side+y)+"v"
	}
	return "lattice = 'triangle'\n" + anyNumberOf(strings.Join(rows, "/"), "^v")
}

func TestHugeCountsHaveTheirPublishedFigures(t *testing.T) {
	var squares []string
	for side := 1; side <= 12; side++ {
		squares = append(squares, fmt.Sprintf("%dx%[1]d", side))
	}
	for _, c := range []struct{ source, text, total, distinct string }{
		{"A045846, A224239", anyNumberOf("12x12", squares...), "781621363452405930", "97702673827558670"},
		{"A004003", anyNumberOf("16x16", "##"), "2444888770250892795802079170816", ""},
		{"A008793", lozengesInAHexagon(10), "9265037718181937012241727284450000", ""},
	} {
		a, err := inlay.Count(t.Context(), load(t, c.text), inlay.Options{})
		if err != nil || a.Total.String() != c.total || c.distinct != "" && a.Distinct.String() != c.distinct {
			t.Errorf("OEIS %s: %+v, %v", c.source, a, err)
		}
	}
}

// symmetricRegion returns a rectangle with some dominoes taken out, along with their images under a
// mirror, a half turn, both or neither.
func symmetricRegion(rng *rand.Rand) string {
	width, height := 10+rng.IntN(4), 28+2*rng.IntN(3)
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", width))
	}
	mirror, turn := rng.IntN(3) > 0, rng.IntN(3) > 0
	for range rng.IntN(5) {
		x, y := rng.IntN(width), rng.IntN(height-1)
		for _, y := range []int{y, y + 1} {
			rows[y][x] = '.'
			if mirror {
				rows[y][width-1-x] = '.'
			}
			if turn {
				rows[height-1-y][width-1-x] = '.'
			}
			if mirror && turn {
				rows[height-1-y][x] = '.'
			}
		}
	}
	var picture []string
	for _, row := range rows {
		picture = append(picture, string(row))
	}
	return strings.Join(picture, "/")
}

func TestADeterminantAgreesWithASweep(t *testing.T) {
	bySweep, _ := search.SwitchOff(t.Context(), search.Determinant.Name)
	texts := []string{lozengesInAHexagon(6), "lattice = 'hex'\n" + anyNumberOf("10x28", "2x1")}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 8 {
		texts = append(texts, anyNumberOf(symmetricRegion(rng), "##"))
	}
	for _, text := range texts {
		want, _ := inlay.Count(bySweep, load(t, text), inlay.Options{})
		got, err := inlay.Count(t.Context(), load(t, text), inlay.Options{})
		if err != nil || got.Total.Cmp(want.Total) != 0 || got.Distinct.Cmp(want.Distinct) != 0 {
			t.Errorf("%s: %v and %v, want %v and %v; %v", text, got.Total, got.Distinct, want.Total, want.Distinct, err)
		}
	}
}

func TestLaidPiecesAreHolesToADeterminant(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("#", 30)}, 30)
	rows[14] = strings.Repeat("#", 14) + ".." + strings.Repeat("#", 14)
	rows[15] = rows[14]
	want, _ := inlay.Count(t.Context(), load(t, anyNumberOf(strings.Join(rows, "/"), "##")), inlay.Options{})
	for _, count := range []string{"448", "'any'"} {
		p := load(t, "board = '30x30'\npiece = [{shape = '##', count = "+count+"}, {name = 'O', shape = '2x2'}]\nlaid = [{piece = 'O', rect = [14, 14, 2, 2]}]")
		got, err := inlay.Count(t.Context(), p, inlay.Options{})
		if err != nil || got.Status != puzzle.Counted || got.Total.Cmp(want.Total) != 0 || got.Distinct.Cmp(want.Distinct) != 0 {
			t.Errorf("%s dominoes: %+v, want %+v; %v", count, got, want, err)
		}
	}
}

func TestShardsAndCheckpointsOfADeterminantAddUp(t *testing.T) {
	p := load(t, anyNumberOf("30x30", "##"))
	want, _ := inlay.Count(t.Context(), p, inlay.Options{})
	var shards []*puzzle.Answer
	for number := 1; number <= 3; number++ {
		a, _ := inlay.Count(t.Context(), p, inlay.Options{Shard: puzzle.Shard{Number: number, Of: 3}, Checkpoint: filepath.Join(t.TempDir(), "count")})
		shards = append(shards, a)
	}
	if got, err := inlay.Merge(shards...); err != nil || got.Total.Cmp(want.Total) != 0 || got.Distinct.Cmp(want.Distinct) != 0 {
		t.Errorf("%+v, want %+v; %v", got, want, err)
	}
}

func TestAStoppedCountGivesATotalThatItHasFinished(t *testing.T) {
	// With no engine that merges states, the solutions that a torus's mirrors fix are too many to count on any
	// machine: their half dominoes are too close together for a determinant.
	p := load(t, "wrap = 'xy'\n"+anyNumberOf("40x8", "##"))
	want, _ := inlay.Count(t.Context(), p, inlay.Options{Symmetry: inlay.NoSymmetry})
	ctx, cancel := context.WithCancel(must(search.SwitchOff(t.Context(), search.Frontier.Name, search.Elimination.Name)))
	defer cancel()
	got, err := inlay.Count(ctx, p, inlay.Options{Progress: func(progress inlay.Progress) {
		if progress.Found.Cmp(want.Total) == 0 {
			cancel()
		}
	}})
	if err != nil || got.Status != puzzle.Stopped || got.Total.Cmp(want.Total) != 0 || got.Distinct != nil {
		t.Errorf("%+v, want the total %v; %v", got, want.Total, err)
	}
}

func TestAStoppedTableHasWhatWasFound(t *testing.T) {
	p := load(t, "labels = '''\na b"+strings.Repeat(" .", 10)+strings.Repeat("\n"+strings.Repeat(". ", 12), 5)+"'''\n"+anyNumberOf("12x6", "#", "##"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opts := inlay.Options{Progress: func(progress inlay.Progress) {
		if progress.Nodes > 0 {
			cancel()
		}
	}}
	a, tallies, err := inlay.CountLeavingSoFar(ctx, p, []string{"a..b"}, opts)
	if err != nil || a.Status != puzzle.Stopped || a.Total != nil || len(tallies) != 2 || a.Found.Int64() != tallies[0].Total.Int64()+tallies[1].Total.Int64() {
		t.Errorf("%+v, %v, %v", a, tallies, err)
	}
	if a, tallies, err := inlay.CountLeaving(ctx, p, []string{"a..b"}, opts); err != nil || a.Status != puzzle.Stopped || tallies != nil {
		t.Errorf("CountLeaving gave %+v, %v, %v", a, tallies, err)
	}
}
