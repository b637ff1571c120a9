package exact

import (
	"math"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/exact/elimination"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// Elimination may spend firstShare of the effort that a search is expected to take, and overdueShare of
	// what one has taken that outruns the guess. With no guess, it may spend blindEffort for each entry of the matrix.
	firstShare, overdueShare, blindEffort = 1.0 / 16, 1.0 / 4, 1 << 13
	// A count makes its nodes in batches, which saves batchSaving on each.
	batchSaving = 160
	// Choosing an order takes about orderEffort for each entry of the matrix, and one for each pair in an
	// option. It is not tried for more than mostPairs.
	orderEffort, mostPairs = 256, 1 << 26
	// The frontier sweep is the faster for each state. So it keeps any matrix of up to narrowBits, and
	// any other unless an order is found whose width is less than narrowShare of its own.
	narrowBits, narrowShare = 14, 2.0 / 3
)

// An eliminator makes the attempts to count a matrix by elimination.
type eliminator struct {
	planned bool
	order   *elimination.Order // nil if there is none worth trying
	// preferred says that the frontier sweep would do far worse.
	preferred bool
	tried     float64 // the highest limit that has failed
	// expected is the latest guess at the search's nodes, or 0 if there is none.
	expected float64
	// last says that there will be no later attempt, as for a search that is cut into parts.
	last bool
}

// limit returns the effort that is worth spending to spare a search of so many nodes.
func (e *eliminator) limit(m *matrix.Matrix, nodes float64) float64 {
	blind, effort := blindEffort*float64(m.Size()), nodes*float64(NodeEffort(m)-batchSaving)
	switch {
	case math.IsInf(nodes, 1):
		return blind
	case e.last:
		return max(overdueShare*effort, blind)
	case nodes > e.expected:
		return overdueShare * effort
	}
	return firstShare * effort
}

func (e *eliminator) count(run search.Run, effort float64) (*big.Int, error) {
	e.tried = effort
	return tryCount(run, search.Elimination, func(run search.Run) (*big.Int, error) { return e.order.Count(run, effort) })
}

// plan chooses the order, once.
func (e *eliminator) plan(run search.Run, m *matrix.Matrix) {
	if e.planned || run.Off(search.Elimination) {
		return
	}
	e.planned = true
	pairs := 0
	for option := range int32(m.Len()) {
		pairs += len(m.Option(option)) * len(m.Option(option))
	}
	if pairs > mostPairs || int64(m.Size())*elimination.BytesPerEntry > run.Memory {
		return
	}
	// The frontier sweep takes no colours, and keeps every range from start to end, as suits only a board's pieces.
	ranged := m.Sweep == 0 && slices.ContainsFunc(m.Items, func(item matrix.Item) bool { return item.Max > 1 })
	given := elimination.Given(m)
	e.order, e.preferred = given, ranged || m.Colored()
	if given.Width > narrowBits {
		e.order = given.Narrowest(run)
		e.preferred = e.preferred || e.order != nil && e.order.Width < narrowShare*given.Width
	}
}
