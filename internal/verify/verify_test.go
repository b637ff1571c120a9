package verify_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// check takes the lines of a puzzle with ";" between them, and an answer's JSON with ' for ".
func check(t *testing.T, lines, answer, want string) {
	t.Helper()
	p, err := format.Read(strings.NewReader(strings.ReplaceAll(lines, ";", "\n")), "", format.Options{})
	if err == nil {
		var checked model.Checked
		checked, err = gate.Pass(p)
		p = checked.Puzzle
	}
	var a puzzle.Answer
	if err == nil {
		err = json.Unmarshal([]byte(strings.ReplaceAll(answer, "'", `"`)), &a)
	}
	if err != nil {
		t.Fatalf("%s: %v", lines, err)
	}
	if err := verify.Answer(p, &a); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s\n%s\ngot %v, want %q", lines, answer, err, want)
	}
}

func TestLayouts(t *testing.T) {
	const (
		domino = `;[[piece]];name="A";shape="##";`
		skew   = `board="3x3";gaps=true;[[piece]];name="A";shape=".##/##.";`
		screw  = `board="2x2x2";gaps=true;[[piece]];name="A";shape="##/#.//.#/..";`
		left   = `{'piece':'A','rect':[0,0,2,1]}`
		right  = `{'piece':'A','rect':[2,0,2,1]}`
		middle = `{'piece':'A','rect':[1,0,2,1]}`
	)
	on := func(cells string) string { return `{'piece':'A','cells':[` + cells + `]}` }
	for _, c := range [][3]string{
		{`board="4x1"` + domino + `count=2`, left + "," + right, ""},
		{`board="4x1"` + domino + `count=2`, left + "," + middle, "overlaps"},
		{`board="4x1"` + domino + `count=2`, left, "at least 2"},
		{`board="4x1"` + domino, left + "," + right, "more often"},
		{`board="4x1"` + domino, left, "[2, 0] is not covered"},
		{`board="4x1";gaps=true` + domino, left, ""},
		{`board="4x1";optional="..##"` + domino, left, ""},
		{`board="4x1";optional="..#"` + domino, left, "[3, 0] is not covered"},
		{`board="##?*"` + domino, left, "[3, 0] is not covered"},
		{`board="2x1"` + domino, `{'piece':'B'}`, "no piece"},
		{`board="2x1"` + domino, middle, "not a cell"},
		{`board="2x1"` + domino, on("[0,0],[0,0]"), "twice"},
		{`board="2x1"` + domino, on("[0,0]"), "area of 2"},
		{`board="2x1"` + domino, on("[0,0],[1,0,1]"), "not a cell"},
		{`board="2x1"` + domino, `{'piece':'A','rect':[0,0,0,9000000000000000000]}`, "rectangle"},
		{`board="2x1"` + domino, `{'piece':'A','rect':[9223372036854775807,0,2,1]}`, "not a cell"},
		{`board="3x1"` + domino, `{'piece':'A','cells':[[0,0],[1,0]],'at':[2,0]}`, `laid with "at"`},
		{`board="3x1"` + domino, `{'piece':'A','rect':[0,0,2,1],'at':[2,0]}`, `laid with "at"`},
		{`board="#.#"` + domino, on("[0,0],[2,0]"), "shape"},
		{`board="4x1";gaps=true;start="AA"` + domino, on("[1,0],[0,0]"), ""},
		{`board="4x1";gaps=true;start="AA"` + domino, middle, "does not keep"},

		{skew, on("[0,0],[1,0],[1,1],[2,1]"), ""},
		{skew + `turn="rotate"`, on("[0,0],[1,0],[1,1],[2,1]"), "flipped"},
		{skew + `turn="rotate"`, on("[0,0],[0,1],[1,1],[1,2]"), ""},
		{skew + `turn="none"`, on("[0,0],[0,1],[1,1],[1,2]"), "rotated"},
		{screw, on("[0,0,1],[1,0,1],[0,1,1],[1,0,0]"), "flipped"},
		{screw + `turn="flip"`, on("[0,0,1],[1,0,1],[0,1,1],[1,0,0]"), ""},
		{`lattice="hex";board=" #/#";drawing="A A"`, on("[1,0],[0,1]"), ""},
		{`lattice="triangle";board="v";drawing="A"`, on("[0,0]"), ""},
		{`lattice="triangle";board="v";drawing="A";turn="none"`, on("[0,0]"), "rotated"},

		{`board="ab"` + domino, left, "one colour"},
		{`board="a*"` + domino, left, ""},
		{`board="ab"` + domino + `on="*"`, left, ""},
		{`board="a?"` + domino + `on="a"`, left, ""},
		{`board="ab"` + domino + `on="a"`, left, `colour "a"`},
		{`board="ab";allow=[["a","b"]]` + domino + `on="a"`, left, ""},
		{`board="ab";allow=[["b","a"]]` + domino + `on="a"`, left, `colour "a"`},
		{`board="ab"` + domino + `on="ba"`, left, ""},
		{`board="ab"` + domino + `on="*b"`, left, ""},
		{`board="ab";turn="none"` + domino + `on="ba"`, left, "colours"},
		{`board="aa"` + domino, `{'piece':'A','rect':[0,0,2,1],'color':'a'}`, ""},
		{`board="aa"` + domino, `{'piece':'A','rect':[0,0,2,1],'color':'b'}`, "said to lie"},
	} {
		check(t, c[0], `{'status':'solved','placements':[`+c[1]+`]}`, c[2])
	}
}

