package search

import (
	"regexp"
	"testing"
)

func TestTraceSumsTheRunsOfAllThreads(t *testing.T) {
	var trace Trace
	run := NewRun(t.Context(), 4, 0, 0).Traced(&trace)
	best := NewIncumbent("first", 9, 0, nil)
	run.Use(Windows, func(run Run) {
		run.Each(500, func(int) { run.Use(Bitset, Run.Answered) })
		best.Offer(run, 7, func() string { return "second" })
		best.Prove(run, 3)
	})
	run.Use(Bitset, func(run Run) {
		best.Offer(run, 8, func() string { return "worse" })
		best.Prove(run, 7)
		run.Answered()
	})
	run.End()
	const want = `technique        runs    seconds  result
search              1      #.###
  windows           1      #.###  1 better layout (the last), 1 better bound
    bitset        500      #.###  answered 500 times
  bitset            1      #.###  answered, 1 better bound (the last)
`
	if got := regexp.MustCompile(`[ \d]\d\.\d{3}`).ReplaceAllString(trace.String(), " #.###"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if layout, _, _ := best.Best(); layout != "second" || !best.Proved() {
		t.Errorf("the best is %q, and proved is %v", layout, best.Proved())
	}
}

func TestNoTraceAllocatesNothing(t *testing.T) {
	run := NewRun(t.Context(), 1, 0, 0)
	if n := testing.AllocsPerRun(10, func() { run.Use(Bitset, Run.Answered) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSwitchOff(t *testing.T) {
	ctx, err := SwitchOff(t.Context(), TreeDecomposition.Name, Beam.Name)
	if err != nil {
		t.Fatal(err)
	}
	run, names := NewRun(ctx, 1, 0, 0).Aside(), map[string]bool{}
	for _, technique := range Techniques() {
		used := false
		run.Use(technique, func(Run) { used = true })
		if used == (technique == TreeDecomposition || technique == Beam) || names[technique.Name] {
			t.Errorf("%s: used is %v, and its name is taken is %v", technique.Name, used, names[technique.Name])
		}
		names[technique.Name] = true
	}
	for _, name := range []string{"nit", Greedy.Name} {
		if _, err := SwitchOff(t.Context(), name); err == nil {
			t.Errorf("%q was switched off", name)
		}
	}
}
