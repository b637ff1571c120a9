package assembletest

import (
	"image"
	"testing"
)

func TestTheTruthScoresInFullAndTheShuffleDoesNot(t *testing.T) {
	_, tiles := Sheet{Seed: 1, Columns: 6, Rows: 5, Turned: true, Lost: 2}.Cut()
	_, pieces := Jigsaw{Seed: 1, Columns: 6, Rows: 5, Side: 10, Across: 3, Down: 4, Overlap: 1, Strays: 2}.Photograph()
	for name, truth := range map[string]Truth{"tiles": tiles, "pieces": pieces} {
		var right, shuffled []Placement
		for i, piece := range truth {
			onItsSide := image.Pt(-piece.Home.Y, piece.Home.X)
			right = append(right, Placement{piece.Image, piece.Center, onItsSide, piece.Turns + 1})
			shuffled = append(shuffled, Placement{piece.Image, piece.Center, image.Pt(i%6, i/6), 0})
		}
		if good, bad := truth.Score(right), truth.Score(shuffled); good != 1 || bad > 0.3 {
			t.Errorf("%s: the truth scores %v, and the shuffle %v", name, good, bad)
		}
	}
}
