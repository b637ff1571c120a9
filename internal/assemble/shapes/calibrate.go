package shapes

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// usualSpread is how far each setting is expected to stray, until the photographs show otherwise.
var usualSpread = [settings]float64{
	zoom: 0.1, stretchX: 0.01, stretchY: 0.01, tiltX: 0.05, tiltY: 0.05, barrel: 0.01,
	inset: 0.01, insetX: 0.003, insetY: 0.003,
}

// calibrate takes one Gauss-Newton step for all cameras at once, towards pieces of one size and
// joins that close.
func (t *table) calibrate(sides []side, joins []join) {
	const accuracy = 1e-3
	s := newSystem(settings * len(t.cameras))
	t.askEvenPieces(s)
	t.askClosedJoins(s, sides, joins)
	usual := t.usualSettings()
	for i, c := range t.cameras {
		for k, value := range c.setting {
			s.add(usual[k]-value, t.spread[k], term{settings*i + k, 1})
		}
	}
	for i, step := range s.solve(accuracy) {
		t.cameras[i/settings].setting[i%settings] += step
	}
	// A scanner's pictures are all alike, and a hand's are not: the spread is learnt too, by
	// expectation maximisation. The usual spread counts as one more photograph.
	usual = t.usualSettings()
	for k, spread := range usualSpread {
		sum, count := spread*spread, 1.0
		for i, c := range t.cameras {
			if len(t.photos[i].Pieces) > 0 {
				off := c.setting[k] - usual[k]
				sum, count = sum+off*off+1/s.precision[settings*i+k], count+1
			}
		}
		t.spread[k] = math.Sqrt(sum / count)
	}
}

// usualSettings returns what the photographs have in common.
func (t *table) usualSettings() (usual [settings]float64) {
	count := 0.0
	for i, c := range t.cameras {
		if len(t.photos[i].Pieces) > 0 {
			count++
			for k, value := range c.setting {
				usual[k] += value
			}
		}
	}
	for k := range usual {
		if k == zoom {
			usual[k] /= max(count, 1)
		} else {
			usual[k] /= count + 1 // with one perfect camera
		}
	}
	return usual
}

// A reading is a number that depends on the settings of cameras, and should be zero.
type reading struct {
	value  float64
	slopes []term
}

// plus returns r with a multiple of another reading added.
func (r reading) plus(factor float64, other reading) reading {
	sum := reading{r.value + factor*other.value, slices.Clone(r.slopes)}
	for _, t := range other.slopes {
		sum.slopes = append(sum.slopes, term{t.unknown, factor * t.factor})
	}
	return sum
}

func (t *table) readProportions(v view) (r [3]reading) {
	c := &t.cameras[v.photo]
	for k, value := range c.proportions(v) {
		r[k].value = value
	}
	for setting := range inset {
		for k, value := range c.nudged(setting).proportions(v) {
			r[k].slopes = append(r[k].slopes, term{settings*v.photo + setting, (value - r[k].value) / nudge})
		}
	}
	return r
}

// askEvenPieces asks that each piece be of average size, and have the same proportions in all its
// views. It need not be square: oblong pieces may all have been laid one way round.
func (t *table) askEvenPieces(s *system) {
	// A few readings may be alike by chance, so their standard deviation is taken to be at least this.
	const pieceDeviation, viewDeviation = 0.02, 0.002
	var sizes []reading
	var repeats [3][]reading
	for _, views := range t.pieces {
		best := t.readProportions(views[0])
		sizes = append(sizes, best[0])
		for _, v := range views[1:] {
			// How a piece is drawn out turns twice as fast as the piece.
			r, twice := t.readProportions(v), v.spin*v.spin
			repeats[0] = append(repeats[0], best[0].plus(-1, r[0]))
			repeats[1] = append(repeats[1], best[1].plus(-real(twice), r[1]).plus(imag(twice), r[2]))
			repeats[2] = append(repeats[2], best[2].plus(-imag(twice), r[1]).plus(-real(twice), r[2]))
		}
	}
	askZero(s, sizes, pieceDeviation)
	for _, readings := range repeats {
		askZero(s, readings, viewDeviation)
	}
}

