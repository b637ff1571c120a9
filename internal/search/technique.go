package search

import (
	"context"
	"fmt"
	"slices"
)

// A Technique is an engine or a heuristic. A trace shows what it did, and the benchmark switches it
// off to show what it earns.
type Technique struct {
	Name, Meaning string
	// Essential says that nothing else does its job, so it cannot be switched off.
	Essential bool
}

// Exact cover.
var (
	Bitset      = optional("bitset", "depth-first search over a table of bits, on the item with the fewest options")
	Sparse      = optional("sparse", "depth-first search over sparse sets, for matrices too large for that table")
	Frontier    = optional("frontier", "a sweep of the cells that merges equal frontiers: the transfer-matrix method")
	Elimination = optional("elimination", "a count that merges states in an order that keeps few items open: a path decomposition")
	Beam        = optional("beam", "a beam search from both ends of the board, awkward pieces first")
	Meeting     = optional("meeting", "beams of frontiers from both ends that meet in the middle, for copies of a few pieces")
	Shaving     = optional("shaving", "ruling out placements one by one, each by a short search near by")
	Restarts    = optional("restarts", "short searches with the options shuffled, to escape an early mistake")
	Symmetry    = optional("symmetry", "searching one of each set of choices that the board's symmetries make alike")
	Weights     = optional("weights", "weights for the items of a DLX file, by which no options add up to a solution")
	Burnside    = essential("burnside", "counting the symmetric solutions, from which the distinct count follows")

	OptionGroups = optional("option-groups", "sparse sets of the options that differ only in colours, which a colour cuts down in one step")

	Determinant = optional("determinant", "counting the matchings of a graph in the plane or on a torus, such as tilings by dominoes, by Kasteleyn's Pfaffians")
)

// Fitting pieces.
var (
	Proofs    = essential("proofs", "reasons for \"impossible\" that need no search, such as areas or counts of labels")
	Colorings = optional("colourings", "a colouring of the board whose dark cells the pieces cannot cover")
	Boxes     = optional("boxes", "cutting a large board into small boxes, each size solved once")
	Dominoes  = optional("dominoes", "dominoes as a matching of dark and light cells")
	Regions   = optional("regions", "solving each closed-off region of a large board on its own")
	Nooks     = optional("nooks", "a short search of each cramped part of a large board, for a fault that lies there alone")
	Windows   = optional("windows", "filling a large board a window at a time")
)

// Large sets, and boards with room to spare.
var (
	Contact     = optional("contact", "a greedy pass that lays the piece which touches the most")
	ContactBeam = optional("contact-beam", "a beam that keeps the outline of the free cells short, awkward pieces first, with no matrix")
)

// Slides is for taking apart.
var Slides = essential("slides", "breadth-first search over the slides of an assembly's pieces")

// Boards is for the smallest board.
var Boards = essential("boards", "candidates for the smallest board, which take turns")

// The complete search for rectangles with gaps.
var (
	Projection   = essential("projection", "the complete search for rectangles with gaps: every x first, and then every y")
	LineSweep    = optional("line-sweep", "each rectangle's x from left to right, within the area that may be wasted, and then each y")
	RangeHalving = optional("range-halving", "each rectangle's x by halving its range, the largest first, and then each y")
)

// The fewest, cheapest or fullest layout of pieces.
var (
	Patterns     = optional("patterns", "a first layout from the densest repeating pattern")
	Perfect      = optional("perfect", "looking for a layout that wastes nothing, by the methods for large boards")
	PiecePrices  = optional("piece-prices", "a price for each cell, which bounds the cost and steers the searches")
	PieceSweep   = optional("piece-sweep", "a beam of frontiers over the whole board")
	HoleSweep    = optional("hole-sweep", "a sweep with a budget of empty cells, which learns from each end what to keep for the other")
	Folds        = optional("folds", "that sweep over only the layouts that a rotation of the board keeps")
	CostLimit    = optional("cost-limit", "asking the exact-cover engines for a layout within a cost")
	PieceWindows = optional("piece-windows", "solving windows of the best layout afresh: large neighbourhood search")
)

// Rectangles with room to spare.
var (
	BestFit     = optional("best-fit", "a greedy pass that lays in the skyline's lowest gap the rectangle which suits it best")
	SkylineBeam = optional("skyline-beam", "beams of such skylines, over the whole board or the end of the best layout")
)

// Rectangles that leave no gap.
var (
	Valleys      = essential("valleys", "depth-first search on the narrowest valley of a skyline, pruned by subset sums")
	DeadSkylines = optional("dead-skylines", "a table of the skylines from which that search has failed")
	Glue         = optional("glue", "gluing pieces with equal sides, and pinwheels of five, into blocks")
	ValleyBeam   = optional("valley-beam", "a beam over those skylines, which keeps the smooth ones and lays large pieces first")
	Guillotine   = essential("guillotine", "dynamic programming over cuts from edge to edge, with grids of one piece between them")
	AnyLayout    = essential("any-layout", "the methods for a fit, until the fewest or cheapest has a first layout")
	Deepening    = optional("deepening", "the valley search within a cost, from the best layout down and from the bound up")
	Euclid       = essential("euclid", "squares of any size, by Euclid's algorithm on both sides of a sampled cut")
	Networks     = optional("networks", "the fewest squares, from the planar networks of resistors that have the board's shape")
)

