package polygon

import (
	"sync/atomic"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

const (
	// triesPerMove is the faces that the beam tries in the time of a move of annealing. The two get like shares.
	triesPerMove               = 16
	moveEffort   search.Effort = 250
	// leastMovesPerCell settles the gaps that even the narrowest beam leaves.
	leastMovesPerCell = 16
)

// A mender is an index with what the best fit needs besides.
type mender struct {
	*Index
	// byLabel has the faces in order of a label and the side that shows it, and starts where each pair's start.
	byLabel []face
	starts  []int32
}

func newMender(x *Index) *mender {
	m := &mender{Index: x, byLabel: make([]face, len(x.shows)), starts: make([]int32, len(x.Mate)*x.Degree+1)}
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

// A Seeker looks for a perfect layout with ever wider beams. It proves nothing if it finds none.
type Seeker struct {
	beam   *beam
	record *jigsaw.Record
	width  int
	// owed is the effort that it has been given and has not spent.
	owed search.Effort
}

// NewSeeker returns a seeker for a jigsaw that has a tile for every cell.
func (x *Index) NewSeeker(run search.Run) *Seeker {
	return &Seeker{beam: newMender(x).newBeam(run.Rand(0)), record: jigsaw.NewRecord(x.Jigsaw, x.Joins(), func(int, int) {}), width: 1}
}

// Seek goes on for about so much effort, and returns a perfect layout or nil.
func (s *Seeker) Seek(run search.Run, effort search.Effort) jigsaw.Layout {
	for s.owed += effort; s.owed > 0 && run.Err() == nil; s.width = min(2*s.width, s.beam.widest(run.Memory/2)) {
		s.owed -= s.beam.round(run, s.width, s.record)
		if layout, value, perfect := s.record.Best(); value == perfect {
			run.As(search.GapBeam).Answered()
			return layout
		}
	}
	return nil
}

// Improve offers the layouts of ever wider beams, each before and after annealing. It goes on until
// the run ends, and returns the run's error.
func Improve(run search.Run, j *jigsaw.Jigsaw, record *jigsaw.Record) error {
	x, err := New(run, j)
	if err != nil {
		return err
	}
	m, threads := newMender(x), max(run.Threads, 1)
	var rounds atomic.Int64
	search.Together(threads, func(thread int) {
		b := m.newBeam(run.Rand(uint64(thread)))
		widest := b.widest(run.Memory / int64(2*threads)) // as much again may be garbage
		for run.Err() == nil {
			b.round(run, min(1<<min(rounds.Add(1)-1, 30), widest), record)
		}
	})
	return run.Err()
}

// round offers the layout of one beam, and returns its effort.
func (b *beam) round(run search.Run, width int, record *jigsaw.Record) search.Effort {
	sweeping := run.Begin(search.GapBeam)
	layout := b.sweep(sweeping, width)
	if sweeping.End(); layout == nil {
		return 0
	}
	d := b.newDraft(layout, b.rng)
	record.Offer(sweeping, d.layout())
	moves := int(b.work/triesPerMove) + leastMovesPerCell*len(layout)
	run.Use(search.Swaps, func(run search.Run) {
		d.anneal(run, moves)
		record.Offer(run, d.layout())
	})
	return 2 * search.Effort(moves) * moveEffort
}
