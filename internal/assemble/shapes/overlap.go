package shapes

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/assemble/vector"
)

// canvass asks each piece near one view whether it is where it should be, near the other.
func (c *census) canvass(r *repeat, from, to int, m motion) {
	const (
		placeSlack = 0.3 // of a side
		turnSlack  = 0.1 // radians
	)
	photo := c.views[to].photo
	for _, witness := range c.near[from] {
		s := &c.silhouettes[witness]
		place := m.apply(s.center)
		there := slices.IndexFunc(c.byPhoto[photo], func(k int) bool {
			return vector.SquaredLength(c.silhouettes[k].center-place) < placeSlack*placeSlack
		})
		if there >= 0 {
			other := c.byPhoto[photo][there]
			l := s.compare(&c.silhouettes[other], samePrint)
			if l.difference < max(c.kin[witness], closelyAlike) && cmplx.Abs(l.spin/m.spin-1) < turnSlack {
				r.agree++
			} else {
				r.object++
			}
			if l.difference >= closelyAlike {
				r.marred = append(r.marred, repeat{first: witness, second: other, likeness: likeness{m, unlike}})
			}
		} else if c.wouldShow(photo, place) {
			r.object++
		}
	}
}

// wouldShow reports whether a piece at a place on the table would have been traced in a photograph.
func (c *census) wouldShow(photo int, place complex128) bool {
	camera := &c.cameras[photo]
	pixel, side := camera.toPixel(place), int(math.Exp(-camera.setting[zoom]))
	return isIn(pixel, image.Rectangle{Max: c.photos[photo].Size}.Inset(side)) && !c.isFaulted(photo, pixel)
}

func (c *census) isFaulted(photo int, pixel complex128) bool {
	return slices.ContainsFunc(c.photos[photo].Advice, func(a trace.Advice) bool { return isIn(pixel, a.Spot) })
}

func isIn(pixel complex128, r image.Rectangle) bool {
	return image.Pt(int(real(pixel)), int(imag(pixel))).In(r)
}

// mostlyCoincide reports whether most of one view's outline lies on the other's, wherever their
// corners were put. So a piece is known though glare or a shadow has marred it, and another that
// was put in its place is not taken for it.
func (c *census) mostlyCoincide(r repeat) bool {
	const (
		slack   = 0.04 // of a side
		share   = 0.7
		samples = 48
		steps   = 4 // of iterative closest points
	)
	own, outline := c.outline(r.first), c.outline(r.second)
	var from, to [samples]complex128
	for i := range from {
		from[i] = r.apply(own[i*len(own)/samples])
	}
	met := 0
	for range steps {
		met = 0
		for i, z := range from {
			to[i] = slices.MinFunc(outline, func(a, b complex128) int { return cmp.Compare(vector.SquaredLength(a-z), vector.SquaredLength(b-z)) })
			if distance := cmplx.Abs(to[i] - z); distance < slack {
				met++
			} else if distance > 2*slack {
				to[i] = z // what is marred must not pull
			}
		}
		m := align(from[:], to[:])
		for i, z := range from {
			from[i] = m.apply(z)
		}
	}
	return float64(met) >= share*samples
}

func (c *census) outline(view int) []complex128 {
	outline := c.views[view].Outline()
	for i, z := range outline {
		outline[i] = c.cameras[c.views[view].photo].toTable(z)
	}
	return outline
}
