package main

import (
	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func mergeCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Add up the results of shards",
		Long: `Add up what "count --shard K/N --json" or "solve --all --shard K/N --json" printed for each K.

Shards that are missing, repeated, unfinished or from another run are refused by number.`,
		Example: `  inlay count bedlam --shard 1/2 -o 1.json
  inlay count bedlam --shard 2/2 -o 2.json
  inlay merge 1.json 2.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: action(func(paths []string) error {
			if err := out.prepare(textFormats, paths...); err != nil {
				return err
			}
			var shards []*puzzle.Answer
			// A shard that was killed leaves a file without its number, which only Merge can tell.
			unread := false
			for _, path := range paths {
				results, err := shardsIn(path)
				shards = append(shards, results...)
				if err != nil {
					complain(err)
					unread = true
				}
			}
			merged, err := inlay.Merge(shards...)
			if err != nil {
				return err
			}
			if unread {
				return exitBadInput
			}
			return out.deliver(new(puzzle.Puzzle), merged)
		}),
	}
	out.addFlags(cmd, textFormats)
	return cmd
}

// shardsIn returns the results in a file, and passes over the solutions of a list.
func shardsIn(path string) (shards []*puzzle.Answer, err error) {
	file, err := openAnswers(path, answerLimit(new(puzzle.Puzzle)))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for answer, err := range file.all {
		switch {
		case err != nil:
			return nil, err
		case answer.Shard != nil:
			shards = append(shards, answer)
		case answer.Status != puzzle.Solved:
			return nil, &puzzle.Error{File: file.name, Line: file.line, Message: "this is not the result of a shard", Suggestion: "count with --shard K/N --json"}
		}
	}
	if shards == nil {
		return nil, &puzzle.Error{File: file.name, Message: "the file holds no result of a shard"}
	}
	return shards, nil
}
