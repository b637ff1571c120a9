package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"os"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/atomicfile"
	"github.com/inlay/inlay/puzzle"
)

// list streams solutions, and then the answer that ends the list.
func (f *solveFlags) list(p *puzzle.Puzzle) error {
	if f.out.path == "" {
		last, err := f.listTo(os.Stdout, p, f.out.screen())
		return exitAfter(err, last)
	}
	file, err := atomicfile.New(f.out.path)
	if err != nil {
		return err
	}
	defer file.Discard()
	last, err := f.listTo(file, p, f.out.file())
	if err != nil {
		return err
	}
	if err := file.Publish(); err != nil {
		return err
	}
	return exitAfter(f.out.summarize(p, last), last)
}

func (f *solveFlags) listTo(w io.Writer, p *puzzle.Puzzle, style inlay.DrawOptions) (*puzzle.Answer, error) {
	records := &stream{to: w, status: new(statusLine)}
	var last *puzzle.Answer
	err := f.search.supervise(records.status, func(ctx context.Context, opts inlay.Options) (err error) {
		ctx, records.failed = context.WithCancel(ctx)
		defer records.failed()
		last, err = f.eachSolution(ctx, p, opts, func(a *puzzle.Answer) error {
			return records.add(func(w io.Writer) error {
				err := f.out.write(w, p, a, style)
				if err == nil && style.Format == "txt" {
					_, err = fmt.Fprintln(w)
				}
				return err
			})
		})
		return err
	})
	if err := cmp.Or(err, records.flush()); err != nil {
		return nil, err
	}
	return last, f.out.write(w, p, last, style)
}

// eachSolution visits the solutions up to --max, and returns the answer that ends the list. It
// looks for one more than --max, to tell a whole list from an unfinished one.
func (f *solveFlags) eachSolution(ctx context.Context, p *puzzle.Puzzle, opts inlay.Options, visit func(*puzzle.Answer) error) (*puzzle.Answer, error) {
	listed := 0
	for a, err := range inlay.Solutions(ctx, p, opts) {
		if err != nil || a.Status != puzzle.Solved {
			return a, err
		}
		if listed == f.most && f.most > 0 {
			break
		}
		if err := visit(a); err != nil {
			return nil, err
		}
		listed++
	}
	last := &puzzle.Answer{Status: puzzle.Stopped, Reason: "there are more solutions than --max allows", Found: big.NewInt(int64(listed))}
	if opts.Shard.Of > 0 {
		last.Shard = &puzzle.ShardResult{Shard: opts.Shard}
	}
	return last, nil
}
