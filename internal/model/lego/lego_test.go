package lego

import "testing"

func TestPlatesByNameAndNumber(t *testing.T) {
	for name, want := range map[string]string{
		"corner": "2420", "Corner Plate": "2420", "Plate 2 x 2 Corner": "2420", "3x3-corner": "77844", "corner 4×4": "2639",
		"cross": "15397", "2x3 cutout": "73831", "frame": "64799", "5x5 corner": "", "corner round": "", "2x2": "", "": "",
	} {
		if part, known := PartByName(name); part.Number != want || known != (want != "") {
			t.Errorf("%q is the part %q, want %q", name, part.Number, want)
		}
	}
	for number, studs := range map[string]int{"2420": 3, "77844": 5, "2639": 12, "15397": 5, "73831": 5, "64799": 12} {
		if part, known := PartByNumber(number); !known || part.Shape.Len() != studs {
			t.Errorf("part %s is %+v, want %d studs", number, part, studs)
		}
	}
	if part, _ := PartByNumber("78329"); part.Width != 1 || part.Height != 5 || part.Shape != nil {
		t.Errorf("part 78329 is %+v, want the 1x5", part)
	}
	if _, known := PartByNumber("3001"); known {
		t.Error("a brick is taken for a plate")
	}
}
