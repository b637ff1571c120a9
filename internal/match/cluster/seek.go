package cluster

import (
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A Seeker looks for a perfect layout. It can prove nothing, but gets past a wrong guess or a vague
// region that would hold up a complete search. It has one thread and counts its work, so runs repeat.
type Seeker struct {
	run    search.Run
	worker *worker
}

// stepEffort is a rough cost for one unit of a table's work.
const stepEffort search.Effort = 16

// NewSeeker returns nil if labels are too few or memory too short for it to have a chance.
func NewSeeker(run search.Run, j *jigsaw.Square) (*Seeker, error) {
	if run.Off(search.Clusters) || run.Memory < int64(bytesPerTile*max(j.TileCount, len(j.Cells))) {
		return nil, nil
	}
	x, err := newIndex(run, j)
	if err != nil {
		return nil, err
	}
	t := newTable(run, j, x, 0)
	if t.falseFits() > hopeless {
		return nil, nil
	}
	return &Seeker{run, newWorker(t, jigsaw.NewRecord(j.Jigsaw, j.Joins(), func(int, int) {}))}, nil
}

// Seek goes on until it has spent so much effort in all, and returns a perfect layout or nil.
func (s *Seeker) Seek(effort search.Effort) jigsaw.Layout {
	w := s.worker
	w.run = s.run.Begin(search.Clusters)
	defer w.run.End()
	for w.work < effort.Steps(stepEffort) && w.going() {
		w.round()
		if layout, value, _ := w.record.Best(); value == w.joins {
			w.run.Answered()
			return layout
		}
	}
	return nil
}
