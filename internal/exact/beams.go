package exact

import (
	"math"

	"github.com/inlay/inlay/internal/exact/beam"
	"github.com/inlay/inlay/internal/search"
)

const (
	// beamDepth is the fewest pieces in a solution for which a beam can beat a depth-first search.
	beamDepth = 20
	// After evenNodes, the beams have had as much work as the rest of the search. Their share falls
	// from there, since a long search is more and more likely to be a proof.
	evenNodes = 1_000_000
	// tableWords is what making a beam's table costs for one item of one option.
	tableWords = 20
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
	if f.run.Off(search.Beam) || m.Size() == 0 || m.Sweep*m.Len() < beamDepth*(m.Size()-m.Len()) || 4*beam.Bytes(m) > f.run.Memory {
		return b
	}
	b.bytes = int64(len(b.searches)) * beam.Bytes(m)
	if b.nodeWords = float64(m.Size()) / float64(len(m.Items)); f.tree.table == nil {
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
				b.searches[i] = beam.NewSearch(table, f.run.Rand(math.MaxUint64-uint64(i)), min(lanesBytes, f.run.Memory)/8)
			}
			if solution := b.searches[i].Advance(words, wanted); solution != nil {
				return solution, Found
			}
			return nil, Unknown
		}})
	}
	return tasks
}
