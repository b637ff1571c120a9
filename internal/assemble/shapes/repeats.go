package shapes

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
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

func likestFirst(a, b repeat) int { return cmp.Compare(a.difference, b.difference) }

// A census works out which views are of one piece. Shape is not enough, for a die may cut the same
// shape twice. But where photographs overlap, the pieces round about repeat too, each in its place.
type census struct {
	*table
	silhouettes []silhouette
	byPhoto     [][]int // the views in each
	near        [][]int // for each view, the nearest others in its photograph
	// Pieces in one photograph are surely different, so they show how alike different pieces get.
	kin []float64 // for each view, the least difference from the shape of such a piece
}

// mergeRepeats finds the pieces that the views are of.
func (t *table) mergeRepeats(run search.Run) {
	c := census{table: t, byPhoto: make([][]int, len(t.photos))}
	for i, v := range t.views {
		c.silhouettes = append(c.silhouettes, t.cameras[v.photo].silhouette(v))
		c.byPhoto[v.photo] = append(c.byPhoto[v.photo], i)
	}
	c.near, c.kin = make([][]int, len(t.views)), make([]float64, len(t.views))
	run.Each(len(t.views), func(i int) {
		if run.Err() == nil {
			c.lookRound(i)
		}
	})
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

// lookRound finds a view's neighbours and its kin.
func (c *census) lookRound(i int) {
	center := c.views[i].Center
	others := slices.DeleteFunc(slices.Clone(c.byPhoto[c.views[i].photo]), func(k int) bool { return k == i })
	slices.SortFunc(others, func(a, b int) int {
		return cmp.Compare(vector.SquaredLength(c.views[a].Center-center), vector.SquaredLength(c.views[b].Center-center))
	})
	c.near[i], c.kin[i] = slices.Clone(others[:min(witnesses, len(others))]), roughlyAlike
	for _, k := range others {
		c.kin[i] = min(c.kin[i], c.silhouettes[i].compare(&c.silhouettes[k], anyPrint).difference)
	}
}

// repeatsOf returns the likest view in each of the later photographs that have the likest.
func (c *census) repeatsOf(first int) (repeats []repeat) {
	const most = 16 // a piece that is seen more often is linked up through its other views
	for _, views := range c.byPhoto[c.views[first].photo+1:] {
		best := repeat{likeness: likeness{difference: roughlyAlike}}
		for _, second := range views {
			if l := c.silhouettes[first].compare(&c.silhouettes[second], samePrint); l.difference < best.difference {
				best = repeat{first: first, second: second, likeness: l}
			}
		}
		if best.difference < roughlyAlike {
			repeats = append(repeats, best)
		}
	}
	slices.SortStableFunc(repeats, likestFirst)
	repeats = slices.Clone(repeats[:min(most, len(repeats))])
	for i := range repeats {
		r := &repeats[i]
		c.canvass(r, first, r.second, r.motion)
		c.canvass(r, r.second, first, r.inverse())
	}
	return repeats
}

// credible keeps the repeats that are borne out, and those of pieces that were moved between
// photographs, if their shapes tell.
func (c *census) credible(repeats []repeat) []repeat {
	// With so many pieces to a photograph, a die that repeats itself would show in one of them.
	const crowd = 10
	// There are more pairs between photographs than within them, so chance comes closer there.
	const margin = 3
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
	isCrowded, telling := company >= crowd*len(c.views), closelyAlike
	for _, difference := range c.kin {
		telling = min(telling, difference/margin)
	}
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

// group joins the views up, the likest first, and never two of one photograph. The spins turn
// each group's views to lie alike.
func (c *census) group(repeats []repeat) (groups [][]int, spins []complex128) {
	slices.SortStableFunc(repeats, likestFirst)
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
		change := vector.Unit(spins[r.first] * cmplx.Conj(r.spin*spins[r.second]))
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
