package lp

// Lists is a matrix of zeros and ones, kept as the rows of each column. The zero value has no columns.
type Lists struct {
	rows []int32
	ends []int
}

// Add appends a column with a one in each of the rows. A row that is named twice has a two.
func (l *Lists) Add(rows ...int32) {
	l.rows = append(l.rows, rows...)
	l.ends = append(l.ends, len(l.rows))
}

// Price implements Operator.
func (l *Lists) Price(y, out []float64) {
	start := 0
	for j, end := range l.ends {
		var sum float64
		for _, i := range l.rows[start:end] {
			sum += y[i]
		}
		out[j], start = sum, end
	}
}

// Load implements Operator.
func (l *Lists) Load(x, out []float64) {
	clear(out)
	start := 0
	for j, end := range l.ends {
		amount := x[j]
		for _, i := range l.rows[start:end] {
			out[i] += amount
		}
		start = end
	}
}
