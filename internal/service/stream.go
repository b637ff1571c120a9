package service

import (
	"sync"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// bestInterval spaces out the layouts of a search that optimises, which may be large.
const bestInterval = 400 * time.Millisecond

// A stream is a reply of one JSON object a line.
type stream struct {
	compact bool // boxes go without their cells, which would be too many to send back
	reply   Reply
	writing sync.Mutex // progress comes from another goroutine than the solutions

	best   *puzzle.Amount // the value of the latest layout sent
	bestAt time.Duration
}

type progress struct {
	Seconds float64        `json:"seconds"`
	Nodes   uint64         `json:"nodes"`
	Share   float64        `json:"share"`
	Found   string         `json:"found,omitzero"`
	Value   *puzzle.Amount `json:"value,omitzero"`
	Bound   *puzzle.Amount `json:"bound,omitzero"`
}

func (s *stream) line(key string, value any) {
	if answer, isAnswer := value.(*puzzle.Answer); isAnswer && answer != nil && s.compact {
		answer.Compact = true
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.reply.encode("application/x-ndjson", object{key: value}) // every line's value encodes
}

// fail ends the stream with a fault. It is too late for a refusal, so the operation itself has no error.
func (s *stream) fail(err error) error {
	s.line("fault", FaultOf(err))
	return nil
}

func (s *stream) report(p inlay.Progress) {
	line := progress{Seconds: p.Elapsed.Seconds(), Nodes: p.Nodes, Share: p.Share, Value: p.Value, Bound: p.Bound}
	if p.Found != nil && p.Found.Sign() > 0 {
		line.Found = p.Found.String()
	}
	s.line("progress", line)
	if p.Best == nil || p.Value == nil || s.best != nil && (*s.best == *p.Value || p.Elapsed < s.bestAt+bestInterval) {
		return
	}
	if best := p.Best(); best != nil {
		s.line("best", best)
		s.best, s.bestAt = best.Value, p.Elapsed
	}
}
