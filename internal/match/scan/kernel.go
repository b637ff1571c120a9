package scan

//go:generate go run -C ../../gen . -pkg scan -out ../match/scan/loops_amd64.s -stubs ../match/scan/loops_amd64.go scan
//go:generate go run -C ../../gen ./neon ../match/scan

// A kernel is the inner loops for one kind of processor. All give the same branches in the same order,
// and none takes an empty input.
type kernel struct {
	// open writes a branch for each block of each state in which the stock allows a move, and returns how many.
	open func(s *step, states []uint64, queue []branch) int
	// spawn writes the child for each branch's first move. It writes to rests the branches that have
	// more moves, without that one, and returns how many.
	spawn func(s *step, states []uint64, queue, rests []branch, children []uint64) int
	// hasVectors says that open reads a step's sieve, and not its filters.
	hasVectors bool
}

var portable = kernel{open: openPortable, spawn: spawnPortable}

func openPortable(s *step, states []uint64, queue []branch) int {
	queue = queue[:s.list(states, queue)]
	for i := range s.filters {
		f := &s.filters[i]
		if f.tables != nil {
			queue = queue[:f.lookUp(states, s.words, queue)]
		}
		if f.untabled != nil {
			queue = queue[:f.testSingly(s, states, queue)]
		}
	}
	return len(queue)
}

// list writes a branch for each block of each state, with all the moves of its key, and returns how many.
func (s *step) list(states []uint64, queue []branch) (listed int) {
	options, mask, shift, words := s.options, s.key.mask(), uint(s.key.shift)%64, s.words
	for state, at := branch(0), uint(s.key.word); at < uint(len(states)); state, at = state+1<<stateShift, at+uint(words) {
		option := options[states[at]&mask>>shift]
		b, more := state|option%(1<<stateShift), option.state()
		queue[listed] = b
		// A second block is written in any case, since no processor could predict whether there is one.
		next := b.nextBlock()
		queue[listed+1] = next
		for i := 2; i <= more; i++ {
			next = next.nextBlock()
			queue[listed+i] = next
		}
		listed += b.isLive() + more
	}
	return listed
}

func spawnPortable(s *step, states []uint64, queue, rests []branch, children []uint64) (kept int) {
	changes, words := s.changes, s.words
	if words == 2 {
		for i, b := range queue {
			state, move := 2*b.state(), 2*b.move()
			children[2*i+1], children[2*i] = states[state+1]+changes[move+1], states[state]+changes[move]
		}
	} else {
		for i, b := range queue {
			child := children[i*words:][:words]
			state, change := states[b.state()*words:][:len(child)], changes[b.move()*words:][:len(child)]
			for w := range child {
				child[w] = state[w] + change[w]
			}
		}
	}
	return keepPortable(rests, queue, 1)
}

// keepPortable drops the first move of each branch if drop is 1, or none if it is 0. It copies the
// branches that still have a move, perhaps in place, and returns how many.
func keepPortable(to, from []branch, drop branch) (kept int) {
	for _, b := range from {
		b &= b - drop
		to[kept] = b
		kept += b.isLive()
	}
	return kept
}
