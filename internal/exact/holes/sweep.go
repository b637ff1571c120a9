package holes

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/rank"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// The effort of a state once equal ones are merged, and of a move for each batch that it is tried on.
	stateEffort, moveEffort = 110, 8
	// A state that is kept takes stateBytes with its share of the trail, and moveBytes for each move at its cell.
	stateBytes, moveBytes = 1000, 100
	// A bend in a frontier ranks as bendHoles, and chance adds up to chanceHoles so that beams differ.
	bendHoles, chanceHoles = 0.1, 0.6
	// mostWidth keeps the numbers of states and of steps within an int32.
	mostWidth = 1 << 23
	// A thread takes jobStates at a time.
	jobStates = 4 * lanes
)

const (
	none  = -1
	never = math.MaxInt32 / 2 // more holes than any layout has
)

// A state is a partial layout in which every cell before some free one is decided.
type state struct {
	frontier
	holes int32
	step
}

// A sweep takes the cells in order from one end. A state waits at its first free cell, so the cells
// that it has covered cost it no work.
type sweep struct {
	*end
	other *end
	// The first half cells may have halfLimit holes. Other layouts are left to the sweep from the other end.
	half, halfLimit int
	// complete says that the sweep has left out no other layout within the limit.
	complete bool
	effort   search.Effort // that it has taken

	limit, width int
	salt         uint64
	stops        []stop    // by cell, and one for the finished layouts
	spent        [][]state // lists to use again
	table        search.Table
	trail        trail
	crew         *search.Crew
	outlooks     []outlook
	ranks        []float64
}

// A stop is a cell, with the states that wait there.
type stop struct {
	states []state
	// fewest is the fewest holes before the cell, among those states and among those dropped within
	// sight of it. lasting is the same for the states whose sight ended here, and holds from here on.
	fewest, dropped, lasting int
}

func (s *sweep) search(run search.Run, limit, width int, salt uint64) Result {
	cells := len(s.least) - 1
	s.limit, s.width, s.salt = limit, min(width, s.widest(run.Memory)), salt
	s.complete = limit < 0 || s.width > 0
	if limit < 0 || s.width == 0 {
		return Result{}
	}
	s.crew = run.NewCrew()
	s.stops = slices.Repeat([]stop{{fewest: never, dropped: never, lasting: never}}, cells+1)
	s.wait(0, state{step: step{none, none}})
	lasting := limit + 1
	for cell := range s.stops {
		lasting = min(lasting, s.stops[cell].lasting)
		s.learn(cell, lasting)
		if cell < cells && !s.decide(run, cell) {
			s.complete = false
			return Result{}
		}
	}
	finished := s.merge(s.stops[cells].states)
	if len(finished) == 0 || int(finished[0].holes) > limit {
		return Result{}
	}
	return Result{Options: s.trail.options(finished[0].step), Found: true, Holes: int(finished[0].holes)}
}

// branches returns the moves at a cell, rounded up.
func (e *end) branches() int64 { return int64(len(e.moves)/len(e.least) + 1) }

// widest returns how many states a sweep can keep at a cell in some memory.
func (e *end) widest(memory int64) int {
	return int(min(memory/(stateBytes+moveBytes*e.branches()), mostWidth))
}

// learn raises the bound on the holes before a cell. Every layout within the limit has by now been
// dropped, or has a state that waits at the cell or beyond.
func (s *sweep) learn(cell, lasting int) {
	least := min(lasting, s.stops[cell].dropped)
	for _, stop := range s.ahead(cell, s.span+1) {
		least = min(least, stop.fewest)
	}
	s.least[cell] = max(least, s.least[cell], s.least[max(cell-1, 0)])
}

// ahead returns up to n stops from a cell on.
func (s *sweep) ahead(cell, n int) []stop { return s.stops[cell:min(cell+n, len(s.stops))] }

// reserve returns a lower bound on the holes from a cell on.
func (s *sweep) reserve(cell int) int { return s.other.least[len(s.least)-1-cell] }

