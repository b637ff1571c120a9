package pack

import (
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A coloring sorts the cells into shades that repeat across the board. With one shade called dark,
// each piece can cover only certain numbers of dark cells, which may not add up to the board's.
type coloring struct {
	name   string
	shades int
	shade  func(puzzle.Cell) int
	// fixed says that a shift never changes a cell's shade. Otherwise it can give it any.
	fixed bool
}

// These are rough choices, which keep the proofs cheap.
const (
	// maxPeriod is the longest repeat that is tried. Bars of length n call for a period of n.
	maxPeriod = 10
	// The search settles a closed-off region with fewer than cellsPerShade faster than a colouring does.
	cellsPerShade = 4
	// Of a piece with more than fewOrientations, one in sampleStride is looked at first.
	fewOrientations, sampleStride = 8, 5
)

// colorings returns those worth trying, the plainest first.
func colorings(frame grid.Frame, kinds []place.Kind) []coloring {
	if frame.HasArrows() {
		return []coloring{{name: "a colouring by the way that triangles point", shades: 2, shade: frame.Class, fixed: true}}
	}
	if len(frame.Cells) > 1 {
		return nil // stripes prove something only where a shift takes any cell to any other
	}
	type direction struct {
		name string
		puzzle.Cell
	}
	directions := []direction{{"diagonal", puzzle.Cell{X: 1, Y: 1, Z: 1}}, {"diagonal", puzzle.Cell{X: 1, Y: -1, Z: 1}},
		{"column", puzzle.Cell{X: 1}}, {"row", puzzle.Cell{Y: 1}}}
	axial := func(c puzzle.Cell) puzzle.Cell { return c }
	if frame.Name.Solid() {
		directions = append(directions, direction{"layer", puzzle.Cell{Z: 1}})
	}
	if frame.Staggered() {
		directions[1].name, directions[2].name = "cell of each row", "diagonal"
		axial = func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{X: (c.X - c.Y) >> 1, Y: c.Y} }
	}
	checkered := !slices.ContainsFunc(frame.Steps(frame.Home(0)), func(step puzzle.Cell) bool { return !isDark(step) })
	largest := 2
	for _, kind := range kinds {
		largest = max(largest, kind.Area)
	}

	var all []coloring
	for period := 2; period <= min(largest, maxPeriod); period++ {
		mod := func(n int) int {
			n %= period
			if n < 0 {
				n += period
			}
			return n
		}
		for i, d := range directions {
			name := fmt.Sprintf("a colouring with one %s in %d dark", d.name, period)
			if period == 2 && i < 2 && checkered {
				name = "a chessboard colouring"
			}
			all = append(all, coloring{name: name, shades: period, shade: func(c puzzle.Cell) int {
				c = axial(c)
				return mod(c.X*d.X + c.Y*d.Y + c.Z*d.Z)
			}})
		}
		name := fmt.Sprintf("a colouring with one cell in %d of one row in %d dark", period, period)
		all = append(all, coloring{name: name, shades: period * period, shade: func(c puzzle.Cell) int {
			c = axial(c)
			return mod(c.X)*period + mod(c.Y)
		}})
	}
	return all
}

func (t task) byColoring(run search.Run) *puzzle.Answer {
	cells, required, premise := len(t.cells), t.required(), ""
	if required < cells && !reaches(sums(t.kinds, cells), required, cells-1) {
		t.spare, premise = func(puzzle.Cell) bool { return false }, "the areas of the pieces let no cell stay empty, and "
	}
	why := t.byColorings(run, [][]puzzle.Cell{t.cells})
	if why != nil {
		why.Reason = premise + why.Reason
	}
	return why
}

// byColorings looks for a region whose dark cells the pieces cannot cover.
func (t task) byColorings(run search.Run, regions [][]puzzle.Cell) *puzzle.Answer {
	if run.Off(search.Colorings) {
		return nil
	}
	run = run.Begin(search.Colorings)
	defer run.End()
	sample := sampled(t.kinds)
	for _, c := range colorings(t.field.Frame, t.kinds) {
		// What some of the orientations can cover, all of them can.
		if sample != nil && t.firstUnbalanced(run, c, sample, regions) == nil {
			continue
		}
		if why := t.firstUnbalanced(run, c, t.kinds, regions); why != nil {
			run.Answered()
			return why
		}
	}
	return nil
}

