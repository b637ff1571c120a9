package layout

import (
	"cmp"
	"image"
	"math"
	"slices"
)

var steps = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func turned(p image.Point, turns int) image.Point {
	for range turns & 3 {
		p = image.Pt(-p.Y, p.X)
	}
	return p
}

// merge takes the joins that stand out most first, and keeps each that lays no piece on another.
func merge(p Problem) (l Layout) {
	type join struct {
		a, b  Side
		ratio float64
	}
	var joins []join
	second := make([]float64, len(p.Candidates))
	for a, partners := range p.Candidates {
		misfits := []float64{math.MaxFloat32, math.MaxFloat32}
		for _, b := range partners {
			if m := p.Misfit(Side(a), b); p.Turning.Allows(Side(a), b) && m < math.MaxFloat32 {
				misfits, joins = append(misfits, m), append(joins, join{Side(a), b, m})
			}
		}
		slices.Sort(misfits)
		second[a] = misfits[1]
	}
	for i, j := range joins {
		joins[i].ratio /= math.Sqrt(second[j.a] * second[j.b])
	}
	slices.SortFunc(joins, func(x, y join) int { return cmp.Compare(x.ratio, y.ratio) })
	n := len(p.Candidates) / 4
	poses, home, cells := make([]Placement, n), make([]int, n), make([]map[image.Point]int, n)
	for i := range n {
		poses[i], home[i], cells[i] = Placement{Piece: i, Doubtful: true}, i, map[image.Point]int{{}: i}
	}
next:
	for _, j := range joins {
		if len(cells[home[j.a.Piece()]]) < len(cells[home[j.b.Piece()]]) {
			j.a, j.b = j.b, j.a
		}
		a, b := poses[j.a.Piece()], poses[j.b.Piece()]
		to, from := home[a.Piece], home[b.Piece]
		if to == from || j.ratio > 1.5 {
			continue
		}
		facing := (j.a.Direction() + a.Turns) & 3
		turns := facing + 2 - j.b.Direction() - b.Turns
		shift := a.At.Add(steps[facing]).Sub(turned(b.At, turns))
		for at := range cells[from] {
			if _, taken := cells[to][turned(at, turns).Add(shift)]; taken {
				continue next
			}
		}
		for at, i := range cells[from] {
			poses[i].At, poses[i].Turns = turned(at, turns).Add(shift), (poses[i].Turns+turns)&3
			home[i], cells[to][poses[i].At] = to, i
		}
		cells[from] = nil
		if j.ratio < 0.7 {
			poses[a.Piece].Doubtful, poses[b.Piece].Doubtful = false, false
		}
	}
	for i, members := range cells {
		if len(members) == 1 {
			l.Loose = append(l.Loose, i)
		}
		if len(members) < 2 {
			continue
		}
		var box image.Rectangle
		for at := range members {
			box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
		c := Cluster{Size: box.Size()}
		for cell := range c.Size.X * c.Size.Y {
			at := image.Pt(cell%c.Size.X, cell/c.Size.X)
			if i, taken := members[at.Add(box.Min)]; taken {
				poses[i].At = at
				c.Placements = append(c.Placements, poses[i])
			} else {
				c.Holes = append(c.Holes, at)
			}
		}
		l.Clusters = append(l.Clusters, c)
	}
	slices.SortStableFunc(l.Clusters, func(x, y Cluster) int { return len(y.Placements) - len(x.Placements) })
	return l
}
