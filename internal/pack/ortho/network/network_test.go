package network

import (
	"flag"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/pack/ortho/valley"
)

var longest = flag.Int64("longest", 10, "the longest side of the boards on which to compare with the valley search")

func TestListsEveryPolyhedron(t *testing.T) {
	// OEIS A002840, from 6 edges on. A pair of duals is listed once.
	s := New(1)
	for i, want := range []int{1, 0, 1, 2, 2, 4, 12, 22, 58, 158, 448, 1342} {
		edges, got := fewestEdges+i, 0
		for _, m := range s.shapesOf(edges) {
			got += 2
			if code := m.renumbered(0, nil); isNumberingOf(code, m.dual()) || isNumberingOf(code, m.dual().mirrored()) {
				got--
			}
		}
		if got != want {
			t.Errorf("%d edges make %d polyhedra, want %d", edges, got, want)
		}
	}
}

func isNumberingOf(code []uint8, m planarMap) bool {
	return slices.ContainsFunc(m, func(start uint8) bool { return slices.Equal(code, m.renumbered(start, nil)) })
}

func fewest(t *testing.T, s *Solver, width, height int64, most int) int {
	t.Helper()
	run := orthotest.Run()
	run.Threads = 2
	layout, _ := s.Within(run, width, height, most)
	p := ortho.Problem{Board: ortho.Vec{width, height, 1}, Kinds: []ortho.Kind{{Max: most}}}
	for _, placed := range layout {
		side := min(placed.Size[0], s.largest)
		p.Kinds[0].Sizes = append(p.Kinds[0].Sizes, ortho.Vec{side, side, 1})
	}
	if err := orthotest.Check(p, layout); layout != nil && (err != nil || len(layout) < Least(width, height)) {
		t.Fatalf("%dx%d in %d squares: %v", width, height, len(layout), err)
	}
	return len(layout)
}

func TestAgreesWithASearchOfEverySize(t *testing.T) {
	const most = 13
	for largest := *longest / 3; largest <= *longest; largest++ {
		s := New(largest)
		for width := largest; width <= *longest; width++ {
			for height := int64(1); height <= width; height++ {
				p := ortho.Problem{Board: ortho.Vec{width, height, 1}}
				for side := int64(1); side <= min(largest, height); side++ {
					p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{{side, side, 1}}, Max: int(p.Board.Area() / side / side), Worth: 1})
				}
				tooFew := (fewest(t, s, width, height, most) + most) % (most + 1)
				if _, outcome := orthotest.Settle(orthotest.Run(), valley.Within(p, int64(tooFew), 0), 1e11); outcome != ortho.None {
					t.Fatalf("%dx%d can be tiled with %d squares up to %d", width, height, tooFew, largest)
				}
			}
		}
	}
}

func TestMrsPerkinssQuilts(t *testing.T) {
	// OEIS A005670. With a prime side, any squares but the whole have no common factor.
	for side, want := range map[int64]int{2: 4, 3: 6, 5: 8, 7: 9, 13: 11, 17: 12, 19: 13, 23: 13, 29: 14} {
		if got := fewest(t, New(side-1), side, side, 14); got != want {
			t.Errorf("a side of %d takes %d squares, want %d", side, got, want)
		}
	}
}

func TestLargeSidesTakeNoMoreSquares(t *testing.T) {
	const unit = 19_999_999
	for board, want := range map[size]int{{13, 11}: 6, {49, 50}: 10, {33, 32}: 9} {
		if got := fewest(t, New(1e9), board[0]*unit, board[1]*unit, 12); got != want {
			t.Errorf("%v takes %d squares, want %d", board, got, want)
		}
	}
}

func TestPublishedFewestSquares(t *testing.T) {
	// OEIS A219158, rows 13 and 15.
	for width, row := range map[int64][]int{
		13: {13, 8, 7, 7, 6, 6, 6, 6, 7, 7, 6, 7, 1},
		15: {15, 9, 5, 7, 3, 4, 8, 8, 4, 3, 7, 5, 8, 7, 1},
	} {
		s := New(width)
		for i, want := range row[1:] {
			if got := fewest(t, s, width, int64(i+2), 9); got != want {
				t.Errorf("%dx%d takes %d squares, want %d", width, i+2, got, want)
			}
		}
	}
}