func (s *sweep) wait(cell int, st state) {
	stop := &s.stops[cell]
	if n := len(s.spent); stop.states == nil && n > 0 {
		stop.states, s.spent = s.spent[n-1], s.spent[:n-1]
	}
	if n := len(stop.states); n == cap(stop.states) {
		stop.states = slices.Grow(stop.states, n+lanes) // append would grow a long list by only a quarter
	}
	stop.states = append(stop.states, st)
	stop.fewest = min(stop.fewest, int(st.holes))
}

// decide lays each move, and a hole, on a cell. It returns false if the run ends.
func (s *sweep) decide(run search.Run, cell int) bool {
	if len(s.stops[cell].states) == 0 {
		return true
	}
	states := s.merge(s.stops[cell].states)
	run.AddNodes(uint64(len(states)))
	s.effort += search.Effort(len(states)*stateEffort + (len(states)/lanes+1)*s.sight()*int(s.branches())*moveEffort)
	if !s.look(run, cell, states) {
		return false
	}
	states = s.keepBest(cell, states)
	moves := s.moves[s.from[cell]:s.from[cell+1]]
	mostBeforeHole := int32(s.limit - s.reserve(cell+1) - 1)
	for _, st := range states {
		before := s.trail.add(st.step)
		for _, m := range moves {
			if !st.overlaps(m.mask) {
				next, distance := st.with(m.mask)
				s.wait(cell+distance, state{next, st.holes, step{m.option, before}})
			}
		}
		if st.holes <= mostBeforeHole {
			next, distance := st.with(frontier{low: 1})
			s.wait(cell+distance, state{next, st.holes + 1, step{none, before}})
		}
	}
	s.stops[cell].states, s.spent = nil, append(s.spent, states[:0])
	s.trail.prune(s.ahead(cell, s.span+1))
	return true
}

// merge keeps, of the states with one frontier, one with the fewest holes.
func (s *sweep) merge(states []state) []state {
	s.table.Reset(len(states))
	merged := states[:0]
	for _, st := range states {
		slot := s.table.Slot(st.hash(s.salt), func(i int32) bool { return merged[i].frontier == st.frontier })
		if *slot == 0 {
			merged = append(merged, st)
			*slot = int32(len(merged))
		} else if old := &merged[*slot-1]; st.holes < old.holes {
			*old = st
		}
	}
	return merged
}

// keepBest takes out the states that are hopeless, those that are left to the other end, and the
// worst of the rest if they are more than the width.
func (s *sweep) keepBest(cell int, states []state) []state {
	holes, holesInSight := never, never // the fewest of a state that is dropped
	drop := func(st state, o outlook) {
		holes, holesInSight = min(holes, int(st.holes)), min(holesInSight, int(st.holes)+int(o.dead))
	}
	kept := 0
	for i, st := range states {
		switch o := s.outlooks[i]; {
		case int(st.holes+o.rest) > s.limit:
		case cell < s.half && int(st.holes)+int(o.deadInHalf) > s.halfLimit:
			drop(st, o)
		default:
			states[kept], s.outlooks[kept] = st, o
			kept++
		}
	}
	states = states[:kept]
	if kept > s.width {
		s.complete = false
		ranks, worst := s.rank(states)
		kept = 0
		for i, st := range states {
			if ranks[i] > worst || kept == s.width {
				drop(st, s.outlooks[i])
			} else {
				states[kept] = st
				kept++
			}
		}
	}
	inSight := s.ahead(cell, s.sight()+1)
	for i := range inSight[:len(inSight)-1] {
		inSight[i].dropped = min(inSight[i].dropped, holes)
	}
	last := &inSight[len(inSight)-1]
	last.lasting = min(last.lasting, holesInSight)
	return states[:kept]
}

// rank returns about how many holes each state comes to, and the most that the width has room for.
func (s *sweep) rank(states []state) (ranks []float64, worst float64) {
	n := len(states)
	s.ranks = slices.Grow(s.ranks[:0], 2*n)[:2*n]
	for i, st := range states {
		const chanceBits = 24
		chance := float64(st.hash(s.salt)>>(64-chanceBits)) / (1 << chanceBits)
		s.ranks[i] = float64(st.holes) + float64(s.outlooks[i].dead) + bendHoles*float64(st.bends()) + chanceHoles*chance
	}
	copy(s.ranks[n:], s.ranks[:n])
	return s.ranks[:n], rank.Nth(s.ranks[n:], s.width-1)
}
