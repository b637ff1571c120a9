package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// Short contests are repeated until they have had this long, or this many rounds.
const (
	enoughTime   = 5 * time.Second
	enoughRounds = 21
)

// oneRound is a time that any round outlasts, so that a contest is not repeated.
const oneRound = time.Nanosecond

// A contest is one case: Inlay and a rival on the same work.
type contest struct {
	name string
	// enter prepares both sides. The rival is the zero entrant when Inlay is timed alone.
	enter func(*lab) (ours runner, rival entrant, err error)
}

// An entrant is a rival, under the name that the table gives it.
type entrant struct {
	name string
	runner
}

// A runner does a contest's work once.
type runner interface {
	run(context.Context) (result, error)
}

// A runnerFunc is a function as a runner.
type runnerFunc func(context.Context) (result, error)

func (f runnerFunc) run(ctx context.Context) (result, error) { return f(ctx) }

// recorded is a run that has been made already.
type recorded result

func (r recorded) run(context.Context) (result, error) { return result(r), nil }

// timeWithin times work that runs inside bench, so that all of its time counts as user time.
func timeWithin(ctx context.Context, limit time.Duration, work func(context.Context) (facts, error)) (result, error) {
	limited, stop := context.WithTimeout(ctx, limit)
	defer stop()
	start := time.Now()
	found, err := work(limited)
	elapsed := time.Since(start)
	return result{elapsed: elapsed, user: elapsed, capped: limited.Err() != nil, facts: found}, cmp.Or(err, ctx.Err())
}

type result struct {
	elapsed time.Duration
	user    time.Duration // processor time outside the operating system
	memory  int64         // peak resident bytes, or 0 if unknown
	facts   facts
	capped  bool // stopped before it had its answer, or its proof

	instructions int64 // that were executed, if an emulator counted them
}

// facts are what a solver says about a puzzle, under the keys of Inlay's JSON answer.
type facts map[string]string

// refutes reports whether a value is better than the other facts' bound allows.
func (f facts) refutes(other facts) bool {
	if f.maximises() || other.maximises() {
		return below(other["bound"], f["value"])
	}
	return below(f["value"], other["bound"])
}

func (f facts) maximises() bool { return below(f["value"], f["bound"]) }

// below reports whether two texts are amounts, and the first is less.
func below(a, b string) bool {
	first, badFirst := puzzle.ParseAmount(a)
	second, badSecond := puzzle.ParseAmount(b)
	return badFirst == nil && badSecond == nil && first < second
}

func (c contest) hold(ctx context.Context, l *lab) (row, error) { return c.holdFor(ctx, l, enoughTime) }

// holdFor runs the two sides in turn, so that a change in the machine's pace falls on both.
func (c contest) holdFor(ctx context.Context, l *lab, enough time.Duration) (row, error) {
	inlay, rival, err := c.enter(l)
	if err != nil {
		return row{}, err
	}
	var ours, theirs []result
	// An odd number of rounds has a true median.
	for start := time.Now(); len(ours)%2 == 0 || len(ours) < enoughRounds && time.Since(start) < enough; {
		our, their, err := round(ctx, inlay, rival)
		if err != nil {
			return row{}, err
		}
		ours, theirs = append(ours, our), append(theirs, their)
	}
	return row{name: c.name, rival: rival.name, rounds: len(ours), ours: median(ours), theirs: median(theirs)}, nil
}

func round(ctx context.Context, inlay runner, rival entrant) (ours, theirs result, err error) {
	if ours, err = inlay.run(ctx); err != nil || rival.runner == nil {
		return ours, theirs, err
	}
	if theirs, err = rival.run(ctx); err != nil {
		return ours, theirs, err
	}
	if ours.facts.refutes(theirs.facts) || theirs.facts.refutes(ours.facts) {
		return ours, theirs, fmt.Errorf("a value is beyond the other's bound: %v for Inlay and %v for %s", ours.facts, theirs.facts, rival.name)
	}
	if ours.capped || theirs.capped {
		return ours, theirs, nil
	}
	for key, value := range theirs.facts {
		if ours.facts[key] != value {
			return ours, theirs, fmt.Errorf("the answers differ: %s is %q for Inlay and %q for %s", key, ours.facts[key], value, rival.name)
		}
	}
	return ours, theirs, nil
}

// median returns the middle of each time, and the greatest memory.
func median(results []result) result {
	slices.SortFunc(results, func(a, b result) int { return cmp.Compare(a.elapsed, b.elapsed) })
	middle := results[len(results)/2]
	slices.SortFunc(results, func(a, b result) int { return cmp.Compare(a.user, b.user) })
	middle.user = results[len(results)/2].user
	for _, r := range results {
		middle.memory = max(middle.memory, r.memory)
	}
	return middle
}
