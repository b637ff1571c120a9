package frontier

import "math/bits"

// batchStates are expanded together, few enough for their children to stay in the first-level cache.
const batchStates = 128

// A worker is one thread's logs and scratch space.
type worker[K key] struct {
	*sweeper[K]
	logs  []log
	spare [][]uint64
	slab  []uint64 // for new chunks
	tops  uint64   // the union of the top words of the counts merged since the last step

	slots            []int32 // open addressing; each holds an index into states, plus one
	states           []K
	counts           []uint64
	forks            [batchStates]fork
	children, passed []child[K]
}

// advance expands one part of a step.
func (w *worker[K]) advance(step, part int) {
	w.merge(step, part)
	w.remember(step, w.states)
	w.expand(step)
}

// merge gathers one part of a step from all the workers, and adds up the counts of equal states.
func (w *worker[K]) merge(step, part int) {
	words, limbs := 0, w.shape.limbs
	for _, owner := range w.workers {
		words += owner.log(step, part).words()
	}
	entries := words / (len(w.start) + limbs)
	w.slots = resize(w.slots, 4<<bits.Len(uint(entries))) // under a quarter full, so that collisions are rare
	clear(w.slots)
	w.states, w.counts = resize(w.states, entries)[:0], resize(w.counts, entries*limbs)
	for _, owner := range w.workers {
		w.drain(owner.log(step, part), func(chunk []uint64) { w.mergeChunk(chunk, w.due[step]) })
	}
	var tops uint64
	for counts, top := w.counts[:len(w.states)*limbs], limbs-1; top < len(counts); top += limbs {
		tops |= counts[top]
	}
	w.tops |= tops
}

// mergeChunk adds a chunk to the merged states, but for those that lack an item that is due.
func (w *worker[K]) mergeChunk(chunk []uint64, due K) {
	slots, states, limbs := w.slots, w.states, w.shape.limbs
	if w.kernel != nil && limbs == 1 && len(chunk) > 0 {
		merged := w.kernel.merge(chunk, slots, states, &w.counts[0], due[0])
		w.states = states[:merged]
		return
	}
	for stride := len(w.start) + limbs; len(chunk) > 0; chunk = chunk[stride:] {
		state, count := readKey[K](chunk), chunk[len(w.start):stride]
		if !has(state, due) {
			continue
		}
		at := int(hash(state)) & (len(slots) - 1)
		for slots[at] != 0 && states[slots[at]-1] != state {
			at = (at + 1) & (len(slots) - 1)
		}
		if slots[at] == 0 {
			copyCount(w.counts[len(states)*limbs:], count)
			states = append(states, state)
			slots[at] = int32(len(states))
			continue
		}
		if sum := w.counts[int(slots[at]-1)*limbs:]; limbs == 1 {
			sum[0] += count[0]
		} else {
			addCount(sum, count)
		}
	}
	w.states = states
}

// addCount adds a count to the start of sum. It takes four words at a time, so that the carry of a long
// count mostly stays in the processor's flag.
func addCount(sum, count []uint64) {
	var carry uint64
	for ; len(count) >= 4; sum, count = sum[4:], count[4:] {
		a, b := (*[4]uint64)(sum), (*[4]uint64)(count)
		a[0], carry = bits.Add64(a[0], b[0], carry)
		a[1], carry = bits.Add64(a[1], b[1], carry)
		a[2], carry = bits.Add64(a[2], b[2], carry)
		a[3], carry = bits.Add64(a[3], b[3], carry)
	}
	for i, limb := range count {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
}

// expand makes every move from the merged states, and files the children that may lead somewhere.
func (w *worker[K]) expand(step int) {
	if len(w.hands) == 0 {
		for parent := range w.states {
			w.file(step, w.tryEach(w.moves[step], parent))
		}
		return
	}
	deadline := w.deadlines[step]
	for from := 0; from < len(w.states) && w.abandoned() == nil; from += batchStates {
		to := min(from+batchStates, len(w.states))
		for i := range w.hands {
			children := w.breed(&w.hands[i], from, to)
			w.file(step, w.sift(keepInTime(children, deadline)))
		}
	}
}

// file slides each child's window, and logs it under the step of its first empty cell.
func (w *worker[K]) file(step int, children []child[K]) {
	limbs := w.shape.limbs
	for i := 0; i < len(children); i++ {
		if w.kernel != nil && limbs == 1 {
			// The kernel stops at a child that it cannot file, which is left to the Go below.
			i += w.kernel.file(children[i:], &w.counts[0], w.cells[0], &w.logs[0], step, w.ring, w.shape.parts)
			if i == len(children) {
				return
			}
		}
		c := &children[i]
		distance := w.slide(&c.state)
		w.emit(step+distance, c.state, w.counts[c.parent*limbs:][:limbs])
	}
}

// resize returns a slice of the given length with any contents, in the old one's space if it can. A new one
// is made, and not grown, so that the pages which are never written cost nothing.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, max(n, 2*cap(s)))
	}
	return s[:n]
}
