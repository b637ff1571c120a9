package refute

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// sizeEffort is what it takes to measure one size of one piece by a scale for each axis.
const sizeEffort search.Effort = 32

// byScales finds scales by which the pieces have more volume than the board.
func byScales(p ortho.Problem, effort search.Effort) *Proof {
	sizes := 1
	for _, kind := range p.Kinds {
		sizes += len(kind.Sizes)
	}
	d := p.Dimensions()
	each := max(int(math.Pow(float64(effort.Steps(sizeEffort))/float64(sizes), 1/float64(d))), 1)
	scales := [3][]Scale{2: {{room: 1}}}
	for axis := range d {
		scales[axis] = Scales(p, axis, each)
	}
	// The fewer axes have a scale of their own, the easier the proof is to check.
	for changed := range d + 1 {
		for i, x := range scales[0] {
			for j, y := range scales[1] {
				for k, z := range scales[2] {
					if by := [3]Scale{x, y, z}; min(i, 1)+min(j, 1)+min(k, 1) == changed && mayOverfill(p, by) {
						if proof := overfilled(p, by); proof != nil {
							return proof
						}
					}
				}
			}
		}
	}
	return nil
}

func measured(size ortho.Vec, by [3]Scale) ortho.Vec {
	return ortho.Vec{by[0].Of(size[0]), by[1].Of(size[1]), by[2].Of(size[2])}
}

func measuredBoard(by [3]Scale) ortho.Vec { return ortho.Vec{by[0].Side(), by[1].Side(), by[2].Side()} }

// mayOverfill is a quick test in floating point, which leaves the last word to overfilled.
func mayOverfill(p ortho.Problem, by [3]Scale) bool {
	total := 0.0
	for _, kind := range p.Kinds {
		least := math.Inf(1)
		for _, size := range kind.Sizes {
			least = min(least, measured(size, by).Volume())
		}
		total += float64(kind.Min) * least
	}
	return total > measuredBoard(by).Volume()
}

func overfilled(p ortho.Problem, by [3]Scale) *Proof {
	total, board := new(big.Int), measuredBoard(by).ExactVolume()
	for _, kind := range p.Kinds {
		var least *big.Int
		for _, size := range kind.Sizes {
			if volume := measured(size, by).ExactVolume(); least == nil || volume.Cmp(least) < 0 {
				least = volume
			}
		}
		total.Add(total, least.Mul(least, big.NewInt(int64(kind.Min))))
	}
	if total.Cmp(board) <= 0 {
		return nil
	}
	return &Proof{Kind: puzzle.TooLarge, Say: func(t Terms) string {
		var steps []string
		d := p.Dimensions()
		units := d
		for axis, scale := range by[:d] {
			steps = append(steps, scale.say(t, p.Board[axis], sideNames[axis])...)
			if scale.rule == inWholes {
				units--
			}
		}
		return fmt.Sprintf("%s. Then the pieces' %s is at least %s, but the board's is only %s",
			strings.Join(steps, "; "), bulkNames[d], t.Measure(total, units), t.Measure(board, units))
	}}
}

// say tells how to measure by a scale, along an axis of some length and name.
func (s Scale) say(t Terms, side int64, name string) (steps []string) {
	if s.room < side {
		steps = append(steps, fmt.Sprintf("take the board's %s as %s, the most that sides of pieces add up to within it", name, length(t, s.room)))
	}
	switch s.rule {
	case inWholes:
		steps = append(steps, fmt.Sprintf("count each %s in whole lengths of %s, rounding down", name, length(t, s.by)))
	case withoutShort:
		steps = append(steps, fmt.Sprintf("leave out pieces whose %s is under %s, so that one over %s has nothing beside it and takes the board's whole %s",
			name, length(t, s.by), length(t, s.room-s.by), name))
	}
	return steps
}
