package contact

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A score is in sides that touch. These are rough choices.
const (
	// A piece loses gravity for each row, or layer of a solid board, by which one of its cells lies ahead of its first.
	gravity = 0.25
	// It gains copiesWeight times the log of its copies still needed, so that the kinds run out together,
	copiesWeight = 1.5
	// and leftOverCredit for each pass that it has outlasted. Chance adds up to greedyNoise.
	leftOverCredit, greedyNoise = 0.75, 0.5
	// A copy that need not be laid loses optionalCost, so it goes only where no other can.
	optionalCost = 1000
	// Up to looseFill of the board, a first pass chooses among only handPaths orientations at a time.
	looseFill, handPaths = 0.87, 48
	// checkEffort is the work between two looks at whether the run has ended.
	checkEffort = 1_000_000
)

// A greedy pass takes the cells in reading order. On each that is free it lays the piece that touches
// the most, or else leaves a gap.
type greedy struct {
	*Board
	trie    *trie
	rng     *rand.Rand
	biases  []float32 // by path
	learnt  []float32 // by kind
	credits []float32 // by kind
	paths   []int     // by kind: how many it has
	moves   []move
	found   []fit
	// The trie holds about hand paths: those of the first kinds in the queue that have copies left.
	hand  int
	queue []int
	dealt []int // by kind: its copies, if it is in hand
	// eager says to lay optional copies on spare cells too.
	eager bool
}

// Greedy returns a solution, if one of so many passes finds it within about so much effort. Each pass
// favours the pieces that the ones before left over.
func (b *Board) Greedy(run search.Run, passes int, effort search.Effort) (spots []Spot, found bool) {
	g := b.newGreedy(run)
	defer g.clear()
	limit := b.work + effort
	if float64(b.needed) <= looseFill*float64(b.free) && len(b.forms) > 2*handPaths {
		g.hand = handPaths
		passes++
	}
	for range passes {
		if g.pass(run, limit) {
			return b.spots(g.moves), true
		}
		for kind := range int32(len(b.Kinds)) {
			if b.need(kind) > 0 {
				g.learnt[kind] += leftOverCredit
			}
		}
		g.clear()
		g.hand = math.MaxInt
	}
	return nil, false
}

// Fill lays as many pieces as one pass can, and reports whether they keep every rule.
func (b *Board) Fill(run search.Run) (spots []Spot, solved bool) {
	g := b.newGreedy(run)
	defer g.clear()
	g.eager = true
	solved = g.pass(run, math.MaxInt64)
	return b.spots(g.moves), solved
}

func (b *Board) newGreedy(run search.Run) *greedy {
	kinds := len(b.Kinds)
	g := &greedy{Board: b, rng: run.Rand(0), learnt: make([]float32, kinds), credits: make([]float32, kinds), paths: make([]int, kinds)}
	paths := make([]path, len(b.forms))
	for i, f := range b.forms {
		paths[i] = path{offsets: f.offsets, form: int32(i), kind: f.kind, class: uint8(f.Class)}
		g.paths[f.kind]++
	}
	g.trie, g.biases = b.newTrie(paths), make([]float32, len(paths))
	g.hand, g.dealt = math.MaxInt, make([]int, kinds)
	for kind := range kinds {
		g.queue = append(g.queue, kind)
	}
	// Large pieces with few orientations are the hardest to lay.
	slices.SortFunc(g.queue, func(p, q int) int {
		return cmp.Or(b.Kinds[q].Area-b.Kinds[p].Area, g.paths[p]-g.paths[q], p-q)
	})
	return g
}

// deal fills the hand, and returns how many paths it has.
func (g *greedy) deal() (paths int) {
	clear(g.dealt)
	for _, kind := range g.queue {
		if g.left[kind] > 0 && paths < g.hand {
			g.dealt[kind], paths = g.left[kind], paths+g.paths[kind]
		}
	}
	g.plant(g.trie, g.dealt)
	return paths
}

func (g *greedy) clear() {
	for _, m := range slices.Backward(g.moves) {
		g.lift(m)
	}
	g.moves = g.moves[:0]
}

// pass reports whether it has solved the board. It stops once the board's work reaches limit.
func (g *greedy) pass(run search.Run, limit search.Effort) bool {
	g.begin()
	live, check := g.deal(), g.work
	for _, at := range g.cells {
		if g.touch[at] < 0 {
			continue
		}
		if g.solved() && !g.eager || live == 0 {
			break
		}
		if g.work >= check {
			check = g.work + checkEffort
			if g.work >= limit || run.Err() != nil {
				return false
			}
		}
		m := g.best(at)
		if m.form == gap && !g.spare[at] {
			return false
		}
		g.lay(m)
		g.moves = append(g.moves, m)
		if m.form == gap {
			continue
		}
		kind := g.forms[m.form].kind
		g.rate(kind)
		if g.left[kind] == 0 {
			live -= g.paths[kind]
		}
		if 3*live < 2*g.trie.live { // a third of the trie is used up
			live = g.deal()
		}
	}
	return g.solved()
}

func (g *greedy) begin() {
	for kind := range int32(len(g.Kinds)) {
		g.rate(kind)
	}
	for i, p := range g.trie.paths {
		ahead := 0
		for _, step := range g.forms[p.form].Steps {
			if g.size.Z > 1 {
				ahead += step.Z
			} else {
				ahead += step.Y
			}
		}
		// The cells of a large piece lie far ahead however it turns, and it should not wait for that.
		g.biases[i] = greedyNoise*g.rng.Float32() - gravity*float32(min(ahead, 2*len(p.offsets)))
	}
}

func (g *greedy) rate(kind int32) {
	switch need := g.need(kind); need {
	case 0:
		g.credits[kind] = -optionalCost
	case 1:
		g.credits[kind] = g.learnt[kind]
	default:
		g.credits[kind] = g.learnt[kind] + copiesWeight*float32(math.Log(float64(need)))
	}
}

// best returns the move to make on the first free cell.
func (g *greedy) best(at int32) move {
	best, most := move{gap, at}, float32(math.Inf(-1))
	g.found = g.fits(g.trie, at, math.MaxInt, g.found)
	for _, f := range g.found {
		score := float32(f.contact) + g.biases[f.path] + g.credits[f.kind]
		if score <= most {
			continue
		}
		unwanted := g.need(f.kind) == 0 && (g.spare[at] && !g.eager || g.Kinds[f.kind].Area > g.slack())
		if m := g.trie.move(f, at); !unwanted && g.suits(m) {
			best, most = m, score
		}
	}
	return best
}
