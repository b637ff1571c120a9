package service

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/jsonobject"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

const (
	usualChallenges = 12
	// patienceGrowth makes a search that found nothing in time so much longer that little is lost by starting again.
	patienceGrowth = 4
	// maxChallengeCells is for all their boards together. A cell may take six of a request's maxBrackets.
	maxChallengeCells = maxBrackets / 8
)

// checkChallenges refuses so many that they could not be sent back for a booklet.
func checkChallenges(p *puzzle.Puzzle, count int) error {
	switch {
	case count > maxListed:
		return tooLarge("the set is", maxListed, "challenges")
	case count*positions(p.Board) > maxChallengeCells:
		return tooLarge("the boards of "+words.Count(count, "challenge")+" are together", maxChallengeCells, "cells")
	}
	return nil
}

// challenges answers as the command does, and says which pieces can stand in for each other in a solution.
func (s search) challenges(ctx context.Context) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, s.opts.Time)
	defer cancel()
	opts := s.opts
	for opts.Time = cmp.Or(s.patience, opts.Time); ; opts.Time *= patienceGrowth {
		began := time.Now()
		booklet, err := inlay.Challenges(ctx, s.puzzle, s.wanted, opts)
		if err != nil {
			return nil, err
		}
		isTooSoon := len(booklet.Challenges) == 0 && booklet.Answer.Status == puzzle.Stopped && time.Since(began) >= opts.Time
		if !isTooSoon || ctx.Err() != nil {
			return jsonobject.With(booklet, "alike", alikePieces(s.puzzle))
		}
	}
}

// alikePieces returns the names in each kind of piece that has several.
func alikePieces(p *puzzle.Puzzle) [][]string {
	alike := [][]string{}
	if model.KindOf(p) != model.Pieces {
		return alike
	}
	for _, kind := range place.NewField(p).Kinds {
		if len(kind.Pieces) > 1 {
			alike = append(alike, each(kind.Pieces, func(i int) string { return p.Pieces[i].Name }))
		}
	}
	return alike
}

// A sentChallenge has come back from the client.
type sentChallenge struct {
	Grade    float64    `json:"grade"`
	Laid     placements `json:"laid"`
	Solution placements `json:"solution"`
}

// placements are read as those of an answer are.
type placements []puzzle.Placement

func (p *placements) UnmarshalJSON(text []byte) error {
	var answer puzzle.Answer
	err := answer.UnmarshalJSON(fmt.Appendf(nil, `{"status":"solved","placements":%s}`, text))
	*p = answer.Placements
	return err
}

// booklet draws challenges and their answers as a PDF.
func (s *Service) booklet(ctx context.Context, r Request, w Reply) error {
	var request struct {
		source
		Challenges []sentChallenge `json:"challenges"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	if len(request.Challenges) == 0 {
		return words.Errorf("a booklet needs challenges, and the request has none")
	}
	p, err := request.passed()
	if err == nil {
		err = checkChallenges(p, len(request.Challenges))
	}
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.opts.Time)
	defer cancel()
	var booklet inlay.Booklet
	for i, sent := range request.Challenges {
		solution := &puzzle.Answer{Status: puzzle.Solved, Lattice: p.Lattice, Placements: sent.Solution}
		challenge := inlay.Challenge{Laid: sent.Laid, Grade: sent.Grade, Solution: solution}
		if err := s.verifyChallenge(ctx, p, challenge); err != nil {
			return words.Errorf("challenge %d: %v", i+1, err)
		}
		booklet.Challenges = append(booklet.Challenges, challenge)
	}
	return w.file("application/pdf", func(file io.Writer) error {
		return inlay.DrawBooklet(file, p, &booklet, inlay.DrawOptions{Format: "pdf", Paper: r.Options["paper"]})
	})
}

// verifyChallenge confirms what a booklet says: that the solution finishes the position, and nothing else does.
func (s *Service) verifyChallenge(ctx context.Context, p *puzzle.Puzzle, c inlay.Challenge) error {
	start := position.With(p, c.Laid)
	if err := cmp.Or(inlay.Check(p, c.Solution), inlay.Check(start, c.Solution)); err != nil {
		return err
	}
	found := 0
	for answer, err := range inlay.Solutions(ctx, start, inlay.Options{Memory: s.opts.Memory, Threads: 1, NoCells: true}) {
		switch {
		case err != nil:
			return err
		case answer.Status == puzzle.Stopped:
			return words.Errorf("the search for a second solution was stopped")
		case answer.Status == puzzle.Solved:
			found++
		}
		if found > 1 {
			return words.Errorf("it has more than one solution")
		}
	}
	return nil
}
