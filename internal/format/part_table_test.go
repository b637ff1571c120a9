package format

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// spelt gives a table's rows as "name|sides|count", with "!" after one that may not turn.
func spelt(t *PartTable) string {
	var rows []string
	for _, row := range t.Rows {
		rows = append(rows, row.Name+"|"+strings.Join(row.Sides, "x")+"|"+row.Count+map[bool]string{true: "!"}[row.Fixed])
	}
	return strings.Join(rows, "; ")
}

func TestPastedLinesBecomeRows(t *testing.T) {
	for _, c := range []struct{ lines, rows, told string }{
		{"Part\tLength (mm)\tWidth (mm)\tQty\tGrain\nSide\t1200\t300\t2\tyes\nDoor\t590\t397,5\t\t\n", "Side|1200x300|2!; Door|590x397.5|1", "the length and width are here the width and height"},
		{"Shelf\t764\t280\t4\nDoor\t590\t397.5\t2", "Shelf|764x280|4; Door|590x397.5|2", "name, width, height and quantity"},
		{"764,280\n590,397.5\n", "|764x280|1; |590x397.5|1", "has the table's: mm"},
		{"4;764;280;Shelf\n2;590;397,5;Door", "Shelf|764x280|4; Door|590x397.5|2", "quantity, width, height and name"},
		{"2\t23 1/2\t11¼", "|23 1/2x11 1/4|2", "quantity, width and height"},
		{"764.0\t280.0\t4.0\n590.0\t397.5\t2.0", "|764x280|4; |590x397.5|2", "width, height and quantity"},
		{"8\t8\t100", "|8x8|100", "width, height and quantity"},
		{"1\ta\t60\t40\t2\n2\tb\t50\t40\t2\n3\tc\t9\t9\t1", "a|60x40|2; b|50x40|2; c|9x9|1", "columns passed over: number 1"},
		{"Top\t800 x 320\t2", "Top|800x320|2", "name, size and quantity"},
		{"a\t600\t400\t18\t2\nb\t500\t400\t18\t1", "a|600x400|2; b|500x400|1", "18 thick"},
		{"a\t60\t40\t30\t2\nb\t50\t40\t18\t1", "a|60x40x30|2; b|50x40x18|1", "go in a box"},
		{"name,width,height,qty\na,60,40,2\nb,6o,40,1\nc,60,40,x\nTotal,,,3", "a|60x40|2; b|6ox40|1; c|60x40|x", `line 5 ("Total")`},
		{"a\t60\t40\t2\nb\t60\t\t1\nc\t1,200\t40\t1", "a|60x40|2; b|60x|1; c|1200x40|1", "between thousands: 1,200"},
		{"Teil\tLänge\tBreite\nSeite\t1.200\t300", "Seite|1200x300|1", "between thousands: 1.200"},
		{"1.200\t300\n590\t397,5", "|1200x300|1; |590x397.5|1", "between thousands: 1.200"},
		{"8.500\t12.000\n9.000\t4.250", "|8.5x12|1; |9x4.25|1", "not as thousands: 8.500, 12.000"},
		{"a,1.200,300", "a|1.2x300|1", "not as thousands: 1.200"},
		{"a\t1.200 x 300", "a|1.2x300|1", "not as thousands: 1.200 x 300"},
		{"l\tw\tthickness\n600\t400\t6.350", "|600x400|1", "6.35 thick"},
		{"Side\t1200\t300\t2\t0.72\nTop\t800\t320\t1\t0.256\nTotal\t\t\t3\t0.976", "Side|1200x300|2; Top|800x320|1", "columns passed over: number 5"},
		{"Side\t4\t1200\t300\t18\nTop\t2\t800\t320\t18", "Side|1200x300|4; Top|800x320|2", "quantity, width, height and thickness"},
		{"Side\t2\t3/4\t11 1/4\t72\nShelf\t4\t3/4\t11\t30 1/2", "Side|11 1/4x72|2; Shelf|11x30 1/2|4", "quantity, thickness, width and height"},
		{"4\t24\t12\n1\t18\t10", "|24x12|4; |18x10|1", "quantity, width and height"},
		{"Side\t1200 mm\t300 mm\t2 pcs", "Side|1200x300|2", "height and quantity"},
		{"Mug\t12\t9\t10\t4\t0.35\nBook\t24\t17\t3\t2\t0.6", "Mug|12x9x10|4; Book|24x17x3|2", "go in a box"},
		{"Back\t1200\t800\t6\t1\nSide\t1200\t300\t18\t2\nTop\t800\t320\t18\t1", "Side|1200x300|2; Top|800x320|1", `list of its own: line 1 ("Back")`},
		{"name,w,h,material\na,6,4,oak\nb,6,4,pine\nc,6,4,\nd,6,4,Oak", "a|6x4|1; c|6x4|1; d|6x4|1", `list of its own: line 3 ("b")`},
		{"Part\tLength\tWidth\nDoors\t\t\nLeft\t590\t397", "Left|590x397|1", `remark: line 2 ("Doors")`},
		{"Bookcase\nLow shelf 764 280 4\n\nDoor 590 397,5 2", "Low shelf|764x280|4; Door|590x397.5|2", `line 1 ("Bookcase")`},
		{"- 2 x Shelf 764 x 280\n- 1x Top: 800x320mm", "Shelf|764x280|2; Top|800x320|1", "name, quantity, width and height"},
		{"4 @ 23 1/2\" x 11¼\"", "|23 1/2x11 1/4|4", "quantity, width and height"},
		{"box_2x.png 64x32 (3)\nhero0.png 8×8 x2", "box_2x.png|64x32|3; hero0.png|8x8|2", "name, width, height and quantity"},
		{"name,width (cm),height (cm)\na,60,40\nb,50,?", "a|60x40|1; b|50x?|", ""},
	} {
		table, told := &PartTable{Board: []string{"", ""}, Unit: "mm"}, ""
		if err := table.Paste([]byte(c.lines), func(note string) { told += note + "\n" }); err != nil {
			t.Errorf("%q: %v", c.lines, err)
		} else if spelt(table) != c.rows || !strings.Contains(told, c.told) {
			t.Errorf("%q gives %s, and tells %s", c.lines, spelt(table), told)
		}
	}
}

