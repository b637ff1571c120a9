package pack

import (
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A suggestion is worth a moment, but the answer is known and should not wait for it. So each gets
// suggestionNodes, and none is sought on a board of more than suggestionCells. Both are rough choices.
const (
	suggestionNodes = 300_000
	suggestionCells = 5000
)

// Explain adds to a refutation the first loosening of the rules that helps. A default that the user
// never saw is the commonest cause of a puzzling "impossible".
func Explain(run search.Run, f *place.Field, why *puzzle.Answer) *puzzle.Answer {
	if len(f.Puzzle.Laid) > 0 && why.Evidence.Kind != puzzle.WrongArea {
		why.Reason = "with the pieces that are laid, " + why.Reason
	}
	why.Reason += splitPiece(f)
	if advice := leavingAdvice(f); advice != "" {
		why.Reason, why.Remedy = why.Reason+advice, words.Set("leave")
		return why
	}
	if f.Free.Len() > suggestionCells {
		return why
	}
	perhaps := ""
	for _, l := range loosenings(f) {
		outcome := try(run.Aside(), l.field)
		switch {
		case outcome == exact.Found:
			why.Reason += "; there is a solution if " + l.rule
			return why
		case outcome == exact.Unknown && perhaps == "":
			perhaps = "; there may be a solution if " + l.rule
		}
	}
	why.Reason += perhaps
	return why
}

// splitPiece points out a piece in several parts, which is what a drawing makes of two pieces with one letter.
func splitPiece(f *place.Field) string {
	for _, kind := range f.Kinds {
		if !f.Connected(kind) {
			return fmt.Sprintf("; piece %q has separate parts that move as one", f.Puzzle.Pieces[kind.Pieces[0]].Name)
		}
	}
	return ""
}

type loosening struct {
	field *place.Field
	rule  string
}

func loosenings(f *place.Field) (looser []loosening) {
	last := f
	turn := func(turn puzzle.Turn, rule string) {
		p := *f.Puzzle
		p.Pieces = slices.Clone(p.Pieces)
		for i := range p.Pieces {
			if p.Pieces[i].Turn != puzzle.Flip {
				p.Pieces[i].Turn = turn
			}
		}
		if next := place.NewField(&p); orientationCount(next) > orientationCount(last) {
			looser, last = append(looser, loosening{next, rule}), next
		}
	}
	turn(puzzle.Rotate, `the pieces may rotate (turn = "rotate")`)
	turn(puzzle.Flip, `the pieces may be mirrored (turn = "flip")`)

	// With no piece that must be laid, gaps would only allow an empty board.
	least, _ := areaRange(f.Kinds)
	hasGaps := f.Puzzle.Gaps || f.Puzzle.Goal == puzzle.Fullest
	if least > 0 && least < f.Free.Len() && !hasGaps {
		p := *f.Puzzle
		p.Gaps = true
		looser = append(looser, loosening{place.NewField(&p), "cells may stay empty (gaps = true)"})
	}
	return looser
}

func orientationCount(f *place.Field) (n int) {
	for _, kind := range f.Kinds {
		n += len(kind.Pieces) * kind.Turnings()
	}
	return n
}

func try(run search.Run, f *place.Field) exact.Outcome {
	if Refute(run, f) != nil {
		return exact.None
	}
	_, outcome, err := wholeTask(f).within(run, suggestionNodes)
	if err != nil {
		return exact.Unknown
	}
	return outcome
}
