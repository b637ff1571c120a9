// Package cluster finds good layouts for jigsaws with many labels, whose tiles may be lost, unreadable
// or mistyped. It grows clusters of tiles, as a person does.
//
// One join proves little, since several tiles share each label. A tile that joins two neighbours
// closes a loop of four joins, and is very likely right:
//
//	A B    A B
//	C      C D    D confirms B and C as well
//
// A layout is built in four stages:
//
//  1. Clusters grow from such blocks on a mat beside the board, surest step first (grow.go, gather.go).
//  2. Clusters that several single joins link are merged (merge.go).
//  3. Each goes where its outline suits the rim and the tiles that are down, and grows on (anchor.go).
//  4. The other tiles go where they fit best, and simulated annealing and the assignment problem
//     improve the weak places (polish.go).
//
// Later rounds lift parts of the layout and build them again: large neighbourhood search (rip.go).
//
// With fewer labels, false tiles join two neighbours too often for that. The layout then grows from a
// corner by belief propagation (belief.go).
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
		w := newWorker(newTable(run, j, x, uint64(thread)), record)
		for w.going() {
			w.round()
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

// A tactic is how a round changes the layout before it polishes it.
type tactic int

const (
	startAfresh   tactic = iota
	ripAndGrow           // lift the weak parts, and grow clusters there
	ripAndBelieve        // likewise, but by belief propagation first if that suits
	polishOnly
)

// tactics are drawn at random. The mix is a rough choice, which favours repairs over fresh starts.
var tactics = [...]tactic{startAfresh, ripAndGrow, ripAndBelieve, ripAndGrow, ripAndBelieve, ripAndGrow, polishOnly, polishOnly}

// No one setting suits every jigsaw, so each round draws its own. The ranges are rough choices.
const (
	// A table's daring runs from leastDaring to e^daringRange times that. The first round has firstDaring.
	leastDaring, daringRange, firstDaring = 0.05, 4, 0.3
	// Annealing starts at a temperature in this range, where it takes a move that loses a join from
	// once in 800 times to once in 17.
	leastHeat, mostHeat = 0.15, 0.35
)

// round makes one try for a better layout: afresh, or from the best so far.
func (w *worker) round() {
	if best, value, _ := w.record.Best(); w.rounds > 0 && value > w.value {
		w.load(best)
	}
	before := slices.Clone(w.on[:w.board])
	w.rebuild(before)
	w.rounds++
	w.daring = leastDaring * math.Exp(daringRange*w.rng.Float64())
	w.run.Use(search.Annealing, func(search.Run) {
		heat := leastHeat + (mostHeat-leastHeat)*w.rng.Float64()
		w.polish(annealingMoves(w.rounds), heat)
	})
	if w.rounds > 1 {
		w.undoLosses(before)
	}
	w.offer()
}

// annealingMoves returns a round's moves for each weak cell. Every 4th round is 4 times as long, every
// 16th is 16 times, and so on, which gives each length a like share of the work, as Luby's restarts do.
func annealingMoves(round int) int {
	const shortest, mostQuadruplings = 24, 5 // rough choices
	quadruplings := min(bits.TrailingZeros(uint(round))/2, mostQuadruplings)
	return shortest << (2 * quadruplings)
}

// rebuild replaces all or part of the present layout.
func (w *worker) rebuild(present []piece) {
	tactic := tactics[w.rng.IntN(len(tactics))]
	believed := w.believe(present)
	switch {
	case believed:
	case w.rounds == 0 || tactic == startAfresh:
		w.clear()
	case tactic == polishOnly:
		return
	default:
		w.rip()
		if tactic == ripAndBelieve && w.suitsBelief() {
			w.run.Use(search.Belief, func(search.Run) { w.spread(nowhere) })
		}
	}
	w.build()
}

// build completes the layout that is on the board.
func (w *worker) build() {
	// A block of two by three has two loops and is seldom chance, so those go before blocks of two by two.
	const twoLoops, oneLoop = 6, 4
	w.regrow()
	for _, clue := range w.Clues {
		if w.going() {
			w.sprout(clue.Cell)
			w.grow(young)
		}
	}
	w.gather(twoLoops)
	// On a huge board, the first layout should not wait for the last hundredth of the tiles.
	if w.rounds > 0 || w.loose > len(w.tiles)/100 {
		w.regrow()
		w.gather(oneLoop)
		w.regrow()
	}
	w.fill()
	w.offer()
}

func (w *worker) offer() {
	layout := w.layout()
	if w.stopped {
		return
	}
	w.value = w.Value(layout)
	if _, best, _ := w.record.Best(); w.value > best && w.run.Err() == nil {
		w.record.Offer(w.run, layout)
	}
}
