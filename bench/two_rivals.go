package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/base/words"
)

// brief is a time within which a peer's is mostly that of starting a process.
const brief = 20 * time.Millisecond

const twoRivalsHead = "| Case | Inlay | Peak memory | Plain program | Its time | Ratio | CP-SAT's time | Ratio | Better peer |\n" +
	"|---|--:|--:|---|--:|--:|--:|--:|---|\n"

// holdAgainstTwo prints the table of a suite whose cases have a second rival.
func holdAgainstTwo(ctx context.Context, l *lab, s suite) error {
	fmt.Print(tableTitle(s), twoRivalsHead)
	var seconds, betters []row
	for _, c := range s.contests {
		first, err := c.holdFor(ctx, l, s.repeatFor)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		_, rival, err := s.others[c.name].enter(l)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		second := row{name: c.name, rival: rival.name, ours: first.ours}
		if rival.runner != nil { // it is slow to start, so it runs once
			_, second.theirs, err = round(ctx, recorded(first.ours), rival)
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			seconds = append(seconds, second)
		}
		betters = append(betters, better(first, second))
		fmt.Println(twoRivalsRow(first, second))
	}
	fmt.Print(twoRivalsFoot(seconds, betters))
	return nil
}

// better returns the row of the rival that answered sooner.
func better(first, second row) row {
	if second.rival == "" || second.theirs.capped || !first.theirs.capped && first.theirs.elapsed <= second.theirs.elapsed {
		return first
	}
	return second
}

// wallRatio is the geometric mean of some rows' ratios by the wall clock.
func wallRatio(rows ...row) string {
	ratio, _, _ := strings.Cut(meanRatios(rows), " | ")
	return ratio
}

func twoRivalsRow(first, second row) string {
	side := func(r row) string {
		if r.rival == "" {
			return " | "
		}
		return over(r.theirs.capped) + timeText(r.theirs.elapsed) + " | " + wallRatio(r)
	}
	best := better(first, second)
	if best.theirs.capped {
		best.rival = "none answered"
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %s | %s |", first.name, over(first.ours.capped)+timeText(first.ours.elapsed),
		memoryText(first.ours.memory), first.rival, side(first), side(second), best.rival)
}

// twoRivalsFoot sums up the rows against CP-SAT, and those against the better peer. A run that was
// stopped counts with the time that it had.
func twoRivalsFoot(seconds, betters []row) (foot string) {
	lasting := func(rows []row) []row {
		return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.theirs.elapsed <= brief })
	}
	if len(seconds) > 0 {
		foot += fmt.Sprintf("\nAgainst CP-SAT, the geometric mean of %s is %s.", words.Count(len(seconds), "case"), wallRatio(seconds...))
	}
	if rows := lasting(betters); len(rows) > 0 {
		worst := worstOf(rows)
		foot += fmt.Sprintf("\nThe better peer takes over %v in %s. There the geometric mean against it is %s, and the worst is %s: %s.",
			brief, words.Count(len(rows), "case"), wallRatio(rows...), worst.name, wallRatio(worst))
	}
	return foot + "\n"
}
