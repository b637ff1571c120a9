package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	looseCount = 1000
	// A loose question's pieces cover from leastFill to mostFill percent of its board.
	leastFill, mostFill = 60, 85
)

// looseQuestions asks the library again and again whether some 300 small pieces fit a board with room to spare.
func looseQuestions(limit time.Duration, name string, draw drawing) contest {
	return contest{"1,000 loose questions, " + name, func(l *lab) (runner, entrant, error) {
		questions, err := seededQuestions(looseCount, draw)
		solve := func(ctx context.Context, p *puzzle.Puzzle) (bool, error) {
			ctx, err := search.SwitchOff(ctx, l.off...)
			if err != nil {
				return false, err
			}
			answer, err := inlay.Solve(ctx, p, inlay.Options{Threads: 1})
			return err == nil && answer.Status == puzzle.Solved, err
		}
		greedy := func(_ context.Context, p *puzzle.Puzzle) (bool, error) {
			return greedyByContact(p)["status"] == string(puzzle.Solved), nil
		}
		return askEach(questions, limit, solve), entrant{"plain: greedy by contact", askEach(questions, limit, greedy)}, err
	}}
}

// A drawing takes pieces at random from a stock, up to an area.
type drawing func(rng *rand.Rand, stock []puzzle.Piece, area int) []puzzle.Piece

func copiesOfSix(rng *rand.Rand, stock []puzzle.Piece, area int) (pieces []puzzle.Piece) {
	const shapes = 6
	for _, i := range rng.Perm(len(stock))[:shapes] {
		piece := stock[i]
		piece.Count = puzzle.Exactly(area / shapes / piece.Shape.Len())
		pieces = append(pieces, piece)
	}
	return pieces
}

func oneByOne(rng *rand.Rand, stock []puzzle.Piece, area int) (pieces []puzzle.Piece) {
	for {
		shape := stock[rng.IntN(len(stock))].Shape
		area -= shape.Len()
		if area < 0 {
			return pieces
		}
		pieces = append(pieces, puzzle.Piece{Shape: shape.Clone()})
	}
}

// seededQuestions each have some of the tetrominoes, pentominoes and hexominoes.
func seededQuestions(n int, draw drawing) (questions []*puzzle.Puzzle, err error) {
	const text = "board = '45x45'\ngaps = true\nsets = ['tetrominoes', 'pentominoes', 'hexominoes']"
	all, err := inlay.Read(strings.NewReader(text), "loose.toml", inlay.LoadOptions{})
	if err == nil {
		all, err = inlay.Validate(all)
	}
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 0))
	for range n {
		p, area := *all, all.Board.Len()*(leastFill+rng.IntN(mostFill-leastFill+1))/100
		p.Pieces = draw(rng, all.Pieces, area)
		question, err := inlay.Validate(&p)
		if err != nil {
			return nil, err
		}
		questions = append(questions, question)
	}
	return questions, nil
}

// askEach returns a run that is capped unless every question is solved.
func askEach(questions []*puzzle.Puzzle, limit time.Duration, solve func(context.Context, *puzzle.Puzzle) (bool, error)) runner {
	return runnerFunc(func(ctx context.Context) (result, error) {
		allSolved := true
		r, err := timeWithin(ctx, limit, func(ctx context.Context) (facts, error) {
			for i, p := range questions {
				solved, err := solve(ctx, p)
				if ctx.Err() != nil {
					break
				}
				if err != nil {
					return nil, fmt.Errorf("question %d: %w", i+1, err)
				}
				allSolved = allSolved && solved
			}
			return nil, nil
		})
		r.capped = r.capped || !allSolved
		return r, err
	})
}
