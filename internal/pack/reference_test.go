package pack_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// The plain solver: it fills the first open cell in every way, with named pieces, and keeps every
// solution. It shares only package grid with the real one.
type reference struct {
	p     *puzzle.Puzzle
	frame grid.Frame
	cells []puzzle.Cell
	forms [][]grid.Form
	owner map[puzzle.Cell]int
	used  []int
	laid  []named
	found [][]named
}

type named struct {
	piece int
	cells []puzzle.Cell
}

func solveSlowly(p *puzzle.Puzzle) *reference {
	r := &reference{p: p, frame: grid.BoardFrame(p), cells: slices.Collect(p.Board.Cells()),
		owner: map[puzzle.Cell]int{}, used: make([]int, len(p.Pieces))}
	for _, piece := range p.Pieces {
		cells := slices.Collect(piece.Shape.Cells())
		var colors []string
		if piece.On != "" {
			colors = slices.Repeat([]string{piece.On}, len(cells))
		}
		for _, c := range cells {
			if piece.Pattern != nil {
				colors = append(colors, piece.Pattern.Color(c))
			}
		}
		r.forms = append(r.forms, grid.FrameOf(p.Lattice, piece.Shape).Orientations(piece.Turn, cells, colors))
	}
	for _, laid := range r.named(p.Laid) {
		r.lay(laid)
	}
	r.fill(0)
	return r
}

func (r *reference) named(placements []puzzle.Placement) (solution []named) {
	for _, placement := range placements {
		piece := slices.IndexFunc(r.p.Pieces, func(piece puzzle.Piece) bool { return piece.Name == placement.Piece })
		solution = append(solution, named{piece, slices.Collect(placement.Covered())})
	}
	return solution
}

func (r *reference) lay(n named) {
	for _, c := range n.cells {
		r.owner[c] = n.piece
	}
	r.used[n.piece]++
	r.laid = append(r.laid, n)
}

func (r *reference) fill(i int) {
	if i == len(r.cells) {
		for piece, used := range r.used {
			if used < r.p.Pieces[piece].Count.Min {
				return
			}
		}
		r.found = append(r.found, slices.Clone(r.laid))
		return
	}
	c := r.cells[i]
	if _, taken := r.owner[c]; taken || r.spare(c) {
		r.fill(i + 1)
	}
	for piece := range r.forms {
		for _, cells := range r.startingAt(c, piece) {
			if r.used[piece] == r.p.Pieces[piece].Count.Max {
				continue
			}
			r.lay(named{piece, cells})
			r.fill(i + 1)
			r.used[piece]--
			r.laid = r.laid[:len(r.laid)-1]
			for _, c := range cells {
				delete(r.owner, c)
			}
		}
	}
}

