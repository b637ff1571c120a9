package shapes

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/search"
)

// Differences of shape, as a likeness has them.
const (
	roughlyAlike = 0.01  // enough where the pieces round about agree
	closelyAlike = 0.001 // needed where they do not say
	unlike       = 1
)

// witnesses is how many of the nearest pieces are asked about a repeat.
const witnesses = 6

// A repeat says that two views may be of one piece.
type repeat struct {
	first, second int
	likeness
	agree, object int      // the pieces near by that bear it out, and those that do not
	marred        []repeat // pieces near by that lie in the same place, but are not traced alike
}

func (r repeat) isBorneOut() bool { return r.agree > r.object }

// A census works out which views are of one piece. Shape is not enough, for a die may cut the same
// shape twice. But where photographs overlap, the pieces round about repeat too, each in its place.
type census struct {
	*table
	silhouettes []silhouette
	byPhoto     [][]int // the views in each
	near        [][]int // for each view, the nearest others in its photograph
}

// mergeRepeats finds the pieces that the views are of.
func (t *table) mergeRepeats(run search.Run) {
	c := census{table: t, byPhoto: make([][]int, len(t.photos))}
	for i, v := range t.views {
		c.silhouettes = append(c.silhouettes, t.cameras[v.photo].silhouette(v))
		c.byPhoto[v.photo] = append(c.byPhoto[v.photo], i)
	}
	for i, v := range t.views {
		near := slices.DeleteFunc(slices.Clone(c.byPhoto[v.photo]), func(k int) bool { return k == i })
		slices.SortFunc(near, func(a, b int) int {
			return cmp.Compare(norm(t.views[a].Center-v.Center), norm(t.views[b].Center-v.Center))
		})
		c.near = append(c.near, slices.Clone(near[:min(witnesses, len(near))]))
	}
	found := make([][]repeat, len(t.views))
	run.Each(len(t.views), func(i int) {
		if run.Err() == nil {
			found[i] = c.repeatsOf(i)
		}
	})
	groups, spins := c.group(c.credible(slices.Concat(found...)))
	t.pieces = make([][]view, len(groups))
	for piece, group := range groups {
		best := slices.Index(group, c.mostTypical(group))
		group[0], group[best] = group[best], group[0]
		for _, i := range group {
			v := t.views[i]
			v.spin = spins[i] / spins[group[0]]
			t.pieces[piece] = append(t.pieces[piece], v)
		}
	}
}

// repeatsOf returns the likest view in each later photograph that has one.
func (c *census) repeatsOf(first int) (repeats []repeat) {
	for _, views := range c.byPhoto[c.views[first].photo+1:] {
		best := repeat{likeness: likeness{difference: roughlyAlike}}
		for _, second := range views {
			if l := c.silhouettes[first].compare(&c.silhouettes[second], samePrint); l.difference < best.difference {
				best = repeat{first: first, second: second, likeness: l}
			}
		}
		if best.difference < roughlyAlike {
			c.canvass(&best, first, best.second, best.motion)
			c.canvass(&best, best.second, first, best.inverse())
			repeats = append(repeats, best)
		}
	}
	return repeats
}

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
			return norm(c.silhouettes[k].center-place) < placeSlack*placeSlack
		})
		if there >= 0 {
			other := c.byPhoto[photo][there]
			l := s.compare(&c.silhouettes[other], samePrint)
			if l.difference < roughlyAlike && cmplx.Abs(l.spin/m.spin-1) < turnSlack {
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

// telling returns the difference of shape below which two views are of one piece, wherever they
// lie. Pieces in one photograph are surely different, so they show how alike different pieces get.
func (c *census) telling() float64 {
	const margin = 3 // there are more pairs between photographs, so chance comes closer there
	least := float64(margin * closelyAlike)
	for _, views := range c.byPhoto {
		for at, i := range views {
			for _, k := range views[:at] {
				least = min(least, c.silhouettes[i].compare(&c.silhouettes[k], anyPrint).difference)
			}
		}
	}
	return least / margin
}

// credible keeps the repeats that are borne out, and those of pieces that were moved between
// photographs, if their shapes tell.
func (c *census) credible(repeats []repeat) []repeat {
	// With so many pieces to a photograph, a die that repeats itself would show in one of them.
	const crowd = 10
	photosOf := func(r repeat) [2]int { return [2]int{c.views[r.first].photo, c.views[r.second].photo} }
	overlap := map[[2]int]bool{}
	for _, r := range repeats {
		if r.isBorneOut() && r.difference < closelyAlike {
			overlap[photosOf(r)] = true
		}
	}
	company := 0
	for _, views := range c.byPhoto {
		company += len(views) * len(views)
	}
	telling, isCrowded := c.telling(), company >= crowd*len(c.views)
	repeats = slices.DeleteFunc(repeats, func(r repeat) bool {
		if overlap[photosOf(r)] {
			return !r.isBorneOut() && r.difference >= telling
		}
		isUnopposed := r.object == 0 && len(c.near[r.first]) > 0 && len(c.near[r.second]) > 0
		return r.difference >= telling || !isCrowded && !isUnopposed
	})
	listed := map[[2]int]bool{}
	for _, r := range repeats {
		for _, m := range r.marred {
			if pair := [2]int{m.first, m.second}; r.isBorneOut() && !listed[pair] {
				listed[pair], repeats = true, append(repeats, m)
			}
		}
	}
	return repeats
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
			to[i] = slices.MinFunc(outline, func(a, b complex128) int { return cmp.Compare(norm(a-z), norm(b-z)) })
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

// group joins the views up, the likest first, and never two of one photograph. The spins turn
// each group's views to lie alike.
func (c *census) group(repeats []repeat) (groups [][]int, spins []complex128) {
	slices.SortStableFunc(repeats, func(a, b repeat) int { return cmp.Compare(a.difference, b.difference) })
	groups, spins = make([][]int, len(c.views)), make([]complex128, len(c.views))
	home := make([]int, len(c.views))
	for i := range groups {
		groups[i], home[i], spins[i] = []int{i}, i, 1
	}
	for _, r := range repeats {
		to, from := home[r.first], home[r.second]
		clashes := func(a int) bool {
			return slices.ContainsFunc(groups[to], func(b int) bool { return c.views[a].photo == c.views[b].photo })
		}
		if slices.ContainsFunc(groups[from], clashes) || r.difference == unlike && !c.mostlyCoincide(r) {
			continue
		}
		change := unit(spins[r.first] * cmplx.Conj(r.spin*spins[r.second]))
		for _, i := range groups[from] {
			home[i], spins[i] = to, spins[i]*change
		}
		groups[to], groups[from] = append(groups[to], groups[from]...), nil
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil }), spins
}

// mostTypical returns the view that is most like the others, and so least likely to be marred.
// It shuns those that have advice, and of two takes the one nearer the middle of its photograph.
func (c *census) mostTypical(group []int) int {
	const offMiddle = 1e-3 // what lying in a corner adds to the oddness
	oddness := make([]float64, len(group))
	for at, i := range group {
		v, camera := c.views[i], &c.cameras[c.views[i].photo]
		oddness[at] = offMiddle * cmplx.Abs(v.Center-camera.middle) / camera.radius
		if c.isFaulted(v.photo, v.Center) {
			oddness[at] += float64(len(group)) * unlike
		}
		for _, k := range group {
			oddness[at] += math.Sqrt(math.Abs(c.silhouettes[i].compare(&c.silhouettes[k], samePrint).difference))
		}
	}
	return group[slices.Index(oddness, slices.Min(oddness))]
}
