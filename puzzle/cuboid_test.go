package puzzle

import (
	"encoding/json"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestABoxIsLikeItsPicture(t *testing.T) {
	box, _ := Box(3, 2, 2)
	drawn, _ := NewShape(3, 2, 2)
	for c := range box.Cells() {
		if drawn.IsBox() || drawn.Set(c, PlainColor) != nil {
			t.Fatalf("at %v the picture is a box already, or takes no cell", c)
		}
	}
	same := slices.Equal(slices.Collect(box.Cells()), slices.Collect(drawn.Cells())) && slices.Equal(box.Colors(), drawn.Colors())
	if !same || !drawn.IsBox() || !box.IsBox() || box.Len() != 12 || box.Has(Cell{X: 3}) || box.Color(Cell{2, 1, 1}) != PlainColor {
		t.Errorf("the box is %+v, and its picture %+v", box, drawn)
	}
	changed := box.Clone()
	for _, color := range []string{"", "a", PlainColor} {
		if err := changed.Set(Cell{X: 1}, color); err != nil || changed.IsBox() != (color == PlainColor) || changed.Color(Cell{}) != PlainColor {
			t.Errorf("with a cell of the colour %q: got %+v, %v", color, changed, err)
		}
		if !box.IsBox() || !slices.Equal(box.Colors(), []string{PlainColor}) {
			t.Errorf("a change to its clone made the box %+v", box)
		}
	}
}

func TestTheLargestBox(t *testing.T) {
	box, err := Box(MaxSide, MaxSide, MaxSide)
	if err != nil || box.Len() != math.MaxInt || !box.Has(Cell{MaxSide - 1, MaxSide - 1, MaxSide - 1}) {
		t.Fatalf("got %+v, %v", box, err)
	}
	if err := box.Set(Cell{}, ""); err == nil || !strings.Contains(err.Error(), "limit") || !box.IsBox() {
		t.Errorf("taking a cell away gives %v", err)
	}
	if flat, _ := Box(MaxSide, MaxSide, 1); flat.Len() != MaxSide*MaxSide {
		t.Errorf("the largest square has %d cells", flat.Len())
	}
	if _, err := Box(MaxSide+1, 1, 1); err == nil {
		t.Error("a longer side is allowed")
	}
}

func TestABoxInJSON(t *testing.T) {
	asBox := Placement{Piece: "A", Box: &Cuboid{9, 0, 9, 2, 1, 2}}
	asCells := Placement{Piece: "A", Cells: slices.Collect(asBox.Covered())}
	flat := Placement{Piece: "A", Box: &Cuboid{1, 2, 0, MaxSide, 4, 1}}
	for _, c := range []struct {
		lattice   Lattice
		compact   bool
		placement Placement
		want      string
	}{
		{Cube, false, asBox, `"cells":[[9,0,9],[10,0,9],[9,0,10],[10,0,10]]`},
		{Cube, false, asCells, `"cells":[[9,0,9],[10,0,9],[9,0,10],[10,0,10]]`},
		{Cube, true, asBox, `"box":[9,0,9,2,1,2]`},
		{Cube, true, asCells, `"box":[9,0,9,2,1,2]`},
		{Cube, true, Placement{Piece: "A", Cells: asCells.Cells[:3]}, `"cells":[[9,0,9],[10,0,9],[9,0,10]]`},
		{Cube, false, flat, `"box":[1,2,0,1000000000,4,1]`},
		{Square, false, flat, `"rect":[1,2,1000000000,4]`},
	} {
		text, _ := json.Marshal(Answer{Status: Solved, Lattice: c.lattice, Compact: c.compact, Placements: []Placement{c.placement}})
		if !strings.Contains(string(text), `{"piece":"A",`+c.want+`}`) {
			t.Errorf("got %s, want %s", text, c.want)
		}
		var read Answer
		if err := json.Unmarshal(text, &read); err != nil {
			t.Fatal(err)
		}
		got, _ := read.Placements[0].AsBox()
		if want, _ := c.placement.AsBox(); got != want {
			t.Errorf("%s reads back as %v", text, got)
		}
	}
}

func TestVolumesInJSON(t *testing.T) {
	largest := Cuboid{Width: MaxSide, Height: MaxSide, Depth: MaxSide}.Volume()
	for want, bound := range map[string]*big.Int{
		`"value":7,"bound":922337203685477`:              big.NewInt(922337203685477),
		`"value":7,"bound":922337203685478`:              big.NewInt(922337203685478),
		`"value":7,"bound":1000000000000000000000000000`: largest,
	} {
		a, read := Answer{Status: Feasible, Lattice: Square}, Answer{}
		a.SetVolumes(big.NewInt(7), bound)
		text, _ := json.Marshal(a)
		if err := json.Unmarshal(text, &read); err != nil || !strings.Contains(string(text), want) || !reflect.DeepEqual(read, a) {
			t.Errorf("%s reads back as %+v, %v", text, read, err)
		}
		if _, got := read.Standing(); got.Num().Cmp(bound) != 0 || (read.Wide == nil) != strings.HasSuffix(want, "477") {
			t.Errorf("%s has the bound %v, and Wide is %v", text, got, read.Wide)
		}
	}
}
