package price

// A matrix is the active placements as an lp.Operator. Its rows are the cells, then the limits.
type matrix struct {
	*grid
	frames      []frame // by column
	rest        []block
	limits      [][]int32
	sums, marks []float64 // by corner
}

// A block is a further rectangle of a column whose tile is not one rectangle.
type block struct {
	frame
	column int32
}

// Price implements lp.Operator.
func (m *matrix) Price(y, out []float64) {
	sums := m.sums
	m.accumulate(y, sums)
	out = out[:len(m.frames)]
	for j, f := range m.frames {
		out[j] = f.worth(sums)
	}
	for _, b := range m.rest {
		out[b.column] += b.worth(sums)
	}
	for i, terms := range m.limits {
		if price := y[m.cells+i]; price != 0 {
			for _, j := range terms {
				out[j] += price
			}
		}
	}
}

// Load implements lp.Operator.
func (m *matrix) Load(x, out []float64) {
	marks := m.marks
	x = x[:len(m.frames)]
	for j, f := range m.frames {
		f.mark(marks, x[j])
	}
	for _, b := range m.rest {
		b.mark(marks, x[b.column])
	}
	m.spread(marks, out)
	for i, terms := range m.limits {
		out[m.cells+i] = total(terms, x)
	}
}

func total(terms []int32, amounts []float64) (sum float64) {
	for _, j := range terms {
		sum += amounts[j]
	}
	return sum
}
