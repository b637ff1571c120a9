package mesh

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
)

// A block is a convex cell. Blocks meet face to face, and no face's plane cuts a block that touches it.
type block struct {
	center vector
	faces  []face // which run either way round
}

func newBlock(sides []grid.Side) block {
	b := block{center: grid.Cell{Sides: sides}.Center()}
	for _, side := range sides {
		normal := unit(areaOf(side.Corners[0], side.Corners[1], side.Corners[2]))
		p := plane{normal, normal.Dot(side.Corners[0])}
		if p.height(b.center) > 0 {
			p = p.flipped()
		}
		b.faces = append(b.faces, face{p, side.Corners})
	}
	return b
}

// depth is how far the centre is from the nearest face.
func (b block) depth() float64 {
	return -slices.MaxFunc(b.faces, func(f, g face) int { return cmp.Compare(f.height(b.center), g.height(b.center)) }).height(b.center)
}

// A group is some blocks that together are convex.
type group struct {
	blocks []int // in order
	planes []plane
}

// convexGroups returns the largest groups among the blocks at each corner.
func convexGroups(blocks []block) (groups []group) {
	var stars [][]int // the blocks at each corner
	corners := newWelder()
	for i, b := range blocks {
		for _, f := range b.faces {
			for _, corner := range f.polygon {
				if n := corners.number(corner); n == len(stars) {
					stars = append(stars, []int{i})
				} else if !slices.Contains(stars[n], i) {
					stars[n] = append(stars[n], i)
				}
			}
		}
	}
	across := neighbors(blocks)
	for _, members := range stars {
		groups = append(groups, newStar(blocks, across, members).groups()...)
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(len(b.blocks), len(a.blocks)) })
	holders := make([][]group, len(blocks))
	return slices.DeleteFunc(groups, func(g group) bool {
		if slices.ContainsFunc(holders[g.blocks[0]], g.isWithin) {
			return true
		}
		for _, i := range g.blocks {
			holders[i] = append(holders[i], g)
		}
		return false
	})
}

func (g group) isWithin(other group) bool {
	return !slices.ContainsFunc(g.blocks, func(i int) bool { return !slices.Contains(other.blocks, i) })
}

// neighbors returns the block across each face of each block, or -1.
func neighbors(blocks []block) (across [][]int) {
	var firsts [][2]int // the block and the face that first had each middle
	middles := newWelder()
	for i, b := range blocks {
		across = append(across, slices.Repeat([]int{-1}, len(b.faces)))
		for k, f := range b.faces {
			if n := middles.number(f.middle()); n == len(firsts) {
				firsts = append(firsts, [2]int{i, k})
			} else {
				across[i][k], across[firsts[n][0]][firsts[n][1]] = firsts[n][0], i
			}
		}
	}
	return across
}

// A star is the blocks at one corner. Sets of them are bits, since no lattice has more than 48.
type star struct {
	members []int
	walls   []wall
}

// A wall is a face of a star's block.
type wall struct {
	plane
	own, across, inside uint64
}

// bounds reports whether the wall is on the surface of a set.
func (w wall) bounds(set uint64) bool { return set&w.own != 0 && set&w.across == 0 }

func newStar(blocks []block, across [][]int, members []int) star {
	s := star{members: members}
	for bit, i := range members {
		for k, f := range blocks[i].faces {
			w := wall{plane: f.plane, own: 1 << bit}
			for otherBit, other := range members {
				if other == across[i][k] {
					w.across = 1 << otherBit
				} else if f.height(blocks[other].center) < 0 {
					w.inside |= 1 << otherBit
				}
			}
			s.walls = append(s.walls, w)
		}
	}
	return s
}

// groups returns the largest convex sets, and a few smaller ones. A set is convex unless some of it lies
// outside a wall on its surface. Then either that part must go, or the wall's own block.
func (s star) groups() (groups []group) {
	var found []uint64
	tried := map[uint64]bool{}
	var search func(set uint64)
	search = func(set uint64) {
		if tried[set] || slices.ContainsFunc(found, func(larger uint64) bool { return set&^larger == 0 }) {
			return
		}
		tried[set] = true
		for _, w := range s.walls {
			if w.bounds(set) && set&^w.inside != 0 {
				search(set & w.inside)
				search(set &^ w.own)
				return
			}
		}
		found, groups = append(found, set), append(groups, s.group(set))
	}
	search(1<<len(s.members) - 1)
	return groups
}

func (s star) group(set uint64) (g group) {
	for bit, i := range s.members {
		if set>>bit&1 != 0 {
			g.blocks = append(g.blocks, i)
		}
	}
	for _, w := range s.walls {
		if w.bounds(set) && !slices.ContainsFunc(g.planes, w.equals) {
			g.planes = append(g.planes, w.plane)
		}
	}
	return g
}
