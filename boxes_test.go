package inlay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay"
)

func TestBoxesComeWithCellsWhereTheyAlwaysDid(t *testing.T) {
	for _, c := range []struct {
		side           int
		noCells, wants bool
	}{{200, false, true}, {200, true, false}, {2050, false, false}} {
		text := fmt.Sprintf("board = '%dx%[1]d'\ngaps = true\n[[piece]]\nshape = '90x70'\ncount = 2", c.side)
		p := must(inlay.Read(strings.NewReader(text), "a.toml", inlay.LoadOptions{}))
		a := must(inlay.Solve(t.Context(), p, inlay.Options{NoCells: c.noCells}))
		if err := inlay.Check(p, a); err != nil {
			t.Error(err)
		}
		for _, placement := range a.Placements {
			if (len(placement.Cells) == 90*70) != c.wants || (placement.Box == nil) != c.wants {
				t.Errorf("%+v: got %d cells and the box %v", c, len(placement.Cells), placement.Box)
			}
		}
	}
}
