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

// improve solves windows of the best tiling afresh, until all threads together have spent some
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

const (
	// surveyWork is the effort for each cell after which a survey is out of date.
	surveyWork = 500
	// strayBlame is the blame for a tile that the relaxation does not use, beside its reduced cost.
	strayBlame = 0.05
	// windowIterations is how far a window's own relaxation goes.
	windowIterations = 200
)

// A mender is one thread's search by windows.
type mender struct {
	*Tiler
	run search.Run
	rng *rand.Rand

	// The rest is as the last survey found it.
	fresh    search.Effort // the effort until the next
	prices   guide
	tileCost float64 // typically
	trading  bool    // there is a tiling, and its stocks have prices
	tiles    []laid
	blame    []float64 // the running total of how likely each tile is to be a mistake
	limited  []laid    // the tiles that come from a stock
}

func (t *Tiler) newMender(run search.Run) *mender {
	return &mender{Tiler: t, run: run, rng: run.Rand(t.menders.Add(1))}
}

// survey finds where the tiling strays from the relaxation.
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
			total += m.prices.reduced(t.region, t.Tile)/m.tileCost + strayBlame*(1.01-min(1, m.prices.use(t.region, t.Tile)))
		}
		m.blame = append(m.blame, total)
		if m.layout.size(t).Stock != region.Unlimited {
			m.limited = append(m.limited, t)
		}
	}
}

// around returns a pane of about side by side cells that has a tile in it.
func (m *mender) around(t laid, side float64) pane {
	stretch := math.Exp(m.rng.Float64() - 0.5)
	width, height := side*stretch, side/stretch
	x, y := int(t.X)-int(width*(0.2+0.6*m.rng.Float64())), int(t.Y)-int(height*(0.2+0.6*m.rng.Float64()))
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

func (m *mender) solveWindow(run search.Run) (work search.Effort) {
	// Later rounds add larger windows and wider beams to the small ones.
	level := float64(min(m.round+1, longestRound)) * math.Sqrt(m.rng.Float64())
	side, width := 10+2*level, int64(8*math.Exp2(0.4*level))
	panes, solve := []pane{m.around(m.blamed(), side)}, m.sweepWindow
	for range min(len(m.limited), m.rng.IntN(5)) { // let stock move from elsewhere
		panes = append(panes, m.around(m.limited[m.rng.IntN(len(m.limited))], side/2))
	}
	if m.trading {
		solve, width = m.trade, min(width, widestTrade)
		for range tradingPanes {
			panes = append(panes, m.around(m.blamed(), side/1.5))
		}
	}
	var w *window
	m.best.View(func(l *layout, _, _ int64) { w = l.lift(panes) })
	for _, r := range w.Regions {
		work += 20 * search.Effort(len(r.Inside))
	}
	fixed, each := beam.Bytes(w.Group)
	if fixed+width*each+price.Bytes(w.Group) > m.run.Memory/2/int64(m.run.Threads) {
		return work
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
		Limit: limit + m.tileCost, Width: width, Orientation: m.rng.IntN(8),
	})
	return result.Tiling, pricing + result.Work
}

// guideFor returns a window's guide, the reduced cost of its present tiles, and the work that it took.
// The group's prices cost nothing and serve well, but only a window's own say how to be rid of
// fillers, or what its share of the stock is worth.
func (m *mender) guideFor(run search.Run, w *window) (g guide, reduced float64, work search.Effort) {
	if m.prices.priced && len(w.Stocks) == 0 && (w.fillers == 0 || m.rng.IntN(3) > 0) || run.Off(search.Prices) {
		if g = m.prices; w.fillers > 0 {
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
