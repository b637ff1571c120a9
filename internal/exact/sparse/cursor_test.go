package sparse

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/search"
)

// list searches in random steps and splits at random moments. It counts the steps that ended
// inside a handover.
func list(t *testing.T, newCursor func(search.Visit) search.Cursor, rng *rand.Rand) (solutions [][]int32, handed int) {
	c := newCursor(func(solution []int32, _ int) bool {
		solutions = append(solutions, slices.Clone(solution))
		return true
	}).(*cursor)
	total := 0
	for queue := []search.Subproblem{search.Whole}; len(queue) > 0; queue = queue[1:] {
		c.Start(queue[0])
		for done := false; !done; {
			var found uint64
			_, found, done = c.Advance(1 << rng.IntN(7))
			total += int(found)
			if c.inner != nil {
				handed++
			}
			for !done && rng.IntN(3) == 0 {
				before := c.Left()
				if part, ok := c.Split(); ok {
					queue = append(queue, part)
					if math.Abs(before-part.Share-c.Left()) > 1e-9 {
						t.Fatalf("a share of %v split into %v and %v", before, part.Share, c.Left())
					}
				}
			}
		}
	}
	if total != len(solutions) {
		t.Errorf("counted %d solutions but visited %d", total, len(solutions))
	}
	matrixtest.Sort(solutions)
	return solutions, handed
}

func TestSolutionsMatchThePlainSolver(t *testing.T) {
	handed := map[string]int{}
	for seed := range uint64(5000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := matrixtest.Random(rng)
		if seed == 0 {
			m = matrixtest.Dominoes(6, 6)
		} else if seed%100 == 0 {
			m = tables(rng)
		} else if seed%20 == 0 {
			m = crossword(rng)
		}
		want := matrixtest.Solutions(m)
		for name, newCursor := range map[string]func(search.Visit) search.Cursor{
			"sets":   func(visit search.Visit) search.Cursor { return Cursor(m, visit) },
			"groups": newGroups(m, m.Len()).Cursor,
		} {
			got, steps := list(t, newCursor, rand.New(rand.NewPCG(seed, 1)))
			if !matrixtest.Equal(got, want) {
				t.Fatalf("seed %d, %s: %d solutions, want %d", seed, name, len(got), len(want))
			}
			handed[name] += steps
		}
	}
	if handed["sets"] == 0 || handed["groups"] == 0 {
		t.Errorf("the steps in a handover are %v", handed)
	}
}

// tables returns three wide items, whose options have some secondary items often and others seldom.
func tables(rng *rand.Rand) *matrix.Matrix {
	const primaries = 3
	percents := []int{100, 90, 50, 30, 10}
	m := &matrix.Matrix{Items: slices.Concat(slices.Repeat([]matrix.Item{matrix.Once}, primaries), slices.Repeat([]matrix.Item{matrix.AtMostOnce}, len(percents)))}
	for range primaries * (wideItem + 8) {
		items, colors := []int32{rng.Int32N(primaries)}, []int32{0}
		for i, percent := range percents {
			if rng.IntN(100) < percent {
				items, colors = append(items, int32(primaries+i)), append(colors, rng.Int32N(4))
			}
		}
		m.Add(items, colors)
	}
	return m
}

// crossword returns slots whose words colour all their cells. A slot may be optional, or share its item with another.
func crossword(rng *rand.Rand) *matrix.Matrix {
	const slots, cells = 5, 6
	m := &matrix.Matrix{Items: slices.Concat(slices.Repeat([]matrix.Item{matrix.Once}, slots), slices.Repeat([]matrix.Item{matrix.AtMostOnce}, cells))}
	m.Items[0] = []matrix.Item{matrix.Once, {Max: 1}, {Min: 1, Max: 2}}[rng.IntN(3)]
	letters := []int32{1, 2, 3, 3, 3, 4, 4, 1 + rng.Int32N(4)}[rng.IntN(8)]
	for slot := range int32(slots) {
		items := []int32{slot}
		if slot == slots-1 && rng.IntN(3) == 0 {
			m.Items[slot].Min, items = 0, []int32{slot - 1, slot}
		}
		colors := make([]int32, len(items)+3)
		for _, cell := range slices.Sorted(slices.Values(rng.Perm(cells)[:3])) {
			items = append(items, slots+int32(cell))
		}
		for range 2*letters*letters/3 + 1 {
			for i := len(colors) - 3; i < len(colors); i++ {
				colors[i] = 1 + rng.Int32N(letters)
			}
			m.Add(items, colors)
		}
	}
	return m
}

// Each slot has a word for each of two letters, and only the last slot rules out the second.
func TestDomainsPruneAlongAChain(t *testing.T) {
	const slots = 50
	m := &matrix.Matrix{Items: slices.Concat(slices.Repeat([]matrix.Item{matrix.Once}, slots), slices.Repeat([]matrix.Item{matrix.AtMostOnce}, slots+1))}
	for option := range int32(2*slots - 1) {
		slot, letter := option/2, 1+option%2
		m.Add([]int32{slot, slots + slot, slots + slot + 1}, []int32{0, letter, letter})
	}
	if c := newGroups(m, m.Len()).Cursor(nil).(*cursor); c.live != slots {
		t.Errorf("%d options are live at the root, want %d", c.live, slots)
	}
}

// A search that ruled out the other colours one by one would leave a step on the trail for each.
func TestAColourCutsOffTheOthersAtOnce(t *testing.T) {
	const colors = 50_000
	m := &matrix.Matrix{Items: []matrix.Item{matrix.Once, matrix.Once, matrix.AtMostOnce}}
	for option := range int32(2 * colors) {
		m.Add([]int32{option / colors, 2}, []int32{0, 1 + option%colors})
	}
	c := NewGroups(m).Cursor(nil).(*cursor)
	c.Start(search.Subproblem{Taken: []int32{7}})
	if steps := len(c.store.(*groupSets).trail); c.live != 1 || !c.isLive(colors+7) || steps > 3 {
		t.Errorf("%d options are live after %d steps", c.live, steps)
	}
	c.Start(search.Whole)
	if _, found, _ := c.Advance(math.MaxUint64); found != colors {
		t.Errorf("%d solutions", found)
	}
}

func TestAWideItemIsRuledOutOnceAndSplitInHalves(t *testing.T) {
	const options = 1001
	m := &matrix.Matrix{Items: []matrix.Item{matrix.Once}}
	for range options {
		m.Add([]int32{0}, nil)
	}
	c := Cursor(m, nil)
	c.Start(search.Whole)
	c.Advance(1)
	half, _ := c.Split()
	if nodes, found, _ := c.Advance(math.MaxUint64); len(half.Barred) != 501 || found != 501 || nodes != found {
		t.Errorf("the half rules out %d options, and the rest has %d solutions in %d nodes", len(half.Barred), found, nodes)
	}
}

func TestAnEasyLargeBoardTakesOneNodeAnOption(t *testing.T) {
	const side = 300
	laid := 0
	c := Cursor(matrixtest.Dominoes(side, side), func(solution []int32, _ int) bool {
		laid = len(solution)
		return false
	})
	c.Start(search.Whole)
	if nodes, found, _ := c.Advance(math.MaxUint64); found != 1 || laid != side*side/2 || nodes != uint64(laid+1) {
		t.Errorf("%d solutions of %d options in %d nodes", found, laid, nodes)
	}
}
