package main

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// apartText says how many of a count's assemblies come apart.
func apartText(a *puzzle.Answer) string {
	switch {
	case a.Apart == nil || a.Apart.Sign() == 0:
		return "" // the reason says it
	case a.Level == 0:
		return fmt.Sprintf("; in %s, nothing has to come apart", grouped(a.Apart))
	case a.Apart.Cmp(big.NewInt(1)) == 0:
		return fmt.Sprintf("; 1 comes apart by slides, at level %d", a.Level)
	case a.Level == 1:
		return fmt.Sprintf("; %s come apart by slides, at level 1", grouped(a.Apart))
	}
	return fmt.Sprintf("; %s come apart by slides, at levels up to %d", grouped(a.Apart), a.Level)
}

// A separation is the moves by which a part comes in two.
type separation struct {
	// rest is what is left of the part when some pieces are out.
	part, rest []int
	moves      []puzzle.Move
}

// separations groups the moves of an answer that Inlay gave. It also returns the parts that are left.
func separations(p *puzzle.Puzzle, a *puzzle.Answer) (all []separation, parts [][]int) {
	parts = [][]int{nil}
	for i, placement := range a.Placements {
		if !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Hole && piece.Name == placement.Piece }) {
			parts[0] = append(parts[0], i)
		}
	}
	start := 0
	for i, move := range a.Moves {
		if !move.Out {
			continue
		}
		at := slices.IndexFunc(parts, func(part []int) bool { return slices.Contains(part, move.Pieces[0]) })
		rest := slices.DeleteFunc(slices.Clone(parts[at]), func(piece int) bool { return slices.Contains(move.Pieces, piece) })
		all, start = append(all, separation{parts[at], rest, a.Moves[start : i+1]}), i+1
		parts[at] = rest
		parts = append(parts, move.Pieces)
	}
	return all, parts
}

// dottedLevel gives the moves of each separation, as in 98.2.4.2. Like BurrTools, it leaves out a part
// that falls into its pieces with one move each.
func dottedLevel(all []separation) string {
	var numbers []string
	for i, s := range all {
		takesMore := func(later separation) bool { return len(later.moves) > 1 && slices.Contains(s.part, later.part[0]) }
		if i == 0 || slices.ContainsFunc(all[i:], takesMore) {
			numbers = append(numbers, strconv.Itoa(len(s.moves)))
		}
	}
	return strings.Join(numbers, ".")
}

// levelText sums up an answer that has moves.
func levelText(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	if a.Moves == nil {
		return nil
	}
	text := "Nothing has to come apart."
	if all, _ := separations(p, a); len(all) > 0 {
		text = fmt.Sprintf("Level %s, with %s in all.", dottedLevel(all), words.Count(len(a.Moves), "move"))
	}
	assemblies, kind := a.Distinct, "distinct assemblies"
	if assemblies == nil {
		assemblies, kind = a.Total, "assemblies"
	}
	switch one := big.NewInt(1); {
	case a.Apart == nil:
	case assemblies.Cmp(one) == 0:
		text += " There is no other assembly."
	case a.Apart.Cmp(one) == 0:
		text += fmt.Sprintf(" Of %s %s, only this one comes apart by slides.", grouped(assemblies), kind)
	default:
		text += fmt.Sprintf(" Of %s %s, %s come apart by slides, and none has a higher level.", grouped(assemblies), kind, grouped(a.Apart))
	}
	return []string{text}
}

// movesText gives an answer's moves in words, for its picture.
func movesText(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	if len(a.Moves) == 0 {
		return nil
	}
	names := render.PlacementNames(a.Placements)
	lines := whereCopiesLie(a.Placements, names)
	listed := func(pieces []int) string {
		var listed []string
		for _, i := range pieces {
			listed = append(listed, names[i])
		}
		if len(listed) == 1 {
			return "piece " + listed[0]
		}
		return "pieces " + strings.Join(listed, ", ")
	}
	if a.Lattice.Solid() {
		lines = append(lines, "To take it apart, with layer 0 at the bottom and its first row at the back:")
	} else {
		lines = append(lines, "To take it apart, without lifting a piece:")
	}
	all, parts := separations(p, a)
	number, digits := 0, len(strconv.Itoa(len(a.Moves)))
	inHand := all[0].part
	for _, s := range all {
		if !slices.Equal(s.part, inHand) {
			lines = append(lines, "Then, with only "+listed(s.part)+":")
		}
		inHand = s.rest
		for _, move := range s.moves {
			number++
			lines = append(lines, fmt.Sprintf("  %*d. %s: %s", digits, number, listed(move.Pieces), wayText(cmp.Or(a.Lattice, puzzle.Square), move)))
		}
	}
	for _, part := range parts {
		if len(part) > 1 {
			lines = append(lines, "As one group, "+listed(part)+" stay together.")
		}
	}
	return lines
}

// whereCopiesLie has a line for each piece that has several copies.
func whereCopiesLie(placements []puzzle.Placement, names []string) (lines []string) {
	copies, lineOf := map[string]int{}, map[string]int{}
	for _, placement := range placements {
		copies[placement.Piece]++
	}
	for i, placement := range placements {
		first := slices.MinFunc(slices.Collect(placement.Covered()), puzzle.Cell.Compare)
		if line, known := lineOf[placement.Piece]; known {
			lines[line] += fmt.Sprintf(", %s at %v", names[i], first)
		} else if copies[placement.Piece] > 1 {
			lineOf[placement.Piece], lines = len(lines), append(lines, fmt.Sprintf("%s starts at %v", names[i], first))
		}
	}
	return lines
}

// wayText says where a move goes, and how far.
func wayText(lattice puzzle.Lattice, move puzzle.Move) string {
	direction, distance := render.Way(lattice, move.Step)
	if move.Out {
		return direction + " and out"
	}
	return fmt.Sprint(direction, " ", distance)
}
