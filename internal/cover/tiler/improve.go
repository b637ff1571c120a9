package tiler

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/cover/price"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/cover/tiler/beam"
	"github.com/inlay/inlay/internal/search"
)

// improve is a large neighbourhood search: it lifts the tiles in a window of the best tiling, tiles
// their cells afresh, and keeps what is no worse. It ends when all threads together have spent some
// effort on windows since a mark, or have gone a stretch of patience with no gain.
func (t *Tiler) improve(run search.Run, mark, patience, effort search.Effort) {
	m, best, deadline := t.newMender(run), t.score(), patience
	for t.mended.Spent()-mark < min(effort, deadline) && !t.over(run) {
		m.mend()
		if now := t.score(); now.fillers > 0 || now.cost != best.cost {
			best, deadline = now, t.mended.Spent()-mark+patience
		}
	}
}

// Where windows go and how large they are. These are rough choices: a small window is quick, and a
// large one mends what no small one can.
const (
	// surveyWork is the effort for each cell after which a survey is out of date.
	surveyWork = 500
	// A tile is blamed for its reduced cost, and for strayBlame times how far its use in the relaxation
	// is below fullUse. That is above 1, so that every tile has some chance.
	strayBlame, fullUse = 0.05, 1.01
	// A window has a level, up to about the round. Each level adds sidePerLevel cells to its side, and
	// doublingsPerLevel to the width of its beam.
	smallestSide, sidePerLevel       = 10, 2
	narrowestBeam, doublingsPerLevel = 8, 0.4
	// A pane's tile lies in its middle, at least this share of the way from each edge.
	paneMargin = 0.2
	// Up to stockPanes more panes go around tiles from a stock, so that it can move. Their sides are
	// the window's over stockPaneShrink.
	stockPanes, stockPaneShrink = 4, 2
	// One in ownPricesEvery windows with fillers gets a relaxation of its own, of windowIterations.
	ownPricesEvery, windowIterations = 3, 200
	// liftWork estimates what lifting a window takes for each of its positions.
	liftWork = 20
)

// A mender is one thread's search by windows.
type mender struct {
	*Tiler
	run search.Run
	rng *rand.Rand

	// The rest is as the last survey found it.
	fresh    search.Effort // the effort until the next survey
	prices   guide
	tileCost float64 // of a typical tile
	trading  bool    // there is a tiling, and its stocks have prices
	tiles    []laid
	blame    []float64 // the running total of how likely each tile is to be a mistake
	limited  []laid    // the tiles that come from a stock
}

func (t *Tiler) newMender(run search.Run) *mender {
	return &mender{Tiler: t, run: run, rng: run.Rand(t.menders.Add(1))}
}

// survey finds where the tiling strays from the relaxation. While there are fillers, only they are blamed.
func (m *mender) survey() {
	m.fresh, m.tileCost = search.Effort(surveyWork*m.cells), m.typical()
	var mending bool
	m.best.View(func(l *layout, _, _ int64) { m.tiles, mending = flatten(l.tiling()), l.fillers > 0 })
	m.prices = *m.guide.Load()
	m.trading = !mending && len(m.prices.surcharges) > 0 && !m.run.Off(search.Trading)
	m.blame, m.limited = m.blame[:0], m.limited[:0]
	total := 0.0
	for _, t := range m.tiles {
		if m.layout.isFiller(t) {
			total++
		} else if !mending {
			stray := fullUse - min(1, m.prices.use(t.region, t.Tile))
			total += m.prices.reduced(t.region, t.Tile)/m.tileCost + strayBlame*stray
		}
		m.blame = append(m.blame, total)
		if m.layout.size(t).Stock != region.Unlimited {
			m.limited = append(m.limited, t)
		}
	}
}

// around returns a pane of about side by side cells that has a tile in it.
func (m *mender) around(t laid, side float64) pane {
	stretch := math.Exp(m.rng.Float64() - 0.5) // from 0.6 to 1.6, as likely wide as tall
	width, height := side*stretch, side/stretch
	x := int(t.X) - int(width*(paneMargin+(1-2*paneMargin)*m.rng.Float64()))
	y := int(t.Y) - int(height*(paneMargin+(1-2*paneMargin)*m.rng.Float64()))
	return pane{region: t.region, box: image.Rect(x, y, x+int(width)+1, y+int(height)+1)}
}

