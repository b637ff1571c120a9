package verify

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

func TestJigsawAnswers(t *testing.T) {
	board, _ := puzzle.Box(2, 1, 1)
	p := puzzle.Puzzle{Lattice: puzzle.Square, Board: board, Turn: puzzle.Rotate, Fit: puzzle.Opposite, Border: puzzle.FlatBorder, Clues: []puzzle.Clue{{Tile: 1}},
		Tiles: []puzzle.Tile{{Top: "0", Right: "+a", Bottom: "?", Left: "0"}, {Top: "-a", Right: "0", Bottom: "0", Left: "0"}, {Top: "0", Right: "0", Bottom: "0", Left: "a"}}}
	const first, second = `{"piece":"1","at":[0,0]}`, `,{"piece":"2","at":[1,0],"turns":3}`
	for _, c := range [][3]string{
		{first + second, `"solved","spare":["3"]`, ""},
		{first + second, `"solved","spare":["2"]`, "used twice"},
		{first, `"solved"`, "has no tile"},
		{first + `,{"piece":"2","at":[1,0],"turns":3,"box":[0,0,0,1,1,1]}`, `"solved"`, `or "box"`},
		{first + `,{"piece":"3","at":[1,0]}`, `"solved"`, `"+a" meets "a"`},
		{first + `,{"piece":"2","at":[1,0]}`, `"solved"`, "border rule"},
		{first + `,{"piece":"2","at":[0,0]}`, `"solved"`, "both lie"},
		{first + `,{"piece":"2","at":[2,0]}`, `"solved"`, "not a cell"},
		{first + `,{"piece":"2","at":[1,0],"flipped":true}`, `"solved"`, "flipped"},
		{`{"piece":"3","at":[0,0],"turns":2}` + second, `"solved"`, "clue"},
		{first + `,{"piece":"2","at":[1,0]}`, `"feasible","value":-1,"bound":1`, ""},
		{first + second, `"optimal","value":2,"bound":2`, "has the value 1"},
		{first + second, `"feasible","value":1,"bound":0`, "the bound 0 is wrong"},
	} {
		var a puzzle.Answer
		if err := json.Unmarshal([]byte(`{"placements":[`+c[0]+`],"status":`+c[1]+`}`), &a); err != nil {
			t.Fatal(err)
		}
		if p.Goal = puzzle.Fit; a.Value != nil {
			p.Goal = puzzle.Best
		}
		if err := Answer(&p, &a); (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v", c, err)
		}
	}
}
