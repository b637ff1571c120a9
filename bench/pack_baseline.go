package main

import (
	"context"
	"strconv"
	"time"
)

// packBaseline is the textbook solver, Algorithm X with dancing links, on a puzzle whose symmetry is
// already broken. It runs inside bench, so only its search is timed.
type packBaseline struct {
	parts       []part
	oneSolution bool
	limit       time.Duration
}

func (b packBaseline) run(ctx context.Context) (result, error) {
	return timeWithin(ctx, b.limit, b.search)
}

func (b packBaseline) search(ctx context.Context) (facts, error) {
	total := 0
	for _, part := range b.parts {
		l := newLinks(part.items, func(int) (need, room int) { return 1, 1 })
		for _, option := range part.options {
			l.add(option)
		}
		total += part.weight * l.count(ctx, b.oneSolution)
		if b.oneSolution && total > 0 {
			break
		}
	}
	if b.oneSolution {
		return solvedIf(total > 0), nil
	}
	return facts{"total": strconv.Itoa(total)}, nil
}
