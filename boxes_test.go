package inlay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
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

// The pieces have billions of cells in all their placements.
const roomyBoxes = "board = '600x400'\ngaps = true\npiece = [{ shape = '201x151', count = 4 }, { shape = '167x99', count = %d }]"

func TestCountingAndListingRefuseBoxesThatNoMatrixHolds(t *testing.T) {
	p := load(t, fmt.Sprintf(roomyBoxes, 2))
	_, counting := inlay.Count(t.Context(), p, inlay.Options{})
	_, estimating := inlay.Estimate(t.Context(), p, inlay.Options{})
	_, _, bySubset := inlay.CountSubsets(t.Context(), p, inlay.Options{})
	errs := []error{counting, estimating, bySubset}
	for _, err := range inlay.Solutions(t.Context(), p, inlay.Options{}) {
		errs = append(errs, err)
	}
	for i, err := range errs {
		if err == nil || !strings.Contains(err.Error(), "past the limit") {
			t.Errorf("job %d: %v", i, err)
		}
	}
	if answer := must(inlay.Count(t.Context(), load(t, fmt.Sprintf(roomyBoxes, 9)), inlay.Options{})); answer.Total.Sign() != 0 {
		t.Errorf("pieces of too much area have %v solutions", answer.Total)
	}
}

func TestAFirstHintForBoxesGoesByCoordinates(t *testing.T) {
	for small, want := range map[int]puzzle.Status{2: puzzle.Solved, 6: puzzle.Impossible} {
		if advice := must(inlay.Hint(t.Context(), load(t, fmt.Sprintf(roomyBoxes, small)), inlay.Options{})); advice.Answer.Status != want {
			t.Errorf("with %d small pieces: %s, want %s", small, advice.Answer.Status, want)
		}
	}
	advice := must(inlay.Hint(t.Context(), load(t, "board = '6x4x2'\npiece = [{ shape = '3x4x2', count = 2 }]"), inlay.Options{}))
	if next := must(inlay.Hint(t.Context(), advice.Position, inlay.Options{})); len(advice.Answer.Placements[0].Cells) != 24 || len(next.Position.Laid) != 2 {
		t.Errorf("the hints are %v and %v", advice.Answer.Placements, next.Answer.Placements)
	}
}