// askZero weighs readings by how far they scatter.
func askZero(s *system, readings []reading, leastDeviation float64) {
	const deviationPerMedian = 1.5 // of the absolute values of a normal distribution
	sizes := make([]float64, len(readings))
	for i, r := range readings {
		sizes[i] = math.Abs(r.value)
	}
	deviation := max(deviationPerMedian*median(sizes), leastDeviation)
	for _, r := range readings {
		s.add(-r.value, robust(deviation, r.value*r.value), r.slopes...)
	}
}

// robust widens a standard deviation for an observation with a large squared error, as Student's
// distribution does.
func robust(deviation, squaredError float64) float64 {
	const freedom = 4
	return math.Sqrt((freedom*deviation*deviation+squaredError)/(freedom+1)) + tiny
}

func (t *table) askClosedJoins(s *system, sides []side, joins []join) {
	const (
		stride      = 2 // more contacts would add only time
		rows        = contacts / stride
		independent = 6 // an outline errs in waves, so a join is worth about so many measurements
	)
	fits, errors := make([]fit, len(joins)), make([]float64, len(joins))
	for i, j := range joins {
		fits[i] = fitSides(&sides[j.a], &sides[j.b])
		errors[i] = fits[i].looseError
	}
	noise := math.Sqrt(median(errors))
	for i, j := range joins {
		a, b, f := &sides[j.a], &sides[j.b], &fits[i]
		// The columns are what each contact's gap gains by a shift, by a turn and by each camera's settings.
		var columns [rigid + 2*settings + 1][rows]float64
		gaps := &columns[len(columns)-1]
		for row := range rows {
			from, to := contact(row*stride), int(f.partner[row*stride])
			z, normal := f.apply(a.points[from]), b.normals[to]
			columns[0][row], columns[1][row], columns[2][row] = real(normal), imag(normal), vector.Dot(normal, 1i*(z-b.middle))
			for k := range settings {
				columns[rigid+k][row] = vector.Dot(normal, f.spin*t.drift(a, from, k))
				columns[rigid+settings+k][row] = -vector.Dot(normal, t.drift(b, to, k))
			}
			gaps[row] = vector.Dot(normal, z-b.points[to])
			// Gaps count in proportion to the pieces, or shrinking everything would close them.
			columns[rigid+zoom][row] -= gaps[row] / 2
			columns[rigid+settings+zoom][row] -= gaps[row] / 2
		}
		// The pieces are free to move, so what moving them would mend is projected out.
		for k := range rigid {
			size := inner(columns[k][:], columns[k][:]) + tiny
			for later := k + 1; later < len(columns); later++ {
				share := inner(columns[k][:], columns[later][:]) / size
				for row := range rows {
					columns[later][row] -= share * columns[k][row]
				}
			}
		}
		deviation := robust(noise, f.looseError) * math.Sqrt(float64(rows)/independent)
		for row, gap := range gaps {
			var terms [2 * settings]term
			for k := range settings {
				terms[k] = term{settings*a.photo + k, columns[rigid+k][row]}
				terms[settings+k] = term{settings*b.photo + k, columns[rigid+settings+k][row]}
			}
			s.add(-gap, deviation, terms[:]...)
		}
	}
}

// drift returns how fast a point of a side moves on the table as a setting of its camera changes.
func (t *table) drift(s *side, point, setting int) complex128 {
	c, pixel, normal := &t.cameras[s.photo], s.pixels[point], s.normals[point]
	other := c.nudged(setting)
	if setting >= inset {
		return vector.Scale(normal, (other.outset(normal)-c.outset(normal))/nudge)
	}
	return vector.Scale(other.toTable(pixel)-c.toTable(pixel), 1/nudge)
}
