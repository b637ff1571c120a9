package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// A boxPeer is a short program for one family of rectangles, and the plain baseline that stands in for it.
type boxPeer struct {
	program, baseline string
	prepare           func(*puzzle.Puzzle) process
}

var (
	noPeer      = boxPeer{baseline: "first corner"}
	bestFitPeer = boxPeer{"bestfit", "lowest gap", fitsRectangles}
	perfectPeer = boxPeer{"perfect", "first corner", fitsRectangles}
	fivePeer    = boxPeer{"five", "first corner", loadsPallet}
	quiltPeer   = boxPeer{"quilt", "first corner", sewsQuilt}
)

func (peer boxPeer) enter(l *lab, file string, limit time.Duration) (entrant, error) {
	path, ok := l.peer(peer.program)
	if peer.prepare == nil || !ok {
		baseline, err := plain(peer.baseline, file, limit)
		baseline.name = "plain baseline (" + peer.baseline + ")"
		return entrant{baseline.name, capped{baseline.runner, limit}}, err
	}
	p, err := load(file)
	if err != nil {
		return entrant{}, err
	}
	run := peer.prepare(p)
	run.path = path
	return entrant{peer.program, capped{run, limit}}, nil
}

// capped ends a run at a limit. One that has no full answer by then, or gives up sooner, counts with the limit.
type capped struct {
	runner
	limit time.Duration
}

func (c capped) run(ctx context.Context) (result, error) {
	limited, cancel := context.WithTimeout(ctx, c.limit)
	defer cancel()
	r, err := c.runner.run(limited)
	if err != nil && errors.Is(limited.Err(), context.DeadlineExceeded) {
		r, err = result{facts: stopped, capped: true}, nil
	}
	if r.capped {
		r.elapsed, r.user = c.limit, c.limit
	}
	return r, err
}

func fitsRectangles(p *puzzle.Puzzle) process {
	width, height, _ := p.Board.Size()
	mayTurn := 1
	if p.Turn == puzzle.NoTurn {
		mayTurn = 0
	}
	input := fmt.Appendln(nil, width, height, mayTurn, len(p.Pieces))
	for _, piece := range p.Pieces {
		width, height, _ := piece.Shape.Size()
		input = fmt.Appendln(input, width, height, piece.Count.Min)
	}
	return process{stdin: string(input), read: func(stdout, _ string) (facts, error) {
		return solvedIf(strings.HasPrefix(stdout, "yes")), nil
	}}
}

func loadsPallet(p *puzzle.Puzzle) process {
	width, height, _ := p.Board.Size()
	long, short, _ := p.Pieces[0].Shape.Size()
	return process{args: strings.Fields(fmt.Sprint(width, height, long, short)), read: func(stdout, _ string) (facts, error) {
		var boxes, bound int
		_, err := fmt.Sscanf(stdout, "%d boxes, bound %d", &boxes, &bound)
		if boxes < bound {
			return reached(boxes*long*short, bound*long*short), err
		}
		return provedBest(boxes * long * short), err
	}}
}

func sewsQuilt(p *puzzle.Puzzle) process {
	width, height, _ := p.Board.Size()
	return process{args: strings.Fields(fmt.Sprint(width, height, p.Catalog.MaxWidth)), read: reads("value", `(\d+)`)}
}

// cpSat returns the zero entrant if that peer is missing.
func cpSat(l *lab, file string, limit time.Duration) (entrant, error) {
	path, ok := l.peer("cpsat")
	if !ok {
		return entrant{}, nil
	}
	return entrant{"CP-SAT", cpSatRun{path, file, limit}}, nil
}

// A cpSatRun takes the time that the peer reports, which leaves out its interpreter's start.
type cpSatRun struct {
	path, file string
	limit      time.Duration
}

// cpSatGrace is how long past its limit the peer may take to start and to stop.
const cpSatGrace = 10 * time.Second

func (c cpSatRun) run(ctx context.Context) (result, error) {
	var report struct {
		Status puzzle.Status
		CPU    float64
		Value  json.Number
	}
	read := func(stdout, _ string) (facts, error) {
		err := json.Unmarshal([]byte(stdout), &report)
		if report.Status != puzzle.Solved && report.Status != puzzle.Impossible && report.Status != puzzle.Optimal {
			return stopped, err
		}
		return facts{"status": string(report.Status), "value": report.Value.String()}, err
	}
	args := []string{c.file, "--cap", strconv.FormatFloat(c.limit.Seconds(), 'f', -1, 64)}
	r, err := capped{process{path: c.path, args: args, read: read}, c.limit + cpSatGrace}.run(ctx)
	const tick = 10 * time.Millisecond // of its clock
	r.elapsed = max(time.Duration(report.CPU*float64(time.Second)), tick)
	if r.capped {
		r.elapsed = c.limit
	}
	r.user = r.elapsed
	return r, err
}
