package valley

import (
	"encoding/binary"
	"math/bits"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A step is a level stretch of the skyline, from x to where the next begins.
type step struct{ x, y int64 }

// A move lays a kind, one way, in the left corner of a valley. Higher scores are tried first.
type move struct {
	kind  int32
	way   uint8
	score float32
}

// A frame is a node on the path of the search.
type frame struct {
	valley           int
	first, next, end int // its moves; the one before next is laid, if there is a frame above
	replaced         [2]step
	grown            int // by how many steps that move lengthened the skyline
	hash             uint64
	since            search.Effort
}

// A walk is a depth-first search that can stop after any node.
type walk struct {
	*board
	taste taste
	dead  *deadStates // or nil

	skyline []step   // between two walls, which are higher than the board
	left    []int    // copies, by kind
	live    []uint64 // the kinds that have some
	usedUp  uint64   // the rest, by kindBit
	counted uint64   // a hash of the copies that states count
	// areaLeft and costLeft are what spare copies may still take.
	areaLeft, costLeft int64

	frames []frame
	moves  []move
	// shared is how many frames, from the root, have moves that another walk tries.
	shared int
	spent  search.Effort
	key    []byte
}

// What the parts of a node take, as measured.
const (
	nodeEffort = 90
	kindEffort = 10
	stepEffort = 7
	// worthKeeping is the least effort that a dead state must have taken, for the table to pay.
	worthKeeping = 1200
)

// reset empties the board.
func (w *walk) reset() {
	wall := w.size[1] + 1
	w.skyline = append(w.skyline[:0], step{-1, wall}, step{0, 0}, step{w.size[0], wall})
	w.left, w.live = w.left[:0], append(w.live[:0], make([]uint64, len(w.kinds)/64+1)...)
	w.usedUp, w.counted, w.shared = 0, 0, 0
	for i, k := range w.kinds {
		w.left = append(w.left, k.most)
		if k.most > 0 {
			w.live[i/64] |= 1 << (i % 64)
		}
	}
	w.areaLeft, w.costLeft = w.spareArea, w.spareCost
	w.frames, w.moves = w.frames[:0], w.moves[:0]
}

// start begins at the empty board.
func (w *walk) start() {
	w.reset()
	w.expand()
}

// advance searches until it has spent so much in all. None says that its tree is finished.
func (w *walk) advance(until search.Effort) ortho.Outcome {
	for len(w.frames) > 0 {
		f := &w.frames[len(w.frames)-1]
		if f.next == f.end {
			w.retreat(f)
			continue
		}
		if w.spent >= until {
			return ortho.Unknown
		}
		f.next++
		w.lay(f)
		if w.full() {
			return ortho.Found
		}
		if !w.expand() {
			w.lift(f)
		}
	}
	return ortho.None
}

func (w *walk) full() bool { return len(w.skyline) == 3 && w.skyline[1].y == w.size[1] }

// retreat leaves the last frame, whose moves have all been tried.
func (w *walk) retreat(f *frame) {
	depth := len(w.frames) - 1
	if depth < w.shared {
		w.shared = depth
	} else if w.dead != nil && w.spent-f.since >= worthKeeping {
		w.dead.add(f.hash, w.costLeft, w.stateKey())
	}
	w.frames, w.moves = w.frames[:depth], w.moves[:f.first]
	if depth > 0 {
		w.lift(&w.frames[depth-1])
	}
}

// lay makes a frame's current move.
func (w *walk) lay(f *frame) {
	m := w.moves[f.next-1]
	s, v := w.kinds[m.kind].sizes[m.way], f.valley
	floor, right := w.skyline[v], w.skyline[v+1]
	top, fills := floor.y+s[1], floor.x+s[0] == right.x
	var steps [3]step
	n := 0
	if top != w.skyline[v-1].y {
		steps[n] = step{floor.x, top}
		n++
	}
	if !fills {
		steps[n] = step{floor.x + s[0], floor.y}
		n++
	}
	if !fills || top != right.y {
		steps[n] = right
		n++
	}
	f.replaced, f.grown = [2]step{floor, right}, n-2
	w.shift(v+2, f.grown)
	for i, s := range steps[:n] {
		w.skyline[v+i] = s
	}
	w.take(int(m.kind), 1)
	w.left[m.kind]--
	if w.left[m.kind] == 0 {
		w.toggle(int(m.kind))
	}
}

// lift undoes lay.
func (w *walk) lift(f *frame) {
	k := int(w.moves[f.next-1].kind)
	w.left[k]++
	if w.left[k] == 1 {
		w.toggle(k)
	}
	w.take(k, -1)
	w.shift(f.valley+2+f.grown, -f.grown)
	w.skyline[f.valley], w.skyline[f.valley+1] = f.replaced[0], f.replaced[1]
}

// shift moves the end of the skyline along its slice.
func (w *walk) shift(from, by int) {
	if by == 0 {
		return
	}
	n := len(w.skyline)
	w.skyline = append(w.skyline, step{}, step{})
	copy(w.skyline[from+by:], w.skyline[from:n])
	w.skyline = w.skyline[:n+by]
}

func (w *walk) toggle(k int) {
	w.live[k/64] ^= 1 << (k % 64)
	w.usedUp ^= w.kindBit(k)
}

// due returns how many more copies of a kind must be laid, if that is more than 0.
func (w *walk) due(k int) int { return w.left[k] - (w.kinds[k].most - w.kinds[k].least) }

// take accounts for a kind's next copy, or with a sign of -1 undoes that.
func (w *walk) take(i int, sign int64) {
	k := &w.kinds[i]
	spare := w.due(i) <= 0
	if spare {
		w.areaLeft -= sign * k.area
		w.costLeft -= sign * k.worth
	}
	if !spare || !k.plentiful {
		mixed := uint64(i+1) * goldenRatio
		w.counted += uint64(sign) * bits.RotateLeft64(mixed, 29) * (mixed | 1)
	}
}

func (w *walk) stateHash() uint64 {
	hash := w.counted
	for _, s := range w.skyline[1 : len(w.skyline)-1] {
		high, low := bits.Mul64(hash^uint64(s.x<<32|s.y), goldenRatio)
		hash = high ^ low
	}
	return hash
}

// stateKey spells the skyline, up to its wall, and the copies that are left.
func (w *walk) stateKey() []byte {
	key := w.key[:0]
	for _, s := range w.skyline[1:] {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(s.x)), uint64(s.y))
	}
	for i, left := range w.left {
		if w.kinds[i].plentiful {
			left = max(w.due(i), 0)
		}
		key = binary.AppendUvarint(key, uint64(left))
	}
	w.key = key
	return key
}

