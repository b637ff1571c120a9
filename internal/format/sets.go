package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

var setKeys = []string{"name", "only", "without", "count", "turn"}

// A setEntry is a set's name, or a table that has the name and says which pieces to take.
type setEntry struct {
	catalog.Set
	value
}

func (v value) isTable() bool {
	_, is := v.data.(map[string]any)
	return is
}

// asList takes a value that stands alone for a list of one.
func (v value) asList() value {
	if v.present() && v.length() < 0 {
		v.data = []any{v.data}
	}
	return v
}

func (r *reading) setValues() []value {
	v := r.root.get("sets")
	if _, lone := v.data.(string); lone || v.isTable() {
		v = v.asList()
	}
	return slices.Collect(v.items(`a list of names, such as ["pentominoes"]`))
}

func (r *reading) checkSetKeys(notes *remarks) {
	for _, v := range r.setValues() {
		if v.isTable() {
			v.table(setKeys, notes)
		}
	}
}

func (r *reading) sets() (entries []setEntry) {
	for _, v := range r.setValues() {
		name := v
		if v.isTable() {
			name = v.get("name")
		}
		if !name.present() {
			v.fail(&puzzle.Error{Message: `a table in "sets" has no name`, Suggestion: `add one, such as name = "pentominoes"`})
		}
		set, err := catalog.FindSet(name.text())
		if !name.fail(err) {
			return nil
		}
		entries = append(entries, setEntry{set, v})
	}
	return entries
}

func (r *reading) readSets() {
	listed := map[catalog.Set][]string{}
	for _, set := range r.sets() {
		closePacked := set.Lattice == puzzle.Hex && r.Lattice == puzzle.Sphere
		if !set.Suits(r.lattice()) {
			set.fail(words.Errorf("the set %q is for the %s lattice, but the puzzle is on the %s lattice", set.Name, set.Lattice, r.lattice()))
		}
		pieces := set.chosen()
		names := gate.Names(pieces)
		if twice := slices.IndexFunc(names, among(listed[set.Set])); twice >= 0 {
			set.fail(&puzzle.Error{Message: fmt.Sprintf("the set %q is listed twice, both times with piece %q", set.Name, names[twice]),
				Suggestion: fmt.Sprintf("for more copies, write { name = %q, count = 2 }", set.Name)})
		}
		listed[set.Set] = append(listed[set.Set], names...)
		// Tetrominoes and pentominoes share letters, so the later set's become I4, L4 and so on.
		suffix := ""
		if slices.ContainsFunc(names, among(gate.Names(r.Pieces))) {
			suffix = strconv.Itoa(set.Size)
		}
		turn := readWord(set.get("turn"), gate.Turn)
		if turn == "" && set.OneSided && r.Turn != puzzle.NoTurn {
			turn = puzzle.Rotate
		}
		if set.failed() {
			return
		}
		for _, piece := range pieces {
			piece.Name, piece.Turn, piece.Count = piece.Name+suffix, turn, readCount(set.get("count"))
			if closePacked {
				piece.Shape, _ = picture.ClosePacked(piece.Shape) // it is small
			}
			r.add(piece, set.value)
		}
	}
}

func among(names []string) func(string) bool {
	return func(name string) bool { return slices.Contains(names, name) }
}

// chosen returns the pieces that "only" and "without" leave, in the set's order.
func (s setEntry) chosen() []puzzle.Piece {
	pieces, err := s.Pieces()
	if !s.fail(err) {
		return nil
	}
	all := gate.Names(pieces)
	only, without := all, s.named(s.get("without"), all)
	if v := s.get("only"); v.present() {
		only = s.named(v, all)
	}
	pieces = slices.DeleteFunc(pieces, func(piece puzzle.Piece) bool {
		return !slices.Contains(only, piece.Name) || slices.Contains(without, piece.Name)
	})
	if len(pieces) == 0 {
		s.fail(words.Errorf(`"only" and "without" leave no piece of the set %q`, s.Name))
	}
	return pieces
}

// primes are what an editor may make of the mark of a mirror image.
var primes = strings.NewReplacer("’", "'", "′", "'")

// named reads a list of some of the set's names, in any case, and with or without the size after a letter.
func (s setEntry) named(list value, all []string) (names []string) {
	for v := range list.asList().items("a list of names") {
		typed := primes.Replace(strings.TrimSpace(v.word()))
		i := slices.IndexFunc(all, func(name string) bool {
			return strings.EqualFold(typed, name) || strings.EqualFold(typed, name+strconv.Itoa(s.Size))
		})
		switch {
		case i < 0:
			v.fail(&puzzle.Error{Message: fmt.Sprintf("the set %q has no piece %.40q", s.Name, typed), Suggestion: namesHint(all)})
		case slices.Contains(names, all[i]):
			v.fail(&puzzle.Error{Message: fmt.Sprintf("%s names %q twice", list.subject(), all[i]),
				Suggestion: "for more copies, give it an entry of its own with a count"})
		default:
			names = append(names, all[i])
		}
	}
	return names
}

// namesHint guesses at no name, since they are too short for one to be nearer than another.
func namesHint(all []string) string {
	const mostListed = 18 // the one-sided pentominoes
	if len(all) > mostListed {
		return fmt.Sprintf("its pieces are %q, %q and so on to %q; show the whole set to see their shapes", all[0], all[1], all[len(all)-1])
	}
	return `its pieces are "` + strings.Join(all, `", "`) + `"`
}
