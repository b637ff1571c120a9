package exact

import (
	"encoding/binary"
	"math/big"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/inlay/inlay/internal/exact/frontier"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// Uses are a list of counts, packed to serve as a key. They sort as the lists do.
type Uses string

// A count below longCount takes one byte. Any other takes that byte and four more.
const longCount = 0xff

// PackUses packs a list of counts.
func PackUses(counts []int32) Uses { return Uses(appendUses(make([]byte, 0, len(counts)), counts)) }

func appendUses(packed []byte, counts []int32) []byte {
	for _, count := range counts {
		packed = append(packed, byte(min(count, longCount)))
		if count >= longCount {
			packed = binary.BigEndian.AppendUint32(packed, uint32(count))
		}
	}
	return packed
}

// AppendCounts unpacks the list.
func (u Uses) AppendCounts(counts []int32) []int32 {
	for i := 0; i < len(u); i++ {
		count := int32(u[i])
		if count == longCount {
			count = int32(binary.BigEndian.Uint32([]byte(u[i+1 : i+5])))
			i += 4
		}
		counts = append(counts, count)
	}
	return counts
}

// A Way is some uses, and the solutions that have them.
type Way struct {
	Uses  Uses
	Count *big.Int
}

// A Breakdown is ways that each have a solution.
type Breakdown []Way

// Merged sorts the ways in place, and adds up those with the same uses.
func (b Breakdown) Merged() Breakdown {
	slices.SortFunc(b, func(x, y Way) int { return strings.Compare(string(x.Uses), string(y.Uses)) })
	merged := b[:0]
	for _, way := range b {
		if last := len(merged) - 1; last >= 0 && merged[last].Uses == way.Uses {
			merged[last].Count.Add(merged[last].Count, way.Count)
		} else {
			merged = append(merged, way)
		}
	}
	return merged
}

// Total adds up the ways.
func (b Breakdown) Total() *big.Int {
	total := new(big.Int)
	for _, way := range b {
		total.Add(total, way.Count)
	}
	return total
}

// CountByUses counts the solutions by how often they use each item after the cells. It chooses between a
// search and a sweep as Count does. If it is stopped, the error comes with those found so far. They are
// listed only when the result is called, so that a stop is prompt, and have yet to be merged.
func CountByUses(run search.Run, m *matrix.Matrix, group symmetry.Group) (func() Breakdown, error) {
	return countByUses(run, m, group, whole)
}

// CountFoldByUses is CountByUses for the matrix of a symmetry.Fold.
func CountFoldByUses(run search.Run, m *matrix.Matrix) (func() Breakdown, error) {
	return countByUses(run, m, nil, symmetric)
}

func countByUses(run search.Run, m *matrix.Matrix, group symmetry.Group, b bias) (func() Breakdown, error) {
	none := func() Breakdown { return nil }
	if uses, settled := settledUses(m); settled { // then any engine will do
		total, err := count(run, m, group, b)
		if err != nil {
			_, total, _ = run.Read()
		}
		if total.Sign() == 0 {
			return none, err
		}
		return func() Breakdown { return Breakdown{{uses, total}} }, err
	}
	t, err := plant(&run, m)
	if err != nil {
		return none, err
	}
	run, cancel := run.WithCancel()
	defer cancel()
	c := &census{matrix: m, group: group, overfull: cancel}
	c.room.Store(run.Memory)
	merging := &merger{sweeps: newSweeps(run, m, group), statesPerNode: b.statesPerNode, census: c}
	merging.eliminator.planned = true // with no order, since it forgets an item's uses as it goes
	total, err := t.merge(run, merging, firstStates)
	if total != nil {
		run.AddFound(total)
	} else if err == nil {
		c.branches = t.branches(run, group)
		_, err = t.count(run, c.branches, merging)
	}
	if c.room.Load() < 0 {
		return none, search.ErrMemory
	}
	return c.breakdown, err
}

// settledUses returns the uses of the items after the cells, if every solution has the same.
func settledUses(m *matrix.Matrix) (_ Uses, settled bool) {
	var counts []int32
	for _, item := range m.Items[m.Sweep:] {
		if item.Min != item.Max {
			return "", false
		}
		counts = append(counts, item.Min)
	}
	return PackUses(counts), true
}

// bytesPerWay is about what one way to use the items takes besides its key, from here to the caller's
// own table. It is a rough choice.
const bytesPerWay = 512

// A census gathers the solutions of a count by their uses, from its search or from a sweep that overtakes it.
type census struct {
	matrix   *matrix.Matrix
	group    symmetry.Group
	branches []symmetry.Branch
	searched [][]usesTally // by thread and branch
	swept    map[Uses]*big.Int
	sweptIn  symmetry.Branch
	room     atomic.Int64 // bytes
	overfull func()
}

// hold counts one more way against the memory.
func (c *census) hold(keyBytes int) {
	if c.room.Add(-bytesPerWay-int64(keyBytes)) < 0 {
		c.overfull()
	}
}

// visitor returns one thread's Visit. A nil census needs none.
func (c *census) visitor() search.Visit {
	if c == nil {
		return nil
	}
	found := make([]usesTally, len(c.branches))
	c.searched = append(c.searched, found)
	cells := int32(c.matrix.Sweep)
	counts := make([]int32, len(c.matrix.Items[cells:]))
	var packed []byte
	return func(solution []int32, tag int) bool {
		clear(counts)
		for _, option := range solution {
			items := c.matrix.Option(option)
			for i := len(items) - 1; i >= 0 && items[i] >= cells; i-- {
				counts[items[i]-cells]++
			}
		}
		packed = appendUses(packed[:0], counts)
		if found[tag].add(packed) {
			c.hold(len(packed))
		}
		return true
	}
}

// sweep returns the sweep of a branch that stands for all solutions.
func (c *census) sweep(branch symmetry.Branch) *frontier.Sweep {
	c.sweptIn, c.swept = branch, map[Uses]*big.Int{}
	return frontier.NewByUses(c.matrix, branch.Subproblem, func(counts []int32, count *big.Int) {
		uses := PackUses(counts)
		if sum := c.swept[uses]; sum != nil {
			sum.Add(sum, count)
		} else if c.room.Load() >= 0 {
			c.swept[uses] = new(big.Int).Set(count)
			c.hold(len(uses))
		}
	})
}

func (c *census) breakdown() (all Breakdown) {
	spread := c.spreader(c.sweptIn)
	for uses, count := range c.swept {
		all = spread(all, Way{uses, count})
	}
	if all != nil {
		return all
	}
	for _, branches := range c.searched {
		for tag, found := range branches {
			spread, all = c.spreader(c.branches[tag]), slices.Grow(all, found.size)
			for at, uses := range found.all() {
				all = spread(all, Way{Uses(uses), new(big.Int).SetUint64(found.countAt(at))})
			}
			branches[tag] = usesTally{} // so that its memory serves for the list
		}
	}
	return all
}

// spreader returns what appends a branch's solutions and their images, which a mirror may give other items.
func (c *census) spreader(branch symmetry.Branch) func(Breakdown, Way) Breakdown {
	cells := c.matrix.Sweep
	var swaps [][]int32 // of the cosets that move an item after the cells
	for _, coset := range branch.Cosets {
		if len(branch.Cosets) > 1 && !slices.IsSorted(c.group[coset].Items[cells:]) {
			swaps = append(swaps, c.group[coset].Items[cells:])
		}
	}
	alike, counts, image := big.NewInt(int64(len(branch.Cosets)-len(swaps))), []int32(nil), make([]int32, len(c.matrix.Items)-cells)
	return func(all Breakdown, way Way) Breakdown {
		for _, swap := range swaps {
			counts = way.Uses.AppendCounts(counts[:0])
			for i, item := range swap {
				image[int(item)-cells] = counts[i]
			}
			all = append(all, Way{PackUses(image), new(big.Int).Set(way.Count)})
		}
		return append(all, Way{way.Uses, way.Count.Mul(way.Count, alike)})
	}
}
