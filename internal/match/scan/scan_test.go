package scan

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/short"
	"github.com/inlay/inlay/puzzle"
)

// perfect returns the reference solver's layouts.
func perfect(j *jigsaw.Square) (layouts [][]int32) {
	for _, l := range jigsawtest.Perfect(j.Puzzle) {
		var layout []int32
		for _, tile := range l.Tiles {
			var sides jigsaw.Sides
			for side, name := range tile.Sides() {
				sides[side] = jigsaw.Label(slices.Index(j.Names, name))
			}
			f, _ := j.FaceWith(sides[:])
			layout = append(layout, int32(f))
		}
		layouts = append(layouts, layout)
	}
	slices.SortFunc(layouts, slices.Compare)
	return layouts
}

// list returns a subproblem's layouts, splitting it at random moments.
func list(rng *rand.Rand, x *Index, sub search.Subproblem) (layouts [][]int32) {
	c := x.Cursor(func(layout []int32, _ int) bool {
		layouts = append(layouts, slices.Clone(layout))
		return true
	})
	for subs := []search.Subproblem{sub}; len(subs) > 0; subs = subs[1:] {
		if rng.IntN(50) == 0 {
			x.plans = nil
		}
		c.Start(subs[0])
		for done := false; !done; {
			if _, _, done = c.Advance(rng.Uint64N(5)); !done && rng.IntN(3) == 0 {
				if part, ok := c.Split(); ok {
					subs = append(subs, part)
				}
			}
		}
	}
	slices.SortFunc(layouts, slices.Compare)
	return layouts
}

// narrow returns a random subproblem, and those of the layouts that are in it.
func narrow(rng *rand.Rand, x *Index, layouts [][]int32) (search.Subproblem, [][]int32) {
	sub, kept := search.Whole, slices.Clone(layouts)
	for range rng.IntN(4) {
		c := jigsaw.Choice{Cell: rng.Int32N(int32(len(x.Cells))), Face: x.faces[rng.IntN(len(x.faces))].Face}
		if len(layouts) > 0 && rng.IntN(4) > 0 {
			c.Face = jigsaw.Face(layouts[rng.IntN(len(layouts))][c.Cell])
		}
		taken := rng.IntN(2) == 0
		if taken {
			sub.Taken = jigsaw.Pairs(sub.Taken, c)
		} else {
			sub.Barred = jigsaw.Pairs(sub.Barred, c)
		}
		kept = slices.DeleteFunc(kept, func(l []int32) bool { return (l[c.Cell] == int32(c.Face)) != taken })
	}
	return sub, kept
}

// randomPlan has longer runs than a small jigsaw would earn.
func randomPlan(rng *rand.Rand, s *setting) *plan {
	order, _ := s.cheapestOrder()
	var lengths []int
	for left, most := len(order), min(maxRun, 1+400/len(s.faces)); left > 0; left -= lengths[len(lengths)-1] {
		lengths = append(lengths, min(1+rng.IntN(most), left))
	}
	p := s.plan(order, lengths)
	p.measure()
	return p
}

func check(t *testing.T, rng *rand.Rand, x *Index, all [][]int32) {
	t.Helper()
	for _, x.kernel = range []kernel{portable, fastest()} {
		x.plans = nil // they suit one kernel
		for range 2 {
			sub, want := narrow(rng, x, all)
			if rng.IntN(3) > 0 {
				x.plans = []*plan{randomPlan(rng, x.setting(sub))}
			}
			if got := list(rng, x, sub); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%v in %+v: listed %d layouts, want %d", x.Puzzle.Tiles, sub, len(got), len(want))
			}
			got, err := x.Merge(search.NewRun(t.Context(), 1, 1<<30, 1), sub)
			if err != nil || got.Cmp(big.NewInt(int64(len(want)))) != 0 {
				t.Fatalf("%v in %+v: merged %v, %v, want %d", x.Puzzle.Tiles, sub, got, err, len(want))
			}
		}
	}
}

func TestAgreesWithTheReference(t *testing.T) {
	for seed := range short.Fewer[uint64](600) {
		rng := rand.New(rand.NewPCG(seed, 0))
		j := jigsaw.New(jigsawtest.Small(rng)).Square()
		check(t, rng, New(j, ample), perfect(j))
	}
}

// These have several words of counters and a wide frontier.
func TestAgreesWithBacktrackingOnLargerBoards(t *testing.T) {
	for seed, size := range [][3]int{{4, 3, 5}, {4, 4, 9}, {9, 8, 100}, {11, 10, 100}, {12, 11, 60}} {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		p := jigsawtest.Box(size[0], size[1])
		poses := jigsawtest.Cut(rng, p, size[2])
		p.Clues = []puzzle.Clue{{Tile: 1, Pose: poses[0]}}
		x := New(jigsaw.New(p).Square(), ample)
		check(t, rng, x, backtrack(x.Square, nil, make([]int32, len(x.Kinds))))
	}
}

