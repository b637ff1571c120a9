package assemble

import (
	"image"
	"testing"

	"github.com/inlay/inlay/internal/assemble/layout"
)

func TestTheCheckFindsEachFault(t *testing.T) {
	for fault, spoil := range map[string]func(*layout.Layout, *layout.Cluster){
		"":                     func(*layout.Layout, *layout.Cluster) {},
		"a piece used twice":   func(_ *layout.Layout, c *layout.Cluster) { c.Placements[1].Piece = 0 },
		"a piece left out":     func(l *layout.Layout, _ *layout.Cluster) { l.Loose = nil },
		"an unknown piece":     func(l *layout.Layout, _ *layout.Cluster) { l.Loose = []int{2, 3} },
		"a place used twice":   func(_ *layout.Layout, c *layout.Cluster) { c.Placements[1].At.X = 0 },
		"a hole that is taken": func(_ *layout.Layout, c *layout.Cluster) { c.Holes[0].X = 1 },
		"a place outside":      func(_ *layout.Layout, c *layout.Cluster) { c.Size.X = 2 },
		"a quarter turn":       func(_ *layout.Layout, c *layout.Cluster) { c.Placements[0].Turns = 1 },
		"a cluster of one":     func(l *layout.Layout, c *layout.Cluster) { c.Placements, l.Loose = c.Placements[:1], []int{1, 2} },
	} {
		found := layout.Layout{Loose: []int{2}, Clusters: []layout.Cluster{{
			Size: image.Pt(3, 1), Holes: []image.Point{{2, 0}},
			Placements: []layout.Placement{{Piece: 0, Turns: 2}, {Piece: 1, At: image.Pt(1, 0)}},
		}}}
		spoil(&found, &found.Clusters[0])
		if err := check(found, 3, layout.HalfTurns); (err == nil) != (fault == "") {
			t.Errorf("%q gives %v", fault, err)
		}
	}
}
