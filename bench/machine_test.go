package main

import (
	"context"
	"strings"
	"testing"
)

// A counter's result is how often it has run.
type counter struct{ runs int64 }

func (c *counter) run(context.Context) (result, error) {
	c.runs++
	return result{memory: c.runs}, nil
}

func TestKernelsShareOneRunOfTheRival(t *testing.T) {
	var slow counter
	for i, c := range onEachKernel(contest{"box", func(*lab) (runner, entrant, error) { return process{}, entrant{"slow", &slow}, nil }}) {
		ours, rival, _ := c.enter(nil)
		if r, _ := rival.run(t.Context()); r.memory != 1 {
			t.Errorf("%s has run %d of the rival", c.name, r.memory)
		}
		if env, want := ours.(process).env, "GODEBUG="+instructionSets()[i].godebug; env[0] != want {
			t.Errorf("%s has %v, want %s", c.name, env, want)
		}
	}
}

func TestInstructionsAreCountedEachTimeThatTheirBlockRuns(t *testing.T) {
	const log = `----------------
IN: main.f
0x00010a20:  f1000400  subs     x0, x0, #1
0x00010a24:  54ffffe1  b.ne     #0x10a20

Trace 0: 0x7f3c10000100 [0000000000000000/0000000000010a20/00000001/00000200] main.f
Trace 0: 0x7f3c10000100 [0000000000000000/0000000000010a20/00000001/00000200] main.f
----------------
IN: main.f
0x00010a28:  d65f03c0  ret

Trace 0: 0x7f3c10000240 [0000000000000000/0000000000010a28/00000001/00000200] main.f
Trace 0: 0x7f3c10000100 [0000000000000000/0000000000010a20/00000001/00000200] main.f
`
	if got, err := executed(strings.NewReader(log)); got != 7 || err != nil {
		t.Errorf("got %d, %v, want 7", got, err)
	}
}
