package scan

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// maxRun is the most cells that one move lays. The moves multiply with each cell, so longer runs
// would seldom keep within maxMoves. A rough choice.
const maxRun = 4

// A run is some cells that follow one another in the order, with the ways to lay them all.
type run struct {
	cells []int32
	moves []move
	// ins are the joins with earlier runs. Together their needs make a key, which is less than keys.
	ins  []inlet
	keys int
}

// An inlet is a side of an earlier cell that faces a run, with the labels that it may need there. A key
// is a number in mixed radix with a digit for each inlet: the need's place in needs, worth scale each.
type inlet struct {
	cell  int32
	side  int
	needs []jigsaw.Label
	scale int
}

// A move lays a face on each cell of a run, in the states that have its key.
type move struct {
	key uint32
	// waste is how many sides that the border could have had it uses, or makes a later cell use.
	waste int32
	faces [maxRun]uint16 // places in the index's faces
}

func emptyRun() run { return run{moves: []move{{}}, keys: 1} }

// needs returns the labels that the candidates of a cell may ask of the cell beyond a side.
func (s *setting) needs(cell int32, side int) (needs []jigsaw.Label) {
	var asked [maxLabels]bool
	for _, f := range s.candidates[cell] {
		asked[s.Mate[f.sides[side]]] = true
	}
	for label := range s.Mate {
		if asked[label] {
			needs = append(needs, jigsaw.Label(label))
		}
	}
	return needs
}

func meets(side, need jigsaw.Label) bool {
	return side == need || side == jigsaw.Unknown || need == jigsaw.Unknown
}

// extend returns a run with one more cell, unless that has over limit moves or keys. Of the cells outside the
// run, those that are laid come before it.
func (s *setting) extend(r run, cell int32, laid []bool, limit int) (longer run, ok bool) {
	longer = run{cells: append(slices.Clip(r.cells), cell), ins: slices.Clip(r.ins), keys: r.keys}
	lays := make([]move, len(s.candidates[cell]))
	for i, f := range s.candidates[cell] {
		lays[i] = move{waste: s.waste(cell, f, laid), faces: [maxRun]uint16{f.place}}
	}
	var links []link
	for side, next := range s.Next[cell] {
		if at := slices.Index(r.cells, next); at >= 0 {
			links = append(links, link{side, at})
		} else if s.isOpen(next) && laid[next] {
			in := inlet{next, jigsaw.Opposite(side), s.needs(next, jigsaw.Opposite(side)), longer.keys}
			longer.ins = append(longer.ins, in)
			longer.keys *= len(in.needs)
			lays = s.keyed(lays, in)
		}
	}
	if longer.keys > limit {
		return r, false
	}
	longer.moves, ok = s.combine(r, lays, links, limit)
	return longer, ok
}

// A link is a side of a run's new cell, and the place in the run of the earlier cell beyond it.
type link struct{ side, earlier int }

// combine returns each move of a run with each way to lay one more cell that fits it, unless they are over limit.
func (s *setting) combine(r run, lays []move, links []link, limit int) (moves []move, ok bool) {
	moves = make([]move, 0, max(len(lays), 4*len(r.moves)))
	for _, m := range r.moves {
		var needs [4]jigsaw.Label
		for _, l := range links {
			needs[l.side] = s.Mate[s.faces[m.faces[l.earlier]].sides[jigsaw.Opposite(l.side)]]
		}
	lay:
		for _, lay := range lays {
			f := &s.faces[lay.faces[0]]
			for _, l := range links {
				if !meets(f.sides[l.side], needs[l.side]) {
					continue lay
				}
				lay.waste -= s.isRim(needs[l.side])
			}
			if s.uses(m.faces[:len(r.cells)], f.Kind()) < int(s.left[f.Kind()]) {
				both := move{m.key + lay.key, m.waste + lay.waste, m.faces}
				both.faces[len(r.cells)] = f.place
				moves = append(moves, both)
			}
		}
		if len(moves) > limit {
			return nil, false
		}
	}
	return moves, true
}

// keyed returns each way to lay a cell once for each need of an inlet that it meets.
func (s *setting) keyed(lays []move, in inlet) []move {
	keyed := make([]move, 0, len(lays))
	met := make([][]int, len(s.Mate)) // places in the needs, by side
	for side := range s.Mate {
		for i, need := range in.needs {
			if meets(jigsaw.Label(side), need) {
				met[side] = append(met[side], i)
			}
		}
	}
	for _, lay := range lays {
		for _, i := range met[s.faces[lay.faces[0]].sides[jigsaw.Opposite(in.side)]] {
			keyed = append(keyed, move{lay.key + uint32(i*in.scale), lay.waste - s.isRim(in.needs[i]), lay.faces})
		}
	}
	return keyed
}

// waste counts a face's sides in joins that could have faced out. It also counts one for each later cell
// that the face forces to use such a side, which cuts the search sooner. That cell's move takes it off again.
func (s *setting) waste(cell int32, f face, laid []bool) (sides int32) {
	for side, next := range s.Next[cell] {
		if next != jigsaw.Outside && s.mayFaceOut(f.sides[side]) {
			sides++
		}
		if s.isOpen(next) && !laid[next] {
			sides += s.isRim(s.Mate[f.sides[side]])
		}
	}
	return sides
}

func (s *setting) isRim(need jigsaw.Label) int32 {
	if need == s.Rim {
		return 1
	}
	return 0
}

// uses returns how many of some faces are of a kind.
func (s *setting) uses(faces []uint16, kind int32) (tiles int) {
	for _, place := range faces {
		if s.faces[place].Kind() == kind {
			tiles++
		}
	}
	return tiles
}