// backtrack returns the layouts that go on from some faces. Unlike the reference, it drops a flat side
// that faces inward at once.
func backtrack(j *jigsaw.Square, laid, used []int32) (layouts [][]int32) {
	cell := int32(len(laid))
	if len(laid) == len(j.Cells) {
		return [][]int32{slices.Clone(laid)}
	}
	given := j.NewLayout()[cell]
	for kind := range int32(len(j.Kinds)) {
		for f := range j.Faces(kind) {
			fits := used[kind] < j.Kinds[kind].Count && j.Suits(cell, f) && (given == jigsaw.Empty || given == f)
			for side, next := range j.Next[cell] {
				fits = fits && (next == jigsaw.Outside || next > cell || j.Fits(j.Sides(f)[side], j.Sides(jigsaw.Face(laid[next]))[side^2]))
			}
			if fits {
				used[kind]++
				layouts = append(layouts, backtrack(j, append(laid, int32(f)), used)...)
				used[kind]--
			}
		}
	}
	return layouts
}

func TestMergeCountsPast64Bits(t *testing.T) {
	// Every tile fits every other, so the layouts are the ways to choose the cells of one kind.
	p := jigsawtest.Box(10, 10)
	p.Turn, p.Border = puzzle.NoTurn, puzzle.FreeBorder
	for i := range 100 {
		p.Tiles = append(p.Tiles, puzzle.Tile{Top: []string{"a", puzzle.UnknownSide}[i%2], Right: "a", Bottom: "a", Left: "a"})
	}
	x := New(jigsaw.New(p).Square(), ample)
	got, err := x.Merge(search.NewRun(t.Context(), 1, 1<<30, 1), search.Whole)
	if want := new(big.Int).Binomial(100, 50); err != nil || fmt.Sprint(got) != want.String() {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
	if got, err := x.Merge(search.NewRun(t.Context(), 1, 1<<10, 1), search.Whole); got != nil || err != nil {
		t.Errorf("in 1 KiB got %v, %v, want no count", got, err)
	}
}

func TestCountsAKindWithOverAByteOfTiles(t *testing.T) {
	p := jigsawtest.Box(20, 15)
	p.Turn, p.Border = puzzle.NoTurn, puzzle.FreeBorder
	p.Tiles = slices.Repeat([]puzzle.Tile{{Top: "a", Right: "a", Bottom: "a", Left: "a"}}, 300)
	p.Tiles[0].Top = "b"
	if got := list(rand.New(rand.NewPCG(1, 1)), New(jigsaw.New(p).Square(), ample), search.Whole); len(got) != 20 {
		t.Errorf("got %d layouts, want one for each cell of the top row", len(got))
	}
}

// This has runs whose keys take several blocks, and enough states for several threads to merge.
func TestKernelsAndMergingAgreeOnAHardJigsaw(t *testing.T) {
	p := jigsawtest.Box(5, 5)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 1)), p, 2)
	x := New(jigsaw.New(p).Square(), ample)
	var counts [][2]uint64
	for _, x.kernel = range []kernel{portable, fastest()} {
		x.plans = nil
		c := x.Cursor(nil)
		c.Start(search.Whole)
		nodes, found, _ := c.Advance(1 << 40)
		counts = append(counts, [2]uint64{nodes, found})
	}
	if counts[0] != counts[1] {
		t.Errorf("the kernels' nodes and layouts are %v", counts)
	}
	if !slices.ContainsFunc(x.plans[0].steps, func(s step) bool { return len(s.cells) > 1 && s.branches > 1 }) {
		t.Error("no run has a key with several blocks")
	}
	for threads := 1; threads <= 3; threads++ {
		got, err := x.Merge(search.NewRun(t.Context(), threads, 1<<30, 1), search.Whole)
		if want := counts[0][1]; err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%d threads merged %v, %v, want %d", threads, got, err, want)
		}
	}
}

func TestTheSieveComparesExactly(t *testing.T) {
	counter := field{word: 2, shift: 9, width: 6}
	for need := 1; need < 64; need++ {
		b := newSieveBuilder(lanes)
		b.require(5, counter, need)
		s := b.done()
		for left := range 64 {
			var state [32]uint8
			state[17] = ^uint8(left<<1 | 0x81)
			passes := true
			for i, c := range s.tests {
				passes = passes && c.masks[5]&^state[s.windows[i]+int(c.bytes[5])] != 0
			}
			if passes != (left >= need) {
				t.Fatalf("with %d left, taking %d passes: %v", left, need, passes)
			}
		}
	}
}

func TestDeclinesLargeJigsaws(t *testing.T) {
	p := jigsawtest.Box(40, 40)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), p, 100)
	if New(jigsaw.New(p).Square(), ample) != nil {
		t.Error("got an index for 1,600 kinds")
	}
}

const ample = 2 << 30

func TestPlansKeepWithinTheMemory(t *testing.T) {
	p := jigsawtest.Box(7, 6)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), p, 5)
	j := jigsaw.New(p).Square()
	roomy, _ := New(j, ample).planFor(search.Whole)
	memory := roomy.bytes() * 3 / 2
	if tight, _ := New(j, memory).planFor(search.Whole); tight.bytes() > memory/2 {
		t.Errorf("within %d bytes, a plan takes %d", memory, tight.bytes())
	}
	if New(j, 1<<10) != nil {
		t.Error("a scan fits in a kilobyte")
	}
}