// The fullest layout of rectangles or boxes.
var (
	Pallets      = optional("pallets", "grids of plentiful pieces, put together by cuts over raster points")
	Pinwheels    = optional("pinwheels", "five such blocks round a centre, which no cut divides")
	Barnes       = optional("barnes", "bounds for one size of piece, by colouring the diagonals and by the rows that fit")
	RasterPrices = optional("raster-prices", "a price for each raster point, from the linear relaxation, which bounds the value")
	Sets         = essential("sets", "choosing sets of pieces by a knapsack, and testing each for fit")
	Pairs        = optional("pairs", "settling a set of a few pieces by which of each pair is before the other")
)

// Boxes in three dimensions.
var (
	Spaces    = optional("spaces", "a beam that lays blocks of boxes in the corners of the maximal empty spaces")
	Relations = optional("relations", "clause learning over which boxes are apart on which axis: packing classes")
	Raster    = optional("raster", "exact cover of the cells between sums of sides, within the tightest budget of waste")
	Corners   = optional("corners", "depth-first search on the corner that the fewest boxes fit with no gap, pruned by subset sums")
)

// Jigsaws.
var (
	Scan           = optional("scan", "depth-first search in a fixed order of cells, several cells a move")
	Grow           = essential("grow", "depth-first search on the most constrained cell, from an index of label pairs")
	StateMerging   = optional("state-merging", "counting a scan's equal states once")
	BranchAndBound = optional("branch-and-bound", "a complete search of imperfect layouts, which lowers the best fit's bound")
	Trial          = essential("trial", "a short run of each method for the best fit, to choose one")
	Clusters       = optional("clusters", "growing clusters from joins that two sides confirm")
	ClusterMerging = optional("cluster-merging", "joining clusters by a vote of the single joins between them")
	Belief         = optional("belief", "belief propagation from a corner, for when false tiles often fit")
	Annealing      = optional("annealing", "annealing and optimal assignment on the weak places that clusters leave")
	RowBeam        = optional("row-beam", "a beam over a row scan that allows mismatches")
	RowBeamPolish  = optional("row-beam-polish", "laying the tiles around that beam's mismatches afresh")
	Spiral         = essential("spiral", "a beam with a rolling horizon, from the rim inwards")
	Backtrack      = essential("backtrack", "depth-first search in a fixed order of cells, for any lattice and boards that wrap")
	GapBeam        = essential("gap-beam", "a beam in that order that allows mismatches and empty cells")
	Crystals       = optional("crystals", "growing by chains of tiles that close a ring, and shifting the result to its place")
	Swaps          = optional("swaps", "annealing the layout of the spiral or the gap beam by swapping and turning tiles")
)

// Bitmaps.
var (
	Chords            = essential("chords", "the fewest rectangles, from a matching of the chords between inner corners")
	Greedy            = essential("greedy", "a first tiling, largest tiles first")
	GreedyOrders      = optional("greedy-orders", "more greedy tilings, cheapest tiles first or in lanes")
	TileMending       = optional("tile-mending", "packs the holes that a greedy tiling leaves where there is no 1x1")
	Twins             = optional("twins", "solving equal regions once")
	Prices            = optional("prices", "the linear relaxation, which bounds the cost and steers the searches")
	Cuts              = optional("cuts", "cutting planes that tighten the relaxation")
	TileSweep         = optional("tile-sweep", "a beam of skylines over a whole region")
	TreeDecomposition = optional("tree-decomposition", "dynamic programming over a tree decomposition of a region with necks")
	Dives             = optional("dives", "laying the tiles that the relaxation favours, a few at a time, with new prices after each")
	TileWindows       = optional("tile-windows", "solving windows of the best tiling afresh: large neighbourhood search")
	Trading           = optional("trading", "moving scarce tiles between windows")
	Blocks            = essential("blocks", "improving a region that is too large to solve whole, block by block")
	BlockPrices       = optional("block-prices", "bounding such a region block by block")
)

var registry []*Technique

func optional(name, meaning string) *Technique {
	t := &Technique{Name: name, Meaning: meaning}
	registry = append(registry, t)
	return t
}

func essential(name, meaning string) *Technique {
	t := optional(name, meaning)
	t.Essential = true
	return t
}

// Techniques lists them all.
func Techniques() []*Technique { return slices.Clone(registry) }

// OffVariable is the environment variable in which the benchmark names, with spaces between, the
// techniques that the command is to do without. It is no part of what a release keeps.
const OffVariable = "INLAY_BENCH_OFF"

type offKey struct{}

// SwitchOff returns a context whose runs do without the techniques of some names. Answers stay right,
// but may take far longer. An engine still runs where no other can take the puzzle.
func SwitchOff(ctx context.Context, names ...string) (context.Context, error) {
	var off []*Technique
	for _, name := range names {
		at := slices.IndexFunc(registry, func(t *Technique) bool { return t.Name == name })
		if at < 0 {
			return nil, fmt.Errorf("no technique has the name %q", name)
		}
		if registry[at].Essential {
			return nil, fmt.Errorf("%q cannot be switched off, since nothing else does its job", name)
		}
		off = append(off, registry[at])
	}
	return context.WithValue(ctx, offKey{}, off), nil
}

func switchedOff(ctx context.Context) []*Technique {
	off, _ := ctx.Value(offKey{}).([]*Technique)
	return off
}

// Off reports whether a technique is switched off.
func (r Run) Off(t *Technique) bool { return slices.Contains(r.off, t) }

// Use does a technique's work, between Begin and End, unless it is switched off.
func (r Run) Use(t *Technique, work func(Run)) {
	if r.Off(t) {
		return
	}
	r = r.Begin(t)
	defer r.End()
	work(r)
}
