package layout

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/testkit/countdown"
)

// A heap is a planted puzzle. Each cut has a random shape, which its two sides show with some noise.
type heap struct {
	homes  []pose
	shapes [][6]float64
	flat   []bool
	rng    *rand.Rand
}

func newHeap() *heap { return &heap{rng: rand.New(rand.NewPCG(1, 2))} }

// add cuts a puzzle that lies in a box, and adds those of its pieces that are kept.
func (h *heap) add(box image.Rectangle, turning Turning, noise float64, keeps func(image.Point) bool) *heap {
	cuts := map[image.Point][6]float64{}
	for _, cell := range h.rng.Perm(area(box.Size())) {
		home := pose{box.Min.Add(image.Pt(cell%box.Dx(), cell/box.Dx())), h.rng.IntN(4) << turning & 3}
		if !keeps(home.at) {
			continue
		}
		h.homes = append(h.homes, home)
		for s := range Side(4) {
			middle := home.at.Add(home.beyond(s))
			shape, isCut := cuts[middle]
			for i := range shape {
				if !isCut {
					shape[i] = h.rng.NormFloat64()
				}
			}
			cuts[middle] = shape
			for i := range shape {
				shape[i] += noise * h.rng.NormFloat64()
			}
			h.shapes, h.flat = append(h.shapes, shape), append(h.flat, !home.beyond(s).In(box))
		}
	}
	return h
}

func all(image.Point) bool { return true }

func (h *heap) problem(turning Turning) Problem {
	p := Problem{Turning: turning, Flat: h.flat, Misfit: func(a, b Side) float64 {
		sum := 0.01
		for i, x := range h.shapes[a] {
			sum += (x - h.shapes[b][i]) * (x - h.shapes[b][i])
		}
		return sum
	}}
	every := make([]Side, len(h.shapes))
	for s := range every {
		every[s] = Side(s)
	}
	p.Candidates = slices.Repeat([][]Side{every}, len(every))
	return p
}

func solve(t *testing.T, p Problem) Layout {
	t.Helper()
	l, err := Solve(search.NewRun(t.Context(), 2, 1<<30, 1), p)
	if err != nil {
		t.Fatal(err)
	}
	checkForm(t, p, l)
	return l
}

// checkForm fails unless each piece is there once, on a cell of its own, with a turn that it may have.
func checkForm(t *testing.T, p Problem, l Layout) {
	t.Helper()
	pieces := slices.Clone(l.Loose)
	for _, c := range l.Clusters {
		cells := slices.Clone(c.Holes)
		for _, laid := range c.Placements {
			if slices.Contains(cells, laid.At) || !laid.At.In(image.Rectangle{Max: c.Size}) || !p.Turning.allowsTurns(laid.Turns) {
				t.Fatalf("%+v cannot be in a cluster of %v", laid, c.Size)
			}
			pieces, cells = append(pieces, laid.Piece), append(cells, laid.At)
		}
	}
	slices.Sort(pieces)
	if n := len(p.Candidates) / 4; len(pieces) != n || len(slices.Compact(pieces)) != n {
		t.Fatalf("of %d pieces the layout has %v", n, pieces)
	}
}

// judge counts the sure placements, and those of them that are out of step with most of their cluster.
func (h *heap) judge(l Layout) (sure, wrong int) {
	for _, c := range l.Clusters {
		moves, count, most := map[pose]int{}, 0, 0
		for _, p := range c.Placements {
			if move := h.homes[p.Piece].to(pose{p.At, p.Turns}); !p.Doubtful {
				moves[move]++
				count, most = count+1, max(most, moves[move])
			}
		}
		sure, wrong = sure+count, wrong+count-most
	}
	return sure, wrong
}

