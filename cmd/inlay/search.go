package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	searching "github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// leastSearch is the time that a search gets even if reading took all of it.
	leastSearch   = 100 * time.Millisecond
	defaultMemory = 2 << 30
)

// A search holds the flags that every command which searches has.
type search struct {
	inlay.Options
	overtime time.Duration // how far past --time the reading may go
	trace    bool
}

func (s *search) addFlags(cmd *cobra.Command, defaultTime string) {
	s.addBudgetFlags(cmd, defaultTime)
	addSymmetryFlag(cmd, &s.Symmetry)
}

func addSymmetryFlag[Word ~string](cmd *cobra.Command, target *Word) {
	choiceFlag(cmd, target, "symmetry", "which symmetries make two solutions count as one (default all)", "all", "rotate", "none")
}

func (s *search) addBudgetFlags(cmd *cobra.Command, defaultTime string) {
	flags := cmd.Flags()
	flags.Var(timeFlag(&s.Time), "time", "stop after this long, such as 10s or 5m (default "+defaultTime+")")
	flags.Var(numberFlag(&s.Threads, 0, math.MaxInt32), "threads", "how many threads to use (default all)")
	flags.Var(sizeFlag(&s.Memory), "memory", "keep the search within this much memory (default 2GiB)")
	flags.Var(numberFlag(&s.Seed, 0, math.MaxUint64), "seed", "seed for the search's random choices")
	flags.BoolVar(&s.trace, "trace", false, "report on standard error which methods ran, and for how long")
}

func (s *search) addApartFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().BoolVar(&s.Apart, "apart", false, usage)
}

func (s *search) addShardFlag(cmd *cobra.Command) {
	cmd.Flags().Var(shardFlag(&s.Shard), "shard", "do only the Kth of N shares, from 1; \"inlay merge\" adds them up")
}

// A verb is a call of the library that searches.
type verb func(context.Context, *puzzle.Puzzle, inlay.Options) (*puzzle.Answer, error)

// answerWith reads a puzzle, calls a verb on it and delivers the answer.
func answerWith(call verb, in *input, s *search, out *output, formats []string, argument string) error {
	p, err := s.open(in, out, formats, argument)
	if err != nil {
		return err
	}
	answer, err := s.run(call, p)
	if err != nil {
		return err
	}
	return out.deliver(p, answer)
}

// open refuses an output that is not in one of the formats, and then reads the puzzle.
func (s *search) open(in *input, out *output, formats []string, argument string) (*puzzle.Puzzle, error) {
	if err := out.prepare(formats, argument, in.tiles); err != nil {
		return nil, err
	}
	return s.load(in, out, argument)
}

// load reads a puzzle within --time.
func (s *search) load(in *input, out *output, argument string) (*puzzle.Puzzle, error) {
	var p *puzzle.Puzzle
	if err := s.reading(out, func() (err error) {
		p, err = in.load(argument)
		return err
	}); err != nil {
		return nil, err
	}
	return p, nil
}

// reading runs the step that reads the input, and leaves the rest of --time to the search.
func (s *search) reading(out *output, step func() error) error {
	if s.Time == 0 {
		return step()
	}
	deadline := time.Now().Add(s.Time)
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(s.overtime))
	defer cancel()
	if err := waitFor(ctx, step); err != errAbandoned {
		s.Time = max(time.Until(deadline), min(s.Time, leastSearch))
		return err
	}
	stopped := &puzzle.Answer{Status: puzzle.Stopped, Reason: "the time ran out while the input was being read"}
	return exitAfter(out.summarize(new(puzzle.Puzzle), stopped), stopped)
}

// run calls a verb within the flags' limits.
func (s *search) run(call verb, p *puzzle.Puzzle) (answer *puzzle.Answer, err error) {
	err = s.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		answer, err = call(ctx, p, opts)
		return err
	})
	return answer, err
}

// supervise gives a search its options and shows its progress. Ctrl-C stops the search, which then
// returns what it has; a second one ends the program.
func (s *search) supervise(status *statusLine, work func(context.Context, inlay.Options) error) error {
	ctx, release := untilInterrupt()
	defer release()
	ctx, err := searching.SwitchOff(ctx, strings.Fields(os.Getenv(searching.OffVariable))...)
	if err != nil {
		return words.Errorf("%s: %v", searching.OffVariable, err)
	}
	opts := s.Options
	opts.NoCells = true
	if s.trace {
		opts.Trace = new(inlay.Trace)
		defer fmt.Fprint(os.Stderr, opts.Trace)
	}
	if isTerminal(os.Stderr) {
		opts.Progress = status.show
		defer status.close()
	}
	return work(confined(ctx, opts.Memory), opts)
}

// confined returns a context whose searches keep the process within so much more memory, and which
// does not wait long for one that has been stopped.
func confined(ctx context.Context, memory int64) context.Context {
	c := searching.Confine(cmp.Or(memory, defaultMemory))
	c.Brief = true
	return c.Over(ctx)
}
