package lego

import "testing"

func TestEveryColorIsFoundByItsNameAndItsIDs(t *testing.T) {
	for _, c := range allColors {
		rebrickable, _ := Rebrickable.Color(c.Rebrickable)
		brickLink, _ := BrickLink.Color(c.BrickLink)
		if named, solid := FindColor(c.Name); rebrickable != c || brickLink != c || solid && named != c || solid == IsSpecial(c.Name) {
			t.Errorf("%v is found as %v, %v and %v", c, named, rebrickable, brickLink)
		}
	}
	for other, name := range otherNames {
		if got := byName()[plain(other)].Name; got != name {
			t.Errorf("%s is %q, want %s", other, got, name)
		}
	}
	if c, _ := FindColor("neon yellow"); c.BrickLink != 236 || c.Rebrickable != 1062 {
		t.Errorf("Neon Yellow is %v", c)
	}
}
