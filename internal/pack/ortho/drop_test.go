package ortho_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
)

func TestDroppedBoxesRestOnTheFloorOrOnAnEarlierOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		p := ortho.Problem{Board: ortho.Vec{8 + rng.Int64N(2e9-8), 8 + rng.Int64N(30), 2e9}, Gaps: true}
		var layout ortho.Layout
		for k := range rng.IntN(80) {
			size := ortho.Vec{1 + rng.Int64N(p.Board[0]/4), 1 + rng.Int64N(p.Board[1]/4), 1 + rng.Int64N(100)}
			at := ortho.Vec{rng.Int64N(p.Board[0] - size[0]), rng.Int64N(p.Board[1] - size[1]), int64(100 * k)}
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{size}, Min: 1, Max: 1})
			layout = append(layout, ortho.Placed{Kind: k, At: at, Size: size})
		}
		dropped := layout.Dropped()
		if err := orthotest.Check(p, dropped); err != nil {
			t.Fatal(err)
		}
		for i, box := range dropped {
			supports := func(below ortho.Placed) bool {
				return below.At[2]+below.Size[2] == box.At[2] && below.At[0] < box.At[0]+box.Size[0] && box.At[0] < below.At[0]+below.Size[0] &&
					below.At[1] < box.At[1]+box.Size[1] && box.At[1] < below.At[1]+below.Size[1]
			}
			if box.At[2] > 0 && !slices.ContainsFunc(dropped[:i], supports) {
				t.Fatalf("%v hangs in the air", box)
			}
			if was := layout[box.Kind].At; was[0] != box.At[0] || was[1] != box.At[1] {
				t.Fatalf("%v has moved sideways from %v", box, was)
			}
		}
	}
}
