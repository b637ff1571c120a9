// Package match solves edge-matching jigsaws: it finds, lists and counts the perfect layouts, says
// why there is none, and finds the best fit when tiles are lost or damaged.
//
// Every puzzle here has tiles and has passed the gate.
package match

import (
	"slices"

	"github.com/inlay/inlay/internal/match/grow"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/mend"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Solve returns one perfect layout, the lexicographically first if asked, or why there is none.
func Solve(run search.Run, p *puzzle.Puzzle, first bool) (*puzzle.Answer, error) {
	j, err := jigsaw.NewWithin(run, p)
	if err != nil {
		return nil, err
	}
	if why := refute(run, j); why != nil {
		return why, nil
	}
	e, err := newEngine(run, j)
	if err != nil {
		return nil, err
	}
	layout, err := findAny(run, e)
	if err == nil && layout != nil && first {
		layout, err = leastOf(run, e, layout)
	}
	switch {
	case err != nil:
		return nil, err
	case layout == nil:
		return exhausted(), nil
	}
	return j.Answer(layout), nil
}

const (
	// seekShare is how many times as much effort as grow's latest turn mend may have had in all. Turns
	// double, so that is about twice grow's total.
	seekShare = 4
	// lastTurn is the turn after which a jigsaw that can be scanned is left to the engine.
	lastTurn = 1 << 22 * grow.NodeEffort
)

// findAny returns a perfect layout, or nil if there is none. A complete search is easily led astray on a
// large board with a free border or unreadable sides, so there it takes turns with mend, each twice as
// long as the last.
func findAny(run search.Run, e *engine) (jigsaw.Layout, error) {
	if j := e.jigsaw; len(j.Cells) <= provable || j.Rim != jigsaw.Unknown && !slices.ContainsFunc(j.Kinds, hasUnknown) {
		return e.find(run, search.Whole)
	}
	turn := e.try(0)
	layout, decided, err := e.growFor(run, search.Whole, turn)
	if decided || err != nil {
		return layout, err
	}
	seeker, err := mend.NewSeeker(run, e.jigsaw)
	if err != nil {
		return nil, err
	}
	for seeker != nil && (e.scan == nil || turn < lastTurn) {
		turn *= 2
		if layout, decided, err = e.growFor(run, search.Whole, turn); !decided && err == nil && e.scan != nil {
			layout, decided, err = e.scanFor(run, search.Whole, turn)
		}
		if decided || err != nil {
			return layout, err
		}
		if layout = seeker.Seek(seekShare * turn); layout != nil {
			return layout, nil
		}
	}
	return e.find(run, search.Whole)
}

func hasUnknown(kind jigsaw.Kind) bool { return slices.Contains(kind.Sides[:], jigsaw.Unknown) }