// sampled returns the kinds with only some of their orientations, or nil if all have few.
func sampled(kinds []place.Kind) (sample []place.Kind) {
	for k, kind := range kinds {
		if len(kind.Orientations) <= fewOrientations {
			continue
		}
		if sample == nil {
			sample = slices.Clone(kinds)
		}
		sample[k].Orientations = nil
		for some := range slices.Chunk(kind.Orientations, sampleStride) {
			sample[k].Orientations = append(sample[k].Orientations, some[0])
		}
	}
	return sample
}

func (t task) firstUnbalanced(run search.Run, c coloring, kinds []place.Kind, regions [][]puzzle.Cell) *puzzle.Answer {
	if run.Err() != nil {
		return nil
	}
	supplies := t.supplies(c, kinds)
	for _, region := range regions {
		if run.Err() != nil || len(regions) > 1 && len(region) < cellsPerShade*c.shades {
			continue
		}
		if why := t.unbalanced(c, supplies, region, len(regions) > 1); why != nil {
			return why
		}
	}
	return nil
}

// supplies says how many dark cells each kind can cover. If shades are fixed, shade 1 is dark.
func (t task) supplies(c coloring, kinds []place.Kind) []supply {
	var supplies []supply
	var shades []int
	covered := make([]int, c.shades)
	for _, kind := range kinds {
		s := supply{area: kind.Area, least: kind.Min, most: kind.Max}
		add := func(dark int) {
			if !slices.Contains(s.darks, dark) {
				s.darks = append(s.darks, dark)
			}
		}
		for _, o := range kind.Orientations {
			home := t.field.Frame.Home(o.Class)
			shades = shades[:0] // those that it covers
			for _, step := range o.Steps {
				shade := c.shade(grid.Add(home, step))
				if covered[shade] == 0 {
					shades = append(shades, shade)
				}
				covered[shade]++
			}
			if c.fixed {
				add(covered[1])
			} else if len(shades) < c.shades {
				add(0)
			}
			for _, shade := range shades {
				if !c.fixed {
					add(covered[shade])
				}
				covered[shade] = 0
			}
		}
		slices.Sort(s.darks)
		supplies = addSupply(supplies, s)
	}
	return supplies
}

// unbalanced calls each shade dark in turn, and returns the reason if the supplies cannot cover it.
func (t task) unbalanced(c coloring, supplies []supply, region []puzzle.Cell, closedOff bool) *puzzle.Answer {
	cells, spare, allSpare := make([]int, c.shades), make([]int, c.shades), 0
	for _, cell := range region {
		shade := c.shade(cell)
		cells[shade]++
		if t.spare(cell) {
			spare[shade]++
			allSpare++
		}
	}
	for shade, dark := range cells {
		likeTheLast := !c.fixed && shade > 0 && dark == cells[shade-1] && spare[shade] == spare[shade-1]
		if c.fixed && shade != 1 || likeTheLast {
			continue
		}
		// A cell that stays empty counts as a piece of one cell.
		all, who := supplies, "the pieces"
		if allSpare > 0 {
			who = "the pieces and the cells that may stay empty"
			darkHoles := supply{area: 1, most: spare[shade], darks: []int{1}}
			lightHoles := supply{area: 1, most: allSpare - spare[shade], darks: []int{0}}
			all = append(slices.Clip(all), darkHoles, lightHoles)
		}
		fault := shortfall(all, who, len(region), dark)
		if fault == "" {
			continue
		}
		where := "the board"
		if closedOff {
			where = fmt.Sprintf("the closed-off region at %v", region[0])
		} else if len(t.field.Puzzle.Laid) > 0 {
			where = "the free part of the board"
		}
		darkCells := slices.DeleteFunc(slices.Clone(region), func(cell puzzle.Cell) bool { return c.shade(cell) != shade })
		return words.Impossible(puzzle.Evidence{Kind: puzzle.Coloring, Cells: darkCells},
			"on %s %s has %d dark and %d light cells, %s", c.name, where, dark, len(region)-dark, fault)
	}
	return nil
}
