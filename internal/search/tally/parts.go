package tally

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
)

// These are rough choices.
const (
	// grace is how long the threads get to hand in their work once the run has ended.
	grace = 300 * time.Millisecond
	// A pausing cursor gives away more branches each turn, by one in sheddingGrowth, up to mostShedding.
	// A faster growth ends the pause sooner, and leaves more parts to save.
	sheddingGrowth, mostShedding = 4, 1 << 16
	// The branches of a pause may fill one part in shedParts of the memory, or leastShedBytes if that is more.
	shedParts, leastShedBytes = 8, 8 << 20
)

// inParts counts a shard, or the whole, as a list of open subproblems that a checkpoint can hold.
// A later shard that had to count everything also returns that whole total.
func (t Task) inParts(run search.Run, space search.Space) (total, whole *big.Int, cut string, err error) {
	state, err := t.File.Count(space)
	if err != nil {
		return nil, nil, "", err
	}
	if state != nil && t.Judge != nil {
		if err := t.Judge.Resume(run, state.Findings); err != nil {
			return nil, nil, "", err
		}
	}
	if state == nil && t.Judge == nil {
		state, err = t.merged(run, space)
		if err != nil {
			return nil, nil, "", err
		}
		if state != nil && t.Shard.Number > 1 {
			whole, state.Total = state.Total, new(big.Int)
		}
	}
	if state != nil && len(state.Open) == 0 {
		return state.Total, whole, state.Cut, t.File.SaveCount(space, state)
	}
	roots, newCursor, err := space.Roots(&run)
	if err != nil {
		return nil, nil, "", err
	}
	run = run.Begin(space.Engine())
	defer run.End()
	if state == nil {
		state, err = t.begin(run, space, roots, newCursor)
		if err != nil {
			return nil, nil, "", err
		}
		run.AddFound(state.Total)
	}
	if t.Judge != nil {
		if err := t.File.SetRoots(state, roots); err != nil {
			return nil, nil, "", err
		}
	}
	for {
		if t.Judge != nil {
			state.Findings = t.Judge.Findings()
		}
		if err := t.File.SaveCount(space, state); err != nil {
			return nil, nil, "", err
		}
		if len(state.Open) == 0 {
			run.Answered()
			return state.Total, whole, state.Cut, nil
		}
		if err := run.Err(); err != nil {
			return nil, nil, "", err
		}
		if err := t.advance(run, state, newCursor); err != nil {
			return nil, nil, "", err
		}
	}
}

// merged returns the finished state if merging equal states suits the puzzle. That cannot be shared
// out, so the first shard takes it all.
func (t Task) merged(run search.Run, space search.Space) (*checkpoint.Count, error) {
	total, err := space.Merged(run)
	if total == nil {
		if err == nil {
			t.File.ClearStash()
		}
		run.SetShare(0)
		return nil, err
	}
	return &checkpoint.Count{Total: total, Cut: mergedCut}, nil
}

func (t Task) begin(run search.Run, space search.Space, roots []search.Subproblem, newCursor func(search.Visit) search.Cursor) (*checkpoint.Count, error) {
	if !t.sharded() {
		return &checkpoint.Count{Total: new(big.Int), Open: roots}, nil
	}
	if t.Shard.Number > 1 {
		t.Judge = nil // the solutions that turn up during the cut are the first shard's
	}
	var mine share
	err := t.judged(run, func(run search.Run, newVisit func() search.Visit) (err error) {
		mine, err = cutShare(run, cutterOf(space, newCursor, newVisit()), roots, t.Shard)
		return err
	})
	return &checkpoint.Count{Total: mine.found, Open: mine.subs, Cut: mine.cut}, err
}

// advance searches until it is time to save, and then has the threads hand in what they hold.
func (t Task) advance(run search.Run, state *checkpoint.Count, newCursor func(search.Visit) search.Cursor) error {
	p := pause{started: func() {}, meter: run.Meter}
	p.room.Store(max(run.Memory/shedParts, leastShedBytes))
	defer run.HoldShare(false)
	inner := run
	if t.File != nil {
		ctx, abandon := context.WithCancel(context.WithoutCancel(run.Context))
		defer abandon()
		inner.Context, p.abandon = ctx, abandon
		// The interval starts with the work, so that even the shortest gets some done.
		timer := time.AfterFunc(math.MaxInt64, func() { p.asked.Store(true) })
		defer timer.Stop()
		p.started = sync.OnceFunc(func() { timer.Reset(t.File.Every) })
		// The end of the run is a pause too, so that its work is saved.
		stopWatching := context.AfterFunc(run, func() {
			p.asked.Store(true)
			time.AfterFunc(grace, abandon)
		})
		defer stopWatching()
	}
	found, err := t.share(inner, state.Open, func(visit search.Visit) search.Cursor { return &pausing{Cursor: newCursor(visit), pause: &p} })
	if inner.Err() != nil && err != nil {
		return cmp.Or(run.Err(), search.ErrMemory)
	}
	if err != nil {
		return err
	}
	state.Total.Add(state.Total, found)
	// The smallest parts go first, which keeps the list short.
	slices.Reverse(p.shed)
	state.Open = append(p.shed, p.unstarted...)
	slices.SortStableFunc(state.Open, func(a, b search.Subproblem) int { return cmp.Compare(a.Share, b.Share) })
	return nil
}

// A pause collects the work that is open when the threads stop.
type pause struct {
	asked   atomic.Bool
	started func()
	abandon func()
	meter   *search.Meter
	// room is the bytes that are left for branches. Each holds its whole path, so those of a very deep
	// tree do not fit. The count then stops, rather than go on unsaved.
	room atomic.Int64

	mu              sync.Mutex
	shed, unstarted []search.Subproblem
}

func (p *pause) keep(list *[]search.Subproblem, sub search.Subproblem) {
	p.meter.HoldShare(true)
	p.mu.Lock()
	defer p.mu.Unlock()
	*list = append(*list, sub)
}

// A pausing cursor, once asked, gives away ever more of its branches until what is left is done.
// That finishes the many tiny ones near the leaves, and needs nothing of an engine but Split.
type pausing struct {
	search.Cursor
	*pause
	skipped  bool
	shedding int
}

func (c *pausing) Start(sub search.Subproblem) {
	c.skipped, c.shedding = c.asked.Load(), 0
	if c.skipped {
		c.keep(&c.unstarted, sub)
	} else {
		c.Cursor.Start(sub)
		c.started()
	}
}

func (c *pausing) Advance(budget uint64) (nodes, found uint64, done bool) {
	if c.skipped {
		return 0, 0, true
	}
	nodes, found, done = c.Cursor.Advance(budget)
	if done || !c.asked.Load() {
		return nodes, found, done
	}
	c.shedding = min(c.shedding+c.shedding/sheddingGrowth+1, mostShedding)
	for range c.shedding {
		part, ok := c.Cursor.Split()
		if !ok {
			break
		}
		c.keep(&c.shed, part)
		if c.room.Add(-part.Bytes()) < 0 {
			c.abandon()
			break
		}
	}
	return nodes, found, false
}
