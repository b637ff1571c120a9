package service

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

// tiler solves the bitmaps that a mosaic is worked out from. Their layouts and values are not the mosaic's, so only the time is reported.
func tiler(opts inlay.Options, out *stream) mosaic.Solver {
	var tiled atomic.Bool
	start := time.Now()
	opts.Progress = func(p inlay.Progress) {
		tiled.Store(p.Value != nil)
		out.line("progress", progress{Seconds: time.Since(start).Seconds()})
	}
	solve := func(ctx context.Context, p *puzzle.Puzzle, limit time.Duration) (*puzzle.Answer, error) {
		tiled.Store(false)
		limited := opts
		limited.Time = limit
		return inlay.Solve(ctx, p, limited)
	}
	return mosaic.Solver{Solve: solve, Tiled: tiled.Load, Check: inlay.Check, Time: opts.Time, Seed: opts.Seed}
}

// missing tiles a mosaic, and goes past its stock where it must.
func (s search) missing(ctx context.Context) (*puzzle.Answer, error) {
	if model.KindOf(s.puzzle) != model.Bitmap {
		return nil, words.Errorf("only a bitmap has a stock that plates can be missing from")
	}
	return mosaic.Solve(ctx, s.puzzle, tiler(s.opts, s.stream))
}

// recolor makes a photograph a mosaic whose colours and plates keep within a stock. The mosaic in the
// nearest colours is sent first, and stands unless the answer has a layout.
func (s *Service) recolor(ctx context.Context, r Request, w Reply) error {
	var request struct {
		Puzzle  puzzleModel `json:"puzzle"` // but for its board
		Picture []byte      `json:"picture"`
		Seconds float64     `json:"seconds"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	limit, err := s.timeFor(request.Seconds, true)
	if err != nil {
		return err
	}
	request.Puzzle.Board = &picture{Width: 1, Height: 1, Depth: 1, Marks: []uint16{0}}
	rules, err := request.Puzzle.puzzle()
	if err != nil {
		return err
	}
	if rules.Catalog == nil {
		return words.Errorf("a mosaic within a stock needs a puzzle with a catalogue")
	}
	opts, err := mosaicOptions(r)
	if err != nil {
		return err
	}
	notes := []string{}
	opts.Catalog, opts.Goal, opts.Warn = rules.Catalog, rules.Goal, func(note string) { notes = append(notes, words.Sentence(note)) }
	pic, told, err := mosaic.Read(ctx, bytes.NewReader(request.Picture), path.Base(cmp.Or(r.Options["name"], "mosaic")), opts)
	if err != nil {
		return err
	}
	notes, pic.Puzzle.Turn = append(notes, told...), rules.Turn

	out := &stream{reply: w}
	ctx, end := s.begin(ctx, out)
	defer end()
	made := *pic.Puzzle // which has no defaults spelt out
	send := func(changed int) {
		out.line("mosaic", object{"puzzle": modelOf(&made, puzzle.Square), "changed": changed, "notes": notes})
	}
	send(0)
	build, err := pic.WithinStock(ctx, tiler(inlay.Options{Time: limit, Memory: s.opts.Memory, NoCells: true}, out))
	if err != nil {
		return out.fail(err)
	}
	if build.Shift != nil {
		made.Board, notes = build.Puzzle.Board, append(notes, build.Shift.Summary()...)
		send(build.Shift.Changed)
	}
	out.line("answer", build.Answer)
	return nil
}

// shortLots are the plates of a plan that its stock lacks.
func shortLots(plan *lego.Plan) (lots []lego.Omission) {
	for _, l := range plan.Lots {
		if l.Short > 0 {
			lots = append(lots, lego.Omission{Color: l.Name, Size: l.Size, Count: l.Short})
		}
	}
	return lots
}

// ofShortage lists the plates that a tiling needs past its stock.
func ofShortage(write func(io.Writer, *lego.Plan) error) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		if a == nil {
			return errNoAnswer
		}
		plan, err := mosaic.NewPlan(p, a, inlay.Check)
		if err != nil {
			return err
		}
		if plan.Missing() == 0 {
			return words.Errorf("no plate is missing, since the stock covers this tiling")
		}
		return write(w, plan)
	}
}
