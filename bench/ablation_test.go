package main

import (
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/search"
)

func TestEveryTechniqueNamesACase(t *testing.T) {
	suites := settings{scale: 1}.suites()
	for _, technique := range search.Techniques() {
		if _, found := contestNamed(suites, wins[technique]); found == technique.Essential {
			t.Errorf("%s: essential is %v, and its case is %q", technique.Name, technique.Essential, wins[technique])
		}
	}
}

func TestOnlyTheOtherSideGoesWithout(t *testing.T) {
	ours, theirs, err := contest{"soma", startUp}.without(search.Bitset).enter(&lab{off: []string{"tree-decomposition"}})
	if err != nil {
		t.Fatal(err)
	}
	with, without := ours.(process), theirs.runner.(process)
	if !slices.Contains(with.env, search.OffVariable+"=") || !slices.Contains(without.env, search.OffVariable+"=bitset") {
		t.Errorf("the sides have %q and %q", with.env, without.env)
	}
	if slices.Contains(with.args, "--time") || !slices.Contains(without.args, "--time") {
		t.Errorf("only the side that may never finish has a time limit: %q and %q", with.args, without.args)
	}
}

func TestAValueBeyondTheOthersBoundRefutesIt(t *testing.T) {
	for _, test := range []struct {
		value, bound, otherValue, otherBound string
		want                                 bool
	}{
		{"10", "8", "12", "9", false}, {"10", "8", "12", "11", true}, {"10", "10", "", "11", true},
		{"8", "12", "9", "10", false}, {"11", "12", "9", "10", true}, {"10", "10", "8", "11", false},
	} {
		ours, other := facts{"value": test.value, "bound": test.bound}, facts{"value": test.otherValue, "bound": test.otherBound}
		if ours.refutes(other) != test.want {
			t.Errorf("%v refutes %v is not %v", ours, other, test.want)
		}
	}
}
