package shapes

import "math"

// usualSpread is how far each setting is expected to stray, until the photographs show otherwise.
var usualSpread = [settings]float64{
	zoom: 0.1, stretchX: 0.02, stretchY: 0.02, tiltX: 0.05, tiltY: 0.05, barrel: 0.01,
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

func (t *table) askEvenPieces(s *system) {
	const (
		deviationPerMedian = 1.5  // of the absolute values of a normal distribution
		leastDeviation     = 0.02 // of a few pieces, which may be alike by chance
	)
	values := make([][3]float64, len(t.views))
	var sizes [3][]float64
	for i, v := range t.views {
		values[i] = t.cameras[v.photo].proportions(v)
		for k, value := range values[i] {
			sizes[k] = append(sizes[k], math.Abs(value))
		}
	}
	var deviations [3]float64
	for k := range deviations {
		deviations[k] = max(deviationPerMedian*median(sizes[k]), leastDeviation)
	}
	for i, v := range t.views {
		var terms [3][inset]term
		for setting := range inset {
			for k, value := range t.cameras[v.photo].nudged(setting).proportions(v) {
				terms[k][setting] = term{settings*v.photo + setting, (value - values[i][k]) / nudge}
			}
		}
		for k, value := range values[i] {
			s.add(-value, robust(deviations[k], value*value), terms[k][:]...)
		}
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
			columns[0][row], columns[1][row], columns[2][row] = real(normal), imag(normal), dot(normal, 1i*(z-b.middle))
			for k := range settings {
				columns[rigid+k][row] = dot(normal, f.spin*t.drift(a, from, k))
				columns[rigid+settings+k][row] = -dot(normal, t.drift(b, to, k))
			}
			gaps[row] = dot(normal, z-b.points[to])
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
		return times(normal, (other.outset(normal)-c.outset(normal))/nudge)
	}
	return times(other.toTable(pixel)-c.toTable(pixel), 1/nudge)
}
