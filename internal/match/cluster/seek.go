package cluster

import (
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A Seeker looks for a perfect layout. It can prove nothing, but gets past a wrong guess or a vague
// region that would hold up a complete search. It has one thread and counts its work, so runs repeat.
type Seeker struct {
	run search.Run
	m   *worker
}

// stepEffort is about what one of the steps that a table counts as work takes.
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
	m := s.m
	m.run = s.run.Begin(search.Clusters)
	defer m.run.End()
	for m.work < effort.Steps(stepEffort) && m.going() {
		m.round()
		if layout, value, _ := m.record.Best(); value == m.joins {
			m.run.Answered()
			return layout
		}
	}
	return nil
}
