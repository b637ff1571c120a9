package descent

import (
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

const children, leaves = 3, 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3

// A full tree numbers its nodes level by level. It counts the complete search's visits to each leaf.
type fullTree struct {
	node, solution int
	visits         *[leaves]atomic.Int32
	spent          search.Effort
}

func (t *fullTree) Expand(rng *rand.Rand) (int, bool) {
	t.spent += 1000
	leaf := t.node - leaves/2
	if leaf < 0 {
		return children, false
	}
	if rng == nil {
		t.visits[leaf].Add(1)
	}
	return 0, leaf == t.solution
}

func (t *fullTree) Down(child int)       { t.node = children*t.node + 1 + child }
func (t *fullTree) Up()                  { t.node = (t.node - 1) / children }
func (t *fullTree) Layout() ortho.Layout { return ortho.Layout{{Kind: t.node - leaves/2}} }
func (t *fullTree) Spent() search.Effort { return t.spent }

func TestThreadsVisitEachLeafOnce(t *testing.T) {
	for threads := 1; threads <= 5; threads++ {
		run, visits := orthotest.Run(), new([leaves]atomic.Int32)
		run.Threads = threads
		settle := func(solution int) (ortho.Layout, ortho.Outcome) {
			plan := Plan{Bytes: 1, Delay: 5000, NewTree: func() Tree { return &fullTree{solution: solution, visits: visits} }}
			return orthotest.Settle(run, New(plan, 0), 1e9)
		}
		if _, outcome := settle(-1); outcome != ortho.None {
			t.Fatalf("%d threads: outcome %d", threads, outcome)
		}
		for leaf := range visits {
			if n := visits[leaf].Load(); n != 1 {
				t.Fatalf("%d threads visit leaf %d %d times", threads, leaf, n)
			}
		}
		if layout, _ := settle(leaves - 1); len(layout) != 1 || layout[0].Kind != leaves-1 {
			t.Errorf("%d threads find %v", threads, layout)
		}
	}
}
