package inlay

import (
	"math/big"
	"time"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Options steer a search. The zero value uses every core and runs to the end.
type Options struct {
	// Time ends the search early. By default, goals that optimise get 10 seconds and Fit has no limit.
	Time time.Duration
	// Threads is how many to use; by default, one for each core.
	Threads int
	// Memory is about how many bytes the search may take; by default, 2 GiB.
	Memory int64
	// Seed picks among the random choices. With the goal Fit and one thread, the same seed gives the
	// same solution.
	Seed uint64

	// First makes Solve return the lexicographically first solution: the one whose piece numbers,
	// read row by row, are least.
	First bool
	// Distinct makes Solutions yield one of each set of solutions that Symmetry merges.
	Distinct bool
	// Symmetric makes Solutions yield only those that a move of Symmetry turns into themselves, and count
	// only those. It searches no others, so it is far faster than a whole list. Other functions refuse it.
	Symmetric bool
	// Symmetry says which solutions are not distinct; by default, AllSymmetries.
	Symmetry Symmetry
	// Apart asks which assemblies come apart by slides. Count then also gives Apart and Level, Solve
	// returns one of the highest level with its Moves, and Solutions yields only those that come apart.
	Apart bool
	// NoCells lets a placement that is a full rectangle or box come with its Box in place of its Cells,
	// which may be millions. On a board that is too large for cells, it always does. AsBox reads either.
	NoCells bool

	// Shard makes Count and Solutions do one share of the work. Merge adds the answers up.
	Shard puzzle.Shard
	// Checkpoint names a file in which Count keeps its state, and from which it resumes. For a goal
	// that optimises, Solve keeps its best answer there. The file is saved when the search ends or is
	// stopped, and every CheckpointEvery: by default, 5 seconds.
	Checkpoint      string
	CheckpointEvery time.Duration

	// Progress is called a few times a second, from another goroutine, and never after the search
	// has returned.
	Progress func(Progress)
	// Trace, unless it is nil, records which engines ran, for how long, and which answered.
	Trace *Trace
}

// A Trace sums up the work of the searches that are given it. The zero value is ready to use.
type Trace struct{ sums search.Trace }

// String returns a short table, for people to read: its names and its form may change.
func (t *Trace) String() string { return t.sums.String() }

// A Symmetry says which moves of the board make two solutions the same.
type Symmetry string

// The choices of symmetry.
const (
	AllSymmetries Symmetry = "all"
	RotationsOnly Symmetry = "rotate" // mirror images stay apart
	NoSymmetry    Symmetry = "none"   // an answer has no Distinct
)

// Progress is the state of a search that is under way.
type Progress struct {
	Elapsed time.Duration
	// Nodes measures the work done, in steps of whichever engine runs.
	Nodes uint64
	// Found is how many solutions have been counted.
	Found *big.Int
	// Share estimates how much of the time of a count or a list has passed, from 0 to 1, by its recent
	// pace. It may go down, and is 0 where it is unknown, as in any other search.
	Share float64
	// Value and Bound are those of the best answer so far to a goal that optimises, or else nil.
	Value, Bound *puzzle.Amount
	// Wide takes their place as it does in an answer.
	Wide *puzzle.Wide
	// Best builds that answer, or one that is better still, and is nil until there is one. Call it only
	// before the Progress function returns. The answer is verified, and is the caller's to keep; it
	// is nil only if a bug in Inlay makes it fail the verifier, which the search then reports.
	Best func() *puzzle.Answer
}
