package verify

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A jigsaw is a board on which tiles are laid one by one.
type jigsaw struct {
	*puzzle.Puzzle
	neighbors     *tile.Neighbors
	width, degree int
	// lying has, for each position of the board's box, the number of its tile or 0, and how it lies.
	lying []laidTile
	used  []bool
}

type laidTile struct {
	number  int32
	turns   uint8
	flipped bool
}

func newJigsaw(p *puzzle.Puzzle) *jigsaw {
	width, height, _ := p.Board.Size()
	return &jigsaw{Puzzle: p, neighbors: tile.NeighborsIn(grid.BoardFrame(p)), width: width, degree: tile.Degree(p.Lattice),
		lying: make([]laidTile, width*height), used: make([]bool, tile.Count(p)+1)}
}

func (j *jigsaw) check(a *puzzle.Answer) error {
	clear(j.lying)
	clear(j.used)
	for i, placement := range a.Placements {
		if err := j.lay(placement); err != nil {
			return fmt.Errorf("placement %d: %w", i+1, err)
		}
	}
	for _, clue := range j.Clues {
		if !j.keeps(clue) {
			return fmt.Errorf("a clue lays tile %d at %v, and the answer does not keep it so", clue.Tile, clue.At)
		}
	}
	if j.Goal == puzzle.Fit || len(a.Placements) < tile.Count(j.Puzzle) {
		for c := range j.Board.Cells() {
			if j.on(c).number == 0 {
				return fmt.Errorf("the cell %v has no tile", c)
			}
		}
	}
	if err := j.checkSpare(a); err != nil {
		return err
	}
	value, err := j.value()
	if err != nil {
		return err
	}
	return checkClaims(j.Goal, puzzle.Amount(value)*puzzle.One, a)
}

func (j *jigsaw) index(c puzzle.Cell) int { return c.Y*j.width + c.X }

func (j *jigsaw) on(c puzzle.Cell) *laidTile { return &j.lying[j.index(c)] }

// label returns what the tile on a cell shows on one of the cell's sides.
func (j *jigsaw) label(c puzzle.Cell, side int) string {
	laid := j.on(c)
	return tile.Label(j.Puzzle, int(laid.number)-1, puzzle.Pose{Turns: int(laid.turns), Flipped: laid.flipped}, side)
}

// keeps reports whether a clue's tile lies on its cell, and looks as the clue says.
func (j *jigsaw) keeps(clue puzzle.Clue) bool {
	if int(j.on(clue.At).number) != clue.Tile {
		return false
	}
	for side, label := range tile.Lying(j.Puzzle, clue.Tile-1, clue.Pose) {
		if !tile.Same(j.Puzzle, label, j.label(clue.At, side)) {
			return false
		}
	}
	return true
}

// take marks the tile of a name as used.
func (j *jigsaw) take(name string) (number int, err error) {
	number, err = strconv.Atoi(name)
	switch {
	case err != nil || number < 1 || number > tile.Count(j.Puzzle):
		return 0, fmt.Errorf("the puzzle has no tile %.40q", name)
	case j.used[number]:
		return 0, fmt.Errorf("tile %d is used twice", number)
	}
	j.used[number] = true
	return number, nil
}

func (j *jigsaw) lay(placement puzzle.Placement) error {
	number, err := j.take(placement.Piece)
	switch pose := placement.Pose; {
	case err != nil:
		return err
	case pose == nil || len(placement.Cells) > 0 || placement.Rect != (puzzle.Rect{}) || placement.Box != nil:
		return errors.New(`a tile is laid with "at" and "turns", not with "cells", "rect" or "box"`)
	case !j.Board.Has(pose.At):
		return fmt.Errorf("tile %d lies at %v, which is not a cell of the board", number, pose.At)
	case j.on(pose.At).number != 0:
		return fmt.Errorf("tiles %d and %d both lie at %v", j.on(pose.At).number, number, pose.At)
	case pose.Turns%j.degree != 0 && j.Turn == puzzle.NoTurn:
		return fmt.Errorf(`tile %d is turned, but turn is "none"`, number)
	case pose.Flipped && j.Turn != puzzle.Flip:
		return fmt.Errorf("tile %d is flipped, but turn is %q", number, j.Turn)
	default:
		*j.on(pose.At) = laidTile{int32(number), uint8(tile.Turns(pose.Turns, j.degree)), pose.Flipped}
		return nil
	}
}

// checkSpare lets an answer leave the list out, but not give a wrong one.
func (j *jigsaw) checkSpare(a *puzzle.Answer) error {
	for _, name := range a.Spare {
		if _, err := j.take(name); err != nil {
			return fmt.Errorf("in the list of spare tiles: %w", err)
		}
	}
	if left := tile.Count(j.Puzzle) - len(a.Placements); len(a.Spare) > 0 && len(a.Spare) != left {
		return fmt.Errorf("%d tiles are left over, but the list of spare tiles has %d", left, len(a.Spare))
	}
	return nil
}

// value returns the joins that fit less the sides that break the border rule or, under the goal
// Fit, the first side that is wrong. A join is judged from the later of its two sides.
func (j *jigsaw) value() (value int, err error) {
	fetched := 0
	for c := range j.Board.Cells() {
		at := j.index(c)
		if at >= fetched && len(j.Tiles) > 0 {
			fetched = min(at+prefetched, len(j.lying))
			j.prefetch(j.lying[at:fetched])
		}
		number := j.lying[at].number
		if number == 0 {
			continue
		}
		for side, beyond := range j.neighbors.Of(c) {
			next, opposite := beyond.At, beyond.Side
			if !j.Board.Has(next) {
				label := j.label(c, side)
				if tile.FacesOut(j.Puzzle, label) {
					continue
				}
				value--
				if j.Goal == puzzle.Fit {
					return 0, fmt.Errorf("tile %d at %v has the label %q on the outside, which breaks the border rule", number, c, label)
				}
				continue
			}
			if j.index(next) > at || j.on(next).number == 0 {
				continue
			}
			if next == c && opposite > side { // a board that wraps may join a tile to itself
				continue
			}
			switch label, other := j.label(c, side), j.label(next, opposite); {
			case tile.Joins(j.Puzzle, label, other):
				value++
			case j.Goal == puzzle.Fit:
				return 0, fmt.Errorf("tile %d at %v and tile %d at %v do not fit: %q meets %q", j.on(next).number, next, number, c, other, label)
			}
		}
	}
	return value, nil
}

// prefetched tiles are enough for their misses to overlap, and stay in the cache until they are used.
const prefetched = 256

// prefetch brings some square tiles' labels into the cache. In a loop this short the misses overlap,
// which makes the check of a huge shuffled jigsaw several times as quick.
func (j *jigsaw) prefetch(lying []laidTile) {
	var sum byte
	for _, laid := range lying {
		t := &j.Tiles[max(laid.number, 1)-1]
		sum += t.Top[0] + t.Left[0]
	}
	runtime.KeepAlive(sum)
}
