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
	"github.com/inlay/inlay/internal/format/orders"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

// recoloringTime is short, since the page shows nothing of the mosaic until its colours are chosen.
const recoloringTime = 5 * time.Second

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

// recolor makes a photograph a mosaic whose colours and plates keep within a stock. If that cannot be
// done, the mosaic has the nearest colours, and the answer says why.
func (s *Service) recolor(ctx context.Context, r Request, w Reply) error {
	var request struct {
		Puzzle  puzzleModel `json:"puzzle"` // but for its board
		Picture []byte      `json:"picture"`
	}
	if err := r.decode(&request); err != nil {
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
	out.line("progress", progress{})
	build, err := pic.WithinStock(ctx, tiler(inlay.Options{Time: min(s.opts.Time, recoloringTime), Memory: s.opts.Memory, NoCells: true}, out))
	if err != nil {
		out.line("fault", FaultOf(err))
		return nil
	}
	made := *pic.Puzzle // which has no defaults spelt out
	if build.Shift != nil {
		made.Board, notes = build.Puzzle.Board, append(notes, build.Shift.Summary()...)
	}
	out.line("mosaic", object{"puzzle": modelOf(&made, puzzle.Square), "answer": build.Answer, "notes": notes})
	return nil
}

// restocked returns the puzzle that an answer of the verb "missing" solves.
func restocked(p *puzzle.Puzzle, a *puzzle.Answer) (*puzzle.Puzzle, error) {
	if a == nil || len(a.Placements) == 0 {
		return p, nil
	}
	plan, err := mosaic.NewPlan(p, a, inlay.Check)
	if err != nil {
		return nil, err
	}
	return plan.Puzzle, nil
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

var shortLists = map[string]struct {
	contentType string
	write       func(io.Writer, *lego.Plan) error
}{
	"csv":       {csvText, orders.WriteShort},
	"bricklink": {"application/xml", orders.WriteShortBrickLink},
}

// writeShortage lists the plates that a tiling needs past its stock.
func writeShortage(_ context.Context, r Request, w Reply) error {
	var request answeredSource
	if err := r.decode(&request); err != nil {
		return err
	}
	list, known := shortLists[r.Options["format"]]
	if !known {
		return words.Errorf("the format %.40q is not one of bricklink and csv", r.Options["format"])
	}
	if request.Answer == nil {
		return errNoAnswer
	}
	p, err := request.read()
	if err != nil {
		return err
	}
	plan, err := mosaic.NewPlan(p, request.Answer, inlay.Check)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := list.write(&file, plan); err != nil {
		return err
	}
	w(list.contentType, file.Bytes())
	return nil
}
