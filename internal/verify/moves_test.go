package verify_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func TestMovesAreReplayed(t *testing.T) {
	// The key must go right before it can leave by the gap at the top.
	const flat = `board = "##../#???/####"
		piece = [{name = "F", shape = "##../#..#/####"}, {name = "K", shape = "#", count = 1}]`
	const laid = `"placements": [{"piece": "F", "cells": [[0,0],[1,0],[0,1],[3,1],[0,2],[1,2],[2,2],[3,2]]}, {"piece": "K", "cells": [[1,1]]}]`
	const right, out = `{"pieces": [1], "step": [1, 0]}`, `{"pieces": [1], "step": [0, -1], "out": true}`
	const triangles = "lattice = 'triangle'\nboard = '^v^'\ngaps = true\npiece = [{name = 'T', shape = '^', count = 2}]"
	const pair = `"placements": [{"piece": "T", "cells": [[0,0]]}, {"piece": "T", "cells": [[1,0]]}]`
	for _, c := range []struct{ puzzle, answer, fault string }{
		{flat, laid + `, "level": 2, "moves": [` + right + `,` + out + `]`, ""},
		{flat, laid + `, "moves": [{"pieces": [0], "step": [-1, 0]},` + out + `]`, ""},
		{flat, laid + `, "level": 1, "moves": [` + right + `,` + out + `]`, "claims the level 1"},
		{flat, laid + `, "level": 2`, "still together"},
		{flat, laid + `, "moves": [` + right + `]`, "still together"},
		{flat, laid + `, "moves": [` + out + `]`, "move 1: placement 2 runs into placement 1"},
		{flat, laid + `, "moves": [{"pieces": [1], "step": [3, 0]}]`, "runs into"},
		{flat, laid + `, "moves": [{"pieces": [1], "step": [1, 0], "out": true}]`, "runs into"},
		{flat, laid + `, "moves": [{"pieces": [1], "step": [1, -1], "out": true}]`, "not along one axis"},
		{flat, laid + `, "moves": [{"pieces": [1], "step": [0, 0, 1], "out": true}]`, "not along one axis"},
		{flat, laid + `, "moves": [{"pieces": [1], "step": [0, 0]}]`, "not along one axis"},
		{flat, laid + `, "moves": [{"pieces": [0, 1], "step": [1, 0]}]`, "a whole part"},
		{flat, laid + `, "moves": [{"pieces": [1, 1], "step": [1, 0]}]`, "twice"},
		{flat, laid + `, "moves": [{"pieces": [2], "step": [1, 0]}]`, "the index 2"},
		{flat, laid + `, "moves": [{"pieces": [], "step": [1, 0]}]`, "no piece"},
		{flat, laid + `, "moves": [` + right + `,` + out + `, {"pieces": [0, 1], "step": [1, 0]}]`, "apart already"},
		{strings.ReplaceAll(flat, `name =`, `group = 1, name =`), laid + `, "moves": []`, ""},
		{strings.Replace(flat, `name =`, `group = 1, name =`, 1), laid + `, "moves": []`, "still together"},
		{strings.Replace(flat, `count = 1`, `hole = true`, 1), laid + `, "moves": []`, ""},
		{triangles, pair + `, "moves": [{"pieces": [0], "step": [1, 1], "out": true}]`, ""},
		{triangles, pair + `, "moves": [{"pieces": [1], "step": [2, 0], "out": true}]`, ""},
		{triangles, pair + `, "moves": [{"pieces": [0], "step": [2, 0]}]`, "runs into"},
		{triangles, pair + `, "moves": [{"pieces": [1], "step": [-2, 0]}]`, "runs into"},
		{triangles, pair + `, "moves": [{"pieces": [0], "step": [1, -1]}]`, "runs into"},
		{triangles, pair + `, "moves": [{"pieces": [1], "step": [1, 0]}]`, "not along one axis"},
	} {
		p, err := inlay.Read(strings.NewReader(c.puzzle), "test.toml", inlay.LoadOptions{})
		answer := new(puzzle.Answer)
		if err == nil {
			err = json.Unmarshal([]byte(`{"status": "solved", `+c.answer+`}`), answer)
		}
		if err != nil {
			t.Fatal(err)
		}
		if err := inlay.Check(p, answer); (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s\ngot %v, want %q", c.answer, err, c.fault)
		}
	}
}
