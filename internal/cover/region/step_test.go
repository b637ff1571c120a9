package region

import "testing"

func TestCostStep(t *testing.T) {
	for _, c := range []struct {
		sizes [][3]int32 // width, height and cost
		step  int64
	}{
		{[][3]int32{{8, 8, 1}, {4, 4, 1}, {2, 2, 1}, {1, 1, 1}}, 3},
		{[][3]int32{{2, 2, 1}, {4, 4, 1}}, 3},
		{[][3]int32{{1, 1, 1}, {3, 3, 1}, {5, 5, 1}}, 8},
		{[][3]int32{{1, 1, 1}, {1, 2, 1}, {2, 2, 1}}, 1},
		{[][3]int32{{1, 2, 5}, {1, 3, 2}}, 11}, // three dominoes cost 11 more than two trominoes
		{[][3]int32{{1, 1, 2}, {2, 2, 8}}, 1},  // all tilings cost the same
		{nil, 1},
	} {
		r := &Region{}
		for _, s := range c.sizes {
			r.Sizes = append(r.Sizes, Size{Width: s[0], Height: s[1], Cost: int64(s[2])})
		}
		if step := (Group{Regions: []*Region{r}}).CostStep(); step != c.step {
			t.Errorf("%v: a step of %d, want %d", c.sizes, step, c.step)
		}
	}
}
