package apart

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/pack/apart/aparttest"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// An assembly is a puzzle and one of its solutions.
type assembly struct {
	*puzzle.Puzzle
	placements []puzzle.Placement
}

// assemble makes a piece of the cells of a box that have each number from 0 on, with any groups.
func assemble(t *testing.T, lattice puzzle.Lattice, size puzzle.Cell, owner func(puzzle.Cell) int, groups ...string) assembly {
	t.Helper()
	board, _ := puzzle.Box(size.X, size.Y, size.Z)
	board.FirstDown = size.Y%2 == 0 && grid.Of(lattice).HasArrows()
	var owned [MostPieces][]puzzle.Cell
	for c := range board.Cells() {
		if i := owner(c); i >= 0 {
			owned[i] = append(owned[i], c)
		}
	}
	a := assembly{Puzzle: &puzzle.Puzzle{Lattice: lattice, Board: board, Gaps: true}}
	for i, cells := range owned {
		if cells != nil {
			shape, _ := picture.Crop(grid.FrameOf(lattice, board), cells)
			a.Pieces = append(a.Pieces, puzzle.Piece{Name: fmt.Sprint(i), Shape: shape, Group: append(groups, make([]string, i+1)...)[i]})
			a.placements = append(a.placements, puzzle.Placement{Piece: fmt.Sprint(i), Cells: cells})
		}
	}
	checked, err := gate.Pass(a.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	a.Puzzle = checked.Puzzle
	return a
}

// scattered returns pieces of loose cells, which interlock far more often than connected ones.
// Some are single cells, and so twins.
func scattered(t *testing.T, lattice puzzle.Lattice, random *rand.Rand) assembly {
	size := map[puzzle.Lattice]puzzle.Cell{puzzle.Square: {X: 7, Y: 7, Z: 1}, puzzle.Cube: {X: 4, Y: 4, Z: 3},
		puzzle.Triangle: {X: 11, Y: 5, Z: 1}, puzzle.Prism: {X: 7, Y: 3, Z: 3}}[lattice]
	large, single, percent := 2+random.IntN(2), random.IntN(2)*random.IntN(3), 20+random.IntN(40)
	groups := []string{"", "", "", "", ""}
	for i := range groups {
		groups[i] = []string{"", "", "a", "a", "b"}[random.IntN(5)]
	}
	return assemble(t, lattice, size, func(c puzzle.Cell) int {
		switch {
		case single > 0 && c.X > 1 && c.Y == 1 && c.Z == size.Z/2:
			single--
			return large + single
		case c == puzzle.Cell{} || random.IntN(100) < percent:
			return random.IntN(large)
		}
		return -1
	}, groups[:random.IntN(2)*len(groups)]...)
}

// hardestOf draws so many assemblies, and returns the one that seems to have the highest level.
func hardestOf(t *testing.T, draws int, lattice puzzle.Lattice, random *rand.Rand) (hardest assembly) {
	for highest := -1; draws > 0; draws-- {
		a := scattered(t, lattice, random)
		taker, _ := takerFor(t.Context(), a, 1<<30)
		if grade, _ := taker.Grade(taker.pieces, firstSlides); grade.Level > highest {
			hardest, highest = a, grade.Level
		}
	}
	return hardest
}

func takerFor(ctx context.Context, a assembly, memory int64) (*Taker, set) {
	taker := NewTaker(search.NewRun(ctx, 1, memory, 0), a.Puzzle)
	pieces, _ := taker.piecesOf(a.placements)
	return taker, taker.take(pieces)
}

func (a assembly) plainLevel(t *testing.T, pieces set) (int, bool) {
	var placements []puzzle.Placement
	for i := range pieces.all() {
		placements = append(placements, a.placements[i])
	}
	return aparttest.Level(t.Context(), a.Puzzle, placements)
}

func TestAgreesWithThePlainDisassembler(t *testing.T) {
	for _, lattice := range []puzzle.Lattice{puzzle.Square, puzzle.Cube, puzzle.Triangle, puzzle.Prism} {
		locks, highest := 0, 0
		for seed := range uint64(20) {
			a := hardestOf(t, 1+int(seed%2)*60, lattice, rand.New(rand.NewPCG(seed, 0)))
			taker, whole := takerFor(t.Context(), a, 1<<30)
			level, comesApart := a.plainLevel(t, whole)
			locked, err := taker.fewestLocked(whole)
			if err != nil || (locked == 0) != comesApart {
				t.Fatalf("%s, seed %d: locked are %b, %v, but it comes apart: %v", lattice, seed, locked, err, comesApart)
			}
			if !comesApart {
				locks++
				for pieces := range whole + 1 {
					if _, free := a.plainLevel(t, pieces); pieces == locked && free || pieces.size() < locked.size() && !free {
						t.Fatalf("%s, seed %d: the fewest locked are %b, but %b comes apart: %v", lattice, seed, locked, pieces, free)
					}
				}
				continue
			}
			answer := &puzzle.Answer{Status: puzzle.Solved, Placements: a.placements}
			if err := taker.addMoves(answer); err != nil || answer.Level != level {
				t.Fatalf("%s, seed %d: the level is %d, %v; want %d", lattice, seed, answer.Level, err, level)
			}
			if err := verify.Answer(a.Puzzle, answer); err != nil {
				t.Fatalf("%s, seed %d: %v", lattice, seed, err)
			}
			highest = max(highest, level)
		}
		if locks < 3 || highest < 3 {
			t.Errorf("%s: the samples are too easy, with %d locked and levels up to %d", lattice, locks, highest)
		}
	}
}

// rattle returns a flat frame round so many different bars, each in a cell of its own with room to move.
// The bars are pieces 1 and up, and the frame is cut in two, which are piece 0 and the last, if it opens.
func rattle(t *testing.T, bars int, opens bool) assembly {
	return assemble(t, puzzle.Square, puzzle.Cell{X: bars + 4, Y: 2*bars + 1, Z: 1}, func(c puzzle.Cell) int {
		switch bar := (c.Y + 1) / 2; {
		case opens && c.X == 0:
			return bars + 1
		case c.Y%2 == 0 || c.X == 0 || c.X > bar+2:
			return 0
		case c.X <= bar:
			return bar
		}
		return -1
	})
}

func TestLoosePiecesDoNotHideALock(t *testing.T) {
	taker, whole := takerFor(t.Context(), rattle(t, 40, false), 16<<20)
	if locked, err := taker.fewestLocked(whole); err != nil || locked.size() != 2 || locked&only(0) == 0 {
		t.Errorf("locked are %b, %v; want the frame and one bar", locked, err)
	}
}

func TestTheMostPiecesComeApart(t *testing.T) {
	a := rattle(t, MostPieces-2, true)
	taker, _ := takerFor(t.Context(), a, 16<<20)
	answer := &puzzle.Answer{Status: puzzle.Solved, Placements: a.placements}
	if err := errors.Join(taker.addMoves(answer), verify.Answer(a.Puzzle, answer)); err != nil || len(answer.Moves) != MostPieces-1 {
		t.Errorf("got %d moves, %v", len(answer.Moves), err)
	}
}

func TestAWalkKeepsToItsMemoryAndItsRun(t *testing.T) {
	a := rattle(t, 30, false)
	taker, whole := takerFor(t.Context(), a, 4<<20)
	if _, err := taker.search(whole, taker.home, striding, unlimited); !errors.Is(err, search.ErrMemory) {
		t.Errorf("with little memory, got %v", err)
	}
	taker.tidy()
	if taker.room.Load() != roomOf(taker.run).Load() {
		t.Errorf("%d bytes are left, after all were handed back", taker.room.Load())
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	taker, whole = takerFor(ended, a, 1<<30)
	if _, err := taker.search(whole, taker.home, striding, unlimited); !errors.Is(err, context.Canceled) {
		t.Errorf("after the run's end, got %v", err)
	}
}

func TestTwinsThatSwapMakeNoNewPosition(t *testing.T) {
	// Five cells in a closed frame of 3x3 can lie in 9-choose-5 ways.
	twins := []puzzle.Cell{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 3, Y: 1}, {X: 1, Y: 2}, {X: 2, Y: 2}}
	a := assemble(t, puzzle.Square, puzzle.Cell{X: 5, Y: 5, Z: 1}, func(c puzzle.Cell) int {
		if c.X%4 == 0 || c.Y%4 == 0 {
			return len(twins)
		}
		return slices.Index(twins, c)
	})
	for _, g := range []gait{creeping, striding} {
		taker, whole := takerFor(t.Context(), a, 1<<30)
		if end, err := taker.search(whole, taker.home, g, unlimited); end >= 0 || err != nil || len(taker.positions) != 126 {
			t.Errorf("gait %d: got %d, %v after %d positions", g, end, err, len(taker.positions))
		}
	}
}
