// Package apart takes assemblies apart by slides.
//
// For two pieces it keeps how far one can go before it hits the other (contact.go). Closed under
// pushing, that gives the sets of pieces that can move (push.go). A breadth-first search finds the
// position where a part comes in two (walk.go), and then each half is taken on its own.
//
// Every slide can be undone, and to take pieces away never hinders the rest. So it does not matter
// which way a part comes in two, and a few pieces that are locked rule out every assembly that holds
// them (locked.go). A count judges each assembly on the thread that found it (judge.go).
package apart

import (
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Taker takes assemblies apart, one at a time, on one thread.
type Taker struct {
	walk
	// home is where the pieces lie in the assembly, and at where the slides so far have left them.
	home, at []point
	parts    []set
	// firstMoves is how many it took to part the whole assembly, when it was last dismantled.
	firstMoves int
	named      map[string]*puzzle.Piece
}

// These are rough choices.
const (
	// The threads' contacts may fill one part in contactParts of the memory, and their walks one part in walkParts.
	contactParts, walkParts = 8, 2
	// laterSlides is how many are tried to find the fewest moves for a separation after the first.
	laterSlides = 1 << 22
)

const unlimited = math.MaxInt

// NewTaker returns a taker for a puzzle that Check allows, which has all of the run's memory.
func NewTaker(run search.Run, p *puzzle.Puzzle) *Taker {
	run.Threads = 1
	return newTaker(run, p, roomOf(run))
}

func roomOf(run search.Run) *atomic.Int64 {
	room := new(atomic.Int64)
	room.Store(run.Memory / walkParts)
	return room
}

func newTaker(run search.Run, p *puzzle.Puzzle, room *atomic.Int64) *Taker {
	t := &Taker{named: map[string]*puzzle.Piece{}}
	for i := range p.Pieces {
		t.named[p.Pieces[i].Name] = &p.Pieces[i]
	}
	t.run, t.room = run, room
	t.workshop = workshop{frame: grid.BoardFrame(p), axes: axesOf[p.Lattice], forms: map[string]*form{}, encounters: make([]encounter, firstEncounters),
		mostEncounters: int(run.Memory / contactParts / int64(unsafe.Sizeof(encounter{})) / int64(max(run.Threads, 1)))}
	return t
}

// take starts on an assembly, and returns all its pieces.
func (t *Taker) take(pieces []Piece) set {
	t.tidy()
	t.pieces, t.placed = pieces, 0
	t.home, t.firstMoves = t.home[:0], 0
	for _, piece := range pieces {
		t.home = append(t.home, piece.at)
	}
	return firstOf(len(pieces))
}

// level returns that of an assembly which comes apart.
func (t *Taker) level(whole set) (int, error) {
	if t.mayStay(whole) {
		return 0, nil
	}
	end, err := t.search(whole, t.home, striding, unlimited)
	if err != nil {
		return 0, err
	}
	return len(t.path(end)) + 1, nil
}

// mayStay reports whether a part need not come in two.
func (t *Taker) mayStay(part set) bool {
	if part.size() < 2 {
		return true
	}
	group := t.pieces[part.first()].group
	for i := range part.all() {
		if group == "" || t.pieces[i].group != group {
			return false
		}
	}
	return true
}

// dismantle takes some pieces of the assembly apart, as if the others were not there. It returns a part
// that is locked, or none. If it has tried so many slides, it gives up with the part that it was at.
func (t *Taker) dismantle(pieces set, slides int) (locked set, err error) {
	limit := t.tried + min(slides, unlimited-t.tried)
	t.at, t.parts = append(t.at[:0], t.home...), append(t.parts[:0], pieces)
	for len(t.parts) > 0 {
		part := t.parts[len(t.parts)-1]
		t.parts = t.parts[:len(t.parts)-1]
		if t.mayStay(part) {
			continue
		}
		end, err := t.search(part, t.at, creeping, limit)
		if end < 0 {
			return part, err
		}
		if part == firstOf(len(t.pieces)) {
			t.firstMoves = len(t.path(end)) + 1
		}
		copy(t.at, t.pointsOf(end))
		out := t.exit(part).movers
		t.parts = append(t.parts, part&^out, out)
	}
	return 0, nil
}

// moves returns the way to take apart an assembly that does come apart, and its level.
func (t *Taker) moves(whole set) (moves []puzzle.Move, level int, err error) {
	t.at, moves = append(t.at[:0], t.home...), []puzzle.Move{}
	for parts, limit := []set{whole}, unlimited; len(parts) > 0; limit = t.tried + laterSlides {
		part := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		if t.mayStay(part) {
			continue
		}
		end, err := t.search(part, t.at, striding, limit)
		if part != whole && (errors.Is(err, errTooFar) || errors.Is(err, search.ErrMemory)) {
			t.tidy()
			end, err = t.search(part, t.at, creeping, unlimited)
		}
		if err != nil {
			return nil, 0, err
		}
		copy(t.at, t.pointsOf(end))
		out := t.lighter(part, t.exit(part))
		for _, s := range append(t.path(end), out) {
			s = t.lighter(part, s)
			way := t.step(s.direction) * point(max(s.steps, 1))
			moves = append(moves, puzzle.Move{Pieces: slices.Collect(s.movers.all()), Step: way.cell(), Out: s.steps == 0})
		}
		if part == whole {
			level = len(moves)
		}
		parts = append(parts, out.movers, part&^out.movers)
	}
	return moves, level, nil
}

// lighter returns a slide as a hand would make it: of the side that has fewer cells.
func (t *Taker) lighter(part set, s slide) slide {
	balance := 0
	for i := range part.all() {
		if s.movers&only(i) != 0 {
			balance += t.pieces[i].form.cells
		} else {
			balance -= t.pieces[i].form.cells
		}
	}
	if balance > 0 {
		s.movers, s.direction = part&^s.movers, opposite(s.direction)
	}
	return s
}
