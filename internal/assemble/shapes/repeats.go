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
)

// A repeat says that two views may be of one piece.
type repeat struct {
	first, second int
	likeness
	agree, object int // the pieces near by that bear it out, and those that do not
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
	const witnesses = 6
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
	for _, group := range c.group(c.credible(slices.Concat(found...))) {
		t.pieces = append(t.pieces, c.bestFirst(group))
	}
}

// repeatsOf returns the likest view in each later photograph that has one.
func (c *census) repeatsOf(first int) (repeats []repeat) {
	for _, views := range c.byPhoto[c.views[first].photo+1:] {
		best := repeat{likeness: likeness{difference: roughlyAlike}}
		for _, second := range views {
			if l := c.silhouettes[first].compare(&c.silhouettes[second]); l.difference < best.difference {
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
			l := s.compare(&c.silhouettes[c.byPhoto[photo][there]])
			if l.difference < roughlyAlike && cmplx.Abs(l.spin/m.spin-1) < turnSlack {
				r.agree++
			} else {
				r.object++
			}
		} else if c.wouldShow(photo, place) {
			r.object++
		}
	}
}

// wouldShow reports whether a piece at a place on the table would have been traced in a photograph.
func (c *census) wouldShow(photo int, place complex128) bool {
	camera := &c.cameras[photo]
	z := camera.toPixel(place)
	at := image.Pt(int(real(z)), int(imag(z)))
	side := int(math.Exp(-camera.setting[zoom]))
	return at.In(image.Rectangle{Max: c.photos[photo].Size}.Inset(side)) &&
		!slices.ContainsFunc(c.photos[photo].Advice, func(a trace.Advice) bool { return at.In(a.Spot) })
}

// credible keeps the repeats that are borne out. It keeps a close likeness too if nothing speaks
// against it, or if the photographs share other pieces, so that this one may have been moved.
func (c *census) credible(repeats []repeat) []repeat {
	photosOf := func(r repeat) [2]int { return [2]int{c.views[r.first].photo, c.views[r.second].photo} }
	overlap := map[[2]int]bool{}
	for _, r := range repeats {
		if r.isBorneOut() && r.difference < closelyAlike {
			overlap[photosOf(r)] = true
		}
	}
	return slices.DeleteFunc(repeats, func(r repeat) bool {
		if r.difference >= closelyAlike {
			return !r.isBorneOut() || !overlap[photosOf(r)]
		}
		unopposed := r.object == 0 && len(c.near[r.first]) > 0 && len(c.near[r.second]) > 0
		return !overlap[photosOf(r)] && !unopposed
	})
}

// group joins the views up, the likest first, and never two of one photograph.
func (c *census) group(repeats []repeat) [][]int {
	slices.SortStableFunc(repeats, func(a, b repeat) int { return cmp.Compare(a.difference, b.difference) })
	groups, home := make([][]int, len(c.views)), make([]int, len(c.views))
	for i := range groups {
		groups[i], home[i] = []int{i}, i
	}
	for _, r := range repeats {
		to, from := min(home[r.first], home[r.second]), max(home[r.first], home[r.second])
		clashes := func(a int) bool {
			return slices.ContainsFunc(groups[to], func(b int) bool { return c.views[a].photo == c.views[b].photo })
		}
		if slices.ContainsFunc(groups[from], clashes) {
			continue
		}
		for _, i := range groups[from] {
			home[i] = to
		}
		groups[to], groups[from] = append(groups[to], groups[from]...), nil
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
}

// bestFirst starts with the view that is most like the others, and so least likely to be traced amiss.
func (c *census) bestFirst(group []int) []view {
	oddness := func(i int) (sum float64) {
		for _, k := range group {
			sum += math.Sqrt(math.Abs(c.silhouettes[i].compare(&c.silhouettes[k]).difference))
		}
		return sum
	}
	best := slices.MinFunc(group, func(a, b int) int { return cmp.Compare(oddness(a), oddness(b)) })
	views := []view{c.views[best]}
	for _, i := range group {
		if v := c.views[i]; i != best {
			v.turns = c.silhouettes[best].compare(&c.silhouettes[i]).turns
			views = append(views, v)
		}
	}
	return views
}
