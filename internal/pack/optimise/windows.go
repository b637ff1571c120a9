package optimise

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// A board of up to smallBoard cells is left to the searches of the whole.
	smallBoard = 64
	// A batch of windows is solved at once. Its size is fixed, so that threads change only the time.
	batchWindows = 16
	// windowEffort is the least for each cell of the smallest window.
	windowEffort = 4000
	// The windows get windowShare times a round's effort. Once the round could pay for widenAfter passes
	// at windowEffort, their beams widen with the square root of its length.
	windowShare, widenAfter = 4, 8
	// One pass in exploreEvery takes the next size in turn, whatever the sizes have gained.
	exploreEvery = 3
	// Chance changes a box's volume by up to volumeSpread of it, and the log of a side by up to sideSpread.
	volumeSpread, sideSpread = 0.25, 0.5
	// On a board with many holes, a box may grow by up to mostSwelling to hold its cells.
	mostSwelling = 4
)

// A windowSize is a box of about so many cells, stretched along one axis, and how many times
// windowEffort each cell gets.
type windowSize struct {
	cells, effort float64
	stretch       int
}

// Small windows suit pieces that fit easily, and large ones the awkward. A strip is as easy to sweep,
// and brings together waste that lies far apart.
var windowSizes = [...]windowSize{{40, 1, 1}, {90, 2.25, 1}, {200, 5, 1}, {100, 5, 8}}

// A window is some pieces that are lifted, and their cells with the empty ones among them.
type window struct {
	spots []int32
	cells []puzzle.Cell
	finding
}

// passes choose the size of the windows for each pass over the board.
type passes struct {
	made  uint64
	gains [len(windowSizes)]float64 // for its effort, lately
}

// next returns the size that has gained most, except that now and then each gets a turn.
func (p *passes) next() int {
	p.made++
	if best := slices.Max(p.gains[:]); best > 0 && p.made%exploreEvery != 0 {
		return slices.Index(p.gains[:], best)
	}
	return int(p.made / exploreEvery % uint64(len(windowSizes)))
}

// mend is a large neighbourhood search. It cuts the board into boxes and re-solves those that have
// waste, which is cost beyond the prices, again and again with other cuts. It takes a layout that is
// only as good too, so that waste drifts until it meets more.
func (s *solver) mend(effort search.Effort) {
	if len(s.cells) <= smallBoard || s.run.Off(search.PieceWindows) {
		return
	}
	run := s.run.Begin(search.PieceWindows)
	defer run.End()
	affordable := float64(effort) / float64(len(s.cells)) / windowEffort
	widening := math.Sqrt(max(affordable/widenAfter, 1))
	for spent := search.Effort(0); spent < windowShare*effort && s.open(); {
		size := s.passes.next()
		rng := s.run.Rand(s.passes.made)
		boxes, perCell := s.cut(rng, windowSizes[size]), search.Effort(windowEffort*widening*windowSizes[size].effort)
		before, took := s.board().cost, search.Effort(len(s.cells))*effortPerUse
		for len(boxes) > 0 && s.open() {
			var batch []window
			batch, boxes = s.nextBatch(boxes)
			took += s.solveBatch(run, batch, perCell, rng.Uint64())
		}
		gain := float64(before-s.board().cost) / float64(took)
		s.passes.gains[size] = (s.passes.gains[size] + gain) / 2
		spent += took
	}
}

// cut shares the cells among boxes of about some size, in a random grid and a random order.
func (s *solver) cut(rng *rand.Rand, size windowSize) [][]puzzle.Cell {
	width, height, depth := s.field.Free.Size()
	volume := size.cells * (1 - volumeSpread + 2*volumeSpread*rng.Float64())
	volume = min(volume*float64(width*height*depth)/float64(len(s.cells)), mostSwelling*size.cells)
	sides, shifts := randomGrid(rng, [3]int{width, height, depth}, volume)
	long := rng.IntN(min(depth+1, len(sides))) // a flat board has two axes
	sides[long], shifts[long] = sides[long]*size.stretch, shifts[long]*size.stretch
	var boxes [][]puzzle.Cell
	across, down, deep := width/sides[0]+2, height/sides[1]+2, depth/sides[2]+2
	numbers := make([]int32, across*down*deep) // of the boxes, plus 1
	for _, c := range s.cells {
		x, y, z := (c.X+shifts[0])/sides[0], (c.Y+shifts[1])/sides[1], (c.Z+shifts[2])/sides[2]
		number := &numbers[(z*down+y)*across+x]
		if *number == 0 {
			boxes = append(boxes, nil)
			*number = int32(len(boxes))
		}
		boxes[*number-1] = append(boxes[*number-1], c)
	}
	rng.Shuffle(len(boxes), func(i, j int) { boxes[i], boxes[j] = boxes[j], boxes[i] })
	return boxes
}

