package guillotine

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

const none = math.MaxInt64 / 4

// plainCuts tries every cut of a block, cell by cell.
func plainCuts(p ortho.Problem, block ortho.Vec, known map[ortho.Vec]int64) int64 {
	if least, ok := known[block]; ok {
		return least
	}
	least := int64(none)
	for _, kind := range p.Kinds {
		for _, size := range kind.Sizes {
			if size == block {
				least = min(least, kind.Worth)
			}
		}
	}
	for along, length := range block {
		for near, far := block, block; far[along] > 1; {
			far[along]--
			near[along] = length - far[along]
			least = min(least, plainCuts(p, near, known)+plainCuts(p, far, known))
		}
	}
	known[block] = least
	return least
}

func anyNumber(board ortho.Vec, turns bool, sizes ...ortho.Vec) ortho.Problem {
	p := ortho.Problem{Board: board}
	for _, size := range sizes {
		if ways := ortho.Turnings(size, board, turns); len(ways) > 0 {
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: ways, Max: int(min(board.Volume()/size.Volume(), math.MaxInt32)), Worth: 1})
		}
	}
	return p
}

func TestFindsTheCheapestLayoutByCutsAtAnyScale(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 200 {
		longest := []ortho.Vec{{30, 30, 1}, {9, 9, 9}}[trial%2]
		random := func(part int64) (size ortho.Vec) {
			for along, side := range longest {
				size[along] = 1 + rng.Int64N(max(side/part, 1))
			}
			return size
		}
		p := anyNumber(random(1), trial%3 > 0, random(3), random(3), random(4), random(4))
		for k := range p.Kinds {
			p.Kinds[k].Worth = rng.Int64N(20)
		}
		want := plainCuts(p, p.Board, map[ortho.Vec]int64{})
		p = orthotest.Scaled(rng, p, []int64{1, 30_000_001}[rng.IntN(2)])
		got := int64(none)
		for c, more := NewCutter(p, false), true; more; {
			var layout ortho.Layout
			if layout, more = c.Next(orthotest.Run(), search.Unlimited, got); layout != nil {
				if err := orthotest.Check(p, layout); err != nil {
					t.Fatalf("%+v: %v", p, err)
				}
				got = p.Worth(layout)
			}
		}
		if got != want {
			t.Fatalf("%+v: the cheapest costs %d, want %d", p, got, want)
		}
	}
}

func TestTilesAFloorWhoseSumsAreTooManyToList(t *testing.T) {
	p := anyNumber(ortho.Vec{40*1_000_003 + 7*70_001, 3 * 70_001 * 1_009, 1}, false, ortho.Vec{1_000_003, 70_001 * 1_009, 1}, ortho.Vec{70_001, 70_001 * 3, 1}, ortho.Vec{997, 991, 1})
	layout, outcome := orthotest.Settle(orthotest.Run(), New(p, 0), 1e9)
	if err := orthotest.Check(p, layout); outcome != ortho.Found || err != nil {
		t.Fatalf("the outcome is %v: %v", outcome, err)
	}
}
