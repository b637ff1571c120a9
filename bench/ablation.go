package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// wins names the case that each technique is there to win. One that wins none should be deleted.
var wins = map[*search.Technique]string{
	search.Bitset:   "solid-pentominoes-3x4x5",
	search.Sparse:   "a Latin square of order 40",
	search.Frontier: "y15x15",
	search.Beam:     "40 pentacubes of four kinds, 5x5x8",
	search.Meeting:  "Y pentominoes, 25x17",
	search.Shaving:  "T tetrominoes, 26x28, impossible",
	search.Restarts: "200 queens",
	search.Symmetry: "solid-pentominoes-3x4x5",

	search.OptionGroups: "20,000 colours",

	search.Determinant: "count dominoes, 100x100",
	search.Elimination: "count hard squares, 10x10",
	search.Weights:     "Langford pairs of 17, impossible",

	search.Colorings: "hexominoes, 15x14, impossible",
	search.Boxes:     "T tetrominoes, an L 304 wide",
	search.Dominoes:  "dominoes, an Aztec diamond 400 wide",
	search.Nooks:     "T tetrominoes, a narrow arm, impossible",
	search.Regions:   "Y pentominoes, 50 rooms of 10x10",
	search.Windows:   "P pentominoes, a disc 200 wide",

	search.Contact:     "hexacubes, 11x10x10 with gaps",
	search.ContactBeam: "hexacubes, 10x10x10 with gaps",

	search.Patterns:     "fullest, a heptomino with a hole, 100x100",
	search.Perfect:      "fullest, T tetrominoes, 100x100",
	search.PiecePrices:  "cheapest, three shapes, a disc 24 wide",
	search.PieceSweep:   "cheapest, three shapes, 30x7",
	search.HoleSweep:    "fullest, U pentominoes, 14x14",
	search.Folds:        "fullest, S tetrominoes, 20x20",
	search.CostLimit:    "fullest, the solid pentominoes, 5x4x3",
	search.PieceWindows: "fullest, Y pentominoes, a disc 100 wide",

	search.LineSweep:    "20 parts of four sizes at 97%",
	search.RangeHalving: "the squares 1 to 20, 37x78, impossible",
	search.BestFit:      "atlas1000a",
	search.SkylineBeam:  "300 rectangles at 99%",
	search.DeadSkylines: "fewest, six squares, 60x307",
	search.Glue:         "2440x1220 cut into 50",
	search.ValleyBeam:   "120x120 cut into 130",
	search.Deepening:    "fewest, two of each square to 13, 23x23",
	search.Networks:     "fewest50x49",
	search.Pallets:      "fullest, 10x3 on 1005x1005",
	search.Pinwheels:    "fullest, 21x19 on 300x200",
	search.Barnes:       "fullest, 10x3 on 1005x1005",
	search.RasterPrices: "fullest, 510x430x270 in 1200x1000x900",
	search.Pairs:        "fullest, of 22 rectangles",
	search.Spaces:       "99 cartons of three sizes",
	search.Relations:    "nine cartons at 82%",
	search.Raster:       "hoffman456",
	search.Corners:      "997x811x613 cut into 24",

	search.Scan:           "7x6-with-5-labels",
	search.StateMerging:   "12x3-with-2-labels",
	search.BranchAndBound: "best fit, damaged-jigsaw",
	search.Clusters:       "best fit, 30x30-with-80-labels, 5% lost, 2% mistyped",
	search.ClusterMerging: "best fit, 60x60-with-2000-labels, 35% lost, 2% mistyped",
	search.Belief:         "best fit, 20x20-with-33-labels, 5% lost, 2% mistyped",
	search.Annealing:      "best fit, 60x60-with-2000-labels, 35% lost, 2% mistyped",
	search.RowBeam:        "best fit, 16x16-with-9-labels",
	search.RowBeamPolish:  "best fit, 16x16-with-9-labels",
	search.Crystals:       "best fit, 40x20-with-400-labels, triangle, 5% lost, 2% mistyped",
	search.Swaps:          "best fit, 40x20-with-8-labels, triangle",

	search.GreedyOrders:      "disc-4096, 1,2,4,8",
	search.TileMending:       "notched-301, 2,3,5x2,1x7",
	search.Twins:             "discs-240, 1,2,4,8",
	search.Prices:            "holes-48, 1,2,4,8",
	search.Cuts:              "disc-40, 1,2,4,8",
	search.TileSweep:         "dungeon-96, 1,2,4,8",
	search.TreeDecomposition: "caves-450, 1,2,4,8",
	search.Dives:             "disc-150, 1,2,4,8, 2 threads",
	search.TileWindows:       "mosaic-48, stock.csv, the worst of 6 seeds",
	search.Trading:           "mosaic-48, stock.csv, the worst of 6 seeds",
	search.BlockPrices:       "disc-1295, 1,2,4,8",
}

func techniqueTable() string {
	table := "| Technique | Meaning | Its case |\n|---|---|---|\n"
	for _, t := range search.Techniques() {
		table += fmt.Sprintf("| %s | %s | %s |\n", t.Name, t.Meaning, cmp.Or(wins[t], "none: it cannot be switched off"))
	}
	return table
}

const ablationHead = "\n### ablation\n\nEach technique on the case that it is there to win. The other side is Inlay with that technique switched off. " +
	"A case that optimises also has its value / bound.\n\n" +
	"| Technique | Case | With | Without | Ratio | Ratio of user times |\n|---|---|--:|--:|--:|--:|\n"

// ablate runs each technique's case with and without it, as far as the suites have that case. If the
// lab switches some techniques off, only those are tried.
func ablate(ctx context.Context, l *lab, suites []suite) error {
	fmt.Print(ablationHead)
	for _, t := range search.Techniques() {
		c, found := contestNamed(suites, wins[t])
		if !found || l.off != nil && !slices.Contains(l.off, t.Name) {
			continue
		}
		r, err := c.without(t).hold(ctx, l)
		if err != nil {
			return fmt.Errorf("%s, without %s: %w", c.name, t.Name, err)
		}
		fmt.Printf("| %s | %s | %s | %s | %s |\n", t.Name, c.name, outcomeText(r.ours), outcomeText(r.theirs), meanRatios([]row{r}))
	}
	return nil
}

func contestNamed(suites []suite, name string) (_ contest, found bool) {
	for _, s := range suites {
		for _, c := range s.contests {
			if c.name == name {
				return c, true
			}
		}
	}
	return contest{}, false
}

// without returns the contest of Inlay against itself with a technique switched off.
func (c contest) without(t *search.Technique) contest {
	return contest{c.name, func(l *lab) (runner, entrant, error) {
		whole, lacking := *l, *l
		whole.off, lacking.off = nil, []string{t.Name}
		ours, _, err := c.enter(&whole)
		if err != nil {
			return nil, entrant{}, err
		}
		theirs, _, err := c.enter(&lacking)
		return ours, entrant{"Inlay without " + t.Name, theirs}, err
	}}
}

func outcomeText(r result) string {
	text := over(r.capped) + timeText(r.elapsed)
	if r.facts["value"] != "" {
		text = r.facts["value"] + " / " + r.facts["bound"] + ", " + text
	}
	return text
}
