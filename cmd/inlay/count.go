package main

import (
	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
)

func countCommand() *cobra.Command {
	var (
		in       input
		search   search
		out      output
		ranges   []string
		sample   bool
		bySubset bool
		terms    sequence
	)
	cmd := &cobra.Command{
		Use:   "count PUZZLE",
		Short: "Count the solutions exactly",
		Long: `Count the solutions exactly.

The total counts solutions that look different. The distinct count also merges those that a
rotation or reflection of the board turns into one another.

--apart also says how many of those can be taken apart, and so put together. Its moves are
straight slides, so a puzzle that needs a twist is reported as not coming apart.

On a board with labels, --leave-each gives a table: a total for each way to leave one label of
every range open. "date" stands for the months, the days and any weekdays.

Where pieces may be left out, --by-subset counts each choice of them that has a solution.
--board 4xN --n 1..30 gives a count for each N.`,
		Example: `  inlay count bedlam
  inlay count soma --symmetry rotate
  inlay count burr.xmpuzzle --apart
  inlay count calendar --leave-each date
  inlay count calendar --leave-each Jan..Mar,1..31 -o winter.csv
  inlay count any-six.toml --by-subset -o subsets.csv
  inlay count dominoes.toml --board 4xN --n 1..30 -o b005178.txt
  inlay count box.toml --estimate
  inlay count box.toml --shard 3/64 --checkpoint 3.checkpoint -o 3.json`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error {
			if terms.asked || terms.distinct {
				return terms.count(&in, &search, &out, args[0])
			}
			if bySubset {
				return countSubsets(&in, &search, &out, args[0])
			}
			if sample {
				return estimate(&in, &search, &out, args[0])
			}
			if len(ranges) > 0 {
				return countLeaving(ranges, &in, &search, &out, args[0])
			}
			return answerWith(inlay.Count, &in, &search, &out, textFormats, args[0])
		}),
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringArrayVar(&ranges, "leave-each", nil, "count each way to leave a label of these `RANGES`, such as Jan..Dec,1..31 or date; -o may then be a .csv")
	cmd.Flags().BoolVar(&bySubset, "by-subset", false, "count each choice of pieces that has a solution; -o may then be a .csv")
	terms.addFlags(cmd)
	cmd.Flags().BoolVar(&sample, "estimate", false, "sample the search for a few seconds, and forecast its time and solutions")
	search.addApartFlag(cmd, "also count the distinct assemblies that come apart by slides, and give their highest level")
	in.addFlags(cmd)
	out.addFlags(cmd, textFormats)
	search.addFlags(cmd, "no limit, or 4s to 20s for --estimate")
	search.addShardFlag(cmd)
	search.addCheckpointFlags(cmd)
	tables := []string{"leave-each", "by-subset", "n"}
	for i, table := range tables {
		exclude(cmd, table, append([]string{"estimate", "shard", "checkpoint", "apart"}, tables[:i]...)...)
	}
	return cmd
}
