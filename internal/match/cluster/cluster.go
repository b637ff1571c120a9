// Package cluster finds good layouts for jigsaws with many labels, whose tiles may be lost, unreadable
// or mistyped. It works as a person does.
//
// One join proves little, since several tiles share each label, but a tile that joins two neighbours
// is very likely right. So clusters grow from blocks of two by two on a mat beside the board, surest
// step first, and shed what nothing confirms. Each goes where its outline suits the rim and the
// tiles that are down, and grows on from there. The tiles that are left go wherever they fit best,
// and annealing and optimal assignment polish the weak places. Later rounds rip parts up and regrow them.
//
// With fewer labels, false tiles join two neighbours too often for that. The picture then crystallises
// from a corner by belief propagation: each cell at its edge tells its neighbours the odds of every label.
package cluster

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// bytesPerTile is about what a thread takes for each tile or cell.
const bytesPerTile = 500

// Improve offers better and better layouts until the run ends, and returns the run's error.
func Improve(run search.Run, j *jigsaw.Square, record *jigsaw.Record) error {
	run = run.Begin(search.Clusters)
	defer run.End()
	x, err := newIndex(run, j)
	if err != nil {
		return err
	}
	run.Afford(int64(bytesPerTile * max(j.TileCount, len(j.Cells))))
	search.Together(run.Threads, func(thread int) {
		m := newWorker(newTable(run, j, x, uint64(thread)), record)
		for m.going() {
			m.round()
		}
	})
	return run.Err()
}

// A worker is one thread's search.
type worker struct {
	*table
	record *jigsaw.Record
	rounds int
	joins  int
	// value is that of the layout on the table.
	value int
	// believed is the part of the work that went into belief.
	believed uint64
}

func newWorker(t *table, record *jigsaw.Record) *worker {
	return &worker{table: t, record: record, joins: t.Joins(), value: math.MinInt}
}

// round makes one try for a better layout: afresh, or from the best so far.
func (m *worker) round() {
	if best, value, _ := m.record.Best(); m.rounds > 0 && value > m.value {
		m.load(best)
	}
	before := slices.Clone(m.on[:m.board])
	switch way := m.rng.IntN(8); {
	case m.believe(before):
		m.build()
	case m.rounds == 0 || way == 0:
		m.clear()
		m.build()
	case way < 6:
		if m.rip(); way%2 == 0 && m.suitsBelief() {
			m.run.Use(search.Belief, func(search.Run) { m.spread(nowhere) })
		}
		m.build()
	}
	// Most polishes are short, but each length gets a like share of the work.
	m.rounds++
	m.daring = 0.05 * math.Exp(4*m.rng.Float64())
	m.run.Use(search.Annealing, func(search.Run) {
		m.polish(24<<min(bits.TrailingZeros(uint(m.rounds))/2*2, 10), 0.15+0.2*m.rng.Float64())
	})
	if m.rounds > 1 {
		m.undoLosses(before)
	}
	m.offer()
}

// build completes the layout that is on the board.
func (m *worker) build() {
	m.regrow()
	for _, clue := range m.Clues {
		if m.going() {
			m.sprout(clue.Cell)
			m.grow(young)
		}
	}
	m.gather(6)
	// On a huge board, the first layout should not wait for the last few tiles.
	if m.rounds > 0 || m.loose > len(m.tiles)/100 {
		m.regrow()
		m.gather(4)
		m.regrow()
	}
	m.fill()
	m.offer()
}

func (m *worker) offer() {
	layout := m.layout()
	if m.stopped {
		return
	}
	m.value = m.Value(layout)
	if _, best, _ := m.record.Best(); m.value > best && m.run.Err() == nil {
		m.record.Offer(m.run, layout)
	}
}
