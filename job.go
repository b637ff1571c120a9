package inlay

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/coarse"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack/apart"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/internal/search/tally"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

const (
	defaultMemory      = 2 << 30
	optimisingTime     = 10 * time.Second
	checkpointInterval = 5 * time.Second
	maxThreads         = 4096
	progressInterval   = 200 * time.Millisecond
)

// A job is a puzzle that has passed the gate, with options whose defaults are filled in.
type job struct {
	puzzle *puzzle.Puzzle
	kind   model.Kind
	opts   Options
	solver solver
	// grid, unless it is nil, is the puzzle in the larger cells that are searched.
	grid *coarse.Grid
	// merge is the moves that make two solutions the same.
	merge    puzzle.Turn
	verifier verify.Verifier
	// judge, unless it is nil, takes each solution apart.
	judge *apart.Judge
	// total is a count's, once it is finished.
	total atomic.Pointer[big.Int]
	// exhaustive says that the search goes through every solution, so that a share of it is known.
	// Any other starts afresh many times, and may end at any moment.
	exhaustive bool
	// optimises says that a search which ends early has a best answer so far.
	optimises bool
	// earlier is the time of the runs that a count resumes.
	earlier time.Duration
}

type step func(search.Run) (*puzzle.Answer, error)

var merges = map[Symmetry]puzzle.Turn{"": puzzle.Flip, AllSymmetries: puzzle.Flip, RotationsOnly: puzzle.Rotate, NoSymmetry: puzzle.NoTurn}

func newJob(p *puzzle.Puzzle, opts Options) (*job, error) {
	merge, known := merges[Symmetry(strings.ToLower(string(opts.Symmetry)))]
	switch {
	case !known:
		return nil, words.Errorf("the symmetry %q is not one of all, rotate and none", opts.Symmetry)
	case opts.Shard.Of > tally.MostShards:
		return nil, words.Errorf("%d shards are past the limit of %d", opts.Shard.Of, tally.MostShards)
	case opts.Shard != puzzle.Shard{} && (opts.Shard.Number < 1 || opts.Shard.Number > opts.Shard.Of):
		return nil, words.Errorf("there is no shard %d/%d: shards are numbered from 1 to their number", opts.Shard.Number, opts.Shard.Of)
	}
	opts, err := opts.withBudgets()
	if err != nil {
		return nil, err
	}
	checked, err := gate.Pass(p)
	if err != nil {
		return nil, err
	}
	if !checked.Kind.HasBoard() {
		merge = puzzle.NoTurn
	}
	return &job{puzzle: checked.Puzzle, kind: checked.Kind, opts: opts, solver: solvers[checked.Kind], merge: merge,
		optimises: checked.Goal != puzzle.Fit, verifier: verify.New(checked)}, nil
}

func (j *job) needFit(doing string) error {
	if j.puzzle.Goal == puzzle.Fit {
		return nil
	}
	fault := words.Errorf("%s is for the goal \"fit\", and this puzzle's is %q", doing, j.puzzle.Goal)
	if j.solver.solve != nil {
		fault.Suggestion, fault.Remedy = "change the goal", words.Set("goal", string(puzzle.Fit))
	}
	return fault
}

func (j *job) task() tally.Task {
	open := func(run search.Run, _ *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error) {
		return j.solver.open(run, j.searched(), merge)
	}
	task := tally.Task{Puzzle: j.puzzle, Open: open, Merge: j.merge, Shard: j.opts.Shard, Totalled: j.total.Store}
	if j.judge != nil {
		task.Open, task.Judge = j.judge.Open, j.judge
	}
	return task
}

func (j *job) openCheckpoint() (file *checkpoint.File, err error) {
	if j.opts.Checkpoint == "" {
		return nil, nil
	}
	every := cmp.Or(j.opts.CheckpointEvery, checkpointInterval)
	if j.judge != nil {
		file, err = checkpoint.OpenApart(j.opts.Checkpoint, every, j.puzzle, j.opts.Shard, j.merge)
	} else {
		file, err = checkpoint.Open(j.opts.Checkpoint, every, j.searched(), j.opts.Shard)
	}
	j.earlier = file.Earlier()
	return file, err
}

