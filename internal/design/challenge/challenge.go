// Package challenge makes starting positions that each have exactly one solution, from easy to hard.
//
// It takes random solutions, and lifts their pieces for as long as no other solution appears (ladder.go).
// A model of a person grades each step (player.go). The steps are then chosen so that the grades rise evenly.
package challenge

import (
	"cmp"
	"hash/maphash"
	"math"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/convert/reduce"
	"github.com/inlay/inlay/internal/design/position"
	"github.com/inlay/inlay/internal/design/random"
	"github.com/inlay/inlay/internal/exact"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Challenge is a position, and its only solution.
type Challenge struct {
	Solution *puzzle.Answer
	Stays    []bool // for each of its placements, whether it is laid at the start
	Grade    float64
}

// Most is how many challenges may be asked for at once, since choosing them takes the square of that.
const Most = 1000

const (
	// A round makes laddersEach for each challenge, and at least fewestLadders, so that some reach high grades.
	laddersEach, fewestLadders = 2, 32
	// solutionEffort is for a ladder's random solution. Past it, the ladder takes one that is known.
	solutionEffort search.Effort = 50_000_000
	// mostSymmetries are told apart. Only a large board that wraps has more.
	mostSymmetries = 1 << 12
)

// A toy is a puzzle as an exact cover, whose first items are its cells.
type toy struct {
	*reduce.Problem
	puzzle     *puzzle.Puzzle
	starting   [][]int32 // for each cell, the options whose first item it is
	floor      int       // the lowest layer
	symmetries []grid.Symmetry
}

// Make returns so many challenges, the easiest first, for a puzzle that has a solution. They are fewer if
// it finds no more that are unlike, or if the run ends, whose error it then returns too.
func Make(run search.Run, p *puzzle.Puzzle, count int) ([]Challenge, error) {
	t, err := newToy(p)
	if err != nil {
		return nil, err
	}
	known, found, err := exact.Find(run, t.Matrix)
	if !found {
		return nil, err
	}
	var ladders []*ladder
	var chosen []Challenge
	for len(chosen) < count && run.Err() == nil {
		round := make([]*ladder, max(laddersEach*count, fewestLadders))
		run.Each(len(round), func(i int) {
			if run.Err() != nil {
				return
			}
			rng := run.Rand(uint64(len(ladders) + i))
			solution, _ := random.Cover(run, t.Matrix, rng, solutionEffort) // the run's error is looked at below
			if solution == nil {
				solution = known
			}
			round[i] = t.climb(run, solution, rng)
		})
		ladders = append(ladders, round...)
		more := choose(ladders, count)
		if len(more) <= len(chosen) {
			break
		}
		chosen = more
	}
	return chosen, run.Err()
}

func newToy(p *puzzle.Puzzle) (*toy, error) {
	problem, err := reduce.Puzzle(p, "")
	if err != nil {
		return nil, err
	}
	t := &toy{Problem: problem, puzzle: p, starting: make([][]int32, len(problem.Cells)), floor: math.MaxInt}
	for option := range int32(t.Len()) {
		cell := t.Option(option)[0]
		t.starting[cell] = append(t.starting[cell], option)
	}
	for c := range p.Board.Cells() {
		t.floor = min(t.floor, c.Z)
	}
	for symmetry := range grid.BoardFrame(p).Symmetries(puzzle.Flip, p.Board) {
		t.symmetries = append(t.symmetries, symmetry)
		if len(t.symmetries) == mostSymmetries {
			break
		}
	}
	return t, nil
}

// looksOf returns a hash of some placements under each symmetry of the board. It is a sum over the
// placements, so its least value is the same for positions that are alike. Pieces are known by their
// cells, and tiles by their cell and their labels in any order.
func (t *toy) looksOf(placements []puzzle.Placement) []uint64 {
	looks := make([]uint64, len(t.symmetries))
	for _, placement := range placements {
		var labels []string
		if placement.Pose != nil {
			labels = tile.AppendWritten(nil, t.puzzle, position.Tile(placement)-1)
			slices.Sort(labels)
		}
		face := maphash.String(hashSeed, strings.Join(labels, " "))
		for move, symmetry := range t.symmetries {
			sum := face
			for c := range placement.Covered() {
				sum += maphash.Comparable(hashSeed, symmetry.Apply(c))
			}
			looks[move] += maphash.Comparable(hashSeed, sum)
		}
	}
	return looks
}

var hashSeed = maphash.MakeSeed()

// choose aims at grades that fall by equal factors from the hardest to the easiest. It takes the nearest
// rung of a solution that has been used least, since one challenge gives away another with the same answer.
func choose(ladders []*ladder, count int) (chosen []Challenge) {
	easiest, hardest := math.Inf(1), 0.0
	ladders = slices.DeleteFunc(slices.Clone(ladders), func(l *ladder) bool { return l == nil })
	for _, l := range ladders {
		for _, r := range l.rungs {
			easiest, hardest = min(easiest, r.grade), max(hardest, r.grade)
		}
	}
	uses, taken := map[uint64]int{}, map[uint64]bool{}
	for i := range count {
		aim := hardest * math.Pow(easiest/hardest, float64(i)/float64(max(count-1, 1)))
		miss := func(r rung) float64 { return max(r.grade/aim, aim/r.grade) }
		var from *ladder
		var best rung
		for _, l := range ladders {
			for _, r := range l.rungs {
				if !taken[r.look] && (from == nil || cmp.Or(uses[l.look]-uses[from.look], cmp.Compare(miss(r), miss(best))) < 0) {
					from, best = l, r
				}
			}
		}
		if from == nil {
			break
		}
		uses[from.look]++
		taken[best.look], chosen = true, append(chosen, from.challenge(best))
	}
	slices.SortStableFunc(chosen, func(a, b Challenge) int { return cmp.Or(cmp.Compare(a.Grade, b.Grade), b.laid()-a.laid()) })
	return chosen
}

func (c Challenge) laid() (n int) {
	for _, stays := range c.Stays {
		if stays {
			n++
		}
	}
	return n
}
