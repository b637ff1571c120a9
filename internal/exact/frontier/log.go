package frontier

import "math/bits"

// The generator has the last two as well.
const (
	// chunkWords is a rough choice: every log has a chunk that is partly empty, and every chunk costs a call.
	chunkWords = 256
	// Chunks are cut from slabs, which double up to slabChunks, since the allocator is slow to hand out many small ones.
	slabChunks = 64
	// A hash's bits from partShift up choose a state's part, and its low bits a slot within the part.
	partShift = 40
	// goldenRatio is 2^64 over the golden ratio, the multiplier of Fibonacci hashing.
	goldenRatio = 0x9e3779b97f4a7c15
)

// A log is a list of states, each followed by its count, in chunks that are used again.
type log struct {
	open      []uint64
	full      [][]uint64
	fullWords int
}

func (l *log) words() int { return l.fullWords + len(l.open) }

func (l *log) chunks() [][]uint64 {
	if l.open == nil {
		return l.full
	}
	return append(l.full, l.open)
}

func (w *worker[K]) log(step, part int) *log { return &w.logs[step&(w.ring-1)*w.shape.parts+part] }

// emit files a state under the step of its first empty cell.
func (w *worker[K]) emit(step int, state K, count []uint64) {
	l := w.log(step, int(hash(state)>>partShift)&(w.shape.parts-1))
	stride := len(state) + len(count)
	if cap(l.open)-len(l.open) < stride {
		w.extend(l, stride)
	}
	end := len(l.open)
	l.open = l.open[:end+stride]
	entry := l.open[end:]
	for i := range len(state) {
		entry[i] = state[i]
	}
	copyCount(entry[len(state):], count)
}

// emitAll files a chunk's states, whose counts have so many words, which may be fewer than the logs'.
func (w *worker[K]) emitAll(step int, chunk []uint64, limbs int) {
	count := make([]uint64, w.shape.limbs)
	for stride := len(w.start) + limbs; len(chunk) > 0; chunk = chunk[stride:] {
		copy(count, chunk[len(w.start):stride])
		w.emit(step, readKey[K](chunk), count)
	}
}

// copyCount spares the usual count, of one word, a call.
func copyCount(to, count []uint64) {
	to[0] = count[0]
	if len(count) > 1 {
		copy(to, count)
	}
}

// extend gives a log a new open chunk, with room for an entry of so many words.
func (w *worker[K]) extend(l *log, stride int) {
	if len(l.open) > 0 {
		l.full, l.fullWords = append(l.full, l.open), l.words()
	}
	for len(w.spare) > 0 {
		l.open, w.spare = w.spare[len(w.spare)-1], w.spare[:len(w.spare)-1]
		if cap(l.open) >= stride {
			return
		}
		w.hold(-8 * cap(l.open))
	}
	words := max(chunkWords, 2*stride)
	if len(w.slab) < words {
		w.slab = make([]uint64, words*min(1+int(w.bytes.Load())/(8*words), slabChunks))
	}
	l.open, w.slab = w.slab[:0:words], w.slab[words:]
	w.hold(8 * cap(l.open))
}

// drain reads a log, which may be another worker's, and leaves it empty.
func (w *worker[K]) drain(l *log, read func(chunk []uint64)) {
	chunks := l.chunks()
	for _, chunk := range chunks {
		read(chunk)
		w.spare = append(w.spare, chunk[:0])
	}
	clear(chunks)
	*l = log{full: chunks[:0]}
}

func readKey[K key](words []uint64) (state K) {
	for i := range len(state) {
		state[i] = words[i]
	}
	return state
}

func hash[K key](state K) (h uint64) {
	for i := range len(state) {
		high, low := bits.Mul64(h^state[i], goldenRatio)
		h = high ^ low
	}
	return h
}