func (j *job) optimise(ctx context.Context) (*puzzle.Answer, error) {
	file, err := j.openCheckpoint()
	if err != nil {
		return nil, err
	}
	j.opts.Time = cmp.Or(j.opts.Time, optimisingTime)
	return j.run(ctx, func(run search.Run) (*puzzle.Answer, error) {
		return file.KeepBest(run, j.puzzle, func(run search.Run) (*puzzle.Answer, error) { return j.solver.optimise(run, j.puzzle) })
	})
}

// count runs a solver that counts. If it is stopped, the answer says how far it got.
func (j *job) count(ctx context.Context, solve step) (*puzzle.Answer, error) {
	j.exhaustive = true
	var meter *search.Meter
	answer, err := j.run(ctx, func(run search.Run) (*puzzle.Answer, error) {
		meter = run.Meter
		return solve(run)
	})
	if err != nil {
		return nil, err
	}
	if answer.Status == puzzle.Stopped {
		_, answer.Found, _ = meter.Read()
		answer.Total, answer.Shard = j.total.Load(), j.task().Stopped()
		if answer.Total != nil {
			answer.Found.Set(answer.Total)
		}
	}
	return answer, nil
}

// run runs a solver within the job's budgets, and turns an early end into the status Stopped.
func (j *job) run(ctx context.Context, solve step) (*puzzle.Answer, error) {
	run, release := j.opts.newRun(ctx, j.cells())
	defer release()
	if j.opts.Trace != nil {
		run = run.Traced(&j.opts.Trace.sums)
		defer run.End()
	}
	answer, err := j.watch(run, j.impatiently(solve))
	switch stopped := j.opts.stoppedBy(run, err); {
	case stopped != nil:
		answer = stopped
	case err != nil:
		return nil, err
	case hasOutgrown(run) && (answer.Status == puzzle.Feasible || answer.Status == puzzle.Stopped):
		answer = j.opts.wantingMemory(answer)
	}
	return j.release(answer)
}

// release is the last step of every answer. No layout leaves unverified.
func (j *job) release(answer *puzzle.Answer) (*puzzle.Answer, error) {
	answer.Lattice, answer.Origin = j.puzzle.Lattice, j.puzzle.Origin
	if j.grid != nil {
		j.grid.Restore(answer)
	}
	switch answer.Status {
	case puzzle.Impossible:
		if answer.Evidence != nil && len(answer.Evidence.Cells) > 0 {
			answer.Reason += words.FromOrigin(answer.Origin)
		}
	case puzzle.Solved, puzzle.Optimal, puzzle.Feasible:
		if err := j.verify(answer); err != nil {
			return nil, fmt.Errorf("a bug in Inlay: its own answer fails the verifier: %v", err)
		}
		solved := onItsBoard(j.puzzle, answer)
		answer.Compact = solved.Lattice == puzzle.Cube && solved.Board.Len() > puzzle.MaxListedCells
		if !j.opts.NoCells && slices.ContainsFunc(answer.Placements, hasBox) && hasRoomForCells(solved) {
			answer.Placements = withCells(answer.Placements)
		}
	}
	return answer, nil
}

func (j *job) verify(answer *puzzle.Answer) error {
	if answer.Board != (puzzle.Size{}) {
		return checkSmallest(model.Checked{Puzzle: j.puzzle, Kind: j.kind}, answer)
	}
	return j.verifier.Answer(answer)
}

// watch runs a solver and reports its progress. The reports are over when it returns, so the
// verifier is never used by two goroutines at once.
func (j *job) watch(run search.Run, solve step) (answer *puzzle.Answer, err error) {
	if j.opts.Progress == nil {
		return solve(run)
	}
	began := time.Now()
	var bug error
	var pace search.Pace
	stopReports := search.Every(progressInterval, func() {
		progress := Progress{Elapsed: time.Since(began)}
		progress.Nodes, progress.Found, _ = run.Read()
		if j.exhaustive {
			pace.Observe(j.earlier+progress.Elapsed, run.WholeShare())
			progress.Share = pace.Done()
		}
		if best := run.Best(); best != nil {
			if progress.Wide = best.Wide; best.Wide == nil {
				progress.Value, progress.Bound = new(best.Value), new(best.Bound)
			}
			progress.Best = func() *puzzle.Answer {
				answer, err := j.release(best.Answer())
				bug = cmp.Or(bug, err)
				return answer
			}
		}
		j.opts.Progress(progress)
	})
	defer func() {
		stopReports()
		err = cmp.Or(bug, err)
	}()
	return solve(run)
}
