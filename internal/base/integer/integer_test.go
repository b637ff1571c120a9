package integer

import "testing"

func TestGCD(t *testing.T) {
	for _, c := range [][3]int{{0, 0, 0}, {0, 7, 7}, {7, 0, 7}, {12, 18, 6}, {35, 64, 1}, {-12, 18, 6}, {12, -18, 6}, {-5, 0, 5}} {
		if got := GCD(c[0], c[1]); got != c[2] {
			t.Errorf("%d and %d have %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestLuby(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		if got := Luby(i + 1); got != want {
			t.Errorf("term %d is %d, want %d", i+1, got, want)
		}
	}
}
