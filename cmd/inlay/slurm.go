package main

import (
	"cmp"
	"context"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/cmd/inlay/internal/slurm"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

func slurmCommand() *cobra.Command {
	var (
		in     input
		folder string
		run    = slurm.Run{Tasks: slurm.MostTasks, Threads: 1, Memory: defaultMemory, Symmetry: "all", CheckpointEvery: 30 * time.Second, WallTime: 4 * time.Hour}
	)
	cmd := &cobra.Command{
		Use:   "slurm PUZZLE --shards N -o FOLDER",
		Short: "Write a Slurm job array that counts a puzzle",
		Long: `Write a folder with a puzzle and the scripts that count it on a Slurm cluster.

Its submit.sh submits a job array of shards, and a job that merges them into total.json. A task that
is pre-empted, or near its time limit, is requeued and resumes from its checkpoint.`,
		Example: `  inlay slurm box.toml --shards 500 -o box-run --sbatch=--partition=long
  box-run/submit.sh`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error {
			if run.Shards == 0 || folder == "" {
				return words.Errorf("slurm needs --shards N and -o FOLDER")
			}
			p, err := in.load(args[0])
			if err != nil {
				return err
			}
			return writeArray(run, folder, p)
		}),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(numberFlag(&run.Shards, 1, math.MaxInt32), "shards", "how many shards to cut the count into")
	flags.StringVarP(&folder, "output", "o", "", "the `FOLDER` to write, which the nodes must share")
	flags.Var(numberFlag(&run.Tasks, 1, slurm.MostTasks), "tasks", "the most tasks in the array; with more shards, each takes several (default 1001)")
	flags.Var(timeFlag(&run.WallTime), "wall-time", "how long a task may run before it is requeued (default 4h)")
	flags.StringArrayVar(&run.Options, "sbatch", nil, "an `OPTION` for sbatch, as in --sbatch=--account=maths; may be repeated")
	flags.Var(numberFlag(&run.Threads, 1, math.MaxInt32), "threads", "how many cores each task uses (default 1)")
	flags.Var(sizeFlag(&run.Memory), "memory", "keep each task's search within this much memory (default 2GiB)")
	flags.Var(timeFlag(&run.CheckpointEvery), "checkpoint-every", "how often each task saves its checkpoint (default 30s)")
	flags.BoolVar(&run.Apart, "apart", false, "also count the assemblies that come apart by slides")
	addSymmetryFlag(cmd, &run.Symmetry)
	in.addFlags(cmd)
	return cmd
}

func writeArray(run slurm.Run, folder string, p *puzzle.Puzzle) (err error) {
	// A count that is stopped at once refuses now what every task would refuse after its wait in the queue.
	stopped, stop := context.WithCancel(context.Background())
	stop()
	if _, err := inlay.Count(stopped, p, inlay.Options{Threads: run.Threads, Memory: run.Memory, Apart: run.Apart, Shard: puzzle.Shard{Number: 1, Of: run.Shards}}); err != nil {
		return err
	}
	if run.Program, err = os.Executable(); err != nil {
		return err
	}
	// Slurm refuses a name of over 1,024 bytes.
	name := []rune(render.Printable(cmp.Or(p.Title, filepath.Base(folder))))
	run.Name, run.Tasks = string(name[:min(len(name), 64)]), min(run.Tasks, run.Shards)
	if err := run.Write(folder, p); err != nil {
		return err
	}
	submit := filepath.Join(folder, slurm.Submit)
	if !filepath.IsAbs(submit) {
		submit = "./" + submit
	}
	return writeLines(os.Stdout, []string{
		"Wrote " + words.Count(run.Shards, "shard") + " in " + words.Count(run.Tasks, "task") + ". To submit them, run:",
		"  " + render.Printable(slurm.Quote(submit)),
	})
}
