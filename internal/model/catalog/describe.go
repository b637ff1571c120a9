package catalog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A Match is the pieces of a set that some words describe.
type Match struct {
	Set    Set
	Pieces []puzzle.Piece
}

var wordOrNumber = lazy.Regexp(`[a-z]+|\d+`)

// Described returns what a description such as "L", "T4", "domino" or "P pentomino" may mean on a
// lattice. A name that leaves the piece open, such as "tromino", gives its whole set.
func Described(lattice puzzle.Lattice, description string) (matches []Match) {
	description = strings.ReplaceAll(strings.ToLower(description), "triomino", "tromino")
	terms := slices.DeleteFunc(wordOrNumber().FindAllString(description, -1), func(term string) bool {
		return slices.Contains([]string{"the", "shape", "shaped", "piece", "block"}, term)
	})
	sets, _ := allSets()
	for _, set := range sets {
		if set.OneSided || !grid.Of(lattice).Takes(set.Lattice) {
			continue
		}
		if pieces := set.described(terms); pieces != nil {
			matches = append(matches, Match{set, pieces})
		}
	}
	return matches
}

func (s Set) described(terms []string) []puzzle.Piece {
	named, letter := false, ""
	for _, term := range terms {
		switch {
		case s.Name == term || s.Name == term+"s" || s.Name == term+"es":
			named = true
		case term == strconv.Itoa(s.Size):
		case len(term) == 1 && term[0] >= 'a' && letter == "":
			letter = strings.ToUpper(term)
		default:
			return nil
		}
	}
	letters, _ := s.letters() // the drawings are this package's own
	for _, shape := range letters {
		if shape.name == letter {
			drawn, _ := picture.Crop(grid.Plain(s.Lattice), shape.cells)
			return []puzzle.Piece{{Name: letter, Shape: drawn}}
		}
	}
	if !named {
		return nil
	}
	pieces, _ := s.Pieces()
	return pieces
}

// IsLetter reports whether a tetromino or a pentomino goes by a letter, in either case.
func IsLetter(letter string) bool {
	return slices.ContainsFunc(slices.Concat(lettered[4], lettered[5]), func(entry string) bool { return strings.EqualFold(entry[:1], letter) })
}
