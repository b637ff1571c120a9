package scan

import "github.com/inlay/inlay/internal/match/jigsaw"

// classes is how many stocks of tiles the model knows: one for each number of flat sides.
const classes = 5

// A model predicts how many ways there are to fill a set of cells, as if the joins were independent.
// Each cell multiplies them by its faces, the chance that its joins fit, and the share of tiles not yet used.
type model struct {
	cells []cellModel
	stock [classes]float64
}

type cellModel struct {
	faces float64
	class int
	// fit is the chance that each side fits its neighbour, or 1 if that is not open.
	fit [4]float64
}

// A forecast is what the model says of the cells that are filled so far.
type forecast struct {
	ways, nodes float64
	used        [classes]uint16
}

func (s *setting) model() *model {
	m := &model{cells: make([]cellModel, len(s.Cells))}
	flat := s.Rim != jigsaw.Unknown && s.Mate[s.Rim] == jigsaw.Nothing
	counted := make([][classes]bool, len(s.Kinds))
	for cell, faces := range s.candidates {
		c := &m.cells[cell]
		c.faces = float64(len(faces))
		if flat {
			c.class = s.outwardSides(int32(cell))
		}
		for _, f := range faces {
			if !counted[f.Kind()][c.class] {
				counted[f.Kind()][c.class] = true
				m.stock[c.class] += float64(s.left[f.Kind()])
			}
		}
		for side, next := range s.Next[cell] {
			if !s.isOpen(int32(cell)) || !s.isOpen(next) {
				c.fit[side] = 1
			} else if int(next) > cell {
				c.fit[side] = s.chanceOfFit(faces, s.candidates[next], side)
				m.cells[next].fit[jigsaw.Opposite(side)] = c.fit[side]
			}
		}
	}
	return m
}

func (s *setting) chanceOfFit(near, far []face, side int) float64 {
	var having [maxLabels]int32
	for _, f := range far {
		having[f.sides[jigsaw.Opposite(side)]]++
	}
	pairs := 0
	for _, f := range near {
		if label := f.sides[side]; label == jigsaw.Unknown {
			pairs += len(far)
		} else {
			pairs += int(having[s.Mate[label]] + having[jigsaw.Unknown])
		}
	}
	return float64(pairs) / float64(len(near)*len(far))
}

// maxWays keeps estimates finite.
const maxWays = 1e200

// fill adds an open cell to a forecast, given the chance that all its joins with earlier cells fit.
func (m *model) fill(f *forecast, c *cellModel, fit float64) {
	unused := max(1-float64(f.used[c.class])/m.stock[c.class], 0)
	f.ways = min(f.ways*c.faces*fit*unused, maxWays)
	f.nodes += f.ways
	f.used[c.class]++
}
