package recolor

import (
	"cmp"
	"math"
	"slices"
)

// These are rough choices: many small patches, each searched briefly.
const (
	// plateCost is too small to be seen, and favours fewer plates between pictures that are as near.
	plateCost = 1e-3
	// widestWindow is the longest side of a window whose tiles are lifted.
	widestWindow = 4
	// A patch's search may lay this many tiles, and one more for each cell.
	patchNodes = 12
)

// A patch is a few neighbouring tiles that are lifted, and the branch and bound that lays their cells
// again. A tile's excess is its error and price, less the floors of its cells.
type patch struct {
	floors []float64
	errors []float64 // in each colour, of the tile at hand

	lifted, trial, found []tile
	bareCells            []int
	choices              []choice // a stack, with those of each level of the search
	limit                float64  // the excess to beat
	nodes                int
}

type choice struct {
	tile
	excess float64
}

// relay lifts some tiles, and covers their cells again if that costs at most slack more. Half of the
// time it forces a random form in, and lifts what is under it; otherwise, and in half of those cases
// too, it lifts a random window. It returns how many cells it lifted.
func (s *search) relay(slack float64) int {
	s.lifted, s.trial, s.found, s.bareCells = s.lifted[:0], s.trial[:0], s.found[:0], s.bareCells[:0]
	s.limit = slack
	cell := s.cells[s.random.IntN(len(s.cells))]
	x, y := cell%s.width, cell/s.width
	var forced *form
	if s.random.IntN(2) == 0 {
		forced = s.forms[s.random.IntN(len(s.forms))]
		if !s.within(forced, x, y) {
			return 0
		}
		for _, offset := range forced.offsets {
			s.liftAt(cell + offset)
		}
	}
	if forced == nil || s.random.IntN(2) == 0 {
		s.liftWindow(x, y)
	}
	slices.Sort(s.bareCells)
	s.nodes = patchNodes + len(s.bareCells)
	if forced == nil {
		s.fill(s.bareCells, 0)
	} else if s.fits(forced, x, y) {
		s.try(s.choose(forced, x, y), s.bareCells, 0)
	}
	if len(s.found) == 0 {
		s.found = append(s.found, s.lifted...)
	}
	for _, laid := range s.found {
		s.lay(laid)
	}
	return len(s.bareCells)
}

// liftWindow lifts the tiles that reach into a random window around a cell.
func (s *search) liftWindow(x, y int) {
	across, down := 1+s.random.IntN(widestWindow), 1+s.random.IntN(widestWindow)
	left, top := x-s.random.IntN(across), y-s.random.IntN(down)
	for row := max(top, 0); row < min(top+down, s.height); row++ {
		for column := max(left, 0); column < min(left+across, s.width); column++ {
			s.liftAt(row*s.width + column)
		}
	}
}

func (s *search) liftAt(cell int) {
	if s.owner[cell] < 0 {
		return
	}
	laid := s.tiles[s.owner[cell]]
	s.lift(laid)
	s.lifted = append(s.lifted, laid)
	s.limit += laid.error + laid.lot.nextPrice() + plateCost
	for _, offset := range laid.form.offsets {
		s.bareCells = append(s.bareCells, laid.first+offset)
		s.limit -= s.floors[laid.first+offset]
	}
}

// fill covers the first bare cell in each way, from the least excess for each cell covered.
func (s *search) fill(cells []int, excess float64) {
	for len(cells) > 0 && s.owner[cells[0]] != bare {
		cells = cells[1:]
	}
	if len(cells) == 0 {
		s.found, s.limit = append(s.found[:0], s.trial...), excess-plateCost/2
		return
	}
	x, y, base := cells[0]%s.width, cells[0]/s.width, len(s.choices)
	for _, f := range s.forms {
		if !s.fits(f, x, y) {
			continue
		}
		if c := s.choose(f, x, y); excess+c.excess < s.limit {
			s.choices = append(s.choices, c)
		}
	}
	choices := s.choices[base:]
	slices.SortFunc(choices, func(a, b choice) int {
		return cmp.Compare(a.excess*float64(b.lot.area), b.excess*float64(a.lot.area))
	})
	for _, c := range choices {
		s.try(c, cells, excess)
	}
	s.choices = s.choices[:base]
}

func (s *search) try(c choice, cells []int, excess float64) {
	if s.nodes <= 0 || excess+c.excess >= s.limit {
		return
	}
	s.nodes--
	s.lay(c.tile)
	s.trial = append(s.trial, c.tile)
	s.fill(cells, excess+c.excess)
	s.trial = s.trial[:len(s.trial)-1]
	s.lift(c.tile)
}

func (s *search) choose(f *form, x, y int) choice {
	laid, excess := s.cheapestTile(f, x, y)
	for _, offset := range f.offsets {
		excess -= s.floors[laid.first+offset]
	}
	return choice{laid, excess}
}

// cheapestTile gives a form its best colour at today's prices. The cost is infinite if none is left.
func (s *search) cheapestTile(f *form, x, y int) (laid tile, cost float64) {
	s.errorsUnder(f, x, y, s.errors)
	laid, cost = tile{first: y*s.width + x, form: f}, math.Inf(1)
	for _, o := range f.offers {
		e := s.errors[o.color]
		if e >= cost || s.strict && o.lot.used >= o.lot.stock {
			continue
		}
		if c := e + o.lot.nextPrice(); c < cost {
			laid.offer, laid.error, cost = o, e, c
		}
	}
	return laid, cost + plateCost
}

func (s *search) errorIn(laid *tile, color int) float64 {
	s.errorsUnder(laid.form, laid.first%s.width, laid.first/s.width, s.errors)
	return s.errors[color]
}