// startingAt returns the different sets of cells that a piece fits on, of which c is the first.
func (r *reference) startingAt(c puzzle.Cell, piece int) (sets [][]puzzle.Cell) {
	for _, form := range r.forms[piece] {
		for _, step := range form.Steps {
			cells := form.At(grid.Sub(c, step), nil)
			if r.frame.Class(cells[0]) != form.Class {
				continue
			}
			for i := range cells {
				cells[i] = r.frame.Wrap(cells[i])
			}
			set := slices.Compact(slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare))
			isNew := !slices.ContainsFunc(sets, func(other []puzzle.Cell) bool { return slices.Equal(set, other) })
			if isNew && set[0] == c && len(set) == len(cells) && r.fits(cells, form.Colors) {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

func (r *reference) spare(c puzzle.Cell) bool {
	return r.p.Gaps || r.p.Board.Color(c) == "?" || slices.Contains(r.p.Optional, c)
}

func (r *reference) fits(cells []puzzle.Cell, colors []string) bool {
	under := map[string]bool{}
	for i, c := range cells {
		color := r.p.Board.Color(c)
		if _, taken := r.owner[c]; taken || color == "" {
			return false
		}
		if color == "*" || color == "?" {
			continue
		}
		under[color] = true
		if colors != nil && colors[i] != color && colors[i] != "*" && !slices.Contains(r.p.Allow, puzzle.ColorPair{Piece: colors[i], Board: color}) {
			return false
		}
	}
	return colors != nil || len(under) <= 1
}

// rules writes a piece's orientations after a move; interchangeable pieces have the same.
func (r *reference) rules(piece int, move grid.Move) string {
	var keys []string
	for _, form := range r.forms[piece] {
		keys = append(keys, r.frame.Form(move, r.frame.CellsOf(form), form.Colors).Key())
	}
	slices.Sort(keys)
	return strings.Join(keys, "|")
}

// looks returns a function that writes how a solution looks after a symmetry.
func (r *reference) looks(s grid.Symmetry) func([]named) string {
	var rules []string
	for piece := range r.forms {
		rules = append(rules, r.rules(piece, s.Move))
	}
	return func(solution []named) string {
		var parts []string
		for _, n := range solution {
			var cells []puzzle.Cell
			for _, c := range n.cells {
				cells = append(cells, s.Apply(c))
			}
			slices.SortFunc(cells, puzzle.Cell.Compare)
			parts = append(parts, fmt.Sprint(cells)+rules[n.piece])
		}
		slices.Sort(parts)
		return strings.Join(parts, ";")
	}
}

// left returns the counts that are still to be laid, by the rules of the pieces after a move.
func (r *reference) left(move grid.Move) map[string]puzzle.Count {
	left := map[string]puzzle.Count{}
	for i, piece := range r.p.Pieces {
		sum, high := left[r.rules(i, move)], piece.Count.Max
		if high != puzzle.Unlimited {
			high -= r.used[i]
		}
		if high > 0 {
			left[r.rules(i, move)] = puzzle.Count{Min: sum.Min + max(piece.Count.Min-r.used[i], 0), Max: min(sum.Max+high, puzzle.Unlimited)}
		}
	}
	return left
}

// symmetries returns the puzzle's own, of those that merge allows, with the identity first.
func (r *reference) symmetries(merge puzzle.Turn) []grid.Symmetry {
	symmetries := slices.Collect(r.frame.Symmetries(merge, r.p.Board))
	still := symmetries[0]
	return slices.DeleteFunc(symmetries, func(s grid.Symmetry) bool {
		movesSpare := slices.ContainsFunc(r.cells, func(c puzzle.Cell) bool { return r.spare(c) != r.spare(s.Apply(c)) })
		return movesSpare || r.looks(s)(r.laid) != r.looks(still)(r.laid) || !maps.Equal(r.left(s.Move), r.left(still.Move))
	})
}

// classOf returns a function that gives the same text for solutions that merge allows to be the same.
func (r *reference) classOf(merge puzzle.Turn) func([]named) string {
	var looks []func([]named) string
	for _, s := range r.symmetries(merge) {
		looks = append(looks, r.looks(s))
	}
	return func(solution []named) string {
		var all []string
		for _, look := range looks {
			all = append(all, look(solution))
		}
		return slices.Min(all)
	}
}

func (r *reference) count(merge puzzle.Turn) int {
	classOf, classes := r.classOf(merge), map[string]bool{}
	for _, solution := range r.found {
		classes[classOf(solution)] = true
	}
	return len(classes)
}

func (r *reference) numbers(solution []named) []int {
	numbers := slices.Repeat([]int{len(r.forms)}, len(r.cells))
	for _, n := range solution {
		for _, c := range n.cells {
			numbers[slices.Index(r.cells, c)] = n.piece
		}
	}
	return numbers
}

func (r *reference) first() []int {
	var all [][]int
	for _, solution := range r.found {
		all = append(all, r.numbers(solution))
	}
	return slices.MinFunc(all, slices.Compare)
}
