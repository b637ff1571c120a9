// Package beam finds good layouts for jigsaws with few labels, such as Eternity II, where a perfect
// one is out of reach. A slip is a join that does not fit.
//
// It is a beam search. It fills the cells row by row, and after each cell keeps only so many partial
// layouts, or states: that number is the beam's width. A state needs only the tiles that are left, and
// the labels on its frontier:
//
//	# # # # # #
//	# # # a b c    # is laid, and the letters are labels that the next cells must fit
//	d e f
//
// The states that stay have the fewest slips and the best odds that the tiles left will fit (odds.go).
// That one ranking makes the beam use up some labels early and put off slips until they pay, so there is
// no schedule to tune. A look at the next cell sharpens it (outlook.go), and a sample says how good a state
// must be to stay (sieve.go). The beam widens in rounds, as far as the memory allows, and then goes a new
// way in each. Between rounds the best layout is polished (polish.go).
package beam

import (
	"math/rand/v2"
	"time"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices.
const (
	// maxTiles keeps a state, which has a bit for each tile, quick to copy.
	maxTiles = 4096
	// growth is how much wider each round is than the last. The earlier rounds add a third to its time.
	growth = 4
	// maxWidth keeps the passes over all the states too short to delay a stop.
	maxWidth = 1 << 23
	// polishShare is the beam's work for each unit of polishing.
	polishShare = 16
	// maxPolishWidth is the most width that counts towards it. Polishing takes one thread, and seldom
	// improves on a wider beam.
	maxPolishWidth = 1 << 14
)

// Suits reports whether a jigsaw's tiles and labels are few enough for a beam.
func Suits(j *jigsaw.Square) bool {
	return len(j.Mate) <= maxLabels && max(j.TileCount, len(j.Cells)) <= maxTiles
}

// Improve offers ever better layouts of a jigsaw that Suits takes. It goes on until the run ends,
// and returns the run's error.
func Improve(run search.Run, j *jigsaw.Square, record *jigsaw.Record) error {
	run = run.Begin(search.RowBeam)
	defer run.End()
	rng, steps := run.Rand(0), len(j.Cells)-len(j.Clues)
	var took time.Duration
	for width := 1; run.Err() == nil; width = min(width*growth, maxWidth) {
		start := time.Now()
		widthAt := func(step, _ int) int { return widening(step, steps, width) }
		// One wide beam beats several narrow ones, so the last round takes all the time that is left.
		thisAndNext := took*growth + took*growth*growth
		if deadline, limited := run.Deadline(); limited && thisAndNext > time.Until(deadline) {
			widthAt = paced(steps, widening(0, steps, width), deadline)
		}
		round(run, j, record, rng, widthAt)
		took = time.Since(start)
	}
	return run.Err()
}

// widening returns the width after a step, for a given mean. It grows evenly from the first step to the
// last: while many tiles are left, most states can go on without a slip, and width gains little.
func widening(step, steps, mean int) int {
	return max(1, int(2*int64(mean)*int64(step+1)/int64(steps+1)))
}

// round offers the layout that one beam finds, and then polishes a layout.
func round(run search.Run, j *jigsaw.Square, record *jigsaw.Record, rng *rand.Rand, widthAt widths) {
	p := newPlan(j, j.NewLayout(), openCells(j), rng)
	widest, work := p.widest(run.Memory), 0
	layout, err := p.sweep(run, func(step, states int) int {
		work += min(states, maxPolishWidth)
		// At its widest, a beam fills the memory for the second half of its steps.
		return min(widthAt(step, states), widest, widening(step, len(p.steps), widest))
	})
	if err != nil {
		return
	}
	record.Offer(run, layout)
	// Half the time, polishing goes on from an earlier layout that is better.
	if best, value, _ := record.Best(); value > j.Value(layout) && rng.IntN(2) == 0 {
		layout = best
	}
	run.Use(search.RowBeamPolish, func(run search.Run) {
		polish(run, j, layout, rng, work/polishShare, func(polished jigsaw.Layout) { record.Offer(run, polished) })
	})
}

// paced returns widths that bring a beam to its last step a little before a deadline. As with widening,
// each step's share of the time is in proportion to its number.
func paced(steps, width int, deadline time.Time) widths {
	// Rough choices.
	const (
		margin      = 25  // a part in so many of the time is kept back
		memory      = 0.9 // older steps count for less, since a state's cost changes along the scan
		maxWidening = 2   // in one step, lest one quick step mislead
	)
	last := time.Now()
	end := deadline.Add(-time.Until(deadline) / margin)
	var made, seconds float64 // moving sums
	return func(step, states int) int {
		now := time.Now()
		if step > 0 {
			made = made*memory + float64(states)
			seconds = seconds*memory + now.Sub(last).Seconds()
			statesPerSecond := made / max(seconds, time.Nanosecond.Seconds())
			sharesLeft := float64(steps-step) * float64(step+1+steps) / 2
			stepSeconds := end.Sub(now).Seconds() * float64(step+1) / sharesLeft
			width = int(max(1, min(statesPerSecond*stepSeconds, maxWidening*float64(width), maxWidth)))
		}
		last = now
		return width
	}
}

// openCells returns the cells without a clue.
func openCells(j *jigsaw.Square) (open []int32) {
	for cell, face := range j.NewLayout() {
		if face == jigsaw.Empty {
			open = append(open, int32(cell))
		}
	}
	return open
}