func TestAWholePuzzleComesOutWholeAndSure(t *testing.T) {
	for _, turning := range []Turning{Upright, HalfTurns, QuarterTurns} {
		for _, size := range []image.Point{{9, 6}, {20, 1}, {3, 3}} {
			h := newHeap().add(image.Rectangle{Max: size}, turning, 0.02, all)
			l := solve(t, h.problem(turning))
			if sure, wrong := h.judge(l); sure != area(size) || wrong > 0 || l.Clusters[0].Size != size {
				t.Errorf("%v, turning %d: %d sure and %d wrong in %+v", size, turning, sure, wrong, l)
			}
		}
	}
}

func TestAGivenSizeSaysWhichWayRoundThePuzzleLies(t *testing.T) {
	p := newHeap().add(image.Rect(0, 0, 7, 4), QuarterTurns, 0.05, all).problem(QuarterTurns)
	for _, p.Size = range []image.Point{{7, 4}, {4, 7}} {
		if got := solve(t, p).Clusters[0].Size; got != p.Size {
			t.Errorf("got %v, want %v", got, p.Size)
		}
	}
}

func TestLostPiecesLeaveHolesAndStraysStayLoose(t *testing.T) {
	lost := []image.Point{{0, 0}, {4, 2}, {5, 2}, {8, 4}}
	h := newHeap().add(image.Rect(0, 0, 9, 7), Upright, 0.05, func(at image.Point) bool { return !slices.Contains(lost, at) })
	h.add(image.Rect(100, 0, 109, 3), Upright, 0.05, func(at image.Point) bool { return at.Y == 1 && at.X%3 == 0 })
	l := solve(t, h.problem(Upright))
	if !slices.Equal(l.Clusters[0].Holes, lost) || !slices.Equal(l.Loose, []int{59, 60, 61}) {
		t.Errorf("holes %v, loose %v", l.Clusters[0].Holes, l.Loose)
	}
}

func TestTwoPuzzlesAreTwoClusters(t *testing.T) {
	h := newHeap().add(image.Rect(0, 0, 8, 5), QuarterTurns, 0.05, all).add(image.Rect(100, 0, 106, 5), QuarterTurns, 0.05, all)
	p := h.problem(QuarterTurns)
	p.Flat = nil
	l := solve(t, p)
	if sure, wrong := h.judge(l); len(l.Clusters) != 2 || sure != 70 || wrong > 0 {
		t.Errorf("%d clusters, %d sure, %d wrong", len(l.Clusters), sure, wrong)
	}
}

func TestARingIsNotPressedIntoABlock(t *testing.T) {
	box := image.Rect(0, 0, 14, 12)
	h := newHeap().add(box, QuarterTurns, 0.05, func(at image.Point) bool { return !at.In(box.Inset(2)) })
	if c := solve(t, h.problem(QuarterTurns)).Clusters[0]; c.Size != box.Size() || len(c.Holes) != 80 {
		t.Errorf("%v with %d holes", c.Size, len(c.Holes))
	}
}

func TestScatteredPiecesAreNotJoinedByChance(t *testing.T) {
	h := newHeap()
	h.add(image.Rect(0, 0, 20, 20), QuarterTurns, 0.03, func(image.Point) bool { return h.rng.IntN(4) == 0 })
	if sure, wrong := h.judge(solve(t, h.problem(QuarterTurns))); sure < len(h.homes)/2 || wrong > 0 {
		t.Errorf("%d sure of %d, and %d wrong", sure, len(h.homes), wrong)
	}
}

func TestStripesAcrossLostPiecesDoNotMakeASlipSure(t *testing.T) {
	const lostColumn = 5
	h := newHeap().add(image.Rect(0, 0, 10, 8), Upright, 0.05, func(at image.Point) bool { return at.X != lostColumn && at != image.Point{} })
	for _, row := range []int{1, 2} {
		left, right := slices.Index(h.homes, pose{at: image.Pt(lostColumn-1, row)}), slices.Index(h.homes, pose{at: image.Pt(lostColumn+1, row)})
		h.shapes[SideOf(right, Left)] = h.shapes[SideOf(left, Right)]
	}
	p := h.problem(Upright)
	p.MaySlip = true
	if sure, wrong := h.judge(solve(t, p)); sure < 39 || wrong > 0 {
		t.Errorf("%d are sure, and %d of them wrong", sure, wrong)
	}
}

