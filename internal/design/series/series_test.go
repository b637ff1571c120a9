package series

import "testing"

func TestSpacesDoNotChangeABoard(t *testing.T) {
	for text, want := range map[string]string{
		"NxN+1": "3x4", "NxN + 1": "3x4", "N x (N + 1)": "3x4", "NxN x 2": "3x3x2", "NxNxN - 1": "3x3x2",
		"2N × 4": "6x4", "Pyramid N + 1": "pyramid 4",
	} {
		s, err := Parse(text)
		if err != nil || s.Board(3) != want {
			t.Errorf("%q gives %q, %v; want %q", text, s.Board(3), err, want)
		}
	}
}
