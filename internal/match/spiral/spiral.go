// Package spiral lays jigsaws of any size and lattice whose labels are few for their tiles, so that many
// tiles fit each cell and any of them will do. It also makes the first layout of every best fit. A slip
// is a join that does not fit, or a side that breaks the border rule.
//
// A beam search lays the cells from the rim inwards (order.go, beam.go). At width 1 that is a greedy
// pass. It slips mostly at the end, where the tiles run low, and annealing then repairs those slips
// (repair.go). Each round has a wider beam than the last.
package spiral

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// What it takes to set up for an entry, to make a state, to look up an arc, to try a tile, and to make a
// move of annealing.
const (
	clearEffort  search.Effort = 4
	stateEffort  search.Effort = 60
	lookUpEffort search.Effort = 40
	tryEffort    search.Effort = 30
	moveEffort   search.Effort = 350
)

const (
	// bytesPerTile is about what the index and one thread take for each tile or cell, and bytesPerState
	// what a unit of the beam's width takes, with its garbage.
	bytesPerTile, bytesPerState = 200, 1024
	// firstWidth about halves the slips of a greedy pass, and takes little longer.
	firstWidth = 3
	// maxWidth keeps a step too short to delay a stop.
	maxDoublings = 13
	maxWidth     = firstWidth << maxDoublings
)

// Rivals returns how many tiles, in all their poses, fit half a cell's sides by chance. A layout that is made
// cell by cell has so many choices at first. Well below 1, only the true layout is any good.
func Rivals(j *jigsaw.Jigsaw) float64 {
	sides := j.SideCounts
	var pairs, all float64
	for label, mate := range j.Mate {
		if mate != jigsaw.Nothing && mate != jigsaw.Unknown {
			pairs, all = pairs+float64(sides[label])*float64(sides[mate]), all+float64(sides[label])
		}
	}
	return float64(j.TileCount) * float64(j.PoseCount()) * math.Pow((pairs+1)/(all*all+1), float64(j.Degree)/2)
}

// A worker is one thread's search.
type worker struct {
	*Index
	rng    *rand.Rand
	rivals float64
	widest int
	spent  search.Effort

	draft  *draft
	paid   int           // the draft's value after the latest spell that paid
	spells int           // of annealing that the draft has yet to get
	spell  search.Effort // the length of the next one
}

func (x *Index) newWorker(run search.Run, thread int) *worker {
	widest := min(max(run.Memory/int64(max(run.Threads, 1))/bytesPerState, 1), maxWidth)
	return &worker{Index: x, rng: run.Rand(uint64(thread)), rivals: Rivals(x.Jigsaw), widest: int(widest)}
}

// below returns a random number under n, whose slight bias does no harm.
func (w *worker) below(n int32) int32 { return int32(uint64(w.rng.Uint32()) * uint64(n) >> 32) }

// First returns the layout of one narrow beam. If the run ends, the beam hurries to its finish, and
// a brief repair stands in for Improve.
func (x *Index) First(run search.Run) jigsaw.Layout {
	w := x.newWorker(run, 0)
	b := w.newBeam()
	if !b.sweep(run, firstWidth) {
		b.hurry()
	}
	if run.Err() == nil {
		return x.layoutOf(b.finish())
	}
	const briefRepair = 1 << 15 // moves: a rough choice, which mends most slips where the labels are very few
	run.Context = context.WithoutCancel(run)
	d := w.newDraft(b.finish())
	d.anneal(run, uint64(min(briefRepair, len(x.Cells))), leastHeat, x.Joins())
	return x.layoutOf(d.on)
}

// Improve offers ever better layouts. It goes on until the run ends, and returns the run's error.
func (x *Index) Improve(run search.Run, record *jigsaw.Record) error {
	run.Afford(int64(bytesPerTile * max(x.TileCount, len(x.Cells))))
	var beams atomic.Int64
	first, _, _ := record.Best()
	if first != nil {
		beams.Add(1)
	}
	search.Together(max(run.Threads, 1), func(thread int) {
		w := x.newWorker(run, thread)
		if first != nil && thread == 0 { // which is quicker than a new beam
			w.beginRepair(run, x.piecesOf(first), search.Effort(len(first))*moveEffort/2)
		}
		for run.Err() == nil {
			w.advance(run, record, &beams)
		}
	})
	return run.Err()
}

// Rough choices.
const (
	// A repair starts at a temperature in this range, where it takes a move that loses a join from once
	// in 4,000 times to once in 40.
	leastHeat, mostHeat = 0.12, 0.27
	// A spell of annealing pays if it mends a part in paying of the slips. A repair that has paid ends
	// after patience more spells that do not.
	paying, patience = 6, 4
)

// advance takes one step: a spell of annealing while the repair pays, or else a beam twice as wide as the last.
func (w *worker) advance(run search.Run, record *jigsaw.Record, beams *atomic.Int64) {
	if w.spells > 0 {
		run.Use(search.Swaps, func(run search.Run) { w.repair(run, record) })
		return
	}
	run = run.Begin(search.Spiral)
	defer run.End()
	began := w.spent
	if b := w.newBeam(); b.sweep(run, min(firstWidth<<min(beams.Add(1)-1, maxDoublings), w.widest)) {
		on := b.finish()
		record.Offer(run, w.layoutOf(on))
		w.beginRepair(run, on, (w.spent-began)/2)
	}
}

func (w *worker) beginRepair(run search.Run, on []piece, firstSpell search.Effort) {
	if !run.Off(search.Swaps) {
		w.draft = w.newDraft(on)
		w.paid, w.spell, w.spells = w.draft.value, firstSpell, 1
	}
}

// repair anneals the draft for one spell, which is twice as long as the last.
func (w *worker) repair(run search.Run, record *jigsaw.Record) {
	d := w.draft
	_, _, bound := record.Best()
	d.anneal(run, w.spell.Steps(moveEffort), leastHeat+(mostHeat-leastHeat)*w.rng.Float64(), bound)
	if _, best, _ := record.Best(); d.value > best {
		record.Offer(run, w.layoutOf(d.on))
	}
	w.spell, w.spells = 2*w.spell, w.spells-1
	if d.value > w.paid && (d.value-w.paid)*paying >= bound-w.paid {
		w.paid, w.spells = d.value, patience
	}
}

// A Seeker looks for a perfect layout. It proves nothing if it finds none. It has one thread and counts its
// work, so runs repeat.
type Seeker struct {
	*worker
	record  *jigsaw.Record
	beams   atomic.Int64
	allowed search.Effort
}

// NewSeeker returns a seeker for a jigsaw that has a tile for every cell.
func (x *Index) NewSeeker(run search.Run) *Seeker {
	run.Threads = 1
	return &Seeker{worker: x.newWorker(run, 0), record: jigsaw.NewRecord(x.Jigsaw, x.Joins(), func(int, int) {})}
}

// Seek goes on for about so much more effort, and returns a perfect layout or nil.
func (s *Seeker) Seek(run search.Run, effort search.Effort) jigsaw.Layout {
	for s.allowed += effort; s.spent < s.allowed && run.Err() == nil; {
		s.advance(run, s.record, &s.beams)
		if layout, value, perfect := s.record.Best(); value == perfect {
			run.As(search.Spiral).Answered()
			return layout
		}
	}
	return nil
}
