package mosaic

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

func TestNearestShadeIsThatOfAFullSearch(t *testing.T) {
	p, err := paletteOf(commonPlates())
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		c := colorful.Color{R: random.Float64(), G: random.Float64(), B: random.Float64()}
		want := slices.MinFunc(p, func(a, b shade) int { return cmp.Compare(a.distance(c), b.distance(c)) })
		if got := p.nearest(c, p[random.IntN(len(p))]); got.Name != want.Name {
			t.Fatalf("%v: got %s, want %s", c, got.Name, want.Name)
		}
	}
}
