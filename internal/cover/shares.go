package cover

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/search"
)

// Rough choices: larger blocks lose less of the bound at their edges, but take longer.
const (
	// The first pass has blocks of firstShareSide. Each later one has sides longer by half, and
	// iterationGrowth times the iterations.
	sharePasses, firstShareSide           = 5, 64
	firstShareIterations, iterationGrowth = 64, 3
	// sharesPerStep is how many blocks each thread prices in one step.
	sharesPerStep = 16
	// longestShared is the longest tile that leaves enough of a block to price.
	longestShared = firstShareSide / 2
)

// Estimates of the effort of copying a position, and of one iteration for each cell and size.
const copyWork, shareWork = 4, 6

// shares bound patches that are too large for one relaxation. The canvas is cut into blocks, and each
// is priced alone, with a tile that lies partly outside at that part of its cost.
type shares struct {
	*problem
	large []bool // by label
	reach int    // how far a tile reaches beyond a cell

	passes           int // that are left
	side, iterations int
	floors           []float64 // of this pass's blocks so far
	effort           search.Budget
}

func newShares(p *problem, large []bool) *shares {
	s := &shares{problem: p, large: large, side: firstShareSide, iterations: firstShareIterations}
	for _, size := range p.sizes {
		s.reach = max(s.reach, int(size.Width)-1, int(size.Height)-1)
	}
	if !p.partial && s.reach < longestShared {
		s.passes = sharePasses
	}
	return s
}

// step prices the next few blocks, and returns the bound that the pass has come to.
func (s *shares) step(run search.Run) int64 {
	grid, done := s.blockGrid(image.Point{}, s.side), len(s.floors)
	jobs := min(grid.count-done, sharesPerStep*run.Threads)
	s.floors = append(s.floors, make([]float64, jobs)...)
	run.Each(jobs, func(job int) { s.floors[done+job] = s.priceBlock(run, grid.block(done+job)) })
	sum := 0.0
	for _, floor := range s.floors {
		sum += floor
	}
	if len(s.floors) == grid.count {
		s.passes--
		s.side += s.side / 2
		s.iterations *= iterationGrowth
		s.floors = nil
	}
	return roundUp(sum)
}

func (s *shares) priceBlock(run search.Run, block image.Rectangle) (floor float64) {
	priced := map[int32]bool{}
	for y := block.Min.Y; y < block.Max.Y && run.Err() == nil; y++ {
		last := int32(noPatch)
		for _, label := range s.labels[y*s.width:][block.Min.X:block.Max.X] {
			if label != last && label != noPatch && s.large[label] && !priced[label] {
				priced[label], floor = true, floor+s.share(run, label, block)
			}
			last = label
		}
	}
	return floor
}

// share returns the least that a patch's cells in a block cost, whatever the stock.
func (s *shares) share(run search.Run, label int32, block image.Rectangle) float64 {
	a, wide := &s.patches[label], block.Inset(-s.reach)
	box := wide.Intersect(image.Rect(int(a.x), int(a.y), int(a.x+a.width), int(a.y+a.height)))
	inside := make([]bool, 0, box.Dx()*box.Dy())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for _, other := range s.labels[y*s.width:][box.Min.X:box.Max.X] {
			inside = append(inside, other == label)
		}
	}
	s.effort.Spend(search.Effort(copyWork * len(inside)))
	if box == wide && !slices.Contains(inside, false) { // far from any edge, the best tile fits everywhere
		return s.bestRate(a) * float64(block.Dx()*block.Dy())
	}
	var sizes []region.Size
	for _, i := range s.sizesFor(a) {
		size := s.sizes[i]
		size.Stock = region.Unlimited
		sizes = append(sizes, size)
	}
	around := region.New(box.Dx(), box.Dy(), inside, sizes)
	if price.Bytes(region.Group{Regions: []*region.Region{around}}) > run.Memory/int64(2*run.Threads) {
		return 0
	}
	s.effort.Spend(search.Effort(s.iterations * shareWork * around.Cells() * len(sizes)))
	return price.Share(run, around, block.Intersect(box).Sub(box.Min), s.iterations)
}
