package polygon

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// What it takes to try a face in the beam, to make a move of annealing, and to set a beam up for a cell.
const (
	tryEffort  search.Effort = 40
	moveEffort search.Effort = 300
	cellEffort search.Effort = 2000
)

func effortOf(steps int, each search.Effort) search.Effort { return search.Effort(steps) * each }

const (
	// annealingShare is the beam's effort for each unit of annealing after it.
	annealingShare = 4
	// widestRegrowth limits the beams that start from a part of a layout, of which many are tried.
	widestRegrowth = 64
)

// A mender is an index with what the best fit needs besides.
type mender struct {
	*Index
	// byLabel has the faces in order of a label and the side that shows it, and starts where each pair's start.
	byLabel []face
	starts  []int32
	clued   []bool // by cell
	// longest is the longest chain that a crystal may lay. It is 0 if the labels are too few for any.
	longest int
}

func newMender(x *Index) *mender {
	m := &mender{Index: x, byLabel: make([]face, len(x.shows)), starts: make([]int32, len(x.Mate)*x.Degree+1), clued: make([]bool, len(x.Cells))}
	for _, clue := range x.Clues {
		m.clued[clue.Cell] = true
	}
	for at, label := range x.shows {
		m.starts[int(label)*x.Degree+at%x.Degree]++
	}
	for i := 1; i < len(m.starts); i++ {
		m.starts[i] += m.starts[i-1]
	}
	for at, label := range x.shows {
		start := &m.starts[int(label)*x.Degree+at%x.Degree]
		*start--
		m.byLabel[*start] = face(at / x.Degree)
	}
	m.longest = m.surestChain()
	return m
}

// having returns the faces that show a label on a side.
func (m *mender) having(label jigsaw.Label, side int) []face {
	if label == jigsaw.Nothing {
		return nil
	}
	at := int(label)*m.Degree + side
	return m.byLabel[m.starts[at]:m.starts[at+1]]
}

func (x *Index) kind(f face) int32 { return x.faces[f].Kind() }

// A worker is one thread's search for the best fit.
type worker struct {
	*mender
	rng    *rand.Rand
	record *jigsaw.Record
	memory int64
	// spent is all its effort, and crystalsMay is what crystals have not yet used of theirs.
	spent, crystalsMay search.Effort
}

// Improve offers ever better layouts. It goes on until the run ends, and returns the run's error.
func Improve(run search.Run, j *jigsaw.Jigsaw, record *jigsaw.Record) error {
	x, err := New(run, j)
	if err != nil {
		return err
	}
	m, threads := newMender(x), max(run.Threads, 1)
	var rounds atomic.Int64
	search.Together(threads, func(thread int) {
		w := &worker{mender: m, rng: run.Rand(uint64(thread)), record: record, memory: run.Memory / int64(threads)}
		for run.Err() == nil {
			w.round(run, int(rounds.Add(1)-1))
		}
	})
	return run.Err()
}

// round lays the whole board with a beam twice as wide as the last round's. Then crystals get as much effort.
func (w *worker) round(run search.Run, number int) {
	began := w.spent
	run.Use(search.GapBeam, func(run search.Run) { w.layAround(run, w.numbered(w.NewLayout()), 1<<min(number, 30)) })
	share := w.spent - began
	if w.longest > 0 {
		run.Use(search.Crystals, func(run search.Run) {
			for w.crystalsMay += share; w.crystalsMay > 0 && w.goesOn(run); {
				began := w.spent
				if kept := w.crystallise(run); kept != nil {
					w.layAround(run, kept, widestRegrowth)
				}
				w.crystalsMay -= w.spent - began
			}
		})
	}
}

func (w *worker) goesOn(run search.Run) bool {
	_, value, bound := w.record.Best()
	return value < bound && run.Err() == nil
}

// layAround offers the layout that a beam and annealing make around some faces.
func (w *worker) layAround(run search.Run, kept []face, width int) {
	began := w.spent
	b := w.newBeam(kept, len(kept))
	layout := b.sweep(run, min(width, b.widest(w.memory/2))) // as much again may be garbage
	if layout == nil {
		return
	}
	d := w.newDraft(layout)
	w.record.Offer(run, w.layoutOf(d.on))
	run.Use(search.Swaps, func(run search.Run) { d.anneal(run, int((w.spent-began)/annealingShare/moveEffort)) })
	w.record.Offer(run.As(search.Swaps), w.layoutOf(d.on))
}

func (x *Index) numbered(layout jigsaw.Layout) []face {
	faces := slices.Repeat([]face{noFace}, len(layout))
	for cell, f := range layout {
		if f != jigsaw.Empty {
			faces[cell] = x.number(f)
		}
	}
	return faces
}

func (x *Index) layoutOf(faces []face) jigsaw.Layout {
	layout := x.NewLayout()
	for cell, f := range faces {
		if f != noFace {
			layout[cell] = x.faces[f]
		}
	}
	return layout
}

// A Seeker looks for a perfect layout with the methods of the best fit. It proves nothing if it finds none.
type Seeker struct {
	worker
	rounds  int
	allowed search.Effort
}

// NewSeeker returns a seeker for a jigsaw that has a tile for every cell.
func (x *Index) NewSeeker(run search.Run) *Seeker {
	record := jigsaw.NewRecord(x.Jigsaw, x.Joins(), func(int, int) {})
	return &Seeker{worker: worker{mender: newMender(x), rng: run.Rand(0), record: record, memory: run.Memory}}
}

// Seek goes on for about so much more effort, and returns a perfect layout or nil.
func (s *Seeker) Seek(run search.Run, effort search.Effort) jigsaw.Layout {
	for s.allowed += effort; s.spent < s.allowed && run.Err() == nil; s.rounds++ {
		s.round(run, s.rounds)
		if layout, value, perfect := s.record.Best(); value == perfect {
			run.As(search.GapBeam).Answered()
			return layout
		}
	}
	return nil
}
