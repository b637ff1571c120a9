package exact

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// An Outcome is what a search for one solution came to.
type Outcome int

// The outcomes. None is a proof that there is no solution.
const (
	Unknown Outcome = iota
	Found
	None
)

// These are rough choices.
const (
	// maxLanes is the most parts that the exhaustive search is divided into, and so the most threads that it uses.
	maxLanes = 16
	// findBytes caps the memory that the lanes and the beams take their parts of.
	findBytes = 256 << 20
	// The first round has firstNodes, and diveNodes for each item, so that an easy puzzle ends within it.
	firstNodes, diveNodes = 2048, 2
	// laneNodes is the most that a lane searches in a round. The others may have to wait so long for it.
	laneNodes = 1 << 18
	// A sweep is first tried after firstSweep times the first round, and again whenever the nodes have grown by sweepGrowth.
	firstSweep, sweepGrowth = 16, 4
)

// Find returns one solution, or proves that there is none. The result depends only on the matrix
// and the seed.
func Find(run search.Run, m *matrix.Matrix) (solution []int32, found bool, err error) {
	solution, outcome, err := Aids{}.Find(run, m)
	return solution, outcome == Found, err
}

// Aids are what a caller knows that a matrix does not say. Each may be nil.
type Aids struct {
	// Group returns symmetries of the matrix. It is called only if all items are cells, and the search is not easy.
	Group func() symmetry.Group
	// Rival is another method. It has a turn after each of the others, is told the effort so far, and reports
	// whether it has settled the matter. The search then ends as Unknown, with no error. A rival that a
	// caller further out has set beside the run has its turns as well.
	Rival func(spent search.Effort) (settled bool)
}

// Find is the package's Find with these aids.
func (a Aids) Find(run search.Run, m *matrix.Matrix) (solution []int32, outcome Outcome, err error) {
	return a.find(run, m, math.MaxUint64)
}

// Within is Find on one thread, and gives up after about so much effort.
func Within(run search.Run, m *matrix.Matrix, effort search.Effort) (solution []int32, outcome Outcome, err error) {
	return Aids{}.Within(run, m, effort)
}

// Within is the package's Within with these aids.
func (a Aids) Within(run search.Run, m *matrix.Matrix, effort search.Effort) (solution []int32, outcome Outcome, err error) {
	run.Threads = 1
	return a.find(run, m, effort.Steps(NodeEffort(m)))
}

// NodeEffort returns about what one node of a depth-first search takes. It grows with the matrix.
func NodeEffort(m *matrix.Matrix) search.Effort {
	const least, entriesPerEffort = 200, 32 // a rough model, which only shares out effort
	return search.Effort(least + m.Size()/entriesPerEffort)
}

// A finder is a portfolio of searches, run in rounds that double in length. Half of a round goes on
// with one exhaustive search, which is divided into lanes, and half goes to restarts, which escape
// from an early mistake. Beams go first, if there are many pieces. The tasks of a round are fixed
// before it starts and the earliest one to succeed wins, so threads change only the time.
type finder struct {
	run      search.Run
	tree     tree
	lanes    []*lane
	restarts restarts
	beams    beams
	spent    atomic.Uint64
}

// A task is a technique's turn in a round.
type task struct {
	technique *search.Technique
	attempt   attempt
}

// An attempt searches for a while. It may give up when wanted returns false.
type attempt func(wanted func() bool) ([]int32, Outcome)

func (a Aids) find(run search.Run, m *matrix.Matrix, limit uint64) ([]int32, Outcome, error) {
	t, err := plant(&run, m)
	if err != nil {
		return nil, Unknown, err
	}
	f := &finder{run: run, tree: t}
	copies, node := newCopies(run, m, a.Group), NodeEffort(m)
	if copies == nil || run.Off(search.Meeting) { // it is the better beam
		f.beams = f.newBeams()
	}
	f.restarts = f.newRestarts()
	sweeps := newSweeps(run, m, nil)
	f.lanes = []*lane{f.newLane(f.tree)}
	f.lanes[0].start(search.Whole)
	nodes := uint64(firstNodes + diveNodes*len(m.Items))
	if copies != nil && copies.share == longShare {
		nodes = uint64(firstLongNodes + len(m.Items))
	}
	tasks := []task{{t.engine(), f.lanes[0].attempt(min(nodes, limit))}}
	if t.table == nil { // its first nodes are slow
		tasks = append(f.beamTasks(min(nodes, limit)), tasks...)
	}
	var yielded uint64
	rivalWins := func(nodes uint64) bool {
		run.Yield(search.Effort(nodes-yielded) * node)
		yielded = nodes
		return a.Rival != nil && a.Rival(search.Effort(nodes)*node)
	}
	var aside uint64 // the worth in nodes of the copies' turns
	for nextSweep := firstSweep * nodes; ; {
		solution, outcome := f.round(tasks)
		if outcome == Unknown && run.Err() == nil && len(f.busyLanes()) == 0 {
			outcome = None
			run.As(t.engine()).Answered()
		}
		spent := f.spent.Load()
		for outcome == Unknown && run.Err() == nil && copies.due(search.Effort(spent)*node) && spent+aside < limit {
			solution, outcome = copies.turn(run, search.Effort(min(limit-spent-aside, uint64(search.Unlimited/node)))*node)
			aside = copies.spent.Steps(node)
			if outcome == Unknown && rivalWins(spent+aside) {
				return nil, Unknown, run.Err()
			}
		}
		if outcome == Unknown && nextSweep <= spent && spent+aside < limit {
			nextSweep = sweepGrowth * spent
			solution, outcome = sweeps.find(run, float64(spent))
		}
		if err := run.Err(); err != nil {
			return nil, Unknown, err
		}
		if outcome != Unknown || spent+aside >= limit || rivalWins(spent+aside) {
			return solution, outcome, nil
		}
		half := max(spent/2, nodes)
		half = min(half, maxLanes*laneNodes, (limit-spent-aside)/2+1)
		tasks = slices.Concat(f.beamTasks(spent+2*half), f.restartTasks(half), f.laneTasks(half))
	}
}

// round runs tasks on all threads, and returns the result of the earliest that has one.
func (f *finder) round(tasks []task) (solution []int32, outcome Outcome) {
	var (
		winner atomic.Int64
		mu     sync.Mutex
	)
	winner.Store(int64(len(tasks)))
	f.run.Each(len(tasks), func(i int) {
		wanted := func() bool { return int64(i) < winner.Load() && f.run.Err() == nil }
		if !wanted() {
			return
		}
		run := f.run.Begin(tasks[i].technique)
		s, o := tasks[i].attempt(wanted)
		run.End()
		mu.Lock()
		defer mu.Unlock()
		if o != Unknown && wanted() {
			solution, outcome = s, o
			winner.Store(int64(i))
		}
	})
	if outcome != Unknown {
		f.run.As(tasks[winner.Load()].technique).Answered()
	}
	return solution, outcome
}