func TestClaims(t *testing.T) {
	for _, c := range [][3]string{
		{"fewest", `'optimal','value':1,'bound':1`, ""},
		{"fewest", `'optimal','value':2,'bound':2`, "has the value 1"},
		{"fewest", `'optimal','value':1`, "needs both"},
		{"cheapest", `'feasible','value':2.5,'bound':2`, ""},
		{"cheapest", `'feasible','value':2.5,'bound':3`, "bound 3 is wrong"},
		{"cheapest", `'feasible','value':2.5,'bound':2.5`, "exactly when"},
		{"cheapest", `'optimal','value':2.5,'bound':2`, "exactly when"},
		{"fullest", `'feasible','value':2,'bound':3`, ""},
		{"fullest", `'feasible','value':2,'bound':1`, "bound 1 is wrong"},
		{"fit", `'optimal','value':1,'bound':1`, `"fit"`},
		{"fit", `'counted'`, "no layout"},
		{"fit", `'impossible'`, "no layout"},
	} {
		check(t, `board="##?";goal="`+c[0]+`";[[piece]];shape="##";cost=2.5`, `{'placements':[{'piece':'1','rect':[0,0,2,1]}],'status':`+c[1]+`}`, c[2])
	}
}

func TestBoxesAtTheirRealSizes(t *testing.T) {
	const (
		sheet  = `board="1000000000x600";[[piece]];name="A";shape="500000000x600";count=[1,2]`
		spaced = `spacing=3;board="1003x600";[[piece]];name="A";shape="500x600";count=2`
		crate  = `board="1000000000x1000000000x1000000000";goal="fullest";[[piece]];name="A";shape="1000000000x1000000000x999999999"`
		quilt  = `board="2000000x1000000";parts="squares"`
		left   = `{'piece':'A','rect':[0,0,500000000,600]}`
		filled = `'placements':[{'piece':'A','box':[1,0,0,999999999,1000000000,1000000000]}],'status':'feasible',`
		square = `{'piece':'1000000x1000000','rect':[0,0,1000000,1000000]}`
	)
	solved := func(placements string) string { return `'status':'solved','placements':[` + placements + `]` }
	for _, c := range [][3]string{
		{sheet, solved(left + `,{'piece':'A','box':[500000000,0,0,500000000,600,1]}`), ""},
		{sheet, solved(left), "[500000000, 0] is not covered"},
		{sheet, solved(left + `,{'piece':'A','rect':[499999999,0,500000000,600]}`), `overlaps piece "A" of placement 1 at [499999999, 0]`},
		{sheet, solved(`{'piece':'A','rect':[500000001,0,500000000,600]}`), "[1000000000, 0], which is not a cell"},
		{sheet, solved(`{'piece':'A','rect':[9223372036854775807,0,500000000,600]}`), "not a cell"},
		{sheet, solved(`{'piece':'A','rect':[-9223372036854775808,0,500000000,600]}`), "not a cell"},
		{sheet, solved(`{'piece':'A','rect':[0,0,500000000,599]}`), "has the size 500000000x600, but is laid as 500000000x599"},
		{sheet, solved(`{'piece':'A','rect':[0,0,500000000,600],'cells':[[0,0]]}`), "one full rectangle"},
		{sheet, solved(``), "at least 1"},
		{spaced, solved(`{'piece':'A','rect':[0,0,500,600]},{'piece':'A','rect':[503,0,500,600]}`), ""},
		{spaced, solved(`{'piece':'A','rect':[0,0,500,600]},{'piece':'A','rect':[502,0,500,600]}`), "is 2 from"},
		{crate, filled + `'value':999999999000000000000000000,'bound':1000000000000000000000000000`, ""},
		{crate, filled + `'value':999999999000000000000000001,'bound':1000000000000000000000000000`, "has the value 999999999000000000000000000"},
		{crate, filled + `'value':999999999000000000000000000,'bound':5`, "bound 5 is wrong"},
		{quilt, solved(square + `,{'piece':'1000000x1000000','rect':[1000000,0,1000000,1000000]}`), ""},
		{quilt, solved(square), "[1000000, 0] is not covered"},
		{quilt, solved(`{'piece':'1000000x2000000','rect':[0,0,2000000,1000000]}`), "not a square"},
		{quilt + `;max_size="999999"`, solved(square), "largest size"},
	} {
		check(t, c[0], "{"+c[1]+"}", c[2])
	}
}
