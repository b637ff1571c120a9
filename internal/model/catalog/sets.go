package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A Set is all the connected shapes of some number of cells.
type Set struct {
	Name    string
	Lattice puzzle.Lattice
	Size    int
	// OneSided says that mirror images are different pieces, which must not be flipped.
	OneSided bool
}

// families names the sets of each lattice by size, from 1.
var families = []struct {
	lattice     puzzle.Lattice
	cell, names string
}{
	{puzzle.Square, "square", "monominoes dominoes trominoes tetrominoes pentominoes hexominoes heptominoes octominoes"},
	{puzzle.Cube, "cube", "monocubes dicubes tricubes tetracubes pentacubes hexacubes"},
	{puzzle.Hex, "hexagon", "monohexes dihexes trihexes tetrahexes pentahexes"},
	{puzzle.Triangle, "triangle", "moniamonds diamonds triamonds tetriamonds pentiamonds hexiamonds heptiamonds octiamonds"},
}

// smallestChiral is the least size at which a flat shape differs from its mirror image.
const smallestChiral = 4

// lettered draws the sets whose pieces have customary letters, each the way that its letter stands.
// A shape that is drawn twice is named by its second letter only in a one-sided set.
var lettered = map[int][]string{
	4: {"I ####", "L #./#./##", "O ##/##", "S .##/##.", "T ###/.#.", "J .#/.#/##", "Z ##./.##"},
	5: {"F .##/##./.#.", "I #####", "L #./#./#./##", "N .#/.#/##/#.", "P ##/##/#.", "T ###/.#./.#.",
		"U #.#/###", "V #../#../###", "W #../##./.##", "X .#./###/.#.", "Y .#/##/.#/.#", "Z ##./.#./.##"},
}

func allSets() (sets []Set, entries []Entry) {
	for _, family := range families {
		for i, name := range strings.Fields(family.names) {
			size, summary := i+1, fmt.Sprintf("every shape of %d %ss", i+1, family.cell)
			if size == 1 {
				summary = "one " + family.cell
			}
			sets, entries = append(sets, Set{name, family.lattice, size, false}), append(entries, Entry{name, summary})
			if name = "one-sided-" + name; size >= smallestChiral && family.lattice != puzzle.Cube {
				sets = append(sets, Set{name, family.lattice, size, true})
				entries = append(entries, Entry{name, summary + ", with mirror images as pieces of their own"})
			}
		}
	}
	return sets, entries
}

// Sets lists the piece sets.
func Sets() []Entry {
	_, entries := allSets()
	return entries
}

// FindSet returns the set of a name, in any case.
func FindSet(name string) (Set, error) {
	sets, _ := allSets()
	var names []string
	for _, set := range sets {
		if strings.EqualFold(set.Name, strings.Join(strings.Fields(name), "-")) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	err := words.Errorf("there is no piece set %.40q", name)
	if err.Suggestion = suggest.Hint(name, names); err.Suggestion == "" {
		err.Suggestion, err.Remedy = "see the list of sets", words.Set("list")
	}
	return Set{}, err
}

// Suits reports whether the set's pieces can lie on a lattice. Those of hexagons lie in the close-packed planes of balls.
func (s Set) Suits(lattice puzzle.Lattice) bool {
	return grid.Of(lattice).Takes(s.Lattice) || s.Lattice == puzzle.Hex && lattice == puzzle.Sphere
}

// Pieces generates the set. Tetrominoes and pentominoes have their letters, and other pieces
// their size and a letter: 6a, 6b and so on. A mirror image is named with a prime: F'.
func (s Set) Pieces() ([]puzzle.Piece, error) {
	frame := grid.Plain(s.Lattice)
	shapes, err := s.namedShapes(frame)
	if err != nil {
		return nil, err
	}
	pieces := make([]puzzle.Piece, len(shapes))
	for i, shape := range shapes {
		pieces[i].Name = shape.name
		if pieces[i].Shape, err = picture.Crop(frame, shape.cells); err != nil {
			return nil, err
		}
	}
	return pieces, nil
}

type namedShape struct {
	name  string
	cells []puzzle.Cell
}

func (s Set) namedShapes(frame grid.Frame) ([]namedShape, error) {
	letters, err := s.letters()
	if err != nil {
		return nil, err
	}
	turn := puzzle.Flip
	if s.Lattice == puzzle.Cube {
		turn = puzzle.Rotate
	}
	// name finds the first letter whose drawing turns into the shape's cells.
	name := func(shape namedShape, turn puzzle.Turn) namedShape {
		forms := frame.Orientations(turn, shape.cells, nil)
		for _, letter := range letters {
			if slices.ContainsFunc(forms, frame.Still(letter.cells).Equal) {
				return letter
			}
		}
		return shape
	}
	var shapes []namedShape
	for i, form := range polyforms(frame, s.Size, turn) {
		shape := name(namedShape{fmt.Sprint(s.Size, serial(i)), grid.Plain(s.Lattice).CellsOf(form)}, turn)
		shapes = append(shapes, shape)
		if !s.OneSided {
			continue
		}
		if image := mirrorImage(frame, shape.cells); image != nil {
			shapes = append(shapes, name(namedShape{shape.name + "'", image}, puzzle.Rotate))
		}
	}
	if letters != nil {
		slices.SortFunc(shapes, func(a, b namedShape) int { return strings.Compare(a.name, b.name) })
	}
	return shapes, nil
}

func (s Set) letters() (letters []namedShape, err error) {
	if s.Lattice != puzzle.Square {
		return nil, nil
	}
	for _, entry := range lettered[s.Size] {
		letter, drawing, _ := strings.Cut(entry, " ")
		shape, err := picture.Parse(s.Lattice, drawing)
		if err != nil {
			return nil, err
		}
		letters = append(letters, namedShape{letter, slices.Collect(shape.Cells())})
	}
	return letters, nil
}

// mirrorImage returns nil for a shape that a rotation turns into its mirror image.
func mirrorImage(frame grid.Frame, cells []puzzle.Cell) []puzzle.Cell {
	rotated, all := frame.Orientations(puzzle.Rotate, cells, nil), frame.Orientations(puzzle.Flip, cells, nil)
	if len(all) == len(rotated) {
		return nil
	}
	return frame.CellsOf(all[len(rotated)])
}

// serial counts a, b, ... z, aa, ab from 0.
func serial(n int) string {
	if n < 26 {
		return string(rune('a' + n))
	}
	return serial(n/26-1) + serial(n%26)
}