// blamed returns a tile at random, by how likely it is to be a mistake.
func (m *mender) blamed() laid {
	at, _ := slices.BinarySearch(m.blame, m.rng.Float64()*m.blame[len(m.blame)-1])
	return m.tiles[at]
}

// mend solves one window, and counts the work.
func (m *mender) mend() {
	run := m.run.Begin(search.TileWindows)
	defer run.End()
	if m.fresh <= 0 {
		m.survey()
	}
	work := m.solveWindow(run)
	m.fresh -= work
	m.mended.Spend(work)
	m.work.Spend(work)
}

// chooseWindow returns the panes of a window at random, and the width of the beam to solve it with.
func (m *mender) chooseWindow() (panes []pane, width int64) {
	// Later rounds add larger windows and wider beams to the small ones.
	level := float64(min(m.round+1, longestRound)) * math.Sqrt(m.rng.Float64())
	side := smallestSide + sidePerLevel*level
	width = int64(narrowestBeam * math.Exp2(doublingsPerLevel*level))
	panes = []pane{m.around(m.blamed(), side)}
	for range min(len(m.limited), m.rng.IntN(stockPanes+1)) {
		limited := m.limited[m.rng.IntN(len(m.limited))]
		panes = append(panes, m.around(limited, side/stockPaneShrink))
	}
	if m.trading {
		width = min(width, widestTrade)
		for range tradingPanes {
			panes = append(panes, m.around(m.blamed(), side/tradingPaneShrink))
		}
	}
	return panes, width
}

func (m *mender) solveWindow(run search.Run) (work search.Effort) {
	panes, width := m.chooseWindow()
	var w *window
	m.best.View(func(l *layout, _, _ int64) { w = l.lift(panes) })
	for _, r := range w.Regions {
		work += liftWork * search.Effort(len(r.Inside))
	}
	fixed, each := beam.Bytes(w.Group)
	if fixed+width*each+price.Bytes(w.Group) > m.run.Memory/2/int64(m.run.Threads) {
		return work
	}
	solve := m.sweepWindow
	if m.trading {
		solve = m.trade
	}
	tiling, solving := solve(run, w, int(width))
	tiles := flatten(tiling)
	for i, t := range tiles {
		tiles[i] = w.outside(t.region, t.Tile)
	}
	if m.trading {
		run = run.As(search.Trading)
	}
	m.adopt(run, tiles)
	return work + solving
}

func (m *mender) sweepWindow(run search.Run, w *window, width int) (tiling region.Tiling, work search.Effort) {
	g, limit, pricing := m.guideFor(run, w)
	result := sweepOnce(run, beam.Problem{
		Group: w.Group, Guide: g.steer(restless, m.tileCost, m.rng.Uint64()),
		// A tiling that is a little worse may still be better in part.
		Limit: limit + m.tileCost, Width: width, Orientation: m.rng.IntN(beam.Orientations),
	})
	return result.Tiling, pricing + result.Work
}

// guideFor returns a window's guide, the reduced cost of its present tiles, and the work that it took.
// The group's prices cost nothing and serve well, but only a window's own say how to be rid of
// fillers, or what its share of the stock is worth.
func (m *mender) guideFor(run search.Run, w *window) (g guide, reduced float64, work search.Effort) {
	inherit := m.prices.source != nil && len(w.Stocks) == 0
	if inherit && w.fillers > 0 {
		inherit = m.rng.IntN(ownPricesEvery) > 0
	}
	if inherit || run.Off(search.Prices) {
		g = m.prices
		if w.fillers > 0 {
			g = g.soften(m.group, m.tileCost)
		}
		g = w.inherit(g)
		for _, t := range flatten(w.present) {
			reduced += g.reduced(t.region, t.Tile)
		}
		return g, reduced, 0
	}
	run = run.Begin(search.Prices)
	defer run.End()
	relaxation := price.New(w.Group)
	relaxation.Refine(run, windowIterations)
	g = pricedGuide(relaxation.Snapshot())
	return g, g.gap(float64(w.Cost(w.present))), search.Effort(windowIterations * iterationWork * w.Placements())
}
