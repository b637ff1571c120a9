package suggest

import (
	"strings"
	"testing"
)

func TestHint(t *testing.T) {
	few, many := []string{"none", "rotate", "flip"}, strings.Fields("a b c d e f g h count")
	for _, c := range []struct {
		word  string
		known []string
		want  string
	}{
		{"filp", few, `did you mean "flip"?`},
		{"ROTATES", few, `did you mean "rotate"?`},
		{"mirror", few, `use "none", "rotate" or "flip"`},
		{"cuont", many, `did you mean "count"?`},
		{"z", many, ""},
		{"cost", many, ""},
		{"zb", []string{"ab"}, `use "ab"`},
		{"猫", []string{"犬"}, `use "犬"`},
		{"z", []string{strings.Repeat("long ", 30), "a", "b", "c", "d", "e", "f", "g", "h"}, ""},
		{"z", nil, ""},
	} {
		if got := Hint(c.word, c.known); got != c.want {
			t.Errorf("Hint(%q) = %q, want %q", c.word, got, c.want)
		}
	}
}
