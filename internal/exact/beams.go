package exact

import (
	"math"

	"github.com/inlay/inlay/internal/exact/beam"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// beamDepth is the fewest pieces in a solution for which a beam can beat a depth-first search.
	beamDepth = 20
	// After evenNodes, the beams have had as much work as the rest of the search. Their work grows only
	// with the square root of its nodes, since a long search is more and more likely to be a proof.
	evenNodes = 1_000_000
	// tableWords is what making a beam's table costs for one item of one option.
	tableWords = 20
	// Each beam's table may take one part in tableParts of the memory, and its layouts one in layoutParts of findBytes.
	tableParts, layoutParts = 4, 8
)

// beams sweep the board from either end.
type beams struct {
	searches [2]*beam.Search
	// nodeWords is about what a depth-first node costs in a beam's words, or 0 if beams do not apply.
	nodeWords float64
	bytes     int64 // of their tables
}

func (f *finder) newBeams() (b beams) {
	m := f.tree.Matrix
	// An option has about Size/Len - 1 cells, besides its piece, and Sweep cells must be covered.
	fewPieces := m.Sweep*m.Len() < beamDepth*(m.Size()-m.Len())
	if f.run.Off(search.Beam) || m.Size() == 0 || fewPieces || tableParts*beam.Bytes(m) > f.run.Memory {
		return b
	}
	b.bytes = int64(len(b.searches)) * beam.Bytes(m)
	// A node goes through the options of an item and, in sparse sets, through each one's items too.
	b.nodeWords = float64(m.Size()) / float64(len(m.Items))
	if f.tree.table == nil {
		b.nodeWords *= float64(m.Size()) / float64(m.Len())
	}
	return b
}

// beamTasks returns the tasks by which the beams keep up with a search of so many nodes.
func (f *finder) beamTasks(nodes uint64) (tasks []task) {
	m, b := f.tree.Matrix, &f.beams
	words := uint64(b.nodeWords*math.Sqrt(evenNodes*float64(nodes))) / uint64(len(b.searches))
	if words <= tableWords*uint64(m.Size()) {
		return nil
	}
	if b.searches[0] == nil && !beam.Suits(m) {
		b.nodeWords = 0
		return nil
	}
	for i := range b.searches {
		tasks = append(tasks, task{search.Beam, func(wanted func() bool) ([]int32, Outcome) {
			if b.searches[i] == nil {
				table := beam.NewTable(m, i == 1, wanted)
				if table == nil {
					return nil, Unknown
				}
				rng := f.run.Rand(math.MaxUint64 - uint64(i)) // the restarts take their streams from the other end
				b.searches[i] = beam.NewSearch(table, rng, min(findBytes, f.run.Memory)/layoutParts)
			}
			solution := b.searches[i].Advance(words, wanted)
			if solution != nil {
				return solution, Found
			}
			return nil, Unknown
		}})
	}
	return tasks
}