// layout returns what a walk has found.
func (w *walk) layout() ortho.Layout {
	layout := make(ortho.Layout, len(w.frames))
	for i, f := range w.frames {
		layout[i] = w.placed(w.moves[f.next-1], f.replaced[0])
	}
	return layout
}

// placed returns a move in the problem's terms.
func (b *board) placed(m move, corner step) ortho.Placed {
	k := &b.kinds[m.kind]
	at, s := b.turn(size{corner.x, corner.y}), b.turn(k.sizes[m.way])
	return ortho.Placed{Kind: k.index, At: ortho.Vec{at[0], at[1], 0}, Size: ortho.Vec{s[0], s[1], 1}}
}

// descend starts a walk at the end of a path of frames, to try one move there.
func (w *walk) descend(path []frame, moves []move, valley int, last move) {
	w.reset()
	for i, f := range path {
		w.moves = append(w.moves, moves[f.next-1])
		w.frames = append(w.frames, frame{valley: f.valley, first: i, next: i + 1, end: i + 1})
		w.lay(&w.frames[i])
	}
	n := len(path)
	w.moves, w.frames = append(w.moves, last), append(w.frames, frame{valley: valley, first: n, next: n, end: n + 1})
	w.shared = n + 1
}

// give hands an idle walk the untried move that is nearest to the root, and reports whether there is one.
func (w *walk) give(idle *walk) bool {
	for depth := range len(w.frames) - 1 {
		if f := &w.frames[depth]; f.next < f.end {
			f.end--
			w.shared = max(w.shared, depth+1)
			idle.descend(w.frames[:depth], w.moves, f.valley, w.moves[f.end])
			return true
		}
	}
	return false
}

// bytes returns about how much memory the path takes.
func (w *walk) bytes() int64 {
	const frameBytes, moveBytes = 88, 12
	return int64(cap(w.frames)*frameBytes + cap(w.moves)*moveBytes)
}
