package main

import (
	"context"
	"strconv"
	"time"
)

// packBaseline is the textbook solver, Algorithm X with dancing links, on a puzzle whose symmetry is
// already broken. It runs inside bench, so only its search is timed, and all of that counts as user time.
type packBaseline struct {
	parts       []part
	oneSolution bool
	limit       time.Duration
}

func (b packBaseline) run(ctx context.Context) (result, error) {
	limited, stop := context.WithTimeout(ctx, b.limit)
	defer stop()
	start, total := time.Now(), 0
	for _, part := range b.parts {
		l := newLinks(part.items, func(int) (need, room int) { return 1, 1 })
		for _, option := range part.options {
			l.add(option)
		}
		total += part.weight * l.count(limited, b.oneSolution)
		if b.oneSolution && total > 0 {
			break
		}
	}
	elapsed := time.Since(start)
	r := result{elapsed: elapsed, user: elapsed, capped: limited.Err() != nil, facts: facts{"total": strconv.Itoa(total)}}
	if b.oneSolution {
		r.facts = solvedIf(total > 0)
	}
	return r, ctx.Err()
}
