package service

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// optimisingTime is how long a goal that optimises gets, unless the request says.
const optimisingTime = 10 * time.Second

type searchRequest struct {
	source
	Verb     string  `json:"verb"`
	Seconds  float64 `json:"seconds"`
	Patience float64 `json:"patience"`
	Max      int     `json:"max"`
	Count    int     `json:"count"`
	Distinct bool    `json:"distinct"`
	Apart    bool    `json:"apart"`
	Random   bool    `json:"random"`
	Compact  bool    `json:"compact"`
	Seed     uint64  `json:"seed"`
}

// A search is a request that is under way.
type search struct {
	*stream
	puzzle *puzzle.Puzzle // with its defaults spelt out
	opts   inlay.Options
	listed int  // the most solutions to list
	wanted int  // how many challenges to make
	random bool // a solution differs with the seed
	// patience is how long to look for better challenges than those that are found, or 0 for as long as that takes.
	patience time.Duration
}

// A verb returns the answer that ends the stream.
type verb func(search, context.Context) (any, error)

var verbs = map[string]verb{
	"solve": verbOf(search.solve), "count": verbOf(search.count), "list": verbOf(search.list), "hint": verbOf(search.hint),
	"challenges": verbOf(search.challenges), "smallest": verbOf(search.smallest), "missing": verbOf(search.missing),
}

func verbOf[Answer any](do func(search, context.Context) (Answer, error)) verb {
	return func(s search, ctx context.Context) (any, error) { return do(s, ctx) }
}

func (s *Service) search(ctx context.Context, r Request, w Reply) error {
	var request searchRequest
	if err := r.decode(&request); err != nil {
		return err
	}
	run, err := s.prepare(request)
	if err != nil {
		return err
	}
	run.stream = &stream{reply: w, compact: request.Compact || isPastCells(run.puzzle)}
	run.opts.Progress = run.report
	ctx, end := s.begin(ctx, run.stream)
	defer end()
	answer, err := verbs[request.Verb](run, ctx)
	if err != nil {
		return run.fail(err)
	}
	run.line("answer", answer)
	return nil
}

func (s *Service) prepare(request searchRequest) (search, error) {
	switch {
	case verbs[request.Verb] == nil:
		return search{}, words.Errorf("the verb %.40q is not one of solve, count, list, hint, challenges, smallest and missing", request.Verb)
	case request.Patience < 0 || request.Max < 0 || request.Count < 0:
		return search{}, words.Errorf("patience, max and count cannot be negative")
	case request.Max > maxListed:
		return search{}, tooLarge("the list is", maxListed, "solutions")
	}
	p, err := request.passed()
	wanted := cmp.Or(request.Count, usualChallenges)
	if err == nil && request.Verb == "challenges" {
		err = checkChallenges(p, wanted)
	}
	if err != nil {
		return search{}, err
	}
	limit, err := s.timeFor(request.Seconds, p.Goal != puzzle.Fit || request.Verb == "smallest")
	if err != nil {
		return search{}, err
	}
	opts := inlay.Options{Time: limit, Memory: s.opts.Memory, Seed: request.Seed, Distinct: request.Distinct, Apart: request.Apart, NoCells: true}
	patience := time.Duration(min(request.Patience, opts.Time.Seconds()) * float64(time.Second))
	return search{puzzle: p, opts: opts, listed: cmp.Or(request.Max, maxListed), wanted: wanted, random: request.Random, patience: patience}, nil
}

// timeFor returns the time limit of a request, whose seconds are 0 if it gives none.
func (s *Service) timeFor(seconds float64, optimises bool) (time.Duration, error) {
	switch {
	case seconds < 0:
		return 0, words.Errorf("seconds cannot be negative")
	case seconds > s.opts.Time.Seconds():
		return 0, refuse(TooLarge, "%g seconds are past this server's limit of %g, which is set when it starts", seconds, s.opts.Time.Seconds())
	case seconds > 0:
		return max(time.Duration(seconds*float64(time.Second)), 1), nil // zero would be no limit
	case optimises:
		return min(s.opts.Time, optimisingTime), nil
	}
	return s.opts.Time, nil
}

// begin sends the id by which a search can be stopped until it ends.
func (s *Service) begin(ctx context.Context, out *stream) (_ context.Context, end func()) {
	ctx, stop := context.WithCancel(ctx)
	id := rand.Text()
	s.stops.Store(id, stop)
	out.line("search", id)
	return ctx, func() {
		s.stops.Delete(id)
		stop()
	}
}

func (s *Service) stop(_ context.Context, r Request, w Reply) error {
	stop, running := s.stops.Load(r.Options["id"])
	if running {
		stop.(context.CancelFunc)()
	}
	return w.json(object{"stopped": running})
}

func (s search) solve(ctx context.Context) (*puzzle.Answer, error) {
	if s.random {
		answer, err := inlay.Random(ctx, s.puzzle, s.opts)
		// It refuses some puzzles that can be solved, such as those of huge pieces.
		if _, refused := errors.AsType[*puzzle.Error](err); !refused {
			return answer, err
		}
	}
	return inlay.Solve(ctx, s.puzzle, s.opts)
}

func (s search) smallest(ctx context.Context) (*puzzle.Answer, error) {
	return inlay.Smallest(ctx, s.puzzle, s.opts)
}

func (s search) count(ctx context.Context) (*puzzle.Answer, error) {
	return inlay.Count(ctx, s.puzzle, s.opts)
}

func (s search) list(ctx context.Context) (last *puzzle.Answer, err error) {
	sent := 0
	for last, err = range inlay.Solutions(ctx, s.puzzle, s.opts) {
		switch {
		case err != nil || last.Status != puzzle.Solved:
		case sent == s.listed:
			return &puzzle.Answer{Status: puzzle.Stopped, Found: big.NewInt(int64(sent)), Reason: fmt.Sprintf("there are more solutions than the %d listed", sent)}, nil
		default:
			s.line("answer", last)
			sent++
		}
	}
	return last, err
}

// hint gives a position that can be finished as a layout: what is laid, and then any next piece.
// A whole solution goes before it, since only that can be checked.
func (s search) hint(ctx context.Context) (*puzzle.Answer, error) {
	advice, err := inlay.Hint(ctx, s.puzzle, s.opts)
	if err != nil {
		return nil, err
	}
	if a := advice.Answer; a.Status == puzzle.Solved {
		a.Placements = slices.Concat(laidByHand(s.puzzle), a.Placements)
		s.line("solution", advice.Solution)
	}
	return advice.Answer, nil
}
