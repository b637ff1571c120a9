package cover

import (
	"fmt"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// comparisonTime is how long the search without stock may take, which only explains a shortage.
// A rough choice.
const comparisonTime = time.Second

func (s stock) name() string { return place.PartName(s.part) }

// String names the part, with its colour if it has one.
func (s stock) String() string {
	if s.part.Color == "" {
		return s.name()
	}
	return fmt.Sprintf("%s of colour %q", s.name(), s.part.Color)
}

func (k *catalog) shortOf(stocks []int32) puzzle.Evidence {
	evidence := puzzle.Evidence{Kind: puzzle.ShortStock}
	for _, i := range stocks {
		if name := k.stocks[i].name(); !slices.Contains(evidence.Pieces, name) {
			evidence.Pieces = append(evidence.Pieces, name)
		}
	}
	return evidence
}

// stocksOf returns the stocks that some sizes draw on, and whether all of them do.
func (k *catalog) stocksOf(sizes []int32) (stocks []int32, all bool) {
	for _, i := range sizes {
		stocks = append(stocks, k.sizes[i].Stock)
	}
	slices.Sort(stocks)
	stocks = slices.Compact(stocks)
	if len(stocks) > 0 && stocks[0] == region.Unlimited {
		return stocks[1:], false
	}
	return stocks, true
}

// refuteStockArea compares the cells of the colours whose parts are all limited with what the stock
// covers, one colour at a time and then all together.
func (p *problem) refuteStockArea() *puzzle.Answer {
	check := func(sizes []int32, cells int, names []string) *puzzle.Answer {
		stocks, _ := p.stocksOf(sizes)
		covered := 0
		for _, i := range stocks {
			part := p.stocks[i].part
			covered += *part.Stock * place.PartArea(part)
		}
		if covered >= cells {
			return nil
		}
		what := "the bitmap has"
		if len(names) > 1 {
			what = fmt.Sprintf("the colours %s have", words.List(names, "and"))
		} else if p.several() {
			what = fmt.Sprintf("the colour %s has", names[0])
		}
		evidence := p.shortOf(stocks)
		return words.Impossible(evidence, "the stock is short by %s: %s %d, and all of the %s in stock cover %d",
			words.Count(cells-covered, "cell"), what, cells, words.List(evidence.Pieces, "and"), covered)
	}
	var sizes []int32
	var names []string
	cells, areas := 0, map[string]int{}
	for color, name := range p.names {
		areas[name] += p.areas[color]
	}
	for color := 1; color < len(p.names) && len(p.stocks) > 0; color++ {
		palette, name := p.palette(uint16(color)), fmt.Sprintf("%q", p.names[color])
		area, first := areas[p.names[color]] // with panels, a name may come twice
		delete(areas, p.names[color])
		if _, all := p.stocksOf(palette); !all || !first {
			continue
		}
		if why := check(palette, area, []string{name}); why != nil {
			return why
		}
		sizes, names, cells = append(sizes, palette...), append(names, name), cells+area
	}
	return check(sizes, cells, names)
}

// refuteSingles looks for a stock of 1x1 that the lone cells have overdrawn.
func (p *problem) refuteSingles(lone []int32) *puzzle.Answer {
	short := int32(slices.IndexFunc(p.stocks, func(s stock) bool { return s.left < 0 }))
	if short < 0 {
		return nil
	}
	lone = slices.DeleteFunc(lone, func(cell int32) bool { return p.sizes[p.layout[cell]].Stock != short })
	s, evidence := p.stocks[short], p.evidence(puzzle.ShortStock, lone)
	evidence.Pieces = []string{s.name()}
	return words.Impossible(evidence, "the stock of %v is short by at least %d: it has %d, and nothing else fits on %s",
		s, -s.left, *s.part.Stock, words.Count(len(lone), "cell"))
}

// explainStock says what a group lacks, by comparing the stock with a tiling that ignores it.
func (p *problem) explainStock(run search.Run, g group) *puzzle.Answer {
	ignoring := *p.catalog
	ignoring.sizes, ignoring.stocks = slices.Clone(p.sizes), nil
	for i := range ignoring.sizes {
		ignoring.sizes[i].Stock = region.Unlimited
	}
	free := &problem{canvas: p.canvas, catalog: &ignoring, patches: p.patches, labels: p.labels}
	run, cancel := run.Aside().WithTimeout(comparisonTime)
	defer cancel()
	free.layout = free.greedy(run, free.palettes, nil)
	var alone []group
	var sizes []int32
	for _, a := range g {
		alone, sizes = append(alone, group{a}), append(sizes, p.sizesFor(a)...)
	}
	s := &schedule{problem: free}
	s.plan(run, alone)
	if failed, _ := s.work(run); failed != nil {
		return p.exhausted(failed[0])
	}

	stocks, _ := p.stocksOf(sizes)
	if free.cost(g, free.layout) == untiled {
		var names []string
		for _, i := range stocks {
			names = append(names, p.stocks[i].String())
		}
		return words.Impossible(p.shortOf(stocks), "no tiling keeps within the stock of %s", words.List(names, "and"))
	}
	used := p.drawn(g, free.layout)
	stocks = slices.DeleteFunc(stocks, func(i int32) bool { return used[i] <= p.stocks[i].left })
	var lacks []string
	for _, i := range stocks {
		s := p.stocks[i]
		lacks = append(lacks, fmt.Sprintf("%v by %d (%d in stock)", s, used[i]-s.left, *s.part.Stock))
	}
	return words.Impossible(p.shortOf(stocks), "no tiling keeps within the stock; the best one found that ignores it is short of %s", words.List(lacks, "and"))
}
