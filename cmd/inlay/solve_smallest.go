package main

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

func (f *solveFlags) solveSmallest(p *puzzle.Puzzle) error {
	answer, err := f.search.run(inlay.Smallest, p)
	if err != nil {
		return err
	}
	if answer.Board != (puzzle.Size{}) {
		p = model.OnBoard(p, answer.Board)
	}
	return f.out.deliver(p, answer)
}

// smallestText tells the board that an answer brings, and how far it may be from the least.
func smallestText(p *puzzle.Puzzle, a *puzzle.Answer) string {
	sides, measure := []string{p.Unit.Length(a.Board.Width), p.Unit.Length(a.Board.Height)}, "an area"
	if a.Board.Depth > 0 {
		sides, measure = append(sides, p.Unit.Length(a.Board.Depth)), "a volume"
	}
	value, bound := a.Standing()
	board := fmt.Sprintf("%s, with %s of %s", strings.TrimSpace(strings.Join(sides, "x")+" "+p.Unit.Name), measure, words.Measure(p, value))
	if a.Status == puzzle.Solved {
		return render.Printable("the smallest board is " + board)
	}
	ratio, _ := new(big.Rat).Quo(bound, value).Float64()
	return render.Printable(fmt.Sprintf("the smallest board so far is %s; none has under %s, which is %.2f%% less", board, words.Measure(p, bound), max(0.01, 100*(1-ratio))))
}
