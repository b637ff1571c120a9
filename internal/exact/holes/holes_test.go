package holes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/search"
)

type problem struct {
	matrix.Matrix
	cells   int
	options []int32
	images  []int32 // the cells in reverse
}

// randomProblem has options of a few sizes. They reach across one word of a frontier or two, and are
// the same from both ends if mirrored.
func randomProblem(rng *rand.Rand, mirrored bool) *problem {
	p, stride := &problem{}, []int{1, 1, 1, 12}[rng.IntN(4)]
	places, size, sizes := 10+rng.IntN(30), 2+rng.IntN(3), 1+rng.IntN(2)
	p.cells = (places-1)*stride + 1
	for cell := range int32(p.cells) {
		p.images = append(p.images, int32(p.cells)-1-cell)
	}
	seen := map[move]bool{}
	add := func(cells []int32) {
		if slices.Sort(cells); !seen[moveOn(cells)] {
			seen[moveOn(cells)] = true
			p.options = append(p.options, int32(p.Len()))
			p.Add(cells, nil)
		}
	}
	for range 1 + rng.IntN(2*places) {
		const reach = 10
		var cells []int32
		first := rng.IntN(places - reach + 1)
		for _, offset := range rng.Perm(reach)[:size+rng.IntN(sizes)] {
			cells = append(cells, int32((first+offset)*stride))
		}
		add(cells)
		for i := 0; mirrored && i < len(cells); i++ {
			cells[i] = p.images[cells[i]]
		}
		add(cells)
	}
	return p
}

// fewestSlowly keeps every frontier at every cell.
func (p *problem) fewestSlowly() int {
	holes := map[frontier]int{{}: 0}
	for cell := range int32(p.cells) {
		next := map[frontier]int{}
		reach := func(f frontier, n int) {
			f = frontier{f.low>>1 | f.high<<63, f.high >> 1}
			if old, ok := next[f]; !ok || n < old {
				next[f] = n
			}
		}
		for f, n := range holes {
			reach(f, n+1-int(f.low&1))
		}
		for _, o := range p.options {
			m := moveOn(p.Option(o))
			if m.first != cell {
				continue
			}
			for f, n := range holes {
				if !f.overlaps(m.mask) {
					reach(frontier{f.low | m.mask.low, f.high | m.mask.high}, n)
				}
			}
		}
		holes = next
	}
	return holes[frontier{}]
}

func (p *problem) check(t *testing.T, r Result, limit, fewest int) {
	t.Helper()
	var covered []int32
	for _, o := range r.Options {
		covered = append(covered, p.Option(o)...)
	}
	slices.Sort(covered)
	if r.Found && (r.Holes > limit || r.Holes != p.cells-len(covered) || len(slices.Compact(covered)) != len(covered)) {
		t.Fatalf("%+v is no layout of at most %d holes", r, limit)
	}
	if r.Bound > fewest {
		t.Fatalf("the bound is %d, but a layout has %d holes", r.Bound, fewest)
	}
}

func TestAgreesWithAPlainSweep(t *testing.T) {
	folded := 0
	for seed := range uint64(150) {
		run := search.NewRun(t.Context(), 1, 1<<30, seed)
		rng := run.Rand(0)
		p := randomProblem(rng, seed%2 == 0)
		fewest := p.fewestSlowly()
		for _, start := range []int{p.cells, fewest, fewest - 1} {
			packer := New(&p.Matrix, p.options, p.cells)
			packer.width = 1 // so that what a beam has learnt is put to use
			limit := start
			for bound := 0; bound <= limit; {
				r := packer.Search(run, limit, 10_000)
				p.check(t, r, limit, fewest)
				if bound = r.Bound; r.Found {
					limit = r.Holes - 1
				}
			}
			if limit != fewest-1 {
				t.Fatalf("seed %d: from %d the search ends at %d holes, want %d", seed, start, limit+1, fewest)
			}
		}
		wide := New(&p.Matrix, p.options, p.cells).Beam(run, fewest, 1<<40)
		if p.check(t, wide, fewest, fewest); !wide.Found {
			t.Fatalf("seed %d: a wide beam misses the layout", seed)
		}
		if fold := NewFold(&p.Matrix, p.options, p.images); fold != nil {
			r := fold.Search(run, p.cells, 1<<30)
			if p.check(t, r, p.cells, fewest); r.Found && r.Holes == fewest {
				folded++
			}
		}
	}
	if folded < 15 {
		t.Errorf("only %d folds found the best layout", folded)
	}
}

// The beam is wide enough for the threads to share its states.
func TestABeamIsTheSameOnAnyThreads(t *testing.T) {
	const side = 13
	m := matrixtest.Dominoes(side, side)
	options := make([]int32, m.Len())
	for option := range options {
		options[option] = int32(option)
	}
	beam := func(threads int) Result {
		return New(m, options, side*side).Beam(search.NewRun(t.Context(), threads, 1<<30, 0), 1, 1<<26)
	}
	if alone, shared := beam(1), beam(3); alone.Holes != 1 || !slices.Equal(alone.Options, shared.Options) {
		t.Errorf("one thread found %+v, and three %+v", alone, shared)
	}
}

func TestAnOptionMayReachTooFar(t *testing.T) {
	for last, fits := range map[int32]bool{frontierCells - 1: true, frontierCells: false} {
		var m matrix.Matrix
		m.Add([]int32{0, last}, nil)
		packer := New(&m, []int32{0}, 200)
		if (packer != nil) != fits {
			t.Fatalf("an option from cell 0 to %d: the packer is %v", last, packer)
		}
		if fits && packer.Search(search.NewRun(t.Context(), 1, 1<<30, 0), 200, 1<<30).Holes != 198 {
			t.Error("the option is not laid")
		}
	}
}