func TestTheLastPieceGoesIntoTheLastHoleAsADoubt(t *testing.T) {
	h := newHeap().add(image.Rect(0, 0, 6, 5), Upright, 0.05, all)
	last := slices.Index(h.homes, pose{at: image.Pt(2, 2)})
	p := h.problem(Upright)
	misfit := p.Misfit
	p.Misfit = func(a, b Side) float64 {
		if a.Piece() == last || b.Piece() == last {
			return math.Inf(1)
		}
		return misfit(a, b)
	}
	want := Placement{Piece: last, At: image.Pt(2, 2), Doubtful: true}
	if l := solve(t, p); !slices.Contains(l.Clusters[0].Placements, want) {
		t.Errorf("got %+v", l)
	}
}

func TestAPieceWithAMarredSideIsHeldByTheOthers(t *testing.T) {
	h := newHeap().add(image.Rect(0, 0, 7, 5), Upright, 0.05, func(at image.Point) bool { return at != image.Pt(5, 3) })
	marred := slices.Index(h.homes, pose{at: image.Pt(2, 2)})
	h.flat[SideOf(marred, Left)] = true
	if l := solve(t, h.problem(Upright)); !slices.Equal(l.Clusters[0].Holes, []image.Point{{5, 3}}) {
		t.Errorf("got %+v", l)
	}
}

func TestNoisyJoinsAreSettledByWholeSeamsWhateverTheThreads(t *testing.T) {
	h := newHeap().add(image.Rect(0, 0, 12, 9), Upright, 0.35, all)
	p := h.problem(Upright)
	l := solve(t, p)
	for _, laid := range l.Clusters[0].Placements {
		if laid.At != h.homes[laid.Piece].at {
			t.Fatalf("%+v belongs at %v", laid, h.homes[laid.Piece].at)
		}
	}
	if alone, _ := Solve(search.NewRun(t.Context(), 1, 1<<30, 1), p); len(l.Clusters[0].Placements) != 108 || !reflect.DeepEqual(alone, l) {
		t.Errorf("two threads give %+v, and one gives %+v", l, alone)
	}
}

func TestEqualPiecesAreNeverSure(t *testing.T) {
	for _, n := range []int{0, 1, 2, 40} {
		h := newHeap().add(image.Rect(0, 0, n, 1), QuarterTurns, 0, all)
		p := h.problem(QuarterTurns)
		p.Flat, p.Misfit = nil, func(a, b Side) float64 { return 1 }
		if sure, _ := h.judge(solve(t, p)); sure > 0 {
			t.Errorf("%d of %d are sure", sure, n)
		}
	}
}

func TestARunThatEndsEarlyStillGivesALayout(t *testing.T) {
	h := newHeap().add(image.Rect(0, 0, 7, 6), QuarterTurns, 0.4, all)
	p := h.problem(QuarterTurns)
	hadUnconfirmed := false
	for asked := 0; ; asked = 3*asked/2 + 50 {
		ctx := &countdown.Context{Context: t.Context(), Left: asked}
		l, err := Solve(search.NewRun(ctx, 1, 1<<30, 1), p)
		checkForm(t, p, l)
		if errors.Is(err, context.Canceled) != (ctx.Left < 0) {
			t.Fatalf("after %d looks: %v", asked, err)
		}
		if err == nil {
			break
		}
		sure, _ := h.judge(l)
		hadUnconfirmed = hadUnconfirmed || len(l.Clusters) > 0 && sure == 0
	}
	if !hadUnconfirmed {
		t.Error("the first merges are lost, or are called sure")
	}
}
