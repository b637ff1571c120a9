// Package glue tiles a rectangle from the inside out. Where sides seldom agree by chance, two pieces
// with an equal side most likely share it, and five whose sides would make a pinwheel most likely do:
//
//	aaab
//	deeb
//	dccc
//
// It glues such pieces into blocks, those with the rarest sides first, and gives what is left to a
// short valley search. It proves nothing.
package glue

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/valley"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// With fewer pieces the valley search needs no help, and with more a pass takes too long.
	fewestPieces, mostPieces = 16, 2000
	// finishEffort is the valley search's, for each block.
	finishEffort = 5000
	// Past manyBlocks, pinwheels are sought only when no pair is left, and never where more than mostEqual sides are equal.
	manyBlocks, mostEqual = 100, 8
	// sideEffort is for listing one side of a block, and probeEffort for looking one up.
	sideEffort, probeEffort = 400, 25
)

type size [2]int64

func (s size) turned() size { return size{s[1], s[0]} }

// A block is one piece, or several that make a rectangle.
type block struct {
	size  size
	turns bool
	kind  int
	parts []part
	glued bool // into a larger one
}

// A way is a block as it lies.
type way struct {
	*block
	turned bool
}

func (w way) lying() size {
	if w.turned {
		return w.size.turned()
	}
	return w.size
}

type part struct {
	way
	at size
}

type gluer struct {
	problem ortho.Problem
	rng     *rand.Rand
	blocks  []*block
	credit  search.Effort
}

// New returns the search, or nil unless the problem is flat, has no gaps, and must lay every piece.
func New(p ortho.Problem, seed uint64) ortho.Search {
	pieces := 0
	for _, kind := range p.Kinds {
		pieces += kind.Max
		if kind.Min != kind.Max {
			return nil
		}
	}
	if !valley.Takes(p) || pieces < fewestPieces || pieces > mostPieces {
		return nil
	}
	// A pass cannot stop and go on, so the first waits until the other methods have had about as much.
	return &gluer{problem: p, rng: rand.New(rand.NewPCG(seed, 0)), credit: -search.Effort(pieces * (pieces + 100) * probeEffort)}
}

func (g *gluer) Advance(run search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	for g.credit += min(effort, search.Unlimited/2); g.credit > 0 && run.Err() == nil; {
		g.unglue()
		if !g.glue(run) {
			return nil, ortho.GivenUp
		}
		if layout := g.finish(run); layout != nil {
			return layout, ortho.Found
		}
	}
	g.credit = min(g.credit, 0)
	return nil, ortho.Unknown
}

func (g *gluer) unglue() {
	g.blocks = g.blocks[:0]
	for k, kind := range g.problem.Kinds {
		s := size(kind.Sizes[0][:2])
		for range kind.Max {
			g.blocks = append(g.blocks, &block{size: s, turns: len(kind.Sizes) > 1 || s[0] == s[1], kind: k})
		}
	}
}

// glue joins blocks until few are left, by a number that is random, and reports whether any can be joined.
func (g *gluer) glue(run search.Run) (joined bool) {
	const fewestLeft, mostLeft = 6, 22
	enough := min(fewestLeft+g.rng.IntN(mostLeft-fewestLeft), len(g.blocks)-1)
	doubt := g.rng.Float64()
	for len(g.blocks) > enough && run.Err() == nil {
		g.rng.Shuffle(len(g.blocks), func(i, j int) { g.blocks[i], g.blocks[j] = g.blocks[j], g.blocks[i] })
		sides, before := g.sides(), len(g.blocks)
		if before <= manyBlocks {
			g.pinwheels(sides)
		}
		if len(g.blocks) == before {
			g.pairs(sides, doubt, before-enough)
		}
		if len(g.blocks) == before && before > manyBlocks {
			g.pinwheels(sides)
		}
		if len(g.blocks) == before {
			break
		}
		g.blocks, joined = slices.DeleteFunc(g.blocks, func(b *block) bool { return b.glued }), true
	}
	return joined || run.Err() != nil
}

// sides has the ways in which blocks lie, by their length along each axis.
type sides struct {
	all   []way
	along [2]map[int64][]way
}

func (g *gluer) sides() sides {
	s := sides{along: [2]map[int64][]way{{}, {}}}
	for _, b := range g.blocks {
		s.all = append(s.all, way{b, false})
		if b.turns && b.size[0] != b.size[1] && g.fits(b.size.turned()) {
			s.all = append(s.all, way{b, true})
		}
	}
	for _, w := range s.all {
		for axis, length := range w.lying() {
			s.along[axis][length] = append(s.along[axis][length], w)
		}
	}
	g.credit -= 2 * sideEffort * search.Effort(len(s.all))
	return s
}

func (g *gluer) fits(s size) bool { return g.problem.Board.Holds(ortho.Vec{s[0], s[1], 1}) }

// join makes a block of parts, if it fits the board and they are different and free.
func (g *gluer) join(whole size, parts ...part) bool {
	turns := true
	for i, p := range parts {
		if p.glued || slices.ContainsFunc(parts[:i], func(q part) bool { return q.block == p.block }) {
			return false
		}
		turns = turns && p.turns
	}
	if !g.fits(whole) {
		return false
	}
	for _, p := range parts {
		p.glued = true
	}
	g.blocks = append(g.blocks, &block{size: whole, turns: turns, parts: slices.Clone(parts)})
	return true
}

