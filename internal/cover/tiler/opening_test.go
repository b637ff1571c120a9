package tiler

import (
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/cover/region"
)

func TestOpeningsDifferByMoreThanASymmetry(t *testing.T) {
	for _, c := range []struct {
		name          string
		width, height int
		holes         []int
		want          int
	}{
		// A 4x4 lies over a cell in 4 ways along each axis. On an even side, two of them are mirror images.
		{"a square", 12, 12, nil, 6},
		{"an odd square", 13, 13, nil, 3},
		{"a square with only a diagonal mirror", 12, 12, []int{12*12 - 1}, 10},
		{"no symmetry", 13, 12, []int{0}, 16},
		{"no room for a 4x4", 12, 3, nil, 0},
	} {
		inside := slices.Repeat([]bool{true}, c.width*c.height)
		for _, at := range c.holes {
			inside[at] = false
		}
		if got := openings(region.New(c.width, c.height, inside, squares(4))); len(got) != c.want {
			t.Errorf("%s has the openings %v, want %d", c.name, got, c.want)
		}
	}
}