func TestPastedLinesKeepTheirUnitAndGrain(t *testing.T) {
	const lines = "name,length (in),width (in),grain\nb,23 1/2,10,yes"
	empty := &PartTable{Board: []string{"96", "48"}, Unit: "mm", Rows: []PartRow{{Sides: []string{" "}}}}
	begun := &PartTable{Board: []string{"1220", "2440"}, Unit: "mm", Rows: []PartRow{{Name: "a", Sides: []string{"5", "6"}}}}
	metric := &PartTable{Board: []string{"2440", "1220"}, Unit: "mm"}
	for table, want := range map[*PartTable]string{metric: "mm: b|23 1/2 inx10 in|1!", empty: "in: b|23 1/2x10|1!", begun: "mm: a|5x6|; b|10 inx23 1/2 in|1!"} {
		if err := table.Paste([]byte(lines), nil); err != nil || table.Unit+": "+spelt(table) != want {
			t.Errorf("got %s: %s (%v), want %s", table.Unit, spelt(table), err, want)
		}
	}
}

func TestRefusedLinesLeaveTheTable(t *testing.T) {
	for lines, want := range map[string]string{
		"Shelf 764 280 4\nDoor 2 590 397 1":     "line 2: the line has 4 numbers, and line 1 has 3",
		"Shelf 764 280 4 Door 590 397 2":        "line 1: the line has more numbers",
		"Shelf\nDoor":                           "no header, and 0 columns of numbers",
		"1.200\t300\n590\t397,5":                "line 1: the width \"1.200\" is ambiguous",
		"1,2,3,4,5,6":                           "6 columns of numbers",
		"width;height\n60;40\n1.200;40":         "line 3: the width \"1.200\" is ambiguous",
		"width,height,grain\n6,4,\n6,4,perhaps": "line 3: ",
		"a\t60\t40\t30\t2\nb\t50\t40\t18\t1":    "line 2: the part is 18 thick",
		"PK\x03\x04 xl/":                        "workbook",
		"width,height":                          "no parts",
	} {
		table := &PartTable{Board: []string{"", ""}, Rows: []PartRow{{Name: "kept"}}}
		if err := table.Paste([]byte(lines), nil); err == nil || !strings.Contains(err.Error(), want) || spelt(table) != "kept||" {
			t.Errorf("%q: the fault is %v, and the table %s", lines, err, spelt(table))
		}
	}
}

func TestEveryFaultOfATableHasItsField(t *testing.T) {
	table := &PartTable{Board: []string{"100", ""}, Unit: "mm", Spacing: "3 px", Rows: []PartRow{
		{Sides: []string{"10", "1,200"}}, {}, {Sides: []string{"0", "1"}}, {Sides: []string{"2000000000", "1"}}, {Sides: []string{"1 in", "1/2"}, Count: "1.5"}, {Name: "bare"},
	}}
	p := new(puzzle.Puzzle)
	reading, err := table.Fill(p)
	var keys []string
	for _, fault := range reading.Faults {
		keys = append(keys, fault.Key)
	}
	if want := "rows.0.sides.1 rows.2.sides.0 rows.3.sides.0 rows.4.count rows.5.sides.0 board.1 spacing"; err != nil || strings.Join(keys, " ") != want {
		t.Errorf("the faults are at %v (%v)", keys, err)
	}
	if !slices.Equal(reading.Rows, []int{0, 2, 3, 4, 5}) {
		t.Errorf("the pieces are the rows %v", reading.Rows)
	}
}

