package search

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// With these, the process stays within the margin that docs/limits.md states.
const (
	// runtimeBytes keeps a tiny limit from making the collector run without a pause.
	runtimeBytes = 20 << 20
	// cellBytes is for the board's own tables and the answer, which no choice of method makes smaller.
	cellBytes = 128
	// Engines only estimate what they hold, so the heap may pass the limit by one part in slackParts.
	slackParts = 8
	// weighInterval lets a thread fill only a few megabytes between two looks at the heap.
	weighInterval = 10 * time.Millisecond
)

// A Confinement holds a whole process to a limit of memory. Engines plan by Run.Memory, and this stops
// a search whose plans were wrong. It weighs the heap, so it is for a process that Inlay has to itself.
type Confinement struct {
	// Brief says that the process ends soon after its search, so it need not wait for one that is slow to stop.
	Brief bool

	memory, before int64
	cells          atomic.Int64 // of the puzzles that are being searched
}

// Confine limits the process to so many bytes more than it has taken so far.
func Confine(memory int64) *Confinement {
	held := heapBytes("/memory/classes/total:bytes") - heapBytes("/memory/classes/heap/released:bytes")
	return &Confinement{memory: min(memory, math.MaxInt64/2), before: held}
}

type confinementKey struct{}

// Over returns a context whose searches are confined.
func (c *Confinement) Over(ctx context.Context) context.Context {
	return context.WithValue(ctx, confinementKey{}, c)
}

// ConfinementOf returns what Over put in a context, or nil.
func ConfinementOf(ctx context.Context) *Confinement {
	c, _ := ctx.Value(confinementKey{}).(*Confinement)
	return c
}

// Guard makes room for a puzzle of so many cells. Its context ends, with the cause ErrMemory, if the
// process outgrows the limit. A nil Confinement guards nothing.
func (c *Confinement) Guard(ctx context.Context, cells int) (_ context.Context, release func()) {
	if c == nil {
		return ctx, func() {}
	}
	c.cells.Add(int64(cells))
	debug.SetMemoryLimit(c.limit()) // or garbage would double what a search holds
	ctx, cancel := context.WithCancelCause(ctx)
	stop := Every(weighInterval, func() {
		if ctx.Err() == nil && c.outgrown() {
			cancel(ErrMemory)
		}
	})
	return ctx, func() {
		stop()
		cancel(nil)
		c.cells.Add(-int64(cells))
	}
}

func (c *Confinement) limit() int64 {
	return c.before + c.memory + runtimeBytes + cellBytes*c.cells.Load()
}

func (c *Confinement) outgrown() bool {
	most := c.limit() + c.memory/slackParts
	if heapBytes("/memory/classes/heap/objects:bytes") <= most {
		return false
	}
	runtime.GC() // some of that may be garbage
	return heapBytes("/gc/heap/live:bytes") > most
}

func heapBytes(metric string) int64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}
