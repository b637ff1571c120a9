package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

const shardCount = 64

var longSuite = suite{
	name:    "long",
	summary: "What shards and checkpoints cost, on one thread. Each shard is a process of its own, and pays for its own start.",
	contests: []contest{
		{fmt.Sprintf("tetris-cube, sum of %d shards", shardCount), sumOfShards},
		{fmt.Sprintf("tetris-cube, slowest of %d shards", shardCount), slowestShard},
		{"macmahon, with a checkpoint", withCheckpoint},
	},
}

func sumOfShards(l *lab) (runner, entrant, error) {
	file := l.puzzleFile("tetris-cube")
	return runnerFunc(func(ctx context.Context) (result, error) {
		sum, _, err := l.shards(ctx, file)
		return sum, err
	}), entrant{"Inlay, unsharded", l.inlay(1, "count", file)}, nil
}

// slowestShard takes both sides of a round from the same run of the shards.
func slowestShard(l *lab) (runner, entrant, error) {
	var sum result
	slowest := func(ctx context.Context) (slowest result, err error) {
		sum, slowest, err = l.shards(ctx, l.puzzleFile("tetris-cube"))
		return slowest, err
	}
	mean := func(context.Context) (result, error) {
		return result{elapsed: sum.elapsed / shardCount, user: sum.user / shardCount}, nil
	}
	return runnerFunc(slowest), entrant{"the mean shard", runnerFunc(mean)}, nil
}

// shards counts a puzzle's shards one after another. The sum has the facts of their merged answer.
func (l *lab) shards(ctx context.Context, file string) (sum, slowest result, err error) {
	answers := make([]*puzzle.Answer, shardCount)
	for i := range answers {
		shard := l.inlay(1, "count", file, "--shard", fmt.Sprintf("%d/%d", i+1, shardCount))
		shard.read = func(stdout, _ string) (facts, error) { return nil, json.Unmarshal([]byte(stdout), &answers[i]) }
		r, err := shard.run(ctx)
		if err != nil {
			return sum, slowest, err
		}
		slowest = result{elapsed: max(slowest.elapsed, r.elapsed), user: max(slowest.user, r.user), memory: max(slowest.memory, r.memory)}
		sum = result{elapsed: sum.elapsed + r.elapsed, user: sum.user + r.user, memory: slowest.memory}
	}
	merged, err := inlay.Merge(answers...)
	if err != nil {
		return sum, slowest, err
	}
	text, err := json.Marshal(merged)
	if err == nil {
		sum.facts, err = inlayFacts(string(text), "")
	}
	return sum, slowest, err
}

func withCheckpoint(l *lab) (runner, entrant, error) {
	file := filepath.Join(l.dir, "checkpoint")
	return runnerFunc(func(ctx context.Context) (result, error) {
		// The last round's file would answer at once.
		if err := os.RemoveAll(file); err != nil {
			return result{}, err
		}
		return l.inlay(1, "count", "macmahon", "--checkpoint", file).run(ctx)
	}), entrant{"Inlay, without", l.inlay(1, "count", "macmahon")}, nil
}
