package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	rungCap = 2 * time.Second
	// A rung is run up to rungRuns times, until it has had rungRepeat, and its best time counts.
	rungRuns, rungRepeat = 3, 200 * time.Millisecond
)

// A ladder is one job at rising sizes, which cross the limits at which Inlay changes its method.
type ladder struct {
	name    string // says what the size n is
	command string // with its flags
	file    string // its extension says how the text is read
	sizes   []int
	power   float64 // the job's work grows as n to this power
	text    func(n int) string
}

// A rung is a ladder's outcome at one size.
type rung struct {
	size int
	result
}

// A jump is a pair of neighbouring rungs, and how many times dearer one is than the other explains.
type jump struct {
	from, to rung
	factor   float64
}

// rising returns the multiples of unit from first to last, each with about twice the work of the one before.
func rising(first, last, unit int, power float64) (sizes []int) {
	for n := float64(first); n < float64(last)+0.5; n *= math.Pow(2, 1/power) {
		sizes = append(sizes, int(math.Round(n/float64(unit)))*unit)
	}
	return slices.Compact(sizes)
}

// climb times the rungs in turn, until two in a row run out of time.
func (d ladder) climb(ctx context.Context, l *lab, limit time.Duration) (rungs []rung, err error) {
	file := filepath.Join(l.dir, d.file)
	for _, n := range d.sizes {
		if err := os.WriteFile(file, []byte(d.text(n)), 0o666); err != nil {
			return nil, err
		}
		var runs []result
		for start := time.Now(); len(runs) == 0 || len(runs) < rungRuns && time.Since(start) < rungRepeat; {
			r, err := l.within(limit, d.command, file).run(ctx)
			if err != nil {
				return nil, fmt.Errorf("n = %d: %w", n, err)
			}
			runs = append(runs, r)
		}
		rungs = append(rungs, rung{n, slices.MinFunc(runs, func(a, b result) int { return cmp.Compare(a.elapsed, b.elapsed) })})
		if last := len(rungs) - 1; last > 0 && rungs[last].capped && rungs[last-1].capped {
			break
		}
	}
	return rungs, nil
}

// worstJump finds where the cost of a unit of work rises most, or where a job takes longest beside a larger one.
func worstJump(rungs []rung, power float64) (worst jump) {
	for i, to := range rungs[1:] {
		from := rungs[i]
		slower := to.elapsed.Seconds() / from.elapsed.Seconds()
		factor := max(slower/math.Pow(float64(to.size)/float64(from.size), power), 1/slower)
		if factor > worst.factor {
			worst = jump{from, to, factor}
		}
	}
	return worst
}

func (r rung) String() string {
	return fmt.Sprintf("%d: %s%s", r.size, over(r.capped), timeText(r.elapsed))
}

// climbAll prints the table of a suite of ladders and, if asked, every rung.
func climbAll(ctx context.Context, l *lab, s suite, limit time.Duration, everyRung bool) error {
	fmt.Print(tableTitle(s), "| Job | Work | First n: time | Last | Worst jump | From | To |\n|---|---|--:|--:|--:|--:|--:|\n")
	product, worst, worstName, anyCapped := 1.0, 0.0, "", false
	var details strings.Builder
	for _, d := range s.ladders {
		rungs, err := d.climb(ctx, l, limit)
		if err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
		j, capped := worstJump(rungs, d.power), slices.ContainsFunc(rungs, func(r rung) bool { return r.capped })
		fmt.Printf("| %s | n^%g | %v | %v | %s%.1f× | %v | %v |\n", d.name, d.power, rungs[0], rungs[len(rungs)-1], over(capped), j.factor, j.from, j.to)
		product, anyCapped = product*j.factor, anyCapped || capped
		if j.factor > worst {
			worst, worstName = j.factor, d.name
		}
		fmt.Fprintf(&details, "\n- %s:", d.name)
		for _, r := range rungs {
			fmt.Fprintf(&details, " %v;", r)
		}
	}
	fmt.Printf("| Geometric mean | | | | %s%.1f× | | |\n", over(anyCapped), math.Pow(product, 1/float64(len(s.ladders))))
	fmt.Printf("| Worst: %s | | | | %s%.1f× | | |\n", worstName, over(anyCapped), worst)
	if everyRung {
		fmt.Println(&details)
	}
	return nil
}