// pairs joins at most so many pairs that have an equal side. A side is the more telling the fewer
// have it and the longer it is, and doubt blurs that order. Only the best few are joined at a time,
// since each block may be the better partner for others.
func (g *gluer) pairs(s sides, doubt float64, most int) {
	type pair struct {
		a, b way
		axis int
		rank float64
	}
	var pairs []pair
	for _, a := range s.all {
		for axis, length := range a.lying() {
			equal := s.along[axis][length]
			if b := equal[g.rng.IntN(len(equal))]; len(equal) > 1 {
				if b == a {
					b = equal[(slices.Index(equal, a)+1)%len(equal)]
				}
				pairs = append(pairs, pair{a, b, axis, float64(len(equal)) / float64(length) * (1 + 4*doubt*g.rng.Float64())})
			}
		}
	}
	slices.SortFunc(pairs, func(p, q pair) int { return cmp.Compare(p.rank, q.rank) })
	g.credit -= sideEffort * search.Effort(len(pairs))
	const share = 12 // of the blocks
	most = min(most, 1+len(g.blocks)/share)
	for _, p := range pairs {
		whole, at := p.a.lying(), size{}
		at[1-p.axis] = whole[1-p.axis]
		whole[1-p.axis] += p.b.lying()[1-p.axis]
		if most > 0 && g.join(whole, part{way: p.a}, part{p.b, at}) {
			most--
		}
	}
}

// pinwheels joins those that it finds, unless chance would make many. The letters are those of the picture above.
func (g *gluer) pinwheels(s sides) {
	// Of n^5 choices, each meets four equations by chance about once in (area/n)^2.
	const mostByChance = 64
	n, area := float64(len(s.all)), float64(g.problem.Board.Area())
	common := func(w way) bool { return max(len(s.along[0][w.lying()[0]]), len(s.along[1][w.lying()[1]])) > mostEqual }
	if math.Pow(n, 5)/math.Pow(area/n, 2) > mostByChance || slices.ContainsFunc(s.all, common) {
		return
	}
	g.credit -= probeEffort * search.Effort(len(s.all)*len(s.all))
	for _, e := range s.all {
		hub := e.lying()
		for _, d := range s.all {
			for _, a := range s.along[0][d.lying()[0]+hub[0]] {
				for _, b := range s.along[1][a.lying()[1]+hub[1]] {
					for _, c := range s.along[0][b.lying()[0]+hub[0]] {
						g.credit -= probeEffort
						if top, left := a.lying()[1], d.lying()[0]; c.lying()[1]+hub[1] == d.lying()[1] {
							g.join(size{a.lying()[0] + b.lying()[0], top + d.lying()[1]}, part{way: a}, part{b, size{a.lying()[0], 0}},
								part{c, size{left, b.lying()[1]}}, part{d, size{0, top}}, part{e, size{left, top}})
						}
					}
				}
			}
		}
	}
}

// finish gives the blocks to the valley search, and returns its layout of the pieces, or nil.
func (g *gluer) finish(run search.Run) (layout ortho.Layout) {
	p := ortho.Problem{Board: g.problem.Board}
	var ofKind [][]*block
	kinds := map[[2]size]int{}
	for _, b := range g.blocks {
		sizes := ortho.Turnings(ortho.Vec{b.size[0], b.size[1], 1}, p.Board, b.turns)
		key := [2]size{size(sizes[0][:2]), size(sizes[len(sizes)-1][:2])}
		if key[0][0] > key[1][0] {
			key[0], key[1] = key[1], key[0]
		}
		k, known := kinds[key]
		if !known {
			k, kinds[key] = len(p.Kinds), len(p.Kinds)
			p.Kinds, ofKind = append(p.Kinds, ortho.Kind{Sizes: sizes}), append(ofKind, nil)
		}
		p.Kinds[k].Min++
		p.Kinds[k].Max++
		ofKind[k] = append(ofKind[k], b)
	}
	effort := finishEffort * search.Effort(len(g.blocks))
	g.credit -= 2 * effort // as much again to set it up
	run.Threads = 1
	placed, _ := valley.New(p, g.rng.Uint64()).Advance(run, effort)
	for _, at := range placed {
		b := ofKind[at.Kind][0]
		ofKind[at.Kind] = ofKind[at.Kind][1:]
		layout = way{b, at.Size[0] != b.size[0]}.lay(layout, size(at.At[:2]))
	}
	return layout
}

// lay appends a block's pieces. To turn it is to mirror it in its diagonal.
func (w way) lay(layout ortho.Layout, at size) ortho.Layout {
	if s := w.lying(); w.parts == nil {
		return append(layout, ortho.Placed{Kind: w.kind, At: ortho.Vec{at[0], at[1], 0}, Size: ortho.Vec{s[0], s[1], 1}})
	}
	for _, p := range w.parts {
		if w.turned {
			p.at, p.turned = p.at.turned(), !p.turned
		}
		layout = p.lay(layout, size{at[0] + p.at[0], at[1] + p.at[1]})
	}
	return layout
}
