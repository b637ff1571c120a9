package inlay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/base/jsonobject"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/challenge"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Booklet is challenges for one puzzle.
type Booklet struct {
	// Answer has no layout. It is Solved if there are as many challenges as were asked for, Stopped with
	// the reason if there are fewer or the search ended early, and Impossible if the puzzle has no solution.
	Answer *puzzle.Answer
	// Challenges go from easy to hard. No symmetry of the board makes two of them the same.
	Challenges []Challenge
}

// A Challenge is a starting position that has exactly one solution.
type Challenge struct {
	// Laid includes whatever the puzzle itself has laid.
	Laid []puzzle.Placement
	// Grade is about how many pieces a careful person lays in solving it, wrong tries included.
	Grade    float64
	Solution *puzzle.Answer
}

// Challenges makes so many starting positions, up to 1,000, for a puzzle whose goal is Fit. The same seed
// gives the same ones, on any number of threads.
func Challenges(ctx context.Context, p *puzzle.Puzzle, count int, opts Options) (*Booklet, error) {
	const doing = "a challenge"
	j, err := newJob(p, opts)
	if err == nil {
		err = cmp.Or(opts.refuse(doing, everyExtra...), j.byCells(doing))
	}
	switch {
	case err != nil:
		return nil, err
	case !j.kind.HasBoard():
		return nil, gate.NoBoard(doing)
	case count < 1 || count > challenge.Most:
		return nil, words.Errorf("the number of challenges must be from 1 to %d, and is %d", challenge.Most, count)
	}
	var made atomic.Pointer[[]challenge.Challenge] // the command may leave the search behind
	made.Store(new([]challenge.Challenge))
	answer, err := j.run(ctx, func(run search.Run) (*puzzle.Answer, error) {
		answer, err := j.solver.solve(run, j.searched(), false)
		if err != nil || answer.Status != puzzle.Solved {
			return answer, err
		}
		challenges, err := challenge.Make(run, j.searched(), count)
		made.Store(&challenges)
		return answer, err
	})
	if err != nil {
		return nil, err
	}
	booklet := &Booklet{Answer: answer}
	for _, c := range *made.Load() {
		own := *c.Solution // which other challenges may share
		own.Placements = slices.Clone(own.Placements)
		solution, err := j.release(&own)
		if err != nil {
			return nil, err
		}
		booklet.Challenges = append(booklet.Challenges, Challenge{Laid: chosen(solution.Placements, c.Stays, true), Grade: c.Grade, Solution: solution})
	}
	switch found := len(booklet.Challenges); {
	case answer.Status != puzzle.Solved: // even if there are enough, since the hardest may be missing
	case found == count:
		booklet.Answer = &puzzle.Answer{Status: puzzle.Solved, Lattice: answer.Lattice}
	default:
		booklet.Answer = &puzzle.Answer{Status: puzzle.Stopped, Lattice: answer.Lattice, Reason: tooFewChallenges(found)}
	}
	return booklet, nil
}

func tooFewChallenges(found int) string {
	if found == 0 {
		return "no position was found that has one solution and two or more pieces left to lay"
	}
	return fmt.Sprintf("the search found only %s, and then no more that differ", words.Count(found, "challenge"))
}

// MarshalJSON writes the Answer with "challenges", each with its "grade", and with "laid" and "solution"
// in the form of "placements".
func (b Booklet) MarshalJSON() ([]byte, error) {
	type entry struct {
		Grade    float64         `json:"grade"`
		Laid     json.RawMessage `json:"laid"`
		Solution json.RawMessage `json:"solution"`
	}
	entries := make([]entry, len(b.Challenges))
	for i, c := range b.Challenges {
		solution := cmp.Or(c.Solution, new(puzzle.Answer))
		entries[i] = entry{c.Grade, placementsJSON(solution.Lattice, c.Laid), placementsJSON(solution.Lattice, solution.Placements)}
	}
	text, err := json.Marshal(b.Answer)
	if err != nil || b.Answer == nil {
		return text, err
	}
	text = bytes.Replace(text, []byte(`,"placements":[]`), nil, 1) // it is no layout
	return jsonobject.With(json.RawMessage(text), "challenges", entries)
}

// placementsJSON writes placements as an answer does.
func placementsJSON(lattice puzzle.Lattice, placements []puzzle.Placement) json.RawMessage {
	var fields struct{ Placements json.RawMessage }
	text, _ := puzzle.Answer{Status: puzzle.Solved, Lattice: lattice, Placements: placements}.MarshalJSON() // it cannot fail
	_ = json.Unmarshal(text, &fields)
	return fields.Placements
}
