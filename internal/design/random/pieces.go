package random

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// largestPiece has so many cells. The placements of larger ones take too long to list.
	largestPiece = 1024
	// A layout of up to fewPieces is found afresh, with wholeEffort and wholeMemory. Large sets, such as the
	// heptominoes, are within it.
	fewPieces                 = 128
	wholeEffort search.Effort = 2_000_000_000
	wholeMemory               = 256 << 20
	// A window has windowPieces, with no more than windowGaps empty cells, and gets windowEffort.
	windowPieces, windowGaps               = 12, 256
	windowEffort             search.Effort = 200_000
)

// Pieces finds one solution, and then lays its pieces again at random: all at once if they are few, and
// else a window of neighbours at a time, until every cell has been in one.
func Pieces(run search.Run, p *puzzle.Puzzle) (*puzzle.Answer, error) {
	for _, piece := range p.Pieces {
		if piece.Shape.Len() > largestPiece {
			return nil, words.Errorf("a random solution works cell by cell, and piece %q is past the limit of %d cells", piece.Name, largestPiece)
		}
	}
	answer, err := pack.Solve(run, p, false)
	if err != nil || answer.Status != puzzle.Solved {
		return answer, err
	}
	run.Memory = min(run.Memory, wholeMemory)
	b := newBoard(place.NewField(p), answer, run.Rand(stream))
	cells, relaid := slices.Collect(b.Free.Cells()), false
	if len(b.spots) <= fewPieces {
		relaid, err = b.relay(run, cells, wholeEffort)
	}
	seen := place.LayerOver[bool](p.Board)
	b.rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i := 0; i < len(cells) && !relaid && err == nil; i++ {
		if seen.At(cells[i]) {
			continue
		}
		window := b.windowAround(cells[i])
		for _, c := range window {
			seen.Set(c, true)
		}
		_, err = b.relay(run, window, windowEffort)
	}
	if err != nil {
		return nil, err
	}
	var layout pack.Layout
	for spot := range b.spots {
		layout = append(layout, *spot)
	}
	return layout.Answer(b.Field, b.Kinds), nil
}

// A board has the pieces that may move.
type board struct {
	*place.Field
	rng    *rand.Rand
	spots  map[*pack.Spot]bool
	owner  *place.Layer[*pack.Spot]
	copies []int // by kind
}

func newBoard(f *place.Field, answer *puzzle.Answer, rng *rand.Rand) *board {
	b := &board{Field: f, rng: rng, spots: map[*pack.Spot]bool{}, owner: place.LayerOver[*pack.Spot](f.Free), copies: make([]int, len(f.Kinds))}
	for _, placement := range answer.Placements {
		if cells := slices.Collect(placement.Covered()); f.Free.Has(cells[0]) {
			b.lay(&pack.Spot{Kind: f.KindOf[f.Numbers[placement.Piece]], Cells: cells})
		}
	}
	return b
}

func (b *board) lay(spot *pack.Spot) {
	b.spots[spot] = true
	b.copies[spot.Kind]++
	for _, c := range spot.Cells {
		b.owner.Set(c, spot)
	}
}

func (b *board) lift(spot *pack.Spot) {
	delete(b.spots, spot)
	b.copies[spot.Kind]--
	for _, c := range spot.Cells {
		b.owner.Set(c, nil)
	}
}

// windowAround returns the cells of the pieces nearest to a free cell, and the empty ones among them.
func (b *board) windowAround(start puzzle.Cell) (window []puzzle.Cell) {
	has, pieces, gaps := map[puzzle.Cell]bool{}, 0, 0
	add := func(c puzzle.Cell) {
		cells := []puzzle.Cell{c}
		switch spot := b.owner.At(c); {
		case has[c] || !b.Free.Has(c) || pieces == windowPieces || gaps == windowGaps:
			return
		case spot != nil:
			cells, pieces = spot.Cells, pieces+1
		default:
			gaps++
		}
		for _, c := range cells {
			has[c], window = true, append(window, c)
		}
	}
	add(start)
	for i := 0; i < len(window); i++ {
		for side := range b.Frame.Steps(window[i]) {
			add(b.Frame.Neighbor(window[i], side))
		}
	}
	return window
}

// relay lays the pieces of a window again at random, and reports whether it found a way.
func (b *board) relay(run search.Run, window []puzzle.Cell, effort search.Effort) (bool, error) {
	var layout pack.Layout
	for _, c := range window {
		if spot := b.owner.At(c); spot != nil {
			layout = append(layout, *spot)
			b.lift(spot)
		}
	}
	kinds := slices.Clone(b.Kinds)
	for k, outside := range b.copies {
		kinds[k].Min, kinds[k].Max = max(kinds[k].Min-outside, 0), kinds[k].Max-outside
	}
	var solution []int32
	problem, err := pack.CompileWindow(run, b.Field, window, kinds)
	if err == nil {
		solution, err = Cover(run, problem.Matrix, b.rng, effort)
	}
	if solution != nil {
		layout = problem.Layout(solution)
	}
	for i := range layout {
		b.lay(&layout[i])
	}
	if errors.Is(err, search.ErrMemory) {
		err = nil // the pieces stay as they were
	}
	return solution != nil, err
}