func TestATypedMarkIsSettledOrTold(t *testing.T) {
	for _, c := range []struct{ unit, side, want string }{
		{"mm", "1.200", "not as thousands: 1.200"}, {"", "12.500", "not as thousands"}, {"mm", "1,200", "ambiguous"},
		{"in", "23.125", "[] []"}, {"m", "1,200", "[] []"}, {"mm", "1.25", "[] []"},
	} {
		table := &PartTable{Board: []string{"99", "99"}, Unit: c.unit, Rows: []PartRow{{Sides: []string{c.side, "1"}}}}
		reading, _ := table.Fill(new(puzzle.Puzzle))
		if got := fmt.Sprint(reading.Notes, reading.Faults); !strings.Contains(got, c.want) {
			t.Errorf("%s %s: %s", c.side, c.unit, got)
		}
	}
}

// A text that left out a faulty row would be a sound puzzle, and the wrong one.
func TestTheTextOfAFaultyTableIsFaultyToo(t *testing.T) {
	sound := PartRow{Sides: []string{"3", "2"}}
	for _, table := range []PartTable{
		{Board: []string{"9", "9"}, Rows: []PartRow{sound, {Sides: []string{"x", "2"}}}},
		{Board: []string{"9", "9"}, Rows: []PartRow{sound, {Sides: sound.Sides, Count: "-1"}}},
		{Board: []string{"9", "9"}, Spacing: "?", Rows: []PartRow{sound}},
		{Board: []string{"9", "9", ""}, Unit: "mm", Rows: []PartRow{sound}},
	} {
		p := &puzzle.Puzzle{Gaps: true}
		reading, _ := table.Fill(p)
		text, _ := Sketch(p)
		if _, err := Read(strings.NewReader(string(text)), "", Options{}); len(reading.Faults) == 0 || len(text) == 0 || err == nil {
			t.Errorf("%v gives the text %q", table, text)
		}
	}
}

func TestATableSaysAllOfItsPuzzle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	tabled := 0
	for range 300 {
		pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
		axes := 2 + rng.IntN(2)
		size := func() string {
			return strings.Join([]string{fmt.Sprint(2 + rng.IntN(999_999_998)), fmt.Sprint(2 + rng.IntN(999)), "7"}[:axes], "x")
		}
		text := fmt.Sprintf("board = %q\nunit = %q\nspacing = 1\ngoal = %q\nturn = %q\n", size(), pick("", "mm", "0.001 m", "1/127 in", "1/4096 in", "studs"), pick("fit", "fullest"), pick("none", "rotate"))
		for i := range 2 {
			text += fmt.Sprintf("[[piece]]\nname = 'p%d'\nshape = %q\n%s\n", i, size(), pick("", "", "count = 'any'", "count = 3", "count = [0, 3]", "turn = 'none'", "turn = 'rotate'", "color = 'red'", "cost = 2", "group = 'g'"))
		}
		read, err := Read(strings.NewReader(text), "", Options{})
		if err != nil {
			t.Fatal(text, err)
		}
		want, _ := gate.Pass(read)
		table := TableOf(want.Puzzle)
		if table == nil {
			continue
		}
		tabled++
		p := &puzzle.Puzzle{Goal: want.Goal, Gaps: want.Gaps, Turn: puzzle.NoTurn}
		if slices.ContainsFunc(want.Pieces, func(piece puzzle.Piece) bool { return piece.Turn != puzzle.NoTurn }) {
			p.Turn = puzzle.Rotate
		}
		reading, err := table.Fill(p)
		got, _ := gate.Pass(p)
		if err != nil || len(reading.Faults) > 0 || got.Unit.Divisions != want.Unit.Divisions || got.Unit.Name != want.Unit.Name ||
			got.Spacing != want.Spacing || !reflect.DeepEqual(got.Board, want.Board) || !reflect.DeepEqual(got.Pieces, want.Pieces) {
			t.Fatalf("%s\nbecomes %+v (%v, %v)", text, table, err, reading.Faults)
		}
	}
	if tabled < 50 || tabled > 250 {
		t.Errorf("%d of the puzzles are tables", tabled)
	}
}

func TestInventoriesAreToldFromCutLists(t *testing.T) {
	for text, want := range map[string]bool{
		"Part,Color,Quantity\n3024,0,12":                         true,
		"Part,Color,Quantity\n3024,0,many":                       true,
		"size,color,stock\n1x1,White,30":                         true,
		"<INVENTORY><ITEM></ITEM></INVENTORY>":                   true,
		"<map></map>":                                            false,
		"size,color,qty\n600x400,White,3":                        false,
		"Part,Length,Width,Qty,Color\nShelf,764,280,4,White":     false,
		"Part,Height,Depth,Qty,Color\nShelf,764,280,4,Dark Blue": false,
		"0,1,1\n1,1,0":                                           false,
	} {
		if IsInventory([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
