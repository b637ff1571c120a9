// Package region is a bitmap cover in the form that its solvers share: regions of cells, and the
// sizes of tile that may lie on them.
package region

// A Region is cells of one colour, in a box of their own. It is read-only once it is made.
type Region struct {
	Width, Height int
	// Inside tells the cells, row by row.
	Inside []bool
	Sizes  []Size

	sums []int32 // the summed-area table of Inside, with a row and a column of zeros first
}

// A Size is a tile as it lies. One that may turn is listed every way round.
type Size struct {
	Width, Height int32
	// Cost is in the largest unit that divides every cost, so a bound may be rounded up.
	Cost int64
	// Stock is the index of the stock that it is taken from, or Unlimited.
	Stock int32
	// Form is nil for a rectangle. Otherwise Width and Height are those of its box.
	Form *Form
}

// Area returns the number of cells.
func (s Size) Area() int {
	if s.Form != nil {
		return s.Form.Area
	}
	return int(s.Width) * int(s.Height)
}

// Rate returns the cost of one cell.
func (s Size) Rate() float64 { return float64(s.Cost) / float64(s.Area()) }

// Unlimited is the Stock of a size that never runs out.
const Unlimited = -1

// Odd multipliers that mix the bits of the solvers' hashes. The first is 2^64 over the golden ratio,
// as in Fibonacci hashing; any other with well-mixed bits would do for the second.
const GoldenRatio, Scrambler = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93

// A Tile is a size, by its index, with its first cell in reading order at X and Y.
type Tile struct {
	X, Y, Size int32
}

// A Group is regions that have to be solved together, since they draw on the same stocks. Without
// stocks it has one region.
type Group struct {
	Regions []*Region
	Stocks  []int
}

// A Tiling has the tiles of each region of a group.
type Tiling [][]Tile

// New returns a region. It keeps inside and sizes.
func New(width, height int, inside []bool, sizes []Size) *Region {
	r := &Region{Width: width, Height: height, Inside: inside, Sizes: sizes, sums: make([]int32, (width+1)*(height+1))}
	for y := range height {
		above, row, across := r.sums[y*(width+1)+1:], r.sums[(y+1)*(width+1)+1:], int32(0)
		for x, in := range inside[y*width:][:width] {
			if in {
				across++
			}
			row[x] = above[x] + across
		}
	}
	return r
}

// Cells returns the number of cells.
func (r *Region) Cells() int { return int(r.sums[len(r.sums)-1]) }

// Full reports, in constant time, whether a rectangle at x and y, from 0, lies wholly on cells.
func (r *Region) Full(x, y, width, height int) bool {
	if x+width > r.Width || y+height > r.Height {
		return false
	}
	top, bottom := y*(r.Width+1)+x, (y+height)*(r.Width+1)+x
	return int(r.sums[bottom+width]-r.sums[bottom]-r.sums[top+width]+r.sums[top]) == width*height
}

// Cost returns what a tiling of the group costs.
func (g Group) Cost(tiling Tiling) (cost int64) {
	for i, r := range g.Regions {
		for _, t := range tiling[i] {
			cost += r.Sizes[t.Size].Cost
		}
	}
	return cost
}

// Placements returns a number that the group's placements do not pass.
func (g Group) Placements() (n int64) {
	for _, r := range g.Regions {
		for _, size := range r.Sizes {
			n += int64(min(r.Cells(), max(0, r.Width-int(size.Width)+1)*max(0, r.Height-int(size.Height)+1)))
		}
	}
	return n
}

// Used returns how much of each stock a tiling takes.
func (g Group) Used(tiling Tiling) []int {
	used := make([]int, len(g.Stocks))
	for n, tiles := range tiling {
		for _, t := range tiles {
			if stock := g.Regions[n].Sizes[t.Size].Stock; stock != Unlimited {
				used[stock]++
			}
		}
	}
	return used
}