// randomGrid returns the sides of a box of about some volume, and how far a grid of them is shifted.
// The shortest axis goes first, so that the others make up for what it lacks.
func randomGrid(rng *rand.Rand, extents [3]int, volume float64) (sides, shifts [3]int) {
	axes := []int{0, 1, 2}
	slices.SortStableFunc(axes, func(a, b int) int { return extents[a] - extents[b] })
	for i, axis := range axes {
		axesLeft := len(axes) - i
		side := math.Pow(volume, 1/float64(axesLeft))
		if axesLeft > 1 {
			side *= math.Exp(2*sideSpread*rng.Float64() - sideSpread)
		}
		sides[axis] = min(max(int(side+0.5), 1), extents[axis])
		if sides[axis] < extents[axis] {
			shifts[axis] = rng.IntN(sides[axis])
		}
		volume /= float64(sides[axis])
	}
	return sides, shifts
}

// nextBatch makes windows of the first boxes that have waste. No piece is in two of them.
func (s *solver) nextBatch(boxes [][]puzzle.Cell) (batch []window, rest [][]puzzle.Cell) {
	board, claimed := s.board(), map[int32]bool{}
	for ; len(boxes) > 0 && len(batch) < batchWindows; boxes = boxes[1:] {
		var w window
		waste := 0.0
		for _, c := range boxes[0] {
			if at := board.owner.At(c) - 1; at == none {
				w.cells = append(w.cells, c)
			} else if spot := board.spots[at]; !claimed[at] {
				claimed[at] = true
				w.spots, w.cells = append(w.spots, at), append(w.cells, spot.Cells...)
				waste += float64(s.costs[spot.Kind]) - s.prices.kinds[spot.Kind]
			}
		}
		for _, c := range w.cells {
			waste -= s.prices.cell(c)
		}
		if waste > negligible {
			batch = append(batch, w)
		}
	}
	return batch, boxes
}

// solveBatch solves the windows on all threads, then lays them in order. It returns the effort that it spent.
func (s *solver) solveBatch(run search.Run, batch []window, perCell search.Effort, seed uint64) (spent search.Effort) {
	run.Each(len(batch), func(i int) {
		w, run := &batch[i], run
		run.Seed, run.Memory = seed+uint64(i), run.Memory/2/batchWindows
		run.Threads = max(run.Threads/len(batch), 1) // or each window's sweep would keep all the threads awake
		lifted := s.lifted(w)
		// A window that is too large for its memory stays as it is.
		p, err := s.newProblem(run, w.cells, s.kindsLeft(lifted))
		if err != nil {
			return
		}
		limit, effort := s.cost(lifted), perCell*search.Effort(len(w.cells))
		if k := p.asPacking(); k != nil && !run.Off(search.HoleSweep) {
			w.finding = k.seek(k.packer.Beam, run, limit, effort)
		} else {
			p.price(s.prices)
			w.finding = p.sweep(run, limit, effort)
		}
	})
	for i := range batch {
		w := &batch[i]
		spent += perCell*search.Effort(len(w.cells)) + effortPerUse*search.Effort(s.uses(len(w.cells)))
		// An earlier window of the batch may have changed the counts.
		if w.found && keepsCounts(w.layout, s.kindsLeft(s.lifted(w))) {
			s.best.Edit(run, func(b *board) int64 {
				for _, at := range w.spots {
					b.lift(at)
				}
				for _, spot := range w.layout {
					b.lay(spot)
				}
				return b.cost
			})
		}
	}
	return spent
}

func (s *solver) lifted(w *window) (layout pack.Layout) {
	board := s.board()
	for _, at := range w.spots {
		layout = append(layout, board.spots[at])
	}
	return layout
}

// kindsLeft returns the kinds with the counts that pieces in place of the lifted ones must have.
func (s *solver) kindsLeft(lifted pack.Layout) []place.Kind {
	elsewhere := slices.Clone(s.board().used)
	for _, spot := range lifted {
		elsewhere[spot.Kind]--
	}
	kinds := slices.Clone(s.kinds)
	for k, n := range elsewhere {
		kinds[k].Min, kinds[k].Max = max(kinds[k].Min-n, 0), kinds[k].Max-n
	}
	return kinds
}

// keepsCounts reports whether a layout has the right number of each kind. It changes kinds.
func keepsCounts(layout pack.Layout, kinds []place.Kind) bool {
	for _, spot := range layout {
		kinds[spot.Kind].Min--
		kinds[spot.Kind].Max--
	}
	return !slices.ContainsFunc(kinds, func(kind place.Kind) bool { return kind.Min > 0 || kind.Max < 0 })
}
